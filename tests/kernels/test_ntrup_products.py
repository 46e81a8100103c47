"""Whole products in the NTRU Prime ring, against the schoolbook product."""

import random
import struct

import pytest

from beatwise.kernels.m4.ntrup_good import GOOD_653, GOOD_761, GOOD_857
from beatwise.kernels.m4.ntrup_mixed import MIXED_761
from beatwise.kernels.catalog import catalog
MOD3_761 = catalog()["ntrup_mul_mod3_761_m4"]
from beatwise.kernels.m4.ntrup_ring import FOLD
from beatwise.kernels.model import ParameterError
from tests.kernels.calls import as_written, pack, scheduled, unpack, vectors
from tests.support import qemu


def near_zero(value, q):
    return (value + q // 2) % q - q // 2


def in_ring(plain, p, q):
    rest = list(plain)
    for degree in reversed(range(p, len(rest))):
        rest[degree - p] += rest[degree]
        rest[degree - p + 1] += rest[degree]
    return [near_zero(value, q) for value in rest[:p]]


def ring_product(f, g, q):
    plain = [0] * (2 * len(f) - 1)
    for i, factor in enumerate(g):
        if factor:
            span = slice(i, i + len(f))
            plain[span] = [c + factor * a for c, a in zip(plain[span], f, strict=True)]
    return in_ring(plain, len(f), q)


def assert_multiplies(call, p, q):
    kind = "b" if q == 3 else "h"
    wide, ternary = vectors(p, -(q // 2), q // 2), vectors(p, -1, 1, seed=1)
    pairs = [*zip(wide, ternary, strict=True), (wide[0], ternary[1]), (wide[1], ternary[5])]
    empty = bytes(p * struct.calcsize(kind))
    results = call([(empty, pack(kind, f), pack("b", g)) for f, g in pairs])
    for (f, g), (h, f_after, g_after) in zip(pairs, results, strict=True):
        assert unpack(kind, h) == ring_product(f, g, q)
        assert (unpack(kind, f_after), unpack("b", g_after)) == (f, g)


@pytest.mark.parametrize(
    "kernel", [GOOD_653, GOOD_761, GOOD_857, MIXED_761, MOD3_761], ids=lambda kernel: kernel.name
)
def test_product(kernel):
    assert_multiplies(scheduled(kernel), kernel.defaults["p"], kernel.defaults.get("q", 3))


@pytest.mark.parametrize(
    ("kernel", "parameters"),
    [
        (GOOD_761, {"p": 191, "q": 7879}),
        (MIXED_761, {"p": 151, "q": 3061}),
        (MOD3_761, {"p": 191}),
    ],
    ids=["good", "mixed", "mod3"],
)
def test_product_in_another_ring(kernel, parameters):
    assert_multiplies(as_written(kernel, **parameters), parameters["p"], parameters.get("q", 3))


def test_the_result_may_replace_the_first_factor():
    f, g = vectors(761, -2295, 2295)[-1], vectors(761, -1, 1)[-1]
    first_buffer = qemu.MEMORY + 64
    ((h, _),) = scheduled(GOOD_761)([(pack("h", f), first_buffer, pack("b", g))])
    assert unpack("h", h) == ring_product(f, g, 4591)


def test_final_map_takes_any_representative():
    p, q, modulus = 761, 4591, 6984193
    generator = random.Random(0)
    plains = [[*each, 0] for each in vectors(2 * p - 1, 1 - modulus // 2, modulus // 2 - 1)]

    def disguised(value):
        return near_zero(-value << 32, modulus) + modulus * generator.choice([-306, 0, 306])

    calls = [(bytes(2 * p), pack("i", [disguised(value) for value in each])) for each in plains]
    for plain, (h, _) in zip(plains, scheduled(FOLD)(calls), strict=True):
        assert unpack("h", h) == in_ring(plain, p, q)


@pytest.mark.parametrize(
    ("kernel", "parameters", "message"),
    [
        (GOOD_761, {"modulus": 7681}, "must exceed"),
        (GOOD_761, {"modulus": 6984195}, "not prime"),
        (GOOD_761, {"modulus": 7340033}, "no root of unity of order 3"),
        (GOOD_761, {"modulus": 33556993}, "below 2\\^24"),
        (GOOD_761, {"p": 0}, "p must lie"),
        (GOOD_761, {"p": 1277}, "p must lie"),
        (GOOD_761, {"q": 4096}, "must be odd"),
        (MIXED_761, {"q": 3329}, "no root of unity of order 153"),
        (MIXED_761, {"q": 6121}, "16 bits are too few"),
        (MIXED_761, {"p": 1277}, "p must lie"),
        (MOD3_761, {"p": 768}, "must be odd"),
        (FOLD, {"modulus": 1 << 20}, "must be odd"),
    ],
)
def test_impossible_parameters(kernel, parameters, message):
    with pytest.raises(ParameterError, match=message):
        kernel.routine(**parameters)
