"""When each value could be ready, if nothing but its inputs held it back."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from beatwise.analysis.footprint import footprint
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Unit
from beatwise.timing.rules import issue_cycles, timing_of

_SETTLING = 2  # passes, before as many are measured


class Latencies(NamedTuple):
    ready: Sequence[dict[Unit, int]]  # the inputs of each instruction; in a loop, in a late pass
    longest: Fraction  # the critical path of a block, or the slowest recurrence of a loop


def latency(core: Core, instruction: Instruction) -> int:
    return issue_cycles(core, instruction) - 1 + max(1, timing_of(core, instruction).latency)


def latencies(core: Core, code: Sequence[Instruction], is_loop: bool) -> Latencies:
    delays = [latency(core, each) for each in code]
    times: dict[Unit, int] = {}
    ends = []
    for _ in range(2 * _SETTLING if is_loop else 1):
        ready = []
        for instruction, delay in zip(code, delays, strict=True):
            ready.append({unit: times.get(unit, 0) for unit in instruction.reads})
            start = max(ready[-1].values(), default=0)
            steps = {instruction.unit(place) for place in footprint(instruction.effect).writebacks}
            for unit in instruction.writes:
                times[unit] = ready[-1][unit] + 1 if unit in steps else start + delay
        ends.append([max(each.values(), default=0) for each in ready])
    if not is_loop:
        return Latencies(ready, Fraction(max(ends[0]) + 1))
    growth = max(map(int.__sub__, ends[-1], ends[_SETTLING - 1]))
    return Latencies(ready, Fraction(growth, _SETTLING))
