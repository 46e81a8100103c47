"""Splits and groups the loads and stores of neighbouring words, where that saves issue cycles."""

from __future__ import annotations

from dataclasses import replace

from beatwise.analysis.alignment import word_aligned
from beatwise.analysis.values import uses_spill_area
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.timing.rules import issue_cycles

_REACH = 8  # instructions between two transfers that may become one


def regrouped(straight: Straight, position: int) -> list[Operation] | None:
    """The code with the transfer at `position` split, or joined to an earlier one."""
    span = straight.spans[position]
    if span is None or not _is_plain(straight, position):
        return None
    if not straight.context.memory.is_ram(span):
        return None
    if made := _cheaper(straight, [position], aligned=False):
        return [*straight.operations[:position], *made, *straight.operations[position + 1 :]]
    return _grouped(straight, position)


def _grouped(straight: Straight, second: int) -> list[Operation] | None:
    instruction, span = straight.code[second], straight.spans[second]
    if span is None or (how := straight.context.target.transfers.addressing(instruction)) is None:
        return None
    if not word_aligned(span.base + (span.low - how.offset), straight.context.memory):
        return None
    word = instruction.registers.word_bytes
    for first in reversed(range(max(0, second - _REACH), second)):
        other = straight.spans[first]
        neighbours = other and other.base is span.base and abs(other.low - span.low) == word
        # The base may have moved between the two, but then by a whole word.
        if neighbours and _is_plain(straight, first):
            made = _cheaper(straight, [first, second], aligned=True)
            if made:
                return straight.joined(range(first, first + 1), range(second, second + 1), made)
    return None


def _cheaper(straight: Straight, positions: list[int], aligned: bool) -> list[Operation]:
    target, old = straight.context.target, [straight.code[each] for each in positions]
    before = sum(issue_cycles(target.core, each) for each in old)
    for rewrite in target.transfers.regrouped(old, target.core, aligned):
        if sum(issue_cycles(target.core, each) for each in rewrite.instructions) < before:
            model = replace(straight.operations[positions[-1]], rule=rewrite.rule)
            return [replace(model, instruction=each) for each in rewrite.instructions]
    return []


def _is_plain(straight: Straight, position: int) -> bool:
    operation, instruction = straight.operations[position], straight.code[position]
    special = operation.spelled or operation.reloads or uses_spill_area(instruction)
    return not (special or instruction.effect.branch)
