"""Assignment: each value gets one register.

Sharing:    sum of (live(v, t) and in(v, r)) over the values and the times of slot s  <=  1
Spacing:    in(first, r) -> in(second, r + d) for one of the allowed differences d
Boundaries: a loop's first and last pass find and leave their values in place
"""

from __future__ import annotations

from collections.abc import Iterable

from beatwise.constraints.dependences import require
from beatwise.constraints.formula import FALSE, Formula, Literal
from beatwise.constraints.pressure import occupants
from beatwise.constraints.problem import Dependence, Spacing
from beatwise.constraints.timeline import Timeline

Homes = list[dict[int, Literal]]  # by value and register: whether the value is there


def add_assignment(timeline: Timeline) -> Homes:
    homes = [timeline.formula.one_of(value.allowed) for value in timeline.problem.values]
    _add_sharing(timeline, homes)
    add_spacings(timeline.formula, homes, timeline.problem.spacings)
    for _, mode, chosen in timeline.chosen_modes():
        add_spacings(timeline.formula, homes, mode.spacings, unless=~chosen)
    if timeline.problem.stages:
        _add_boundaries(timeline, homes)
    return homes


def add_spacings(
    formula: Formula, homes: Homes, spacings: Iterable[Spacing], unless: Literal = FALSE
) -> None:
    for first, second, differences in spacings:
        for register, there in homes[first].items():
            fitting = (homes[second].get(register + step, FALSE) for step in sorted(differences))
            formula.clause(~there, unless, *fitting)


def _add_sharing(timeline: Timeline, homes: Homes) -> None:
    formula = timeline.formula
    distinct = dict.fromkeys(
        tuple(occupant for occupant in present if occupant[1] != FALSE)
        for present in occupants(timeline, {}).values()
    )
    for present in distinct:
        claims: dict[int, list[Literal]] = {}
        for value, live in present:
            for register, there in homes[value].items():
                claims.setdefault(register, []).append(formula.implied_by_any([(live, there)]))
        for literals in claims.values():
            formula.at_most(1, literals)


def _add_boundaries(timeline: Timeline, homes: Homes) -> None:
    """Within one pass, a guest in a lasting value's register comes after the reads of the value
    that arrived there, and is gone before the value that leaves there is written."""
    values = timeline.problem.values
    for owner in values:
        if not owner.lasting or owner.start is None:
            continue
        for guest, home in zip(values, homes, strict=True):
            there = home.get(owner.allowed[0], FALSE)
            if guest is owner or guest.bank != owner.bank or guest.start is None or there == FALSE:
                continue
            for task, _, hold in guest.ends:
                require(timeline, Dependence(task, owner.start, hold, 0, hold), ~there)
            for task, distance, hold in owner.ends:
                if distance:
                    require(timeline, Dependence(task, guest.start, hold, 0, hold), ~there)
