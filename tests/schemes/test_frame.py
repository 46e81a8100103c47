"""What the schemes share: their pages, and their programs' own tests, which must be fallible."""

import shutil
import subprocess

import pytest

from benchmarks.schemes.__main__ import scheme_named
from benchmarks.schemes.figures import MARKER, table
from benchmarks.schemes.programs import SCHEMES, TOOL
from tests.support.tools import require

NAMES = sorted(path.parent.name for path in SCHEMES.glob("*/beatwise.toml"))
MAKEFILE = """
TEST = main.c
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


@pytest.mark.parametrize("scheme", [scheme_named(name) for name in NAMES], ids=NAMES)
def test_the_page_has_a_figure_for_each_published_one(scheme):
    rows = scheme.recorded()
    assert scheme.page.read_text().partition(MARKER)[2] == table(rows)
    recorded = {(row.program, row.operation): row.published for row in rows if row.published}
    assert recorded == {
        (program, operation): cycles
        for program, own in scheme.published.items()
        for operation, cycles in own.items()
    }


def test_make_schedules_builds_and_runs_and_notices_a_short_wipe(tmp_path):
    require("arm-none-eabi-gcc"), require("qemu-system-arm")
    shutil.copytree(SCHEMES / "common", tmp_path / "common")
    (folder := tmp_path / "toy").mkdir()
    files = {"Makefile": MAKEFILE, "beatwise.toml": PROJECT, "main.c": MAIN, "secret.c": SECRET}
    for name, text in files.items():
        (folder / name).write_text(text)

    def make(wiped):
        settings = [f"PROGRAMS=toy{wiped}-m3", f"options=-DWIPED={wiped}", TOOL]
        return subprocess.run(["make", "-C", folder, *settings], capture_output=True, text=True)

    assert make(256).returncode == 0
    assert (short := make(192)).returncode != 0
    assert "leaves data on the stack" in short.stdout
