"""Executes one instruction of one program on terms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from beatwise.frontend.contract.model import MemoryOrder, Watch
from beatwise.frontend.machine.control import is_return
from beatwise.frontend.machine.program import Located
from beatwise.frontend.machine.symbols import Symbol
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.effect import Place, Transfer
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.word import Word, const, signed, substitute, var
from beatwise.verify.trusted.frames import Bus, loaded_from, signal
from beatwise.verify.trusted.growth import move_below_floor, transfer_below_floor
from beatwise.verify.trusted.plans import Plan, condition_builder, plan_for
from beatwise.verify.trusted.roots import (
    distance,
    is_computed_code_address,
    is_computed_from,
    split,
)
from beatwise.verify.trusted.simplify import Simplifier
from beatwise.verify.trusted.state import CEILING, MEMORY, Gap, Path, Position, Touch
from beatwise.verify.trusted.tables import OUTSIDE_A_TABLE, has_all_entries
from beatwise.verify.trusted.terms import Builder, uninterpreted

_DEEPEST_CALL = 16
TRUE = const(1, 1)


def where(at: Located) -> str:
    place = at.origin or at.place
    return f"`{at.instruction.text}` at {place}"


@dataclass(frozen=True)
class Way:
    """One way to go on from an instruction."""

    condition: Word
    taken: bool
    address: Address | None = None  # the entry of a table
    unmasked: bool = False  # by the condition, tail predication leaves every lane on


class Executor:
    """`private` says that neither program exposes its outermost frame."""

    def __init__(self, code: Code, bus: Bus, private: bool, simplify: Simplifier | None) -> None:
        self.code, self.bus, self._private, self._simplify = code, bus, private, simplify
        self.program, self.layout = code.program, code.layout
        self._registers = registers = code.program.target.registers
        self._sp, self._link = registers.sp, registers.link
        self._entry_sp, self._entry_link = bus.entry(self._sp), bus.entry(self._link)
        self._saved: set[tuple[Word, Word]] = set()  # each return address, and where it was stored

    def is_private(self, calls: tuple[Word, ...]) -> bool:
        """Whether nothing but sp can point into the frame of the innermost of `calls`."""
        return self._private or (bool(calls) and self.code.keeps_frame_private(calls[-1]))

    def inputs(self, path: Path, at: Located) -> dict[Word, Word]:
        instruction = at.instruction
        if path.raised and self._registers.sticky & (instruction.reads | instruction.writes):
            path.settle()
        values, inputs = path.values, {}
        for variable, place in instruction.effect.inputs_by_variable.items():
            unit = instruction.unit(place)
            if unit is not None:
                inputs[variable] = values[unit]
            elif not isinstance(place, str):
                inputs[variable] = self._operand_value(at, instruction.operands[place.operand])
        return inputs

    def ways(self, at: Located, inputs: Mapping[Word, Word], by_cases: bool = False) -> list[Way]:
        """The ways on, whose conditions exclude each other and leave nothing out."""
        effect = at.instruction.effect
        if effect.branch is None:
            if by_cases and effect.accesses and at.instruction.condition:
                happens = plan_for(at.instruction, False).accesses[0].enable(inputs).bit(0)
                return [Way(happens, False), Way(~happens, False)]
            return [Way(TRUE, False)]
        condition = condition_builder(effect)(inputs)
        target = plan_for(at.instruction, True).target
        if effect.branch.transfer is not Transfer.TABLE or target is None:
            return [Way(condition, True), Way(~condition, False)]
        if condition is not TRUE:
            raise Gap(f"{where(at)} is conditional")
        index, entries = target(inputs), self.program.successors[at.address]
        cases = [Way(index.eq(number), True, to) for number, to in enumerate(entries)]
        return [*cases, Way(~index.ult(len(entries)), True)]

    def step(self, path: Path, at: Located, inputs: dict[Word, Word], way: Way) -> None:
        instruction, values = at.instruction, path.values
        plan = plan_for(instruction.unmasked if way.unmasked else instruction, way.taken)
        path.steps += 1
        if instruction.has(Trait.VECTOR):
            _check_tail_predication(path, at)
        watch = self.bus.contract.watch
        held = values[watch.unit] if watch and watch.unit in instruction.writes else None
        if instruction.effect.opaque:
            self._do_opaque(path, at, inputs)
        writes: Sequence[tuple[Place, Builder]] = plan.writes
        if plan.accesses or instruction.writes_sp:
            writes = self._access(path, at, inputs, plan, way.condition)
        for place, build in writes:
            values[instruction.unit(place) or ""] = build(inputs)
        if watch and held is not None:
            self._mark(path, watch, held)
        for unit, build in plan.accumulates:
            path.raised.append((unit, build(inputs)))
        if self._simplify is not None:
            for key in (*sorted(instruction.writes & values.keys()), MEMORY):
                values[key] = self._simplify(values[key])
            path.raised[:] = [(unit, self._simplify(term)) for unit, term in path.raised]
        if way.taken:
            self._branch(path, at, way, plan.target(inputs) if plan.target else None)
        else:
            self._go(path, at.following)

    def _mark(self, path: Path, watch: Watch, held: Word) -> None:
        """Sticky status is a set, so neither the order of the values nor their passes matter."""
        value = path.values[watch.unit]
        step = (value - held).value
        steps = step is not None and (signed(step, value.width) > 0) in watch.steps
        mark = uninterpreted("junk", watch.unit, self._registers.width(watch.carrier), value)
        is_free = steps or value is self.bus.entry(watch.unit)
        path.raised.append((watch.carrier, const(0, mark.width) if is_free else mark))

    def _access(
        self, path: Path, at: Located, inputs: dict[Word, Word], plan: Plan, given: Word
    ) -> Sequence[tuple[Place, Builder]]:
        """Make the accesses and move sp, before a push and after a pop. Returns the rest."""
        instruction = at.instruction
        private = self.is_private(path.position.calls)
        sp = [build for place, build in plan.writes if instruction.unit(place) == self._sp]
        pushes = bool(plan.accesses) and plan.accesses[0].access.store
        depth = None if private else self.bus.growth.get(at)
        floor = None if depth is None else path.values[self._sp] + depth
        if sp and pushes:
            self._move_sp(path, sp[0](inputs), private, floor)
        by_sp, order = private and instruction.reads_sp, self.code.order_at(at)
        for planned in plan.accesses:
            access, address = planned.access, planned.address(inputs)
            enable = planned.enable(inputs)
            enable = enable if given is TRUE else substitute(enable, {given: TRUE, ~given: ~TRUE})
            enable = enable if self._simplify is None else self._simplify(enable)
            touch = Touch(access.store, address, access.alignment, enable)
            if not by_sp:
                touch = self.bus.classified(path, touch, order, instruction.moves_vectors)
                if order is not MemoryOrder.RAM and not touch.is_event and touch.after is None:
                    self.code.table_reads.add(at.address)
            value = planned.value(inputs) if planned.value else None
            if value is not None and value is self._return_address(path):
                self._saved.add((value, address))
            if (
                path.position.calls
                and not by_sp
                and is_computed_from(address, self.code.call_sites)
            ):
                raise Gap(f"{where(at)} uses a return address as a pointer", path.facts)
            loaded = self._literal(at, touch) if at.target is not None else None
            if loaded is None:
                loaded = self._transfer(path, touch, value, by_sp, floor)
            if loaded is not None:
                inputs[access.value] = loaded
        if sp and not pushes:
            self._move_sp(path, sp[0](inputs), private, floor)
        return [write for write in plan.writes if not sp or write[1] is not sp[0]]

    def _move_sp(self, path: Path, new: Word, private: bool, floor: Word | None) -> None:
        if floor is None:
            self.bus.move_sp(path, new, private)
        else:
            move_below_floor(path, self._sp, new, floor, self.bus.contract.scrub)

    def _transfer(
        self, path: Path, touch: Touch, value: Word | None, by_sp: bool, floor: Word | None
    ) -> Word | None:
        sp = path.values[self._sp]
        if floor is not None and (offset := distance(touch.address, floor) or 0) < 0:
            return transfer_below_floor(path, touch, value, offset, distance(sp, floor))
        if self.bus.growth:
            shared = path.values[CEILING] if self.is_private(path.position.calls) else sp
            touch = touch._replace(floor=shared if floor is None else floor)
        return self.bus.transfer(path, touch, value, by_sp)

    def _literal(self, at: Located, touch: Touch) -> Word | None:
        """The value of a load from a label, read from this program's own bytes."""
        target = at.target
        if target is None or touch.store or target.base not in self.program.sections:
            return None
        (base, offset), (own_base, own_offset) = (
            split(touch.address),
            split(self.layout.term(target)),
        )
        position = target.offset + offset - own_offset
        if base is not own_base or position % touch.alignment:
            return None
        section = self.program.sections[target.base]
        return self.layout.constant_at(section, position, touch.enable.width)

    def _operand_value(self, at: Located, operand: object) -> Word:
        if not isinstance(operand, Address):
            raise Gap(f"an operand of {where(at)} is not resolved")
        return self.layout.term(operand)

    def _do_opaque(self, path: Path, at: Located, inputs: dict[Word, Word]) -> None:
        """The same instruction on the same inputs and memory is taken to do the same."""
        instruction, values = at.instruction, path.values
        jumps = instruction.effect.branch and not instruction.has(Trait.SELF_CONTAINED)
        if instruction.names_pc or jumps:
            raise Gap(f"{where(at)} depends on its own address, or jumps in an unknown way")
        path.settle()
        addresses = [self.layout.term(o) for o in instruction.operands if isinstance(o, Address)]
        event = signal(path, _name(instruction), values[MEMORY], *inputs.values(), *addresses)
        values[MEMORY] = uninterpreted("result", MEMORY, 0, event)
        for variable in instruction.effect.arbitrary:
            inputs[variable] = uninterpreted("result", variable.detail, variable.width, event)

    def _branch(self, path: Path, at: Located, way: Way, target: Word | None) -> None:
        branch = at.instruction.effect.branch
        transfer = branch.transfer if branch else None
        if target is not None and is_computed_code_address(target):
            raise Gap(f"{where(at)} goes to an address computed from a label", path.facts)
        if transfer is Transfer.TABLE:
            if way.address is not None:
                self.code.table_jumps.add(at.address)
                self._go(path, way.address)
            elif way.condition is TRUE or not has_all_entries(self.program, at):
                raise Gap(f"the index of {where(at)} may lie outside its table", path.facts)
            else:
                path.position, path.target = Position(None), OUTSIDE_A_TABLE
        elif transfer is Transfer.JUMP and at.target is not None:
            self._go(path, at.target)
        elif transfer is Transfer.CALL and at.address in self.code.return_addresses:
            self._enter(path, at)
        elif transfer is Transfer.INDIRECT_JUMP and target is not None:
            self._jump(path, at, target)
        else:
            callee = self._operand_value(at, at.target) if target is None else target
            self.bus.call_out(path, callee, self._private)
            self._go(path, at.following)

    def _go(self, path: Path, address: Address) -> None:
        if address in self.program.code:
            path.position = Position(address, path.position.calls)
        elif address.base not in self.program.sections:
            self._leave(path, self.layout.term(address))
        elif path.position.calls:
            raise Gap("a callee runs off the end of its code", path.facts)
        elif self.layout.may_run_on(address):
            raise Gap("execution may run through data into more code", path.facts)
        else:
            hidden = self.layout.what_follows(address).hex()
            exits = {to for tos in self.program.successors.values() for to in tos}
            earlier = sum(
                to.base == address.base and to < address for to in exits - self.program.code.keys()
            )
            end = var(Symbol(f"end {earlier} of the code in {address.base} {hidden}", "&"))
            path.position, path.target = Position(None), end

    def _enter(self, path: Path, at: Located) -> None:
        calls, token = path.position.calls, self.code.return_addresses[at.address]
        if token in calls or len(calls) >= _DEEPEST_CALL:
            raise Gap(f"{where(at)} is recursive or too deeply nested")
        if not self.is_private(calls):
            path.values[CEILING] = path.values[self._sp]
        path.values[self._link] = token
        path.position = Position(at.target, (*calls, token))

    def _jump(self, path: Path, at: Located, target: Word) -> None:
        # In an exposed frame a saved return address is assumed intact. Both must use the same.
        saved = not self.is_private(path.position.calls) and self._was_saved(path, target)
        # The contract takes what looks like a return for one, and lets registers die there.
        to_label = is_return(at) and self.code.has_pointers_to_labels
        if target is self._return_address(path):
            self._return(path, target)
        elif saved and not at.instruction.reads.isdisjoint((self._sp, self._link)):
            signal(path, "return", target)
            self._return(path, target)
        elif (
            to_label
            or is_computed_from(target, self.code.call_sites)
            or self.code.has_computed_jumps
        ):
            raise Gap(f"the target of {where(at)} is not known", path.facts)
        else:
            # Arithmetic on pc ignores bit 0, where bx and loads fault unless it is set.
            ignores_bit = at.instruction.has(Trait.KEEPS_STATE)
            self._leave(path, target | self.bus.abi.code_bit if ignores_bit else target)

    def _was_saved(self, path: Path, target: Word) -> bool:
        """Whether it comes from where the return address went, or from a stack that was lost."""
        if (address := loaded_from(target)) is None:
            return False
        if (
            distance(address, self._entry_sp) is None
            and distance(address, path.values[self._sp]) is not None
        ):
            return True
        return (self._return_address(path), address) in self._saved

    def _return(self, path: Path, target: Word) -> None:
        calls = path.position.calls
        if not calls:
            path.position, path.target = Position(None), target
            return
        path.position = Position(None, calls[:-1])
        if not self.is_private(calls[:-1]):
            if self.is_private(calls) and path.values[self._sp] is not path.values[CEILING]:
                raise Gap(f"a callee does not restore {self._sp}", path.facts)
            path.values[CEILING] = self._entry_sp
        self._go(path, self.code.call_sites[calls[-1]].following)

    def _leave(self, path: Path, target: Word) -> None:
        """Jump to code that is not in this file."""
        back = self._return_address(path)
        is_described = self.bus.taken_by(target) is not None and path.values[self._link] is back
        if not path.position.calls and not is_described:
            path.position, path.target, path.tail_call = Position(None), target, True
            return
        if path.values[self._link] is not back or target is self._entry_link:
            raise Gap("a callee leaves by a jump that is not a return", path.facts)
        if not isinstance(target.detail, Symbol) and self.code.has_pointers_to_labels:
            raise Gap("a callee jumps through a pointer, perhaps within itself", path.facts)
        self.bus.call_out(path, target, self._private)
        self._return(path, back)

    def _return_address(self, path: Path) -> Word:
        return path.position.calls[-1] if path.position.calls else self._entry_link


def _name(instruction: Instruction) -> tuple[object, ...]:
    fixed = (o for o in instruction.operands if not isinstance(o, Register | Address))
    return instruction.form.name, instruction.condition, *fixed


def _check_tail_predication(path: Path, at: Located) -> None:
    """Records take the lane mask from the loop around them, so the status must agree with that."""
    tail, (unit, off) = at.instruction.tail, at.instruction.registers.tail_size
    expected = off if tail is None else (tail // 8).bit_length() - 1
    if path.values[unit].value != expected and at.instruction.names_vectors:
        raise Gap(f"{where(at)} may run with another tail predication than its loop's", path.facts)
