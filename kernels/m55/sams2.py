"""Butterflies modulo 7681 that reduce by shifts: SAMS2 is shift, add, multiply, subtract twice."""

from __future__ import annotations

from beatwise.kernels.m55.modular import load_modulus
from beatwise.kernels.model import M55, Buffer, Kernel, Routine, require
from beatwise.kernels.text import constant, helium_loop, routine

Q = 7681
_LARGEST_INPUT = 2**14 - 1
_LARGEST_OUTPUT = 2**13 - 1 + 3 * (2**13 - Q)  # what `fold` leaves of 15 bits

_MACROS = r"""
    // Takes q from a as often as 2^13 goes into it.
    .macro fold a
    vshr.u32 q<quotient>, \a, #13
    vmla.s32 \a, q<quotient>, r<minus_q>
    .endm

    // a = a modulo q, below 2 q. 1/q is a little more than 2^-13 + 2^-17 + 2^-21.
    .macro sams2 a
    vshr.u32 q<quotient>, \a, #13
    .irp shift, 17, 21
    vshr.u32 q<term>, \a, #\shift
    vadd.i32 q<quotient>, q<quotient>, q<term>
    .endr
    vmla.s32 \a, q<quotient>, r<minus_q>
    fold \a
    .endm
"""
_BUTTERFLY = """
    vldrw.u32 q<b>, [r1]
    vldrw.u32 q<root>, [r2], #16
    vmul.i32 q<product>, q<b>, q<root>
    sams2 q<product>
    vldrw.u32 q<a>, [r0]
    vadd.i32 q<sum>, q<a>, q<product>
    fold q<sum>
    vstrw.32 q<sum>, [r0], #16
    vadd.i32 q<a>, q<a>, r<twice_q>
    vsub.i32 q<difference>, q<a>, q<product>
    fold q<difference>
    vstrw.32 q<difference>, [r1], #16
"""


def _butterflies(name: str, n: int) -> Routine:
    require(0 < n <= 4096 and n % 4 == 0, "n must be a multiple of 4, up to 4096")
    inputs, outputs = f"u32[{n}]:0..{_LARGEST_INPUT}", f"u32[{n}]:0..{_LARGEST_OUTPUT}"
    return routine(
        name,
        description=f"""
            (a, b) = (a + root * b, a - root * b) modulo q = {Q}, entry by entry.
            Takes a, b < 2^14 and root < q, and leaves a, b <= {_LARGEST_OUTPUT}.
        """,
        arguments=f"uint32_t a[{n}], uint32_t b[{n}], const uint32_t root[{n}]",
        contract=f"""
            alias=none returns=void modulus={Q}
            in(r0)={inputs} in(r1)={inputs} in(r2)=u32[{n}]:0..q-1
            out(r0)={outputs} out(r1)={outputs}
        """,
        macros=_MACROS,
        body=[
            load_modulus(Q, 32, "minus_q"),
            constant("r<twice_q>", 2 * Q),
            helium_loop(f".L{name}", n // 4, _BUTTERFLY),
            "bx lr",
        ],
        sample=[Buffer(4 * n)] * 3,
    )


BUTTERFLY = Kernel(
    "sams2_butterfly", M55, "Butterflies modulo 7681, reduced by shifts", _butterflies, {"n": 128}
)
KERNELS = (BUTTERFLY,)
