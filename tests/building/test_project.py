"""`beatwise build` and its check, on the example project."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from beatwise import api, cli
from beatwise.constraints.formula import Formula
from tests.building.support import COMMAND, SMALL, concrete, copy_example, run

ENTRY = '[[kernel]]\nsource = "in.s"\noutput = "out.s"\n'
CPU = 'cpu = "cortex-m55"\n'


@pytest.fixture
def example(folder, monkeypatch):
    monkeypatch.chdir(copy_example(folder))


def statuses(report):
    return {Path(built.output).name: str(built.status) for built in report.outputs}


def edit(name, old, new):
    text = Path(name).read_text()
    assert old in text
    Path(name).write_text(text.replace(old, new))


def test_the_committed_example_is_current_and_is_what_a_build_makes(example):
    committed = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    assert set(statuses(api.build()).values()) == {"current"}
    shutil.rmtree("scheduled")
    Path("beatwise.lock").unlink()
    assert set(statuses(api.build(jobs=2)).values()) == {"built"}
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == committed


@pytest.mark.parametrize(
    ("file", "old", "new", "rebuilt"),
    [
        ("kernels/modulus.h", "25847", "1753", "scale.S"),
        ("kernels/butterfly.inc", "vadd", "vmul", "mix.s"),
        ("scheduled/mix.s", "vadd", "vsub", "mix.s"),
        ("beatwise.toml", 'scheduled/mix.s"', 'scheduled/mix.s"\nalias = "any"', "mix.s"),
    ],
)
def test_a_change_rebuilds_just_its_kernel(example, file, old, new, rebuilt):
    edit(file, old, new)
    expected = {"scale.S": "current", "mix.s": "current", rebuilt: "built"}
    assert statuses(api.build()) == expected
    assert api.check_build(jobs=1).exit_status == 0


def test_the_check_solves_nothing_and_writes_nothing(example, monkeypatch):
    monkeypatch.delattr(Formula, "solve")
    monkeypatch.delattr(Path, "write_bytes")
    assert statuses(api.check_build(jobs=1)) == {"scale.S": "proved", "mix.s": "proved"}


@pytest.mark.parametrize(
    ("file", "old", "new", "status"),
    [
        ("scheduled/mix.s", "vsub", "vadd", "refuted"),
        ("kernels/mix.s", "[r1], #16", "[r1], #32", "refuted"),
        ("scheduled/mix.s", "    le lr", "    nop\n" * 4 + "    le lr", "slower"),
        ("scheduled/mix.s", "    push {lr}", "    nop\n    push {lr}", "slower"),
        ("beatwise.lock", '"scheduled/mix.s"', '"scheduled/other.s"', "unrecorded"),
        ("beatwise.toml", "scheduled/mix.s", "elsewhere/mix.s", "missing"),
    ],
)
def test_a_planted_fault_fails_the_check(example, capfd, file, old, new, status):
    edit(file, old, new)
    assert cli.main(["build", "--check", "--jobs", "1", "--json", "-"]) == 1
    outputs = json.loads(capfd.readouterr().out)["outputs"]
    assert [each["status"] for each in outputs] == ["proved", status]


def test_it_works_from_any_folder_and_on_chosen_outputs(example, monkeypatch):
    shutil.rmtree("scheduled")
    monkeypatch.chdir("kernels")
    assert statuses(api.build(outputs=["../scheduled/mix.s"])) == {"mix.s": "built"}
    monkeypatch.chdir("../..")
    assert statuses(api.build("firm ware")) == {"scale.S": "built", "mix.s": "current"}
    with pytest.raises(api.InputError, match=r"did you mean 'firm ware/scheduled/mix\.s'"):
        api.build("firm ware", outputs=["firm ware/scheduled/mox.s"])


def test_builds_side_by_side_keep_each_others_records(example):
    lock = Path("beatwise.lock").read_bytes()
    Path("beatwise.lock").unlink()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda path: run(*COMMAND, "build", path), Path("scheduled").iterdir()))
    assert Path("beatwise.lock").read_bytes() == lock


def test_one_bad_source_spares_its_output_and_the_other_kernel(example):
    before = Path("scheduled/mix.s").read_bytes()
    edit("kernels/butterfly.inc", "vadd", "vadder")
    report = api.build(force=True, jobs=2)
    assert statuses(report) == {"scale.S": "built", "mix.s": "bad-input"}
    assert report.exit_status == 2
    assert "butterfly.inc:2: error" in report.outputs[1].detail
    assert Path("scheduled/mix.s").read_bytes() == before


def test_an_output_never_replaces_an_included_file(example):
    edit("beatwise.toml", "scheduled/mix.s", "kernels/butterfly.inc")
    assert statuses(api.build())["butterfly.inc"] == "bad-input"
    assert ".macro" in Path("kernels/butterfly.inc").read_text()


def test_the_settings_may_stand_in_pyproject():
    Path("in.s").write_text(concrete(SMALL))
    table = ENTRY.replace("kernel", "tool.beatwise.kernel")
    Path("pyproject.toml").write_text(f'[project]\nname = "x"\n[tool.beatwise]\n{CPU}{table}')
    assert statuses(api.build()) == {"out.s": "built"}


def test_library_kernels_and_their_header():
    Path("beatwise.toml").write_text('[[library]]\nkernels = ["radix3_*"]\nfolder = "lib"\n')
    assert statuses(api.build()) == {"radix3_m4.s": "built", "radix3_m4.h": "built"}
    assert api.check_build(jobs=1).exit_status == 0
    edit("lib/radix3_m4.h", "uint32_t", "uint8_t")
    assert api.check_build(jobs=1).exit_status == 1


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (f"{CPU}{ENTRY}alais = 'none'\n", 5, "unknown key 'alais'; did you mean 'alias'"),
        (f"{CPU}{ENTRY}{ENTRY}effort = true\n", 8, "`effort` takes a number"),
        (f"{CPU}{ENTRY}effort = 0\n", 2, "must be positive"),
        (f"{CPU}{ENTRY}defines = [1]\n", 5, "a list of texts"),
        (f"{CPU}[[kernel]]\nsource = 'in.s'\n", 2, "`output` is missing"),
        (f"{CPU}[kernel]\nsource = 'in.s'\n", 2, "`kernel` takes a list"),
        (f"{CPU}kernel = [1]\n", 1, "expected a table"),
        (ENTRY, 1, "`cpu` is missing"),
        (f"cpu = 'cortex-m5'\n{ENTRY}", 2, "unknown cpu"),
        (f"{CPU}{ENTRY}{ENTRY}effort = 2\n", 5, "the output of two entries"),
        (CPU + ENTRY.replace("out.s", "in.s"), 1, "also an input"),
        (f"{CPU}format = 2\nnovelty = 1\n", 2, "reads format 1, not 2"),
        (f"{CPU}\nalias = none\n", 3, "Invalid value"),
        ("", 1, "lists no"),
        ("[[library]]\nkernels = 'ctr'\nfolder = 'x'\n", 1, "no kernel 'ctr'"),
        ("[[library]]\nkernels = 'crt'\nfolder = 'x'\nparameters.q = 3", 1, "no parameter 'q'"),
    ],
)
def test_a_bad_project_file_is_named_with_its_line(text, line, message):
    Path("beatwise.toml").write_text(text)
    with pytest.raises(api.InputError) as caught:
        api.build()
    assert str(caught.value).startswith(f"beatwise.toml:{line}: error: ")
    assert message in str(caught.value)


@pytest.mark.parametrize("lock", ["<<<<<<< HEAD", "[]", '{"format": 2}', '{"format": 1}'])
def test_a_lock_file_that_cannot_be_read_is_left_alone(example, lock):
    Path("beatwise.lock").write_text(lock)
    with pytest.raises(api.InputError, match=r"beatwise\.lock:1"):
        api.build()
    assert Path("beatwise.lock").read_text() == lock
