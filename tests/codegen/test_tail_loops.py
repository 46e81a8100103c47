"""Tail-predicated loops, split into a plain loop over full vectors and a trailer."""

import pytest

from tests.codegen.support import M55, assert_same, function, loops, mnemonics, optimize

CLIP = """vldrb.s32 q0, [r1], #4; vmul.i32 q0, q0, r3; vqrdmulh.s32 q0, q0, r3
          vmax.s32 q0, q0, q3; vmin.s32 q0, q0, q2; vstrb.32 q0, [r0], #4"""
LIMITS = "vmov.i32 q2, #127; vmvn.i32 q3, #127"
COUNTS = [*range(14), 16, 17, 32, 33, 63, 64, 65]
VECTORS = [f"s{n}" for n in range(16)]


def looping(body, start="dlstp.32 lr, r2", after="", contract="alias=none returns=void"):
    text = f"push {{r4, lr}}; {LIMITS}; {start}; 1: {body}; letp lr, 1b; 2: {after}; pop {{r4, pc}}"
    return function(text, contract)


@pytest.mark.parametrize("start", ["dlstp.32 lr, r2", "wlstp.32 lr, r2, 2f"])
def test_it_is_as_fast_as_a_plain_loop(start):
    source = looping(CLIP, start)
    output, report = optimize(source, M55)
    (region,) = loops(report)
    assert (region.cycles_before, region.cycles, region.pipelined) == (11, 7, True)
    assert_same(source, output, M55, COUNTS)


def test_the_report_names_the_contract_under_which_passes_could_overlap():
    (region,) = loops(optimize(looping(CLIP, contract="returns=void"), M55)[1])
    assert not region.pipelined
    assert region.cycles - region.savings[-1].cycles == 7


def test_the_lanes_and_the_count_that_the_last_pass_leaves_are_kept():
    body = """vldrh.u16 q0, [r1], #16; vmul.i16 q1, q0, r3; vqrdmulh.s16 q1, q1, r3
              vmax.s16 q2, q2, q1; vadd.i16 q2, q2, q0; vaddva.s16 r4, q2"""
    after = "str lr, [r0]; str r4, [r0, #4]"
    source = looping(body, "dlstp.16 lr, r2", after, "alias=none returns=q1,q2")
    output, report = optimize(source, M55)
    assert loops(report)[0].pipelined
    assert_same(source, output, M55, COUNTS, results=VECTORS[4:12])


def test_it_is_unrolled():
    body = "vldrh.s32 q0, [r1], #8; vcvt.f32.s32 q0, q0, #15; vstrw.32 q0, [r0], #16"
    source = looping(body)
    output, report = optimize(source, M55, unroll=4)
    (region,) = loops(report)
    assert region.unrolled == 4
    assert region.cycles < 5
    assert_same(source, output, M55, COUNTS)


def test_a_known_count_needs_no_guard():
    source = looping(CLIP, "mov r2, #103; dlstp.32 lr, r2")
    output, report = optimize(source, M55)
    assert loops(report)[0].pipelined
    assert "bls" not in mnemonics(output)
    assert_same(source, output, M55, [0])


def test_the_count_may_be_a_product():
    checks = "cmp r2, #1; blt 2f; mul r4, r4, r2; mul r2, r4, r12; cmp r2, #1; blt 2f"
    source = looping(CLIP, f"{checks}; dlstp.32 lr, r2")
    output, report = optimize(source, M55)
    assert loops(report)[0].pipelined
    assert_same(source, output, M55, range(6), r4=1, r12=3)


def test_an_inner_loop_is_split():
    start, after = "mov r4, #3; 3: dlstp.32 lr, r2", "subs r4, #1; bne 3b"
    source = looping(CLIP, start, after)
    output, report = optimize(source, M55)
    assert loops(report)[0].pipelined
    assert_same(source, output, M55, COUNTS)


def test_the_count_takes_a_saved_register_if_none_is_free():
    source = looping(CLIP, after="stm r0, {r2, r4, r12}")
    output, report = optimize(source, M55)
    assert loops(report)[0].pipelined
    assert_same(source, output, M55, COUNTS)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (looping(CLIP, after="stm r0, {r2, r4, r12}"), "no register is free"),
        (looping(f"{CLIP}; add r4, r4, lr", after="str r4, [r0]"), "its body uses lr"),
        (looping(CLIP, "cmp r3, #9; dlstp.32 lr, r2", "it hi; strhi r3, [r0]"), "flags are live"),
    ],
)
def test_one_that_cannot_be_split_says_why(source, reason):
    output, report = optimize(source, M55, max_stack=0)
    assert "lctp" not in mnemonics(output)
    assert [note for note in report.notes if reason in note.message]
