"""What debug and unwind directives say about the code, so that new code can keep it true."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from beatwise.frontend.source.model import Source, Statement, StatementKind
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.target import Target

_WORD = re.compile(r"[\w.$]+")
_SECTION = re.compile(r'\.(?:(section|pushsection) "?([^\s,"]*)|(text|data|bss)\b)')
_FRAME_REGISTER = re.compile(
    r"\.(?:cfi_def_cfa|cfi_def_cfa_register|setfp|movsp|cfi_register \w+\s*,)\s*\b(\w+)"
)


def names_in_use(source: Source) -> frozenset[str]:
    """Every word of the statements, except those that only a debugger reads.

    With `-g`, a compiler puts a label after almost every instruction. No code depends on those.
    """
    names: set[str] = set()
    for statement, section in zip(source.statements, _sections(source.statements), strict=True):
        describes = statement.kind is StatementKind.DATA and section.startswith(".debug_")
        if statement.kind is not StatementKind.LABEL and not describes:
            names.update(_WORD.findall(statement.text))
            names.update(statement.text.split('"')[1::2])  # a label may be quoted
    return frozenset(names)


def _sections(statements: Iterable[Statement]) -> Iterator[str]:
    current, previous = ".text", ".text"
    pushed: list[tuple[str, str]] = []
    for statement in statements:
        text = statement.text if statement.kind is StatementKind.DATA else ""
        if match := _SECTION.match(text):
            if match[1] == "pushsection":
                pushed.append((current, previous))
            current, previous = match[2] or f".{match[3]}", current
        elif text == ".previous":
            current, previous = previous, current
        elif text == ".popsection" and pushed:
            current, previous = pushed.pop()
        elif text.startswith(".subsection"):
            previous = current
        yield current


def frame_register(statement: Statement, target: Target) -> Register | None:
    """The register through which this statement tells an unwinder to find the caller's state."""
    match = _FRAME_REGISTER.match(statement.text) if statement.kind is StatementKind.FRAME else None
    if match is None:
        return None
    register = target.unwinding.cfi_register(match[1])
    return None if register == target.registers.stack_pointer else register


def frame_anchors(source: Source) -> frozenset[int]:
    """The instructions that set a frame pointer, and must stay by the directive that says so."""
    named = filter(None, (frame_register(each, source.target) for each in source.statements))
    pointers = {unit for register in named for unit in register.units}
    anchors, latest = set(), None
    for index, statement in enumerate(source.statements if pointers else ()):
        if statement.instruction is not None:
            latest = index if statement.instruction.writes & pointers else None
        elif statement.kind is StatementKind.FRAME and latest is not None:
            anchors.add(latest)
    return frozenset(anchors)
