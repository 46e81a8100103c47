"""Makes one output, or checks it. Each runs alone, perhaps in a process of its own."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import asdict, replace
from fractions import Fraction
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from beatwise.figures import number
from beatwise.files import as_file, check_destinations, make_folder, read_input, write_result
from beatwise.gate import compare
from beatwise.optimizing import Resources, optimize_file
from beatwise.options import Options, gather
from beatwise.project.outcomes import Built, Status
from beatwise.project.records import Record
from beatwise.project.targets import Target
from beatwise.report.model import Report
from beatwise.report.text import note_line, render
from beatwise.search.contest import Contest
from beatwise.search.searcher import Searcher
from beatwise.source import load_source
from beatwise.verify.result import Verdict
from beatwise.workload import prepare


class Outcome(NamedTuple):
    built: Built
    record: Record | None = None


def is_current(target: Target, record: Record | None) -> bool:
    if record is None or not target.output.is_file():
        return False
    return (record.output, record.inputs) == (_digest(read_input(target.output)), _inputs(target))


def make(target: Target, resources: Resources) -> Outcome:
    name, inputs = str(target.output), _inputs(target)
    make_folder(target.output.parent)
    if target.cpu is None:
        assert target.content is not None
        write_result(name, target.content)
        return Outcome(Built(name, Status.BUILT), Record(inputs, _digest(target.content), {}))
    options = gather(target.cpu, target.keywords)
    check_destinations([name], [])
    result = optimize_file(target.source, options, target.search, resources, target.content)
    check_destinations([name], result.inputs)
    if result.report.undecided:
        write_result(name, result.output)
        return Outcome(
            Built(name, Status.UNDECIDED, "\n".join(map(note_line, result.report.notes)))
        )
    record = Record(inputs, _digest(result.output), _cycles(target, options, result.output))
    write_result(name, result.output)
    return Outcome(Built(name, Status.BUILT), record)


def check(target: Target, record: Record | None) -> Outcome:
    """Trusts no digest: the proof and the count are made anew."""
    return Outcome(Built(str(target.output), *_judged(target, record)))


def _judged(target: Target, record: Record | None) -> tuple[Status, str]:
    if not target.output.is_file():
        return Status.MISSING, "run `beatwise build`"
    output = read_input(target.output)
    if target.cpu is None:
        same = output.replace(b"\r\n", b"\n") == target.content
        return (Status.CURRENT, "") if same else (Status.REFUTED, "it is not the library's text")
    options = gather(target.cpu, target.keywords)
    content, name = target.content, target.source.name
    with nullcontext(target.source) if content is None else as_file(name, content) as source:
        proof = compare(source, target.output, _whole_file(target, options)).proof
    if proof.verdict is not Verdict.PROVED:
        status = Status.REFUTED if proof.verdict is Verdict.REFUTED else Status.UNDECIDED
        return status, render(Report(target.cpu, proof=proof)).rstrip()
    if record is None:
        return Status.UNRECORDED, "beatwise.lock has no cycles for it; run `beatwise build`"
    if losses := list(_losses(record.cycles, _cycles(target, options, output))):
        return Status.SLOWER, "\n".join(losses)
    return Status.PROVED, ""


def _losses(recorded: Mapping[str, float], present: Mapping[str, float]) -> Iterator[str]:
    for place, cycles in present.items():
        if cycles > recorded.get(place, 0):
            yield f"{place}: {cycles} modelled cycles, but {recorded.get(place, 'none')} recorded"


def _whole_file(target: Target, options: Options) -> Options:
    """For reading an output, which keeps the includes of its source but may lie elsewhere."""
    folders = (*options.source.include_dirs, target.source.parent)
    source = replace(options.source, include_dirs=folders)
    return replace(options, source=source, functions=(), region=None)


def _cycles(target: Target, options: Options, output: bytes) -> dict[str, float]:
    """Of each function: its loops per pass, numbered in order, and all its other code."""
    workload = prepare(target.source, _whole_file(target, options), True, output)
    searcher = Searcher(options.core)
    cycles: dict[str, Fraction] = defaultdict(Fraction)
    loops: dict[str, int] = defaultdict(int)
    for region, piece in workload.pieces.items():
        loops[region.function] += region.is_loop
        loop = f", loop {loops[region.function]}" if region.is_loop else ""
        cycles[region.function + loop] += Contest(searcher, piece).source.cycles
    return {place: number(count) for place, count in cycles.items()}


def _inputs(target: Target) -> str:
    """By content, so that neither the project's folder nor the age of a file matters."""
    if target.cpu is None:
        return _digest(target.content or b"")
    options = gather(target.cpu, target.keywords)
    texts = [target.content or b""]
    if target.content is None:
        source = load_source(target.source, options.source, options.core)
        texts = [read_input(path) for path in (target.source, *source.included)]
    core = _digest(read_input(Path(target.cpu))) if options.timing_file else target.cpu
    keywords = {key: value for key, value in target.keywords.items() if key != "include_dirs"}
    recipe = [core, keywords, asdict(target.search), [_digest(text) for text in texts]]
    return _digest(json.dumps(recipe, sort_keys=True).encode())


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]
