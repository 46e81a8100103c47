"""The blocks of modular arithmetic on Helium, against Python's integers."""

import re

import pytest

from beatwise import api
from beatwise.check.result import Property
from beatwise.kernels.m55 import modular_arrays, sams2
from beatwise.kernels.model import ParameterError
from tests.kernels.calls import OUT, as_written, pack, scheduled, unpack, vectors

KERNELS = {kernel.name.removeprefix("modular_"): kernel for kernel in modular_arrays.KERNELS}
HALFWORDS = {"q": 3329, "bits": 16, "factor": 17}


def reference(name, q, bits, factor=1, n=None):
    """From the input arrays to the output arrays."""
    entry = {
        "montgomery_multiply": lambda a, b: [a * b * pow(2, -bits, q)],
        "montgomery_rounding": lambda a, b: [a * b * pow(2, 1 - bits, q)],
        "cooley_tukey": lambda a, b: [a + factor * b, a - factor * b],
        "gentleman_sande": lambda a, b: [a + b, factor * (a - b)],
    }.get(name, lambda a: [factor * a])
    return lambda *arrays: list(zip(*map(entry, *arrays), strict=True))


def documented_bounds(routine):
    halves = routine.declaration.split("leaves")
    return [[int(bound) for bound in re.findall(r"\| <= (\d+)", half)] for half in halves]


@pytest.mark.parametrize("name", KERNELS)
@pytest.mark.parametrize("changes", [{}, HALFWORDS], ids=["words", "halfwords"])
def test_block(name, changes):
    kernel = KERNELS[name]
    changes = {key: value for key, value in changes.items() if key in kernel.defaults}
    chosen = {**kernel.defaults, **changes}
    q, kind = chosen["q"], "h" if changes else "i"
    taken, left = documented_bounds(kernel.routine(**changes))
    arrays = [vectors(chosen["n"], -bound, bound, seed) for seed, bound in enumerate(taken)]
    if name == "montgomery_rounding":
        arrays[1] = [[value | 1 for value in b] for b in arrays[1]]
    calls = list(zip(*arrays, strict=True))
    run = (as_written if changes else scheduled)(kernel, **changes)
    for call, buffers in zip(calls, run([[pack(kind, a) for a in c] for c in calls]), strict=True):
        expected = reference(name, **chosen)(*call)
        for values, content, bound in zip(expected, buffers[: len(left)], left, strict=True):
            assert [value % q for value in unpack(kind, content)] == [v % q for v in values]
            assert max(map(abs, unpack(kind, content))) <= bound


@pytest.mark.parametrize("name", [name for name in KERNELS if name != "montgomery_rounding"])
def test_block_is_proved(name):
    kernel = KERNELS[name]
    assert_proved(kernel, reference(name, **kernel.defaults))


def butterflies(a, b, roots):
    entries = list(zip(a, b, roots, strict=True))
    return [[x + sign * root * y for x, y, root in entries] for sign in (1, -1)]


def test_sams2_butterfly():
    limits = (2**14 - 1, 2**14 - 1, 7680)
    arrays = [vectors(128, 0, limit, seed) for seed, limit in enumerate(limits)]
    calls = [*zip(*arrays, strict=True), (arrays[0][0], arrays[1][1], arrays[2][5])]
    results = scheduled(sams2.BUTTERFLY)([[pack("I", a) for a in call] for call in calls])
    for call, buffers in zip(calls, results, strict=True):
        for values, content in zip(butterflies(*call), buffers[:2], strict=True):
            assert [value % 7681 for value in unpack("I", content)] == [v % 7681 for v in values]
            assert max(unpack("I", content)) <= 9724


def test_sams2_butterfly_is_proved():
    assert_proved(sams2.BUTTERFLY, butterflies)


def assert_proved(kernel, definition):
    report = api.check(OUT / kernel.routine().file, cpu=kernel.cpu, reference=definition)
    assert [finding.verdict for finding in report.checks] == ["proved"] * len(Property)


@pytest.mark.parametrize(
    ("kernel", "parameters", "message"),
    [
        (KERNELS["barrett_reduce"], {"q": 4096}, "must be odd"),
        (KERNELS["barrett_reduce"], {"bits": 16}, "between 3 and 2\\^15"),
        (KERNELS["barrett_reduce"], {"bits": 8}, "16 or 32 bits"),
        (KERNELS["barrett_reduce"], {"n": 12}, "multiple of 8"),
        (KERNELS["refined_multiply"], {"factor": 10_000_000}, "within q/4"),
        (KERNELS["gentleman_sande"], {"q": 25601, "bits": 16}, "too large"),
        (sams2.BUTTERFLY, {"n": 0}, "multiple of 4"),
    ],
)
def test_impossible_parameters_are_refused(kernel, parameters, message):
    with pytest.raises(ParameterError, match=message):
        kernel.routine(**parameters)
