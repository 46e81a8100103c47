"""Runs a routine on a made-up input, which replays a counterexample before it is reported."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from beatwise.execute.interpreter import Misaligned, step_for
from beatwise.frontend.contract.model import STACK_ARGUMENTS, Contract, MemoryOrder
from beatwise.frontend.machine.control import table_entry
from beatwise.frontend.machine.program import Located
from beatwise.frontend.machine.symbols import Symbols
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, ones, summands

STACK_BYTES = 0x8000  # below the entry sp
STACK_TOP = 0x2007_C000
VARIABLES = range(0x2000_1800, 0x2000_4800)
SYMBOL_SPACING = 0x10_0000
TOO_LONG = "it runs too long"
_MOST_EVENTS = 500
_FIRST_SYMBOL = 0x0100_0000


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


class Traced(NamedTuple):
    """Any access, for a contract that speaks of streams."""

    at: Address
    step: int
    address: int
    enable: int
    store: bool


class Stopped(Exception):
    """The run faults, takes too long, or does something that is not modelled."""


class Addresses:
    """Gives each symbol an address, the same in both programs."""

    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.ram = symbols.original.program.target.board.RAM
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
        return (constant + sum(found)) & ones(term.width)

    def is_ordinary(self, address: int) -> bool:
        """Whether a board can hold a byte at this address."""
        name, offset = self.name_at(address)
        return address in self.ram or (name is not None and offset < SYMBOL_SPACING // 2)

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
    contract: Contract
    written: dict[int, int] = field(default_factory=dict)
    writers: dict[Unit | int, Located] = field(default_factory=dict)
    touched: dict[tuple[int, bool], Located] = field(default_factory=dict)  # (byte, is a store)
    events: list[Event] = field(default_factory=list)
    ordered: list[Access] = field(default_factory=list)
    streamed: list[Traced] = field(default_factory=list)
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
        self.abi = self.contract.abi
        file = self.abi.registers
        self._sp, self._link = file.sp, file.link
        given = dict.fromkeys(file.units, 0) | self.registers | dict([file.tail_size])
        self.registers = defaultdict(int, given)  # symbolic ones start as zero
        self.on_entry = dict(self.registers)
        self.entry_sp, self._entry_link = self.registers[self._sp], self.registers[self._link]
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
        registers, effect = self.registers, at.instruction.effect
        old_sp, before = registers[self._sp], {u: registers[u] for u, _ in effect.accumulates}
        try:
            results = step_for(at)(self)
        except Misaligned as access:
            self.fault = f"a misaligned access at {access.address:#x}"
            raise Stopped(self.fault) from None
        for unit in (*at.instruction.writes, *(u for u in before if before[u] != registers[u])):
            self.writers[unit] = at
        for address in range(old_sp, min(registers[self._sp], old_sp + STACK_BYTES)):
            self.written.pop(address, None)  # as an interrupt may
        if effect.branch is not None and results[-2]:
            return self._branch(at, results[-1])
        return self._go(at.following)

    def label(self, at: Located) -> int:
        if at.target is None:
            raise Stopped("an operand is not resolved")
        return self.addresses.value(self.code.layout.term(at.target))

    def _constant(self, at: Located, address: int, size: int) -> int | None:
        """The value of a load from read-only data."""
        layout = self.code.layout
        section = layout.program.sections.get(at.target.base) if at.target else None
        if section is not None and at.target is not None:
            offset = at.target.offset + address - self.label(at)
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

    def load(self, at: Located, address: int, size: int, enable: int) -> int:
        if not enable:
            return 0
        if at.target is not None or address not in self.addresses.ram:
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

    def store(self, at: Located, address: int, size: int, enable: int, value: int) -> None:
        name = None if address in self.addresses.ram else self.addresses.name_at(address)[0]
        table = self.code.layout.tables.get(str(name))
        if enable and table is not None and not table.section.writable:
            self.fault = f"a store to read-only data at {address:#x}"
            raise Stopped(self.fault)
        sent = sum(255 << 8 * byte for byte in range(size) if enable >> byte & 1) & value
        self._record(at, address, size, enable, sent)
        sp = self.registers[self._sp]
        for byte in (byte for byte in range(size) if enable >> byte & 1):
            self.writers[address + byte] = at
            if self.in_frame(address + byte):
                self.residue[address + byte] = value >> 8 * byte & 255
            if not 0 < sp - address - byte <= STACK_BYTES:
                self.touched.setdefault((address + byte, True), at)
                self.written[address + byte] = value >> 8 * byte & 255

    def _record(self, at: Located, address: int, size: int, enable: int, value: int | None) -> None:
        if self.contract.streams:
            is_store = value is not None
            self.streamed.append(Traced(at.address, self.steps, address, enable, is_store))
        order = MemoryOrder.DEVICE if self.is_device(address) else self.code.order_at(at)
        on_stack = at.instruction.reads_sp or self.in_frame(address)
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

    def unmodelled(self, at: Located, inputs: Sequence[int]) -> list[int]:
        instruction = at.instruction
        if instruction.names_pc or instruction.effect.branch is not None:
            raise Stopped("an instruction is not modelled")
        fixed = " ".join(str(o) for o in instruction.operands if isinstance(o, int | str))
        arguments = {f"its input {number + 1}": value for number, value in enumerate(inputs)}
        self._signal(at, f"{instruction.form.mnemonic} {fixed}".strip(), arguments)
        return [self._result(v.detail, v.width) for v in instruction.effect.arbitrary]

    def _branch(self, at: Located, target: int) -> Address | None:
        branch = at.instruction.effect.branch
        assert branch is not None
        if branch.transfer is Transfer.TABLE:
            if (entry := table_entry(self.code.program, at, target)) is None:
                raise Stopped("it jumps outside a table")
            return self._go(entry)
        if branch.transfer is Transfer.JUMP and at.target is not None:
            return self._go(at.target)
        if branch.transfer is Transfer.INDIRECT_JUMP:
            return self._jump(at, target)
        if at.address in self.code.return_addresses:
            link = self.addresses.assign(self.code.return_addresses[at.address]) + self.abi.code_bit
            self.registers[self._link], self._returns[link] = link, at.following
            return at.target
        self._call(at, self.label(at) if branch.target is None else target)
        return self._go(at.following)

    def _taken_by(self, callee: int) -> frozenset[Unit] | None:
        name, offset = self.addresses.name_at(callee)
        return None if offset else self.contract.arguments.get(str(name))

    def _call(self, at: Located, callee: int) -> None:
        name, taken = self.addresses.name_at(callee)[0] or hex(callee), self._taken_by(callee)
        arguments = {unit: self.registers[unit] for unit in sorted(self.contract.read_by(taken))}
        if taken is not None and STACK_ARGUMENTS not in taken:
            alignment = arguments.pop(self._sp) % self.abi.stack_alignment
            arguments[f"the alignment of {self._sp}"] = alignment
        self._signal(at, f"a call of {name}", arguments)
        file = self.abi.registers
        for unit in self.abi.call_overwrites - {file.float_mode}:
            self.registers[unit], self.writers[unit] = self._result(unit, file.width(unit)), at

    def _jump(self, at: Located, target: int) -> Address | None:
        if target in self._returns:
            return self._go(self._returns[target])
        if target != self._entry_link and self.code.has_computed_jumps:
            raise Stopped("it jumps to a computed address")
        link = self.registers[self._link]
        if target != self._entry_link and link in self._returns:
            self._call(at, target)
            return self._go(self._returns[link])
        if link == self._entry_link and self._taken_by(target) is not None:
            self._call(at, target)
            target = link
        self.target, self.tail_call = target, target != self._entry_link
        return None

    def _go(self, address: Address) -> Address | None:
        if address in self.code.program.code:
            return address
        if address.base in self.code.program.sections:
            self.target = 0
            return None
        assert self.last is not None
        return self._jump(self.last, self.addresses.value(self.code.layout.term(address)))
