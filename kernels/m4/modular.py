"""Modular arithmetic on the Cortex-M4: assembler macros, and the constants that they take.

A source lists the macros that it needs in `macros=`. They read the modulus from r<q>, and the
Montgomery ones -1/q from r<q_inverse>; `load_modulus` sets both. A result may replace an operand.
"""

from __future__ import annotations

from beatwise.kernels.model import require
from beatwise.kernels.numbers import barrett_constant, centred
from beatwise.kernels.text import constant

WORD = 1 << 32


def load_modulus(q: int, montgomery_bits: int | None = None) -> list[str]:
    if montgomery_bits is None:
        return constant("r<q>", q)
    require(q % 2, f"q = {q} must be odd")
    return [*constant("r<q>", q), *constant("r<q_inverse>", -pow(q, -1, 1 << montgomery_bits))]


def montgomery_form(factor: int, q: int, bits: int = 32) -> int:
    """factor * 2^bits, which a Montgomery product by `factor` takes."""
    return centred(factor << bits, q)


def fraction(factor: int, q: int) -> int:
    """factor / q modulo 1 in 32-bit fixed point, which Barrett and Plantard products take."""
    return centred(barrett_constant(factor % q, q, 32), WORD)


def packed(low: int, high: int) -> int:
    return low & 0xFFFF | (high & 0xFFFF) << 16


MONTGOMERY = r"""
// high = (high:low) / 2^32 modulo q, at most |high:low| / 2^32 + q/2 in size. Destroys low.
.macro montgomery_reduce low, high
    mul    r<multiple>, \low, r<q_inverse>
    smlal  \low, \high, r<multiple>, r<q>
.endm

// result = a * b / 2^32 modulo q
.macro montgomery_multiply result, a, b
    smull  r<low>, \result, \a, \b
    montgomery_reduce r<low>, \result
.endm
"""

MONTGOMERY_HALVES = r"""
// The top half of value becomes value / 2^16 modulo q, at most |value| / 2^16 + q/2 in size.
.macro montgomery_to_top value
    smulbb r<multiple>, \value, r<q_inverse>
    smlabb \value, r<multiple>, r<q>, \value
.endm

// The halves of pair become low / 2^16 and high / 2^16 modulo q. Destroys low and high.
.macro montgomery_pack pair, low, high
    montgomery_to_top \low
    montgomery_to_top \high
    pkhtb  \pair, \high, \low, asr #16
.endm
"""

BARRETT = r"""
// value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm
"""

# Plantard's product, as fixed point: b * fraction(w) wraps to b * w / q modulo 1, and q times that,
# rounded, is the centred remainder. Fractions add up freely before that one rounding. It is exact
# while the sum of all |b| stays below 2^32 / q.
PLANTARD = r"""
// result = b * w modulo q, within q/2 of 0. twiddle is fraction(w), and |b| < 2^32 / q.
.macro plantard_multiply result, b, twiddle
    mul    r<part>, \b, \twiddle
    smmulr \result, r<part>, r<q>
.endm

// (a, b) = (a + b * w, a - b * w). Each is at most q/2 larger than a was.
.macro plantard_butterfly a, b, twiddle
    mul    r<part>, \b, \twiddle
    smmlsr \b, r<part>, r<q>, \a
    smmlar \a, r<part>, r<q>, \a
.endm
"""

PLANTARD_HALVES = r"""
// Both halves of pair times w modulo q, within q/2 of 0, for q < 2^14. twiddle is fraction(w).
// r<half> holds 2^15 + q/2, which rounds, and makes up for the bits that smulw drops.
.macro plantard_multiply_pair result, pair, twiddle
    smulwb r<low>, \twiddle, \pair
    smulwt r<high>, \twiddle, \pair
    smlabb r<low>, r<low>, r<q>, r<half>
    smlabb r<high>, r<high>, r<q>, r<half>
    pkhtb  \result, r<high>, r<low>, asr #16
.endm

// (a, b) = (a + b * w, a - b * w) in both halves
.macro plantard_butterfly_pair a, b, twiddle
    plantard_multiply_pair r<product>, \b, \twiddle
    ssub16 \b, \a, r<product>
    sadd16 \a, \a, r<product>
.endm
"""

BUTTERFLIES = r"""
// Cooley-Tukey: (a, b) = (a + b * w, a - b * w). twiddle is montgomery_form(w).
.macro ct_butterfly a, b, twiddle
    montgomery_multiply r<product>, \b, \twiddle
    sub    \b, \a, r<product>
    add    \a, \a, r<product>
.endm

// Gentleman-Sande: (a, b) = (a + b, (a - b) * w)
.macro gs_butterfly a, b, twiddle
    sub    r<difference>, \a, \b
    add    \a, \a, \b
    montgomery_multiply \b, r<difference>, \twiddle
.endm

// (a, b) = (a + b, a - b)
.macro plain_butterfly a, b
    add    \a, \a, \b
    sub    \b, \a, \b, lsl #1
.endm
"""
