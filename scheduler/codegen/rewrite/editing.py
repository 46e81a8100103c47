"""Replaces instructions, and takes out what only those needed."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from beatwise.analysis.footprint import footprint
from beatwise.analysis.liveness import read_and_overwritten
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import register_operands
from beatwise.codegen.regalloc.copies import without_copies
from beatwise.codegen.rewrite.dead_code import is_movable, is_unread
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register

# The instructions that take the place of some. One may be the instruction itself.
Edits = Mapping[int, Sequence[Instruction]]


def edited(
    straight: Straight, edits: Edits, rule: str, repeats: Container[int] = ()
) -> list[Operation]:
    """Less the new copies that registers can save.

    `repeats` are instructions that add to sticky status only what others do.
    """
    live, kept, copies = straight.context.live_out, list[Operation](), []
    for position, old in reversed(list(enumerate(straight.operations))):
        for instruction in reversed(edits.get(position, [old.instruction])):
            read, overwritten = read_and_overwritten(instruction)
            is_new = instruction is not old.instruction
            if overwritten & live or not (is_new or _may_go(straight, position, repeats)):
                live = live & ~overwritten | read
                copies += [len(kept)] * (is_new and _is_copy(instruction))
                kept.append(remade(old, instruction, rule) if is_new else old)
    places = [len(kept) - 1 - n for n in reversed(copies)]
    return marked(without_copies(Straight(kept[::-1], straight.context), places), rule)


def remade(model: Operation, instruction: Instruction, rule: str) -> Operation:
    return replace(model, instruction=instruction, rule=rule, spelled=None, reloads=False)


def marked(operations: list[Operation], rule: str) -> list[Operation]:
    """The report takes the rules from the operations, so one must name even that of a removal."""
    if all(each.rule != rule for each in operations):
        for position, each in enumerate(operations):
            if not each.rule:
                return [
                    *operations[:position],
                    replace(each, rule=rule),
                    *operations[position + 1 :],
                ]
    return operations


def steps_of(straight: Straight, position: int) -> list[Instruction] | None:
    """What must stay of an access: the step of its base. None if that cannot stand alone."""
    instruction, target = straight.code[position], straight.context.target
    if not footprint(instruction.effect).writebacks:
        return []
    if (how := target.transfers.addressing(instruction)) is None:
        return None
    return [target.builder.add(register_operands(instruction)[how.base], how.step)]


def _is_copy(instruction: Instruction) -> bool:
    banks = [each.bank for each in instruction.operands if isinstance(each, Register)]
    moves = all(term.op == "var" for _, term in instruction.effect.writes)
    return moves and len(banks) == len(instruction.operands) == 2 and banks[0] == banks[1]


def _may_go(straight: Straight, position: int, repeats: Container[int]) -> bool:
    """What was dead all along may be a wipe."""
    instruction = straight.code[position]
    if not is_movable(instruction) or is_unread(straight, position):
        return False
    if instruction.effect.accesses:
        span = straight.spans[position]
        return span is not None and straight.context.memory.is_ram(span)
    return not instruction.effect.accumulates or position in repeats
