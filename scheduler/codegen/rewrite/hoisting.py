"""Moves out of a loop what makes the same value in every pass.

A loop runs at least once from its head, so nothing is done that the source would not do.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from beatwise.analysis.footprint import footprint
from beatwise.analysis.liveness import bytes_of
from beatwise.analysis.values import Span
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import Web, register_operands, renamed
from beatwise.codegen.regalloc.copies import is_separate, propagated
from beatwise.codegen.regalloc.spilling import can_be_placed
from beatwise.codegen.regalloc.wrapping import Wrapped
from beatwise.codegen.rewrite.accesses import is_undisturbed, transfers_at
from beatwise.codegen.rewrite.editing import edited, remade
from beatwise.codegen.rewrite.numbering import Numbering, Value
from beatwise.codegen.rewrite.sharing import is_replaceable, outweighs_a_copy
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.isa_models.base.rules import keeps_register_rules

RULE = "hoisted"


class Invariant(NamedTuple):
    positions: Sequence[int]  # that make it for the rest of the loop
    chain: Sequence[int]  # all that the first of them takes, and itself


def with_single_loads(wrapped: Wrapped) -> Wrapped:
    """Each register of an invariant load gets its own, since there may be room for only one."""
    straight, operations = Straight(wrapped.operations, wrapped.context), list(wrapped.operations)
    for position in reversed(list(steady_chains(straight))):
        old, parts = operations[position], transfers_at(straight, position)
        if len(parts) > 1 and (field := old.instruction.offset):
            base, offset = (old.instruction.operands[n] for n in (field.base, field.operand))
            assert isinstance(base, Register) and isinstance(offset, int)
            load, start = wrapped.context.target.builder.load, offset - parts[0].span.low
            loads = [load(each.register, base, start + each.span.low) for each in parts]
            if old.instruction.writes.isdisjoint(base.units):
                operations[position : position + 1] = (remade(old, each, RULE) for each in loads)
    return replace(wrapped, operations=operations)


@lru_cache(maxsize=2)
def steady_chains(straight: Straight) -> Mapping[int, frozenset[int]]:
    """For each instruction that does the same in every pass: it, and those that it waits for."""
    written = frozenset().union(*(each.writes for each in straight.code))
    watched = written.union(*(each.reads for each in straight.code))
    chains: dict[int, frozenset[int]] = {}
    writers: dict[Unit, int] = {}
    is_ram = straight.context.memory.is_ram
    threats = [span for span in straight.spans if span and (span.store or not is_ram(span))]
    for position, instruction in enumerate(straight.code):
        inputs = [writers.get(unit) for unit in instruction.reads & written]
        if (
            all(each in chains for each in inputs)
            and watched.isdisjoint(unit for unit, _ in instruction.effect.accumulates)
            and _is_steady(straight, position, threats)
        ):
            chains[position] = frozenset([position]).union(*(chains[n or 0] for n in inputs))
        writers |= dict.fromkeys(instruction.writes, position)
    return chains


def invariants(straight: Straight) -> list[Invariant]:
    """Those that save the most first, and the end of a chain before its parts."""
    chains = steady_chains(straight)
    values = Numbering(straight).values if chains else []
    groups: dict[tuple[object, Value], list[int]] = {}
    for position in chains:
        if _is_wanted(straight, position):
            result = register_operands(straight.code[position])[0]
            groups.setdefault((result.bank, values[position][result]), []).append(position)
    found = [Invariant(own, sorted(chains[own[0]])) for own in groups.values()]
    return sorted(found, key=lambda each: -len(each.positions) * len(each.chain))


def hoisted(straight: Straight, invariant: Invariant, wrapped: Wrapped) -> Wrapped | None:
    """With the value in a vacant register, if there is one that its instructions can take."""
    result = straight.webs[invariant.positions[0], 0]
    for register in wrapped.vacant(result.register.bank):
        setup = _setup(straight, invariant.chain, {result: register}, wrapped)
        if setup is not None and (done := _replaced(straight, invariant, register, wrapped)):
            return done.preceded(setup)
    return None


def _replaced(
    straight: Straight, invariant: Invariant, register: Register, wrapped: Wrapped
) -> Wrapped | None:
    move, edits = wrapped.context.target.builder.move, {}
    for position in invariant.positions:
        if _only_leaves(straight, web := straight.webs[position, 0], position):
            copy = remade(straight.operations[position], move(web.register, register), RULE)
            wrapped = wrapped.releasing(web.register).followed([copy])
            edits[position] = [move(web.register, register)]
    wrapped = wrapped.holding(register)
    inside = Straight(straight.operations, wrapped.context)
    for position in invariant.positions:
        is_free = propagated(inside, inside.operations, position, register) is not None
        if is_free or outweighs_a_copy(inside, position):
            edits[position] = [move(register_operands(inside.code[position])[0], register)]
    operations = edited(inside, edits, RULE, invariant.chain) if edits else None
    return replace(wrapped, operations=operations) if operations else None


def _setup(
    straight: Straight, chain: Sequence[int], names: Mapping[Web, Register], wrapped: Wrapped
) -> list[Operation] | None:
    """The chain in vacant registers. A value gives its register back at its last use."""
    names, ends = dict(names), dict[Web, int]()
    for position in chain:
        ends |= dict.fromkeys(_webs_at(straight, position), position)
    ends |= dict.fromkeys(names, len(straight.code))
    for position in chain:
        for web in _webs_at(straight, position):
            if web not in names and position in web.writers:
                busy = {u for w, own in names.items() if ends[w] >= position for u in own.units}
                free = (r for r in wrapped.vacant(web.register.bank) if busy.isdisjoint(r.units))
                if (register := next(free, None)) is None:
                    return None
                names[web] = register
    operations = renamed(straight.operations, straight.webs, names)
    setup = [replace(operations[position], rule=RULE) for position in chain]
    return setup if all(keeps_register_rules(each.instruction) for each in setup) else None


def _webs_at(straight: Straight, position: int) -> Iterator[Web]:
    return (straight.webs[position, n] for n in register_operands(straight.code[position]))


def _only_leaves(straight: Straight, web: Web, position: int) -> bool:
    """Whether its value is there for the code after the loop, and not for the next pass."""
    is_carried = straight.live[0] & bytes_of(web.register.units)
    return web.leaves and web.writers[-1] == position and not is_carried


def _is_wanted(straight: Straight, position: int) -> bool:
    """Whether the loop gains by finding its one result ready. One that it never reads may wipe."""
    web = straight.webs.get((position, 0))
    if web is None or len(transfers_at(straight, position)) > 1:
        return False
    if position not in web.writers or max(web.readers, default=0) <= position:
        return False
    return web.writers[-1] == position or outweighs_a_copy(straight, position)


def _is_steady(straight: Straight, position: int, threats: Sequence[Span]) -> bool:
    operation, file = straight.operations[position], straight.context.target.registers
    instruction = operation.instruction
    if not (is_replaceable(straight, position) and can_be_placed(operation, literals=True)):
        return False
    # Before the loop, flags may be on their way to its first pass.
    spoils_flags = bytes_of(instruction.writes & file.status_widths.keys()) & straight.live[0]
    if spoils_flags or footprint(instruction.effect).writebacks:
        return False
    webs = (web for web in _webs_at(straight, position) if position in web.writers)
    if any(web.arrives or (web.fixed and not is_separate(straight, web.register)) for web in webs):
        return False
    span = straight.spans[position]
    return span is None or is_undisturbed(straight, span, threats)
