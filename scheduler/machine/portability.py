"""Finds the instructions whose spelling only GNU as takes, so that the output suits LLVM too."""

from __future__ import annotations

from collections.abc import Iterable, Set

from beatwise.isa_models.core import Core
from beatwise.machine.assembly import include_dirs
from beatwise.machine.program import Program
from beatwise.source import Source
from beatwise.toolchain import AssemblerError, assemble


def respellings(
    source: Source, program: Program, core: Core, routines: Iterable[str]
) -> dict[int, list[str]]:
    """Replacements for `rewrite` that change no machine code, within the given routines."""
    if not program.trusted:  # LLVM took the file as it is
        return {}
    places = (program.code[at] for name in routines for at in program.routines[name].body)
    indices = {located.statement for located in places if located.statement is not None}
    statements = {index: source.statements[index] for index in sorted(indices)}
    examples = {
        statement.spelling: index
        for index, statement in statements.items()
        if statement.instruction and statement.spelling != statement.text and not statement.symbolic
    }
    remaining = set(examples.values())
    while refused := _refused(source, core, remaining):  # LLVM is stopped after so many complaints
        remaining -= refused
    return {
        index: [statement.text]
        for index, statement in statements.items()
        if statement.spelling in examples and examples[statement.spelling] not in remaining
    }


def _refused(source: Source, core: Core, as_written: Set[int]) -> set[int]:
    """Some of the statements `as_written` that LLVM refuses so, if there are any."""
    if not as_written:
        return set()
    lines = [
        statement.spelling if index in as_written else "" if statement.symbolic else statement.text
        for index, statement in enumerate(source.statements)
    ]
    try:
        assemble("\n".join([".syntax unified", *lines, ""]), core, include_dirs(source))
    except AssemblerError as error:
        if all(one.line is None for one in error.diagnostics):  # it has crashed on one of them
            return set(as_written)
        return {one.line - 2 for one in error.diagnostics if one.line is not None} & as_written
    return set()
