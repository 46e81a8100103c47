"""Values of terms on sample inputs, which suggest what may be equal."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from itertools import islice
from operator import xor
from random import Random

from beatwise.execute.compiled import compile_terms
from beatwise.isa_models.base.word import (
    Word,
    argument,
    compute,
    const,
    ones,
    rotated,
    unrotated,
    walk,
)
from beatwise.verify.cones import growing_cones
from beatwise.verify.high_words import HighWords, is_high_word
from beatwise.verify.trusted.smt import INTERPRETED
from beatwise.verify.trusted.terms import members

_SAMPLES = 3
_MOST_CANDIDATES = 2
_FUSED_STEPS = 16
Sample = tuple[int, ...]


@cache
def _body_function(body: Word, widths: tuple[int, ...]) -> Callable[..., tuple[int, ...]]:
    return compile_terms([argument(i, width) for i, width in enumerate(widths)], [body])


class Lookalikes:
    def __init__(self) -> None:
        self._random = Random(0)
        self._samples: dict[Word, Sample] = {}
        self._parities: dict[Word, Sample] = {}
        self._asked: dict[tuple[int, Sample], list[Word]] = {}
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
        for term in filter(_has_value, terms):
            for key in self._keys(term):
                index.setdefault(key, []).append(term)

        high_words = HighWords(terms, self.agree)

        def candidates(term: Word) -> list[Word]:
            keys = self._keys(term) if _has_value(term) else []
            if is_high_word(term):
                alike = dict.fromkeys(own for key in keys for own in index.get(key, []))
                return list(islice(high_words.candidates(term, alike), _MOST_CANDIDATES))
            found = (own for key in keys for own in index.get(key, [])[:_MOST_CANDIDATES])
            plausible = (own for own in found if not _has_raised_more(term, own))
            plausible = (own for own in plausible if not _agrees_by_chance(term, own))
            return list(dict.fromkeys(plausible))[:_MOST_CANDIDATES] or self._never_raised(term)

        return candidates

    def cones(self, first: Word, second: Word) -> Iterator[set[Word]]:
        return growing_cones(first, second)

    def simpler(self, term: Word) -> list[Word]:
        """What `term` may equal: a constant, its arguments, or terms asked about earlier."""
        if not term.args or not _has_value(term) or term.op == "load":
            return []
        sample = self.sample(term)
        if len(set(sample)) == 1:
            return [const(sample[0], term.width)]
        alike = (arg for arg in term.args if arg.width == term.width and self.agree(arg, term))
        earlier = self._asked.setdefault((term.width, sample), [])
        may_repeat = term.op in ("apply", "select") and term.width >= 8
        found = [*alike, *(earlier[:1] + earlier[-_MOST_CANDIDATES:] if may_repeat else ())]
        earlier.append(term)
        return [own for own in dict.fromkeys(found) if own is not term]

    def few_values(self, term: Word) -> Sequence[int]:
        """Those of a bit, or of what looks like a mask or a truth value."""
        if term.op == "const" or not _has_value(term):
            return ()
        few = dict.fromkeys((0, 1, ones(term.width)))
        return tuple(few) if few.keys() >= set(self.sample(term)) else ()

    def _never_raised(self, term: Word) -> list[Word]:
        """A constant operand may keep an instruction from saturating."""
        is_bit = term.op == "apply" and term.width == 1
        by_constant = is_bit and any(arg.op == "const" for arg in term.args)
        return [const(0, 1)] if by_constant and not any(self.sample(term)) else []

    def _keys(self, term: Word) -> list[object]:
        """What an equal term is likely to share with this one, the surest sign first."""
        sample = term.width, self.sample(term)
        inputs = [arg for arg in term.args if arg.op != "const"]
        keys: list[object] = [(sample, frozenset(inputs))]
        keys += [(sample, "parity", parity)] if (parity := self._parity(term)) else []
        # Flags and saturated values agree by chance, so their values alone are no sign.
        if term.width >= 8 and (len(set(sample[1])) > 1 or term.op == "const"):
            return [*keys, sample]
        if term.width >= 8:
            return [*keys, *((sample, arg) for arg in inputs)]
        return [*keys, (sample, "behind", frozenset(map(_operand_behind, inputs)))]

    def _parity(self, term: Word) -> Sample | None:
        """A long OR or AND saturates. With XOR in its place, samples still tell its terms."""
        whole, turn = unrotated(term)
        if term.width >= 8 and (whole.detail if whole.op == "apply" else whole).op in ("or", "and"):
            parts = [self._parities.get(arg) or self.sample(arg) for arg in whole.args]
            values = (const(reduce(xor, each), term.width) for each in zip(*parts, strict=True))
            self._parities[term] = tuple(rotated(value, turn).detail for value in values)
        return self._parities.get(term)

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


def _operand_behind(term: Word) -> Word:
    """Without the shifts and extends that another instruction may do as part of its work."""
    for _ in range(_FUSED_STEPS):
        inputs = [arg for arg in term.args if arg.op != "const"]
        if len(inputs) != 1 or not (term.op == "apply" or term.op in INTERPRETED):
            break
        (term,) = inputs
    return term


def _agrees_by_chance(term: Word, other: Word) -> bool:
    """A short shift often agrees with a rotation, and a long one with anything that is small."""
    if term.op != "concat":
        return False
    if other.op == "concat" and other.args[:-1] == term.args[:-1]:
        return term.args[-1].op == "const" and other.args[-1].op == "extract"
    is_small = sum(arg.width for arg in term.args if arg.op != "const") < 8
    return is_small and _operand_behind(term) is not _operand_behind(other)


def _has_value(term: Word) -> bool:
    return term.op in INTERPRETED or term.op in ("apply", "var", "const", "load", "result")


def _has_raised_more(term: Word, other: Word) -> bool:
    """As a pipelined loop has. Samples cannot tell, since they soon set every sticky bit."""
    return term.op == "any" and set(members(other)) < set(term.args)
