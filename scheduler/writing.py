"""The user's file with new code in place."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from beatwise.emit.alignment import align
from beatwise.emit.framing import Listing, frame_scope
from beatwise.emit.placement import place
from beatwise.flow.regions import Region
from beatwise.machine.portability import respellings
from beatwise.operations.operation import Operation, operation_at
from beatwise.search.candidates import Code
from beatwise.source import rewrite
from beatwise.workload import Workload


def write_out(
    workload: Workload, codes: Mapping[Region, Code], left: Collection[str], widen: bool
) -> bytes:
    """The functions in `left` stay as written, symbolic registers and all."""
    source, program = workload.source, workload.program
    listing: Listing = {}
    scopes = {}
    for region, piece in {**workload.lowered, **workload.pieces}.items():
        code = codes.get(region)
        if code is None and region in workload.lowered and region.function not in left:
            written = [operation_at(source, located) for located in region.code]
            code = None if piece.operations == written else piece.operations
        if code is not None:
            listing |= place(source, program, region, code)
            scopes[piece.surroundings.scope] = workload.contracts[region.function]
    for scope, contract in scopes.items():
        if scope is not None:
            frame_scope(source, scope, contract, listing)
    if widen:
        align(source, program, listing)
    texts = {
        statement: [line.text if isinstance(line, Operation) else line for line in lines]
        for statement, lines in listing.items()
    }
    free = [name for name in workload.functions if not workload.why_kept(name) and name not in left]
    return rewrite(source, respellings(source, program, workload.options.core, free) | texts)
