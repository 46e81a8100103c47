"""The Cortex-M55 kernels of ML-KEM, against Algorithms 9 to 12 of FIPS 203."""

import pytest

from beatwise import api
from beatwise.check.result import Property
from beatwise.kernels.m55 import mlkem, mlkem_basemul
from beatwise.kernels.model import M55, ParameterError
from tests.kernels.calls import OUT, as_written, pack, scheduled, unpack, vectors

Q, N = 3329, 256
TRANSFORMED, MULTIPLIED = 20000, 16383
REVERSED = [int(f"{index:07b}"[::-1], 2) for index in range(128)]
ZETAS = [pow(17, exponent, Q) for exponent in REVERSED]
GAMMAS = [pow(17, 2 * exponent + 1, Q) for exponent in REVERSED]
LENGTHS = (128, 64, 32, 16, 8, 4, 2)


def ntt(f):
    f, zetas = list(f), iter(ZETAS[1:])
    for length in LENGTHS:
        for start in range(0, N, 2 * length):
            zeta = next(zetas)
            for j in range(start, start + length):
                t = zeta * f[j + length] % Q
                f[j], f[j + length] = f[j] + t, f[j] - t
    return f


def inverse_ntt(f, factor):
    f, zetas = list(f), reversed(ZETAS)
    for length in reversed(LENGTHS):
        for start in range(0, N, 2 * length):
            zeta = next(zetas)
            for j in range(start, start + length):
                f[j], f[j + length] = f[j] + f[j + length], zeta * (f[j + length] - f[j]) % Q
    return [c * 3303 * factor for c in f]


def multiply_ntts(f, g):
    factors = zip(f[::2], f[1::2], g[::2], g[1::2], GAMMAS, strict=True)
    return [c for a0, a1, b0, b1, z in factors for c in (a0 * b0 + a1 * b1 * z, a0 * b1 + a1 * b0)]


def transposed(f):
    pairs = (k + 4 * j + i for k in range(0, 128, 16) for i in range(4) for j in range(4))
    return [c for pair in pairs for c in f[2 * pair : 2 * pair + 2]]


def montgomery_product(f, g):
    return [c * pow(2, -16, Q) for c in multiply_ntts(f, g)]


def reduced(f):
    return [c % Q for c in f]


def run(call, inputs):
    results = call([[pack("h", f) for f in arguments] for arguments in inputs])
    return [unpack("h", result[0]) for result in results]


def extremes(bound):
    """With signs that are constant over runs of each length, which drive each layer's sums."""
    runs = [[bound * (-1) ** (at // length) for at in range(N)] for length in LENGTHS]
    return vectors(N, -bound, bound) + runs


FACTORS = vectors(N, -TRANSFORMED, TRANSFORMED)
TRANSFORM_INPUTS = [[f] for f in extremes(Q)]
INVERSE_INPUTS = [[f] for f in extremes(MULTIPLIED)]
PRODUCT_INPUTS = [(f, g) for f in FACTORS for g in FACTORS]
DEFINITIONS = [
    (mlkem.NTT, ntt, TRANSFORM_INPUTS),
    (mlkem.NTT_TRANSPOSED, lambda f: transposed(ntt(f)), TRANSFORM_INPUTS),
    (mlkem.INTT, lambda f: inverse_ntt(f, 2**16), INVERSE_INPUTS),
    (mlkem.INTT_TRANSPOSED, lambda f: inverse_ntt(transposed(f), 2**16), INVERSE_INPUTS),
    (mlkem_basemul.BASEMUL, montgomery_product, PRODUCT_INPUTS),
    (
        mlkem_basemul.BASEMUL_TRANSPOSED,
        lambda f, g: transposed(montgomery_product(transposed(f), transposed(g))),
        PRODUCT_INPUTS,
    ),
]


@pytest.mark.parametrize(
    ("kernel", "definition", "inputs"), DEFINITIONS, ids=[row[0].name for row in DEFINITIONS]
)
def test_each_meets_its_definition_on_qemu_and_by_proof(kernel, definition, inputs):
    is_product = inputs is PRODUCT_INPUTS
    outputs = run(scheduled(kernel), [[[0] * N] * is_product + list(each) for each in inputs])
    assert [reduced(f) for f in outputs] == [reduced(definition(*each)) for each in inputs]
    assert max(abs(c) for f in outputs for c in f) <= (MULTIPLIED if is_product else TRANSFORMED)

    report = api.check(OUT / kernel.routine().file, cpu=M55, reference=definition)
    verdicts = {finding.property: finding.verdict for finding in report.checks}
    assert verdicts == dict.fromkeys(Property, "proved")


def test_the_three_together_multiply_polynomials():
    a, b = vectors(N, -Q, Q)[-2:]
    a_hat, b_hat = run(scheduled(mlkem.NTT_TRANSPOSED), [[a], [b]])
    [c_hat] = run(scheduled(mlkem_basemul.BASEMUL_TRANSPOSED), [[[0] * N, a_hat, b_hat]])
    [c] = run(scheduled(mlkem.INTT_TRANSPOSED), [[c_hat]])
    wrapped = [-each for each in b] + b
    assert reduced(c) == [sum(a[j] * wrapped[N + k - j] for j in range(N)) % Q for k in range(N)]


def test_the_inverse_with_another_order_and_no_scale():
    outputs = run(as_written(mlkem.INTT, order="transposed", scale_bits=0), INVERSE_INPUTS)
    assert [reduced(ntt(f)) for f in outputs] == [reduced(transposed(f)) for [f] in INVERSE_INPUTS]


@pytest.mark.parametrize("kernel", [mlkem.NTT, mlkem.INTT, mlkem_basemul.BASEMUL])
def test_an_unknown_order_is_refused(kernel):
    with pytest.raises(ParameterError, match="order must be standard or transposed"):
        kernel.routine(order="reversed")
