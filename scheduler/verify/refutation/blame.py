"""Follows a wrong value back to the first instruction whose result the original never computes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from beatwise.execute.replay import Run
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import walk


@dataclass(frozen=True, eq=False)
class _Step:
    at: Located
    registers: Mapping[Unit, tuple[int, _Step | None]]  # the data that it read, and who made it
    stores: tuple[_Step, ...]  # those that it loaded from


@dataclass
class TracedRun(Run):
    computed: set[int] = field(default_factory=set)
    makers: dict[Unit | int, _Step] = field(default_factory=dict)

    def _step(self, at: Located) -> Address | None:
        instruction = at.instruction
        addresses = walk(access.address for access in instruction.effect.accesses)
        places = {term.detail for term in addresses if term.op == "var"}
        pointers = {
            instruction.unit(place) for place in instruction.effect.inputs if place in places
        }
        data = [unit for unit in sorted(instruction.reads) if unit not in pointers]
        read = {unit: (self.registers.get(unit, 0), self.makers.get(unit)) for unit in data}
        self._loaded: list[int] = []
        self._stored: list[int] = []
        following = super()._step(at)
        stores = tuple(self.makers[address] for address in self._loaded if address in self.makers)
        step = _Step(at, read, stores)
        self.makers.update((unit, step) for unit in instruction.writes)
        self.makers.update((address, step) for address in self._stored)
        self.computed.update(self.registers[unit] for unit in instruction.writes)
        self.computed.update(value for value, _ in read.values())
        return following

    def load(self, at: Located, address: int, size: int, enable: int) -> int:
        self._loaded.append(address & ~3)
        return super().load(at, address, size, enable)

    def store(self, at: Located, address: int, size: int, enable: int, value: int) -> None:
        self._stored.append(address & ~3)
        super().store(at, address, size, enable, value)


def first_stray(original: Run, other: Run, watch: Unit | int | None) -> Located | None:
    if not (isinstance(original, TracedRun) and isinstance(other, TracedRun)) or watch is None:
        return None

    status = original.abi.registers.status_widths

    def stray_input(step: _Step) -> _Step | None:
        for unit, (value, maker) in step.registers.items():
            # A new constant is how other instructions do the same, so it is not blamed.
            computed = maker is not None and (
                maker.registers or maker.at.instruction.effect.accesses
            )
            if computed and unit not in status and value not in original.computed:
                return maker
        return next(filter(None, map(stray_input, step.stores)), None)

    step = other.makers.get(watch) if watch not in status else None
    while step is not None and (earlier := stray_input(step)) is not None:
        step = earlier
    return step.at if step else None
