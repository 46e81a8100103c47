"""Guesses a value that only the other program has, as a formula of values that the original has.

A pipelined loop may hold a partial sum of terms that the original adds in another order.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from beatwise.isa_models.base.word import Word, linear, signed, summands, var, walk
from beatwise.verify.trusted.smt import INTERPRETED
from beatwise.verify.trusted.terms import Ghost, rebuild_term

Source = TypeVar("Source", bound=Hashable)
_LARGEST = 128  # terms that are opened for one formula


def formula_for(term: Word, sources: Mapping[Source, Word]) -> Word | None:
    """Its variables are named by the sources, of which the first are preferred."""
    made: dict[Word, Word] = {}
    for source, value in sources.items():
        if value.width == term.width and value.op != "const":
            made.setdefault(value, var(_Name(source), value.width))
    named = list(made.items())
    pieces = [piece for value, name in named for piece in _pieces(value, name)]
    made = dict(pieces) | made
    opened = 0

    def express(part: Word) -> Word | None:
        nonlocal opened
        if part in made or part.op == "const":
            return made.get(part, part)
        if part.op == "var":
            return None if isinstance(part.detail, Ghost) else part
        if (opened := opened + 1) > _LARGEST or part.op not in (*INTERPRETED, "apply"):
            return None
        if part.op == "extract" and (found := _slice(part, pieces)) is not None:
            return found
        if part.op == "sum" and (counter := _counter(part, named, made)) is not None:
            rest = express(counter[0])
            return None if rest is None else rest + counter[1]
        args = [each for each in map(express, part.args) if each is not None]
        return rebuild_term(part, args) if len(args) == len(part.args) else None

    return express(term)


def value_of(formula: Word, sources: Mapping[Source, Word]) -> Word | None:
    made: dict[Word, Word] = {}
    for part in walk([formula]):
        if not isinstance(part.detail, _Name):
            made[part] = rebuild_term(part, [made[arg] for arg in part.args]) if part.args else part
        elif (value := sources.get(part.detail.source)) is None or value.width != part.width:
            return None
        else:
            made[part] = value
    return made[formula]


@dataclass(frozen=True)
class _Name:
    source: Any


def _pieces(value: Word, name: Word) -> Iterator[tuple[Word, Word]]:
    """What a narrow load or a shift has put into it."""
    low = 0
    for piece in value.args if value.op in ("concat", "sext") else ():
        yield from [(piece, name.bits(low, piece.width))] * (piece.op != "const")
        low += piece.width


def _slice(term: Word, pieces: list[tuple[Word, Word]]) -> Word | None:
    for piece, name in pieces:
        if piece.op == "extract" and piece.args[0] is term.args[0]:
            low = term.detail - piece.detail
            if 0 <= low <= piece.width - term.width:
                return name.bits(low, term.width)
    return None


def _counter(
    total: Word, named: list[tuple[Word, Word]], made: Mapping[Word, Word]
) -> tuple[Word, Word] | None:
    """The sum without an atom that no source holds alone, and the multiple of a source that has."""
    for atom, factor in summands(total)[1]:
        is_hidden = atom not in made and (atom.op == "load" or isinstance(atom.detail, Ghost))
        for value, name in named if is_hidden else ():
            step = signed(dict(summands(value)[1]).get(atom, 0), total.width)
            if step and signed(factor, total.width) % step == 0:
                times = signed(factor, total.width) // step
                return linear(total.width, 0, ((total, 1), (value, -times))), name * times
    return None
