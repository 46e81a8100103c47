"""The content of a register or of memory, as runs of bits of integers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from beatwise.check.arithmetic.forms import Form


class Piece(NamedTuple):
    """`width` bits of an integer in two's complement, from bit `low` up.

    The integer need not fit. That matters only once the bits are read as a number.
    """

    form: Form
    low: int
    width: int


Bits = tuple[Piece, ...]  # least significant first


def whole(form: Form, width: int) -> Bits:
    return (Piece(form, 0, width),)


def constant(value: int, width: int) -> Bits:
    return (Piece(Form(value), 0, width),)


def width_of(bits: Bits) -> int:
    return sum(piece.width for piece in bits)


def known_value(bits: Bits) -> int | None:
    """The unsigned value, if it is constant."""
    value = 0
    for form, low, width in reversed(bits):
        if form.terms:
            return None
        value = value << width | form.constant >> low & (1 << width) - 1
    return value


def join(pieces: Iterable[Piece]) -> Bits:
    joined: list[Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else None
        if last and last.low + last.width == piece.low and last.form == piece.form:
            joined[-1] = Piece(last.form, last.low, last.width + piece.width)
        else:
            joined.append(piece)
    return tuple(joined)


def cut(bits: Bits, low: int, width: int) -> Bits:
    parts, position = [], 0
    for form, own_low, own_width in bits:
        start, end = max(low, position), min(low + width, position + own_width)
        if start < end:
            parts.append(Piece(form, own_low + start - position, end - start))
        position += own_width
    return tuple(parts)


def side_by_side(first: Bits, second: Bits) -> Iterator[tuple[Piece, Piece]]:
    """Both, cut wherever either has a seam."""
    seams = {0}.union(*(accumulate(piece.width for piece in own) for own in (first, second)))
    for start, end in pairwise(sorted(seams)):
        yield cut(first, start, end - start)[0], cut(second, start, end - start)[0]
