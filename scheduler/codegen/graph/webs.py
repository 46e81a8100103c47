"""Groups a region's register operands into webs: the operands that must share a register."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from beatwise.analysis.footprint import bump, footprint, remembered
from beatwise.analysis.liveness import (
    Live,
    bytes_of,
    live_after_each,
    read_and_overwritten,
    temporary,
)
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.values import spill_area
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Bank, Register, RegisterFile, Unit


@dataclass(eq=False)
class Web:
    register: Register  # where the source keeps it
    arrives: bool = False  # it holds a value from before the region, or from the pass before
    leaves: bool = False  # its last value must be in `register` afterwards
    fixed: bool = False  # no other web may use `register` anywhere in the region
    writers: list[int] = field(default_factory=list)
    readers: list[int] = field(default_factory=list)

    @property
    def pinned(self) -> bool:
        return self.arrives or self.leaves or self.fixed


@dataclass(frozen=True, eq=False)
class Webs:
    at: dict[tuple[int, int], Web]  # by instruction and operand
    free: dict[Bank, tuple[int, ...]]  # by bank: the registers that the webs may share


def trace_webs(code: Sequence[Instruction], live_out: Live) -> dict[tuple[int, int], Web]:
    """The web of each register operand, by instruction and operand."""
    live = live_after_each(code, live_out)
    bases = {each.operands[each.offset.base] for each in code if each.offset is not None}
    at: dict[tuple[int, int], Web] = {}
    current: dict[tuple[Unit, ...], Web] = {}  # by the units of a register, which hash quickly
    for position, instruction in enumerate(code):
        for operand, register, is_read, is_written, kept, steps in _mentions(instruction):
            # Accesses can be re-based across a pointer's step only if it stays in its register.
            is_new = not (
                kept is None or kept & live[position + 1] or (steps and register in bases)
            )
            if is_new or (web := current.get(register.units)) is None:
                web = current[register.units] = Web(register, arrives=not is_new)
            at[position, operand] = web
            web.readers += [position] * is_read
            web.writers += [position] * is_written
    read_results = {position for web in at.values() if web.readers for position in web.writers}
    for web in current.values():
        register = web.register
        # A result that nothing reads may be wiping a secret, so it stays where it is put.
        wipes = not (register.symbolic or web.readers) and read_results.isdisjoint(web.writers)
        web.leaves = wipes or bool(live_out & bytes_of(register.units))
    return at


def find_webs(code: Sequence[Instruction], context: RegionContext) -> Webs:
    at = trace_webs(code, context.live_out)
    registers = context.target.registers
    banks, fixed = (
        renamed_banks(code, registers),
        registers.fixed.union(spill_area(registers).units),
    )
    taken = _named_otherwise(code, banks) | context.off_limits | fixed
    taken |= {u for web in at.values() if web.arrives and web.leaves for u in web.register.units}
    current = {web.register for web in at.values()}
    for web in at.values():
        web.fixed = web.register.bank not in banks or not taken.isdisjoint(web.register.units)
    free = {bank: tuple(_free(bank, taken, current, context.live_out)) for bank in banks}
    return Webs(at, free)


def renamed_banks(code: Sequence[Instruction], registers: RegisterFile) -> tuple[Bank, ...]:
    """Vectors are made of the floating-point registers, so only one of the two banks can move."""
    if any(map(_works_on_floats, code)) and not any(each.names_vectors for each in code):
        return registers.general, registers.floating
    return registers.renamed_banks


@remembered
def _works_on_floats(instruction: Instruction) -> bool:
    """A register in which a general one merely waits gains nothing by another name."""
    file, named = instruction.registers, register_operands(instruction).values()
    floats = [each for each in named if each.bank == file.floating]
    parks = not instruction.effect.accesses and any(each.bank == file.general for each in named)
    return any(each.symbolic or not parks for each in floats)


def renamed(
    operations: Sequence[Operation],
    at: Mapping[tuple[int, int], Web],
    names: Mapping[Web, Register],
) -> list[Operation]:
    """`operations` with new registers for the webs in `names`."""

    def rename(position: int, operation: Operation) -> Operation:
        old = operation.instruction.operands
        webs = (at.get((position, operand)) for operand in range(len(old)))
        new = tuple(names.get(web, own) if web else own for web, own in zip(webs, old, strict=True))
        return operation if new == old else operation.with_operands(new)

    return [rename(*each) for each in enumerate(operations)]


def virtualized(
    operations: Sequence[Operation], context: RegionContext, symbolic_only: bool = False
) -> list[Operation]:
    """With a symbolic register of its own for each web that may move."""
    at = find_webs(instructions_of(operations), context).at
    movable = (web for web in dict.fromkeys(at.values()) if not web.pinned)
    names = {
        web: temporary(web.register.bank, number, "%")
        for number, web in enumerate(movable)
        if web.register.symbolic or not symbolic_only
    }
    return renamed(operations, at, names)


def compacted(operations: Sequence[Operation], live_out: Live) -> list[Operation]:
    """With as few names as can be for the symbolic values that stay within the code."""
    at = trace_webs(instructions_of(operations), live_out)
    ends: dict[Bank, list[int]] = defaultdict(list)  # for each name: its value's last use
    names = {}
    for web in (
        web for web in dict.fromkeys(at.values()) if web.register.symbolic and not web.pinned
    ):
        own = ends[web.register.bank]
        number = next((n for n, end in enumerate(own) if end < web.writers[0]), len(own))
        own[number : number + 1] = [max(web.readers + web.writers)]
        names[web] = temporary(web.register.bank, number, "$")
    return renamed(operations, at, names)


@remembered
def register_operands(instruction: Instruction) -> dict[int, Register]:
    operands = enumerate(instruction.operands)
    return {index: operand for index, operand in operands if isinstance(operand, Register)}


@remembered
def operands_written(instruction: Instruction) -> set[int]:
    places = footprint(instruction.effect).overwrites
    return {place.operand for place in places if not isinstance(place, str)}


@remembered
def operands_read(instruction: Instruction) -> set[int]:
    """With those that make no difference, as in `r1, lsr #32`: they still need a register."""
    places = footprint(instruction.effect).reads
    named = register_operands(instruction).keys()
    idle = named - operands_written(instruction)
    return idle | named & {place.operand for place in places if not isinstance(place, str)}


class _Mention(NamedTuple):
    operand: int
    register: Register
    is_read: bool
    is_written: bool
    kept: Live | None  # the bytes that it leaves as they were; None if the old value matters
    steps: bool  # the instruction moves it by a constant


@remembered
def _mentions(instruction: Instruction) -> list[_Mention]:
    """The register operands, those that are read first."""
    read, written = operands_read(instruction), operands_written(instruction)
    tied = {operand for pair in instruction.restrictions.same for operand in pair}
    advanced, overwritten = (bump(instruction) or ("", 0))[0], read_and_overwritten(instruction)[1]
    found = []
    for operand, register in register_operands(instruction).items():
        units = register.units
        goes_on = operand in read or operand in tied or units[0] in instruction.registers.fixed
        kept = None if goes_on else bytes_of(units) & ~overwritten
        roles = operand in read, operand in written
        found.append(_Mention(operand, register, *roles, kept, units == (advanced,)))
    return sorted(found, key=lambda mention: not mention.is_read)


def _named_otherwise(code: Sequence[Instruction], banks: Sequence[Bank]) -> set[Unit]:
    """Units that an instruction uses without naming them, or names in another bank."""
    units: set[Unit] = set()
    for instruction in code:
        marks = footprint(instruction.effect)
        units.update(place for place in (*marks.reads, *marks.overwrites) if isinstance(place, str))
        units.update(instruction.fork.needs if instruction.fork else ())
        for register in register_operands(instruction).values():
            if register.bank not in banks:
                units.update(register.units)
    return units


def _free(bank: Bank, taken: set[Unit], used: set[Register], live_out: Live) -> Iterator[int]:
    for index, register in enumerate(bank.members):
        passes_through = register not in used and live_out & bytes_of(register.units)
        if not passes_through and taken.isdisjoint(register.units):
            yield index
