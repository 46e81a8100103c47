"""The registers chosen for the symbolic inputs and outputs of fragments, and their comment."""

from __future__ import annotations

import re
from collections.abc import Mapping

from beatwise.frontend.source.lines import BRACKETED, SYMBOLIC_REGISTER
from beatwise.frontend.source.model import Source
from beatwise.frontend.source.output import Output, Unparsed
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import InputError, Origin

_HEAD = "// beatwise chose"
_PAIR = re.compile(rf"({SYMBOLIC_REGISTER})=(\w+)")


def spelled_with(text: str, bindings: Mapping[Register, Register], target: Target) -> str:
    def spell(match: re.Match[str]) -> str:
        name = target.registers.parse(match[0])
        return str(bindings[name]) if name and name in bindings else match[0]

    return BRACKETED.sub(spell, text)


def apply_bindings(output: Output, bindings: Mapping[Register, Register]) -> None:
    for index, item in enumerate(output.items if bindings else ()):
        if isinstance(item, Unparsed):
            names = map(output.target.registers.parse, BRACKETED.findall(item.operands))
            if bound := tuple(name for name in names if name and name in bindings):
                operands = spelled_with(item.operands, bindings, output.target)
                output.items[index] = item._replace(operands=operands)
                output.respelled[index] = bound


def comment_on_bindings(source: Source) -> list[str]:
    return [f"{_HEAD} {name}={register}" for name, register in source.options.bindings]


def recorded_bindings(output: Source) -> dict[Register, Register]:
    """What those comments say."""
    document, parse = output.layout.document, output.target.registers.parse
    found: dict[Register, Register] = {}
    for number, line in enumerate(document.physical_lines if _HEAD in document.text else (), 1):
        if line.lstrip().startswith(_HEAD):
            pair = _PAIR.fullmatch(line.strip().removeprefix(_HEAD).strip())
            name, register = (parse(pair[1]), parse(pair[2])) if pair else (None, None)
            if (
                not (name and register)
                or register.symbolic
                or name.bank != register.bank
                or name in found
            ):
                message = f"write `{_HEAD} NAME=REGISTER` once for a name, with one of its kind"
                raise InputError(message, Origin(str(output.path), number, line.rstrip()))
            found[name] = register
    return found
