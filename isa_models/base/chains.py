"""Instructions that apply one associative and commutative operator, and so may be regrouped."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register


class Link(NamedTuple):
    """It joins two registers, or one and an addend of its own making, such as a product."""

    operator: str
    instruction: Instruction  # that does the same, and sets no flags
    signs: Mapping[int, int]  # of the operands that enter as they are
    sign: int = 1  # of the addend


class Chains(Protocol):
    def link(self, instruction: Instruction) -> Link | None:
        """Never for one that rounds, saturates or is predicated."""

    def joined(
        self, operator: str, to: Register, first: Register, second: Register, sign: int
    ) -> Instruction: ...

    def opposite(self, link: Link) -> Instruction | None:
        """The same with the other sign for the addend."""

    def addend(self, link: Link, to: Register) -> Instruction | None:
        """What makes the addend alone."""
