"""Montgomery products by NTT, and RSA on top of them, against Python's integers."""

import random
from functools import cache

import pytest

from beatwise.kernels.m55.intmul_montgomery import MULTIPLY, SQUARE, Key
from beatwise.kernels.m55.rsa import PREPARE, PRIVATE, PUBLIC
from tests.kernels.calls import scheduled
from tests.kernels.large_numbers import decoded, encoded

RADIX = {2048: 2**2112, 4096: 2**4224}
each_size = pytest.mark.parametrize("bits", list(RADIX))


def prepared(moduli, bits):
    return scheduled(PREPARE[bits])(
        [(bytes(4 * Key(bits).words), encoded(p, bits)) for p in moduli]
    )


@cache
def keys(bits):
    """By modulus: a random one, the smallest and the largest."""
    moduli = [random.Random(0).getrandbits(bits) | 2 ** (bits - 1) | 1]
    moduli += [2 ** (bits - 1) + 1, 2**bits - 1]
    results = prepared(moduli, bits)
    assert [each.result for each in results] == [0] * len(moduli)
    return {p: key for p, (key, _) in zip(moduli, results, strict=True)}


def residues(p):
    generator = random.Random(1)
    return [0, 1, p - 1, p // 2, *(generator.randrange(p) for _ in range(4))]


@each_size
def test_montgomery_product(bits):
    cases = [
        (a, b, p)
        for p in keys(bits)
        for a in residues(p)
        for b in (0, p - 1, p, 2**bits - 1, RADIX[bits] % p, residues(p)[-1])
    ]
    results = scheduled(MULTIPLY[bits])(
        [(bytes(bits // 8), encoded(a, bits), encoded(b, bits), keys(bits)[p]) for a, b, p in cases]
    )
    inverses = {p: pow(RADIX[bits], -1, p) for p in keys(bits)}
    assert [decoded(each[0]) for each in results] == [a * b * inverses[p] % p for a, b, p in cases]


@each_size
def test_montgomery_square(bits):
    cases = [(a, p) for p in keys(bits) for a in residues(p)]
    results = scheduled(SQUARE[bits])(
        [(bytes(bits // 8), encoded(a, bits), keys(bits)[p]) for a, p in cases]
    )
    expected = [a * a * pow(RADIX[bits], -1, p) % p for a, p in cases]
    assert [decoded(each[0]) for each in results] == expected


@each_size
def test_a_bad_modulus_is_reported(bits):
    results = prepared([2**bits - 2, 2 ** (bits - 1) - 1, 0], bits)
    assert [each.result for each in results] == [1, 1, 1]


@each_size
def test_the_public_exponent(bits):
    cases = [(base, p) for p in keys(bits) for base in (0, p - 1, 2**bits - 1, residues(p)[-1])]
    results = scheduled(PUBLIC[bits])(
        [(bytes(bits // 8), encoded(base, bits), keys(bits)[p]) for base, p in cases]
    )
    assert [decoded(each[0]) for each in results] == [pow(base, 65537, p) for base, p in cases]


@pytest.mark.parametrize(
    ("bits", "lengths"), [(2048, (0, 1, 2, 3, 25, 97, 321, 2048)), (4096, (4, 33, 961))]
)
def test_a_private_exponent(bits, lengths):
    """The lengths reach each width of the window. Bits beyond the length must not count."""
    generator = random.Random(2)
    p, key = next(iter(keys(bits).items()))
    cases = [(generator.getrandbits(bits), generator.getrandbits(bits), each) for each in lengths]
    cases += [(residues(p)[-1], exponent, 7) for exponent in (0, 2**bits - 1)]
    table = bytes(64 * bits // 8)
    results = scheduled(PRIVATE[bits])(
        [(encoded(x, bits), encoded(d, bits), length, key, table) for x, d, length in cases],
        limit=200_000_000,
    )
    expected = [pow(x, d % 2**length, p) for x, d, length in cases]
    assert [decoded(each[0]) for each in results] == expected
    assert {each[-1] for each in results} == {table}, "the table is not wiped"
