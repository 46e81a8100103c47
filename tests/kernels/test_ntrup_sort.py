"""The sorting network against `sorted`."""

import random

import pytest

from beatwise.kernels.m4.ntrup_sort import SORT
from tests.kernels.calls import pack, scheduled, unpack, vectors

LARGEST = 2**32 - 1


def assert_sorts(inputs):
    rooms = [max(8, 1 << (len(words) - 1).bit_length()) for words in inputs]
    calls = [
        (pack("I", words).ljust(4 * room, b"\0"), len(words))
        for words, room in zip(inputs, rooms, strict=True)
    ]
    for words, (after,) in zip(inputs, scheduled(SORT)(calls), strict=True):
        assert unpack("I", after)[: len(words)] == sorted(words)


@pytest.mark.parametrize("p", [653, 761, 857, 953, 1013, 1277])
def test_each_size_of_ntru_prime(p):
    descending = list(range(p, 0, -1))
    assert_sorts([*vectors(p, 0, LARGEST), vectors(p, 2**31 - 2, 2**31 + 1)[-1], descending])


def test_lengths_about_each_edge_of_a_tile_or_run():
    generator = random.Random(0)
    edges = [96, 128, 192, 256, 384, 512, 576, 1024, 1536]
    lengths = [*range(1, 74), *(edge + step for edge in edges for step in (-1, 0, 1)), 2047, 2048]
    assert_sorts([[generator.getrandbits(32) for _ in range(n)] for n in lengths])
