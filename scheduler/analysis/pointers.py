"""Register values at the start of each basic block of a routine.

Where paths meet, a register is its value on the first path plus an unknown displacement.
Registers that move alike share the displacement, so two pointers that start 512 bytes apart
and advance together are still known to be 512 bytes apart. The classes start as one and are
split until they hold around every loop.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from beatwise.analysis.values import (
    INTACT_ARGUMENTS,
    Tracker,
    UnknownKind,
    Values,
    is_word_stride,
    kind_of,
    unknown,
    value_of,
)
from beatwise.frontend.machine.control import is_call
from beatwise.frontend.machine.graph import (
    dominates,
    dominators,
    predecessors,
    retreating_edges,
    reverse_postorder,
)
from beatwise.frontend.machine.program import Linkage, Located, Program, Routine
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import RegisterFile, Unit
from beatwise.isa_models.base.word import Word, const, summands


@dataclass(frozen=True)
class Pointers:
    before: Mapping[Address, Values]  # at the `wanted` instructions
    arriving: Mapping[Address, Values]  # the same, on first reaching a loop that starts there


def follow_pointers(
    program: Program, routine: Routine, wanted: frozenset[Address], guarded_arguments: bool
) -> Pointers:
    """`guarded_arguments`: only the routine's own stores through sp can reach its arguments."""
    solver = _Solver(
        program, routine, wanted, {INTACT_ARGUMENTS: const(1)} if guarded_arguments else {}
    )
    pointers = solver.solve()
    if guarded_arguments and solver.may_change_arguments:
        return _Solver(program, routine, wanted, {}).solve()
    return pointers


def nothing_known(site: Hashable, registers: RegisterFile) -> Values:
    return {unit: unknown(UnknownKind.UNKNOWN, (site, unit)) for unit in registers.data_units}


class _Solver:
    def __init__(
        self, program: Program, routine: Routine, wanted: frozenset[Address], on_entry: Values
    ) -> None:
        self.may_change_arguments = False
        self._on_entry, self._registers = on_entry, program.target.registers
        self._program, self._entry, self._wanted = program, routine.entry, wanted
        self._blocks = _basic_blocks(program, routine)
        written = (program.code[address].instruction.writes for address in routine.body)
        symbolic = {unit for units in written for unit in units if unit.endswith(">")}
        self._units = (*self._registers.data_units, *sorted(symbolic))
        graph = {head: program.successors[code[-1].address] for head, code in self._blocks.items()}
        self._order = reverse_postorder(routine.entry, graph)
        self._incoming = predecessors(self._order, graph)
        self._back = set(retreating_edges(routine.entry, graph))
        immediate = dominators(routine.entry, graph)
        self._reducible = all(dominates(head, latch, immediate) for latch, head in self._back)
        # For each loop header: the displacement of each register that the loop moves.
        self._moves: dict[Address, dict[Unit, Word]] = defaultdict(dict)
        self._starts: dict[Address, Values] = {}
        self._ends: dict[Address, Values] = {}
        self._before: dict[Address, Values] = {}
        self._arriving: dict[Address, Values] = {}

    def solve(self) -> Pointers:
        headers = sorted({head for _, head in self._back}) if self._reducible else []
        changed = True
        while changed:
            for head in self._order:
                self._run(head)
            changed = sum(self._split(head) for head in headers) > 0
        return Pointers(self._before, self._arriving)

    def _run(self, head: Address) -> None:
        values = self._arriving[head] = self._arrival(head)
        moved = {unit: value_of(values, unit) + step for unit, step in self._moves[head].items()}
        self._starts[head] = {**values, **moved}
        tracker = Tracker(self._starts[head], self._program.sections, head)
        for located in self._blocks[head]:
            if located.address in self._wanted:
                self._before[located.address] = dict(tracker.values)
            span = tracker.step(located.instruction)
            if span and span.store and located.instruction.reads_sp:
                elsewhere = span.base is not value_of({}, self._registers.sp)
                self.may_change_arguments |= elsewhere or span.is_argument(self._registers)
            self.may_change_arguments |= is_call(located)
            if is_call(located):
                tracker.forget(self._lost_in_call(located))
        self._ends[head] = tracker.values

    def _lost_in_call(self, call: Located) -> tuple[Unit, ...]:
        routines = self._program.routines.values()
        private = any(
            r.entry == call.target and r.linkage is not Linkage.EXPORTED for r in routines
        )
        registers, lost = self._registers, self._program.target.abi.call_overwrites
        lost |= set(registers.data_units) - {registers.sp} if private else set()
        return tuple(unit for unit in registers.data_units if unit in lost)

    def _arrival(self, head: Address) -> Values:
        if not self._reducible:
            return nothing_known(head, self._registers)
        forward = [before for before in self._incoming[head] if (before, head) not in self._back]
        first, *others = (
            [self._on_entry] if head == self._entry else [self._ends[end] for end in forward]
        )
        if not others:
            return first
        gaps = {u: tuple(value_of(o, u) - value_of(first, u) for o in others) for u in self._units}
        moves = _displacements(("join", head), gaps, {})
        return {**first, **{unit: value_of(first, unit) + step for unit, step in moves.items()}}

    def _split(self, head: Address) -> bool:
        start, known = self._starts[head], self._moves[head]
        ends = [self._ends[end] for end in self._incoming[head] if (end, head) in self._back]
        steps = {
            u: tuple(value_of(end, u) - value_of(start, u) for end in ends) for u in self._units
        }
        self._moves[head] = _displacements(("loop", head), steps, known)
        return self._moves[head] != known


def _displacements(
    site: Hashable, steps: Mapping[Unit, tuple[Word, ...]], known: Mapping[Unit, Word]
) -> dict[Unit, Word]:
    """One unknown for each class of registers that have always taken the same steps."""
    classes: dict[Hashable, Word] = {}
    moves = {}
    for unit, taken in steps.items():
        previous = known.get(unit)
        if previous is None and all(step.value == 0 for step in taken):
            continue
        atoms = [atom for step in taken for atom, _ in summands(step)[1]]
        atoms += [] if previous is None else [previous]
        kind = (
            UnknownKind.STRIDE
            if all(kind_of(atom) is UnknownKind.STRIDE for atom in atoms)
            else UnknownKind.DRIFT
        )
        words = all(map(is_word_stride, atoms)) and all(summands(s)[0] % 4 == 0 for s in taken)
        moves[unit] = classes.setdefault((previous, taken), unknown(kind, (site, unit, words)))
    return moves


def _basic_blocks(program: Program, routine: Routine) -> dict[Address, list[Located]]:
    heads = {routine.entry}
    for address in routine.body:
        successors = program.successors[address]
        if successors != (program.code[address].following,):
            heads.update(successors)
    blocks: dict[Address, list[Located]] = {}
    for head in sorted(heads.intersection(routine.body)):
        block = blocks[head] = [program.code[head]]
        while program.successors[block[-1].address] == (following := block[-1].following,):
            if following in heads or following not in program.code:
                break
            block.append(program.code[following])
    return blocks
