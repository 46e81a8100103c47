"""Each clause of what "equal" means: a pair that keeps it, and a pair that breaks it."""

import pytest

from tests.verify.support import assert_verdict, function, prove_bodies, prove_files

RETURN = "; bx lr"
CALLING = "push {{r4, lr}}; {}; pop {{r4, pc}}"
DEVICE = "mov r3, #0x40000000; "

# The original, an equal program, a different one, what differs, and the contract.
CLAUSES = {
    "returned register": (
        "add r0, r1, r2",
        "add r0, r2, r1; mov r12, #1",
        "sub r0, r1, r2",
        "r0",
        {"returns": "r0"},
    ),
    "default return registers": (
        "str r0, [r1]",
        "mov r12, r0; str r12, [r1]",
        "mov r3, r0; str r3, [r1]",
        "r3",
        {"returns": None},
    ),
    "returned lane": (
        "vadd.i32 q0, q1, q2",
        "vadd.i32 q0, q2, q1",
        "vadd.i32 q0, q1, q2; vmov q0[2], r0",
        "q0[2]",
        {"returns": "q0"},
    ),
    "callee-saved core register": (
        "str r0, [r1]",
        "push {r4}; mov r4, r0; str r4, [r1]; pop {r4}",
        "mov r4, r0; str r4, [r1]",
        "r4",
        {},
    ),
    "callee-saved vector register": (
        "vstrw.32 q0, [r1]",
        "vpush {d8-d9}; vmov q4, q0; vstrw.32 q4, [r1]; vpop {d8-d9}",
        "vpush {d8}; vmov q4, q0; vstrw.32 q4, [r1]; vpop {d8}",
        "q4[",
        {},
    ),
    "sp": ("nop", "sub sp, #8; add sp, #8", "sub sp, #8; add sp, #4", "sp", {}),
    "memory": (
        "str r1, [r0]; str r2, [r0, #4]",
        "str r2, [r0, #4]; str r1, [r0]",
        "str r1, [r0, #4]; str r2, [r0]",
        "memory at",
        {},
    ),
    "dead and live stack": (
        "ldr r1, [sp]; str r1, [r0]",
        "push {r2}; ldr r1, [sp, #4]; str r1, [r0]; add sp, #4",
        "ldr r1, [sp]; str r1, [r0]; str r2, [sp]",
        "memory at",
        {},
    ),
    "no further load": (
        "ldr r1, [r0]; str r1, [r2]",
        "ldr r3, [r0]; ldr r1, [r0]; str r1, [r2]",
        "ldr r3, [r0, #4]; ldr r1, [r0]; str r1, [r2]",
        "a load at",
        {},
    ),
    "no further store, even of the same value": (
        "ldr r1, [r0]; str r1, [r2]",
        "ldr r1, [r0]; str r3, [r2]; str r1, [r2]",
        "ldr r1, [r0]; str r1, [r0]; str r1, [r2]",
        "a store at",
        {"alias": "none"},
    ),
    "no load where the original's is predicated off": (
        "cmp r3, #0; it ne; ldrne r1, [r0]; str r1, [r2]",
        "cbz r3, 1f; ldr r1, [r0]; 1: str r1, [r2]",
        "ldr r12, [r0]; cmp r3, #0; it ne; movne r1, r12; str r1, [r2]",
        "a load at",
        {},
    ),
    "a predicated store": (
        "cmp r3, #0; it ne; strne r1, [r0]",
        "cbz r3, 1f; str r1, [r0]; 1: nop",
        "cmp r3, #1; it ne; strne r1, [r0]",
        " at 0x",
        {},
    ),
    "no stricter alignment": (
        "ldr r2, [r0]; ldr r3, [r0, #4]; strd r2, r3, [r1]",
        "ldr r3, [r0, #4]; ldr r2, [r0]; stm r1, {r2, r3}",
        "ldrd r2, r3, [r0]; strd r2, r3, [r1]",
        "misaligned",
        {},
    ),
    "nothing below sp": (
        "str r1, [r0]",
        "str r1, [sp, #-4]!; ldr r2, [sp], #4; str r2, [r0]",
        "str r1, [sp, #-4]; ldr r2, [sp, #-4]; str r2, [r0]",
        "memory at",
        {},
    ),
    "nothing read after sp has passed it": (
        "str r1, [r0]",
        "push {r1}; ldr r2, [sp]; add sp, #4; str r2, [r0]",
        "push {r1}; add sp, #4; sub sp, #4; pop {r2}; str r2, [r0]",
        "memory at",
        {},
    ),
    "return target": (
        "nop",
        "push {lr}; mov lr, r0; pop {lr}",
        "add lr, lr, #4",
        "the return target",
        {},
    ),
    "saturation flag": (
        "vqadd.s32 q0, q1, q2; vqsub.s32 q1, q1, q2",
        "vqsub.s32 q3, q1, q2; vqadd.s32 q0, q2, q1",
        "vqadd.s32 q0, q1, q2",
        "FPSCR.QC",
        {},
    ),
    "floating-point exceptions": (
        "vmul.f32 s0, s1, s2; vadd.f32 s3, s1, s2",
        "vadd.f32 s4, s1, s2; vmul.f32 s5, s1, s2",
        "vadd.f32 s3, s1, s2",
        "FPSCR.EXCEPTIONS",
        {},
    ),
    "rounding mode": (
        "vmsr fpscr, r0; vadd.f32 s0, s1, s2",
        "vmov s3, s1; vmsr fpscr, r0; vadd.f32 s0, s3, s2",
        "vadd.f32 s0, s1, s2; vmsr fpscr, r0",
        "FPSCR",
        {},
    ),
    "order of calls": (
        CALLING.format("bl g; bl h"),
        CALLING.format("mov r12, #1; bl g; bl h"),
        CALLING.format("bl h; bl g"),
        "the order of events",
        {},
    ),
    "arguments of a call": (
        CALLING.format("mov r0, #1; mov r1, #2; bl g"),
        CALLING.format("mov r1, #2; mov r0, #1; bl g"),
        CALLING.format("mov r1, #1; mov r0, #2; bl g"),
        "r0 at a call of g",
        {},
    ),
    "memory at a call": (
        CALLING.format("mov r4, r0; str r4, [r4]; bl g"),
        CALLING.format("str r0, [r0]; mov r4, r0; bl g"),
        CALLING.format("mov r4, r0; bl g; str r4, [r4]"),
        "at a call of g",
        {},
    ),
    "tail call": (
        "mov r0, #1; mov r1, #2; b g",
        "mov r1, #2; mov r0, #1; b g",
        "mov r0, #1; mov r1, #3; b g",
        "r1",
        {},
    ),
    "barrier": (
        "str r1, [r0]; dmb; add r2, r2, #1; str r2, [r0, #4]",
        "add r2, r2, #1; str r1, [r0]; dmb; str r2, [r0, #4]",
        "add r2, r2, #1; str r1, [r0]; str r2, [r0, #4]; dmb",
        "at dmb",
        {},
    ),
    "order at a device": (
        DEVICE + "str r1, [r3]; str r2, [r3, #4]",
        DEVICE + "str r1, [r3], #4; str r2, [r3]",
        DEVICE + "str r2, [r3, #4]; str r1, [r3]",
        "the order of accesses",
        {},
    ),
    "any overlap": (
        "str r2, [r0]; ldr r3, [r0, #4]; ldr r2, [r1, #8]; add r0, r2, r3",
        "ldr r3, [r0, #4]; str r2, [r0]; ldr r2, [r1, #8]; add r0, r2, r3",
        "ldr r3, [r0, #4]; ldr r12, [r1, #8]; str r2, [r0]; add r0, r12, r3",
        "r0",
        {"returns": "r0"},
    ),
    "in place": (
        "str r2, [r0]; ldr r3, [r1, #4]; ldr r2, [r1]; add r0, r2, r3",
        "ldr r3, [r1, #4]; str r2, [r0]; ldr r2, [r1]; add r0, r2, r3",
        "ldr r3, [r1, #4]; ldr r12, [r1]; str r2, [r0]; add r0, r12, r3",
        "r0",
        {"returns": "r0", "alias": "inplace"},
    ),
    "disjoint buffers": (
        "str r2, [r0]; ldr r3, [r0]; ldr r2, [r1]; add r0, r2, r3",
        "ldr r12, [r1]; str r2, [r0]; add r0, r12, r2",
        "ldr r3, [r0]; str r2, [r0]; ldr r2, [r1]; add r0, r2, r3",
        "r0",
        {"returns": "r0", "alias": "none"},
    ),
    "assumption": (
        "asr r0, r0, #4",
        "lsr r0, r0, #4",
        "ubfx r0, r0, #4, #26",
        "r0",
        {"returns": "r0", "assume": ["s32(r0)>=0"]},
    ),
}


@pytest.mark.parametrize("clause", CLAUSES)
def test_keeping_a_clause_is_proved(clause):
    original, equal, _, _, contract = CLAUSES[clause]
    assert_verdict(prove_bodies(original + RETURN, equal + RETURN, **contract), "proved")


@pytest.mark.parametrize("clause", CLAUSES)
def test_breaking_a_clause_is_refuted(clause):
    original, _, different, location, contract = CLAUSES[clause]
    proof = prove_bodies(original + RETURN, different + RETURN, **contract)
    assert_verdict(proof, "refuted")
    assert location in proof.counterexample.location


def fragment(code):
    return ".syntax unified; .thumb\nstart:\n" + code.replace(";", "\n") + "\n"


@pytest.mark.parametrize(("scratch", "verdict"), [(None, "refuted"), ("flags", "proved")])
def test_flags_are_live_after_a_fragment(scratch, verdict):
    proof = prove_files(fragment("add r0, r1, r2"), fragment("adds r0, r1, r2"), scratch=scratch)
    assert_verdict(proof, verdict)


def test_device_contract_keeps_the_number_of_loads():
    twice = "ldr r1, [r0]; ldr r2, [r0]; add r0, r1, r2; bx lr"
    once = function("ldr r1, [r0]; add r0, r1, r1; bx lr")
    assert_verdict(prove_files(function(twice), once, returns="r0"), "proved")
    marked = function("// beatwise: memory=device\n" + twice)
    assert_verdict(prove_files(marked, once, returns="r0"), "refuted")


def test_the_contract_of_the_other_is_ignored():
    original = function("str r2, [r0]; ldr r0, [r1]; bx lr")
    other = function("// beatwise: alias=none\nldr r1, [r1]; str r2, [r0]; mov r0, r1; bx lr")
    assert_verdict(prove_files(original, other, returns="r0"), "refuted")


TABLE = "; .p2align 2; table: .word 1, 2, 3, {}"
LOOK_UP = "adr r1, table; ldr r0, [r1, r0, lsl #2]; bx lr"
# Each differs on some input, though one that the replay may be unable to show.
TRAPS = {
    "a callee may overwrite its stack arguments": (
        "push {r4, lr}; mov r4, r0; push {r0, r1}; bl g; mov r0, r4; add sp, #8; pop {r4, pc}",
        "push {r4, lr}; mov r4, r0; push {r0, r1}; bl g; ldr r0, [sp]; add sp, #8; pop {r4, pc}",
    ),
    "stack arguments of a call": (
        "push {r0, lr}; bl g; pop {r1, pc}",
        "push {r1, lr}; bl g; pop {r1, pc}",
    ),
    "indices from a constant address are not buffers": (
        "mov r3, #0x20000000; str r2, [r3, r0]; ldr r0, [r3, r1]; bx lr",
        "mov r3, #0x20000000; ldr r1, [r3, r1]; str r2, [r3, r0]; mov r0, r1; bx lr",
    ),
    "a pointer aligned by shifts is still a pointer": (
        "lsr r3, r0, #2; str r2, [r1, r3, lsl #2]; ldr r0, [r0]; bx lr",
        "lsr r3, r0, #2; ldr r0, [r0]; str r2, [r1, r3, lsl #2]; bx lr",
    ),
    "a pointer from memory may point anywhere": (
        "ldr r3, [r1]; str r2, [r3]; ldr r0, [r0]; bx lr",
        "ldr r3, [r1]; ldr r0, [r0]; str r2, [r3]; bx lr",
    ),
    "a frame whose address escapes": (
        "push {r1}; mov r3, sp; str r2, [r3]; pop {r0}; bx lr",
        "push {r1}; mov r3, sp; ldr r0, [sp]; str r2, [r3]; add sp, #4; bx lr",
    ),
    "one entry of a table": (LOOK_UP + TABLE.format(4), LOOK_UP + TABLE.format(5)),
    "a table behind padding": (
        "adr r1, early; ldr r0, [r1, #6]; bx lr; early: nop; nop" + TABLE.format(4),
        "adr r1, early; ldr r0, [r1, #6]; bx lr; early: nop; nop; .word 9",
    ),
    "instructions read as data": (
        "ldr r1, =f; ldr r0, [r1, #7]; bx lr; .ltorg",
        "ldr r1, =f; ldr r0, [r1, #7]; nop; nop; bx lr; .ltorg",
    ),
    "a loop that never ends": ("bx lr", "1: cmp r1, #77; beq 1b; bx lr"),
    "a loop that ends only in the other": ("1: cmp r1, #77; beq 1b; bx lr", "bx lr"),
    "the order of floating-point operands": (
        "vadd.f32 s0, s1, s2; vmov r0, s0; bx lr",
        "vadd.f32 s0, s2, s1; vmov r0, s0; bx lr",
    ),
    "an undefined symbolic register": ("mov r0, r<unset>; bx lr", "mov r0, r12; bx lr"),
}


@pytest.mark.parametrize("trap", TRAPS)
def test_a_subtle_difference_is_not_proved(trap):
    assert prove_bodies(*TRAPS[trap], returns="r0", alias="none").verdict != "proved"
