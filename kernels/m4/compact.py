"""Squaring with a doubled operand, and hybrid Karatsuba Montgomery reduction, with umaal.

After "Compact Implementations of Public Key Cryptography", which has them for NEON and AVR.
"""

from __future__ import annotations

from itertools import chain

from beatwise.kernels import text
from beatwise.kernels.m4.limbs import ZERO, Listing, Number, Word, in_memory
from beatwise.kernels.model import M4, Buffer, Kernel, Routine, require

_MOST_BITS = 1024
_CONTRACT = f"{text.SEPARATE_BUFFERS} spill=fp"
# What 14 registers allow beside a word of the other factor, a carry, and the arguments.
_SQUARE_STRIP, _REDUCTION_STRIP = 5, 4


def _words(bits: int, unit: int) -> int:
    fits = bits % unit == 0 and unit <= bits <= _MOST_BITS
    require(fits, f"bits must be a multiple of {unit}, from {unit} to {_MOST_BITS}")
    return bits // 32


def square(name: str, bits: int) -> Routine:
    """Word j of a is multiplied by itself, and by twice the number that the words below it make.

    That is the lowest j words of 2a, and the bit that the doubling pushes out of word j - 1.
    """
    words, code = _words(bits, 32), Listing(_SQUARE_STRIP)
    a, places = in_memory("r1", words), in_memory("r0", 2 * words)
    doubled: list[Word] = []
    total = [ZERO] * (2 * words)
    below = None

    def settle(column: int, word: Word, strip: range) -> None:
        total[column] = word
        if column < strip.stop or strip.stop == words:
            code.store(word, places[column])

    for strip in code.strips(words):
        code.remark(f"Words {strip.start} to {strip.stop - 1} of a")
        held, window = [code.fetch(a[at]) for at in strip], [ZERO] * len(strip)
        for column, word in enumerate(doubled, strip.start):
            lowest, *window = code.row(word, held, window, total[column])
            settle(column, lowest, strip)
        for at, word in enumerate(held):
            pushed_out = code.compute("and", word, below, "asr #31") if below else ZERO
            lowest, carry = code.row(word, [word], window[:1], pushed_out)
            settle(2 * strip[at], lowest, strip)
            if strip[at] < words - 1:
                doubled.append(code.compute("adcs" if below else "adds", word, word))
                lowest, *window = code.row(doubled[-1], held[at + 1 :], window[1:], carry)
            else:
                lowest = carry
            settle(2 * strip[at] + 1, lowest, strip)
            below = word
    return text.routine(
        name,
        description=f"""
            c = a * a for a number of {bits} bits. Words are in little-endian order.
            c and a must not overlap. Needs the FP unit, whose registers hold spills.
        """,
        arguments=f"uint32_t c[{2 * words}], const uint32_t a[{words}]",
        contract=_CONTRACT,
        body=text.with_every_register(code.lines),
        sample=(Buffer(8 * words), Buffer(4 * words)),
    )


def _reduce_half(code: Listing, t: Number, m: Number) -> tuple[list[Word], list[Word]]:
    """The q that makes t + q * m a multiple of 2^32 for each word of m, and the quotient."""
    q: list[Word] = []
    for strip in code.strips(len(m)):
        size = len(strip)
        held, window = [code.fetch(word) for word in m[:size]], list(t[:size])
        for _ in strip:
            window[0] = code.fetch(window[0])
            q.append(code.compute("mul", window[0], "r<inverse>"))
            _, *window = code.row(q[-1], held, window, ZERO)
        t = code.multiply(m[size:], q[-size:], t[size:], window)
    return q, list(t)


def _distance(code: Listing, x: Number, y: Number) -> tuple[list[Word], Word]:
    """|x - y|, and a mask that is all ones if x < y."""
    difference = list(code.subtract(x, y))
    sign = code.borrow_mask(difference[-1])
    flipped = (code.compute("eor", word, sign) for word in difference)
    return list(code.subtract(flipped, [sign] * len(x))), sign


def _karatsuba(code: Listing, x: Number, y: Number, c: Number, d: Number) -> list[Word]:
    """x * y + c + d, with x * y = (1 + B) (x0 y0 + B x1 y1) + B (x0 - x1) (y1 - y0)."""
    half = len(x) // 2
    low = code.multiply(x[:half], y[:half])
    outer = low[:half] + code.multiply(x[half:], y[half:], low[half:])
    upper = code.add(outer, outer[half:])
    x_distance, x_sign = _distance(code, x[:half], x[half:])
    y_distance, y_sign = _distance(code, y[half:], y[:half])
    middle = code.multiply(x_distance, y_distance)
    sign = code.compute("eor", x_sign, y_sign)
    flipped = (code.compute("eor", word, sign) for word in middle)
    code.lines.append(f"cmp    {sign}, #1")  # the carry completes the negation
    upper = code.add(upper, chain(flipped, [sign] * half), first="adcs")
    return code.add(code.add(outer[:half] + upper, c), d)


def montgomery_reduction(name: str, bits: int, karatsuba: int) -> Routine:
    require(karatsuba <= 1, "karatsuba must be 0 or 1")
    words, code = _words(bits, 128), Listing(_REDUCTION_STRIP)
    half, t, m = words // 2, in_memory("r<t>", 2 * words), in_memory("r<m>", words)
    multiply = _karatsuba if karatsuba else Listing.multiply
    code.lines += [f"mov    r<{each}>, r{at}" for at, each in enumerate(("r", "t", "m", "inverse"))]
    rest = t[:words]
    for part in ("Lower", "Upper"):
        code.remark(f"{part} half of the quotient q, by the lower half of m")
        q, carried = _reduce_half(code, rest[:half], m[:half])
        code.remark("That half times the upper half of m")
        rest = multiply(code, m[half:], q, rest[half:], carried)
    code.remark("Add the upper half of t, and take off m if that overflows")
    rest = code.add(rest, t[words:])
    fits = code.borrow_mask(rest[-1])
    masked = (code.compute("bic", code.fetch(word), fits) for word in m)
    for word, place in zip(code.subtract(rest, masked), in_memory("r<r>", words), strict=True):
        code.store(word, place)
    return text.routine(
        name,
        description=f"""
            r is congruent to t / 2^{bits} modulo the odd number m, but may be m or more.
            inverse is -1/m modulo 2^32. Words are in little-endian order, and r overlaps nothing.
            Needs the FP unit, whose registers hold spills.
        """,
        arguments=f"uint32_t r[{words}], const uint32_t t[{2 * words}], "
        f"const uint32_t m[{words}], uint32_t inverse",
        contract=f"{_CONTRACT} secret=r3",
        body=text.with_every_register(code.lines),
        sample=(Buffer(4 * words), Buffer(8 * words), Buffer(4 * words), 1),
    )


SQUARE = Kernel(
    "compact_square_m4", M4, "Square of 512 bits with a doubled operand", square, {"bits": 512}
)
REDUCTION = Kernel(
    "compact_reduction_m4",
    M4,
    "Hybrid Montgomery reduction to 512 bits",
    montgomery_reduction,
    {"bits": 512, "karatsuba": 0},
)
KERNELS = (SQUARE, REDUCTION)
