"""What is known at one point of a run, and how two such states are merged."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from beatwise.check.secrets.flows import NO_FLOWS, SYMBOL, Flows
from beatwise.check.secrets.values import PUBLIC, SECRET, Value, join
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word

Key = Unit | int  # a register, or a word of the stack by its offset from sp on entry


class Source(NamedTuple):
    """Where a secret lies on entry: in an argument, or behind a root."""

    root: str
    by_value: bool = False

    @property
    def word(self) -> str:
        """What makes it public."""
        name = self.root.removeprefix(SYMBOL)
        return f"public={name.lower()}" if self.by_value else f"public({name})"


class Trail(NamedTuple):
    """The instructions that carried a secret, the last one first."""

    at: Located
    before: Trail | Source | None


Lead = Trail | Source | None  # how a secret came to be where it is, if that is known


class Saved(NamedTuple):
    """A word of the stack that holds a register for the caller."""

    offset: int
    push: range  # all that the same instruction wrote


@dataclass
class TaintState:
    values: dict[Key, Value]
    trails: dict[Key, Lead] = field(default_factory=dict)  # also by root, for stores
    stored: frozenset[str] = frozenset()  # the roots that anything was stored through
    spoiled: frozenset[str] = frozenset()  # those that a secret was stored through
    saved: frozenset[Saved] = frozenset()
    facts: frozenset[Word] = frozenset()  # conditions on loop counters that hold here
    passed_on: Flows = NO_FLOWS  # the arguments in what was stored outside the stack

    def copy(self) -> TaintState:
        return replace(self, values=dict(self.values), trails=dict(self.trails))

    def get(self, key: Key) -> Value:
        """A word of the stack is secret unless it is listed."""
        return self.values.get(key, PUBLIC if isinstance(key, str) else SECRET)

    def set_word(self, offset: int, value: Value) -> None:
        """Secret words go unlisted, so that a large buffer on the stack costs nothing."""
        if value == SECRET:
            self.values.pop(offset, None)
        else:
            self.values[offset] = value

    def joined(self, other: TaintState) -> TaintState:
        values, trails = dict(self.values), other.trails | self.trails
        for key in self.values.keys() | other.values.keys():
            mine, theirs = self.get(key), other.get(key)
            if mine != theirs:
                values[key] = join(mine, theirs)
                if not mine.secret:
                    trails[key] = other.trails.get(key)
        return TaintState(
            values,
            trails,
            self.stored | other.stored,
            self.spoiled | other.spoiled,
            self.saved & other.saved,
            self.facts & other.facts,
            self.passed_on | other.passed_on,
        )

    def says_the_same(self, other: TaintState) -> bool:
        mine = self.values, self.stored, self.spoiled, self.saved, self.passed_on
        return mine == (other.values, other.stored, other.spoiled, other.saved, other.passed_on)
