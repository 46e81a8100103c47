"""The normal form of rotated logic, against Python's integers."""

import operator
import random

import pytest

from beatwise.isa_models.base.word import const, evaluate, node, rebuild, rotated, var

OPERATORS = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}
LEAVES = [var("a"), var("b"), var("c"), const(0x1234_00F1)]


def combined(name, left, right):
    return rebuild(node(name, 32, (left, right)), [left, right])


def drawn(rng, values, depth):
    """A term, and its value."""
    if depth:
        name = rng.choice(list(OPERATORS))
        (left, x), (right, y) = drawn(rng, values, depth - 1), drawn(rng, values, depth - 1)
        term, value = combined(name, left, right), OPERATORS[name](x, y)
    else:
        term = rng.choice(LEAVES)
        value = values.get(term, term.value)
    if rng.random() < 0.3:
        term, value = rebuild(node("not", 32, (term,)), [term]), value ^ 0xFFFF_FFFF
    turn = rng.choice((0, 16, rng.randrange(32)))
    return rotated(term, turn), (value >> turn | value << 32 - turn) & 0xFFFF_FFFF


def test_it_keeps_the_value():
    rng = random.Random(0)
    for _ in range(500):
        values = {leaf: rng.getrandbits(32) for leaf in LEAVES[:3]}
        term, value = drawn(rng, values, rng.randint(1, 3))
        assert evaluate(term, dict(values)) == value


@pytest.mark.parametrize("name", OPERATORS)
@pytest.mark.parametrize("second", LEAVES[:2])
def test_the_place_of_a_rotation_makes_no_difference(name, second):
    first = LEAVES[0]
    inside = combined(name, rotated(first, 5), rotated(second, 12))
    assert inside is rotated(combined(name, first, rotated(second, 7)), 5)
    assert inside is rotated(combined(name, second, rotated(first, 25)), 12)
