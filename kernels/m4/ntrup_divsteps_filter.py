"""Applies a row of a transition matrix to a pair of polynomials (v, r).

A word holds a coefficient of each, and a tap one of each entry of the row, so `smlad` makes this
a filter: y[i] is the sum of h[j] x[i + j]. Karatsuba's method, transposed, makes three filters of
half the rate and half the taps from one:

    middle[i] = sum of (h[2j] + h[2j + 1]) x[2i + 2j + 1]
    y[2i + a] = middle[i] + sum of h[2j + a] (x[2i + 2j + 2a] - x[2i + 2j + 1]), for a = 0 and 1

Two levels give nine parts, which lie side by side in memory.
"""

from __future__ import annotations

from itertools import product

from beatwise.kernels.m4.modular import BARRETT
from beatwise.kernels.m4.ntrup_loops import CONTRACT
from beatwise.kernels.model import M4, Buffer, Kernel, Routine
from beatwise.kernels.text import Lines, routine, with_every_register

JUMP = 32  # divsteps in a matrix, and so taps in a row
ABREAST = 4  # sums that share each load
PHASES = 4
_MIDDLE = 2
PARTS = tuple(product(range(3), repeat=2))  # 0, 1 or _MIDDLE at each level
_PART_TAPS = JUMP // PHASES
TAP_WORDS = _PART_TAPS * len(PARTS)
ROW_WORDS = TAP_WORDS + 2  # q and its reciprocal follow the taps
_BLOCK = ABREAST * PHASES  # coefficients in a pass
_BLOCK_BYTES = 4 * ABREAST * len(PARTS)
_WINDOW_NAMES = 8
_SAMPLE_LENGTH = 768


def first_window(first: int, stride: int) -> Lines:
    """The words that `sliding_sums` starts with. It leaves those for the taps that follow."""
    return [_load_word(i, first, stride) for i in range(ABREAST - 1)]


def sliding_sums(sums: str, start: str | None, taps: int, first: int, stride: int) -> Lines:
    """sums[k] = start[k] + the sum of tap j times word j + k, behind r<taps> and r<words>."""

    def term(j: int, k: int) -> str:
        operands = f"r<{sums}{k}>, r<tap{j % 2}>, r<word{(j + k) % _WINDOW_NAMES}>"
        addend = sums if j else start
        return f"smlad {operands}, r<{addend}{k}>" if addend else f"smuad {operands}"

    def loads(j: int) -> Lines:
        tap = f"ldr r<tap{j % 2}>, [r<taps>, #{4 * (first + j * stride)}]"
        return tap, _load_word(j + ABREAST - 1, first, stride)

    return [
        [loads(j), loads(j + 1), [term(each, k) for each in (j, j + 1) for k in range(ABREAST)]]
        for j in range(0, taps, 2)
    ]


def _load_word(i: int, first: int, stride: int) -> str:
    return f"ldr r<word{i % _WINDOW_NAMES}>, [r<words>, #{4 * (first + i * stride)}]"


def split_taps(base: str, first: int) -> Lines:
    """Stores the nine parts of r<tap0> to r<tap3>, from word `first` on."""
    halves = (("tap0", "tap2"), ("tap1", "tap3"), ("lower", "upper"))
    return [
        ("sadd16 r<lower>, r<tap0>, r<tap1>", "sadd16 r<upper>, r<tap2>, r<tap3>"),
        [
            (
                f"sadd16 r<both>, r<{even}>, r<{odd}>",
                [
                    f"str r<{value}>, [{base}, #{4 * (first + PARTS.index((a, b)))}]"
                    for b, value in enumerate((even, odd, "both"))
                ],
            )
            for a, (even, odd) in enumerate(halves)
        ],
    ]


def split(name: str) -> Routine:
    body = [
        (_interleaved(0), _interleaved(1), _first_level(0)),
        [
            [[(_interleaved(m + 1), _first_level(m)) for m in (2 * i + 1, 2 * i + 2)], _parts(i)]
            for i in range(ABREAST)
        ],
        [f"add {pointer}, {pointer}, #{2 * _BLOCK}" for pointer in ("r1", "r2")],
        f"add r0, r0, #{_BLOCK_BYTES}",
    ]
    length = _SAMPLE_LENGTH + JUMP
    return routine(
        name,
        description=f"""
            Prepares n coefficients of v and r for ntrup_divsteps_filter_m4, in n / 4 entries.
            n is a positive multiple of {_BLOCK}. It reads n + 4 of each, which are below 2^13 in
            size. Arrays that start on a word are fastest.
            """,
        arguments=f"uint32_t parts[][{len(PARTS)}], const int16_t *v, const int16_t *r, uint32_t n",
        contract=CONTRACT,
        body=_in_blocks(body),
        sample=[Buffer(length * len(PARTS)), *[Buffer(2 * length + 8)] * 2, length],
    )


def _interleaved(m: int) -> Lines:
    """x[2m] and x[2m + 1]"""
    return [
        (f"ldr r<v>, [r1, #{4 * m}]", f"ldr r<r>, [r2, #{4 * m}]"),
        f"pkhbt r<x{2 * m}>, r<v>, r<r>, lsl #16",
        [f"pkhtb r<x{2 * m + 1}>, r<r>, r<v>, asr #16"] * (2 * m < _BLOCK + 2),
    ]


def _first_level(m: int) -> Lines:
    return [f"ssub16 {_half(a, m)}, r<x{2 * m + 2 * a}>, {_half(_MIDDLE, m)}" for a in range(2)]


def _half(a: int, m: int) -> str:
    """Word m of part a of the first level."""
    return f"r<x{2 * m + 1}>" if a == _MIDDLE else f"r<half{a}_{m}>"


def _parts(i: int) -> Lines:
    def part(at: int, a: int, b: int) -> Lines:
        middle, place = _half(a, 2 * i + 1), f"[r0, #{4 * (i * len(PARTS) + at)}]"
        if b == _MIDDLE:
            return f"str {middle}, {place}"
        return f"ssub16 r<part>, {_half(a, 2 * i + 2 * b)}, {middle}", f"str r<part>, {place}"

    return [part(at, *each) for at, each in enumerate(PARTS)]


def filter_row(name: str) -> Routine:
    body = [
        _part("common", None, _MIDDLE, _MIDDLE),
        [_part(f"shared{b}_", "common", _MIDDLE, b) for b in range(2)],
        [[_part("own", None, a, _MIDDLE), _phase(a, 0), _phase(a, 1)] for a in range(2)],
        (f"add r<y>, r<y>, #{2 * _BLOCK}", f"add r<words>, r<words>, #{_BLOCK_BYTES}"),
    ]
    moves = [f"mov r<{each}>, r{at}" for at, each in enumerate(("y", "words", "taps"))]
    return routine(
        name,
        description=f"""
            Multiplies (v, r) by a row from ntrup_divsteps_m4, modulo its q. parts holds n + {JUMP}
            coefficients of each, from ntrup_divsteps_split_m4. y[i], for i < n, is coefficient
            {JUMP} + i of the product with the first row, or {JUMP - 1} + i with the second.
            n is a positive multiple of {_BLOCK}. If v and r are within 0.7 q of 0, so is y.
            """,
        arguments=f"int16_t *y, uint32_t parts[][{len(PARTS)}], const uint32_t row[{ROW_WORDS}], "
        "uint32_t n",
        contract=CONTRACT,
        macros=BARRETT,
        body=_in_blocks(body, moves),
        sample=[
            Buffer(2 * _SAMPLE_LENGTH),
            Buffer((_SAMPLE_LENGTH + JUMP) * len(PARTS)),
            Buffer(4 * ROW_WORDS),
            _SAMPLE_LENGTH,
        ],
    )


def _part(sums: str, start: str | None, a: int, b: int) -> Lines:
    place = PARTS.index((a, b)), len(PARTS)
    return first_window(*place), sliding_sums(sums, start, _PART_TAPS, *place)


def _phase(a: int, b: int) -> Lines:
    """y[4k + 2b + a]. Parts may wrap around, since their sum does not."""
    sums = range(ABREAST)
    return [
        [f"add r<sum{k}>, r<own{k}>, r<shared{b}_{k}>" for k in sums],
        _part("sum", "sum", a, b),
        [f"ldr r<{c}>, [r<taps>, #{4 * at}]" for at, c in enumerate(("q", "one"), TAP_WORDS)],
        [f"barrett_reduce r<sum{k}>, r<one>" for k in sums],
        [f"strh r<sum{k}>, [r<y>, #{2 * (PHASES * k + 2 * b + a)}]" for k in sums],
    ]


def _in_blocks(body: Lines, setup: Lines = ()) -> Lines:
    """A function that counts its fourth argument down."""
    again = f"subs r<left>, r<left>, #{_BLOCK}", "bne blocks"
    return with_every_register([setup, "mov r<left>, r3", "blocks:", body, again])


SPLIT = Kernel(
    "ntrup_divsteps_split_m4", M4, "Karatsuba's parts of 800 pairs of coefficients", split
)
FILTER = Kernel(
    "ntrup_divsteps_filter_m4", M4, "A row of 32 divsteps on 768 pairs of coefficients", filter_row
)
KERNELS = (SPLIT, FILTER)
