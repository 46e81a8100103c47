"""ChaCha20, BLAKE2s and Keccak for the Cortex-M4, as RFC 8439, RFC 7693 and FIPS 202 give them."""

from __future__ import annotations

from collections.abc import Iterator
from math import isqrt

from beatwise.kernels import papers
from beatwise.kernels.keccak import scalar_permutation
from beatwise.kernels.keccak_lanes import lane_kernels
from beatwise.kernels.model import M4, Buffer, Kernel, Routine, require
from beatwise.kernels.text import constant, routine, with_every_register

_COLUMNS = [(i, 4 + i, 8 + i, 12 + i) for i in range(4)]
_DIAGONALS = [(i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4) for i in range(4)]

_QUARTER_ROUND = r"""
.macro step a, b, d, n
    add r<x\a>, r<x\a>, r<x\b>
    eor r<x\d>, r<x\d>, r<x\a>
    ror r<x\d>, r<x\d>, #32 - \n
.endm

.macro quarter_round a, b, c, d
    step \a, \b, \d, 16
    step \c, \d, \b, 12
    step \a, \b, \d, 8
    step \c, \d, \b, 7
.endm
"""

_MIX = r"""
.macro step a, b, d, n
    add r<v\a>, r<v\a>, r<v\b>
    eor r<v\d>, r<v\d>, r<v\a>
    ror r<v\d>, r<v\d>, #\n
.endm

.macro absorb a, word
    ldr r<m>, [r<block>, #4 * \word]
    add r<v\a>, r<v\a>, r<m>
.endm

.macro mix a, b, c, d, x, y
    absorb \a, \x
    step \a, \b, \d, 16
    step \c, \d, \b, 12
    absorb \a, \y
    step \a, \b, \d, 8
    step \c, \d, \b, 7
.endm
"""
# The order of the message words in each round, a hexadecimal digit for each.
_SIGMA = (
    *("0123456789abcdef", "ea489fd61c02b753", "b8c052fdae367194", "7931dcbe265a40f8"),
    *("905724afe1bc683d", "2c6a0b834d75fe19", "c51fed4a0763928b", "db7ec13950f4862a"),
    *("6fe9b308c2d714a5", "a2847615fb9e3cd0"),
)
_IV = [isqrt(prime << 64) % (1 << 32) for prime in (2, 3, 5, 7, 11, 13, 17, 19)]


def chacha(name: str, rounds: int) -> Routine:
    require(rounds % 2 == 0 and 2 <= rounds <= 40, "rounds must be even, from 2 to 40")
    body = [
        ("mov r<stream>, r0", "mov r<state>, r1"),
        [f"ldr r<x{i}>, [r<state>, #{4 * i}]" for i in range(16)],
        f"mov r<count>, #{rounds // 2}",
        "double_round:",
        [f"quarter_round {', '.join(map(str, words))}" for words in _COLUMNS + _DIAGONALS],
        ("subs r<count>, r<count>, #1", "bne double_round"),
        [_key_word(i) for i in range(16)],
    ]
    return routine(
        name,
        description=f"""
            The block function of ChaCha{rounds}: 64 bytes of key stream from the state, which
            holds the constants, the key, the counter and the nonce.
        """,
        arguments="uint32_t stream[16], const uint32_t state[16]",
        body=with_every_register(body),
        sample=[Buffer(64), Buffer(64)],
        macros=_QUARTER_ROUND,
    )


def _key_word(i: int) -> Iterator[str]:
    yield f"ldr r<word>, [r<state>, #{4 * i}]"
    yield f"add r<word>, r<word>, r<x{i}>"
    yield f"str r<word>, [r<stream>, #{4 * i}]"


def blake2s(name: str) -> Routine:
    body = [
        ("mov r<h>, r0", "mov r<block>, r1"),
        [f"ldr r<v{i}>, [r<h>, #{4 * i}]" for i in range(8)],
        [constant(f"r<v{8 + i}>", word) for i, word in enumerate(_IV)],
        [(f"ldr r<t>, [r2, #{4 * i}]", f"eor r<v{12 + i}>, r<v{12 + i}>, r<t>") for i in range(4)],
        [_blake2s_round(number, order) for number, order in enumerate(_SIGMA)],
        ["", "// The new chaining value", *(_chaining_word(i) for i in range(8))],
    ]
    return routine(
        name,
        description="""
            The compression function of BLAKE2s, which updates h. `counts` holds the two words
            of the byte count, then the flags of the last block and of the last node.
        """,
        arguments="uint32_t h[8], const uint32_t block[16], const uint32_t counts[4]",
        body=with_every_register(body),
        sample=[Buffer(32), Buffer(64), Buffer(16)],
        macros=_MIX,
    )


def _blake2s_round(number: int, order: str) -> Iterator[str]:
    yield from ("", f"// Round {number}")
    for n, words in enumerate(_COLUMNS + _DIAGONALS):
        message = (int(digit, 16) for digit in order[2 * n : 2 * n + 2])
        yield f"mix {', '.join(map(str, (*words, *message)))}"


def _chaining_word(i: int) -> Iterator[str]:
    yield f"ldr r<word>, [r<h>, #{4 * i}]"
    yield f"eor r<word>, r<word>, r<v{i}>"
    yield f"eor r<word>, r<word>, r<v{8 + i}>"
    yield f"str r<word>, [r<h>, #{4 * i}]"


CHACHA20 = Kernel("chacha20_block_m4", M4, "Block function of ChaCha20", chacha, {"rounds": 20})
BLAKE2S = Kernel("blake2s_compress_m4", M4, "Compression function of BLAKE2s", blake2s)
KECCAK = Kernel("keccak_f1600_m4", M4, "Keccak-f[1600]", scalar_permutation, {}, papers.pqm4(9414))
ABSORB, SQUEEZE = lane_kernels(M4, "_m4")
KERNELS = (CHACHA20, BLAKE2S, KECCAK, ABSORB, SQUEEZE)
