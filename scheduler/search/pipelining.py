"""Lays out a loop whose passes overlap.

Each pass has an early and a late stage, and the branch that decides on another pass ends the
early one. So no work is started for a pass that the source would not make:

    early(0)    leave for the epilogue if that was the only pass
    kernel:     late(i) with early(i + 1), then the branch
    epilogue:   late(last)
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from beatwise.constraints.problem import Schedule
from beatwise.flow.liveness import Live, bytes_of, live_after_each
from beatwise.flow.surroundings import Surroundings
from beatwise.isa_models.instruction import Instruction
from beatwise.isa_models.operands import CONDITIONS
from beatwise.isa_models.registers import FLAGS
from beatwise.isa_models.timing_classes import TimingClass
from beatwise.search.blocks import schedule_block
from beatwise.search.formulation import Formulation
from beatwise.search.operation import Line, Operation, instructions_of, synthesized
from beatwise.search.rebasing import Instance
from beatwise.search.searcher import Depth, Searcher
from beatwise.timing.simulator import Pipeline

Path = list[tuple[Instruction, bool]]  # instructions, and whether each branches


class Entry(Enum):
    """How the prologue leads into the kernel."""

    DIRECT = auto()  # there is no prologue, or a second pass is certain
    GUARDED = auto()  # a branch skips the kernel if there is one pass only
    AT_BRANCH = auto()  # it jumps to the kernel's own branch, which leaves the flags alone


@dataclass(frozen=True)
class Loop:
    kernel: Sequence[Operation]  # ends in the branch
    prologue: Sequence[Operation] = ()
    epilogue: Sequence[Operation] = ()
    entry: Entry = Entry.DIRECT

    @property
    def counted(self) -> bool:
        """Whether it ends in `le`, which counts lr down by itself."""
        return self.kernel[-1].instruction.form.timing is TimingClass.LOOP_END

    def lines(self, head: str, name: str) -> tuple[list[Line], list[Line]]:
        """What stands before and after the kernel's label `head`. New labels start with `name`."""
        *body, branch = self.kernel
        target = f"{name}_{'branch' if self.entry is Entry.AT_BRANCH else 'epilogue'}"
        after: list[Line] = [*body]
        after += [f"{target}:"] if self.entry is Entry.AT_BRANCH else []
        after.append(branch.aimed_at(head))
        after += [f"{target}:"] if self.entry is Entry.GUARDED else []
        return [*self.prologue, *self._way_in(target)], [*after, *self.epilogue]

    def path(self, trips: int) -> Path:
        """What runs when the source loop makes `trips` passes."""
        *body, branch = instructions_of(self.kernel)
        repeats = trips - 1 if self.prologue or self.epilogue else trips
        way_in = instructions_of(self._way_in("target"))
        path = [(each, False) for each in instructions_of(self.prologue)]
        if self.entry is Entry.AT_BRANCH:
            path += [(way_in[0], True), (branch, repeats > 0)]
        else:
            path += [(each, False) for each in way_in] if repeats else [(way_in[0], True)]
        for left in reversed(range(repeats)):
            path += [*((each, False) for each in body), (branch, left > 0)]
        return path + [(each, False) for each in instructions_of(self.epilogue)]

    def _way_in(self, target: str) -> list[Operation]:
        if self.entry is Entry.AT_BRANCH:
            return [synthesized(f"b {target}")]
        if self.entry is Entry.DIRECT:
            return []
        if self.counted:
            return [synthesized(f"bls {target}"), _count_down()]
        condition = self.kernel[-1].instruction.condition
        return [synthesized(f"b{CONDITIONS[CONDITIONS.index(str(condition)) ^ 1]} {target}")]


def lay_out(
    searcher: Searcher, formulation: Formulation, schedule: Schedule, surroundings: Surroundings
) -> Loop:
    early, kernel, late = _paths(schedule, len(formulation.operations) - 1)
    if not late:
        return Loop(formulation.emit(schedule, [each._replace(turn=0) for each in kernel]))
    code = formulation.emit(schedule, early + kernel)
    epilogue = formulation.emit(schedule, early + late)[len(early) :]
    loop = Loop(code[len(early) :], code[: len(early)], epilogue)
    live = _live_at_branch(loop, surroundings.live_after_loop)
    loop, live = _with_entry(loop, live, surroundings.trips)
    before = replace(surroundings, live_out=live)
    prologue = schedule_block(searcher, loop.prologue, before, depth=Depth.QUICK).operations
    spans, after = surroundings.run(instructions_of(code))
    history = Pipeline(searcher.core)
    history.run(instructions_of(code), spans)
    after = replace(after, live_out=surroundings.live_after_loop)
    epilogue_block = schedule_block(searcher, epilogue, after, history, Depth.QUICK)
    return replace(loop, prologue=prologue, epilogue=epilogue_block.operations)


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


def _with_entry(loop: Loop, live: Live, trips: int | None) -> tuple[Loop, Live]:
    if trips is not None:
        extra = [_count_down()] if loop.counted else []
        return replace(loop, prologue=[*loop.prologue, *extra]), live
    if not loop.counted:
        return replace(loop, entry=Entry.GUARDED), live
    if live & bytes_of(FLAGS):
        return replace(loop, entry=Entry.AT_BRANCH), live
    prologue = [*loop.prologue, synthesized("cmp lr, #1")]
    return replace(loop, prologue=prologue, entry=Entry.GUARDED), live | bytes_of(FLAGS)


def _count_down() -> Operation:
    return synthesized("sub lr, lr, #1")
