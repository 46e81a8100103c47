"""Where instructions stand in the source, and how a listing names that."""

from __future__ import annotations

from beatwise.codegen.graph.operation import Operation
from beatwise.frontend.source import Source
from beatwise.report.analysis import Place

_LONGEST_SOURCE = 200  # characters; generated files hold whole functions in one line


def place_of(source: Source, operation: Operation) -> Place | None:
    if operation.statement is None:
        return None
    origin = call = source.statements[operation.statement].origin
    while call.parent is not None and "macro" in call.via:
        call = call.parent
    text = origin.text.strip()[:_LONGEST_SOURCE]
    called_at = None if call is origin else call.line
    return Place(origin.file, origin.line, called_at, text, operation.statement)


def line_name(place: Place | None) -> str:
    """`44>20` is line 20 of a macro that line 44 calls."""
    if place is None:
        return "+"
    return str(place.line) if place.call is None else f"{place.call}>{place.line}"
