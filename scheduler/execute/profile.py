"""Where the cycles of a call went, by source line and by loop."""

from __future__ import annotations

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from beatwise.execute.executable import Executable
from beatwise.execute.tally import Tally
from beatwise.frontend.machine.control import transfer
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address
from beatwise.timing.rules import busy_cycles, issue_slots, timing_of


@dataclass(frozen=True)
class LineProfile:
    """A source line or, where there is no source, one instruction."""

    file: str
    line: int | None
    address: int  # of its first instruction
    text: str
    instructions: int  # executed
    cycles: int


@dataclass(frozen=True)
class LoopProfile:
    """The code from a label to the last branch back to it, without what it calls."""

    label: str
    file: str
    line: int | None
    passes: int
    instructions: int
    cycles: int


def by_line(executable: Executable, steps: Sequence[Tally]) -> Iterator[LineProfile]:
    groups: dict[tuple[str, int] | int, list[Tally]] = defaultdict(list)
    for step in sorted(steps, key=lambda step: step.placed.address):
        origin = step.located.origin
        groups[(origin.file, origin.line) if origin else step.placed.address].append(step)
    for group in groups.values():
        located = group[0].located
        text = located.origin.text.strip() if located.origin else located.instruction.text
        place = _place(executable, located.address)
        yield LineProfile(*place, group[0].placed.address, text, *_totals(group))


def by_loop(executable: Executable, steps: Sequence[Tally]) -> Iterator[LoopProfile]:
    for head, end in _loops(steps):
        body = [step for step in steps if head <= step.located.address <= end]
        passes = sum(step.count for step in body if step.located.address == head)
        label = executable.name_of(head)
        yield LoopProfile(label, *_place(executable, head), passes, *_totals(body))


def resource_bound(core: Core, steps: Sequence[Tally]) -> int:
    """What issue slots or pipes demand, summed over the loops and the code between them."""
    loops = _loops(steps)
    cuts = sorted({(head, 0) for head, _ in loops} | {(end, 1) for _, end in loops})
    stretches: dict[int, list[Tally]] = defaultdict(list)
    for step in steps:
        stretches[bisect(cuts, (step.located.address, 0))].append(step)
    return sum(_demand(core, stretch) for stretch in stretches.values())


def _demand(core: Core, steps: Sequence[Tally]) -> int:
    slots, width = 0, core.issue_width
    for step in steps:
        instruction = step.placed.instruction
        most = issue_slots(core, instruction, instruction.effect.branch is not None)
        # A cycle counts for the first of the instructions that share it.
        slots += min(step.cycles * width + step.count * (width - 1), step.count * most)
    counted = ((timing_of(core, step.placed.instruction), step.count) for step in steps)
    busy = busy_cycles(core, counted).values()
    # A pipe can finish its work during the next stretch.
    return min(max([slots // width, *busy]), sum(step.cycles for step in steps))


def _loops(steps: Sequence[Tally]) -> list[tuple[Address, Address]]:
    executed = {step.located.address for step in steps}
    ends: dict[Address, Address] = {}
    for located in (step.located for step in steps):
        head, end = located.target, located.address
        jumps = transfer(located) is Transfer.JUMP and head in executed
        if jumps and head is not None and head.base == end.base and head <= end:
            ends[head] = max(end, ends.get(head, end))
    return sorted(ends.items())


def _place(executable: Executable, address: Address) -> tuple[str, int | None]:
    origin = executable.origin_at(address)
    return (origin.file, origin.line) if origin else (executable.image.name, None)


def _totals(steps: Sequence[Tally]) -> tuple[int, int]:
    return sum(step.count for step in steps), sum(step.cycles for step in steps)
