"""Time and memory of `beatwise verify`, as a whole process.

    python -m benchmarks.verify_speed

It fails if a 256-point NTT takes 3 s, if 10,000 instructions take 15 s or 1 GB, or if the time
for each instruction more than doubles between 2,500 and 20,000 of them.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_HEAD = [".syntax unified", ".thumb", ".global f", ".type f, %function", "f:"]
_SIZES = (2_500, 5_000, 10_000, 20_000)
Lines = list[str]


class Cost(NamedTuple):
    seconds: float  # of CPU, with the assembler's
    megabytes: float


def _function(body: Lines) -> str:
    frame = ["push {r4-r11, lr}", "vpush {d8-d15}"], ["vpop {d8-d15}", "pop {r4-r11, pc}"]
    return "\n".join([*_HEAD, *frame[0], *body, *frame[1], ""])


def _butterfly(a: int, b: int, root: int, scheduled: bool) -> Lines:
    """The scheduled one has another order, other temporaries, and `vmla` by -1 for `vsub`."""
    product, quotient = (6, 7) if scheduled else (4, 5)
    halves = [
        f"vmul.i32 q{product}, q{b}, r{root}",
        f"vqrdmulh.s32 q{quotient}, q{b}, r{root + 1}",
    ]
    subtraction = [f"vsub.i32 q{b}, q{a}, q{product}"]
    if scheduled:
        halves, subtraction = halves[::-1], [f"vmov q{b}, q{a}", f"vmla.s32 q{b}, q{product}, r12"]
    reduction = f"vmla.s32 q{product}, q{quotient}, r2"
    return [*halves, reduction, *subtraction, f"vadd.i32 q{a}, q{a}, q{product}"]


def _radix4(stride: int, scheduled: bool) -> tuple[Lines, Lines, Lines]:
    """The early loads, the rest of the work, and the stores of two layers on four vectors."""
    roots = [f"ldrd r{4 + 2 * n}, r{5 + 2 * n}, [r1], #8" for n in range(3)]
    bases = ["r0, #0", f"r0, #{stride}", "r3, #0", f"r3, #{stride}"]
    loads = [f"vldrw.u32 q{n}, [{base}]" for n, base in enumerate(bases)]
    stores = [f"vstrw.32 q{n}, [{base}]" for n, base in enumerate(bases)]
    pairs = ((0, 2, 4), (1, 3, 4), (0, 1, 6), (2, 3, 8))
    work = [line for pair in pairs for line in _butterfly(*pair, scheduled)]
    return roots, [*(loads[::-1] if scheduled else loads), *work], stores[:: -1 if scheduled else 1]


def _loop(name: str, stride: int, step: int, count: str, scheduled: bool) -> Lines:
    early, work, stores = _radix4(stride, scheduled)
    advance = [f"add r0, r0, #{step}", f"add r3, r3, #{step}"]
    start = [f"add r3, r0, #{2 * stride}", f"mov lr, {count}"]
    if not scheduled:
        return [*start, f"{name}:", *early, *work, *stores, *advance, f"le lr, {name}"]
    kernel = [f"{name}:", *work, *early, *stores, *advance, f"{name}_end: le lr, {name}"]
    return [*start, *early, f"b {name}_end", *kernel, *work, *stores, *advance]


def _transform(scheduled: bool) -> Lines:
    """The shape of a 256-point NTT: four sweeps of radix-4 butterflies over 1,024 bytes."""
    lines = ["mov r10, r0", *_loop("first", 256, 16, "#16", scheduled), "mov r0, r10"]
    inner = _loop("second", 64, 16, "#4", scheduled)
    lines += ["mov r11, #4", "outer:", *inner, "add r0, #192", "subs r11, #1", "bne outer"]
    for name in ("third", "fourth"):
        lines += ["mov r0, r10", *_loop(name, 16, 64, "#16", scheduled)]
    return lines


def _straight(size: int, scheduled: bool) -> Lines:
    """Passes over the same 256 bytes, so that each depends on those before."""
    lines = []
    for number in range(size // 32):
        roots, work, stores = _radix4(16 << number % 3, scheduled)
        lines += [f"add r3, r0, #{32 << number % 3}", *roots, *work, *stores]
    return lines


def _pairs() -> Iterator[tuple[str, Lines, Lines]]:
    yield "one pipelined loop", *(_loop("loop", 16, 64, "r10", own) for own in (False, True))
    yield "256-point NTT", _transform(False), _transform(True)
    for size in _SIZES:
        yield f"{size:,} instructions", _straight(size, False), _straight(size, True)


def measure(original: Lines, other: Lines) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.s").write_text(_function(original))
        Path(folder, "b.s").write_text(_function(["mov r12, #-1", *other]))
        options = ["--cpu", "cortex-m55", "--alias", "none", "--returns", "void"]
        return cost_of(["verify", "a.s", "b.s", *options], Path(folder))


def cost_of(arguments: Lines, folder: Path) -> Cost:
    """Of one command, which must end in a proof."""
    command = [sys.executable, "-m", "beatwise", *arguments]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"not proved: beatwise {' '.join(arguments)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def main() -> int:
    costs = {}
    print("| Pair | CPU seconds | MB |\n|---|---|---|")
    for name, original, other in _pairs():
        costs[name] = measure(original, other)
        print(f"| {name} | {costs[name].seconds:.1f} | {costs[name].megabytes:.0f} |", flush=True)
    first, *_, last = (costs[f"{size:,} instructions"].seconds / size for size in _SIZES)
    large = costs["10,000 instructions"]
    met = costs["256-point NTT"].seconds < 3 and large.seconds < 15 and large.megabytes < 1000
    return int(not met or last > 2 * first)


if __name__ == "__main__":
    sys.exit(main())
