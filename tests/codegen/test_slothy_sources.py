"""Symbolic registers as SLOTHY's sources write them."""

import re

import pytest

from beatwise import api
from beatwise.support.errors import InputError
from beatwise.support.verdict import Verdict
from tests.codegen.support import M55, assert_same, function, mnemonics, optimize

MIXIN = "key .req q0\n.macro mixin k\nveor q<x>, q<x>, q<\\k>\n.endm\n"


def test_brackets_around_an_alias_mean_its_register():
    body = "vldrw.u32 key, [r1]; vldrw.u32 q<x>, [r0]; mixin key; vstrw.32 q<x>, [r0]; bx lr"
    plain = "vldrw.u32 q0, [r1]; vldrw.u32 q1, [r0]; veor q1, q1, q0; vstrw.32 q1, [r0]; bx lr"
    output, _ = optimize(MIXIN + function(body), M55)
    assert_same(function(plain), output, M55, counts=[1])


@pytest.mark.parametrize("name", ["r<sum>", "total"])
def test_brackets_go_though_nothing_else_changes(name):
    text = "sum .req r0\ntotal .req r<sum>\n" + function(f"add {name}, r1, r2; bx lr", "")
    output, _ = optimize(text, M55)
    assert "<" not in output
    assert_same(function("add r0, r1, r2; bx lr"), output, M55, counts=[1], results=["r0"])


@pytest.mark.parametrize("alias", ["x .req r0", "X .req q0", "x .req q0\n.unreq x"])
def test_an_alias_of_another_bank_or_case_is_not_meant(alias):
    body = "vldrw.u32 q0, [r0]; vldrw.u32 {0}, [r1]; vadd.i32 q0, {0}; vstrw.32 q0, [r0]; bx lr"
    output, _ = optimize(f"{alias}\n" + function(body.format("q<x>")), M55)
    assert_same(function(body.format("q1")), output, M55, counts=[1])


HEAD = ".syntax unified\n.thumb\n"
MASKING = "vldrw.u32 q<x>, [r<src>], #16\nvand q<x>, q<x>, q<mask>\nvstrw.32 q<x>, [r<dst>], #16\n"


def chosen(output):
    return dict(re.findall(r"// beatwise chose (\S+)=(\w+)", output))


def verdict(tmp_path, original, other, **options):
    paths = tmp_path / "original.s", tmp_path / "other.s"
    for path, text in zip(paths, (original, other), strict=True):
        path.write_text(text)
    return api.verify(*paths, cpu=M55, **options).proof.verdict


def test_a_fragment_gets_registers_for_its_inputs(tmp_path):
    output, report = optimize(HEAD + MASKING, M55)
    names = chosen(output)
    assert list(names) == ["r<src>", "q<mask>", "r<dst>"]
    assert all(f"{name}={names[name]}" in report.notes[0].message for name in names)
    assert mnemonics(output) == ["vldrw.u32", "vand", "vstrw.32"]
    assert verdict(tmp_path, HEAD + MASKING, output) is Verdict.PROVED
    wrong = output.replace(f"q<mask>={names['q<mask>']}", "q<mask>=q7")
    assert verdict(tmp_path, HEAD + MASKING, wrong) is Verdict.REFUTED
    stuck = output.replace(f"[{names['r<dst>']}], #16", f"[{names['r<dst>']}]")
    assert verdict(tmp_path, HEAD + MASKING, stuck) is Verdict.REFUTED


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("r<a>=r0", "r<sum> is an input or output"),
        ("r<a>=r0 r<sum>=r0", "cannot be r0"),
        ("r<a>=r1 r<sum>=r2", "cannot be r1"),
        ("r<a>=r0 r<sum>=r5", "r5, which is reserved"),
        ("r<a>=r0 r<sum>=sp", "cannot be sp"),
        ("r<a>=r0 r<sum>=q0", "one of its kind"),
    ],
)
def test_the_other_file_cannot_choose_its_way_to_a_proof(tmp_path, lines, message):
    comments = "".join(f"// beatwise chose {line}\n" for line in lines.split())
    with pytest.raises(InputError, match=message):
        verdict(
            tmp_path,
            HEAD + "add r<sum>, r<a>, r1\n",
            comments + HEAD + "add r0, r0, r1\n",
            reserve="r5",
        )


SUM = HEAD + "add r<sum>, r<a>, r1\n"


@pytest.mark.parametrize(
    "options",
    [{"scratch": "r0-r2"}, {"live_out": "r<sum>,r0,r2"}, {"assume": ["r2==0", "r0==1"]}],
)
def test_what_a_contract_says_of_a_register_is_not_said_of_an_input(tmp_path, options):
    assert {"r0", "r2"}.isdisjoint(chosen(optimize(SUM, M55, **options)[0]).values())
    comments = "// beatwise chose r<a>=r2\n// beatwise chose r<sum>=r0\n"
    with pytest.raises(InputError, match="cannot be r0"):
        verdict(tmp_path, SUM, comments + HEAD + "mov r0, r1\n", **options)


def test_an_input_avoids_the_registers_of_another_compiler_s_arm():
    text = HEAD + "#ifndef __clang__\nmov r0, #7\n#endif\nstr r<a>, [r1]\n"
    assert chosen(optimize(text, M55)[0])["r<a>"] != "r0"


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ("mov r<t>, r1\nadd r<sum>, r<t>, r<a>", Verdict.PROVED),
        ("sub r<sum>, r<a>, r1", Verdict.REFUTED),
        ("add r<total>, r<a>, r1", Verdict.REFUTED),
        ("add r0, r<a>, r1", Verdict.REFUTED),
    ],
)
def test_two_symbolic_fragments_must_agree_in_their_outputs(tmp_path, other, expected):
    assert verdict(tmp_path, SUM, f"{HEAD}{other}\n") is expected


@pytest.mark.parametrize(
    "body",
    [
        "vmov.i32 q<sum>, #0; 1: vldrw.u32 q0, [r<p>], #16; vadd.i32 q<sum>, q<sum>, q0; le lr, 1b",
        "dlstp.32 lr, r2; 1: vldrw.u32 q0, [r0], #16; vadd.i32 q<sum>, q<sum>, q0; letp lr, 1b",
    ],
)
def test_a_loop_s_accumulator_is_an_output(tmp_path, body):
    text = HEAD + body.replace("; ", "\n") + "\n"
    output, _ = optimize(text, M55)
    assert "q<sum>" in chosen(output)
    assert verdict(tmp_path, text, output.replace("vadd", "vsub")) is Verdict.REFUTED


def test_a_contract_may_name_inputs_and_outputs(tmp_path):
    text = HEAD + "// beatwise: assume=r<p>%8==0\nldr r<t>, [r<p>]\nadd r<u>, r<t>, r<t>\n"
    options = {"live_out": "r<t>", "reserve": "r0-r3"}
    output, _ = optimize(text, M55, **options)
    assert list(chosen(output)) == ["r<t>", "r<p>", "r<u>"]
    assert not re.search(r"\br[0-3]\b", output)
    assert verdict(tmp_path, text, output, **options) is Verdict.PROVED
    assert verdict(tmp_path, output, output, **options) is Verdict.PROVED


def test_inputs_keep_the_register_rules_of_their_instructions():
    text = "vst20.32 {q<a>, q<b>}, [r<p>]\nvaddva.u32 r<sum>, q<b>\nvadd.i32 q1, q1, q3\n"
    names = chosen(optimize(HEAD + text, M55)[0])
    assert int(names["q<b>"][1]) == int(names["q<a>"][1]) + 1 > 4


def test_names_without_brackets_in_a_function():
    body = "ldrd k, m, [r1]; vldrw.u32 q<x>, [r0]; vmul.i32 y, x, k; vmla.s32 y, x, m"
    source = function(body + "; vstrw.32 y, [r0]; bx lr")
    output, report = optimize(source, M55)
    assert any(each.endswith("registers: k, m, y, x") for each in report.proof.assumptions)
    for name, register in {
        "q<x>": "q0",
        " x": " q0",
        " y": " q1",
        " k": " r2",
        " m": " r3",
    }.items():
        source = source.replace(name, register)
    assert_same(source, output, M55, counts=[1])


def test_names_without_brackets_in_an_excerpt():
    text = "1: vldrw.u32 x, [in], #16\nvmla.s32 x, x, k\nvstrw.32 q<x>, [out], #16\nle lr, 1b\n"
    assert sorted(chosen(optimize(text, M55)[0])) == ["r<in>", "r<k>", "r<out>"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (function(MASKING + "bx lr"), "may be read before"),
        (HEAD + MASKING + '.section .text.f,"ax"\nf: mov r<src>, #1\nbx lr\n', "cannot use it"),
        (HEAD + "".join(f"vadd.i32 q0, q0, q<v{n}>\n" for n in range(8)), "too few registers"),
        (HEAD + "vadd.i32 q0, q0, k\nvadd.i32 q1, q1, k\n", "write `q<k>` or `r<k>`"),
        (function("add r0, r0, k; add r1, r1, k; bx lr"), "neither a register"),
        (function("ldr k, [r0]; add kk, r1, k; bx lr"), "do not fit"),
        (HEAD + ".comm k, 4\nadd r0, r0, k\nadd r1, r1, k\n", "neither a register"),
        (HEAD + "ldr r2, =k\nadd r0, r0, k\nadd r1, r1, k\n", "neither a register"),
        (HEAD + "add r0, r0, STEP\nadd r1, r1, STEP\n", "neither a register"),
        ("k .req r4\n.unreq k\n" + function("mov k, r0; add r0, k, r1; bx lr"), "do not fit"),
        ("acc .req r0\n" + function("mov ac, r1; add ac, r2; bx lr"), "did you mean `acc`"),
    ],
)
def test_what_is_refused(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        optimize(text, M55)
