"""Guesses which branches of the two programs correspond, and so where their regions meet.

A scheduler keeps the branches between regions and their order. It adds some only around a loop
of one block: a guard, or a loop for the remainder. No label is needed to see that.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Sequence
from math import inf

from beatwise.frontend.machine.control import is_call, is_return
from beatwise.frontend.machine.graph import natural_loops, reverse_postorder
from beatwise.frontend.machine.program import Located
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.operands import Address

# To follow so many paths further, or a path past so many forks, costs less than an invariant.
_FEW_PATHS, _FEW_FORKS = 2, 8


def paired_targets(original: Code, other: Code) -> dict[Address, Address]:
    """For the places that the other's branches lead to, the original's. Empty if they differ."""
    mine, theirs = _branches(original), _branches(other)
    found: dict[Address, Address] = {}
    position, after_loop = 0, False
    for number, branch in enumerate(mine):
        if _closes_block(mine, number):
            position, after_loop = _past_loop(theirs, position), True
            continue
        shape = _shape(original, branch)
        while after_loop and position < len(theirs) and _shape(other, theirs[position]) != shape:
            position = _past_loop(theirs, position)
        if position == len(theirs) or _shape(other, theirs[position]) != shape:
            return {}
        onward = other.program.successors[theirs[position].address]
        for there, here in zip(onward, original.program.successors[branch.address], strict=True):
            if found.setdefault(there, here) != here:
                return {}
        position, after_loop = position + 1, False
    return {there: here for there, here in found.items() if here in original.program.code}


class Flow:
    """The instructions of one program, each after those that lead to it."""

    def __init__(self, code: Code) -> None:
        self._successors = successors = code.program.successors
        self.headers: set[Address] = set()  # where its loops are entered
        callees = (call.target for call in code.call_sites.values() if call.target is not None)
        order: list[Address] = []
        for entry in dict.fromkeys((code.start, *callees)):
            rank = {at: number for number, at in enumerate(reverse_postorder(entry, successors))}
            loops = any(rank.get(to, inf) <= rank[at] for at in rank for to in successors[at])
            nests: dict[Address, list[int]] = {at: [] for at in rank}
            for loop in reversed(natural_loops(entry, successors)) if loops else ():
                self.headers.add(loop.header)
                for address in loop.body:
                    nests[address].append(rank[loop.header])
            # All of a loop comes before what follows it.
            order += sorted(rank, key=lambda at: (*nests[at], rank[at]))
        self.ranks = {address: number for number, address in enumerate(dict.fromkeys(order))}

    def further_cuts(self, cuts: Container[Address], places: Container[Address]) -> set[Address]:
        """Those of the `places` at which to cut as well, so that paths stay few and short."""
        paths: Counter[Address] = Counter()
        forks: Counter[Address] = Counter()
        found = set()
        for address in self.ranks:
            crowded = paths[address] > _FEW_PATHS or forks[address] > _FEW_FORKS
            if address in places and (crowded or address in self.headers):
                found.add(address)
            if address in cuts or address in found:
                paths[address], forks[address] = 1, 0
            successors = self._successors[address]
            for successor in successors:
                paths[successor] += max(paths[address], 1)
                forks[successor] = max(forks[successor], forks[address] + (len(successors) > 1))
        return found


def _branches(code: Code) -> list[Located]:
    found = (at for at in code.instructions if at.instruction.effect.branch and not is_call(at))
    return sorted(found, key=lambda at: at.address)


def _shape(code: Code, branch: Located) -> tuple[object, ...]:
    backwards = [to <= branch.address for to in code.program.successors[branch.address]]
    # A return may be `bx lr` on one side, and a `pop` where the frame has grown.
    kind = "return" if is_return(branch) else branch.instruction.form.mnemonic
    return kind, branch.instruction.condition, *backwards


def _closes_block(branches: Sequence[Located], number: int) -> bool:
    target, own = branches[number].target, branches[number].address
    if target is None or target.base != own.base or target > own:
        return False
    return number == 0 or branches[number - 1].address < target


def _past_loop(branches: Sequence[Located], start: int) -> int:
    """The first branch after a loop, and after all that jumps around it or into it."""
    reach, closed = None, False
    for position in range(start, len(branches)):
        branch = branches[position]
        if closed and reach is not None and branch.address >= reach != branch.target:
            return position
        if branch.target is not None:
            closed |= branch.target <= branch.address
            reach = max(reach or branch.target, branch.target)
    return len(branches)
