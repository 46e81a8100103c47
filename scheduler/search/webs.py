"""Groups a region's register operands into webs: the operands that must share a register."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from beatwise.flow.footprint import bump, footprint
from beatwise.flow.liveness import Live, bytes_of, live_after_each, read_and_overwritten
from beatwise.flow.surroundings import Surroundings
from beatwise.isa_models.instruction import Instruction, Operand
from beatwise.isa_models.registers import BANK_SIZES, PC, SP, Register, Unit

RENAMED_BANKS = ("r", "q")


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
    free: dict[str, tuple[int, ...]]  # by bank: the registers that the webs may share


def find_webs(code: Sequence[Instruction], surroundings: Surroundings) -> Webs:
    live = live_after_each(code, surroundings.live_out)
    bases = {each.operands[each.offset.base] for each in code if each.offset is not None}
    at: dict[tuple[int, int], Web] = {}
    current: dict[Register, Web] = {}
    for position, instruction in enumerate(code):
        webs = _place(instruction, position, current, live[position + 1], bases)
        at |= {(position, operand): web for operand, web in webs.items()}
    taken = _named_otherwise(code) | surroundings.off_limits | {"sp", "pc"}
    read_results = {position for web in at.values() if web.readers for position in web.writers}
    for register, web in current.items():
        # A result that nothing reads may be wiping a secret, so it stays where it is put.
        wipes = not web.readers and read_results.isdisjoint(web.writers)
        web.leaves = wipes or bool(surroundings.live_out & bytes_of(register.units))
        if web.arrives and web.leaves:
            taken |= set(register.units)
    for web in at.values():
        web.fixed = web.register.bank not in RENAMED_BANKS or not taken.isdisjoint(
            web.register.units
        )
    free = {
        bank: tuple(_free(bank, taken, current, surroundings.live_out)) for bank in RENAMED_BANKS
    }
    return Webs(at, free)


def register_operands(instruction: Instruction) -> dict[int, Register]:
    operands = enumerate(instruction.operands)
    return {index: operand for index, operand in operands if isinstance(operand, Register)}


def operands_read(instruction: Instruction) -> set[int]:
    reads = footprint(instruction.effect).reads
    return {place.operand for place in reads if not isinstance(place, str)}


def starts_afresh(instruction: Instruction, operand: int, live_after: Live) -> bool:
    """Whether nothing of what the operand's register held matters to or after the instruction."""
    register = register_operands(instruction)[operand]
    kept = bytes_of(register.units) & ~read_and_overwritten(instruction)[1]
    tied = any(operand in pair for pair in instruction.restrictions.same)
    return not (operand in operands_read(instruction) or kept & live_after or tied)


def _place(
    instruction: Instruction,
    position: int,
    current: dict[Register, Web],
    live_after: Live,
    bases: set[Operand],
) -> dict[int, Web]:
    """The web of each register operand. Updates `current`, the latest web of each register."""
    registers, read = register_operands(instruction), operands_read(instruction)
    places = footprint(instruction.effect).overwrites
    written = {place.operand for place in places if not isinstance(place, str)}
    advanced = (bump(instruction) or ("", 0))[0]
    webs = {}
    for operand, register in sorted(registers.items(), key=lambda item: item[0] not in read):
        # Accesses can be re-based across a pointer's step only if it stays in its register.
        steps = register in bases and register.units == (advanced,)
        if (
            register not in (SP, PC)
            and not steps
            and starts_afresh(instruction, operand, live_after)
        ):
            current[register] = Web(register)
        web = webs[operand] = current.setdefault(register, Web(register, arrives=True))
        if operand in read:
            web.readers.append(position)
        if operand in written or operand not in read:
            web.writers.append(position)
    return webs


def _named_otherwise(code: Sequence[Instruction]) -> set[Unit]:
    """Units that an instruction uses without naming them, or names as S or D registers."""
    units: set[Unit] = set()
    for instruction in code:
        marks = footprint(instruction.effect)
        units.update(place for place in (*marks.reads, *marks.overwrites) if isinstance(place, str))
        for register in register_operands(instruction).values():
            if register.bank not in RENAMED_BANKS:
                units.update(register.units)
    return units


def _free(bank: str, taken: set[Unit], used: dict[Register, Web], live_out: Live) -> Iterator[int]:
    for index in range(BANK_SIZES[bank]):
        register = Register(bank, index)
        passes_through = register not in used and live_out & bytes_of(register.units)
        if not passes_through and taken.isdisjoint(register.units):
            yield index
