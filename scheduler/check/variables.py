"""The data of a file whose content on entry is not known, as against its tables."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from beatwise.frontend.machine.program import Program
from beatwise.isa_models.base.operands import Address


class Datum(NamedTuple):
    """The bytes of a section from one label to the next."""

    section: str
    span: range
    label: str | None
    blank: bool  # it is writable and starts as zeros

    @property
    def name(self) -> str:
        return self.label or self.section


@dataclass(frozen=True)
class Writes:
    """What may happen to the writable data of a file before a call."""

    changed: frozenset[Datum] = frozenset()
    secret: frozenset[Datum] = frozenset()
    escaped: frozenset[str] = frozenset()  # the sections that code outside the file can reach

    def carried_to(self, other: Program) -> Writes:
        """For the same bytes in a file that may have other labels."""

        def carried(data: frozenset[Datum]) -> frozenset[Datum]:
            spans = ((own.section, own.span) for own in data if own.section in other.sections)
            found = (data_within(other, name, span.start, span.stop) for name, span in spans)
            return frozenset(chain.from_iterable(found))

        return Writes(carried(self.changed), carried(self.secret), self.escaped)


Survey = Callable[[], Writes]  # it reads the whole file, so it is asked only where it matters


class Variables:
    def __init__(
        self, program: Program, survey: Survey, secret: Collection[str], public: Collection[str]
    ) -> None:
        self._survey = survey
        self._secret, self._public = (_addresses(program, roots) for roots in (secret, public))
        self._program = program

    def within(self, section: str, low: float, stop: float) -> list[Datum]:
        """Those that may be variables."""
        named = any(address.base == section for address in self._secret)
        if not named and not self._program.sections[section].writable:
            return []
        return data_within(self._program, section, low, stop)

    def is_variable(self, datum: Datum) -> bool:
        if datum.blank or _start(datum) in self._secret:
            return True
        return self._program.sections[datum.section].writable and (
            datum in self._survey().changed or self.escapes(datum.section)
        )

    def is_secret(self, datum: Datum) -> bool:
        if _start(datum) in self._secret | self._public:
            return _start(datum) in self._secret
        return self.is_variable(datum) and (
            datum.blank or datum in self._survey().secret or self.escapes(datum.section)
        )

    def escapes(self, section: str) -> bool:
        return self._program.sections[section].writable and section in self._survey().escaped


def data_within(program: Program, section: str, low: float, stop: float) -> list[Datum]:
    return [own for own in _data(program, section) if low < own.span.stop and own.span.start < stop]


@lru_cache(maxsize=16)
def _data(program: Program, name: str) -> tuple[Datum, ...]:
    """A linker's own labels may lie outside the section."""
    section = program.sections[name]
    size = len(section.content)
    # A label that the user can name goes last, and so wins.
    labels = sorted(program.labels.items(), key=lambda own: own[0][0].isalpha())
    starts = {at.offset: label for label, at in labels if at.base == name and 0 <= at.offset < size}
    data = []
    for start, stop in pairwise(sorted({0, size, *starts})):
        filled = any(section.content[at] or at in section.pointers for at in range(start, stop))
        data.append(Datum(name, range(start, stop), starts.get(start), section.writable > filled))
    return tuple(data)


def _start(datum: Datum) -> Address:
    return Address(datum.section, datum.span.start)


def _addresses(program: Program, roots: Collection[str]) -> set[Address]:
    names = (root[1:] for root in roots if root.startswith("&"))
    return {program.labels[name] for name in names if name in program.labels}
