"""Montgomery products of RSA size, each by three products through the transforms."""

from __future__ import annotations

from functools import partial

from beatwise.kernels import papers
from beatwise.kernels.m3.basemul import PRODUCTS, SQUARES
from beatwise.kernels.m3.chunks import CHUNKING, DECHUNKING
from beatwise.kernels.m3.crt import CRT
from beatwise.kernels.m3.rings import RSA_BITS, words_of
from beatwise.kernels.m3.transforms import FORWARD, INVERSE
from beatwise.kernels.m3.words import SUBTRACT
from beatwise.kernels.model import M3, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import Lines, routine

_Address = tuple[str, int]  # a register and an offset in bytes
_Call = tuple[Routine, *tuple[_Address, ...]]


def spectrum(name: str, *, n: int) -> Routine:
    out, chunks, words = ("r4", 0), ("sp", 0), words_of(n // 2)
    calls: list[_Call] = [(CHUNKING[n].routine(), chunks, ("r1", 0))]
    calls += [(each, at, chunks) for each, at in _for_each_prime(FORWARD, n, out)]
    frame = ["push {r4, lr}", f"sub sp, sp, #{n}", "mov r4, r0"]
    return routine(
        name,
        description="The transforms of a number: modulo the small prime, then modulo 65537.",
        arguments=f"int32_t out[2 * {n}], const uint32_t number[{words}]",
        body=[frame, map(_call, calls), f"add sp, sp, #{n}", "pop {r4, pc}"],
        calls=[callee for callee, *_ in calls],
        sample=(Buffer(8 * n), Buffer(4 * words)),
    )


def montgomery(name: str, *, n: int, square: bool) -> Routine:
    words, transform = words_of(n // 2), SPECTRUM[n].routine()
    number_bytes, spectrum_bytes = 4 * words, 8 * n
    out, b, inverse, modulus = ("r4", 0), ("r5", 0), ("r6", 0), ("r7", 0)
    left, right, product = ("r8", 0), ("r10", 0), ("sp", 0)
    first = [] if square else [(transform, right, b)]
    steps: dict[str, list[_Call]] = {
        "t = a * b": [
            (transform, left, ("r1", 0)),
            *first,
            *_product(n, product, left, None if square else right, n),
        ],
        "m = t / p modulo R": [
            (transform, left, product),
            *_product(n, right, left, inverse, n // 2),
        ],
        "out = (t - m * p) / R, where the lower halves cancel": [
            (transform, left, right),
            *_product(n, right, left, modulus, n),
            (SUBTRACT[n].routine(), out, ("sp", number_bytes), ("r10", number_bytes), ("r11", 0)),
        ],
    }
    sizes = (spectrum_bytes, 2 * number_bytes if square else spectrum_bytes, 2 * number_bytes)
    frame = f"""
        push {{r4-r8, r10, r11, lr}}
        mov r4, r0
        {"mov r6, r2" if square else "mov r5, r2; mov r6, r3"}
        add r7, r6, #{spectrum_bytes}
        add r11, r7, #{spectrum_bytes}
        sub sp, sp, #{sizes[0]}
        mov r8, sp
        sub sp, sp, #{sizes[1]}
        mov r10, sp
        sub sp, sp, #{sizes[2]}
    """
    factors = "a" if square else "ab"
    description = f"""
        out = a * {factors[-1]} / R modulo p, below p, for R = 2^{32 * words}.
        p is odd and below R, and a * {factors[-1]} < p * R. `out` may be a factor.
        `modulus` holds what {transform.name} makes of 1/p modulo R, then of p, then
        the {words} words of p.
    """
    numbers = ", ".join(f"const uint32_t {factor}[{words}]" for factor in factors)
    return routine(
        name,
        description=description,
        arguments=f"uint32_t out[{words}], {numbers}, const int32_t modulus[4 * {n} + {words}]",
        contract="returns=void",
        body=[
            frame,
            [["", f"// {step}", map(_call, calls)] for step, calls in steps.items()],
            [f"add sp, sp, #{size}" for size in reversed(sizes)],
            "pop {r4-r8, r10, r11, pc}",
        ],
        calls=[callee for calls in steps.values() for callee, *_ in calls],
        sample=[Buffer(number_bytes)] * (1 + len(factors))
        + [Buffer(2 * spectrum_bytes + number_bytes)],
    )


def _product(
    n: int, out: _Address, left: _Address, right: _Address | None, coefficients: int
) -> list[_Call]:
    """The lowest coefficients of left * right, or of left^2, as a number. Destroys `left`."""
    calls: list[_Call] = []
    if right is None:
        calls += _for_each_prime(SQUARES, n, left)
    else:
        pairs = zip(_for_each_prime(PRODUCTS, n, left), _halves(n, right), strict=True)
        calls += [(each, at, other) for (each, at), other in pairs]
    return [
        *calls,
        *_for_each_prime(INVERSE, n, left),
        (CRT[n].routine(n=coefficients), *_halves(n, left)),
        (DECHUNKING[n].routine(n=coefficients), out, left),
    ]


def _halves(n: int, spectrum_at: _Address) -> list[_Address]:
    register, offset = spectrum_at
    return [spectrum_at, (register, offset + 4 * n)]


def _for_each_prime(
    kernels: tuple[Kernel, ...], n: int, spectrum_at: _Address
) -> list[tuple[Routine, _Address]]:
    routines = [kernel.routine() for kernel in kernels if kernel.defaults["n"] == n]
    return list(zip(routines, _halves(n, spectrum_at), strict=True))


def _call(call: _Call) -> Lines:
    callee, *arguments = call
    moves = [
        f"add r{index}, {register}, #{offset}" if offset else f"mov r{index}, {register}"
        for index, (register, offset) in enumerate(arguments)
        if (register, offset) != (f"r{index}", 0)
    ]
    return [moves, f"bl {callee.name}"]


SPECTRUM = {
    n: Kernel(
        f"intmul_spectrum_{bits}_m3",
        M3,
        f"Both transforms of a number of {bits} bits",
        partial(spectrum, n=n),
    )
    for n, bits in RSA_BITS.items()
}


def _kernel(n: int, cycles: int, *, square: bool) -> Kernel:
    return Kernel(
        f"intmul_{'montsqr' if square else 'montmul'}_{RSA_BITS[n]}_m3",
        M3,
        f"Montgomery {'square' if square else 'product'} of {RSA_BITS[n]} bits",
        partial(montgomery, n=n, square=square),
        published=Published(cycles, papers.SMALL_INTEGERS),
    )


MULTIPLY = {384: _kernel(384, 220_047, square=False), 768: _kernel(768, 510_708, square=False)}
SQUARE = {384: _kernel(384, 196_830, square=True), 768: _kernel(768, 454_128, square=True)}
KERNELS = (*SPECTRUM.values(), *MULTIPLY.values(), *SQUARE.values())
