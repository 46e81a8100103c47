"""Sequences of instructions that compute the same, from which the search may choose.

Each symbolic register stands for any register. `t` is a temporary that one side only has, and
`k` a core register that holds `constant`. tests/isa_models/test_rewrites.py proves every record.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.thumb.forms import all_forms
from beatwise.isa_models.thumb.records.data_processing import SHIFT_AMOUNTS
from beatwise.isa_models.thumb.syntax import parse_instruction


class Equivalence(NamedTuple):
    name: str
    left: str  # instructions, separated by "; ". `qd` is short for `q<d>`.
    right: str
    constant: int | None = None
    bits: int = 32  # of `k` that matter
    tied: bool = False  # on the right, `d` must hold `a` beforehand
    reversible: bool = True  # false where going from right to left never pays


@cache
def instructions_in(side: str) -> tuple[Instruction, ...]:
    spelled = re.sub(r"\b([rqs])([a-dkt])\b", r"\1<\2>", side)
    return tuple(parse_instruction(text, lambda _: None) for text in spelled.split("; "))


def _sums(name: str, bits: int, producer: str, factor: int | None) -> Iterator[Equivalence]:
    """Adding or subtracting `t`, which is `b` times `factor` (or times `c`), against vmla."""
    add, subtract = f"{producer}; vadd.i{bits} qd", f"{producer}; vsub.i{bits} qd"
    accumulate = f"vmla.s{bits} qd, qb, {'rc' if factor is None else 'rk'}"
    rule = Equivalence(f"{name} and vadd as vmla", "", accumulate, factor, bits, tied=True)
    yield rule._replace(left=f"{add}, qa, qt", reversible=factor is not None)
    yield rule._replace(left=f"{add}, qt, qa", reversible=False)
    if factor is None:
        return
    yield Equivalence(
        f"{name} and vsub as vmla", f"{subtract}, qa, qt", accumulate, -factor, bits, tied=True
    )
    for left, multiple in (
        (f"{add}, qb, qt", 1 + factor),
        (f"{add}, qt, qb", 1 + factor),
        (f"{subtract}, qb, qt", 1 - factor),
        (f"{subtract}, qt, qb", factor - 1),
    ):
        product = f"vmul.i{bits} qd, qb, rk"
        yield Equivalence(f"{name} and sum as vmul", left, product, multiple, bits, False, False)


def _vector(bits: int) -> Iterator[Equivalence]:
    add, shift = f"vadd.i{bits} qd", f"vshl.i{bits} qd, qa"
    product, accumulate = f"vmul.i{bits} qd, qa, rk", f"vmla.s{bits} qd, qb, rk"
    yield Equivalence("vadd as vmla", f"{add}, qa, qb", accumulate, 1, bits, tied=True)
    yield Equivalence("vadd as vmla", f"{add}, qb, qa", accumulate, 1, bits, True, False)
    yield Equivalence("vsub as vmla", f"vsub.i{bits} qd, qa, qb", accumulate, -1, bits, tied=True)
    yield Equivalence("vneg as vmul", f"vneg.s{bits} qd, qa", product, -1, bits)
    yield Equivalence("doubling as vshl", f"{add}, qa, qa", f"{shift}, #1")
    yield Equivalence("doubling as vmul", f"{add}, qa, qa", product, 2, bits)
    # One lane size is enough for a move.
    for move in ("vmov qd, qa", "vorr qd, qa, qa"):
        yield Equivalence("vmul as move", product, move, 1, bits, reversible=bits == 32)
        yield Equivalence("vshl as move", f"{shift}, #0", move, reversible=bits == 32)
    yield from _sums("vmul", bits, f"vmul.i{bits} qt, qb, rc", None)
    for rule in _sums("doubling", bits, f"vadd.i{bits} qt, qb, qb", 2):
        yield rule._replace(reversible=False)
    for amount in range(bits):
        yield Equivalence("vshl as vmul", f"{shift}, #{amount}", product, 1 << amount, bits)
        if amount:
            yield from _sums("vshl", bits, f"vshl.i{bits} qt, qb, #{amount}", 1 << amount)


def _by_scalar() -> Iterator[Equivalence]:
    """Every operation that takes a core register in place of a vector of copies of it."""
    forms = all_forms()
    for form in forms.values():
        mnemonic = form.mnemonic
        if form.template == "Qd, Qn, Rm" and f"{mnemonic} Qd, Qn, Qm" in forms:
            name, _, element = mnemonic.partition(".")
            commutes = name in ("vadd", "vmul", "vqdmulh", "vqrdmulh") and element[0] != "f"
            for sources in ("qa, qt", "qt, qa")[: 1 + commutes]:
                left = f"vdup.{element[1:]} qt, rb; {mnemonic} qd, {sources}"
                right = f"{mnemonic} qd, qa, rb"
                yield Equivalence("vdup as scalar operand", left, right, reversible=False)


def _scalar() -> Iterator[Equivalence]:
    product = "mul rt, rb, rc"
    yield Equivalence("mul and add as mla", f"{product}; add rd, ra, rt", "mla rd, rb, rc, ra")
    yield Equivalence(
        "mul and add as mla", f"{product}; add rd, rt, ra", "mla rd, rb, rc, ra", reversible=False
    )
    yield Equivalence("mul and sub as mls", f"{product}; sub rd, ra, rt", "mls rd, rb, rc, ra")
    for amount in range(1, 32):
        shift = f"lsl rd, ra, #{amount}"
        yield Equivalence("mul as lsl", "mul rd, ra, rk", shift, 1 << amount)
        yield Equivalence("mul as lsl", "mul rd, rk, ra", shift, 1 << amount, reversible=False)


def _inline_shifts() -> Iterator[Equivalence]:
    swapped = {"add": "add", "and": "and", "orr": "orr", "eor": "eor", "sub": "rsb", "bic": None}
    for kind, amounts in SHIFT_AMOUNTS.items():
        for amount in amounts.values:
            shift, inline = f"{kind} rt, rb, #{amount}", f"rd, ra, rb, {kind} #{amount}"
            for name, other in swapped.items():
                for sources, merged in (("ra, rt", name), ("rt, ra", other)):
                    if merged:
                        sides = f"{shift}; {name} rd, {sources}", f"{merged} {inline}"
                        yield Equivalence("shift as operand", *sides, reversible=False)


def _moves() -> Iterator[Equivalence]:
    yield Equivalence("vmov as vorr", "vmov qd, qa", "vorr qd, qa, qa")
    pairs = [
        ("vmov sa, rc", "vmov sb, rd", "vmov sa, sb, rc, rd"),
        ("vmov rc, sa", "vmov rd, sb", "vmov rc, rd, sa, sb"),
    ]
    for lane in (0, 1):
        low, high = f"qa[{lane}]", f"qa[{lane + 2}]"
        pairs += [
            (f"vmov.32 {low}, rc", f"vmov.32 {high}, rd", f"vmov {high}, {low}, rc, rd"),
            (f"vmov.32 rc, {low}", f"vmov.32 rd, {high}", f"vmov rc, rd, {high}, {low}"),
        ]
    for first, second, both in pairs:
        yield Equivalence("two vmov as one", f"{first}; {second}", both)
        yield Equivalence("two vmov as one", f"{second}; {first}", both, reversible=False)


@cache
def all_equivalences() -> tuple[Equivalence, ...]:
    vector = (rule for bits in (8, 16, 32) for rule in _vector(bits))
    return (*vector, *_by_scalar(), *_scalar(), *_inline_shifts(), *_moves())
