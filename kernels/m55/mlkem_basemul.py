"""The base product of ML-KEM (FIPS 203): 128 products modulo X^2 - gamma, eight at a time."""

from __future__ import annotations

from beatwise.kernels.m55 import mlkem_ring as ring
from beatwise.kernels.m55 import modular
from beatwise.kernels.m55.mlkem_ring import BITS, MULTIPLIED, TRANSFORMED, N, Q, within
from beatwise.kernels.model import M55, Kernel, Routine
from beatwise.kernels.text import address, routine, table

_PAIRS, _LANES = N // 2, 8

_MACROS = r"""
    // out = a * b / 2^16 modulo q, where twisted = a / q modulo 2^16 serves two such products
    .macro product out, a, twisted, b
    vmul.i16 q<low>, \twisted, \b
    vqdmulh.s16 q<low>, q<low>, r<q>
    vqdmulh.s16 q<high>, \a, \b
    vhsub.s16 \out, q<high>, q<low>
    .endm

    // Loads (ld) or stores (st) eight pairs, as a vector of their first and one of their second.
    .macro pairs access, pointer, first, second
    v\access\()20.16 {\first, \second}, [\pointer]
    v\access\()21.16 {\first, \second}, [\pointer]!
    .endm
"""


def _gamma(pair: int, order: str) -> int:
    if order == ring.TRANSPOSED:
        pair = pair & ~15 | (pair & 3) << 2 | pair >> 2 & 3
    twiddle = ring.root((_PAIRS + pair) // 2)
    return -twiddle if pair % 2 else twiddle


def _basemul(name: str, order: str) -> Routine:
    gammas = [
        entry
        for first in range(0, _PAIRS, _LANES)
        for entry in ring.in_lanes(_gamma(first + lane, order) for lane in range(_LANES))
    ]
    return routine(
        name,
        description=f"""
            The product of a and b in the NTT domain of FIPS 203, divided by 2^16 modulo q = {Q}.
            Inputs are at most {TRANSFORMED} in size, and outputs at most {MULTIPLIED}.
            {ring.described(order)}
            Any two buffers are the same or disjoint, and all are aligned to 4 bytes.
        """,
        arguments=f"int16_t c[{N}], const int16_t a[{N}], const int16_t b[{N}]",
        contract=f"""
            alias=inplace returns=void modulus={Q}
            {within("in(r1)", TRANSFORMED)} {within("in(r2)", TRANSFORMED)}
            {within("out(r0)", MULTIPLIED)}
        """,
        macros=[modular.barrett_multiply(BITS), _MACROS],
        body=[
            modular.load_modulus(Q, BITS, "q", "minus_q", "q_inverse"),
            address("r<gammas>", f"{name}_gammas"),
            f"""
            mov r<passes>, #{_PAIRS // _LANES}
            {name}_loop:
            pairs ld, r1, q<a0>, q<a1>
            pairs ld, r2, q<b0>, q<b1>
            vmul.i16 q<twisted>, q<a0>, r<q_inverse>
            product q<c0>, q<a0>, q<twisted>, q<b0>
            product q<c1>, q<a0>, q<twisted>, q<b1>

            vldrw.u32 q<gamma>, [r<gammas>], #16
            vldrw.u32 q<scaled>, [r<gammas>], #16
            barrett_multiply q<wrapped>, q<b1>, q<gamma>, q<scaled>
            vmul.i16 q<twisted>, q<a1>, r<q_inverse>
            product q<term>, q<a1>, q<twisted>, q<wrapped>
            vadd.i16 q<c0>, q<c0>, q<term>
            product q<term>, q<a1>, q<twisted>, q<b0>
            vadd.i16 q<c1>, q<c1>, q<term>
            pairs st, r0, q<c0>, q<c1>
            le r<passes>, {name}_loop
            bx lr
            """,
        ],
        tables=table(f"{name}_gammas", BITS, gammas),
        sample=[ring.POLYNOMIAL] * 3,
    )


BASEMUL = Kernel("mlkem_basemul", M55, "Base product of ML-KEM", _basemul, {"order": ring.STANDARD})
BASEMUL_TRANSPOSED = Kernel(
    "mlkem_basemul_transposed",
    M55,
    "Base product of ML-KEM, in transposed order",
    _basemul,
    {"order": ring.TRANSPOSED},
)
KERNELS = (BASEMUL, BASEMUL_TRANSPOSED)
