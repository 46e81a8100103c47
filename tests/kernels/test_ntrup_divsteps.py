"""The kernels of NTRU Prime's inversions against divsteps on plain lists."""

import random
from functools import partial

import pytest

from beatwise.kernels.m4.modular import fraction
from beatwise.kernels.m4.ntrup_divsteps import CORRELATE, DIVSTEPS
from beatwise.kernels.m4.ntrup_divsteps_filter import FILTER, ROW_WORDS, SPLIT
from beatwise.kernels.m4.ntrup_divsteps_mod3 import DIVSTEPS_MOD3
from tests.kernels.calls import pack, scheduled, unpack, values, vectors

N = 32


def interleaved(*lists):
    return [value for group in zip(*lists, strict=True) for value in group]


def divsteps(delta, f, g, others, q):
    """The new delta and f(0), and what the same steps make of another pair."""
    v, r = others
    for _ in range(N):
        f0, g0 = f[0], g[0]
        new_g, new_r = (
            [(f0 * y - g0 * x) % q for x, y in zip(*pair, strict=True)] for pair in ((f, g), (v, r))
        )
        if delta > 0 and g0 % q:
            delta, f, v = -delta, g, r
        delta, g, v, r = delta + 1, [*new_g[1:], 0], [0, *v[:-1]], new_r
    return delta, f[0], v, r


def filtered(q, length, pairs, matrices):
    """For each pair and matrix, the results of both rows."""
    total = length + N
    padded = [[pack("h", [*each, 0, 0, 0, 0]) for each in pair] for pair in pairs]
    split = scheduled(SPLIT)([(bytes(9 * total), v, r, total) for v, r in padded])
    calls = [
        (bytes(2 * length), parts, row, length)
        for (parts, _, _), rows in zip(split, matrices, strict=True)
        for row in (rows[: 4 * ROW_WORDS], rows[4 * ROW_WORDS :])
    ]
    results = [unpack("h", y) for y, _, _ in scheduled(FILTER)(calls)]
    assert all(abs(c) <= 0.7 * q for y in results for c in y)
    return [[c % q for c in y] for y in results]


@pytest.mark.parametrize(("q", "length"), [(4591, 16), (7879, 48), (8191, 32)])
def test_a_jump_is_32_steps(q, length):
    generator = random.Random(q)
    low = partial(values, generator, low=-int(0.51 * q), high=int(0.51 * q))
    cases = [
        (delta, [generator.randint(1, q // 2), *low(N - 1)], [0] * zeros + low(N - zeros))
        for delta, zeros in ((1, 0), (0, 0), (-40, 0), (-5, 9), (700, 31), (3, 32))
    ]
    modulus, noise = pack("i", [q, fraction(1, q)]), generator.randbytes
    jumps = scheduled(DIVSTEPS)(
        [
            (bytes(8 * ROW_WORDS), noise(4) + pack("h", interleaved(f, g)) + noise(140), d, modulus)
            for d, f, g in cases
        ]
    )
    bound = int(0.7 * q)
    pairs = list(zip(*(vectors(length + N, -bound, bound, seed) for seed in (0, 1)), strict=True))
    rows = iter(filtered(q, length, pairs, [jump[0] for jump in jumps]))
    for case, pair, jump in zip(cases, pairs, jumps, strict=True):
        delta, lowest, v, r = divsteps(*case, pair, q)
        assert jump.result == delta % 2**32
        assert (unpack("h", jump[1])[2 * (N + 1)] - lowest) % q == 0
        assert next(rows) == [c % q for c in v[N:]]
        assert next(rows) == r[N - 1 : -1]


def test_a_row_of_the_largest_taps_does_not_overflow():
    q = 8191
    tap, bound = int(0.51 * q), int(0.7 * q)
    parts = [tap * a * b for a in (1, 1, 2) for b in (1, 1, 2)] * 8
    row = pack("h", interleaved(parts, parts)) + pack("i", [q, fraction(1, q)])
    inputs = vectors(16 + N, -bound, bound)
    results = filtered(q, 16, [(x, x) for x in inputs], [2 * row] * len(inputs))
    assert results[::2] == [[2 * tap * sum(x[i : i + N]) % q for i in range(16)] for x in inputs]


@pytest.mark.parametrize("blocks", [1, 3])
def test_correlate(blocks):
    n, whole = N * blocks, (-(2**15), 2**15 - 1)
    pairs = list(zip(vectors(n, *whole), vectors(n + 30, *whole, seed=1), strict=True))
    results = scheduled(CORRELATE)(
        [(bytes(64), pack("h", a), pack("h", b), blocks) for a, b in pairs]
    )
    for (a, b), (sums, _, _) in zip(pairs, results, strict=True):
        expected = [sum(a[i] * b[i + 2 * k] for i in range(n)) % 2**32 for k in range(16)]
        assert unpack("I", sums) == expected


def unsliced(words):
    """f and g, modulo 3."""
    return [
        [
            (size >> bit & 1) * (1 + (sign >> bit & 1))
            for size, sign in zip(words[plane::4], words[plane + 1 :: 4], strict=True)
            for bit in range(N)
        ]
        for plane in (0, 2)
    ]


@pytest.mark.parametrize("n", [1, 2, 5])
def test_steps_modulo_3(n):
    generator = random.Random(n)
    noise = generator.randbytes
    choices = [bytes(12), b"\xff" * 12, *(noise(12) for _ in range(8))]
    calls = [(noise(16 * n), n, decisions) for decisions in choices]
    for (before, _, decisions), (after, _) in zip(
        calls, scheduled(DIVSTEPS_MOD3)(calls), strict=True
    ):
        f, g = unsliced(unpack("I", before))
        for bit in reversed(range(N)):
            negate, add, swap = (word >> bit & 1 for word in unpack("I", decisions))
            f = [-c % 3 for c in f] if negate else f
            f, g = (
                [0, *(g if swap else f)[:-1]],
                [(y + add * x) % 3 for x, y in zip(f, g, strict=True)],
            )
        assert unsliced(unpack("I", after)) == [f, g]
