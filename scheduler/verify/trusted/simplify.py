"""Simpler terms with the same value, for proofs that fail on the plain ones."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.word import (
    Word,
    argument,
    concat,
    const,
    select,
    substitute,
    unfold,
    walk,
)
from beatwise.verify.trusted.equality import Suggestions
from beatwise.verify.trusted.memory import Memories
from beatwise.verify.trusted.roots import is_device
from beatwise.verify.trusted.solver import EFFORT, Solver, cone
from beatwise.verify.trusted.terms import Builder, builder

_CONDITION_BITS = 4  # a flag, or the predicate of one lane
_MOST_QUERIES = 200
Constants = Callable[[Word], Sequence[int]]  # guesses at the few values that a term may have


@dataclass(frozen=True)
class Decider:
    """Gives a term that is equal under the `facts`, without the bits and masks that they decide."""

    memories: Memories
    solver: Solver
    facts: Sequence[Word]
    guesses: Constants
    _made: dict[Word, Word] = field(default_factory=dict)

    def __call__(self, term: Word) -> Word:
        for part in walk([term], self._made):
            new = self.memories.rebuild(part, [self._made[arg] for arg in part.args])
            if new.op == "apply" and new.detail.op == "select":  # a conditional instruction
                condition, *arms = (unfold(each, new.args) for each in new.detail.args)
                known = self._constant(condition)
                new = select(known, *arms) if known.op == "const" else new
            self._made[part] = self._constant(new)
        return self._made[term]

    def _constant(self, term: Word) -> Word:
        for value in self.guesses(term):
            if self.solver.excludes(self.facts, ~term.eq(value)):
                return const(value, term.width)
        return term


class Simplifier:
    def __init__(self, memories: Memories, solver: Solver, lookalikes: Suggestions) -> None:
        self._memories, self._solver, self._lookalikes = memories, solver, lookalikes
        self._known: dict[Word, Word] = {}
        self._last_query = solver.asked + _MOST_QUERIES

    def __call__(self, term: Word) -> Word:
        if term not in self._known:
            self._known[term] = self._simpler(term)
        return self._known[term]

    def throughout(self, terms: Sequence[Word]) -> list[Word]:
        """Also simplifies each load and memory within, which substitution leaves undone."""
        made: dict[Word, Word] = {}
        for part in walk(terms):
            term = self._memories.rebuild(part, [made[arg] for arg in part.args])
            made[part] = self(term) if term.op in ("load", "layer") else term
        return [self(made[term]) for term in terms]

    def _simpler(self, term: Word) -> Word:
        if term.op == "layer":
            return self._memories.without_idle_stores(term)
        if term.op == "load" and term.args[0].op == "layer":
            memory, address = term.args
            seen = self._memories.without_idle_stores(memory, reader=address)
            return self._memories.load(seen, address, 4)
        if term.op == "concat":
            return concat(*map(self, term.args))
        if term.op == "apply" and term.detail.op != "var":
            conditions = (
                arg if arg.op == "const" and arg.width <= _CONDITION_BITS else None
                for arg in term.args
            )
            values = {argument(i, arg.width): arg for i, arg in enumerate(term.args)}
            term = _specialized(term.detail, *conditions)(values)
        for candidate in self._lookalikes.simpler(term) if term.width else ():
            simplest = self._known.get(candidate, candidate)
            abi = self._memories.aliasing.contract.abi
            if _may_stand_for(simplest, term, abi) and self._is_always(term, candidate):
                self._known[simplest] = simplest  # or it might yet turn into one that may not
                return simplest
        return term

    def _is_always(self, term: Word, other: Word) -> bool:
        if self._solver.asked > self._last_query:
            return False
        differ = ~term.eq(other)
        top = cone([differ], 2, (term, other))
        shallow = [cone([term], 5, size=24)]
        cones = shallow if other.op == "const" else self._lookalikes.cones(term, other)
        return any(self._solver.impossible((), differ, top | own, EFFORT // 20) for own in cones)


def _may_stand_for(candidate: Word, term: Word, abi: Abi) -> bool:
    """An address belongs to a buffer or a device by its form, which an equal term need not share.

    So a term that was computed elsewhere, perhaps by the other program, must show the same parts.
    """
    if is_device(term, abi) and not is_device(candidate, abi):
        return False
    is_own = candidate.op == "const" or candidate in term.args
    return is_own or _visible_parts(candidate) == _visible_parts(term)


def _visible_parts(term: Word) -> set[Word | None]:
    """What it may select. None stands for any folded term, in which no form shows."""
    arms = [term]
    for arm in arms:
        arms += set(arm.args[1:]).difference(arms) if arm.op == "select" else ()
    return {None if arm.op == "apply" else arm for arm in arms if arm.op != "select"}


@lru_cache(maxsize=4096)
def _specialized(body: Word, *conditions: Word | None) -> Builder:
    """Builds `body` with these arguments known, and folds it only if it is still large."""
    known = {argument(i, arg.width): arg for i, arg in enumerate(conditions) if arg is not None}
    return builder(substitute(body, known), scalar=True)
