"""With no word about memory, a device on QEMU sees the same accesses from the scheduled code.

A longer run: BEATWISE_PROGRAMS=300 pytest tests/property/test_observed.py
"""

import os
import re
from dataclasses import replace

import pytest

from tests.property.trials import optimized, program_for
from tests.support import qemu
from tests.support.equivalence import cases_for, differences
from tests.support.programs import FUNCTION

SEEDS = range(5000, 5000 + int(os.environ.get("BEATWISE_PROGRAMS", "16")))
VECTOR_ACCESS = re.compile(r"\bv(ld|st)\S+\s+{?q")


def seen(program, text):
    shift = qemu.WATCHED[program.cpu] - qemu.MEMORY
    cases = [
        qemu.Case(case.state | {unit: case.state[unit] + shift & ~3 for unit in program.pointers})
        for case in cases_for(program, rounds=1)
    ]
    return qemu.observe(text, program.cpu, cases, FUNCTION)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_device_sees_no_difference(seed):
    program, is_device = replace(program_for(seed), alias=None), seed % 3 == 0
    outcome = optimized(program, memory="device" if is_device else None)
    assert not outcome.failure, str(outcome)
    assert differences([(program, outcome.output)]) == [None]
    order = sorted if VECTOR_ACCESS.search(program.text) and not is_device else list
    before, after = (order(seen(program, text)) for text in (program.text, outcome.output))
    assert before and before == after, str(outcome)


def test_the_device_does_see_what_plain_memory_allows():
    programs = (replace(program_for(seed), alias="none") for seed in SEEDS)
    assert any(seen(each, each.text) != seen(each, optimized(each).output) for each in programs)
