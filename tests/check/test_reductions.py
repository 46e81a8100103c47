"""Each way to reduce comes out at its textbook bound, and congruent to what it should be."""

from functools import reduce

import pytest

from tests.check.support import M3, M4, M55, bounds, findings, load, nearest

Q, ROOT = 8380417, 3765607
INVERSE = pow(Q, -1, 1 << 32)
R = pow(2, -32, Q)
KYBER = 3329
HALF = Q // 2


def vectors(factor):
    return lambda a: [x * factor for x in a]


def products(factor):
    return lambda a, b: [x * y * factor for x, y in zip(a, b, strict=True)]


def scalar(factor):
    return lambda a: a * factor


def constants(*values):
    return "; ".join(load(f"r{number}", value) for number, value in enumerate(values, 1))


WIDE, BOTH = "in(q0)=s32:-2^30+1..2^30-1 out(q0)=s32", "in(q1)=s32:-q..q"
PLANTARD = (-1234 * 2**32) % KYBER * pow(KYBER, -1, 1 << 32)
# name: core, modulus, contract, code, reference, and the textbook bound on the magnitude
REDUCTIONS = {
    "Barrett multiplication": (
        *(M55, Q, WIDE),
        f"{constants(ROOT, nearest(ROOT << 31, Q), -Q)}; vqrdmulh.s32 q1, q0, r2;"
        "vmul.i32 q0, q0, r1; vmla.s32 q0, q1, r3",
        *(vectors(ROOT), 3 * Q // 4),
    ),
    "Barrett with an unsigned 16-bit root": (
        *(M55, 12289, "in(q0)=s16:-9000..9000 out(q0)=s16"),
        f"{constants(40000, nearest(40000 % 12289 << 15, 12289), -12289)};"
        f"vqrdmulh.s16 q1, q0, r2; {load('r1', 40000 % 12289 - 65536)}; vmul.i16 q0, q0, r1;"
        "vmla.s16 q0, q1, r3",
        *(vectors(40000), 12289 * 0.64),
    ),
    "refined Barrett reduction": (
        *(M55, Q, "in(q0)=s32 out(q0)=s32"),
        f"{constants(nearest(1 << 53, Q), -Q)}; vqdmulh.s32 q1, q0, r1; vrshr.s32 q1, q1, #22;"
        "vmla.s32 q0, q1, r2",
        *(vectors(1), HALF),
    ),
    "Montgomery by vmulh": (
        *(M55, Q, f"{WIDE} {BOTH}"),
        f"{constants(INVERSE, Q)}; vdup.32 q3, r2; vmulh.s32 q2, q0, q1; vmul.i32 q1, q1, r1;"
        "vmul.i32 q1, q0, q1; vmulh.s32 q1, q1, q3; vsub.i32 q0, q2, q1",
        *(products(R), HALF + Q // 4),
    ),
    "Montgomery by doubling, the high product last": (
        *(M55, Q, f"{WIDE} {BOTH}"),
        f"{constants(INVERSE, Q)}; vmul.i32 q3, q0, q1; vmul.i32 q3, q3, r1;"
        "vqdmulh.s32 q3, q3, r2; vqdmulh.s32 q2, q0, q1; vhsub.s32 q0, q2, q3",
        *(products(R), HALF + Q // 4),
    ),
    "Montgomery by rounding": (
        *(M55, Q, WIDE),
        f"{constants(ROOT, -ROOT * INVERSE, Q)}; vmul.i32 q1, q0, r2; vqrdmulh.s32 q0, q0, r1;"
        "vqrdmlah.s32 q0, q1, r3",
        *(vectors(2 * R * ROOT), Q + ROOT // 2),
    ),
    "central reduction by predication": (
        *(M55, Q, "in(q0)=s32:1-q..q-1 out(q0)=s32"),
        f"{constants(Q, HALF + 1)}; vpt.s32 lt, q0, zr; vaddt.i32 q0, q0, r1;"
        "vpt.s32 ge, q0, r2; vsubt.i32 q0, q0, r1",
        *(vectors(1), HALF),
    ),
    "a dot product in 64 bits": (
        *(M55, Q, "in(q0)=s32:-9*q..9*q in(q1)=s32:-q..q out(r1)=s32"),
        f"vmlaldav.s32 r0, r1, q0, q1; {load('r2', -INVERSE)}; {load('r3', Q)}; mul r2, r0, r2;"
        "smlal r0, r1, r2, r3",
        lambda a, b: sum(products(R)(a, b)),
        HALF + 36 * Q * Q // 2**32,
    ),
    "Montgomery by smlal": (
        *(M4, Q, "in(r0)=s32 out(r0)=s32"),
        f"{constants(ROOT, -INVERSE, Q)}; smull r12, r0, r0, r1; mul r2, r12, r2;"
        "smlal r12, r0, r2, r3",
        *(scalar(ROOT * R), HALF + ROOT // 2),
    ),
    "Barrett by smmulr": (
        *(M4, 4591, "in(r0)=s32 out(r0)=s32"),
        f"{constants(nearest(1 << 32, 4591), 4591)}; smmulr r1, r0, r1; mls r0, r1, r2, r0",
        *(scalar(1), 4591 * 3 // 4),
    ),
    "packed Montgomery": (
        *(M4, KYBER, "in(r0)=s16 out(r0)=s16"),
        f"{constants(1234, KYBER << 16 | -pow(KYBER, -1, 1 << 16) % 65536)}; smulbb r3, r0, r1;"
        "smultb r0, r0, r1; smulbb r12, r3, r2; smlabt r3, r12, r2, r3; smulbb r12, r0, r2;"
        "smlabt r0, r12, r2, r0; pkhtb r0, r0, r3, asr #16",
        *(vectors(1234 * pow(2, -16, KYBER)), KYBER // 2 + 617),
    ),
    "packed Plantard": (
        *(M4, KYBER, "in(r0)=s16 out(r0)=s16"),
        f"{constants(PLANTARD, KYBER, 8 * KYBER)}; smulwb r12, r1, r0; smulwt r0, r1, r0;"
        "smlabb r12, r12, r2, r3; smlabb r0, r0, r2, r3; pkhtb r0, r0, r12, asr #16",
        *(vectors(1234), KYBER // 2 + 1),
    ),
    "Plantard on an input that wraps at most once": (
        *(M3, 12289, "in(r0)=s32:0..2^14 out(r0)=s32"),
        f"{constants(nearest(1 << 32, 12289), 11, 12289)}; mul r0, r0, r1;"
        "add r0, r2, r0, asr #14; mul r0, r0, r3; asr r0, r0, #18",
        *(scalar(1), 12289 // 2),
    ),
    "Plantard on a sum of two products": (
        *(M4, KYBER, "in(r0)=s16:-4*q..4*q out(r0)=s32"),
        f"{constants(nearest(1234 << 32, KYBER), nearest(-77 << 32, KYBER), KYBER << 16 | 8)};"
        "smlawb r12, r1, r0, r3; smlawt r0, r2, r0, r12; smulbt r0, r0, r3; asr r0, r0, #16",
        *(lambda a: 1234 * a[0] - 77 * a[1], KYBER // 2 + 1),
    ),
    "Plantard on a sum of four products": (
        *(M4, KYBER, "in(r0)=s16:-4*q..4*q in(r4)=s16:-4*q..4*q out(r0)=s32"),
        f"{constants(nearest(1234 << 32, KYBER), nearest(-77 << 32, KYBER), KYBER << 16 | 8)};"
        "sadd16 r5, r0, r4; ssub16 r4, r0, r4; smlawb r12, r1, r5, r3; smlawt r12, r2, r5, r12;"
        "smlawb r12, r2, r4, r12; smlawt r0, r1, r4, r12; smulbt r0, r0, r3; asr r0, r0, #16",
        lambda a, b: 1234 * (a[0] + b[0] + a[1] - b[1]) - 77 * (a[1] + b[1] + a[0] - b[0]),
        KYBER // 2 + 1,
    ),
    "Plantard on a sum of two fractions of double precision": (
        *(M55, Q, f"{WIDE} {BOTH}"),
        f"{constants(*divmod(nearest(ROOT << 63, Q), 1 << 31), Q)}; vqrdmulh.s32 q2, q0, r2;"
        "vmla.s32 q2, q0, r1; vqrdmulh.s32 q3, q1, r2; vmla.s32 q3, q1, r1; vsub.i32 q2, q2, q3;"
        "vdup.32 q3, r3; vrmulh.s32 q0, q2, q3",
        *(lambda a, b: [ROOT * (x - y) for x, y in zip(a, b, strict=True)], HALF),
    ),
    "Montgomery without long products": (
        *(M3, 12289, "in(r0)=s32:-2^17..2^17 out(r0)=s32"),
        f"{constants(5000, -pow(12289, -1, 1 << 16), 12289)}; mul r0, r0, r1; mul r2, r0, r2;"
        "sxth r2, r2; mla r0, r2, r3, r0; asr r0, r0, #16",
        *(scalar(5000 * pow(2, -16, 12289)), 12289 // 2 + 10000),
    ),
    "Plantard without long products": (
        *(M3, 25601, "in(r0)=s32:-2^16..2^16 out(r0)=s32"),
        f"{constants(12793 * pow(25601, -1, 1 << 32), 2, 25601)}; mul r0, r0, r1;"
        "add r0, r2, r0, asr #15; mul r0, r0, r3; asr r0, r0, #17",
        *(scalar(-12793 * pow(2, -32, 25601)), 25601 // 2),
    ),
    "butterflies that take the difference from the sum": (
        *(M4, Q, "in(r0)=s32:-q..q in(r4)=s32:-q..q out(r0)=s32"),
        f"{constants(ROOT, nearest(ROOT << 32, Q), Q)};"
        + "smmulr r12, r4, r2; mla r5, r4, r1, r0; mls r5, r12, r3, r5; rsb r0, r5, r0, lsl #1;"
        "mov r4, r5;" * 8,
        lambda a, b: reduce(
            lambda x, _: (x[0] - ROOT * x[1], x[0] + ROOT * x[1]), range(8), (a, b)
        )[0],
        5.03 * Q,
    ),
    "Fermat": (
        *(M3, 65537, "in(r0)=s32:-2^24..2^24 out(r0)=s32"),
        "lsl r0, r0, #5; uxth r1, r0; sub r0, r1, r0, asr #16",
        *(scalar(32), 65535 + 2**13),
    ),
    "Fermat with a mask": (
        *(M3, 65537, "in(r0)=s32 out(r0)=s32"),
        "movw r2, #65535; and r1, r0, r2; sub r0, r1, r0, asr #16",
        *(scalar(1), 65535 + 2**15),
    ),
    "a conditional addition by the sign": (
        *(M3, Q, "in(r0)=s32:1-q..q-1 out(r0)=u32:0..q-1"),
        f"{constants(Q)}; and r1, r1, r0, asr #31; add r0, r0, r1",
        *(scalar(1), Q - 1),
    ),
    "conditions of IT blocks": (
        *(M3, Q, "in(r0)=s32:-q-q/2..q+q/2 out(r0)=s32"),
        f"{constants(Q, HALF)}; cmp r0, r2; it gt; subgt r0, r0, r1; cmn r0, r2; it lt;"
        "addlt r0, r0, r1",
        *(scalar(1), HALF),
    ),
    "an unsigned minimum": (
        *(M55, KYBER, "in(q0)=u16:0..2*q-1 out(q0)=u16"),
        f"{constants(KYBER)}; vsub.i16 q1, q0, r1; vpt.u16 cs, q0, r1; vmovt q0, q1",
        *(vectors(1), KYBER - 1),
    ),
}


@pytest.mark.parametrize("name", REDUCTIONS)
def test_textbook_bound(tmp_path, name):
    cpu, modulus, contract, code, reference, bound = REDUCTIONS[name]
    found = findings(tmp_path, code, f"modulus={modulus} {contract}", cpu, reference)
    assert found["congruence"].verdict == "proved", found["congruence"].reason
    assert 0.66 * bound <= max(map(abs, bounds(found["ranges"]))) <= bound + 1


@pytest.mark.parametrize("name", REDUCTIONS)
def test_another_modulus_is_refuted(tmp_path, name):
    cpu, modulus, contract, code, reference, _ = REDUCTIONS[name]
    found = findings(tmp_path, code, f"modulus={modulus - 2} {contract}", cpu, reference)
    assert found["congruence"].verdict == "refuted"


def test_rounding_montgomery_is_wrong_at_a_tie(tmp_path):
    cpu, modulus, _, code, reference, _ = REDUCTIONS["Montgomery by rounding"]
    contract = f"modulus={modulus} in(q0)=s32:-2^30-5..2^30+5 out(q0)=s32"
    found = findings(tmp_path, code, contract, cpu, reference)["congruence"]
    assert found.verdict == "refuted"
    assert 2**30 in map(abs, found.witnesses[0].numbers["q0"])
