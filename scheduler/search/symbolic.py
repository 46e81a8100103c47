"""Gives symbolic registers physical ones, function by function and in source order.

Scheduling renames them again. This step settles what crosses from one region to the next, and
gives every region a valid answer before any search.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace

from beatwise.constraints.colouring import colour
from beatwise.constraints.formula import Failure
from beatwise.constraints.problem import Spacing
from beatwise.contract import CALL_OVERWRITES, Contract
from beatwise.errors import InputError
from beatwise.flow.liveness import (
    EVERYTHING,
    Live,
    Liveness,
    analyze_liveness,
    bytes_of,
    live_units,
)
from beatwise.flow.regions import with_callees
from beatwise.isa_models.core import Core
from beatwise.isa_models.instruction import Address
from beatwise.isa_models.registers import BANK_SIZES, Register
from beatwise.isa_models.syntax import restrictions_on
from beatwise.machine.control import is_call
from beatwise.machine.program import Linkage, Located, Program, Routine
from beatwise.search.allocation import spacing_rules
from beatwise.search.webs import register_operands, starts_afresh

_WORK = 20.0
_CORE_ORDER = (*range(9), 12, 10, 11, 9, 14)  # low registers have the short encodings

# A symbolic register just before (False) or just after (True) an instruction.
Point = tuple[Address, Register, bool]


def is_symbolic(located: Located) -> bool:
    return any(register.symbolic for register in register_operands(located.instruction).values())


def allocate(core: Core, program: Program, contracts: Mapping[str, Contract]) -> Program:
    """The same program with physical registers throughout."""
    if not any(map(is_symbolic, program.code.values())):
        return program
    liveness = analyze_liveness(program, contracts, trust_aapcs=True)
    code = dict(program.code)
    for routine in sorted(program.routines.values(), key=lambda routine: -len(routine.body)):
        if any(is_symbolic(code[address]) for address in routine.body):
            code |= _Function(core, program, routine, contracts[routine.name], liveness).allocated()
    return replace(program, code=code)


class _Function:
    def __init__(
        self, core: Core, program: Program, routine: Routine, contract: Contract, live: Liveness
    ) -> None:
        self._core, self._program, self._routine = core, program, routine
        self._contract, self._live = contract, live
        self._code = [program.code[address] for address in routine.body]
        named = (r for each in self._code for r in register_operands(each.instruction).values())
        self._owner = {unit: register for register in named for unit in register.units}
        self._parent: dict[Point, Point] = {}
        self._names: dict[Hashable, int] = {}
        self._choices: list[list[Register]] = []

    def allocated(self) -> dict[Address, Located]:
        self._refuse_undefined()
        for located in self._code:
            self._connect(located)
        spacings = [spacing for located in self._code for spacing in self._restrict(located)]
        cliques = self._cliques()
        options = [{int(r.index): r.units for r in choices} for choices in self._choices]
        registers = colour(options, cliques, spacings, _WORK)
        if isinstance(registers, Failure):
            raise self._shortage()
        return {
            each.address: self._renamed(each, registers) for each in self._code if is_symbolic(each)
        }

    def _symbolic(self, live: Live) -> list[Register]:
        units = live_units(live & ~EVERYTHING)
        return sorted({self._owner[unit] for unit in units if unit in self._owner}, key=str)

    def _refuse_undefined(self) -> None:
        for register in self._symbolic(self._live.before[self._routine.entry]):
            reader = next(
                e for e in self._code if not e.instruction.reads.isdisjoint(register.units)
            )
            raise InputError(
                f"{register} may be read before all of it is written "
                "(a conditional or predicated instruction also reads its destination)",
                reader.origin,
            )

    def _root(self, point: Point) -> Point:
        path = []
        while point in self._parent:
            path.append(point)
            point = self._parent[point]
        self._parent.update(dict.fromkeys(path, point))
        return point

    def _join(self, one: Point, other: Point) -> None:
        if (first := self._root(one)) != (second := self._root(other)):
            self._parent[second] = first

    def _points(self, located: Located) -> dict[int, Point]:
        instruction, after = located.instruction, self._live.after[located.address]
        return {
            operand: (located.address, register, starts_afresh(instruction, operand, after))
            for operand, register in register_operands(instruction).items()
        }

    def _connect(self, located: Located) -> None:
        """Joins the points that hold one value, so that a reused name is not one register."""
        address, points = located.address, self._points(located).values()
        fresh = {register for _, register, is_new in points if is_new}
        present = [*self._symbolic(self._live.after[address]), *(point[1] for point in points)]
        for register in present:
            if register.symbolic and register not in fresh:
                self._join((address, register, False), (address, register, True))
        for successor in self._program.successors[address]:
            for register in self._symbolic(self._live.before.get(successor, 0)):
                self._join((address, register, True), (successor, register, False))

    def _name(self, point: Point) -> int:
        register = point[1]
        key = self._root(point) if register.symbolic else register
        if key not in self._names:
            self._names[key] = len(self._choices)
            self._choices.append(self._candidates(register) if register.symbolic else [register])
        return self._names[key]

    def _candidates(self, symbolic: Register) -> list[Register]:
        barred = self._contract.reserved | (set() if "r9" in self._owner else {"r9"})
        order = _CORE_ORDER if symbolic.bank == "r" else range(BANK_SIZES[symbolic.bank])
        registers = (Register(symbolic.bank, index) for index in order)
        return [register for register in registers if barred.isdisjoint(register.units)]

    def _restrict(self, located: Located) -> Iterator[Spacing]:
        if is_symbolic(located):
            rules, points = restrictions_on(located.instruction, self._core), self._points(located)
            names = {operand: self._name(point) for operand, point in points.items()}
            for operand, allowed in rules.allowed.items():
                if operand in points and points[operand][1].symbolic:
                    choices = self._choices[names[operand]]
                    choices[:] = [register for register in choices if register.index in allowed]
            for first, second, differences in spacing_rules(rules):
                if first in names and second in names:
                    yield Spacing(names[first], names[second], differences)

    def _holders(self, located: Located) -> tuple[list[Register], Live]:
        """The symbolic and the physical registers in use just after an instruction."""
        busy = self._live.after[located.address] | bytes_of(located.instruction.writes)
        return self._symbolic(busy), busy & EVERYTHING | self._lost_in_call(located)

    def _cliques(self) -> list[frozenset[int]]:
        cliques: dict[frozenset[int], None] = {}
        barred: dict[int, Live] = defaultdict(int)
        for located in self._code:
            symbolic, physical = self._holders(located)
            clique = frozenset(self._name((located.address, each, True)) for each in symbolic)
            cliques[clique] = None
            for name in clique:
                barred[name] |= physical
        for name, busy in barred.items():
            self._choices[name] = [r for r in self._choices[name] if not bytes_of(r.units) & busy]
        return list(cliques)

    def _lost_in_call(self, located: Located) -> Live:
        if not is_call(located):
            return 0
        routines = self._program.routines
        callees = [r for r in routines.values() if r.entry == located.target]
        private = with_callees(
            self._program, (r.name for r in callees if r.linkage is not Linkage.EXPORTED)
        )
        code = (self._program.code[address] for name in private for address in routines[name].body)
        written = {unit for each in code for unit in each.instruction.writes}
        return bytes_of(CALL_OVERWRITES | written) & EVERYTHING

    def _renamed(self, located: Located, registers: tuple[int, ...]) -> Located:
        operands = list(located.instruction.operands)
        for operand, point in self._points(located).items():
            operands[operand] = Register(point[1].bank, registers[self._name(point)])
        return replace(located, instruction=located.instruction.with_operands(operands))

    def _shortage(self) -> InputError:
        def excess(located: Located, bank: str) -> tuple[int, int, list[Register]]:
            symbolic, physical = self._holders(located)
            values = [register for register in symbolic if register.bank == bank]
            pool = self._candidates(Register(bank, "any"))
            free = sum(not bytes_of(register.units) & physical for register in pool)
            return (len(values) - free if values else -len(pool)), free, values

        places = ((located, bank) for located in self._code for bank in "rqs")
        located, bank = max(places, key=lambda place: excess(*place)[0])
        over, free, values = excess(located, bank)
        cause = "" if over > 0 else ", but they do not fit the instructions' register rules"
        advice = "" if self._contract.returns else ", or say what it returns (returns=void)"
        return InputError(
            f"too few registers in {self._routine.name}: {len(values)} values are live here "
            f"({', '.join(map(str, values))}) and {free} registers are free{cause}. "
            f"Save more registers on entry{advice}",
            located.origin,
        )
