"""The Cortex-M3's integer multiplication, on QEMU against plain integer arithmetic."""

import random
from functools import cache

import pytest

from beatwise import api
from beatwise.check.result import Property
from beatwise.kernels.m3 import basemul, chunks, crt, montgomery, transforms, words
from beatwise.kernels.m3.rings import field_of
from beatwise.kernels.model import ParameterError
from tests.kernels.calls import _GUARD_BYTES, OUT, as_written, pack, scheduled, unpack, vectors
from tests.support import qemu

FERMAT = 65537
FIRST_BUFFER = qemu.MEMORY + _GUARD_BYTES


def each(kernels):
    return pytest.mark.parametrize("kernel", list(kernels), ids=lambda kernel: kernel.name)


@cache
def root_powers(n, q):
    """Of the smallest root of order n/3, which is a power of two."""
    root = next(root for root in range(q) if pow(root, n // 6, q) == q - 1)
    return [pow(root, exponent, q) for exponent in range(n // 3)]


def points(n):
    """The exponent k of the root for each three values of a transform."""
    return [row + 16 * column for row in range(16) for column in range(n // 48)]


def transform(a, n, q):
    powers = root_powers(n, q)
    return [
        sum(a[i] * powers[i * k % len(powers)] for i in range(j, len(a), 3)) % q
        for k in points(n)
        for j in range(3)
    ]


def product_factor(q):
    return 1 if q == FERMAT else -pow(2, -32, q)


def inverse_transform(a, n, q):
    powers, ks = root_powers(n, q), points(n)
    scale = pow(len(powers) * product_factor(q), -1, q)
    weights = [power * scale % q for power in powers]
    return [
        sum(x * weights[-i * k % len(ks)] for x, k in zip(a[i % 3 :: 3], ks, strict=True)) % q
        for i in range(n)
    ]


def cyclic_products(a, b, q):
    return [
        product_factor(q) * sum(a[at + i] * b[at + (j - i) % 3] for i in range(3)) % q
        for at in range(0, len(a), 3)
        for j in range(3)
    ]


def assert_residues(content, expected, q, range_):
    found = unpack("i", content)
    assert [value % q for value in found] == expected
    assert range_.low <= min(found)
    assert max(found) <= range_.high


def inputs(n, range_, seed=0):
    return vectors(n, range_.low, range_.high, seed)


def check_forward(call, n, q):
    cases = vectors(n // 2, 0, 2047)
    for a, (out, _) in zip(cases, call([(bytes(4 * n), pack("H", a)) for a in cases]), strict=True):
        assert_residues(out, transform(a, n, q), q, field_of(q).operands)


def check_inverse(call, n, q):
    cases = inputs(n, field_of(q).products)
    for a, (out,) in zip(cases, call([(pack("i", a),) for a in cases]), strict=True):
        assert_residues(out, inverse_transform(a, n, q), q, field_of(q).residues)


@each(transforms.FORWARD)
def test_forward(kernel):
    check_forward(scheduled(kernel), **kernel.defaults)


@each(transforms.INVERSE)
def test_inverse(kernel):
    check_inverse(scheduled(kernel), **kernel.defaults)


@pytest.mark.parametrize("q", [32321, FERMAT])
def test_transforms_for_other_parameters(q):
    check_forward(as_written(transforms.FORWARD[0], n=192, q=q), 192, q)
    check_inverse(as_written(transforms.INVERSE[0], n=192, q=q), 192, q)


@each(basemul.PRODUCTS)
def test_base_product(kernel):
    n, q = kernel.defaults.values()
    lefts, rights = (inputs(n, field_of(q).operands, seed) for seed in (0, 1))
    cases = [*zip(lefts, rights, strict=True), (lefts[0], rights[1])]
    results = scheduled(kernel)([(pack("i", a), pack("i", b)) for a, b in cases])
    for (a, b), (out, _) in zip(cases, results, strict=True):
        assert_residues(out, cyclic_products(a, b, q), q, field_of(q).products)


@each(basemul.SQUARES)
def test_base_square(kernel):
    n, q = kernel.defaults.values()
    cases = inputs(n, field_of(q).operands)
    for a, (out,) in zip(cases, scheduled(kernel)([(pack("i", a),) for a in cases]), strict=True):
        assert_residues(out, cyclic_products(a, a, q), q, field_of(q).products)


def representatives(coefficients, q, choose):
    range_ = field_of(q).residues
    lowest = [range_.low + (value - range_.low) % q for value in coefficients]
    return pack("i", [choose(range(value, range_.high + 1, q)) for value in lowest])


@each(crt.KERNELS)
def test_crt_recovers_every_coefficient_of_a_product(kernel):
    n, q = kernel.defaults.values()
    largest = n // 2 * 2047**2
    polynomials = [*vectors(n, 0, largest), list(range(n)), [largest - i for i in range(n)]]
    cases = [(a, x, y) for a in polynomials for x in (min, max) for y in (min, max)]
    calls = [(representatives(a, q, x), representatives(a, FERMAT, y)) for a, x, y in cases]
    assert [unpack("i", out) for out, _ in scheduled(kernel)(calls)] == [a for a, _, _ in cases]


def remaindered(x, y, q):
    one_zero, zero_one = FERMAT * pow(FERMAT, -1, q), q * pow(q, -1, FERMAT)
    return [a * one_zero + b * zero_one for a, b in zip(x, y, strict=True)]


DEFINITIONS = [
    (transforms.FORWARD, lambda n, q: lambda a: transform(a, n, q)),
    (transforms.INVERSE, lambda n, q: lambda a: inverse_transform(a, n, q)),
    (basemul.PRODUCTS, lambda n, q: lambda a, b: cyclic_products(a, b, q)),
    (basemul.SQUARES, lambda n, q: lambda a: cyclic_products(a, a, q)),
    (crt.KERNELS, lambda n, q: lambda x, y: remaindered(x, y, q)),
]


@pytest.mark.parametrize(
    ("kernel", "definition"),
    [pytest.param(k, definition, id=k.name) for ks, definition in DEFINITIONS for k in ks],
)
def test_congruent_to_its_definition_on_all_inputs(kernel, definition):
    reference = definition(**kernel.defaults)
    report = api.check(OUT / f"{kernel.name}.s", cpu=kernel.cpu, reference=reference)
    verdicts = {finding.property: finding.verdict for finding in report.checks}
    assert verdicts == dict.fromkeys(Property, "proved")


def little_endian(number, count):
    return number.to_bytes(4 * count, "little")


def numbers(limit, seed=0):
    generator = random.Random(seed)
    return [0, 1, limit - 1, generator.randrange(limit), generator.randrange(limit)]


@each(chunks.CHUNKING.values())
def test_chunk(kernel):
    n = kernel.defaults["n"]
    cases = numbers(2 ** (11 * n))
    results = scheduled(kernel)([(bytes(2 * n), little_endian(a, 11 * n // 32)) for a in cases])
    for a, (out, _) in zip(cases, results, strict=True):
        assert unpack("H", out) == [a >> 11 * i & 2047 for i in range(n)]


@each(chunks.DECHUNKING.values())
def test_dechunk(kernel):
    n = kernel.defaults["n"]
    cases = vectors(n, 0, 2**31 - 1)
    results = scheduled(kernel)([(bytes(11 * n // 8), pack("i", a)) for a in cases])
    for a, (out, _) in zip(cases, results, strict=True):
        value = sum(coefficient << 11 * i for i, coefficient in enumerate(a))
        assert int.from_bytes(out, "little") == value % 2 ** (11 * n)


def check_lookup(call, words, entries):
    rows = [random.Random(seed).randbytes(4 * words) for seed in range(entries)]
    indices = [*range(entries), entries, 2**32 - 1]
    results = call([(b"?" * 4 * words, b"".join(rows), index) for index in indices])
    assert [out for out, _ in results] == [*rows, bytes(4 * words), bytes(4 * words)]


@each(words.LOOKUP.values())
def test_lookup(kernel):
    check_lookup(scheduled(kernel), **kernel.defaults)


def test_lookup_of_odd_sizes():
    check_lookup(as_written(words.LOOKUP[384], words=7, entries=5), 7, 5)


@each(words.SUBTRACT.values())
def test_modular_subtraction(kernel):
    count = kernel.defaults["words"]
    p = 2 ** (32 * count) - 12345
    cases = [(x, y) for x in numbers(p) for y in numbers(p)]
    calls = [[little_endian(number, count) for number in (0, x, y, p)] for x, y in cases]
    found = [int.from_bytes(out, "little") for out, *_ in scheduled(kernel)(calls)]
    assert found == [(x - y) % p for x, y in cases]


@pytest.mark.parametrize(("n", "bits"), [(384, 2048), (768, 4096)])
def test_montgomery_product_and_square(n, bits):
    count = 11 * n // 64
    r = 2 ** (32 * count)
    moduli = [random.Random(n).getrandbits(bits) | 1 << bits - 1 | 1, r - 1, 3]
    known = [little_endian(number, count) for p in moduli for number in (pow(p, -1, r), p)]
    spectra = scheduled(montgomery.SPECTRUM[n])([(bytes(8 * n), number) for number in known])
    prepared = {
        p: spectra[2 * i][0] + spectra[2 * i + 1][0] + little_endian(p, count)
        for i, p in enumerate(moduli)
    }
    pairs = [(a, b, p) for p in moduli for a, b in zip(numbers(p), numbers(p, 1), strict=True)]
    for kernel, factors in ((montgomery.MULTIPLY[n], 2), (montgomery.SQUARE[n], 1)):
        calls = [
            [*(little_endian(x, count) for x in (0, a, b)[: 1 + factors]), prepared[p]]
            for a, b, p in pairs
        ]
        found = [int.from_bytes(out, "little") for out, *_ in scheduled(kernel)(calls)]
        assert found == [a * (a, b)[factors - 1] * pow(r, -1, p) % p for a, b, p in pairs]
        in_place = [(a, FIRST_BUFFER, *rest) for _, a, *rest in calls]
        assert [int.from_bytes(out, "little") for out, *_ in scheduled(kernel)(in_place)] == found


@pytest.mark.parametrize(
    ("kernel", "parameters", "reason"),
    [
        (transforms.FORWARD[0], {"n": 256}, "must be one of"),
        (transforms.FORWARD[0], {"q": 12291}, "must be a prime"),
        (transforms.FORWARD[0], {"q": 40961}, "must be a prime between"),
        (transforms.INVERSE[0], {"q": 4591}, "no root of unity"),
        (basemul.PRODUCTS[0], {"n": 0}, "must be one of"),
        (crt.CRT[384], {"n": 12}, "multiple of 8"),
        (crt.CRT[384], {"q": 32257}, "would not be exact"),
        (chunks.CHUNKING[384], {"n": 187}, "multiple of 32"),
        (words.LOOKUP[384], {"entries": 0}, "entries = 0"),
        (words.SUBTRACT[384], {"words": 256}, "words = 256"),
    ],
)
def test_impossible_parameters_are_refused(kernel, parameters, reason):
    with pytest.raises(ParameterError, match=reason):
        kernel.routine(**parameters)
