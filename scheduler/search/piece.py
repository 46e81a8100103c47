"""A region as the search takes it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from beatwise.flow.surroundings import Surroundings
from beatwise.isa_models.instruction import Instruction
from beatwise.operations.operation import Operation, instructions_of
from beatwise.spills.spilling import Draft


@dataclass(frozen=True, eq=False)
class Piece:
    operations: Sequence[Operation]  # with physical registers: an answer that is valid already
    surroundings: Surroundings
    is_loop: bool
    draft: Draft | None = None  # where it has spills of its own, for choosing others

    @cached_property
    def code(self) -> list[Instruction]:
        return instructions_of(self.operations)
