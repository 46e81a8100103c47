"""Proves that stages of the products for (761, 4591) compute what their descriptions say."""

import pytest

from tests.kernels.ntrup import (
    LARGE,
    SMALL,
    assert_proved,
    blockwise,
    smallest_root,
    twisted_products,
)

W, Y, Z = smallest_root(153, SMALL), smallest_root(64, LARGE), smallest_root(3, LARGE)


def reversed_bits(number, bits):
    return int(f"{number:0{bits}b}"[::-1], 2)


def mixed_root(block):
    return pow(W, block // 9 + 17 * (block // 3 % 3) + 51 * (block % 3), SMALL)


def mixed_split(k):
    return [(row, pow(W, 9 * k * (row - 4), SMALL)) for row in range(9)]


def mixed_forward(k):
    return [(k - k % 9 + t, mixed_root(k) ** t) for t in range(9)]


def mixed_inverse(k):
    return [(j, pow(mixed_root(j), -(k % 9), SMALL)) for j in range(k - k % 9, k - k % 9 + 9)]


def mixed_join(k):
    return [
        (j, pow(W, -9 * j * (k - 8), SMALL) * pow(153, -1, SMALL) * -(1 << 32)) for j in range(17)
    ]


def good_root(block):
    return pow(Y, reversed_bits(block // 3, 6), LARGE) * Z ** (block % 3) % LARGE


def good_split(k, scale=1):
    quarter, first = reversed_bits(k // 48, 2), k // 3 % 16
    return [
        (first + 16 * m, scale * Y ** (16 * quarter * m % 64) * Z ** (k * (first + m) % 3))
        for m in range(6)
    ]


def good_split_ternary(k):
    return good_split(k, -(1 << 64) * pow(192, -1, LARGE))


def good_forward(k):
    point = pow(Y, reversed_bits(k // 3, 6), LARGE)
    return [(k - k % 48 + 3 * j + k % 3, point**j) for j in range(16)]


STAGES = {
    "mixed_761_m4_split": blockwise(90, 17, SMALL, mixed_split, padding=49),
    "mixed_761_m4_split_ternary": blockwise(90, 17, SMALL, mixed_split, padding=49),
    "mixed_761_m4_forward": lambda *rows: blockwise(10, 153, SMALL, mixed_forward)(
        [value for row in rows for value in row]
    ),
    "mixed_761_m4_basemul": twisted_products(
        [mixed_root(k) for k in range(153)], -pow(2, -32, SMALL)
    ),
    "mixed_761_m4_inverse": blockwise(10, 153, SMALL, mixed_inverse),
    "mixed_761_m4_join": blockwise(90, 17, SMALL, mixed_join),
    "good_761_m4_split": blockwise(8, 192, LARGE, good_split, padding=7),
    "good_761_m4_split_ternary": blockwise(8, 192, LARGE, good_split_ternary, padding=7),
    "good_761_m4_forward": blockwise(8, 192, LARGE, good_forward),
    "good_761_m4_basemul": twisted_products([good_root(k) for k in range(192)], pow(2, -32, LARGE)),
}
SCRATCH = {
    "mixed_761_m4_split_ternary": ["clobber(r2)=s8[812]"],
    "good_761_m4_split": ["clobber(r2)=s16[768]"],
    "good_761_m4_split_ternary": ["clobber(r2)=s8[768]"],
}


@pytest.mark.parametrize("stage", STAGES)
def test_stage(stage):
    assert_proved(f"ntrup_mul_{stage}", STAGES[stage], *SCRATCH.get(stage, ()))
