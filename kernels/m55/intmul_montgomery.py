"""Montgomery products of 2048 and 4096 bits, from three integer products by NTT.

With R = 2^(22 n/2), t = a * b and l = t / p modulo R, the result is (t - l * p) / R. Chinese
remaindering leaves chunks within about 2^21, so |l| is about R/2 at most, and one addition of p
makes the result canonical.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from beatwise.kernels.m55.intmul_basemul import BASEMUL, LIGHT
from beatwise.kernels.m55.intmul_chunks import CHUNK, CRT, CRT_SUBTRACT, DECHUNK
from beatwise.kernels.m55.intmul_layers import loop
from beatwise.kernels.m55.intmul_ntt import FORWARD, INVERSE
from beatwise.kernels.m55.intmul_ring import CHUNK_BITS, LENGTHS, PRIMES, published
from beatwise.kernels.model import M55, Buffer, Kernel, Published, Routine
from beatwise.kernels.papers import SMALL_INTEGERS
from beatwise.kernels.text import Lines, constant, routine


@dataclass(frozen=True)
class Key:
    """Where the parts of a prepared modulus p start, in words. p itself comes first."""

    bits: int

    @property
    def n(self) -> int:
        return LENGTHS[self.bits]

    @property
    def radix_bits(self) -> int:
        return CHUNK_BITS * self.n // 2

    @property
    def radix_squared(self) -> int:
        return self.bits // 32

    def heavy_modulus(self, prime: int) -> int:
        return 2 * (self.bits // 32 + prime * self.n)

    def heavy_inverse(self, prime: int) -> int:
        return self.heavy_modulus(len(PRIMES) + prime)

    @property
    def words(self) -> int:
        return self.heavy_inverse(len(PRIMES))


class _Place(NamedTuple):
    register: str
    words: int = 0

    def after(self, words: int) -> _Place:
        return _Place(self.register, self.words + words)


class _Call(NamedTuple):
    callee: Routine
    arguments: Sequence[_Place | int]


_RESULT, _KEY, _B = _Place("r4"), _Place("r5"), _Place("r6")
_FRAME_POLYNOMIALS = 5
_LARGEST_IMMEDIATE = 4095


def montgomery(name: str, bits: int, square: bool) -> Routine:
    key, words = Key(bits), bits // 32
    calls = _calls(key, square)
    factors = ("a",) if square else ("a", "b")
    frame = 4 * key.n * _FRAME_POLYNOMIALS
    return routine(
        name,
        description=f"""
            result = a * {factors[-1]} / 2^{key.radix_bits} modulo p, from 0 to p - 1, for a < p.
            rsa_prepare_{bits} makes the key from p. `result` may be a factor.
            Numbers have their least significant word first.
        """,
        arguments=", ".join(
            (
                f"uint32_t result[{words}]",
                *(f"const uint32_t {factor}[{words}]" for factor in factors),
                f"const uint32_t key[{key.words}]",
            )
        ),
        sample=(*(Buffer(4 * words),) * (1 + len(factors)), Buffer(4 * key.words)),
        contract="alias=inplace returns=void",
        body=[
            "push {r4-r6, lr}",
            f"sub sp, sp, #{frame}",
            "mov r4, r0",
            "mov r5, r2" if square else ("mov r5, r3", "mov r6, r2"),
            [_call(call) for call in calls],
            _add_modulus_if_negative(words),
            f"add sp, sp, #{frame}",
            "pop {r4-r6, pc}",
        ],
        calls=[call.callee for call in calls],
    )


def _calls(key: Key, square: bool) -> list[_Call]:
    n, half = key.n, key.n // 2
    t, x, y, *residues = (_Place("sp", n * at) for at in range(_FRAME_POLYNOMIALS))

    def call(kernels: Mapping[int, Kernel], prime: int, *arguments: _Place) -> _Call:
        return _Call(kernels[n].routine(q=PRIMES[prime]), arguments)

    def times_key(chunks: _Place, prime: int, heavy: int) -> list[_Call]:
        return [
            call(FORWARD, prime, x, chunks),
            call(LIGHT, prime, residues[prime], _KEY.after(heavy), x),
            call(INVERSE, prime, residues[prime]),
        ]

    calls = [_Call(CHUNK[n].routine(), (t, _Place("r1")))]
    calls += [] if square else [_Call(CHUNK[n].routine(), (t.after(half), _B))]
    for prime, product in enumerate(residues):
        calls.append(call(FORWARD, prime, x, t))
        calls += [] if square else [call(FORWARD, prime, y, t.after(half))]
        calls.append(call(BASEMUL, prime, product, x, x if square else y))
        calls.append(call(INVERSE, prime, product))
    calls.append(_Call(CRT.routine(), (t, *residues, n)))
    for prime in range(len(PRIMES)):
        calls += times_key(t, prime, key.heavy_inverse(prime))
    calls.append(_Call(CRT.routine(), (y, *residues, half)))
    for prime in range(len(PRIMES)):
        calls += times_key(y, prime, key.heavy_modulus(prime))
    # The lower half of t - l * p is zero, so its top vector settles the carry into the upper half.
    upper = [place.after(half - 4) for place in (t, *residues)]
    calls.append(_Call(CRT_SUBTRACT.routine(), (*upper, half + 4)))
    return [*calls, _Call(DECHUNK[n].routine(), (_RESULT, t.after(half)))]


def _call(call: _Call) -> Lines:
    arguments = [_argument(f"r{at}", value) for at, value in enumerate(call.arguments)]
    return [arguments, f"bl {call.callee.name}"]


def _argument(register: str, value: _Place | int) -> Lines:
    if isinstance(value, int):
        return constant(register, value)
    offset = 4 * value.words
    if offset > _LARGEST_IMMEDIATE:
        return [constant(register, offset), f"add {register}, {value.register}, {register}"]
    return f"add {register}, {value.register}, #{offset}"


def _add_modulus_if_negative(words: int) -> Lines:
    """r0 is -1 for a negative result, and otherwise 0."""

    def add(mnemonic: str) -> str:
        return f"""
            vldrw.u32 q0, [r5], #16
            vmul.i32 q0, q0, r0
            vldrw.u32 q1, [r4]
            {mnemonic}.i32 q1, q1, q0
            vstrw.32 q1, [r4], #16
        """

    return ["", "rsb r0, r0, #0", add("vadci"), loop("add_modulus", words // 4 - 1, add("vadc"))]


MULTIPLY = {
    bits: Kernel(
        f"intmul_montgomery_{bits}",
        M55,
        f"Montgomery product of {bits} bits by NTT",
        partial(montgomery, bits=bits, square=False),
        published=Published(cycles, SMALL_INTEGERS, best=best),
    )
    for bits, cycles, best in ((2048, 21330, 20260), (4096, 47660, 47660))
}
SQUARE = {
    bits: Kernel(
        f"intmul_square_{bits}",
        M55,
        f"Montgomery square of {bits} bits by NTT",
        partial(montgomery, bits=bits, square=True),
        published=published(cycles),
    )
    for bits, cycles in {2048: 19701, 4096: 43620}.items()
}
KERNELS = (*MULTIPLY.values(), *SQUARE.values())
