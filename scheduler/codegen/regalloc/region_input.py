"""A region as the search takes it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.spilling import Draft
from beatwise.isa_models.base.instruction import Instruction


@dataclass(frozen=True, eq=False)
class RegionInput:
    operations: Sequence[Operation]  # with physical registers: an answer that is valid already
    context: RegionContext
    is_loop: bool
    draft: Draft | None = None  # where it has spills of its own, for choosing others

    @cached_property
    def code(self) -> list[Instruction]:
        return instructions_of(self.operations)
