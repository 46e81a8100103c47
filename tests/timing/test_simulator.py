"""The rules of each timing file, on the smallest code that shows them."""

import pytest

from beatwise import api
from tests.codegen.support import M3, M4, M55, call

MULTIPLY, ADD = "vmul.i32 q0, q1, q2", "vadd.i32 q3, q4, q5"
STORE = "vstrw.32 q6, [r0]"
RULES = [
    (M55, "different pipes overlap", f"{MULTIPLY}; {ADD}; {STORE}", 3),
    (M55, "one pipe takes two cycles", f"{ADD}; vsub.i32 q0, q1, q2", 3),
    (M55, "a product takes two", f"{MULTIPLY}; vadd.i32 q3, q0, q0", 3),
    (M55, "but reaches a store in one", f"{MULTIPLY}; vstrw.32 q0, [r0]", 2),
    (M55, "a load meets a store's bank", f"{STORE}; {ADD}; vldrw.u32 q7, [r0, #16]", 4),
    (M55, "or the other bank", f"{STORE}; {ADD}; vldrw.u32 q7, [r0, #24]", 3),
    (M55, "a scalar load takes two", "ldrd r2, r3, [r0]; vmul.i32 q0, q1, r2", 3),
    (M55, "a shifted operand is needed early", "add r1, r2, r3; eor r4, r5, r1, ror #3", 3),
    (M55, "the other operand is not", "add r1, r2, r3; eor r4, r1, r5, ror #3", 2),
    (M55, "eight lanes gather in four", "vldrh.u16 q0, [r0, q1]; vldrw.u32 q2, [r1]", 5),
    (M4, "a load waits for a store", "str r1, [r0]; ldr r2, [r3]; nop", 4),
    (M4, "write-backs on two bases pipeline", "ldr r2, [r0], #4; ldr r3, [r1], #4", 3),
    (M3, "but not on the smaller core", "ldr r2, [r0], #4; ldr r3, [r1], #4", 4),
    (M4, "integer code runs under a division", "vdiv.f32 s0, s1, s2; add r0, r1, r2", 2),
    (M4, "float code does not", "vdiv.f32 s0, s1, s2; vadd.f32 s3, s4, s5", 15),
    (M4, "a load alone takes two", "ldr r1, [r0]; add r2, r3, r3", 3),
    (M4, "loads in a row take one more", "ldr r1, [r0]; ldr r2, [r0, #4]; ldr r3, [r0, #8]", 4),
    (M4, "unless one gives the next address", "ldr r1, [r0]; ldr r2, [r1]", 4),
    (M4, "a store hides the load before", "ldr r1, [r0]; str r1, [r2]", 2),
    (M4, "a fresh address waits", "add r0, r0, r1; str r1, [r0]", 3),
    (M4, "ldrd takes three", "ldrd r2, r3, [r0]", 3),
    (M4, "ldm takes one more than its registers", "ldm r0, {r1-r4}", 5),
    (M4, "mla takes one", "mla r0, r1, r2, r3", 1),
    (M3, "mla takes two", "mla r0, r1, r2, r3", 2),
]


def cycles(code, cpu):
    (region,) = call(api.analyze, f".syntax unified\n.thumb\nstart: {code}\n", cpu).regions
    return region.cycles


@pytest.mark.parametrize(
    ("cpu", "_rule", "code", "expected"), RULES, ids=[rule[1] for rule in RULES]
)
def test_blocks(cpu, _rule, code, expected):
    assert cycles(code, cpu) == expected


def test_le_is_free_and_overlap_carries_across_it():
    assert cycles(f"{MULTIPLY}; {ADD}; le lr, start", M55) == 2
    assert cycles(f"{ADD}; {MULTIPLY}; vsub.i32 q6, q6, q7; le lr, start", M55) == 4


def test_the_count_of_a_loop_is_late_for_its_first_instruction():
    assert cycles(f"cmp r2, lr; {ADD}; le lr, start", M55) == 3
    assert cycles(f"{ADD}; cmp r2, lr; le lr, start", M55) == 2


def test_a_taken_branch_refills_the_pipeline():
    assert cycles("subs r0, #1; bne start", M4) == 4
