"""Chooses the factors by which a loop is unrolled, for the search to compare."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.rewrite.tails import is_tail_predicated
from beatwise.codegen.rewrite.unrolled import CannotUnroll, Unrolled
from beatwise.codegen.rewrite.unrolling import unrolled

_AUTOMATIC_FACTORS = (2, 4)
_LONGEST_AUTOMATIC = 64  # instructions, once unrolled
_LONGEST_UNROLLED = 4096


def unrollings(
    region: RegionInput, wanted: int | Literal["auto"], remarks: list[str]
) -> Iterator[Unrolled]:
    """Adds to `remarks` why a factor that the user gave cannot be had."""
    if not region.is_loop:
        return
    factors = [1] if is_tail_predicated(region.operations) else []
    if wanted == "auto":
        factors += (n for n in _AUTOMATIC_FACTORS if n * len(region.code) <= _LONGEST_AUTOMATIC)
    elif wanted > 1:
        factors.append(wanted)
    for factor in factors:
        try:
            if factor * len(region.code) > _LONGEST_UNROLLED:
                raise CannotUnroll(f"that would make more than {_LONGEST_UNROLLED} instructions")
            yield unrolled(region.operations, region.context, factor)
        except CannotUnroll as reason:
            remarks += [f"is not unrolled: {reason}"] if wanted == factor > 1 else []
