"""Whether two accesses may change places, by their addresses and the contract."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from beatwise.analysis.footprint import bump, footprint
from beatwise.analysis.regions import with_callees
from beatwise.analysis.values import Span, UnknownKind, kind_of
from beatwise.frontend.contract.model import Alias, Contract, MemoryOrder
from beatwise.frontend.machine.program import Program, Routine, Section
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.target import Target
from beatwise.isa_models.base.word import Word, summands

_FAR = 1 << 20  # a constant as large may be the address of another buffer, and not an offset


@dataclass(frozen=True, eq=False)
class Memory:
    target: Target
    contract: Contract
    sections: Mapping[str, Section]
    private_frame: bool  # only sp-relative accesses can reach the routine's frame

    def commute(self, first: Span, second: Span) -> bool:
        if first.is_spill or second.is_spill:
            loads = not (first.store or second.store)
            return loads or first.base is not second.base or _apart(first, second)
        if self._keeps_order(first, second):
            return False
        if not (first.store or second.store) or self._constant(first) or self._constant(second):
            return True
        if first.base is second.base:
            return _apart(first, second)
        one, other = self._root(first), self._root(second)
        sp = self.target.registers.sp
        if sp in (_name(one), _name(other)):
            stack = first if _name(one) == sp else second
            arguments = self.contract.standard_call and one is not None and other is not None
            return self.private_frame and one is not other and (_in_frame(stack) or arguments)
        if one is None or other is None or one is other:
            return False
        alias = self._alias(_name(one), _name(other))
        in_step = first.base - one is second.base - other and kind_of(one) is kind_of(other)
        return alias is Alias.NONE or (alias is Alias.INPLACE and in_step and _apart(first, second))

    def is_ram(self, span: Span) -> bool:
        """Whether the access may be split, joined or repeated."""
        if self.contract.memory is MemoryOrder.ORDERED:
            return self._is_unseen(span)
        return span.is_spill or (
            self.contract.memory is MemoryOrder.RAM and not self._is_device(span)
        )

    def _keeps_order(self, *both: Span) -> bool:
        devices = any(map(self._is_device, both))
        if self.contract.memory is not MemoryOrder.ORDERED:
            return devices or self.contract.memory is MemoryOrder.DEVICE
        vectors = all(span.vector for span in both) and not devices
        return not (vectors or any(map(self._is_unseen, both)))

    def _is_unseen(self, span: Span) -> bool:
        """Whether no device or interrupt can notice it."""
        argument = self.contract.standard_call and span.is_argument(self.target.registers)
        on_stack = _name(self._root(span)) == self.target.registers.sp
        in_frame = on_stack and (_in_frame(span) or argument)
        return span.is_spill or (self.private_frame and in_frame) or self._constant(span)

    def _constant(self, span: Span) -> bool:
        name = _name(self._root(span))
        section = self.sections.get(name[1:]) if name.startswith("&") else None
        return section is not None and not section.writable and not span.store

    def _root(self, span: Span) -> Word | None:
        """The one pointer that it derives from, if all else is a stride or a scaled index."""
        atoms = summands(span.base)[1]
        others = [
            (atom, k) for atom, k in atoms if k % 2 and kind_of(atom) is not UnknownKind.STRIDE
        ]
        if len(others) != 1 or others[0][1] != 1 or not -_FAR <= span.low <= span.high <= _FAR:
            return None
        root = others[0][0]
        general = self.target.registers.general_units
        passed = kind_of(root) is UnknownKind.ENTRY and root.detail[1].partition("+")[0] in general
        return root if passed or kind_of(root) is UnknownKind.SYMBOL else None

    def _is_device(self, span: Span) -> bool:
        moves = UnknownKind.STRIDE, UnknownKind.DRIFT
        moved = (kind_of(atom) in moves for atom, _ in summands(span.base)[1])
        # A small negative constant is an offset, unless the address has no other part.
        absolute = all(moved) or not -_FAR <= span.low < 0
        return (span.high - 1) % (1 << span.base.width) >= self.target.abi.device_start and absolute

    def _alias(self, one: str, other: str) -> Alias:
        named = (root for pair in self.contract.pair_aliases for root in pair[:2])
        groups = self.contract.overlap_groups({one, other, *named})
        return (
            Alias.ANY if groups[one] == groups[other] else self.contract.declared_alias(one, other)
        )


def frame_is_private(program: Program, routine: Routine) -> bool:
    """Whether it and its callees only ever use sp with a constant: as a base, or to move it."""
    reached = (program.routines[name] for name in with_callees(program, [routine.name]))
    code = (program.code[address].instruction for each in reached for address in each.body)
    return not any(map(_exposes_sp, code))


def _exposes_sp(instruction: Instruction) -> bool:
    marks, sp = footprint(instruction.effect), instruction.registers.sp
    in_address = {instruction.unit(place) for place in marks.addresses}
    if sp in in_address and len(in_address) > 1:
        return True
    moves_it = instruction.writes_sp
    if moves_it and (bump(instruction) or ("", 0))[0] != sp:
        return True
    as_data = any(instruction.unit(place) == sp for place in marks.data)
    return as_data and not (moves_it and not instruction.effect.accesses)


def _name(root: Word | None) -> str:
    """A root as contracts spell it."""
    if root is None:
        return ""
    return f"&{root.detail[1]}" if kind_of(root) is UnknownKind.SYMBOL else str(root.detail[1])


def _apart(first: Span, second: Span) -> bool:
    distance = (second.low - first.low) % (1 << 32)
    return first.high - first.low <= distance <= (1 << 32) - (second.high - second.low)


def _in_frame(span: Span) -> bool:
    return span.base.op == "var" and span.high <= 0
