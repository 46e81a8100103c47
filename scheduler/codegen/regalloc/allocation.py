"""States a region's webs, and the rules for their registers, as the solver's values."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from beatwise.codegen.graph.webs import Web, Webs
from beatwise.constraints.problem import End, Spacing, Value
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Instruction, Restrictions
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rules import restrictions_on

_ABOVE = frozenset(range(1, 32))
_ELSEWHERE = _ABOVE | {-step for step in _ABOVE}


@dataclass(frozen=True, eq=False)
class Allocation:
    values: tuple[Value, ...]
    spacings: tuple[Spacing, ...]
    value_at: Mapping[tuple[int, int], int]  # by instruction and operand


def state_allocation(
    core: Core, code: Sequence[Instruction], webs: Webs, is_loop: bool
) -> Allocation:
    rules = [restrictions_on(instruction, core) for instruction in code]
    groups = _groups(webs, is_loop)
    number = {web: index for index, group in enumerate(groups) for web in group}
    value_at = {site: number[web] for site, web in webs.at.items()}
    allowed = {web: set(webs.free.get(web.register.bank, ())) for web in number}
    for (position, operand), web in webs.at.items():
        allowed[web] &= rules[position].allowed.get(operand, allowed[web])
    held = set(_read_while_written(rules, webs))
    values = tuple(_value(group, allowed[group[0]], held) for group in groups)
    spacings = (
        Spacing(value_at[position, first], value_at[position, second], differences)
        for position, restrictions in enumerate(rules)
        for first, second, differences in spacing_rules(restrictions)
        if (position, first) in value_at and (position, second) in value_at
        if not (webs.at[position, first].pinned and webs.at[position, second].pinned)
    )
    return Allocation(values, tuple(dict.fromkeys(spacings)), value_at)


def spacing_rules(restrictions: Restrictions) -> Iterator[tuple[int, int, frozenset[int]]]:
    """Pairs of operands, with the differences that their register numbers may have."""
    yield from ((*pair, _ELSEWHERE) for pair in restrictions.distinct)
    yield from ((*pair, frozenset([0])) for pair in restrictions.same)
    for run in restrictions.consecutive:
        yield from ((*pair, frozenset([1])) for pair in pairwise(run))
    for run in restrictions.ascending:
        yield from ((*pair, _ABOVE) for pair in pairwise(run))


def _groups(webs: Webs, is_loop: bool) -> list[list[Web]]:
    """In a loop, the web that leaves in a register and the one that arrives in it are one value."""
    groups: dict[Register | Web, list[Web]] = defaultdict(list)
    for web in dict.fromkeys(webs.at.values()):
        groups[web.register if web.fixed or (is_loop and web.pinned) else web].append(web)
    return list(groups.values())


def _read_while_written(rules: Sequence[Restrictions], webs: Webs) -> Iterator[tuple[Web, int]]:
    """Sources that may not give their register to the result of the same instruction."""
    for position, restrictions in enumerate(rules):
        for pair in restrictions.distinct:
            one, other = (webs.at.get((position, operand)) for operand in pair)
            for source, result in ((one, other), (other, one)):
                if source and result and result.writers[:1] == [position] and not result.arrives:
                    yield source, position


def _value(group: list[Web], allowed: set[int], held: set[tuple[Web, int]]) -> Value:
    last = group[-1]
    bank, home = last.register.bank, 0 if last.register.symbolic else int(last.register.index)
    if last.fixed:
        return Value(bank.name, (home,))
    ends = {}
    for web in group:
        distance = int(web is not last)
        for task in sorted({*web.readers, *web.writers}):
            hold = int(task in web.writers or (web, task) in held)
            ends[task, distance] = End(task, distance, hold)
    choices = (home,) if last.pinned else tuple(sorted(allowed, key=lambda r: (r != home, r)))
    start = None if last.arrives else last.writers[0]
    return Value(bank.name, choices, start, tuple(ends.values()), last.leaves)
