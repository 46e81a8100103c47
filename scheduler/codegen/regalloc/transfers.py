"""The loads and stores that move whole registers, as spills and reloads do."""

from __future__ import annotations

from typing import NamedTuple

from beatwise.analysis.footprint import footprint
from beatwise.analysis.values import Span, uses_spill_area
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.webs import register_operands
from beatwise.isa_models.base.registers import Register


class Transfer(NamedTuple):
    position: int
    register: Register
    span: Span  # of this register alone
    base: Register
    offset: int

    @property
    def slot(self) -> tuple[object, ...]:
        return self.span.base, self.span.low, self.register.bank


def transfers_at(straight: Straight, position: int) -> list[Transfer]:
    """One for each register of a source's plain access to RAM, at a base plus a constant."""
    instruction, span = straight.code[position], straight.spans[position]
    field, registers = instruction.offset, instruction.registers
    if span is None or field is None or span.by_lane or not straight.context.memory.is_ram(span):
        return []
    marks, masked = footprint(instruction.effect), instruction.tail and instruction.moves_vectors
    guarded = instruction.condition or instruction.predicate or masked
    if guarded or marks.writebacks or uses_spill_area(instruction):
        return []
    base, offset = instruction.operands[field.base], instruction.operands[field.operand]
    moved = [each for n, each in register_operands(instruction).items() if n != field.base]
    if not moved:  # it moves a status register
        return []
    size = registers.bytes_in(moved[0].bank)
    is_whole = marks.bytes_moved == size * len(moved) == span.high - span.low
    banks = (*registers.renamed_banks, registers.floating)
    if not (is_whole and moved[0].bank in banks and registers.fixed.isdisjoint(moved[0].units)):
        return []
    assert isinstance(base, Register) and isinstance(offset, int)
    starts = ((each, n * size) for n, each in enumerate(moved))
    return [
        Transfer(
            position,
            each,
            span._replace(low=span.low + at, high=span.low + at + size),
            base,
            offset + at,
        )
        for each, at in starts
    ]


def stack_transfers(straight: Straight) -> list[Transfer]:
    every = (each for n in range(len(straight.code)) for each in transfers_at(straight, n))
    return [each for each in every if straight.context.memory.is_on_stack(each.span.base)]
