"""Between integers, as little-endian words, and polynomials in X = 2^11."""

from __future__ import annotations

from collections.abc import Iterator

from beatwise.kernels import papers
from beatwise.kernels.m3.rings import CHUNK, CHUNK_BITS, PRIMES, loop, passes_of, words_of
from beatwise.kernels.model import M3, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import SEPARATE_BUFFERS, routine

_PERIOD = 32  # so many chunks fill a whole number of words


def chunk(name: str, n: int) -> Routine:
    passes, words = passes_of(n, _PERIOD), words_of(n)
    steps = [f"add r0, r0, #{2 * _PERIOD}", f"add r1, r1, #{4 * CHUNK_BITS}"]
    return routine(
        name,
        description=f"Cuts a number into {n} chunks of {CHUNK_BITS} bits, the lowest first.",
        arguments=f"uint16_t chunks[{n}], const uint32_t number[{words}]",
        contract=f"{SEPARATE_BUFFERS} in(r1)=u32[{words}] out(r0)=u16[{n}]:{CHUNK}",
        body=[loop(f".L{name}", passes, [list(_cut()), steps]), "bx lr"],
        sample=(Buffer(2 * n), Buffer(4 * words)),
    )


def _cut() -> Iterator[str]:
    for index, word, bit, room in _places():
        if bit == 0:
            yield f"ldr  r<word>, [r1, #{4 * word}]"
        yield f"ubfx r<chunk>, r<word>, #{bit}, #{room}"
        if room < CHUNK_BITS:
            yield f"ldr  r<word>, [r1, #{4 * word + 4}]"
            yield f"bfi  r<chunk>, r<word>, #{room}, #{CHUNK_BITS - room}"
        yield f"strh r<chunk>, [r0, #{2 * index}]"


def dechunk(name: str, n: int) -> Routine:
    passes, words = passes_of(n, _PERIOD), words_of(n)
    steps = [f"add r0, r0, #{4 * CHUNK_BITS}", f"add r1, r1, #{4 * _PERIOD}"]
    description = f"""
        Evaluates a polynomial at 2^{CHUNK_BITS}, modulo 2^{32 * words}.
        Takes coefficients of 0..2^31-1.
    """
    return routine(
        name,
        description=description,
        arguments=f"uint32_t number[{words}], const int32_t coefficients[{n}]",
        body=["mov r<sum>, #0", loop(f".L{name}", passes, [list(_carry()), steps]), "bx lr"],
        sample=(Buffer(4 * words), Buffer(4 * n)),
    )


def _carry() -> Iterator[str]:
    """A new word starts with stray upper bits, which the later chunks replace."""
    for index, word, bit, room in _places():
        yield f"ldr  r<coefficient>, [r1, #{4 * index}]"
        yield f"add  r<sum>, r<coefficient>, r<sum>, lsr #{CHUNK_BITS}"
        yield f"bfi  r<word>, r<sum>, #{bit}, #{room}" if bit else "mov  r<word>, r<sum>"
        if bit + room == 32:
            yield f"str  r<word>, [r0, #{4 * word}]"
        if room < CHUNK_BITS:
            yield f"lsr  r<word>, r<sum>, #{room}"


def _places() -> Iterator[tuple[int, int, int, int]]:
    """For each chunk: its index, the word and bit where it starts, and its bits in that word."""
    for index in range(_PERIOD):
        word, bit = divmod(index * CHUNK_BITS, 32)
        yield index, word, bit, min(CHUNK_BITS, 32 - bit)


_PUBLISHED_CHUNK = {384: Published(738, papers.SMALL_INTEGERS, 689)}
_PUBLISHED_DECHUNK = {384: Published(1_855, papers.SMALL_INTEGERS, 1_806)}
# Both by the length of the transform, of which the chunks fill half.
CHUNKING = {
    n: Kernel(
        f"intmul_chunk_{n // 2}_m3",
        M3,
        f"A number into {n // 2} chunks",
        chunk,
        {"n": n // 2},
        _PUBLISHED_CHUNK.get(n),
    )
    for n in PRIMES
}
DECHUNKING = {
    n: Kernel(
        f"intmul_dechunk_{n}_m3",
        M3,
        f"{n} coefficients into a number",
        dechunk,
        {"n": n},
        _PUBLISHED_DECHUNK.get(n),
    )
    for n in PRIMES
}
KERNELS = (*CHUNKING.values(), *DECHUNKING.values())
