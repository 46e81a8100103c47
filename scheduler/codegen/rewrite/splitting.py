"""Splits a transfer of several words, where the cycle that this gains is worth its bytes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from beatwise.analysis.prices import code_bytes
from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.rewriting import WordRun
from beatwise.isa_models.base.target import Target
from beatwise.timing.rules import drain_cycles, issue_cycles

RULE = "single transfers"
_NEAR = 16  # instructions from a load to a transfer that may come to hide its last cycle


def split(operations: Sequence[Operation], context: RegionContext) -> list[Operation]:
    """Sizes are only known while the registers are physical, so this comes before renaming."""
    straight, result = Straight(operations, context), []
    for position, operation in enumerate(operations):
        parts = _parts(straight, position)
        result += [replace(operation, instruction=x, rule=RULE) for x in parts] or [operation]
    return result


def _parts(straight: Straight, position: int) -> Sequence[Instruction]:
    whole, context = straight.code[position], straight.context
    core = context.target.core
    if len(whole.effect.accesses) < 2 or straight.operations[position].spelled:
        return ()
    run = context.target.transfers.word_run(whole)
    if run is None or issue_cycles(core, whole) <= len(run.registers):
        return ()
    if not (parts := singly(context.target, run)):
        return ()
    gain = issue_cycles(core, whole) - sum(issue_cycles(core, each) for each in parts)
    near = straight.code[max(0, position - _NEAR) : position + _NEAR + 1]
    if sum(bool(each.effect.accesses) for each in near) == 1:
        gain -= drain_cycles(core, parts[-1])
    if gain <= 0 or not context.is_worth(gain, code_bytes(parts) - code_bytes([whole])):
        return ()
    span = straight.spans[position]
    return parts if span and context.memory.is_ram(span) else ()


def singly(target: Target, run: WordRun) -> list[Instruction]:
    """One transfer for each word, or none. Only the last may change the base."""
    size = target.registers.word_bytes
    words = [
        run._replace(registers=(each,), offset=run.offset + size * index, step=0)
        for index, each in enumerate(run.registers)
    ]
    words.sort(key=lambda x: x.offset in (0, run.step) if run.step else run.base in x.registers)
    words[-1] = words[-1]._replace(step=run.step)
    found = [target.transfers.encodings(word, target.core) for word in words]
    return [each[0] for each in found] if all(found) else []
