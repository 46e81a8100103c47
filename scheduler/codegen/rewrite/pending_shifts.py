"""Chooses the shifts to leave out, and so the shift that each value still lacks.

A reader that is flexible makes up for it in its operand. Bitwise logic may also pass a rotation
on to its result, even round a loop. A value that anything else reads must be exact.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from beatwise.codegen.graph.webs import Web
from beatwise.isa_models.base.shifting import NO_SHIFT, Flexible, Shift

_MOST_STEPS = 1_000_000  # for one group: its size, times the choices tried

Pending = Mapping[Web, Shift]  # a value that is left out is exact


class Reader(NamedTuple):
    """A flexible instruction and its values. In a loop, one web stands for all passes."""

    position: int
    how: Flexible
    result: Web | None
    plain: Web | None
    shifted: Web


class Plan(NamedTuple):
    dropped: frozenset[Reader]
    pending: Pending

    @property
    def gain(self) -> int:
        return sum(reader.how.shift != NO_SHIFT for reader in self.dropped)


@dataclass(frozen=True)
class Group:
    """Readers whose choices bear on each other, and on no others."""

    readers: Sequence[Reader]
    loose: Set[Web]  # those of their results that need not be exact
    at_edges: Set[Web]  # these may lack a rotation only, since the code around must undo it
    bits: int

    def best(self) -> Plan:
        """Drops as many as it can at once, and halves what fails."""
        plan, budget = Plan(frozenset(), {}), _MOST_STEPS // len(self.readers)
        trials = [[each for each in self.readers if each.how.moves and each.result in self.loose]]
        while trials and (budget := budget - 1):
            trial = trials.pop()
            if (pending := self._pending(dropped := plan.dropped.union(trial))) is not None:
                plan = Plan(dropped, pending)
            elif half := len(trial) // 2:
                trials += trial[half:], trial[:half]
        return plan

    def operand(self, reader: Reader, plan: Plan) -> tuple[Shift, bool] | None:
        """The shift with which it gives its planned result, and whether its sources swap."""
        owed = (plan.pending.get(web, NO_SHIFT) if web else NO_SHIFT for web in reader[2:])
        result, plain, shifted = owed
        if (last := self._joined(shifted, reader.how.shift)) is None:
            return None
        if reader in plan.dropped:
            return (NO_SHIFT, False) if result == last else None
        for kept, other, swapped in [(plain, last, False), (last, plain, True)]:
            allowed = reader.how.commutes or not swapped
            if allowed and kept == result and (kept == NO_SHIFT or reader.how.bitwise):
                undone = None if kept.kind else self._joined(other, Shift(-kept.amount))
                if undone is not None:
                    return undone, swapped
        return None

    def _pending(self, dropped: frozenset[Reader]) -> Pending | None:
        """Each inexact value takes after the first of its sources that is settled."""
        waiting = self._inexact(dropped)
        unsettled, pending = {each.result for each in waiting}, dict[Web, Shift]()
        while waiting:
            for reader in waiting:
                for shift in self._inherited(reader, pending, unsettled):
                    assert reader.result is not None
                    pending[reader.result] = shift
                    unsettled.remove(reader.result)
                    break
            left = [each for each in waiting if each.result in unsettled]
            if len(left) == len(waiting):  # they hang on each other, round the loop
                unsettled.remove(left.pop().result)
            waiting = left
        plan = Plan(dropped, pending)
        if any(shift.kind and web in self.at_edges for web, shift in pending.items()):
            return None
        return pending if all(self.operand(each, plan) for each in self.readers) else None

    def _inexact(self, dropped: frozenset[Reader]) -> list[Reader]:
        """Those whose result has no exact source to take after."""
        passing = [
            each
            for each in self.readers
            if each.result in self.loose and (each.how.bitwise or each in dropped)
        ]
        webs: set[Web | None] = set()
        count = -1
        while count < len(webs):
            count = len(webs)
            for _, how, result, plain, shifted in passing:
                by_last = how.shift == NO_SHIFT and shifted not in webs
                if not (by_last and (how.moves or how.commutes)) and (how.moves or plain in webs):
                    webs.add(result)
        return [each for each in passing if each.result in webs]

    def _inherited(
        self, reader: Reader, pending: Pending, unsettled: Set[Web | None]
    ) -> Iterator[Shift]:
        _, how, _, plain, shifted = reader
        if plain is not None and plain not in unsettled:
            yield pending.get(plain, NO_SHIFT)
        if shifted not in unsettled and (how.moves or how.commutes):
            yield self._joined(pending.get(shifted, NO_SHIFT), how.shift) or NO_SHIFT

    def _joined(self, first: Shift, second: Shift) -> Shift | None:
        if not (first.kind or second.kind):
            return Shift((first.amount + second.amount) % self.bits)
        return first if second == NO_SHIFT else second if first == NO_SHIFT else None


def groups(
    readers: Sequence[Reader], exact: Set[Web], at_edges: Set[Web], bits: int
) -> Iterator[Group]:
    """Around each shift that might be left out."""
    users: dict[Web | None, list[Reader]] = defaultdict(list)
    for reader in readers:
        for web in {reader.result, reader.plain, reader.shifted}:
            users[web].append(reader)
    loose = _reached(readers, users, exact)
    left = set(loose)
    for start in (web for web in loose if web in left):
        webs = [start]
        left.remove(start)
        for web in webs:
            near = left.intersection(each for reader in users[web] for each in reader[2:])
            left -= near
            webs += near
        members = sorted({reader.position: reader for web in webs for reader in users[web]}.items())
        yield Group([reader for _, reader in members], set(webs), at_edges, bits)


def _reached(
    readers: Sequence[Reader], users: Mapping[Web | None, list[Reader]], exact: Set[Web]
) -> list[Web]:
    """The values to which a shift might be passed on."""
    makers = [each for each in readers if each.how.moves and each.how.shift != NO_SHIFT]
    found: dict[Web, None] = {}
    for _, how, result, _, _ in makers:
        if (how.moves or how.bitwise) and result and result not in exact and result not in found:
            found[result] = None
            makers += users[result]
    return list(found)
