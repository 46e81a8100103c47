"""The commands, as Python functions. None of them writes a file or prints."""

from __future__ import annotations

import os
import time
from pathlib import Path
from typing import Unpack

from beatwise.constraints.formula import Stopper
from beatwise.errors import BeatwiseError, InputError, InternalError
from beatwise.figures import region_report
from beatwise.gate import compare
from beatwise.optimizer import Interrupted, Optimized, Optimizer
from beatwise.options import Keywords, StrPath, gather
from beatwise.report.model import Report
from beatwise.report.progress import Progress
from beatwise.search.results import measure
from beatwise.search.searcher import Searcher
from beatwise.workload import prepare

__all__ = [
    "BeatwiseError",
    "InputError",
    "InternalError",
    "Interrupted",
    "Optimized",
    "Report",
    "analyze",
    "optimize",
    "verify",
]


def optimize(
    path: StrPath,
    *,
    cpu: str,
    effort: int = 1,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **keywords: Unpack[Keywords],
) -> Optimized:
    """Schedule a file and prove the result. On Ctrl-C during the search, raises `Interrupted`."""
    for name, value in (("effort", effort), ("time-limit", time_limit), ("jobs", jobs)):
        if value is not None and not value > 0:
            raise InputError(f"--{name} must be positive")
    options = gather(cpu, keywords)
    stopper = Stopper(None if time_limit is None else time.monotonic() + time_limit)
    searcher = Searcher(options.core, effort, stopper)
    workload = prepare(Path(path), options)
    jobs = jobs or os.cpu_count() or 1
    return Optimizer(workload, searcher, jobs, progress or (lambda *_: None)).run()


def verify(original: StrPath, other: StrPath, *, cpu: str, **keywords: Unpack[Keywords]) -> Report:
    """Prove two programs equivalent under the contract of `original`, or show a difference."""
    return Report(cpu, proof=compare(Path(original), Path(other), gather(cpu, keywords)).proof)


def analyze(path: StrPath, *, cpu: str, **keywords: Unpack[Keywords]) -> Report:
    """Modelled cycles and lower bounds of each region, as the code stands."""
    workload = prepare(Path(path), gather(cpu, keywords), for_timing=True)
    core = workload.options.core
    regions = tuple(
        region_report(workload, region, measure(core, region, piece.operations, piece.surroundings))
        for region, piece in workload.pieces.items()
    )
    return Report(cpu, regions, notes=tuple(workload.barriers()))
