"""Values of terms on sample inputs, which suggest what may be equal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from beatwise.isa_models.word import Word, compute, ones, walk
from beatwise.verify.compiled import compile_terms
from beatwise.verify.trusted.smt import INTERPRETED
from beatwise.verify.trusted.terms import argument

_SAMPLES = 3
_MOST_CANDIDATES = 2
Sample = tuple[int, ...]


@cache
def _body_function(body: Word, widths: tuple[int, ...]) -> Callable[..., tuple[int, ...]]:
    return compile_terms([argument(i, width) for i, width in enumerate(widths)], [body])


class Lookalikes:
    def __init__(self) -> None:
        self._random = Random(0)
        self._samples: dict[Word, Sample] = {}
        self._functions: dict[object, Sample] = {}

    def sample(self, term: Word) -> Sample:
        for part in walk([term], self._samples):
            self._samples[part] = self._evaluate(part, [self._samples[arg] for arg in part.args])
        return self._samples[term]

    def agree(self, first: Word, second: Word) -> bool:
        return self.sample(first) == self.sample(second)

    def among(self, terms: Sequence[Word]) -> Callable[[Word], list[Word]]:
        """A function that gives the few of `terms` that may equal a term."""
        index: dict[object, list[Word]] = {}
        for term in terms:
            if _has_value(term):
                index.setdefault(self._key(term), []).append(term)
        return lambda term: (
            index.get(self._key(term), [])[:_MOST_CANDIDATES] if _has_value(term) else []
        )

    def _key(self, term: Word) -> object:
        sample = self.sample(term)
        # Flags and saturated values agree by chance, so these must have the same inputs too.
        telling = term.width >= 8 and (len(set(sample)) > 1 or term.op == "const")
        return term.width, sample, None if telling else frozenset(term.args)

    def _evaluate(self, term: Word, args: list[Sample]) -> Sample:
        columns = list(zip(*args, strict=True))
        if term.op == "const":
            return (term.detail,) * _SAMPLES
        if term.op == "apply" and args:
            function = _body_function(term.detail, tuple(arg.width for arg in term.args))
            return tuple(function(*column)[0] for column in columns)
        if term.op == "any":
            return tuple(max(column) for column in columns)
        if term.op in INTERPRETED and args:
            return tuple(compute(term, list(column)) for column in columns)
        key = (term.op, term.width, term.detail, *args)
        if key not in self._functions:
            mask = ones(term.width or 64)
            self._functions[key] = tuple(
                self._random.getrandbits(64) & mask for _ in range(_SAMPLES)
            )
        return self._functions[key]


def _has_value(term: Word) -> bool:
    return term.op in INTERPRETED or term.op in ("apply", "var", "const", "load", "result")
