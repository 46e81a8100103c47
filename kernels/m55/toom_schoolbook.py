"""Products in Z[X]/(2^16, X^32 + 1), from three schoolbook products of length 16 by VSHLC."""

from __future__ import annotations

from beatwise.kernels import papers
from beatwise.kernels.model import M55, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import routine

BLOCK_BYTES = 64
_TIMED_BLOCKS = 21  # as in a product of 256 coefficients, and in one call of the authors' code

_MACROS = r"""
    // (low, high) += (x + y Y^8) * (b_low, b_high); with first=vmul, = in place of +=
    .macro add_term low, high, x, y, first=vmla
    \first\().s16 \low, q<b_low>, \x
    vmla.s16 \low, q<minus_b_high>, \y
    \first\().s16 \high, q<b_high>, \x
    vmla.s16 \high, q<b_low>, \y
    .endm

    // (low, high) *= Y. What leaves `high` waits in `wrapped`, whose top lane clears the carry.
    .macro times_y low, high
    vshlc \low, r<carry>, #16
    vshlc \high, r<carry>, #16
    vshlc q<wrapped>, r<carry>, #16
    .endm

    // Two steps of Horner's rule, for the coefficients in the halves of x and y.
    .macro add_pair low, high, x, y, first=vmla
    lsr r<x_top>, \x, #16
    lsr r<y_top>, \y, #16
    .ifc \first, vmla
    times_y \low, \high
    .endif
    add_term \low, \high, r<x_top>, r<y_top>, \first
    times_y \low, \high
    add_term \low, \high, \x, \y
    .endm

    // (low, high) = (b_low, b_high) * the 16 coefficients at base + offset, modulo Y^16 + 1
    .macro schoolbook low, high, base, offset
    vneg.s16 q<minus_b_high>, q<b_high>
    vmov.i16 q<wrapped>, #0
    ldrd r<x0>, r<x1>, [\base, #(\offset + 8)]
    ldrd r<y0>, r<y1>, [\base, #(\offset + 24)]
    add_pair \low, \high, r<x1>, r<y1>, vmul
    add_pair \low, \high, r<x0>, r<y0>
    ldrd r<x0>, r<x1>, [\base, #\offset]
    ldrd r<y0>, r<y1>, [\base, #(\offset + 16)]
    add_pair \low, \high, r<x1>, r<y1>
    add_pair \low, \high, r<x0>, r<y0>
    vsub.i16 \low, \low, q<wrapped>
    .endm

    // vector -= the vector at base + offset, or +=
    .macro with_memory operation, vector, base, offset
    vldrw.32 q<operand>, [\base, #\offset]
    \operation\().i16 \vector, \vector, q<operand>
    .endm

    // Stores (low, high) + shared at c + offset.
    .macro finish offset
    vadd.i16 q<low>, q<low>, q<shared_low>
    vstrw.32 q<low>, [r0, #\offset]
    vadd.i16 q<high>, q<high>, q<shared_high>
    vstrw.32 q<high>, [r0, #(\offset + 16)]
    .endm
"""


def _schoolbook(name: str) -> Routine:
    return routine(
        name,
        description="""
            c = a * b in Z[X]/(2^16, X^32 + 1), for each of `count` blocks. A block holds its
            16 even coefficients, then its 16 odd ones.
            c is disjoint from a and b; all are aligned to 4 bytes.
        """,
        arguments="uint16_t *c, const uint16_t *a, const uint16_t *b, uint32_t count",
        macros=_MACROS,
        body=rf"""
            // With a = a0 + a1 X, b = b0 + b1 X, Y = X^2 and shared = (a0 + a1) b0,
            // c0 = shared + a1 (Y b1 - b0) and c1 = shared + a0 (b1 - b0).
            mov r<carry>, #0
            wls r<passes>, r3, .L{name}_done
            {name}_loop:
            .irp half, 0, 16
            vldrw.32 q<sum>, [r1, #\half]
            with_memory vadd, q<sum>, r1, (32 + \half)
            vstrw.32 q<sum>, [r0, #\half] // c0 holds a0 + a1 for now
            .endr
            vldrw.32 q<b_low>, [r2]
            vldrw.32 q<b_high>, [r2, #16]
            schoolbook q<shared_low>, q<shared_high>, r0, 0

            vldrw.32 q<b1>, [r2, #32]
            vsub.i16 q<b_low>, q<b1>, q<b_low>
            vldrw.32 q<b1>, [r2, #48]
            vsub.i16 q<b_high>, q<b1>, q<b_high>
            schoolbook q<low>, q<high>, r1, 0
            finish 32

            ldrh r<top>, [r2, #62]
            rsb r<top>, r<top>, #0
            vldrw.32 q<b_low>, [r2, #32]
            vshlc q<b_low>, r<top>, #16
            with_memory vsub, q<b_low>, r2, 0
            vldrw.32 q<b_high>, [r2, #48]
            vshlc q<b_high>, r<top>, #16
            with_memory vsub, q<b_high>, r2, 16
            schoolbook q<low>, q<high>, r1, 32
            finish 0

            .irp pointer, r0, r1, r2
            add \pointer, \pointer, #{BLOCK_BYTES}
            .endr
            le r<passes>, {name}_loop
            .L{name}_done:
            bx lr
        """,
        sample=(*[Buffer(_TIMED_BLOCKS * BLOCK_BYTES)] * 3, _TIMED_BLOCKS),
    )


SCHOOLBOOK = Kernel(
    "toom_schoolbook_32",
    M55,
    f"Negacyclic 32x32 products by VSHLC; all figures are for {_TIMED_BLOCKS} blocks",
    _schoolbook,
    published=Published(267 * _TIMED_BLOCKS, papers.HELIUM, modelled=5761),
)
KERNELS = (SCHOOLBOOK,)
