"""NTRU Prime's butterflies and small products, against their definitions."""

import struct

import pytest

from beatwise.kernels.m4.ntrup_bytes import MUL8X8
from beatwise.kernels.m4.ntrup_halves import MUL4X4_16, RADIX2_16, RADIX3_16
from beatwise.kernels.m4.ntrup_rader import RADER5, RADER17
from beatwise.kernels.m4.ntrup_words import BASEMUL4_32, RADIX2_32, RADIX3_32
from beatwise.kernels.model import ParameterError
from tests.kernels.calls import as_written, pack, scheduled, unpack, vectors
from tests.kernels.ntrup import (
    LARGE,
    SMALL,
    assert_proved,
    blocks,
    smallest_root,
    times,
    twisted_products,
)


def evaluation_at(points, q):
    def reference(a):
        columns = list(zip(*blocks(a, len(a) // len(points)), strict=True))
        return [
            sum(value * pow(point, j, q) for j, value in enumerate(column))
            for point in points
            for column in columns
        ]

    return reference


def transform(length, q, twist=1):
    root = smallest_root(length, q)
    return evaluation_at([twist * root**k for k in range(length)], q)


def products(size, length):
    def reference(a, b):
        pairs = zip(blocks(a, size), blocks(b, size), strict=True)
        return [c for x, y in pairs for c in times(x, y, length)]

    return reference


def montgomery_products(a, b):
    root = smallest_root(16, LARGE)
    roots = [pow(root, i, LARGE) for i in range(16)]
    return twisted_products(roots, pow(2, -32, LARGE))(a, b)


def assert_congruent(found, expected, q):
    assert [value % q for value in found] == [value % q for value in expected]


def assert_in_place(call, kind, length, q, bound, reference):
    inputs = vectors(length, -bound, bound)
    for a, (found,) in zip(inputs, call([(pack(kind, a),) for a in inputs]), strict=True):
        assert_congruent(unpack(kind, found), reference(a), q)


BUTTERFLIES = [
    (RADIX2_16, "h", 2, 2, transform(2, SMALL, smallest_root(5, SMALL))),
    (RADIX3_16, "h", 3, 2, transform(3, SMALL)),
    (RADIX2_32, "i", 2, 8, transform(2, LARGE, smallest_root(4, LARGE))),
    (RADIX3_32, "i", 3, 8, transform(3, LARGE)),
    (RADER5, "h", 5, 1, transform(5, SMALL)),
    (RADER17, "h", 17, 1, transform(17, SMALL)),
]


@pytest.mark.parametrize(
    ("kernel", "kind", "radix", "bound", "reference"),
    BUTTERFLIES,
    ids=[case[0].name for case in BUTTERFLIES],
)
def test_butterflies(kernel, kind, radix, bound, reference):
    q, n = kernel.defaults["q"], kernel.defaults["n"]
    assert_in_place(scheduled(kernel), kind, radix * n, q, bound * q, reference)
    assert_proved(kernel.name, reference)


@pytest.mark.parametrize(("prime", "q"), [(3, 4591), (7, 5167), (11, 4621)])
def test_rader_butterflies_of_other_lengths(prime, q):
    call = as_written(RADER5, prime=prime, q=q, n=3)
    assert_in_place(call, "h", 3 * prime, q, q, transform(prime, q))


def test_twisted_radix_3_butterflies_with_a_remainder_of_columns():
    call = as_written(RADIX3_16, q=7879, n=10, w=1234)
    assert_in_place(call, "h", 30, 7879, 2 * 7879, transform(3, 7879, 1234))


def factor_pairs(length, low, high):
    first, second = vectors(length, low, high), vectors(length, low, high, seed=1)
    return [*zip(first, second, strict=True), (first[0], second[1])]


def multiplied(kernel, kind, length, pairs):
    empty = bytes(length * struct.calcsize(kind))
    results = scheduled(kernel)([(empty, pack(kind, a), pack(kind, b)) for a, b in pairs])
    return [unpack(kind, c) for c, _, _ in results]


def test_4x4_products_of_halves():
    pairs, reference = factor_pairs(64, -2 * SMALL, 2 * SMALL), products(4, 7)
    for pair, found in zip(pairs, multiplied(MUL4X4_16, "h", 16 * 7, pairs), strict=True):
        assert_congruent(found, reference(*pair), SMALL)
    assert_proved(MUL4X4_16.name, reference)


def test_4x4_products_of_words():
    pairs = factor_pairs(64, -8 * LARGE, 8 * LARGE)
    results = scheduled(BASEMUL4_32)([(pack("i", a), pack("i", b)) for a, b in pairs])
    for pair, (found, _) in zip(pairs, results, strict=True):
        assert_congruent(unpack("i", found), montgomery_products(*pair), LARGE)
    assert_proved(BASEMUL4_32.name, montgomery_products)


def test_8x8_products_modulo_3():
    pairs = factor_pairs(128, 0, 2)
    for pair, found in zip(pairs, multiplied(MUL8X8, "B", 256, pairs), strict=True):
        assert found == [c % 3 for c in products(8, 16)(*pair)]


@pytest.mark.parametrize(
    ("kernel", "parameters", "message"),
    [
        (RADER5, {"prime": 9}, "prime must be"),
        (RADER5, {"prime": 2}, "prime must be"),
        (RADER5, {"prime": 7}, "no root of unity of order 7"),
        (RADER17, {"n": 128}, "n must lie between 1 and 127"),
        (RADIX2_16, {"q": 0}, "must be odd"),
        (RADIX2_16, {"q": 12289}, "below 2\\^13"),
        (RADIX2_16, {"n": 7}, "n must be even"),
        (RADIX3_16, {"q": 3329}, "no root of unity of order 3"),
        (RADIX2_32, {"q": 33556993}, "below 2\\^24"),
        (RADIX3_32, {"n": 0}, "n must lie"),
        (BASEMUL4_32, {"n": 5}, "no root of unity of order 5"),
        (MUL4X4_16, {"n": 0}, "n must lie"),
        (MUL8X8, {"n": 0}, "n must lie"),
    ],
)
def test_impossible_parameters(kernel, parameters, message):
    with pytest.raises(ParameterError, match=message):
        kernel.routine(**parameters)
