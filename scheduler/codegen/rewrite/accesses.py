"""Which bytes of plain memory each register of a load or store holds."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from beatwise.analysis.footprint import footprint
from beatwise.analysis.values import Span
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.webs import register_operands
from beatwise.isa_models.base.effect import Access, Slot
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.word import Word, base_and_offset, concat, var, walk


class Transfer(NamedTuple):
    position: int
    operand: int
    register: Register
    span: Span  # of this register alone
    signed: bool  # a load fills the rest of the register with the sign
    lanes: str  # the kind of load that spreads the bytes over lanes; empty if they are the lowest

    @property
    def size(self) -> int:
        return self.span.high - self.span.low

    def covers(self, other: Transfer) -> bool:
        mine, theirs = self.span, other.span
        return mine.base is theirs.base and mine.low <= theirs.low and theirs.high <= mine.high


_Part = tuple[int, int, int, bool, str]  # operand, offset, size, signed, lanes
_PARTS: dict[Hashable, Sequence[_Part]] = {}


def transfers_at(straight: Straight, position: int, span: Span | None = None) -> list[Transfer]:
    """For all that the instruction moves, or for nothing. `span` is that of another pass."""
    instruction, span = straight.code[position], span or straight.spans[position]
    if span is None or span.by_lane or span.masked or not straight.context.memory.is_ram(span):
        return []
    if instruction.effect.opaque or instruction.effect.branch or instruction.writes_sp:
        return []
    if (key := (instruction.form, len(instruction.operands))) not in _PARTS:
        parts = list(_parts(instruction))
        is_all = sum(part[2] for part in parts) == footprint(instruction.effect).bytes_moved
        _PARTS[key] = parts if is_all else ()
    named = register_operands(instruction)
    return [
        Transfer(position, n, named[n], span._replace(low=low, high=low + size), signed, lanes)
        for n, offset, size, signed, lanes in _PARTS[key]
        for low in [span.low + offset]
    ]


def is_undisturbed(straight: Straight, span: Span, others: Sequence[Span | None]) -> bool:
    return all(straight.context.memory.commute(span, each) for each in others if each)


def _parts(instruction: Instruction) -> Iterator[_Part]:
    effect, file = instruction.effect, instruction.registers
    offsets = {each: base_and_offset(each.address)[1] for each in effect.accesses}
    writebacks, written = footprint(effect).writebacks, dict(effect.writes)
    for operand, register in register_operands(instruction).items():
        slots = [Slot(operand, word) for word in range(register.bank.words)]
        if register.bank not in (file.general, file.floating, file.vector):
            continue
        if effect.accesses[0].store:
            words = [var(slot, file.word_bits) for slot in slots]
            own = [each for each in offsets if not set(walk([each.value])).isdisjoint(words)]
        elif writebacks.isdisjoint(slots) and written.keys() >= set(slots):
            words = [written[slot] for slot in slots]
            inputs = {part for part in walk(words) if part.op == "var"}
            own = [each for each in offsets if each.value in inputs]
            own = own if len(own) == len(inputs) else []
        else:
            continue
        own.sort(key=offsets.__getitem__)
        size = sum(each.size for each in own)
        if own and offsets[own[-1]] + own[-1].size - offsets[own[0]] == size:
            lanes = "" if _are_lowest(own, concat(*words)) else instruction.form.mnemonic
            start = offsets[own[0]] - min(offsets.values())
            yield operand, start, size, words[0].op == "sext", lanes


def _are_lowest(accesses: Sequence[Access], register: Word) -> bool:
    moved = concat(*(each.value for each in accesses))
    return moved.width <= register.width and register.bits(0, moved.width) is moved
