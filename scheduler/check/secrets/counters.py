"""Loop counters: a value that moves by a fixed stride is a term over the number of the pass.

The bounds that this gives keep a walk through a stack buffer apart from the slots beside it.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from beatwise.check.secrets.state import Key, TaintState
from beatwise.check.secrets.values import Value
from beatwise.execute.compiled import compile_terms
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.word import (
    Word,
    base_and_offset,
    const,
    ones,
    signed,
    substitute,
    walk,
)
from beatwise.isa_models.base.word import summands as parts_of

_MOST_PASSES = 1 << 13
_WIDEST = 1 << 16  # an index with more bits than this may as well be negative


class Counter(NamedTuple):
    """The name of the variable that counts the passes of a loop, from 0."""

    head: Address
    calls: tuple[Address, ...]


class Reach(NamedTuple):
    """The offsets from a root that an address may have. An end that is not known is infinite."""

    low: float = -inf
    high: float = inf
    start: int | None = None  # without its indices
    exact: bool = False


class Counters:
    def __init__(self) -> None:
        self.last: dict[Word, float] = {}  # the greatest value of each
        self.consulted: set[Word] = set()

    def reach(self, address: Value, root: str) -> Reach:
        if address.term is None:
            return Reach()
        constant, atoms = parts_of(address.term)
        indices = dict(atoms)
        base = next((atom for atom in indices if atom.op == "var" and atom.detail == root), None)
        if base is None or indices.pop(base) != 1:
            return Reach()
        start = signed(constant, 32)
        moves = [signed(factor, 32) * self._greatest(atom) for atom, factor in indices.items()]
        if any(self._greatest(atom) >= _WIDEST for atom in indices if atom not in self.last):
            return Reach(start=start)
        low, high = (start + sum(pick(move, 0) for move in moves) for pick in (min, max))
        wraps = any(1 << 30 <= abs(move) < inf for move in moves)
        return Reach(start=start) if wraps else Reach(low, high, start, not moves)

    def _greatest(self, index: Word) -> float:
        if index in self.last:
            self.consulted.add(index)
            return self.last[index]
        if index.op == "and" and index.args[1].value is not None:
            return index.args[1].value
        if index.op == "concat" and index.args[-1].value == 0:
            return ones(index.width - index.args[-1].width)
        return inf


def strides_between(entry: TaintState, back: TaintState) -> dict[Key, int]:
    strides = {}
    for key, value in entry.values.items():
        later = back.get(key).term
        if value.term is None or later is None or later is value.term or later.width != 32:
            continue
        (base, offset), (later_base, later_offset) = map(base_and_offset, (value.term, later))
        if base is later_base:
            strides[key] = later_offset - offset
    return strides


def moved(state: TaintState, strides: dict[Key, int], passes: Word) -> TaintState:
    result = state.copy()
    for key, stride in strides.items():
        value = state.get(key)
        if value.term is not None:
            result.values[key] = value._replace(term=value.term + passes * stride)
    return result


def without_counters(state: TaintState) -> TaintState:
    """For a state that flows back to before the loops that it has been through."""
    result = state.copy()
    result.facts = frozenset()
    for key, value in state.values.items():
        terms = () if value.term is None else walk([value.term])
        if any(isinstance(term.detail, Counter) for term in terms):
            result.values[key] = value._replace(term=None)
    return result


@lru_cache(maxsize=1 << 12)
def counter_of(condition: Word) -> Word | None:
    """The counter that alone decides `condition`, if there is one."""
    variables = [term for term in walk([condition]) if term.op == "var"]
    alone = len(variables) == 1 and isinstance(variables[0].detail, Counter)
    return variables[0] if alone else None


def first_passes(conditions: Iterable[Word], counter: Word) -> list[float]:
    """For each condition on `counter`, the first pass in which it holds."""
    return [_first_pass(each, counter) for each in conditions if counter_of(each) is counter]


@lru_cache(maxsize=1 << 12)
def _first_pass(condition: Word, counter: Word) -> float:
    holds = compile_terms([counter], [condition])
    return next((number for number in range(_MOST_PASSES) if holds(number)[0]), inf)


def leave_loop(state: TaintState, counter: Word, last: float) -> None:
    """A way out that only the last pass can take fixes the counter."""
    if last != inf and last in first_passes(state.facts, counter):
        known = {counter: const(int(last))}
        for key, value in state.values.items():
            if value.term is not None and (value.term.args or value.term is counter):
                state.values[key] = value._replace(term=substitute(value.term, known))
    state.facts = frozenset(fact for fact in state.facts if counter_of(fact) is not counter)
