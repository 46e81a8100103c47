"""Counts and schedules a loop of several regions as one, once each of them has its code."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from math import inf

from beatwise.analysis.liveness import Live, bytes_of, live_units
from beatwise.analysis.regions import Region
from beatwise.analysis.traces import Trace
from beatwise.codegen.graph.forks import skips_an_address
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.schedule.attempts import is_whole
from beatwise.codegen.schedule.candidates import unscheduled
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.results import Freedom, Result, improve
from beatwise.codegen.schedule.searcher import Searcher
from beatwise.codegen.schedule.variants import as_written
from beatwise.driver.workload import Workload
from beatwise.frontend.machine.control import is_call
from beatwise.isa_models.base.instruction import Fork
from beatwise.timing.simulator import loop_cycles

_MOST_FORKS = 4  # the proof follows every way through the pass


def with_traces(workload: Workload, merged: Container[Region] = ()) -> Workload:
    """With a region for each trace too, before its pieces, or if `merged` in their place."""
    gone = {piece for trace in workload.traces if trace.whole in merged for piece in trace.pieces}
    inputs = {trace.whole: trace_input(workload, trace, {}) for trace in workload.traces}
    inputs |= {r: own for r, own in workload.region_inputs.items() if r not in gone}
    order = sorted(inputs, key=lambda region: region.code[0].statement or 0)
    lowered = {r: own for r, own in workload.lowered.items() if r not in gone}
    ordered = {region: inputs[region] for region in order}
    return replace(workload, region_inputs=ordered, lowered=lowered, traces=())


def schedule_trace(
    workload: Workload,
    searcher: Searcher,
    trace: Trace,
    results: Mapping[Region, Result],
    freedom: Freedom,
    room: float,
) -> Result:
    """Its `code` is None unless work that crosses the branches makes a pass faster."""
    own = trace_input(workload, trace, results)
    own = replace(own, context=replace(own.context, price=inf, room=room))
    regions = [piece for piece in trace.pieces if piece.label]
    free = (
        trace.is_straight
        and sum(each.fork is not None for each in own.code) <= _MOST_FORKS
        and all(results[region].freedom >= Freedom.ORDER for region in regions)
        and len({workload.piece_input(region).context.scope for region in regions}) == 1
        and is_whole(as_written(own), True)
        and not own.context.memory.contract.scrub
        and not skips_an_address(own.code)
    )
    result = improve(searcher, own, freedom if free else Freedom.NOTHING)
    return replace(result, cycles_before=_cycles_as_written(workload, trace))


def with_code_of_pieces(
    workload: Workload, results: Mapping[Region, Result]
) -> dict[Region, Result]:
    """For showing: a trace that only its pieces have changed has their code."""
    shown = dict(results)
    for trace in workload.traces:
        changed = (results[piece].code is not None for piece in trace.pieces if piece in results)
        if results[trace.whole].code is None and any(changed):
            code = unscheduled(trace_input(workload, trace, results))
            shown[trace.whole] = replace(results[trace.whole], code=code)
    return shown


def _cycles_as_written(workload: Workload, trace: Trace) -> Fraction:
    own = trace_input(workload, trace, {})
    return loop_cycles(workload.options.core, own.code, own.context)


def trace_input(workload: Workload, trace: Trace, results: Mapping[Region, Result]) -> RegionInput:
    contexts = [workload.piece_input(piece).context for piece in trace.pieces]
    around = replace(
        contexts[0],
        live_out=contexts[-1].live_out,
        live_after_loop=contexts[-1].live_after_loop,
        off_limits=frozenset.intersection(*(each.off_limits for each in contexts)),
    )
    parts = [_operations(workload, piece, results) for piece in trace.pieces]
    return RegionInput(list(_with_forks(workload, trace, parts)), around, True)


def _operations(
    workload: Workload, piece: Region, results: Mapping[Region, Result]
) -> Sequence[Operation]:
    code = results[piece].code if piece in results else None
    assert not isinstance(code, Loop)
    return workload.piece_input(piece).operations if code is None else code


def _with_forks(
    workload: Workload, trace: Trace, parts: Sequence[Sequence[Operation]]
) -> Iterator[Operation]:
    """The pass, with each branch but the last marked for what its other way needs."""
    code = instructions_of(each for part in parts for each in part)
    offsets = [0, *accumulate(map(len, parts))]
    starts = {piece.code[0].address: offsets[n] for n, piece in enumerate(trace.pieces)}
    for number, (piece, part) in enumerate(zip(trace.pieces[:-1], parts, strict=False)):
        last, then = piece.code[-1], trace.pieces[number + 1].code[0]
        for position, operation in enumerate(part, offsets[number] + 1):
            if operation.instruction.effect.branch is not None:
                taken = last.following != then.address
                joins = trace.is_straight and last.target in starts
                skipped = code[position : starts[last.target]] if joins and last.target else []
                needs = _live_otherwise(workload, trace, piece)
                needs &= bytes_of(u for each in skipped for u in each.writes) if joins else -1
                fork = Fork(taken, frozenset(live_units(needs)), len(skipped))
                operation = replace(
                    operation, instruction=replace(operation.instruction, fork=fork)
                )
            yield operation
    yield from parts[-1]


def _live_otherwise(workload: Workload, trace: Trace, branch: Region) -> Live:
    """At its target, or failing that, whichever way it goes."""
    at, either = branch.code[-1], workload.piece_input(branch).context.live_out
    if branch not in workload.lowered:
        return trace.live_at_targets.get(at.address, either)
    # What was live as a symbolic register has a physical one by now.
    for region, own in workload.lowered.items():
        reads_more = any(is_call(each) or each.instruction.effect.opaque for each in region.code)
        if region.code[0].address == at.target and not reads_more:
            return own.context.live_before(own.code)
    return either
