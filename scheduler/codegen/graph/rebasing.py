"""Lets an access cross the steps of its base register, by changing its offset to match."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from beatwise.analysis.footprint import bump
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.webs import register_operands
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register, Unit


class Instance(NamedTuple):
    """An instruction of the region in one of its passes."""

    position: int
    turn: int = 0


@dataclass(frozen=True)
class Floating:
    """An access that may stand anywhere between two writes of its base."""

    after: Instance | None  # relative to the access in pass 0
    before: Instance | None
    crosses: frozenset[int]  # the steps in between


def floating_accesses(code: Sequence[Instruction], passes: int) -> dict[int, Floating]:
    """By position, the accesses that can cross at least one step while `passes` are under way."""
    found = {}
    for position, instruction in enumerate(code):
        if (base := _base(instruction)) is not None:
            writers = [n for n, other in enumerate(code) if base in other.writes]
            turns = range(1 - passes, passes)
            writes = [Instance(n, turn) for turn in turns for n in writers]
            earlier = [each for each in writes if (each.turn, each.position) < (0, position)]
            after, up = _reach(code, instruction, earlier[::-1], +1)
            before, down = _reach(code, instruction, writes[len(earlier) :], -1)
            if up or down:
                found[position] = Floating(after, before, frozenset(up + down))
    return found


def along(
    operations: Sequence[Operation], floating: Container[int], path: Sequence[Instance]
) -> list[Operation]:
    """The operations of a `path` from the region's start, each with the offset it needs there."""
    code, placed = instructions_of(operations), []
    wanted: dict[int, int] = {}
    stride: dict[Unit | None, int] = {}
    for position, instruction in enumerate(code):
        wanted[position] = stride.get(_base(instruction), 0)
        _advance(stride, instruction)
    moved: dict[Unit | None, int] = {}
    for position, turn in path:
        instruction, operation = code[position], operations[position]
        if position in floating and instruction.offset is not None:
            base = _base(instruction)
            lag = wanted[position] + turn * stride.get(base, 0) - moved.get(base, 0)
            operands = list(instruction.operands)
            operands[instruction.offset.operand] = _offset(instruction) + lag
            operation = operation.with_operands(operands)
        placed.append(operation)
        _advance(moved, instruction)
    return placed


def _advance(totals: dict[Unit | None, int], instruction: Instruction) -> None:
    if (step := bump(instruction)) is not None:
        totals[step[0]] = totals.get(step[0], 0) + step[1]


def _reach(
    code: Sequence[Instruction], access: Instruction, writes: Sequence[Instance], sign: int
) -> tuple[Instance | None, list[int]]:
    """The first of `writes` that the access cannot cross, and the positions of those it can."""
    assert access.offset is not None
    offset = _offset(access)
    crossed: list[int] = []
    for write in writes:
        unit, step = bump(code[write.position]) or (None, 0)
        offset += sign * step
        if unit != _base(access) or not access.offset.fits(offset):
            return write, crossed
        crossed.append(write.position)
    return None, crossed


def _offset(access: Instruction) -> int:
    assert access.offset is not None
    offset = access.operands[access.offset.operand]
    assert isinstance(offset, int)
    return offset


def _base(instruction: Instruction) -> Unit | None:
    """The base of an access with an immediate offset, if that register plays no other part."""
    if instruction.offset is None:
        return None
    base = instruction.operands[instruction.offset.base]
    assert isinstance(base, Register)
    alone = list(register_operands(instruction).values()).count(base) == 1
    return base.units[0] if alone else None
