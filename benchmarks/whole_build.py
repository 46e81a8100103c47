"""Builds CMSIS-DSP and CMSIS-NN for the Cortex-M55 without the launcher, with it, and again.

python -m benchmarks.whole_build FOLDER [gcc|clang ...] [--scratch FOLDER]

FOLDER holds checkouts of CMSIS-DSP, CMSIS-NN and CMSIS_6, under those names. Both builds then run
on QEMU. Exits with 1 if a file is refused, a proof does not close, or a result differs.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from beatwise.frontend.source.directives import for_llvm
from beatwise.isa_models.targets import load_target
from beatwise.support.toolchain import assemble
from benchmarks.cmsis_calls import results_on_qemu

_FLAGS = "-mcpu=cortex-m55 -mthumb -mfloat-abi=hard -O3 -ffast-math -ffunction-sections"
_COMPILERS = {
    "gcc": ("arm-none-eabi-gcc", _FLAGS),
    "clang": ("clang-19", f"--target=arm-none-eabi -isystem /usr/include/newlib {_FLAGS}"),
}
_PROJECT = """cmake_minimum_required(VERSION 3.20)
project(cmsis C CXX)
set(CMSISCORE "${CHECKOUTS}/CMSIS_6/CMSIS/Core")
add_subdirectory("${CHECKOUTS}/CMSIS-DSP/Source" dsp)
add_subdirectory("${CHECKOUTS}/CMSIS-NN" nn)
"""
_BEATWISE = str(Path(sys.executable).with_name("beatwise"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("compilers", nargs="*", default=list(_COMPILERS))
    parser.add_argument("--scratch", type=Path, help="Build here, and leave the files.")
    options, faults = parser.parse_args(), 0
    with TemporaryDirectory() as temporary:
        for name in options.compilers:
            scratch = (options.scratch or Path(temporary)).absolute() / name
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir(parents=True)
            print(f"\n| | {name} |\n|---|--:|")
            for title, figure, is_fault in _rows(options.folder.absolute(), scratch, name):
                print(f"| {title} | {figure} |", flush=True)
                faults += is_fault
    return int(faults > 0)


def _rows(folder: Path, scratch: Path, name: str) -> Iterator[tuple[str, str, bool]]:
    (scratch / "CMakeLists.txt").write_text(_PROJECT)
    plain, launched = scratch / "plain", scratch / "launched"
    bases = [_build(folder, plain, name, "")]
    for title in ("Cold build", "Cached build"):  # each between two plain ones, as machines drift
        seconds = _build(folder, launched, name, f"{_BEATWISE};launch;--")
        bases.append(_build(folder, plain, name, ""))
        yield title, f"{seconds:.0f} s, {seconds / mean(bases[-2:]):.1f} times", False
    yield "Plain builds", f"{', '.join(f'{each:.0f}' for each in bases)} s", False
    made, wanted = (len(list(each.rglob("*.c.obj"))) for each in (launched, plain))
    yield "Objects", f"{made} of {wanted}", made != wanted
    done = subprocess.run([_BEATWISE, "summary", launched, "--json", "-"], capture_output=True)
    summary = json.loads(done.stdout)
    totals, functions = summary["totals"], [f for own in summary["files"] for f in own["functions"]]
    yield "Files refused", str(totals["failed"]), totals["failed"] > 0
    yield "Functions scheduled", str(totals["scheduled"]), False
    for reason, count in Counter(each["left"] for each in functions if each["left"]).most_common():
        yield f"Left: {reason}", str(count), "proof" in reason
    yield "Loops that gain", f"{totals['loops']}, {totals['gain']:.2f} times as fast", False
    yield "Cycles of a pass of each", f"{totals['cycles_before']:g} to {totals['cycles']:g}", False
    yield "Bytes of their functions", f"{totals['bytes_before']} to {totals['bytes']}", False
    yield "Files that GNU as misassembles", str(_reassemble(plain, launched / "log")), False
    program, flags = _COMPILERS[name]
    before, after = results_on_qemu(folder, [program, *flags.split()], plain, launched)
    ran = {function for function, result in before.items() if result != "fault"}
    changed = {each["name"] for each in functions if each["left"] is None}
    yield (
        "Functions compared on QEMU",
        f"{len(ran)}, {len(ran & changed)} of them scheduled",
        not ran,
    )
    differing = sorted(function for function in before if before[function] != after.get(function))
    yield "Results that differ", ", ".join(differing) or "none", bool(differing)


def _reassemble(plain: Path, log: Path) -> int:
    """Where the launcher has warned of GNU as, the plain build is no oracle until LLVM mends it."""
    warned = set(re.findall(r"^(.*): warning: beatwise: .* GNU as", log.read_text(), re.M))
    for entry in json.loads((plain / "compile_commands.json").read_text()):
        if entry["file"] in warned:
            words = shlex.split(entry["command"])
            made = plain / words[(at := words.index("-o") + 1)]
            words[at] = "-"
            text = subprocess.run([*words, "-S"], capture_output=True, text=True).stdout
            made.write_bytes(assemble(for_llvm(text), load_target("cortex-m55").core))
    return len(warned)


def _build(folder: Path, build: Path, name: str, launcher: str) -> float:
    """From nothing, with as many jobs as cores. It goes past a file that the compiler refuses."""
    program, flags = _COMPILERS[name]
    settings = {
        "CHECKOUTS": folder,
        "HELIUM": "ON",
        "CMAKE_EXPORT_COMPILE_COMMANDS": "ON",
        "CMAKE_SYSTEM_NAME": "Generic",
        "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
        "CMAKE_C_COMPILER": program,
        "CMAKE_CXX_COMPILER": "arm-none-eabi-g++",
        "CMAKE_C_FLAGS": flags,
        "CMAKE_C_COMPILER_LAUNCHER": launcher,
    }
    shutil.rmtree(build, ignore_errors=True)
    defines = [f"-D{key}={value}" for key, value in settings.items()]
    configure = ["cmake", "-G", "Ninja", "-S", str(build.parent), "-B", str(build), *defines]
    subprocess.run(configure, check=True, capture_output=True)
    environment = os.environ | {"BEATWISE_CACHE": str(build.parent / "cache")}
    command = ["ninja", "-C", str(build), "-k0", f"-j{os.cpu_count()}"]
    with (build / "log").open("wb") as log:
        started = time.perf_counter()
        subprocess.run(command, env=environment, stdout=log, stderr=log)
        return time.perf_counter() - started


if __name__ == "__main__":
    sys.exit(main())
