"""ChaCha20 against RFC 8439's test vector, and BLAKE2s and Keccak against hashlib."""

import hashlib
import random
from operator import xor

import pytest

from beatwise import api
from beatwise.kernels.m4 import symmetric
from beatwise.kernels.m55 import keccak
from tests.kernels.calls import as_written, pack, scheduled, unpack

MESSAGES = [random.Random(size).randbytes(size) for size in (0, 1, 33, 64)]
RATE = 168  # of SHAKE128


@pytest.mark.parametrize("build", [as_written, scheduled])
def test_chacha20(build):
    nonce = bytes.fromhex("000000090000004a00000000")
    state = b"expand 32-byte k" + bytes(range(32)) + pack("I", [1]) + nonce
    ((stream, after),) = build(symmetric.CHACHA20)([(bytes(64), state)])
    assert after == state
    assert stream.hex() == (
        "10f1e7e4d13b5915500fdd1fa32071c4c7d1f4c733c068030422aa9ac3d46c4e"
        "d2826446079faa0914c2d705d98b02a2b5129cd1de164eb9cbd083e8a2503c4e"
    )


def test_chacha8_of_a_zero_key():
    state = b"expand 32-byte k" + bytes(48)
    ((stream, _),) = as_written(symmetric.CHACHA20, rounds=8)([(bytes(64), state)])
    assert stream[:16].hex() == "3e00ef2f895f40d67f5bb8e81f09a5a1"


def test_blake2s():
    iv = unpack(
        "I", bytes.fromhex("67e6096a85ae67bb72f36e3c3af54fa57f520e518c68059babd9831f19cde05b")
    )
    start = pack("I", [iv[0] ^ 0x0101_0020, *iv[1:]])
    compress, first = scheduled(symmetric.BLAKE2S), MESSAGES[-1]
    ((middle, _, _),) = compress([(start, first, pack("i", [64, 0, 0, 0]))])
    calls = [(middle, m.ljust(64, b"\0"), pack("i", [64 + len(m), 0, -1, 0])) for m in MESSAGES[1:]]
    digests = [hashlib.blake2s(first + message).digest() for message in MESSAGES[1:]]
    assert [h for h, _, _ in compress(calls)] == digests


def interleaved(state):
    bits = (f"{lane:064b}" for lane in unpack("Q", state))
    return [int(lane[start::2], 2) for lane in bits for start in (1, 0)]


def absorbed(message):
    block = bytearray((message + b"\x1f").ljust(200, b"\0"))
    block[RATE - 1] |= 0x80
    return interleaved(bytes(block))


def squeezed(message):
    return interleaved(hashlib.shake_128(message).digest(RATE))


@pytest.mark.parametrize("kernel", [symmetric.KECCAK, keccak.KECCAK], ids=lambda each: each.name)
def test_keccak(kernel):
    results = scheduled(kernel)([(pack("I", absorbed(message)),) for message in MESSAGES])
    assert [unpack("I", state[:RATE]) for (state,) in results] == list(map(squeezed, MESSAGES))


def test_four_keccaks():
    words = [word for four in zip(*map(absorbed, MESSAGES), strict=True) for word in four]
    ((states, _),) = scheduled(keccak.KECCAK_X4)([(pack("I", words), bytes(800))])
    results = [unpack("I", states[: 4 * RATE])[n::4] for n in range(4)]
    assert results == list(map(squeezed, MESSAGES))


def test_keccak_is_within_three_percent_of_pqm4():
    (listed,) = (each for each in api.list_kernels() if each.name == symmetric.KECCAK.name)
    assert listed.cycles <= 1.03 * listed.authors_cycles


@pytest.mark.parametrize("core", [symmetric, keccak], ids=["m4", "m55"])
def test_lanes_are_absorbed_and_squeezed(core):
    generator = random.Random(0)
    state, data = generator.randbytes(200), generator.randbytes(200)
    lanes, counts = pack("I", interleaved(state)), (0, 1, 2, 3, 4, 17, 25)
    mixed = bytes(map(xor, state, data))
    sums = [(pack("I", interleaved(mixed[: 8 * n] + state[8 * n :])), data) for n in counts]
    assert scheduled(core.ABSORB)([(lanes, data, n) for n in counts]) == sums
    outputs = [(state[: 8 * n] + data[8 * n :], lanes) for n in counts]
    assert scheduled(core.SQUEEZE)([(data, lanes, n) for n in counts]) == outputs
