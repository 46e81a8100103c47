"""`beatwise check` as a user types it, with good contracts and bad ones."""

import json
import subprocess
from pathlib import Path

import pytest

from beatwise import api
from beatwise.cli.main import main
from tests.check.support import M4, M55, function
from tests.support.qemu import GNU_FLAGS
from tests.support.tools import require

ROOT = Path(__file__).parents[2]
SCALE = "ldr r2, [r0]; ldr r3, [r1]; mul r2, r3; str r2, [r0]"
WORDS = "in(r0)=s32[1]:-9..9 in(r1)=s32[1]:ref.py:TABLE out(r0)=s32[1]"
PYTHON = """\
TABLE, SHORT, WIDE, REAL = [7], [], [2**32], [0.5]
print("loaded")
def scale(a): return [7 * a[0]]
def wrong(a): return [8 * a[0]]
def twice(a): return a + a
def fails(a): return a[1]
"""


@pytest.fixture
def check(tmp_path, capsys):
    """Runs the command on a text, or a file that exists, and gives its status and two streams."""
    Path("ref.py").write_text(PYTHON)
    Path("broken.py").write_text("def f(:\n")

    def run(given, *options, cpu=M4, trust=True):
        if "\n" in given:
            Path("f.s").write_text(given)
        file = "f.s" if "\n" in given else given
        status = main(["check", file, "--cpu", cpu, *options, *["--trust"] * trust])
        return status, *capsys.readouterr()

    return run


def test_the_library_transform_meets_its_definition(check):
    reference = f"reference={ROOT}/examples/ntt256_definition.py:transform"
    status, out, _ = check(f"{ROOT}/out/ntt256_full.s", "--contract", reference, cpu=M55)
    assert status == 0
    assert "ranges: proved" in out
    assert "congruence: proved: all 256 outputs" in out


def test_the_json_report_stands_alone_on_standard_output(check):
    status, out, _ = check(function(SCALE, f"{WORDS} reference=ref.py:scale"), "--json", "-")
    timing, ranges, congruence, *_ = json.loads(out)["checks"]
    assert (status, timing["property"], congruence["verdict"]) == (0, "constant-time", "proved")
    assert ranges["bounds"] == [{"place": "r0", "low": -63, "high": 63}]
    assert ranges["headroom"] == 25
    assert (ranges["place"]["file"], ranges["place"]["line"]) == ("f.s", 9)


def test_a_refutation_gives_its_input_and_status_1(check):
    status, out, _ = check(function(SCALE, f"{WORDS} reference=ref.py:wrong"))
    assert status == 1
    assert "is 63, where ref.py:wrong gives 72" in out
    assert "with in(r0) = 9" in out


def test_an_input_that_is_not_described_is_named_with_status_3(check):
    status, out, _ = check(function(SCALE, "in(r0)=s32[1]:-9..9 out(r0)=s32[1]"))
    assert status == 3
    assert "the word at r1+0, which the contract does not describe" in out


def test_a_comment_names_python_from_its_own_folder(check):
    Path("sub").mkdir()
    Path("ref.py").rename("sub/ref.py")
    Path("sub/f.s").write_text(function(SCALE, f"{WORDS} reference=ref.py:scale"))
    assert check("sub/f.s")[0] == 0


@pytest.mark.parametrize("kind", [["-c"], ["-nostdlib", "-Wl,-e,f,-Ttext=0x1000"]])
def test_object_and_linked_files(check, kind):
    Path("f.s").write_text(function(SCALE))
    compiler = [require("arm-none-eabi-gcc"), *GNU_FLAGS[M4]]
    subprocess.run([*compiler, *kind, "f.s", "-o", "f.bin"], check=True)
    for name, status in (("scale", 0), ("wrong", 1)):
        assert check("f.bin", "--contract", f"{WORDS} reference=ref.py:{name}")[0] == status


def test_words_that_apply_to_no_function_are_an_error(check):
    text = function("nop") + ".data\n.word f\n"
    status, _, error = check(text, "--contract", "in(r0)=s32 out(r0)=s32:0")
    assert (status, "--function f" in error) == (2, True)
    assert check(text, "--contract", "in(r0)=s32 out(r0)=s32:0", "--function", "f")[0] == 1


def test_no_other_command_runs_the_users_python(check):
    Path("ref.py").write_text("open('ran', 'w')")
    Path("f.s").write_text(function(SCALE, f"{WORDS} reference=ref.py:scale"))
    assert main(["verify", "f.s", "f.s", "--cpu", M4]) == main(["analyze", "f.s", "--cpu", M4]) == 0
    assert not Path("ran").exists()


MARKING = PYTHON + "open('ran', 'w')"


@pytest.mark.parametrize(
    ("words", "unknown"),
    [
        ("in(r0)=s32[1]:-9..9 in(r1)=s32[1]:7 out(r0)=s32[1]", ["congruence"]),
        (WORDS, ["ranges", "congruence", "stores"]),
    ],
)
def test_python_that_a_comment_names_runs_only_with_trust(check, words, unknown):
    Path("ref.py").write_text(MARKING)
    text = function(SCALE, f"{words} reference=ref.py:scale")
    status, out, _ = check(text, "--json", "-", trust=False)
    left = [own for own in json.loads(out)["checks"] if own["verdict"] != "proved"]
    assert (status, [own["property"] for own in left]) == (3, unknown)
    assert all("--trust" in own["reason"] for own in left)
    assert not Path("ran").exists()


def test_python_that_the_user_names_runs_in_place_of_a_comments(check):
    Path("theirs.py").write_text(MARKING)
    words = f"{WORDS} reference=ref.py:scale"
    text = function(SCALE, words.replace("ref.py", "theirs.py"))
    assert check(text, "--contract", words, trust=False)[0] == 0
    report = api.check("f.s", cpu=M4, contract=[WORDS], reference=lambda a: [7 * a[0]])
    assert report.verdict == "proved"
    assert not any("theirs.py" in own.reason for own in report.checks)
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("code", "status"), [("nop", 0), ("cbz r2, 1f; nop; 1:", 1), ("cbz r1, 1f; nop; 1:", 3)]
)
def test_what_was_taken_as_secret_is_told_with_any_verdict(check, code, status):
    text, sentence = function(f"ldr r2, [r0]; {code}"), "secret in f: what is loaded through r0"
    found, out, _ = check(text)
    assert (found, sentence in out, "public in f: the pointer r0" in out) == (status, True, True)
    timing = json.loads(check(text, "--json", "-")[1])["checks"][0]
    assert timing["assumptions"][0].startswith(sentence)


OUT = "out(r0)=s32[1]"
BAD_WORDS = {
    "in=s32": "write in(r0)=",
    "in(r0)=int[4]": "is not like s32[256]",
    "in(r0)=s32[0]": "1 to 65536 elements",
    "in(r0)=s32[4]:-q..q": "q needs modulus=N",
    "in(r0)=s16[4]:0..2^15": "0..32768 is not a range of s16",
    "in(r0)=s32[4]:5..3": "is not a range",
    "in(r0)=s32[4]:0..1/0": "zero",
    "in(r0)=s32[4]:0..1.5": "1.5",
    "in(r0)=s64": "narrower than 64 bits",
    "in(q0)=s32[4]": "'q0' is not a buffer",
    "in(sp)=s32": "no register or stack argument",
    "in(r0)=s32[4] in(r0+8)=s32[4]": "overlaps",
    "in(d0)=s32 in(s1)=s32": "overlaps",
    "in(f)=s32[1]": "'f' is read-only",
    "in(r0)=s32[4]": "needs an out(...) word",
    f"in(r0)=s32 {OUT}": "a pointer and a number",
    "modulus=1": "at least 2",
    "modulos=7": "did you mean 'modulus'",
    "secret": "write secret=r2",
    "public": "write public=r2",
    "public=r16": "not a register",
    "clobber(r2)=u32": "with a length",
    "clobber(r2)=u32[4]:0..9": "without bounds",
    "clobber(r2)=u32[4]": "needs an out(...) word",
    "reference=ref.py": "FILE.py:NAME",
    f"{OUT} reference=none.py:f": "there is no file none.py",
    f"{OUT} reference=ref.py:scalee": "did you mean 'scale'",
    f"{OUT} reference=broken.py:f": "SyntaxError",
    f"{OUT} reference=ref.py:scale": "TypeError",
    f"{WORDS} reference=ref.py:twice": "gives 2 values for 1 outputs",
    f"{OUT} in(r1)=s32[1]:ref.py:SHORT": "has 0 entries, not 1",
    f"{OUT} in(r1)=s32[1]:ref.py:WIDE": "more than 32 bits",
    f"{OUT} in(r1)=s32[1]:ref.py:REAL": "TypeError",
}


@pytest.mark.parametrize("words", BAD_WORDS)
def test_a_bad_contract_is_an_error_at_its_line(check, words):
    status, out, error = check(function(SCALE, words))
    assert (status, out) == (2, "")
    assert "f.s:5: error: " in error
    assert BAD_WORDS[words] in error


def test_a_fault_in_the_reference_is_shown_at_its_own_line(check):
    status, _, error = check(function(SCALE, f"{WORDS} reference=ref.py:fails"))
    assert (status, "ref.py:6: error: ref.py:fails fails with IndexError" in error) == (2, True)
