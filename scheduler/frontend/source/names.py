"""What each alias and assembler symbol means at each statement, so that moved code can name it."""

from __future__ import annotations

import sys
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from beatwise.isa_models.base.registers import Register

_Meaning = TypeVar("_Meaning")


class Alias(NamedTuple):
    name: str  # as defined, which decides the letter cases that GNU as takes
    register: Register


class _History(Generic[_Meaning]):
    def __init__(self) -> None:
        self._starts = [0]
        self._meanings: list[_Meaning | None] = [None]

    def add(self, start: int, meaning: _Meaning | None) -> None:
        if meaning is None or meaning != self._meanings[-1]:
            self._starts.append(start)
            self._meanings.append(meaning)

    def at(self, index: int) -> _Meaning | None:
        return self._meanings[bisect_right(self._starts, index) - 1]

    def span(self, index: int) -> range:
        later = bisect_right(self._starts, index)
        stop = self._starts[later] if later < len(self._starts) else sys.maxsize
        return range(self._starts[later - 1], stop)


class Names:
    """Places are indices of statements."""

    def __init__(self) -> None:
        self._aliases: dict[str, _History[Alias]] = defaultdict(_History)  # in lower case
        self._symbols: dict[str, _History[int]] = defaultdict(_History)
        self._changes: list[int] = []

    def set_alias(self, start: int, name: str, register: Register | None) -> None:
        self._changes.append(start)
        self._aliases[name.lower()].add(start, Alias(name, register) if register else None)

    def set_symbol(self, start: int, name: str, value: int | None) -> None:
        """None: not every assembler takes it for a constant."""
        self._changes.append(start)
        self._symbols[name].add(start, value)

    def alias(self, name: str, index: int) -> Alias | None:
        history = self._aliases.get(name.lower())
        return history.at(index) if history else None

    def constant(self, name: str, index: int) -> int | None:
        history = self._symbols.get(name)
        return history.at(index) if history else None

    def is_symbol(self, name: str) -> bool:
        """Whether the file assigns to it anywhere."""
        return name in self._symbols

    def change_within(self, first: int, last: int) -> bool:
        """Whether any name means something else at `last` than at `first`, or in between."""
        later = bisect_right(self._changes, first)
        return later < len(self._changes) and self._changes[later] <= last

    def span(self, names: Iterable[str], index: int) -> range:
        """The places around `index` at which all of `names` mean what they do there."""
        start, stop = 0, sys.maxsize
        for name in names if self._aliases or self._symbols else ():
            for history in (self._aliases.get(name.lower()), self._symbols.get(name)):
                if history:
                    own = history.span(index)
                    start, stop = max(start, own.start), min(stop, own.stop)
        return range(start, stop)
