"""Products in Z[X]/(2^13, X^256 + 1) by striding Toom-Cook and two levels of Karatsuba."""

from __future__ import annotations

from beatwise.kernels import papers
from beatwise.kernels.m4.toom_interpolation import INTERPOLATE
from beatwise.kernels.m4.toom_layout import (
    ALL_BLOCKS,
    BLOCK_BYTES,
    BLOCK_WORDS,
    BLOCKS,
    CONTRACT,
    HALF_BYTES,
    POLYNOMIAL,
    ROWS,
)
from beatwise.kernels.m4.toom_schoolbook import SCHOOLBOOK
from beatwise.kernels.model import M4, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import routine

THREE_BLOCKS = rf"""
    // Stores x, y and x + y in three blocks.
    .macro three_blocks block, x, y
    str \x, [r<blocks>, #({BLOCK_BYTES} * (\block))]
    str \y, [r<blocks>, #({BLOCK_BYTES} * (\block + 1))]
    uadd16 r<sum>, \x, \y
    str r<sum>, [r<blocks>, #({BLOCK_BYTES} * (\block + 2))]
    .endm
"""
_EVALUATION = rf"""
    // (x, y) = the words for coefficients k and k + 1
    .macro load_pair x, y, k
    ldr r<low>, [r<a>, #(2 * (\k))]
    ldr r<high>, [r<a>, #(2 * (\k) + {HALF_BYTES})]
    pkhbt \x, r<low>, r<high>, lsl #16
    pkhtb \y, r<high>, r<low>, asr #16
    .endm

    // out = x + 2 y
    .macro add_twice out, x, y
    uadd16 \out, \y, \y
    uadd16 \out, \out, \x
    .endm

    // The coefficient of Y^s in each of the seven rows
    .macro toom s, at0, at1, at2, at3, at4, at5, at6
    load_pair \at0, r<a1>, (4 * \s)
    load_pair r<a2>, \at6, (4 * \s + 2)
    uadd16 r<even>, \at0, r<a2>
    uadd16 r<odd>, r<a1>, \at6
    uadd16 \at1, r<even>, r<odd>
    usub16 \at2, r<even>, r<odd>

    uadd16 r<twice>, r<a1>, r<a1>
    add_twice r<odd>, \at6, r<twice>
    uadd16 r<even>, \at0, \at0
    add_twice r<even>, r<a2>, r<even>
    uadd16 r<even>, r<even>, r<even>
    uadd16 \at3, r<even>, r<odd>
    usub16 \at4, r<even>, r<odd>

    add_twice r<upper>, r<a2>, \at6
    add_twice r<upper>, r<a1>, r<upper>
    add_twice \at5, \at0, r<upper>
    .endm
{THREE_BLOCKS}"""


def _rows_of(part: str) -> str:
    return ", ".join(f"r<{part}{row}>" for row in range(ROWS))


def _evaluate(name: str) -> Routine:
    return routine(
        name,
        description=f"""
            Evaluation for striding Toom-Cook and Karatsuba, modulo 2^16: {BLOCKS} blocks for
            toom_schoolbook_16_m4 from each of count >= 1 polynomials of 256 coefficients.
            In block 9 r + 3 s + t, r selects the point X = 0, 1, -1, 1/2, -1/2 (those two times 8),
            2 or infinity; s and then t select even coefficients, odd ones, or their sum.
            The buffers are disjoint and aligned to 4 bytes.
        """,
        arguments="uint16_t *blocks, const uint16_t *a, uint32_t count",
        contract=f"{CONTRACT} assume=r2>=1",
        macros=_EVALUATION,
        body=rf"""
            mov r<blocks>, r0
            mov r<a>, r1
            mov r<count>, r2
            {name}_polynomial:
            mov r<words>, #{BLOCK_WORDS}
            {name}_loop:
            toom 0, {_rows_of("e")}
            toom 2, {_rows_of("f")}
            .irp row, 0, 1, 2, 3, 4, 5, 6
            three_blocks (9 * \row), r<e\row>, r<f\row>
            .endr
            toom 1, {_rows_of("o")}
            toom 3, {_rows_of("p")}
            .irp row, 0, 1, 2, 3, 4, 5, 6
            three_blocks (9 * \row + 3), r<o\row>, r<p\row>
            uadd16 r<x>, r<e\row>, r<o\row>
            uadd16 r<y>, r<f\row>, r<p\row>
            three_blocks (9 * \row + 6), r<x>, r<y>
            .endr
            add r<a>, r<a>, #{HALF_BYTES // BLOCK_WORDS}
            add r<blocks>, r<blocks>, #4
            subs r<words>, r<words>, #1
            bne {name}_loop
            add r<a>, r<a>, #{HALF_BYTES}
            add r<blocks>, r<blocks>, #{ALL_BLOCKS.size - BLOCK_BYTES}
            subs r<count>, r<count>, #1
            bne {name}_polynomial
            bx lr
        """,
        sample=(Buffer(2 * ALL_BLOCKS.size), Buffer(2 * POLYNOMIAL.size), 2),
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
            // The frame holds the blocks of a, which become the products, and then those of b.
            push {{r4, r5, r6, lr}}
            sub sp, sp, #{2 * size}
            mov r4, r0
            mov r5, r2
            mov r0, sp
            movs r2, #1
            bl {EVALUATE.name}
            add r0, sp, #{size}
            mov r1, r5
            movs r2, #1
            bl {EVALUATE.name}

            mov r0, sp
            mov r1, sp
            add r2, sp, #{size}
            movs r3, #{BLOCKS}
            bl {SCHOOLBOOK.name}

            mov r0, r4
            mov r1, sp
            bl {INTERPOLATE.name}
            add sp, sp, #{2 * size}
            pop {{r4, r5, r6, pc}}
        """,
        sample=(POLYNOMIAL,) * 3,
        calls=[step.routine() for step in (EVALUATE, SCHOOLBOOK, INTERPOLATE)],
    )


EVALUATE = Kernel(
    "toom_evaluate_m4",
    M4,
    "Striding Toom-Cook and Karatsuba evaluation to 63 blocks; figures are for both factors",
    _evaluate,
    published=Published(6696, papers.HELIUM),
)
PRODUCT = Kernel(
    "toom_product_m4",
    M4,
    "Product in Z[X]/(2^13, X^256 + 1) by striding Toom-Cook",
    _product,
    published=Published(34884, papers.HELIUM),
)
KERNELS = (EVALUATE, PRODUCT)
