"""Times every library kernel, and writes kernels/figures.json and the tables of its pages.

python -m benchmarks.kernel_table [NAME...]

With names, the other kernels keep their recorded figures.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from beatwise.driver.session import processors
from beatwise.driver.solving.executors import local_processes
from beatwise.kernels.catalog import catalog
from beatwise.kernels.model import Kernel, Routine
from beatwise.project.library.listing import Figures, entry
from benchmarks.kernel_pages import MARKER, generated_parts
from benchmarks.library import allocated, sizes, timed_call

ROOT = Path(__file__).parents[1]
FIGURES = ROOT / "kernels" / "figures.json"


def committed_texts(routine: Routine) -> dict[str, str]:
    return {each.file: (ROOT / "out" / each.file).read_text() for each in routine.with_callees()}


def measure(kernel: Kernel) -> Figures:
    routine = kernel.routine()
    texts = committed_texts(routine)
    clear = {each.file: allocated(each, kernel.cpu) for each in routine.with_callees()}
    before, after = (timed_call(routine, each, kernel.cpu) for each in (clear, texts))
    code, tables = sizes(texts, kernel.cpu)
    return Figures(after.cycles, before.cycles, after.lower_bound, code, tables, after.stack_bytes)


def main(names: Sequence[str]) -> None:
    recorded = json.loads(FIGURES.read_text()) if names else {}
    chosen = [catalog()[name] for name in names or catalog()]
    with local_processes(processors()) as pool:
        for kernel, figures in zip(chosen, pool.map(measure, chosen), strict=True):
            recorded[kernel.name] = asdict(figures)
    rows = (f"  {json.dumps(name)}: {json.dumps(recorded[name])}" for name in catalog())
    FIGURES.write_text("{\n" + ",\n".join(rows) + "\n}\n")
    entries = [entry(kernel, Figures(**recorded[name])) for name, kernel in catalog().items()]
    for page, part in generated_parts(entries).items():
        page.write_text(page.read_text().partition(MARKER)[0] + MARKER + part)


if __name__ == "__main__":
    main(sys.argv[1:])
