"""Where the cycles of a call went, by source line and by loop."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from beatwise.isa_models.effect import Transfer
from beatwise.isa_models.instruction import Address
from beatwise.machine.control import transfer
from beatwise.run.executable import Executable
from beatwise.run.processor import Step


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


def by_line(executable: Executable, steps: Sequence[Step]) -> Iterator[LineProfile]:
    groups: dict[tuple[str, int] | int, list[Step]] = defaultdict(list)
    for step in sorted(steps, key=lambda step: step.placed.address):
        origin = step.located.origin
        groups[(origin.file, origin.line) if origin else step.placed.address].append(step)
    for group in groups.values():
        located = group[0].located
        text = located.origin.text.strip() if located.origin else located.instruction.text
        place = _place(executable, located.address)
        yield LineProfile(*place, group[0].placed.address, text, *_totals(group))


def by_loop(executable: Executable, steps: Sequence[Step]) -> Iterator[LoopProfile]:
    executed = {step.located.address for step in steps}
    ends: dict[Address, Address] = {}
    for located in (step.located for step in steps):
        head, end = located.target, located.address
        jumps = transfer(located) is Transfer.JUMP and head in executed
        if jumps and head is not None and head.base == end.base and head <= end:
            ends[head] = max(end, ends.get(head, end))
    for head, end in sorted(ends.items()):
        body = [step for step in steps if head <= step.located.address <= end]
        passes = sum(step.count for step in body if step.located.address == head)
        label = executable.name_of(head)
        yield LoopProfile(label, *_place(executable, head), passes, *_totals(body))


def _place(executable: Executable, address: Address) -> tuple[str, int | None]:
    origin = executable.origin_at(address)
    return (origin.file, origin.line) if origin else (executable.image.name, None)


def _totals(steps: Sequence[Step]) -> tuple[int, int]:
    return sum(step.count for step in steps), sum(step.cycles for step in steps)
