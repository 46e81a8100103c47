"""Removes a copy by giving both of its sides one register."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from beatwise.analysis.liveness import bytes_of
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import Web, register_operands, renamed
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rules import keeps_register_rules, restrictions_on


def without_copy(straight: Straight, position: int) -> list[Operation] | None:
    """Unlike a rewrite, this may make a value live longer, and so raise the pressure."""
    result, source = straight.webs[position, 0], straight.webs[position, 1]
    operations: Sequence[Operation] | None = straight.operations
    if result.register != source.register:
        operations = _made_in_place(straight, position, source, result.register) or (
            _read_in_place(straight, position, result, source.register)
        )
    return None if operations is None else [*operations[:position], *operations[position + 1 :]]


def without_copies(straight: Straight, positions: Sequence[int]) -> list[Operation]:
    """Less those of these copies that registers can save. Most take no new analysis."""
    operations, left = list(straight.operations), []
    for position in positions:
        source = register_operands(operations[position].instruction)[1]
        if (changes := propagated(straight, operations, position, source)) is None:
            left.append(position)
        for place, operation in (changes or {}).items():
            operations[place] = operation
    gone = set(positions).difference(left)
    operations = [each for n, each in enumerate(operations) if n not in gone]
    for position in reversed(left):
        place = position - sum(n < position for n in gone)
        operations = without_copy(Straight(operations, straight.context), place) or operations
    return operations


def propagated(
    straight: Straight, operations: Sequence[Operation], position: int, source: Register
) -> dict[int, Operation] | None:
    """The readers of a result, each with `source` in its place, if they can all take that.

    `operations` are those of `straight`, but may read other registers.
    """
    web = straight.webs[position, 0]
    readers = [n for n in dict.fromkeys(web.readers) if n > position]
    if web.leaves or web.writers[-1] > position or web.register.bank != source.bank:
        return None
    if _is_written(straight, source, range(position + 1, max(readers, default=0))):
        return None
    if web.fixed and not is_separate(straight, web.register):
        return None
    changes = {}
    for n in readers:
        old = enumerate(operations[n].instruction.operands)
        operands = (source if straight.webs.get((n, k)) is web else each for k, each in old)
        changes[n] = operations[n].with_operands(operands)
    core = straight.context.target.core
    return changes if all(_is_free(each.instruction, core) for each in changes.values()) else None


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


def _is_free(instruction: Instruction, core: Core) -> bool:
    """Whether its registers keep the rules, and bind no others as those of a list would."""
    rules = restrictions_on(instruction, core)
    clashes = (instruction.operands[a] == instruction.operands[b] for a, b in rules.distinct)
    binds = rules.consecutive or rules.ascending or rules.same
    return not (binds or any(clashes)) and keeps_register_rules(instruction)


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
