"""What a brief search takes on. A whole build cannot afford a proof for every cycle.

The proof covers all of a function, with its callers and callees in the file. So the longer those
are, the more a loop has to gain.
"""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache

from beatwise.analysis.regions import Region, with_callees
from beatwise.driver.options import Options
from beatwise.frontend.machine.program import Program

_LEAST_GAIN = Fraction(1, 20)
_GAIN_PER_INSTRUCTION = Fraction(1, 2500)
_LONGEST = 800  # instructions; few loops could gain what more would ask


def least_gain(program: Program, options: Options, region: Region) -> Fraction:
    """The share of its cycles that a region must lose to be changed. Zero in a full search."""
    if not options.is_brief(region.function):
        return Fraction(0)
    return max(_LEAST_GAIN, _proof_lengths(program)[region.function] * _GAIN_PER_INSTRUCTION)


def is_worth_a_search(program: Program, options: Options, region: Region) -> bool:
    if not options.is_brief(region.function):
        return True
    return region.is_loop and _proof_lengths(program)[region.function] <= _LONGEST


def why_not_searched(program: Program, function: str) -> str:
    if _proof_lengths(program)[function] > _LONGEST:
        return "it is too long for a brief search; name it for a full one"
    return "it has no loop without inner branches"


@lru_cache(maxsize=2)
def _proof_lengths(program: Program) -> dict[str, int]:
    lengths = dict.fromkeys(program.routines, 0)
    for caller in program.routines:
        reached = with_callees(program, [caller])
        length = sum(len(program.routines[name].body) for name in reached)
        lengths |= {name: max(lengths[name], length) for name in reached}
    return lengths
