"""Products modulo 3, with a coefficient in each byte.

While no byte passes 255, a product of words is a product of polynomials, and `umaal` makes 16
products of coefficients at once. Factors are 0, 1 or 2, so 48 products fit on top of a byte
that `shrink` has left.
"""

from __future__ import annotations

from dataclasses import dataclass

from beatwise.kernels import papers
from beatwise.kernels.m4.ntrup_loops import (
    CONTRACT,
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
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import M4, Buffer, Kernel, Published, Routine, require
from beatwise.kernels.text import Lines, routine, with_every_register

_STRIP = 4  # words of one factor that stay in registers
_STRIPS_UNREDUCED = 3
_LEVELS = 2  # of Karatsuba

_SHRINK = r"""
// Each byte becomes at most 30, as 16 is 1 modulo 3.
.macro shrink x
    and    r<part>, \x, #0xF0F0F0F0
    and    \x, \x, #0x0F0F0F0F
    add    \x, \x, r<part>, lsr #4
.endm
"""

_REDUCE = r"""
// Takes `amount` from each byte that has as much.
.macro take x, amount
    usub8  r<part>, \x, \amount
    sel    \x, r<part>, \x
.endm

// Bytes of at most 35 become 0, 1 or 2, as 4 is 1 modulo 3.
.macro finish x
    and    r<part>, \x, #0x3C3C3C3C
    and    \x, \x, #0x03030303
    add    \x, \x, r<part>, lsr #2
    take   \x, r<sixes>
    take   \x, r<threes>
.endm
"""
_REDUCE_CONSTANTS = ("mov r<threes>, #0x03030303", "mov r<sixes>, #0x06060606")

_ROW = r"""
// Adds r<b> times the strip r<a0>..r<a3> to the window w0..w3, and `sum` to its lowest word.
// That word leaves in `sum`, and w0 becomes the new top of the window.
.macro row sum, w0, w1, w2, w3
    umaal  \sum, \w0, r<a0>, r<b>
    umaal  \w1, \w0, r<a1>, r<b>
    umaal  \w2, \w0, r<a2>, r<b>
    umaal  \w3, \w0, r<a3>, r<b>
.endm

// `earlier` puts what earlier strips have left of this word into r<sum>.
.macro step earlier, w0, w1, w2, w3
    ldr    r<b>, [r2], #4
    \earlier
    row    r<sum>, r<w\w0>, r<w\w1>, r<w\w2>, r<w\w3>
    str    r<sum>, [r0], #4
.endm
.macro nothing
    mov    r<sum>, #0
.endm
.macro as_it_is
    ldr    r<sum>, [r0]
.endm
.macro shrunk
    as_it_is
    shrink r<sum>
.endm

.macro four_steps earlier
    step   \earlier, 0, 1, 2, 3
    step   \earlier, 1, 2, 3, 0
    step   \earlier, 2, 3, 0, 1
    step   \earlier, 3, 0, 1, 2
.endm
"""

_JOIN = r"""
// With the low product (l0, l1), the high one (h0, h1) and that of the sums (m0, m1):
// l1 += m0 - l0 - h0 and h0 += m1 - l1 - h1. Adding 60 keeps each byte from going below 0.
.macro join quarter
    ldr    r<l0>, [r0]
    ldr    r<l1>, [r0, #\quarter]
    ldr    r<h0>, [r0, #2 * \quarter]
    ldr    r<h1>, [r0, #3 * \quarter]
    ldr    r<m1>, [r1, #\quarter]
    ldr    r<m0>, [r1], #4
    .irp part, l0, l1, h0, h1, m0, m1
    shrink r<\part>
    .endr
    sub    r<both>, r<l1>, r<h0>
    add    r<both>, r<both>, #0x3C3C3C3C
    sub    r<m0>, r<m0>, r<l0>
    add    r<l1>, r<m0>, r<both>
    rsb    r<both>, r<both>, #0x78787878
    sub    r<m1>, r<m1>, r<h1>
    add    r<h0>, r<m1>, r<both>
    str    r<l1>, [r0, #\quarter]
    str    r<h0>, [r0, #2 * \quarter]
    add    r0, r0, #4
.endm
"""

_FOLD = r"""
// X^p = X + 1, so the upper half counts twice: moved down by p bytes, and by p - 1. It starts
// `skew` bytes into a word. r<carried> is what its last word leaves for the next output.
.macro carry
    .if skew == 1
    add    r<carried>, r<above>, r<above>, lsr #8
    .else
    lsr    r<carried>, r<above>, #24
    add    r<carried>, r<carried>, r<above>, lsr #16
    .endif
.endm

.macro fold
    ldr    r<sum>, [r1], #4
    ldr    r<above>, [r<upper>], #4
    shrink r<sum>
    shrink r<above>
    add    r<sum>, r<sum>, r<carried>
    add    r<sum>, r<sum>, r<above>, lsl #32 - 8 * skew
    .if skew == 3
    add    r<sum>, r<sum>, r<above>, lsl #16
    .endif
    carry
    // 1 more before the reduction and 1 less after it give -1, 0 or 1.
    add    r<sum>, r<sum>, r<ones>
    shrink r<sum>
    finish r<sum>
    usub8  r<sum>, r<sum>, r<ones>
.endm
"""


def _schoolbook(name: str, words: int) -> Routine:
    window = range(_STRIP)

    def strip(label: str, earlier: str) -> Lines:
        return [
            [f"ldr r<a{i}>, [r<a>, #{4 * i}]" for i in window],
            f"add r<a>, r<a>, #{4 * _STRIP}",
            [f"mov r<w{i}>, #0" for i in window],
            sweep(f"{label}_words", words // _STRIP, f"four_steps {earlier}", 3),
            [f"str r<w{i}>, [r0, #{4 * i}]" for i in window],
            advance("r0", 4 * (_STRIP - words)),
            advance("r2", -4 * words),
        ]

    def group(label: str, earlier: str) -> Lines:
        """Its first strip makes room for the products of the whole group."""
        others = strip(f"{label}_plain", "as_it_is")
        return [strip(label, earlier), loop(f"{label}_strips", _STRIPS_UNREDUCED - 1, others)]

    groups = words // _STRIP // _STRIPS_UNREDUCED
    return routine(
        name,
        description="""
            c = a * b modulo 3. The coefficients of a and b are 0, 1 or 2, and those of c any byte.
            """,
        arguments=f"uint8_t c[{8 * words}], const uint8_t a[{4 * words}], "
        f"const uint8_t b[{4 * words}]",
        contract=CONTRACT,
        macros=[_SHRINK, _ROW],
        body=with_every_register(
            [
                "mov r<a>, r1",
                group("first", "nothing"),
                loop("later_groups", groups - 1, group("later", "shrunk")) if groups > 1 else (),
            ]
        ),
        sample=[Buffer(8 * words), Buffer(4 * words), Buffer(4 * words)],
    )


def _add_halves(name: str, words: int) -> Routine:
    step = [
        f"ldr r<high>, [r1, #{4 * words}]",
        "ldr r<sum>, [r1], #4",
        "add r<sum>, r<sum>, r<high>",
        "take r<sum>, r<threes>",
        "str r<sum>, [r0], #4",
    ]
    return routine(
        name,
        description="s = a[0] + a[1] modulo 3. All coefficients are 0, 1 or 2.",
        arguments=f"uint8_t s[{4 * words}], const uint8_t a[2][{4 * words}]",
        contract=CONTRACT,
        macros=_REDUCE,
        body=[_REDUCE_CONSTANTS[0], sweep("sums", words, step, 6), RETURN],
        sample=[Buffer(4 * words), Buffer(8 * words)],
    )


def _join(name: str, words: int) -> Routine:
    return routine(
        name,
        description="""
            Karatsuba's last step modulo 3, on any bytes. c holds the products of the low and of
            the high halves, and m that of their sums. c becomes the whole product.
            """,
        arguments=f"uint8_t c[2][{8 * words}], const uint8_t m[{8 * words}]",
        contract=CONTRACT,
        macros=[_SHRINK, _JOIN],
        body=[sweep("joins", words, f"join {4 * words}", 2), RETURN],
        sample=[Buffer(16 * words), Buffer(8 * words)],
    )


def _unsigned(name: str, p: int, padded: int) -> Routine:
    convert = [
        "and r<negative>, r<word>, #0x02020202",
        "and r<word>, r<word>, #0x03030303",
        "sub r<word>, r<word>, r<negative>, lsr #1",
    ]
    return routine(
        name,
        description="a = f, with 2 for -1, and zeros to fill it up.",
        arguments=f"uint8_t a[{padded}], const int8_t f[{p}]",
        contract=CONTRACT,
        body=[padded_copy("r0", "r1", p, padded, convert), RETURN],
        sample=[Buffer(padded), Buffer(p)],
    )


def _fold(name: str, p: int) -> Routine:
    words, rest = divmod(p, 4)
    last_bytes = [["strb r<sum>, [r0], #1", "lsr r<sum>, r<sum>, #8"]] * rest
    return routine(
        name,
        description=f"""
            h = c modulo 3 and X^{p} - X - 1, as -1, 0 and 1. c[{2 * p - 1}] must be a multiple
            of 3. The bytes after it are read but do not matter.
            """,
        arguments=f"int8_t h[{p}], const uint8_t c[{8 * words + 8}]",
        contract=CONTRACT,
        macros=[f".equ skew, {rest}", _SHRINK, _REDUCE, _FOLD],
        body=[
            _REDUCE_CONSTANTS,
            "mov r<ones>, #0x01010101",
            advance("r<upper>", 4 * words, "r1"),
            "ldr r<above>, [r<upper>], #4",
            "bfc r<above>, #0, #8 * skew",
            "shrink r<above>",
            "carry",
            sweep("folds", words, ["fold", "str r<sum>, [r0], #4"], 2),
            "fold",
            last_bytes,
            RETURN,
        ],
        sample=[Buffer(p), Buffer(8 * words + 8)],
    )


@dataclass(frozen=True)
class _Karatsuba:
    """The calls of a product. Operands are offsets into the scratch space."""

    name: str
    leaf_words: int

    def calls(self, words: int, c: int, a: int, b: int, free: int) -> list[Call]:
        if words == self.leaf_words:
            return [(_schoolbook(f"{self.name}_schoolbook", words), (c, a, b))]
        half = words // 2
        size = 4 * half
        a_sum, b_sum, middle, rest = free, free + size, free + 2 * size, free + 4 * size
        add = _add_halves(f"{self.name}_add{size}", half)
        return [
            *self.calls(half, c, a, b, free),
            *self.calls(half, c + 2 * size, a + size, b + size, free),
            (add, (a_sum, a)),
            (add, (b_sum, b)),
            *self.calls(half, middle, a_sum, b_sum, rest),
            (_join(f"{self.name}_join{size}", half), (c, middle)),
        ]


def mod3(name: str, p: int) -> Routine:
    require_ring(p, 3, 1536)
    require(p % 2, "p must be odd")
    granule = 4 * _STRIP * _STRIPS_UNREDUCED << _LEVELS
    size = -(-p // granule) * granule
    unsigned = _unsigned(f"{name}_unsigned", p, size)
    a, b, c, free = 0, size, 2 * size, 4 * size
    calls: list[Call] = [
        (unsigned, (a, FIRST)),
        (unsigned, (b, SECOND)),
        *_Karatsuba(name, size // 4 >> _LEVELS).calls(size // 4, c, a, b, free),
        (_fold(f"{name}_fold", p), (RESULT, c)),
    ]
    method = f"by {_LEVELS} levels of Karatsuba on bytes"
    return product(name, p, 3, method, calls, free + 4 * size - (4 * size >> _LEVELS))


def mul8x8(name: str, n: int) -> Routine:
    require(1 <= n <= 4096, "n must lie between 1 and 4096")
    outputs = range(4)
    step = [
        [f"ldr r<{x}{i}>, [r{k}], #4" for i in range(2) for k, x in ((1, "a"), (2, "b"))],
        "umull r<c0>, r<c1>, r<a0>, r<b0>",
        "umull r<c2>, r<c3>, r<a1>, r<b1>",
        "umlal r<c1>, r<c2>, r<a0>, r<b1>",
        "umlal r<c1>, r<c2>, r<a1>, r<b0>",
        [[f"finish r<c{k}>", f"str r<c{k}>, [r0], #4"] for k in outputs],
    ]
    return routine(
        name,
        description="""
            c[i] = a[i] * b[i], as polynomials modulo 3. All coefficients are 0, 1 or 2.
            """,
        arguments=f"uint8_t c[{n}][16], const uint8_t a[{n}][8], const uint8_t b[{n}][8]",
        contract=CONTRACT,
        macros=_REDUCE,
        body=[_REDUCE_CONSTANTS, sweep("products", n, step, 2), RETURN],
        sample=[Buffer(16 * n), Buffer(8 * n), Buffer(8 * n)],
    )


MUL8X8 = Kernel("ntrup_mul8x8_mod3_m4", M4, "8x8 products modulo 3", mul8x8, {"n": 16})
_PUBLISHED = {653: 67_116, 761: 75_704, 857: 99_191, 953: 111_333, 1013: 113_585, 1277: 175_325}
PRODUCTS = {
    p: Kernel(
        f"ntrup_mul_mod3_{p}_m4",
        M4,
        f"NTRU Prime product modulo 3 for p = {p}",
        mod3,
        {"p": p},
        Published(cycles, papers.NTRU_PRIME),
    )
    for p, cycles in _PUBLISHED.items()
}
MOD3_761 = PRODUCTS[761]
KERNELS = (MUL8X8, *PRODUCTS.values())
