"""Keeps in a register what one pass of a loop stores or loads, and the next loads again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from beatwise.analysis.footprint import bump, footprint
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.regalloc.wrapping import Wrapped
from beatwise.codegen.rewrite.accesses import Transfer, is_undisturbed, transfers_at
from beatwise.codegen.rewrite.editing import edited, remade, steps_of
from beatwise.codegen.rewrite.numbering import Numbering
from beatwise.codegen.rewrite.sharing import is_replaceable, reading
from beatwise.isa_models.base.effect import Slot
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.rules import keeps_register_rules

RULE = "carried in a register"


class Carry(NamedTuple):
    load: Transfer  # as in the second pass
    source: Transfer  # as in the first
    first: Instruction  # the load for the first pass, as it must be before the loop


def carries(straight: Straight) -> list[Carry]:
    """In a sliding window, the oldest value comes first: its source is the next one's load."""
    found, count, numbering = [], len(straight.code), Numbering(straight, passes=2)
    for load, (source, time, _) in numbering.sources.items():
        position, span = load.position, straight.spans[load.position]
        if time >= count or span is None:
            continue
        if not source.span.store and numbering.spans[position] == numbering.spans[position - count]:
            continue  # it is the same in every pass
        if (
            source.position != position
            and len(transfers_at(straight, position)) == 1
            and is_replaceable(straight, position)
        ):
            first = _at_head(straight, position)
            is_same = is_undisturbed(straight, span, straight.spans[:position])
            if first and is_same and not _may_be_device(straight, source):
                found.append(Carry(load, source, first))
    needed = {each.source.position for each in found}
    return sorted(found, key=lambda each: each.load.position in needed)


def carried(straight: Straight, carry: Carry, wrapped: Wrapped) -> Wrapped | None:
    load, source, first = carry
    vacant, end = wrapped.vacant(load.register.bank), _handover(straight, carry)
    if not vacant or end is None:
        return None
    register, builder = vacant[0], wrapped.context.target.builder
    first = first.with_operands([register, *first.operands[1:]])
    if not keeps_register_rules(first):
        return None
    edits = {n: [straight.code[n]] for n in (source.position, end)}
    steps = steps_of(straight, load.position) or ()
    edits[load.position] = [builder.move(load.register, register), *steps]
    edits[end].append(reading(straight, register, load, source))
    model = straight.operations[load.position]
    wrapped = wrapped.preceded([remade(model, first, RULE)]).holding(register)
    if _can_sink(straight, carry):
        edits[source.position].pop(0)
        old = straight.code[source.position]
        store = old.with_operands([register, *old.operands[1:]])
        wrapped = wrapped.followed([remade(straight.operations[source.position], store, RULE)])
    inside = Straight(straight.operations, wrapped.context)
    return replace(wrapped, operations=edited(inside, edits, RULE))


def _may_be_device(straight: Straight, source: Transfer) -> bool:
    """A saturated value looks like such an address, which the proof lets no register hide."""
    writers = straight.webs[source.position, source.operand].writers
    made = [straight.code[n] for n in writers if n < source.position][-1:]
    words = (term for each in made for place, term in each.effect.writes if place == Slot(0, 0))
    return source.span.store and any(map(straight.context.memory.is_device, words))


def _at_head(straight: Straight, position: int) -> Instruction | None:
    """The same load without a step, for the registers as they are at the start of the pass."""
    load, transfers = straight.code[position], straight.context.target.transfers
    movers = [each for each in straight.code[:position] if each.writes & load.reads]
    if straight.operations[position].spelled or transfers_at(straight, position)[0].operand:
        return None
    if not (movers or footprint(load.effect).writebacks):
        return load
    steps, how = [bump(each) for each in movers], transfers.addressing(load)
    if how is None or not all(step and step[0] in load.reads for step in steps):
        return None
    return transfers.with_addressing(load, how.offset + sum(s[1] for s in steps if s), 0)


def _handover(straight: Straight, carry: Carry) -> int | None:
    """The instruction after which the register takes its next value.

    That is after the last use of the old one if it can be, which saves a copy.
    """
    load, source, _ = carry
    earliest = max(load.position, source.position)
    last_use = max(straight.webs[load.position, 0].readers, default=0)
    found = None
    for position in _while_held(straight, source):
        if position >= earliest and (found is None or found < last_use):
            found = position
    return found


def _while_held(straight: Straight, source: Transfer) -> Iterator[int]:
    """The ends of the blocks and instructions after which its register still has the value."""
    for bundle in straight.bundles[:-1]:
        later = (straight.code[n] for n in bundle if n > source.position)
        if any(not each.writes.isdisjoint(source.register.units) for each in later):
            return
        yield bundle[-1]


def _can_sink(straight: Straight, carry: Carry) -> bool:
    """Whether one store after the loop will do. The proof follows that in a private frame only."""
    load, source, _ = carry
    memory, store = straight.context.memory, straight.code[source.position]
    span = straight.spans[source.position]
    if span is None or not (span.store and memory.private_frame and store.reads_sp):
        return False
    if span.high > 0 or load.span != span._replace(store=False):
        return False
    own = (load.position, source.position)
    others = [each for n, each in enumerate(straight.spans) if n not in own]
    return load.register.bank == source.register.bank and is_undisturbed(straight, span, others)
