"""The instructions that a source does not have and its new code needs."""

from __future__ import annotations

from collections.abc import Sequence, Set
from enum import Enum, auto
from typing import Protocol

from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register, Unit


class Relation(Enum):
    """What a branch asks of the last comparison, as unsigned numbers."""

    EQUAL = auto()
    BELOW = auto()
    AT_MOST = auto()


class CodeBuilder(Protocol):
    """None of these changes the flags, but for the comparisons and tests."""

    MOST_GROWTH: int  # bytes of a new frame that one step of sp and one offset can span
    MOST_MASK: int  # for a test of bits
    LOOP_COUNTER: Register  # what a loop's end counts down

    def move(self, to: Register, source: Register) -> Instruction: ...
    def constant(self, register: Register, value: int) -> list[Instruction]: ...
    def store(self, register: Register, base: Register, offset: int) -> Instruction: ...
    def load(self, register: Register, base: Register, offset: int) -> Instruction: ...
    def add(self, register: Register, amount: int) -> Instruction: ...
    def add_to(self, to: Register, source: Register, amount: int) -> Instruction: ...
    def low_bits(self, register: Register, mask: int) -> Instruction: ...
    def shift_down(self, to: Register, source: Register, divisor: int) -> Instruction:
        """Divides by a power of two."""

    def pushes(self, saved: Set[Unit]) -> list[tuple[Unit, ...]]:
        """These units in groups that one instruction each can save, from the top down."""

    def push(self, units: Sequence[Unit]) -> Instruction: ...
    def pop(self, units: Sequence[Unit]) -> Instruction: ...
    def compare(self, register: Register, value: int) -> Instruction: ...
    def test_bits(self, register: Register, mask: int) -> Instruction: ...
    def difference(self, to: Register, first: Register, second: Register) -> Instruction:
        """Sets the bits in which the two differ."""

    def jump(self, label: str, relation: Relation | None = None) -> Instruction: ...
    def jump_unless(self, branch: Instruction, label: str) -> Instruction: ...
    def end_tail(self) -> Instruction: ...
    def start_tail(self, loop_end: Instruction, count: Register) -> Instruction:
        """Starts the tail-predicated loop that ends in `loop_end`."""

    def plain_loop_end(self, loop_end: Instruction) -> Instruction:
        """For one that counts elements, the one that counts passes."""

    def jumps_if_unequal(self, branch: Instruction) -> bool: ...
    def compares_registers(self, instruction: Instruction) -> bool: ...
    def scaled_counter(self, counter: Instruction, step: int, factor: int) -> Instruction | None:
        """If it adds `step` to a register and compares that with 0: one that steps further."""
