"""Lays out a loop from its schedule, and schedules the prologue and the epilogue."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from beatwise.analysis.liveness import Live, bytes_of, live_after_each
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.rebasing import Instance
from beatwise.codegen.schedule.blocks import schedule_block
from beatwise.codegen.schedule.formulation import Formulation
from beatwise.codegen.schedule.loop import Entry, Loop
from beatwise.codegen.schedule.searcher import Searcher
from beatwise.codegen.schedule.variants import Variant
from beatwise.constraints.problem import Schedule
from beatwise.isa_models.base.instruction import Instruction
from beatwise.timing.simulator import Pipeline


def can_overlap(code: Sequence[Instruction], trips: int | None) -> bool:
    # In a tail-predicated loop the lane mask belongs to the pass, so no work can leave it.
    return trips != 1 and all(instruction.tail is None for instruction in code)


def lay_out(variant: Variant, formulation: Formulation, schedule: Schedule) -> Loop:
    early, kernel, late = _paths(schedule, len(formulation.operations) - 1)
    if not late:
        return plain_loop(
            variant, formulation.emit(schedule, [each._replace(turn=0) for each in kernel])
        )
    code, around = formulation.emit(schedule, early + kernel), variant.context
    staged = zip(code[len(early) :], kernel, strict=True)
    plain = plain_loop(variant, [replace(each, early=bool(at.turn)) for each, at in staged])
    loop = replace(
        plain,
        prologue=[*plain.prologue, *code[: len(early)]],
        epilogue=formulation.emit(schedule, early + late)[len(early) :],
        pipelined=True,
        after_kernel=replace(around.run(instructions_of(code))[1], live_out=around.live_after_loop),
    )
    live = _live_at_branch(loop, around.live_after_loop)
    return _with_entry(replace(loop, live_after_prologue=live), around.trips)


def plain_loop(variant: Variant, kernel: Sequence[Operation]) -> Loop:
    """A loop whose passes do not overlap."""
    unrolled = variant.unrolled
    return Loop(
        variant.context.target.builder,
        kernel,
        prologue=[*(unrolled.setup if unrolled else ()), *variant.setup(kernel)],
        passes=variant.passes,
        remainder=unrolled.remainder if unrolled else None,
        live_after_prologue=variant.context.live_before(instructions_of(kernel)),
    )


def with_ends_scheduled(searcher: Searcher, loop: Loop, variant: Variant) -> Loop:
    around = variant.context
    before = replace(around, live_out=loop.live_after_prologue)
    loop = replace(loop, prologue=schedule_block(searcher, loop.prologue, before))
    if loop.after_kernel is not None:
        history = after_kernel(searcher, loop)
        loop = replace(
            loop, epilogue=schedule_block(searcher, loop.epilogue, loop.after_kernel, history)
        )
    if loop.remainder is not None:
        *body, branch = loop.remainder.body
        live = around.live_before(instructions_of(loop.remainder.body)) | around.live_after_loop
        at_branch = replace(around, live_out=live_after_each([branch.instruction], live)[0])
        body = [*schedule_block(searcher, body, at_branch), branch]
        loop = replace(loop, remainder=replace(loop.remainder, body=body))
    return loop


def after_kernel(searcher: Searcher, loop: Loop) -> Pipeline:
    """The pipeline as the epilogue finds it."""
    history = Pipeline(searcher.core)
    history.run(instructions_of(loop.kernel), [None] * len(loop.kernel))
    return history


def _paths(
    schedule: Schedule, branch: int
) -> tuple[list[Instance], list[Instance], list[Instance]]:
    """The early stage of pass 0, the first kernel, and the late stage of pass 0."""
    length, times = schedule.length, schedule.times
    order = sorted(range(branch), key=lambda task: times[task] % length)
    kernel = [Instance(task, int(times[task] < length)) for task in order]
    early = [Instance(task) for task, turn in kernel if turn]
    return early, [*kernel, Instance(branch, 1)], [each for each in kernel if not each.turn]


def _live_at_branch(loop: Loop, live_after_loop: Live) -> Live:
    """What is live just before the kernel's branch, which is where the prologue ends."""
    kernel = instructions_of(loop.kernel)
    leaving = live_after_each(instructions_of(loop.epilogue), live_after_loop)[0]
    repeating = live_after_each(kernel, leaving)[0]
    return live_after_each(kernel[-1:], leaving | repeating)[0]


def _with_entry(loop: Loop, trips: int | None) -> Loop:
    flags = bytes_of(loop.kernel[-1].instruction.registers.flags)
    if trips is not None:
        return replace(loop, prologue=[*loop.prologue, loop.count_down()]) if loop.counted else loop
    if not loop.counted:
        return replace(loop, entry=Entry.GUARDED)
    if loop.live_after_prologue & flags:
        return replace(loop, entry=Entry.AT_BRANCH)
    return replace(
        loop,
        prologue=[*loop.prologue, Operation(loop.builder.compare(loop.builder.LOOP_COUNTER, 1))],
        entry=Entry.GUARDED,
        live_after_prologue=loop.live_after_prologue | flags,
    )
