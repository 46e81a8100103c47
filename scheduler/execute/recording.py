"""The path of a call, kept so that it can be counted under many timings without running again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple

from beatwise.execute.executable import Executable
from beatwise.execute.interpreter import Machine
from beatwise.execute.memory import Memory
from beatwise.execute.probes import Probe, probe_for
from beatwise.execute.processor import RETURN_ADDRESS, Processor
from beatwise.execute.tally import Tally
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.target import Target
from beatwise.timing.observed import PLAIN
from beatwise.timing.placed import Fetch, advance
from beatwise.timing.simulator import Pipeline


class Visit(NamedTuple):
    tally: Tally
    before: Machine  # with the registers that the instruction reads
    taken: bool


class Recorder(Processor):
    """For code that is known to return, without a fault and without tail predication."""

    def __init__(self, executable: Executable, memory: Memory, registers: dict[Unit, int]) -> None:
        super().__init__(executable, memory, registers)
        self._known: dict[int, Tally] = {}

    def visits(self, entry: int) -> Iterator[Visit]:
        address, known = entry, self._known
        while address != RETURN_ADDRESS:
            tally = known.get(address) or known.setdefault(address, self._prepare(address))
            before = copy(self)
            before.registers = {x: self.registers[x] for x in tally.placed.instruction.reads}
            taken, address = self._step(tally)
            yield Visit(tally, before, taken)


def cycles_after(target: Target, stretches: Iterable[Iterable[Visit]]) -> Iterator[int]:
    """The count at the end of each stretch of one path."""
    pipeline, fetch = Pipeline(target.core), Fetch()
    probes: dict[Tally, Probe | None] = {}
    for stretch in stretches:
        for tally, before, taken in stretch:
            if tally not in probes:
                probes[tally] = probe_for(target, tally.located)
            observed = probe(before) if (probe := probes[tally]) else PLAIN
            fetch = advance(pipeline, fetch, (tally.placed, taken, observed))
        yield pipeline.cycles
