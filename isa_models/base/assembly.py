"""An assembly language, as far as reading and writing a file depend on the machine."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Protocol

from beatwise.isa_models.base.instruction import Instruction

Evaluate = Callable[[str], int | None]  # the value of an expression, if it is constant


class Syntax(Protocol):
    def parse_instruction(self, text: str, evaluate: Evaluate) -> Instruction:
        """Raises InstructionError. Register rules are left to `check_instruction`."""


class Dialect(Protocol):
    """What GNU as knows of this machine, besides its instructions."""

    PREAMBLE: str  # directives that choose the instruction set and its syntax
    CALL: str  # the mnemonic
    KEYWORDS: frozenset[str]  # in operands, before an amount
    GNU_REGISTERS: Mapping[str, str]  # names of registers that LLVM does not know
    MACROS: Mapping[str, str]  # those that every compiler predefines
    MACRO_PREFIX: str  # of those that tell features
    OTHER_MODE: str  # why code of the architecture's other instruction set is refused

    def register_operands(self, mnemonic: str, has_brackets: bool, count: int) -> range:
        """Where a name means a register. Elsewhere it is a label or a keyword, alias or not."""

    def takes_address(self, instruction: Instruction) -> bool:
        """Whether assemblers differ on what a plain number means as its last operand."""

    def divided_fault(self, mnemonic: str, operands: str) -> str | None:
        """How assemblers differ on this line, if the file has not chosen unified syntax."""

    def takes_late_values(self, mnemonic: str) -> bool:
        """Whether an operand may be a symbol that is defined further down."""


class Assemblers(Protocol):
    """Where GNU as and LLVM make different bytes of one line."""

    def portable_text(self, instruction: Instruction) -> str:
        """A line of which both make the same bytes, with this effect and size."""

    def read_portable(self, directive: str, operand: str) -> Instruction | None:
        """The instruction that `portable_text` writes as this directive, if there is one."""

    def is_misencoded(self, instruction: Instruction, spelling: str) -> bool:
        """Whether GNU as makes an instruction with another effect of this spelling."""

    def has_two_encodings(self, instruction: Instruction, spelling: str) -> bool:
        """Whether they pick different encodings, of the same effect, for this spelling."""
