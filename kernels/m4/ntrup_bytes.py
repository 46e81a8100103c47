"""Arithmetic modulo 3, with a coefficient in each byte.

While no byte passes 255, a product of words is a product of polynomials, and `umlal` makes 16
products of coefficients at once. Factors are 0, 1 or 2.
"""

from __future__ import annotations

from beatwise.kernels.m4.ntrup_loops import CONTRACT, RETURN, sweep
from beatwise.kernels.model import M4, Buffer, Kernel, Routine, require
from beatwise.kernels.text import routine

SHRUNK = 30
SHRINK = r"""
// Each byte becomes at most 30, as 16 is 1 modulo 3.
.macro shrink x
    and    r<part>, \x, #0xF0F0F0F0
    and    \x, \x, #0x0F0F0F0F
    add    \x, \x, r<part>, lsr #4
.endm
"""

THREES, SIXES = "mov r<threes>, #0x03030303", "mov r<sixes>, #0x06060606"
UNSIGNED = r"""
// Adds 3 to each byte that is -2 or -1.
.macro unsigned x
    uadd8  r<part>, \x, r<threes>
    sel    \x, r<part>, \x
.endm
"""

TAKE = r"""
// Takes `amount` from each byte that has as much.
.macro take x, amount
    usub8  r<part>, \x, \amount
    sel    \x, r<part>, \x
.endm
"""

FINISH = r"""
// Bytes of at most 35 become 0, 1 or 2, as 4 is 1 modulo 3.
.macro finish x
    and    r<part>, \x, #0x3C3C3C3C
    and    \x, \x, #0x03030303
    add    \x, \x, r<part>, lsr #2
    take   \x, r<sixes>
    take   \x, r<threes>
.endm
"""


def mul8x8(name: str, n: int) -> Routine:
    require(1 <= n <= 4096, "n must lie between 1 and 4096")
    outputs = range(4)
    step = [
        [f"ldr r<{x}{i}>, [r{k}], #4" for i in range(2) for k, x in ((1, "a"), (2, "b"))],
        "umull r<c0>, r<c1>, r<a0>, r<b0>",
        "umull r<c2>, r<c3>, r<a1>, r<b1>",
        "umlal r<c1>, r<c2>, r<a0>, r<b1>",
        "umlal r<c1>, r<c2>, r<a1>, r<b0>",
        [[f"finish r<c{k}>", f"str r<c{k}>, [r0], #4"] for k in outputs],
    ]
    return routine(
        name,
        description="""
            c[i] = a[i] * b[i], as polynomials modulo 3. All coefficients are 0, 1 or 2.
            """,
        arguments=f"uint8_t c[{n}][16], const uint8_t a[{n}][8], const uint8_t b[{n}][8]",
        contract=CONTRACT,
        macros=[TAKE, FINISH],
        body=[THREES, SIXES, sweep("products", n, step, 2), RETURN],
        sample=[Buffer(16 * n), Buffer(8 * n), Buffer(8 * n)],
    )


MUL8X8 = Kernel("ntrup_mul8x8_mod3_m4", M4, "8x8 products modulo 3", mul8x8, {"n": 16})
KERNELS = (MUL8X8,)
