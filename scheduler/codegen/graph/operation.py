"""An instruction on its way through the search, and how it is printed in the end."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from beatwise.frontend.machine.program import Located
from beatwise.frontend.source import Marks, MovedLine, Source
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address, Expression, Operand
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.target import Target


@dataclass(frozen=True)
class Operation:
    instruction: Instruction  # as decoded, so that labels and literals are addresses
    spelled: Instruction | None = None  # as written, where only that can name the address
    reloads: bool = False  # it brings back a value that had to give up its register
    spills: bool = field(default=False, compare=False)  # it puts such a value away
    rule: str = ""  # the rewrite that made it
    statement: int | None = field(default=None, compare=False)  # for line tables
    early: bool = field(default=False, compare=False)  # in a kernel, it works for the next pass

    def with_operands(self, operands: Iterable[Operand]) -> Operation:
        return replace(self, instruction=self.instruction.with_operands(operands))

    def aimed_at(self, label: str) -> Operation:
        """This branch with another target."""
        assert self.spelled is not None
        operands = self.spelled.operands
        aimed = (Expression(label) if isinstance(each, Expression) else each for each in operands)
        return replace(self, spelled=self.spelled.with_operands(aimed))

    @property
    def text(self) -> str:
        if self.spelled is None:
            return self.instruction.text
        registers = (each for each in self.instruction.operands if isinstance(each, Register))
        operands = self.spelled.operands
        renamed = [next(registers) if isinstance(each, Register) else each for each in operands]
        return self.spelled.with_operands(renamed).text

    @property
    def marks(self) -> Marks:
        return Marks(beside="reload" if self.reloads else "spill" * self.spills, copy=self.reloads)

    def line(self, target: Target) -> MovedLine:
        """As it stands in the output."""
        text = self.text if self.spelled else target.assemblers.portable_text(self.instruction)
        return MovedLine(text, self.statement, self.instruction, self.marks)


class Choice(NamedTuple):
    """Another instruction for the work of one, with the same names for its registers."""

    operation: Operation
    tied: int | None  # the original's operand whose register the result must take


Line = Operation | str  # text is a label or a directive


def operation_at(source: Source, located: Located) -> Operation:
    assert located.statement is not None
    written = source.statements[located.statement].instruction
    if written is None:
        return Operation(located.instruction)
    # Keeping an author's `.w` keeps the alignment that it was written for.
    decoded = located.instruction.with_width("w" if written.width == "w" else None)
    names_address = any(isinstance(operand, Address) for operand in decoded.operands)
    return Operation(decoded, written if names_address else None, statement=located.statement)


def instructions_of(operations: Iterable[Operation]) -> list[Instruction]:
    return [operation.instruction for operation in operations]
