"""Joins the transfers that stand side by side in scheduled code, to save bytes at no cycle."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from beatwise.analysis.liveness import temporary
from beatwise.analysis.prices import code_bytes
from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.recolouring import recoloured
from beatwise.codegen.rewrite.word_runs import GROUPED, follows_frame, is_aligned, is_ram
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Operand
from beatwise.isa_models.base.rewriting import WordRun
from beatwise.isa_models.base.rules import keeps_register_rules
from beatwise.timing.simulator import Pipeline

_AROUND = 4  # instructions on either side whose timing a transfer can bear on
_LONGEST_RUN = 16  # instructions
_LONGEST_RECOLOURED = 256  # instructions


def packed(operations: Sequence[Operation], context: RegionContext) -> Sequence[Operation]:
    """The longest runs come first. A list may take other registers than its words had."""
    original, result = Straight(operations, context), list(operations)
    if any(each.fork for each in original.code):
        return operations
    stop = len(operations)
    # Backwards, so that the positions before `stop` stay those of the original.
    while stop > 1:
        for start, joined in _joinings(original, result, stop):
            if (smaller := _with(context, result, range(start, stop), joined)) is not None:
                result, stop = smaller, start + 1
                break
        stop -= 1
    return result


def _joinings(
    original: Straight, present: Sequence[Operation], stop: int
) -> Iterator[tuple[int, Instruction]]:
    """Each instruction that can replace those from some start up to `stop`."""
    target, last = original.context.target, present[stop - 1].instruction
    if not last.effect.accesses:
        if joined := target.transfers.joined_moves(
            present[stop - 2].instruction, last, target.core
        ):
            yield stop - 2, joined
        return
    runs: list[WordRun] = []
    for operation in (present[position] for position in reversed(range(stop)[-_LONGEST_RUN:])):
        run = None if operation.spelled else target.transfers.word_run(operation.instruction)
        if run is None or (runs and _kind(run) != _kind(runs[0])):
            break
        runs.insert(0, run)
    for count in range(len(runs), 1, -1):
        run, start = _as_one(runs[-count:], target.registers.word_bytes), stop - count
        if run and all(is_ram(original, position) for position in range(start, stop)):
            aligned = run.aligned or is_aligned(original, start)
            found = _encodings(original.context, run._replace(aligned=aligned))
            yield from ((start, each) for each in sorted(found, key=lambda x: code_bytes([x])))


def _kind(run: WordRun) -> tuple[object, ...]:
    return run.store, run.base, run.registers[0].bank


def _as_one(runs: Sequence[WordRun], word: int) -> WordRun | None:
    """None unless their words are consecutive, and none goes by a base that another loads."""
    *moved, step = accumulate((run.step for run in runs), initial=0)
    words = {
        before + run.offset + word * index: register
        for run, before in zip(runs, moved, strict=True)
        for index, register in enumerate(run.registers)
    }
    low, count, first = min(words), sum(len(run.registers) for run in runs), runs[0]
    if sorted(words) != list(range(low, low + word * count, word)):
        return None
    if any(first.base in run.registers for run in (runs if any(moved) else runs[:-1])):
        return None
    registers = tuple(words[offset] for offset in sorted(words))
    return WordRun(first.store, first.base, registers, low, step, any(run.aligned for run in runs))


def _encodings(context: RegionContext, run: WordRun) -> list[Instruction]:
    """If there is none, then those whose registers are yet to be put in order."""
    target, registers = context.target, run.registers
    found = list(target.transfers.encodings(run, target.core))
    if not found and len({run.base, *registers}) > len(registers):
        names = tuple(temporary(each.bank, n, "%") for n, each in enumerate(registers))
        real: dict[Operand, Operand] = dict(zip(names, registers, strict=True))
        loose = target.transfers.encodings(run._replace(registers=names), target.core)
        found = [each.with_operands(real.get(x, x) for x in each.operands) for each in loose]
    return [each for each in found if follows_frame(context, each)]


def _with(
    context: RegionContext, code: list[Operation], replaced: range, joined: Instruction
) -> list[Operation] | None:
    """The code with `joined` in that place, if it is smaller and no slower."""
    before, old = code[: replaced.start], code[replaced.start : replaced.stop]
    new, after = [replace(old[0], instruction=joined, rule=GROUPED)], code[replaced.stop :]
    if _size(new) >= _size(old):
        return None
    near = ([*before[-_AROUND:], *part, *after[:_AROUND]] for part in (old, new))
    cycles, cycles_joined = (_cycles(context, each) for each in near)
    if cycles_joined > cycles:
        return None
    whole = [*before, *new, *after]
    if keeps_register_rules(joined):
        return whole
    ordered = recoloured(whole, context) if len(whole) <= _LONGEST_RECOLOURED else None
    return ordered if ordered and _size(ordered) < _size(code) else None


def _size(operations: Sequence[Operation]) -> int:
    return code_bytes(instructions_of(operations))


def _cycles(context: RegionContext, operations: Sequence[Operation]) -> int:
    pipeline = Pipeline(context.target.core)
    pipeline.run(instructions_of(operations), [None] * len(operations))
    return pipeline.finished
