"""Jumps of 32 divsteps modulo 3, bit-sliced. A word stays in registers through all the steps."""

from __future__ import annotations

from beatwise.kernels.m4.ntrup_loops import CONTRACT, repeated
from beatwise.kernels.model import M4, Buffer, Kernel, Routine
from beatwise.kernels.text import routine, with_every_register

_PLANES = ("f", "f_sign", "g", "g_sign")
_SAMPLE_WORDS = 24

_STEP = r"""
// Takes its decisions from the top bits of r<negate>, r<add> and both halves of r<swap>.
.macro step
    eor    r<f_sign>, r<f_sign>, r<negate>, asr #31
    and    r<term>, r<f>, r<add>, asr #31
    eor    r<flip>, r<f_sign>, r<g_sign>
    ror    r<negate>, r<negate>, #31
    ror    r<add>, r<add>, #31
    uadd16 r<swap>, r<swap>, r<swap>
    sel    r<f>, r<g>, r<f>
    sel    r<f_sign>, r<g_sign>, r<f_sign>
    // g += term. Its sign flips where they are equal, or where g is 0 with the wrong sign.
    eor    r<flip>, r<flip>, r<g>
    and    r<flip>, r<flip>, r<term>
    eor    r<g_sign>, r<g_sign>, r<flip>
    eor    r<g>, r<g>, r<term>
    orr    r<g>, r<g>, r<flip>
    // f *= x. In one ring, bits come from the word below and are collected for the word above.
    adcs   r<f>, r<f>, r<f>
    adcs   r<sign_carries>, r<sign_carries>, r<sign_carries>
    adcs   r<f_sign>, r<f_sign>, r<f_sign>
    adcs   r<carries>, r<carries>, r<carries>
.endm
"""


def divsteps_mod3(name: str) -> Routine:
    body = [
        [f"ldr r<{plane}>, [r0, #{4 * at}]" for at, plane in enumerate(_PLANES)],
        "adds r<carries>, r<carries>, r<carries>",
        ("vmov r<swap>, s0", "pkhtb r<swap>, r<swap>, r<swap>, asr #16", repeated(16, "step")),
        ("vmov r<swap>, s0", "pkhbt r<swap>, r<swap>, r<swap>, lsl #16", repeated(16, "step")),
        [f"str r<{plane}>, [r0, #{4 * at}]" for at, plane in enumerate(_PLANES)],
        "// Each register has collected the bits of the other.",
        "mov r<collected>, r<carries>",
        "mov r<carries>, r<sign_carries>",
        "mov r<sign_carries>, r<collected>",
        "add r0, r0, #16",
    ]
    return routine(
        name,
        description="""
            32 divsteps modulo 3 on f and g, modulo x^(32 n), for n of at least 1. An entry of
            pairs holds 32 coefficients, lowest bit first: where f is not 0, where it is negative,
            and the same of g. The sign of 0 means nothing. decisions holds negate, add and swap,
            highest bit first. A step negates f if it says so, and then sets
            (f, g) = (swap ? x g : x f, add ? g + f : g).
            """,
        arguments="uint32_t pairs[][4], uint32_t n, const uint32_t decisions[3]",
        contract=CONTRACT,
        macros=_STEP,
        body=with_every_register(
            [
                ("ldr r<negate>, [r2]", "ldr r<add>, [r2, #4]", "vldr s0, [r2, #8]"),
                ("mov r<carries>, #0", "mov r<sign_carries>, #0"),
                ("words:", body, "subs r1, r1, #1", "bne words"),
            ]
        ),
        sample=[Buffer(16 * _SAMPLE_WORDS), _SAMPLE_WORDS, Buffer(12)],
    )


DIVSTEPS_MOD3 = Kernel(
    "ntrup_divsteps_mod3_m4", M4, "32 divsteps modulo 3 on 768 pairs of coefficients", divsteps_mod3
)
KERNELS = (DIVSTEPS_MOD3,)
