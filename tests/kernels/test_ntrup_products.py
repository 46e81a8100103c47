"""Whole products in the NTRU Prime ring, against a product of integers."""

import random
import struct
from dataclasses import replace

import pytest

from beatwise.kernels.catalog import catalog
from beatwise.kernels.m4.ntrup_good import GOOD_653, GOOD_761, GOOD_857
from beatwise.kernels.m4.ntrup_mixed import MIXED_761
from beatwise.kernels.m4.ntrup_ring import FOLD
from beatwise.kernels.model import ParameterError
from tests.kernels.calls import as_written, pack, scheduled, unpack, vectors
from tests.kernels.ntrup import MODULI, in_ring, near_zero, ring_product
from tests.support import qemu

OWN_MODULUS = {p: catalog()[f"ntrup_mul_{p}_m4"] for p in MODULI}
MOD3 = {p: catalog()[f"ntrup_mul_mod3_{p}_m4"] for p in MODULI}
PRODUCTS = [
    *((kernel, p, MODULI[p]) for p, kernel in OWN_MODULUS.items()),
    *((kernel, p, 3) for p, kernel in MOD3.items()),
    *((k, k.defaults["p"], k.defaults["q"]) for k in (GOOD_653, GOOD_761, GOOD_857, MIXED_761)),
]


def assert_multiplies(call, p, q):
    kind = "b" if q == 3 else "h"
    wide, ternary = vectors(p, -(q // 2), q // 2), vectors(p, -1, 1, seed=1)
    pairs = [*zip(wide, ternary, strict=True), (wide[0], ternary[1]), (wide[1], ternary[5])]
    empty = bytes(p * struct.calcsize(kind))
    results = call([(empty, pack(kind, f), pack("b", g)) for f, g in pairs])
    for (f, g), (h, f_after, g_after) in zip(pairs, results, strict=True):
        assert unpack(kind, h) == ring_product(f, g, q)
        assert (unpack(kind, f_after), unpack("b", g_after)) == (f, g)


@pytest.mark.parametrize(("kernel", "p", "q"), PRODUCTS, ids=[each[0].name for each in PRODUCTS])
def test_product(kernel, p, q):
    assert_multiplies(scheduled(kernel), p, q)


@pytest.mark.parametrize(
    ("kernel", "parameters"),
    [
        (GOOD_761, {"p": 191, "q": 7879}),
        (MIXED_761, {"p": 151, "q": 3061}),
        (MOD3[761], {"p": 191}),
        (MOD3[761], {"p": 3}),
    ],
    ids=["good", "mixed", "mod3", "mod3-tiny"],
)
def test_product_in_another_ring(kernel, parameters):
    assert_multiplies(as_written(kernel, **parameters), parameters["p"], parameters.get("q", 3))


@pytest.mark.parametrize(
    ("kernel", "q"),
    [(GOOD_761, 4591), (OWN_MODULUS[761], 4591), (MOD3[761], 3)],
    ids=["good", "toom", "mod3"],
)
def test_the_result_may_replace_either_factor(kernel, q):
    kind, first_buffer = "b" if q == 3 else "h", qemu.MEMORY + 64
    f, g = vectors(761, -(q // 2), q // 2)[-1], vectors(761, -1, 1, seed=1)[-1]
    wide, ternary = pack(kind, f), pack("b", g)
    calls = [(wide, first_buffer, ternary), (ternary.ljust(len(wide)), wide, first_buffer)]
    for h, _ in scheduled(kernel)(calls):
        assert unpack(kind, h) == ring_product(f, g, q)


@pytest.mark.parametrize("p", [653, 953, 1277])
def test_no_byte_overflows_modulo_3(p):
    """No g has diagonals that are all 2, so this calls the schoolbook itself."""
    routine = min(
        (each for each in MOD3[p].routine().with_callees() if "toeplitz" in each.name),
        key=lambda each: each.sample[0].size,
    )
    y, u, v = (each.size for each in routine.sample)
    call = scheduled(replace(MOD3[p], generate=lambda name, p: routine))
    ((found, _, _),) = call([(bytes(y), b"\2" * u, b"\2" * v)])
    assert max(found) <= 30
    assert {each % 3 for each in found[3:v]} == {4 * v % 3}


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
        (MOD3[761], {"p": 768}, "must be odd"),
        (FOLD, {"modulus": 1 << 20}, "must be odd"),
    ],
)
def test_impossible_parameters(kernel, parameters, message):
    with pytest.raises(ParameterError, match=message):
        kernel.routine(**parameters)
