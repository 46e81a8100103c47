"""One question to CP-SAT: is there a schedule of this length within these windows?"""

from __future__ import annotations

from dataclasses import replace

from beatwise.constraints.dependences import add_dependences
from beatwise.constraints.formula import Failure, Meter, Solution
from beatwise.constraints.pressure import add_pressure
from beatwise.constraints.problem import Problem, Schedule
from beatwise.constraints.pruning import pruned
from beatwise.constraints.registers import Homes, add_assignment
from beatwise.constraints.resources import add_conflicts, add_issue_slots, add_pipes
from beatwise.constraints.timeline import Timeline
from beatwise.constraints.windows import Windows


def attempt(problem: Problem, length: int, windows: Windows, meter: Meter) -> Schedule | Failure:
    """Schedule against pressure, then assign registers. If that fails, do both at once."""
    problem = pruned(problem)
    timeline = Timeline(problem, length, windows)
    for family in (add_dependences, add_issue_slots, add_pipes, add_conflicts, add_pressure):
        family(timeline)
    solution = timeline.formula.solve(meter)
    if isinstance(solution, Failure):
        return solution
    ordered = _schedule(timeline, solution, [])
    registers = _assign(problem, ordered, meter)
    if not isinstance(registers, Failure):
        return replace(ordered, registers=registers)
    homes = add_assignment(timeline)
    solution = timeline.formula.solve(meter)
    return solution if isinstance(solution, Failure) else _schedule(timeline, solution, homes)


def _assign(problem: Problem, ordered: Schedule, meter: Meter) -> tuple[int, ...] | Failure:
    """Registers for a fixed order: the same families, with every time folded to a constant."""
    timeline = Timeline(problem, ordered.length, [range(time, time + 1) for time in ordered.times])
    for chosen, mode in zip(timeline.modes, ordered.modes, strict=True):
        if chosen:
            timeline.formula.clause(chosen[mode])
    homes = add_assignment(timeline)
    solution = timeline.formula.solve(meter)
    return solution if isinstance(solution, Failure) else tuple(map(solution.pick, homes))


def _schedule(timeline: Timeline, solution: Solution, homes: Homes) -> Schedule:
    tasks = range(len(timeline.problem.tasks))
    return Schedule(
        timeline.length,
        times=tuple(solution.pick(dict(timeline.starts(task))) for task in tasks),
        modes=tuple(solution.pick(dict(enumerate(m))) if m else 0 for m in timeline.modes),
        registers=tuple(map(solution.pick, homes)),
    )
