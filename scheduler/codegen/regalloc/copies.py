"""Removes a copy by giving both of its sides one register."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from beatwise.analysis.liveness import bytes_of
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import Web, register_operands, renamed
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rules import keeps_register_rules


def without_copy(straight: Straight, position: int) -> list[Operation] | None:
    """Unlike a rewrite, this may make a value live longer, and so raise the pressure."""
    result, source = straight.webs[position, 0], straight.webs[position, 1]
    operations: Sequence[Operation] | None = straight.operations
    if result.register != source.register:
        operations = _made_in_place(straight, position, source, result.register) or (
            _read_in_place(straight, position, result, source.register)
        )
    return None if operations is None else [*operations[:position], *operations[position + 1 :]]


def is_separate(straight: Straight, register: Register) -> bool:
    """Whether the code uses it only by its own name, and may do without it."""
    units, registers = frozenset(register.units), straight.context.target.registers
    return units.isdisjoint(straight.context.off_limits | registers.fixed) and all(
        register in each.operands and not _overlaps(register, register_operands(each).values())
        for each in straight.code
        if not units.isdisjoint(each.reads | each.writes)
    )


def moved_to(straight: Straight, web: Web, register: Register) -> list[Operation] | None:
    operations = renamed(straight.operations, straight.webs, {web: register})
    changed = (operations[position].instruction for position in {*web.readers, *web.writers})
    return operations if all(map(keeps_register_rules, changed)) else None


def _overlaps(register: Register, others: Iterable[Register]) -> bool:
    return any(each != register and not {*each.units}.isdisjoint(register.units) for each in others)


def _is_local(straight: Straight, web: Web) -> bool:
    return not (web.arrives or web.leaves) and is_separate(straight, web.register)


def _is_written(straight: Straight, register: Register, positions: range) -> bool:
    return any(not straight.code[n].writes.isdisjoint(register.units) for n in positions)


def _made_in_place(
    straight: Straight, copy: int, source: Web, register: Register
) -> list[Operation] | None:
    """The source is computed in the copy's register, which is idle for as long as that takes."""
    if not _is_local(straight, source) or source.writers[-1] > copy:
        return None
    first, last = source.writers[0], max(source.readers)
    taken = straight.live[first + 1] & bytes_of(register.units)
    others = (range(first, copy), range(copy + 1, last))
    if taken or any(_is_written(straight, register, each) for each in others):
        return None
    return moved_to(straight, source, register)


def _read_in_place(
    straight: Straight, copy: int, result: Web, register: Register
) -> list[Operation] | None:
    """The result stays in the source's register, and changes it only if that is not needed."""
    last = max((*result.readers, *result.writers))
    needed = len(result.writers) > 1 and straight.live[copy + 1] & bytes_of(register.units)
    overwritten = _is_written(straight, register, range(copy + 1, last + (last in result.writers)))
    if needed or overwritten or not _is_local(straight, result):
        return None
    return moved_to(straight, result, register)
