"""The verdict on whether a function's branches, addresses and timing are free of its secrets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from beatwise.check.alignment import stack_alignments
from beatwise.check.result import Finding, Property, place_of
from beatwise.check.secrets.analysis import Analysis
from beatwise.check.secrets.arguments import Exposure, LeakKind, Roles, Uses, in_order
from beatwise.check.secrets.memory import loaded_through
from beatwise.check.secrets.policy import Policy
from beatwise.check.secrets.replay import Replayer
from beatwise.check.secrets.state import Lead, Source, Trail
from beatwise.check.secrets.transfer import Leak
from beatwise.check.variables import Survey
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.core import Core
from beatwise.support.verdict import Side, Verdict

_PLACES_NAMED = 3


def analyze(
    program: Program, name: str, contract: Contract, core: Core, survey: Survey
) -> list[Analysis]:
    """One for each alignment of the stack. They share their `uses`, and any that fail go last."""
    policy, entry = Policy(program, contract, survey), program.routines[name].entry
    uses = Uses()
    analyses = [Analysis(policy, core, entry, alignment, uses) for alignment in stack_alignments()]
    return sorted(analyses, key=lambda own: (bool(own.gaps), bool(own.leaks)))


def check_constant_time(name: str, analyses: Sequence[Analysis]) -> Finding:
    analysis = analyses[-1]
    roles = Roles(analysis.uses, analysis.policy.contract)
    secrets = _secrets(analysis)
    # Where nothing else can be secret, the whole verdict would rest on a guess about a count.
    doubts = list(roles.doubts(trusting_counts=bool(secrets or roles.pointers)))
    finding = _failure(name, analysis, doubts)
    taken = list(_taken(name, analysis, roles, doubts))
    if finding is None:
        reason = "no branch, address or variable-time instruction depends on a secret"
        reason += "" if secrets else ", but only an argument could be one"
        finding = Finding(name, Property.CONSTANT_TIME, Verdict.PROVED, reason)
        taken += dict.fromkeys(sentence for own in analyses for sentence in own.memory.assumptions)
    return replace(finding, assumptions=tuple(taken))


def _failure(name: str, analysis: Analysis, doubts: Sequence[Exposure]) -> Finding | None:
    leaking = _leaking(name, analysis) if analysis.leaks else None
    if leaking and (leaking.verdict is Verdict.REFUTED or not analysis.gaps):
        return leaking
    if analysis.gaps:
        at, reason = next(iter(analysis.gaps.items()))
    elif doubts:
        at, reason = doubts[0].at, _doubt(doubts, analysis.core)
    else:
        return None
    return Finding(name, Property.CONSTANT_TIME, Verdict.UNKNOWN, reason, place_of(at))


def _doubt(doubts: Sequence[Exposure], core: Core) -> str:
    kind, at, arguments = doubts[0]
    every = listed(name for doubt in doubts for name in doubt.arguments)
    return (
        f"{subject_of(kind, at, core)} depends on {listed(arguments)}, which may be secret; "
        f"say secret={every} or public={every}"
    )


def listed(arguments: Iterable[str]) -> str:
    """As a contract word takes them."""
    return ",".join(in_order(set(arguments))).lower()


def _secrets(analysis: Analysis) -> list[str]:
    declared = analysis.policy.contract.claims.secret_arguments
    return [*analysis.memory.secrets, *([listed(declared)] if declared else ())]


def _taken(
    name: str, analysis: Analysis, roles: Roles, doubts: Sequence[Exposure]
) -> Iterator[str]:
    """What was taken as secret, and what as public."""
    shown = {argument for exposure in roles.exposures() for argument in exposure.arguments}
    shown -= {argument for doubt in doubts for argument in doubt.arguments}
    groups = {"pointer": roles.pointers, "count": roles.counts, "stride": roles.strides}
    public = [
        f"the {role}{'s' * (len(own) > 1)} {listed(own)}"
        for role, arguments in groups.items()
        if (own := arguments & shown)
    ]
    public += [*([listed(roles.public)] if roles.public else ()), *analysis.memory.tables]
    indices = set(map(loaded_through, roles.counts | roles.strides))
    secret = [own for own in _secrets(analysis) if own not in indices]
    if analysis.passes and not doubts:  # then no other argument shows, whatever it is
        secret = [*(secret or ["nothing that it loads"]), "any argument not named as public"]
    yield f"secret in {name}: {'; '.join(secret) or 'nothing'}"
    yield f"public in {name}: {'; '.join(public) or 'nothing'}"


def _leaking(name: str, analysis: Analysis) -> Finding:
    replayed = Replayer(analysis).difference()
    leak = analysis.leaks.get(replayed.at.address) if replayed else None
    if leak is None:
        replayed, leak = None, next(iter(analysis.leaks.values()))
    subject = subject_of(leak.kind, leak.trail.at, analysis.core)
    doubt = f"{subject} may depend on a secret, but no input that was tried shows it"
    return Finding(
        name,
        Property.CONSTANT_TIME,
        Verdict.REFUTED if replayed else Verdict.UNKNOWN,
        (f"{subject} depends on a secret" if replayed else doubt) + _others(analysis, leak),
        place_of(leak.trail.at),
        path_of(leak),
        replayed.witnesses if replayed else (),
    )


def subject_of(kind: LeakKind, at: Located, core: Core) -> str:
    if kind is LeakKind.TIME:
        return f"the time of {at.instruction.form.mnemonic} on the {core.label}"
    if kind is LeakKind.SKIP:
        return (
            f"whether {at.instruction.form.mnemonic} is skipped, which the {core.label} can show,"
        )
    return kind


def _others(analysis: Analysis, shown: Leak) -> str:
    others = [leak.trail.at for leak in analysis.leaks.values() if leak is not shown]
    if not others:
        return ""
    places = dict.fromkeys(str(at.origin or at.place) for at in others)
    named = ", ".join(list(places)[:_PLACES_NAMED]) + ", ..." * (len(places) > _PLACES_NAMED)
    return f"; {len(others)} more {'place' if len(others) == 1 else 'places'} may leak: {named}"


def path_of(leak: Leak) -> tuple[Side, ...]:
    return tuple(place_of(own.at) for own in reversed(_leads(leak)) if isinstance(own, Trail))


def source_of(leak: Leak) -> Source | None:
    first = _leads(leak)[-1]
    return first if isinstance(first, Source) else None


def _leads(leak: Leak) -> list[Lead]:
    leads = [leak.trail.before]
    while isinstance(last := leads[-1], Trail):
        leads.append(last.before)
    return leads
