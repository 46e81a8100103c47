"""The rows of a report, from the results of the search."""

from __future__ import annotations

from dataclasses import asdict
from fractions import Fraction

from beatwise.flow.regions import Region
from beatwise.isa_models.timing_classes import TimingClass
from beatwise.report.model import OptimizedRegion, RegionReport, Saving
from beatwise.search.pipelining import Loop
from beatwise.search.results import Result
from beatwise.workload import Workload, is_symbolic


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
        trips=workload.pieces[region].surroundings.trips,
    )


def optimized_report(
    workload: Workload, region: Region, result: Result, savings: tuple[Saving, ...]
) -> OptimizedRegion:
    symbolic = any(map(is_symbolic, region.code))
    return OptimizedRegion(
        **asdict(region_report(workload, region, result)),
        cycles_before=None if symbolic else number(result.cycles_before),
        optimal=result.cycles == result.lower_bound,
        optimal_over=_search_space(result),
        seconds=round(result.seconds, 3),
        pipelined=isinstance(result.code, Loop) and bool(result.code.epilogue),
        break_even=result.break_even,
        savings=savings,
    )


def number(cycles: Fraction) -> float:
    """Whole numbers stay integers, in JSON too."""
    return int(cycles) if cycles.denominator == 1 else float(cycles)


def _search_space(result: Result) -> str:
    space = "the order, registers and offsets of these instructions"
    return f"{space}, in up to two pipeline stages" if result.overlaps else space
