"""An argument is public without a word only as a pointer, a count or a stride."""

import re

import pytest

from tests.check.support import M3, M55, findings

LOAD = "ldr r12, [r0]"
WALK = "ldr r3, [r0]; str r3, [r0], #4"
TABLE = "bx lr; .p2align 2; table: .word 1, 2, 3, 4"
# name: code, and the arguments that are left open
OPEN = {
    "compression": ("movw r1, #3329; lsls r0, #1; udiv r0, r0, r1; cbz r0, 1f; nop; 1:", "r0"),
    "branch": (f"{LOAD}; cmp r1, r2; bne 1f; nop; 1:", "r1,r2"),
    "fp register": ("vsqrt.f32 s0, s1", "s1"),
    "fp comparison": ("vcmp.f32 s0, #0; vmrs APSR_nzcv, fpscr; beq 1f; nop; 1:", "s0"),
    "stack argument": ("ldrb r3, [sp, #4]; cbz r3, 1f; nop; 1:", "sp+4"),
    "through the frame": ("push {r1}; ldrh r3, [sp]; add sp, #4; cbz r3, 1f; nop; 1:", "r1"),
    "through a callee": ("push {lr}; mov r3, r1; bl g; pop {pc}; g: cbz r3, 1f; nop; 1:", "r1"),
    "conditional store": ("cmp r1, #0; it ne; strne r2, [r0]", "r1"),
    "switch": ("and r1, #1; tbb [pc, r1]; 1: .byte (2f-1b)/2, (3f-1b)/2; 2: nop; 3:", "r1"),
    "index into a table": (f"adr r1, table; ldrb r0, [r1, r0]; {TABLE}", "r0"),
    "index into an outside table": ("ldr r1, =outside; ldrb r0, [r1, r0]", "r0"),
    "index into a fixed address": ("mov r1, #0x20000000; ldrb r0, [r1, r0]", "r0"),
    "index into a buffer": ("ldr r0, [r0, r1, lsl #2]", "r1"),
    "index beside the first element": (f"{LOAD}; ldr r0, [r0, r1, lsl #2]", "r1"),
    "index beside the first byte": (f"{LOAD}; ldrb r0, [r0, r1]", "r1"),
    "index that is also summed": (
        "1: ldr r12, [r0, r2, lsl #2]; add r3, r2; subs r1, #1; bne 1b",
        "r2",
    ),
    "search for an index": (
        f"mov r12, #0; 1: {WALK}; cmp r12, r2; beq 2f; add r12, #1; cmp r12, r1; bne 1b; 2:",
        "r1,r2",
    ),
    "masked index": (f"{LOAD}; and r1, #15; ldr r0, [r0, r1, lsl #2]", "r1"),
    "index or pointer": ("ldrb r0, [r1, r0]", "r0,r1"),
    "row": (f"add r0, r0, r1, lsl #5; mov r2, #8; 1: {WALK}; subs r2, #1; bne 1b", "r1"),
    "choice of pointers": ("cmp r2, #0; it ne; movne r0, r1; ldr r0, [r0]", "r2"),
    "bits of an exponent": (f"1: {WALK}; lsrs r1, #1; bne 1b", "r1"),
    "search for a bit": (
        f"mov r2, #0; 1: {WALK}; lsr r3, r1, r2; add r2, #1; tst r3, #1; beq 1b",
        "r1",
    ),
    "reduction by subtraction": (f"{LOAD}; 1: subs r1, #17; bpl 1b", "r1"),
    "match within a loop": (f"1: cmp r1, r2; bne 2f; {WALK}; 2: subs r1, #1; bne 1b", "r2"),
    "count that is divided": (f"udiv r2, r1, r1; 1: {WALK}; subs r1, #1; bne 1b", "r1"),
    "count where nothing else is secret": ("1: mul r0, r0; subs r1, #1; bne 1b", "r1"),
}
PLAIN = {
    "no use that shows": "cmp r0, r1; it lt; movlt r0, r1; mul r0, r2",
    "count": f"1: {WALK}; subs r1, #1; bne 1b",
    "guard and remainder": (
        f"lsrs r2, r1, #1; beq 2f; 1: {WALK}; {WALK}; subs r2, #1; bne 1b; "
        f"2: tst r1, #1; beq 3f; {WALK}; 3:"
    ),
    "count after a join": f"cmp r1, #9; bls 1f; mov r1, #9; 1: {WALK}; subs r1, #1; bne 1b",
    "count on the stack": (
        f"push {{r1}}; 1: {WALK}; ldr r1, [sp]; subs r1, #1; str r1, [sp]; bne 1b; add sp, #4"
    ),
    "count of squarings": f"{LOAD}; 1: mul r12, r12, r12; subs r1, #1; bne 1b",
    "tail predication": (
        "push {lr}; wlstp.32 lr, r1, 2f; 1: vldrw.u32 q0, [r0], #16; letp lr, 1b; 2: pop {pc}"
    ),
    "end pointer": f"1: {WALK}; cmp r0, r1; bne 1b",
    "counted index": "mov r2, #0; 1: ldr r3, [r0, r2, lsl #2]; add r2, #1; cmp r2, r1; blt 1b",
    "stride of a loop": "1: add r0, r0, r2; ldr r3, [r0]; subs r1, #1; bne 1b",
    "stride of rows": "ldr r3, [r0]; ldr r12, [r0, r2]",
    "stride in elements": f"{LOAD}; ldr r3, [r0, r2, lsl #2]; ldr r3, [r0, r2, lsl #3]",
    "stride times an index": (
        "mov r3, #0; 1: mla r12, r3, r2, r0; ldr r12, [r12]; add r3, #1; cmp r3, r1; bne 1b"
    ),
    "test of a pointer": f"cbz r0, 1f; tst r0, #3; bne 1f; {LOAD}; 1:",
}


def timing(folder, code, words="", cpu=M55):
    return findings(folder, code, words, cpu)["constant-time"]


@pytest.mark.parametrize("name", OPEN)
def test_a_use_that_shows_is_unknown_until_a_word_settles_it(tmp_path, name):
    code, arguments = OPEN[name]
    finding = timing(tmp_path, code)
    assert finding.verdict == "unknown"
    assert finding.reason.endswith(f"say secret={arguments} or public={arguments}")
    assert timing(tmp_path, code, f"public={arguments}").verdict == "proved"
    assert re.search("depends? on a secret", timing(tmp_path, code, f"secret={arguments}").reason)
    assert timing(tmp_path, code, f"secret={arguments}").verdict != "proved"


@pytest.mark.parametrize("name", PLAIN)
def test_pointers_counts_and_strides_need_no_word(tmp_path, name):
    finding = timing(tmp_path, PLAIN[name])
    assert finding.verdict == "proved", finding.reason


def test_each_guess_is_named(tmp_path):
    finding = timing(tmp_path, PLAIN["stride of a loop"])
    assert finding.assumptions[:2] == (
        "secret in f: what is loaded through r0; any argument not named as public",
        "public in f: the pointer r0; the count r1; the stride r2",
    )


def test_a_long_multiply_of_an_argument_is_open_only_where_it_ends_early(tmp_path):
    verdicts = [timing(tmp_path, "umull r0, r1, r0, r1", cpu=cpu).verdict for cpu in (M3, M55)]
    assert verdicts == ["unknown", "proved"]


def test_an_argument_is_followed_through_a_public_buffer(tmp_path):
    code = "str r1, [r0]; ldr r3, [r0]; cbz r3, 1f; nop; 1:"
    assert timing(tmp_path, code, "public(r0)").reason.endswith("secret=r1 or public=r1")


def test_an_index_beside_a_loaded_pointer_is_not_taken_for_the_pointer(tmp_path):
    finding = timing(tmp_path, "ldr r0, [r0]; ldrb r0, [r0, r1]", "public(r0)")
    assert finding.reason.endswith("secret=r1 or public=r1")


def test_the_later_word_wins(tmp_path):
    orders = ("secret=r1 public=r1", "public=r1 secret=r1")
    verdicts = [timing(tmp_path, "cbz r1, 1f; nop; 1:", words).verdict for words in orders]
    assert verdicts == ["proved", "refuted"]
