"""What the tests of large numbers share."""

import random

import pytest

from tests.kernels.calls import as_written, scheduled, values


def sizes(kernels, others):
    """Each kernel as out/ has it, and the first with other sizes."""
    cases = [(scheduled, each, each.defaults["bits"]) for each in kernels]
    cases += [(as_written, kernels[0], bits) for bits in others]
    return pytest.mark.parametrize(
        ("build", "kernel", "bits"), cases, ids=[str(case[2]) for case in cases]
    )


def encoded(number, bits):
    return number.to_bytes(bits // 8, "little")


def decoded(content):
    return int.from_bytes(content, "little")


def numbers(bits, seed=0):
    """The ends of the range, random numbers, and ones whose words make carries run far."""
    generator = random.Random(seed)
    spiky = (values(generator, bits // 32, 0, 2**32 - 1) for _ in range(4))
    ends = (
        [generator.choice((0, 1, 2**31, 2**32 - 1)) for _ in range(bits // 32)] for _ in range(6)
    )
    joined = [sum(word << 32 * at for at, word in enumerate(words)) for words in (*spiky, *ends)]
    return [0, 1, 2**bits - 1, 2 ** (bits - 1), generator.getrandbits(bits), *joined]
