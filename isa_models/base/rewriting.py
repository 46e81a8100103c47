"""What the search may ask for when it looks for other instructions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register


@dataclass(frozen=True)
class Facts:
    """What is known just before the code."""

    core: Core
    constants: Mapping[Register, int] = field(default_factory=dict)
    flags_dead: bool = False  # nothing reads the flags as the code leaves them


@dataclass(frozen=True)
class Rewrite:
    rule: str
    instructions: tuple[Instruction, ...]
    # Fresh symbolic registers, each named after the value that it must hold.
    constants: Mapping[Register, int] = field(default_factory=dict)
    tie: tuple[Register, Register] | None = None  # a result, and the source it must start out as
    dropped: Register | None = None  # is no longer written, so nothing may read it afterwards
    scratch: Register | None = None  # a fresh symbolic register that is written and then dead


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
    def rewrites(self, code: Sequence[Instruction], facts: Facts) -> Iterator[Rewrite]:
        """Each replacement for the whole of `code`: one instruction, or a few in a row."""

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
