"""Products in Z[X]/(2^13, X^256 + 1) by striding Toom-Cook, Karatsuba and schoolbook.

A polynomial is four parts, a = a0 + a1 X + a2 X^2 + a3 X^3, each in Y = X^4 with Y^64 = -1.
Every smaller ring is negacyclic too, so no product is longer than its factors.
"""

from __future__ import annotations

from beatwise.kernels import papers
from beatwise.kernels.m55.toom_schoolbook import BLOCK_BYTES, SCHOOLBOOK
from beatwise.kernels.model import M55, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import constant, routine

_POLYNOMIAL_BYTES = 512
_ROWS, _ROW_BYTES = 7, 128
BLOCKS = 3 * _ROWS
POLYNOMIAL = Buffer(_POLYNOMIAL_BYTES)
_ALL_ROWS = Buffer(_ROWS * _ROW_BYTES)
ALL_BLOCKS = Buffer(BLOCKS * BLOCK_BYTES)

# Offsets of vector loads and stores reach 508 bytes either way, so the pointer is in row 3.
_ROW_ACCESS = rf"""
    .macro row operation, vector, index
    \operation\().32 \vector, [r<rows>, #((\index - 3) * {_ROW_BYTES})]
    .endm
"""
_FOUR_WAY = r"""
    // Loads (ld) or stores (st) 32 coefficients; vector k holds those at k modulo 4.
    .macro four_way access, pointer, v0, v1, v2, v3
    v\access\()40.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()41.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()42.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()43.16 {\v0, \v1, \v2, \v3}, [\pointer]!
    .endm
"""


def _factors(**values: int) -> list[list[str]]:
    return [constant(f"r<{name}>", value % (1 << 16)) for name, value in values.items()]


def _evaluate(name: str) -> Routine:
    return routine(
        name,
        description="""
            Evaluation for striding 4-way Toom-Cook. With a = a0 + a1 X + a2 X^2 + a3 X^3 and each
            part a polynomial in X^4, the seven rows of 64 coefficients are its values modulo 2^16
            at X = 0, 1, -1, 1/2, -1/2 (those two times 8), 2 and infinity.
            The buffers are disjoint and aligned to 4 bytes.
        """,
        arguments="uint16_t rows[448], const uint16_t a[256]",
        macros=[_ROW_ACCESS, _FOUR_WAY],
        body=[
            _factors(two=2, three=3),
            f"""
            add r<rows>, r0, #{3 * _ROW_BYTES}
            mov r<passes>, #8
            dls r<passes>, r<passes>
            {name}_loop:
            four_way ld, r1, q<a0>, q<a1>, q<a2>, q<a3>
            row vstrw, q<a0>, 0
            row vstrw, q<a3>, 6

            vadd.i16 q<even>, q<a0>, q<a2>
            vadd.i16 q<odd>, q<a1>, q<a3>
            vadd.i16 q<value>, q<even>, q<odd>
            row vstrw, q<value>, 1
            vsub.i16 q<value>, q<even>, q<odd>
            row vstrw, q<value>, 2

            vmla.s16 q<even>, q<a0>, r<three> // 4 a0 + a2
            vmla.s16 q<odd>, q<a1>, r<three> // 4 a1 + a3
            vmla.s16 q<a2>, q<a3>, r<two>
            vmla.s16 q<a1>, q<a2>, r<two>
            vmla.s16 q<a0>, q<a1>, r<two>
            row vstrw, q<a0>, 5

            vadd.i16 q<even>, q<even>, q<even>
            vadd.i16 q<value>, q<even>, q<odd>
            row vstrw, q<value>, 3
            vsub.i16 q<value>, q<even>, q<odd>
            row vstrw, q<value>, 4
            add r<rows>, r<rows>, #16
            le r<passes>, {name}_loop
            bx lr
            """,
        ],
        sample=(_ALL_ROWS, POLYNOMIAL),
    )


def _karatsuba_evaluate(name: str) -> Routine:
    return routine(
        name,
        description="""
            Evaluation for striding Karatsuba. Each of seven rows of 64 coefficients gives three
            blocks of 32, modulo 2^16: its even coefficients, its odd ones, and their sum.
            A block holds its own even coefficients first, as toom_schoolbook_32 takes them.
            The buffers are disjoint and aligned to 4 bytes.
        """,
        arguments="uint16_t blocks[672], const uint16_t rows[448]",
        macros=_FOUR_WAY,
        body=rf"""
            mov r<passes>, #{_ROWS}
            dls r<passes>, r<passes>
            {name}_loop:
            .irp half, 0, 16
            four_way ld, r1, q<even0>, q<odd0>, q<even1>, q<odd1>
            .irp part, 0, 1
            vstrw.32 q<even\part>, [r0, #(32 * \part + \half)]
            vstrw.32 q<odd\part>, [r0, #({BLOCK_BYTES} + 32 * \part + \half)]
            vadd.i16 q<sum>, q<even\part>, q<odd\part>
            vstrw.32 q<sum>, [r0, #({2 * BLOCK_BYTES} + 32 * \part + \half)]
            .endr
            .endr
            add r0, r0, #{3 * BLOCK_BYTES}
            le r<passes>, {name}_loop
            bx lr
        """,
        sample=(ALL_BLOCKS, _ALL_ROWS),
    )


def _karatsuba_interpolate(name: str) -> Routine:
    return routine(
        name,
        description="""
            Interpolation for striding Karatsuba, modulo 2^16. Each three blocks e, o and s are
            polynomials in Y^2, laid out as toom_karatsuba_evaluate does. They give the row
            e + (s - e - o) Y + o Y^2 modulo Y^64 + 1.
            The buffers are disjoint and aligned to 4 bytes.
        """,
        arguments="uint16_t rows[448], const uint16_t blocks[672]",
        macros=_FOUR_WAY,
        body=rf"""
            mov r<passes>, #{_ROWS}
            dls r<passes>, r<passes>
            {name}_loop:
            ldrh r<carry>, [r1, #{2 * BLOCK_BYTES - 2}] // the top of o wraps around, negated
            rsb r<carry>, r<carry>, #0
            .irp half, 0, 16
            .irp part, 0, 1
            vldrw.32 q<e\part>, [r1, #(32 * \part + \half)]
            vldrw.32 q<o\part>, [r1, #({BLOCK_BYTES} + 32 * \part + \half)]
            vldrw.32 q<s\part>, [r1, #({2 * BLOCK_BYTES} + 32 * \part + \half)]
            vsub.i16 q<s\part>, q<s\part>, q<e\part>
            vsub.i16 q<s\part>, q<s\part>, q<o\part>
            .endr
            vadd.i16 q<e1>, q<e1>, q<o0>
            vshlc q<o1>, r<carry>, #16
            vadd.i16 q<e0>, q<e0>, q<o1>
            four_way st, r0, q<e0>, q<s0>, q<e1>, q<s1>
            .endr
            add r1, r1, #{3 * BLOCK_BYTES}
            le r<passes>, {name}_loop
            bx lr
        """,
        sample=(_ALL_ROWS, ALL_BLOCKS),
    )


def _interpolate(name: str) -> Routine:
    inverses = {f"inverse{odd}": pow(odd, -1, 1 << 16) for odd in (3, 9, 15)}
    negated = {f"minus{factor}": -factor for factor in (4, 16, 20, 64, 65)}
    return routine(
        name,
        description="""
            Interpolation for striding 4-way Toom-Cook. The rows are the values modulo 2^16 of
            c0 + c1 X + ... + c6 X^6 at the points of toom_evaluate (at 1/2 and -1/2, times 64).
            The result is that sum modulo X^256 + 1, right in the low 13 bits of each coefficient.
            The buffers are disjoint and aligned to 4 bytes.
        """,
        arguments="uint16_t c[256], const uint16_t rows[448]",
        macros=[
            _ROW_ACCESS,
            _FOUR_WAY,
            r"""
            // a = a / (odd << shift), which loses the top `shift` bits
            .macro divide a, odd, shift
            vmul.i16 \a, \a, r<inverse\odd>
            vshr.u16 \a, \a, #\shift
            .endm
            """,
        ],
        body=[
            f"add r<rows>, r1, #{3 * _ROW_BYTES}",
            _factors(**inverses, **negated, carry0=0, carry1=0, carry2=0),
            rf"""
            mov r<passes>, #8
            dls r<passes>, r<passes>
            {name}_loop:
            row vldrw, q<one>, 1
            row vldrw, q<minus_one>, 2
            vhsub.u16 q<c3>, q<one>, q<minus_one> // c1 + c3 + c5
            vsub.i16 q<c4>, q<one>, q<c3>
            row vldrw, q<half>, 3
            row vldrw, q<minus_half>, 4
            vhadd.u16 q<c2>, q<half>, q<minus_half> // 64 c0 + 16 c2 + 4 c4 + c6
            vsub.i16 q<c1>, q<half>, q<minus_half> // 64 c1 + 16 c3 + 4 c5
            row vldrw, q<two>, 5
            vadd.i16 q<c5>, q<two>, q<half> // 65 (c0 + c6) + 34 (c1 + c5) + 20 (c2 + c4) + 16 c3

            row vldrw, q<c0>, 0
            row vldrw, q<c6>, 6
            vadd.i16 q<ends>, q<c0>, q<c6>
            vmla.s16 q<c5>, q<ends>, r<minus65>
            vsub.i16 q<c4>, q<c4>, q<ends> // c2 + c4
            vmla.s16 q<c5>, q<c4>, r<minus20>
            vsub.i16 q<c2>, q<c2>, q<c6>
            vmla.s16 q<c2>, q<c0>, r<minus64>
            vmla.s16 q<c2>, q<c4>, r<minus4>
            divide q<c2>, 3, 2
            vsub.i16 q<c4>, q<c4>, q<c2>

            vmla.s16 q<c5>, q<c3>, r<minus16>
            divide q<c5>, 9, 1 // c1 + c5
            vsub.i16 q<c3>, q<c3>, q<c5>
            vmla.s16 q<c1>, q<c5>, r<minus4>
            vmla.s16 q<c1>, q<c3>, r<minus16>
            divide q<c1>, 15, 2
            vsub.i16 q<c5>, q<c5>, q<c1>

            // X^4 moves the upper three parts on by one lane.
            vshlc q<c4>, r<carry0>, #16
            vadd.i16 q<c0>, q<c0>, q<c4>
            vshlc q<c6>, r<carry2>, #16
            vadd.i16 q<c2>, q<c2>, q<c6>
            vshlc q<c5>, r<carry1>, #16
            vadd.i16 q<c1>, q<c1>, q<c5>
            four_way st, r0, q<c0>, q<c1>, q<c2>, q<c3>
            add r<rows>, r<rows>, #16
            le r<passes>, {name}_loop

            // What left the last lane comes back negated.
            sub r0, r0, #{_POLYNOMIAL_BYTES}
            .irp k, 0, 1, 2
            ldrh r<first>, [r0, #(2 * \k)]
            sub r<first>, r<first>, r<carry\k>
            strh r<first>, [r0, #(2 * \k)]
            .endr
            bx lr
            """,
        ],
        sample=(POLYNOMIAL, _ALL_ROWS),
    )


def _product(name: str) -> Routine:
    size = ALL_BLOCKS.size
    return routine(
        name,
        description="""
            c = a * b in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
            The top three bits of the inputs do not matter. The buffers are aligned to 4 bytes and
            may overlap.
        """,
        arguments="uint16_t c[256], const uint16_t a[256], const uint16_t b[256]",
        contract="returns=void",
        body=f"""
            // The frame is three areas of {size} bytes. The first holds rows, then the products.
            push {{r4, r5, r6, lr}}
            sub sp, sp, #{3 * size}
            mov r4, r0
            mov r5, r2

            mov r0, sp
            bl {EVALUATE.name}
            add r0, sp, #{size}
            mov r1, sp
            bl {KARATSUBA_EVALUATE.name}

            mov r0, sp
            mov r1, r5
            bl {EVALUATE.name}
            add r0, sp, #{2 * size}
            mov r1, sp
            bl {KARATSUBA_EVALUATE.name}

            mov r0, sp
            add r1, sp, #{size}
            add r2, sp, #{2 * size}
            movs r3, #{BLOCKS}
            bl {SCHOOLBOOK.name}

            add r0, sp, #{size}
            mov r1, sp
            bl {KARATSUBA_INTERPOLATE.name}
            mov r0, r4
            add r1, sp, #{size}
            bl {INTERPOLATE.name}
            add sp, sp, #{3 * size}
            pop {{r4, r5, r6, pc}}
        """,
        sample=(POLYNOMIAL,) * 3,
        calls=[step.routine() for step in STEPS],
    )


EVALUATE = Kernel(
    "toom_evaluate",
    M55,
    "Striding Toom-Cook evaluation, 256 coefficients to 7 rows of 64",
    _evaluate,
    published=Published(289, papers.HELIUM, modelled=257),
)
KARATSUBA_EVALUATE = Kernel(
    "toom_karatsuba_evaluate",
    M55,
    "Striding Karatsuba evaluation, 7 rows of 64 coefficients to 21 blocks of 32",
    _karatsuba_evaluate,
    published=Published(330, papers.HELIUM, modelled=329),
)
KARATSUBA_INTERPOLATE = Kernel(
    "toom_karatsuba_interpolate",
    M55,
    "Striding Karatsuba interpolation, 21 blocks of 32 coefficients to 7 rows of 64",
    _karatsuba_interpolate,
    published=Published(370, papers.HELIUM, modelled=356),
)
INTERPOLATE = Kernel(
    "toom_interpolate",
    M55,
    "Striding Toom-Cook interpolation, 7 rows of 64 coefficients to 256",
    _interpolate,
    published=Published(531, papers.HELIUM, modelled=500),
)
STEPS = (EVALUATE, KARATSUBA_EVALUATE, SCHOOLBOOK, KARATSUBA_INTERPOLATE, INTERPOLATE)
PRODUCT = Kernel(
    "toom_product",
    M55,
    "Product in Z[X]/(2^13, X^256 + 1) by striding Toom-Cook",
    _product,
    published=Published(7790, papers.HELIUM, best=6411),
)
KERNELS = (EVALUATE, KARATSUBA_EVALUATE, KARATSUBA_INTERPOLATE, INTERPOLATE, PRODUCT)
