"""Says which statements of the source give way to which new lines."""

from __future__ import annotations

import sys
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from beatwise.analysis.regions import Region
from beatwise.codegen.emit.marks import Marking
from beatwise.codegen.graph.operation import Line, Operation
from beatwise.codegen.regalloc.framing import Listing
from beatwise.codegen.schedule.loop import Loop, Part, Section
from beatwise.frontend.machine.program import NOT_EXECUTABLE, Program
from beatwise.frontend.source.model import Source, StatementKind
from beatwise.frontend.source.written import reach_of_names
from beatwise.isa_models.base.operands import Expression


def place(
    source: Source,
    program: Program,
    region: Region,
    code: Sequence[Operation] | Loop,
    marking: Marking,
) -> Listing:
    slots = list(dict.fromkeys(located.statement or 0 for located in region.code))
    if not isinstance(code, Loop):
        return _dealt(source, slots, marking.block(code))
    skips = any(each.instruction.fork and each.instruction.fork.skips for each in code.kernel)
    has_parts = code.prologue or code.epilogue or code.pipelined or code.remainder
    if skips or not (has_parts or region.code[0].address.offset % 4):
        (kernel,) = marking.loop([Section(Part.KERNEL, [*code.kernel])])
        if skips:
            return dict.fromkeys(slots, ()) | _between_joins(region, code.kernel, kernel)
        return _dealt(source, slots, kernel)
    name = _fresh_name(program, region)
    label = _movable_label(source, program, region)
    # A 32-bit instruction that straddles two words can stall, most of all as a branch target.
    # Assemblers align a section that is not marked executable with zeros, which would run.
    zeros = NOT_EXECUTABLE in program.sections[region.code[0].address.base].traits
    aligned = [] if zeros else [".p2align 2"]
    if label is None:
        before, after = marking.loop(*code.sections(f"{name}_kernel", name))
        return _dealt(source, slots, [*before, *aligned, f"{name}_kernel:", *after])
    before, after = marking.loop(*code.sections(source.statements[label].label, name))
    return _dealt(source, slots, after) | {
        label: [*before, *aligned, source.statements[label].text]
    }


def _dealt(source: Source, slots: Sequence[int], lines: Sequence[Line]) -> Listing:
    """All stands at the first statement, but for what needs names that the region defines.

    The code moves on past a definition if it has come that far in the source too, or if nothing
    that is left would lose a name by that.
    """
    listing: dict[int, list[Line]] = {slot: [] for slot in slots}
    if not source.layout.names.change_within(slots[0], slots[-1]):
        return {**listing, slots[0]: lines}
    own = (line.statement if isinstance(line, Operation) else None for line in lines)
    reaches = [reach_of_names(source, n) if n in listing and n else range(sys.maxsize) for n in own]
    limits = list(accumulate((reach.stop for reach in reversed(reaches)), min))[::-1]
    current = 0
    for position, (line, reach) in enumerate(zip(lines, reaches, strict=True)):
        wanted = bisect_left(slots, reach.start)
        if wanted > current and (wanted <= position or slots[wanted] < limits[position]):
            current = wanted
        listing[slots[current]].append(line)
    return {**listing}


def _between_joins(region: Region, kernel: Sequence[Operation], lines: Sequence[Line]) -> Listing:
    """The labels at which branches rejoin the pass stay, and the code is dealt out around them."""
    forks = enumerate((each.instruction.fork for each in kernel), 1)
    joins = sorted({0, *(n + fork.skips for n, fork in forks if fork and fork.skips), len(kernel)})
    targets = {at.target for at in region.code if at.instruction.effect.branch}
    statements = (at.statement or 0 for at in region.code if at.address in targets)
    parts = (lines[start:stop] for start, stop in pairwise(joins))
    return dict(zip(statements, parts, strict=True))


def _fresh_name(program: Program, region: Region) -> str:
    """Made from the function and the label, so that an edit elsewhere does not change it."""
    stem = f"{region.function}_{region.label}"
    stem = ".Lbw_" + "".join(c if c.isascii() and c.isalnum() else "_" for c in stem)
    head = region.code[0].address
    namesakes = [
        name
        for name, address in program.labels.items()
        if name.partition("#")[0] == region.label and address < head
        if address >= program.routines[region.function].entry
    ]
    name = f"{stem}_{len(namesakes)}" if namesakes else stem
    while any(label.startswith(f"{name}_") for label in program.labels):
        name += "x"
    return name


def _movable_label(source: Source, program: Program, region: Region) -> int | None:
    """The statement of the loop's label, if nothing but the loop's own branch uses that label."""
    head, branch = region.code[0], region.code[-1]
    index = (head.statement or 0) - 1
    label, written = source.statements[index], source.statements[branch.statement or 0].instruction
    if (
        label.kind is not StatementKind.LABEL
        or written is None
        or Expression(label.label) not in written.operands
    ):
        return None
    others = (located for located in program.code.values() if located is not branch)
    pointers = (p for section in program.sections.values() for p in section.pointers.values())
    shared = (
        any(located.target == head.address for located in others)
        or any(
            p.base == head.address.base
            and p.offset & ~program.target.abi.code_bit == head.address.offset
            for p in pointers
        )
        or any(routine.entry == head.address for routine in program.routines.values())
        or sum(head.address in targets for targets in program.successors.values()) > 2
    )
    return None if shared else index
