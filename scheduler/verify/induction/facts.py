"""Guesses what keeps two loops in step: bounds on their counters, and a ratio between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import gcd

from beatwise.isa_models.base.word import (
    Word,
    const,
    linear,
    ones,
    signed,
    substitute,
    summands,
    var,
    walk,
)
from beatwise.verify.induction.alignment import Loop
from beatwise.verify.induction.lookahead import look_ahead
from beatwise.verify.trusted.idling import counter_steps
from beatwise.verify.trusted.obligation import Case
from beatwise.verify.trusted.solver import cone, opened
from beatwise.verify.trusted.state import Pair, SymbolicState

# The facts of a state that arrives, and the value that it gives each ghost.
Arrival = tuple[Sequence[Word], dict[Word, Word]]
_LARGEST_OFFSET = 1 << 12


def common_facts(case: Case, candidates: Sequence[Word], arrivals: Sequence[Arrival]) -> list[Word]:
    """The `candidates` that hold on every arrival."""
    kept = [candidate for candidate in dict.fromkeys(candidates) if candidate.op != "const"]
    for facts, witness in arrivals:
        claims = {fact: case.memories.substitute(fact, witness) for fact in kept}
        while doubtful := case.obligation.solver.doubtful(facts, [claims[fact] for fact in kept]):
            kept = [fact for fact in kept if claims[fact] not in doubtful]
    return kept


def counter_facts(
    case: Case, pair: Pair, loops: tuple[Loop, Loop], passes: int, first: Arrival
) -> Iterator[Word]:
    """Candidates for the invariant `pair`, where the other does `passes` of the original in one."""
    counters = []
    yield from _not_past_the_end(case, pair.original, loops[0])
    for executor, state, loop in zip(
        case.executors, (pair.original, pair.other), loops, strict=True
    ):
        conditions = look_ahead(executor, state, loop.body, 2).repeats
        tests = [_operands(test) for test in conditions]
        if len(tests) < 2 or not len(tests[0]) == len(tests[1]) in (1, 2):
            return
        now, later = (test[0] - test[1] if len(test) == 2 else test[0] for test in tests)
        step = signed((later - now).value or 0, 32)
        remaining = now if step < 0 or len(tests[0]) == 1 else -now
        counters.append((now, step))
        for term in dict.fromkeys((*tests[0], remaining)):
            yield from _bounds(term, case.memories.substitute(term, first[1]))
        if len(tests[0]) == 1 and step > 0:
            yield from (~const(limit).ult(now) for limit in _limits(conditions[0], now))
    (mine, my_step), (theirs, their_step) = counters
    for term, step in ((mine, my_step * passes), (theirs, their_step)):
        if passes > 1 and step:  # a remainder was done first, so whole passes are left
            rest = _remainder(term, abs(step))
            value = _some_value(case, first[0], case.memories.substitute(rest, first[1]))
            yield rest.eq(value or 0)
    if my_step and their_step:
        common = gcd(my_step * passes, their_step)
        lead = linear(32, 0, ((mine, their_step // common), (theirs, -my_step * passes // common)))
        value = _some_value(case, first[0], case.memories.substitute(lead, first[1]))
        if value is not None and abs(signed(value, 32)) < _LARGEST_OFFSET:
            yield lead.eq(value)
        yield (theirs - 1).ult(ones(32) // passes)


def _not_past_the_end(case: Case, state: SymbolicState, loop: Loop) -> Iterator[Word]:
    """For a loop that ends on an order, not on equality: that the pass before would go on."""
    registers = case.registers
    if not loop.body[-1].instruction.reads & (registers.flags - {registers.zero_flag}):
        return
    ahead = look_ahead(case.executors[0], state, loop.body, 1)
    if not ahead.repeats or not ahead.end.keys() <= state.values.keys():
        return
    steps = counter_steps(state.values, ahead.end)
    earlier = {key: state.values[key] - step for key, step in steps.items()}
    before = SymbolicState(state.position, {**state.values, **earlier})
    yield from look_ahead(case.executors[0], before, loop.body, 1).repeats
    compared = set(_operands(ahead.repeats[0]))
    for key in steps:  # one that is compared with 0 may overflow if it is stepped back
        if compared & {counter := state.values[key], ahead.end[key]}:
            signs = counter.slt(0), const(0).slt(counter), counter.eq(0)
            yield from (fact for sign in signs for fact in (sign, ~sign))


def _remainder(term: Word, modulus: int) -> Word:
    if modulus & (modulus - 1):
        return term - term.udiv(modulus) * modulus
    return term & (modulus - 1)


def _operands(condition: Word) -> list[Word]:
    """The words that a condition compares, other than constants."""
    found, pending = [], [condition]
    for term in pending:
        if term.width != 32:
            pending += term.args
        elif term.op != "const":
            found.append(term)
    return list(dict.fromkeys(found))


def _limits(condition: Word, counter: Word) -> list[int]:
    """The constants that `condition` compares `counter` with, in an instruction or a register."""
    probe = var("probe")
    test = substitute(condition, {counter: probe})
    parts = walk(opened([test], cone([test], 8)))
    numbers = (summands(part)[0] for part in parts if part.width == 32)
    return sorted({abs(signed(number, 32)) for number in numbers} - {0})


def _bounds(term: Word, first: Word) -> list[Word]:
    """That a counter has not run out or wrapped."""
    if term is first:
        return []
    return [~term.eq(0), ~first.ult(term), ~term.ult(first), ~term.slt(0), ~first.slt(term)]


def _some_value(case: Case, facts: Sequence[Word], term: Word) -> int | None:
    probe = var("probe")
    conditions = [*facts, term.eq(probe)]
    model = case.obligation.solver.model(opened(conditions, cone(conditions, 8)))
    return None if isinstance(model, bool) else model.get(probe)
