"""Gives every value of a routine a register, with the order of its instructions fixed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from beatwise.analysis.liveness import Live, bytes_of, live_after_each, physical
from beatwise.analysis.values import spill_area
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.webs import Web, renamed, trace_webs
from beatwise.codegen.regalloc.allocation import spacing_rules
from beatwise.codegen.regalloc.pressure import pool
from beatwise.codegen.regalloc.runs import Run
from beatwise.constraints.colouring import colour
from beatwise.constraints.formula import Failure
from beatwise.constraints.problem import Spacing
from beatwise.constraints.solver import Solver
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.isa_models.base.rules import restrictions_on
from beatwise.isa_models.base.target import Target

_WORK = 5.0

# A value that stays within its run is a web. Those that cross an edge go by their name.
Value = Web | Register


@dataclass(frozen=True)
class Limits:
    off_limits: frozenset[Unit]  # for every value
    borrowed: frozenset[Unit]  # to be avoided, and restored at the end of a scope
    lost_in: Mapping[Run, Live]  # what the runs outside any scope overwrite


@dataclass(frozen=True)
class Assignment:
    operations: Mapping[Run, Sequence[Operation]]
    crossing: Mapping[Register, Register]


def assign(
    target: Target, runs: Sequence[Run], limits: Limits, solver: Solver
) -> Assignment | None:
    model = _Model(target, limits)
    traces = {run: model.add(run) for run in runs}
    registers = model.solve(solver)
    if registers is None:
        return None
    operations, area = {}, spill_area(target.registers)
    for run, at in traces.items():
        symbolic = (web for web in at.values() if web.register.symbolic)
        names = {web: registers[_value(web)] for web in symbolic if web.register != area}
        operations[run] = renamed(run.operations, at, names)
    crossing = {name: home for name, home in registers.items() if isinstance(name, Register)}
    return Assignment(operations, crossing)


def _value(web: Web) -> Value:
    return web.register if web.pinned or not web.register.symbolic else web


def _register(value: Value) -> Register:
    return value if isinstance(value, Register) else value.register


class _Model:
    def __init__(self, target: Target, limits: Limits) -> None:
        self._core, self._registers, self._limits = target.core, target.registers, limits
        self._numbers: dict[Value, int] = {}
        self._allowed: dict[int, frozenset[int]] = {}
        self._barred: dict[int, Live] = defaultdict(int)
        self._cliques: dict[frozenset[int], None] = {}
        self._spacings: dict[Spacing, None] = {}

    def add(self, run: Run) -> Mapping[tuple[int, int], Web]:
        code, live_out = instructions_of(run.operations), run.context.live_out
        live, at = live_after_each(code, live_out), trace_webs(code, live_out)
        lost = self._limits.lost_in.get(run, 0)
        current: dict[Register, Value] = {}
        self._together([self._number(name) for name in run.names_in(live[0])], live[0])
        for position, instruction in enumerate(code):
            operands = range(len(instruction.operands))
            webs = {n: at[position, n] for n in operands if (position, n) in at}
            written_last = sorted(webs.values(), key=lambda web: position in web.writers)
            current |= {web.register: _value(web) for web in written_last}
            busy = live[position + 1] | bytes_of(instruction.writes)
            self._together(
                [self._number(current.get(n, n)) for n in run.names_in(busy)], busy | lost
            )
            self._spacings |= dict.fromkeys(self._restrict(instruction, webs))
        return at

    def solve(self, solver: Solver) -> dict[Value, Register] | None:
        options = [self._options(value, number) for value, number in self._numbers.items()]
        indices = colour(options, self._cliques, self._spacings, _WORK, solver)
        if isinstance(indices, Failure):
            return None
        pairs = zip(self._numbers, indices, strict=True)
        return {value: Register(_register(value).bank, index) for value, index in pairs}

    def _number(self, value: Value) -> int:
        return self._numbers.setdefault(value, len(self._numbers))

    def _together(self, numbers: Sequence[int], busy: Live) -> None:
        self._cliques[frozenset(numbers)] = None
        for number in numbers:
            self._barred[number] |= busy & physical(self._registers)

    def _restrict(self, instruction: Instruction, webs: Mapping[int, Web]) -> Iterator[Spacing]:
        area = spill_area(self._registers)
        named = {operand: web for operand, web in webs.items() if web.register != area}
        if any(web.register.symbolic for web in named.values()):
            rules = restrictions_on(instruction, self._core)
            numbers = {operand: self._number(_value(web)) for operand, web in named.items()}
            for operand in numbers.keys() & rules.allowed.keys():
                allowed = rules.allowed[operand]
                self._allowed[numbers[operand]] = allowed & self._allowed.get(
                    numbers[operand], allowed
                )
            for first, second, differences in spacing_rules(rules):
                if first in numbers and second in numbers:
                    yield Spacing(numbers[first], numbers[second], differences)

    def _options(self, value: Value, number: int) -> dict[int, tuple[Unit, ...]]:
        register = _register(value)
        if not register.symbolic:
            return {int(register.index): register.units}
        candidates = [
            each
            for each in pool(register.bank, self._registers, self._limits.off_limits)
            if each.index in self._allowed.get(number, (each.index,))
            if not bytes_of(each.units) & self._barred[number]
        ]
        candidates.sort(key=lambda each: not self._limits.borrowed.isdisjoint(each.units))
        return {int(each.index): each.units for each in candidates}
