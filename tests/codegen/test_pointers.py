"""The search follows a pointer wherever the proof does: through facts, the frame and calls."""

import pytest

from tests.codegen.support import M4, M55, assert_same, function, loops, optimize

FOLD = """push {lr}; add r2, r0, r1; mov lr, #16
    1: vldrw.u32 q<a>, [r0]; vldrw.u32 q<b>, [r2]; vmul.i32 q<b>, q<b>, r3
    vadd.i32 q<s>, q<a>, q<b>; vsub.i32 q<d>, q<a>, q<b>; vmul.i32 q<d>, q<d>, r3
    vstrw.32 q<s>, [r0], #16; vstrw.32 q<d>, [r2], #16; le lr, 1b; pop {pc}"""
SCALE = """mov lr, #16; 1: vldrw.u32 q0, [r1], #16; vmul.i32 q1, q0, r2; vqrdmulh.s32 q2, q0, r3
    vmla.s32 q1, q2, r2; vstrw.32 q1, [r0], #16; le lr, 1b"""
EARLIER_LOOP = "mov lr, #4; 2: add r3, r3, r3; str r3, [r0], #4; le lr, 2b"
PIPELINED, FORWARDED, SERIAL = 6, 7, 9  # the cycles of SCALE


def cycles(text):
    output, report = optimize(text, M55)
    return output, [loop.cycles for loop in loops(report) if loop.instructions > 2]


def test_a_fact_gives_the_stride():
    assert cycles(function(FOLD, "alias=none returns=void assume=r1==1024"))[1] == [9]


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        (f"str r1, [sp]; {EARLIER_LOOP}; ldr r1, [sp]", PIPELINED),
        (f"strd r0, r1, [sp]; {EARLIER_LOOP}; ldrd r0, r1, [sp]", PIPELINED),
        (f"push {{r0, r1}}; {EARLIER_LOOP}; pop {{r0, r1}}", PIPELINED),
        (f"vmov s15, r1; {EARLIER_LOOP}; vmov r1, s15", PIPELINED),
        ("vmov s15, r1; vstr s15, [sp]; mov r1, #0; ldr r1, [sp]", PIPELINED),
        ("cmp r2, #0; itt eq; addeq sp, #8; popeq {r4, pc}", PIPELINED),
        ("uxtb r12, r3; mov r4, #4; mla r1, r12, r4, r1", PIPELINED),
        ("str r1, [sp]; str r0, [sp]; add r0, #16; ldr r1, [sp]", FORWARDED),
        ("str r1, [sp]; mov r4, #0; strb r4, [sp]; ldr r1, [sp]", SERIAL),
        ("and r12, r3, #1; sub r4, r0, r1; mla r1, r12, r4, r1", SERIAL),
    ],
)
def test_a_pointer_keeps_its_buffer(before, expected):
    source = function(f"push {{r4, lr}}; sub sp, #8; {before}; {SCALE}; add sp, #8; pop {{r4, pc}}")
    output, found = cycles(source)
    assert found == [expected]
    assert_same(source, output, M55, counts=(0, 5))


@pytest.mark.parametrize(
    ("align", "restore"),
    [
        ("mov r4, sp; and r12, r4, #12; sub sp, sp, r12", "add sp, sp, r12"),
        ("mov r4, sp; bic r12, r4, #15; mov sp, r12", "mov sp, r4"),
        ("mov r4, sp; mov r12, sp; bfc r12, #0, #4; mov sp, r12", "mov sp, r4"),
    ],
)
def test_a_realigned_frame_is_still_the_frame(align, restore):
    source = function(f"""push {{r4, lr}}; {align}; sub sp, #16; mov lr, #16
        1: vldrw.u32 q0, [r0]; vmul.i32 q1, q0, r2; vstrw.32 q1, [sp]; vldrw.u32 q0, [r0, #16]
        vqrdmulh.s32 q2, q0, r3; vstrw.32 q2, [r0, #16]; vldrw.u32 q1, [sp]; vmla.s32 q1, q2, r2
        vadd.i32 q1, q1, q0; vsub.i32 q1, q1, q2; vstrw.32 q1, [r0], #32; le lr, 1b
        add sp, #16; {restore}; pop {{r4, pc}}""")
    output, (found,) = cycles(source)
    assert found <= 13
    assert_same(source, output, M55, counts=(5,))


def test_a_pointer_outlasts_a_call():
    helper = "helper: push {r1, lr}; mov r1, #4; add r0, r0, r1; pop {r1, pc}"
    source = function(f"push {{r4, lr}}; bl helper; {SCALE}; pop {{r4, pc}}; {helper}")
    output, found = cycles(source)
    assert found == [PIPELINED]
    assert_same(source, output, M55, counts=(5,))


@pytest.mark.parametrize(
    ("between", "expected"),
    [("mov r4, r0; mov r0, r1; mov r1, r4", PIPELINED), ("mov r1, r0; add r0, #16", SERIAL)],
)
def test_a_helper_knows_what_all_its_callers_pass(between, expected):
    helper = f"helper: push {{lr}}; {SCALE}; pop {{pc}}"
    source = function(f"push {{r4, lr}}; bl helper; {between}; bl helper; pop {{r4, pc}}; {helper}")
    output, found = cycles(source)
    assert found == [expected]
    assert_same(source, output, M55, counts=(5,))


@pytest.mark.parametrize(
    ("between", "expected"),
    [(EARLIER_LOOP, PIPELINED), (f"ldr r12, [r0]; {EARLIER_LOOP.replace('r0', 'r12')}", SERIAL)],
    ids=["known stores", "a store that may hit it"],
)
def test_a_pointer_outlasts_a_loop_in_a_realigned_frame(between, expected):
    align = "push {r4, lr}; mov r4, sp; bic r12, r4, #15; mov sp, r12; sub sp, #16"
    body = f"{align}; str r1, [sp]; {between}; ldr r1, [sp]; {SCALE}; mov sp, r4; pop {{r4, pc}}"
    assert cycles(function(body))[1] == [expected]


def test_a_recurrence_unrolls_between_two_streams():
    step = "vldr s2, [r1, #{0}]; vfma.f32 s0, s2, s1; vmul.f32 s2, s2, s3; "
    step += "vfma.f32 s2, s0, s3; vstr s2, [r0, #{0}]"
    body = f"1: {step.format(0)}; {step.format(4)}; adds r0, #8; adds r1, #8; subs r2, #1; bne 1b"
    source = function(f"{body}; bx lr", "returns=s0 streams=inplace")
    output, report = optimize(source, M4, unroll=2)
    assert loops(report)[0].unrolled == 2
    assert_same(source, output, M4, results=["s0"])
