"""`beatwise build` and its check, on the example project."""

import json
import os
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from beatwise import api
from beatwise.cli.main import main
from beatwise.constraints.formula import Formula
from beatwise.project import builder, making
from tests.project.support import COMMAND, HEAD, SMALL, concrete, copy_example, run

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
        ("scheduled/mix.s", "    push {lr}", "    nop; nop\n    push {lr}", "slower"),
        ("scheduled/mix.s", "    push {lr}", "    push {r4}; pop {r4}; push {lr}", "slower"),
        ("scheduled/mix.s", "q3", "q<sum>", "refuted"),
        ("scheduled/mix.s", "vsub", "vsubber", "refuted"),
        ("scheduled/mix.s", "vsub", "#define SUB vsub\nSUB", "refuted"),
        ("scheduled/mix.s", ".text", '.section .slow, "ax"', "refuted"),
        ("scheduled/mix.s", "    .size", ".global more\nmore: bx lr\n    .size", "refuted"),
        ("beatwise.lock", '"scheduled/mix.s"', '"scheduled/other.s"', "unrecorded"),
        ("beatwise.toml", "scheduled/mix.s", "elsewhere/mix.s", "missing"),
    ],
)
def test_a_planted_fault_fails_the_check(example, capfd, file, old, new, status):
    edit(file, old, new)
    assert main(["build", "--check", "--jobs", "1", "--json", "-"]) == 1
    outputs = json.loads(capfd.readouterr().out)["outputs"]
    assert [each["status"] for each in outputs] == ["proved", status]


def scalar_project(body):
    text = f"{HEAD}.p2align 2\n.global f\n.type f, %function\nf:\n{body}\nbx lr\n"
    Path("in.s").write_text(f"{HEAD}// beatwise: keep returns=r0\n{text}")
    Path("beatwise.toml").write_text(f'cpu = "cortex-m4"\n{ENTRY}')
    assert api.build().exit_status == api.check_build().exit_status == 0


@pytest.mark.parametrize(
    ("fast", "slow", "place"),
    [
        (
            "movs r1, #4; 1: lsls r0, #1; lsls r0, #1; subs r1, #1; bne 1b",
            "movs r1, #8; 1: lsls r0, #1; subs r1, #1; bne 1b",
            "f, loop 1, all passes",
        ),
        (
            "movs r3, #1; movs r1, #2; 1: movs r2, #2; 2: adds r0, r3; subs r2, #1; bne 2b",
            "movs r1, #2; 1: movs r3, #1; movs r2, #2; 2: adds r0, r3; subs r2, #1; bne 2b",
            "f, loop 1",
        ),
        (
            "movs.w r1, #4; 1: ror.w r0, r0, #1; subs r1, #1; bne 1b",
            "movs.n r1, #4; 1: ror.w r0, r0, #1; subs r1, #1; bne 1b",
            "f, loop 1",
        ),
    ],
    ids=["more passes", "moved into an outer loop", "a misaligned loop"],
)
def test_the_check_sees_a_loss_that_no_region_shows(fast, slow, place):
    scalar_project(fast + "; subs r1, #1; bne 1b" * ("2:" in fast))
    edit("out.s", fast, slow)
    (built,) = api.check_build().outputs
    assert (built.status, built.detail.partition(":")[0]) == ("slower", place)


def test_includes_start_at_the_projects_folder_wherever_it_is_run(example, monkeypatch):
    edit("kernels/mix.s", '"butterfly.inc"', '"kernels/butterfly.inc"')
    shutil.copytree("kernels", "old/kernels")
    edit("old/kernels/butterfly.inc", "vsub", "vmul")
    monkeypatch.chdir("old")
    assert statuses(api.build(outputs="../scheduled/mix.s", cache="cache")) == {"mix.s": "built"}
    assert "vmul" not in Path("../scheduled/mix.s").read_text()
    assert Path("cache").is_dir()
    assert api.check_build(jobs=1).exit_status == 0


@pytest.mark.parametrize("name", ["modulus.h", "butterfly.inc"])
def test_an_include_may_have_a_namesake_in_another_folder(example, name):
    Path("other").mkdir()
    Path("other", name).write_text(Path("kernels", name).read_text().replace("25847", "3"))
    edit("beatwise.toml", 'alias = "none"', 'alias = "none"\ninclude-dirs = ["other"]')
    assert api.build(jobs=1).exit_status == api.check_build(jobs=1).exit_status == 0


def test_two_projects_in_a_folder_keep_their_own_records():
    Path("in.s").write_text(concrete(SMALL))
    for name in "ab":
        Path(f"{name}.toml").write_text(CPU + ENTRY.replace("out.s", f"{name}.s"))
        api.build(f"{name}.toml")
    assert statuses(api.check_build("a.toml")) == {"a.s": "proved"}


def test_a_fault_of_ours_spares_the_other_outputs(example, monkeypatch):
    optimize = making.optimize_file
    monkeypatch.setattr(
        making,
        "optimize_file",
        lambda path, *a, **k: optimize(path, *a, **k) if "mix" in path.name else 1 / 0,
    )
    assert statuses(api.build(force=True, jobs=1)) == {"scale.S": "fault", "mix.s": "built"}


def test_a_killed_worker_only_costs_time(example, monkeypatch):
    parent, check = os.getpid(), making.check
    monkeypatch.setattr(
        builder, "check", lambda *a: check(*a) if os.getpid() == parent else os._exit(9)
    )
    assert statuses(api.check_build(jobs=2)) == {"scale.S": "proved", "mix.s": "proved"}


def test_ctrl_c_while_workers_start_is_quiet_and_leaves_none(example):
    def has_worker():
        return "popen_loky" in run("ps", "-ww", "-o", "args", "-g", process.pid).stdout

    process = subprocess.Popen(
        [*COMMAND, "build", "--force", "--jobs", "2"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not has_worker():
        assert process.poll() is None, "the build ended before a worker was seen"
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT)
    printed = process.communicate(timeout=120)[1]  # ends only once its workers have gone too
    assert (process.returncode, printed.strip()) == (130, b"interrupted")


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


@pytest.mark.parametrize("output", ["scheduled/mix.s", "scheduled/scale.S"], ids=["own", "other's"])
def test_an_output_never_replaces_an_included_file(example, output):
    edit("beatwise.toml", output, "kernels/butterfly.inc")
    assert statuses(api.build())["butterfly.inc"] == "bad-input"
    assert ".macro" in Path("kernels/butterfly.inc").read_text()


@pytest.mark.parametrize("name", ["beatwise.lock", "kernels/mix.s", "scheduled/mix.s"])
def test_the_report_never_replaces_a_file_of_the_project(example, name):
    before = Path(name).read_bytes()
    assert main(["build", "--json", name]) == 2
    assert Path(name).read_bytes() == before


def test_a_kernel_can_be_built_again_in_the_working_directory():
    assert [api.build_kernel("radix3_m4", ".").exit_status for _ in range(2)] == [0, 0]


def test_the_settings_may_stand_in_pyproject():
    Path("in.s").write_text(concrete(SMALL))
    table = ENTRY.replace("kernel", "tool.beatwise.kernel")
    Path("pyproject.toml").write_text(f'[project]\nname = "x"\n[tool.beatwise]\n{CPU}{table}')
    assert statuses(api.build()) == {"out.s": "built"}


def test_a_value_may_span_lines():
    Path("in.s").write_text(concrete(SMALL))
    Path("beatwise.toml").write_text(f'{CPU}{ENTRY}contract = """\nalias=none\nreturns=void\n"""\n')
    assert statuses(api.build()) == {"out.s": "built"}


def test_latin_1_is_harmless_in_a_comment_and_refused_in_a_name():
    Path("in.s").write_text(concrete(SMALL))
    Path("beatwise.toml").write_text(f"# café\n{CPU}{ENTRY}", "latin-1")
    assert statuses(api.build()) == {"out.s": "built"}
    Path("beatwise.toml").write_text(CPU + ENTRY.replace("out.s", "café.s"), "latin-1")
    with pytest.raises(api.InputError, match="'output' must be text in UTF-8"):
        api.build()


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
        (f"{CPU}{ENTRY}{ENTRY}effort = true\n", 8, "'effort' must be a number, not True"),
        (f"{CPU}{ENTRY}effort = 0\n", 2, "must be positive"),
        (f"{CPU}{ENTRY}defines = [1]\n", 5, "a list of texts"),
        (f"{CPU}[[kernel]]\nsource = 'in.s'\n", 2, "'output' is missing"),
        (f"{CPU}[kernel]\nsource = 'in.s'\n", 2, "'kernel' must be a list of tables"),
        (f"{CPU}kernel = [1]\n", 2, "must be a list of tables"),
        (ENTRY, 1, "`cpu` is missing"),
        (f"cpu = 'cortex-m5'\n{ENTRY}", 2, "unknown cpu"),
        (f"{CPU}{ENTRY}{ENTRY}effort = 2\n", 5, "the output of two entries"),
        (CPU + ENTRY.replace("out.s", "in.s"), 1, "also an input"),
        (CPU + ENTRY.replace("out.s", "beatwise.lock"), 1, "also an input"),
        (f"{CPU}{ENTRY}effort = {10**9}\n", 2, "at most"),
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
