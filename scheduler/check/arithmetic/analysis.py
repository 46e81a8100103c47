"""Checks the ranges and the congruence of one function, in each case that its contract allows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from beatwise.check.arithmetic.congruence import Congruence
from beatwise.check.arithmetic.definitions import Definitions, Reference
from beatwise.check.arithmetic.execution import Execution
from beatwise.check.arithmetic.outcome import Elements, Outcome
from beatwise.check.arithmetic.ranges import check_ranges
from beatwise.check.arithmetic.state import State, Stuck, element_count
from beatwise.check.result import Finding, Property, place_of
from beatwise.collector import collector_paused
from beatwise.contract import Alias, Contract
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
    cases = [
        _case(program, name, contract, definitions, reference, same) for same in _cases(contract)
    ]
    return [_worst(findings) for findings in zip(*cases, strict=True)]


def _cases(contract: Contract) -> Iterator[dict[str, str]]:
    """All buffers apart, and then each output that may be in place on each input."""
    yield {}
    inputs, outputs = (
        dict.fromkeys(
            own.place for own in side if own.count and not own.table and own.place[0] != "&"
        )
        for side in (contract.claims.inputs, contract.claims.outputs)
    )
    for output in (root for root in outputs if root not in inputs):
        sources = (own for own in inputs if contract.declared_alias(output, own) is Alias.INPLACE)
        yield from ({output: source} for source in sources)


def _worst(findings: tuple[Finding, ...]) -> Finding:
    assumed = dict.fromkeys(sentence for own in findings for sentence in own.assumptions)
    worst = max(findings, key=lambda own: SEVERITY.index(own.verdict))
    return replace(worst, assumptions=tuple(assumed))


def execute(
    program: Program,
    name: str,
    contract: Contract,
    definitions: Definitions,
    same: Mapping[str, str],
) -> Outcome | Finding:
    """The outcome of the call, or a finding that says where it got stuck."""
    state, inputs = State(program, contract, same), []
    for numbers in contract.claims.inputs:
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


def _case(
    program: Program,
    name: str,
    contract: Contract,
    definitions: Definitions,
    reference: Reference | None,
    same: Mapping[str, str],
) -> list[Finding]:
    outcome = execute(program, name, contract, definitions, same)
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
    case = "".join(f"with {first} equal to {second}, " for first, second in same.items())
    return [replace(own, reason=case + own.reason) for own in findings]


def _assumptions(outcome: Outcome) -> Iterator[str]:
    contract, state = outcome.contract, outcome.state
    facts = [
        *(own.text for own in contract.claims.inputs),
        *(own.text for own in contract.assumptions),
    ]
    if facts:
        yield f"on entry to {outcome.function}: {' '.join(facts)}"
    if len(state.bases.keys() - {state.pointers["sp"]}) > 1:
        either = "are the same or " if len(list(_cases(contract))) > 1 else ""
        yield f"the buffers of {outcome.function} {either}do not overlap"
    for section in sorted(state.variables_read):
        yield f"{section} holds its initial values on entry"
