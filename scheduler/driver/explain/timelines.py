"""Lays a region's code out in time, with the cause of every stall."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from math import ceil

from beatwise.analysis.liveness import Live, live_after_each
from beatwise.analysis.values import spill_area
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.results import Result
from beatwise.driver import figures
from beatwise.driver.explain.places import line_name, place_of
from beatwise.driver.explain.recording import Recording, record_block, record_loop
from beatwise.driver.explain.registers import RegisterUse, needs_of, register_name
from beatwise.driver.workload import Workload
from beatwise.isa_models.base.instruction import Instruction
from beatwise.report.analysis import Place, Timeline, TimelineRow, Wait
from beatwise.timing.rules import busy_cycles, timing_of
from beatwise.timing.simulator import Stall


def as_it_stands(workload: Workload, region_input: RegionInput) -> Timeline:
    record = record_loop if region_input.is_loop else record_block
    recording = record(workload.options.core, region_input.code, region_input.context)
    return _timeline(workload, region_input.operations, recording, region_input.context.live_out)


def as_scheduled(workload: Workload, region_input: RegionInput, result: Result) -> Timeline | None:
    """Of a loop, the kernel. None where the code did not change."""
    core, code, around = workload.options.core, result.code, result.variant.context
    if code is None:
        return None
    if not isinstance(code, Loop):
        recording = record_block(core, instructions_of(code), region_input.context)
        return _timeline(workload, code, recording, around.live_out)
    kernel = instructions_of(code.kernel)
    recording = record_loop(
        core, kernel, region_input.context.run(instructions_of(code.prologue))[1]
    )
    leaving = live_after_each(instructions_of(code.epilogue), around.live_after_loop)[0]
    live_out = leaving | live_after_each(kernel, leaving)[0]
    timeline = _timeline(workload, code.kernel, recording, live_out)
    return replace(timeline, passes=timeline.passes * code.passes)


def _timeline(
    workload: Workload, operations: Sequence[Operation], recording: Recording, live_out: Live
) -> Timeline:
    area = str(spill_area(workload.program.target.registers))
    events, core = recording.events, workload.options.core
    width = core.issue_width
    passes, start = len(events) // len(operations), events[0].start // width
    operations = [*operations] * passes
    code = instructions_of(operations)
    places = [place_of(workload.source, operation) for operation in operations]
    use, needs = RegisterUse(code, live_out), needs_of(code, is_loop=recording.settling > 0)
    steps: list[TimelineRow] = []
    for number, (operation, event) in enumerate(zip(operations, events, strict=True)):
        timing = timing_of(core, operation.instruction)
        waits = _waits(operation.instruction, event.stalls, recording.settling, places)
        step = TimelineRow(
            text=" ".join(operation.text.replace(area, "spill area").split()),
            place=places[number],
            cycle=event.time // width - start,
            slot=event.time % width,
            issue=figures.number(Fraction(event.free - event.time, width)),
            pipe=timing.pipe,
            occupancy=timing.occupancy,
            early=operation.early,
            stalls=tuple(
                replace(x, cycles=figures.number(Fraction(x.cycles) / width)) for x in waits
            ),
            needs=next(needs),
            live=use.counts[number + 1],
        )
        steps.append(step)
    cycles, owed = recording.end - start, recording.end - ceil(events[-1].free / width)
    drain = Wait(owed, "drain", "", len(steps) - 1, "the code that follows waits for this")
    lifetimes = tuple(use.lifetimes([step.cycle for step in steps], cycles))
    busy = dict(sorted(busy_cycles(core, ((timing_of(core, each), 1) for each in code)).items()))
    return Timeline(
        cycles,
        passes,
        tuple(steps),
        drain if owed else None,
        busy,
        use.pressure(),
        lifetimes,
        width,
    )


def _waits(
    instruction: Instruction, stalls: Sequence[Stall], settling: int, places: Sequence[Place | None]
) -> Iterator[Wait]:
    """Counted in slots."""
    for (kind, subject, position), run in groupby(
        stalls, lambda stall: (stall.kind, stall.subject, stall.culprit and stall.culprit.position)
    ):
        if position is None:
            yield Wait(len(list(run)), kind, subject, None, "cannot issue in this slot")
            continue
        step = position - settling
        place = places[step % len(places)]
        who = f"line {line_name(place)}" if place else "an added instruction"
        who += " of the pass before" * (step < 0)
        if kind == "operand":
            subject = register_name(instruction, subject)
            cause = f"waits for {subject} from {who}"
        else:
            cause = (
                f"{subject} pipe busy with {who}" if kind == "pipe" else f"{subject} after {who}"
            )
        yield Wait(len(list(run)), kind, subject, None if step < 0 else step, cause)
