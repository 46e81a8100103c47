"""What is to be proved for one routine: the code, the state on entry and the contract."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from beatwise.frontend.contract.model import Alias, Assumption, Contract
from beatwise.frontend.machine.program import Located
from beatwise.frontend.machine.symbols import Symbols
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.isa_models.base.word import Word, const, var
from beatwise.support.errors import InputError
from beatwise.verify.trusted.checker import Checker, Invariants
from beatwise.verify.trusted.equality import Equalities, Suggestions
from beatwise.verify.trusted.execution import Executor
from beatwise.verify.trusted.frames import Bus
from beatwise.verify.trusted.growth import growth_by
from beatwise.verify.trusted.identity import is_identical
from beatwise.verify.trusted.memory import Memories
from beatwise.verify.trusted.product import Product
from beatwise.verify.trusted.roots import ENTRY_MEMORY, Aliasing, coincidences, entry
from beatwise.verify.trusted.simplify import Simplifier
from beatwise.verify.trusted.solver import Solver, cone, opened
from beatwise.verify.trusted.state import (
    CEILING,
    JUNK,
    LENT,
    MEMORY,
    RENEWED,
    WORLD,
    Gap,
    Key,
    Pair,
    Position,
    SymbolicState,
)

_MOST_INPLACE_BUFFERS = 6


@dataclass(frozen=True)
class Obligation:
    name: str
    original: Code
    other: Code
    symbols: Symbols
    contract: Contract
    solver: Solver
    lookalikes: Suggestions
    own_moves: frozenset[Located]  # a guess: those of sp that only the other makes

    @cached_property
    def is_identical(self) -> bool:
        return is_identical(self.original, self.other, self.symbols.spoiled_sections)

    @property
    def is_ordered(self) -> bool:
        return self.original.is_ordered or self.other.is_ordered

    def in_ram(self) -> Obligation:
        return replace(self, original=self.original.in_ram(), other=self.other.in_ram())

    def holds(self, attempt: Callable[[Case], bool]) -> bool:
        """True only if the code is identical, or `attempt` gets each case through `Case.check`.

        `attempt` returns whether to go on to the next case.
        """
        if self.other.has_loose_literals and not self.original.has_loose_literals:
            raise Gap("the other has literals in a section that is not aligned to a word")
        cases = []
        for case in self._cases():  # which first checks that the assumptions can hold
            if self.is_identical:
                return True
            cases.append(case)
            if not attempt(case):
                return False
        return all(case.proved for case in cases)

    def _cases(self) -> Iterator[Case]:
        """The cases of the contract. Finish each before asking for the next.

        Only the `inplace` buffers that some case relied on being apart need further cases.
        """
        done: list[dict[str, str]] = []
        roots: set[str] = set()
        while True:
            if len(roots) > _MOST_INPLACE_BUFFERS:
                raise Gap(f"more than {_MOST_INPLACE_BUFFERS} buffers may coincide")
            ways = coincidences(self.contract, sorted(roots))
            same = next((way for way in ways if way not in done), None)
            if same is None:
                return
            done.append(same)
            case = Case(self, same)
            facts = case.start.facts
            if self.solver.model(opened(facts, cone(facts, 16))) is not False:
                yield case
            elif not same:
                raise InputError(
                    f"the assumptions on {self.name} contradict each other", self.contract.origin
                )
            self._check_apart(case)
            roots.update(root for pair in case.aliasing.inplace_pairs for root in pair)

    def _check_apart(self, case: Case) -> None:
        """Two pointers that are assumed equal cannot lead to disjoint buffers."""
        for fact in self.contract.assumptions:
            if fact.relation == "==" and fact.modulus is None and isinstance(fact.bound, str):
                pair = fact.register, fact.bound
                disjoint = self.contract.declared_alias(*pair) is Alias.NONE
                if disjoint and case.aliasing.relies_on(*pair):
                    message = f"'{fact.text}' contradicts alias=none in {self.name}"
                    raise InputError(message, self.contract.origin)


class Case:
    """An obligation in which the roots in `same` are equal on entry."""

    def __init__(self, obligation: Obligation, same: Mapping[str, str]) -> None:
        self.obligation, self.contract = obligation, obligation.contract
        self.registers = obligation.contract.abi.registers
        self.entry_sp = self.entry(self.registers.sp)
        self.aliasing = Aliasing(self.contract, same)
        self.memories = Memories(self.aliasing, obligation.symbols)
        memory = ENTRY_MEMORY
        for root in same:
            if (offset := self.registers.stack_offset(root)) is not None:
                address, value = self.entry_sp + offset, self.root_value(root)
                memory = self.memories.store(memory, address, value, const(-1, value.width // 8))
        private = obligation.original.private and obligation.other.private
        private_arguments = private and self.contract.standard_call
        other, moves = obligation.other, obligation.own_moves
        growth = growth_by(other.program, other.start, moves) if moves else None
        self.bus = Bus(self.memories, memory, private_arguments, set(), self.contract, growth or {})
        self.equalities = Equalities(self.memories, obligation.solver, obligation.lookalikes)
        self._private = private
        self.proved = False
        self.choose_terms(simplified=False)

    def choose_terms(self, simplified: bool) -> None:
        """Simplified terms prove more, but each may cost a query."""
        own, self.simplified = self.obligation, simplified
        simplify = Simplifier(self.memories, own.solver, own.lookalikes) if simplified else None
        live_out = self.contract.live_out
        self.checker = Checker(self.bus, own.solver, self.equalities, live_out, simplify)
        original, other = (
            Executor(code, self.bus, self._private, simplify) for code in (own.original, own.other)
        )
        self.executors = original, other

    def check(self, product: Product, invariants: Invariants) -> None:
        """Raises Gap unless `invariants` prove this case."""
        assert (product.original, product.other) == self.executors
        self.checker.check(product, self.start, invariants)
        if not (code := self.obligation.original).unchecked_jumps <= code.table_jumps:
            raise Gap("the index of a jump never lies within its table")
        self.proved = True

    def root_value(self, root: str) -> Word:
        root = self.aliasing.same.get(root, root)
        if (offset := self.registers.stack_offset(root)) is not None:
            size = self.registers.word_bytes
            return self.memories.load(ENTRY_MEMORY, self.entry_sp + offset, size)
        return self.entry(root)

    def entry(self, unit: Unit) -> Word:
        return entry(unit, self.contract)

    @cached_property
    def start(self) -> Pair:
        values: dict[Key, Word] = {unit: self.root_value(unit) for unit in self.registers.units}
        tail, off = self.registers.tail_size
        values |= {MEMORY: self.bus.entry_memory, WORLD: var(WORLD), JUNK: var(JUNK)}
        values |= {CEILING: self.entry_sp, LENT: self.entry_sp}
        values[tail] = const(off, values[tail].width)
        values[RENEWED] = const(0, 1)
        facts = [_holds(assumption, values) for assumption in self.contract.assumptions]
        for unit, value in self.contract.constants.items():
            values[unit] = const(value)
        original, other = (
            SymbolicState(Position(code.start), values | _symbolic_registers(code))
            for code in (self.obligation.original, self.obligation.other)
        )
        return Pair(original, other, tuple(facts))


def _holds(assumption: Assumption, values: Mapping[Key, Word]) -> Word:
    left, bound, modulus = values[assumption.register], assumption.bound, assumption.modulus
    right = const(bound) if isinstance(bound, int) else values[bound]
    if modulus is not None and modulus & (modulus - 1) == 0 and not assumption.signed:
        left &= modulus - 1
    elif modulus is not None:
        left -= (left.sdiv(modulus) if assumption.signed else left.udiv(modulus)) * modulus
    less = Word.slt if assumption.signed else Word.ult
    return {
        "==": left.eq(right),
        "!=": ~left.eq(right),
        "<": less(left, right),
        ">=": ~less(left, right),
        ">": less(right, left),
        "<=": ~less(right, left),
    }[assumption.relation]


def _symbolic_registers(code: Code) -> dict[Key, Word]:
    """They start undefined, so nothing that depends on that can agree with the other side."""
    units: set[Unit] = set()
    for at in code.instructions:
        for operand in at.instruction.operands:
            if isinstance(operand, Register) and operand.symbolic:
                units.update(operand.units)
    return {unit: var(("undefined", code.layout.side, unit)) for unit in sorted(units)}
