"""What is to be proved for one routine: the code, the state on entry and the contract. Trusted."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from beatwise.contract import Assumption, Contract
from beatwise.errors import InputError
from beatwise.isa_models.instruction import Address
from beatwise.isa_models.registers import ALL_UNITS, Register, Unit
from beatwise.isa_models.word import Word, const, var
from beatwise.machine.program import Located
from beatwise.verify.checker import Checker
from beatwise.verify.equality import Equalities
from beatwise.verify.execution import Code, Executor
from beatwise.verify.frames import Bus
from beatwise.verify.memory import Memories
from beatwise.verify.roots import ENTRY_MEMORY, Aliasing, coincidences, entry
from beatwise.verify.solver import Solver, cone, opened
from beatwise.verify.state import CEILING, JUNK, MEMORY, WORLD, Gap, Key, Pair, Position, State
from beatwise.verify.symbols import Symbols

_MOST_INPLACE_BUFFERS = 6


@dataclass(frozen=True)
class Obligation:
    name: str
    original: Code
    other: Code
    symbols: Symbols
    contract: Contract
    solver: Solver

    def is_identical(self) -> bool:
        """Whether both are the same instructions on the same data, wherever they lie."""
        if len(self.original.instructions) != len(self.other.instructions):
            return False
        return _listing(self.original) == _listing(self.other)

    def cases(self) -> Iterator[Case]:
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
            roots.update(root for pair in case.aliasing.inplace_pairs for root in pair)


class Case:
    """An obligation in which the roots in `same` are equal on entry."""

    def __init__(self, obligation: Obligation, same: Mapping[str, str]) -> None:
        self.obligation, self.contract = obligation, obligation.contract
        self.aliasing = Aliasing(self.contract, same)
        self.memories = Memories(self.aliasing, obligation.symbols)
        memory = ENTRY_MEMORY
        for root in same:
            if root.startswith("sp+"):
                address, value = entry("sp") + int(root[3:]), self.root_value(root)
                memory = self.memories.store(memory, address, value, const(15, 4))
        private = obligation.original.private and obligation.other.private
        self.bus = Bus(self.memories, memory, private and self.contract.standard_call, set())
        self.equalities = Equalities(self.memories, obligation.solver)
        self.checker = Checker(self.bus, obligation.solver, self.equalities, self.contract.live_out)
        codes = obligation.original, obligation.other
        original, other = (Executor(code, self.bus, private) for code in codes)
        self.executors = original, other

    def root_value(self, root: str) -> Word:
        root = self.aliasing.same.get(root, root)
        if root.startswith("sp+"):
            return self.memories.load(ENTRY_MEMORY, entry("sp") + int(root[3:]), 4)
        return entry(root)

    @cached_property
    def start(self) -> Pair:
        values: dict[Key, Word] = {unit: self.root_value(unit) for unit in ALL_UNITS}
        values |= {MEMORY: self.bus.entry_memory, WORLD: var(WORLD), JUNK: var(JUNK)}
        values |= {CEILING: entry("sp"), "FPSCR.LTPSIZE": const(4, 3)}
        facts = [_holds(assumption, values) for assumption in self.contract.assumptions]
        for assumption in self.contract.assumptions:
            if _fixes_a_count(assumption) and isinstance(assumption.bound, int):
                values[assumption.register] = const(assumption.bound)
        original, other = (
            State(Position(code.start), values | _symbolic_registers(code))
            for code in (self.obligation.original, self.obligation.other)
        )
        return Pair(original, other, tuple(facts))


def _fixes_a_count(assumption: Assumption) -> bool:
    exact = assumption.relation == "==" and assumption.modulus is None
    return exact and assumption.register not in ("sp", "lr")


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


def _listing(code: Code) -> list[object]:
    """The code with each address replaced by what it means."""
    numbers = {at.address: number for number, at in enumerate(code.instructions)}
    listing: list[object] = []
    for at in code.instructions:
        instruction = at.instruction
        operands = [
            _meaning(code, numbers, at, operand) if isinstance(operand, Address) else operand
            for operand in instruction.operands
        ]
        guards = instruction.condition, instruction.predicate, instruction.inverts_predicate
        after = [_destination(code, numbers, to) for to in code.program.successors[at.address]]
        listing.append((instruction.form, operands, guards, instruction.tail, after))
    if code.has_computed_jumps or any(map(_reads_pc, code.instructions)):  # distances matter
        listing.append([at.address.offset - (code.start.offset & ~3) for at in code.instructions])
    return listing


def _destination(code: Code, numbers: Mapping[Address, int], address: Address) -> object:
    if address in numbers:
        return numbers[address]
    return "end" if address.base in code.program.sections else code.layout.term(address)


def _meaning(code: Code, numbers: Mapping[Address, int], at: Located, address: Address) -> object:
    effect = at.instruction.effect
    if effect.branch is not None and effect.branch.target is None:
        return _destination(code, numbers, address)
    section, size = code.program.sections.get(address.base), sum(a.size for a in effect.accesses)
    even = Address(address.base, address.offset & ~1)
    if even in numbers and not size:
        return "code", numbers[even], address.offset & 1
    if section is not None and size:
        offsets = range(address.offset, address.offset + size, 4)
        words = [code.layout.constant_at(section, offset, min(size, 4)) for offset in offsets]
        if None not in words:
            return address.offset % min(size, 4), *words
    return code.layout.term(address)


def _reads_pc(at: Located) -> bool:
    return at.instruction.effect.opaque and Register("r", 15) in at.instruction.operands
