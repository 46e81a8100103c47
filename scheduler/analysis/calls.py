"""Pointers across the calls within a file: what a callee keeps, and what its callers hand it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from beatwise.analysis.memory import Caller, Memory, frame_is_private
from beatwise.analysis.pointers import Pointers, follow_pointers
from beatwise.analysis.tracking import Tracker
from beatwise.analysis.values import (
    INTACT_ARGUMENTS,
    Cell,
    Index,
    UnknownKind,
    Values,
    unknown,
    value_of,
)
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.machine.control import is_call, is_direct_call
from beatwise.frontend.machine.program import Linkage, Located, Program, Routine
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, const

_MOST_CONTEXTS = 64  # ways in which the callers of a routine, and theirs, reach it


class PointerFlow:
    """It follows each routine once, and only when asked about it or about a relative."""

    def __init__(self, program: Program, contracts: Mapping[str, Contract]) -> None:
        self.program, self.contracts = program, contracts
        self._by_entry = {routine.entry: routine for routine in program.routines.values()}
        self._alone: dict[str, Memory] = {}
        self._memories: dict[str, Memory] = {}
        self._solved: dict[str, Pointers | None] = {}  # None while it is under way

    def pointers(self, name: str, wanted: frozenset[Address]) -> Pointers:
        known, routine = self._solved.get(name), self.program.routines[name]
        own = wanted.intersection(routine.body)
        if known is None or not own <= known.before.keys():
            self._solved[name] = None
            calls = (at for at in routine.body if is_call(self.program.code[at]))
            memory, on_entry = self._memory_alone(name), self._on_entry(routine)
            known = follow_pointers(
                self.program, routine, own.union(calls), memory, on_entry, self._call
            )
            self._solved[name] = known
        return known

    def memory(self, name: str) -> Memory:
        if name not in self._memories:
            alone = self._memories[name] = self._memory_alone(name)  # all that a recursion finds
            callers = self._callers(self.program.routines[name])
            if sum(_contexts(caller.memory) for caller in callers) <= _MOST_CONTEXTS:
                self._memories[name] = replace(alone, callers=callers)
        return self._memories[name]

    def _memory_alone(self, name: str) -> Memory:
        if name not in self._alone:
            program, contract = self.program, self.contracts[name]
            private = frame_is_private(program, program.routines[name])
            values = self._on_entry(program.routines[name])
            known = {} if program.routines[name].called_here else contract.strides
            strides = {value_of(values, unit): allowed for unit, allowed in known.items()}
            memory = Memory(program.target, contract, program.sections, private, strides=strides)
            self._alone[name] = memory
        return self._alone[name]

    def _on_entry(self, routine: Routine) -> Values:
        """The proof of a caller in the file takes no fact of its callee for granted."""
        contract = self.contracts[routine.name]
        values: dict[Unit | Cell, Word] = {}
        if not routine.called_here:
            values |= {unit: const(value) for unit, value in contract.constants.items()}
            values |= {
                unit: unknown(UnknownKind.INDEX, Index(unit))
                for unit in sorted(contract.indices - contract.constants.keys())
            }
        return values | ({INTACT_ARGUMENTS: const(1)} if contract.standard_call else {})

    def _callers(self, routine: Routine) -> tuple[Caller, ...]:
        sites = self._call_sites.get(routine.entry, [])
        if routine.linkage is not Linkage.INTERNAL or self._owners[routine.entry] > 1:
            return ()
        return tuple(
            Caller(name, self.memory(name), self.pointers(name, frozenset()).before[at], at)
            for name, at in sites
        )

    def _call(self, tracker: Tracker, call: Located) -> None:
        registers, lost = self.program.target.registers, self.program.target.abi.call_overwrites
        callee = self._by_entry.get(call.target) if call.target and is_direct_call(call) else None
        if callee is None:
            tracker.call((unit for unit in registers.data_units if unit in lost), None, True)
            return
        if callee.linkage is not Linkage.EXPORTED:
            lost = frozenset(registers.data_units) - {registers.sp}
        is_recursive = callee.name in self._solved and self._solved[callee.name] is None
        known = None if is_recursive else self.pointers(callee.name, frozenset())
        tracker.call(
            (unit for unit in registers.data_units if unit in lost),
            known.on_return if known else None,
            frame_lasts=known is not None and not known.writes_arguments,
        )

    @cached_property
    def _call_sites(self) -> Mapping[Address | None, list[tuple[str, Address]]]:
        sites: dict[Address | None, list[tuple[str, Address]]] = {}
        for name, routine in self.program.routines.items():
            code = map(self.program.code.__getitem__, routine.body if routine.callees else ())
            for call in filter(is_direct_call, code):
                sites.setdefault(call.target, []).append((name, call.address))
        return sites

    @cached_property
    def _owners(self) -> Mapping[Address, int]:
        """For each entry, the routines that run it: more than one if some jump or fall into it."""
        bodies = [self._by_entry.keys() & each.body for each in self.program.routines.values()]
        return {entry: sum(entry in body for body in bodies) for entry in self._by_entry}


def _contexts(memory: Memory) -> int:
    return sum(_contexts(caller.memory) for caller in memory.callers) or 1
