"""Checks the ranges and the congruence of one function, in each case that its contract allows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from beatwise.check.alignment import StackAlignment, stack_alignments
from beatwise.check.arithmetic.cases import Case, cases_of
from beatwise.check.arithmetic.congruence import Congruence
from beatwise.check.arithmetic.definitions import Definitions, Reference
from beatwise.check.arithmetic.execution import Execution
from beatwise.check.arithmetic.outcome import Elements, Outcome
from beatwise.check.arithmetic.ranges import check_ranges
from beatwise.check.arithmetic.state import State, Stuck, element_count
from beatwise.check.result import Bound, Finding, Property, place_of
from beatwise.collector import collector_paused
from beatwise.contract import Contract
from beatwise.errors import InputError
from beatwise.machine.program import Program
from beatwise.verify.result import SEVERITY, Verdict


@collector_paused()
def check_arithmetic(
    program: Program,
    name: str,
    contract: Contract,
    definitions: Definitions,
    reference: Reference | None = None,
) -> list[Finding]:
    """Nothing if the contract has no outputs. A `reference` stands in for the contract's."""
    claims = contract.claims
    if not claims.outputs:
        if claims.inputs or claims.reference:
            raise InputError(f"the contract of {name} needs an out(...) word", contract.origin)
        return []
    if reference is None and claims.reference is not None:
        reference = definitions.lookup(claims.reference, claims.reference_origin)
    results = [
        _findings(execute(program, name, contract, definitions, case, alignment), reference, case)
        for case in cases_of(contract)
        for alignment in stack_alignments()
    ]
    return [_worst(findings) for findings in zip(*results, strict=True)]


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
) -> Outcome | Finding:
    """The outcome of the call, or a finding that says where it got stuck."""
    state, inputs = State(program, contract, case.same, alignment), []
    for numbers in case.inputs:
        forms = state.provide(numbers, definitions.table(numbers, element_count(numbers)))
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


def _findings(outcome: Outcome | Finding, reference: Reference | None, case: Case) -> list[Finding]:
    if isinstance(outcome, Finding):
        findings = [
            outcome,
            *([replace(outcome, property=Property.CONGRUENCE)] if reference else []),
        ]
    else:
        findings = [
            check_ranges(outcome),
            *([Congruence(outcome, reference).check()] if reference else []),
        ]
        findings = [replace(own, assumptions=tuple(_assumptions(outcome))) for own in findings]
    lead = f"with {case}, " if case.same else ""
    return [
        own if own.verdict is Verdict.PROVED else replace(own, reason=lead + own.reason)
        for own in findings
    ]


def _assumptions(outcome: Outcome) -> Iterator[str]:
    contract, state = outcome.contract, outcome.state
    facts = [
        *(own.text for own in contract.claims.inputs),
        *(own.text for own in contract.assumptions),
    ]
    if facts:
        yield f"on entry to {outcome.function}: {' '.join(facts)}"
    if state.overlapping_matters():
        checked = ", or ".join(str(case) for case in cases_of(contract) if case.same)
        yield f"the buffers of {outcome.function} do not overlap" + (
            f", unless {checked}" if checked else ""
        )
    for section in sorted(state.variables_read):
        yield f"{section} holds its initial values on entry"
