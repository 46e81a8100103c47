"""FIOS and Hensel lifting on the Cortex-M3, against Python's integers."""

import pytest

from beatwise.kernels.m3.fios import MULTIPLY, SQUARE
from beatwise.kernels.m3.hensel import HENSEL
from beatwise.kernels.model import ParameterError
from tests.kernels.large_numbers import decoded, encoded, numbers, sizes

RADIX_BITS = {2048: 2070, 4096: 4140, 32: 90, 448: 450, 1440: 1530}
OTHER_SIZES = [32, 448, 1440]  # one pass; the fewest spare bits; a whole number of passes


def extremes(bits):
    """With the numbers whose signed digits are all the least, or all the greatest."""
    ones = sum(1 << at for at in range(0, bits, 15))
    return [*(digit * ones % 2**bits for digit in (-(2**14), 2**14 - 1)), *numbers(bits)]


def moduli(bits):
    return [each | 1 for each in extremes(bits)]


@sizes(list(HENSEL.values()), [32, 480])
def test_hensel_lifting_inverts(build, kernel, bits):
    calls = [(bytes(bits // 8), encoded(x, bits)) for x in moduli(bits)]
    inverses = [decoded(y) for y, _ in build(kernel, bits=bits)(calls)]
    assert inverses == [pow(x, -1, 2**bits) for x in moduli(bits)]


def check_products(call, bits, factors, cases):
    cases = [(a, b, n) for a, b, n in cases if a * b < n << bits]
    calls = [[encoded(x, bits) for x in (0, *(a, b)[:factors], n)] for a, b, n in cases]
    found = [decoded(result[0]) for result in call(calls)]
    assert found == [a * b * pow(2, -RADIX_BITS[bits], n) % n for a, b, n in cases]


@sizes(list(MULTIPLY.values()), OTHER_SIZES)
def test_the_product_is_the_least_residue(build, kernel, bits):
    least, greatest, *_ = extremes(bits)
    cases = [
        (a, b, n)
        for n, other in zip(moduli(bits), extremes(bits)[::-1], strict=True)
        for a, b in ((2**bits - 1, n - 1), (other % n, other), (n, other), (least, least))
    ]
    cases += [(least, greatest, n) for n in moduli(bits)]
    check_products(build(kernel, bits=bits), bits, 2, cases)


@sizes(list(SQUARE.values()), OTHER_SIZES)
def test_the_square_is_the_least_residue(build, kernel, bits):
    cases = [(a, a, n) for n in moduli(bits) for a in (n - 1, n, *extremes(bits)[:8])]
    check_products(build(kernel, bits=bits), bits, 1, cases)


@pytest.mark.parametrize("kernel", [MULTIPLY[2048], HENSEL[2112]], ids=lambda each: each.name)
@pytest.mark.parametrize("bits", [0, 100, 6176])
def test_impossible_sizes_are_refused(kernel, bits):
    with pytest.raises(ParameterError, match="bits must be a multiple of 32"):
        kernel.routine(bits=bits)
