"""Dependences: a task waits for those before it.

by(after, t) -> by(before, t - delay + distance * length), for every t
"""

from __future__ import annotations

from beatwise.constraints.formula import FALSE, Literal
from beatwise.constraints.problem import Dependence
from beatwise.constraints.timeline import Timeline


def add_dependences(timeline: Timeline) -> None:
    for dependence in timeline.problem.dependences:
        require(timeline, dependence)
    for _, mode, chosen in timeline.chosen_modes():
        for dependence in mode.dependences:
            require(timeline, dependence, unless=~chosen)


def require(timeline: Timeline, dependence: Dependence, unless: Literal = FALSE) -> None:
    before, after, delay, distance, _ = dependence
    shift = distance * timeline.length
    settled = timeline.windows[before].stop - 1 + delay - shift
    for time in timeline.windows[after]:
        if time >= settled:
            break
        issued = timeline.by(before, time - delay + shift)
        timeline.formula.clause(~timeline.by(after, time), issued, unless)
