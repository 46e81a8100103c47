"""Gathers the steps of a register into a write-back, into one step, or into its constant."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from beatwise.analysis.footprint import bump
from beatwise.analysis.liveness import bytes_of
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import register_operands
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.target import Target

RULE = "one step for a pointer"


def gathered(straight: Straight) -> list[Operation] | None:
    """The code with the steps of one stretch gathered, if there is one that has any to spare."""
    moved = (step[0] for instruction in straight.code if (step := bump(instruction)))
    registers = (r for each in straight.code for r in register_operands(each).values())
    target = straight.context.target
    pointers = {each.units[0]: each for each in registers if each != target.registers.stack_pointer}
    for pointer in (pointers[unit] for unit in dict.fromkeys(moved) if unit in pointers):
        for stretch in _stretches(straight, pointer):
            if changed := _with_one_step(target, straight.operations, stretch, pointer):
                kept = (changed.get(n, each) for n, each in enumerate(straight.operations))
                return [operation for operation in kept if operation is not None]
    return None


def presummed(straight: Straight) -> list[Operation] | None:
    """The code without a step of a register that has only just been set to a constant."""
    old, builder = straight.operations, straight.context.target.builder
    for position, instruction in enumerate(straight.code):
        register = next(iter(register_operands(instruction).values()), None)
        if register is None or not _only_moves(straight, position, register):
            continue
        unit, step = bump(instruction) or ("", 0)
        users = (
            n for n, each in enumerate(straight.code[:position]) if unit in each.reads | each.writes
        )
        setter = max(users, default=None)
        value = None if setter is None else _constant_set(straight, setter, register)
        if setter is not None and value is not None:
            first, *more = builder.constant(
                register, (value + step) % (1 << instruction.registers.word_bits)
            )
            if not more:
                made = replace(old[setter], instruction=first, rule="constant folded")
                return [*old[:setter], made, *old[setter + 1 : position], *old[position + 1 :]]
    return None


def _constant_set(straight: Straight, position: int, register: Register) -> int | None:
    instruction = straight.code[position]
    others = bytes_of(instruction.writes - set(register.units))
    if instruction.reads or straight.operations[position].spelled or instruction.block_length:
        return None
    if instruction.condition is not None or others & straight.live[position + 1]:
        return None
    written = (
        term
        for place, term in instruction.effect.writes
        if instruction.unit(place) in register.units
    )
    return next((term.value for term in written), None)


def _stretches(straight: Straight, pointer: Register) -> Iterator[list[int]]:
    """Runs of instructions that use the pointer only as a base, or only move it."""
    stretch: list[int] = []
    for position, instruction in enumerate(straight.code):
        if pointer.units[0] not in instruction.reads | instruction.writes:
            continue
        if _only_addresses(straight, position, pointer) or _only_moves(straight, position, pointer):
            stretch.append(position)
        else:
            yield stretch
            stretch = []
    yield stretch


def _only_addresses(straight: Straight, position: int, pointer: Register) -> bool:
    instruction = straight.code[position]
    how = straight.context.target.transfers.addressing(instruction)
    plain = instruction.condition is None and instruction.operands.count(pointer) == 1
    return plain and how is not None and instruction.operands[how.base] == pointer


def _only_moves(straight: Straight, position: int, pointer: Register) -> bool:
    instruction = straight.code[position]
    others = bytes_of(instruction.writes - set(pointer.units))
    alone = set(register_operands(instruction).values()) == {pointer}
    simple = not (instruction.effect.accesses or instruction.effect.branch)
    return (
        alone
        and simple
        and bump(instruction) is not None
        and not others & straight.live[position + 1]
    )


def _with_one_step(
    target: Target, operations: Sequence[Operation], stretch: Sequence[int], pointer: Register
) -> dict[int, Operation | None] | None:
    offsets: dict[int, int] = {}  # of each access, from the pointer as the stretch finds it
    total = steps = 0
    for position in stretch:
        instruction = operations[position].instruction
        if (how := target.transfers.addressing(instruction)) is not None:
            offsets[position] = total + how.offset
        step = how.step if how else (bump(instruction) or ("", 0))[1]
        total, steps = total + step, steps + bool(step)
    moves = [position for position in stretch if position not in offsets]
    if steps < 2 and not moves:
        return None
    carriers = [position for position in reversed(offsets) if offsets[position] in (0, total)]
    if len(moves) > 1 and 0 < abs(total) < target.builder.MOST_STEP:
        carriers.append(moves[-1])
    for carrier in carriers:
        made = {
            position: target.transfers.with_addressing(
                operations[position].instruction,
                offset - total * (position > carrier),
                total * (position == carrier),
            )
            for position, offset in offsets.items()
        }
        if carrier in moves:
            made[carrier] = target.builder.add(pointer, total)
        if all(made.values()):
            changed = {
                n: replace(operations[n], instruction=new, rule=RULE)
                for n, new in made.items()
                if new
            }
            return {position: changed.get(position) for position in stretch}
    return None
