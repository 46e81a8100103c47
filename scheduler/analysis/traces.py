"""Finds the innermost loops of several regions, each as its longest pass."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise

from beatwise.analysis.liveness import Live, Liveness
from beatwise.analysis.regions import Region, after_directives, entered_places, place_names
from beatwise.frontend.machine.control import is_call, transfer
from beatwise.frontend.machine.graph import Loop, natural_loops, reverse_postorder
from beatwise.frontend.machine.program import Located, Program
from beatwise.frontend.source.model import Source
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address, Expression


@dataclass(frozen=True, eq=False)
class Trace:
    whole: Region  # in the order of the pass, which ends in a taken branch
    pieces: tuple[Region, ...]  # its regions, and each instruction between them
    is_straight: bool  # it is all of the loop, and its branches only leave or skip forwards
    live_at_targets: Mapping[Address, Live]  # by branch, where the target lies in this file


def find_traces(
    source: Source,
    program: Program,
    regions: Sequence[Region],
    cuts: frozenset[Address],
    liveness: Liveness,
) -> list[Trace]:
    starting = {region.code[0].address: region for region in regions}
    passes = {code[0].address: code for code in _longest_passes(program, regions)}
    if not passes:
        return []
    names, entered = place_names(source, program), entered_places(source, program)
    cuts |= after_directives(source, program.code.values())
    traces = []
    for head, code in passes.items():
        known = [starting[at.address] for at in code if at.address in starting]
        if known and not any(region.is_loop for region in known):
            whole = Region(known[0].routines, names[head], code, True)
            pieces = tuple(_pieces(whole, starting))
            straight = _is_straight(source, program, whole, pieces, entered, cuts)
            jumps = ((at.address, at.target) for at in code if at.instruction.effect.branch)
            live = {at: liveness.before[to] for at, to in jumps if to and to in liveness.before}
            traces.append(Trace(whole, pieces, straight, live))
    return traces


def _longest_passes(program: Program, regions: Sequence[Region]) -> Iterator[tuple[Located, ...]]:
    """Without those that make a call, whose cycles would say little."""
    successors = program.successors
    closing = {region.code[-1].address for region in regions if region.is_loop}
    for routine in program.routines.values():
        if any(to <= at for at in routine.body if at not in closing for to in successors[at]):
            loops = natural_loops(routine.entry, successors)
            for loop in loops:
                code = [program.code[address] for address in loop.body]
                inner = any(each.header in loop.body for each in loops if each is not loop)
                if not inner and not any(is_call(at) or at.statement is None for at in code):
                    yield _longest_pass(program, loop)


def _longest_pass(program: Program, loop: Loop[Address]) -> tuple[Located, ...]:
    inside = {at: program.successors[at] for at in loop.body}
    order = reverse_postorder(loop.header, inside)
    paths: dict[Address, tuple[Address, ...]] = {}  # from each instruction to the end of a pass
    for address in reversed(order):
        onward = (paths[to] for to in inside[address] if to in paths)
        paths[address] = address, *max(onward, key=len, default=())
    code = [program.code[address] for address in paths[loop.header]]
    steps = enumerate(pairwise([*code, code[0]]), 1)
    end = max((n for n, (at, then) in steps if at.following != then.address), default=0)
    return *code[end:], *code[:end]


def _pieces(whole: Region, starting: Mapping[Address, Region]) -> Iterator[Region]:
    position = 0
    while position < len(whole.code):
        at = whole.code[position]
        yield (piece := starting.get(at.address) or Region(whole.routines, "", (at,), False))
        position += len(piece.code)


def _is_straight(
    source: Source,
    program: Program,
    whole: Region,
    pieces: Sequence[Region],
    entered: frozenset[Address],
    cuts: frozenset[Address],
) -> bool:
    head, *rest = (at.address for at in whole.code)
    branches = [at for at in whole.code if at.instruction.effect.branch]
    between = [piece.code for piece in pieces if not piece.label]
    skips = [(at.address, at.target) for at in branches[:-1] if at.target in (head, *rest)]
    labels = (name.partition("#")[0] for name, at in program.labels.items() if at == head)
    # In a prologue, a jump to the next label of the loop's own number would lead to the loop.
    ambiguous = {Expression(f"{name}f") for name in labels if name.isdigit()}
    return (
        all(at.following == then.address for at, then in pairwise(whole.code))
        and between == [(at,) for at in branches]
        and all(_is_plain_test(source, at, ambiguous) for at in branches)
        and all(piece.routines == whole.routines for piece in pieces if piece.label)
        and all(start < end for start, end in skips)
        and not any(a < c < b < d for a, b in skips for c, d in skips)
        and cuts.isdisjoint(rest)
        and entered.intersection(rest) <= {end for _, end in skips}
    )


def _is_plain_test(source: Source, at: Located, ambiguous: Set[Expression]) -> bool:
    written, branch = source.statements[at.statement or 0].instruction, at.instruction.effect.branch
    if written is None or branch is None or transfer(at) is not Transfer.JUMP:
        return False
    return branch.condition.value is None and ambiguous.isdisjoint(written.operands)
