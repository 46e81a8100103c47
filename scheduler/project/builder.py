"""Makes or checks many outputs, side by side. One that fails does not stop the others."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import as_completed
from contextlib import suppress
from dataclasses import replace
from functools import partial

from beatwise.errors import BeatwiseError, InputError
from beatwise.optimizing import Resources, processors
from beatwise.project.making import Outcome, check, is_current, make
from beatwise.project.outcomes import BuildReport, Built, Status
from beatwise.project.records import Records
from beatwise.project.targets import Target
from beatwise.solving.executors import local_processes

Listener = Callable[[Built], None]
_Job = tuple[Target, Callable[[], Outcome]]


def build_targets(
    targets: Sequence[Target],
    resources: Resources,
    records: Records | None = None,
    force: bool = False,
    listener: Listener | None = None,
) -> BuildReport:
    stale = [each for each in targets if force or not _is_current(each, records)]
    width = min(resources.jobs or processors(), sum(each.cpu is not None for each in stale))
    if width > 1 and not resources.cluster:
        resources = replace(resources, jobs=1)
    found = {each.output: Built(str(each.output), Status.CURRENT) for each in targets}
    for target, outcome in _outcomes([(t, partial(make, t, resources)) for t in stale], width):
        if records is not None and outcome.record is not None:
            records.update({target.output: outcome.record})
        found[target.output] = outcome.built
        if listener is not None:
            listener(outcome.built)
    if records is not None:
        records.update({})
    return BuildReport(tuple(found.values()))


def check_targets(
    targets: Sequence[Target], resources: Resources, records: Records, listener: Listener | None
) -> BuildReport:
    jobs = [(each, partial(check, each, records.of(each.output))) for each in targets]
    found = {}
    for target, outcome in _outcomes(jobs, min(resources.width, len(jobs))):
        found[target.output] = outcome.built
        if listener is not None:
            listener(outcome.built)
    return BuildReport(tuple(found[target.output] for target in targets))


def _is_current(target: Target, records: Records | None) -> bool:
    with suppress(BeatwiseError):  # making it will tell what is wrong
        return records is not None and is_current(target, records.of(target.output))
    return False


def _outcomes(jobs: Sequence[_Job], width: int) -> Iterator[tuple[Target, Outcome]]:
    if width <= 1:
        yield from ((target, _guarded(target, job)) for target, job in jobs)
        return
    with local_processes(width) as pool:
        futures = {pool.submit(_guarded, target, job): target for target, job in jobs}
        yield from ((futures[future], future.result()) for future in as_completed(futures))


def _guarded(target: Target, job: Callable[[], Outcome]) -> Outcome:
    try:
        return job()
    except BeatwiseError as error:
        status = Status.BAD_INPUT if isinstance(error, InputError) else Status.FAULT
        return Outcome(Built(str(target.output), status, str(error)))
