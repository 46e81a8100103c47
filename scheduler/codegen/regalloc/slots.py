"""Where a value waits while it has no register, and the instructions that take it there."""

from __future__ import annotations

from collections import defaultdict, deque
from dataclasses import dataclass, replace

from beatwise.analysis.values import SPILL_AREA
from beatwise.codegen.graph.operation import Operation, synthesized
from beatwise.isa_models.base.registers import BANK_WORDS, Register

Home = int | Register  # an offset into the spill area, or an S register

_STORES = {"r": "str r0", "s": "vstr s0", "q": "vstrw.32 q0"}
_LOADS = {"r": "ldr r0", "s": "vldr s0", "q": "vldrw.u32 q0"}


@dataclass(frozen=True)
class FreeHomes:
    """The homes that are not yet taken."""

    singles: tuple[Register, ...] = ()  # S registers, which take core registers first
    floor: int = 0  # the spill area is free from here up
    literals: bool = False  # a literal stays in reach wherever it is loaded again


class Homes:
    """Hands out the free homes, and takes them back."""

    def __init__(self, free_homes: FreeHomes) -> None:
        self._free_homes = free_homes
        self._singles = deque(free_homes.singles)
        self._slots: dict[str, deque[int]] = defaultdict(deque)
        self._top = free_homes.floor

    @property
    def rest(self) -> FreeHomes:
        return replace(self._free_homes, singles=tuple(self._singles), floor=self._top)

    def take(self, bank: str) -> Home:
        if bank == "r" and self._singles:
            return self._singles.popleft()
        if self._slots[bank]:
            return self._slots[bank].popleft()
        # A vector that straddles the two halves of the data path costs a cycle.
        size = 4 * BANK_WORDS[bank]
        offset = self._top + -self._top % min(size, 8)
        self._top = offset + size
        return offset

    def give_back(self, bank: str, home: Home) -> None:
        if isinstance(home, Register):
            self._singles.appendleft(home)
        else:
            self._slots[bank].append(home)


def store(register: Register, home: Home) -> Operation:
    if isinstance(home, Register):
        return synthesized("vmov s0, r0").with_operands((home, register))
    access = synthesized(f"{_STORES[register.bank]}, [sp, #0]")
    return access.with_operands((register, SPILL_AREA, home))


def reload(register: Register, home: Home) -> Operation:
    if isinstance(home, Register):
        operation = synthesized("vmov r0, s0").with_operands((register, home))
    else:
        access = synthesized(f"{_LOADS[register.bank]}, [sp, #0]")
        operation = access.with_operands((register, SPILL_AREA, home))
    return replace(operation, reloads=True)
