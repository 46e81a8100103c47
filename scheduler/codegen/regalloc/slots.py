"""Where a value waits while it has no register, and the instructions that take it there."""

from __future__ import annotations

from collections import defaultdict, deque
from dataclasses import dataclass, replace

from beatwise.analysis.values import spill_area
from beatwise.codegen.graph.operation import Operation
from beatwise.isa_models.base.registers import Bank, Register
from beatwise.isa_models.base.target import Target

Home = int | Register  # an offset into the spill area, or a floating-point register


@dataclass(frozen=True)
class FreeHomes:
    """The homes that are not yet taken."""

    target: Target
    singles: tuple[Register, ...] = ()  # floating-point registers, which take general ones first
    floor: int = 0  # the spill area is free from here up
    literals: bool = False  # a literal stays in reach wherever it is loaded again


class Homes:
    """Hands out the free homes, and takes them back."""

    def __init__(self, free_homes: FreeHomes) -> None:
        self._free_homes = free_homes
        self._singles = deque(free_homes.singles)
        self._slots: dict[Bank, deque[int]] = defaultdict(deque)
        self._top = free_homes.floor

    @property
    def rest(self) -> FreeHomes:
        return replace(self._free_homes, singles=tuple(self._singles), floor=self._top)

    def take(self, bank: Bank) -> Home:
        target = self._free_homes.target
        if bank == target.registers.general and self._singles:
            return self._singles.popleft()
        if self._slots[bank]:
            return self._slots[bank].popleft()
        # A vector that straddles the two halves of the data path costs a cycle.
        size = target.registers.bytes_in(bank)
        offset = self._top + -self._top % min(size, target.abi.stack_alignment)
        self._top = offset + size
        return offset

    def give_back(self, bank: Bank, home: Home) -> None:
        if isinstance(home, Register):
            self._singles.appendleft(home)
        else:
            self._slots[bank].append(home)


def store(target: Target, register: Register, home: Home) -> Operation:
    if isinstance(home, Register):
        return Operation(target.builder.move(home, register), spills=True)
    area = spill_area(target.registers)
    return Operation(target.builder.store(register, area, home), spills=True)


def reload(target: Target, register: Register, home: Home) -> Operation:
    if isinstance(home, Register):
        return Operation(target.builder.move(register, home), reloads=True)
    area = spill_area(target.registers)
    return Operation(target.builder.load(register, area, home), reloads=True)
