"""Products in the NTRU Prime ring modulo 3, by Karatsuba on the Toeplitz matrix of g.

The entries of the matrix and the vector are words of four coefficients. For n words of v and
2 n of diagonals u, entry k of the product is the sum of v[j] * u[k - j + n - 1]. It fills two
words, so neighbours overlap and the product has n + 1.
"""

from __future__ import annotations

from beatwise.kernels import papers
from beatwise.kernels.m4.ntrup_bytes import FINISH, SHRINK, SHRUNK, SIXES, TAKE, THREES, UNSIGNED
from beatwise.kernels.m4.ntrup_loops import (
    COMPACT,
    FIRST,
    RESULT,
    RETURN,
    SECOND,
    Call,
    advance,
    padded_copy,
    sweep,
)
from beatwise.kernels.m4.ntrup_ring import product, require_ring
from beatwise.kernels.m4.ntrup_toeplitz import diagonals
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import M4, Buffer, Kernel, Published, Routine, require
from beatwise.kernels.text import Lines, routine, with_every_register

_LEVELS = 3  # each doubles the bytes, which start at 30
_UNREDUCED = 14  # products of words that fit on top of a shrunk word
# By the entries that the schoolbook keeps in registers, the steps whose loads fit there too
_STEPS_AT_ONCE = {4: 2, 5: 1}
_LEVEL_COST = 19  # for each word, in the time of a product of words


def _toeplitz(
    name: str, words: int, bound: int, body: Lines, macros: Lines, *calls: Routine
) -> Routine:
    return routine(
        name,
        description=f"""
            y = the sum of v[j] * u[k - j + {words - 1}] * 2^(32 k) over j, k < {words}, modulo 3
            in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most {bound}.
            """,
        arguments=f"uint32_t y[{words + 1}], const uint32_t u[{2 * words}], "
        f"const uint32_t v[{words}]",
        contract=COMPACT,
        macros=macros,
        body=body,
        calls=calls,
        sample=[Buffer(4 * words + 4), Buffer(8 * words), Buffer(4 * words)],
    )


def _schoolbook(name: str, words: int) -> Routine:
    """A few entries stay in registers while a window slides down the diagonals."""
    width = next(each for each in _STEPS_AT_ONCE if words % each == 0)
    at_once, entries = _STEPS_AT_ONCE[width], range(width)

    def load(index: int) -> str:
        return f"ldr r<u{index}>, [r<u>, #{4 * index}]"

    def steps(first: int) -> Lines:
        tops = {j: words - 1 - j for j in range(first, first + at_once)}
        full = first and first % _UNREDUCED == 0
        return [
            [f"shrink r<y{k}>" for k in range(width + 1) if full],
            [[f"ldr r<v{j}>, [r<v>, #{4 * j}]", load(top)] for j, top in tops.items()],
            [
                f"umlal r<y{k}>, r<y{k + 1}>, r<u{top + k}>, r<v{j}>"
                for j, top in tops.items()
                for k in entries
            ],
        ]

    group = [
        "vmov s<y>, r<y>",
        [f"mov r<y{k + 1}>, #0" for k in entries],
        [load(words - 1 + k) for k in entries[1:]],
        [steps(first) for first in range(0, words, at_once)],
        "vmov r<y>, s<y>",
        [[f"shrink r<y{k}>", f"str r<y{k}>, [r<y>, #{4 * k}]"] for k in entries],
        f"shrink r<y{width}>",
        f"mov r<y0>, r<y{width}>",
        [f"add r<{pointer}>, r<{pointer}>, #{4 * width}" for pointer in "yu"],
    ]
    body = [
        [f"mov r<{pointer}>, r{k}" for k, pointer in enumerate("yuv")],
        "mov r<y0>, #0",
        "// The output pointer and its end wait in FP registers, since the steps take all others.",
        [advance("r<end>", 4 * words, "r<y>"), "vmov s<end>, r<end>"],
        ["groups:", group, "vmov r<end>, s<end>", "cmp r<y>, r<end>", "bne groups"],
        "str r<y0>, [r<y>]",
    ]
    return _toeplitz(name, words, SHRUNK, with_every_register(body), SHRINK)


def _split(half: int) -> Lines:
    """Fills the frame with the sums u[d] + u[d + half], and then with v0 - v1."""
    stride = 4 * half
    step = [
        [f"ldr r<u{k}>, [r1, #{k * stride}]" for k in (1, 2, 3)],
        f"ldr r<v1>, [r2, #{stride}]",
        "ldr r<u0>, [r1], #4",
        "ldr r<v0>, [r2], #4",
        [[f"add r<u{k}>, r<u{k}>, r<u{k + 1}>", f"take r<u{k}>, r<threes>"] for k in range(3)],
        "usub8 r<v0>, r<v0>, r<v1>",
        "unsigned r<v0>",
        [f"str r<{x}>, [r0, #{k * stride}]" for k, x in enumerate(("u1", "u2", "v0"), 1)],
        "str r<u0>, [r0], #4",
    ]
    return [THREES, "mov r0, sp", loop("split", half, step)]


def _join(half: int, bound: int) -> Lines:
    """Adds the middle product at r0 to the lower half of y and takes it from the upper half.
    The last word of the lower half lies where the first of the upper one, now in r5, belongs."""
    stride, bias = 4 * half, f"#{bound * 0x01010101:#x}"
    both = [
        "add r<lower>, r<lower>, r<middle>",
        f"add r<upper>, r<upper>, {bias}",
        "sub r<upper>, r<upper>, r<middle>",
    ]
    step = [
        "ldr r<lower>, [r4]",
        f"ldr r<upper>, [r4, #{stride}]",
        "ldr r<middle>, [r0], #4",
        both,
        f"str r<upper>, [r4, #{stride}]",
        "str r<lower>, [r4], #4",
    ]
    return [
        f"ldr r6, [r4, #{stride}]",
        f"str r5, [r4, #{stride}]",
        sweep("join", half, step, 2),
        "mov r<lower>, r6",
        "ldr r<shared>, [r4]",
        f"ldr r<upper>, [r4, #{stride}]",
        "ldr r<middle>, [r0]",
        both,
        "shrink r<lower>",
        "shrink r<shared>",
        "add r<shared>, r<shared>, r<lower>",
        "str r<shared>, [r4]",
        f"str r<upper>, [r4, #{stride}]",
    ]


def _karatsuba(prefix: str, words: int, levels: int) -> Routine:
    """With u0, u1 and u2 a half apart, the halves of the product are
    (u0 + u1) v1 + u1 (v0 - v1) and (u1 + u2) v0 - u1 (v0 - v1)."""
    name = f"{prefix}_toeplitz{words}"
    if not levels:
        return _schoolbook(name, words)
    half = words // 2
    inner, stride = _karatsuba(prefix, half, levels - 1), 4 * half
    frame = (5 * half + 2) // 2 * 8

    def call(*arguments: tuple[str, int]) -> Lines:
        moves = [advance(f"r{k}", n * stride, base) for k, (base, n) in enumerate(arguments)]
        return [moves, f"bl {inner.name}"]

    body = [
        f"sub sp, sp, #{frame}",
        [f"mov r{4 + k}, r{k}" for k in range(3)],
        _split(half),
        call(("sp", 4), ("r5", 1), ("sp", 3)),
        call(("r4", 1), ("sp", 1), ("r6", 0)),
        f"ldr r5, [r4, #{stride}]",
        call(("r4", 0), ("sp", 0), ("r6", 1)),
        advance("r0", 4 * stride, "sp"),
        _join(half, SHRUNK << levels - 1),
        f"add sp, sp, #{frame}",
    ]
    saved = ["push {r4-r8, lr}", body, "pop {r4-r8, pc}"]
    return _toeplitz(name, words, SHRUNK << levels, saved, [SHRINK, TAKE, UNSIGNED], inner)


def _unsigned(name: str, p: int, padded: int) -> Routine:
    return routine(
        name,
        description="a = f, with 2 for -1, and zeros to fill it up.",
        arguments=f"uint8_t a[{padded}], const int8_t f[{p}]",
        contract=COMPACT,
        macros=UNSIGNED,
        body=[THREES, padded_copy("r0", "r1", p, padded, "unsigned r<word>", unroll=4), RETURN],
        sample=[Buffer(padded), Buffer(p)],
    )


def _finish(name: str, p: int) -> Routine:
    words, rest = divmod(p, 4)
    first = [
        "ldrb r<sum>, [r1]",
        f"ldrb r<last>, [r1, #{p - 1}]",
        f"ldrb r<f_last>, [r2, #{p - 1}]",
        f"ldrb r<g_last>, [r3, #{2 * p - 2}]",
        "add r<sum>, r<sum>, r<last>, lsl #1",
        "mla r<sum>, r<f_last>, r<g_last>, r<sum>",
        "and r<last>, r<sum>, #15",
        "add r<sum>, r<last>, r<sum>, lsr #4",
        "strb r<sum>, [r1]",
    ]
    centre = [
        "ldr r<sum>, [r1], #4",
        "// 1 more before the reduction and 1 less after it give -1, 0 or 1.",
        "add r<sum>, r<sum>, r<ones>",
        "shrink r<sum>",
        "finish r<sum>",
        "usub8 r<sum>, r<sum>, r<ones>",
    ]
    return routine(
        name,
        description=f"""
            h = f * g modulo 3 and X^{p} - X - 1, as -1, 0 and 1, where u has the diagonals of g
            and y is their product with f. y is destroyed.
            """,
        arguments=f"int8_t h[{p}], uint8_t y[{4 * words + 4}], const uint8_t f[{p}], "
        f"const uint8_t u[{2 * p}]",
        contract=COMPACT,
        macros=[SHRINK, TAKE, FINISH],
        body=[
            first,
            [THREES, SIXES, "mov r<ones>, #0x01010101"],
            sweep("words", words, [centre, "str r<sum>, [r0], #4"], 3),
            centre,
            [["strb r<sum>, [r0], #1", "lsr r<sum>, r<sum>, #8"]] * rest,
            RETURN,
        ],
        sample=[Buffer(p), Buffer(4 * words + 4), Buffer(p), Buffer(2 * p)],
    )


def _plan(least: int) -> tuple[int, int]:
    """The words and the levels of the cheapest product of at least so many words."""

    def cost(plan: tuple[int, int]) -> float:
        words, levels = plan
        leaves = 3**levels * (words >> levels) * ((words >> levels) + 4)
        return _LEVEL_COST * words * (1.5**levels - 1) + float(leaves)

    granules = [(width << n, n) for n in range(_LEVELS + 1) for width in _STEPS_AT_ONCE]
    return min(((-(-least // granule) * granule, n) for granule, n in granules), key=cost)


def mod3(name: str, p: int) -> Routine:
    require_ring(p, 3, 1536)
    require(p % 2, "p must be odd")
    # The lowest three bytes of the product lack the overlap of an entry before them.
    words, levels = _plan(-(-(p + 3) // 4))
    size = 4 * words
    start = min(4, size - p)
    lead = size - p + start - 3
    v, y, u = 0, size, 2 * size + 8
    calls: list[Call] = [
        (_unsigned(f"{name}_unsigned", p, size), (v, FIRST)),
        (diagonals(f"{name}_diagonals", p, 2 * size, lead, unsigned=True), (u, SECOND)),
        (_karatsuba(name, words, levels), (y, u, v)),
        (_finish(f"{name}_finish", p), (RESULT, y + start, v, u + lead)),
    ]
    return product(name, p, 3, f"by {levels} levels of Karatsuba on bytes", calls, u + 2 * size)


_PUBLISHED = {653: 67_116, 761: 75_704, 857: 99_191, 953: 111_333, 1013: 113_585, 1277: 175_325}
KERNELS = tuple(
    Kernel(
        f"ntrup_mul_mod3_{p}_m4",
        M4,
        f"NTRU Prime product modulo 3 for p = {p}",
        mod3,
        {"p": p},
        Published(cycles, papers.NTRU_PRIME),
    )
    for p, cycles in _PUBLISHED.items()
)
