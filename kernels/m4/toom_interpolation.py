"""Interpolation for the Toom-Cook product: Karatsuba's two levels, then Toom-Cook's."""

from __future__ import annotations

from beatwise.kernels import papers
from beatwise.kernels.m4.toom_layout import (
    ALL_BLOCKS,
    ALL_ROWS,
    BLOCK_BYTES,
    CONTRACT,
    HALF_BYTES,
    POLYNOMIAL,
    ROW_WORDS,
    ROWS,
)
from beatwise.kernels.model import M4, Kernel, Published, Routine
from beatwise.kernels.text import constant, routine


def _undo_karatsuba(name: str) -> Routine:
    last = BLOCK_BYTES - 4
    return routine(
        name,
        description="""
            The first step of toom_interpolate_m4: count >= 1 rows, each from 9 blocks.
            A row has 32 words, and word k holds its coefficients k and k + 32.
        """,
        arguments="uint16_t *rows, const uint16_t *blocks, uint32_t count",
        contract=f"{CONTRACT} assume=r2>=1",
        macros=rf"""
            // Of the blocks e, o and s at `block`: middle = s - e - o
            .macro middle_term middle, block, word=0
            ldr r<e>, [r<blocks>, #({BLOCK_BYTES} * (\block) + \word)]
            ldr r<o>, [r<blocks>, #({BLOCK_BYTES} * (\block + 1) + \word)]
            ldr r<s>, [r<blocks>, #({BLOCK_BYTES} * (\block + 2) + \word)]
            usub16 \middle, r<s>, r<e>
            usub16 \middle, \middle, r<o>
            .endm

            // The next two words of e + (s - e - o) Y^2 + o Z
            .macro join first, second, block, carry
            middle_term \second, \block
            uadd16 \first, r<e>, \carry
            mov \carry, r<o>
            .endm

            // The same for the outer level, in which Y^2 moves `o` on by one word
            .macro store_joined offset, e, o, s, carry
            usub16 \s, \s, \e
            usub16 \s, \s, \o
            uadd16 \e, \e, \carry
            str \e, [r<rows>, #\offset]
            str \s, [r<rows>, #(\offset + 4)]
            .endm
        """,
        body=rf"""
            mov r<rows>, r0
            mov r<blocks>, r1
            mov r<count>, r2
            {name}_row:
            // What Z moves out of the last word comes back times i.
            mov r<zero>, #0
            middle_term r<carry>, 3, {last}
            uasx r<carry>, r<zero>, r<carry>
            .irp part, 0, 3, 6
            ldr r<o>, [r<blocks>, #({BLOCK_BYTES} * (\part + 1) + {last})]
            uasx r<carry\part>, r<zero>, r<o>
            .endr
            add r<end>, r<blocks>, #{BLOCK_BYTES}
            {name}_loop:
            join r<e0>, r<e1>, 0, r<carry0>
            join r<o0>, r<o1>, 3, r<carry3>
            join r<s0>, r<s1>, 6, r<carry6>
            store_joined 0, r<e0>, r<o0>, r<s0>, r<carry>
            store_joined 8, r<e1>, r<o1>, r<s1>, r<o0>
            mov r<carry>, r<o1>
            add r<rows>, r<rows>, #16
            add r<blocks>, r<blocks>, #4
            cmp r<blocks>, r<end>
            bne {name}_loop
            add r<blocks>, r<blocks>, #{8 * BLOCK_BYTES}
            subs r<count>, r<count>, #1
            bne {name}_row
            bx lr
        """,
        sample=(ALL_ROWS, ALL_BLOCKS, ROWS),
    )


_INTERPOLATION = rf"""
    .macro row word, index
    ldr \word, [r<rows>, #({4 * ROW_WORDS} * \index)]
    .endm

    // (low, high) = the halves of x, each times half `h` (b or t) of `factors`
    .macro scale x, h, factors
    smulb\h r<low>, \x, \factors
    smult\h r<high>, \x, \factors
    .endm

    .macro add_scaled x, h, factors
    smlab\h r<low>, \x, \factors, r<low>
    smlat\h r<high>, \x, \factors, r<high>
    .endm

    // out = (low, high) >> shift, in which the top `shift` bits of each half mean nothing
    .macro shift_down out, shift
    pkhbt \out, r<low>, r<high>, lsl #16
    lsr \out, \out, #\shift
    .endm

    // Stores the words for coefficients k and k + 1.
    .macro store_pair x, y, k
    pkhbt r<low>, \x, \y, lsl #16
    pkhtb r<high>, \y, \x, asr #16
    str r<low>, [r<c>, #(2 * \k)]
    str r<high>, [r<c>, #(2 * \k + {HALF_BYTES})]
    .endm

    // The coefficient at `offset` from the end += or -= the low half of `carry`
    .macro wrap operation, offset, carry
    ldrh r<first>, [r<c>, #(\offset)]
    \operation r<first>, r<first>, \carry
    strh r<first>, [r<c>, #(\offset)]
    .endm
"""


def _fractions(register: str, denominator: int, bottom: int, top: int) -> list[str]:
    """Two fractions modulo 2^16, in the halves of one register."""
    low, high = (part * pow(denominator, -1, 1 << 16) % (1 << 16) for part in (bottom, top))
    comment = f"// {bottom}/{denominator} and {top}/{denominator}"
    return [comment, *constant(f"r<{register}>", high << 16 | low)]


def _undo_toom(name: str) -> Routine:
    return routine(
        name,
        description="The second step of toom_interpolate_m4: the polynomial from its seven rows.",
        arguments="uint16_t c[256], const uint16_t rows[448]",
        contract=CONTRACT,
        macros=_INTERPOLATION,
        body=[
            _fractions("ninths", 9, 1, -65),
            _fractions("more_ninths", 9, -20, -16),
            _fractions("thirds", 3, 1, -64),
            _fractions("fifteenths", 15, 1, -16),
            _fractions("mixed", 15, -20, -4),
            rf"""
            mov r<c>, r0
            mov r<rows>, r1
            mov r<count>, #{ROW_WORDS}
            .irp k, 0, 1, 2
            mov r<carry\k>, #0
            .endr
            {name}_loop:
            row r<one>, 1
            row r<minus_one>, 2
            row r<half>, 3
            row r<minus_half>, 4
            row r<two>, 5
            row r<c0>, 0
            row r<c6>, 6
            uhsub16 r<c3>, r<one>, r<minus_one> // c1 + c3 + c5
            usub16 r<c4>, r<one>, r<c3>
            uadd16 r<c5>, r<two>, r<half> // 65 (c0 + c6) + 34 (c1 + c5) + 20 (c2 + c4) + 16 c3
            uhadd16 r<c2>, r<half>, r<minus_half> // 64 c0 + 16 c2 + 4 c4 + c6
            usub16 r<c1>, r<half>, r<minus_half> // 64 c1 + 16 c3 + 4 c5
            uadd16 r<ends>, r<c0>, r<c6>
            usub16 r<c4>, r<c4>, r<ends> // c2 + c4

            scale r<c5>, b, r<ninths>
            add_scaled r<ends>, t, r<ninths>
            add_scaled r<c4>, b, r<more_ninths>
            add_scaled r<c3>, t, r<more_ninths>
            shift_down r<c5>, 1 // c1 + c5
            usub16 r<c3>, r<c3>, r<c5>

            usub16 r<c2>, r<c2>, r<c6>
            scale r<c2>, b, r<thirds>
            add_scaled r<c0>, t, r<thirds>
            add_scaled r<c4>, b, r<mixed>
            shift_down r<c2>, 2
            usub16 r<c4>, r<c4>, r<c2>

            scale r<c1>, b, r<fifteenths>
            add_scaled r<c3>, t, r<fifteenths>
            add_scaled r<c5>, t, r<mixed>
            shift_down r<c1>, 2
            usub16 r<c5>, r<c5>, r<c1>

            // X^4 moves the upper three parts on by one word.
            uadd16 r<c0>, r<c0>, r<carry0>
            uadd16 r<c1>, r<c1>, r<carry1>
            uadd16 r<c2>, r<c2>, r<carry2>
            mov r<carry0>, r<c4>
            mov r<carry1>, r<c5>
            mov r<carry2>, r<c6>
            store_pair r<c0>, r<c1>, 0
            store_pair r<c2>, r<c3>, 2
            add r<rows>, r<rows>, #4
            add r<c>, r<c>, #8
            subs r<count>, r<count>, #1
            bne {name}_loop

            // What X^4 moved out of the last word comes back times i.
            sub r<c>, r<c>, #{HALF_BYTES}
            .irp k, 0, 1, 2
            wrap add, (2 * \k + {HALF_BYTES}), r<carry\k>
            lsr r<carry\k>, r<carry\k>, #16
            wrap sub, (2 * \k), r<carry\k>
            .endr
            bx lr
            """,
        ],
        sample=(POLYNOMIAL, ALL_ROWS),
    )


def interpolation_steps() -> tuple[Routine, Routine]:
    """From blocks to rows, and from rows to coefficients."""
    return _undo_karatsuba("toom_interpolate_m4_blocks"), _undo_toom("toom_interpolate_m4_rows")


def _interpolate(name: str) -> Routine:
    karatsuba, toom = interpolation_steps()
    return routine(
        name,
        description="""
            Interpolation for striding Karatsuba and Toom-Cook. From the products of the blocks of
            toom_evaluate_m4, it gives the product in Z[X]/(X^256 + 1), right in the low 13 bits of
            each coefficient. The buffers are aligned to 4 bytes and may overlap.
        """,
        arguments=f"uint16_t c[256], const uint16_t blocks[{ALL_BLOCKS.size // 2}]",
        contract="returns=void",
        body=f"""
            push {{r4, lr}}
            sub sp, sp, #{ALL_ROWS.size}
            mov r4, r0
            mov r0, sp
            movs r2, #{ROWS}
            bl {karatsuba.name}
            mov r0, r4
            mov r1, sp
            bl {toom.name}
            add sp, sp, #{ALL_ROWS.size}
            pop {{r4, pc}}
        """,
        sample=(POLYNOMIAL, ALL_BLOCKS),
        calls=[karatsuba, toom],
    )


INTERPOLATE = Kernel(
    "toom_interpolate_m4",
    M4,
    "Striding Karatsuba and Toom-Cook interpolation from 63 blocks",
    _interpolate,
    published=Published(6351, papers.HELIUM),
)
KERNELS = (INTERPOLATE,)
