"""Among the registers that a schedule allows, prefers those that the short encodings take."""

from __future__ import annotations

from collections.abc import Iterator

from beatwise.analysis.liveness import bytes_of, live_after_each
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.values import spill_area
from beatwise.codegen.graph.operation import instructions_of
from beatwise.codegen.schedule.formulation import Formulation
from beatwise.constraints.problem import Problem, Schedule
from beatwise.constraints.wishes import Way, Wish, with_more_wishes_met


def narrowed(
    formulation: Formulation, problem: Problem, schedule: Schedule, context: RegionContext
) -> Schedule:
    """`problem` is the formulation's, with the stages that it was solved for."""
    return with_more_wishes_met(problem, schedule, list(_wishes(formulation, context)))


def _wishes(formulation: Formulation, context: RegionContext) -> Iterator[Wish]:
    """Flags that are dead in the written order mostly are so in the new one."""
    code, registers = instructions_of(formulation.operations), context.target.registers
    live, flags = live_after_each(code, context.live_out), bytes_of(registers.flags)
    value_at, area = formulation.allocation.value_at, spill_area(registers)
    for position, instruction in enumerate(code):
        ways = []
        for allowed, tied in instruction.short_registers(not flags & live[position + 1]):
            within = [
                (value_at[position, operand], numbers)
                for operand, numbers in allowed.items()
                if instruction.operands[operand] != area
            ]
            ways.append(Way(tuple(within), tuple(value_at[position, each] for each in tied)))
        if ways:
            yield ways
