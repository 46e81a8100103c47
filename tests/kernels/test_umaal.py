"""The large-number kernels that use umaal, against Python's integers."""

import random

import pytest

from beatwise import api
from beatwise.kernels.m4.compact import REDUCTION, SQUARE
from beatwise.kernels.m55.fios import FIOS_2048, FIOS_4096
from beatwise.kernels.m55.hensel import HENSEL, HENSEL_4224
from beatwise.kernels.model import ParameterError
from tests.kernels.calls import OUT, as_written, scheduled, values


def sizes(kernels, others):
    """Each kernel as out/ has it, and the first with other sizes."""
    cases = [(scheduled, each, each.defaults["bits"]) for each in kernels]
    cases += [(as_written, kernels[0], bits) for bits in others]
    return pytest.mark.parametrize(
        ("build", "kernel", "bits"), cases, ids=[str(case[2]) for case in cases]
    )


def encoded(number, bits):
    return number.to_bytes(bits // 8, "little")


def decoded(content):
    return int.from_bytes(content, "little")


def numbers(bits, seed=0):
    """The ends of the range, random numbers, and ones whose words make carries run far."""
    generator = random.Random(seed)
    spiky = (values(generator, bits // 32, 0, 2**32 - 1) for _ in range(4))
    ends = (
        [generator.choice((0, 1, 2**31, 2**32 - 1)) for _ in range(bits // 32)] for _ in range(6)
    )
    joined = [sum(word << 32 * at for at, word in enumerate(words)) for words in (*spiky, *ends)]
    return [0, 1, 2**bits - 1, 2 ** (bits - 1), generator.getrandbits(bits), *joined]


def odd_numbers(bits):
    return sorted({each | 1 for each in numbers(bits, seed=1)})


@sizes([HENSEL, HENSEL_4224], [64, 192])
def test_hensel_lifting_inverts(build, kernel, bits):
    inputs = odd_numbers(bits)
    results = build(kernel, bits=bits)([(bytes(bits // 8), encoded(x, bits)) for x in inputs])
    assert [decoded(y) for y, _ in results] == [pow(x, -1, 2**bits) for x in inputs]


@sizes([FIOS_2048, FIOS_4096], [64, 192])
def test_fios_gives_the_least_residue(build, kernel, bits):
    triples = [
        (a, b, n)
        for n, other in zip(odd_numbers(bits), numbers(bits)[::-1], strict=False)
        for a, b in ((n - 1, n - 1), (2**bits - 1, n - 1), (other % n, other), (n, other))
    ]
    calls = [[encoded(each, bits) for each in (0, *triple)] for triple in triples]
    products = [decoded(result[0]) for result in build(kernel, bits=bits)(calls)]
    assert products == [a * b * pow(2, -bits, n) % n for a, b, n in triples]


def test_fios_squares_in_place():
    a, n = numbers(2048)[4], 2**2048 - 1557
    arguments = [encoded(a, 2048), api.Pointer(0), api.Pointer(0), encoded(n, 2048)]
    done = api.load(OUT / "fios_2048.s", cpu=FIOS_2048.cpu).call("fios_2048", arguments)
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
    "kernel", [HENSEL, FIOS_2048, SQUARE, REDUCTION], ids=lambda each: each.name
)
@pytest.mark.parametrize("bits", [0, 100, 1 << 20])
def test_impossible_sizes_are_refused(kernel, bits):
    with pytest.raises(ParameterError, match="bits must be a multiple of"):
        kernel.routine(bits=bits)
