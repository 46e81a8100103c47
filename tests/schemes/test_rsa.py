"""RSA against Python's pow. The sample has each method on each core, and both sizes."""

import pytest

from benchmarks.schemes.programs import Program
from benchmarks.schemes.rsa import SCHEME, operands
from benchmarks.schemes.summing import summed_cost
from tests.schemes.support import assert_recorded_figures_hold, printed, workshop_of

workshop = workshop_of(SCHEME)


@pytest.mark.parametrize(
    "program", ["rsa2048-ntt-m55", "rsa4096-fios-m55", "rsa2048-ntt-m3", "rsa2048-fios-m3"]
)
def test_every_power_is_python_s(workshop, program):
    latest, powers = {}, []
    for name, value in printed(workshop, program)[:-1]:
        latest[name] = int.from_bytes(bytes.fromhex(value), "little")
        if name in ("public", "private"):
            exponent = 65537 if name == "public" else latest["exponent"]
            assert latest[name] == pow(latest["base"], exponent, latest["modulus"])
            powers.append(name)
    assert (powers.count("public"), powers.count("private")) == (11, 2)


@pytest.mark.parametrize("program", ["rsa2048-fios-m55", "rsa2048-fios-m3"])
def test_it_is_constant_time(workshop, program):
    workshop.make(f"{program}.check")


def test_the_recorded_figures_hold(workshop):
    assert_recorded_figures_hold(SCHEME, workshop, "rsa2048-fios-m55")


def test_a_sum_of_calls_is_what_a_run_takes(workshop):
    program = Program(workshop, "rsa2048-ntt-m55")
    _, base, _ = operands(program.name)
    arguments = [base, base, bytes(1 << 14)]
    run = program.cost(program.call("rsa_public", arguments))
    summed = summed_cost(program, "rsa_public", arguments)
    assert summed.by_function == pytest.approx(run.by_function, rel=0.02)
    assert summed.cycles == pytest.approx(run.cycles, rel=0.001)
    assert summed.stack_bytes == run.stack_bytes
