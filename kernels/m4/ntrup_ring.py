"""The ring Z_q[X]/(X^p - X - 1): its products' interface, and the map from a plain product."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.kernels.m4.modular import BARRETT, WORD, fraction, load_modulus
from beatwise.kernels.m4.ntrup_loops import CONTRACT, RETURN, Call, advance, calling, sweep
from beatwise.kernels.m4.ntrup_words import MODULUS, require_modulus
from beatwise.kernels.model import M4, Buffer, Kernel, Routine, require
from beatwise.kernels.numbers import barrett_constant
from beatwise.kernels.text import Lines, constant, routine

_FOLD_WORDS = r"""
// r<high> is coefficient p + k - 1 on entry, and p + k afterwards. With t = c / modulus modulo
// 2^32, the high word of t * modulus is the centred remainder of -c / 2^32.
.macro fold
    ldr    r<low>, [r1], #4
    ldr    r<next>, [r<upper>], #4
    mul    r<low>, r<low>, r<modulus_inverse>
    mul    r<next>, r<next>, r<modulus_inverse>
    smmlar r<sum>, r<low>, r<modulus>, r<high>
    smmulr r<high>, r<next>, r<modulus>
    add    r<sum>, r<sum>, r<high>
    // Barrett's reduction, with enough further bits of 1/q to round exactly
    smmla  r<quotient>, r<sum>, r<reciprocal>, r<half>
    asr    r<quotient>, r<quotient>, #further_bits
    mls    r<sum>, r<quotient>, r<q>, r<sum>
    strh   r<sum>, [r0], #2
.endm
"""

_FOLD_HALVES = r"""
// r<high> is coefficient p + k - 1 on entry, and p + k afterwards.
.macro fold
    ldrsh  r<low>, [r1], #2
    add    r<sum>, r<low>, r<high>
    ldrsh  r<high>, [r<upper>], #2
    add    r<sum>, r<sum>, r<high>
    barrett_reduce r<sum>, r<one>
    strh   r<sum>, [r0], #2
.endm
"""


def require_ring(p: int, q: int, longest: int) -> None:
    require(2 <= p <= longest, f"p must lie between 2 and {longest}")
    require(q % 2 and 2 < q < 1 << 14, f"q = {q} must be odd and below 2^14")


def product(
    name: str, p: int, q: int, method: str, calls: Sequence[Call], scratch_bytes: int
) -> Routine:
    element, size = ("int8_t", 1) if q == 3 else ("int16_t", 2)
    return routine(
        name,
        description=f"""
            h = f * g modulo {q} and X^{p} - X - 1, {method}.
            The coefficients of f and h are within {q // 2} of 0, and those of g are -1, 0 or 1.
            h may overlap f or g. Arrays that start on a word are fastest.
            """,
        arguments=f"{element} h[{p}], const {element} f[{p}], const int8_t g[{p}]",
        contract="returns=void",
        body=calling(calls, scratch_bytes),
        calls=list({callee.name: callee for callee, _ in calls}.values()),
        sample=[Buffer(size * p), Buffer(size * p), Buffer(p)],
    )


def fold_words(name: str, p: int, q: int, modulus: int) -> Routine:
    require_ring(p, q, 4096)
    require(q > 3, "q must be above 3")
    require_modulus(modulus)
    further_bits = q.bit_length() - 2
    return routine(
        name,
        description=f"""
            The last step of a product modulo {modulus}: h = d modulo {q} and X^{p} - X - 1,
            within {q // 2} of 0, where d[k] is the centred remainder of -c[k] / 2^32 modulo
            {modulus}. No d[k] may be {modulus // 2} in size, and d[{2 * p - 1}] must be 0.
            """,
        arguments=f"int16_t h[{p}], const int32_t c[{2 * p}]",
        contract=CONTRACT,
        macros=[f".equ further_bits, {further_bits}", _FOLD_WORDS],
        body=[
            load_modulus(q),
            constant("r<reciprocal>", barrett_constant(1, q, 32 + further_bits)),
            constant("r<half>", 1 << further_bits - 1),
            constant("r<modulus>", modulus),
            constant("r<modulus_inverse>", pow(modulus, -1, WORD)),
            _folds(p, 4),
        ],
        sample=[Buffer(2 * p), Buffer(8 * p)],
    )


def fold_halves(name: str, p: int, q: int) -> Routine:
    return routine(
        name,
        description=f"""
            h = c modulo {q} and X^{p} - X - 1, within {q // 2} of 0.
            c[{2 * p - 1}] must be a multiple of {q}.
            """,
        arguments=f"int16_t h[{p}], const int16_t c[{2 * p}]",
        contract=f"""
            {CONTRACT} modulus={q}
            in(r1)=s16[{2 * p}] out(r0)=s16[{p}]:-{q // 2}..{q // 2}
            """,
        macros=[BARRETT, _FOLD_HALVES],
        body=[load_modulus(q), constant("r<one>", fraction(1, q)), _folds(p, 2)],
        sample=[Buffer(2 * p), Buffer(4 * p)],
    )


def _folds(p: int, element_bytes: int) -> Lines:
    """X^p = X + 1, so coefficient k collects k, p + k and p + k - 1."""
    return [
        advance("r<upper>", p * element_bytes, "r1"),
        "mov r<high>, #0",
        sweep("coefficients", p, "fold", 8),
        RETURN,
    ]


FOLD = Kernel(
    "ntrup_fold_m4",
    M4,
    "NTRU Prime's final map from the larger modulus to Z_q[X]/(X^p - X - 1)",
    fold_words,
    {"p": 761, "q": 4591, "modulus": MODULUS},
)
KERNELS = (FOLD,)
