"""Loops that run a network over all coefficients of a polynomial, and their tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from beatwise.kernels.m55.ntt32_networks import Network, Step
from beatwise.kernels.text import Lines, address, helium_loop, table

Transfers = Mapping[tuple[str, ...], Lines]  # what loads or stores each group of vectors

_VECTOR = 16
_PARTS = ("root", "scaled")
_REACH = 1024  # the bytes that the offsets of one pointer span
_FREE_REGISTERS = 8  # core registers for constants, besides counts, pointers and the modulus


@dataclass(frozen=True)
class Pass:
    network: Network
    lines: Lines
    table: Lines


def across_vectors(label: str, network: Network, n: int, data: str) -> Pass:
    """Butterflies between whole vectors, with constants in core registers."""
    blocks, radix = len(network.constants), len(network.inputs)
    stride = 4 * n // blocks // radix
    is_short = blocks > 1 and stride <= 2 * _VECTOR
    lines = (_block_by_block if is_short else _column_by_column)(label, network, stride, data)
    return _pass(label, network, lines, lanes=1)


def transposing(label: str, network: Network, lanes: int, is_inverse: bool) -> Pass:
    """Runs over neighbouring vectors, and transposes every four that it stores (inverse: loads).

    Between the last two passes, a lane thus holds a block of four coefficients. The last pass has
    other constants in each of four `lanes`.
    """
    radix = len(network.inputs)
    places = _places("r<at>", radix)
    if is_inverse:
        loads, stores = _in_fours("vld4", network.inputs), _stores(network, places)
    else:
        loads, stores = _loads(network, places), _in_fours("vst4", network.outputs)
    if lanes > 1:
        steps = _steps(network, loads, stores, _fetch_vectors, "q")
    else:
        steps = [_steps(network, loads, stores, _fetch(network)), _next_constants(network)]
    body = [steps, f"add r<at>, r<at>, #{radix * _VECTOR}"]
    count = len(network.constants) // lanes
    lines = ["mov r<at>, r0", "mov r<fours>, r0", helium_loop(label, count, body)]
    return _pass(label, network, lines, lanes)


def reversing(label: str, network: Network) -> Pass:
    """One layer from r1 to `r<out>`, which also reverses the lanes of each vector."""
    gathers = [f"[q<addresses>, #{2 * _VECTOR}]!", f"[q<addresses>, #{_VECTOR}]"]
    places = _places("r<out>", len(network.outputs))
    body = [
        _steps(network, _loads(network, gathers), _stores(network, places), _fetch(network)),
        f"add r<out>, r<out>, #{len(places) * _VECTOR}",
        _next_constants(network),
    ]
    lines = [
        [f"sub r<lane{lane}>, r1, #{_VECTOR + 4 + 4 * lane}" for lane in range(4)],
        [
            f"vmov q<addresses>[{k + 2}], q<addresses>[{k}], r<lane{k}>, r<lane{k + 2}>"
            for k in (0, 1)
        ],
        helium_loop(label, len(network.constants), body),
    ]
    return _pass(label, network, lines, lanes=1)


def _block_by_block(label: str, network: Network, stride: int, data: str) -> Lines:
    """Blocks are so short that one pass of the loop does a whole one."""
    radix = len(network.inputs)
    body = []
    for column in range(0, stride, _VECTOR):
        places = _places("r<at>", radix, stride, column)
        fetch = _fetch(network, held=network.factors if column else ())
        body.append(_steps(network, _loads(network, places), _stores(network, places), fetch))
    body += [f"add r<at>, r<at>, #{radix * stride}", _next_constants(network)]
    return [f"mov r<at>, {data}", helium_loop(label, len(network.constants), body)]


def _column_by_column(label: str, network: Network, stride: int, data: str) -> Lines:
    """An inner loop over the vectors of a block, whose most used constants stay in registers."""
    blocks, radix = len(network.constants), len(network.inputs)
    group = min(radix, max(_REACH // stride, 1))
    # One offset is a vector, so that this access can also move the pointer.
    centre = stride * (group // 2) - _VECTOR if group > 1 else 0
    pointers = [f"r<at{index}>" for index in range(radix // group)]
    places = [place for at in pointers for place in _places(at, group, stride, -centre)]
    held = _held(network, _FREE_REGISTERS - (len(pointers) - 1) - (blocks > 1))
    body = [
        _steps(network, _loads(network, places), _stores(network, places), _fetch(network, held)),
        [f"add {at}, {at}, #{_VECTOR}" for at in pointers],
    ]
    start = [f"addw {at}, {data}, #{k * group * stride + centre}" for k, at in enumerate(pointers)]
    inner = [list(map(_fetch(network), held)), helium_loop(label, stride // _VECTOR, body)]
    if blocks == 1:
        return [start, inner]
    return [
        start,
        f"mov r<blocks>, #{blocks}",
        f"{label}_block:",
        inner,
        [f"addw {at}, {at}, #{(radix - 1) * stride}" for at in pointers],
        _next_constants(network),
        "subs r<blocks>, r<blocks>, #1",
        f"bne {label}_block",
    ]


def _held(network: Network, registers: int) -> list[str]:
    """If not all constants fit, a pair of registers stays free for the others to pass through."""
    uses = Counter(step.factor for step in network.steps if step.factor)
    count = len(uses) if 2 * len(uses) <= registers else registers // 2 - 1
    return [name for name, _ in uses.most_common(count)]


def _places(pointer: str, count: int, stride: int = _VECTOR, first: int = 0) -> list[str]:
    return [f"[{pointer}, #{first + stride * index}]" for index in range(count)]


def _loads(network: Network, places: Sequence[str]) -> Transfers:
    return {(v,): f"vldrw.u32 q<{v}>, {at}" for v, at in zip(network.inputs, places, strict=True)}


def _stores(network: Network, places: Sequence[str]) -> Transfers:
    return {(v,): f"vstrw.32 q<{v}>, {at}" for v, at in zip(network.outputs, places, strict=True)}


def _in_fours(mnemonic: str, names: tuple[str, ...]) -> Transfers:
    def parts(group: Sequence[str]) -> Lines:
        vectors = ", ".join(f"q<{name}>" for name in group)
        return [f"{mnemonic}{k}.32 {{{vectors}}}, [r<fours>]{'!' * (k == 3)}" for k in range(4)]

    return {names[at : at + 4]: parts(names[at : at + 4]) for at in range(0, len(names), 4)}


def _steps(
    network: Network,
    loads: Transfers,
    stores: Transfers,
    fetch: Callable[[str], Lines],
    bank: str = "r",
) -> Lines:
    """Loads each vector and constant where it is first needed, and stores results at once."""
    numbered = list(enumerate(network.steps))
    first = {name: at for at, step in numbered[::-1] for name in (*step.vectors, step.factor)}
    last = {name: at for at, step in numbered for name in step.written}
    # Made anew in each pass, the modulus needs a vector register for only a part of it.
    needs_modulus = next((at for at, step in numbered if step.macro == "from_fraction"), None)
    pieces = (
        piece
        for at, step in numbered
        for piece in (
            [lines for group, lines in loads.items() if min(first[v] for v in group) == at],
            fetch(step.factor) if step.factor and first[step.factor] == at else (),
            "vdup.32 q<modulus>, r<q>" if at == needs_modulus else (),
            _call(step, bank),
            [lines for group, lines in stores.items() if max(last[v] for v in group) == at],
        )
    )
    return [piece for piece in pieces if piece]


def _call(step: Step, bank: str) -> str:
    constants = [f"{bank}<{part}{step.factor}>" for part in _PARTS if step.factor]
    return f"{step.macro} " + ", ".join([*(f"q<{name}>" for name in step.vectors), *constants])


def _fetch(network: Network, held: Sequence[str] = ()) -> Callable[[str], Lines]:
    def fetch(name: str) -> Lines:
        place = f"[r<twiddles>, #{8 * network.factors.index(name)}]"
        return () if name in held else f"ldrd r<root{name}>, r<scaled{name}>, {place}"

    return fetch


def _fetch_vectors(name: str) -> Lines:
    return [f"vldrw.u32 q<{part}{name}>, [r<twiddles>], #{_VECTOR}" for part in _PARTS]


def _next_constants(network: Network) -> str:
    return f"add r<twiddles>, r<twiddles>, #{8 * len(network.factors)}"


def _pass(label: str, network: Network, lines: Lines, lanes: int) -> Pass:
    twiddles = f"{label}_twiddles"
    words = table(twiddles, 32, _words(network, lanes), alignment=8)
    if lanes > 1:  # Loads from here then never wait for the bank of a store to aligned data.
        words = [".balign 16", ".space 8", *words]
    return Pass(network, [address("r<twiddles>", twiddles), lines], words)


def _words(network: Network, lanes: int) -> Iterator[int]:
    for first in range(0, len(network.constants), lanes):
        for name in network.factors:
            pairs = [block[name] for block in network.constants[first : first + lanes]]
            yield from (word for part in zip(*pairs, strict=True) for word in part)
