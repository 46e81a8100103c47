"""What holds for every kernel of the library. `beatwise build --check` proves the files in out/."""

import json
import re
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from beatwise import api
from beatwise.cli.main import main
from beatwise.kernels.catalog import catalog
from beatwise.project.config import load_project
from beatwise.project.making import is_current
from beatwise.project.records import Records
from benchmarks.kernel_pages import MARKER, generated_parts
from benchmarks.kernel_table import ROOT, committed_texts
from benchmarks.library import linked, sizes, timed_call
from tests.support.qemu import GNU_FLAGS
from tests.support.tools import require

each_kernel = pytest.mark.parametrize("kernel", catalog().values(), ids=list(catalog()))


def test_out_holds_what_make_out_makes_of_todays_sources():
    project = load_project(ROOT)
    records = Records(project)
    assert {each.output for each in project.artifacts} == set((ROOT / "out").iterdir())
    stale = [each for each in project.artifacts if not is_current(each, records.of(each.output))]
    assert [each.output.name for each in stale] == []


def test_out_stays_small_enough_to_clone():
    assert sum(path.stat().st_size for path in (ROOT / "out").iterdir()) < 3_000_000


@each_kernel
def test_the_recorded_figures_are_those_of_the_committed_code(kernel):
    (listed,) = (each for each in api.list_kernels() if each.name == kernel.name)
    routine = kernel.routine()
    texts = committed_texts(routine)
    call = timed_call(routine, texts, kernel.cpu)
    assert (listed.cycles, listed.lower_bound) == (call.cycles, call.lower_bound)
    assert (listed.code_bytes, listed.table_bytes) == sizes(texts, kernel.cpu)
    assert listed.stack_bytes == call.stack_bytes


@each_kernel
def test_it_is_constant_time_with_all_that_it_calls(kernel):
    routine = kernel.routine()
    words = re.findall(r"\b(?:public|secret)[=(]\S+", routine.text)  # linking drops comments
    # The length of the exponent decides the size of the window.
    words += ["public=r2"] * kernel.name.startswith("rsa_private")
    with linked(routine.name, committed_texts(routine), kernel.cpu) as path:
        report = api.check(path, cpu=kernel.cpu, functions=[routine.name], contract=words)
    assert report.verdict == "proved"


@each_kernel
def test_odd_parameters_are_refused_or_give_a_source(kernel):
    for key, default in kernel.defaults.items():
        for value in (0, 1, 2, 3, 2**32 - 1, "other") if isinstance(default, int) else (1, "other"):
            try:
                assert kernel.name in api.kernel_source(kernel.name, {key: value})
            except api.InputError as error:
                assert error.message.startswith(f"{kernel.name}: ")


def test_the_pages_show_the_recorded_figures():
    parts = generated_parts(api.list_kernels())
    assert {page: page.read_text().partition(MARKER)[2] for page in parts} == parts


def test_the_means_leave_out_what_is_not_like_for_like():
    base = replace(api.list_kernels()[0], cycles=50, cycles_as_written=80, authors_cycles=None)
    kernels = [
        replace(base, published_cycles=100, not_like_for_like=None),
        replace(base, published_cycles=1000, not_like_for_like="it does less"),
    ]
    means, family = generated_parts(kernels).values()
    assert "| Paper's best | 1 | 80.0% | 50.0% | 62.5% |  |\n" in means
    assert family.endswith(": it does less.\n")


@pytest.mark.parametrize("language", ["c", "c++"])
def test_the_header_compiles(language):
    compiler = [require("arm-none-eabi-gcc"), *GNU_FLAGS["cortex-m55"], "-ffreestanding"]
    strict = ["-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-include", ROOT / "out/kernels.h"]
    uses = "".join(f"char {name}_[sizeof &{name}];\n" for name in catalog())
    subprocess.run([*compiler, *strict, "-x", language, "-"], input=uses, text=True, check=True)


def test_list(capfd):
    assert main(["kernels", "list", "--cpu", "cortex-m3", "--json", "-"]) == 0
    listed = json.loads(capfd.readouterr().out)["kernels"]
    expected = [name for name, kernel in catalog().items() if kernel.cpu == "cortex-m3"]
    assert [kernel["name"] for kernel in listed] == expected
    assert any(kernel["published_cycles"] for kernel in listed)


def test_a_core_lists_the_kernels_of_those_with_fewer_features():
    assert {each.cpu for each in api.list_kernels("cortex-m33")} == {"cortex-m3", "cortex-m4"}
    assert len(api.list_kernels("cortex-m85")) == len(catalog())


def test_a_kernel_is_built_for_another_core():
    assert main(["kernels", "build", "radix3_m4", "--cpu", "cortex-m33", "-o", "a"]) == 0
    entry = '[[library]]\nkernels = "radix3_m4"\nfolder = "b"\ncpu = "cortex-m33"\n'
    Path("beatwise.toml").write_text(entry)
    assert main(["build"]) == 0
    assert Path("a/radix3_m4.s").read_text() == Path("b/radix3_m4.s").read_text()
    assert "cortex-m33" in Path("a/radix3_m4.s").read_text()
    Path("beatwise.toml").write_text(entry.replace("m33", "m33+nofp"))
    assert [each.status for each in api.build().outputs].count(api.Status.BUILT) == 1


def test_show_and_build_with_a_parameter(tmp_path, capfd):
    chosen = ["ntt256_pointwise", "--param", "q=0x7FE001"]
    assert main(["kernels", "show", *chosen]) == 0
    Path("clear.s").write_text(capfd.readouterr().out)
    assert main(["kernels", "build", *chosen, "-o", "a/b"]) == 0
    header, code = sorted(Path("a/b").iterdir())
    assert (header.suffix, code.name) == (".h", "ntt256_pointwise_q8380417.s")
    assert f"void {code.stem}(" in header.read_text()
    assert api.verify("clear.s", code, cpu="cortex-m55").verdict == "proved"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("show ntt256_ful", "did you mean 'ntt256_full'"),
        ("build ntt256_full -o new --param q=33556995", "not prime"),
        ("build ntt256_full -o new --param p=3", "no parameter 'p'"),
        ("build ntt256_full -o new --param q=-5", "32-bit number"),
        ("show ntt256_full --param q", "NAME=VALUE"),
        ("list --cpu cortex-m0", "unknown cpu 'cortex-m0'"),
        ("build ntt256_full -o new --cpu cortex-m7", "but cortex-m7 lacks the vector extension"),
        ("build mlkem_ntt_m4 -o new --cpu cortex-m33+nodsp", "lacks the DSP extension"),
        ("build mldsa_basemul_m4 -o new --cpu cortex-m3", "depends on its operands"),
        ("build intmul_lookup_2048_m3 -o new --cpu cortex-m33", "whether that is skipped"),
    ],
)
def test_bad_input(words, message, tmp_path, capfd):
    assert main(["kernels", *words.split()]) == 2
    assert message in capfd.readouterr().err
    assert not any(tmp_path.iterdir())
