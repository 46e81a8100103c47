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

BARRETT = r"""
// value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm
"""

# Plantard's product, as fixed point: a * fraction(w) wraps to a * w / q modulo 1, and q times that,
# rounded, is the centred remainder. Fractions add up freely before that one rounding.
# These macros work on packed halves, for q < 2^12. r<q_halves> holds packed(HALVES_BIAS, q): the
# bias turns the final truncation into rounding, and makes up for the bits that smlaw drops.
HALVES_BIAS = 8
PLANTARD_HALVES = r"""
// The halves of result = q times the fractions in the low halves of r<low> and r<high>
.macro plantard_pack result
    smulbt r<low>, r<low>, r<q_halves>
    smulbt r<high>, r<high>, r<q_halves>
    pkhtb  \result, r<high>, r<low>, asr #16
.endm

// result = a * w modulo q in both halves, at most (q + 1) / 2 in size. w is a fraction.
.macro plantard_multiply_pair result, a, w
    smlawb r<low>, \w, \a, r<q_halves>
    smlawt r<high>, \w, \a, r<q_halves>
    plantard_pack \result
.endm

// result = a * u + b * v, likewise
.macro plantard_sum_pair result, a, u, b, v
    smlawb r<low>, \u, \a, r<q_halves>
    smlawb r<low>, \v, \b, r<low>
    smlawt r<high>, \u, \a, r<q_halves>
    smlawt r<high>, \v, \b, r<high>
    plantard_pack \result
.endm

// (sum, difference) = (a + b, a - b) in both halves. Only sum may replace an operand.
.macro butterfly_pair sum, difference, a, b
    ssub16 \difference, \a, \b
    sadd16 \sum, \a, \b
.endm
"""
