"""A plain interpreter on integers, which replays a counterexample before it is reported.

It shares the instruction records with the proof, and none of its reasoning about memory.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

from beatwise.execute.compiled import compile_terms
from beatwise.frontend.contract.model import (
    CALL_OVERWRITES,
    CALL_READS,
    LASTING_STATUS,
    STACK_ARGUMENTS,
    MemoryOrder,
)
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.effect import Effect, Transfer
from beatwise.isa_models.base.instruction import Address
from beatwise.isa_models.base.registers import ALL_UNITS, PC, Unit, unit_width
from beatwise.isa_models.base.word import Word, const, ones, summands
from beatwise.verify.trusted.execution import Code
from beatwise.verify.trusted.plans import input_variables, plan_for
from beatwise.verify.trusted.symbols import Symbols

STACK_BYTES = 0x8000  # below the entry sp
RAM = range(0x2000_0800, 0x2007_D000)  # every board that QEMU models has these addresses
VARIABLES = range(0x2000_1800, 0x2000_4800)
SYMBOL_SPACING = 0x10_0000
TOO_LONG = "it runs too long"
_MOST_EVENTS = 500
_FIRST_SYMBOL = 0x0100_0000
_Function = Callable[..., tuple[int, ...]]


class Event(NamedTuple):
    name: str
    arguments: Mapping[str, int]
    memory: Mapping[int, int]  # the bytes written so far
    at: Located


class Access(NamedTuple):
    """One that a device or an interrupt may notice."""

    address: int
    size: int
    enable: int
    value: int | None  # None for a load
    events: int  # how many came before it
    floats: bool  # it may pass others that do
    at: Located


class Stopped(Exception):
    """The run faults, takes too long, or does something that is not modelled."""


class Addresses:
    """Gives each symbol an address, the same in both programs."""

    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.of: dict[object, int] = {}
        self._free = VARIABLES.start

    def assign(self, name: object) -> int:
        """Variables lie in RAM while there is room, where a buffer can overlap them."""
        if name not in self.of:
            table = self.symbols.original.tables.get(str(name))
            size = table.stop + 64 & ~63 if table and table.section.writable else len(VARIABLES) + 1
            if self._free + size <= VARIABLES.stop:
                self.of[name], self._free = self._free, self._free + size
            else:
                self.of[name] = _FIRST_SYMBOL + SYMBOL_SPACING * len(self.of)
        return self.of[name]

    def value(self, term: Word) -> int:
        constant, atoms = summands(term)
        # A table that differs has a symbol for each side, but lies at one address.
        names = (atom.detail.name.removesuffix(" of the other") for atom, _ in atoms)
        found = (self.assign(name.removesuffix(" of the original")) for name in names)
        return (constant + sum(found)) & ones(32)

    def is_ordinary(self, address: int) -> bool:
        """Whether a board can hold a byte at this address."""
        name, offset = self.name_at(address)
        return address in RAM or (name is not None and offset < SYMBOL_SPACING // 2)

    def name_at(self, address: int) -> tuple[object, int]:
        number, offset = divmod(address - _FIRST_SYMBOL, SYMBOL_SPACING)
        return (list(self.of)[number] if 0 <= number < len(self.of) else None), offset


@dataclass
class Run:
    """One call of one program. `initial` gives the word at an aligned address on entry."""

    code: Code
    addresses: Addresses
    registers: dict[Unit, int]
    initial: Callable[[int], int]
    is_device: Callable[[int], bool]
    takes: Mapping[str, frozenset[Unit]] = field(default_factory=dict)  # as in the contract
    written: dict[int, int] = field(default_factory=dict)
    writers: dict[Unit | int, Located] = field(default_factory=dict)
    touched: dict[tuple[int, bool], Located] = field(default_factory=dict)  # (byte, is a store)
    events: list[Event] = field(default_factory=list)
    ordered: list[Access] = field(default_factory=list)
    plain: set[int] = field(default_factory=set)  # the addresses of all other accesses
    residue: dict[int, int] = field(default_factory=dict)  # what was last stored in the frame
    steps: int = 0
    stopped: str | None = None  # why it did not end
    fault: str | None = None  # what it did that no program may
    visits: Counter[Address] = field(default_factory=Counter)
    last: Located | None = None
    target: int | None = None
    tail_call: bool = False

    def execute(self, most_steps: int) -> Run:
        self.registers = dict.fromkeys(ALL_UNITS, 0) | self.registers | {"FPSCR.LTPSIZE": 4}
        self.on_entry = dict(self.registers)
        self.entry_sp, self._entry_lr = self.registers["sp"], self.registers["lr"]
        self._returns: dict[int, Address] = {}
        self._next: Address | None = self.code.start
        try:
            while (address := self._next) is not None:
                self.steps += 1
                if self.steps > most_steps:
                    raise Stopped(TOO_LONG)
                self.last = self.code.program.code[address]
                self.visits[address] += 1
                self._next = self._step(self.last)
        except Stopped as stop:
            self.stopped = str(stop)
        return self

    def go_round(self, most_steps: int) -> list[Located]:
        """Goes on until it is back where it stopped. Gives the way there, or nothing."""
        start, way = self._next, list[Located]()
        with suppress(Stopped):
            while self._next is not None and len(way) < most_steps:
                way.append(self.code.program.code[self._next])
                self._next = self._step(way[-1])
                if self._next == start:
                    return way
        return []

    def in_frame(self, address: int) -> bool:
        return 0 < self.entry_sp - address <= STACK_BYTES

    def _step(self, at: Located) -> Address | None:
        registers, own = self.registers, _prepare(at)
        inputs = [registers.get(unit, 0) if unit else self._operand(at) for unit in own.inputs]
        if own.effect.opaque:
            inputs += self._opaque(at, inputs)
        located = own.locate(*inputs) if own.effect.accesses else ()
        accesses = list(zip(own.effect.accesses, located[::2], located[1::2], strict=True))
        for access, address, enable in accesses:
            if enable and address % access.alignment:
                self.fault = f"a misaligned access at {address:#x}"
                raise Stopped(self.fault)
            if not access.store:
                inputs.append(self._load(at, address, access.size, enable))
        results, old_sp = iter(own.compute(*inputs)), registers["sp"]
        self._write(at, own.writes, results)
        for access, address, enable in accesses:
            if access.store:
                self._store(at, address, access.size, enable, next(results))
        for address in range(old_sp, min(registers["sp"], old_sp + STACK_BYTES)):
            self.written.pop(address, None)  # as an interrupt may
        taken, target = results
        return self._branch(at, target) if taken else self._go(own.following)

    def _write(self, at: Located, units: Sequence[Unit], results: Iterator[int]) -> None:
        registers, writers = self.registers, self.writers
        for unit in units:
            registers[unit], writers[unit] = next(results), at
        for unit, _ in at.instruction.effect.accumulates:
            if (value := next(results)) & ~registers[unit]:
                registers[unit], writers[unit] = registers[unit] | value, at

    def _operand(self, at: Located) -> int:
        if at.target is None:
            raise Stopped("an operand is not resolved")
        return self.addresses.value(self.code.layout.term(at.target))

    def _constant(self, at: Located, address: int, size: int) -> int | None:
        """The value of a load from read-only data."""
        layout = self.code.layout
        section = layout.program.sections.get(at.target.base) if at.target else None
        if section is not None and at.target is not None:
            offset = at.target.offset + address - self._operand(at)
        else:
            name, offset = self.addresses.name_at(address)
            table = layout.tables.get(str(name))
            if table is None or offset + size > table.stop - table.start:
                return None
            section, offset = table.section, table.start + offset
        known = layout.constant_at(section, offset, size)
        if known is None and not section.writable:
            raise Stopped("it reads data that the linker fills in")
        return None if known is None else self.addresses.value(known)

    def _load(self, at: Located, address: int, size: int, enable: int) -> int:
        if not enable:
            return 0
        if at.target is not None or address not in RAM:
            known = self._constant(at, address, size)
            if known is not None:
                return known
        low = address & 3
        value = self.initial(address - low) >> 8 * low
        if low + size > 4:
            value |= self.initial(address - low + 4) << 32 - 8 * low
        for byte in range(size):
            if enable >> byte & 1:
                self.touched.setdefault((address + byte, False), at)
                if (new := self.written.get(address + byte)) is not None:
                    value = value & ~(255 << 8 * byte) | new << 8 * byte
        self._record(at, address, size, enable, None)
        return value & ones(8 * size)

    def _store(self, at: Located, address: int, size: int, enable: int, value: int) -> None:
        name = None if address in RAM else self.addresses.name_at(address)[0]
        table = self.code.layout.tables.get(str(name))
        if enable and table is not None and not table.section.writable:
            self.fault = f"a store to read-only data at {address:#x}"
            raise Stopped(self.fault)
        sent = sum(255 << 8 * byte for byte in range(size) if enable >> byte & 1) & value
        self._record(at, address, size, enable, sent)
        sp = self.registers["sp"]
        for byte in (byte for byte in range(size) if enable >> byte & 1):
            self.writers[address + byte] = at
            if self.in_frame(address + byte):
                self.residue[address + byte] = value >> 8 * byte & 255
            if not 0 < sp - address - byte <= STACK_BYTES:
                self.touched.setdefault((address + byte, True), at)
                self.written[address + byte] = value >> 8 * byte & 255

    def _record(self, at: Located, address: int, size: int, enable: int, value: int | None) -> None:
        order = MemoryOrder.DEVICE if self.is_device(address) else self.code.order_at(at)
        on_stack = "sp" in at.instruction.reads or self.in_frame(address)
        if order is MemoryOrder.RAM or on_stack or at.address in self.code.table_reads:
            self.plain.add(address)
        elif enable:
            floats = order is MemoryOrder.ORDERED and at.instruction.moves_vectors
            self.ordered.append(Access(address, size, enable, value, len(self.events), floats, at))

    def _signal(self, at: Located, name: str, arguments: Mapping[str, int]) -> None:
        if len(self.events) > _MOST_EVENTS:
            raise Stopped(TOO_LONG)
        memory = self.written
        visible = {address: memory[address] for address in memory if not self.in_frame(address)}
        self.events.append(Event(name, arguments, visible, at))

    def _result(self, name: object, width: int) -> int:
        return crc32(f"{len(self.events)} {name}".encode()) & ones(width)

    def _opaque(self, at: Located, inputs: Sequence[int]) -> list[int]:
        instruction = at.instruction
        if PC in instruction.operands or instruction.effect.branch is not None:
            raise Stopped("an instruction is not modelled")
        fixed = " ".join(str(o) for o in instruction.operands if isinstance(o, int | str))
        arguments = {f"its input {number + 1}": value for number, value in enumerate(inputs)}
        self._signal(at, f"{instruction.form.mnemonic} {fixed}".strip(), arguments)
        return [self._result(v.detail, v.width) for v in plan_for(instruction, True).arbitrary]

    def _branch(self, at: Located, target: int) -> Address | None:
        branch = at.instruction.effect.branch
        assert branch is not None
        if branch.transfer is Transfer.TABLE:
            entries = self.code.program.successors[at.address]
            if target >= len(entries):
                raise Stopped("it jumps outside a table")
            return self._go(entries[target])
        if branch.transfer is Transfer.JUMP and at.target is not None:
            return self._go(at.target)
        if branch.transfer is Transfer.INDIRECT_JUMP:
            return self._jump(at, target)
        if at.address in self.code.return_addresses:
            link = self.addresses.assign(self.code.return_addresses[at.address]) + 1
            self.registers["lr"], self._returns[link] = link, at.following
            return at.target
        self._call(at, self._operand(at) if branch.target is None else target)
        return self._go(at.following)

    def _taken_by(self, callee: int) -> frozenset[Unit] | None:
        name, offset = self.addresses.name_at(callee)
        return None if offset else self.takes.get(str(name))

    def _call(self, at: Located, callee: int) -> None:
        name, taken = self.addresses.name_at(callee)[0] or hex(callee), self._taken_by(callee)
        read = CALL_READS if taken is None else CALL_READS & taken | LASTING_STATUS | {"sp"}
        arguments = {unit: self.registers[unit] for unit in sorted(read)}
        if taken is not None and STACK_ARGUMENTS not in taken:
            arguments["the alignment of sp"] = arguments.pop("sp") % 8
        self._signal(at, f"a call of {name}", arguments)
        for unit in CALL_OVERWRITES - {"FPSCR.MODE"}:
            self.registers[unit], self.writers[unit] = self._result(unit, unit_width(unit)), at

    def _jump(self, at: Located, target: int) -> Address | None:
        if target in self._returns:
            return self._go(self._returns[target])
        if target != self._entry_lr and self.code.has_computed_jumps:
            raise Stopped("it jumps to a computed address")
        link = self.registers["lr"]
        if target != self._entry_lr and link in self._returns:
            self._call(at, target)
            return self._go(self._returns[link])
        if link == self._entry_lr and self._taken_by(target) is not None:
            self._call(at, target)
            target = link
        self.target, self.tail_call = target, target != self._entry_lr
        return None

    def _go(self, address: Address) -> Address | None:
        if address in self.code.program.code:
            return address
        if address.base in self.code.program.sections:
            self.target = 0
            return None
        assert self.last is not None
        return self._jump(self.last, self.addresses.value(self.code.layout.term(address)))


class _Prepared(NamedTuple):
    effect: Effect
    inputs: tuple[Unit | None, ...]  # None for an address
    writes: tuple[Unit, ...]
    locate: _Function
    compute: _Function
    following: Address


@lru_cache(maxsize=1 << 15)
def _prepare(at: Located) -> _Prepared:
    instruction, effect = at.instruction, at.instruction.effect
    inputs = tuple(map(instruction.unit, effect.inputs))
    writes = tuple(instruction.unit(place) or "" for place, _ in effect.writes)
    functions = _functions(effect, plan_for(instruction, True).arbitrary)
    return _Prepared(effect, inputs, writes, *functions, at.following)


@cache
def _functions(effect: Effect, arbitrary: tuple[Word, ...]) -> tuple[_Function, _Function]:
    """One for the addresses and enables, and one for the rest, which needs the loaded values."""
    inputs = [*(variable for _, variable in input_variables(effect)), *arbitrary]
    places = [term for access in effect.accesses for term in (access.address, access.enable)]
    loaded = [access.value for access in effect.accesses if not access.store]
    results = [term for _, term in (*effect.writes, *effect.accumulates)]
    results += [access.value for access in effect.accesses if access.store]
    branch = effect.branch
    results.append(const(0, 1) if branch is None else branch.condition)
    results.append(const(0) if branch is None or branch.target is None else branch.target)
    return compile_terms(inputs, places), compile_terms([*inputs, *loaded], results)
