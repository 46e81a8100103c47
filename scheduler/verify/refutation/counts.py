"""Finds the counts at which a comparison tips, by extrapolating from three short runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from beatwise.execute.replay import Run
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.effect import Effect
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import RegisterFile
from beatwise.isa_models.base.word import Word, evaluate, ones, signed, walk

_SPACING = 16  # whole passes of most unrolled loops
PROBES = (_SPACING, 2 * _SPACING, 3 * _SPACING)
_Visit = tuple[Address, str]


@dataclass
class ProbedRun(Run):
    """Notes how far each comparison is from equality, on its first visit and on its last."""

    margins: dict[_Visit, int] = field(default_factory=dict)

    def _step(self, at: Located) -> Address | None:
        instruction = at.instruction
        if (margin := _margin(instruction.effect, instruction.registers)) is not None:
            values = {
                variable: self.registers.get(instruction.unit(place) or "", 0)
                for variable, place in instruction.effect.inputs_by_variable.items()
            }
            self.margins[at.address, "last"] = value = evaluate(margin, values)
            self.margins.setdefault((at.address, "first"), value)
        return super()._step(at)


def tipping_counts(runs: Sequence[Run]) -> Iterator[int]:
    """Where a margin comes to zero, if it moves evenly over the runs with the counts `PROBES`."""
    first, second, third = (run.margins if isinstance(run, ProbedRun) else {} for run in runs)
    for visit in first.keys() & second.keys() & third.keys():
        step = second[visit] - first[visit] & ones(32)
        if step and step == third[visit] - second[visit] & ones(32):
            yield PROBES[0] - signed(first[visit], 32) * _SPACING // signed(step, 32)


@cache
def _margin(effect: Effect, registers: RegisterFile) -> Word | None:
    """The difference that sets Z, or that a branch tests."""
    tests = [term for place, term in effect.writes if place == registers.zero_flag]
    tests += [effect.branch.condition] if effect.branch else []
    inputs = set(effect.variables)
    for test in walk(tests):
        variables = (part for part in walk([test]) if part.op == "var")
        is_word = test.op == "eq" and test.args[0].width == registers.word_bits
        if is_word and inputs.issuperset(variables):
            return test.args[0] - test.args[1]
    return None
