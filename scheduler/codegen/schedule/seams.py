"""Schedules a loop's epilogue, the block after it and the next loop's prologue as one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.rewrite.steps import presummed
from beatwise.codegen.schedule.blocks import cycles_after, schedule_block
from beatwise.codegen.schedule.candidates import Code
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.pipelining import after_kernel
from beatwise.codegen.schedule.searcher import Searcher

_LONGEST = 128  # instructions; more would mostly repeat the search of each part


class Part(NamedTuple):
    region: RegionInput
    code: Code


class Seam(NamedTuple):
    parts: range
    operations: Sequence[Operation]
    saved: int  # cycles


def find_seams(parts: Sequence[Part]) -> Iterator[range]:
    """`parts` follow each other, and each is entered only from the one before."""
    start = None
    for number, part in enumerate(parts):
        loop = part.code if isinstance(part.code, Loop) else None
        if loop is not None and start is not None:
            yield range(start, number + bool(loop.prologue and not loop.remainder))
            start = None
        if start is None and (loop is None or loop.ends_in_epilogue):
            start = number
    if start is not None:
        yield range(start, len(parts))


def schedule_seam(searcher: Searcher, parts: Sequence[Part], span: range) -> Seam | None:
    first, last = parts[span[0]], parts[span[-1]]
    operations = [
        operation
        for number in span
        for operation in _share(parts[number].code, leads=number == span[0])
    ]
    if len(span) < 2 or len(operations) > _LONGEST:
        return None
    around, history = first.region.context, None
    if isinstance(first.code, Loop) and first.code.after_kernel is not None:
        around, history = first.code.after_kernel, after_kernel(searcher, first.code)
    around = replace(
        around.beyond_loop(),
        live_out=last.code.live_after_prologue
        if isinstance(last.code, Loop)
        else last.region.context.live_out,
        off_limits=frozenset().union(*(parts[n].region.context.off_limits for n in span)),
    )
    joined = operations
    while searcher.rewrite and (shorter := presummed(Straight(joined, around))):
        joined = shorter  # such as a count, less the pass that the prologue starts
    joined = list(schedule_block(searcher, joined, around, history))
    before, after = (
        cycles_after(searcher.core, history, instructions_of(each), around)
        for each in (operations, joined)
    )
    return Seam(span, joined, before - after) if after < before else None


def with_seam(codes: Sequence[Code], seam: Seam) -> list[Code]:
    """The last part of the seam takes all its code."""
    changed = list(codes)
    for number in seam.parts:
        code, share = codes[number], seam.operations if number == seam.parts[-1] else ()
        if not isinstance(code, Loop):
            changed[number] = share
        elif number == seam.parts[0]:
            changed[number] = replace(code, epilogue=())
        else:
            changed[number] = replace(code, prologue=share)
    return changed


def _share(code: Code, leads: bool) -> Sequence[Operation]:
    if not isinstance(code, Loop):
        return code
    return code.epilogue if leads else code.prologue
