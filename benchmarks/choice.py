"""What instruction choice gains over the best schedule of the instructions as written.

python -m benchmarks.choice
"""

from __future__ import annotations

import tempfile
from importlib.resources import files
from pathlib import Path

from beatwise import api
from beatwise.report.model import RegionReport
from benchmarks.corpus import M4, M55, kernels


def loop_of(text: str, cpu: str, rewrite: bool) -> RegionReport:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "in.s")
        path.write_text(text)
        report = api.optimize(
            path, cpu=cpu, cache=False, alias="none", returns="void", rewrite=rewrite
        ).report
    return next(region for region in report.regions if region.kind == "loop")


def main() -> None:
    toom = files("beatwise.kernels").joinpath("toom4_interpolate.s").read_text()
    loops = [("toom4_interpolate", M55, toom)]
    loops += [(k.name, k.cpu, k.text) for k in kernels() if k.cpu == M4 and k.is_loop]
    print("| Loop | With `--no-rewrite` | Its bound | With choice |\n|---|--:|--:|--:|")
    for name, cpu, text in loops:
        pure, chosen = (loop_of(text, cpu, rewrite) for rewrite in (False, True))
        print(f"| `{name}` | {pure.cycles} | {pure.lower_bound} | {chosen.cycles} |")


if __name__ == "__main__":
    main()
