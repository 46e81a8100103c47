"""A scheduled loop: its parts, the lines that join them, and the path that a count takes.

    remainder   single passes, until the count is a multiple of the passes in the kernel
    prologue    constants, then the first stage of the first pass
    fills       with more than two stages, each starts one more pass
    kernel      each stage for another pass, then the branch
    epilogue    the later stages of the last passes
    trailer     in place of a remainder: the source's tail-predicated loop, for the last elements

The branch that decides on another pass ends the first stage, so no work is started for a pass
that the source would not make.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from beatwise.analysis.liveness import Live
from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import Line, Operation
from beatwise.codegen.rewrite.unrolled import Remainder, Trailer
from beatwise.isa_models.base.builder import CodeBuilder, Relation
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.timing_classes import TimingClass

Path = list[tuple[Instruction, bool]]  # instructions, and whether each branches


class Entry(Enum):
    """How the prologue leads into the kernel."""

    DIRECT = auto()  # passes do not overlap, or there are certain to be enough of them
    GUARDED = auto()  # a branch skips the kernel if no further pass follows
    AT_BRANCH = auto()  # it jumps to the kernel's own branch, which leaves the flags alone


class Part(Enum):
    """Each with its name for a reader of the output."""

    OPENING = "set-up for the full vectors"
    REMAINDER = "remainder"
    PROLOGUE = "prologue"
    FILL = "fill"
    KERNEL = "kernel"
    EPILOGUE = "epilogue"
    DRAIN = "drain"
    TRAILER = "trailer"


class Section(NamedTuple):
    part: Part
    lines: list[Line]


@dataclass(frozen=True)
class Fill:
    """A guard stands before it, as before the kernel."""

    operations: Sequence[Operation]
    drain: Sequence[Operation]  # runs in place of all that follows, if no further pass does
    context: RegionContext


@dataclass(frozen=True)
class Loop:
    builder: CodeBuilder
    kernel: Sequence[Operation]  # ends in the branch
    prologue: Sequence[Operation] = ()
    epilogue: Sequence[Operation] = ()
    entry: Entry = Entry.DIRECT
    stages: int = 1
    fills: Sequence[Fill] = ()  # none for a direct entry, whose prologue holds them
    passes: int = 1  # of the source loop, in one of the kernel
    remainder: Remainder | Trailer | None = None
    # For joining the prologue and the epilogue with the code around the loop.
    live_after_prologue: Live = 0
    after_kernel: RegionContext | None = None

    @property
    def pipelined(self) -> bool:
        return self.stages > 1

    @property
    def counted(self) -> bool:
        """Whether it ends in a branch that counts the passes down by itself."""
        return self.kernel[-1].instruction.form.timing is TimingClass.LOOP_END

    @property
    def ends_in_epilogue(self) -> bool:
        """Whether every count leaves through it."""
        return bool(self.epilogue) and not (self.remainder or self.fills)

    @property
    def settled_rounds(self) -> int:
        """From so many passes of the kernel's size on, each further one is a run of the kernel."""
        return max(3, self.stages + 1 + isinstance(self.remainder, Trailer))

    @property
    def operations(self) -> list[Operation]:
        single = self.remainder.operations if self.remainder else ()
        filling = (each for fill in self.fills for each in (*fill.operations, *fill.drain))
        return [*single, *self.prologue, *filling, *self.kernel, *self.epilogue]

    def count_down(self) -> Operation:
        return Operation(self.builder.add(self.builder.LOOP_COUNTER, -1))

    def sections(self, head: str, name: str) -> tuple[list[Section], list[Section]]:
        """What stands before and after the kernel's label `head`. New labels start with `name`."""
        *body, branch = self.kernel
        target = f"{name}_{'branch' if self.entry is Entry.AT_BRANCH else 'epilogue'}"
        opening = Part.OPENING if isinstance(self.remainder, Trailer) else Part.REMAINDER
        before = [Section(opening, [*self._opening_lines(name)])]
        before.append(Section(Part.PROLOGUE, [*self.prologue]))
        joined = [f"{target}:"] * (self.entry is Entry.AT_BRANCH)
        skipped = [f"{target}:"] * (self.entry is Entry.GUARDED)
        after = [
            Section(Part.KERNEL, [*body, *joined, branch.aimed_at(head)]),
            Section(Part.EPILOGUE, [*skipped, *self.epilogue]),
        ]
        for started, fill in enumerate(self.fills, 1):
            before[-1].lines.extend(self._way_in(f"{name}_drain{started}"))
            before.append(Section(Part.FILL, [*fill.operations]))
            after[-1].lines.append(self._jump(f"{name}_done"))
            after.append(Section(Part.DRAIN, [f"{name}_drain{started}:", *fill.drain]))
        before[-1].lines.extend(self._way_in(target))
        return before, [*after, Section(Part.TRAILER, self._closing_lines(name))]

    def path(self, trips: int) -> Path:
        """What runs when the source loop makes `trips` passes."""
        if isinstance(self.remainder, Trailer):
            return self._trailed_path(self.remainder, trips)
        rounds, single = divmod(trips, self.passes)
        path = list(self._remainder_path(self.remainder, single, goes_on=rounds > 0))
        return path + self._rounds_path(rounds) if rounds else path

    def _rounds_path(self, rounds: int) -> Path:
        path, way_in = _straight(self.prologue), self._way_in("target")
        onward = [(self.builder.jump("target"), True)]
        for started, fill in enumerate(self.fills, 1):
            if started == rounds:
                path += [(way_in[0].instruction, True), *_straight(fill.drain)]
                return path if fill is self.fills[-1] else path + onward
            path += _straight([*way_in, *fill.operations])
        repeats = rounds - self.stages + 1
        if self.entry is Entry.AT_BRANCH:
            path += [(way_in[0].instruction, True), (self.kernel[-1].instruction, repeats > 0)]
        else:
            path += _straight(way_in) if repeats else [(way_in[0].instruction, True)]
        path += [*_repeated(self.kernel, repeats), *_straight(self.epilogue)]
        return path + onward if self.fills else path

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

    def _opening_lines(self, name: str) -> Iterator[Line]:
        if isinstance(self.remainder, Trailer):
            yield from (*self._trailer_guard(self.remainder, f"{name}_last"), self.remainder.unmask)
        elif self.remainder is not None:
            *body, branch = self.remainder.body
            if guard := self.remainder.trusting:
                yield from self.remainder.guard
                yield Operation(self.builder.jump_unless(guard, f"{name}_single"))
            yield f"{name}_test:"
            yield from (*self.remainder.test, self._jump(f"{name}_multiple", Relation.EQUAL))
            yield from [f"{name}_single:"] if guard else []
            yield from (*body, branch.aimed_at(f"{name}_test"), self._jump(f"{name}_done"))
            yield f"{name}_multiple:"

    def _closing_lines(self, name: str) -> list[Line]:
        if not isinstance(self.remainder, Trailer):
            return [f"{name}_done:"] if self.remainder or self.fills else []
        *body, branch = self.remainder.body
        return [self.remainder.restart, f"{name}_last:", *body, branch.aimed_at(f"{name}_last")]

    def _trailer_guard(self, trailer: Trailer, target: str) -> list[Operation]:
        """Leaves all to the trailer, unless each stage gets a round and an element is left."""
        if not trailer.guarded:
            return []
        compare = self.builder.compare(self.builder.LOOP_COUNTER, self.stages * trailer.elements)
        return [Operation(compare), self._jump(target, Relation.AT_MOST)]

    def _trailed_path(self, trailer: Trailer, trips: int) -> Path:
        guard, rounds = self._trailer_guard(trailer, "target"), (trips - 1) // self.passes
        if rounds < self.stages:
            skip = [(each.instruction, each is guard[-1]) for each in guard]
            return skip + _repeated(trailer.body, trips)
        path = [*_straight([*guard, trailer.unmask]), *self._rounds_path(rounds)]
        last = _repeated(trailer.body, trips - rounds * self.passes)
        return [*path, (trailer.restart.instruction, False), *last]

    def _remainder_path(
        self, remainder: Remainder | None, singles: int, goes_on: bool
    ) -> Iterator[tuple[Instruction, bool]]:
        if remainder is None:
            return
        *body, branch = remainder.body
        jump = self.builder.jump("target")
        guard, test = _straight(remainder.guard), _straight(remainder.test)
        yield from [*guard, (jump, not goes_on)] if guard else []
        for done in range(singles):
            yield from [*test, (jump, False)] if done or goes_on or not guard else []
            yield from [*_straight(body), (branch.instruction, goes_on or done + 1 < singles)]
        yield from [*test, (jump, True)] if goes_on else [(jump, True)]


def _straight(operations: Sequence[Operation]) -> Path:
    return [(operation.instruction, False) for operation in operations]


def _repeated(loop: Sequence[Operation], count: int) -> Path:
    body, branch = _straight(loop[:-1]), loop[-1].instruction
    return [step for left in reversed(range(count)) for step in (*body, (branch, left > 0))]
