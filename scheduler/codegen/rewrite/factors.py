"""Chooses the factors by which a loop is unrolled, for the search to compare."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.rewrite.tails import is_tail_predicated
from beatwise.codegen.rewrite.unrolled import CannotUnroll, Unrolled
from beatwise.codegen.rewrite.unrolling import unrolled
from beatwise.timing.rules import resource_bound
from beatwise.timing.simulator import loop_cycles

# The longest body for each. A round costs a few cycles, so a further doubling would gain about 1%.
_AUTOMATIC_FACTORS = {2: 128, 4: 32, 8: 6}
_LONGEST_UNROLLED = 4096


def unrollings(
    region: RegionInput, wanted: int | Literal["auto"], remarks: list[str]
) -> Iterator[Unrolled]:
    """Adds to `remarks` why a factor that the user gave cannot be had, or why not even 1."""
    if not region.is_loop:
        return
    factors = [1] if is_tail_predicated(region.operations) else []
    if wanted == "auto":
        factors += (n for n, longest in _AUTOMATIC_FACTORS.items() if len(region.code) <= longest)
    elif wanted > 1:
        factors.append(wanted)
    for factor in factors:
        try:
            if factor * len(region.code) > _LONGEST_UNROLLED:
                raise CannotUnroll(f"that would make more than {_LONGEST_UNROLLED} instructions")
            yield unrolled(region.operations, region.context, factor)
        except CannotUnroll as reason:
            if factor == 1 and wanted in (1, "auto") and _may_stall(region):
                remarks.append(f"is not pipelined: {reason}")
            elif factor > 1 and factor == wanted:
                remarks.append(f"is not unrolled: {reason}")


def _may_stall(region: RegionInput) -> bool:
    core, context = region.context.target.core, region.context
    bound = resource_bound(core, region.code, is_loop=True)
    return context.trips is None and loop_cycles(core, region.code, context) > bound
