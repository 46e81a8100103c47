"""The rows of a report, from the results of the search."""

from __future__ import annotations

from dataclasses import asdict, replace
from fractions import Fraction
from typing import NamedTuple

from beatwise.analysis.regions import Region
from beatwise.analysis.sizes import written_bytes
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.results import Result
from beatwise.driver.workload import Workload
from beatwise.isa_models.base.timing_classes import TimingClass
from beatwise.report.model import Limit, OptimizedRegion, RegionReport, Saving

_STAGES = {2: "two", 3: "three", 4: "four", 5: "five"}


class Advice(NamedTuple):
    savings: tuple[Saving, ...] = ()
    limits: tuple[Limit, ...] = ()


def region_report(workload: Workload, region: Region, result: Result) -> RegionReport:
    origin = region.code[0].origin
    while origin is not None and origin.parent is not None and "macro" in origin.via:
        origin = origin.parent
    counted = [each for each in region.instructions if each.form.timing is not TimingClass.LOOP_END]
    return RegionReport(
        function=region.function,
        label=region.label,
        kind="loop" if region.is_loop else "block",
        instructions=len(counted),
        cycles=number(result.cycles),
        lower_bound=number(result.lower_bound),
        file=origin.file if origin else workload.program.name,
        line=origin.line if origin else 0,
        trips=workload.region_inputs[region].context.trips,
        bytes=sum(map(written_bytes, region.code)),
    )


def optimized_report(
    workload: Workload, region: Region, result: Result, advice: Advice, seam: int, size: int
) -> OptimizedRegion:
    loop = result.code if isinstance(result.code, Loop) else None
    code = result.code.kernel if isinstance(result.code, Loop) else result.code
    operations = workload.region_inputs[region].operations if code is None else code
    passes = loop.passes if loop else 1
    spills = sum(operation.reloads for operation in operations) // passes
    rules = tuple(sorted({operation.rule for operation in operations if operation.rule}))
    written = region_report(workload, region, result)
    return OptimizedRegion(
        **asdict(replace(written, bytes=size)),
        bytes_before=written.bytes,
        cycles_before=None
        if any(located.symbolic for located in region.code)
        else number(result.cycles_before),
        optimal=result.cycles == result.lower_bound,
        optimal_over=_search_space(result, spills > 0, bool(rules)),
        spills=spills,
        seconds=round(result.seconds, 3),
        solved=result.solved,
        pipelined=bool(loop and loop.pipelined),
        unrolled=passes,
        rewrites=rules,
        break_even=result.break_even,
        seam_cycles=seam,
        savings=advice.savings,
        resource_bound=number(min(resource_bound(workload, region, result), result.cycles)),
        limits=advice.limits,
    )


def resource_bound(workload: Workload, region: Region, result: Result) -> Fraction:
    variant = result.variant
    return Fraction(variant.bound(workload.options.core, region.is_loop), variant.passes)


def number(cycles: Fraction) -> float:
    """Whole numbers stay integers, in JSON too."""
    return int(cycles) if cycles.denominator == 1 else float(cycles)


def _search_space(result: Result, spilled: bool, rewritten: bool) -> str:
    variant = result.variant
    which = "the chosen" if rewritten else "these"
    clauses = {
        f"the order, registers and offsets of {which} instructions": True,
        "with this spill code": spilled,
        "with the forms on other pipes": bool(variant.choices),
        f"unrolled {variant.passes} times": variant.passes > 1,
        f"in up to {_STAGES[variant.stages]} pipeline stages": result.overlaps,
    }
    return ", ".join(clause for clause, holds in clauses.items() if holds)
