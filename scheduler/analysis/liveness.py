"""Which bytes of which registers may still be read, at every point of a program.

A live set is an integer with four bits for each unit. Bytes matter because `vld4x`, `movt`
and lane moves fill a register piece by piece.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import count, product
from operator import or_

from beatwise.analysis.footprint import ALL_BYTES, footprint, remembered
from beatwise.analysis.values import spill_area
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.machine.control import is_call, is_computed_jump, is_return
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Bank, Register, RegisterFile, Unit

Live = int

_SHIFTS: dict[Unit, int] = defaultdict(count(step=4).__next__)


def bytes_of(units: Iterable[Unit]) -> Live:
    return sum(ALL_BYTES << _SHIFTS[unit] for unit in dict.fromkeys(units))


def is_live(unit: Unit, live: Live) -> bool:
    return bool(live >> _SHIFTS[unit] & ALL_BYTES)


def live_units(live: Live) -> list[Unit]:
    units = list(_SHIFTS)
    found = []
    while live:
        position = (live.bit_length() - 1) // 4
        found.append(units[position])
        live &= ~(ALL_BYTES << 4 * position)
    return found


def renamed_live(live: Live, names: Mapping[Unit, Unit], registers: RegisterFile) -> Live:
    """`live` with the bytes of each symbolic unit moved to its new name, or left out."""
    moved = (
        (live >> _SHIFTS[unit] & ALL_BYTES) << _SHIFTS[names[unit]]
        for unit in live_units(live & ~physical(registers))
        if unit in names
    )
    return reduce(or_, moved, live & physical(registers))


def temporary(bank: Bank, number: int, series: str) -> Register:
    """A symbolic register that no source can name. `series` is "%" or "$"."""
    return Register(bank, f"{series}{number}")


@cache
def physical(registers: RegisterFile) -> Live:
    """Every byte of the machine's own state."""
    everything = bytes_of(registers.units)
    # These take the next bits, so that their sets stay short after thousands of a source's names.
    temporaries = (temporary(*each) for each in product(registers.renamed_banks, range(48), "$%"))
    bytes_of(unit for each in (spill_area(registers), *temporaries) for unit in each.units)
    return everything


@remembered
def read_and_overwritten(instruction: Instruction) -> tuple[Live, Live]:
    effect, unit = instruction.effect, instruction.unit
    marks = footprint(effect)
    read = bytes_of(filter(None, map(unit, marks.reads)))
    read |= bytes_of(instruction.fork.needs) if instruction.fork else 0
    overwritten = 0
    for place, changed in marks.overwrites.items():
        overwritten |= changed << _SHIFTS[unit(place) or ""]
    return read, overwritten


def live_after_each(instructions: Sequence[Instruction], live_out: Live) -> list[Live]:
    """For straight-line code: the live set before it, then the one after each instruction."""
    sets = [live_out]
    for instruction in reversed(instructions):
        read, overwritten = read_and_overwritten(instruction)
        sets.append(sets[-1] & ~overwritten | read)
    return sets[::-1]


@dataclass(frozen=True)
class Liveness:
    before: Mapping[Address, Live]
    after: Mapping[Address, Live]


def analyze_liveness(
    program: Program,
    contracts: Mapping[str, Contract],
    trusting: Collection[str] = (),
    hidden: Collection[Address] = (),
    jumps_leave: bool = False,
) -> Liveness:
    """A routine keeps what its contract names and what its callers in this file read later.

    Code that we cannot see is taken to read every register, since assembly routines in other
    files often have conventions of their own. Only the routines in `trusting` rely on the ABI.
    Another build has such code just before each of the `hidden` addresses.
    `jumps_leave` takes a computed jump for a tail call, which is only a guess.
    """
    return _Solver(program, contracts, trusting, jumps_leave).solve(hidden)


class _Solver:
    def __init__(
        self,
        program: Program,
        contracts: Mapping[str, Contract],
        trusting: Collection[str],
        jumps_leave: bool,
    ) -> None:
        self._jumps_leave = jumps_leave
        self._program, self._abi = program, program.target.abi
        self._everything = physical(program.target.registers)
        self._link = bytes_of([program.target.registers.link])
        self._trusting = {address for name in trusting for address in program.routines[name].body}
        self._before: dict[Address, Live] = defaultdict(int)
        self._after: dict[Address, Live] = {}
        # A routine is proved with its callees, so what one passes matters in the others too.
        self._passed = {unit for name in program.routines for unit in contracts[name].passes}
        self._kept = {name: bytes_of(contracts[name].live_out) for name in program.routines}
        self._by_entry: dict[Address, list[str]] = defaultdict(list)
        self._owners: dict[Address, list[str]] = defaultdict(list)
        for name, routine in program.routines.items():
            self._by_entry[routine.entry].append(name)
            for address in routine.body:
                self._owners[address].append(name)

    def solve(self, hidden: Collection[Address]) -> Liveness:
        code = [self._program.code[address] for address in sorted(self._owners, reverse=True)]
        marks = [read_and_overwritten(located.instruction) for located in code]
        for address in set(hidden) - self._trusting:
            self._before[address] = self._everything
        state = None
        while state != (state := (dict(self._before), dict(self._kept))):
            for located, (read, overwritten) in zip(code, marks, strict=True):
                after = self._after[located.address] = self._live_after(located)
                if is_call(located):
                    after = self._through_call(located, after)
                elif located.instruction.effect.opaque and not self._is_trusted(located):
                    read |= self._everything
                self._before[located.address] |= after & ~overwritten | read
        return Liveness(dict(self._before), self._after)

    def _is_trusted(self, opaque: Located) -> bool:
        return opaque.address in self._trusting or opaque.instruction.has(Trait.SELF_CONTAINED)

    def _live_after(self, located: Located) -> Live:
        live = 0
        for successor in self._program.successors[located.address]:
            if successor in self._program.code:
                live |= self._before[successor]
            elif successor == located.following:
                live |= self._on_return(located)
            else:
                live |= self._on_tail_call(located)
        if is_return(located):
            live |= self._on_return(located)
        if is_computed_jump(located):
            live |= self._on_tail_call(located) if self._jumps_leave else self._everything
        return live

    def _on_tail_call(self, located: Located) -> Live:
        return self._on_return(located) | self._unseen_reads(located) | self._link

    def _unseen_reads(self, located: Located) -> Live:
        others = () if located.address in self._trusting else self._abi.registers.data_units
        return bytes_of((*self._abi.call_reads, *others, *self._passed))

    def _on_return(self, located: Located) -> Live:
        live = 0
        for name in self._owners[located.address]:
            live |= self._kept[name]
        return live

    def _through_call(self, located: Located, after: Live) -> Live:
        target = located.target
        if target is not None and target in self._by_entry:
            for name in self._by_entry[target]:
                self._kept[name] |= after & self._everything
            # Symbolic registers are the caller's own, so they go around the callee.
            live = self._before[target] & self._everything & ~self._link | after & ~self._everything
        else:
            unseen = self._unseen_reads(located) & ~self._link
            live = after & ~bytes_of(self._abi.call_overwrites) | unseen
        return live | (after if located.instruction.condition else 0)
