"""The striding Toom-Cook routines against schoolbook products and plain evaluation."""

from itertools import chain

import pytest

from beatwise import api
from beatwise.kernels.m4 import toom as m4
from beatwise.kernels.m4.toom_accumulate import ACCUMULATE
from beatwise.kernels.m55 import toom as m55
from beatwise.kernels.m55 import toom_matrices
from tests.kernels.calls import OUT, pack, scheduled, unpack, vectors
from tests.kernels.references import schoolbook

LANE, SABER = 1 << 16, 1 << 13
# 0, 1, -1, 1/2, -1/2, 2 and infinity, each as a numerator and a denominator
POINTS = [(0, 1), (1, 1), (-1, 1), (1, 2), (-1, 2), (2, 1), (1, 0)]


def inputs(length, seed=0):
    return vectors(length, 0, LANE - 1, seed)


def pairs(length):
    first, second = inputs(length), inputs(length, seed=1)
    return [*zip(first[1:], second[1:], strict=True), (first[0], second[5]), (first[5], second[1])]


def flat(lists):
    return list(chain.from_iterable(lists))


def reduced(coefficients, modulus=LANE):
    return [each % modulus for each in coefficients]


def toom_rows(a):
    return [
        [sum(a[at + k] * x**k * z ** (3 - k) for k in range(4)) for at in range(0, len(a), 4)]
        for x, z in POINTS
    ]


def karatsuba_blocks(rows):
    halves = [(row[::2], row[1::2]) for row in rows]
    return flat((e, o, [x + y for x, y in zip(e, o, strict=True)]) for e, o in halves)


def products(split, a, b):
    return [schoolbook(x, y) for x, y in zip(split(a), split(b), strict=True)]


def cut(coefficients, length):
    return [coefficients[at : at + length] for at in range(0, len(coefficients), length)]


def evens_first(blocks):
    return flat(block[::2] + block[1::2] for block in blocks)


def halves_paired(blocks):
    return flat(flat(zip(block[:8], block[8:], strict=True)) for block in blocks)


def m4_blocks(a):
    return karatsuba_blocks(karatsuba_blocks(toom_rows(a)))


def assert_gives(kernel, cases, modulus=LANE):
    """Each case is the result expected in the first buffer, then the other arguments."""
    calls = [
        (b"\xa5" * 2 * len(result), *(x if type(x) is int else pack("H", reduced(x)) for x in rest))
        for result, *rest in cases
    ]
    for (result, *_), call, after in zip(cases, calls, scheduled(kernel)(calls), strict=True):
        assert reduced(unpack("H", after[0]), modulus) == reduced(result, modulus)
        assert after[1:] == call[1 : len(after)]


def test_toom_evaluation():
    assert_gives(m55.EVALUATE, [(flat(toom_rows(a)), a) for a in inputs(256)])


def test_karatsuba_evaluation():
    cases = [(evens_first(karatsuba_blocks(cut(rows, 64))), rows) for rows in inputs(448)]
    assert_gives(m55.KARATSUBA_EVALUATE, cases)


def test_karatsuba_interpolation():
    cases = [
        (
            flat(products(lambda rows: cut(rows, 64), a, b)),
            evens_first(products(lambda rows: karatsuba_blocks(cut(rows, 64)), a, b)),
        )
        for a, b in pairs(448)
    ]
    assert_gives(m55.KARATSUBA_INTERPOLATE, cases)


def test_toom_interpolation():
    cases = [(schoolbook(a, b), flat(products(toom_rows, a, b))) for a, b in pairs(256)]
    assert_gives(m55.INTERPOLATE, cases, SABER)


@pytest.mark.parametrize(
    ("kernel", "length", "layout", "counts"),
    [
        (m55.SCHOOLBOOK, 32, evens_first, (0, 1, 2, 5)),
        (m4.SCHOOLBOOK, 16, halves_paired, (1, 2, 5)),
    ],
    ids=["m55", "m4"],
)
def test_schoolbook(kernel, length, layout, counts):
    def blocks(coefficients):
        return cut(coefficients, length)

    cases = [
        (layout(products(blocks, a, b)), layout(blocks(a)), layout(blocks(b)), count)
        for count in counts
        for a, b in pairs(count * length)
    ]
    assert_gives(kernel, cases)


@pytest.mark.parametrize("count", [1, 3])
def test_m4_evaluation(count):
    cases = [
        (halves_paired(flat(map(m4_blocks, cut(a, 256)))), a, count) for a in inputs(256 * count)
    ]
    assert_gives(m4.EVALUATE, cases)


def test_m4_interpolation():
    cases = [(schoolbook(a, b), halves_paired(products(m4_blocks, a, b))) for a, b in pairs(256)]
    assert_gives(m4.INTERPOLATE, cases, SABER)


@pytest.mark.parametrize("kernel", [m55.PRODUCT, m4.PRODUCT], ids=["m55", "m4"])
def test_product(kernel):
    assert_gives(kernel, [(schoolbook(a, b), a, b) for a, b in pairs(256)], SABER)


def inner_product(a, b):
    terms = products(lambda vector: cut(vector, 256), a, b)
    return list(map(sum, zip(*terms, strict=True)))


def test_m4_accumulation():
    cases = [(c, a, b) for c, (a, b) in zip(inputs(256, seed=2), pairs(256)[1:], strict=True)]
    results = scheduled(ACCUMULATE)([[pack("H", each) for each in case] for case in cases])
    for (c, a, b), (result, *_) in zip(cases, results, strict=True):
        expected = map(sum, zip(c, schoolbook(a, b), strict=True))
        assert reduced(unpack("H", result), SABER) == reduced(expected, SABER)


def test_inner_product():
    def evaluated(s):
        return flat(evens_first(karatsuba_blocks(toom_rows(each))) for each in cut(s, 256))

    cases = [
        (inner_product(a, s), a, evaluated(s), count)
        for count in (1, 2, 5)
        for a, s in pairs(256 * count)[::4]
    ]
    assert_gives(toom_matrices.INNER_PRODUCT, cases, SABER)


@pytest.mark.parametrize("rank", toom_matrices.MATRIX_VECTOR)
def test_matrix_vector_product(rank):
    a, s = inputs(256 * rank * rank)[4], inputs(256 * rank, seed=1)[4]
    expected = flat(inner_product(row, s) for row in cut(a, 256 * rank))
    assert_gives(toom_matrices.MATRIX_VECTOR[rank], [(expected, a, s)], SABER)


def one_block(layout, length):
    """The product of two blocks that are stored in this layout."""
    places = layout([list(range(length))])

    def natural(stored):
        return [stored[places.index(k)] for k in range(length)]

    return lambda a, b: layout([schoolbook(natural(a), natural(b))])


PROVED = [
    (m55.EVALUATE, "in(r1)=u16[256] out(r0)=u16[448]", toom_rows),
    (
        m55.KARATSUBA_EVALUATE,
        "in(r1)=u16[448] out(r0)=u16[672]",
        lambda rows: evens_first(karatsuba_blocks(cut(rows, 64))),
    ),
    (
        m55.SCHOOLBOOK,
        "in(r1)=u16[32] in(r2)=u16[32] out(r0)=u16[32] assume=r3==1",
        one_block(evens_first, 32),
    ),
    (
        m4.EVALUATE,
        "in(r1)=u16[256] out(r0)=u16[1008] assume=r2==1",
        lambda a: halves_paired(m4_blocks(a)),
    ),
    (
        m4.SCHOOLBOOK,
        "in(r1)=u16[16] in(r2)=u16[16] out(r0)=u16[16] assume=r3==1",
        one_block(halves_paired, 16),
    ),
]


@pytest.mark.parametrize(("kernel", "words", "reference"), PROVED, ids=[x[0].name for x in PROVED])
def test_congruence_is_proved(kernel, words, reference):
    contract = [f"modulus={LANE} {words}"]
    report = api.check(
        OUT / kernel.routine().file, cpu=kernel.cpu, contract=contract, reference=reference
    )
    assert {each.property: each.verdict for each in report.checks}["congruence"] == "proved"
