"""NTRU Prime's butterflies and small products on 16-bit coefficients, two in a word."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.kernels.m4.modular import BARRETT, WORD, fraction, load_modulus, packed
from beatwise.kernels.m4.ntrup_loops import (
    COMPACT,
    CONTRACT,
    MOVABLE_POINTERS,
    RETURN,
    columns_stride,
    sweep,
)
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import M4, Buffer, Kernel, Routine, require
from beatwise.kernels.numbers import centred, root_of_unity
from beatwise.kernels.text import Lines, address, constant, routine, table, with_every_register

Q = 4591
_UNSPILLED = 8  # the longest base product whose factors fit in the registers

REDUCE_PAIR = r"""
// The halves of pair become r<low> and r<high> modulo q.
.macro reduce_pair pair
    barrett_reduce r<low>, r<one>
    barrett_reduce r<high>, r<one>
    pkhbt  \pair, r<low>, r<high>, lsl #16
.endm
"""

CENTRE = r"""
// value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
// value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm
"""

_RADIX2 = r"""
// (a, b) = (a + b * w, a - b * w) in two columns
.macro radix2 stride
    ldr    r<a>, [r0]
    ldr    r<b>, [r0, #\stride]
    smulbb r<low>, r<b>, r<w>
    smultb r<high>, r<b>, r<w>
    reduce_pair r<product>
    ssub16 r<b>, r<a>, r<product>
    sadd16 r<a>, r<a>, r<product>
    str    r<b>, [r0, #\stride]
    str    r<a>, [r0], #4
.endm
"""

RADIX3 = r"""
// In both halves, u = (x, y) . r<first> and v = (x, y) . r<second> modulo q
.macro two_sums u, v, x, y
    pkhbt  r<left>, \x, \y, lsl #16
    pkhtb  r<right>, \y, \x, asr #16
    smuad  r<low>, r<left>, r<first>
    smuad  r<high>, r<right>, r<first>
    reduce_pair \u
    smuad  r<low>, r<left>, r<second>
    smuad  r<high>, r<right>, r<second>
    reduce_pair \v
.endm

.macro load_three stride
    ldr    r<a>, [r0]
    ldr    r<b>, [r0, #\stride]
    ldr    r<c>, [r0, #2 * \stride]
.endm

.macro store_three stride
    str    r<b>, [r0, #\stride]
    str    r<c>, [r0, #2 * \stride]
    str    r<a>, [r0], #4
.endm

// Evaluates a + b * t + c * t^2 at the three cube roots t of one number, in two columns.
// The values add up to 3 * a, which gives the third.
.macro radix3 stride
    load_three \stride
    two_sums r<u>, r<v>, r<b>, r<c>
    sadd16 r<b>, r<a>, r<v>
    ssub16 r<c>, r<a>, r<v>
    ssub16 r<c>, r<c>, r<u>
    sadd16 r<a>, r<a>, r<u>
    store_three \stride
.endm

// Three times the inverse of radix3
.macro inverse_radix3 stride
    load_three \stride
    ssub16 r<ac>, r<a>, r<c>
    ssub16 r<bc>, r<b>, r<c>
    sadd16 r<a>, r<a>, r<b>
    sadd16 r<a>, r<a>, r<c>
    two_sums r<b>, r<c>, r<ac>, r<bc>
    store_three \stride
.endm
"""


def load_reduction(q: int) -> Lines:
    require(q % 2 and 2 < q < 1 << 13, f"q = {q} must be odd and below 2^13")
    return [load_modulus(q), constant("r<one>", fraction(1, q))]


def load_centring(q: int) -> Lines:
    return [load_modulus(q), constant("r<q_inverse>", pow(q, -1, WORD))]


def centring_factor(q: int) -> int:
    return -pow(WORD, -1, q) % q


def pair(low: int, high: int, q: int) -> int:
    return packed(centred(low, q), centred(high, q))


def radix3_twiddles(t: int, cube_root: int, q: int) -> tuple[int, int]:
    """r<first> and r<second> to evaluate at t, t * cube_root and t * cube_root^2."""
    return pair(t, t * t, q), pair(t * cube_root, (t * cube_root) ** 2, q)


def inverse_radix3_twiddles(t: int, cube_root: int, q: int) -> tuple[int, int]:
    at, next_at = pow(t, -1, q), pow(t * cube_root, -1, q)
    return pair(at, next_at, q), pair(at * at, next_at * next_at, q)


def _coefficient(total: str, degree: int, words: int, started: bool = False) -> Lines:
    """Adds up the terms of this degree of a * b, two at a time. r<a0>.. and r<b0>.. hold pairs
    of coefficients, and r<across1>.. the pairs of b that straddle two words."""
    lines = []
    for i in range(words):
        j = degree // 2 - i
        if degree % 2 and 0 <= j < words:
            first, further, b = "smuadx", "smladx", f"b{j}"
        elif degree % 2 or not 0 <= j <= words:
            continue
        else:
            ends = {0: ("smulbb", "smlabb", "b0"), words: ("smultt", "smlatt", f"b{j - 1}")}
            first, further, b = ends.get(j, ("smuad", "smlad", f"across{j}"))
        operands = f"{total}, r<a{i}>, r<{b}>"
        lines.append(f"{further} {operands}, {total}" if started else f"{first} {operands}")
        started = True
    return lines


def _load_factors(a: str, b: str, words: int) -> Lines:
    return [
        [f"ldr r<a{i}>, [{a}, #{4 * i}]" for i in range(words)],
        [f"ldr r<b{i}>, [{b}, #{4 * i}]" for i in range(words)],
    ]


def _straddle(words: int) -> Lines:
    return [f"pkhbt r<across{j}>, r<b{j}>, r<b{j - 1}>" for j in range(1, words)]


def base_product(name: str, q: int, size: int, roots: Sequence[int], bound: int) -> Routine:
    """Products of polynomials of `size` coefficients, one modulo X^size - w for each root w."""
    words = size // 2

    def output(degree: int) -> Lines:
        wraps = degree < size - 1
        wrapped = [
            _coefficient("r<sum>", size + degree, words),
            "centre r<sum>",
            "mul r<sum>, r<sum>, r<w>",
        ]
        return [
            wrapped if wraps else (),
            _coefficient("r<sum>", degree, words, started=wraps),
            "centre r<sum>",
            f"strh r<sum>, [r<a>, #{2 * degree}]",
        ]

    step = [
        "ldrsh r<w>, [r<table>], #2",
        _load_factors("r<a>", "r<b>", words),
        f"add r<b>, r<b>, #{2 * size}",
        [output(degree) for degree in range(1, size, 2)],
        _straddle(words),
        [output(degree) for degree in range(0, size, 2)],
        f"add r<a>, r<a>, #{2 * size}",
    ]
    shape, array = f"[{len(roots)}][{size}]", f"s16[{len(roots) * size}]"
    return routine(
        name,
        description=f"""
            a[i] = -a[i] * b[i] / 2^32 modulo {q} and X^{size} - w[i], where the table
            has -w[i] * 2^32. Inputs are within {bound} of 0, and outputs are centred.
            """,
        arguments=f"int16_t a{shape}, const int16_t b{shape}",
        contract=f"""
            {COMPACT if size <= _UNSPILLED else CONTRACT} modulus={q}
            in(r0)={array}:-{bound}..{bound} in(r1)={array}:-{bound}..{bound}
            out(r0)={array}:-{q // 2}..{q // 2}
            """,
        macros=CENTRE,
        body=with_every_register(
            [
                MOVABLE_POINTERS,
                load_centring(q),
                address("r<table>", ".Lroots"),
                loop("products", len(roots), step),
            ]
        ),
        tables=table(".Lroots", 16, [centred(-root * WORD, q) for root in roots], 4),
        sample=[Buffer(2 * size * len(roots))] * 2,
    )


def _butterflies(name: str, q: int, n: int, radix: int, twiddles: Lines, meaning: str) -> Routine:
    require(n % 2 == 0, "n must be even")
    stride = columns_stride(n, 2, radix)
    array = f"s16[{radix * n}]"
    return routine(
        name,
        description=f"""
            Radix-{radix} butterflies modulo q = {q} on the columns of a:
            {meaning}
            Inputs are within 2 q of 0, and outputs within 7/2 q.
            """,
        arguments=f"int16_t a[{radix}][{n}]",
        contract=f"""
            {CONTRACT} modulus={q}
            in(r0)={array}:-2*q..2*q out(r0)={array}:-7*q/2..7*q/2
            """,
        macros=[BARRETT, REDUCE_PAIR, _RADIX2 if radix == 2 else RADIX3],
        body=[
            load_reduction(q),
            twiddles,
            sweep("columns", n // 2, f"radix{radix} {stride}", 4),
            RETURN,
        ],
        sample=[Buffer(radix * stride)],
    )


def radix2(name: str, q: int, n: int, w: int) -> Routine:
    load_reduction(q)
    meaning = f"(a0, a1) becomes (a0 + w a1, a0 - w a1), where w = {w}."
    return _butterflies(name, q, n, 2, constant("r<w>", pair(w, 0, q)), meaning)


def radix3(name: str, q: int, n: int, w: int) -> Routine:
    root = root_of_unity(3, q)
    first, second = radix3_twiddles(w, root, q)
    twiddles = [constant("r<first>", first), constant("r<second>", second)]
    meaning = f"row k becomes a0 + t a1 + t^2 a2, where t = {w} * {root}^k."
    return _butterflies(name, q, n, 3, twiddles, meaning)


def mul4x4(name: str, q: int, n: int) -> Routine:
    require(1 <= n <= 4096, "n must lie between 1 and 4096")
    outputs = [
        [
            _coefficient("r<sum>", degree, 2),
            "barrett_reduce r<sum>, r<one>",
            f"strh r<sum>, [r0, #{2 * degree}]",
        ]
        for degree in range(7)
    ]
    steps = ["add r0, r0, #14", "add r1, r1, #8", "add r2, r2, #8"]
    step = [_load_factors("r1", "r2", 2), _straddle(2), outputs, steps]
    return routine(
        name,
        description=f"""
            c[i] = a[i] * b[i], as polynomials modulo q = {q}.
            Inputs are within 2 q of 0, and outputs within 3/4 q.
            """,
        arguments=f"int16_t c[{n}][7], const int16_t a[{n}][4], const int16_t b[{n}][4]",
        contract=f"""
            {CONTRACT} modulus={q}
            in(r1)=s16[{4 * n}]:-2*q..2*q in(r2)=s16[{4 * n}]:-2*q..2*q
            out(r0)=s16[{7 * n}]:-3*q/4..3*q/4
            """,
        macros=BARRETT,
        body=[load_reduction(q), sweep("products", n, step, 2), RETURN],
        sample=[Buffer(14 * n), Buffer(8 * n), Buffer(8 * n)],
    )


RADIX2_16 = Kernel(
    "ntrup_radix2_16_m4",
    M4,
    "Radix-2 butterflies on 16-bit coefficients",
    radix2,
    {"q": Q, "n": 64, "w": root_of_unity(5, Q)},
)
RADIX3_16 = Kernel(
    "ntrup_radix3_16_m4",
    M4,
    "Radix-3 butterflies on 16-bit coefficients",
    radix3,
    {"q": Q, "n": 64, "w": 1},
)
MUL4X4_16 = Kernel(
    "ntrup_mul4x4_16_m4", M4, "4x4 products of 16-bit coefficients", mul4x4, {"q": Q, "n": 16}
)
KERNELS = (RADIX2_16, RADIX3_16, MUL4X4_16)
