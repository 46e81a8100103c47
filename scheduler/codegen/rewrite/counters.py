"""Follows a loop's counters and bounds through copies, other banks and the stack."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from beatwise.analysis.footprint import footprint
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.values import spill_area
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register


class Home(NamedTuple):
    """A register, or the word at an offset from it."""

    register: Register
    offset: int | None = None


class Counter(NamedTuple):
    """What `home` held when the pass began, plus `offset`."""

    home: Home
    offset: int = 0
    step: int = 0  # of `home`, in each pass


class Counters:
    def __init__(self, code: Sequence[Instruction], context: RegionContext) -> None:
        self._slots = stack_slots(code, context)
        self._states: list[dict[Home, Counter | None]] = [{}]
        for position, instruction in enumerate(code):
            self._states.append(self._states[-1] | self._results(position, instruction))

    def before(self, position: int, register: Register) -> Counter | None:
        """None unless it is a constant away from something that moves by a constant step."""
        value = self._value(position, Home(register))
        final = value and self._value(-1, value.home)
        if value is None or final is None or final.home != value.home:
            return None
        return value._replace(step=final.offset)

    def _value(self, position: int, home: Home) -> Counter | None:
        return self._states[position].get(home, Counter(home))

    def _results(self, position: int, instruction: Instruction) -> dict[Home, Counter | None]:
        file = instruction.registers
        homes = {u: Home(file.holder(u)) for u in instruction.writes if u not in file.status_widths}
        results: dict[Home, Counter | None] = dict.fromkeys(homes.values())
        if (slot := self._slots.get(position)) is not None:
            data = instruction.operands[0]
            assert isinstance(data, Register)
            to, source = (slot, Home(data))[:: 1 if instruction.effect.accesses[0].store else -1]
            return {to: self._value(position, source)}
        for written, read, step in footprint(instruction.effect).steps:
            unit, origin = instruction.unit(written), instruction.unit(read)
            if unit in homes and origin is not None and origin not in file.status_widths:
                value = self._value(position, Home(file.holder(origin)))
                results[homes[unit]] = value and value._replace(offset=value.offset + step)
        return results


def stack_slots(code: Sequence[Instruction], context: RegionContext) -> dict[int, Home]:
    """By position, the transfers of a word of the stack that nothing else in `code` stores to."""
    spans, memory = context.spans(code), context.memory
    words = {n: home for n, each in enumerate(code) if (home := _word_on_stack(each, context))}
    stores = [(words.get(n), span) for n, span in enumerate(spans) if span and span.store]
    return {
        position: home
        for position, home in words.items()
        if (span := spans[position]) and memory.is_ram(span)
        if all(other == home or memory.commute(span, store) for other, store in stores)
    }


def _word_on_stack(instruction: Instruction, context: RegionContext) -> Home | None:
    file, how = instruction.registers, context.target.transfers.addressing(instruction)
    if how is None or how.step or instruction.condition:
        return None
    data, base = instruction.operands[0], instruction.operands[how.base]
    whole = footprint(instruction.effect).bytes_moved == file.word_bytes
    if not (whole and isinstance(data, Register) and data.bank == file.general):
        return None
    on_stack = base in (file.stack_pointer, spill_area(file))
    return Home(base, how.offset) if on_stack and isinstance(base, Register) else None
