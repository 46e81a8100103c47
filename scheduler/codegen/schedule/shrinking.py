"""Takes the bytes out of a finished schedule that it can do without."""

from __future__ import annotations

from dataclasses import replace

from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import instructions_of
from beatwise.codegen.rewrite.packing import packed
from beatwise.codegen.schedule.candidates import Candidate, Code
from beatwise.codegen.schedule.loop import Loop


def shrunk(candidate: Candidate) -> Candidate:
    """The same candidate, unless there is a smaller one that is no slower."""
    code, context = candidate.code, candidate.variant.context
    new: Code = _packed_loop(code, context) if isinstance(code, Loop) else packed(code, context)
    smaller = replace(candidate, code=new)
    if len(smaller.operations) == len(candidate.operations):
        return candidate
    return smaller if smaller.beats(candidate, on_a_tie=True) else candidate


def _packed_loop(loop: Loop, context: RegionContext) -> Loop:
    before = replace(context, live_out=loop.live_after_prologue)
    within = context.run(instructions_of(loop.prologue))[1]
    again, leaving = (context.live_before(instructions_of(x)) for x in (loop.kernel, loop.epilogue))
    within = replace(within, live_out=context.live_out | again | leaving)
    return replace(
        loop,
        prologue=packed(loop.prologue, before),
        kernel=packed(loop.kernel, within),
        epilogue=packed(loop.epilogue, loop.after_kernel) if loop.after_kernel else loop.epilogue,
    )
