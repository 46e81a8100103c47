"""The compression function of SHA-512 (FIPS 180-4) for the Cortex-M4.

A 64-bit word `x` is the registers `x_lo` and `x_hi`. Sums multiply by 1: `umaal` adds three words
in a cycle, and gives their carry as a word.
"""

from __future__ import annotations

from collections.abc import Iterator

from beatwise.kernels import papers
from beatwise.kernels.model import M4, Buffer, Kernel, Routine
from beatwise.kernels.numbers import is_prime
from beatwise.kernels.text import (
    SEPARATE_BUFFERS,
    Lines,
    address,
    routine,
    table,
    with_every_register,
)

_ROUNDS, _WINDOW = 80, 16
_HALVES = {"lo": 0, "hi": 4}

_MACROS = r"""
// Rotations right by i, j and 32 + k if far is lo, or by i, 32 + j and 32 + k if it is hi.
// The halves of the result differ by plain rotations of lo ^ hi.
.macro big_sigma x, i, j, k, near, far
    lsr r<s_hi>, r<\x\()_hi>, #\i
    eor r<s_hi>, r<s_hi>, r<\x\()_lo>, lsl #32 - \i
    eor r<s_hi>, r<s_hi>, r<\x\()_\near>, lsr #\j
    eor r<s_hi>, r<s_hi>, r<\x\()_\far>, lsl #32 - \j
    eor r<s_hi>, r<s_hi>, r<\x\()_lo>, lsr #\k
    eor r<s_hi>, r<s_hi>, r<\x\()_hi>, lsl #32 - \k
    eor r<both>, r<\x\()_lo>, r<\x\()_hi>
    eor r<s_lo>, r<s_hi>, r<both>, ror #\i
    eor r<s_lo>, r<s_lo>, r<both>, ror #\j
    eor r<s_lo>, r<s_lo>, r<both>, ror #\k
.endm

// (x >> 7) ^ ((x ^ (x >>> 7)) >>> 1)
.macro small_sigma0 x
    lsr r<s_hi>, r<\x\()_hi>, #7
    lsr r<s_lo>, r<\x\()_lo>, #7
    eor r<s_lo>, r<s_lo>, r<\x\()_hi>, lsl #25
    eor r<y_lo>, r<s_lo>, r<\x\()_lo>
    eor r<y_hi>, r<s_hi>, r<\x\()_hi>
    eor r<y_hi>, r<y_hi>, r<\x\()_lo>, lsl #25
    eors r<s_hi>, r<s_hi>, r<y_hi>, lsr #1
    eor r<s_lo>, r<s_lo>, r<y_lo>, rrx
    eor r<s_hi>, r<s_hi>, r<y_lo>, lsl #31
.endm

// (x >> 6) ^ (x >>> 19) ^ (x >>> 61)
.macro small_sigma1 x
    lsr r<s_hi>, r<\x\()_hi>, #6
    eor r<s_hi>, r<s_hi>, r<\x\()_hi>, lsr #19
    eor r<s_hi>, r<s_hi>, r<\x\()_lo>, lsl #13
    eor r<s_hi>, r<s_hi>, r<\x\()_lo>, lsr #29
    eor r<s_hi>, r<s_hi>, r<\x\()_hi>, lsl #3
    eor r<both>, r<\x\()_lo>, r<\x\()_hi>
    eor r<s_lo>, r<s_hi>, r<both>, lsr #6
    eor r<s_lo>, r<s_lo>, r<both>, ror #19
    eor r<s_lo>, r<s_lo>, r<both>, ror #29
    eor r<s_lo>, r<s_lo>, r<\x\()_hi>, lsl #26
.endm

// sum += x + y, which destroys x. `umaal` leaves the carry in its second operand.
.macro add3 sum, x, y
    umaal r<\sum>, r<\x>, r<\y>, r<one>
.endm

// The 64-bit sum += a low half.
.macro add_low sum, x
    umlal r<\sum\()_lo>, r<\sum\()_hi>, r<\x>, r<one>
.endm

.macro choose e, f, g
    eor r<t>, r<\f>, r<\g>
    and r<t>, r<t>, r<\e>
    eor r<t>, r<t>, r<\g>
.endm

// bc holds b ^ c, and ab becomes that of the next round.
.macro majority a, b, ab, bc
    eor r<\ab>, r<\a>, r<\b>
    and r<t>, r<\ab>, r<\bc>
    eor r<t>, r<t>, r<\b>
.endm

.macro round i, a, b, d, e, f, g, h, ab, bc
    ldr r<k_lo>, [r<constants>, #8 * \i]
    ldr r<k_hi>, [r<constants>, #8 * \i + 4]
    ldr r<w_lo>, [sp, #8 * \i]
    ldr r<w_hi>, [sp, #8 * \i + 4]
    add3 \h\()_lo, k_lo, w_lo
    add3 k_hi, k_lo, w_hi
    choose \e\()_hi, \f\()_hi, \g\()_hi
    add3 \h\()_hi, k_hi, t
    big_sigma \e, 14, 18, 9, hi, lo
    choose \e\()_lo, \f\()_lo, \g\()_lo
    add3 \h\()_lo, s_lo, t
    add3 \h\()_hi, s_lo, s_hi
    adds r<\d\()_lo>, r<\d\()_lo>, r<\h\()_lo>
    adc r<\d\()_hi>, r<\d\()_hi>, r<\h\()_hi>
    big_sigma \a, 28, 2, 7, lo, hi
    add_low \h, s_lo
    majority \a\()_hi, \b\()_hi, \ab\()_hi, \bc\()_hi
    add3 \h\()_hi, s_hi, t
    majority \a\()_lo, \b\()_lo, \ab\()_lo, \bc\()_lo
    add_low \h, t
.endm
"""


def compress(name: str) -> Routine:
    words = [
        (f"r<v{i}_{half}>", 8 * i + offset) for i in range(8) for half, offset in _HALVES.items()
    ]
    body = [
        f"sub sp, sp, #{8 * _WINDOW}",
        ("mov r<state>, r0", "mov r<block>, r1", "mov r<count>, r2", "mov r<one>, #1"),
        "next_block:",
        [_read(i) for i in range(_WINDOW)],
        "add r<block>, r<block>, #128",
        [f"ldr {word}, [r<state>, #{offset}]" for word, offset in words],
        [f"eor r<x1_{half}>, r<v1_{half}>, r<v2_{half}>" for half in _HALVES],
        address("r<constants>", f"{name}_constants"),
        f"mov r<left>, #{_ROUNDS // _WINDOW}",
        "sixteen_rounds:",
        [_round(i) for i in range(_WINDOW)],
        f"add r<constants>, r<constants>, #{8 * _WINDOW}",
        ("subs r<left>, r<left>, #1", "beq feed_forward"),
        _message_schedule(),
        "b sixteen_rounds",
        "feed_forward:",
        [_feed_forward(i) for i in range(8)],
        ("subs r<count>, r<count>, #1", "bne next_block"),
        f"add sp, sp, #{8 * _WINDOW}",
    ]
    halves = [k >> shift & 0xFFFF_FFFF for k in _round_constants() for shift in (0, 32)]
    return routine(
        name,
        description="""
            Updates the state of SHA-512 with `count` blocks of 128 bytes, at least one.
            The blocks may have any alignment.
        """,
        arguments="uint64_t state[8], const uint8_t *blocks, uint32_t count",
        body=with_every_register(body),
        sample=[Buffer(64), Buffer(128), 1],
        contract=f"{SEPARATE_BUFFERS} spill=fp assume=r2>=1",
        macros=_MACROS,
        tables=table(f"{name}_constants", 32, halves, alignment=4),
    )


def _round_constants() -> list[int]:
    """The fractions of the cube roots of the first primes."""
    primes = filter(is_prime, range(410))
    return [_cube_root(prime << 192) % (1 << 64) for prime in primes]


def _cube_root(number: int) -> int:
    root = 0
    for bit in reversed(range(number.bit_length() // 3 + 1)):
        if (root | 1 << bit) ** 3 <= number:
            root |= 1 << bit
    return root


def _read(i: int) -> Lines:
    return [
        [f"ldr r<w_{half}>, [r<block>, #{8 * i + 4 - at}]" for half, at in _HALVES.items()],
        [f"rev r<w_{half}>, r<w_{half}>" for half in _HALVES],
        _window("str", "w", i),
    ]


def _window(transfer: str, word: str, i: int) -> list[str]:
    """The last 16 words of the message schedule lie on the stack."""
    start = 8 * (i % _WINDOW)
    return [f"{transfer} r<{word}_{half}>, [sp, #{start + at}]" for half, at in _HALVES.items()]


def _round(i: int) -> str:
    a, b, _, d, e, f, g, h = (f"v{(k - i) % 8}" for k in range(8))
    return f"round {i}, {a}, {b}, {d}, {e}, {f}, {g}, {h}, x{i % 2}, x{1 - i % 2}"


def _message_schedule() -> Iterator[Lines]:
    yield [_window("ldr", f"w{i}", i) for i in (14, 15, 0)]
    for i in range(_WINDOW):
        word, following = f"w{i}", f"w{(i + 1) % _WINDOW}"
        yield f"small_sigma1 w{(i - 2) % _WINDOW}"
        yield _window("ldr", "u", i - 7), _window("ldr", following, i + 1)
        yield _window("str", f"w{i - 1}", i - 1) if i else ()  # a store ends the loads for free
        yield f"add3 {word}_lo, s_lo, u_lo", "add3 u_hi, s_lo, s_hi"
        yield f"small_sigma0 {following}"
        yield f"add_low {word}, s_lo", f"add3 {word}_hi, s_hi, u_hi"
    yield _window("str", f"w{_WINDOW - 1}", _WINDOW - 1)


def _feed_forward(i: int) -> Lines:
    return [
        [f"ldr r<w_{half}>, [r<state>, #{8 * i + at}]" for half, at in _HALVES.items()],
        (f"adds r<w_lo>, r<w_lo>, r<v{i}_lo>", f"adc r<w_hi>, r<w_hi>, r<v{i}_hi>"),
        [f"str r<w_{half}>, [r<state>, #{8 * i + at}]" for half, at in _HALVES.items()],
    ]


SHA512 = Kernel("sha512_blocks_m4", M4, "One block of SHA-512", compress, {}, papers.pqm4(9024))
KERNELS = (SHA512,)
