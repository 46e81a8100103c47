"""Plants faults in scheduled code, and checks each verdict of the proof on QEMU.

    python -m benchmarks.mutation_score [--mutants 2000] [--seed 0] [--keep FOLDER]

A mutant that is proved must behave as its parent does on QEMU. For a sample of those that are
refuted, QEMU must show the difference when it runs the reproducer.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from random import Random

from beatwise import api
from beatwise.analysis.contracts import contracts_for
from beatwise.frontend.contract.reading import ContractOptions
from beatwise.frontend.machine.load import load_program
from beatwise.frontend.source import SourceOptions
from beatwise.isa_models.targets import load_target
from beatwise.report.reproducer import reproducer
from beatwise.support.errors import InputError
from beatwise.support.verdict import Verdict
from beatwise.verify import Counterexample, prove
from benchmarks.mutations import KINDS, mutate
from tests.kernels.single_loops import COUNTS, KERNELS, ROOT
from tests.support import qemu
from tests.support.equivalence import cases_for
from tests.support.programs import FUNCTION, generate
from tests.verify.reproducing import run_reproducer

_MUTANTS_OF_A_SUBJECT = 20
_REPRODUCE_EVERY = 5  # refutations
_KERNEL_EVERY = 9  # subjects
_DISJOINT = ContractOptions(alias="none", returns="void")

PROVED, REFUTED, SHOWN = "proved", "refuted", "refuted and reproduced"
UNDECIDED, FALSE_PROOF, NOT_SHOWN = "undecided", "proved but different", "not reproduced"
OUTCOMES = (PROVED, REFUTED, SHOWN, UNDECIDED, FALSE_PROOF, NOT_SHOWN)


@dataclass(frozen=True)
class Subject:
    name: str
    cpu: str
    function: str
    original: str
    scheduled: str
    options: ContractOptions
    cases: Sequence[qemu.Case]


@dataclass(frozen=True)
class Trial:
    subject: Subject
    kind: str
    mutant: str
    outcome: str
    reason: str
    seconds: float


def subjects(seed: int, folder: Path) -> Iterator[Subject]:
    for number in count(seed):
        turn, place = divmod(number, _KERNEL_EVERY)
        if place == 0:
            kernel = KERNELS[turn % len(KERNELS)]
            texts = kernel.path.read_text(), (ROOT / "out" / kernel.path.name).read_text()
            cases = [kernel.call(passes).case() for passes in COUNTS]
            yield Subject(
                f"{kernel.name}-{number}", kernel.cpu, kernel.name, *texts, _DISJOINT, cases
            )
            continue
        program = generate(f"cortex-{('m55', 'm4', 'm3')[place % 4 % 3]}", number)
        (folder / "generated.s").write_text(program.text)
        scheduled = api.optimize(folder / "generated.s", cpu=program.cpu, jobs=1).output.decode()
        yield Subject(
            f"generated-{number}",
            *(
                program.cpu,
                FUNCTION,
                program.text,
                scheduled,
                ContractOptions(),
                cases_for(program),
            ),
        )


class Examiner:
    """Judges the mutants of one subject."""

    def __init__(self, subject: Subject, folder: Path) -> None:
        self._subject, self._folder, self._target = subject, folder, load_target(subject.cpu)
        source, self._original = self._load("original.s", subject.original)
        self._contracts = contracts_for(source, self._original, subject.options)
        scheduled, self._parent = self._load("scheduled.s", subject.scheduled)
        # Mutations need registers and numbers in place of their names.
        self._plain = "".join(f"{each.text}\n" for each in scheduled.statements)
        self._refutations = -1

    def trials(self) -> Iterator[Trial]:
        subject, random, seen = self._subject, Random(self._subject.name), set()
        for kind in random.choices(KINDS, k=4 * _MUTANTS_OF_A_SUBJECT):
            mutant = mutate(self._plain, subject.function, kind, random)
            if mutant is not None and mutant not in seen and (trial := self._judge(kind, mutant)):
                seen.add(mutant)
                yield trial

    def _load(self, name: str, text: str):
        (self._folder / name).write_text(text)
        return load_program(self._folder / name, SourceOptions(), self._target)

    def _judge(self, kind: str, mutant: str) -> Trial | None:
        """None for a mutant that does not assemble."""
        try:
            program = self._load("mutant.s", mutant)[1]
        except InputError:
            return None
        started = time.process_time()
        proof = prove(self._original, program, self._contracts, [self._subject.function])
        seconds, outcome = time.process_time() - started, UNDECIDED
        if proof.verdict is Verdict.PROVED:
            outcome = self._check_proof(mutant)
        elif proof.counterexample is not None:
            outcome = self._check_refutation(proof.counterexample, program)
        reason = proof.functions[0].describe()
        return Trial(self._subject, kind, mutant, outcome, reason, seconds) if outcome else None

    def _check_proof(self, mutant: str) -> str | None:
        subject = self._subject
        jobs = [(text, subject.cases) for text in (subject.scheduled, mutant)]
        expected, actual = qemu.run_files(jobs, subject.cpu, subject.function, limit=200_000)
        if isinstance(actual, str):  # GNU as refuses it
            return None
        live = sorted(self._contracts[subject.function].live_out)
        first, second = (
            [(run.fault, run.memory, [run.state[unit] for unit in live]) for run in runs]
            for runs in (expected, actual)
        )
        return PROVED if first == second else FALSE_PROOF

    def _check_refutation(self, example: Counterexample, program) -> str:
        # QEMU does not check every alignment.
        visible = example.watch is not None and "misaligned" not in example.location
        self._refutations += visible and example.fits_in_ram
        if self._refutations % _REPRODUCE_EVERY or not (visible and example.fits_in_ram):
            return REFUTED
        text = reproducer(example, self._parent, program, self._subject.function)
        return SHOWN if run_reproducer(text)[-1] == "they differ" else NOT_SHOWN


def trials(seed: int, per_subject: int = _MUTANTS_OF_A_SUBJECT) -> Iterator[Trial]:
    with tempfile.TemporaryDirectory() as name:
        for subject in subjects(seed, Path(name)):
            yield from islice(Examiner(subject, Path(name)).trials(), per_subject)


def table(done: Sequence[Trial]) -> str:
    counts = Counter((trial.kind, trial.outcome) for trial in done)
    rows = [("fault", *OUTCOMES), ("---",) * (1 + len(OUTCOMES))]
    rows += [(kind, *(str(counts[kind, own]) for own in OUTCOMES)) for kind in KINDS]
    rows.append(("all", *(str(sum(counts[kind, own] for kind in KINDS)) for own in OUTCOMES)))
    seconds = sum(trial.seconds for trial in done) / len(done)
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([*lines, f"{len(done)} mutants, {seconds:.2f} s of proof for each"])


def _keep(trial: Trial, stem: Path) -> None:
    stem.parent.mkdir(parents=True, exist_ok=True)
    stem.with_suffix(".original.s").write_text(trial.subject.original)
    stem.with_suffix(".parent.s").write_text(trial.subject.scheduled)
    stem.with_suffix(".mutant.s").write_text(trial.mutant)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--mutants", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder for the mutants that need a look")
    arguments, done = parser.parse_args(), []
    for number, trial in enumerate(islice(trials(arguments.seed), arguments.mutants)):
        done.append(trial)
        subject = trial.subject
        print(
            number,
            subject.name,
            subject.cpu,
            trial.kind,
            f"{trial.seconds:.1f} s:",
            trial.outcome,
            file=sys.stderr,
        )
        if trial.outcome in (UNDECIDED, FALSE_PROOF, NOT_SHOWN):
            print(f"    {trial.reason}", file=sys.stderr)
            if arguments.keep:
                _keep(trial, arguments.keep / str(number))
    print(table(done))
    outcomes = Counter(trial.outcome for trial in done)
    return int(bool(outcomes[FALSE_PROOF]) or outcomes[UNDECIDED] >= len(done) / 100)


if __name__ == "__main__":
    sys.exit(main())
