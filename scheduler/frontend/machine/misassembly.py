"""Finds the lines of which GNU as makes other instructions than those that a proof reads."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from beatwise.frontend.machine.graph import reverse_postorder
from beatwise.frontend.machine.program import Located, Program
from beatwise.frontend.source import Source


def misassembled(source: Source | None, program: Program, name: str) -> str | None:
    """Says so if the routine, or one that it calls, has such a line. An ELF file has none."""
    if source is None:
        return None
    calls = {each.name: sorted(each.callees) for each in program.routines.values()}
    bodies = (program.routines[reached].body for reached in reverse_postorder(name, calls))
    code = (program.code[address] for body in bodies for address in body)
    if (located := next(misencoded(source, code), None)) is None:
        return None
    line = source.target.assemblers.portable_text(located.instruction).partition("//")[0].strip()
    return (
        f"{located.origin}: {misencoding(source, located)}; write `{line}`, or have beatwise "
        "do so: optimize the source again, or run `beatwise build --force`"
    )


def misencoded(source: Source, code: Iterable[Located]) -> Iterator[Located]:
    """No assembler takes a line with symbolic registers, so none gets it wrong."""
    is_misencoded = source.target.assemblers.is_misencoded
    for located in code:
        if located.statement is not None:
            statement = source.statements[located.statement]
            written = statement.instruction
            if written and is_misencoded(written, statement.spelling) and not statement.symbolic:
                yield located


def misencoding(source: Source, located: Located) -> str:
    spelling = source.statements[located.statement or 0].spelling
    return f"GNU as 2.40 encodes '{spelling}' as another instruction"
