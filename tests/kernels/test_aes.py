"""Both key streams of AES-256 against a plain cipher, and that against FIPS 197."""

import operator
import random
from functools import reduce

import pytest

from beatwise.kernels.m4.aes_circuit import CONSTANT, GATES
from beatwise.kernels.m4.aes_sliced import SLICED
from beatwise.kernels.m4.aes_table import TABLE
from tests.kernels.calls import scheduled


def times(a, b):
    product = 0
    for bit in reversed(range(8)):
        product = product << 1 ^ (product >> 7) * 0x11B ^ (b >> bit & 1) * a
    return product


def substituted(byte):
    inverse = next((other for other in range(256) if times(byte, other) == 1), 0)
    return reduce(operator.xor, (inverse * 0x101 >> 8 - n & 0xFF for n in range(5)), 0x63)


S_BOX = [substituted(byte) for byte in range(256)]
TWICE = [times(byte, 2) for byte in range(256)]


def added(a, b):
    return [x ^ y for x, y in zip(a, b, strict=True)]


def round_keys(key):
    expanded = list(key)
    for i in range(8, 60):
        word = expanded[-4:]
        if i % 4 == 0:
            word = [S_BOX[byte] for byte in word]
        if i % 8 == 0:
            word = [word[1] ^ 1 << i // 8 - 1, word[2], word[3], word[0]]
        expanded += added(word, expanded[-32:-28])
    return [expanded[at : at + 16] for at in range(0, 240, 16)]


def encrypted(keys, block):
    state = added(block, keys[0])
    for number, key in enumerate(keys[1:], 1):
        state = [S_BOX[state[5 * i % 16]] for i in range(16)]
        if number < 14:
            columns = [[state[i & 12 | (i + n) % 4] for n in range(4)] for i in range(16)]
            state = [TWICE[a ^ b] ^ b ^ c ^ d for a, b, c, d in columns]
        state = added(state, key)
    return bytes(state)


def test_the_plain_cipher_gives_the_example_of_fips_197():
    block = encrypted(round_keys(range(32)), range(0, 256, 0x11))
    assert block.hex() == "8ea2b7ca516745bfeafc49904b496089"


def test_the_circuit_is_the_s_box():
    gates = {"eor": operator.xor, "and": operator.and_, "orr": operator.or_}
    gates["bic"] = lambda a, b: a & ~b
    for byte, expected in enumerate(S_BOX):
        bits = {f"x{i}": byte >> i & 1 for i in range(8)}
        for gate, result, first, second in GATES:
            bits[result] = gates[gate](bits[first], bits[second])
        assert sum(bits[f"s{i}"] << i for i in range(8)) ^ CONSTANT == expected


@pytest.mark.parametrize(("kernel", "fewest"), [(SLICED, 2), (TABLE, 1)], ids=["sliced", "table"])
def test_key_stream(kernel, fewest):
    generator = random.Random(0)
    cases = [(bytes(32), fewest), (b"\xff" * 32, 8)]
    cases += [(generator.randbytes(32), blocks) for blocks in (10, 164, 256, 512 + fewest)]
    calls = [(bytes(16 * blocks), key, blocks) for key, blocks in cases]
    for (key, blocks), after in zip(cases, scheduled(kernel)(calls), strict=True):
        keys = round_keys(key)
        assert after == (b"".join(encrypted(keys, n.to_bytes(16)) for n in range(blocks)), key)
