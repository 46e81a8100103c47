"""Physical stand-ins for symbolic registers, so that LLVM can lay out and check symbolic source."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Instruction, Restrictions
from beatwise.isa_models.base.operands import Expression, Operand
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rules import restrictions_on

Placeholders = Mapping[Register, Register]


def symbolic_registers(instruction: Instruction) -> list[Register]:
    registers = (operand for operand in instruction.operands if isinstance(operand, Register))
    return list(dict.fromkeys(register for register in registers if register.symbolic))


def choose_placeholders(instruction: Instruction, core: Core) -> Placeholders | None:
    """Registers that make this one instruction legal, each its own; None if there are none."""
    rules = restrictions_on(instruction, core)
    return next(_extend({}, symbolic_registers(instruction), instruction.operands, rules), None)


def renamed(instruction: Instruction, names: Placeholders) -> Instruction:
    return instruction.with_operands(_renamed(instruction.operands, names))


def restore_symbolic(decoded: Instruction, written: Instruction, used: Placeholders) -> Instruction:
    """What `written` means in the place of `decoded`, which was assembled with placeholders."""
    if any(isinstance(operand, Expression) for operand in written.operands):
        symbolic = renamed(decoded, {physical: name for name, physical in used.items()})
        return replace(symbolic, width=written.width)
    return replace(
        written,
        condition=decoded.condition,
        predicate=decoded.predicate,
        inverts_predicate=decoded.inverts_predicate,
    )


def _renamed(operands: Sequence[Operand], names: Placeholders) -> tuple[Operand, ...]:
    return tuple(names.get(one, one) if isinstance(one, Register) else one for one in operands)


def _extend(
    chosen: Placeholders,
    remaining: Sequence[Register],
    operands: Sequence[Operand],
    rules: Restrictions,
) -> Iterator[Placeholders]:
    current = _renamed(operands, chosen)
    if not _may_hold(current, rules):
        return
    if not remaining:
        yield chosen
        return
    name, *rest = remaining
    places = {index for index, operand in enumerate(operands) if operand == name}
    tied = [current[one] for pair in rules.same if places & set(pair) for one in pair]
    for candidate in name.bank.members:
        if candidate not in current or candidate in tied:
            yield from _extend({**chosen, name: candidate}, rest, operands, rules)


def _may_hold(operands: Sequence[Operand], rules: Restrictions) -> bool:
    """Whether the operands that are physical so far obey the rules."""
    number = {
        index: operand.index
        for index, operand in enumerate(operands)
        if isinstance(operand, Register) and isinstance(operand.index, int)
    }

    def steps(groups: Sequence[Sequence[int]]) -> Iterator[int]:
        pairs = (pair for group in groups for pair in pairwise(group))
        return (number[b] - number[a] for a, b in pairs if a in number and b in number)

    return (
        all(number[index] in rules.allowed[index] for index in number.keys() & rules.allowed)
        and all(operands[first] != operands[second] for first, second in rules.distinct)
        and all(step == 0 for step in steps(rules.same))
        and all(step == 1 for step in steps(rules.consecutive))
        and all(step > 0 for step in steps(rules.ascending))
    )
