"""Who writes what an instruction reads, how long values live, and how many live at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from beatwise.analysis.footprint import footprint
from beatwise.analysis.liveness import Live, bytes_of, live_after_each, read_and_overwritten
from beatwise.codegen.graph.webs import register_operands
from beatwise.codegen.regalloc.pressure import pool
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.report.analysis import Lifetime, Need, Pressure


def register_name(instruction: Instruction, unit: Unit) -> str:
    """As the instruction spells it: q2 rather than s8."""
    named = (each for each in register_operands(instruction).values() if unit in each.units)
    return str(next(named, "the flags" if unit in instruction.registers.flags else unit))


def needs_of(code: Sequence[Instruction], is_loop: bool) -> Iterator[tuple[Need, ...]]:
    writers: dict[Unit | None, int] = {}
    for step, instruction in enumerate(code if is_loop else ()):
        writers |= dict.fromkeys(_written(instruction), step)
    for step, instruction in enumerate(code):
        units = filter(None, map(instruction.unit, footprint(instruction.effect).reads))
        found = ((register_name(instruction, u), writers[u]) for u in units if u in writers)
        yield tuple(Need(name, writer, writer >= step) for name, writer in dict.fromkeys(found))
        writers |= dict.fromkeys(_written(instruction), step)


def _written(instruction: Instruction) -> Iterator[Unit | None]:
    return map(instruction.unit, footprint(instruction.effect).overwrites)


class RegisterUse:
    """Of the core registers, and of the FP registers if the code names any."""

    def __init__(self, code: Sequence[Instruction], live_out: Live) -> None:
        self._code, self._live = code, live_after_each(code, live_out)
        named = {each.bank for one in code for each in register_operands(one).values()}
        file = code[0].registers
        widest = file.vector if file.vector in named else file.floating
        banks = [file.general, *([widest] if named - {file.general} else [])]
        self._banks = {
            bank.name: {each: bytes_of(each.units) for each in pool(bank, file, frozenset())}
            for bank in banks
        }

    @cached_property
    def counts(self) -> list[dict[str, int]]:
        """Live registers by bank: at the start, then after each instruction."""
        known = {
            live: {
                bank: sum(bool(live & mask) for mask in masks.values())
                for bank, masks in self._banks.items()
            }
            for live in set(self._live)
        }
        return [known[live] for live in self._live]

    def pressure(self) -> tuple[Pressure, ...]:
        return tuple(
            Pressure(bank, max(count[bank] for count in self.counts), len(masks))
            for bank, masks in self._banks.items()
        )

    def lifetimes(self, cycles: Sequence[int], end: int) -> Iterator[Lifetime]:
        """`cycles` are those of issue. Registers that the code does not touch are left out."""
        marks = [read_and_overwritten(instruction) for instruction in self._code]
        for masks in reversed(self._banks.values()):
            for register, mask in masks.items():
                uses = [
                    (step, cycles[step], bool(written & mask))
                    for step, (read, written) in enumerate(marks)
                    if (read | written) & mask
                ]
                yield from self._values(register, uses, end) if uses else ()

    def _values(
        self, register: Register, uses: Sequence[tuple[int, int, bool]], end: int
    ) -> Iterator[Lifetime]:
        mask, name = bytes_of(register.units), str(register)
        value = Lifetime(name, 0, 0, None) if self._live[0] & mask else None
        for step, cycle, writes in uses:
            if value and self._live[step] & mask:
                value = Lifetime(name, value.start, cycle, value.writer)
            if writes:
                yield from [value] if value else []
                value = Lifetime(name, cycle, cycle, step)
        if value:
            yield replace(value, end=end) if self._live[-1] & mask else value
