"""Results that nothing in the file reads, and that the author must have meant all the same.

A wipe clears a dead register or stack slot of a secret. A comparison leaves flags for a caller.
A nop gives a device time. A register is set for a callee that has a convention of its own.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property

from beatwise.analysis.footprint import footprint
from beatwise.analysis.liveness import Live, analyze_liveness, bytes_of, is_live
from beatwise.analysis.memory import frame_is_private
from beatwise.analysis.slots import stack_bytes
from beatwise.analysis.stack import stack_depths
from beatwise.frontend.contract.model import Contract, MemoryOrder
from beatwise.frontend.machine.control import is_call, is_computed_jump, is_return
from beatwise.frontend.machine.program import Located, Program, Routine
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, const, substitute, var


class Unread:
    def __init__(self, program: Program, contracts: Mapping[str, Contract]) -> None:
        self._program, self._contracts = program, contracts
        self.wipes, self._depths = cache(self._wipes), cache(self._private_depths)

    def compares(self, routine: Routine) -> bool:
        """Whether it sets nothing but the flags somewhere, and does not read them."""
        return any(
            _only_compares(at.instruction) and self._is_dead(at, at.instruction.writes)
            for at in self._code(routine)
        )

    def passed(self, routine: Routine) -> frozenset[Unit]:
        """What it sets for outside code alone, if some instruction has no other purpose."""
        found, is_meant = set[Unit](), False
        for at in self._code(routine) if self._calls_out else ():
            instruction = at.instruction
            units = instruction.writes if _only_compares(instruction) else _wipeable(instruction)
            dead = {u for u in units if is_live(u, self._live_only_if_passing[at.address])}
            found |= dead
            is_meant |= bool(dead) and dead == units and not instruction.writes_sp
        return frozenset(found if is_meant else ())

    @cached_property
    def _calls_out(self) -> bool:
        def leaves(at: Located) -> bool:
            inside = at.target is not None and at.target.base in self._program.sections
            return is_computed_jump(at) or not (inside or is_return(at))

        return any(leaves(at) for at in self._program.code.values() if at.instruction.effect.branch)

    def _wipes(self, routine: Routine) -> list[Address]:
        found = [at.address for at in self._last_overwrites(routine)]
        zeros: set[Unit] = set()  # by the order in the file, which is only a guess
        # What holds no data, and so can cover a secret.
        fillers: set[Unit] = {self._program.target.registers.link}
        for at in self._code(routine):
            cleared = _zeros(at.instruction, zeros)[0] & _wipeable(at.instruction)
            _, fills = _zeros(at.instruction, fillers)
            zeros = zeros - at.instruction.writes | cleared
            fillers = fillers - at.instruction.writes | cleared | _constants(at, fillers)
            if (cleared and self._is_dead(at, cleared, wiping=True)) or (
                fills and self._is_last_use_of_stack(routine, at)
            ):
                found.append(at.address)
        return found

    def _last_overwrites(self, routine: Routine) -> Iterator[Located]:
        """Just before a return, a dead constant or copy of any value is a wipe too."""
        abi, returning = self._program.target.abi, False
        # Other values are common in the rest of a 64-bit or vector result.
        wide = {abi.general_arguments[1], *abi.floating_arguments[1 : abi.registers.vector.words]}
        for at in reversed(self._code(routine)):
            instruction = at.instruction
            if returning and _only_overwrites(at):
                units = _wipeable(instruction)
                if self._is_dead(at, units, wiping=units.isdisjoint(wide)):
                    yield at
            elif is_return(at) or not (instruction.writes_sp or instruction.effect.opaque):
                returning = is_return(at)

    def _is_last_use_of_stack(self, routine: Routine, store: Located) -> bool:
        private = self._depths(routine)
        if private is None and self._is_through_an_argument(routine, store):
            return False
        if private is None:  # any other pointer may lead into the frame, and any callee read it
            return not self._leads_to(store, lambda at: is_call(at) or _loads_data(at))
        if not (slot := stack_bytes(store, private[store.address], stores=True)):
            return False

        def reads_it(at: Located) -> bool:
            return not slot.isdisjoint(stack_bytes(at, private[at.address], stores=False))

        is_local = any(map(reads_it, self._code(routine)))  # and no argument of a call
        return not self._leads_to(store, lambda at: reads_it(at) or (is_call(at) and not is_local))

    def _is_through_an_argument(self, routine: Routine, store: Located) -> bool:
        own, abi = store.instruction, self._program.target.abi
        units = {own.unit(place) for place in footprint(own.effect).addresses}
        changes = (is_call(at) or units & at.instruction.writes for at in self._code(routine))
        return units <= set(abi.general_arguments) and not any(changes)

    def _private_depths(self, routine: Routine) -> Mapping[Address, int] | None:
        private = frame_is_private(self._program, routine)
        return stack_depths(self._program, routine.entry) if private else None

    def _leads_to(self, start: Located, is_wanted: Callable[[Located], bool]) -> bool:
        program, seen, pending = self._program, {start.address}, [start.address]
        while pending:
            for address in program.successors[pending.pop()]:
                if address in program.code and address not in seen:
                    if is_wanted(program.code[address]):
                        return True
                    seen.add(address)
                    pending.append(address)
        return False

    def _is_dead(self, at: Located, units: frozenset[Unit], wiping: bool = False) -> bool:
        """Most results are read soon, which saves the analysis of the whole file."""
        later = at
        while self._program.successors[later.address][-1:] == (later.following,):
            if (later := self._program.code.get(later.following, at)) is at or is_call(later):
                break
            if not units.isdisjoint(later.instruction.reads):
                return False
            if not units.isdisjoint(later.instruction.writes):
                break
        live = self._live_if_wiping if wiping else self._live
        return not live[at.address] & bytes_of(units)

    def _code(self, routine: Routine) -> list[Located]:
        return [self._program.code[address] for address in routine.body]

    @cached_property
    def _live(self) -> Mapping[Address, Live]:
        return analyze_liveness(self._program, self._contracts, self._program.routines).after

    @cached_property
    def _live_only_if_passing(self) -> Mapping[Address, Live]:
        program, abi = self._program, self._program.target.abi
        passes = abi.registers.flags.union(abi.registers.data_units)
        called = {name for caller in program.routines.values() for name in caller.callees}
        # That a callee in the file preserves a register is no use of it.
        plain = dict(self._contracts) | {
            name: replace(own, live_out=own.live_out & abi.call_reads)
            for name, own in self._contracts.items()
            if name in called
        }
        passing = {name: replace(own, passes=passes) for name, own in plain.items()}
        some, more = (
            analyze_liveness(program, each, plain, jumps_leave=True).after
            for each in (plain, passing)
        )
        return {at: live & ~some[at] for at, live in more.items()}

    @cached_property
    def _live_if_wiping(self) -> Mapping[Address, Live]:
        # With no word on what is returned, a zero in any but the first is taken for a wipe.
        abi = self._program.target.abi
        further = {*abi.general_arguments[1:], *abi.floating_arguments[1:]}
        lean = {
            name: contract
            if contract.returns is not None or not contract.live_out.isdisjoint(abi.registers.flags)
            else replace(contract, live_out=contract.live_out - further)
            for name, contract in self._contracts.items()
        }
        return analyze_liveness(self._program, lean, self._program.routines).after


def holding_no_data(code: Iterable[Instruction], at_start: Iterable[Unit]) -> set[Unit]:
    """The registers that hold only constants after straight code, if those `at_start` did."""
    units = set(at_start)
    for instruction in code:
        loads = bool(instruction.effect.accesses and instruction.reads)
        is_constant = instruction.reads <= units and not loads
        cleared = instruction.writes if is_constant else _zeros(instruction, units)[0]
        units = units - instruction.writes | cleared
    return units


def delays(program: Program, contracts: Mapping[str, Contract]) -> list[Located]:
    """The instructions that do nothing, in routines that may talk to a device."""
    names = (name for name in contracts if contracts[name].memory is not MemoryOrder.RAM)
    code = {at for name in names for at in program.routines[name].body}
    return [at for at in map(program.code.__getitem__, sorted(code)) if _is_idle(at)]


def _is_idle(at: Located) -> bool:
    instruction, effect = at.instruction, at.instruction.effect
    if not effect.writes:
        return instruction.has(Trait.PADDING)
    moves = (term.op == "var" for _, term in effect.writes)
    return (
        not (effect.accesses or at.symbolic)
        and len(instruction.reads | instruction.writes) == 1
        and all(moves)
    )


def _wipeable(instruction: Instruction) -> frozenset[Unit]:
    """The registers that it writes, and that a secret could stay in."""
    registers = instruction.registers
    return instruction.writes.intersection(registers.data_units) - {registers.sp}


def _zeros(instruction: Instruction, known: set[Unit]) -> tuple[frozenset[Unit], bool]:
    """The units that it clears, and whether it stores only zeros, where `known` are zero."""
    effect, unit = instruction.effect, instruction.unit
    if effect.opaque:  # one that reads nothing may be made to clear registers
        return frozenset() if instruction.reads else _wipeable(instruction), False
    repeats = len(instruction.reads) < len(effect.inputs)
    if instruction.reads and known.isdisjoint(instruction.reads) and not repeats:
        return frozenset(), False
    words = (place for place in effect.inputs if not isinstance(place, str))
    values = {var(at): const(0) if unit(at) in known else var(unit(at) or at) for at in words}

    def is_zero(term: Word) -> bool:
        known = substitute(term, dict(values))
        return known.value == 0 or (repeats and _cancels(known))

    cleared = {unit(place) for place, term in effect.writes if is_zero(term)}
    stored = [access.value for access in effect.accesses if access.store]
    return instruction.writes & cleared, bool(stored) and all(map(is_zero, stored))


def _cancels(term: Word) -> bool:
    """Whether it is a word and its own complement."""
    return term.op == "and" and ~term.args[0] is term.args[1]


def _constants(at: Located, known: set[Unit]) -> frozenset[Unit]:
    """The registers that it fills from a literal, or from nothing but `known` ones."""
    instruction, effect = at.instruction, at.instruction.effect
    plain = not (effect.opaque or effect.branch or _loads_data(at))
    return _wipeable(instruction) if plain and instruction.reads <= known else frozenset()


def _only_compares(instruction: Instruction) -> bool:
    return (
        bool(instruction.writes)
        and instruction.writes <= instruction.registers.flags
        and not instruction.effect.opaque
    )


def _only_overwrites(at: Located) -> bool:
    """Whether it puts a constant, a literal or a copy in registers."""
    instruction, effect = at.instruction, at.instruction.effect
    written = _wipeable(instruction)
    terms = [term for place, term in effect.writes if instruction.unit(place) in written]
    plain = not (effect.opaque or effect.branch) and (at.target is not None or not effect.accesses)
    return plain and bool(terms) and all(term.op in ("const", "var") for term in terms)


def _loads_data(at: Located) -> bool:
    loads = any(not access.store for access in at.instruction.effect.accesses)
    return loads and at.target is None and not at.instruction.writes_sp
