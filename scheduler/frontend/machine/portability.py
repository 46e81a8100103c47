"""Respells instructions that stay in place, so that GNU as and LLVM read the output alike."""

from __future__ import annotations

from collections.abc import Iterable, Set

from beatwise.frontend.machine.assembly import assemble_for
from beatwise.frontend.machine.misassembly import misencoded
from beatwise.frontend.machine.program import Program
from beatwise.frontend.source import Source
from beatwise.frontend.source.model import Statement
from beatwise.support.toolchain import AssemblerError


def corrections(source: Source, program: Program) -> dict[int, list[str]]:
    """Replacements for each line of the file that GNU as would make another instruction of."""
    wrong = misencoded(source, program.code.values())
    portable_text = source.target.assemblers.portable_text
    return {each.statement or 0: [portable_text(each.instruction)] for each in wrong}


def settled_encodings(
    source: Source, program: Program, routines: Iterable[str]
) -> dict[int, list[str]]:
    """Replacements for the lines that each assembler encodes in its own way, to one effect."""
    return {
        index: [each.text]
        for index, each in _statements(source, program, routines).items()
        if each.instruction
        and source.target.assemblers.has_two_encodings(each.instruction, each.spelling)
    }


def respellings(source: Source, program: Program, routines: Iterable[str]) -> dict[int, list[str]]:
    """Replacements for the spellings that only GNU as takes, within the given routines."""
    if not program.trusted:  # LLVM took the file as it is
        return {}
    statements = _statements(source, program, routines)
    examples = {
        statement.spelling: index
        for index, statement in statements.items()
        if statement.instruction and statement.spelling != statement.text and not statement.symbolic
    }
    remaining = set(examples.values())
    while refused := _refused(source, remaining):  # LLVM is stopped after so many complaints
        remaining -= refused
    return {
        index: [statement.text]
        for index, statement in statements.items()
        if statement.spelling in examples and examples[statement.spelling] not in remaining
    }


def _statements(source: Source, program: Program, routines: Iterable[str]) -> dict[int, Statement]:
    places = (program.code[at] for name in routines for at in program.routines[name].body)
    indices = {located.statement for located in places if located.statement is not None}
    return {index: source.statements[index] for index in sorted(indices)}


def _refused(source: Source, as_written: Set[int]) -> set[int]:
    """Some of the statements `as_written` that LLVM refuses so, if there are any."""
    if not as_written:
        return set()
    lines = [
        statement.spelling if index in as_written else "" if statement.symbolic else statement.text
        for index, statement in enumerate(source.statements)
    ]
    try:
        text = "\n".join([".syntax unified", *lines, ""])
        assemble_for(source, text)
    except AssemblerError as error:
        if all(one.line is None for one in error.diagnostics):  # it has crashed on one of them
            return set(as_written)
        return {one.line - 2 for one in error.diagnostics if one.line is not None} & as_written
    return set()
