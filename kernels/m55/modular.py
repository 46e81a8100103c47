"""Signed modular arithmetic on Helium vectors: assembler macros and their constants.

Each function that takes `bits` returns the text of one macro for lanes of that width. The macros
find the modulus in `r<q>` or `r<minus_q>`, and its inverse in `r<q_inverse>` or
`r<minus_q_inverse>`, which `load_modulus` sets; a further argument names other registers.
A factor may stand in a core or a vector register.
"""

from __future__ import annotations

from beatwise.kernels.model import require
from beatwise.kernels.numbers import barrett_constant, centred
from beatwise.kernels.text import constant


def require_modulus(q: int, bits: int) -> None:
    require(bits in (16, 32), "lanes must have 16 or 32 bits")
    require(q % 2 == 1 and 1 < q < 1 << bits - 1, f"q must be odd and between 3 and 2^{bits - 1}")


def load_modulus(q: int, bits: int, *names: str) -> list[str]:
    """Sets those of `r<q>`, `r<minus_q>` and the other constants below that are named."""
    require_modulus(q, bits)
    inverse = pow(q, -1, 1 << bits)
    values = {
        "q": q,
        "minus_q": -q,
        "q_inverse": inverse,
        "minus_q_inverse": -inverse,
        "half_q": q // 2,
        "reciprocal": barrett_pair(1, q, bits)[1],
    }
    return [line for name in names for line in constant(f"r<{name}>", values[name] % (1 << bits))]


def barrett_pair(factor: int, q: int, bits: int) -> tuple[int, int]:
    """The `factor` and `scaled` arguments of `barrett_multiply` and the butterflies."""
    nearest = centred(factor, q)
    return nearest, barrett_constant(nearest, q, bits - 1)


def barrett_bound(bound: int, factor: int, q: int, bits: int) -> int:
    """The largest Barrett product by `factor` of a value within `bound`."""
    nearest, scaled = barrett_pair(factor, q, bits)
    error = abs((nearest << bits - 1) - scaled * q)
    return (bound * error + (q << bits - 2)) >> bits - 1


def refined_constants(factor: int, q: int, bits: int) -> tuple[int, int, int]:
    """The `factor`, `scaled` and `shift` of the refined forms, with the largest shift that fits."""
    nearest = centred(factor, q)
    require(nearest and 4 * abs(nearest) < q, "a refined Barrett factor must be within q/4, not 0")
    fitting = [
        (nearest, scaled, shift)
        for shift in range(1, bits + 1)
        if abs(scaled := barrett_constant(nearest, q, bits - 1 + shift)) < 1 << bits - 1
    ]
    return fitting[-1]


def refined_limit(factor: int, q: int, bits: int) -> int:
    """Up to this magnitude, the refined product by `factor` is the representative nearest zero."""
    nearest, scaled, shift = refined_constants(factor, q, bits)
    error = abs((nearest << bits - 1 + shift) - scaled * q)
    return ((1 << bits - 2 + shift) - 1) // max(error, 1)


def montgomery_pair(factor: int, q: int, bits: int) -> tuple[int, int]:
    """The `factor` and `twisted` with which `montgomery_constant` multiplies by `factor`."""
    nearest = centred(factor << bits - 1, q)
    odd = nearest if nearest % 2 else nearest - (q if nearest > 0 else -q)
    return odd, centred(-odd * pow(q, -1, 1 << bits), 1 << bits)


def barrett_reduce(bits: int) -> str:
    return rf"""
        // a = a modulo q, within q/2 + q * |a| / 2^{bits}
        .macro barrett_reduce a, reciprocal=r<reciprocal>, minus_q=r<minus_q>
        vqrdmulh.s{bits} q<quotient>, \a, \reciprocal
        vmla.s{bits} \a, q<quotient>, \minus_q
        .endm
    """


def barrett_multiply(bits: int) -> str:
    return rf"""
        // out = a * factor modulo q, within q/2 + q * |a| / 2^{bits}
        // scaled = round(factor * 2^{bits - 1} / q)
        .macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
        vqrdmulh.s{bits} q<quotient>, \a, \scaled
        vmul.i{bits} \out, \a, \factor
        vmla.s{bits} \out, q<quotient>, \minus_q
        .endm
    """


def refined_reduce(bits: int) -> str:
    return rf"""
        // a = a modulo q, nearest to zero; scaled = round(2^({bits - 1} + shift) / q)
        .macro refined_reduce a, scaled, shift, minus_q=r<minus_q>
        vqdmulh.s{bits} q<quotient>, \a, \scaled
        vrshr.s{bits} q<quotient>, q<quotient>, #\shift
        vmla.s{bits} \a, q<quotient>, \minus_q
        .endm
    """


def refined_multiply(bits: int) -> str:
    return rf"""
        // out = a * factor modulo q, nearest to zero if |a * factor| is small enough
        // scaled = round(factor * 2^({bits - 1} + shift) / q)
        .macro refined_multiply out, a, factor, scaled, shift, minus_q=r<minus_q>
        vqdmulh.s{bits} q<quotient>, \a, \scaled
        vmul.i{bits} \out, \a, \factor
        vrshr.s{bits} q<quotient>, q<quotient>, #\shift
        vmla.s{bits} \out, q<quotient>, \minus_q
        .endm
    """


def montgomery_multiply(bits: int) -> str:
    return rf"""
        // out = a * b / 2^{bits} modulo q, within q/2 + |a * b| / 2^{bits}
        .macro montgomery_multiply out, a, b, modulus=r<q>, inverse=r<q_inverse>
        vmul.i{bits} q<low>, \a, \b
        vqdmulh.s{bits} q<high>, \a, \b
        vmul.i{bits} q<low>, q<low>, \inverse
        vqdmulh.s{bits} q<low>, q<low>, \modulus
        vhsub.s{bits} \out, q<high>, q<low>
        .endm
    """


def montgomery_rounding(bits: int) -> str:
    return rf"""
        // out = a * b / 2^{bits - 1} modulo q, within q + |a * b| / 2^{bits - 1}
        // b must be odd and |a| < 2^{bits - 2}, or else both halves may round the same way.
        .macro montgomery_rounding out, a, b, modulus=r<q>, minus_inverse=r<minus_q_inverse>
        vmul.i{bits} q<low>, \a, \b
        vqrdmulh.s{bits} \out, \a, \b
        vmul.i{bits} q<low>, q<low>, \minus_inverse
        vqrdmlah.s{bits} \out, q<low>, \modulus
        .endm
    """


def montgomery_constant(bits: int) -> str:
    return rf"""
        // out = a * factor / 2^{bits - 1} modulo q, within q + |a * factor| / 2^{bits - 1}
        // factor must be odd and |a| < 2^{bits - 2}; twisted = -factor / q modulo 2^{bits}
        .macro montgomery_constant out, a, factor, twisted, modulus=r<q>
        vmul.i{bits} q<low>, \a, \twisted
        vqrdmulh.s{bits} \out, \a, \factor
        vqrdmlah.s{bits} \out, q<low>, \modulus
        .endm
    """


def central_reduce(bits: int) -> str:
    return rf"""
        // a = a modulo q, nearest to zero, for |a| < q; half_q = (q - 1) / 2
        .macro central_reduce a, modulus=r<q>, half_q=r<half_q>
        vpt.s{bits} lt, \a, zr
        vaddt.i{bits} \a, \a, \modulus
        vpt.s{bits} gt, \a, \half_q
        vsubt.i{bits} \a, \a, \modulus
        .endm
    """


def cooley_tukey(bits: int) -> str:
    """Needs `barrett_multiply`."""
    return rf"""
        // (a, b) = (a + root * b, a - root * b) modulo q
        .macro cooley_tukey a, b, root, scaled, minus_q=r<minus_q>
        barrett_multiply q<product>, \b, \root, \scaled, \minus_q
        vsub.i{bits} \b, \a, q<product>
        vadd.i{bits} \a, \a, q<product>
        .endm
    """


def gentleman_sande(bits: int) -> str:
    """Needs `barrett_multiply`."""
    return rf"""
        // (a, b) = (a + b, (a - b) * root) modulo q
        .macro gentleman_sande a, b, root, scaled, minus_q=r<minus_q>
        vsub.i{bits} q<difference>, \a, \b
        vadd.i{bits} \a, \a, \b
        barrett_multiply \b, q<difference>, \root, \scaled, \minus_q
        .endm
    """
