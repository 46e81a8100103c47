"""Whether shifts, products and divisions cancel, so that a whole word comes out again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache

from beatwise.isa_models.base.word import Word, ones, signed, summands, unfold, walk

NARROW = 1 << 24  # what stays below this is an index
_DEEPEST = 12  # operators
_MOST_PARTS = 512  # at one depth
_ROUNDING = Fraction(1, 128)  # of a reciprocal, and for the narrow parts that are left out
_RIGHT_SHIFTS = ("lshr", "ashr")  # by a register

_Part = tuple[Word, Fraction | int]  # a term, and about the factor by which it shows


@lru_cache(maxsize=1 << 14)
def keeps_a_word(atom: Word, scale: int, is_pointer: Callable[[Word], bool]) -> bool:
    """In `scale` times `atom`. `is_pointer` judges the constant part of a word that is kept."""
    level: dict[tuple[Word, Fraction], int] = {
        (atom, Fraction(scale)): 1
    }  # each with the ways that lead to it
    slopes: dict[Word, Fraction] = defaultdict(Fraction)
    for depth in reversed(range(_DEEPEST + 1)):
        below: dict[tuple[Word, Fraction], int] = defaultdict(int)
        for (term, factor), ways in level.items():
            if _is_one(factor) and term.op in ("const", "sum") and is_pointer(term):
                return True
            if term.op == "const" or abs(factor) * _most(term) < NARROW:
                continue
            if _has_unknown_divisor(term):
                return True
            parts = list(_parts(term)) if depth else []
            for part, own in parts:
                below[part, factor * own] += ways
            if not parts and term.op not in ("mul", "udiv", "sdiv"):
                slopes[term] += factor * ways
                if _is_one(factor):
                    return True
        if len(level := below) > _MOST_PARTS:
            return True
    return any(map(_is_one, slopes.values()))  # a division by 7 adds up two ways


def divides(term: Word) -> bool:
    """Whether it holds a shift by a register, or a product that may be one by a reciprocal."""
    return any(part.op in _RIGHT_SHIFTS or _is_high_product(part) for part in walk([term]))


def _is_one(factor: Fraction) -> bool:
    return abs(abs(factor) - 1) < _ROUNDING


def _most(term: Word) -> int:
    if term.op == "const":
        return int(term.detail)
    if term.op == "concat" and term.args[-1].value == 0:
        return ones(term.width - term.args[-1].width)
    if term.op == "lshr":
        return _most(term.args[0])
    mask = term.args[1].value if term.op == "and" else None
    return ones(term.width) if mask is None else mask


def _is_high_product(term: Word) -> bool:
    whole = term.args[0] if term.op == "extract" and term.detail else None
    if whole is None or whole.width <= 32:
        return False
    return any(atom.op == "mul" or k.bit_count() > 1 for atom, k in summands(whole)[1])


def _has_unknown_divisor(term: Word) -> bool:
    """Then any scale may undo it."""
    if _is_high_product(term):
        return any(atom.op == "mul" for atom, _ in summands(term.args[0])[1])
    return term.op in _RIGHT_SHIFTS


def _parts(term: Word) -> Iterator[_Part]:
    args = term.args
    if term.op == "sum":
        yield from ((atom, signed(own, term.width)) for atom, own in summands(term)[1])
    elif term.op == "extract":
        yield args[0], Fraction(1, 1 << term.detail)
    elif term.op == "concat":
        yield from ((part, 1 << sum(a.width for a in args[:n])) for n, part in enumerate(args))
    elif term.op in ("sext", "and", "or", "xor", "select"):
        yield from ((part, 1) for part in args[-2:])
    else:
        yield from _dividends(term)


def _dividends(term: Word) -> Iterator[_Part]:
    args = term.args
    if term.op in ("udiv", "sdiv") and args[1].value:
        yield args[0], Fraction(1, signed(args[1].detail, term.width))
    elif term.op == "mul":
        for quotient, other in (args, args[::-1]):
            if quotient.op in ("udiv", "sdiv") and quotient.args[1] is other:
                yield quotient.args[0], 1
            elif quotient.op in _RIGHT_SHIFTS and other.op == "shl":
                yield quotient, 1
    elif term.op == "shl" and args[0].op in _RIGHT_SHIFTS:
        yield args[0], 1
    elif term.op == "apply" and _body_divides(term.detail):
        yield unfold(term.detail, args), 1


_body_divides = lru_cache(maxsize=1 << 12)(divides)
