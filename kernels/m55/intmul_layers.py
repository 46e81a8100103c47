"""Loops over merged layers of radix 2, for the transforms of integer multiplication."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from beatwise.kernels.m55.intmul_ring import VECTOR_BYTES
from beatwise.kernels.m55.modular import barrett_multiply, barrett_pair, cooley_tukey
from beatwise.kernels.text import Lines, address, table

_RESIDENT_ROOTS = 4  # so many can stay in core registers throughout a loop
BUTTERFLIES = (
    barrett_multiply(32),
    cooley_tukey(32),
    r"""
    .macro add_subtract sum, difference, a, b
    vsub.i32 \difference, \a, \b
    vadd.i32 \sum, \a, \b
    .endm
    """,
)


class Butterfly(NamedTuple):
    """On the vectors `a` and `b`, counted from the start of a pass. With no root, no product."""

    a: int
    b: int
    root: int | None


class Stage(NamedTuple):
    code: Lines
    tables: Lines = ()


def loop(label: str, count: int, body: Lines) -> Lines:
    return [f"mov lr, #{count}", f"{label}:", body, f"le lr, {label}", ""]


def twiddle_table(label: str, roots: Sequence[int], q: int) -> Lines:
    return table(label, 32, (word for root in roots for word in barrett_pair(root, q, 32)))


def sweep(label: str, first: int, passes: Sequence[Sequence[Butterfly]], q: int) -> Stage:
    """Runs in place behind r0, from vector `first` on. The passes differ only in their roots."""
    shape = passes[0]
    roots_by_pass = [tuple(each[at].root for each in passes) for at in range(len(shape))]
    distinct = list(dict.fromkeys(roots for roots in roots_by_pass if roots[0] is not None))
    slots = [distinct.index(roots) if roots in distinct else None for roots in roots_by_pass]
    vary = any(len(set(roots)) > 1 for roots in distinct)
    resident = not vary and len(distinct) <= _RESIDENT_ROOTS
    listed = [roots[at] or 0 for at in range(len(passes) if vary else 1) for roots in distinct]
    span = 1 + max(butterfly.b for butterfly in shape)
    start = [
        f"add r<data>, r0, #{first * VECTOR_BYTES}",
        address("r<roots>", f".L{label}_roots"),
        map(_load_root, range(len(distinct))) if resident else (),
    ]
    body = [
        _butterflies(shape, slots, resident),
        f"add r<data>, r<data>, #{span * VECTOR_BYTES}",
        f"add r<roots>, r<roots>, #{8 * len(distinct)}" if vary else (),
    ]
    return Stage(
        [start, loop(label, len(passes), body)], twiddle_table(f".L{label}_roots", listed, q)
    )


def _load_root(slot: int) -> str:
    return f"ldrd r<root{slot}>, r<scaled{slot}>, [r<roots>, #{8 * slot}]"


def _butterflies(
    shape: Sequence[Butterfly], slots: Sequence[int | None], resident: bool
) -> Iterator[str]:
    """Each vector and root is loaded for its first use, and each vector stored after its last."""
    uses = [vector for butterfly in shape for vector in (butterfly.a, butterfly.b)]
    names = {vector: f"q<x{vector}>" for vector in uses}
    for at, ((a, b, _), slot) in enumerate(zip(shape, slots, strict=True)):
        for vector in (a, b):
            if vector not in uses[: 2 * at]:
                yield f"vldrw.u32 {names[vector]}, [r<data>, #{vector * VECTOR_BYTES}]"
        pair = f"{names[a]}, {names[b]}"
        if slot is None:
            names[b] = f"q<x{b}_{at}>"  # the old b is still needed for the sum
            yield f"add_subtract {names[a]}, {names[b]}, {pair}"
        else:
            if not resident and slot not in slots[:at]:
                yield _load_root(slot)
            yield f"cooley_tukey {pair}, r<root{slot}>, r<scaled{slot}>"
        for vector in (a, b):
            if vector not in uses[2 * at + 2 :]:
                yield f"vstrw.32 {names[vector]}, [r<data>, #{vector * VECTOR_BYTES}]"
