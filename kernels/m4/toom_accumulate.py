"""The Toom-Cook product in little memory: only one row at a time is evaluated and multiplied."""

from __future__ import annotations

from beatwise.kernels.m4.toom import THREE_BLOCKS
from beatwise.kernels.m4.toom_interpolation import interpolation_steps
from beatwise.kernels.m4.toom_layout import (
    ALL_ROWS,
    BLOCK_BYTES,
    BLOCK_WORDS,
    HALF_BYTES,
    POLYNOMIAL,
    ROW_WORDS,
)
from beatwise.kernels.m4.toom_schoolbook import SCHOOLBOOK
from beatwise.kernels.model import M4, Buffer, Kernel, Routine
from beatwise.kernels.text import address, routine, table

_ROW_BLOCKS = Buffer(9 * BLOCK_BYTES)
# 0, 1, -1, 1/2, -1/2, 2 and infinity, each as a numerator and a denominator
_POINTS = ((0, 1), (1, 1), (-1, 1), (1, 2), (-1, 2), (2, 1), (1, 0))


def _evaluate_row(name: str) -> Routine:
    return routine(
        name,
        description="""
            A step of toom_accumulate_m4: the 9 blocks of one row, as toom_evaluate_m4 gives them.
            The halves of w01 and w23 are the weights of the four parts of a.
        """,
        arguments="uint16_t blocks[144], const uint16_t a[256], uint32_t w01, uint32_t w23",
        macros=[
            rf"""
            .macro weigh sum, offset
            ldr r<a01>, [r<a>, #(\offset)]
            ldr r<a23>, [r<a>, #(\offset + 4)]
            smuad \sum, r<a01>, r2
            smlad \sum, r<a23>, r3, \sum
            .endm

            // The row's word for Y^s
            .macro evaluate word, s
            weigh r<low>, (8 * \s)
            weigh r<high>, (8 * \s + {HALF_BYTES})
            pkhbt \word, r<low>, r<high>, lsl #16
            .endm
            """,
            THREE_BLOCKS,
        ],
        body=f"""
            mov r<blocks>, r0
            mov r<a>, r1
            mov r<words>, #{BLOCK_WORDS}
            {name}_loop:
            evaluate r<e>, 0
            evaluate r<f>, 2
            three_blocks 0, r<e>, r<f>
            evaluate r<o>, 1
            evaluate r<p>, 3
            three_blocks 3, r<o>, r<p>
            uadd16 r<x>, r<e>, r<o>
            uadd16 r<y>, r<f>, r<p>
            three_blocks 6, r<x>, r<y>
            add r<a>, r<a>, #{HALF_BYTES // BLOCK_WORDS}
            add r<blocks>, r<blocks>, #4
            subs r<words>, r<words>, #1
            bne {name}_loop
            bx lr
        """,
        sample=(_ROW_BLOCKS, POLYNOMIAL, 1, 0),
    )


def _add(name: str) -> Routine:
    return routine(
        name,
        description="A step of toom_accumulate_m4: sum += term modulo 2^16.",
        arguments="uint16_t sum[256], const uint16_t term[256]",
        body=rf"""
            mov r<count>, #{POLYNOMIAL.size // 32}
            {name}_loop:
            .irp k, 0, 1, 2, 3, 4, 5, 6, 7
            ldr r<sum>, [r0, #(4 * \k)]
            ldr r<term>, [r1, #(4 * \k)]
            uadd16 r<sum>, r<sum>, r<term>
            str r<sum>, [r0, #(4 * \k)]
            .endr
            add r0, r0, #32
            add r1, r1, #32
            subs r<count>, r<count>, #1
            bne {name}_loop
            bx lr
        """,
        sample=(POLYNOMIAL, POLYNOMIAL),
    )


def _accumulate(name: str) -> Routine:
    evaluate, add = _evaluate_row(f"{name}_row"), _add(f"{name}_add")
    karatsuba, toom = interpolation_steps()
    first, second, frame = (ALL_ROWS.size + n * _ROW_BLOCKS.size for n in range(3))
    weights = (x**k * z ** (3 - k) for x, z in _POINTS for k in range(4))
    rows = f"""
        mov r8, #0
        .L{name}_point:
        add r0, sp, #{first}
        mov r1, r5
        ldrd r2, r3, [r7]
        bl {evaluate.name}
        add r0, sp, #{second}
        mov r1, r6
        ldrd r2, r3, [r7], #8
        bl {evaluate.name}
        add r0, sp, #{first}
        mov r1, r0
        add r2, sp, #{second}
        movs r3, #9
        bl {SCHOOLBOOK.name}
        add r0, sp, r8
        add r1, sp, #{first}
        movs r2, #1
        bl {karatsuba.name}
        add r8, r8, #{4 * ROW_WORDS}
        cmp r8, #{ALL_ROWS.size}
        bne .L{name}_point
    """
    return routine(
        name,
        description="""
            c += a * b in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
            The top three bits of the inputs do not matter. The buffers are aligned to 4 bytes and
            may overlap.
        """,
        arguments="uint16_t c[256], const uint16_t a[256], const uint16_t b[256]",
        contract="returns=void",
        body=[
            "// The frame holds the rows of the product, then the blocks of a row of a and of b.",
            ("push {r4-r8, lr}", f"sub sp, sp, #{frame}", "mov r4, r0", "mov r5, r1", "mov r6, r2"),
            address("r7", f"{name}_weights"),
            rows,
            (f"add r0, sp, #{first}", "mov r1, sp", f"bl {toom.name}"),
            ("mov r0, r4", f"add r1, sp, #{first}", f"bl {add.name}"),
            (f"add sp, sp, #{frame}", "pop {r4-r8, pc}"),
        ],
        tables=table(f"{name}_weights", 16, weights, 4),
        sample=(POLYNOMIAL,) * 3,
        calls=[evaluate, SCHOOLBOOK.routine(), karatsuba, toom, add],
    )


ACCUMULATE = Kernel(
    "toom_accumulate_m4", M4, "Adds a product by striding Toom-Cook, in little memory", _accumulate
)
KERNELS = (ACCUMULATE,)
