"""Sums of Toom-Cook products with lazy interpolation: blocks are added, and interpolated once."""

from __future__ import annotations

from functools import partial

from beatwise.kernels import papers
from beatwise.kernels.m55 import toom
from beatwise.kernels.m55.toom_schoolbook import SCHOOLBOOK
from beatwise.kernels.model import M55, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import SEPARATE_BUFFERS, helium_loop, routine

_POLYNOMIAL_BYTES, _SIZE = toom.POLYNOMIAL.size, toom.ALL_BLOCKS.size
_RESULT = """in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
            The top three bits of the inputs do not matter. The buffers are disjoint and aligned
            to 4 bytes."""


def _add(name: str) -> Routine:
    body = r"""
        // Four at a time, since a load right after a store waits for its bank
        .irp k, 0, 1, 2, 3
        vldrw.32 q<sum\k>, [r0, #(16 * \k)]
        vldrw.32 q<term>, [r1], #16
        vadd.i16 q<sum\k>, q<sum\k>, q<term>
        .endr
        .irp k, 0, 1, 2, 3
        vstrw.32 q<sum\k>, [r0], #16
        .endr
    """
    return routine(
        name,
        description="A step of toom_inner_product: sum += term modulo 2^16.",
        arguments=f"uint16_t sum[{_SIZE // 2}], const uint16_t term[{_SIZE // 2}]",
        body=[helium_loop(f".L{name}", _SIZE // 64, body), "bx lr"],
        sample=[toom.ALL_BLOCKS] * 2,
    )


def _inner_product(name: str) -> Routine:
    add = _add(f"{name}_add")
    return routine(
        name,
        description=f"""
            c = the sum of count >= 1 products a[i] * s[i]
            {_RESULT} Each s[i] is evaluated: toom_evaluate and
            toom_karatsuba_evaluate have made its {_SIZE // 2} entries.
        """,
        arguments="uint16_t c[256], const uint16_t *a, const uint16_t *s, uint32_t count",
        contract=f"{SEPARATE_BUFFERS} assume=r3>=1",
        macros=rf"""
            // The blocks at sp + \to = those of the next product
            .macro multiply to
            add r0, sp, #\to
            mov r1, r5
            bl {toom.EVALUATE.name}
            add r0, sp, #{_SIZE}
            add r1, sp, #\to
            bl {toom.KARATSUBA_EVALUATE.name}
            add r0, sp, #\to
            add r1, sp, #{_SIZE}
            mov r2, r6
            movs r3, #{toom.BLOCKS}
            bl {SCHOOLBOOK.name}
            add r5, r5, #{_POLYNOMIAL_BYTES}
            add r6, r6, #{_SIZE}
            .endm
        """,
        body=f"""
            // The frame is three areas of {_SIZE} bytes: the sum, a factor and a term.
            push {{r3, r4, r5, r6, r7, lr}}
            sub sp, sp, #{3 * _SIZE}
            mov r4, r0
            mov r5, r1
            mov r6, r2
            mov r7, r3
            multiply 0
            subs r7, r7, #1
            beq .L{name}_interpolate
            .L{name}_term:
            multiply {2 * _SIZE}
            mov r0, sp
            add r1, sp, #{2 * _SIZE}
            bl {add.name}
            subs r7, r7, #1
            bne .L{name}_term

            .L{name}_interpolate:
            add r0, sp, #{_SIZE}
            mov r1, sp
            bl {toom.KARATSUBA_INTERPOLATE.name}
            mov r0, r4
            add r1, sp, #{_SIZE}
            bl {toom.INTERPOLATE.name}
            add sp, sp, #{3 * _SIZE}
            pop {{r3, r4, r5, r6, r7, pc}}
        """,
        sample=(toom.POLYNOMIAL, Buffer(3 * _POLYNOMIAL_BYTES), Buffer(3 * _SIZE), 3),
        calls=[*(step.routine() for step in toom.STEPS), add],
    )


def _matrix_vector(rank: int, name: str) -> Routine:
    vector = rank * _POLYNOMIAL_BYTES
    return routine(
        name,
        description=f"""
            out = a * s {_RESULT}
        """,
        arguments=f"uint16_t out[{rank}][256], const uint16_t a[{rank}][{rank}][256], "
        f"const uint16_t s[{rank}][256]",
        body=rf"""
            // The frame holds the blocks of s. Its rows wait in `out`.
            push {{r4, r5, r6, lr}}
            sub sp, sp, #{rank * _SIZE}
            mov r4, r0
            mov r5, r1
            mov r6, r2
            .irp j, {", ".join(map(str, range(rank)))}
            mov r0, r4
            add r1, r6, #{_POLYNOMIAL_BYTES} * \j
            bl {toom.EVALUATE.name}
            add r0, sp, #{_SIZE} * \j
            mov r1, r4
            bl {toom.KARATSUBA_EVALUATE.name}
            .endr
            mov r6, #{rank}
            .L{name}_row:
            mov r0, r4
            mov r1, r5
            mov r2, sp
            movs r3, #{rank}
            bl {INNER_PRODUCT.name}
            add r4, r4, #{_POLYNOMIAL_BYTES}
            add r5, r5, #{vector}
            subs r6, r6, #1
            bne .L{name}_row
            add sp, sp, #{rank * _SIZE}
            pop {{r4, r5, r6, pc}}
        """,
        sample=(Buffer(vector), Buffer(rank * vector), Buffer(vector)),
        calls=[INNER_PRODUCT.routine()],
    )


INNER_PRODUCT = Kernel(
    "toom_inner_product",
    M55,
    "Inner product with an evaluated vector, by lazy interpolation; figures are for 3 terms",
    _inner_product,
)
MATRIX_VECTOR = {
    rank: Kernel(
        f"toom_matrix_vector_{rank}",
        M55,
        f"Saber's product of a {rank} x {rank} matrix and a vector, by lazy interpolation",
        partial(_matrix_vector, rank),
        published=Published(cycles, papers.HELIUM, best=best),
    )
    for rank, cycles, best in ((2, 28_100, 18_400), (3, 61_600, 35_900), (4, 107_700, 58_900))
}
KERNELS = (INNER_PRODUCT, *MATRIX_VECTOR.values())
