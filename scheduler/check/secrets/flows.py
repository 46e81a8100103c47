"""Which arguments a value derives from, and in what way."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from beatwise.isa_models.base.word import Word

# A root names what a pointer may derive from: an argument ("r0", "sp+4"), or one of these.
STACK = "stack"
SYMBOL = "&"  # before the base of an Address
DECLARED = "*"  # before an argument that the contract calls a public buffer
NUMBER = "#"  # it may be no pointer at all
ANYWHERE = "?"  # a word from memory, which may be any pointer
ALIGNING_MASK = 0xFFFF_F000  # at least this much of a pointer is kept when it is aligned


class Way(IntEnum):
    ADDED = 0  # as a pointer is
    SCALED = 1  # as a stride is
    MIXED = 2


class Flow(NamedTuple):
    argument: str
    way: Way


Flows = frozenset[Flow]
NO_FLOWS: Flows = frozenset()


def argument_of(term: Word) -> str | None:
    name = term.detail if term.op == "var" else None
    if not isinstance(name, str) or name == STACK or name[0] == SYMBOL:
        return None
    return name.removeprefix(DECLARED)


def arguments_in(flows: Flows) -> frozenset[str]:
    return frozenset(flow.argument for flow in flows)


@lru_cache(maxsize=1 << 14)
def at_least(way: Way, flows: Flows) -> Flows:
    return frozenset(Flow(argument, max(way, own)) for argument, own in flows)


@lru_cache(maxsize=1 << 16)
def flows_of(term: Word) -> Flows:
    """Of an exact value, in which arguments may have cancelled."""
    if (argument := argument_of(term)) is not None:
        return frozenset([Flow(argument, Way.ADDED)])
    return through(term, [flows_of(arg) for arg in term.args], [arg.value for arg in term.args])


def through(term: Word, flows: Sequence[Flows], numbers: Sequence[int | None]) -> Flows:
    """Of one operation, given the flows of its operands and the values of the constant ones."""
    if not any(flows):
        return NO_FLOWS
    return NO_FLOWS.union(*map(at_least, _ways(term, numbers), flows))


def _ways(term: Word, numbers: Sequence[int | None]) -> list[Way]:
    match term.op:
        case "sum":
            return [Way.ADDED if factor == 1 else Way.SCALED for factor in term.detail[1]]
        case "mul":
            return [Way.SCALED, Way.SCALED]
        case "select":
            return [Way.MIXED, Way.ADDED, Way.ADDED]
        case "and" if any((number or 0) >= ALIGNING_MASK for number in numbers):
            return [Way.ADDED, Way.ADDED]
    return [Way.MIXED] * len(numbers)
