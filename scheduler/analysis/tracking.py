"""Follows values through straight-line code: in registers, in spill slots and in the frame."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from beatwise.analysis.footprint import remembered
from beatwise.analysis.memory import Memory
from beatwise.analysis.values import (
    INTACT_ARGUMENTS,
    Cell,
    Field,
    Index,
    Span,
    UnknownKind,
    Values,
    in_caller,
    input_value,
    inputs_of,
    kind_of,
    root_name,
    slot_unit,
    unknown,
    value_of,
)
from beatwise.frontend.contract.addresses import (
    field_name,
    may_be_pointer,
    rounded_down,
)
from beatwise.frontend.contract.devices import DeviceForms
from beatwise.frontend.contract.scaling import divides
from beatwise.isa_models.base.effect import Effect, Place, Slot
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.isa_models.base.word import (
    Word,
    base_and_offset,
    const,
    linear,
    ones,
    substitute,
    summands,
    walk,
)

_LARGEST_FOLLOWED = 12  # terms in an expression
_LONGEST_SUM = 16  # or an accumulator would cost quadratic time


class Tracker:
    """Follows instructions from `values` on. `scope` keeps its unknowns apart from others'."""

    def __init__(self, values: Values, memory: Memory, scope: Hashable) -> None:
        self._units = {key: v for key, v in values.items() if not isinstance(key, Cell)}
        self._cells = {key: v for key, v in values.items() if isinstance(key, Cell)}
        # Lanes of mere data, with the step that wrote each. Few are ever asked for by name.
        self._data: dict[Unit, int] = {}
        self._memory, self._registers = memory, memory.target.registers
        self._scope, self._count = scope, 0

    @property
    def values(self) -> Values:
        self._name(list(self._data))
        return {**self._units, **self._cells}  # type: ignore[dict-item]

    def call(self, lost: Iterable[Unit], on_return: Values | None, frame_lasts: bool) -> None:
        """The callee may change the `lost` units. `on_return` says how, in its own unknowns."""
        self._count += 1
        self._units[self._registers.link] = self._unknown("return address")
        before, site = self.values, (self._scope, self._count)
        for unit in lost:
            known = None if on_return is None else value_of(on_return, unit)
            own = self._unknown(unit) if known is None else in_caller(known, before, site)
            self._units[unit] = own
        if not (frame_lasts and self._memory.private_frame):
            self._cells.clear()

    def step(self, instruction: Instruction) -> Span | None:
        """Apply the instruction, and return what it accesses."""
        self._count += 1
        recipe = _recipe(instruction.effect, self._registers.word_bits, instruction.names_vectors)
        span = self._span(instruction, recipe) if instruction.effect.accesses else None
        results: dict[Unit, Word] = {}
        data, lanes, others = _writes(instruction)
        if span is None and not self._data.keys().isdisjoint(instruction.reads):
            data, lanes = data + [unit for unit, _, _ in lanes], []
        for unit, expression, offset in others + lanes:
            value = None if span is None or offset is None else self._loaded(span, offset)
            value = self._evaluate(instruction, expression, unit) if value is None else value
            results[unit] = self._result(instruction, unit) if value is None else value
        if self._cells and (self._registers.sp in results or instruction.effect.opaque):
            self._drop_cells(results.get(self._registers.sp))
        if span is not None and span.store:
            self._store(instruction, recipe, span)
        self._units.update(results)
        for unit in self._data.keys() & results.keys():
            del self._data[unit]
        self._data.update(dict.fromkeys(data, self._count))
        return span

    def _name(self, units: Iterable[Unit]) -> None:
        for unit in units:
            name = self._scope, self._data.pop(unit), unit
            self._units[unit] = unknown(UnknownKind.UNKNOWN, name)

    def _span(self, instruction: Instruction, recipe: _Recipe) -> Span:
        """A gather or scatter has a known place too, if its lanes are a constant way apart."""
        store = any(access.store for access in instruction.effect.accesses)
        bases, lows, highs = set(), [], []
        for expression, low, high in recipe.reaches:
            found = self._evaluate(instruction, expression, "address")
            base, offset = base_and_offset(self._unknown("address") if found is None else found)
            bases.add(base)
            lows.append(low + offset)
            highs.append(high + offset)
        base = bases.pop() if len(bases) == 1 else self._unknown("address")
        by_lane, vector = len(recipe.reaches) > 1, instruction.moves_vectors
        return Span(base, min(lows), max(highs), store, by_lane, vector, recipe.masked)

    def _unknown(self, role: Hashable) -> Word:
        return unknown(UnknownKind.UNKNOWN, (self._scope, self._count, role))

    def _result(self, instruction: Instruction, unit: Unit) -> Word:
        """One that cannot be followed. A constant part says that it may be a device's address."""
        value, forms = self._unknown(unit), self._memory.is_device
        is_device, carried = _device_parts(instruction, forms).get(unit, (False, ()))
        inputs = (self._input(instruction, place) for place in carried)
        return self._marked(value) if is_device or any(map(self._is_device, inputs)) else value

    def _is_device(self, value: Word) -> bool:
        return value.op != "var" and self._memory.is_device(value)

    def _marked(self, value: Word) -> Word:
        return value + self._memory.target.abi.device_start

    def _input(self, instruction: Instruction, place: Place) -> Word:
        if self._data and (unit := instruction.unit(place)) in self._data:
            self._name([unit])
        return input_value(self._units, instruction, place)  # type: ignore[arg-type]

    def _evaluate(
        self, instruction: Instruction, expression: _Expression | None, role: str
    ) -> Word | None:
        if expression is None:
            return None
        term = expression.term
        inputs = {own: self._input(instruction, place) for own, place in expression.inputs}
        if expression.indices == () or not expression.is_closed:
            return self._sum(expression, inputs, role)
        # Constants and the halves of a symbol's address are worth following through the rest.
        halves = any(isinstance(operand, Address) for operand in instruction.operands)
        if halves or all(value.op == "const" for value in inputs.values()):
            return substitute(term, inputs)
        if expression.rounds is not None and self._memory.is_on_stack(inputs[expression.rounds]):
            slack = Index((self._scope, self._count, role))
            return inputs[expression.rounds] - unknown(UnknownKind.INDEX, slack)
        return self._sum(expression, inputs, role)

    def _sum(self, expression: _Expression, inputs: dict[Word, Word], role: str) -> Word | None:
        if expression.indices is None:
            return None
        for shape, variables in expression.indices:
            own = [inputs[variable] for variable in variables]
            if shape.op == "mul" and any(value.op == "const" for value in own):
                inputs[shape] = substitute(shape, dict(inputs))
            elif len(sources := frozenset(inputs_of(own))) <= _LONGEST_SUM:
                form = self._form(shape, {variable: inputs[variable] for variable in variables})
                index = Index((self._scope, self._count, role), form, sources)
                inputs[shape] = unknown(UnknownKind.INDEX, index)
            else:
                return None
        constant, atoms = summands(expression.term)
        total = linear(expression.term.width, constant, ((inputs[a], k) for a, k in atoms))
        return total if len(total.args) <= _LONGEST_SUM else None

    def _form(self, shape: Word, inputs: dict[Word, Word]) -> Word:
        """With as much of its inputs as tells a device or a rebuilt pointer."""
        known = {}
        for variable, value in inputs.items():
            if value.op == "const" and _is_quotient(shape):
                known[variable] = value
            elif (quotient := _quotient_in(value)) is not None:
                known[variable] = quotient
            elif self._is_device(value):
                known[variable] = self._marked(variable)
        return substitute(shape, known) if known else shape

    def _store(self, instruction: Instruction, recipe: _Recipe, span: Span) -> None:
        memory = self._memory
        if span.is_spill:
            for place, offset in recipe.stores or [(Slot(0, 0), 0)]:
                self._units[slot_unit(span.low + offset)] = self._input(instruction, place)
        elif not memory.is_in_known_frame(instruction, span):
            if self._cells and not memory.spares_frame(span):
                self._cells.clear()
        else:
            self._overwrite(span)
            for place, offset in recipe.stores if memory.keeps_word(span) else ():
                self._cells[Cell(span.base, span.low + offset)] = self._input(instruction, place)

    def _overwrite(self, span: Span) -> None:
        from_entry = span.base is value_of({}, self._registers.sp)
        if span.high > 0 or not from_entry:
            self._cells.pop(INTACT_ARGUMENTS, None)
        if not (from_entry and self._memory.private_frame):
            cells = self._cells.items()
            self._cells = {c: v for c, v in cells if c.base is span.base or c == INTACT_ARGUMENTS}
        for offset in range(span.low + 1 - self._registers.word_bytes, span.high):
            self._cells.pop(Cell(span.base, offset), None)

    def _drop_cells(self, sp: Word | None) -> None:
        """What lies below sp is lost. In an exposed frame the proof loses the rest as well."""
        if not self._memory.private_frame:
            kept = self._cells.keys() & [INTACT_ARGUMENTS] if sp is not None else set()
            self._cells = {cell: self._cells[cell] for cell in kept}
        elif sp is not None:
            base, floor = base_and_offset(sp)
            cells = self._cells.items()
            self._cells = {c: v for c, v in cells if c.base is not base or c.offset >= floor}

    def _loaded(self, span: Span, offset: int) -> Word | None:
        """The word that lies `offset` bytes into the span."""
        at, registers = span.low + offset, self._registers
        if span.is_spill:
            return None if span.vector else self._units.get(slot_unit(at))
        if (held := self._cells.get(Cell(span.base, at))) is not None and span.base.op != "const":
            return held
        if span.is_argument(registers) and INTACT_ARGUMENTS in self._cells:
            return unknown(UnknownKind.ENTRY, registers.stack_word(at)) if at >= 0 else None
        is_symbol = kind_of(span.base) is UnknownKind.SYMBOL
        if is_symbol and span.base.detail[1] in self._memory.sections:
            return self._constant(span.base.detail[1], at)
        holder = root_name(span.base, registers)
        if holder == registers.sp or field_name(holder, at) is None:
            return None
        return unknown(UnknownKind.FIELD, Field((self._scope, self._count), span.base, at))

    def _constant(self, name: str, at: int) -> Word | None:
        section, size = self._memory.sections[name], self._registers.word_bytes
        if section.writable or not 0 <= at <= len(section.content) - size:
            return None
        if (pointer := section.pointers.get(at)) is not None:
            return unknown(UnknownKind.SYMBOL, pointer.base) + pointer.offset
        nearby = range(at + 1 - size, at + size)
        if any(each in section.pointers or each in section.other_relocations for each in nearby):
            return None
        return const(int.from_bytes(section.content[at : at + size], "little"))


@dataclass(frozen=True, eq=False)
class _Expression:
    term: Word
    inputs: tuple[tuple[Word, Place], ...]
    is_closed: bool  # it depends on nothing but the `inputs`
    # If it is a sum of inputs and indices: those indices, each with the inputs in it.
    indices: tuple[tuple[Word, tuple[Word, ...]], ...] | None
    rounds: Word | None  # the input of which it only clears low bits


@dataclass(frozen=True, eq=False)
class _Recipe:
    """Offsets count from the lowest byte that the instruction accesses."""

    writes: tuple[tuple[Place, _Expression | None, int | None], ...]  # or a word at that offset
    reaches: tuple[tuple[_Expression | None, int, int], ...]  # each base, and the bytes behind it
    stores: tuple[tuple[Place, int], ...]  # the registers that it stores whole
    masked: bool


_Write = tuple[Unit, _Expression | None, int | None]


@remembered
def _writes(instruction: Instruction) -> tuple[list[Unit], list[_Write], list[_Write]]:
    """The vector lanes that cannot be followed, those that can, and all else."""
    registers = instruction.registers
    lanes: list[_Write] = []
    others: list[_Write] = []
    recipe = _recipe(instruction.effect, registers.word_bits, instruction.names_vectors)
    for place, expression, offset in recipe.writes:
        operand = None if isinstance(place, str) else instruction.operands[place.operand]
        is_lane = isinstance(operand, Register) and operand.bank == registers.vector
        (lanes if is_lane else others).append((instruction.unit(place) or "", expression, offset))
    data = [unit for unit, expression, _ in lanes if expression is None]
    return data, [write for write in lanes if write[1] is not None], others


@lru_cache(maxsize=1 << 14)
def _device_parts(
    instruction: Instruction, forms: DeviceForms
) -> dict[Unit, tuple[bool, list[Place]]]:
    """For each scalar result: whether it has one of its own, and whose it would carry on."""
    found, places = {}, instruction.effect.inputs_by_variable
    for place, term in () if instruction.names_vectors else instruction.effect.writes:
        parts = [term] * (term.width == instruction.registers.word_bits)
        for part in parts:
            parts += set(forms.parts(part)).difference(parts)
        carried = [places[part] for part in parts if part in places]
        found[instruction.unit(place) or ""] = forms(term), carried
    return found


@lru_cache(maxsize=1 << 16)
def _recipe(effect: Effect, bits: int, vector: bool) -> _Recipe:
    splits = [base_and_offset(access.address) for access in effect.accesses]
    ends: dict[Word, list[int]] = {}
    for access, (base, offset) in zip(effect.accesses, splits, strict=True):
        ends.setdefault(base, []).extend((offset, offset + access.size))
    words = [
        (access.value, offset - min(ends[base]))
        for access, (base, offset) in zip(effect.accesses, splits, strict=True)
        if not vector and len(ends) == 1 and access.enable.value == ones(bits // 8)
    ]
    places = effect.inputs_by_variable
    loaded = {value: offset for value, offset in words if value.op == "var" and value not in places}
    return _Recipe(
        writes=tuple(
            (place, _expression(effect, term, vector), loaded.get(term))
            for place, term in effect.writes
            if term.width == bits
        ),
        reaches=tuple(
            (_expression(effect, base, vector), min(at), max(at)) for base, at in ends.items()
        ),
        stores=tuple((places[value], offset) for value, offset in words if value in places),
        masked=any(access.enable.value != ones(access.size) for access in effect.accesses),
    )


def _is_pointer(shape: Word) -> bool:
    """A quotient keeps its shape, by which a later scale decides."""
    return may_be_pointer(shape, 1) and not (_is_quotient(shape) and shape.op != "select")


@lru_cache(maxsize=1 << 12)
def _is_quotient(shape: Word) -> bool:
    return len(list(walk([shape]))) <= 2 * _LARGEST_FOLLOWED and divides(shape)


def _quotient_in(value: Word) -> Word | None:
    shape = value.detail[1].shape if kind_of(value) is UnknownKind.INDEX else None
    return shape if shape is not None and _is_quotient(shape) else None


def _expression(effect: Effect, term: Word, vector: bool) -> _Expression | None:
    parts = list(walk([term]))
    if effect.opaque or len(parts) > _LARGEST_FOLLOWED:
        return None
    variables = [part for part in parts if part.op == "var"]
    inputs = [each for each in variables if each in effect.variables and each.width == term.width]
    shapes = [atom for atom, _ in summands(term)[1] if atom not in inputs]
    is_closed = len(inputs) == len(variables)
    is_sum = not shapes or not (vector or any(map(_is_pointer, shapes)))
    if not (is_closed or is_sum):
        return None
    indices = ((shape, tuple(each for each in walk([shape]) if each in inputs)) for shape in shapes)
    rounded = None if vector else rounded_down(term)
    return _Expression(
        term,
        tuple((variable, variable.detail) for variable in inputs),
        is_closed,
        tuple(indices) if is_sum else None,
        rounded if rounded in inputs else None,
    )
