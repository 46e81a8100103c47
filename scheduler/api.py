"""The commands, as Python functions. None of them writes a file or prints."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any, Unpack

from beatwise.contract_text import contracts_for
from beatwise.errors import BeatwiseError, InputError, InternalError
from beatwise.gate import compare
from beatwise.machine.load import load_program
from beatwise.optimizer import Interrupted, Optimized
from beatwise.optimizing import Resources, Search, optimize_file
from beatwise.options import Keywords, StrPath, gather
from beatwise.report.model import Report
from beatwise.report.progress import Progress
from beatwise.run.call import DEFAULT_MAX_STEPS, Argument, Execution, Pointer
from beatwise.run.runner import Runner
from beatwise.workload import prepare, select_functions

__all__ = [
    "DEFAULT_MAX_STEPS",
    "BeatwiseError",
    "Execution",
    "InputError",
    "InternalError",
    "Interrupted",
    "Optimized",
    "Pointer",
    "Report",
    "Runner",
    "analysis_page",
    "analyze",
    "check",
    "load",
    "optimize",
    "run",
    "verify",
]


def optimize(
    path: StrPath,
    *,
    cpu: str,
    effort: int = 1,
    time_limit: float | None = None,
    jobs: int | None = None,
    unroll: int | str = 1,
    rewrite: bool = True,
    cache: bool | StrPath = True,
    cluster: str | Executor | None = None,
    content: bytes | None = None,
    progress: Progress | None = None,
    **keywords: Unpack[Keywords],
) -> Optimized:
    """Schedule a file and prove the result. On Ctrl-C during the search, raises `Interrupted`.

    `cache` may name a folder. `cluster` is the address of a Dask scheduler, or any executor.
    `content` is read as if it stood at `path`.
    """
    search, resources = Search(effort, time_limit, unroll, rewrite), Resources(jobs, cache, cluster)
    return optimize_file(Path(path), gather(cpu, keywords), search, resources, content, progress)


def verify(original: StrPath, other: StrPath, *, cpu: str, **keywords: Unpack[Keywords]) -> Report:
    """Prove two programs equivalent under the contract of `original`, or show a difference."""
    return Report(cpu, proof=compare(Path(original), Path(other), gather(cpu, keywords)).proof)


def analyze(path: StrPath, *, cpu: str, **keywords: Unpack[Keywords]) -> Report:
    """Modelled cycles, stalls and lower bounds of each region, as the code stands."""
    from beatwise.explain.analysis import analyze_regions  # here, so other commands start sooner

    workload = prepare(Path(path), gather(cpu, keywords), for_timing=True)
    return Report(cpu, analyze_regions(workload), notes=tuple(workload.barriers()))


def check(
    path: StrPath,
    *,
    cpu: str,
    reference: Callable[..., Any] | None = None,
    **keywords: Unpack[Keywords],
) -> Report:
    """Constant time, and the ranges and congruences that the contracts claim.

    `reference` stands in for the one that a contract names.
    """
    from beatwise.check.checker import check_program, entry_points

    options = gather(cpu, keywords)
    source, program = load_program(Path(path), options.source, options.core)
    if not program.routines:
        raise InputError(f"{program.name} holds no code, so there is nothing to check")
    contracts = contracts_for(source, program, options.contract)
    names = select_functions(program, options.functions or entry_points(program, contracts))
    findings = check_program(program, contracts, options.core, names, reference)
    return Report(options.core.label, checks=tuple(findings))


def analysis_page(report: Report, title: str) -> str:
    """What `analyze` found, as a self-contained HTML page."""
    from beatwise.explain import page

    return page.analysis_page(report, title)


def load(path: StrPath, *, cpu: str, **keywords: Unpack[Keywords]) -> Runner:
    """Source, an object file or a linked ELF file, ready for any number of calls."""
    return Runner(Path(path), gather(cpu, keywords))


def run(
    path: StrPath,
    *,
    cpu: str,
    function: str | None = None,
    arguments: Sequence[Argument] = (),
    max_steps: int = DEFAULT_MAX_STEPS,
    **keywords: Unpack[Keywords],
) -> Execution:
    """Execute one call and count its cycles. Bytes are passed as a pointer to a copy."""
    return load(path, cpu=cpu, **keywords).call(function, arguments, max_steps)
