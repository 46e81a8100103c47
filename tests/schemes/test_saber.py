"""The Saber programs against NIST's known answers, and their rejection against hashlib."""

from hashlib import sha3_256

import pytest

from benchmarks.schemes.programs import Program
from benchmarks.schemes.saber import BYTES, SCHEME
from tests.schemes.support import assert_recorded_figures_hold, exchanges, workshop_of

workshop = workshop_of(SCHEME)
# Each set and each method once
SAMPLE = ["firesaber-ntt-m55", "saber-toom-m55", "lightsaber-toom-m4"]
PUBLISHED_STACK = {"lightsaber-toom-m4": 4300, "saber-toom-m4": 4800, "firesaber-toom-m4": 5300}


@pytest.mark.parametrize("program", SCHEME.published)
def test_known_answers_and_rejection(workshop, program):
    """The program's own test has judged the known answer, the round trips and the wipes."""
    rejected = [(sk, ct, ss) for _, sk, ct, ss, damaged in exchanges(workshop, program) if damaged]
    assert len(rejected) == 9
    for sk, ct, ss in rejected:
        assert ss == sha3_256(sk[-32:] + sha3_256(ct).digest()).digest()


@pytest.mark.parametrize("program", SAMPLE)
def test_decapsulation_is_constant_time(workshop, program):
    workshop.make(f"{program}.check")


def test_the_recorded_figures_hold(workshop):
    assert_recorded_figures_hold(SCHEME, workshop, "lightsaber-toom-m4")


@pytest.mark.parametrize("name", ["firesaber-ntt-m55", "saber-toom-m55"])
def test_the_recorded_decryption_holds(workshop, name):
    """It has no hash, so it shows the method's cycles most clearly and runs quickly."""
    _, secret, ciphertext = map(bytes, BYTES[name.partition("-")[0]])
    call = Program(workshop, name).call("cpa_decrypt", [bytes(32), ciphertext, secret])
    recorded = {(row.program, row.operation): row.cycles for row in SCHEME.recorded()}
    assert call.cycles == pytest.approx(recorded[name, "CPA decryption"], rel=0.02)


def test_the_m4_needs_no_more_stack_than_published():
    for program, published in PUBLISHED_STACK.items():
        stacks = [row.stack_bytes for row in SCHEME.recorded() if row.program == program]
        assert max(stacks) <= published
