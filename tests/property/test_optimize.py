"""Whatever valid program goes in, `optimize` proves a result that behaves the same on QEMU.

A longer run: BEATWISE_PROGRAMS=2000 pytest tests/property/test_optimize.py
Others, or one again: BEATWISE_FIRST_SEED=731 BEATWISE_PROGRAMS=1
"""

import os

import pytest

from tests.property.trials import program_for, shrink, try_programs

FIRST = int(os.environ.get("BEATWISE_FIRST_SEED", "0"))
SEEDS = range(FIRST, FIRST + int(os.environ.get("BEATWISE_PROGRAMS", "30")))
BATCHES = [SEEDS[start : start + 15] for start in range(0, len(SEEDS), 15)]


@pytest.mark.parametrize("seeds", BATCHES, ids=lambda seeds: f"{seeds[0]}-{seeds[-1]}")
def test_optimized_programs_behave_the_same(seeds):
    outcomes = try_programs(map(program_for, seeds))
    failed = [outcome for outcome in outcomes if outcome.failure]
    listed = ", ".join(f"{outcome.program.seed} ({outcome.failure})" for outcome in failed)
    assert not failed, f"seeds {listed}; the first, shrunk:\n{shrink(failed[0])}"
