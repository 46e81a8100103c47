"""Registers and memory, from the contract's inputs to its outputs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from beatwise.check.alignment import StackAlignment
from beatwise.check.arithmetic.evaluation import Value
from beatwise.check.arithmetic.forms import Atom, Form, Input, Unknown, form_of
from beatwise.check.arithmetic.pieces import Bits, Piece, constant, cut, join, known_value, whole
from beatwise.check.variables import Variables
from beatwise.frontend.contract.claims import units_of
from beatwise.frontend.contract.model import Contract, Numbers
from beatwise.frontend.machine.control import code_behind
from beatwise.frontend.machine.program import Program, Section
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import RegisterFile, Unit
from beatwise.isa_models.base.word import ones, signed
from beatwise.support.errors import InputError

Location = tuple[Atom, int]  # a pointer, and the bytes from it
_MARGIN = 1 << 22  # no buffer lies this near either end of memory, so pointers into it compare


class Stuck(Exception):
    """The execution cannot go on. The message continues a sentence about the instruction."""


class FormState:
    """Each pointer leads to a buffer of its own, except that a root in `same` equals another."""

    def __init__(
        self,
        program: Program,
        contract: Contract,
        same: Mapping[str, str],
        alignment: StackAlignment,
        variables: Variables,
    ) -> None:
        self._program, self._same, self.alignment = program, _led_by_symbols(same), alignment
        self.pointers: dict[str, Unknown] = {}  # by root
        self._sections: dict[Atom, Section] = {}
        self._variables = variables
        self._arrays: dict[Location, list[Form]] = {}  # the inputs, by their start
        self._registers: dict[Unit, Value] = {}
        self._memory: dict[Location, Piece] = {}
        self.registers_on_entry: dict[Unit, Bits] = {}
        self.memory_on_entry: dict[Location, Piece] = {}
        self.bases: dict[Atom, None] = {}  # the pointers that have been used
        self.tables_read: set[str] = set()  # the writable sections whose content was used
        self.file = file = program.target.registers
        self._bits, (tail, off) = file.word_bits, file.tail_size
        self.sp = self._pointer(file.sp)
        self._give(file.sp, whole(form_of(self.sp), self._bits))
        self._give(tail, constant(off, file.width(tail)))
        for fact in contract.assumptions:
            if fact.relation == "==" and fact.modulus is None and isinstance(fact.bound, int):
                self._give(fact.register, constant(fact.bound, fact.bits))
        claims = contract.claims
        for numbers in (*claims.inputs, *claims.outputs, *claims.clobbered):
            if numbers.count is not None and not numbers.place.startswith("&"):
                base, offset = self._target(numbers.place)
                self.pointers.setdefault(numbers.place, base)
                self._hold(numbers.place, whole(form_of(base).plus(offset), self._bits))

    def provide(self, numbers: Numbers, table: Sequence[int] | None) -> list[Form]:
        """Puts an input in its place."""
        count = element_count(numbers, self.file)
        if table is None and numbers.low < numbers.high:
            forms = [form_of(Input(numbers.low, numbers.high)) for _ in range(count)]
        else:
            forms = [Form(value) for value in table or [numbers.low] * count]
        if numbers.count is not None:  # two inputs may be one array
            forms = self._arrays.setdefault(self.start_of(numbers), forms)
        bits = tuple(Piece(form, 0, numbers.bits) for form in forms)
        if numbers.count is not None:
            self._fill(self.start_of(numbers), bits)
        elif numbers.place in self.pointers:
            raise InputError(f"{numbers.place} cannot be a pointer and a number", numbers.origin)
        else:
            self._hold(numbers.place, bits)
        return forms

    def elements(self, numbers: Numbers) -> Iterator[Bits]:
        """What an output holds now."""
        size, count = numbers.bits // 8, element_count(numbers, self.file)
        if units := units_of(numbers, self.file):
            bits = join(piece for unit in units for piece in self.settled(unit))
            return (cut(bits, 8 * size * index, 8 * size) for index in range(count))
        base, start = self.start_of(numbers)
        return (self.load((base, start + size * index), size) for index in range(count))

    def start_of(self, numbers: Numbers) -> Location:
        if numbers.count is None:
            return self._argument(numbers.place)
        base, offset = self._target(numbers.place)
        return base, offset + numbers.offset

    def _argument(self, name: str) -> Location:
        return self.sp, self.file.stack_offset(name) or 0

    def _target(self, root: str) -> tuple[Unknown, int]:
        root = self._same.get(root, root)
        label = self._program.labels.get(root[1:]) if root[0] == "&" else None
        return (
            (self._pointer(f"&{label.base}"), label.offset) if label else (self._pointer(root), 0)
        )

    def address(self, address: Address) -> Bits:
        return whole(form_of(self._pointer(f"&{address.base}")).plus(address.offset), self._bits)

    def code_address(self, location: Location) -> Address | None:
        section = self._sections.get(location[0])
        abi = self._program.target.abi
        return code_behind(Address(section.name, location[1]), abi) if section else None

    def masked_stack_address(self, address: Bits, mask: Bits) -> Bits | None:
        """What `address & mask` is, if that serves to align the stack."""
        (form, low, width), sp, known = address[0], self.sp, known_value(mask)
        if known is None or (form.terms, low, width) != (((sp, 1),), 0, self._bits):
            return None
        masked = self.alignment.masked(form.constant, known)
        return masked and whole(form_of(sp).times(masked.is_pointer).plus(masked.value), self._bits)

    def overlapping_matters(self) -> bool:
        """Whether it uses more than one buffer that is neither the stack nor read-only."""
        fixed = {atom for atom, section in self._sections.items() if not section.writable}
        return len(self.bases.keys() - fixed - {self.sp}) > 1

    def read(self, unit: Unit) -> Value:
        if unit not in self._registers:
            width = self.file.width(unit)
            self._give(unit, whole(form_of(Unknown(0, ones(width), unit)), width))
        return self._registers[unit]

    def settled(self, unit: Unit) -> Bits:
        value = self.read(unit)
        return value if isinstance(value, tuple) else value()

    def write(self, unit: Unit, value: Value) -> None:
        self._registers[unit] = value

    def load(self, location: Location, size: int) -> Bits:
        base, offset = location
        memory, self.bases[base] = self._memory, None
        places = [(base, offset + byte) for byte in range(size)]
        return join([memory.get(place) or self._first_read(place) for place in places])

    def store(self, location: Location, bits: Bits) -> None:
        section = self._sections.get(location[0])
        if section is not None and not section.writable:
            raise Stuck("stores to a read-only section")
        self.bases[location[0]] = None
        self._memory.update(self._bytes(location, bits))

    def _bytes(self, location: Location, bits: Bits) -> Iterator[tuple[Location, Piece]]:
        base, offset = location
        for form, low, width in bits:
            for start in range(low, low + width, 8):
                yield (base, offset), Piece(form, start, 8)
                offset += 1

    def _pointer(self, root: str) -> Unknown:
        if root not in self.pointers:
            name = root.removeprefix("&")
            self.pointers[root] = atom = Unknown(_MARGIN, ones(self._bits) - _MARGIN, name)
            if root != name and name in self._program.sections:
                self._sections[atom] = self._program.sections[name]
        return self.pointers[root]

    def _give(self, unit: Unit, bits: Bits) -> None:
        self._registers[unit] = self.registers_on_entry[unit] = bits

    def _hold(self, holder: str, bits: Bits) -> None:
        register = self.file.parse(holder)
        if register is None:
            self._fill(self._argument(holder), bits)
        for word, unit in enumerate(register.units if register else ()):
            self._give(unit, cut(bits, self._bits * word, self._bits))

    def _fill(self, location: Location, bits: Bits) -> None:
        content = dict(self._bytes(location, bits))
        self._memory |= content
        self.memory_on_entry |= content

    def _first_read(self, location: Location) -> Piece:
        base, offset = location
        section = self._sections.get(base)
        piece = self._initial_byte(section, offset) if section else None
        if piece is None:
            start = offset & ~3
            assert isinstance(base, Unknown)
            word = Unknown(0, ones(32), f"the word at {base.name}{start:+}")
            for place, byte in self._bytes((base, start), whole(form_of(word), 32)):
                known = section is not None and self._initial_byte(section, place[1]) is not None
                if place not in self._memory and not known:
                    self._memory[place] = self.memory_on_entry[place] = byte
            return self._memory[location]
        if section is not None and section.writable:
            self.tables_read.add(section.name)
            self.memory_on_entry[location] = piece
        self._memory[location] = piece
        return piece

    def _initial_byte(self, section: Section, offset: int) -> Piece | None:
        if any(
            map(
                self._variables.is_variable,
                self._variables.within(section.name, offset, offset + 1),
            )
        ):
            return None
        for start in range(offset - 3, offset + 1):
            if start in section.pointers:
                return cut(self.address(section.pointers[start]), 8 * (offset - start), 8)[0]
            if start in section.other_relocations:
                return None
        # The bytes of an instruction may stand in for one with symbolic registers.
        is_data = not section.executable or any(offset in run for run in section.data_runs)
        if is_data and 0 <= offset < len(section.content):
            return Piece(Form(section.content[offset]), 0, 8)
        return None


def _led_by_symbols(same: Mapping[str, str]) -> dict[str, str]:
    """An argument can take the address of a symbol, but not the other way round."""
    symbols = {output: source for source, output in same.items() if source[0] == "&"}
    return {root: symbols.get(output, output) for root, output in same.items()} | symbols


def locate(address: Form) -> Location:
    if (
        len(address.terms) != 1
        or address.terms[0][1] != 1
        or not isinstance(address.terms[0][0], Unknown)
    ):
        raise Stuck("uses an address that is not a pointer plus a known offset")
    return address.terms[0][0], signed(address.constant & ones(32), 32)


def element_count(numbers: Numbers, file: RegisterFile) -> int:
    return numbers.count or file.word_bits * max(len(units_of(numbers, file)), 1) // numbers.bits
