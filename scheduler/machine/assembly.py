"""Assembles the flat statements of a source, and remembers where each one went."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from beatwise.errors import InputError, Origin
from beatwise.isa_models.core import Core
from beatwise.isa_models.instruction import Address
from beatwise.machine.decode import spell_encoding
from beatwise.machine.elf import Image, read_image
from beatwise.machine.placeholders import (
    Placeholders,
    choose_placeholders,
    renamed,
    symbolic_registers,
)
from beatwise.source import Source
from beatwise.source.model import Kind, Statement
from beatwise.toolchain import AssemblerError, Diagnostic, assemble

_MARKER = "__beatwise_statement_"


@dataclass(frozen=True, eq=False)
class Assembly:
    source: Source
    image: Image
    addresses: Mapping[int, Address]  # where each label, instruction and data statement starts
    placeholders: Mapping[int, Placeholders]  # by statement

    def statement_at(self, address: Address) -> int | None:
        """The last statement that starts at or before `address`."""
        offsets, indices = self._emitters.get(address.base, ([], []))
        position = bisect_right(offsets, address.offset)
        return indices[position - 1] if position else None

    def origin_at(self, address: Address) -> Origin | None:
        index = self.statement_at(address)
        return None if index is None else self.source.statements[index].origin

    def labels(self) -> dict[str, Address]:
        statements = self.source.statements
        written = {
            statements[index].label: address
            for index, address in self.addresses.items()
            if statements[index].kind is Kind.LABEL
        }
        return written | {name: symbol.address for name, symbol in self.image.symbols.items()}

    @cached_property
    def _emitters(self) -> dict[str, tuple[list[int], list[int]]]:
        found: dict[str, tuple[list[int], list[int]]] = {}
        for index, (base, offset) in sorted(self.addresses.items(), key=lambda item: item[::-1]):
            if self.source.statements[index].kind is not Kind.LABEL:
                offsets, indices = found.setdefault(base, ([], []))
                offsets.append(offset)
                indices.append(index)
        return found


def assemble_source(
    source: Source, core: Core, encodings: Mapping[int, bytes] | None = None
) -> Assembly:
    """`encodings` gives the bytes of some instruction statements, to use instead of their text."""
    placeholders = _placeholders(source, core) if source.symbolic else {}
    lines = [
        _marked(statement, index, placeholders.get(index))
        for index, statement in enumerate(source.statements)
    ]
    for index, raw in (encodings or {}).items():
        directive = ".inst.n" if len(raw) == 2 else ".inst.w"
        lines[index] = f"{_MARKER}{index}: {directive} {spell_encoding(raw)}"
    try:
        content = assemble("\n".join(lines) + "\n", core, include_dirs(source))
    except AssemblerError as error:
        raise _input_error(error.diagnostics[0], source, lines) from error
    image = read_image(content, str(source.path))
    markers = {name for name in image.symbols if name.startswith(_MARKER)}
    addresses = {int(name.removeprefix(_MARKER)): image.symbols[name].address for name in markers}
    symbols = {name: symbol for name, symbol in image.symbols.items() if name not in markers}
    return Assembly(
        source, replace(image, symbols=symbols), dict(sorted(addresses.items())), placeholders
    )


def _placeholders(source: Source, core: Core) -> dict[int, Placeholders]:
    chosen = {}
    for index, statement in enumerate(source.statements):
        if statement.instruction is not None and symbolic_registers(statement.instruction):
            registers = choose_placeholders(statement.instruction, core)
            if registers is None:
                message = "no choice of registers makes this instruction legal"
                raise InputError(message, statement.origin)
            chosen[index] = registers
    return chosen


def _marked(statement: Statement, index: int, placeholders: Placeholders | None) -> str:
    marker = f"{_MARKER}{index}:"
    if statement.kind is Kind.LABEL:  # second, because `.thumb_func` applies to the next label
        return f"{statement.text} {marker}"
    if statement.instruction is not None and placeholders is not None:
        return f"{marker} {renamed(statement.instruction, placeholders).text}"
    if statement.kind is Kind.INSTRUCTION:
        return f"{marker} {statement.text}"
    if statement.kind is Kind.DATA:  # not a label, which would take a pending `.thumb_func`
        return f"{_MARKER}{index} = .; {statement.text}"
    return statement.text


def include_dirs(source: Source) -> tuple[Path, ...]:
    return (source.path.parent, *source.options.include_dirs)


def _input_error(diagnostic: Diagnostic, source: Source, lines: list[str]) -> InputError:
    message = diagnostic.message
    if diagnostic.line is not None:
        ends = list(accumulate(line.count("\n") + 1 for line in lines))
        index = min(bisect_right(ends, diagnostic.line - 1), len(lines) - 1)
        return InputError(message, source.statements[index].origin)
    # LLVM gives no line for an undefined `.L` label, but it ends its message with the name.
    name = message.split()[-1]
    users = (statement for statement in source.statements if name in statement.text)
    user = next(users, None) if name.startswith(".L") else None
    return InputError(message, user.origin) if user else InputError(f"{source.path}: {message}")
