"""The long loops of NTRU Prime's Encode and Decode. The radix is an argument, for every level."""

from __future__ import annotations

from struct import pack

from beatwise.kernels.model import M4, Buffer, Kernel, Routine
from beatwise.kernels.text import SEPARATE_BUFFERS, routine, with_every_register

_SAMPLE_PAIRS, _SAMPLE_RADIX = 380, 4591
_FOUR = range(4)


def merge(name: str) -> Routine:
    return routine(
        name,
        description="""
            For each i below `pairs`, a positive multiple of 4, takes the number
            digits[2i] + radix * digits[2i + 1], puts out its lowest `width` bytes, and leaves the
            rest in digits[i]. It may write 2 - width bytes more. `width` is at most 2, the digits
            and the radix are below 2^15, and the rests below 2^16. `digits` starts on a word.
        """,
        arguments="uint8_t *bytes, uint16_t *digits, uint32_t pairs, uint32_t radix,"
        " uint32_t width",
        contract=f"{SEPARATE_BUFFERS} public=sp+0",
        body=[
            "ldr    r<width>, [sp]",
            "lsl    r<bits>, r<width>, #3",
            "lsl    r<weights>, r3, #16",
            "add    r<weights>, r<weights>, #1",
            "mov    r<rests>, r1",
            "1:",
            (f"ldr    r<n{k}>, [r1, #{4 * k}]" for k in _FOUR),
            "add    r1, r1, #16",
            (
                f"""
                smuad  r<n{k}>, r<n{k}>, r<weights>
                strh   r<n{k}>, [r0]
                add    r0, r0, r<width>
                lsr    r<n{k}>, r<n{k}>, r<bits>
                strh   r<n{k}>, [r<rests>], #2
                """
                for k in _FOUR
            ),
            "subs   r2, r2, #4",
            "bne    1b",
            "bx     lr",
        ],
        sample=(
            Buffer(2 * _SAMPLE_PAIRS),
            Buffer(4 * _SAMPLE_PAIRS),
            _SAMPLE_PAIRS,
            _SAMPLE_RADIX,
            2,
        ),
    )


def split(name: str) -> Routine:
    body = [
        """
        ldr    r<width>, [r3, #0]
        ldr    r<radix>, [r3, #4]
        ldr    r<reciprocal>, [r3, #8]
        ldr    r<shift>, [r3, #12]
        rsb    r<radix>, r<radix>, #0
        pkhbt  r<minus_radix>, r<radix>, r<radix>, lsl #16
        lsl    r<bits>, r<width>, #3
        mov    r<scale>, #1
        lsl    r<scale>, r<scale>, r<bits>
        sub    r<mask>, r<scale>, #1
        // From the top down, so that no digit is overwritten before it is read.
        mla    r1, r2, r<width>, r1
        add    r<rests>, r0, r2, lsl #1
        add    r0, r0, r2, lsl #2
        1:
        sub    r<rests>, r<rests>, #8
        sub    r0, r0, #16
        """,
        (
            f"""
            sub    r1, r1, r<width>
            ldrh   r<low>, [r1]
            ldrh   r<rest>, [r<rests>, #{2 * k}]
            and    r<low>, r<low>, r<mask>
            mla    r<n>, r<rest>, r<scale>, r<low>
            smmul  r<quotient>, r<n>, r<reciprocal>
            lsr    r<quotient>, r<quotient>, r<shift>
            smlabb r<n>, r<quotient>, r<minus_radix>, r<n>
            pkhbt  r<pair>, r<n>, r<quotient>, lsl #16
            uadd16 r<less>, r<pair>, r<minus_radix>
            sel    r<pair>, r<less>, r<pair>
            str    r<pair>, [r0, #{4 * k}]
            """
            for k in reversed(_FOUR)
        ),
        "subs   r2, r2, #4",
        "bne    1b",
    ]
    shift = (_SAMPLE_RADIX - 1).bit_length() - 2
    level = pack("<4I", 2, _SAMPLE_RADIX, (1 << 32 + shift) // _SAMPLE_RADIX + 1, shift)
    return routine(
        name,
        description="""
            Undoes ntrup_merge_pairs_m4. Each number is below 2 * radix^2 and 2^29, and both of its
            digits are taken modulo the radix, which is at least 3 and at most 2^14. It may read
            2 - width bytes more. `level` holds the width, the radix, 2^(32 + s) / radix + 1 rounded
            down, and s, which is 2 less than the length of radix - 1 in bits.
        """,
        arguments="uint16_t *digits, const uint8_t *bytes, uint32_t pairs, const uint32_t level[4]",
        contract=f"{SEPARATE_BUFFERS} secret(r0,r1) public(r3)",
        body=with_every_register(body),
        sample=(Buffer(4 * _SAMPLE_PAIRS), Buffer(2 * _SAMPLE_PAIRS), _SAMPLE_PAIRS, level),
    )


def scale(name: str) -> Routine:
    words = range(8)
    return routine(
        name,
        description="""
            x = (factor * x + offset) / 2^13, rounded down, for so many blocks of 16 numbers, at
            least one. That shifts, triples, or divides by 3. `x` starts on a word.
        """,
        arguments="int16_t *x, uint32_t blocks, int16_t factor, int32_t offset",
        body=[
            "1:",
            (
                f"""
                ldr    r<pair>, [r0, #{4 * k}]
                smlabb r<low>, r<pair>, r2, r3
                smlatb r<high>, r<pair>, r2, r3
                lsl    r<high>, r<high>, #3
                pkhtb  r<pair>, r<high>, r<low>, asr #13
                str    r<pair>, [r0, #{4 * k}]
                """
                for k in words
            ),
            "add    r0, r0, #32",
            "subs   r1, r1, #1",
            "bne    1b",
            "bx     lr",
        ],
        sample=(Buffer(32 * 48), 48, 2731, 0),
    )


MERGE = Kernel("ntrup_merge_pairs_m4", M4, "One level of Encode, on 380 pairs", merge)
SPLIT = Kernel("ntrup_split_pairs_m4", M4, "One level of Decode, on 380 pairs", split)
SCALE = Kernel("ntrup_scale_m4", M4, "An affine map of 768 coefficients", scale)
KERNELS = (MERGE, SPLIT, SCALE)
