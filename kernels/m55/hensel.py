"""The inverse of a large odd number modulo a power of two, by Hensel lifting."""

from __future__ import annotations

from beatwise.kernels import papers, text
from beatwise.kernels.model import M55, Buffer, Kernel, Published, Routine, require

DIGIT_BITS = 64
_MOST_BITS = 16384

DIGITS = r"""
// (z1:z0) = -1 / (x1:x0) modulo 2^64. The first guess has 5 bits, and each step doubles them.
.macro negated_inverse z0, z1, x0, x1
    add    r<guess>, \x0, \x0, lsl #1
    eor    r<guess>, r<guess>, #2
    rsb    \z0, r<guess>, #0
    .rept 3
    mul    r<error>, \x0, \z0
    add    r<error>, r<error>, #2
    mul    \z0, \z0, r<error>
    .endr
    umull  r<ones>, r<error>, \x0, \z0
    mla    r<error>, \x1, \z0, r<error>
    mla    \z1, r<error>, \z0, \z0
.endm

// (z1:z0) = (x1:x0) * (y1:y0) modulo 2^64
.macro digit_product z0, z1, x0, x1, y0, y1
    umull  \z0, \z1, \x0, \y0
    mla    \z1, \x0, \y1, \z1
    mla    \z1, \x1, \y0, \z1
.endm
"""


def digits_of(bits: int, most: int) -> int:
    require(
        bits % DIGIT_BITS == 0 and DIGIT_BITS <= bits <= most,
        f"bits must be a multiple of {DIGIT_BITS}, from {DIGIT_BITS} to {most}",
    )
    return bits // DIGIT_BITS


def hensel(name: str, bits: int) -> Routine:
    digits, words = digits_of(bits, _MOST_BITS), bits // 32
    body = f"""
        // The inverse waits on the stack, which leaves the inner loop registers to overlap with.
        push   {{r4-r11, lr}}
        sub    sp, sp, #12
        ldrd   r<x0>, r<x1>, [r1]
        negated_inverse r<inverse0>, r<inverse1>, r<x0>, r<x1>
        strd   r<inverse0>, r<inverse1>, [sp]

        // Above the digits found so far, y holds the rest of x * y - 1.
        mov    r<left>, #{digits}
        mov    r<rest>, r0
        mov    r<t0>, #-1
        dls    lr, r<left>
    {name}_fill:
        strd   r<t0>, r<t0>, [r<rest>], #8
        le     lr, {name}_fill

    {name}_digit:
        // The next digit of y is the one that clears the lowest digit of that rest.
        ldrd   r<t0>, r<t1>, [r0]
        ldrd   r<inverse0>, r<inverse1>, [sp]
        digit_product r<y0>, r<y1>, r<t0>, r<t1>, r<inverse0>, r<inverse1>
        mov    r<x>, r1
        mov    r<x1>, #0
        mov    r<carry0>, #0
        mov    r<carry1>, #0
        dls    lr, r<left>
    {name}_column:
        ldr    r<t0>, [r0], #8
        umaal  r<t0>, r<carry1>, r<x1>, r<y1>
        ldrd   r<x0>, r<x1>, [r<x>], #8
        umaal  r<t0>, r<carry0>, r<x0>, r<y0>
        str    r<t0>, [r0, #-8]
        ldr    r<t1>, [r0, #-4]
        umaal  r<t1>, r<carry1>, r<x0>, r<y1>
        umaal  r<t1>, r<carry0>, r<x1>, r<y0>
        str    r<t1>, [r0, #-4]
        le     lr, {name}_column
        sub    r0, r0, r<left>, lsl #3
        strd   r<y0>, r<y1>, [r0], #8
        subs   r<left>, r<left>, #1
        bne    {name}_digit
        add    sp, sp, #12
        pop    {{r4-r11, pc}}
    """
    return text.routine(
        name,
        description=f"""
            y = 1 / x modulo 2^{bits} for odd x, by Hensel lifting, 64 bits at a time.
            Words are in little-endian order. x and y must not overlap.
        """,
        arguments=f"uint32_t y[{words}], const uint32_t x[{words}]",
        macros=DIGITS,
        body=body,
        sample=(Buffer(4 * words), Buffer(4 * words)),
    )


def _kernel(bits: int, cycles: int) -> Kernel:
    summary = f"Inverse modulo 2^{bits} by Hensel lifting"
    published = Published(cycles, papers.SMALL_INTEGERS, unlike=papers.PROTOTYPE)
    return Kernel(f"hensel_{bits}", M55, summary, hensel, {"bits": bits}, published)


HENSEL = _kernel(2112, 12430)
HENSEL_4224 = _kernel(4224, 38575)
KERNELS = (HENSEL, HENSEL_4224)
