"""A loop above its resource bound says why, and the words that it suggests work when pasted."""

import shlex
from dataclasses import replace

import pytest

from beatwise.report.text import render
from tests.codegen.support import M4, M55, function, loops, optimize
from tests.codegen.test_pointers import FOLD, SCALE

VIA_STRUCTURE = """push {r4, lr}; ldr r1, [r0]; ldr r0, [r0, #4]; vmov.i32 q2, #127
    vmvn.i32 q3, #127; dls lr, r2; 1: vldrb.s32 q0, [r1], #4; vmul.i32 q0, q0, r3
    vqrdmulh.s32 q0, q0, r3; vmax.s32 q0, q0, q3; vmin.s32 q0, q0, q2; vstrb.32 q0, [r0], #4
    le lr, 1b; pop {r4, pc}"""
IN_HELPER = f"push {{lr}}; bl helper; pop {{pc}}; helper: push {{lr}}; {SCALE}; pop {{pc}}"


@pytest.mark.parametrize(
    ("body", "words", "suggested", "cycles"),
    [
        (VIA_STRUCTURE, "alias=none returns=void", "buffers=[r0],[r0+4]", 7),
        (VIA_STRUCTURE, "", "alias=none buffers=[r0],[r0+4] returns=void", 7),
        (FOLD, "alias=none returns=void", "streams=inplace", 9),
        (FOLD.replace("1:", "rows:").replace("1b", "rows"), "", "streams(rows)=inplace", 9),
        (IN_HELPER, "returns=void", "alias=inplace", 6),
    ],
    ids=["structure", "no words", "stride", "label", "helper"],
)
def test_suggested_words_work_when_pasted(body, words, suggested, cycles):
    source = function(body, words)
    report = optimize(source, M55)[1]
    (loop,) = loops(report)
    (limit,) = loop.limits
    assert (limit.cause, shlex.split(limit.option)) == ("memory", ["--contract", suggested])
    named = [source.splitlines()[at.line - 1] for at in limit.lines]
    assert ["vstr" in named[0], "vldr" in named[1]] == [True, True]
    assert "optimal under this contract" in render(report)
    for saving in loop.savings:
        assert saving.functions == ("f",)
        (better,) = loops(optimize(source, M55, contract=[saving.contract])[1])
        assert better.cycles <= loop.cycles - saving.cycles
    assert min(loop.cycles - saving.cycles for saving in loop.savings) == cycles


def test_no_word_is_suggested_that_the_code_belies():
    source = function(f"push {{lr}}; mov r1, r0; add r0, #16; {SCALE}; pop {{pc}}", "returns=void")
    (loop,) = loops(optimize(source, M55)[1])
    assert not loop.savings
    assert [limit.cause for limit in loop.limits] == ["memory"]
    assert loop.limits[0].option is None


def test_a_recurrence_is_named_by_its_lines():
    body = "1: vmul.f32 s0, s0, s1; vadd.f32 s0, s0, s2; le lr, 1b"
    source = function(f"push {{lr}}; dls lr, r2; {body}; pop {{pc}}", "alias=none returns=s0")
    report = optimize(source, M55)[1]
    (limit,) = loops(report)[0].limits
    named = [source.splitlines()[at.line - 1].removeprefix("1: ")[:4] for at in limit.lines]
    assert (limit.cause, limit.option, named) == ("recurrence", None, ["vmul", "vadd"])
    assert "under this contract" not in render(report)


def test_a_kept_loop_says_so():
    report = optimize(function(f"push {{lr}}; {SCALE}; pop {{pc}}", "keep"), M55)[1]
    assert [limit.cause for limit in loops(report)[0].limits] == ["kept"]


def test_a_loop_at_its_bound_has_no_limit():
    body = "1: add r0, r0, r1; subs r2, #1; bne 1b; bx lr"
    report = optimize(function(body, "alias=none returns=r0"), M4)[1]
    assert [(loop.limits, loop.savings) for loop in loops(report)] == [((), ())]
    assert render(report).splitlines()[-1].startswith(("proved", "  - "))
    last = render(replace(report, undecided=("f",))).splitlines()[-1]
    assert last == "undecided: f was left as it is, for want of a proof"


def test_a_word_that_only_unrolling_can_use_is_suggested():
    body = "1: vldrh.s32 q0, [r0], #8; vcvt.f32.s32 q0, q0, #15; vstrw.32 q0, [r1], #16; le lr, 1b"
    source = function(f"push {{lr}}; dls lr, r2; {body}; pop {{pc}}", "returns=void")
    (loop,) = loops(optimize(source, M55)[1])
    assert [limit.option for limit in loop.limits] == ["--unroll auto"]
    (loop,) = loops(optimize(source, M55, unroll="auto")[1])
    assert [saving.contract for saving in loop.savings] == ["alias=none"]


def test_a_long_loop_gets_a_bound():
    steps = [f"ldr r3, [r1, #{4 * n}]; mul r3, r3, r3; str r3, [r0, #{4 * n}]" for n in range(44)]
    body = f"1: {'; '.join(steps)}; add r0, #176; add r1, #176; le lr, 1b"
    source = function(f"push {{lr}}; dls lr, r2; {body}; pop {{pc}}", "memory=ram returns=void")
    report = optimize(source, M55, rewrite=False)[1]
    assert loops(report)[0].limits[0].option == "--contract 'alias=inplace'"
    assert "may save up to" in render(report)


def test_registers_that_could_be_saved_are_not_called_taken():
    product = """vldrw.u32 q<a>, [r1], #16; vldrw.u32 q<b>, [r3], #16
        vqdmulh.s32 q<hi>, q<a>, q<b>; vmul.i32 q<m>, q<a>, q<b>; vmul.i32 q<m>, q<m>, r2
        vqdmulh.s32 q<m>, q<m>, r12; vhsub.s32 q<c>, q<hi>, q<m>; vstrw.32 q<c>, [r0], #16"""
    source = function(f"push {{lr}}; mov lr, #64; 1: {product}; le lr, 1b; pop {{pc}}")
    (loop,) = loops(optimize(source, M55)[1])
    assert [limit.cause for limit in loop.limits] == ["stalls"]
