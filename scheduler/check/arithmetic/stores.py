"""The verdict on stores: the call writes its outputs and its own frame, and nothing else."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from beatwise.check.arithmetic.forms import Unknown
from beatwise.check.arithmetic.outcome import Outcome
from beatwise.check.arithmetic.replay import replay
from beatwise.check.arithmetic.search import samples
from beatwise.check.arithmetic.state import Location
from beatwise.check.result import Finding, Property, Witness, place_of
from beatwise.check.variables import data_within
from beatwise.frontend.contract.claims import units_of
from beatwise.support.verdict import Verdict


def check_stores(outcome: Outcome) -> Finding:
    allowed, sp = set(_declared(outcome)), outcome.state.sp
    strays = [
        (base, offset)
        for base, offset in outcome.execution.writers
        if (base, offset) not in allowed and not (base is sp and offset < 0)
    ]
    reason = "it writes only its frame and what the contract declares"
    finding = Finding(outcome.function, Property.STORES, Verdict.PROVED, reason)
    if not strays:
        return finding
    for given in samples(outcome.atoms):
        if (run := replay(outcome, given)) is not None:
            made = [at for at in strays if run.values.get(at[0], 0) + at[1] in run.stored]
            if made:
                return _stray(finding, outcome, made, run.witness)
    return _stray(finding, outcome, strays, None)


def _declared(outcome: Outcome) -> Iterator[Location]:
    """A function owns its stack arguments, but only the contract tells how many there are."""
    claims, state = outcome.contract.claims, outcome.state
    for numbers in (*claims.outputs, *claims.clobbered):
        if not units_of(numbers, state.file):
            base, start = state.start_of(numbers)
            yield from ((base, start + byte) for byte in range(len(numbers.span)))
    for numbers in (*claims.inputs, *claims.outputs, *claims.clobbered):
        if (offset := state.file.stack_offset(numbers.place)) is not None:
            yield from ((state.sp, offset + n) for n in range(state.file.word_bytes))


def _stray(
    finding: Finding, outcome: Outcome, strays: list[Location], witness: Witness | None
) -> Finding:
    base, at = strays[0][0], outcome.execution.writers[strays[0]]
    assert isinstance(base, Unknown)
    offsets = [offset for own, offset in strays if own is base]
    name, low, size = base.name, min(offsets), max(offsets) - min(offsets) + 1
    if name in outcome.program.sections:
        for datum in data_within(outcome.program, name, low, low + 1):
            name, low = (datum.label, low - datum.span.start) if datum.label else (name, low)
    place = f"{name}{low:+}" if low else name
    reason = f"it {'writes' if witness else 'may write'} {place}, which is no output"
    if low >= 0 and base is not outcome.state.sp and " " not in name:
        reason += f"; if it is meant to, say clobber({place})=u8[{size}]"
    return replace(
        finding,
        verdict=Verdict.REFUTED if witness else Verdict.UNKNOWN,
        reason=reason,
        place=place_of(at) if at else None,
        witnesses=(witness,) if witness else (),
    )
