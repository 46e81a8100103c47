"""The values of registers and of words on the stack, as sums of unknowns.

This is what turns an address into a base and an offset. Whatever is not a sum becomes a new
unknown. A variable's name says what it is: see `UnknownKind`.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from beatwise.frontend.contract.addresses import field_name, may_be_pointer
from beatwise.frontend.contract.devices import DeviceForms
from beatwise.isa_models.base.effect import Place
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Register, RegisterFile, Unit
from beatwise.isa_models.base.word import (
    Word,
    base_and_offset,
    const,
    substitute,
    summands,
    var,
    walk,
)

_SPILLS = "%spills"


class Cell(NamedTuple):
    """A word of the stack."""

    base: Word
    offset: int


# A unit that is left out still has its value from the entry. Of such a cell nothing is known.
Values = Mapping[Unit | Cell, Word]
# Present where the stack arguments are certain to be as the caller left them.
INTACT_ARGUMENTS = Cell(const(0), 0)


class UnknownKind(Enum):
    ENTRY = auto()  # a register or a stack argument on entry to the routine
    SYMBOL = auto()  # the start of a section, or an external symbol
    FIELD = auto()  # a word loaded from a fixed place in a buffer; its name is a `Field`
    STRIDE = auto()  # how far a register has moved by constant steps; see `is_word_stride`
    INDEX = auto()  # what is no pointer; its name is an `Index`
    DRIFT = auto()  # how far a register has moved by steps of any kind
    UNKNOWN = auto()


class Field(NamedTuple):
    site: Hashable
    base: Word
    offset: int


class Index(NamedTuple):
    site: Hashable
    shape: Word | None = None  # the term of the instruction that made it
    sources: frozenset[Word] = frozenset()  # those of its inputs that may be pointers


class Span(NamedTuple):
    """The bytes from `base + low` up to `base + high` hold all that an instruction accesses."""

    base: Word
    low: int
    high: int
    store: bool
    by_lane: bool = False  # a gather or scatter, which may take the bytes in any order
    vector: bool = False
    masked: bool = False  # a condition or a predicate may leave bytes out

    @property
    def is_spill(self) -> bool:
        return kind_of(self.base) is UnknownKind.ENTRY and _SPILLS in self.base.detail[1]

    def is_argument(self, registers: RegisterFile) -> bool:
        """Whether it reaches above the stack pointer of the routine's entry."""
        return self.base.detail == (UnknownKind.ENTRY, registers.sp) and self.high > 0


@cache
def spill_area(registers: RegisterFile) -> Register:
    """The base of all spill slots. It turns into sp once the size of the frame is known."""
    return Register(registers.general, _SPILLS)


def uses_spill_area(instruction: Instruction) -> bool:
    return spill_area(instruction.registers) in instruction.operands


def slot_unit(offset: int) -> Unit:
    """The key in `Values` for the word in a spill slot."""
    return f"{_SPILLS}+{offset}"


def unknown(kind: UnknownKind, name: Hashable) -> Word:
    return var((kind, name))


def kind_of(atom: Word) -> UnknownKind:
    kind = atom.detail[0] if atom.op == "var" else None
    return kind if isinstance(kind, UnknownKind) else UnknownKind.UNKNOWN


def is_word_stride(atom: Word) -> bool:
    """Whether every step that went into a stride is a multiple of four."""
    return kind_of(atom) is UnknownKind.STRIDE and bool(atom.detail[1][-1])


def value_of(values: Values, unit: Unit | Cell) -> Word:
    found = values.get(unit)
    return unknown(UnknownKind.ENTRY, unit) if found is None else found


def input_value(values: Values, instruction: Instruction, place: Place) -> Word:
    unit = instruction.unit(place)
    if unit is not None:
        return value_of(values, unit)
    assert not isinstance(place, str)
    operand = instruction.operands[place.operand]
    if isinstance(operand, Address):
        return unknown(UnknownKind.SYMBOL, operand.base) + operand.offset
    return unknown(UnknownKind.UNKNOWN, operand)


def possible_pointers(term: Word) -> Iterator[tuple[Word, int]]:
    """The summands that are neither a stride nor an index, with their coefficients."""
    for atom, coefficient in summands(term)[1]:
        kind = kind_of(atom)
        shape = atom.detail[1].shape if kind is UnknownKind.INDEX else atom
        if kind is not UnknownKind.STRIDE and shape is not None:
            yield from [(atom, coefficient)] * may_be_pointer(shape, coefficient)


@cache
def device_forms(start: int, bits: int) -> DeviceForms:
    def opened(atom: Word) -> Word:
        shape = atom.detail[1].shape if kind_of(atom) is UnknownKind.INDEX else None
        return atom if shape is None else shape

    return DeviceForms(start, bits, opened)


def sources_of(term: Word) -> Iterator[Word]:
    """What the indices in a sum were made of."""
    for atom, _ in summands(term)[1]:
        yield from atom.detail[1].sources if kind_of(atom) is UnknownKind.INDEX else ()


@lru_cache(maxsize=1 << 12)
def pointer_in(base: Word) -> Word | None:
    """The one pointer that it derives from, unless it may leave it as in `p + bit * (q - p)`."""
    pointers, sources = list(possible_pointers(base)), set(sources_of(base))
    if len(pointers) != 1 or pointers[0][1] != 1:
        return None
    return None if pointers[0][0] in sources and len(sources) > 1 else pointers[0][0]


def root_name(pointer: Word, registers: RegisterFile) -> str | None:
    """As contracts spell it, if they can."""
    kind = kind_of(pointer)
    if kind is UnknownKind.SYMBOL:
        return f"&{pointer.detail[1]}"
    if kind is UnknownKind.FIELD:
        _, base, offset = pointer.detail[1]
        holder = root_name(base, registers)
        return None if holder == registers.sp else field_name(holder, offset)
    name = str(pointer.detail[1]) if kind is UnknownKind.ENTRY else ""
    return name if name.partition("+")[0] in registers.general_units else None


def in_caller(term: Word, at_call: Values, site: Hashable) -> Word:
    """A value of a routine, in the unknowns of one that calls it at `site`."""
    if term.op == "var":
        return _atom_in_caller(term, at_call, site)
    atoms = (part for part in walk([term]) if part.op == "var")
    return substitute(term, {atom: _atom_in_caller(atom, at_call, site) for atom in atoms})


def _atom_in_caller(atom: Word, at_call: Values, site: Hashable) -> Word:
    kind, name = atom.detail
    if kind is UnknownKind.SYMBOL:
        return atom
    if kind is UnknownKind.ENTRY:
        return value_of(at_call, name)
    if kind is UnknownKind.FIELD:
        address = in_caller(name.base + name.offset, at_call, site)
        return unknown(kind, Field((site, name.site), *base_and_offset(address)))
    if kind is UnknownKind.INDEX:
        sources = frozenset(inputs_of([in_caller(each, at_call, site) for each in name.sources]))
        return unknown(kind, Index((site, name.site), name.shape, sources))
    return unknown(kind, (site, name, is_word_stride(atom)))


def inputs_of(terms: list[Word]) -> Iterator[Word]:
    """The `sources` of an index that is made of these terms."""
    named = UnknownKind.ENTRY, UnknownKind.SYMBOL, UnknownKind.FIELD
    for term in terms:
        yield from (atom for atom, _ in summands(term)[1] if kind_of(atom) in named)
        yield from sources_of(term)
