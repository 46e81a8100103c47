"""Proves the stages of the products modulo q itself: all for p = 653, and the tight ones of all."""

import pytest

from beatwise.kernels.m4.ntrup_cyclic import Cyclic
from tests.kernels.ntrup import MODULI, assert_proved, blockwise, smallest_root, twisted_products

P, Q, SIZE, BLOCKS = 653, 4621, 10, 30
TWISTS = (1, 2, 3, 4)
LAST = 66  # f starts 8 coefficients into its first block, and so ends on the first of this one
CLASSES = {n % 5 * 6 + n % 6: n for n in range(BLOCKS)}  # by their places in a transform
PLACES = {n: place for place, n in CLASSES.items()}


def radix6(q):
    root = smallest_root(6, q)
    return lambda k: [(k - k % 6 + n, root ** (n * k % 6)) for n in range(6)]


def radix_prime(prime, q):
    root = smallest_root(prime, q)

    def terms(k):
        first = k - k % (6 * prime) + k % 6
        return [(first + 6 * n, root ** (n * (k // 6) % prime)) for n in range(prime)]

    return terms


def evaluate(k):
    exponents = range(CLASSES[k % BLOCKS], LAST + 1, BLOCKS)
    return [(b, pow(TWISTS[k // BLOCKS], b, Q)) for b in exponents]


def collect(b):
    place = PLACES[(-b - LAST) % BLOCKS]
    return [(BLOCKS * i + place, pow(x, -b - LAST, Q)) for i, x in enumerate(TWISTS)]


def diagonals(g):
    return [*(g[k] + g[(k + 1) % P] for k in range(P)), *g[1:], 0, 0, 0]


FIFTH, SIXTH = smallest_root(5, Q), smallest_root(6, Q)
POINTS = [x * FIFTH**j * SIXTH**k % Q for x in TWISTS for j in range(5) for k in range(6)]
STAGES = {
    "653_m4_shift": lambda f: [*[0] * 8, *f, *[0] * 9],
    "653_m4_evaluate": blockwise(SIZE, 120, Q, evaluate),
    "653_m4_diagonals": diagonals,
    "653_m4_interpolate": None,
    "653_m4_radix6": blockwise(SIZE, 120, Q, radix6(Q)),
    "653_m4_radix5": blockwise(SIZE, 120, Q, radix_prime(5, Q)),
    "653_m4_basemul": twisted_products(POINTS, -pow(2, -32, Q)),
    "653_m4_collect": blockwise(SIZE, 66, Q, collect),
    "761_m4_finish": None,
}


@pytest.mark.parametrize("stage", STAGES)
def test_stage(stage):
    assert_proved(f"ntrup_mul_{stage}", STAGES[stage])


@pytest.mark.parametrize(("p", "prime"), [(761, 5), (857, 7), (953, 7), (1013, 13), (1277, 13)])
def test_16_bits_hold_the_transform(p, prime, tmp_path):
    """On one pair of columns, since all are alike."""
    q = MODULI[p]
    cyclic = Cyclic(q, prime, size=2, count=1)
    passes = (cyclic.radix6("six"), radix6(q)), (cyclic.radix_prime("odd"), radix_prime(prime, q))
    for routine, terms in passes:
        (tmp_path / routine.file).write_text(routine.text)
        assert_proved(routine.name, blockwise(2, 6 * prime, q, terms), folder=tmp_path)
