"""A loop that does several passes of the source in one, and the code for those that are over."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import Operation
from beatwise.isa_models.base.instruction import Instruction


@dataclass(frozen=True)
class Remainder:
    """Runs single passes until the passes that are left are a multiple of the factor."""

    guard: Sequence[Operation]
    trusting: Instruction | None  # a branch that the guard makes taken if the test can be trusted
    test: Sequence[Operation]  # sets Z for a multiple
    body: Sequence[Operation]  # ends in the branch

    @property
    def operations(self) -> list[Operation]:
        return [*self.guard, *self.test, *self.body]


@dataclass(frozen=True)
class Trailer:
    """The source's tail-predicated loop, which takes over after the rounds of full vectors."""

    elements: int  # in one round
    guarded: bool  # the count may be too low for the rounds
    unmask: Operation  # ends the source's predication
    restart: Operation  # starts it again, for the elements that are left
    body: Sequence[Operation]  # ends in the branch

    @property
    def operations(self) -> list[Operation]:
        return [self.restart, *self.body]


@dataclass(frozen=True)
class Unrolled:
    factor: int
    body: Sequence[Operation]  # ends in the branch
    context: RegionContext
    setup: Sequence[Operation] = ()  # just before it
    remainder: Remainder | Trailer | None = None
    finish: Sequence[Operation] = ()  # just after it


class CannotUnroll(Exception):
    """Carries the reason, as part of a sentence."""
