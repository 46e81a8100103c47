"""Registers for straight-line code in its present order, without the solver."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.webs import find_webs, renamed
from beatwise.codegen.regalloc.allocation import state_allocation
from beatwise.constraints.greedy_colouring import registers_for
from beatwise.constraints.lineup import Lineup
from beatwise.constraints.problem import Problem, Task
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rules import keeps_register_rules


def recoloured(operations: Sequence[Operation], context: RegionContext) -> list[Operation] | None:
    """With every register rule kept. A value stays where it is, if it can."""
    code, count = instructions_of(operations), len(operations)
    webs = find_webs(code, context)
    allocation = state_allocation(context.target.core, code, webs, is_loop=False)
    problem = Problem((Task(),) * count, values=allocation.values, spacings=allocation.spacings)
    numbers = registers_for(problem, Lineup(range(count), [0] * count))
    if numbers is None:
        return None
    names = {
        web: Register(web.register.bank, numbers[allocation.value_at[site]])
        for site, web in webs.at.items()
        if not web.pinned
    }
    result = renamed(operations, webs.at, names)
    # The allocation says nothing of two registers that are both pinned.
    lists = (each.instruction for each in result if len(each.instruction.effect.accesses) > 1)
    return result if all(map(keeps_register_rules, lists)) else None
