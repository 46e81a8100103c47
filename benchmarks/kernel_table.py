"""Times every library kernel, and writes kernels/figures.json and the table in docs/kernels.md.

python -m benchmarks.kernel_table [NAME...]

With names, the other kernels keep their recorded figures.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import geometric_mean

from beatwise.driver.session import processors
from beatwise.driver.solving.executors import local_processes
from beatwise.kernels.catalog import catalog
from beatwise.kernels.model import Kernel, Routine
from beatwise.project.library.listing import Figures, KernelEntry, entry
from benchmarks.library import allocated, sizes, timed_call

ROOT = Path(__file__).parents[1]
FIGURES = ROOT / "kernels" / "figures.json"
PAGE = ROOT / "docs" / "kernels.md"
MARKER = "<!-- From here on, written by `make out`. -->\n"
_HEAD = (
    "| Kernel | Work | Clear source | Scheduled | Lower bound | Published | Authors' code"
    " | Code | Tables | Stack |\n|---|---|" + "--:|" * 8
)


def committed_texts(routine: Routine) -> dict[str, str]:
    return {each.file: (ROOT / "out" / each.file).read_text() for each in routine.with_callees()}


def measure(kernel: Kernel) -> Figures:
    routine = kernel.routine()
    texts = committed_texts(routine)
    clear = {each.file: allocated(each, kernel.cpu) for each in routine.with_callees()}
    before, after = (timed_call(routine, each, kernel.cpu) for each in (clear, texts))
    code, tables = sizes(texts, kernel.cpu)
    return Figures(after.cycles, before.cycles, after.lower_bound, code, tables, after.stack_bytes)


def tables(entries: Sequence[KernelEntry]) -> str:
    lines: list[str] = []
    for cpu in dict.fromkeys(each.cpu for each in entries):
        own = [each for each in entries if each.cpu == cpu]
        lines += ["", f"### {cpu.title()}", "", " ".join(_summary(own)), "", _HEAD]
        lines += map(_row, own)
    return "\n".join(lines) + "\n"


def _summary(entries: Sequence[KernelEntry]) -> Iterator[str]:
    for subject, targets in (
        ("a published count", {each.name: each.published_cycles for each in entries}),
        ("the authors' code", {each.name: each.authors_cycles for each in entries}),
    ):
        ratios = {e.name: e.cycles / target for e in entries if (target := targets[e.name])}
        if ratios:
            misses = ", ".join(f"`{name}`" for name, ratio in ratios.items() if ratio >= 1)
            yield (
                f"The {len(ratios)} kernels with {subject} to compare take"
                f" {geometric_mean(ratios.values()):.1%} of those cycles, by geometric mean."
            )
            yield f"Not faster: {misses}." if misses else "Each is faster."


def _row(kernel: KernelEntry) -> str:
    figures = (
        *(kernel.cycles_as_written, kernel.cycles, kernel.lower_bound),
        *(kernel.published_cycles, kernel.authors_cycles),
        *(kernel.code_bytes, kernel.table_bytes, kernel.stack_bytes),
    )
    cells = ("" if figure is None else f"{figure:,}" for figure in figures)
    summary = kernel.summary.replace("|", r"\|").replace("*", r"\*")
    return f"| `{kernel.name}` | {summary} | {' | '.join(cells)} |"


def main(names: Sequence[str]) -> None:
    recorded = json.loads(FIGURES.read_text()) if names else {}
    chosen = [catalog()[name] for name in names or catalog()]
    with local_processes(processors()) as pool:
        for kernel, figures in zip(chosen, pool.map(measure, chosen), strict=True):
            recorded[kernel.name] = asdict(figures)
    rows = (f"  {json.dumps(name)}: {json.dumps(recorded[name])}" for name in catalog())
    FIGURES.write_text("{\n" + ",\n".join(rows) + "\n}\n")
    entries = [entry(kernel, Figures(**recorded[name])) for name, kernel in catalog().items()]
    PAGE.write_text(PAGE.read_text().partition(MARKER)[0] + MARKER + tables(entries))


if __name__ == "__main__":
    main(sys.argv[1:])
