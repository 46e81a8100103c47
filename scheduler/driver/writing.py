"""The user's file with new code in place."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from beatwise.analysis.regions import Region
from beatwise.codegen.emit.encodings import Encoder
from beatwise.codegen.emit.placement import place
from beatwise.codegen.graph.operation import Line, Operation, operation_at
from beatwise.codegen.regalloc.framing import Listing, frame_scope
from beatwise.codegen.schedule.candidates import Code
from beatwise.driver.marking import Marker
from beatwise.driver.workload import Workload, note_at
from beatwise.frontend.machine.misassembly import misencoded, misencoding
from beatwise.frontend.machine.portability import corrections, respellings, settled_encodings
from beatwise.frontend.source import MovedLine, Source, rewrite
from beatwise.report.model import Note


def write_out(
    workload: Workload,
    codes: Mapping[Region, Code],
    left: Collection[str],
    encoder: Encoder | None,
    marker: Marker | None = None,
) -> bytes:
    """The functions in `left` stay as written, symbolic registers and all."""
    source, program = workload.source, workload.program
    marker = marker or Marker(workload, {}, annotate=False)
    listing: Listing = {}
    scopes = {}
    for region, region_input in {**workload.lowered, **workload.region_inputs}.items():
        code = codes.get(region)
        if code is None and region in workload.lowered and region.function not in left:
            written = [operation_at(source, located) for located in region.code]
            code = None if region_input.operations == written else region_input.operations
        if code is not None:
            listing |= place(source, program, region, code, marker.marking(region, code))
            scopes[region_input.context.scope] = workload.contracts[region.function]
    for scope, contract in scopes.items():
        if scope is not None:
            frame_scope(source, scope, contract, listing)
    if encoder is not None:
        encoder.encode(listing)
    texts: dict[int, Sequence[str]] = {
        index: [_printed(source, index, line) for line in lines] for index, lines in listing.items()
    }
    free = [name for name in workload.functions if not workload.why_kept(name) and name not in left]
    touched = {name for region in (*codes, *workload.lowered) for name in region.routines}
    kept = respellings(source, program, free)
    kept |= settled_encodings(source, program, touched.intersection(free))
    kept |= corrections(source, program)
    texts = {index: [_own_line(source, index, text)] for index, (text,) in kept.items()} | texts
    marker.head_other_loops(texts, listing.keys())
    return rewrite(source, texts, kept.keys(), marker.unmarked(texts))


def _printed(source: Source, index: int, line: Line) -> str:
    if isinstance(line, Operation):
        return line.line(source.target)
    return _own_line(source, index, line) if line == source.statements[index].text else line


def _own_line(source: Source, index: int, text: str) -> MovedLine:
    return MovedLine(text, index, source.statements[index].instruction)


def correction_notes(workload: Workload) -> Iterator[Note]:
    """The output then does what the source says, and not what GNU as made of it."""
    source, program = workload.source, workload.program
    for name, routine in program.routines.items():
        for located in misencoded(source, (program.code[address] for address in routine.body)):
            message = f"{misencoding(source, located)}; in the output it means what it says"
            yield note_at(located, name, message)
