"""`beatwise verify` as a CI job uses it."""

import json
import subprocess
from xml.etree import ElementTree

import pytest

from beatwise.cli.main import main
from tests.support.qemu import GNU_FLAGS
from tests.support.tools import require
from tests.verify.reproducing import run_reproducer
from tests.verify.shapes import BODIES, SHAPES, pipelined, plain, wrapped
from tests.verify.support import M55, function

SCALE = BODIES["scale"]
PLAIN, PIPELINED = (wrapped(SCALE, shape("le", SCALE)) for shape in (plain, pipelined))
WRONG = PIPELINED.replace("vadd.i32 q2, q1, q0", "vsub.i32 q2, q1, q0", 1)
DISJOINT = ("--alias", "none", "--returns", "void")


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    """Runs the command on two texts, or on files that exist, and gives its status and output."""
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)

    def run(original, other, *options, cpu=M55):
        names = []
        for name, given in (("original.s", original), ("other.s", other)):
            if "\n" in given:
                (tmp_path / name).write_text(given)
            names.append(name if "\n" in given else given)
        status = main(["verify", *names, "--cpu", cpu, *options])
        return status, "".join(capsys.readouterr())

    return run


def build(folder, name, text, linked=False):
    (folder / f"{name}.s").write_text(text)
    kind = ["-nostdlib", "-Wl,-e,f,-Ttext=0x1000"] if linked else ["-c"]
    made = f"{name}.elf" if linked else f"{name}.o"
    command = [require("arm-none-eabi-gcc"), *GNU_FLAGS[M55], *kind, f"{name}.s", "-o", made]
    subprocess.run(command, cwd=folder, check=True)
    return made


def with_data(body, last=4, variable=0):
    helper = ".type helper, %function\nhelper: vmla.u32 q0, q1, r1\nbx lr\n"
    data = f".section .rodata\n.p2align 2\ntable: .word 1, 2, 3, {last}\n"
    data += f".data\n.p2align 2\ntotal: .word {variable}\n"
    return function(f"push {{r4, lr}}; {body}; bl helper; pop {{r4, pc}}; .ltorg") + helper + data


LOOK_UP = "ldr r2, =table; ldr r3, =total; ldr r1, [r2, r0, lsl #2]; str r1, [r3]"
REORDERED = "ldr r3, =total; ldr r2, =table; ldr r1, [r2, r0, lsl #2]; str r1, [r3]"
FORMS = ("source", "object", "linked")


@pytest.mark.parametrize("first", FORMS)
@pytest.mark.parametrize("second", FORMS)
def test_source_objects_and_linked_files(verify, tmp_path, first, second):
    def made(name, form, text):
        return text if form == "source" else build(tmp_path, name, text, form == "linked")

    original = made("a", first, with_data(LOOK_UP))
    assert verify(original, made("b", second, with_data(REORDERED)))[0] == 0
    assert verify(original, made("c", second, with_data(REORDERED, last=5)))[0] == 1


def test_initial_data_is_compared(verify):
    status, output = verify(with_data(LOOK_UP), with_data(LOOK_UP, variable=7))
    assert status == 1
    assert ".data: refuted: the byte at offset 0 is 0x00 against 0x07" in output


def test_relocations_are_compared(verify):
    original, other = (function("bx lr") + f".data\n.word {name}\n" for name in ("g", "h"))
    status, output = verify(original, other)
    assert (status, "the address at offset 0 differs" in output) == (1, True)


def test_an_object_file_has_addresses_for_lines(verify, tmp_path):
    status, output = verify(PLAIN, build(tmp_path, "wrong", WRONG), *DISJOINT)
    assert status == 1
    assert "goes astray at .text+0x" in output and "vsub.i32 q2, q1, q0" in output


def test_a_missing_function_fails_on_either_side(verify):
    one, two = function("bx lr"), function("bx lr") + function("bx lr", "g")
    assert "g: refuted: other.s has no function 'g'" in verify(two, one)[1]
    assert "g: refuted: original.s exports no function 'g'" in verify(one, two)[1]
    assert verify(two, one, "--function", "f")[0] == 0


def test_functions_pair_under_other_names(verify):
    other = function("add r0, r1, r0; bx lr", "fast")
    original = function("add r0, r0, r1; bx lr")
    assert verify(original, other)[0] == 1
    assert verify(original, other, "--function", "f=fast")[0] == 0
    assert verify(original, other.replace("add", "sub"), "--function", "f=fast")[0] == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--function", "g=f"], "has no function 'g'"),
        (["--function", "f="], "takes NAME or OLD=NEW"),
        (["--function", "f=f", "--function", "f=g"], "pairs 'f' with both"),
        (["--junit", "-", "--json", "-"], "only one of"),
        (["--reproducer", "other.s"], "it is also an input"),
        (["--smt2", "other.s"], "takes a folder"),
        (["--assume", "r3<r2", "--assume", "r2<r3"], "no input meets"),
        (["--assume", "r0==r1", *DISJOINT], "contradicts alias=none"),
    ],
)
def test_bad_usage(verify, options, message):
    status, output = verify(PLAIN, PIPELINED, *options)
    assert (status, message in output) == (2, True), output


def test_a_file_without_code_proves_nothing(verify):
    assert verify(".data\n.word 1\n", ".data\n.word 1\n")[0] == 2


NO_REMAINDER = SHAPES["unrolled by 2"]("le", SCALE).replace("and r11, r3, #1", "mov r11, #0")
UNGUARDED = f"mov lr, r3; {SCALE.early}; sub lr, #1; 1: {SCALE.kernel}; le lr, 1b; {SCALE.late}"


@pytest.mark.parametrize(
    ("other", "options", "hint"),
    [
        (PIPELINED, ["--returns", "void"], "proved with --alias inplace"),
        (PIPELINED.replace("q2", "q3"), ["--alias", "none"], "only registers that may hold"),
        (wrapped(SCALE, UNGUARDED), DISJOINT, "proved with --assume 'r3>=2'"),
        (wrapped(SCALE, NO_REMAINDER), DISJOINT, "proved with --assume 'r3%2==0'"),
    ],
    ids=["alias", "returns", "least count", "even count"],
)
def test_hint(verify, other, options, hint):
    status, output = verify(PLAIN, other, *options)
    assert (status, f"hint: {hint}" in output) == (1, True), output


def test_counterexample_is_small_and_names_its_lines(verify):
    status, output = verify(PLAIN, WRONG, *DISJOINT, "--json", "report.json")
    with open("report.json") as file:
        example = json.load(file)["proof"]["counterexample"]
    assert (status, "hint" in output) == (1, False)
    assert (example["passes"], example["registers"]["r3"]) == (2, 2)
    assert list(example["memory"].values()) == [1]
    assert example["registers"].keys() == {"r0", "r1", "r3", "sp", "lr"}
    for text, side, instruction in (
        (PLAIN, "original", "vstrw"),
        (WRONG, "other", "vstrw"),
        (WRONG, "cause", "vsub"),
    ):
        assert instruction in text.splitlines()[example[side]["line"] - 1]


CALLING = "push {{r4, lr}}; mov r0, #{}; bl g; pop {{r4, pc}}"
REPRODUCED = {
    "memory": (PLAIN, WRONG, M55),
    "lane": (function("vadd.i32 q0, q1, q2; bx lr"), function("vsub.i32 q0, q1, q2; bx lr"), M55),
    "saturation": (function("ssat r12, #8, r0; bx lr"), function("bx lr"), "cortex-m3"),
    "table": (with_data(LOOK_UP), with_data(LOOK_UP.replace("=table", "=table+4")), M55),
    "call": (function(CALLING.format(1)), function(CALLING.format(2)), "cortex-m4"),
    "symbolic": (
        function("add r<sum>, r0, r1; str r<sum>, [r2]; bx lr"),
        function("sub r12, r0, r1; str r12, [r2]; bx lr"),
        "cortex-m4",
    ),
    "outside variable": (
        function("movw r1, #:lower16:v; movt r1, #:upper16:v; str r0, [r1]; mov r1, #0; bx lr"),
        function("ldr r1, =v; strh r0, [r1]; mov r1, #0; bx lr"),
        "cortex-m3",
    ),
}


@pytest.mark.parametrize("kind", REPRODUCED)
def test_qemu_shows_the_reported_values(verify, tmp_path, kind):
    original, other, cpu = REPRODUCED[kind]
    assert verify(original, other, "--reproducer", "r.s", "--json", "r.json", cpu=cpu)[0] == 1
    example = json.loads((tmp_path / "r.json").read_text())["proof"]["counterexample"]
    *shown, verdict = run_reproducer((tmp_path / "r.s").read_text())
    assert verdict == "they differ"
    if kind != "call":  # whose arguments are shown as a digest
        values = [example[side]["value"] for side in ("original", "other")]
        assert [int(line.split()[1], 16) for line in shown] == values


def test_a_reproducer_agrees_once_the_fault_is_mended(verify, tmp_path):
    verify(PLAIN, WRONG, *DISJOINT, "--reproducer", "r.s")
    mended = (tmp_path / "r.s").read_text().replace("vsub.i32", "vadd.i32")
    assert run_reproducer(mended)[-1] == "they agree"


def test_another_solver_confirms_the_obligations(verify, tmp_path):
    adder = "vand q3, q1, q0; vorr q2, q1, q0; vadd.i32 q2, q2, q3"
    other = SHAPES["unrolled by 2"]("le", SCALE).replace("vadd.i32 q2, q1, q0", adder)
    (tmp_path / "smt").mkdir()
    (tmp_path / "smt" / "obligation-9999.smt2").write_text("stale")
    assert verify(PLAIN, wrapped(SCALE, other), *DISJOINT, "--smt2", "smt")[0] == 0
    scripts = sorted((tmp_path / "smt").iterdir())
    assert {path.read_text().splitlines()[0] for path in scripts} == {
        "(set-logic ALL)",
        "(set-logic QF_UFBV)",
    }
    for path in scripts:
        done = subprocess.run([require("cvc5"), path], capture_output=True, text=True, timeout=60)
        assert done.stdout == "unsat\n", path.read_text() + done.stderr


def test_junit(verify, tmp_path):
    recursive = "push {{r4, lr}}; subs r0, #1; it ne; blne h; {}; pop {{r4, pc}}"
    original, other = (
        function("bx lr") + function(f"mov r0, #{n}; bx lr @ <&>\x01", "g") + function(h, "h")
        for n, h in ((1, recursive.format("nop")), (2, recursive.format("nop; nop")))
    )
    assert verify(original, other, "--junit", "r.xml")[0] == 1
    suite = ElementTree.parse(tmp_path / "r.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["3", "1", "1"]
    problems = {case.get("name"): [own.tag for own in case] for case in suite.iter("testcase")}
    assert problems == {"f": [], "g": ["failure"], "h": ["error"]}
    assert "differ in r0" in suite.find("testcase/failure").text


def test_undecided_exits_with_3(verify):
    recursive = "push {{r4, lr}}; subs r0, #1; it ne; blne f; {}; pop {{r4, pc}}"
    assert verify(*(function(recursive.format(each)) for each in ("nop", "nop; nop")))[0] == 3


def test_github_annotation(verify, monkeypatch, tmp_path):
    assert "::error" not in verify(PLAIN, WRONG, *DISJOINT)[1]
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    (tmp_path / "a,100%.s").write_text(WRONG)
    *_, line = verify(PLAIN, "a,100%.s", *DISJOINT)[1].splitlines()
    number = 1 + WRONG[: WRONG.index("vsub")].count("\n")
    assert line.startswith(f"::error file=a%2C100%25.s,line={number},title=f%3A refuted::f: ")
    assert "%0A  on entry" in line
    assert "::error" not in verify(PLAIN, PIPELINED, *DISJOINT)[1]
