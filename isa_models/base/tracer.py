"""Runs a record's semantics on variables, and applies IT, VPT and tail predication to it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from beatwise.isa_models.base.effect import Access, Branch, Effect, Place, Slot, Transfer
from beatwise.isa_models.base.operands import CONDITIONS, Field, NumberField, RegisterField
from beatwise.isa_models.base.registers import BANK_WORDS, Unit, unit_width
from beatwise.isa_models.base.word import Word, concat, const, select, var, walk

TRUE, FALSE = const(1, 1), const(0, 1)

# All that an Effect may depend on about an operand: its number or keyword, "pc", or one of:
Abstract = int | str | None
SOME_REGISTER = None
UNRESOLVED = "?"


class Context(NamedTuple):
    """What the surrounding code imposes on an instruction."""

    condition: str | None
    predicated: bool
    inverts_predicate: bool
    tail: int | None


class State:
    """What semantics see. A name is a field of the record's template, or else a Unit.

    Reads always give the value before the instruction. A D or Q register is one wide Word.
    """

    def __init__(self, operands: Mapping[str, tuple[Field, Abstract]], context: Context) -> None:
        self._operands = operands
        self._index = {name: index for index, name in enumerate(operands)}
        self._context = context
        self._read: dict[Word, Place] = {}
        self._writes: dict[Place, Word] = {}
        self._accumulates: dict[Unit, Word] = {}
        self._accesses: list[Access] = []
        self._branch: Branch | None = None
        self._opaque = False

    def __getitem__(self, name: str) -> Word:
        if name not in self._operands:
            return self._input(name)
        value = self._operands[name][1]
        if isinstance(value, int):
            return const(value)
        if value == "zr":
            return const(0)
        if value == "pc":
            return self.arbitrary()
        return concat(*map(self._input, self._places(name)))

    def __setitem__(self, name: str, value: Word) -> None:
        """Write a register or unit. Bytes of a Q register that are predicated off are kept."""
        if value.width == 128 and (self._context.predicated or self.tail):
            value = self._merge(value, self[name])
        self.overwrite(name, value)

    def overwrite(self, name: str, value: Word) -> None:
        """Write regardless of the lane mask."""
        if name not in self._operands:
            self._writes[name] = value
        elif self._operands[name][1] == "pc":
            self.branch(Transfer.INDIRECT_JUMP, target=value)
        else:
            for word, place in enumerate(self._places(name)):
                self._writes[place] = value.bits(32 * word, 32)

    def width(self, name: str) -> int:
        """The bits of a register operand."""
        return 32 * len(self._places(name))

    def known(self, name: str) -> bool:
        """Whether a number is given, and not left to the assembler."""
        return isinstance(self._operands[name][1], int)

    def number(self, name: str) -> int:
        field, value = self._operands[name]
        if isinstance(value, int):
            return value
        # Without the number the result is unknown, but any value shows what is read and written.
        assert isinstance(field, NumberField)
        self._opaque = True
        return max(field.values)

    def keyword(self, name: str) -> str:
        return str(self._operands[name][1])

    def members(self, name: str) -> list[str]:
        """The names of the registers in a list."""
        return [member for member in self._operands if member.startswith(f"{name}.")]

    def load(
        self, address: Word, size: int, alignment: int = 1, enable: Word | None = None
    ) -> Word:
        value = var(("loaded", len(self._accesses)), 8 * size)
        self._access(False, address, value, alignment, enable)
        return value

    def store(
        self, address: Word, value: Word, alignment: int = 1, enable: Word | None = None
    ) -> None:
        self._access(True, address, value, alignment, enable)

    def accumulate(self, unit: Unit, bits: Word) -> None:
        """OR `bits` into sticky status."""
        self._accumulates[unit] = bits | self._accumulates.get(unit, 0)

    def branch(
        self,
        transfer: Transfer,
        condition: Word = TRUE,
        target: Word | None = None,
        entry_size: int = 0,
    ) -> None:
        self._branch = Branch(transfer, condition, target, entry_size)

    def opaque(self, *reads: str) -> None:
        """Declare that the instruction does more than is modelled, and reads these."""
        self._opaque = True
        for name in reads:
            self[name]

    def arbitrary(self, width: int = 32) -> Word:
        """A value that is not modelled, which makes the instruction opaque."""
        self._opaque = True
        return var(("arbitrary", len(self._writes)), width)

    def holds(self, condition: str, flags: str = "") -> Word:
        """Whether a condition holds on the APSR, or on the flags with the prefix `flags`."""
        index = CONDITIONS.index(condition)
        n, z, c, v = (self[flags + flag] for flag in "NZCV")
        even = (z, c, n, v, c & ~z, ~(n ^ v), ~z & ~(n ^ v))[index // 2]
        return ~even if index % 2 else even

    def choose(self, condition: str, then: Word, otherwise: Word) -> Word:
        """`select` on a condition, giving one term for a condition and its inverse."""
        index = CONDITIONS.index(condition)
        arms = (otherwise, then) if index % 2 else (then, otherwise)
        return select(self.holds(CONDITIONS[index & ~1]), *arms)

    @property
    def tail(self) -> int | None:
        return self._context.tail

    @cached_property
    def mask(self) -> tuple[Word, ...]:
        """For each byte of a vector, whether VPT and tail predication leave it on."""
        bits = [TRUE] * 16
        if self._context.predicated:
            bits = [self["P0"].bit(byte) for byte in range(16)]
        if self.tail is not None:
            lanes = (const(8 * byte // self.tail) for byte in range(16))
            bits = [bit & lane.ult(self["lr"]) for bit, lane in zip(bits, lanes, strict=True)]
        return tuple(bits)

    def active(self, lane: int, bits: int) -> Word:
        """Whether a lane as a whole counts, which its lowest byte decides."""
        return self.mask[lane * bits // 8]

    def effect(self) -> Effect:
        if self._context.inverts_predicate:
            self._writes["P0"] = ~self._writes.get("P0", self["P0"])
        if self._context.condition in CONDITIONS:
            self._make_conditional(str(self._context.condition))
        writes = tuple(
            (place, value) for place, value in self._writes.items() if value is not _variable(place)
        )
        accumulates = tuple(item for item in self._accumulates.items() if item[1].value != 0)
        terms = [value for _, value in (*writes, *accumulates)]
        for access in self._accesses:
            terms += (access.address, access.value, access.enable)
        if self._branch is not None:
            terms += (t for t in (self._branch.condition, self._branch.target) if t is not None)
        used = self._read if self._opaque else set(walk(terms))
        inputs = tuple(place for variable, place in self._read.items() if variable in used)
        inputs += self._untouched([*inputs, *dict(writes)])
        accesses = tuple(self._accesses)
        return Effect(inputs, writes, accumulates, accesses, self._branch, self._opaque)

    def _untouched(self, touched: list[Place]) -> tuple[Place, ...]:
        """Registers that do not matter, as in `and r0, r1, #0`. They still count as read."""
        seen = {place.operand for place in touched if isinstance(place, Slot)}
        return tuple(
            Slot(index, 0)
            for index, (_, value) in enumerate(self._operands.values())
            if value is SOME_REGISTER and index not in seen
        )

    def _make_conditional(self, condition: str) -> None:
        passed = self.holds(condition)
        for place, value in self._writes.items():
            self._writes[place] = self.choose(condition, value, self._input(place))
        for unit, bits in self._accumulates.items():
            self._accumulates[unit] = bits & passed.sext(bits.width)
        self._accesses = [
            Access(a.store, a.address, a.size, a.alignment, a.value, a.enable & passed.sext(a.size))
            for a in self._accesses
        ]
        if (old := self._branch) is not None:
            self.branch(old.transfer, old.condition & passed, old.target, old.entry_size)

    def _merge(self, new: Word, old: Word) -> Word:
        parts = []
        for (_, on), run in groupby(range(16), lambda byte: (byte // 4, self.mask[byte])):
            positions = list(run)
            low, width = 8 * positions[0], 8 * len(positions)
            parts.append(select(on, new.bits(low, width), old.bits(low, width)))
        return concat(*parts)

    def _access(
        self, store: bool, address: Word, value: Word, alignment: int, enable: Word | None
    ) -> None:
        size = value.width // 8
        enable = const(-1, size) if enable is None else enable
        self._accesses.append(Access(store, address, size, alignment, value, enable))

    def _places(self, name: str) -> list[Slot]:
        field = self._operands[name][0]
        words = BANK_WORDS[field.bank] if isinstance(field, RegisterField) else 1
        return [Slot(self._index[name], word) for word in range(words)]

    def _input(self, place: Place) -> Word:
        variable = _variable(place)
        self._read[variable] = place
        return variable


Semantics = Callable[[State], None]


def _variable(place: Place) -> Word:
    return var(place, unit_width(place) if isinstance(place, str) else 32)
