"""An instruction's effect, prepared once for execution on terms."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from beatwise.isa_models.base.effect import Access, Effect, Place
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import FLAGS, Unit, unit_width
from beatwise.isa_models.base.word import Word, base_and_offset, const, substitute, var, walk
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
    arbitrary: tuple[Word, ...]  # the variables that an opaque instruction leaves undefined


def variable_for(place: Place) -> Word:
    return var(place, unit_width(place) if isinstance(place, str) else 32)


@cache
def input_variables(effect: Effect) -> tuple[tuple[Place, Word], ...]:
    return tuple((place, variable_for(place)) for place in effect.inputs)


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


def _known_on_branch(effect: Effect, taken: bool) -> dict[Word, Word]:
    if effect.branch is None or effect.branch.condition.op == "const":
        return {}
    condition = effect.branch.condition
    return {condition: const(taken, 1), ~condition: const(not taken, 1)}


def _make_plan(instruction: Instruction, taken: bool) -> Plan:
    effect = instruction.effect
    known = _known_on_branch(effect, taken)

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
    defined = {variable for _, variable in input_variables(effect)}
    defined |= {access.value for access in effect.accesses if not access.store}
    arbitrary = tuple(t for t in walk(_terms(effect)) if t.op == "var" and t not in defined)
    return Plan(
        writes, accumulates, accesses, None if target is None else open_builder(target), arbitrary
    )


def _is_scalar(instruction: Instruction, place: Place) -> bool:
    unit = instruction.unit(place) or ""
    return unit in ("sp", "lr", "FPSCR.LTPSIZE") or unit.startswith("r")


def _terms(effect: Effect) -> list[Word]:
    terms = [term for _, term in (*effect.writes, *effect.accumulates)]
    for access in effect.accesses:
        terms += (access.address, access.value, access.enable)
    if effect.branch is not None:
        terms += (t for t in (effect.branch.condition, effect.branch.target) if t is not None)
    return terms


def exposes_frame(instruction: Instruction) -> bool:
    """Whether it uses sp other than as a base with a constant offset, or to move sp by one."""
    if "sp" not in instruction.reads and "sp" not in instruction.writes:
        return False
    effect = instruction.effect
    if effect.opaque:
        return True
    sp = {variable_for(place) for place in effect.inputs if instruction.unit(place) == "sp"}
    known = _known_on_branch(effect, True)
    rest = [term for _, term in effect.accumulates]
    for place, term in effect.writes:
        if place in FLAGS and "sp" in instruction.writes:
            continue
        if instruction.unit(place) != "sp":
            rest.append(term)
        elif base_and_offset(substitute(term, known))[0] not in sp:
            return True
    for access in effect.accesses:
        rest += (access.value, access.enable)
        if base_and_offset(access.address)[0] not in sp:
            rest.append(access.address)
    if effect.branch is not None:
        rest += (t for t in (effect.branch.condition, effect.branch.target) if t is not None)
    return not sp.isdisjoint(walk(rest))
