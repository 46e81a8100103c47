"""Def-use chains of straight-line code: which instruction made what another one reads."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.analysis.regions import bundles
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Unit

OUTSIDE = -1  # the writer of what arrives from before the code


class DefUse:
    """A write in an IT or VPT block, or one that a branch may skip, also reads what it replaces."""

    def __init__(self, code: Sequence[Instruction]) -> None:
        self.guarded = {position for each in bundles(code) if len(each) > 1 for position in each}
        self.writers: list[dict[Unit, int]] = []  # for each instruction, by the units it reads
        self.readers: list[set[int]] = [set() for _ in code]
        self.last: dict[Unit, int] = {}  # the writers of what the code leaves
        for position, instruction in enumerate(code):
            reads = instruction.reads
            if position in self.guarded:
                reads |= instruction.writes
            if instruction.fork:
                reads |= instruction.fork.needs
            self.writers.append({unit: self.last.get(unit, OUTSIDE) for unit in reads})
            for writer in self.producers(position):
                self.readers[writer].add(position)
            self.last.update(dict.fromkeys(instruction.writes, position))

    def producers(self, position: int) -> set[int]:
        return set(self.writers[position].values()) - {OUTSIDE}

    @property
    def inputs(self) -> frozenset[Unit]:
        """What the code reads from before it."""
        reads = (pair for own in self.writers for pair in own.items())
        return frozenset(unit for unit, writer in reads if writer == OUTSIDE)
