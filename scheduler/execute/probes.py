"""Reads from the registers what the timing of an instruction depends on, before it executes."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from beatwise.execute.steps import INDEX, Binding
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.form import form_named
from beatwise.isa_models.base.instruction import Expression, Instruction
from beatwise.isa_models.base.operands import CONDITIONS
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.timing_classes import TimingClass
from beatwise.timing.observed import (
    PLAIN,
    SKIPPED,
    Observed,
    contiguous_access,
    early_finish,
    scattered_access,
)
from beatwise.timing.rules import timing_of

Probe = Callable[[], Observed]
_SCATTERED = (TimingClass.VECTOR_GATHER, TimingClass.VECTOR_SCATTER)


def probe_for(core: Core, binding: Binding) -> Probe | None:
    """None where the instruction takes the same time whatever the registers hold."""
    instruction = binding.instruction
    probe = _access_probe(core, binding) or _operand_probe(core, binding)
    if instruction.condition not in CONDITIONS or instruction.form.timing is TimingClass.BRANCH:
        return probe
    jump = _jump_if(instruction.condition)
    assert jump.effect.branch is not None
    passes = Binding(jump, binding.registers, 0, 0).reader((jump.effect.branch.condition,))
    return lambda: SKIPPED if not passes()[0] else probe() if probe else PLAIN


@cache
def _jump_if(condition: str) -> Instruction:
    return Instruction(form_named("b label"), (Expression("target"),), condition)


def _access_probe(core: Core, binding: Binding) -> Probe | None:
    instruction = binding.instruction
    if not (accesses := instruction.effect.accesses):
        return None
    if instruction.form.timing in _SCATTERED:
        addresses = binding.reader(tuple(access.address for access in accesses))
        timing = timing_of(core, instruction)
        return lambda: scattered_access(timing, addresses())
    first, size = binding.reader((accesses[0].address,)), accesses[0].size
    scalar = "mve" not in instruction.form.features
    period = core.address_period
    outcomes = [contiguous_access(core, offset, size, scalar) for offset in range(period)]
    return lambda: outcomes[first()[0] % period]


def _operand_probe(core: Core, binding: Binding) -> Probe | None:
    instruction, registers = binding.instruction, binding.registers
    if timing_of(core, instruction).fastest is None:
        return None
    sources = [each for each in instruction.operands if isinstance(each, Register)][-2:]
    left, right = (INDEX[source.units[0]] for source in sources)
    return lambda: early_finish(core, instruction, registers[left], registers[right])
