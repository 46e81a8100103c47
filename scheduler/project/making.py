"""Makes one output, or checks it, perhaps in a process of its own.

Each works in the project's folder, since `.include` looks in the working directory first.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import chdir, suppress
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from beatwise.driver.accept import accept
from beatwise.driver.options import Options, gather
from beatwise.driver.session import Resources, optimize_file
from beatwise.driver.workload import Loaded, load, workload_for
from beatwise.frontend.source import load_source
from beatwise.frontend.source.builds import included_in_any_build
from beatwise.project.artifacts import Artifact
from beatwise.project.cycles import cycles_by_place
from beatwise.project.outcomes import Status
from beatwise.project.records import Record
from beatwise.report.model import Report
from beatwise.report.text import note_line, render
from beatwise.support.errors import InputError
from beatwise.support.files import make_folder, read_input, write_result
from beatwise.support.verdict import Verdict


class Outcome(NamedTuple):
    status: Status
    detail: str = ""
    record: Record | None = None


def is_current(artifact: Artifact, record: Record | None) -> bool:
    if record is None or not artifact.output.is_file():
        return False
    return (record.output, record.inputs) == (
        _digest(read_input(artifact.output)),
        _inputs(artifact),
    )


def sources_of(artifact: Artifact) -> list[Path]:
    """Its source and what that includes. Generated text has none."""
    if artifact.cpu is None or artifact.content is not None:
        return []
    with chdir(artifact.folder):
        options = gather(artifact.cpu, artifact.keywords)
        source = load_source(artifact.source, options.source, options.target)
        included = included_in_any_build(source)
    return [artifact.folder / path for path in (artifact.source, *included)]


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
    inputs = _inputs(artifact)
    with chdir(artifact.folder):
        content, outcome = _made(artifact, resources, inputs)
    make_folder(artifact.output.parent)
    write_result(str(artifact.output.absolute()), content)
    return outcome


def _made(artifact: Artifact, resources: Resources, inputs: str) -> tuple[bytes, Outcome]:
    if artifact.cpu is None:
        assert artifact.content is not None
        return artifact.content, Outcome(
            Status.BUILT, "", Record(inputs, _digest(artifact.content), {})
        )
    options = gather(artifact.cpu, artifact.keywords)
    result = optimize_file(
        artifact.source, options, artifact.search, resources, artifact.content, advises=False
    )
    if result.report.undecided:
        notes = "\n".join(map(note_line, result.report.notes))
        return result.output, Outcome(Status.UNDECIDED, notes)
    cycles = cycles_by_place(workload_for(_load_output(artifact, options, result.output)))
    return result.output, Outcome(Status.BUILT, "", Record(inputs, _digest(result.output), cycles))


def check(artifact: Artifact, record: Record | None) -> Outcome:
    """Trusts no digest: the proof and the count are made anew."""
    if not artifact.output.is_file():
        return Outcome(Status.MISSING, "run `beatwise build`")
    content = read_input(artifact.output)
    if artifact.cpu is None:
        if content.replace(b"\r\n", b"\n") != artifact.content:
            return Outcome(Status.REFUTED, "it is not the library's text")
        return Outcome(Status.CURRENT)
    with chdir(artifact.folder):
        options = gather(artifact.cpu, artifact.keywords)
        source = load(artifact.source, options, content=artifact.content)
        try:
            output = _load_output(artifact, options, content)
            _require_same_build(source, output)
        except InputError as error:
            return Outcome(Status.REFUTED, str(error))
        proof = accept(source.assembled, output.assembled, source.contracts, options, hints=True)
    if proof.verdict is not Verdict.PROVED:
        status = Status.REFUTED if proof.verdict is Verdict.REFUTED else Status.UNDECIDED
        advice = "run `beatwise build --force` to make it anew"
        return Outcome(status, render(Report(artifact.cpu, proof=proof)) + advice)
    if record is None:
        return Outcome(
            Status.UNRECORDED, "the lock file has no cycles for it; run `beatwise build`"
        )
    return _timed(record.cycles, cycles_by_place(workload_for(output)))


def _require_same_build(source: Loaded, output: Loaded) -> None:
    """What the proof allows, since it compares only behaviour, and scheduling never does."""
    is_plain = output.source.path.suffix == ".s" and source.source.layout.preprocessing is None
    if is_plain and output.source.layout.preprocessing is not None:
        raise InputError("it needs the C preprocessor, and its source does not")


def _timed(recorded: Mapping[str, float], present: Mapping[str, float]) -> Outcome:
    advice = "run `beatwise build --force` to make and record it anew"
    losses = [
        f"{place}: {cycles} modelled cycles, but {recorded[place]} recorded"
        for place, cycles in present.items()
        if cycles > recorded.get(place, cycles)
    ]
    if losses:
        return Outcome(Status.SLOWER, "\n".join([*losses, advice]))
    if lone := sorted(recorded.keys() ^ present.keys()):
        return Outcome(Status.UNRECORDED, f"{lone[0]}: in the output or the lock only; {advice}")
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


def _inputs(artifact: Artifact) -> str:
    """By content, so that neither the project's folder nor the age of a file matters."""
    if artifact.cpu is None:
        return _digest(artifact.content or b"")
    texts = [read_input(path) for path in sources_of(artifact)] or [artifact.content or b""]
    is_file = artifact.cpu.lower().endswith(".toml")
    core = _digest(read_input(artifact.folder / artifact.cpu)) if is_file else artifact.cpu
    keywords = {key: value for key, value in artifact.keywords.items() if key != "include_dirs"}
    search = asdict(artifact.search)
    keywords |= {"annotate": True} if search.pop("annotate") else {}  # recorded only where given
    recipe = [core, keywords, search, [_digest(text) for text in texts]]
    return _digest(json.dumps(recipe, sort_keys=True).encode())


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]
