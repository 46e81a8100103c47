"""The verdict on whether a function leaves the callee-saved registers as it found them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from beatwise.check.result import Finding, Property, place_of
from beatwise.check.secrets.analysis import Analysis
from beatwise.check.secrets.arguments import in_order
from beatwise.check.secrets.constant_time import listed
from beatwise.check.secrets.replay import Replayer
from beatwise.frontend.contract.claims import units_of
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.contract.values import parse_units
from beatwise.isa_models.base.registers import Unit
from beatwise.support.verdict import Verdict

_MARK = 0x5A5A_0001  # what a register holds in a replay, plus a multiple of its number


def check_callee_saved(name: str, analyses: Sequence[Analysis]) -> Finding:
    analysis = analyses[-1]
    owed = _owed(analysis.policy.contract)
    reason = f"all are restored, and {analysis.policy.program.target.registers.sp} too"
    finding = Finding(name, Property.CALLEE_SAVED, Verdict.PROVED, reason)
    suspects = [unit for unit in owed if not all(_restores(own, unit) for own in analyses)]
    if suspects and (refuted := _refuted(finding, analysis, suspects)):
        return refuted
    for at, reason in analysis.gaps.items():
        return replace(finding, verdict=Verdict.UNKNOWN, reason=reason, place=place_of(at))
    if suspects:
        reason = f"{listed(suspects)} may not be restored, but no input that was tried shows it"
        return replace(finding, verdict=Verdict.UNKNOWN, reason=reason)
    assumed = dict.fromkeys(sentence for own in analyses for sentence in own.memory.assumptions)
    return replace(finding, assumptions=tuple(assumed))


def _owed(contract: Contract) -> list[Unit]:
    registers = contract.abi.registers
    results = {unit for numbers in contract.claims.outputs for unit in units_of(numbers, registers)}
    results |= parse_units(contract.returns or "void", registers)
    return in_order(contract.live_out & contract.abi.callee_saved - results)


def _restores(analysis: Analysis, unit: Unit) -> bool:
    given = analysis.start.get(unit).term
    return analysis.end is None or (given is not None and analysis.end.get(unit).term is given)


def _refuted(finding: Finding, analysis: Analysis, owed: Sequence[Unit]) -> Finding | None:
    marks = {unit: _MARK + 0x100 * number for number, unit in enumerate(owed)}
    for run, witness in Replayer(analysis).whole_runs(marks):
        if lost := [unit for unit in owed if run.registers[unit] != witness.registers.get(unit, 0)]:
            reason = f"it does not restore {listed(lost)}"
            if run.abi.registers.sp not in lost:
                reason += f"; if its callers allow that, say scratch={listed(lost)}"
            place = place_of(run.writers[lost[0]])
            return replace(
                finding, verdict=Verdict.REFUTED, reason=reason, place=place, witnesses=(witness,)
            )
    return None
