"""The rules for Thumb. tests/isa_models/test_rewrites.py proves each of them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Expression, InstructionError, Operand
from beatwise.isa_models.base.rewriting import Rule
from beatwise.isa_models.thumb.registers import PC, SP
from beatwise.isa_models.thumb.syntax import instruction_of

_EITHER_ORDER = re.compile(r"(\w+) ~ (\w+)")
_PARAMETER = re.compile(r"#[a-z]+")


@cache
def table() -> tuple[Rule, ...]:
    from beatwise.isa_models.thumb.rewrites import multiplies, scalar, vector

    families = (scalar.rules(), multiplies.rules(), vector.rules())
    return tuple(each for family in families for rule in family for each in _orders(rule))


def _orders(rule: Rule) -> Iterator[Rule]:
    """`ra ~ rb` stands for both orders of two operands."""
    if "~" not in rule.left:
        yield rule
        return
    for order in (r"\1, \2", r"\2, \1"):
        yield from _orders(replace(rule, left=_EITHER_ORDER.sub(order, rule.left, count=1)))


@cache
def instructions_in(side: str) -> tuple[Instruction, ...]:
    spelled = re.sub(r"\b([rqs])([a-z])\b", r"\1<\2>", side)
    return tuple(map(_general, spelled.split("; ")))


def _general(text: str) -> Instruction:
    """The form depends on the numbers, so it is read with one in the place of each parameter."""
    try:
        instruction = instruction_of(_PARAMETER.sub("#1", text))
    except InstructionError:  # a rotation by bytes
        instruction = instruction_of(_PARAMETER.sub("#8", text))
    names = iter(re.findall(r"#(\w+)", text))

    def general(operand: Operand) -> Operand:
        name = next(names, "") if isinstance(operand, int) else ""
        return Expression(name) if name.isalpha() else operand

    return instruction.with_operands(map(general, instruction.operands))


def without_flags(instruction: Instruction) -> Instruction:
    sets_flags = "N" in instruction.writes and not instruction.condition
    twin = instruction.flag_twin if sets_flags else None
    return twin.with_width(None) if twin else instruction


def is_copy(instruction: Instruction) -> bool:
    if instruction.form.name not in ("mov Rd, Rm", "vmov Qd, Qm"):
        return False
    guarded = instruction.condition or instruction.predicate or instruction.is_masked
    return not guarded and {SP, PC}.isdisjoint(instruction.operands)
