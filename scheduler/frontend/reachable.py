"""The code that one call may run, and what holds of all of it. Proofs and replays share this."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Mapping
from functools import cached_property

from beatwise.frontend.contract.model import MemoryOrder
from beatwise.frontend.machine.control import code_behind, is_direct_call
from beatwise.frontend.machine.program import Linkage, Located, Program
from beatwise.frontend.machine.symbols import Layout
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.word import Word, base_and_offset, substitute, var, walk


class Code:
    """A routine with all that it calls."""

    def __init__(
        self, layout: Layout, start: Address, orders: Mapping[Address, MemoryOrder]
    ) -> None:
        self.layout, self.program, self.start, self._orders = layout, layout.program, start, orders
        self.instructions = reachable_code(self.program, start)
        self.private = not any(exposes_frame(at.instruction) for at in self.instructions)
        # A return address is named by its callee and its rank, which the layout does not change.
        self.return_addresses: dict[Address, Word] = {}
        self.call_sites: dict[Word, Located] = {}
        ranks: Counter[str] = Counter()
        for at in sorted(filter(is_direct_call, self.instructions), key=lambda at: at.address):
            if at.target is not None and at.target in self.program.code:
                callee = layout.labels.get(at.target, "")
                ranks[callee] += 1
                token = var(("return address", callee, ranks[callee]))
                self.return_addresses[at.address], self.call_sites[token] = token, at
        self.table_reads: set[Address] = set()  # seen to be of read-only data, which a replay needs
        self.unchecked_jumps = set[Address | None]()  # a proof took them to stay in their tables
        self.table_jumps = set[Address]()  # those that it saw go to an entry
        self._private_callees: dict[Address | None, bool] = {}

    def order_at(self, at: Located) -> MemoryOrder:
        """Saves and restores of registers are the frame's own business, even if it is exposed."""
        is_save = at.instruction.writes_sp and at.instruction.reads_sp
        return MemoryOrder.RAM if is_save else self._orders.get(at.address, MemoryOrder.RAM)

    @cached_property
    def is_ordered(self) -> bool:
        accessing = (at for at in self.instructions if at.instruction.effect.accesses)
        return any(self.order_at(at) is MemoryOrder.ORDERED for at in accessing)

    def in_ram(self) -> Code:
        """As under `memory=ram`, which does not overrule `memory=device`."""
        devices = {at: own for at, own in self._orders.items() if own is MemoryOrder.DEVICE}
        return Code(self.layout, self.start, devices)

    def keeps_frame_private(self, return_address: Word) -> bool:
        callee = self.call_sites[return_address].target
        if callee not in self._private_callees and callee is not None:
            code = reachable_code(self.program, callee)
            self._private_callees[callee] = not any(exposes_frame(at.instruction) for at in code)
        return self._private_callees[callee]

    @cached_property
    def has_loose_literals(self) -> bool:
        """Whether it counts from pc rounded to a word, in a section that need not start at one."""
        sections = self.program.sections
        return any(
            at.target is not None
            and sections[at.address.base].alignment < 4
            and (at.instruction.effect.accesses or at.instruction.has(Trait.NAMES_ADDRESS))
            for at in self.instructions
        )

    @cached_property
    def has_pointers_to_labels(self) -> bool:
        """Whether the file takes the address of code that is no function."""
        routines = self.program.routines.values()
        return any(own.linkage is Linkage.UNKNOWN and own.called_here for own in routines)

    @cached_property
    def has_computed_jumps(self) -> bool:
        """Whether the address of code that is not a routine is taken."""
        program = self.program
        taken = [to for section in program.sections.values() for to in section.pointers.values()]
        for at in self.instructions:
            if at.target is not None and at.instruction.effect.branch is None:
                taken.append(at.target)
        inside = {at.address for at in self.instructions}
        inside -= {routine.entry for routine in program.routines.values()}
        return any(code_behind(address, program.target.abi) in inside for address in taken)


def reachable_code(
    program: Program, start: Address, avoided: Container[Address] = ()
) -> list[Located]:
    """What may run from `start`, with the callees, in an order that only the flow decides."""
    found: dict[Address, Located] = {}
    pending = [start]
    while pending:
        address = pending.pop()
        if address in program.code and address not in found and address not in avoided:
            found[address] = at = program.code[address]
            pending += program.successors[address]
            if is_direct_call(at) and at.target is not None:
                pending.append(at.target)
    return list(found.values())


def exposes_frame(instruction: Instruction) -> bool:
    """Whether it uses sp other than as a base with a constant offset, or to move sp by one."""
    if not (instruction.reads_sp or instruction.writes_sp):
        return False
    effect, registers = instruction.effect, instruction.registers
    if effect.opaque:
        return not instruction.has(Trait.SELF_CONTAINED)
    sp = {v for v, at in effect.inputs_by_variable.items() if instruction.unit(at) == registers.sp}
    known = effect.known_on_branch(True)
    rest = [term for _, term in effect.accumulates]
    for place, term in effect.writes:
        if place in registers.flags and instruction.writes_sp:
            continue
        if instruction.unit(place) != registers.sp:
            rest.append(term)
        elif base_and_offset(substitute(term, known))[0] not in sp:
            return True
    for access in effect.accesses:
        rest += (access.value, access.enable)
        if base_and_offset(access.address)[0] not in sp:
            rest.append(access.address)
    if effect.branch is not None:
        rest += (t for t in (effect.branch.condition, effect.branch.target) if t is not None)
    return not sp.isdisjoint(walk(rest))
