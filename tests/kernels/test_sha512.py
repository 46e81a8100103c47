"""The blocks of SHA-512 against hashlib."""

import hashlib
import random
from math import isqrt

from beatwise.kernels.m4.sha512 import SHA512
from tests.kernels.calls import pack, scheduled, unpack

INITIAL = pack("Q", [isqrt(prime << 128) % 2**64 for prime in (2, 3, 5, 7, 11, 13, 17, 19)])


def padded(message):
    return message + b"\x80" + bytes((111 - len(message)) % 128) + (8 * len(message)).to_bytes(16)


def test_it_gives_the_digests_of_hashlib():
    messages = [random.Random(size).randbytes(size) for size in (0, 1, 111, 112, 1000)]
    messages += [bytes(256), b"\xff" * 256]
    calls = [(INITIAL, blocks, len(blocks) // 128) for blocks in map(padded, messages)]
    for message, (state, blocks) in zip(messages, scheduled(SHA512)(calls), strict=True):
        digest = b"".join(word.to_bytes(8) for word in unpack("Q", state))
        assert (digest, blocks) == (hashlib.sha512(message).digest(), padded(message))
