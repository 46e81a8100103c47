"""Checks the ranges, congruence and stores of one function, in each case of its contract."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from beatwise.check.alignment import StackAlignment, stack_alignments
from beatwise.check.arithmetic.cases import Case, cases_of
from beatwise.check.arithmetic.congruence import Congruence
from beatwise.check.arithmetic.definitions import Definitions, Reference, Untrusted
from beatwise.check.arithmetic.execution import Execution
from beatwise.check.arithmetic.outcome import Elements, Outcome
from beatwise.check.arithmetic.ranges import check_ranges
from beatwise.check.arithmetic.state import FormState, Stuck, element_count
from beatwise.check.arithmetic.stores import check_stores
from beatwise.check.result import Bound, Finding, Property, place_of
from beatwise.check.variables import Survey, Variables
from beatwise.frontend.contract.model import Alias, Contract
from beatwise.frontend.machine.program import Program
from beatwise.support.collector import collector_paused
from beatwise.support.errors import InputError
from beatwise.support.verdict import SEVERITY, Verdict


def check_arithmetic(
    program: Program,
    name: str,
    contract: Contract,
    definitions: Definitions,
    survey: Survey,
    reference: Reference | None = None,
) -> list[Finding]:
    """Nothing if the contract has no outputs. A `reference` stands in for the contract's."""
    claims = contract.claims
    if not claims.outputs:
        if claims.inputs or claims.reference or claims.clobbered:
            raise InputError(f"the contract of {name} needs an out(...) word", contract.origin)
        return []
    found = {}
    if reference is not None:  # so that no verdict names the one that it stands in for
        contract = replace(contract, claims=replace(claims, reference=None, reference_origin=None))
    elif claims.reference is not None:
        try:
            reference = definitions.lookup(claims.reference, claims.reference_origin)
        except Untrusted as refusal:
            found[Property.CONGRUENCE] = _refused(name, Property.CONGRUENCE, refusal)
    variables = Variables(program, survey, claims.secret_buffers, ())
    try:
        checked = _in_all_cases(program, name, contract, definitions, variables, reference)
    except Untrusted as refusal:
        checked = [_refused(name, own, refusal) for own in _properties(reference)]
    found |= {finding.property: finding for finding in checked}
    return [found[own] for own in Property if own in found]


def _refused(name: str, subject: Property, refusal: Untrusted) -> Finding:
    return Finding(name, subject, Verdict.UNKNOWN, str(refusal))


def _properties(reference: Reference | None) -> list[Property]:
    return [Property.RANGES, *([Property.CONGRUENCE] if reference else []), Property.STORES]


@collector_paused()
def _in_all_cases(
    program: Program,
    name: str,
    contract: Contract,
    definitions: Definitions,
    variables: Variables,
    reference: Reference | None,
) -> list[Finding]:
    def is_private(root: str) -> bool:
        label = program.labels.get(root[1:]) if root[0] == "&" else None
        return bool(label and label.base in program.sections and not variables.escapes(label.base))

    cases, results, scope = list(cases_of(contract, is_private)), [], ""
    for case in cases:
        for alignment in stack_alignments():
            outcome = execute(program, name, contract, definitions, case, alignment, variables)
            findings = _findings(outcome, reference, cases)
            results.append([_in_case(finding, case, contract) for finding in findings])
            scope = scope or (_scope(outcome, cases) if isinstance(outcome, Outcome) else "")
    return [
        replace(own, reason=own.reason + scope) if own.verdict is Verdict.PROVED else own
        for own in map(_worst, zip(*results, strict=True))
    ]


def _worst(findings: tuple[Finding, ...]) -> Finding:
    """Of one property in all cases. Its bounds hold in each of them."""
    worst = max(findings, key=lambda own: (SEVERITY.index(own.verdict), -(own.headroom or 0)))
    assumed = dict.fromkeys(sentence for own in findings for sentence in own.assumptions)
    bounds = (
        Bound(same[0].place, min(own.low for own in same), max(own.high for own in same))
        for same in zip(*(own.bounds for own in findings), strict=False)
    )
    return replace(worst, assumptions=tuple(assumed), bounds=tuple(bounds))


def execute(
    program: Program,
    name: str,
    contract: Contract,
    definitions: Definitions,
    case: Case,
    alignment: StackAlignment,
    variables: Variables,
) -> Outcome | Finding:
    """The outcome of the call, or a finding that says where it got stuck."""
    state, inputs = FormState(program, contract, case.same, alignment, variables), []
    for numbers in case.inputs:
        table = definitions.table(numbers, element_count(numbers, state.file))
        forms = state.provide(numbers, table)
        inputs += [] if numbers.table else [Elements(numbers, forms)]
    execution = Execution(program, state)
    reader = execution.reader
    try:
        execution.run(program.routines[name].entry)
        outputs = [
            Elements(own, [reader.number(bits, own.signed) for bits in state.elements(own)])
            for own in contract.claims.outputs
        ]
    except (Stuck, RecursionError) as stuck:
        reason = str(stuck) if isinstance(stuck, Stuck) else "ends too long a chain of conditions"
        place = place_of(reader.at) if reader.at else None
        return Finding(name, Property.RANGES, Verdict.UNKNOWN, f"this instruction {reason}", place)
    return Outcome(name, program, contract, state, execution, inputs, outputs)


def _findings(
    outcome: Outcome | Finding, reference: Reference | None, cases: Sequence[Case]
) -> list[Finding]:
    if isinstance(outcome, Finding):
        return [replace(outcome, property=own) for own in _properties(reference)]
    congruence = [Congruence(outcome, reference).check()] if reference else []
    findings = [check_ranges(outcome), *congruence, check_stores(outcome)]
    return [replace(own, assumptions=tuple(_assumptions(outcome, cases))) for own in findings]


def _in_case(finding: Finding, case: Case, contract: Contract) -> Finding:
    if finding.verdict is Verdict.PROVED or not case.same:
        return finding
    by_default = any(contract.declared_alias(*pair) is Alias.ANY for pair in case.same.items())
    hint = "; if no caller works in place, say alias=none" * by_default
    return replace(finding, reason=f"with {case}, {finding.reason}{hint}")


def _scope(outcome: Outcome, cases: Sequence[Case]) -> str:
    """The contract may allow more overlaps than were checked, so the verdict names these."""
    contract = outcome.contract
    aliases = {contract.alias, *(alias for *_, alias in contract.pair_aliases)}
    if aliases == {Alias.NONE} or not outcome.state.overlapping_matters():
        return ""
    return ", if the buffers are disjoint" + "".join(f", or {own}" for own in cases if own.same)


def _assumptions(outcome: Outcome, cases: Sequence[Case]) -> Iterator[str]:
    contract, state = outcome.contract, outcome.state
    facts = [
        *(own.text for own in contract.claims.inputs),
        *(own.text for own in contract.assumptions),
    ]
    if facts:
        yield f"on entry to {outcome.function}: {' '.join(facts)}"
    if state.overlapping_matters():
        checked = ", or ".join(str(case) for case in cases if case.same)
        yield f"the buffers of {outcome.function} do not overlap" + (
            f", unless {checked}" if checked else ""
        )
    for section in sorted(state.tables_read):
        yield f"the tables in {section}, which nothing writes, hold their initial values"
