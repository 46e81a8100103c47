"""The output of whole runs, as a reviewer reads it."""

import re
from pathlib import Path

import pytest

from beatwise import api
from tests.codegen.support import M4, M55, function, loops, optimize

POINTWISE = Path(__file__).with_name("comments.s").read_text()
CONTRACT = {"alias": "none", "returns": "void"}
SCALE = "vldrw.u32 q0, [r0], #16; vmul.i32 q0, q0, r3; vmul.i32 q0, q0, r3; vstrw.32 q0, [r1], #16"


def marks(text):
    return [re.split("[:,]", each)[0] for each in re.findall(r"^ *// \[bw\] (.*)", text, re.M)]


def test_each_comment_stays_beside_its_instruction():
    output, report = optimize(POINTWISE, M55, **CONTRACT)
    for mnemonic, comment in re.findall(r"(v\S+) .*(// .*)", POINTWISE.partition("loop:")[2]):
        assert re.findall(rf"(\S+) .*{re.escape(comment)}$", output, re.M) == [mnemonic] * 2
    assert "=8380417" in output and "=58728449" in output and "#256/4" in output
    (loop,) = loops(report)
    head = f"{loop.cycles} modelled cycles a pass on cortex-m55, bound {loop.lower_bound}"
    assert f"loop:\n    // [bw] kernel: {head}\n" in output
    assert marks(output) == ["prologue", "kernel", "epilogue", "end of the loop"]


def test_annotate_adds_lines_names_and_cycles_and_nothing_else(tmp_path):
    plain, report = optimize(POINTWISE, M55, cache=tmp_path, **CONTRACT)
    output, _ = optimize(POINTWISE, M55, cache=tmp_path, annotate=True, **CONTRACT)
    assert re.sub(r" +// \[bw\] cycle.*", "", output) == plain
    kernel = output[output.index("kernel") : output.index("epilogue")]
    cycles = [int(each) for each in re.findall(r"cycle (\d+);", kernel)]
    assert cycles == sorted(cycles) and cycles[-1] == loops(report)[0].cycles
    line = POINTWISE[: POINTWISE.index("vhsub")].count("\n") + 1
    assert re.search(
        rf"vhsub.s32 +(q.), (q.), (q.) .*; line {line}; \1=c \2=hi \3=mq$", kernel, re.M
    )


def test_annotate_is_a_key_of_a_project(tmp_path):
    (tmp_path / "in.s").write_text(POINTWISE)
    entry = '[[kernel]]\nsource = "in.s"\noutput = "out.s"\n'
    for annotate in ("false", "true"):
        (tmp_path / "beatwise.toml").write_text(f'cpu = "{M55}"\nannotate = {annotate}\n{entry}')
        assert api.build(tmp_path, jobs=1).exit_status == 0
        assert ("[bw] cycle" in (tmp_path / "out.s").read_text()) == (annotate == "true")


@pytest.mark.parametrize(
    ("body", "parts"),
    [
        (f"dls lr, r2; 1: {SCALE}; le lr, 1b", {"remainder", "prologue", "kernel", "epilogue"}),
        (f"dlstp.32 lr, r2; 1: {SCALE}; letp lr, 1b", {"kernel", "trailer"}),
    ],
)
def test_the_parts_of_an_unrolled_loop_are_marked(body, parts):
    output, _ = optimize(function(f"push {{lr}}; {body}; pop {{pc}}"), M55, unroll=2)
    assert parts <= set(marks(output))
    assert "; unrolled 2 times" in output


def crowded(count):
    loads = [f"ldr r<v{n}>, [r0, #{4 * n}]; mul r<v{n}>, r<v{n}>, r<v{n}>" for n in range(count)]
    stores = [f"str r<v{n}>, [r1, #{4 * n}]" for n in range(count)]
    return "; ".join([*loads, *stores])


# Its loop starts at its own label, and so needs a further one behind the new frame.
CROWDED = function(f"{crowded(8)}; subs r2, #1; bne f; bx lr", "returns=void reserve=r8-r11")


def test_spills_and_reloads_are_marked():
    output, _ = optimize(CROWDED, M4)
    accesses = re.findall(r"(ldr|str)\S* .*\[sp.*?(?:// \[bw\] (\w+))?$", output, re.M)
    assert set(accesses) == {("str", "spill"), ("ldr", "reload")}
    assert marks(output).count("kernel") == 1


@pytest.mark.parametrize(("text", "cpu"), [(POINTWISE, M55), (CROWDED, M4)])
def test_a_line_more_in_the_source_changes_only_that_place(text, cpu):
    added = ".equ UNUSED, 1\n// a remark\n\n"
    assert optimize(added + text, cpu)[0] == added + optimize(text, cpu)[0]


def test_a_second_run_leaves_no_mark_twice_and_none_that_is_stale():
    once, _ = optimize(POINTWISE, M55, annotate=True, **CONTRACT)
    twice, _ = optimize(once, M55, **CONTRACT)
    assert len(marks(twice)) == len(set(marks(twice))) and "kernel" in marks(twice)
    assert twice.count("the low halves cancel") >= 2
    edited = once.replace("    le lr", "    vmul.i32 q3, q3, q3\n    le lr")
    again, report = optimize(edited, M55, **CONTRACT)
    assert re.findall(r"kernel: (\d+)", again) == [str(loops(report)[0].cycles)]
    assert "[bw] cycle" not in again


def test_code_follows_the_definitions_of_the_names_that_it_uses():
    body = """ldr r2, [r0]; mul r2, r2, r2; out .req r1; .equ AT, 8
        str r2, [out, #AT]; ldr r3, [r0, #4]; mul r3, r3, r3; str r3, [out, #AT+4]; bx lr"""
    source = function(body)
    output, _ = optimize(source, M55)
    assert output != source
    assert "[out, #AT]" in output and "[out, #AT+4]" in output
