"""Value numbering of straight-line code, through registers and plain memory."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from beatwise.analysis.values import Span
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.webs import register_operands
from beatwise.codegen.rewrite.accesses import Transfer, is_undisturbed, transfers_at
from beatwise.isa_models.base.effect import Effect, Place
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Bank, Register, Unit
from beatwise.isa_models.base.word import Word, substitute, walk

Value = tuple[int, ...]  # a number for each word of a register
_REACH = 256  # instructions from an access back to the one that has its bytes


class Source(NamedTuple):
    """The latest transfer that had the bytes of a load."""

    transfer: Transfer
    time: int
    value: Value  # of its register


class Numbering:
    """Equal numbers stand for equal values. Time counts instructions through all `passes`."""

    def __init__(self, straight: Straight, passes: int = 1) -> None:
        self._straight = straight
        self.spans = (
            straight.context.spans(straight.code * passes) if passes > 1 else straight.spans
        )
        self.values: list[dict[Register, Value]] = []  # of the named registers, afterwards
        self.repeats: set[int] = set()  # the times of instructions that make nothing new
        self.sources: dict[Transfer, Source] = {}  # for the loads of the last pass
        self._numbers: dict[Hashable, int] = {}
        self._seen: set[tuple[Bank, Value]] = set()
        self._units: dict[Unit, int] = {}
        self._memory: dict[tuple[Word, int], list[Source]] = defaultdict(list)  # by word
        for number in range(passes):
            self.sources.clear()
            for position in range(len(straight.code)):
                self._step(position, number * len(straight.code) + position)

    def _step(self, position: int, time: int) -> None:
        instruction, span = self._straight.code[position], self.spans[time]
        keys = self._keys(instruction, time)
        results = {instruction.unit(place) or "": self._number(key) for place, key in keys}
        transfers = transfers_at(self._straight, position, span) if span else []
        for transfer in transfers:
            self._transfer(transfer, time, results)
        self._units |= results
        values = {each: self._value(each) for each in register_operands(instruction).values()}
        made = [value for each, value in values.items() if each.units[0] in results]
        held = {(each.bank, value) for each, value in values.items()}
        if transfers:
            is_repeat = all(each in self.sources for each in transfers)
        else:
            is_repeat = bool(made) and all(each in self._seen for each in held if each[1] in made)
        self.repeats.update([time] * is_repeat)
        self._seen |= held
        self.values.append(values)

    def _keys(self, instruction: Instruction, time: int) -> list[tuple[Place, Hashable]]:
        """A repeat adds nothing to sticky status, unless that was set anew in between."""
        effect = instruction.effect
        if effect.accesses or effect.opaque:
            return [(place, (time, place)) for place, _ in effect.writes]
        sticky = tuple((self._unit(unit), term) for unit, term in effect.accumulates)
        keys: list[tuple[Place, Hashable]] = []
        for place, term, places, commutes in _formulas(effect):
            numbers = [self._input(instruction, each) for each in places]
            if term is None:
                keys.append((place, (time, place)))
            elif term.op == "var" and numbers:
                keys.append((place, numbers[0]))
            else:
                keys.append((place, (term, sticky, *(sorted(numbers) if commutes else numbers))))
        return keys

    def _transfer(self, transfer: Transfer, time: int, results: dict[Unit, int]) -> None:
        """Numbers what a load brings, and notes where the bytes of either kind are."""
        register, span = transfer.register, transfer.span
        value, source = self._value(register), None if span.store else self._source(transfer, time)
        if source is not None:
            self.sources[transfer] = source
            value = source.value
            if not is_same(self._straight, transfer, source.transfer):
                field = value, span.low - source.transfer.span.low, transfer.size, transfer.signed
                value = (self._number(field),)
            results |= zip(register.units, value, strict=True)
        elif not span.store:
            value = tuple(results[unit] for unit in register.units)
        for word in range(self._word(span, span.low)[1], self._word(span, span.high - 1)[1] + 1):
            self._memory[span.base, word].append(Source(transfer, time, value))

    def _source(self, load: Transfer, time: int) -> Source | None:
        for source in reversed(self._memory.get(self._word(load.span, load.span.low), ())):
            if time - source.time > _REACH:
                break
            if source.time < time and _can_supply(self._straight, source.transfer, load):
                between = self.spans[source.time + 1 : time]
                return source if is_undisturbed(self._straight, load.span, between) else None
        return None

    def _word(self, span: Span, offset: int) -> tuple[Word, int]:
        return span.base, offset // self._straight.context.target.registers.word_bytes

    def _number(self, key: Hashable) -> int:
        return key if isinstance(key, int) else self._numbers.setdefault(key, len(self._numbers))

    def _unit(self, unit: Unit) -> int:
        return self._units[unit] if unit in self._units else self._number(unit)

    def _input(self, instruction: Instruction, place: Place) -> int:
        if (unit := instruction.unit(place)) is not None:
            return self._unit(unit)
        assert not isinstance(place, str)
        return self._number(instruction.operands[place.operand])

    def _value(self, register: Register) -> Value:
        return tuple(map(self._unit, register.units))


def is_same(straight: Straight, load: Transfer, source: Transfer) -> bool:
    """Whether the load gives the value of the other's register, and not just a field of it."""
    is_whole = load.size == straight.context.target.registers.bytes_in(load.register.bank)
    alike = not source.span.store and load.signed == source.signed
    return load.size == source.size and (is_whole or alike)


def _can_supply(straight: Straight, source: Transfer, load: Transfer) -> bool:
    banks = source.register.bank, load.register.bank
    if not source.covers(load) or source.lanes != load.lanes:
        return False
    if is_same(straight, load, source):
        return banks[0].words == banks[1].words
    return set(banks) == {straight.context.target.registers.general}


@lru_cache(maxsize=1 << 14)
def _formulas(effect: Effect) -> Sequence[tuple[Place, Word | None, Sequence[Place], bool]]:
    """Each result, its term and inputs, and whether those commute. Status is not followed."""
    places = effect.inputs_by_variable
    found: list[tuple[Place, Word | None, Sequence[Place], bool]] = []
    for place, term in effect.writes:
        if isinstance(place, str) or effect.arbitrary:
            found.append((place, None, (), False))
            continue
        inputs = sorted((each for each in walk([term]) if each in places), key=str)
        swapped = dict(zip(inputs, inputs[::-1], strict=True))
        is_pair = len(inputs) == 2 and inputs[0].width == inputs[1].width
        commutes = is_pair and substitute(term, swapped) is term
        found.append((place, term, [places[each] for each in inputs], commutes))
    return found
