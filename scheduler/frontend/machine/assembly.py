"""Assembles the flat statements of a source, and remembers where each one went."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from beatwise.frontend.machine.elf import Image, read_image
from beatwise.frontend.machine.placeholders import (
    Placeholders,
    choose_placeholders,
    renamed,
    symbolic_registers,
)
from beatwise.frontend.source import Source, limits
from beatwise.frontend.source.alignment import alignment_of
from beatwise.frontend.source.lines import NAME
from beatwise.frontend.source.model import Statement, StatementKind
from beatwise.isa_models.base.operands import Address
from beatwise.support.errors import InputError, Origin, suggestion
from beatwise.support.toolchain import AssemblerError, Diagnostic, assemble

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
            if statements[index].kind is StatementKind.LABEL
        }
        return written | {name: symbol.address for name, symbol in self.image.symbols.items()}

    def alignments(self, section: str) -> dict[int, int]:
        """Each offset that a directive aligns, and to how many bytes."""
        found: dict[int, int] = {}
        for gap, size in self._gaps(section):
            found[gap.stop] = max(size, found.get(gap.stop, 1))
        return found

    def padding(self, section: str) -> frozenset[int]:
        """The offsets that those directives fill."""
        return frozenset(offset for gap, _ in self._gaps(section) for offset in gap)

    def _gaps(self, section: str) -> Iterator[tuple[range, int]]:
        for offset, index in zip(*self._emitters.get(section, ([], [])), strict=True):
            if (asked := alignment_of(self.source.statements[index].text)) is not None:
                size = asked or self.image.sections[section].alignment
                yield range(offset, offset + -offset % size), size

    @cached_property
    def _emitters(self) -> dict[str, tuple[list[int], list[int]]]:
        found: dict[str, tuple[list[int], list[int]]] = {}
        for index, (base, offset) in sorted(self.addresses.items(), key=lambda item: item[::-1]):
            if self.source.statements[index].kind is not StatementKind.LABEL:
                offsets, indices = found.setdefault(base, ([], []))
                offsets.append(offset)
                indices.append(index)
        return found


def assemble_source(source: Source, as_spelled: bool = False) -> Assembly:
    """`as_spelled` takes the instructions in the user's spelling, and not in ours."""
    placeholders = _placeholders(source) if source.symbolic else {}
    lines = [
        _marked(statement, index, placeholders.get(index), as_spelled)
        for index, statement in enumerate(source.statements)
    ]
    try:
        content = assemble_for(source, "\n".join(lines) + "\n")
    except AssemblerError as error:
        raise _input_error(error.diagnostics[0], source, lines) from error
    image = read_image(content, str(source.path), source.target)
    markers = {name for name in image.symbols if name.startswith(_MARKER)}
    addresses = {int(name.removeprefix(_MARKER)): image.symbols[name].address for name in markers}
    symbols = {name: symbol for name, symbol in image.symbols.items() if name not in markers}
    assembly = Assembly(
        source, replace(image, symbols=symbols), dict(sorted(addresses.items())), placeholders
    )
    _check_padding(assembly)
    return assembly


def _check_padding(assembly: Assembly) -> None:
    image = assembly.image
    runs = [(name, run) for name in image.sections for run in image.code_runs(name)]
    most_written = image.target.decoder.LONGEST * len(assembly.addresses)
    if sum(len(run) for _, run in runs) > most_written + limits.PADDING_BYTES:
        name, longest = max(runs, key=lambda pair: len(pair[1]))
        raise InputError(
            f"alignment fills code with more than the limit of {limits.PADDING_BYTES >> 10} KiB",
            assembly.origin_at(Address(name, longest[len(longest) // 2])),
        )


def _placeholders(source: Source) -> dict[int, Placeholders]:
    chosen = {}
    for index, statement in enumerate(source.statements):
        if statement.instruction is not None and symbolic_registers(statement.instruction):
            registers = choose_placeholders(statement.instruction, source.target.core)
            if registers is None:
                message = "no choice of registers makes this instruction legal"
                raise InputError(message, statement.origin)
            chosen[index] = registers
    return chosen


def _marked(
    statement: Statement, index: int, placeholders: Placeholders | None, as_spelled: bool
) -> str:
    marker = f"{_MARKER}{index}:"
    if statement.kind is StatementKind.LABEL:  # second: `.thumb_func` applies to the next label
        return f"{statement.text} {marker}"
    if statement.instruction is not None and placeholders is not None:
        return f"{marker} {renamed(statement.instruction, placeholders).text}"
    if statement.kind is StatementKind.INSTRUCTION:
        return f"{marker} {statement.spelling if as_spelled else statement.text}"
    if statement.kind is StatementKind.DATA:  # a label would take a pending `.thumb_func`
        return f"{_MARKER}{index} = .; {statement.text}"
    return statement.text


def assemble_for(source: Source, text: str) -> bytes:
    """With its extensions, and its folders in the order in which our expansion searches them."""
    folders = (*source.options.include_dirs, source.path.parent)
    instructions = (each.instruction for each in source.statements if each.instruction)
    extensions = source.target.assemblers.extensions(instructions)
    return assemble(text, source.target.core, folders, extensions)


def _input_error(diagnostic: Diagnostic, source: Source, lines: list[str]) -> InputError:
    message = diagnostic.message
    if diagnostic.line is not None:
        ends = list(accumulate(line.count("\n") + 1 for line in lines))
        statement = source.statements[min(bisect_right(ends, diagnostic.line - 1), len(lines) - 1)]
        return InputError(_reworded(message, statement, source), statement.origin)
    # LLVM gives no line for an undefined `.L` label, but it ends its message with the name.
    name = message.split()[-1]
    users = (one for one in source.statements if name in re.findall(NAME, one.text))
    if user := next(users, None) if name.startswith(".L") else None:
        return InputError(_reworded(message, user, source), user.origin)
    return InputError(f"{source.path}: {message}")


def _reworded(message: str, statement: Statement, source: Source) -> str:
    """LLVM's commonest complaints, in the user's terms."""
    labels = [one.label.partition("#")[0] for one in source.statements if one.label]
    if message.startswith("Undefined temporary symbol"):
        name = message.split()[-1]
        return f"the label `{name}` is not defined{suggestion(name, labels, '`')}"
    numeric = re.search(r"\b(\d+)([bf])\b", statement.text)
    if message == "directional label undefined" and numeric:
        side, other = ("after", "b") if numeric[2] == "f" else ("before", "f")
        hint = f"; did you mean `{numeric[1]}{other}`?" if numeric[1] in labels else ""
        return f"there is no label `{numeric[1]}:` {side} this line{hint}"
    if message.startswith("out of range pc-relative"):
        if "=" in statement.text:
            return "the literal pool is out of range; put an `.ltorg` nearer"
        return f"the label is out of range for `{statement.text.split()[0]}`"
    return message
