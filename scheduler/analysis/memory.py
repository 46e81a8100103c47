"""Whether two accesses may change places, by their addresses and the contract."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, NamedTuple

from beatwise.analysis.footprint import bump, footprint
from beatwise.analysis.regions import with_callees
from beatwise.analysis.values import (
    Span,
    UnknownKind,
    Values,
    device_forms,
    in_caller,
    kind_of,
    pointer_in,
    root_name,
)
from beatwise.frontend.contract.addresses import FAR, is_field, may_vanish
from beatwise.frontend.contract.devices import DeviceForms
from beatwise.frontend.contract.model import Alias, Contract, MemoryOrder
from beatwise.frontend.contract.streams import Stream
from beatwise.frontend.machine.program import Program, Routine, Section
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.target import Target
from beatwise.isa_models.base.word import Word, base_and_offset, summands

_MOVES = UnknownKind.STRIDE, UnknownKind.INDEX, UnknownKind.DRIFT


@dataclass(frozen=True, eq=False)
class Caller:
    """One call of a routine whose callers are all in the file."""

    name: str
    memory: Memory
    values: Values
    site: Hashable
    _bases: dict[Word, tuple[Word, int]] = field(default_factory=dict)

    def sees(self, span: Span) -> Span:
        if span.base not in self._bases:
            self._bases[span.base] = base_and_offset(in_caller(span.base, self.values, self.site))
        base, offset = self._bases[span.base]
        return span._replace(base=base, low=span.low + offset, high=span.high + offset)


class Streams(NamedTuple):
    """Of one loop: by base, each stream that lies there and the offset at which it starts."""

    head: Address
    starts: Mapping[Word, Mapping[Stream, int]]


@dataclass(frozen=True, eq=False)
class Memory:
    target: Target
    contract: Contract
    sections: Mapping[str, Section]
    private_frame: bool  # only sp-relative accesses can reach the routine's frame
    callers: tuple[Caller, ...] = ()  # all of them, or none
    strides: Mapping[Word, range] = field(default_factory=dict)  # the values of some unknowns
    streams: Streams | None = None  # in a loop, for the accesses of one run of it

    def with_contract(self, **changes: Any) -> Memory:
        return replace(self, contract=replace(self.contract, **changes))

    def with_promises(self, **changes: Any) -> Memory:
        """With other contracts for its outermost callers, which describe its pointers."""
        callers = [replace(c, memory=c.memory.with_promises(**changes)) for c in self.callers]
        return replace(self, callers=tuple(callers)) if callers else self.with_contract(**changes)

    def outermost(self, spans: Sequence[Span]) -> Iterator[tuple[Memory, Sequence[Span]]]:
        """The same accesses as each of those callers sees them."""
        for caller in self.callers:
            yield from caller.memory.outermost([caller.sees(span) for span in spans])
        yield from [] if self.callers else [(self, spans)]

    @property
    def entry_points(self) -> tuple[str, ...]:
        """The names of those callers, if there are any."""
        names = (name for c in self.callers for name in c.memory.entry_points or [c.name])
        return tuple(dict.fromkeys(names))

    def commute(self, first: Span, second: Span) -> bool:
        if first.is_spill or second.is_spill:
            loads = not (first.store or second.store)
            return loads or first.base is not second.base or _apart(first, second)
        if self._keeps_order(first, second):
            return False
        return not (first.store or second.store) or self._disjoint(first, second)

    def _disjoint(self, first: Span, second: Span) -> bool:
        if first.base is second.base:
            return _apart(first, second)
        if self._constant(first) or self._constant(second) or self._in_two_buffers(first, second):
            return True
        if self._in_two_streams(first, second) or self._a_stride_apart(first, second):
            return True
        return bool(self.callers) and all(
            caller.memory._disjoint(caller.sees(first), caller.sees(second))
            for caller in self.callers
        )

    def _in_two_buffers(self, first: Span, second: Span) -> bool:
        one, other, sp = self.root(first), self.root(second), self.target.registers.sp
        if one == other:
            return False
        if sp in (one, other):
            stack, rest = (first, other) if one == sp else (second, one)
            passed = rest is not None and (self.contract.standard_call or rest.startswith("&"))
            return passed or (self.private_frame and _in_frame(stack))
        if one is None or other is None:
            return False
        alias = self._alias(one, other)
        in_step = alias is Alias.INPLACE and _in_step(first.base, second.base)
        return alias is Alias.NONE or (in_step and _apart(first, second))

    def _in_two_streams(self, first: Span, second: Span) -> bool:
        if self.streams is None or first.masked or second.masked:
            return False
        alias, starts = self.streams_at(self.streams.head), self.streams.starts
        if alias is Alias.ANY or first.base not in starts or second.base not in starts:
            return False
        pairs = product(starts[first.base].items(), starts[second.base].items())
        return all(
            one.keeps_from(other, alias) and (alias is Alias.NONE or _apart(first, second, a - b))
            for (one, a), (other, b) in pairs
        )

    def streams_at(self, head: Address) -> Alias:
        """By its own contract, or else by what all its callers say."""
        order = list(Alias).index
        callers = (caller.memory.streams_at(head) for caller in self.callers)
        handed = min(callers, key=order, default=Alias.ANY)
        return max(self.contract.streams_at(head), handed, key=order)

    def _a_stride_apart(self, first: Span, second: Span) -> bool:
        if not self.strides:
            return False
        offsets = range(first.low - second.high + 1, first.high - second.low)
        return not may_vanish(first.base - second.base, offsets, self.strides.get)

    def is_ram(self, span: Span) -> bool:
        """Whether the access may be split, joined or repeated."""
        if self.contract.memory is MemoryOrder.ORDERED:
            return self._is_unseen(span)
        return span.is_spill or (
            self.contract.memory is MemoryOrder.RAM and not self._is_device(span)
        )

    def is_on_stack(self, address: Word) -> bool:
        pointer, registers = pointer_in(address), self.target.registers
        return pointer is not None and root_name(pointer, registers) == registers.sp

    def is_in_known_frame(self, instruction: Instruction, span: Span) -> bool:
        """Whether it goes to the stack, and the proof keeps track of the words there."""
        if self.private_frame:
            return instruction.reads_sp
        plain = self.contract.standard_call and self.contract.memory is MemoryOrder.RAM
        return plain and not span.by_lane and self.is_on_stack(span.base)

    def keeps_word(self, span: Span) -> bool:
        """Whether what goes to this place of the stack is safe from the caller's pointers."""
        return span.high <= 0 or self.contract.standard_call

    def spares_frame(self, span: Span) -> bool:
        """Whether a store that is not to the frame is certain to miss it."""
        rooted = self.contract.memory is MemoryOrder.RAM and self.root(span) is not None
        return self.private_frame or rooted

    def root(self, span: Span) -> str | None:
        """The buffer that it lies in, as contracts spell it."""
        pointer = pointer_in(span.base) if -FAR <= span.low <= span.high <= FAR else None
        name = None if pointer is None else root_name(pointer, self.target.registers)
        return None if name and is_field(name) and name not in self.contract.buffers else name

    def _keeps_order(self, *both: Span) -> bool:
        devices = any(map(self._is_device, both))
        if self.contract.memory is not MemoryOrder.ORDERED:
            return devices or self.contract.memory is MemoryOrder.DEVICE
        vectors = all(span.vector for span in both) and not devices
        return not (vectors or any(map(self._is_unseen, both)))

    def _is_unseen(self, span: Span) -> bool:
        """Whether no device or interrupt can notice it."""
        argument = self.contract.standard_call and span.is_argument(self.target.registers)
        on_stack = self.root(span) == self.target.registers.sp
        in_frame = on_stack and (_in_frame(span) or argument)
        return span.is_spill or (self.private_frame and in_frame) or self._constant(span)

    def _constant(self, span: Span) -> bool:
        name = self.root(span) or ""
        section = self.sections.get(name[1:]) if name.startswith("&") else None
        return section is not None and not section.writable and not span.store

    @property
    def is_device(self) -> DeviceForms:
        return device_forms(self.target.abi.device_start, self.target.registers.word_bits)

    def _is_device(self, span: Span) -> bool:
        if span.base.op != "var" and self.is_device(span.base):
            return True
        if span.low >= 0 and span.high <= self.target.abi.device_start:
            return False
        moved = (kind_of(atom) in _MOVES for atom, _ in summands(span.base)[1])
        # A small negative constant is an offset, unless the address has no other part.
        absolute = all(moved) or not -FAR <= span.low < 0
        return (span.high - 1) % (1 << span.base.width) >= self.target.abi.device_start and absolute

    def _alias(self, one: str, other: str) -> Alias:
        if not self.contract.pair_aliases:
            return self.contract.alias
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


def _in_step(first: Word, second: Word) -> bool:
    """Whether two addresses are equal if their pointers are, in a way that the proof follows."""
    one, other = pointer_in(first), pointer_in(second)
    if one is None or other is None or UnknownKind.FIELD in (kind_of(one), kind_of(other)):
        return False
    return first - one is second - other and kind_of(one) is kind_of(other)


def _apart(first: Span, second: Span, shift: int = 0) -> bool:
    """On one base, once `second` is moved by `shift`."""
    distance = (second.low + shift - first.low) % (1 << 32)
    return first.high - first.low <= distance <= (1 << 32) - (second.high - second.low)


def _in_frame(span: Span) -> bool:
    return span.base.op == "var" and span.high <= 0
