"""Planted faults are never proved, their twins are, and a loose bound is not taken for a fault."""

import pytest

from beatwise import api
from tests.check.support import M3, M4, M55, bounds, findings, load, nearest

Q, ROOTS = 8380417, (4808194, 3765607, 3761513)


def two_layers(modulus=Q, roots=ROOTS, scaled=None, dropped=None):
    """Of Cooley-Tukey butterflies on four vectors. Reduction number `dropped` is left out."""
    lines = [load("r3", -modulus), *(f"vldrw.u32 q{n}, [r0, #{16 * n}]" for n in range(4))]
    for number, (a, b, z) in enumerate(((0, 2, 0), (1, 3, 0), (0, 1, 1), (2, 3, 2))):
        lines += (load("r1", roots[z]), load("r2", nearest((scaled or roots)[z] << 31, modulus)))
        lines += (f"vmul.i32 q4, q{b}, r1", f"vqrdmulh.s32 q5, q{b}, r2")
        lines += ["vmla.s32 q4, q5, r3"] * (number != dropped)
        lines += (f"vsub.i32 q{b}, q{a}, q4", f"vadd.i32 q{a}, q{a}, q4")
    return ";".join([*lines, *(f"vstrw.32 q{n}, [r0, #{16 * n}]" for n in range(4))])


def definition(a):
    z0, z1, z2 = ROOTS
    points = [(z0, z1), (z0, -z1), (-z0, z2), (-z0, -z2)]
    return [
        a[i] + y * a[i + 4] + x * (a[i + 8] + y * a[i + 12]) for x, y in points for i in range(4)
    ]


def verdicts(found):
    return tuple(str(found[name].verdict) for name in ("ranges", "congruence") if name in found)


WRONG_ROOT = (ROOTS[0], ROOTS[1] + 1, ROOTS[2])
TRANSFORMS = {
    "as it should be": ({}, "proved", "proved"),
    "a wrong twiddle": ({"roots": WRONG_ROOT}, "proved", "refuted"),
    "a wrong Barrett constant": ({"scaled": (ROOTS[0], 1, ROOTS[2])}, "refuted", "refuted"),
    "the first reduction dropped": ({"dropped": 0}, "refuted", "refuted"),
    "the last reduction dropped": ({"dropped": 3}, "refuted", "refuted"),
    "a modulus too large": ({"modulus": 900000011}, "refuted", "refuted"),
    "a modulus just small enough": ({"modulus": 800000011}, "proved", "proved"),
}


@pytest.mark.parametrize("name", TRANSFORMS)
def test_transform(tmp_path, name):
    changes, *expected = TRANSFORMS[name]
    words = f"modulus={changes.get('modulus', Q)} in(r0)=s32[16]:-q..q out(r0)=s32[16]"
    found = findings(tmp_path, two_layers(**changes), words, M55, definition)
    assert verdicts(found) == tuple(expected)
    assert all(own.witnesses for own in found.values() if own.verdict == "refuted")


def test_a_secret_index_into_the_twiddles(tmp_path):
    code = "ldr r1, [r0]; and r1, r1, #4; ldr r2, =table; ldr r1, [r2, r1]; str r1, [r0]; bx lr;"
    found = findings(tmp_path, f"{code} table: .word 17, 289", "in(r0)=s32[1] out(r0)=s32[1]", M4)
    assert (found["constant-time"].verdict, *verdicts(found)) == ("refuted", "unknown")


A, B = "in(r0)=s32", "in(r1)=s32"
OUT, HALF = "out(r0)=s32", "-2^30..2^30-1"
# name: code, contract, and the verdict on ranges
RANGES = {
    "a sum that just fits": ("add r0, r1", f"{A}:{HALF} {B}:{HALF} {OUT}", "proved"),
    "one input too many": ("add r0, r1", f"{A}:{HALF} {B}:-2^30..2^30+1 {OUT}", "refuted"),
    "a wrap that is undone": ("add r0, r1; sub r0, r1", f"{A} {B} {OUT}", "proved"),
    "a wrap before a shift": ("add r0, r1; asr r0, #1", f"{A} {B} {OUT}", "refuted"),
    "a wrap before a variable shift": (
        *("add r0, r1; asr r0, r2", f"{A} {B} in(r2)=u32:0..9 {OUT}", "refuted"),
    ),
    "a variable shift of a signed number": ("asr r0, r2", f"{A} in(r2)=u32:0..9 {OUT}", "proved"),
    "a wrap before a division": ("add r0, r1; sdiv r0, r0, r1", f"{A} {B} {OUT}", "refuted"),
    "a wrap on every input": (f"{load('r1', 2**31 - 1)}; add r0, r1", f"{A}:1..9 {OUT}", "refuted"),
    "a large unsigned constant": (
        *(
            f"{load('r1', 0xF000_0000 - 2**30)}; add r0, r1",
            "in(r0)=u32:0..9 out(r0)=u32",
            "proved",
        ),
    ),
    "a carry that is kept": (
        "adds r0, r1; mov r1, #0; adc r1, r1",
        "in(r0)=u32 in(r1)=u32 out(r0)=u32 out(r1)=u32:0..1",
        "proved",
    ),
    "a carry that is lost": ("adds r0, r1", "in(r0)=u32 in(r1)=u32 out(r0)=u32", "refuted"),
    "a wrap that one of two moduli hides": (
        "add r0, r1; asr r0, #8; mov r1, #7; mul r0, r1",
        f"modulus=7,11 {A} {B} {OUT}",
        "refuted",
    ),
    "a narrow store": ("strh r1, [r0]", f"{B}:0..2^15 out(r0)=s16[1]", "refuted"),
    "logic on signed numbers": ("eor r0, r1", f"{A}:-8..7 {B}:-8..7 {OUT}:-8..7", "proved"),
    "a bound that is one too tight": ("add r0, r1", f"{A}:0..5 {B}:0..5 {OUT}:0..9", "refuted"),
    "a bound that only Z3 closes": (
        *("asr r1, r0, #1; asr r2, r0, #2; sub r0, r1, r2, lsl #1", f"{A} {OUT}:0..1", "proved"),
    ),
    "a true bound that is out of reach": (
        *("sub r1, r0, #1; mul r0, r1", f"{A}:-99..99 {OUT}:0..9900", "unknown"),
    ),
    "a fault only outside an assumption": (
        *("add r0, #1", f"{A} assume=s32(r0)<100 {OUT}", "unknown"),
    ),
    "a fault in a callee": (
        *("push {lr}; bl twice; pop {pc}; twice: add r0, r0", f"{A} {OUT}", "refuted"),
    ),
    "code that runs into data": ("bl 1f; .short 0x1800; 1:", f"{A} {OUT}", "unknown"),
    "a count that is not fixed": ("1: subs r1, #1; bne 1b", f"{A} {OUT}", "unknown"),
    "a call out of the file": ("push {lr}; bl outside; pop {lr}", f"{A} {OUT}", "unknown"),
    "a table": ("ldr r0, =t; ldr r0, [r0]; bx lr; .data; t: .word 7; .text", f"{OUT}:7", "proved"),
    "a variable": (
        "ldr r0, =v; ldr r0, [r0]; bx lr; .bss; v: .word 0; .text",
        f"{OUT}:0",
        "unknown",
    ),
}


@pytest.mark.parametrize("name", RANGES)
def test_ranges(tmp_path, name):
    code, words, expected = RANGES[name]
    assert verdicts(findings(tmp_path, code, words, M3)) == (expected,)


def test_the_first_sum_that_overflows_is_named(tmp_path):
    code = "mov r1, r1; add r0, r0, r1; sub r0, r0, #3; add r0, r0, r2; asr r0, r0, #1"
    found = findings(tmp_path, code, f"{A} {B} in(r2)=s32:0..1 {OUT}", M3)["ranges"]
    assert "add r0, r0, r1" in found.place.place


def test_headroom_is_that_of_the_tightest_sum(tmp_path):
    code = "uxth r2, r0; add r0, r0, r1; asr r0, r0, #16; add r0, r2"
    found = findings(tmp_path, code, f"{A}:1-2^27..2^27-1 {B}:-2^27..2^27 {OUT}", M3)["ranges"]
    assert (found.headroom, "add r0, r0, r1" in found.place.place) == (3, True)


ARRAYS = "in(r1)=s32[1]:0..9 in(r2)=s32[1]:0..9 out(r0)=s32[1]"
LATE_FIRST = "ldr r3, [r2]; str r3, [r0]; ldr r12, [r1]; add r3, r12; str r3, [r0]"
EARLY = "ldr r3, [r2]; ldr r12, [r1]; add r3, r12; str r3, [r0]"
# Right on all of r0 = r1 and r0 = r2, where the store changes one input only: wrong on both.
ONLY_BOTH = (
    "ldr r4, [r1]; ldr r5, [r2]; mov r3, #0; str r3, [r0]; ldr r3, [r1]; ldr r12, [r2];"
    "sub r3, r4; sub r12, r5; mla r3, r3, r12, r4; add r3, r5; str r3, [r0]"
)


@pytest.mark.parametrize(
    ("code", "alias", "failing"),
    [
        (EARLY, "alias=inplace", None),
        (EARLY, "", None),
        (LATE_FIRST, "", "with r1 = r0, "),
        (LATE_FIRST, "alias=any", "with r1 = r0, "),
        (LATE_FIRST, "alias=none alias(r0,r1)=any", "with r1 = r0, "),
        (LATE_FIRST, "clobber(r1)=s32[1]", "with r1 = r0, "),
        (LATE_FIRST, "alias=none", None),
        (LATE_FIRST, "alias=none alias(r0,r2)=inplace", None),
        (LATE_FIRST, "alias=inplace", "with r1 = r0, "),
        (ONLY_BOTH, "alias=inplace alias(r1,r2)=none", None),
        (ONLY_BOTH, "alias=inplace", "with r1 = r0 and r2 = r0, "),
    ],
)
def test_each_way_to_work_in_place_is_checked(tmp_path, code, alias, failing):
    found = findings(tmp_path, code, f"{alias} {ARRAYS}", M3, lambda a, b: a[0] + b[0])
    assert found["congruence"].verdict == ("refuted" if failing else "proved")
    assert found["congruence"].reason.startswith(failing or "the output")


@pytest.mark.parametrize(
    ("alias", "scope"),
    [("", ", if the buffers are disjoint, or r1 = r0"), ("alias=none", "")],
)
def test_a_verdict_claims_only_the_overlaps_that_were_checked(tmp_path, alias, scope):
    """The copy is wrong where r0 = r1 + 4."""
    code = "ldr r2, [r1]; str r2, [r0]; ldr r2, [r1, #4]; str r2, [r0, #4]"
    found = findings(tmp_path, code, f"{alias} in(r1)=s32[2] out(r0)=s32[2]", M3, lambda a: a)
    assert found["congruence"].reason == f"all 2 outputs are equal to the reference{scope}"


@pytest.mark.parametrize(
    ("data", "verdict"),
    [
        ("", "refuted"),
        (".data; .global pad, v; pad: .word 1; v: .word 2; .text", "refuted"),
        (".data; pad: .word 1; v: .word 2; .text", "proved"),
    ],
)
def test_a_pointer_may_lead_to_a_symbol_that_others_can_name(tmp_path, data, verdict):
    code = f"ldr r1, =v; mov r2, #0; str r2, [r0]; ldr r2, [r1]; str r2, [r0]; bx lr; {data}"
    found = findings(tmp_path, code, "in(v)=s32[1]:0..9 out(r0)=s32[1]", M3, lambda v: v)
    assert found["congruence"].verdict == verdict


def test_bounds_hold_in_place_too(tmp_path):
    code = "mov r3, #100; str r3, [r0]; ldr r3, [r1]; str r3, [r0]"
    assert bounds(findings(tmp_path, code, f"alias=inplace {ARRAYS}", M3)["ranges"]) == (0, 100)


ALIGNMENTS = {
    "bic": ("mov r12, sp; sub r3, r12, #16; bic r3, r3, #15; mov sp, r3", "mov sp, r12"),
    "and": ("mov r12, sp; and r12, r12, #12; sub sp, r12; sub sp, #16", "add sp, #16; add sp, r12"),
}


@pytest.mark.parametrize("name", ALIGNMENTS)
@pytest.mark.parametrize(("offset", "safe"), [(12, True), (16, False)])
def test_a_stack_that_the_code_aligns(tmp_path, name, offset, safe):
    """A store just above the aligned slots hits the saved pointer under one alignment in four."""
    align, undo = ALIGNMENTS[name]
    code = f"push {{r1}}; {align}; ldr r2, [r0]; str r2, [sp, #{offset}]; {undo}; pop {{r0}}"
    found = findings(tmp_path, f"{code}; pld [r0]", f"in(r0)=s32[1] {B}:0..9 {OUT}:0..9", M3)
    assert (found["constant-time"].verdict == "proved") == safe
    assert found["ranges"].verdict == ("proved" if safe else "refuted")


@pytest.mark.parametrize(
    "reference",
    [
        lambda a: a if a != 77 else 0,
        lambda a: a * (a // 2**20 + 1),
        lambda a: a % 2**20,
        lambda a: {77: 0}.get(a, a),
        lambda a: int(a),
    ],
)
def test_a_reference_that_is_no_polynomial_proves_nothing(tmp_path, reference):
    found = findings(tmp_path, "nop", f"modulus=3329 {A}:0..2^19 {OUT}", M3, reference)
    assert found["congruence"].verdict == "unknown"


def test_a_fault_on_one_input_in_a_billion_is_not_proved(tmp_path):
    code = f"{load('r1', 123456789)}; cmp r0, r1; it eq; moveq r0, #0"
    found = findings(tmp_path, code, f"modulus=3329 {A} {OUT}", M3, lambda a: a)
    assert found["congruence"].verdict == "refuted"
    assert found["congruence"].witnesses[0].numbers == {"r0": (123456789,)}


def test_a_reference_needs_an_output(tmp_path):
    with pytest.raises(api.InputError, match="a reference needs"):
        findings(tmp_path, "nop", "", M3, lambda a: a)


@pytest.mark.parametrize(("bits", "verdict"), [(47, "proved"), (46, "refuted")])
def test_refined_barrett_multiplication_by_774_is_canonical(tmp_path, bits, verdict):
    """Example 1 of "Efficient Multiplication of Somewhat Small Integers using Number-Theoretic
    Transforms" holds for R = 2^47, and one bit less would not do."""
    q = 114826273
    code = (
        f"{load('r1', 774)}; {load('r2', nearest(774 << bits, q))}; {load('r3', -q)};"
        f"vqdmulh.s32 q1, q0, r2; vrshr.s32 q1, q1, #{bits - 31}; vmul.i32 q0, q0, r1;"
        "vmla.s32 q0, q1, r3"
    )
    words = f"modulus={q} in(q0)=s32:1-2^31..2^31-1 out(q0)=s32:-(q-1)/2..(q-1)/2"
    found = findings(tmp_path, code, words, M55, lambda a: [774 * x for x in a])
    assert verdicts(found) == (verdict, "proved")
