"""Jumps of 32 divsteps modulo q: the transition matrix, and the series from which it is found.

The steps are those of "Fast constant-time gcd computation and modular inversion", but f is
multiplied by x where the paper divides g. So a column of the matrix changes just as (f, g) does.
"""

from __future__ import annotations

import struct

from beatwise.kernels.m4.modular import BARRETT, fraction
from beatwise.kernels.m4.ntrup_divsteps_filter import (
    ABREAST,
    JUMP,
    PARTS,
    PHASES,
    ROW_WORDS,
    TAP_WORDS,
    first_window,
    sliding_sums,
    split_taps,
)
from beatwise.kernels.m4.ntrup_loops import CONTRACT
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import M4, Buffer, Kernel, Routine
from beatwise.kernels.text import Lines, routine, with_every_register

_COLUMN_WORDS = JUMP + 2
_SECOND_COLUMN = 4 * _COLUMN_WORDS
_GROUP = 4  # the column that grows does so by this many coefficients at a time
_SAMPLE_Q, _SAMPLE_BLOCKS = 4591, 24

_STEP = r"""
// Steps delta, from the pair (f0, g0) in r<leading>. r<rotation> is 16 if f and g swap, else 0.
.macro decide
    lsr    r<g0>, r<leading>, #16
    rsb    r<minus_g0>, r<g0>, #0
    rsb    r<minus_delta>, r<delta>, #0
    and    r<swap>, r<minus_g0>, r<minus_delta>
    eor    r<delta>, r<delta>, r<swap>, asr #31
    sub    r<delta>, r<delta>, r<swap>, asr #31
    add    r<delta>, r<delta>, #1
    lsr    r<swap>, r<swap>, #31
    lsl    r<rotation>, r<swap>, #4
    pkhbt  r<factors>, r<minus_g0>, r<leading>, lsl #16
.endm

// (f, g) = (x f or x g, f0 g - g0 f) in one coefficient. r<kept> comes from the one below.
.macro eliminate pair
    smuad  r<g>, \pair, r<factors>
    barrett_reduce r<g>, r<one>
    pkhbt  r<new>, r<kept>, r<g>, lsl #16
    ror    r<kept>, \pair, r<rotation>
.endm
"""


def divsteps(name: str) -> Routine:
    return routine(
        name,
        description=f"""
            {JUMP} divsteps modulo an odd q < 2^13. Returns the new delta.
            modulus holds q and round(2^32 / q). work[1 + i] holds coefficient i < {JUMP} of f and
            of g, within 0.51 q of 0, and the rest is scratch space. f(0) is not 0.
            Afterwards work[{JUMP + 1}][0] is the new f(0), and rows holds the matrix that takes
            (f, g) to x^{JUMP} times the new pair, as ntrup_divsteps_filter_m4 takes it.
            """,
        arguments=f"uint32_t rows[2][{ROW_WORDS}], int16_t work[{2 * _COLUMN_WORDS}][2], "
        "int32_t delta, const int32_t modulus[2]",
        result="int32_t",
        contract="alias=none returns=r0 spill=fp",
        macros=[BARRETT, _STEP],
        body=with_every_register(
            [
                ("mov r<rows>, r0", "mov r<delta>, r2", "ldr r<q>, [r3]", "ldr r<one>, [r3, #4]"),
                [
                    f"str r<{value}>, [r0, #{4 * (row * ROW_WORDS + TAP_WORDS + at)}]"
                    for row in range(2)
                    for at, value in enumerate(("q", "one"))
                ],
                _identity(),
                _steps(),
                _rows(),
                "mov r0, r<delta>",
            ]
        ),
        sample=[
            Buffer(8 * ROW_WORDS),
            Buffer(2 * _SECOND_COLUMN),
            1,
            struct.pack("<2i", _SAMPLE_Q, fraction(1, _SAMPLE_Q)),
        ],
    )


def _identity() -> Lines:
    return [
        "// The column for g grows into the place that f and g leave. That for f lies behind them.",
        ("mov r<pair>, #0x10000", "str r<pair>, [r1]"),
        ("mov r<pair>, #1", f"str r<pair>, [r1, #{_SECOND_COLUMN}]"),
        "mov r<pair>, #0",
        [f"str r<pair>, [r1, #{_SECOND_COLUMN + 4 * i}]" for i in range(1, JUMP + 1)],
    ]


def _steps() -> Lines:
    return [
        ("mov r<step>, #0", "steps:"),
        ("add r<step>, r<step>, #1", "ldr r<leading>, [r1, r<step>, lsl #2]", "decide"),
        ("mov r<kept>, #0", _eliminated("r1", JUMP + 1), f"strh r<kept>, [r1, #{4 * JUMP + 4}]"),
        (f"add r<at>, r1, #{_SECOND_COLUMN}", "mov r<left>, r<step>", "mov r<kept>, #0"),
        ("column:", _eliminated("r<at>", _GROUP), f"add r<at>, r<at>, #{4 * _GROUP}"),
        (f"subs r<left>, r<left>, #{_GROUP}", "bgt column", "strh r<kept>, [r<at>]"),
        (f"cmp r<step>, #{JUMP}", "bne steps"),
    ]


def _eliminated(base: str, count: int) -> Lines:
    """Each pair is loaded just before the last one is stored, which hides its second cycle."""
    loads = [f"ldr r<pair>, [{base}, #{4 * i}]" for i in range(count)]
    stores = [f"str r<new>, [{base}, #{4 * i}]" for i in range(count)]
    rest = zip([*loads[1:], ()], stores, strict=True)
    return [loads[0], [("eliminate r<pair>", load, store) for load, store in rest]]


def _rows() -> Lines:
    """Taps fall in degree: the first row's from JUMP to 1, and the second's from JUMP - 1 to 0."""
    loads = [
        f"ldr r<{column}{j}>, [r<at>, #{offset + 4 * (PHASES - j)}]"
        for j in range(PHASES + 1)
        for column, offset in (("f", _SECOND_COLUMN), ("g", 0))
    ]
    body = [
        loads,
        [f"pkhbt r<tap{j}>, r<f{j}>, r<g{j}>, lsl #16" for j in range(PHASES)],
        split_taps("r<rows>", 0),
        [f"pkhtb r<tap{j}>, r<g{j + 1}>, r<f{j + 1}>, asr #16" for j in range(PHASES)],
        split_taps("r<rows>", ROW_WORDS),
        (f"sub r<at>, r<at>, #{4 * PHASES}", f"add r<rows>, r<rows>, #{4 * len(PARTS)}"),
    ]
    return [f"add r<at>, r1, #{4 * (JUMP - PHASES)}", loop("taps", JUMP // PHASES, body)]


def correlate(name: str) -> Routine:
    words, sums = JUMP // 2, range(ABREAST)
    group = [
        ("mov r<taps>, r<a>", "mov r<words>, r<b>", "mov r<left>, r<blocks>"),
        [f"mov r<sum{k}>, #0" for k in sums],
        first_window(0, 1),
        "blocks:",
        sliding_sums("sum", "sum", words, 0, 1),
        [f"add {pointer}, {pointer}, #{4 * words}" for pointer in ("r<taps>", "r<words>")],
        ("subs r<left>, r<left>, #1", "bne blocks"),
        [f"str r<sum{k}>, [r<sums>, #{4 * k}]" for k in sums],
        [f"add {pointer}, {pointer}, #{4 * ABREAST}" for pointer in ("r<sums>", "r<b>")],
    ]
    moves = [f"mov r<{each}>, r{at}" for at, each in enumerate(("sums", "a", "b", "blocks"))]
    return routine(
        name,
        description=f"""
            sums[k] = the sum of a[i] * b[i + 2 k] over i < {JUMP} * blocks, modulo 2^32.
            blocks is at least 1. Arrays that start on a word are fastest.
            """,
        arguments=f"int32_t sums[{words}], const int16_t *a, const int16_t *b, uint32_t blocks",
        contract=CONTRACT,
        body=with_every_register([moves, loop("groups", words // ABREAST, group)]),
        sample=[
            Buffer(4 * words),
            *(Buffer(2 * JUMP * blocks) for blocks in (_SAMPLE_BLOCKS, _SAMPLE_BLOCKS + 1)),
            _SAMPLE_BLOCKS,
        ],
    )


DIVSTEPS = Kernel("ntrup_divsteps_m4", M4, "The matrix of 32 divsteps modulo q", divsteps)
CORRELATE = Kernel(
    "ntrup_divsteps_correlate_m4", M4, "16 dot products of 768 coefficients", correlate
)
KERNELS = (DIVSTEPS, CORRELATE)
