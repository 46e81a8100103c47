"""Brings two instructions of straight-line code together, where nothing between them minds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from beatwise.analysis.liveness import Live, live_after_each
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.regions import bundles
from beatwise.analysis.values import Span
from beatwise.codegen.graph.def_use import DefUse
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.webs import Web, find_webs


class Straight:
    """Straight-line code, with what is known of it."""

    def __init__(self, operations: Sequence[Operation], context: RegionContext) -> None:
        self.operations, self.context = operations, context
        self.code = instructions_of(operations)

    @cached_property
    def live(self) -> list[Live]:
        """Before each instruction, and at the end."""
        return live_after_each(self.code, self.context.live_out)

    @cached_property
    def webs(self) -> dict[tuple[int, int], Web]:
        return find_webs(self.code, self.context).at

    @cached_property
    def chains(self) -> DefUse:
        return DefUse(self.code)

    @cached_property
    def spans(self) -> list[Span | None]:
        return self.context.spans(self.code)

    @cached_property
    def bundles(self) -> list[range]:
        return list(bundles(self.code))

    def may_pass(self, moving: range, others: range) -> bool:
        return all(self._independent(one, other) for one in moving for other in others)

    def joined(
        self, first: range, second: range, replacement: Sequence[Operation]
    ) -> list[Operation] | None:
        """With `replacement` for both parts, if one of them can move up to the other."""
        old, between = self.operations, range(first.stop, second.start)
        middle = old[between.start : between.stop]
        if self.may_pass(first, between):
            return [*old[: first.start], *middle, *replacement, *old[second.stop :]]
        if self.may_pass(second, between):
            return [*old[: first.start], *replacement, *middle, *old[second.stop :]]
        return None

    def _independent(self, first: int, second: int) -> bool:
        one, other = self.code[first], self.code[second]
        if one.writes & (other.reads | other.writes) or one.reads & other.writes:
            return False
        if not (one.effect.accesses and other.effect.accesses):
            return True
        spans = self.spans[first], self.spans[second]
        return bool(spans[0] and spans[1] and self.context.memory.commute(spans[0], spans[1]))


def chunks(
    operations: Sequence[Operation], context: RegionContext, size: int
) -> Iterator[Straight]:
    """The code without its closing branch, in parts of about `size` instructions."""
    whole = Straight(operations, context)
    end = len(operations) - (whole.code[-1].effect.branch is not None)
    start = 0
    for stop in (bundle.stop for bundle in whole.bundles if bundle.stop <= end):
        if stop - start >= size or stop == end:
            yield Straight(operations[start:stop], replace(context, live_out=whole.live[stop]))
            context, start = context.run(whole.code[start:stop])[1], stop
