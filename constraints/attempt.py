"""One question to CP-SAT: is there a schedule of this length within these windows?"""

from __future__ import annotations

from beatwise.constraints.dependences import add_dependences
from beatwise.constraints.formula import Failure, Meter, Solution
from beatwise.constraints.pressure import add_pressure
from beatwise.constraints.problem import Problem, Schedule
from beatwise.constraints.registers import add_assignment, registers_in
from beatwise.constraints.resources import add_conflicts, add_issue_slots, add_pipes
from beatwise.constraints.timeline import Timeline
from beatwise.constraints.windows import Windows


def attempt(problem: Problem, length: int, windows: Windows, meter: Meter) -> Schedule | Failure:
    """Schedule against pressure, then assign registers. If that fails, do both at once."""
    timeline = Timeline(problem, length, windows)
    for family in (add_dependences, add_issue_slots, add_pipes, add_conflicts, add_pressure):
        family(timeline)
    solution = timeline.formula.solve(meter)
    if isinstance(solution, Failure):
        return solution
    times = _times(timeline, solution)
    registers = assign(problem, length, times, meter)
    if not isinstance(registers, Failure):
        return Schedule(length, times, registers)
    homes = add_assignment(timeline)
    solution = timeline.formula.solve(meter)
    if isinstance(solution, Failure):
        return solution
    return Schedule(length, _times(timeline, solution), registers_in(homes, solution))


def assign(
    problem: Problem, length: int, times: dict[int, int], meter: Meter
) -> tuple[int, ...] | Failure:
    """Registers for a fixed order: the same families, with every time folded to a constant."""
    windows = [
        range(times[task], times[task] + 1) if task in times else range(0)
        for task in range(len(problem.tasks))
    ]
    timeline = Timeline(problem, length, windows)
    for task in sorted(problem.optional_tasks.intersection(times)):
        timeline.formula.clause(timeline.runs[task])
    homes = add_assignment(timeline)
    solution = timeline.formula.solve(meter)
    return solution if isinstance(solution, Failure) else registers_in(homes, solution)


def _times(timeline: Timeline, solution: Solution) -> dict[int, int]:
    return {
        task: time
        for task in range(len(timeline.problem.tasks))
        for time, literal in timeline.starts(task)
        if solution.holds(literal)
    }
