"""The verdict on whether a function's branches, addresses and timing are free of its secrets."""

from __future__ import annotations

from collections.abc import Iterator

from beatwise.check.alignment import stack_alignments
from beatwise.check.result import Finding, Property, place_of
from beatwise.check.secrets.analysis import Analysis
from beatwise.check.secrets.policy import Policy
from beatwise.check.secrets.replay import Replayer
from beatwise.check.secrets.state import Trail
from beatwise.check.secrets.transfer import Kind, Leak
from beatwise.contract import Contract
from beatwise.isa_models.core import Core
from beatwise.machine.program import Located, Program
from beatwise.verify.result import Verdict

_PLACES_NAMED = 3


def analyze(program: Program, name: str, contract: Contract, core: Core) -> Analysis:
    policy, entry = Policy(program, contract), program.routines[name].entry
    for alignment in stack_alignments():
        analysis = Analysis(policy, core, entry, alignment)
        if not analysis.passes:
            break
    return analysis


def passes(program: Program, name: str, contract: Contract, core: Core) -> bool:
    """Whether `check_constant_time` would say proved."""
    return analyze(program, name, contract, core).passes


def check_constant_time(program: Program, name: str, contract: Contract, core: Core) -> Finding:
    analysis = analyze(program, name, contract, core)
    if analysis.leaks:
        return _leaking(name, analysis)
    if analysis.gaps:
        at, reason = next(iter(analysis.gaps.items()))
        return Finding(name, Property.CONSTANT_TIME, Verdict.UNKNOWN, reason, place_of(at))
    reason = "no branch, address or variable-time instruction depends on a secret"
    assumptions = tuple(analysis.memory.assumptions)
    return Finding(name, Property.CONSTANT_TIME, Verdict.PROVED, reason, assumptions=assumptions)


def _leaking(name: str, analysis: Analysis) -> Finding:
    replayed = Replayer(analysis).difference()
    leak = analysis.leaks.get(replayed.at.address) if replayed else None
    if leak is None:
        replayed, leak = None, next(iter(analysis.leaks.values()))
    subject = _subject(leak, analysis.core)
    doubt = f"{subject} may depend on a secret, but no input that was tried shows it"
    return Finding(
        name,
        Property.CONSTANT_TIME,
        Verdict.REFUTED if replayed else Verdict.UNKNOWN,
        (f"{subject} depends on a secret" if replayed else doubt) + _others(analysis, leak),
        place_of(leak.trail.at),
        tuple(map(place_of, reversed(list(_carriers(leak.trail))))),
        replayed.witnesses if replayed else (),
    )


def _subject(leak: Leak, core: Core) -> str:
    if leak.kind is Kind.TIME:
        return f"the time of {leak.trail.at.instruction.form.mnemonic} on the {core.label}"
    return leak.kind


def _others(analysis: Analysis, shown: Leak) -> str:
    others = [leak.trail.at for leak in analysis.leaks.values() if leak is not shown]
    if not others:
        return ""
    places = dict.fromkeys(
        str(at.origin or f"{at.address.base}+{at.address.offset:#x}") for at in others
    )
    named = ", ".join(list(places)[:_PLACES_NAMED]) + ", ..." * (len(places) > _PLACES_NAMED)
    return f"; {len(others)} more {'place' if len(others) == 1 else 'places'} may leak: {named}"


def _carriers(leak: Trail) -> Iterator[Located]:
    trail = leak.before
    while trail is not None:
        yield trail.at
        trail = trail.before
