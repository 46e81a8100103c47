"""Register values as sums of unknowns, followed through straight-line code.

This is what turns an address into a base and an offset. Whatever is not a sum becomes a new
unknown. A variable's name says what it is: see `UnknownKind`.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from beatwise.frontend.machine.program import Section
from beatwise.isa_models.base.effect import Effect, Place, Slot
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Register, RegisterFile, Unit
from beatwise.isa_models.base.word import (
    Word,
    base_and_offset,
    const,
    linear,
    substitute,
    summands,
    var,
    walk,
)

Values = Mapping[Unit, Word]  # a unit that is left out still has its value from the entry

_SPILLS = "%spills"
# A key in `Values`, present where the stack arguments are certain to be as the caller left them.
INTACT_ARGUMENTS: Unit = "arguments"


class UnknownKind(Enum):
    ENTRY = auto()  # a register on entry to the routine
    SYMBOL = auto()  # the start of a section, or an external symbol
    STRIDE = auto()  # how far a register has moved by constant steps; see `is_word_stride`
    DRIFT = auto()  # how far it has moved by steps of any kind
    UNKNOWN = auto()


class Span(NamedTuple):
    """The bytes from `base + low` up to `base + high` hold all that an instruction accesses."""

    base: Word
    low: int
    high: int
    store: bool
    by_lane: bool = False  # a gather or scatter, which may take the bytes in any order
    vector: bool = False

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
    named = atom.op == "var" and isinstance(atom.detail[0], UnknownKind)
    return UnknownKind(atom.detail[0]) if named else UnknownKind.UNKNOWN


def is_word_stride(atom: Word) -> bool:
    """Whether every step that went into a stride is a multiple of four."""
    return kind_of(atom) is UnknownKind.STRIDE and bool(atom.detail[1][-1])


def value_of(values: Values, unit: Unit) -> Word:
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


class Tracker:
    """Follows instructions from `values` on. `scope` keeps its unknowns apart from others'."""

    def __init__(self, values: Values, sections: Mapping[str, Section], scope: Hashable) -> None:
        self.values = dict(values)
        self._sections = sections
        self._scope = scope
        self._count = 0

    def forget(self, units: frozenset[Unit] | tuple[Unit, ...]) -> None:
        self._count += 1
        self.values.update((unit, self._unknown(unit)) for unit in units)

    def step(self, instruction: Instruction) -> Span | None:
        """Apply the instruction, and return what it accesses."""
        self._count += 1
        recipe = _recipe(instruction.effect, instruction.registers.word_bits)
        span = None
        if instruction.effect.accesses:
            span = self._span(instruction, recipe)
            if span.store and span.is_spill:
                self.values[slot_unit(span.low)] = input_value(self.values, instruction, Slot(0, 0))
        results = {}
        for place, expression in recipe.writes:
            unit = instruction.unit(place) or ""
            loads_it = span is not None and place == recipe.loaded
            value = self._loaded(span, instruction.registers) if span and loads_it else None
            value = self._evaluate(instruction, expression) if value is None else value
            results[unit] = self._unknown(unit) if value is None else value
        self.values.update(results)
        return span

    def _span(self, instruction: Instruction, recipe: _Recipe) -> Span:
        """A gather or scatter has a known place too, if its lanes are a constant way apart."""
        store = any(access.store for access in instruction.effect.accesses)
        bases, lows, highs = set(), [], []
        for expression, low, high in recipe.reaches:
            found = self._evaluate(instruction, expression)
            base, offset = base_and_offset(self._unknown("address") if found is None else found)
            bases.add(base)
            lows.append(low + offset)
            highs.append(high + offset)
        base = bases.pop() if len(bases) == 1 else self._unknown("address")
        return Span(
            base, min(lows), max(highs), store, len(recipe.reaches) > 1, instruction.moves_vectors
        )

    def _unknown(self, role: str) -> Word:
        return unknown(UnknownKind.UNKNOWN, (self._scope, self._count, role))

    def _evaluate(self, instruction: Instruction, expression: _Expression | None) -> Word | None:
        if expression is None:
            return None
        inputs = {
            variable: input_value(self.values, instruction, place)
            for variable, place in expression.inputs
        }
        if expression.is_sum:
            constant, atoms = summands(expression.term)
            terms = ((inputs[atom], factor) for atom, factor in atoms)
            return linear(expression.term.width, constant, terms)
        # Constants and the halves of a symbol's address are worth following through the rest.
        halves = any(isinstance(operand, Address) for operand in instruction.operands)
        if halves or all(value.op == "const" for value in inputs.values()):
            return substitute(expression.term, inputs)
        return None

    def _loaded(self, span: Span, registers: RegisterFile) -> Word | None:
        if span.is_spill:
            return self.values.get(slot_unit(span.low))
        if span.is_argument(registers) and INTACT_ARGUMENTS in self.values:
            name = registers.stack_word(span.low)
            return unknown(UnknownKind.ENTRY, name) if span.low >= 0 else None
        is_symbol = kind_of(span.base) is UnknownKind.SYMBOL
        section = self._sections.get(span.base.detail[1]) if is_symbol else None
        if section is None or section.writable or span.low < 0 or span.high > len(section.content):
            return None
        if (pointer := section.pointers.get(span.low)) is not None:
            return unknown(UnknownKind.SYMBOL, pointer.base) + pointer.offset
        nearby = range(span.low + 1 - registers.word_bytes, span.high)
        if any(at in section.pointers or at in section.other_relocations for at in nearby):
            return None
        return const(int.from_bytes(section.content[span.low : span.high], "little"))


@dataclass(frozen=True, eq=False)
class _Expression:
    term: Word
    inputs: tuple[tuple[Word, Place], ...]
    is_sum: bool


@dataclass(frozen=True, eq=False)
class _Recipe:
    writes: tuple[tuple[Place, _Expression | None], ...]
    reaches: tuple[tuple[_Expression | None, int, int], ...]  # each base, and the bytes behind it
    loaded: Place | None  # where the one word that the instruction loads goes


_LARGEST_FOLLOWED = 12  # terms in an expression


@lru_cache(maxsize=1 << 16)
def _recipe(effect: Effect, bits: int) -> _Recipe:
    splits = [(*base_and_offset(access.address), access.size) for access in effect.accesses]
    ends: dict[Word, list[int]] = {}
    for base, offset, size in splits:
        ends.setdefault(base, []).extend((offset, offset + size))
    only = effect.accesses[0] if len(effect.accesses) == 1 else None
    word = only.value if only and not only.store and only.value.width == bits else None
    return _Recipe(
        writes=tuple(
            (place, _expression(effect, term))
            for place, term in effect.writes
            if term.width == bits
        ),
        reaches=tuple((_expression(effect, base), min(at), max(at)) for base, at in ends.items()),
        loaded=next((place for place, term in effect.writes if term is word), None),
    )


def _expression(effect: Effect, term: Word) -> _Expression | None:
    parts = list(walk([term]))
    variables = [part for part in parts if part.op == "var"]
    foreign = any(each not in effect.variables or each.width != term.width for each in variables)
    if effect.opaque or foreign or len(parts) > _LARGEST_FOLLOWED:
        return None
    is_sum = all(atom.op == "var" for atom, _ in summands(term)[1])
    return _Expression(term, tuple((variable, variable.detail) for variable in variables), is_sum)
