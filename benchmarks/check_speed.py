"""Time and memory of `beatwise check` on the library's 256-point NTT, as a whole process.

    python -m benchmarks.check_speed

It fails unless the source and the scheduled code are each proved constant-time, free of overflow
and congruent to the definition in under 30 s.
"""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

from beatwise.kernels.catalog import catalog
from benchmarks.verify_speed import cost_of

TARGET_SECONDS = 30
_ROOT = Path(__file__).parents[1]
_REFERENCE = "reference=examples/ntt256_definition.py:transform"


def main() -> int:
    kernel = catalog()["ntt256_full"]
    routine, slowest = kernel.routine(), 0.0
    print(f"| `{kernel.name}` | CPU seconds | MB |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, routine.file)
        source.write_text(routine.text)
        for name, path in (("Source", source), ("Scheduled", _ROOT / "out" / routine.file)):
            arguments = ["check", str(path), "--cpu", kernel.cpu, "--contract", _REFERENCE]
            seconds, megabytes = cost_of(arguments, _ROOT)
            print(f"| {name} | {seconds:.1f} | {megabytes:.0f} |", flush=True)
            slowest = max(slowest, seconds)
    return int(slowest >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
