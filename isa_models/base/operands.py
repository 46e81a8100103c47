"""Operands, and the fields by which a record says which operands it takes."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from beatwise.isa_models.base.registers import Bank, Register


class Expression(NamedTuple):
    """An operand that only the assembler can resolve: a label, "=sym" or ":lower16:sym"."""

    text: str


class Address(NamedTuple):
    base: str  # a section name, or an undefined symbol
    offset: int


# A str is a keyword in lower case: a condition, a system register, or "zr".
Operand = Register | int | str | Expression | Address


class InstructionError(Exception):
    """Why an instruction is not valid. Callers add where it stands."""

    def __init__(self, message: str, index: int | None = None) -> None:
        super().__init__(message)
        self.index = index  # its position, when a sequence was being checked


@dataclass(frozen=True, eq=False)
class RegisterField:
    bank: Bank
    allowed: frozenset[int]
    description: str  # completes "must be ..."
    zero: bool = False  # also takes zr


@dataclass(frozen=True, eq=False)
class ListField:
    """A register list. Core lists ascend; all others are consecutive."""

    member: RegisterField
    lengths: range


@dataclass(frozen=True, eq=False)
class NumberField:
    values: Collection[int]
    description: str
    bits: int = 32  # a written value is taken modulo 2**bits
    prefix: str = ""  # what introduces a symbol in this place, such as ":lower16:"
    # For floating-point constants, which are held as bit patterns.
    from_text: Callable[[str], int | None] | None = None
    to_text: Callable[[int], str] | None = None

    def fit(self, value: int) -> int | None:
        """The member of `values` that a written `value` stands for."""
        if value in self.values:
            return value
        modulus = 1 << self.bits
        if -modulus <= value < modulus:
            for candidate in (value % modulus, value % modulus - modulus):
                if candidate in self.values:
                    return candidate
        return None


@dataclass(frozen=True, eq=False)
class KeywordField:
    choices: tuple[str, ...]
    capitals: bool = False  # GNU as takes only FPSCR and FPSCR_nzcvqc, not fpscr


@dataclass(frozen=True, eq=False)
class LabelField:
    pass


Field = RegisterField | ListField | NumberField | KeywordField | LabelField


def between(low: int, high: int, step: int = 1) -> NumberField:
    multiple = f"a multiple of {step} " if step > 1 else ""
    return NumberField(range(low, high + 1, step), f"{multiple}from {low} to {high}")


def one_of(*values: int) -> NumberField:
    return NumberField(values, "one of " + ", ".join(map(str, values)))


LABEL = LabelField()
