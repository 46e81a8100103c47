"""Turns a region into a problem for the solver, and a schedule back into instructions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from beatwise.constraints.problem import Conflict, Problem, Schedule, Task
from beatwise.flow.regions import bundles
from beatwise.flow.surroundings import Surroundings
from beatwise.flow.values import Span
from beatwise.isa_models.core import Core, Hazard
from beatwise.isa_models.instruction import Instruction
from beatwise.isa_models.registers import Register
from beatwise.search.allocation import Allocation, state_allocation
from beatwise.search.operation import Operation, instructions_of
from beatwise.search.ordering import Ordering
from beatwise.search.rebasing import Floating, Instance, floating_accesses, rebased
from beatwise.search.webs import find_webs, register_operands
from beatwise.timing.rules import drain_cycles, in_other_banks, issue_cycles, timing_of
from beatwise.timing.simulator import Pipeline


@dataclass(frozen=True, eq=False)
class Formulation:
    operations: Sequence[Operation]
    problem: Problem
    allocation: Allocation
    floating: Mapping[int, Floating]

    def emit(self, schedule: Schedule, path: Sequence[Instance]) -> list[Operation]:
        """The instructions of a `path` from the region's start, with registers and offsets."""
        offsets = rebased(instructions_of(self.operations), self.floating, path)
        emitted = []
        for (position, _), offset in zip(path, offsets, strict=True):
            instruction = self.operations[position].instruction
            operands = list(instruction.operands)
            for index, register in register_operands(instruction).items():
                value = self.allocation.value_at[position, index]
                operands[index] = Register(register.bank, schedule.registers[value])
            if offset is not None and instruction.offset is not None:
                operands[instruction.offset.operand] = offset
            emitted.append(self.operations[position].with_operands(operands))
        return emitted

    def emit_block(self, schedule: Schedule) -> list[Operation]:
        order = sorted(schedule.times, key=lambda task: (schedule.times[task], task))
        return self.emit(schedule, [Instance(task) for task in order])


def formulate(
    core: Core,
    operations: Sequence[Operation],
    surroundings: Surroundings,
    stages: int = 0,
    history: Pipeline | None = None,
) -> Formulation:
    """`stages` is 0 for a block, which may follow the code that `history` has issued."""
    code, is_loop = instructions_of(operations), stages > 0
    spans = surroundings.spans(code * 2 if is_loop else code)
    tasks = _tasks(core, code, spans, is_loop)
    if history is not None:
        blocked = (_blocked(history, *step) for step in zip(code, spans, strict=True))
        tasks = [replace(task, blocked=times) for task, times in zip(tasks, blocked, strict=True)]
    webs = find_webs(code, surroundings)
    floating = floating_accesses(code, is_loop)
    issue = [task.issue for task in tasks]
    ordering = Ordering(core, code, surroundings, is_loop, webs, floating, issue, spans)
    allocation = state_allocation(core, code, webs, is_loop)
    hazards = (c for hazard in core.hazards for c in _conflicts(hazard, code, spans))
    problem = Problem(
        tasks=tuple(tasks),
        dependences=ordering.dependences(),
        conflicts=(*hazards, *ordering.conflicts()),
        values=allocation.values,
        spacings=allocation.spacings,
        capacities=tuple((bank, len(free)) for bank, free in webs.free.items()),
        issue_width=core.issue_width,
        stages=stages,
        closing=len(code) - 1 if is_loop else None,
    )
    return Formulation(operations, problem, allocation, floating)


def _tasks(
    core: Core, code: Sequence[Instruction], spans: Sequence[Span | None], is_loop: bool
) -> list[Task]:
    tasks = []
    for bundle in bundles(code):
        # The stalls inside an IT or VPT block cannot be filled, so they count as its issue cycles.
        members = slice(bundle.start, bundle.stop)
        times = Pipeline(core).run(code[members], spans[members]) if len(bundle) > 1 else [0]
        taken = is_loop and bundle.stop == len(code)
        ends = [*times[1:], times[-1] + issue_cycles(core, code[bundle[-1]], taken)]
        for instruction, time, end in zip(code[members], times, ends, strict=True):
            timing = timing_of(core, instruction)
            drain = 0 if is_loop else drain_cycles(core, instruction)
            tasks.append(Task(end - time, timing.pipe, timing.occupancy, drain, lead=time))
    return tasks


def _blocked(history: Pipeline, instruction: Instruction, span: Span | None) -> frozenset[int]:
    reach = max((hazard.distance for hazard in history.core.hazards), default=0)
    times: set[int] = set()
    time = 0
    while (stalls := history.stall(instruction, span, history.cycle + time)) or time < reach:
        if stalls:
            times.add(time)
        time += 1
    return frozenset(times)


def _conflicts(
    hazard: Hazard, code: Sequence[Instruction], spans: Sequence[Span | None]
) -> Iterator[Conflict]:
    """In a loop a pair is exempt only if it is so whichever passes the two come from."""
    count = len(code)
    seconds = [n for n, each in enumerate(code) if each.form.timing in hazard.second]
    firsts: dict[frozenset[int], list[int]] = defaultdict(list)
    for first in (n for n, each in enumerate(code) if each.form.timing in hazard.first):
        stalled = frozenset(
            second
            for second in seconds
            if not all(
                in_other_banks(hazard, one, other)
                for one in spans[first::count]
                for other in spans[second::count]
            )
        )
        firsts[stalled].append(first)
    return (Conflict(frozenset(v), k, hazard.distance) for k, v in firsts.items() if k)
