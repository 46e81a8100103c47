"""The Cortex-M4 kernels of ML-KEM and ML-DSA, against the definitions in FIPS 203 and 204."""

from functools import cache

import pytest

from beatwise import api
from beatwise.check.result import Property
from beatwise.kernels.m4 import mldsa, mlkem
from beatwise.kernels.model import ParameterError
from tests.kernels.calls import OUT, as_written, pack, scheduled, unpack, vectors

N = 256


class Ring:
    """The NTT as remainders: block i is f modulo x^width - zeta^(2 BitRev(i) + 1)."""

    def __init__(self, family, build, q, zeta):
        self.family, self.build, self.q = family, build, q
        self.kind, self.width = ("h", 2) if family is mlkem else ("i", 1)
        self.reduced, self.grown = (
            ((q + 1) // 2, (9 * q + 7) // 2) if self.width == 2 else (q, 6 * q)
        )
        bits = 9 - self.width
        exponents = (2 * int(f"{i:0{bits}b}"[::-1], 2) + 1 for i in range(1 << bits))
        self.points = [pow(zeta, exponent, q) for exponent in exponents]
        self._powers = cache(lambda point: [pow(point, k, q) for k in range(N // self.width)])

    def ntt(self, f):
        return [
            sum(
                c * power for c, power in zip(f[at :: self.width], self._powers(point), strict=True)
            )
            % self.q
            for point in self.points
            for at in range(self.width)
        ]

    def base_product(self, a, b):
        if self.width == 1:
            return [x * y for x, y in zip(a, b, strict=True)]
        blocks = zip(a[::2], a[1::2], b[::2], b[1::2], self.points, strict=True)
        return [
            c
            for a0, a1, b0, b1, gamma in blocks
            for c in (a0 * b0 + a1 * b1 * gamma, a0 * b1 + a1 * b0)
        ]

    def inner_product(self, a, b):
        parts = (self.base_product(a[at : at + N], b[at : at + N]) for at in range(0, len(a), N))
        return [sum(column) for column in zip(*parts, strict=True)]

    def inverse_ntt(self, f):
        count, q = len(self.points), self.q
        weights = [self._powers(pow(point, -1, q)) for point in self.points]
        return [
            sum(c * row[k] for c, row in zip(f[at :: self.width], weights, strict=True))
            * pow(count, -1, q)
            for k in range(count)
            for at in range(self.width)
        ]

    def times(self, factor, f):
        return [factor * c % self.q for c in f]

    def run(self, kernel, calls, **parameters):
        """What each call leaves in its first argument."""
        packed = [[pack(self.kind, each) for each in call] for call in calls]
        results = self.build(kernel, q=self.q, **parameters)(packed)
        return [unpack(self.kind, result[0]) for result in results]


STANDARD = [Ring(mlkem, scheduled, 3329, 17), Ring(mldsa, scheduled, 8380417, 1753)]
OTHER = [Ring(mlkem, as_written, 769, 7), Ring(mldsa, as_written, 7681, 62)]
rings = pytest.mark.parametrize("ring", STANDARD + OTHER, ids=lambda ring: str(ring.q))


def largest(polynomials):
    return max(abs(c) for f in polynomials for c in f)


@rings
def test_the_transform_is_the_standard_s(ring):
    inputs = vectors(N, -ring.q, ring.q)
    outputs = ring.run(ring.family.NTT, [[f] for f in inputs])
    assert [ring.times(1, f) for f in outputs] == [ring.ntt(f) for f in inputs]
    assert largest(outputs) <= ring.grown


@rings
def test_the_inverse_undoes_it_and_scales(ring):
    scale_bits = 32 if ring in STANDARD else 0
    # Signs that are constant over runs of each length drive the sums of each layer to their ends.
    runs = [[ring.q * (-1) ** (at >> bits) for at in range(N)] for bits in range(1, 8)]
    inputs = vectors(N, -ring.q, ring.q) + runs
    outputs = ring.run(ring.family.INTT, [[f] for f in inputs], scale_bits=scale_bits)
    assert [ring.ntt(f) for f in outputs] == [ring.times(2**scale_bits, f) for f in inputs]
    assert largest(outputs) <= ring.reduced


@rings
def test_the_base_product_is_the_standard_s(ring):
    factors = vectors(N, -ring.grown, ring.grown)
    pairs = [(a, b) for a in factors for b in factors]
    outputs = ring.run(ring.family.BASEMUL, [([0] * N, a, b) for a, b in pairs])
    expected = [ring.times(1, ring.base_product(a, b)) for a, b in pairs]
    assert [ring.times(2**32, c) for c in outputs] == expected
    assert largest(outputs) <= ring.reduced


@pytest.mark.parametrize(("build", "terms"), [(scheduled, 3), (as_written, 4)])
def test_sums_of_base_products(build, terms):
    ring = Ring(mlkem, build, 3329, 17)
    factors = vectors(N * terms, -ring.grown, ring.grown)
    pairs = [(a, b) for a in factors for b in factors]
    outputs = ring.run(mlkem.DOT3, [([0] * N, a, b) for a, b in pairs], terms=terms)
    expected = [ring.times(1, ring.inner_product(a, b)) for a, b in pairs]
    assert [ring.times(2**32, c) for c in outputs] == expected
    assert largest(outputs) <= ring.reduced


@pytest.mark.parametrize("kernel", mlkem.KERNELS + mldsa.KERNELS, ids=lambda each: each.name)
def test_the_congruence_is_proved_for_all_inputs(kernel):
    ring = STANDARD[kernel in mldsa.KERNELS]

    def product(a, b):
        return ring.times(pow(2, -32, ring.q), ring.inner_product(a, b))

    references = {"ntt": ring.ntt, "intt": lambda f: ring.times(2**32, ring.inverse_ntt(f))}
    reference = references.get(kernel.name.split("_")[1], product)
    report = api.check(OUT / kernel.routine().file, cpu=kernel.cpu, reference=reference)
    assert {each.property: each.verdict for each in report.checks} == dict.fromkeys(
        Property, "proved"
    )


@pytest.mark.parametrize(
    ("kernel", "parameters", "reason"),
    [
        (mlkem.NTT, {"q": 7681}, "below 2\\^12"),
        (mlkem.INTT, {"q": 3331}, "no root of unity"),
        (mlkem.BASEMUL, {"q": 513}, "not prime"),
        (mlkem.BASEMUL, {"terms": 5}, "from 1 to 4"),
        (mldsa.NTT, {"q": 8380403}, "no root of unity"),
        (mldsa.INTT, {"q": 33556993}, "2\\^23"),
        (mldsa.BASEMUL, {"q": 8192}, "odd"),
    ],
)
def test_impossible_parameters_are_refused(kernel, parameters, reason):
    with pytest.raises(ParameterError, match=reason):
        kernel.routine(**parameters)
