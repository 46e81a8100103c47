"""Whether new code leaks what the old did not."""

from __future__ import annotations

from dataclasses import replace

from beatwise.check.result import Finding
from beatwise.check.secrets.constant_time import analyze, check_constant_time, passes
from beatwise.contract import Contract
from beatwise.isa_models.core import Core
from beatwise.machine.program import Program
from beatwise.verify.result import Verdict


def new_leak(
    old: Program, new: Program, old_name: str, new_name: str, contract: Contract, core: Core
) -> Finding | None:
    analysis = analyze(new, new_name, contract, core)
    if analysis.passes or not passes(old, old_name, contract, core):
        return None
    finding = check_constant_time(new, new_name, contract, core)
    return replace(finding, verdict=Verdict.REFUTED) if analysis.leaks else finding
