"""What the schemes share: their pages, and their programs' own tests, which must be fallible."""

import shutil
import subprocess

import pytest

from beatwise import api
from benchmarks.schemes import __main__ as benchmark
from benchmarks.schemes import overview
from benchmarks.schemes.figures import MARKER, table
from benchmarks.schemes.programs import SCHEMES, TOOL
from tests.support.tools import require

MAKEFILE = """
TEST = main.c
PROGRAMS = toy-m3
sources = secret.c
compare = true
include ../common/scheme.mk
"""
PROJECT = """
[[library]]
kernels = "intmul_chunk_192_m3"
folder = "build/kernels/m3"
header = "build/kernels/m3/kernels.h"
"""
MAIN = """
#include "board.h"
void work(unsigned wiped);
int main(void) { REQUIRE_WIPES(work(WIPED)); return 0; }
"""
SECRET = """
#include "bytes.h"
static __attribute__((noinline)) void inner(void) {
    uint8_t key[200];
    memset(key, 7, sizeof key);
}
void work(unsigned wiped) { inner(); wipe(wiped); }
"""


@pytest.mark.parametrize("scheme", benchmark.SCHEMES.values(), ids=list(benchmark.SCHEMES))
def test_the_page_has_a_figure_for_each_published_one(scheme):
    rows = scheme.recorded()
    assert scheme.page.read_text().partition(MARKER)[2] == table(rows)
    recorded = {(row.program, row.operation): row.published for row in rows if row.published}
    assert recorded == {
        (program, operation): cycles
        for program, own in scheme.published.items()
        for operation, cycles in own.items()
    }


def test_the_overview_shows_the_recorded_figures():
    assert overview.PAGE.read_text() == overview.page_text(benchmark.SCHEMES.values())


def test_make_schedules_and_runs_and_notices_a_short_wipe_under_new_flags(tmp_path):
    require("arm-none-eabi-gcc"), require("qemu-system-arm")
    shutil.copytree(SCHEMES / "common", tmp_path / "common")
    (folder := tmp_path / "toy").mkdir()
    files = {"Makefile": MAKEFILE, "beatwise.toml": PROJECT, "main.c": MAIN, "secret.c": SECRET}
    for name, text in files.items():
        (folder / name).write_text(text)

    def make(wiped):
        settings = [f"CFLAGS=-O2 -ffreestanding -DWIPED={wiped}", TOOL]
        return subprocess.run(["make", "-C", folder, *settings], capture_output=True, text=True)

    assert make(256).returncode == 0
    assert (short := make(192)).returncode != 0
    assert "leaves data on the stack" in short.stdout


@pytest.mark.parametrize(
    ("core", "code"),
    [
        ("m3", "ssat r1, #2, r0"),
        ("m4", "ssat r1, #2, r0; uadd8 r1, r0, r0; vmov s15, r0"),
        ("m55", "vdup.32 q3, r0; vadci.i32 q0, q3, q3; vqadd.s8 q1, q3, q3; vcmp.i8 ne, q3, zr"),
    ],
)
def test_wipe_leaves_nothing_in_registers_or_flags(tmp_path, core, code):
    require("arm-none-eabi-gcc")
    head = ".syntax unified; .thumb; .global f; .type f, %function; f: mov r2, r0; mov r12, r0"
    (tmp_path / "f.s").write_text(f"{head}; {code}; movs r0, #64; b wipe\n")
    flags = [f"-mcpu=cortex-{core}", *["-mfloat-abi=hard"] * (core != "m3"), "-nostdlib", "-ef"]
    sources = [tmp_path / "f.s", SCHEMES / "common" / "wipe.S"]
    subprocess.run(["arm-none-eabi-gcc", *flags, *sources, "-o", tmp_path / "f.elf"], check=True)
    runner = api.load(tmp_path / "f.elf", cpu=f"cortex-{core}")
    assert runner.call("f", [0x8181_8181]).registers == runner.call("f", [0]).registers
