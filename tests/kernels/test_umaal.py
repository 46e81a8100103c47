"""The large-number kernels that use umaal, against Python's integers."""

import pytest

from beatwise import api
from beatwise.kernels.m4.compact import REDUCTION, SQUARE
from beatwise.kernels.m55 import fios
from beatwise.kernels.m55.hensel import HENSEL, HENSEL_4224
from beatwise.kernels.model import ParameterError
from tests.kernels.calls import OUT, as_written, scheduled
from tests.kernels.large_numbers import decoded, encoded, numbers, sizes


def odd_numbers(bits):
    return sorted({each | 1 for each in numbers(bits, seed=1)})


@sizes([HENSEL, HENSEL_4224], [64, 192])
def test_hensel_lifting_inverts(build, kernel, bits):
    inputs = odd_numbers(bits)
    results = build(kernel, bits=bits)([(bytes(bits // 8), encoded(x, bits)) for x in inputs])
    assert [decoded(y) for y, _ in results] == [pow(x, -1, 2**bits) for x in inputs]


@sizes(list(fios.MULTIPLY.values()), [64, 192])
def test_fios_gives_the_least_residue(build, kernel, bits):
    triples = [
        (a, b, n)
        for n, other in zip(odd_numbers(bits), numbers(bits)[::-1], strict=False)
        for a, b in ((n - 1, n - 1), (2**bits - 1, n - 1), (other % n, other), (n, other))
    ]
    calls = [[encoded(each, bits) for each in (0, *triple)] for triple in triples]
    products = [decoded(result[0]) for result in build(kernel, bits=bits)(calls)]
    assert products == [a * b * pow(2, -bits, n) % n for a, b, n in triples]


@sizes(list(fios.SQUARE.values()), [64, 192])
def test_the_fios_square_is_the_least_residue(build, kernel, bits):
    moduli = odd_numbers(bits)
    pairs = [(a, n) for n in moduli for a in (n - 1, n, *numbers(bits)[1::2]) if a * a < n << bits]
    calls = [[encoded(each, bits) for each in (0, *pair)] for pair in pairs]
    squares = [decoded(result[0]) for result in build(kernel, bits=bits)(calls)]
    assert squares == [a * a * pow(2, -bits, n) % n for a, n in pairs]


def test_fios_squares_in_place():
    a, n = numbers(2048)[4], 2**2048 - 1557
    arguments = [encoded(a, 2048), api.Pointer(0), api.Pointer(0), encoded(n, 2048)]
    done = api.load(OUT / "fios_2048.s", cpu="cortex-m55").call("fios_2048", arguments)
    assert decoded(done.buffers[0]) == a * a * pow(2, -2048, n) % n


@sizes([SQUARE], [32, 160, 224])
def test_squares(build, kernel, bits):
    inputs = numbers(bits)
    results = build(kernel, bits=bits)([(bytes(bits // 4), encoded(a, bits)) for a in inputs])
    assert [decoded(c) for c, _ in results] == [a * a for a in inputs]


@pytest.mark.parametrize(
    ("build", "bits", "karatsuba"),
    [(scheduled, 512, 0), (as_written, 128, 1), (as_written, 512, 1), (as_written, 384, 0)],
)
def test_the_hybrid_reduction_is_montgomery_s(build, bits, karatsuba):
    pairs = [(t, m) for t in numbers(2 * bits) for m in odd_numbers(bits)]
    calls = [
        (bytes(bits // 8), encoded(t, 2 * bits), encoded(m, bits), -pow(m, -1, 2**32))
        for t, m in pairs
    ]
    results = build(REDUCTION, bits=bits, karatsuba=karatsuba)(calls)
    for (t, m), (r, _, _) in zip(pairs, results, strict=True):
        quotient = (t + -t * pow(m, -1, 2**bits) % 2**bits * m) >> bits
        assert decoded(r) == quotient - m * (quotient >> bits)


@pytest.mark.parametrize(
    "kernel", [HENSEL, fios.MULTIPLY[2048], SQUARE, REDUCTION], ids=lambda each: each.name
)
@pytest.mark.parametrize("bits", [0, 100, 1 << 20])
def test_impossible_sizes_are_refused(kernel, bits):
    with pytest.raises(ParameterError, match="bits must be a multiple of"):
        kernel.routine(bits=bits)
