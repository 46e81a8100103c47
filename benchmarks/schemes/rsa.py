"""RSA, beside Table 3 of the paper on integer multiplication by NTT."""

from __future__ import annotations

import random

from beatwise.execute.call import Argument
from benchmarks.schemes.figures import Scheme
from benchmarks.schemes.programs import Cost, Program
from benchmarks.schemes.summing import summed_cost

_PUBLISHED = {
    "rsa2048-ntt-m55": (389_482, 50_085_366),
    "rsa4096-ntt-m55": (861_450, 218_110_707),
    "rsa2048-fios-m55": (426_707, 50_683_718),
    "rsa4096-fios-m55": (1_540_685, 358_080_308),
    "rsa2048-ntt-m3": (4_227_473, 494_923_435),
    "rsa4096-ntt-m3": (9_752_690, 2_250_748_647),
    "rsa2048-fios-m3": (4_912_705, 543_648_872),
    "rsa4096-fios-m3": (19_458_326, 4_228_661_467),
}
_MOST_KEY_BYTES = 1 << 14


def bits_of(program: str) -> int:
    return int(program.removeprefix("rsa").partition("-")[0])


def operands(program: str) -> tuple[bytes, bytes, bytes]:
    """A modulus, a base and an exponent. The time does not depend on them."""
    noise, size = random.Random(0), bits_of(program) // 8
    modulus = b"\x01" + noise.randbytes(size - 2) + b"\x80"
    return modulus, noise.randbytes(size), noise.randbytes(size)


def measure(program: Program) -> dict[str, Cost]:
    modulus, base, exponent = operands(program.name)
    prepared = program.call("rsa_prepare", [bytes(_MOST_KEY_BYTES), modulus])
    key = prepared.buffers[0]
    numbers: list[Argument] = [bytes(len(base)), base]
    return {
        "key preparation": program.cost(prepared),
        "public": program.cost(program.call("rsa_public", [*numbers, key])),
        "private": summed_cost(program, "rsa_private", [*numbers, exponent, key]),
    }


SCHEME = Scheme(
    "rsa",
    {name: {"public": one, "private": other} for name, (one, other) in _PUBLISHED.items()},
    measure,
)
