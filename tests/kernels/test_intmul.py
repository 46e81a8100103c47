"""Integer multiplication by NTT on the Cortex-M55, piece by piece."""

import random
from functools import cache
from operator import mul

import pytest

from beatwise import api
from beatwise.kernels.m55.intmul_basemul import BASEMUL, EXPAND, HEAVY, LIGHT
from beatwise.kernels.m55.intmul_chunks import CHUNK, CRT, CRT_SUBTRACT, DECHUNK
from beatwise.kernels.m55.intmul_lookup import LOOKUP
from beatwise.kernels.m55.intmul_ntt import FORWARD, INVERSE
from beatwise.kernels.m55.intmul_ring import Ring
from beatwise.kernels.model import M55, ParameterError
from tests.kernels.calls import OUT, as_written, pack, scheduled, unpack, values, vectors

Q0, Q1 = 114826273, 128919937
CHUNK_LIMIT = 1 << 22
each_ring = pytest.mark.parametrize(("n", "q"), [(n, q) for n in (192, 384) for q in (Q0, Q1)])
each_size = pytest.mark.parametrize(("n", "bits"), [(192, 2048), (384, 4096)])


def words(numbers):
    return pack("i", numbers)


def reduced(numbers, q):
    return [number % q for number in numbers]


def schoolbook(a, b):
    product = [0] * (len(a) + len(b))
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            product[i + j] += x * y
    return product


def evaluated(chunks):
    return sum(chunk << 22 * at for at, chunk in enumerate(chunks))


@cache
def zetas(n, q):
    """The order of the remainders is the kernels' choice, but they must be all roots of unity."""
    points = Ring(n, q).points()
    assert len(set(points)) == n // 4
    assert {pow(point, n // 4, q) for point in points} == {1}
    return points


def remainders(polynomial, n, q):
    rows = ([pow(zeta, i, q) for i in range(len(polynomial) // 4)] for zeta in zetas(n, q))
    return [sum(map(mul, row, polynomial[k::4])) for row in rows for k in range(4)]


def interpolated(transform, n, q):
    """n/4 times the polynomial with these remainders."""
    rows = ([pow(zeta, -i % (n // 4), q) for zeta in zetas(n, q)] for i in range(n // 4))
    return [sum(map(mul, row, transform[k::4])) for row in rows for k in range(4)]


def heavy_form(transform, n, q):
    scale = pow(n // 4, -1, q) << 32
    return [
        transform[4 * at + k] * (scale * factor % q)
        for at, zeta in enumerate(zetas(n, q))
        for factor in (1, zeta)
        for k in (3, 2, 1, 0)
    ]


def light_product(heavy, b, q):
    return [
        sum(heavy[2 * at + 3 - k + j] * b[at + j] for j in range(4)) * pow(2, -32, q)
        for at in range(0, len(b), 4)
        for k in range(4)
    ]


def base_product(a, b, n, q):
    products = (schoolbook(a[at : at + 4], b[at : at + 4]) for at in range(0, n, 4))
    return [
        (product[k] + zeta * product[k + 4]) * pow(n // 4, -1, q)
        for product, zeta in zip(products, zetas(n, q), strict=True)
        for k in range(4)
    ]


def assert_congruent(content, expected, q, bound):
    found = unpack("i", content)
    assert reduced(found, q) == reduced(expected, q)
    assert max(map(abs, found)) <= bound


def assert_proved(kernel, reference=None, **parameters):
    report = api.check(OUT / kernel.routine(**parameters).file, cpu=M55, reference=reference)
    expected = [
        "constant-time",
        "ranges",
        "stores",
        "callee-saved",
        *(["congruence"] if reference else []),
    ]
    assert {each.property: each.verdict for each in report.checks} == dict.fromkeys(
        expected, "proved"
    )


def products_by_transform(run, n, q):
    """Multiplies polynomials by both routes, and compares with the schoolbook product."""
    forward, heavy, basemul, light, inverse = (
        run(kernels[n], q=q) for kernels in (FORWARD, HEAVY, BASEMUL, LIGHT, INVERSE)
    )
    first = vectors(n // 2, -CHUNK_LIMIT, CHUNK_LIMIT)
    second = vectors(n // 2, -CHUNK_LIMIT, CHUNK_LIMIT, seed=1)
    empty = bytes(4 * n)
    transforms = [out for out, _ in forward([(empty, words(each)) for each in first + second])]
    a, b = transforms[: len(first)], transforms[len(first) :]
    prepared = [out for out, _ in heavy([(2 * empty, words(each)) for each in first])]
    products = basemul([(empty, x, y) for x, y in zip(a, b, strict=True)])
    products += light([(empty, x, y) for x, y in zip(prepared, b, strict=True)])
    expected = list(map(schoolbook, first, second))
    results = inverse([(product,) for product, _, _ in products])
    for (result,), product in zip(results, 2 * expected, strict=True):
        assert_congruent(result, product, q, Ring(n, q).inverse_bound)


@each_ring
def test_transforms_multiply_polynomials(n, q):
    products_by_transform(scheduled, n, q)


def test_another_modulus():
    products_by_transform(as_written, 192, 8380417)


@each_ring
def test_the_inverse_takes_all_that_it_claims(n, q):
    ring = Ring(n, q)
    inputs = vectors(n, -ring.product_bound, ring.product_bound)
    results = scheduled(INVERSE[n], q=q)([(words(each),) for each in inputs])
    for (result,), transform in zip(results, inputs, strict=True):
        assert_congruent(result, interpolated(transform, n, q), q, ring.inverse_bound)


@each_ring
def test_the_base_product_takes_all_that_it_claims(n, q):
    ring = Ring(n, q)
    inputs = [vectors(n, -ring.forward_bound, ring.forward_bound, seed) for seed in range(2)]
    pairs = list(zip(*inputs, strict=True))
    results = scheduled(BASEMUL[n], q=q)([(bytes(4 * n), words(a), words(b)) for a, b in pairs])
    for (result, _, _), (a, b) in zip(results, pairs, strict=True):
        assert_congruent(result, base_product(a, b, n, q), q, ring.product_bound)


@each_ring
def test_the_transforms_need_no_explicit_reduction(n, q):
    """Every product is a butterfly's, and still nothing overflows."""
    for kernels, definition in ((FORWARD, remainders), (INVERSE, interpolated)):
        assert "reduce" not in kernels[n].routine(q=q).text
        assert_proved(kernels[n], lambda x, definition=definition: definition(x, n, q), q=q)


@pytest.mark.parametrize(("n", "q"), [(192, Q0), (384, Q1)])
def test_the_base_products_are_proved(n, q):
    assert_proved(EXPAND[n], lambda a: heavy_form(a, n, q), q=q)
    assert_proved(LIGHT[n], lambda heavy, b: light_product(heavy, b, q), q=q)
    assert_proved(BASEMUL[n], lambda a, b: base_product(a, b, n, q), q=q)


@pytest.mark.parametrize(("n", "bits"), [(192, 2048), (192, 2112), (384, 4096), (384, 4224)])
def test_chunking(n, bits):
    numbers = [pack("I", each) for each in vectors(bits // 32, 0, 2**32 - 1)]
    results = scheduled(CHUNK[n], bits=bits)([(b"\xff" * 2 * n, each) for each in numbers])
    for chunks, number in results:
        whole = int.from_bytes(number, "little")
        assert unpack("i", chunks) == [(whole >> 22 * at) % CHUNK_LIMIT for at in range(n // 2)]


@each_size
def test_dechunking(n, bits):
    inputs = [*vectors(n // 2, -(2**30), 2**30), [-1] + [0] * (n // 2 - 1)]
    results = scheduled(DECHUNK[n])([(bytes(bits // 8), words(each)) for each in inputs])
    for result, chunks in zip(results, inputs, strict=True):
        found = int.from_bytes(result[0], "little") + (result.result << bits)
        assert found == evaluated(chunks) % 2 ** (bits + 32)


def representative(generator, value, q, bound):
    """As far from zero as an inverse transform may leave it, or anywhere between."""
    (turns,) = values(generator, 1, -((bound + value % q) // q), (bound - value % q) // q)
    return value % q + turns * q


@pytest.mark.parametrize("kernel", [CRT, CRT_SUBTRACT], ids=lambda kernel: kernel.name)
def test_chinese_remaindering(kernel):
    generator = random.Random(0)
    bounds = {q: Ring(384, q).inverse_bound for q in (Q0, Q1)}
    calls, totals = [], []
    for count in (0, 4, 8, 100, 384):
        for exact in vectors(count, -(2**52), 2**52):
            old = values(generator, count, -CHUNK_LIMIT, CHUNK_LIMIT)
            residues = ([representative(generator, u, q, bounds[q]) for u in exact] for q in bounds)
            calls.append((words(old), *map(words, residues), count))
            totals.append(evaluated(exact) if kernel is CRT else evaluated(old) - evaluated(exact))
    for (content, _, _), total in zip(scheduled(kernel)(calls), totals, strict=True):
        chunks = unpack("i", content)
        assert (evaluated(chunks) - total) % CHUNK_LIMIT ** len(chunks) == 0
        assert all(abs(chunk) <= 2**21 + 2**9 for chunk in chunks)
    assert_proved(kernel)


@pytest.mark.parametrize(("size", "entries"), [(512, 64), (512, 4), (256, 64), (256, 12)])
def test_lookup(size, entries):
    table = random.Random(0).randbytes(size * entries)
    indices = (0, 1, 2, 3, entries // 2 + 1, entries - 1, entries, 2**31, 2**32 - 1)
    results = scheduled(LOOKUP, size=size)([(b"\xff" * size, table, i, entries) for i in indices])
    for (entry, _), index in zip(results, indices, strict=True):
        assert entry == (table[size * index : size * (index + 1)] or bytes(size))


@pytest.mark.parametrize(
    ("kernel", "parameters", "reason"),
    [
        (FORWARD[192], {"q": 114826274}, "odd"),
        (FORWARD[192], {"q": 97 * 193}, "not prime"),
        (INVERSE[384], {"q": 3329}, "no root of unity of order 96"),
        (LIGHT[384], {"q": 3329}, "no root of unity of order 96"),
        (BASEMUL[384], {"q": 268369921}, "overflow"),
        (CHUNK[192], {"bits": 2144}, "from 1792 to 2112"),
        (CHUNK[192], {"bits": 2050}, "multiple of 32"),
        (LOOKUP, {"size": 100}, "multiple of 64"),
        (LOOKUP, {"size": 1024}, "up to 512"),
    ],
)
def test_impossible_parameters_are_refused(kernel, parameters, reason):
    with pytest.raises(ParameterError, match=reason):
        kernel.routine(**parameters)
