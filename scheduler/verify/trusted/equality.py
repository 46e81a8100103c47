"""Proves that terms which differ in structure are equal.

The other program's terms are rewritten bottom up into the original's. Sampled values suggest
each step and Z3 proves it on a small cone, so one changed instruction costs one small query.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from beatwise.isa_models.base.word import Word, const, walk
from beatwise.verify.trusted.memory import Memories
from beatwise.verify.trusted.smt import INTERPRETED
from beatwise.verify.trusted.solver import EFFORT, Solver, cone

_MOST_FAILURES = 24


class Suggestions(Protocol):
    """Guesses at what is equal, which decide only what Z3 is asked."""

    def agree(self, first: Word, second: Word) -> bool: ...

    def among(self, terms: Sequence[Word]) -> Callable[[Word], list[Word]]: ...

    def cones(self, first: Word, second: Word) -> Iterator[set[Word]]: ...

    def simpler(self, term: Word) -> list[Word]: ...

    def few_values(self, term: Word) -> Sequence[int]: ...


class Equalities:
    def __init__(self, memories: Memories, solver: Solver, lookalikes: Suggestions) -> None:
        self._memories, self._solver, self._lookalikes = memories, solver, lookalikes
        self._proved: dict[tuple[Word, Word], bool] = {}
        self.suspects: list[Word] = []  # inequalities that samples miss and Z3 does not exclude
        self.on_doubt: Callable[[], None] = lambda: None  # may give the proof up, by raising Gap

    def rewrite(self, terms: Sequence[Word], towards: Sequence[Word]) -> list[Word]:
        """Terms equal to `terms`, made of the parts of `towards` where that can be proved."""
        made = {part: part for part in walk(towards)}
        if all(term in made for term in terms):
            return list(terms)
        goal = set(made)
        candidates = self._lookalikes.among(list(made))
        failures = 0
        for part in walk(terms, made):
            term = made[part] = self._memories.rebuild(part, [made[arg] for arg in part.args])
            if term in goal or failures >= _MOST_FAILURES:
                continue
            for candidate in candidates(term):
                if self._always_equal(term, candidate):
                    made[part] = candidate
                    break
                failures += 1
        return [made[term] for term in terms]

    def with_stores_decided(self, facts: Sequence[Word], terms: Sequence[Word]) -> list[Word]:
        """The same under `facts`, but a predicated store that they decide is made or left out."""
        enables = [part.args[1] for part in walk(terms) if part.op == "part"] if facts else []
        known: dict[Word, Word] = {}
        for bit in sorted(cone(enables, 4), key=lambda term: term.serial):
            for value in (0, 1) if bit.width == 1 else ():
                if bit not in known and self._solver.excludes(facts, ~bit if value else bit):
                    known[bit] = const(value, 1)
        return [self._memories.substitute(term, known) for term in terms] if known else list(terms)

    def look_alike(self, first: Word, second: Word) -> bool:
        return first is second or self._lookalikes.agree(first, second)

    def equal(self, facts: Sequence[Word], first: Word, second: Word) -> bool:
        """True only if the two are equal wherever the `facts` hold."""
        pending, seen = [(first, second)], set()
        while pending:
            one, other = pair = pending.pop()
            if one is other or pair in seen:
                continue
            seen.add(pair)
            if _is_uninterpreted(one) and _same_operator(one, other):
                pending += zip(one.args, other.args, strict=True)
            elif not self._equal_words(facts, one, other):
                return False
        return True

    def _always_equal(self, first: Word, second: Word) -> bool:
        if (first, second) not in self._proved:
            self._proved[first, second] = self._equal_words((), first, second)
        return self._proved[first, second]

    def _equal_words(self, facts: Sequence[Word], first: Word, second: Word) -> bool:
        structures = ("empty", "part")
        if not first.width or first.width != second.width or first.op in structures:
            return False
        if second.op in structures:
            return False
        differ = ~first.eq(second)
        alike = self._lookalikes.agree(first, second)
        # Terms that differ on a sample can be equal only by the facts, which are shallow.
        shallow = [cone([first, second], 4, size=12)]
        cones = self._lookalikes.cones(first, second) if alike else shallow[: len(facts)]
        for inner in cones:
            inner |= cone([differ], 2, (first, second))
            if self._solver.impossible(facts, differ, inner, EFFORT if alike else EFFORT // 10):
                return True
        self.suspects.append(differ)
        self.on_doubt()
        return False


def _is_uninterpreted(term: Word) -> bool:
    return term.op not in INTERPRETED and term.op not in ("apply", "var", "const")


def _same_operator(first: Word, second: Word) -> bool:
    def shape(term: Word) -> tuple[object, ...]:
        return term.op, term.width, term.detail, len(term.args)

    return shape(first) == shape(second)
