"""A loop with an early exit or a short branch is a loop."""

import pytest

from beatwise import api
from tests.codegen.support import M4, M55, assert_same, call, function, loops, mnemonics, optimize

FIRST_LOUD = """push {r4, lr}; dls lr, r1
    1: vldrh.u16 q0, [r0], #16; vqabs.s16 q0, q0; vcmp.s16 gt, q0, r2; vmrs r3, p0; cbnz r3, 2f
    le lr, 1b; movs r0, #0; pop {r4, pc}; 2: movs r0, #1; pop {r4, pc}"""
CUBES = """push {r4, lr}; dls lr, r2
    1: vldrw.u32 q0, [r1], #16; vcmp.u32 hi, q0, r3; vmrs r4, p0; cbnz r4, 2f
    vmul.i32 q1, q0, q0; vmul.i32 q1, q1, q0; vadd.i32 q1, q1, r3; vstrw.32 q1, [r0], #16
    le lr, 1b; 2: pop {r4, pc}"""
ABSOLUTE = """push {r4, lr}
    1: ldr r3, [r1], #4; cmp r3, #0; bge 2f; negs r3, r3
    2: ldr r4, [r0]; mul r3, r3, r4; str r3, [r0], #4; subs r2, #1; bne 1b; pop {r4, pc}"""
# As clang lays it out: the latch first, and the long way jumps back to it.
ROTATED = """b .Lhead; .Llatch: adds r0, #4; subs r2, #1; bne .Lhead; bx lr
    .Lhead: ldr r3, [r0]; cmp r3, #0; beq .Llatch; mul r3, r3, r3; str r3, [r0]; b .Llatch"""
TWO_ARMS = """1: ldr r3, [r0]; cmp r3, #0; blt 2f; adds r3, #1; b 3f
    2: mul r3, r3, r3; adds r3, #7; lsrs r3, #1; 3: str r3, [r0], #4; subs r2, #1; bne 1b; bx lr"""
TEST_AT_TOP = "1: subs r2, #1; it mi; bxmi lr; ldr r3, [r1], #4; str r3, [r0], #4; b 1b"


@pytest.mark.parametrize(
    ("body", "cpu", "label", "instructions"),
    [
        (FIRST_LOUD, M55, "1", 5),
        (ROTATED, M55, ".Lhead", 9),
        (TWO_ARMS, M4, "f", 9),
        (TEST_AT_TOP, M4, "f", 6),
    ],
)
def test_the_longest_pass_has_a_row(body, cpu, label, instructions):
    text = function(body, "returns=r0")
    (before,) = loops(call(api.analyze, text, cpu))
    result = call(api.optimize, text, cpu)
    (after,) = loops(result.report)
    assert (before.label, before.instructions) == (after.label, after.instructions)
    assert (before.label, before.instructions) == (label, instructions)
    assert instructions <= after.cycles <= after.cycles_before == before.cycles
    assert '"kind":"loop"' in result.html()


def test_a_taken_branch_in_the_pass_costs_its_refill():
    straight = "1: ldr r3, [r0]; cmp r3, #0; mov r1, r1; adds r0, #4; subs r2, #1; bne 1b; bx lr"
    jumping = straight.replace("mov r1, r1", "b 2f; .short 0; 2:")
    plain, taken = (loops(call(api.analyze, function(b), M4))[0] for b in (straight, jumping))
    assert taken.cycles > plain.cycles


@pytest.mark.parametrize(
    "names", [{}, {"q0": "q<x>", "q1": "q<y>", "r4, p0": "r<t>, p0", "r4, 2f": "r<t>, 2f"}]
)
def test_passes_overlap_around_an_exit(names):
    body = CUBES
    for physical, symbolic in names.items():
        body = body.replace(physical, symbolic)
    output, report = optimize(function(body), M55)
    (loop,) = loops(report)
    assert (loop.pipelined, loop.cycles) == (True, 7)
    for limit in (0, 0xF000_0000, 0xFFFF_FFFF):
        assert_same(function(CUBES), output, M55, r3=limit)


def test_work_passes_a_short_branch_as_a_whole():
    output, report = optimize(function(ABSOLUTE), M55)
    (loop,) = loops(report)
    assert loop.cycles == loop.lower_bound < loop.cycles_before
    assert mnemonics(output).index("bge") > 3
    assert_same(function(ABSOLUTE), output, M55)


@pytest.mark.parametrize("held", ["ldr r3, [r0]", "udiv r3, r2, r12", "qadd r3, r2, r12"])
def test_what_could_be_noticed_stays_behind_the_exit(held):
    body = f"""push {{r4, lr}}; 1: ldr r4, [r1], #4; cbz r4, 2f; {held}; mul r3, r3, r3
        str r3, [r0], #4; subs r2, #1; bne 1b; 2: pop {{r4, pc}}"""
    output, _ = optimize(function(body), M55)
    first_pass = mnemonics(output)[: mnemonics(output).index("cbz")]
    assert first_pass.count("ldr") == 1
    assert not {"udiv", "qadd"} & set(first_pass)


def test_a_pointer_that_only_one_way_moves_is_not_taken_as_moved():
    body = """push {r4, lr}; 1: ldr r3, [r1], #4; cmp r3, #0; blt 2f; adds r0, #4
        2: ldr r4, [r0]; mul r3, r3, r4; str r3, [r0, #4]; subs r2, #1; bne 1b; pop {r4, pc}"""
    assert_same(function(body), optimize(function(body), M55)[0], M55)


def test_an_exit_to_the_next_label_of_the_same_number():
    body = CUBES.replace("2f", "1f").replace("2:", "1:")
    assert_same(function(body), optimize(function(body), M55)[0], M55, r3=0xF000_0000)
