"""Reads from the registers what the timing of an instruction depends on, before it executes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from beatwise.execute.interpreter import Machine, Step, reader
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.target import Target
from beatwise.isa_models.base.timing_classes import TimingClass
from beatwise.timing.observed import (
    PLAIN,
    SKIPPED,
    Observed,
    Predictor,
    contiguous_access,
    early_finish,
    scattered_access,
)
from beatwise.timing.rules import timing_of

Probe = Callable[[Machine], Observed]
_SCATTERED = (TimingClass.VECTOR_GATHER, TimingClass.VECTOR_SCATTER)


@dataclass(frozen=True)
class ContiguousProbe:
    address: Step
    outcomes: list[Observed]  # for each offset within the core's address period

    def __call__(self, machine: Machine) -> Observed:
        return self.outcomes[self.address(machine)[0] % len(self.outcomes)]


def probe_for(target: Target, at: Located) -> Probe | None:
    """None where the instruction takes the same time whatever the registers hold."""
    instruction = at.instruction
    probe = _access_probe(target.core, at) or _operand_probe(target.core, instruction)
    if instruction.form.timing in (TimingClass.BRANCH, TimingClass.LOOP_END):
        return probe or _branch_probe(target.core, at)
    if not instruction.may_be_skipped or target.core.machine.skipping == "as executed":
        return probe
    jump = replace(at, instruction=target.builder.jump_unless(instruction, "past"))
    skips = reader(jump, jump.instruction.effect.results[:1])
    return lambda machine: SKIPPED if skips(machine)[0] else probe(machine) if probe else PLAIN


def _access_probe(core: Core, at: Located) -> Probe | None:
    instruction = at.instruction
    if not (accesses := instruction.effect.accesses):
        return None
    if instruction.form.timing in _SCATTERED:
        addresses = reader(at, tuple(access.address for access in accesses))
        timing = timing_of(core, instruction)
        return lambda machine: scattered_access(timing, addresses(machine))
    first, size = reader(at, (accesses[0].address,)), accesses[0].size
    scalar = not instruction.has(Trait.VECTOR)
    period = core.address_period
    outcomes = [contiguous_access(core, offset, size, scalar) for offset in range(period)]
    return ContiguousProbe(first, outcomes)


def _branch_probe(core: Core, at: Located) -> Probe | None:
    branch = at.instruction.effect.branch
    if not core.penalties.misprediction or branch is None or branch.condition.value == 1:
        return None
    predictor, taken = Predictor(core), reader(at, (branch.condition,))
    return lambda machine: predictor.meets(bool(taken(machine)[0]))


def _operand_probe(core: Core, instruction: Instruction) -> Probe | None:
    if timing_of(core, instruction).fastest is None:
        return None
    sources = [each for each in instruction.operands if isinstance(each, Register)][-2:]
    left, right = (source.units[0] for source in sources)
    return lambda machine: early_finish(
        core, instruction, machine.registers[left], machine.registers[right]
    )
