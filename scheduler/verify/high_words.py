"""Guesses for the top word of a long sum, which changes too seldom for samples to tell."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import count
from operator import or_

from beatwise.isa_models.base.word import Word, linear, summands, walk
from beatwise.verify.trusted.smt import INTERPRETED


def is_high_word(term: Word) -> bool:
    body = term.detail if term.op == "apply" else term
    return body.op == "extract" and body.args[0].op == "sum" and body.detail >= body.width > 16


class HighWords:
    """Tells the steps of an accumulation apart by the variables that they depend on."""

    def __init__(self, terms: Sequence[Word], agree: Callable[[Word, Word], bool]) -> None:
        self._terms, self._agree = terms, agree
        self._supports: dict[Word, int] = {}
        self._variables = count()

    def candidates(self, term: Word, alike: Iterable[Word]) -> Iterator[Word]:
        """The start of a longer sum, then those of `alike` that have the same inputs."""
        support = self._support(term)
        for whole in self._sums_of_carries:
            constant, parts = summands(whole)
            so_far = [part for part in parts if not self._support(part[0]) & ~support]
            start = linear(whole.width, constant, so_far)
            if start.width == term.width and len(so_far) > 1 and self._agree(start, term):
                yield start
        same = [each for each in alike if self._support(each) == support]
        # An earlier one may be equal too, but the latest is what a register holds.
        yield from sorted(same, key=lambda each: -each.serial)

    @cached_property
    def _sums_of_carries(self) -> list[Word]:
        """A chain of additions with carry is one flat sum, in which its steps do not show."""
        sums = (each for each in self._terms if each.op == "sum")
        return [each for each in sums if sum(map(_is_carry, each.args)) > 1]

    def _support(self, term: Word) -> int:
        """A bit for each variable that it depends on. A load counts as one."""
        known = self._supports
        for part in walk([term], known):
            if part.op in ("const", "apply") or part.op in INTERPRETED:
                known[part] = reduce(or_, (known[arg] for arg in part.args), 0)
            else:
                known[part] = 1 << next(self._variables)
        return known[term]


def _is_carry(term: Word) -> bool:
    return term.op == "concat" and term.args[0].width == 1
