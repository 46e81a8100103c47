"""The instructions that a source does not have and its new code needs."""

from __future__ import annotations

from collections.abc import Sequence, Set
from enum import Enum, auto
from typing import NamedTuple, Protocol

from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register, Unit


class Relation(Enum):
    """What a branch asks of the last comparison, as unsigned numbers."""

    EQUAL = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


class Comparison(NamedTuple):
    """A loop goes on while `left` plus `added` has not come to `right`."""

    left: Register
    added: int
    right: Register | int
    direction: int  # 1 if it comes from below, -1 if from above, 0 if only equality ends the loop
    inclusive: bool  # it goes on at equality too


class CodeBuilder(Protocol):
    """None of these changes the flags, but for the comparisons and tests."""

    MOST_GROWTH: int  # bytes of a new frame that one step of sp and one offset can span
    MOST_MASK: int  # for a test of bits
    MOST_STEP: int  # for adding to a register
    LOOP_COUNTER: Register  # what a loop's end counts down

    def move(self, to: Register, source: Register) -> Instruction: ...
    def constant(self, register: Register, value: int) -> list[Instruction]:
        """A vector gets it in each word, and takes only a power of two in each of its lanes."""

    def store(self, register: Register, base: Register, offset: int) -> Instruction: ...
    def load(self, register: Register, base: Register, offset: int) -> Instruction: ...
    def add(self, register: Register, amount: int) -> Instruction: ...
    def add_to(self, to: Register, source: Register, amount: int) -> Instruction: ...
    def low_bits(self, register: Register, mask: int) -> Instruction: ...
    def shift_down(self, to: Register, source: Register, divisor: int) -> Instruction:
        """Divides by a power of two."""

    def field(
        self, to: Register, source: Register, low: int, bits: int, signed: bool
    ) -> Instruction:
        """Extends some bits of a register, as a narrow load would."""

    def pushes(self, saved: Set[Unit]) -> list[tuple[Unit, ...]]:
        """These units in groups that one instruction each can save, from the top down."""

    def push(self, units: Sequence[Unit]) -> Instruction: ...
    def pop(self, units: Sequence[Unit]) -> Instruction: ...
    def compare(self, register: Register, value: Register | int) -> Instruction: ...
    def test_bits(self, register: Register, mask: int) -> Instruction: ...
    def test_low_bits(self, scratch: Register, register: Register, bits: int) -> Instruction: ...
    def difference(self, to: Register, first: Register | None, second: Register) -> Instruction:
        """None stands for 0."""

    def jump(self, label: str, relation: Relation | None = None) -> Instruction: ...
    def jump_unless(self, branch: Instruction, label: str) -> Instruction: ...
    def end_tail(self) -> Instruction: ...
    def start_tail(self, loop_end: Instruction, count: Register) -> Instruction:
        """Starts the tail-predicated loop that ends in `loop_end`."""

    def plain_loop_end(self, loop_end: Instruction) -> Instruction:
        """For one that counts elements, the one that counts passes."""

    def comparison(self, test: Instruction, branch: Instruction) -> Comparison | None:
        """What a branch decides by, if `test` sets its flags."""

    def scaled_counter(self, counter: Instruction, step: int, factor: int) -> Instruction | None:
        """If it adds `step` to a register and compares that with 0: one that steps further."""
