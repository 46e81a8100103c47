"""Decoded code and its constants as assembly again, with every byte in its old place."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from beatwise.frontend.machine.program import Located, Program, Section
from beatwise.isa_models.base.operands import Address, Expression, NumberField

_BYTES_IN_A_LINE = 16


class Listing:
    """`outside` spells an address in writable data, or beyond the file."""

    def __init__(
        self,
        program: Program,
        code: Mapping[Address, Located],
        prefix: str,
        outside: Callable[[Address], str],
    ) -> None:
        self._program, self._code, self._outside = program, code, outside
        constant = [name for name, section in program.sections.items() if not section.writable]
        self._labels = {
            name: f".L{prefix}{number}"
            for number, name in enumerate(dict.fromkeys((*(at.base for at in code), *constant)))
            if not name.startswith(program.target.objects.unwind_sections)
        }

    def spell(self, address: Address) -> str:
        if address.base not in self._labels:
            return self._outside(address)
        return f"{self._labels[address.base]}{address.offset:+}"

    def lines(self) -> Iterator[str]:
        for name, label in self._labels.items():
            section = self._program.sections[name]
            yield f"    .balign {max(section.alignment, 4)}"
            yield f"{label}:"
            yield from self._section(section)

    def _section(self, section: Section) -> Iterator[str]:
        plain: list[int] = []
        offset = 0
        while offset < len(section.content):
            if at := self._code.get(Address(section.name, offset)):
                line, size = self._instruction(at), at.size
            elif offset in section.pointers:
                line, size = f".word {self.spell(section.pointers[offset])}", 4
            else:
                plain.append(section.content[offset])
                offset += 1
                continue
            yield from _bytes(plain)
            yield f"    {line}"
            plain, offset = [], offset + size
        yield from _bytes(plain)

    def _instruction(self, at: Located) -> str:
        instruction = at.instruction
        operands = tuple(
            Expression(
                (field.prefix if isinstance(field, NumberField) else "") + self.spell(operand)
            )
            if isinstance(operand, Address)
            else operand
            for field, operand in zip(
                instruction.layout.values(), instruction.operands, strict=True
            )
        )
        width = "w" if at.size == 4 else None
        placed = replace(instruction, operands=operands, width=width)
        text = self._program.target.assemblers.portable_text(placed)
        return f"{text:<44} @ line {at.origin.line}" if at.origin else text


def _bytes(values: list[int]) -> Iterator[str]:
    for start in range(0, len(values), _BYTES_IN_A_LINE):
        yield "    .byte " + ", ".join(map(str, values[start : start + _BYTES_IN_A_LINE]))
