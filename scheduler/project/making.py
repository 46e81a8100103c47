"""Makes one output, or checks it, perhaps in a process of its own.

Each works in the project's folder, since `.include` looks in the working directory first.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import chdir, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from beatwise.driver.accept import accept
from beatwise.driver.options import Options, gather
from beatwise.driver.relocation import relocated
from beatwise.driver.session import Resources, optimize_file
from beatwise.driver.workload import Loaded, load, workload_for
from beatwise.project.artifacts import Artifact
from beatwise.project.cycles import cycles_by_place, start_of
from beatwise.project.digests import (
    has_inputs,
    has_output,
    inputs_digest,
    model_digest,
    output_digest,
    sources_of,
    with_lf,
)
from beatwise.project.outcomes import Status
from beatwise.project.records import Record
from beatwise.report.ci import most_to_blame
from beatwise.report.model import Report
from beatwise.report.text import note_line, render
from beatwise.support.errors import InputError, Origin
from beatwise.support.files import make_folder, read_input, write_result
from beatwise.support.verdict import Verdict

_ADVICE = "run `beatwise build --force` to make and record it anew"
_OTHER_MODEL = f"it was edited, and the lock's cycles were counted with other timing; {_ADVICE}"


class Outcome(NamedTuple):
    status: Status
    detail: str = ""
    record: Record | None = None
    origin: Origin | None = None  # of a failure, from the project's folder


def is_current(artifact: Artifact, record: Record | None) -> bool:
    if record is None or not artifact.output.is_file():
        return False
    return has_output(record, read_input(artifact.output)) and has_inputs(record, artifact)


def named_files(artifacts: Iterable[Artifact]) -> Iterator[Path]:
    """The user's own files, as far as the sources can be read. Nothing may be written to them."""
    for artifact in artifacts:
        if artifact.cpu is not None and artifact.content is None:
            with suppress(Exception):  # making it will tell what is wrong
                yield from sources_of(artifact)
                with chdir(artifact.folder):
                    files = load(
                        artifact.source, gather(artifact.cpu, artifact.keywords)
                    ).named_files
                yield from (artifact.folder / path for path in files)


def make(artifact: Artifact, resources: Resources) -> Outcome:
    inputs = inputs_digest(artifact)
    with chdir(artifact.folder):
        content, outcome = _made(artifact, resources, inputs)
    make_folder(artifact.output.parent)
    write_result(str(artifact.output.absolute()), content)
    return outcome


def _made(artifact: Artifact, resources: Resources, inputs: str) -> tuple[bytes, Outcome]:
    if artifact.cpu is None:
        assert artifact.content is not None
        return artifact.content, Outcome(
            Status.BUILT, "", Record(inputs, output_digest(artifact.content), {})
        )
    options = gather(artifact.cpu, artifact.keywords)
    result = optimize_file(
        artifact.source, options, artifact.search, resources, artifact.content, advises=False
    )
    content = result.output
    if artifact.content is None:
        content = relocated(content, artifact.name, artifact.source, options)
    if result.report.undecided:
        notes = "\n".join(map(note_line, result.report.notes))
        return content, Outcome(Status.UNDECIDED, notes)
    cycles = cycles_by_place(workload_for(_load_output(artifact, options, content)))
    record = Record(inputs, output_digest(content), cycles, model_digest(options.core))
    return content, Outcome(Status.BUILT, "", record)


def check(artifact: Artifact, record: Record | None) -> Outcome:
    """The proof trusts no digest: it is made anew."""
    if not artifact.output.is_file():
        return Outcome(Status.MISSING, "run `beatwise build`")
    content = read_input(artifact.output)
    if artifact.cpu is None:
        if with_lf(content) != artifact.content:
            return Outcome(Status.REFUTED, "it is not the library's text")
        return Outcome(Status.CURRENT)
    with chdir(artifact.folder):
        options = gather(artifact.cpu, artifact.keywords)
        source = load(artifact.source, options, content=artifact.content)
        try:
            output = _load_output(artifact, options, content)
            _require_same_build(source, output)
        except InputError as error:
            return Outcome(Status.REFUTED, str(error), origin=error.origin)
        proof = accept(source.assembled, output.assembled, source.contracts, options, hints=True)
    if proof.verdict is not Verdict.PROVED:
        status = Status.REFUTED if proof.verdict is Verdict.REFUTED else Status.UNDECIDED
        advice = "run `beatwise build --force` to make it anew"
        blamed = (most_to_blame(each) for each in proof.functions if each.verdict is proof.verdict)
        detail = render(Report(artifact.cpu, proof=proof)) + advice
        return Outcome(status, detail, origin=next(blamed, None))
    if record is None:
        return Outcome(
            Status.UNRECORDED, "the lock file has no cycles for it; run `beatwise build`"
        )
    is_as_made = has_output(record, content)
    if record.model not in (None, model_digest(options.core)):
        return Outcome(Status.PROVED) if is_as_made else Outcome(Status.UNRECORDED, _OTHER_MODEL)
    if is_as_made and has_inputs(record, artifact):  # so in any one model it is as fast as it was
        return Outcome(Status.PROVED)
    return _timed(record.cycles, output)


def _require_same_build(source: Loaded, output: Loaded) -> None:
    """What the proof allows, since it compares only behaviour, and scheduling never does."""
    is_plain = output.source.path.suffix == ".s" and source.source.layout.preprocessing is None
    if is_plain and output.source.layout.preprocessing is not None:
        raise InputError("it needs the C preprocessor, and its source does not")


def _timed(recorded: Mapping[str, float], output: Loaded) -> Outcome:
    present = cycles_by_place(workload_for(output))
    losses = {
        place: f"{place}: {cycles} modelled cycles, but {recorded[place]} recorded"
        for place, cycles in present.items()
        if cycles > recorded.get(place, cycles)
    }
    if losses:
        origin = start_of(next(iter(losses)), output.program)
        return Outcome(Status.SLOWER, "\n".join([*losses.values(), _ADVICE]), origin=origin)
    if lone := sorted(recorded.keys() ^ present.keys()):
        return Outcome(Status.UNRECORDED, f"{lone[0]}: in the output or the lock only; {_ADVICE}")
    return Outcome(Status.PROVED)


def _load_output(artifact: Artifact, options: Options, content: bytes) -> Loaded:
    """All of it, where it lies. It keeps the includes of its source."""
    folders = (artifact.source.parent, *options.source.include_dirs)
    reading = replace(options.source, include_dirs=folders)
    options = replace(options, source=reading, functions=(), region=None)
    output = load(artifact.name, options, content=content)
    if output.source.symbolic:
        first = next((each.origin for each in output.source.statements if each.symbolic), None)
        raise InputError("no assembler takes symbolic registers", first)
    return output
