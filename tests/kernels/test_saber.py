"""Saber's sampling, rounding and packing against the formulas of its specification."""

import pytest

from beatwise.kernels.m4 import saber as m4
from beatwise.kernels.m55 import saber as m55
from tests.kernels.calls import pack, scheduled, vectors

H1 = 4


def fields(values, bits):
    number = sum(value % (1 << bits) << bits * at for at, value in enumerate(values))
    return number.to_bytes(32 * bits, "little")


def inputs(bits, seed=0):
    return vectors(256, 0, (1 << bits) - 1, seed)


def assert_gives(kernel, cases):
    """Each case is the bytes expected in the first buffer, then the other buffers."""
    calls = [(b"\xa5" * len(result), *rest) for result, *rest in cases]
    assert scheduled(kernel)(calls) == cases


@pytest.mark.parametrize("bits", m4.BINOMIAL)
def test_binomial(bits):
    def sample(coins):
        minus, plus = divmod(coins, 1 << bits // 2)
        return plus.bit_count() - minus.bit_count()

    every = [range(start, start + 256) for start in range(0, 1 << bits, 256)]
    coins = [[each % (1 << bits) for each in some] for some in (*inputs(bits), *every)]
    assert_gives(m4.BINOMIAL[bits], [(fields(map(sample, x), 16), fields(x, bits)) for x in coins])


@pytest.mark.parametrize("core", [m4, m55], ids=["m4", "m55"])
@pytest.mark.parametrize("bits", m4.UNPACK)
def test_unpack(core, bits):
    assert_gives(core.UNPACK[bits], [(fields(a, 16), fields(a, bits)) for a in inputs(bits)])


def test_pack():
    assert_gives(m4.PACK, [(fields(a, 13), fields(a, 16)) for a in inputs(16)])


def test_round():
    cases = [(fields((x + H1 >> 3 for x in a), 10), fields(a, 16)) for a in inputs(16)]
    assert_gives(m4.ROUND, cases)


@pytest.mark.parametrize("bits", m4.ENCRYPT)
def test_encrypt(bits):
    def case(a, message):
        c = (x + H1 - 512 * m >> 10 - bits for x, m in zip(a, message, strict=True))
        return fields(c, bits), fields(a, 16), fields(message, 1)

    assert_gives(m4.ENCRYPT[bits], [case(a, m) for a in inputs(16) for m in inputs(1, 1)[1::2]])


@pytest.mark.parametrize("bits", m4.DECRYPT)
def test_decrypt(bits):
    h2 = 256 - (1 << 9 - bits) + H1

    def case(a, c):
        message = (x + h2 - (y << 10 - bits) >> 9 for x, y in zip(a, c, strict=True))
        return fields(message, 1), fields(a, 16), fields(c, bits)

    polynomials = [*inputs(16), range(256), range(256, 512)]
    assert_gives(m4.DECRYPT[bits], [case(a, c) for a in polynomials for c in inputs(bits, 1)[1::2]])


def test_widen():
    polynomials = [*inputs(16), range(4000, 4256)]
    cases = [(pack("i", [(x + 4096) % 8192 - 4096 for x in a]), fields(a, 16)) for a in polynomials]
    assert_gives(m55.WIDEN, cases)


def test_narrow():
    cases = [(fields(a, 16), fields(a, 32)) for a in inputs(32)]
    assert_gives(m55.NARROW, cases)
