"""What a brief search takes on. A whole build cannot afford a proof for every cycle.

The proof covers all of a function, with its callers and callees in the file. So the longer those
are, the more a loop has to gain.
"""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache

from beatwise.analysis.regions import Region, with_callees
from beatwise.driver.options import Options
from beatwise.frontend.machine.control import is_direct_call
from beatwise.frontend.machine.program import Program

_LEAST_GAIN = Fraction(1, 20)
_GAIN_PER_INSTRUCTION = Fraction(1, 2000)
_LONGEST = 600  # instructions; few loops could gain what more would ask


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
    """For each function, the longest proof that it is part of. Each call counts anew."""
    names = {routine.entry: name for name, routine in program.routines.items()}
    whole: dict[str, int] = {}

    def length(name: str) -> int:
        if name not in whole:
            whole[name] = _LONGEST + 1  # what a recursion finds
            body = [program.code[at] for at in program.routines[name].body]
            called = (names.get(at.target) for at in body if at.target and is_direct_call(at))
            whole[name] = len(body) + sum(map(length, filter(None, called)))
        return whole[name]

    lengths = dict.fromkeys(program.routines, 0)
    for caller in program.routines:
        reached = with_callees(program, [caller])
        lengths |= {name: max(lengths[name], length(caller)) for name in reached}
    return lengths
