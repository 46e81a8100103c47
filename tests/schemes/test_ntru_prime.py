"""The twelve KEMs of examples/schemes/ntru_prime, against NIST's answers and the specification."""

import random
from hashlib import sha512

import pytest

from benchmarks.schemes.ntru_prime import SCHEME
from benchmarks.schemes.programs import Program
from tests.kernels.calls import pack, unpack, vectors
from tests.kernels.ntrup import MODULI
from tests.schemes.support import assert_recorded_figures_hold, exchanges, workshop_of

workshop = workshop_of(SCHEME)


def hashed(domain, message):
    return sha512(bytes([domain]) + message).digest()[:32]


def rejection(program, public_key, secret_key, ciphertext):
    rho = secret_key[secret_key.index(public_key) + len(public_key) : -32]
    return hashed(0, (hashed(3, rho) if program.startswith("sntrup") else rho) + ciphertext)


@pytest.mark.parametrize("program", SCHEME.published)
def test_it_gives_the_known_answer_and_rejects_as_specified(workshop, program):
    damaged = [each[:4] for each in exchanges(workshop, program) if each[4]]
    assert len(damaged) == 9
    for public_key, secret_key, ciphertext, secret in damaged:
        assert secret == rejection(program, public_key, secret_key, ciphertext)


@pytest.mark.parametrize("program", ["sntrup653-m4", "ntrulpr1277-m4"])
def test_decapsulation_is_constant_time(workshop, program):
    workshop.make(f"{program}.check")


def test_the_recorded_figures_are_those_of_the_code(workshop):
    assert_recorded_figures_hold(SCHEME, workshop, "ntrulpr653-m4")


def shrunk(limit, radix):
    """How many bytes leave a digit of this radix, and the radix of the rest."""
    width = 0
    while radix >= limit:
        width, radix = width + 1, -(-radix // 256)
    return width, radix


def decoded(content, radices):
    if len(radices) == 1:
        return [int.from_bytes(content[: shrunk(2, radices[0])[0]], "little") % radices[0]]
    pairs = list(zip(radices[::2], radices[1::2], strict=False))
    widths, rests = zip(*(shrunk(16384, low * high) for low, high in pairs), strict=True)
    upper = decoded(content[sum(widths) :], [*rests, *radices[2 * len(pairs) :]])
    digits, at = [], 0
    for (low, high), width, rest in zip(pairs, widths, upper, strict=False):
        number = int.from_bytes(content[at : at + width], "little") + (rest << 8 * width)
        digits += [number % low, number // low % high]
        at += width
    return digits + upper[len(pairs) :]


def encoded_size(radices):
    if len(radices) == 1:
        return shrunk(2, radices[0])[0]
    pairs = zip(radices[::2], radices[1::2], strict=False)
    widths, rests = zip(*(shrunk(16384, low * high) for low, high in pairs), strict=True)
    return sum(widths) + encoded_size([*rests, *radices[2 * len(rests) :]])


@pytest.mark.parametrize(("p", "q"), MODULI.items())
def test_any_bytes_decode_as_specified_and_extreme_polynomials_come_back(workshop, p, q):
    """The buffers have their exact sizes, so that a stray access is a fault."""
    program, padding, half = Program(workshop, f"sntrup{p}-m4"), [0] * (-p % 16), q // 2
    codes = [("rq_encode", "rq_decode", 1), ("round_and_encode", "rounded_decode", 3)]
    for encode, decode, step in codes:
        radices = [(q - 1) // step + 1] * p
        size, room = encoded_size(radices), bytes(2 * (p + len(padding)))
        for content in (b"\xff" * size, random.Random(p).randbytes(size)):
            found = unpack("h", program.call(decode, [room, content]).buffers[0])[:p]
            assert found == [step * digit - half for digit in decoded(content, radices)]
        for f in vectors(p, -half, half)[1::3]:
            content = program.call(encode, [bytes(size), pack("h", f + padding)]).buffers[0]
            assert decoded(content, radices) == [(x + half + step // 2) // step for x in f]
