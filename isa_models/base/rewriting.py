"""What the search may ask for when it looks for other instructions."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register, Unit

CONSTANT = "k"  # in a rule, the register of this name holds the parameter of this name
Formula = Callable[[Any], int]  # of the parameters, which are attributes of its argument


class Narrow(NamedTuple):
    """Each lane of these inputs is the extension of so many bits."""

    inputs: str  # one letter for each
    bits: int | str  # a number or a parameter
    signed: bool = False


@dataclass(frozen=True, eq=False)
class Rule:
    """`right` leaves in the registers that it writes what `left` leaves there.

    Each side is instructions with "; " between them. A register is its bank and one letter, and
    stands for any. A number may be a parameter, which takes any value that its field allows.
    `left` is a data-flow graph whose root comes last, after an instruction that feeds it.
    """

    name: str
    left: str
    right: str
    let: Mapping[str, Formula] = field(default_factory=dict)  # parameters that follow from others
    when: Formula | None = None
    narrow: Narrow | None = None
    lane: int = 32  # the bits of a lane, which are all that matters of the constant
    spoils: tuple[Unit, ...] = ()  # sticky status that the sides raise differently
    chains: bool = True  # false where the proof could not follow one result into the next
    apart: bool = False  # the two instructions of `left` do not feed each other


class Addressing(NamedTuple):
    base: int  # the index of the operand
    offset: int  # of the access, from the base as it was before
    step: int  # what the base moves by


class WordRun(NamedTuple):
    """Registers of one bank, moved to or from consecutive words."""

    store: bool
    base: Register
    registers: tuple[Register, ...]  # by ascending address
    offset: int = 0  # of the first, from the base as it was before
    step: int = 0
    aligned: bool = False  # the words are known to be aligned, or the source faults


class Rules(Protocol):
    def table(self) -> Sequence[Rule]: ...

    def instructions_in(self, side: str) -> tuple[Instruction, ...]:
        """A side of a rule, with symbolic registers, and an Expression for each parameter."""

    def without_flags(self, instruction: Instruction) -> Instruction:
        """The same operation in a form that sets no flags, or else itself."""

    def is_copy(self, instruction: Instruction) -> bool:
        """Whether all it does is to make its first register equal to its second."""


class Transfers(Protocol):
    def addressing(self, instruction: Instruction) -> Addressing | None:
        """How a transfer with an immediate offset or a write-back finds its address."""

    def with_addressing(
        self, instruction: Instruction, offset: int, step: int
    ) -> Instruction | None:
        """The same transfer at another offset and with another step, if that can be encoded."""

    def word_run(self, instruction: Instruction) -> WordRun | None:
        """What it does, if that is no more than to transfer whole words."""

    def encodings(self, run: WordRun, core: Core) -> Sequence[Instruction]:
        """Each single instruction that does it. The first asks least of its registers."""

    def joined_moves(
        self, first: Instruction, second: Instruction, core: Core
    ) -> Instruction | None:
        """One instruction for two moves between banks."""


class Blocks(Protocol):
    """Instructions that make those after them conditional or predicated."""

    def bind_blocks(self, instructions: Sequence[Instruction]) -> list[Instruction]:
        """Each with the condition or predicate that its place gives it."""

    def form_block(
        self, members: Sequence[Instruction], compare: Instruction | None
    ) -> list[Instruction] | None:
        """One block, opener first, in which each does what it did, after any `compare`."""

    def compare_in(self, opener: Instruction) -> Instruction:
        """The plain comparison that an opener includes."""

    def tails_after(self, instruction: Instruction, tail: int | None) -> tuple[int | None, ...]:
        """The element bits of tail predication that may hold at the next instruction."""

    def tail_fault(
        self, instruction: Instruction, tails: Set[int | None], leaves: bool
    ) -> str | None:
        """Why it may not run under these. `leaves`: it calls, returns or jumps by a register."""
