"""Removes a copy of a pointer that serves only as a base. Its accesses take the pointer itself."""

from __future__ import annotations

from dataclasses import replace

from beatwise.analysis.footprint import bump, footprint
from beatwise.analysis.liveness import bytes_of
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import Web, register_operands
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register

RULE = "copy of a pointer removed"


def bypassed(straight: Straight) -> list[Operation] | None:
    """The code without one such copy, if it has any."""
    for position in range(len(straight.code)):
        if (copy := _copy_at(straight, position)) and (new := _rebased(straight, position, *copy)):
            kept = enumerate(straight.operations)
            return [new.get(n, operation) for n, operation in kept if n != position]
    return None


def _copy_at(straight: Straight, position: int) -> tuple[Web, Register, int] | None:
    """Its web, the pointer, and the constant that it adds."""
    instruction = straight.code[position]
    steps, registers = footprint(instruction.effect).steps, register_operands(instruction)
    if len(steps) != 1 or list(registers) != [0, 1] or instruction.effect.accesses:
        return None
    copy, pointer, web = registers[0], registers[1], straight.webs[position, 0]
    file = instruction.registers
    others = bytes_of(instruction.writes - set(copy.units)) & straight.live[position + 1]
    plain = copy.bank == pointer.bank == file.general and str(pointer) not in file.fixed
    if not plain or copy == pointer or others or web.pinned or web.writers[0] != position:
        return None
    return web, pointer, steps[0][2]


def _rebased(
    straight: Straight, start: int, web: Web, pointer: Register, distance: int
) -> dict[int, Operation] | None:
    """The accesses by the copy. `distance` is how far that is ahead of the pointer."""
    changed = {}
    for position in range(start + 1, max(web.readers + web.writers) + 1):
        instruction = straight.code[position]
        if position in web.readers + web.writers:
            how = straight.context.target.transfers.addressing(instruction)
            sites = [n for n in register_operands(instruction) if straight.webs[position, n] is web]
            if how is None or sites != [how.base] or instruction.condition:
                return None
            access = _by(straight, instruction, how.base, pointer, distance + how.offset)
            if access is None:
                return None
            changed[position] = replace(
                straight.operations[position], instruction=access, rule=RULE
            )
            distance += how.step
        elif str(pointer) in instruction.writes:
            unit, step = bump(instruction) or ("", 0)
            if unit != str(pointer):
                return None
            distance -= step
    return changed


def _by(
    straight: Straight, access: Instruction, base: int, pointer: Register, offset: int
) -> Instruction | None:
    if pointer in access.operands:
        return None
    operands = (pointer if n == base else each for n, each in enumerate(access.operands))
    return straight.context.target.transfers.with_addressing(
        access.with_operands(operands), offset, 0
    )
