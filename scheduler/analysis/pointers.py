"""The values of registers and stack words at the start of each basic block of a routine.

Where paths meet, a register is its value on the first path plus an unknown displacement.
Registers that move alike share the displacement, so two pointers that start 512 bytes apart
and advance together are still known to be 512 bytes apart. The classes start as one and are
split until they hold around every loop.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

from beatwise.analysis.memory import Memory
from beatwise.analysis.tracking import Tracker
from beatwise.analysis.values import (
    INTACT_ARGUMENTS,
    Cell,
    Index,
    UnknownKind,
    Values,
    is_word_stride,
    kind_of,
    possible_pointers,
    sources_of,
    unknown,
    value_of,
)
from beatwise.frontend.machine.control import is_call, is_return
from beatwise.frontend.machine.graph import (
    dominates,
    dominators,
    predecessors,
    retreating_edges,
    reverse_postorder,
)
from beatwise.frontend.machine.program import Located, Program, Routine
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import RegisterFile, Unit
from beatwise.isa_models.base.word import Word, summands

_Key = Unit | Cell


@dataclass(frozen=True)
class Pointers:
    before: Mapping[Address, Values]  # at the `wanted` instructions
    arriving: Mapping[Address, Values]  # the same, on first reaching a loop that starts there
    on_return: Values | None = None  # None unless it always ends by returning
    writes_arguments: bool = False  # it may store above the sp of its entry


def follow_pointers(
    program: Program,
    routine: Routine,
    wanted: frozenset[Address],
    memory: Memory,
    on_entry: Values,
    call: Callable[[Tracker, Located], None],
) -> Pointers:
    """`call` applies what a callee does."""
    return _Solver(program, routine, wanted, memory, on_entry, call).solve()


def nothing_known(site: Hashable, registers: RegisterFile) -> Values:
    return {unit: unknown(UnknownKind.UNKNOWN, (site, unit)) for unit in registers.data_units}


class _Solver:
    def __init__(
        self,
        program: Program,
        routine: Routine,
        wanted: frozenset[Address],
        memory: Memory,
        on_entry: Values,
        call: Callable[[Tracker, Located], None],
    ) -> None:
        self._memory, self._call = memory, call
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
        # For each loop header: the displacement of each value that the loop moves.
        self._moves: dict[Address, dict[_Key, Word]] = defaultdict(dict)
        self._lost: dict[Address, set[Cell]] = defaultdict(set)  # and the cells that it spoils
        self._starts: dict[Address, Values] = {}
        self._ends: dict[Address, Values] = {}
        self._before: dict[Address, Values] = {}
        self._arriving: dict[Address, Values] = {}
        self._returns: dict[Address, Values] = {}
        self._writes_arguments = False

    def solve(self) -> Pointers:
        headers = sorted({head for _, head in self._back}) if self._reducible else []
        changed = True
        while changed:
            for head in self._order:
                self._run(head)
            changed = sum(self._split(head) for head in headers) > 0
        return Pointers(self._before, self._arriving, self._on_return(), self._writes_arguments)

    def _on_return(self) -> Values | None:
        for code in self._blocks.values():
            successors = self._program.successors[code[-1].address]
            leaves = not successors or any(to not in self._blocks for to in successors)
            if leaves and not is_return(code[-1]):
                return None
        ends = list(self._returns.values())
        return self._joined("return", ends) if ends and self._reducible else None

    def _run(self, head: Address) -> None:
        values = self._arriving[head] = self._arrival(head)
        if not self._memory.private_frame and len(self._incoming[head]) > (head != self._entry):
            self._lost[head].add(INTACT_ARGUMENTS)  # here the proof keeps only what was stored
        start = {key: value for key, value in values.items() if key not in self._lost[head]}
        for key, step in self._moves[head].items():
            if key in start or not isinstance(key, Cell):
                start[key] = value_of(start, key) + step
        latches = [self._ends[end] for end in self._latches(head) if end in self._ends]
        moving = {key: start[key] for key in self._moves[head] if key in start}
        start |= self._devices(("loop", head), moving, latches)
        self._starts[head], tracker = start, Tracker(start, self._memory, head)
        for located in self._blocks[head]:
            if located.address in self._wanted:
                self._before[located.address] = tracker.values
            if is_return(located):  # which changes nothing for the code that a condition leads to
                leaving = Tracker(tracker.values, self._memory, located.address)
                leaving.step(replace(located.instruction, condition=None))
                self._returns[located.address] = leaving.values
                continue
            span = tracker.step(located.instruction)
            if span and span.store and located.instruction.reads_sp:
                elsewhere = span.base is not value_of({}, self._registers.sp)
                self._writes_arguments |= elsewhere or span.is_argument(self._registers)
            if is_call(located):
                self._call(tracker, located)
        self._ends[head] = tracker.values

    def _arrival(self, head: Address) -> Values:
        if not self._reducible:
            return nothing_known(head, self._registers)
        forward = [before for before in self._incoming[head] if (before, head) not in self._back]
        ends = [self._on_entry] if head == self._entry else [self._ends[end] for end in forward]
        return self._joined(head, ends)

    def _joined(self, site: Hashable, ends: Sequence[Values]) -> Values:
        first, *others = ends
        if not others:
            return first
        cells = [cell for cell in _cells(first) if all(cell in other for other in others)]
        kept = {key: v for key, v in first.items() if not isinstance(key, Cell) or key in cells}
        keys: list[_Key] = [*self._units, *cells]
        moves = _displacements(("join", site), keys, first, others, {})
        moved = {key: value_of(first, key) + step for key, step in moves.items()}
        return {**kept, **moved, **self._devices(site, moved, others)}

    def _devices(self, site: Hashable, values: Values, ends: Sequence[Values]) -> Values:
        """For each of the `values` that hides a device's address at one of the ends."""
        is_device, start = self._memory.is_device, self._memory.target.abi.device_start

        def hides(value: Word, end: Word) -> bool:
            """Beside a pointer, a small negative constant is an address too."""
            is_high = (end.value or 0) >= start and any(possible_pointers(value))
            return is_high or is_device(end)

        return {
            key: unknown(UnknownKind.UNKNOWN, (site, key)) + start
            for key, value in values.items()
            if any(hides(value, value_of(end, key)) for end in ends) and not is_device(value)
        }

    def _latches(self, head: Address) -> list[Address]:
        return [end for end in self._incoming[head] if (end, head) in self._back]

    def _split(self, head: Address) -> bool:
        start, known = self._starts[head], self._moves[head]
        ends = [self._ends[end] for end in self._latches(head)]
        lost = {cell for cell in _cells(start) if not all(cell in end for end in ends)}
        self._lost[head] |= lost
        keys: list[_Key] = [*self._units, *(cell for cell in _cells(start) if cell not in lost)]
        self._moves[head] = _displacements(("loop", head), keys, start, ends, known)
        return bool(lost) or self._moves[head] != known


def _cells(values: Values) -> list[Cell]:
    return [key for key in values if isinstance(key, Cell)]


def _displacements(
    site: Hashable,
    keys: Sequence[_Key],
    start: Values,
    ends: Sequence[Values],
    known: Mapping[_Key, Word],
) -> dict[_Key, Word]:
    """One unknown for each class of values that have always taken the same steps."""
    classes: dict[Hashable, Word] = {}
    moves = {}
    for key in keys:
        previous = known.get(key)
        if previous is None and all(end.get(key) is start.get(key) for end in ends):
            continue
        value = value_of(start, key)
        taken = tuple(value_of(end, key) - value for end in ends)
        if previous is not None or any(step.value != 0 for step in taken):
            steps = taken if previous is None else (*taken, previous)
            own = _displacement((site, key), value, steps)
            moves[key] = classes.setdefault((previous, taken, kind_of(own)), own)
    return moves


def _displacement(site: Hashable, value: Word, steps: Sequence[Word]) -> Word:
    atoms = [atom for step in steps for atom, _ in summands(step)[1]]
    if all(kind_of(atom) is UnknownKind.STRIDE for atom in atoms):
        words = all(map(is_word_stride, atoms)) and all(summands(s)[0] % 4 == 0 for s in steps)
        return unknown(UnknownKind.STRIDE, (site, words))
    # A multiple of the value itself is no index, nor is anything made of it and of another.
    own = {atom for atom, _ in possible_pointers(value)}
    for step in steps:
        made_of = set(sources_of(step))
        leaves = not own.isdisjoint(atoms) or (len(made_of) > 1 and not own.isdisjoint(made_of))
        if leaves or next(possible_pointers(step), None) is not None:
            return unknown(UnknownKind.DRIFT, site)
    return unknown(UnknownKind.INDEX, Index(site))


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
