"""The kernels of one loop on QEMU: against references, and before against after scheduling."""

import re
import subprocess
from functools import cache

import pytest

from beatwise import api
from beatwise.isa_models.thumb.target import AAPCS
from tests.kernels.single_loops import COUNTS, KERNELS, ROOT
from tests.support import qemu
from tests.support.tools import require

# Offsets of the three buffers: the same, a word apart, and a pass or so apart in each direction.
OVERLAPS = [(0, 0, 0), (4, 0, 8), (0, 4, 4), (16, 0, 0), (0, 16, 32), (32, 0, 64), (64, 96, 0)]


def each(kernels):
    return pytest.mark.parametrize("kernel", kernels, ids=lambda kernel: kernel.name)


@cache
def optimized(kernel, alias):
    contract = {"alias": "none", "returns": "void"} if alias == "none" else {}
    return api.optimize(kernel.path, cpu=kernel.cpu, **contract)


def observe(text, kernel, cases):
    """The memory after each case, which must also keep the callee-saved registers."""
    results = qemu.run(text, kernel.cpu, cases, entry=kernel.name)
    for case, result in zip(cases, results, strict=True):
        assert result.fault is None
        entry = {"sp": qemu.STACK} | case.state
        assert {unit for unit in AAPCS.callee_saved if result.state[unit] != entry[unit]} == set()
    return [result.memory for result in results]


def check_against_reference(text, kernel):
    calls = [kernel.call(count) for count in COUNTS]
    memories = observe(text, kernel, [call.case() for call in calls])
    for call, memory in zip(calls, memories, strict=True):
        call.check_memory(memory)


@each(KERNELS)
def test_the_source_matches_its_reference(kernel):
    check_against_reference(kernel.with_fixed_registers(), kernel)


@each(KERNELS)
def test_the_committed_schedule_matches_the_reference(kernel):
    check_against_reference((ROOT / "out" / kernel.path.name).read_text(), kernel)


def test_every_one_is_tested():
    assert {path.stem for path in (ROOT / "kernels").glob("*.s")} == {k.name for k in KERNELS}


@each(KERNELS)
@pytest.mark.parametrize("alias", ["none", "any"])
def test_scheduling_changes_no_result(kernel, alias):
    calls = [kernel.call(count) for count in COUNTS]
    cases = [call.case() for call in calls]
    if alias == "any":
        cases += [call.case(offsets[: len(call.buffers)]) for call in calls for offsets in OVERLAPS]
    before = observe(kernel.with_fixed_registers(), kernel, cases)
    assert observe(optimized(kernel, alias).output.decode(), kernel, cases) == before


def cycles_by_llvm_mca(text, label):
    """The steady-state cycles of a loop, without its `le`, which costs nothing there."""
    target = ["-mcpu=cortex-m55"]
    expand = [require("llvm-mc-19"), "-triple=thumbv8.1m.main-none-eabi", *target]
    flat = subprocess.run(expand, input=text, capture_output=True, text=True, check=True).stdout
    body = re.search(rf"^{label}:\n(.*?)^\s*le\s", flat, re.MULTILINE | re.DOTALL)[1]

    def total(passes):
        command = [require("llvm-mca-19"), "-mtriple=thumbv8.1m.main-none-eabi", *target]
        command.append(f"-iterations={passes}")
        report = subprocess.run(command, input=body, capture_output=True, text=True, check=True)
        return int(re.search(r"Total Cycles:\s+(\d+)", report.stdout)[1])

    return (total(200) - total(100)) / 100


@each([kernel for kernel in KERNELS if kernel.cpu == "cortex-m55"])
def test_llvm_mca_agrees_within_a_cycle(kernel):
    result = optimized(kernel, "none")
    (loop,) = (region for region in result.report.regions if region.kind == "loop")
    assert abs(cycles_by_llvm_mca(result.output.decode(), loop.label) - loop.cycles) <= 1
