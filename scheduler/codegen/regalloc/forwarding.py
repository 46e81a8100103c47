"""Keeps in a register what the source spills and reloads, within a pass or between two."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from beatwise.analysis.unread import holding_no_data
from beatwise.analysis.values import Span, value_of
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.regalloc.copies import without_copy
from beatwise.codegen.regalloc.transfers import Transfer, stack_transfers, transfers_at
from beatwise.codegen.regalloc.wrapping import Wrapped
from beatwise.isa_models.base.registers import Register

RULE = "reload removed"


def forwardable(straight: Straight) -> list[tuple[Transfer, ...]]:
    """For each reload whose values are still in registers: the transfers that had them."""
    transfers, found = stack_transfers(straight), []
    for position in dict.fromkeys(each.position for each in transfers if not each.span.store):
        loads = [each for each in transfers if each.position == position]
        sources = [_latest_holder(straight, transfers, each) for each in loads]
        results = [each.register for each in loads]
        if all(each and each.register not in results[:n] for n, each in enumerate(sources)):
            found.append((loads[0], *filter(None, sources)))
    return sorted(found, key=lambda own: own[0].position - own[1].position)


def forwarded(
    reload: Sequence[Transfer], live: frozenset[int] | None, is_loop: bool, wrapped: Wrapped
) -> Wrapped:
    """Without that reload, and without the spill if nothing else reads it."""
    load, *sources = reload
    straight = Straight(wrapped.operations, wrapped.context)
    pairs = zip(transfers_at(straight, load.position), sources, strict=True)
    copies = [
        _copy(wrapped, mine.register, theirs.register, load.position) for mine, theirs in pairs
    ]
    spills = {each.position for each in sources if each.span.store and not _fills(straight, each)}
    unread = [n for n in spills if _is_unread(straight, n, load.position, live, is_loop)]
    return _edited(wrapped, {load.position: copies} | {position: [] for position in unread})


def carried_slots(straight: Straight) -> Iterator[list[Transfer]]:
    """All accesses to each slot that a pass reloads first and spills later, if they are alike."""
    transfers, memory = stack_transfers(straight), straight.context.memory
    for slot in dict.fromkeys(each.slot for each in transfers):
        own = [each for each in transfers if each.slot == slot]
        first, positions = own[0], {each.position for each in own}
        others = (span for n, span in enumerate(straight.spans) if span and n not in positions)
        if (
            not first.span.store
            and any(each.span.store for each in own)
            and all(len(transfers_at(straight, position)) == 1 for position in positions)
            and all(each.writes.isdisjoint(first.base.units) for each in straight.code)
            and all(memory.commute(first.span._replace(store=True), span) for span in others)
        ):
            yield own


def promoted(slot: Sequence[Transfer], wrapped: Wrapped) -> Wrapped | None:
    """With the slot in a register. Only a private frame can do without the stores in the loop."""
    first, builder = slot[0], wrapped.context.target.builder
    if not (vacant := wrapped.vacant(first.register.bank)):
        return None
    register = vacant[0]
    sinks = wrapped.context.memory.private_frame and first.span.high <= 0
    edits = {}
    for each in slot:
        pair = (register, each.register) if each.span.store else (each.register, register)
        stays = [wrapped.operations[each.position]] if each.span.store and not sinks else []
        edits[each.position] = [*stays, _copy(wrapped, *pair, each.position)]
    place = register, first.base, first.offset
    wrapped = wrapped.preceded([Operation(builder.load(*place))]).holding(register)
    return _edited(wrapped.followed([Operation(builder.store(*place))] * sinks), edits)


def _latest_holder(
    straight: Straight, transfers: Sequence[Transfer], load: Transfer
) -> Transfer | None:
    earlier = [t for t in transfers if t.slot == load.slot and t.position < load.position]
    if not earlier:
        return None
    holder = earlier[-1]
    between = range(holder.position + 1, load.position)
    spans = filter(None, (straight.spans[position] for position in between))
    intact = all(straight.context.memory.commute(load.span, span) for span in spans)
    held = all(straight.code[n].writes.isdisjoint(holder.register.units) for n in between)
    return holder if intact and held else None


def _fills(straight: Straight, store: Transfer) -> bool:
    """Whether it may store a constant, which is a wipe even if the source reads it back."""
    registers, values = straight.context.target.registers, straight.context.values
    data = {unit for unit in registers.general_units if value_of(values, unit).value is None}
    at_start = set(registers.data_units) - data | {registers.link}
    return holding_no_data(straight.code[: store.position], at_start) >= set(store.register.units)


def _is_unread(
    straight: Straight, spill: int, gone: int, live: frozenset[int] | None, is_loop: bool
) -> bool:
    """Whether, without the load at `gone`, nothing reads what is stored at `spill`."""
    span, count = straight.spans[spill], len(straight.code)
    if live is None or span is None or span.high > 0:
        return False
    later = [*range(spill + 1, count), *range(spill if is_loop else 0)]
    for position in later:
        if (other := straight.spans[position]) is None or position == gone:
            continue
        if _covers(straight, position, span):
            return position > spill or live.isdisjoint(range(span.low, span.high))
        if not other.store and not straight.context.memory.commute(span, other):
            return False
    return live.isdisjoint(range(span.low, span.high))


def _covers(straight: Straight, position: int, span: Span) -> bool:
    return any(each.span == span for each in transfers_at(straight, position))


def _copy(wrapped: Wrapped, to: Register, source: Register, position: int) -> Operation:
    move, statement = wrapped.context.target.builder.move, wrapped.operations[position].statement
    return Operation(move(to, source), rule=RULE, statement=statement)


def _edited(wrapped: Wrapped, edits: Mapping[int, Sequence[Operation]]) -> Wrapped:
    """With these in place of some operations, less the new copies that registers can save."""
    pairs = enumerate(wrapped.operations)
    operations = [each for n, old in pairs for each in edits.get(n, [old])]
    new = [id(each) for own in edits.values() for each in own if each.rule == RULE]
    for position in reversed([n for n, each in enumerate(operations) if id(each) in new]):
        shorter = without_copy(Straight(operations, wrapped.context), position)
        operations = shorter or operations
    return replace(wrapped, operations=operations)
