"""The symbolic state of one program, and of the two together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word
from beatwise.verify.trusted.terms import any_of

# State beside the registers.
MEMORY = "memory"
WORLD = "calls and device accesses"  # the chain of events so far
JUNK = "junk"  # what the unwritten part of the stack is a function of
CEILING = "ceiling"  # private frames lie below this address
LENT = "lent stack"  # from this address up, an outside callee may have taken the frame as arguments
RENEWED = "renewed stack"  # the words of it that have been stored since
RESIDUE = "what is left at entry "  # and a word of the stack that is no longer in use

Key = Unit | int  # a unit, one of the above, or a word of the private frame, counted from CEILING


class Position(NamedTuple):
    address: Address | None  # None once the routine has ended
    calls: tuple[Word, ...] = ()  # the return addresses of the calls in progress


class Touch(NamedTuple):
    """An access to memory that is not private."""

    store: bool
    address: Word
    alignment: int
    enable: Word  # one bit for each byte
    is_event: bool = False  # a device or an interrupt may notice it, so it keeps its place
    after: Word | None = None  # if it keeps only its number: the events before it
    floor: Word | None = None  # sp without the other's own moves, if it makes any

    @property
    def terms(self) -> tuple[Word, ...]:
        return self.address, self.enable, *(t for t in (self.after, self.floor) if t is not None)

    def with_terms(self, change: Callable[[Word], Word]) -> Touch:
        after, floor = (None if term is None else change(term) for term in (self.after, self.floor))
        address, enable = change(self.address), change(self.enable)
        return self._replace(address=address, enable=enable, after=after, floor=floor)


class Gap(Exception):
    """The proof does not get through. The search for a counterexample starts from here."""

    def __init__(self, reason: str, facts: Sequence[Word] = ()) -> None:
        super().__init__(reason)
        self.facts = tuple(facts)


class TooLong(Gap):
    """A budget of steps, paths or passes ran out."""


class Endless(Gap):
    """The programs may differ where they never end, so no longer run will settle it."""


@dataclass(eq=False)
class Path:
    """One program's state along one path. Only execution changes it, and only its own copy."""

    position: Position
    values: dict[Key, Word]
    facts: tuple[Word, ...] = ()  # one-bit terms that are 1
    touches: list[Touch] = field(default_factory=list)
    stored: list[Word] = field(default_factory=list)  # the value of each store among `touches`
    raised: list[tuple[Unit, Word]] = field(default_factory=list)  # not yet ORed into `values`
    forks: Counter[Position] = field(default_factory=Counter)
    decisions: Counter[Position] = field(default_factory=Counter)  # those not by constants
    visited: list[Position] = field(default_factory=list)  # the branches, in order
    masks: frozenset[Word] = frozenset()  # the counts under which tail-predicated code has run
    steps: int = 0
    target: Word | None = None  # where control went when the routine ended
    tail_call: bool = False

    def copy(self) -> Path:
        return replace(
            self,
            values=dict(self.values),
            touches=list(self.touches),
            stored=list(self.stored),
            raised=list(self.raised),
            forks=self.forks.copy(),
            decisions=self.decisions.copy(),
            visited=list(self.visited),
        )

    def with_terms(self, change: Callable[[Word], Word]) -> Path:
        return replace(
            self.copy(),
            values={key: change(term) for key, term in self.values.items()},
            touches=[touch.with_terms(change) for touch in self.touches],
            stored=list(map(change, self.stored)),
        )

    def settle(self) -> None:
        """Bring sticky status up to date."""
        for unit in dict(self.raised):
            terms = (term for own, term in self.raised if own == unit)
            self.values[unit] = any_of([self.values[unit], *terms])
        self.raised.clear()


class SymbolicState(NamedTuple):
    position: Position
    values: Mapping[Key, Word]


@dataclass(frozen=True, eq=False)
class Pair:
    """A set of states of both programs: those that some values of the ghosts give."""

    original: SymbolicState
    other: SymbolicState
    facts: tuple[Word, ...]
    awaited: tuple[Touch, ...] = ()  # accesses that the other has made, and the original must make

    @property
    def place(self) -> tuple[Position, Position]:
        return self.original.position, self.other.position
