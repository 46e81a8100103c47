"""A seeded sample of the mutation benchmark."""

from collections import Counter
from itertools import islice

from benchmarks.mutation_score import FALSE_PROOF, NOT_SHOWN, PROVED, SHOWN, UNDECIDED, trials


def test_verdicts_agree_with_qemu():
    done = list(islice(trials(seed=0, per_subject=6), 60))
    for trial in done:
        assert trial.outcome not in (FALSE_PROOF, NOT_SHOWN), f"{trial.reason}\n{trial.mutant}"
    outcomes = Counter(trial.outcome for trial in done)
    assert outcomes[UNDECIDED] <= 1
    assert min(outcomes[PROVED], outcomes[SHOWN]) >= 3
