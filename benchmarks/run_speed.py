"""Measures how many instructions `run` executes in a second of CPU time.

python -m benchmarks.run_speed

Exits with 1 if a library kernel falls below the target.
"""

from __future__ import annotations

import random
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from beatwise import api
from beatwise.kernels import single_loops
from benchmarks.corpus import kernels

TARGET = 300_000
PASSES = 50_000
_OUT = Path(__file__).parents[1] / "out"
_BUFFER = random.Random(0).randbytes(256 * PASSES)
_MODULUS = 8_380_417


def _arguments(name: str) -> list[bytes | int]:
    return [_BUFFER, _BUFFER, _MODULUS if name.endswith("_barrett") else _BUFFER, PASSES]


def _measure(name: str, path: Path, cpu: str, arguments: Sequence[bytes | int]) -> float:
    """Prints a row. The time includes loading the file and compiling each instruction."""
    started = time.process_time()
    execution = api.run(path, cpu=cpu, arguments=arguments)
    rate = execution.instructions / (time.process_time() - started)
    print(f"| {name} | {execution.instructions:,} | {round(rate, -3):,.0f} |", flush=True)
    return rate


def main() -> int:
    print("| Code | Instructions | Per second |\n|---|---:|---:|")
    rates = [
        _measure(f"`{each.name}`", _OUT / f"{each.name}.s", each.cpu, _arguments(each.name))
        for each in single_loops.KERNELS
    ]
    straight = max((each for each in kernels() if not each.is_loop), key=lambda each: each.size)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "straight.s")
        path.write_text(straight.text)
        _measure("straight-line code, each instruction once", path, straight.cpu, _arguments(""))
    return int(min(rates) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
