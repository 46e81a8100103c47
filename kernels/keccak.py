"""Keccak-f[1600], step by step as FIPS 202 gives it, for any way of holding a lane."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import product

from beatwise.kernels.model import Buffer, Routine
from beatwise.kernels.text import Lines, address, routine, table, with_every_register

ROUNDS = 24
LANES = [(x, y) for y, x in product(range(5), repeat=2)]  # in the order of the state

_SCALAR = r"""
.macro turn d, a, n
    ror r<\d>, r<\a>, #(32 - \n) % 32
.endm

.macro next_constant d
    ldr r<\d\()_odd>, [r<constants>, #4]
    ldr r<\d\()_even>, [r<constants>], #8
.endm

.macro transfer op, a, offset
    \op r<\a\()_even>, [r<state>, #\offset]
    \op r<\a\()_odd>, [r<state>, #\offset + 4]
.endm
"""


def lane_macros(bank: str, xor: str, and_not: str) -> str:
    """For words in registers of this bank. They need a macro `turn`, which rotates one left."""
    return rf"""
        // A lane is two words: its even bits and its odd bits.
        .macro xor d, a, b
            {xor} {bank}<\d\()_even>, {bank}<\a\()_even>, {bank}<\b\()_even>
            {xor} {bank}<\d\()_odd>, {bank}<\a\()_odd>, {bank}<\b\()_odd>
        .endm

        .macro and_not d, a, b
            {and_not} {bank}<\d\()_even>, {bank}<\a\()_even>, {bank}<\b\()_even>
            {and_not} {bank}<\d\()_odd>, {bank}<\a\()_odd>, {bank}<\b\()_odd>
        .endm

        .macro rotate d, a, n
            .if \n % 2
            turn \d\()_even, \a\()_odd, ((\n+1)/2)
            turn \d\()_odd, \a\()_even, (\n/2)
            .else
            turn \d\()_even, \a\()_even, (\n/2)
            turn \d\()_odd, \a\()_odd, (\n/2)
            .endif
        .endm
    """


def rho_offsets() -> dict[tuple[int, int], int]:
    offsets, (x, y) = {(0, 0): 0}, (1, 0)
    for t in range(24):
        offsets[x, y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return offsets


def round_constants() -> Iterator[int]:
    register = 1
    for _ in range(ROUNDS):
        constant = 0
        for j in range(7):
            constant |= (register & 1) << (1 << j) - 1
            register = register << 1 ^ 0x171 * (register >> 7)
        yield constant


def interleaved(lane: int) -> list[int]:
    return [sum((lane >> 2 * i + half & 1) << i for i in range(32)) for half in (0, 1)]


def interleaved_constants(label: str) -> Lines:
    return table(label, 32, (w for lane in round_constants() for w in interleaved(lane)), 4)


def keccak_round(
    a: str, e: str, finished: Callable[[int, int], Iterable[str]] = lambda x, y: ()
) -> Iterator[str]:
    """From the lanes `a` to the lanes `e`. `finished` gives what follows each of those."""
    yield "// theta"
    for x in range(5):
        yield f"xor c{x}, {a}{x}0, {a}{x}1"
        yield from (f"xor c{x}, c{x}, {a}{x}{y}" for y in range(2, 5))
    for x in range(5):
        yield from (f"rotate t, c{(x + 1) % 5}, 1", f"xor d{x}, c{(x - 1) % 5}, t")
    yield from (f"xor t{x}{y}, {a}{x}{y}, d{x}" for x, y in LANES)
    yield "// rho and pi"
    for (x, y), offset in rho_offsets().items():
        yield f"rotate b{y}{(2 * x + 3 * y) % 5}, t{x}{y}, {offset}"
    yield from ("// chi and iota", "next_constant rc")
    for x, y in LANES:
        yield f"and_not t, b{(x + 2) % 5}{y}, b{(x + 1) % 5}{y}"
        yield f"xor {e}{x}{y}, b{x}{y}, t"
        yield from [f"xor {e}00, {e}00, rc"] * (x == y == 0)
        yield from finished(x, y)


def scalar_permutation(name: str) -> Routine:
    def transfers(op: str) -> list[str]:
        return [f"transfer {op}, a{x}{y}, {8 * n}" for n, (x, y) in enumerate(LANES)]

    body = [
        "mov r<state>, r0",
        transfers("ldr"),
        address("r<constants>", f"{name}_constants"),
        f"mov r<count>, #{ROUNDS // 2}",
        "rounds:",
        keccak_round("a", "e"),
        keccak_round("e", "a"),
        ("subs r<count>, r<count>, #1", "bne rounds"),
        transfers("str"),
    ]
    return routine(
        name,
        description="""
            Keccak-f[1600] in place. Lane (x, y) is bit-interleaved: word 2 (x + 5 y) holds its
            even bits, and the next word its odd bits.
        """,
        arguments="uint32_t state[50]",
        body=with_every_register(body),
        sample=[Buffer(200)],
        macros=(lane_macros("r", "eor", "bic"), "", _SCALAR),
        tables=interleaved_constants(f"{name}_constants"),
    )
