"""What has to hold before a transfer of words may be split, or joined to others."""

from __future__ import annotations

from beatwise.analysis.alignment import word_aligned
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.scopes import below_growth
from beatwise.analysis.values import uses_spill_area
from beatwise.codegen.graph.motion import Straight
from beatwise.isa_models.base.instruction import Instruction

GROUPED, SPLIT = "grouped transfers", "single transfers"  # the names of the rules
_LIKELY_GROWTH = 256  # bytes


def is_ram(straight: Straight, position: int) -> bool:
    span = straight.spans[position]
    return span is not None and straight.context.memory.is_ram(span)


def is_aligned(straight: Straight, position: int) -> bool:
    """Whether its address is known to be that of a word."""
    if (span := straight.spans[position]) is None:
        return False
    return span.is_spill or word_aligned(span.base + span.low, straight.context.memory)


def follows_frame(context: RegionContext, transfer: Instruction) -> bool:
    """Whether it still reaches its words once the frame has grown. That takes an offset."""
    if uses_spill_area(transfer):
        return transfer.offset is not None
    growth = min(context.scope.room, _LIKELY_GROWTH) if context.scope else 0
    return below_growth(context.target, transfer, growth) is not None
