"""Skips to the last pass of a loop that ends, and whose passes all make the same accesses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from beatwise.isa_models.base.word import Word, const, signed, var, walk
from beatwise.verify.trusted.execution import Executor
from beatwise.verify.trusted.roots import is_device
from beatwise.verify.trusted.solver import Solver
from beatwise.verify.trusted.state import CEILING, LENT, MEMORY, WORLD, Key, Path
from beatwise.verify.trusted.terms import Ghost

_MUST_STAY = frozenset((MEMORY, WORLD, CEILING, LENT))


class _Pass(NamedTuple):
    again: Path  # back at the head
    leaving: Path
    goes_on: Word


def skip_idle_loop(executor: Executor, solver: Solver, head: Path) -> Path | None:
    """The path out of the loop of one block that starts at `head`, if its passes are idle.

    After any number of passes each counter has moved by that many steps, all else that changes
    holds an unknown value, and the rest is as it was. That is checked by induction.
    """
    head.settle()
    abi = executor.bus.abi
    first = _one_pass(executor, head, head.values)
    if first is None or first.again.values.keys() != head.values.keys():
        return None
    passes, steps = var(Ghost(index=True)), counter_steps(head.values, first.again.values)
    values = head.values | {key: head.values[key] + passes * step for key, step in steps.items()}
    unknown: dict[Key, Word] = {}
    while (some := _one_pass(executor, head, values | unknown)) is not None:
        expected = values | {key: values[key] + step for key, step in steps.items()}
        after = some.again.values
        changed = {key for key in after if after[key] is not expected.get(key)} - unknown.keys()
        if not changed:
            break
        if not changed <= values.keys() or any(is_device(after[key], abi) for key in changed):
            return None
        unknown |= {key: var(Ghost(False), after[key].width) for key in after if key in changed}
    if some is None or {*_MUST_STAY, abi.registers.sp} & {*steps, *unknown}:
        return None
    touches = some.again.touches[len(head.touches) :]
    accessed = walk(term for touch in touches for term in (touch.address, touch.enable))
    if not {passes, *unknown.values()}.isdisjoint(accessed):
        return None
    # The number of passes takes every value in turn, so one that leaves the loop is enough.
    counts = (n for key, step in steps.items() for n in _passes_to_zero(head.values[key], step))
    ends = (executor.bus.memories.substitute(~some.goes_on, {passes: n}) for n in counts)
    if not any(solver.implies(head.facts, end) for end in ends):
        return None
    some.leaving.facts += (~some.goes_on,)
    return some.leaving


def counter_steps(before: Mapping[Key, Word], after: Mapping[Key, Word]) -> dict[Key, int]:
    """The words that have moved by a constant."""
    moves = {key: new - before[key] for key, new in after.items() if new.width == 32}
    return {key: signed(move.detail, 32) for key, move in moves.items() if move.value}


def passes_through(counter: Word, step: int) -> Iterator[Word]:
    """Conditions of which each holds sooner or later, if `counter` goes on moving by `step`."""
    shift = (step & -step).bit_length() - 1
    return (counter.lshr(shift).eq(const(near).lshr(shift)) for near in (-step, 0, step))


def _one_pass(executor: Executor, head: Path, values: dict[Key, Word]) -> _Pass | None:
    """None unless the first branch from `head` leads back to it or falls through."""
    path = head.copy()
    path.values = dict(values)
    while path.position.address is not None:
        at = executor.program.code[path.position.address]
        inputs = executor.inputs(path, at)
        taken, *rest = executor.ways(at, inputs)
        if rest:
            if at.target != head.position.address or rest[-1].taken:
                return None
            leaving = path.copy()
            executor.step(leaving, at, dict(inputs), rest[0])
            executor.step(path, at, inputs, taken)
            path.settle()
            return _Pass(path, leaving, taken.condition) if path.position == head.position else None
        executor.step(path, at, inputs, taken)
    return None


def _passes_to_zero(counter: Word, step: int) -> Iterator[Word]:
    """Guesses: the passes after which a counter is near zero."""
    shift = (step & -step).bit_length() - 1
    inverse = pow(step >> shift, -1, 1 << 32)
    for near in (-step, 0, step):
        yield (const(near >> shift) - counter.lshr(shift)) * inverse
