"""Code that its author has tuned already: the cycles of a whole call, and the bytes they cost."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from beatwise import api
from beatwise.driver.options import Keywords
from benchmarks.library import sizes

CPU = "cortex-m4"
_SOURCE = "X25519-Cortex-M4/x25519-cortex-m4-gcc.s"
_SCALAR, _BASE_POINT = bytes(range(32)), bytes([9]).ljust(32, b"\0")
_OPTIONS: dict[str, Keywords] = {
    "none": {},
    "`--alias any`": {"alias": "any"},
    "`--alias any --max-growth 0`": {"alias": "any", "max_growth": 0},
}


def table(folder: Path, scratch: Path, wanted: Callable[[str], bool]) -> Iterator[str]:
    if not wanted("x25519"):
        return
    source, output = folder / _SOURCE, scratch / "x25519.s"
    before = _figures(source)
    yield "\n| X25519, options | Cycles | Change | Bytes | Change | Time (s) |"
    yield "|---|--:|--:|--:|--:|--:|"
    yield f"| As written | {before[0]:,} | | {before[1]:,} | | |"
    for name, options in _OPTIONS.items():
        started = time.perf_counter()
        result = api.optimize(source, cpu=CPU, cache=False, jobs=1, **options)
        seconds = time.perf_counter() - started
        output.write_bytes(result.output)
        pairs = zip(before, _figures(output), strict=True)
        cells = " | ".join(f"{new:,} | {new / old - 1:+.1%}" for old, new in pairs)
        yield f"| {name}{', undecided' * bool(result.report.undecided)} | {cells} | {seconds:.1f} |"


def _figures(path: Path) -> tuple[int, int]:
    arguments = [bytes(32), _SCALAR, _BASE_POINT]
    call = api.run(path, cpu=CPU, function="curve25519_scalarmult", arguments=arguments)
    return call.cycles, sizes({path.name: path.read_text()}, CPU)[0]
