"""Moves out of a loop what makes the same value in every pass: reloads, literals and constants."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from beatwise.analysis.liveness import bytes_of
from beatwise.analysis.values import uses_spill_area
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import Web, renamed
from beatwise.codegen.regalloc.copies import is_separate
from beatwise.codegen.regalloc.spilling import is_plain_definition
from beatwise.codegen.regalloc.transfers import transfers_at
from beatwise.codegen.regalloc.wrapping import Wrapped
from beatwise.isa_models.base.rules import keeps_register_rules


def with_single_loads(wrapped: Wrapped) -> Wrapped:
    """Each register of an invariant load gets its own, since there may be room for only one."""
    straight, load = (
        Straight(wrapped.operations, wrapped.context),
        wrapped.context.target.builder.load,
    )
    operations: list[Operation] = []
    for position, operation in enumerate(wrapped.operations):
        parts = transfers_at(straight, position) if len(operation.instruction.writes) > 1 else []
        if len(parts) > 1 and _is_steady(wrapped, straight, position, ()):
            loads = (load(each.register, each.base, each.offset) for each in parts)
            operations += (replace(operation, instruction=each) for each in loads)
        else:
            operations.append(operation)
    return replace(wrapped, operations=operations)


def invariants(wrapped: Wrapped, straight: Straight) -> list[list[Web]]:
    """The webs of each such value, first those that save the most."""
    groups: dict[Hashable, list[Web]] = {}
    for web in dict.fromkeys(straight.webs.values()):
        if _is_invariant(wrapped, straight, web):
            groups.setdefault(tuple(_definition(straight, web)), []).append(web)
    return sorted(groups.values(), key=lambda own: -sum(len(web.writers) for web in own))


def hoisted(straight: Straight, webs: Sequence[Web], wrapped: Wrapped) -> Wrapped | None:
    """With the value in a vacant register, if there is one that its instructions can take."""
    used = {position for web in webs for position in (*web.readers, *web.writers)}
    for register in wrapped.vacant(webs[0].register.bank):
        operations = renamed(wrapped.operations, straight.webs, dict.fromkeys(webs, register))
        if all(keeps_register_rules(operations[position].instruction) for position in used):
            break
    else:
        return None
    gone = {position for web in webs for position in web.writers}
    result = wrapped.preceded([operations[n] for n in webs[0].writers]).holding(register)
    result = replace(result, operations=[op for n, op in enumerate(operations) if n not in gone])
    for old in (web.register for web in webs if web.leaves):
        copy = Operation(wrapped.context.target.builder.move(old, register))
        result = result.releasing(old).followed([copy])
    return result


def _definition(straight: Straight, web: Web) -> Iterator[Hashable]:
    """What is equal for two webs that hold the same value."""
    for position in web.writers:
        instruction = straight.code[position]
        others = (
            n
            for n in range(len(instruction.operands))
            if straight.webs.get((position, n)) is not web
        )
        yield instruction.form.name, *((n, instruction.operands[n]) for n in others)


def _is_invariant(wrapped: Wrapped, straight: Straight, web: Web) -> bool:
    """A result that nothing in the loop reads may be a wipe, and stays."""
    readers = set(web.readers) - set(web.writers)
    if web.arrives or not readers or min(readers) < web.writers[-1]:
        return False
    registers, units = wrapped.context.target.registers, web.register.units
    if web.leaves and straight.live[0] & bytes_of(units):
        return False
    return (
        web.register.bank in (*registers.renamed_banks, registers.floating)
        and all(is_plain_definition(_unmasked(straight.operations[n]), True) for n in web.writers)
        and all(
            _is_steady(wrapped, straight, n, units * (n != web.writers[0])) for n in web.writers
        )
        and is_separate(straight, web.register)
    )


def _unmasked(operation: Operation) -> Operation:
    instruction = operation.instruction
    is_scalar = instruction.tail and not instruction.names_vectors
    return replace(operation, instruction=instruction.unmasked) if is_scalar else operation


def _is_steady(wrapped: Wrapped, straight: Straight, position: int, own: Sequence[str]) -> bool:
    """Whether every pass gives it the same memory and, but for `own`, the same inputs."""
    operation, span = straight.operations[position], straight.spans[position]
    if operation.reloads or uses_spill_area(operation.instruction):
        return False
    read, memory = operation.instruction.reads, straight.context.memory
    if not wrapped.written.isdisjoint(read.difference(own)):
        return False
    others = filter(None, straight.spans)
    return span is None or (
        not span.store
        and memory.is_ram(span)
        and all(memory.commute(span, each) for each in others)
    )
