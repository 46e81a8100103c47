"""Registers and the units of state that they are made of."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

# A unit is the smallest piece of state, named by a string: a register of one word, a field of
# status, or a word of a symbolic register ("q<acc>.2").
Unit = str


class Bank(NamedTuple):
    name: str  # the letter before a register's number
    size: int
    words: int = 1
    made_of: str = ""  # the bank whose registers are its words
    last_names: tuple[str, ...] = ()  # of its highest registers, if they go by no number

    def __str__(self) -> str:
        return self.name

    @property
    def members(self) -> list[Register]:
        return [Register(self, index) for index in range(self.size)]


@dataclass(frozen=True)
class Register:
    """A physical register (`index` is its number) or a symbolic one (`index` is its name)."""

    bank: Bank
    index: int | str

    def __hash__(self) -> int:
        return hash((self.bank.name, self.index))  # the bank's own would hash all its fields

    @property
    def symbolic(self) -> bool:
        return isinstance(self.index, str)

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        words = self.bank.words
        if words == 1:
            return (str(self),)
        if isinstance(self.index, str):
            return tuple(f"{self}.{word}" for word in range(words))
        return tuple(f"{self.bank.made_of}{self.index * words + word}" for word in range(words))

    def __str__(self) -> str:
        bank = self.bank
        if isinstance(self.index, str):
            return f"{bank.name}<{self.index}>"
        if bank.size - len(bank.last_names) <= self.index < bank.size:
            return bank.last_names[self.index - bank.size]
        return f"{bank.name}{self.index}"


class TailSize(NamedTuple):
    """The status that holds the logarithm of the bytes in a lane of a tail-predicated loop."""

    unit: Unit
    off: int  # its value outside such loops

    def bits(self, value: int) -> int | None:
        """`Instruction.tail` under this value."""
        return 8 << value if value < self.off else None


@dataclass(frozen=True, eq=False)
class RegisterFile:
    """All the state of an architecture but memory, and the part that each piece plays."""

    word_bits: int  # of a general register, and so of a pointer
    general: Bank
    floating: Bank  # of one word each
    vector: Bank
    stack_pointer: Register
    link_register: Register
    program_counter: Register
    status_widths: Mapping[Unit, int]
    flags: frozenset[Unit]  # those that conditions test
    zero_flag: Unit
    lane_flags: frozenset[Unit]  # those that select lanes
    sticky: frozenset[Unit]  # status that instructions only add to
    float_mode: Unit
    tail_size: TailSize
    groups: Mapping[str, Collection[Unit]]  # names by which a contract may list status
    parse: Callable[[str], Register | None]  # the register that a text names, in any letter case

    @cached_property
    def sp(self) -> Unit:
        return str(self.stack_pointer)

    @cached_property
    def link(self) -> Unit:
        return str(self.link_register)

    @cached_property
    def word_bytes(self) -> int:
        return self.word_bits // 8

    @cached_property
    def general_units(self) -> tuple[Unit, ...]:
        return tuple(str(each) for each in self.general.members if each != self.program_counter)

    @cached_property
    def plain_units(self) -> tuple[Unit, ...]:
        """The general registers that play no special part."""
        return tuple(unit for unit in self.general_units if unit not in (self.sp, self.link))

    @cached_property
    def floating_units(self) -> tuple[Unit, ...]:
        return tuple(map(str, self.floating.members))

    @cached_property
    def data_units(self) -> tuple[Unit, ...]:
        return (*self.general_units, *self.floating_units)

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        return (*self.data_units, *self.status_widths)

    @cached_property
    def fixed(self) -> frozenset[Unit]:
        """The registers that no value can be given."""
        return frozenset((self.sp, str(self.program_counter)))

    @cached_property
    def renamed_banks(self) -> tuple[Bank, ...]:
        return self.general, self.vector

    def width(self, place: object) -> int:
        """The bits of a unit, or of a word of an operand."""
        widths = self.status_widths
        return widths.get(place, self.word_bits) if isinstance(place, str) else self.word_bits

    def bytes_in(self, bank: Bank) -> int:
        return self.word_bytes * bank.words

    def holder(self, unit: Unit) -> Register:
        """The register of one word, or the symbolic one, that a unit belongs to."""
        letter, bracket, rest = unit.partition("<")
        if bracket:
            banks = {each.name: each for each in (self.general, self.floating, self.vector)}
            return Register(banks[letter], rest.partition(">")[0])
        register = self.parse(unit)
        assert register is not None
        return register

    def stack_word(self, offset: int) -> str:
        """How contracts and reports name the word at this distance from the sp of entry."""
        return f"{self.sp}{offset:+}"

    def stack_offset(self, name: str) -> int | None:
        """The reverse of `stack_word`, for an argument."""
        base, plus, offset = name.partition("+")
        return int(offset) if plus and base == self.sp else None
