"""NTRU Prime's two inversions on inputs that no key generation would meet by chance."""

import random

import pytest

from benchmarks.schemes.ntru_prime import SCHEME
from tests.kernels.calls import unpack
from tests.kernels.ntrup import MODULI, ring_product
from tests.schemes.support import workshop_of

MODULO_3 = bytes(c % 3 for c in range(256))
DRIVER = """
#include "board.h"
#include "invert.h"
static const Small inputs[] = {%s};
int main(void) {
    for (unsigned i = 0; i < sizeof inputs / sizeof *inputs; i++) {
        Small small;
        Rq large;
        uint8_t found = r3_invert(&small, &inputs[i]);
        rq_invert_triple(&large, &inputs[i]);
        print_bytes("found", &found, 1);
        print_bytes("small", (const uint8_t *)small.at, P);
        print_bytes("large", (const uint8_t *)large.at, 2 * P);
    }
    return 0;
}
"""

workshop = workshop_of(SCHEME)


def number(digits):
    return int.from_bytes(digits, "little")


def gcd_with_modulus(g):
    """Euclid's algorithm modulo 3, with a coefficient in each byte."""
    a, b = bytes([2, 2, *[0] * (len(g) - 2), 1]), bytes(c % 3 for c in g).rstrip(b"\0")
    while b:
        while len(a) >= len(b):
            total = number(a) + (-a[-1] * b[-1] % 3 * number(b) << 8 * (len(a) - len(b)))
            a = total.to_bytes(len(a), "little").translate(MODULO_3).rstrip(b"\0")
        a, b = b, a
    return a


def factor_of_modulus(p):
    """Modulo 3: the gcd with X^(3^d) - X, for the first d that gives one."""
    power = [0, 1, *[0] * (p - 2)]
    while True:
        power = ring_product(ring_product(power, power, 3), power, 3)
        factor = gcd_with_modulus([c - (i == 1) for i, c in enumerate(power)])
        if len(factor) > 1:
            return [(c + 1) % 3 - 1 for c in factor.ljust(p, b"\0")]


def inputs(p):
    generator = random.Random(p)

    def dense(length):
        return [generator.randint(-1, 1) for _ in range(length)] + [0] * (p - length)

    def sparse(*degrees):
        return [generator.choice((-1, 1)) * (i in degrees) for i in range(p)]

    return [
        *(dense(length) for length in (p, p, p - 31, p - 70, p // 2, 40)),
        *(sparse(degree) for degree in (0, 1, p // 2, p - 1)),
        sparse(0, p - 1),
        sparse(*generator.sample(range(p), 3)),
        dense(p // 3)[::-1],
        [1] * p,
        [(-1) ** i for i in range(p)],
    ]


def inverted(workshop, p, polynomials):
    driver = workshop.folder / f"inverses{p}.c"
    driver.write_text(DRIVER % ",".join("{{" + ",".join(map(str, g)) + "}}" for g in polynomials))
    output = workshop.folder / f"sntrup{p}-m4.txt"
    workshop.make(f"TEST={driver}", "sources=invert.c", output)
    lines = [bytes.fromhex(line.split(" = ")[1]) for line in output.read_text().splitlines()]
    return zip(polynomials, lines[::3], lines[1::3], lines[2::3], strict=True)


@pytest.mark.parametrize("p", MODULI)
def test_inverses(workshop, p):
    q, one = MODULI[p], [1, *[0] * (p - 1)]
    polynomials = [*inputs(p), [0] * p]
    if p == 761:  # its modulus has a factor of degree 19
        factor = factor_of_modulus(p)
        polynomials += [factor, ring_product(factor, polynomials[0], 3)]
    for g, (found,), small, large in inverted(workshop, p, polynomials):
        small, large = unpack("b", small), unpack("h", large)
        assert max(map(abs, small)) <= 1 and max(map(abs, large)) <= q // 2
        if found:
            assert ring_product(g, small, 3) == one
        else:
            assert len(gcd_with_modulus(g)) > 1
        if any(g):
            assert ring_product([3 * c for c in g], large, q) == one
