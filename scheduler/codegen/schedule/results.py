"""Schedules one region, and says what came of it."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from fractions import Fraction

from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.rewrite.unrolling import CannotUnroll, unrolled
from beatwise.codegen.schedule.candidates import Code
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.portfolio import Portfolio, is_whole, stages_for
from beatwise.codegen.schedule.searcher import Searcher
from beatwise.codegen.schedule.variants import Variant, respilled, rewritten, unrolled_variant
from beatwise.frontend.contract.model import MemoryOrder

_AUTOMATIC_FACTORS = (2, 4)
_LONGEST_AUTOMATIC = 64  # instructions, once unrolled
_LONGEST_UNROLLED = 4096


class Freedom(IntEnum):
    """How much may change. A result that does not assemble or prove is made again with less."""

    NOTHING = auto()
    IN_PLACE = auto()  # accesses keep their order and passes do not overlap
    ORDER = auto()  # the instructions stay the same
    FULL = auto()


@dataclass(frozen=True)
class Result:
    freedom: Freedom  # as much as the code makes use of
    code: Code | None  # None where the piece stands as it is
    variant: Variant  # what the bound is for
    cycles_before: Fraction
    cycles: Fraction
    lower_bound: Fraction
    overlaps: bool  # whether the search let passes overlap
    break_even: int = 1
    seconds: float = 0
    solved: bool = False  # the cache did not have every answer
    remarks: tuple[str, ...] = ()


def improve(searcher: Searcher, region: RegionInput, freedom: Freedom = Freedom.FULL) -> Result:
    started = time.perf_counter()
    searcher = replace(searcher, outcomes=[])
    portfolio = Portfolio(searcher, region)
    remarks: list[str] = []
    if freedom is Freedom.IN_PLACE:
        bound = portfolio.lower_bound(portfolio.written)
        cautious = region.context.with_contract(memory=MemoryOrder.DEVICE)
        portfolio = Portfolio(searcher, replace(region, context=cautious), overlap=False)
    if freedom is Freedom.FULL:
        # Other spills need other registers, which the rolling window cannot assign.
        spilled = [each for each in respilled(region) if is_whole(each, region.is_loop)]
        variants = [portfolio.written, *spilled]
        variants += _unrollings(searcher, region, remarks)
        portfolio.hold(_with_rewrites(searcher, region, variants))
        portfolio.borrow()
    elif freedom is not Freedom.NOTHING:
        portfolio.hold([portfolio.written])
    best, source = portfolio.champion, portfolio.source
    if freedom is not Freedom.IN_PLACE:
        bound = portfolio.lower_bound(best.variant)
    asked = searcher.unroll not in (1, "auto") and freedom is Freedom.FULL and region.is_loop
    if asked and not remarks and not (isinstance(best.code, Loop) and best.code.passes > 1):
        remarks.append("is not unrolled: that would gain nothing")
    return Result(
        freedom=min(freedom, Freedom.ORDER) if best.variant is portfolio.written else freedom,
        code=None if best is source else best.code,
        variant=best.variant,
        cycles_before=source.cycles,
        cycles=best.cycles,
        lower_bound=min(bound, best.cycles),
        overlaps=stages_for(best.variant, region.is_loop) > 1,
        break_even=best.break_even(source),
        seconds=time.perf_counter() - started,
        solved=not all(outcome.cached for outcome in searcher.outcomes),
        remarks=tuple(remarks),
    )


def _with_rewrites(
    searcher: Searcher, region: RegionInput, variants: list[Variant]
) -> list[Variant]:
    if not searcher.rewrite:
        return variants
    pairs = (
        (each, rewritten(searcher.core, each, is_whole(each, region.is_loop))) for each in variants
    )
    return [variant for pair in pairs for variant in pair if variant is not None]


def _unrollings(searcher: Searcher, region: RegionInput, remarks: list[str]) -> Iterator[Variant]:
    if not region.is_loop or searcher.unroll == 1:
        return
    automatic = searcher.unroll == "auto"
    for factor in _AUTOMATIC_FACTORS if searcher.unroll == "auto" else (searcher.unroll,):
        try:
            if factor * len(region.code) > (_LONGEST_AUTOMATIC if automatic else _LONGEST_UNROLLED):
                raise CannotUnroll(f"that would make more than {_LONGEST_UNROLLED} instructions")
            yield unrolled_variant(region, unrolled(region.operations, region.context, factor))
        except CannotUnroll as reason:
            remarks += [] if automatic else [f"is not unrolled: {reason}"]
