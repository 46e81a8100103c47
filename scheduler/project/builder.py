"""Makes or checks many outputs, side by side. One that fails does not stop the others."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, as_completed
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from beatwise.driver.session import Resources, processors
from beatwise.driver.solving.executors import Unreachable, dask_cluster, local_processes
from beatwise.project.artifacts import Artifact
from beatwise.project.making import Outcome, check, is_current, make, named_files
from beatwise.project.outcomes import BuildReport, Built, Status
from beatwise.project.records import Records
from beatwise.support.errors import InputError, explain_fault
from beatwise.support.files import check_destinations, check_writable

Listener = Callable[[Built], None]
_Job = tuple[Artifact, Callable[[], Outcome]]


def build_artifacts(
    artifacts: Sequence[Artifact],
    resources: Resources,
    records: Records | None = None,
    force: bool = False,
    listener: Listener | None = None,
) -> BuildReport:
    stale = [each for each in artifacts if force or not _is_current(each, records)]
    if stale:
        _check_ahead(resources, records)
    sources = list(named_files(artifacts)) if stale else []
    width = min(resources.jobs or processors(), sum(each.cpu is not None for each in stale))
    if width > 1 and not resources.cluster:
        resources = replace(resources, jobs=1)
    cache = resources.open_cache()  # now, since jobs change the working directory
    resources = replace(resources, cache=cache.folder.absolute() if cache else False)
    jobs = [(each, partial(_make, each, resources, sources)) for each in stale]
    report = _run(artifacts, jobs, width, records, listener)
    if records is not None:
        records.update({})
    return report


def check_artifacts(
    artifacts: Sequence[Artifact], resources: Resources, records: Records, listener: Listener | None
) -> BuildReport:
    jobs = [(each, partial(check, each, records.of(each.output))) for each in artifacts]
    return _run(artifacts, jobs, min(resources.width, len(jobs)), None, listener)


def _check_ahead(resources: Resources, records: Records | None) -> None:
    if records is not None:
        check_writable(records.file)
    if resources.cluster and isinstance(resources.cluster, str):
        with dask_cluster(resources.cluster):  # to tell a wrong address from a cluster that closes
            pass


def _is_current(artifact: Artifact, records: Records | None) -> bool:
    with suppress(Exception):  # making it will tell what is wrong
        return records is not None and is_current(artifact, records.of(artifact.output))
    return False


def _make(artifact: Artifact, resources: Resources, sources: Sequence[Path]) -> Outcome:
    if artifact.output.exists():
        check_destinations([str(artifact.output)], sources)
    check_writable(artifact.output)
    try:
        return make(artifact, resources)
    except Unreachable:  # it has closed since the build began
        return make(artifact, replace(resources, cluster=None, jobs=1))


def _run(
    artifacts: Sequence[Artifact],
    jobs: Sequence[_Job],
    width: int,
    records: Records | None,
    listener: Listener | None,
) -> BuildReport:
    found = {each.output: Built(str(each.output), Status.CURRENT) for each in artifacts}
    for artifact, outcome in _outcomes(jobs, width):
        if records is not None and outcome.record is not None:
            records.update({artifact.output: outcome.record})
        found[artifact.output] = _built(artifact, outcome)
        if listener is not None:
            listener(found[artifact.output])
    return BuildReport(tuple(found.values()))


def _built(artifact: Artifact, outcome: Outcome) -> Built:
    at = outcome.origin
    place = (str(artifact.folder / at.file), at.line) if at else (None, None)
    return Built(str(artifact.output), outcome.status, outcome.detail, *place)


def _outcomes(jobs: Sequence[_Job], width: int) -> Iterator[tuple[Artifact, Outcome]]:
    left = dict(enumerate(jobs))
    if width > 1:
        # A process may be killed, as for want of memory. What is left then runs here, in turn.
        with suppress(BrokenExecutor), local_processes(width) as pool:
            # Or one process would be left alone with a long kernel at the end.
            longest_first = sorted(left, key=lambda index: -_weight(left[index][0]))
            futures = {pool.submit(_guarded, left[index][1]): index for index in longest_first}
            for future in as_completed(futures):
                outcome = future.result()
                yield left.pop(futures[future])[0], outcome
    yield from ((artifact, _guarded(job)) for artifact, job in left.values())


def _weight(artifact: Artifact) -> int:
    """Its last output tells how much code it has, where its source is mostly macros."""
    return artifact.output.stat().st_size if artifact.output.is_file() else 0


def _guarded(job: Callable[[], Outcome]) -> Outcome:
    try:
        return job()
    except InputError as error:
        return Outcome(Status.BAD_INPUT, str(error), origin=error.origin)
    except Exception as error:
        return Outcome(Status.FAULT, explain_fault(error))
