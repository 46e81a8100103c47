"""Between integers and polynomials: chunking, dechunking, and Chinese remaindering into chunks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import lcm

from beatwise.kernels.m55.intmul_layers import loop
from beatwise.kernels.m55.intmul_ring import CHUNK_BITS, LENGTHS, PRIMES, Ring, claim
from beatwise.kernels.m55.modular import (
    barrett_pair,
    barrett_reduce,
    refined_constants,
    refined_multiply,
)
from beatwise.kernels.model import M55, Buffer, Kernel, Published, Routine, require
from beatwise.kernels.papers import SMALL_INTEGERS
from beatwise.kernels.text import SEPARATE_BUFFERS, constant, routine

# Chunks and words line up again after a group.
_GROUP_BITS = lcm(CHUNK_BITS, 32)
_GROUP_CHUNKS, _GROUP_WORDS = _GROUP_BITS // CHUNK_BITS, _GROUP_BITS // 32
BALANCED_BOUND = (1 << CHUNK_BITS - 1) + (1 << 31 - CHUNK_BITS)


def chunk(name: str, n: int, bits: int) -> Routine:
    most = n // 2 * CHUNK_BITS
    fits = bits % 32 == 0 and most - _GROUP_BITS < bits <= most
    require(fits, f"bits must be a multiple of 32 from {most - _GROUP_BITS + 32} to {most}")
    groups, rest = divmod(bits // 32, _GROUP_WORDS)
    return routine(
        name,
        description=f"""
            Cuts a number of {bits} bits into chunks of {CHUNK_BITS} bits, padded with zeros.
            Both have their least significant part first. The buffers are disjoint.
        """,
        arguments=f"int32_t chunks[{n // 2}], const uint32_t number[{bits // 32}]",
        sample=(Buffer(2 * n), Buffer(bits // 8)),
        body=[
            "push {lr}",
            loop("groups", groups, list(_cut(_GROUP_WORDS))),
            list(_cut(rest)) if rest else (),
            "pop {pc}",
        ],
    )


def _cut(words: int) -> Iterator[str]:
    """A group of chunks from so many words."""
    loaded = 0
    for at in range(_GROUP_CHUNKS):
        word, shift = divmod(at * CHUNK_BITS, 32)
        straddles = shift + CHUNK_BITS > 32 and word + 1 < words
        if loaded <= word + straddles < words:
            pair = loaded + 1 < words
            yield _transfer("ldr", "word", range(loaded, loaded + 1 + pair), "r1")
            loaded += 2
        if word >= words:
            yield f"mov r<chunk{at}>, #0"
        else:
            yield f"ubfx r<chunk{at}>, r<word{word}>, #{shift}, #{min(CHUNK_BITS, 32 - shift)}"
        if straddles:
            yield f"bfi r<chunk{at}>, r<word{word + 1}>, #{32 - shift}, #{shift + CHUNK_BITS - 32}"
        if at % 2:
            yield _transfer("str", "chunk", range(at - 1, at + 1), "r0")


def dechunk(name: str, n: int, bits: int) -> Routine:
    groups, rest = divmod(bits // 32, _GROUP_WORDS)
    return routine(
        name,
        description=f"""
            Sums chunks[i] * 2^({CHUNK_BITS} i), for signed chunks within 2^30. Writes the lowest
            {bits} bits in two's complement and returns the next 32. The buffers are disjoint.
        """,
        result="int32_t",
        arguments=f"uint32_t number[{bits // 32}], const int32_t chunks[{n // 2}]",
        sample=(Buffer(bits // 8), Buffer(2 * n)),
        contract="alias=none returns=r0",
        body=[
            "push {lr}",
            "mov r<sum>, #0",
            loop("groups", groups, list(_join(_GROUP_WORDS, _GROUP_WORDS))),
            list(_join(rest + 1, rest)),
            f"mov r0, r<word{rest}>",
            "pop {pc}",
        ],
    )


def _join(words: int, stored: int) -> Iterator[str]:
    """So many words from a group of chunks. The top of r<sum> is the carry."""
    for at in range(-(-32 * words // CHUNK_BITS)):
        word, shift = divmod(at * CHUNK_BITS, 32)
        if at % 2 == 0:
            yield _transfer("ldr", "chunk", range(at, at + 2), "r1")
        yield f"add r<sum>, r<chunk{at}>, r<sum>, asr #{CHUNK_BITS}"
        if shift == 0:
            yield f"mov r<word{word}>, r<sum>"
        else:
            yield f"bfi r<word{word}>, r<sum>, #{shift}, #{min(CHUNK_BITS, 32 - shift)}"
        if shift + CHUNK_BITS > 32 and word + 1 < words:
            yield f"lsr r<word{word + 1}>, r<sum>, #{32 - shift}"
        if shift + CHUNK_BITS >= 32 and word < stored and (word % 2 or word == stored - 1):
            yield _transfer("str", "word", range(word - word % 2, word + 1), "r0")


def _transfer(mnemonic: str, stem: str, indices: range, pointer: str) -> str:
    """Loads or stores one word or two, and steps past them."""
    registers = ", ".join(f"r<{stem}{index}>" for index in indices)
    return f"{mnemonic}{'d' * (len(indices) - 1)} {registers}, [{pointer}], #{4 * len(indices)}"


def crt(name: str, subtract: bool) -> Routine:
    q0, q1 = PRIMES
    n = max(LENGTHS.values())
    # The digit is negated, so that one register holds -q1 for both of its uses.
    factor, scaled, shift = refined_constants(-pow(q1, -1, q0), q0, 32)
    digit_shift = 31 - (q0 // 2).bit_length()
    constants = {
        "minus_q0": -q0,
        "minus_q1": -q1,
        "reciprocal": barrett_pair(1, q1, 32)[1],
        "factor": factor,
        "scaled": scaled,
        "minus_q1_shifted": -q1 << 31 - CHUNK_BITS - digit_shift,
        "minus_radix": -1 << CHUNK_BITS,
        "upper_carry": 0,
        "excess_carry": 0,
    }
    bounds = [Ring(n, q).inverse_bound for q in PRIMES]
    action = "Subtracts from the chunks, within 2^22," if subtract else "Writes as chunks"
    return routine(
        name,
        description=f"""
            {action} the sum of u[i] * 2^({CHUNK_BITS} i), modulo 2^({CHUNK_BITS} count).
            u[i] is within 2^52, and given modulo {q0} and {q1} as the inverse
            transforms leave it. The new chunks are within 2^21 + 2^9.
            count is a multiple of 4. The buffers are word-aligned and disjoint.
        """,
        arguments="int32_t *chunks, const int32_t *residues0, const int32_t *residues1,"
        " uint32_t count",
        sample=(*(Buffer(4 * n),) * 3, n),
        macros=(barrett_reduce(32), refined_multiply(32)),
        body=[
            "push {r4-r11, lr}",
            "lsr lr, r3, #2",
            [constant(f"r<{key}>", value) for key, value in constants.items()],
            f"""
            wls lr, lr, .Ldone
            coefficients:
            // u = residue - digit * q1
            vldrw.u32 q<residue>, [r2], #16
            barrett_reduce q<residue>, r<reciprocal>, r<minus_q1>
            vldrw.u32 q<digit>, [r1], #16
            vsub.i32 q<digit>, q<digit>, q<residue>
            refined_multiply q<digit>, q<digit>, r<factor>, r<scaled>, {shift}, r<minus_q0>

            // u = upper * 2^22 + lower
            vshl.i32 q<upper>, q<digit>, #{digit_shift}
            vqrdmulh.s32 q<upper>, q<upper>, r<minus_q1_shifted>
            vmul.i32 q<lower>, q<digit>, r<minus_q1>
            vadd.i32 q<lower>, q<lower>, q<residue>
            vmla.s32 q<lower>, q<upper>, r<minus_radix>

            // Each upper part belongs to the next chunk, and so does the excess after that.
            vshlc q<upper>, r<upper_carry>, #32
            vadd.i32 q<chunk>, q<lower>, q<upper>
            """,
            ("vldrw.u32 q<old>, [r0]", "vsub.i32 q<chunk>, q<old>, q<chunk>") if subtract else (),
            f"""
            vrshr.s32 q<excess>, q<chunk>, #{CHUNK_BITS}
            vmla.s32 q<chunk>, q<excess>, r<minus_radix>
            vshlc q<excess>, r<excess_carry>, #32
            vadd.i32 q<chunk>, q<chunk>, q<excess>
            vstrw.32 q<chunk>, [r0], #16
            le lr, coefficients
            .Ldone:
            pop {{r4-r11, pc}}
            """,
        ],
        contract="\n".join(
            (
                f"{SEPARATE_BUFFERS} modulus={q0},{q1} in(r3)=u32:{n}",
                *([claim("in(r0)", n, 1 << CHUNK_BITS)] if subtract else ()),
                *map(claim, ("in(r1)", "in(r2)"), (n, n), bounds),
                claim("out(r0)", n, BALANCED_BOUND),
            )
        ),
    )


CHUNK = {
    n: Kernel(
        f"intmul_chunk_{n}",
        M55,
        f"{bits} bits into chunks of {CHUNK_BITS}",
        partial(chunk, n=n),
        {"bits": bits},
    )
    for bits, n in LENGTHS.items()
}
DECHUNK = {
    n: Kernel(
        f"intmul_dechunk_{n}",
        M55,
        f"Signed chunks into {bits} bits",
        partial(dechunk, n=n, bits=bits),
    )
    for bits, n in LENGTHS.items()
}
CRT = Kernel(
    "intmul_crt",
    M55,
    "Chinese remaindering into chunks, n = 384",
    partial(crt, subtract=False),
    published=Published(
        4287,
        SMALL_INTEGERS,
        unlike="it is not shown to do all that the published routine does",
    ),
)
CRT_SUBTRACT = Kernel(
    "intmul_crt_subtract",
    M55,
    "Chinese remaindering, subtracted from chunks, n = 384",
    partial(crt, subtract=True),
)
KERNELS = (*CHUNK.values(), *DECHUNK.values(), CRT, CRT_SUBTRACT)
