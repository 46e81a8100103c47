"""Helium transforms and products on 32-bit lanes, against evaluation and schoolbook products."""

import re
from dataclasses import dataclass
from functools import cache
from operator import mul

import pytest

from beatwise import api
from beatwise.check.result import Property
from beatwise.kernels.m55 import mldsa, ntt256
from beatwise.kernels.model import ParameterError
from tests.kernels.calls import OUT, as_written, pack, scheduled, unpack, vectors

SABER_Q, DSA_Q = 33556993, 8380417


@dataclass(frozen=True)
class Shape:
    """A transform as remainders modulo X^width - z, at the odd powers of the smallest root."""

    q: int = SABER_Q
    n: int = 256
    width: int = 1

    @property
    def count(self):
        return self.n // self.width

    def forward(self, a):
        columns = [a[k :: self.width] for k in range(self.width)]
        return [sum(map(mul, column, row)) for row in powers(self) for column in columns]

    def inverse(self, values):
        """Times 2^32. For z^count = -1, the inverse of z^i is -z^(count - i)."""
        scale = pow(self.count, -1, self.q) << 32
        rows = [[1, *(-power for power in row[:0:-1])] for row in powers(self)]
        return [
            sum(map(mul, values[k :: self.width], weights)) * scale
            for weights in zip(*rows, strict=True)
            for k in range(self.width)
        ]

    def expanded(self, a):
        blocks = zip(cut(self.forward(a), 4), powers(self), strict=True)
        return [c * z for block, row in blocks for z in row[:2] for c in block[::-1]]


FULL, PARTIAL, DSA = Shape(), Shape(width=4), Shape(DSA_Q)


@cache
def powers(shape):
    q, count = shape.q, shape.count
    candidates = (pow(base, (q - 1) // (2 * count), q) for base in range(2, q))
    some = next(root for root in candidates if pow(root, count, q) == q - 1)
    root = min(pow(some, odd, q) for odd in range(1, 2 * count, 2))
    reverse = [int(f"{j:0{count.bit_length() - 1}b}"[::-1], 2) for j in range(count)]
    table = [pow(root, k, q) for k in range(2 * count)]
    return [[table[(2 * j + 1) * i % (2 * count)] for i in range(count)] for j in reverse]


def cut(values, length):
    return [values[at : at + length] for at in range(0, len(values), length)]


def negacyclic(a, b):
    wrapped = [-c for c in b[1:]] + b
    return [sum(map(mul, a[::-1], wrapped[k:])) for k in range(len(a))]


def nearest(values, q):
    return [(value + q // 2) % q - q // 2 for value in values]


def dot_products(a, b, q):
    """What the base product makes of partial transforms `a` and expanded ones `b`."""
    pairs = list(zip(cut(a, 4), cut(b, 8), strict=True))
    return [
        sum(sum(map(mul, x, y[3 - k :])) for x, y in pairs[block::64]) * pow(2, -32, q)
        for block in range(64)
        for k in range(4)
    ]


def stated(kernel, word, **parameters):
    """The bound that the routine's contract gives for its inputs or outputs."""
    text = kernel.routine(**parameters).text
    multiple = re.search(rf" {word}\(r\d\)=s32\[\d+\]:-(\d*)\*?q", text)[1]
    return int(multiple or 1) * parameters.get("q", kernel.defaults["q"])


def outputs(call, inputs, out_length=0):
    """The first buffer after each call. With a length, it goes before the inputs."""
    first = [bytes(4 * out_length)] if out_length else []
    results = call([[*first, *(pack("i", each) for each in own)] for own in inputs])
    return [unpack("i", result[0]) for result in results]


def operand_pairs(first, second, bound):
    a, b = vectors(first, -bound, bound), vectors(second, -bound, bound, seed=1)
    return [*zip(a, b, strict=True), (a[0], b[1])]


def build(kernel, parameters):
    return (as_written if parameters else scheduled)(kernel, **parameters)


def names(value):
    return getattr(value, "name", None)


FORWARD = [(ntt256.FULL, FULL), (ntt256.PARTIAL, PARTIAL), (mldsa.NTT, DSA)]
INVERSE = [(ntt256.INVERSE_FULL, FULL), (ntt256.INVERSE_PARTIAL, PARTIAL), (mldsa.INTT, DSA)]


def test_the_reference_uses_the_root_of_fips_204():
    assert powers(DSA)[0][1] == 1753


@pytest.mark.parametrize(("kernel", "shape"), FORWARD, ids=names)
def test_forward(kernel, shape):
    inputs = vectors(256, -shape.q, shape.q)
    for a, out in zip(inputs, outputs(scheduled(kernel), zip(inputs)), strict=True):
        assert nearest(out, shape.q) == nearest(shape.forward(a), shape.q)
        assert max(map(abs, out)) <= stated(kernel, "out")


def test_expanding():
    inputs = vectors(256, -SABER_Q, SABER_Q)
    for a, out in zip(inputs, outputs(scheduled(ntt256.EXPANDING), zip(inputs), 512), strict=True):
        assert nearest(out, SABER_Q) == nearest(PARTIAL.expanded(a), SABER_Q)


@pytest.mark.parametrize(("kernel", "shape"), INVERSE, ids=names)
def test_inverse(kernel, shape):
    q, bound = shape.q, stated(kernel, "in")
    edges = [value * pow(2, -32, q) for value in vectors(256, -(q // 2), q // 2)[3]]
    inputs = [*vectors(256, -bound, bound), nearest(shape.forward(edges), q)]
    expected = [nearest(shape.inverse(values), q) for values in inputs]
    assert outputs(scheduled(kernel), zip(inputs)) == expected
    assert {abs(value) for value in expected[-1]} == {q // 2}


@pytest.mark.parametrize(("q", "n", "merged"), [(469762049, 64, 2), (104857601, 512, 3)])
def test_inverse_is_exact_for_a_large_modulus(q, n, merged):
    inputs = vectors(n, -q, q)[1:4]
    call = as_written(ntt256.INVERSE_FULL, q=q, n=n, merged=merged)
    assert outputs(call, zip(inputs)) == [nearest(Shape(q, n).inverse(a), q) for a in inputs]


def test_unscaled_inverse_is_that_of_fips_204():
    polynomials = vectors(256, -(DSA_Q // 2), DSA_Q // 2)
    inputs = [[value % DSA_Q for value in DSA.forward(a)] for a in polynomials]
    assert outputs(as_written(mldsa.INTT, scale_bits=0), zip(inputs)) == polynomials


@pytest.mark.parametrize("kernel", [ntt256.POINTWISE, mldsa.BASEMUL], ids=names)
def test_pointwise(kernel):
    q, inputs = kernel.defaults["q"], operand_pairs(256, 256, stated(kernel, "in"))
    for (a, b), out in zip(inputs, outputs(scheduled(kernel), inputs, 256), strict=True):
        assert nearest([value << 32 for value in out], q) == nearest(map(mul, a, b), q)
        assert max(map(abs, out)) <= stated(kernel, "out")


@pytest.mark.parametrize("terms", [1, 2, 3, 4])
def test_basemul(terms):
    inputs = operand_pairs(256 * terms, 512 * terms, stated(ntt256.BASEMUL, "in"))
    results = outputs(scheduled(ntt256.BASEMUL, terms=terms), inputs, 256)
    for (a, b), out in zip(inputs, results, strict=True):
        assert nearest(out, SABER_Q) == nearest(dot_products(a, b, SABER_Q), SABER_Q)
        assert max(map(abs, out)) <= stated(ntt256.BASEMUL, "out", terms=terms)


@pytest.mark.parametrize("kernel", [ntt256.PRODUCT_FULL, ntt256.PRODUCT_PARTIAL], ids=names)
@pytest.mark.parametrize(
    "parameters",
    [{}, {"merged": 2}, {"q": 7681, "n": 64}, {"n": 128}, {"q": 12289, "n": 1024}],
    ids=str,
)
def test_product(kernel, parameters):
    q, n = parameters.get("q", SABER_Q), parameters.get("n", 256)
    inputs = operand_pairs(n, n, q)[3 * bool(parameters) :]
    expected = [nearest(negacyclic(a, b), q) for a, b in inputs]
    assert outputs(build(kernel, parameters), inputs, n) == expected


@pytest.mark.parametrize(("rank", "secret"), [(2, 5), (3, 4), (4, 3)])
def test_saber_s_products_of_matrices_and_vectors_are_exact(rank, secret):
    matrices = vectors(256 * rank * rank, -4096, 4095)[::2]
    inputs = list(zip(matrices, vectors(256 * rank, -secret, secret, seed=1)[::2], strict=True))
    results = outputs(scheduled(ntt256.MATRIX_VECTOR[rank]), inputs, 256 * rank)
    for (matrix, s), out in zip(inputs, results, strict=True):
        rows = (map(negacyclic, row, cut(s, 256)) for row in cut(cut(matrix, 256), rank))
        assert out == [sum(column) for row in rows for column in zip(*row, strict=True)]

    def transposed(matrix):
        entries = cut(matrix, 256)
        return [c for j in range(rank) for entry in entries[j::rank] for c in entry]

    turned = [(transposed(matrix), s) for matrix, s in inputs]
    assert outputs(scheduled(ntt256.TRANSPOSED_VECTOR[rank]), turned, 256 * rank) == results

    def expanded(s):
        return [c for entry in cut(s, 256) for c in nearest(PARTIAL.expanded(entry), SABER_Q)]

    first_rows = [(matrix[: 256 * rank], expanded(s)) for matrix, s in inputs]
    products = outputs(scheduled(ntt256.INNER_PRODUCT[rank]), first_rows, 256)
    assert products == [out[:256] for out in results]


@pytest.mark.parametrize(
    ("kernel", "reference"),
    [
        *((kernel, shape.forward) for kernel, shape in FORWARD),
        *((kernel, shape.inverse) for kernel, shape in INVERSE),
        (ntt256.EXPANDING, PARTIAL.expanded),
        (ntt256.BASEMUL, lambda a, b: dot_products(a, b, SABER_Q)),
        (ntt256.POINTWISE, lambda a, b: [c * pow(2, -32, SABER_Q) for c in map(mul, a, b)]),
        (mldsa.BASEMUL, lambda a, b: [c * pow(2, -32, DSA_Q) for c in map(mul, a, b)]),
    ],
    ids=names,
)
def test_ranges_and_congruence_are_proved(kernel, reference):
    words = ["clobber(r1)=s32[256]"] * (kernel is ntt256.EXPANDING)
    path = OUT / kernel.routine().file
    report = api.check(path, cpu=kernel.cpu, contract=words, reference=reference)
    assert [finding.verdict for finding in report.checks] == ["proved"] * len(Property)


@pytest.mark.parametrize(
    ("kernel", "parameters", "message"),
    [
        (ntt256.FULL, {"q": 33556992}, "must be odd"),
        (ntt256.FULL, {"q": 513}, "not prime"),
        (ntt256.FULL, {"q": 3329}, "no root of unity"),
        (ntt256.FULL, {"n": 512}, "no root of unity"),
        (ntt256.FULL, {"n": 96}, "power of two"),
        (ntt256.FULL, {"merged": 4}, "2 or 3"),
        (ntt256.FULL, {"q": 998244353}, "can overflow"),
        (ntt256.INVERSE_PARTIAL, {"limit": 8}, "can overflow"),
        (ntt256.INVERSE_PARTIAL, {"limit": 0}, "at least 1"),
        (ntt256.BASEMUL, {"terms": 5}, "between 1 and 4"),
        (ntt256.PRODUCT_PARTIAL, {"q": 128919937}, "can overflow"),
    ],
)
def test_impossible_parameters_are_refused(kernel, parameters, message):
    with pytest.raises(ParameterError, match=message):
        kernel.routine(**parameters)
