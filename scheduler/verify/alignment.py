"""Guesses which points of the two programs correspond. Not trusted."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from beatwise.isa_models.instruction import Address
from beatwise.machine.graph import reverse_postorder
from beatwise.machine.program import Located
from beatwise.verify.execution import Code
from beatwise.verify.state import Pair, Path, Position


@dataclass(frozen=True)
class Loop:
    head: Address
    latches: frozenset[Address]
    body: tuple[Located, ...]  # from the head to the last latch

    @property
    def is_one_block(self) -> bool:
        return all(at.instruction.effect.branch is None for at in self.body[:-1])

    @property
    def work(self) -> int:
        """The bytes that a pass moves outside the stack."""
        moving = (at.instruction for at in self.body if "sp" not in at.instruction.reads)
        return sum(access.size for own in moving for access in own.effect.accesses)


def find_loops(code: Code) -> list[Loop]:
    successors = code.program.successors
    ordered = sorted(code.instructions, key=lambda at: at.address)
    latches: dict[Address, set[Address]] = {}
    for at in ordered:
        for head in successors[at.address]:
            backwards = head.base == at.address.base and head <= at.address
            if backwards and at.address in reverse_postorder(head, successors):
                latches.setdefault(head, set()).add(at.address)
    return [
        Loop(head, frozenset(ends), tuple(at for at in ordered if head <= at.address <= max(ends)))
        for head, ends in sorted(latches.items())
    ]


class Cuts:
    """Cut points at loop heads and, to keep the number of paths down, at joins."""

    def __init__(self, original: Code, other: Code, joins: bool, outermost: bool) -> None:
        self.original_loops = {loop.head: loop for loop in find_loops(original)}
        self.other_loops = {loop.head: loop for loop in find_loops(other)}
        labels = original.program.labels
        named = [
            (there, labels[label])
            for label, there in other.program.labels.items()
            if label in labels
        ]
        self.partners = self._pair_loops(named)
        if outermost:
            loops = self.other_loops.values()
            inner = {at.address for loop in loops for at in loop.body[1:]}
            self.partners = {a: b for a, b in self.partners.items() if a not in inner}
        if joins:
            self.partners = self._pair_joins(original, other, named) | self.partners

    def is_cut(self, position: Position) -> bool:
        return position.address in self.partners

    def goal(self, source: Pair, path: Path) -> tuple[Position, int]:
        assert path.position.address is not None
        goal = Position(self.partners[path.position.address], path.position.calls)
        left = source.other.position
        if goal != source.original.position:
            return goal, 1
        loop = self.other_loops.get(left.address) if left.address else None
        if loop is not None and any(seen.address in loop.latches for seen in path.visited):
            return goal, self.passes(loop.head)
        return goal, int(path.position == left)

    def passes(self, head: Address) -> int:
        """How many passes of the original one pass of this loop of the other does."""
        theirs, mine = self.other_loops.get(head), self.original_loops.get(self.partners[head])
        if theirs is None or mine is None or not (mine.is_one_block and theirs.is_one_block):
            return 1
        if mine.work:
            return max(1, round(theirs.work / mine.work))
        counts = [Counter(at.instruction.form for at in loop.body) for loop in (mine, theirs)]
        return max(1, *(counts[1][form] // count for form, count in counts[0].items()))

    def _pair_loops(self, named: list[tuple[Address, Address]]) -> dict[Address, Address]:
        mine, theirs = self.original_loops, self.other_loops
        partners = {there: here for there, here in named if there in theirs and here in mine}
        unpaired = [head for head in theirs if head not in partners]
        free = [head for head in mine if head not in partners.values()]
        if len(unpaired) == len(free):
            return partners | dict(zip(unpaired, free, strict=True))
        for head in unpaired:
            scores = {own: _likeness(mine[own], theirs[head]) for own in mine}
            best = max(mine, key=lambda own: (scores[own], own in free), default=None)
            if best is not None and scores[best] > 0.3:
                partners[head] = best
                free = [own for own in free if own != best]
        return partners

    def _pair_joins(
        self, original: Code, other: Code, named: list[tuple[Address, Address]]
    ) -> dict[Address, Address]:
        mine, theirs = _joins(original), _joins(other)
        found = {there: here for there, here in named if here in mine}
        mine = [address for address in mine if address not in self.original_loops]
        theirs = [address for address in theirs if address not in self.other_loops]
        if len(mine) == len(theirs) and not set(mine) <= set(found.values()):
            found = dict(zip(theirs, mine, strict=True))
        return {there: here for there, here in found.items() if there not in self.other_loops}


def _joins(code: Code) -> list[Address]:
    successors = code.program.successors
    ways_in = Counter(to for at in code.instructions for to in set(successors[at.address]))
    return sorted(to for to, count in ways_in.items() if count > 1 and to in successors)


def _likeness(first: Loop, second: Loop) -> float:
    one, other = (Counter(at.instruction.form.mnemonic for at in x.body) for x in (first, second))
    shares = (min(one[key] / len(first.body), other[key] / len(second.body)) for key in one)
    return round(sum(shares), 1)
