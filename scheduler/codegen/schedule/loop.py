"""A scheduled loop: its parts, the lines that join them, and the path that a count takes.

    remainder   single passes, until the count is a multiple of the passes in the kernel
    prologue    constants, then the early stage of the first pass
    kernel      the late stage of one pass with the early stage of the next, then the branch
    epilogue    the late stage of the last pass

The branch that decides on another pass ends the early stage, so no work is started for a pass
that the source would not make.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from beatwise.analysis.liveness import Live
from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import Line, Operation
from beatwise.codegen.rewrite.unrolling import Remainder
from beatwise.isa_models.base.builder import CodeBuilder, Relation
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.timing_classes import TimingClass

Path = list[tuple[Instruction, bool]]  # instructions, and whether each branches


class Entry(Enum):
    """How the prologue leads into the kernel."""

    DIRECT = auto()  # passes do not overlap, or a second one is certain
    GUARDED = auto()  # a branch skips the kernel if there is one pass only
    AT_BRANCH = auto()  # it jumps to the kernel's own branch, which leaves the flags alone


@dataclass(frozen=True)
class Loop:
    builder: CodeBuilder
    kernel: Sequence[Operation]  # ends in the branch
    prologue: Sequence[Operation] = ()
    epilogue: Sequence[Operation] = ()
    entry: Entry = Entry.DIRECT
    pipelined: bool = False
    passes: int = 1  # of the source loop, in one of the kernel
    remainder: Remainder | None = None
    # For joining the prologue and the epilogue with the code around the loop.
    live_after_prologue: Live = 0
    after_kernel: RegionContext | None = None

    @property
    def counted(self) -> bool:
        """Whether it ends in a branch that counts the passes down by itself."""
        return self.kernel[-1].instruction.form.timing is TimingClass.LOOP_END

    @property
    def operations(self) -> list[Operation]:
        single = self.remainder.body if self.remainder else ()
        return [*single, *self.prologue, *self.kernel, *self.epilogue]

    def count_down(self) -> Operation:
        return Operation(self.builder.add(self.builder.LOOP_COUNTER, -1))

    def lines(self, head: str, name: str) -> tuple[list[Line], list[Line]]:
        """What stands before and after the kernel's label `head`. New labels start with `name`."""
        *body, branch = self.kernel
        target = f"{name}_{'branch' if self.entry is Entry.AT_BRANCH else 'epilogue'}"
        after: list[Line] = [*body]
        after += [f"{target}:"] if self.entry is Entry.AT_BRANCH else []
        after.append(branch.aimed_at(head))
        after += [f"{target}:"] if self.entry is Entry.GUARDED else []
        after += [*self.epilogue, *([f"{name}_done:"] if self.remainder else [])]
        return [*self._remainder_lines(name), *self.prologue, *self._way_in(target)], after

    def path(self, trips: int) -> Path:
        """What runs when the source loop makes `trips` passes."""
        rounds, single = divmod(trips, self.passes)
        path = list(self._remainder_path(single, goes_on=rounds > 0))
        if not rounds:
            return path
        *body, branch = self.kernel
        repeats, way_in = rounds - self.pipelined, self._way_in("target")
        path += _straight(self.prologue)
        if self.entry is Entry.AT_BRANCH:
            path += [(way_in[0].instruction, True), (branch.instruction, repeats > 0)]
        else:
            path += _straight(way_in) if repeats else [(way_in[0].instruction, True)]
        for left in reversed(range(repeats)):
            path += [*_straight(body), (branch.instruction, left > 0)]
        return path + _straight(self.epilogue)

    def _way_in(self, target: str) -> list[Operation]:
        if self.entry is Entry.AT_BRANCH:
            return [self._jump(target)]
        if self.entry is Entry.DIRECT:
            return []
        if self.counted:
            return [self._jump(target, Relation.AT_MOST), self.count_down()]
        return [Operation(self.builder.jump_unless(self.kernel[-1].instruction, target))]

    def _jump(self, label: str, relation: Relation | None = None) -> Operation:
        return Operation(self.builder.jump(label, relation))

    def _remainder_lines(self, name: str) -> Iterator[Line]:
        if self.remainder is None:
            return
        *body, branch = self.remainder.body
        if guard := self.remainder.guard:
            yield from (*guard, self._jump(f"{name}_single", Relation.BELOW))
        yield f"{name}_test:"
        yield from (*self.remainder.test, self._jump(f"{name}_multiple", Relation.EQUAL))
        yield from [f"{name}_single:"] if guard else []
        yield from (*body, branch.aimed_at(f"{name}_test"), self._jump(f"{name}_done"))
        yield f"{name}_multiple:"

    def _remainder_path(self, singles: int, goes_on: bool) -> Iterator[tuple[Instruction, bool]]:
        if self.remainder is None:
            return
        *body, branch = self.remainder.body
        jump = self.builder.jump("target")
        guard, test = _straight(self.remainder.guard), _straight(self.remainder.test)
        yield from [*guard, (jump, not goes_on)] if guard else []
        for done in range(singles):
            yield from [*test, (jump, False)] if done or goes_on or not guard else []
            yield from [*_straight(body), (branch.instruction, goes_on or done + 1 < singles)]
        yield from [*test, (jump, True)] if goes_on else [(jump, True)]


def _straight(operations: Sequence[Operation]) -> Path:
    return [(operation.instruction, False) for operation in operations]
