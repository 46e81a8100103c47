"""Decides conditions on cones: the tops of terms, with all below as free variables.

Freeing a term only adds solutions, so a cone without one shows that the whole has none.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache, reduce

from beatwise.isa_models.base.word import (
    Word,
    const,
    evaluate,
    rebuild,
    select,
    substitute,
    unfold,
    var,
    walk,
)
from beatwise.verify.trusted.guesses import guess
from beatwise.verify.trusted.integers import is_linear
from beatwise.verify.trusted.smt import INTERPRETED, Query, queries_for, solve

EFFORT = 3_000_000  # Z3's resource units for one query: about a second, and deterministic
_MOST_PREDICATES = 4
_MOST_PRODUCTS = 10  # with more, Z3 spends seconds before it counts any effort
_PATIENCE = 4
_CONDITION_DEPTH = 8
_LARGEST_CONE = 96


def cone(
    tops: Iterable[Word], depth: int, stop: Container[Word] = (), size: int = _LARGEST_CONE
) -> set[Word]:
    """The interpreted terms within `depth` of `tops`, not entering those in `stop`."""
    inner: set[Word] = set()
    level = list(tops)
    for _ in range(depth):
        level = [
            term
            for term in dict.fromkeys(level)
            if (term.op == "apply" or term.op in INTERPRETED)
            and term not in inner
            and term not in stop
        ]
        if not level or (inner and len(inner) + len(level) > size):
            break
        inner.update(level)
        level = [arg for term in level for arg in term.args]
    return inner


def opened(terms: Sequence[Word], inner: set[Word]) -> list[Word]:
    """`terms` with `inner` unfolded. A term below that becomes a variable named by itself."""
    rim = [*terms, *(arg for term in sorted(inner, key=lambda t: t.serial) for arg in term.args)]
    made = {
        term: term if term.op in ("var", "const") else var(term, term.width)
        for term in rim
        if term not in inner
    }
    for term in walk(terms, made):
        args = [made[arg] for arg in term.args]
        if term.op == "any":
            made[term] = reduce(Word.__or__, args)
        else:
            made[term] = unfold(term.detail, args) if term.op == "apply" else rebuild(term, args)
    return [made[term] for term in terms]


@lru_cache(maxsize=4096)
def _condition_cone(condition: Word) -> frozenset[Word]:
    return frozenset(cone([condition], _CONDITION_DEPTH))


def _mentions(inner: Iterable[Word], *tops: Word) -> set[Word]:
    return {*tops, *(arg for term in inner for arg in term.args if arg.op != "const")}


class Solver:
    def __init__(self) -> None:
        self.obligations: dict[str, Query] = {}  # the queries that had no solution
        self.setbacks = 0  # queries that Z3 gave up on; after a few, it gets less time
        self.asked = 0  # all the queries that Z3 has had
        self._answers: dict[str, tuple[dict[str, int] | bool, int]] = {}  # and the effort

    def implies(self, facts: Sequence[Word], condition: Word) -> bool:
        """True only if `condition` holds wherever the `facts` do."""
        return not self.doubtful(facts, [condition])

    def doubtful(self, facts: Sequence[Word], conditions: Sequence[Word]) -> list[Word]:
        """Some of the `conditions` that may fail. Empty only if the `facts` imply them all."""
        conditions = [each for each in conditions if each.value != 1 and each not in facts]
        false = [each for each in conditions if each.value == 0 or ~each in facts]
        if false or not conditions:
            return false
        given, goals = _posed(facts, conditions, set().union(*map(_condition_cone, conditions)))
        model = self.model([*given, ~reduce(Word.__and__, goals)])
        if model is False:
            return []
        if model is not True and (failing := _failing(conditions, goals, model)):
            return failing
        if len(conditions) == 1:
            return conditions
        return [each for each in conditions if not self.implies(facts, each)]

    def excludes(self, facts: Sequence[Word], condition: Word) -> bool:
        """Like `implies` of the opposite, but Z3 is asked only if some fact bears on it."""
        if condition.op == "const" or condition in facts or ~condition in facts:
            return condition.value == 0 or ~condition in facts
        inner = set(_condition_cone(condition))
        if not _related(facts, [condition], inner):
            return opened([condition], inner)[0].value == 0  # as for `p + 4 == p + 8`
        return self.impossible(facts, condition, inner)

    def impossible(
        self, facts: Sequence[Word], condition: Word, inner: set[Word], effort: int = EFFORT
    ) -> bool:
        """True only if `condition`, with the terms in `inner` unfolded, contradicts `facts`."""
        given, goals = _posed(facts, [condition], inner)
        return self.model([*given, *map(_by_cases, goals)], effort) is False

    def model(self, conditions: Sequence[Word], effort: int = EFFORT) -> dict[Word, int] | bool:
        """As `smt.solve`, for conditions that are already opened."""
        if const(0, 1) in conditions:
            return False
        conditions = [condition for condition in conditions if condition.op != "const"]
        if (guessed := guess(conditions, {})) is not None:
            return guessed
        share = effort // 10 if len(conditions) > 1 else effort  # such as one sum of products
        if (relaxed := _linear_part(conditions)) and self._ask(relaxed, share) is False:
            return False
        # The last condition is the hard one. The others may leave few values to guess from.
        given = self.model(conditions[:-1], effort) if _is_arithmetic(conditions[-1]) else True
        if given is False:
            return False
        if given is not True and given and (guessed := guess(conditions, given)) is not None:
            return guessed
        return self._ask(conditions, effort)

    def _ask(self, conditions: Sequence[Word], effort: int) -> dict[Word, int] | bool:
        if sum(part.op == "mul" for part in walk(conditions)) > _MOST_PRODUCTS:
            return True
        for query in queries_for(conditions):
            known, spent = self._answers.get(query.text, (True, 0))
            if known is True and effort > spent:
                known = solve(query, effort if self.setbacks < _PATIENCE else effort // 20)
                self.asked += 1
                self.setbacks += known is True and not query.in_integers
                self._answers[query.text] = known, effort
            if known is False:
                self.obligations[query.text] = query
                return False
            if known is not True:
                return {query.variables[name]: value for name, value in known.items()}
        return True


def _posed(
    facts: Sequence[Word], goals: Sequence[Word], inner: set[Word]
) -> tuple[list[Word], list[Word]]:
    """The facts that bear on `goals`, and the goals, both opened."""
    facts = _related(facts, goals, inner)
    terms = opened([*facts, *goals], inner.union(*map(_condition_cone, facts)))
    return terms[: len(facts)], terms[len(facts) :]


def _linear_part(conditions: Sequence[Word]) -> list[Word]:
    """Weaker conditions, if those are linear where these are not. A count may be a product."""
    hard = (part for part in walk(conditions) if not is_linear(part))
    free = {part: var(part, part.width) for part in hard}
    freed = [substitute(condition, free) for condition in conditions]
    may_help = len(freed) > 1 or any(part.op == "mul" for part in free)
    return freed if may_help and freed != list(conditions) else []


def _is_arithmetic(condition: Word) -> bool:
    return any(part.op in ("mul", "call") for part in walk([condition]))


def _by_cases(goal: Word) -> Word:
    """The same, split on its predicates. Z3 cannot see that two products agree in each case."""
    parts = list(walk([goal]))
    predicates = dict.fromkeys(part.args[0] for part in parts if part.op == "select")
    if len(predicates) <= _MOST_PREDICATES and any(part.op == "mul" for part in parts):
        for bit in predicates:
            goal = select(bit, *(substitute(goal, {bit: const(value, 1)}) for value in (1, 0)))
    return goal


def _failing(conditions: list[Word], goals: list[Word], model: dict[Word, int]) -> list[Word]:
    values = {part: model.get(part, 0) for part in walk(goals) if part.op == "var"}
    return [
        each for each, goal in zip(conditions, goals, strict=True) if not evaluate(goal, values)
    ]


def _related(facts: Sequence[Word], goals: Sequence[Word], inner: set[Word]) -> list[Word]:
    """The facts that share a term with `goals`, or with another such fact."""
    mentioned = _mentions(inner, *goals)
    rest = {fact: _mentions(_condition_cone(fact), fact) for fact in facts}
    while found := [fact for fact, terms in rest.items() if not terms.isdisjoint(mentioned)]:
        for fact in found:
            mentioned |= rest.pop(fact)
    return [fact for fact in facts if fact not in rest]
