"""Times what a build waits for: `--help`, a call passed through, and kernels that are cached.

python -m benchmarks.build_speed

Each figure is the median wall time of five whole processes. Exits with 1 if a target is missed.
"""

from __future__ import annotations

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from beatwise.api import kernel_source

_ROOT = Path(__file__).parents[1]
_COMMAND = [sys.executable, "-m", "beatwise"]
_CONTRACT = ["--cpu", "cortex-m55", "--alias", "none", "--returns", "void"]
_START_SECONDS, _CACHED_SECONDS = 0.2, 1.0
_KERNELS = ("radix4_barrett", "crt", "toom4_interpolate", "radix8_barrett")


def _seconds(words: Sequence[str]) -> float:
    started = time.perf_counter()
    subprocess.run([*_COMMAND, *words], check=True, capture_output=True)
    return time.perf_counter() - started


def _row(name: str, words: Sequence[str], target: float) -> bool:
    first, later = _seconds(words), median(_seconds(words) for _ in range(5))
    traced = [sys.executable, "-X", "importtime", *_COMMAND[1:], *words]
    solves = "ortools" in subprocess.run(traced, capture_output=True, text=True).stderr
    print(f"| {name} | {first:.2f} | {later:.2f} | {'yes' if solves else 'no'} |", flush=True)
    return later < target and not solves


def main() -> int:
    for folder in ("scheduler", "isa_models", "constraints", "kernels"):
        compileall.compile_dir(_ROOT / folder, quiet=1)  # as pip does on installing
    print("| Command | First run, s | Later runs, s | These import OR-Tools |\n|---|--:|--:|---|")
    met = [
        _row("`--help`", ["--help"], _START_SECONDS),
        _row("`launch -- true`", ["launch", "--", "true"], _START_SECONDS),
    ]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BEATWISE_CACHE"] = folder
        for name in _KERNELS:
            words = ["optimize", str(_ROOT / "kernels" / f"{name}.s"), *_CONTRACT]
            met.append(_row(f"`optimize {name}.s`", words, _CACHED_SECONDS))
        whole = Path(folder, "ntt256_full.s")
        whole.write_text(kernel_source(whole.stem))
        words = ["optimize", str(whole), *_CONTRACT]
        met.append(_row(f"`optimize` on the source of `{whole.stem}`", words, _CACHED_SECONDS))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
