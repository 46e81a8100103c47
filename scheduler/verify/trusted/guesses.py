"""Finds easy solutions without Z3. A solution never proves anything."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random

from beatwise.isa_models.base.word import Word, evaluate, ones, walk

_EDGES = (0x8000_0000, 0x8000_8000, 0x8080_8080, 0x7FFF_FFFF, 0x7FFF_7FFF, 0xFFFF_FFFF)
_SIZES = ((1,), (2,), (3,), (4,), (6,), (128,), (3, 128), (2, 128))  # in bits


def guess(conditions: Sequence[Word], fixed: Mapping[Word, int]) -> dict[Word, int] | None:
    """Values of the variables that make all `conditions` 1: small, random or extreme ones."""
    variables, random = [term for term in walk(conditions) if term.op == "var"], Random(0)
    drawn = ([random.getrandbits(random.choice(sizes)) for _ in variables] for sizes in _SIZES)
    for numbers in (*drawn, *([edge] * len(variables) for edge in _EDGES)):
        values = {v: number & ones(v.width) for v, number in zip(variables, numbers, strict=True)}
        values.update(fixed)
        known = dict(values)
        if all(evaluate(condition, known) for condition in conditions):
            return values
    return None
