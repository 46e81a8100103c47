"""Straight code that runs often, as one Python function with its registers in local variables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from beatwise.execute.compiled import FunctionText
from beatwise.execute.interpreter import Misaligned
from beatwise.execute.memory import Memory
from beatwise.execute.probes import ContiguousProbe
from beatwise.execute.tally import Tally
from beatwise.isa_models.base.effect import Access
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, ones
from beatwise.timing.observed import PLAIN
from beatwise.timing.placed import Moment

_MOST_PASSAGES = 1 << 12  # look-ups in a table of bytes would make a new one in each pass


@dataclass(slots=True)
class _Passage:
    """The timing of a stretch from one state of the pipeline, with one set of address offsets."""

    end: Moment
    cycles: list[int]
    count: int = 0


def can_join_stretch(tally: Tally) -> bool:
    """Whether its effect is all in its terms, and its time depends on an address at most."""
    instruction = tally.located.instruction
    effect = instruction.effect
    return (
        not (tally.branches or effect.opaque or instruction.writes_sp)
        and instruction.registers.tail_size.unit not in instruction.writes
        and all(map(instruction.unit, effect.inputs))
        and all(access.enable.value == ones(access.size) for access in effect.accesses)
        and isinstance(tally.probe, ContiguousProbe | None)
    )


class Stretch:
    def __init__(self, tallies: Sequence[Tally], memory: Memory) -> None:
        self.length, self.following = len(tallies), tallies[-1].following
        self._tallies, self._memory = tallies, memory
        self._passages: dict[tuple[Moment, tuple[int, ...]], _Passage] = {}
        self._accessing = [0]  # which instruction, in case it faults
        self._function = _Translation(tallies).function

    @property
    def at_fault(self) -> Tally:
        return self._tallies[self._accessing[0]]

    def run(self, registers: dict[Unit, int], moment: Moment) -> Moment:
        memory = self._memory
        offsets = self._function(registers, memory.load, memory.store, self._accessing, Misaligned)
        passage = self._passages.get((moment, offsets)) or self._time(moment, offsets)
        passage.count += 1
        return passage.end

    def settle(self) -> None:
        """Adds the passages so far to the tallies."""
        for passage in self._passages.values():
            for tally, cycles in zip(self._tallies, passage.cycles, strict=True):
                tally.count += passage.count
                tally.cycles += passage.count * cycles
        self._passages.clear()

    def _time(self, start: Moment, offsets: tuple[int, ...]) -> _Passage:
        if len(self._passages) >= _MOST_PASSAGES:
            self.settle()
        passage, rest = _Passage(start, []), iter(offsets)
        for tally in self._tallies:
            probe = tally.probe
            observed = probe.outcomes[next(rest)] if isinstance(probe, ContiguousProbe) else PLAIN
            passage.end, cycles = passage.end.after((tally.placed, False, observed))
            passage.cycles.append(cycles)
        self._passages[start, offsets] = passage
        return passage


class _Translation:
    """`function` runs the instructions, and returns the offset of each address that has a probe."""

    def __init__(self, tallies: Sequence[Tally]) -> None:
        self._text = FunctionText(("registers", "load", "store", "accessing", "Misaligned"))
        self._read: dict[Unit, str] = {}
        self._written: dict[Unit, str] = {}
        self._offsets: list[str] = []
        wanted = reversed(list(_lasting_writes(tallies)))
        for position, (tally, writes) in enumerate(zip(tallies, wanted, strict=True)):
            self._instruction(position, tally, writes)
        for unit, name in self._written.items():
            self._text.add(f"registers[{unit!r}] = {name}")
        self.function = self._text.returning(self._offsets)

    def _instruction(self, position: int, tally: Tally, writes: dict[Unit, Word]) -> None:
        instruction, text = tally.located.instruction, self._text
        effect = instruction.effect
        units = (instruction.unit(place) or "" for place in effect.inputs)
        names = dict(zip(effect.variables, map(self._value, units), strict=True))
        if effect.accesses:
            text.add(f"accessing[0] = {position}")
        for access in effect.accesses:
            self._access(access, names)
        if isinstance(tally.probe, ContiguousProbe):
            first = names[effect.accesses[0].address]
            self._offsets.append(f"{first} % {len(tally.probe.outcomes)}")
        self._written |= zip(writes, text.evaluate(list(writes.values()), names), strict=True)
        for unit, term in effect.accumulates:
            (bits,) = text.evaluate([term], names)
            self._written[unit] = text.assign(f"{self._value(unit)} | {bits}")

    def _access(self, access: Access, names: dict[Word, str]) -> None:
        text, alignment = self._text, access.alignment
        (address,) = text.evaluate([access.address], names)
        if alignment > 1:
            text.add(f"if {address} % {alignment}: raise Misaligned({address}, {alignment})")
        if access.store:
            (value,) = text.evaluate([access.value], names)
            text.add(f"store({address}, {access.size}, {value})")
        else:
            names[access.value] = text.assign(f"load({address}, {access.size})")

    def _value(self, unit: Unit) -> str:
        if unit not in self._written and unit not in self._read:
            self._read[unit] = self._text.assign(f"registers[{unit!r}]")
        return self._written.get(unit) or self._read[unit]


def _lasting_writes(tallies: Sequence[Tally]) -> Iterator[dict[Unit, Word]]:
    """From the last instruction back, without what is overwritten unread, as most flags are."""
    dead: set[Unit | None] = set()
    for instruction in (tally.located.instruction for tally in reversed(tallies)):
        effect = instruction.effect
        writes = {instruction.unit(place) or "": term for place, term in effect.writes}
        yield {unit: term for unit, term in writes.items() if unit not in dead}
        dead.update(writes)
        dead -= {*map(instruction.unit, effect.inputs), *(unit for unit, _ in effect.accumulates)}
