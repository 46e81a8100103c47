"""An instruction's effect, prepared once for execution on terms."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from beatwise.isa_models.base.effect import Access, Effect, Place
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, const, substitute
from beatwise.verify.trusted.terms import Builder, builder, open_builder


@dataclass(frozen=True)
class PlannedAccess:
    access: Access
    address: Builder
    enable: Builder
    value: Builder | None  # None for a load


@dataclass(frozen=True)
class Plan:
    writes: tuple[tuple[Place, Builder], ...]
    accumulates: tuple[tuple[Unit, Builder], ...]
    accesses: tuple[PlannedAccess, ...]
    target: Builder | None


@cache
def condition_builder(effect: Effect) -> Builder:
    return open_builder(effect.branch.condition if effect.branch else const(1, 1))


_plans: dict[tuple[Effect, bool], Plan] = {}


def plan_for(instruction: Instruction, taken: bool) -> Plan:
    """What the instruction does, given whether its branch (if it has one) is `taken`."""
    key = (instruction.effect, taken)
    if key not in _plans:
        _plans[key] = _make_plan(instruction, taken)
    return _plans[key]


def _make_plan(instruction: Instruction, taken: bool) -> Plan:
    effect = instruction.effect
    known = effect.known_on_branch(taken)

    def given(term: Word) -> Word:
        return substitute(term, known) if known else term

    addresses = {access.address for access in effect.accesses}  # a lane may get one written back
    writes = tuple(
        (place, builder(given(term), _is_scalar(instruction, place) or term in addresses))
        for place, term in effect.writes
    )
    accesses = tuple(
        PlannedAccess(
            access,
            open_builder(given(access.address)),
            open_builder(given(access.enable)),
            builder(given(access.value), False) if access.store else None,
        )
        for access in effect.accesses
    )
    accumulates = tuple((unit, builder(given(term), False)) for unit, term in effect.accumulates)
    target = effect.branch.target if effect.branch else None
    return Plan(writes, accumulates, accesses, None if target is None else open_builder(target))


def _is_scalar(instruction: Instruction, place: Place) -> bool:
    unit, registers = instruction.unit(place) or "", instruction.registers
    if unit in registers.status_widths:
        return unit == registers.tail_size.unit
    return registers.holder(unit).bank == registers.general
