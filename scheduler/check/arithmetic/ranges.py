"""The verdict on ranges: nothing overflows, and each output keeps the bounds that it claims."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import gcd

from beatwise.check.arithmetic.execution import Maker
from beatwise.check.arithmetic.forms import Atom, Form, Interval, Unknown, cone, evaluate
from beatwise.check.arithmetic.lemmas import escape
from beatwise.check.arithmetic.outcome import Outcome
from beatwise.check.arithmetic.reading import Reading
from beatwise.check.arithmetic.replay import replay
from beatwise.check.arithmetic.residues import Residues
from beatwise.check.arithmetic.search import Assignment, escaping, samples
from beatwise.check.result import Bound, Finding, Property, place_of
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.word import walk
from beatwise.support.verdict import Verdict

_MOST_CLIMBS = 2


@dataclass(frozen=True)
class _Doubt:
    """A form that the bounds do not keep within its range."""

    subject: str
    form: Form
    allowed: Interval
    at: Located | None
    wrap: Atom | None = None

    def shows(self, values: Assignment) -> bool:
        return not self.allowed[0] <= self.form.value(values) <= self.allowed[1]


def check_ranges(outcome: Outcome) -> Finding:
    overflows = _overflows(outcome)
    doubts = overflows or list(_loose_outputs(outcome))
    bounds = tuple(output_bounds(outcome))
    finding = Finding(
        outcome.function, Property.RANGES, Verdict.PROVED, "nothing overflows", bounds=bounds
    )
    if doubts:
        return _refuted(outcome, doubts, finding) or _undecided(outcome, doubts, finding)
    if outcome.execution.reader.tightest is None:
        return finding
    headroom, reading = outcome.execution.reader.tightest
    maker = outcome.execution.makers.get(reading.piece.form)
    at = maker.at if maker else reading.reader
    return replace(finding, headroom=headroom, place=place_of(at) if at else None)


def output_bounds(outcome: Outcome) -> Iterator[Bound]:
    for output in outcome.outputs:
        lows, highs = zip(
            *map(outcome.execution.reader.algebra.bounds.of, output.forms), strict=True
        )
        yield Bound(output.place, min(lows), max(highs))


def _overflows(outcome: Outcome) -> list[_Doubt]:
    """The wraps that can change an output by other than a multiple of all moduli, in order."""
    reader = outcome.execution.reader
    harmful = reader.wraps.keys() - reader.kept
    if harmful:
        harmful &= {
            atom for own in outcome.residues.values() for atom in own.survivors(outcome.results)
        }
    # A wrap that fed a reduction shows only through a later one, yet is the cause of it.
    earlier = set(cone(reader.wraps[atom].form for atom in harmful)) & reader.wraps.keys()
    harmful |= {atom for atom in earlier - reader.kept if _is_of_sum(outcome, reader.wraps[atom])}
    found = []
    for atom in harmful:
        reading = reader.wraps[atom]
        maker = _first_too_large(outcome, reading)
        at = maker.at if maker else reading.reader
        doubt = _Doubt(_describe(reading), reading.form, reading.allowed, at, atom)
        found.append(((maker.step if maker else reading.step, atom.serial), doubt))
    return [doubt for _, doubt in sorted(found, key=lambda own: own[0])]


def _describe(reading: Reading) -> str:
    return f"a{' signed' if reading.allowed[0] else 'n unsigned'} {reading.piece.width}-bit value"


def _is_of_sum(outcome: Outcome, reading: Reading) -> bool:
    maker = outcome.execution.makers.get(reading.piece.form)
    return maker is not None and not _multiplies(maker)


def _multiplies(maker: Maker) -> bool:
    return any(term.op == "mul" for term in walk(maker.at.instruction.effect.terms))


def _first_too_large(outcome: Outcome, reading: Reading) -> Maker | None:
    """A sum may have gone out of range some additions before it is read."""
    makers, bounds = outcome.execution.makers, outcome.execution.reader.algebra.bounds
    least, most = reading.scaled()
    maker = makers.get(reading.piece.form)
    while maker is not None and not _multiplies(maker):
        earlier = [
            makers[piece.form]
            for bits in maker.operands
            for piece in bits
            if piece.form in makers and makers[piece.form].step < maker.step
            if not piece.low and not _multiplies(makers[piece.form])
            if not least <= bounds.of(piece.form)[0] <= bounds.of(piece.form)[1] <= most
        ]
        if not earlier:
            break
        maker = min(earlier, key=lambda own: own.step)
    return maker


def _loose_outputs(outcome: Outcome) -> Iterator[_Doubt]:
    """Z3 may close a gap that the bounds leave. After one failure it is not asked again."""
    bounds, hopeful = outcome.execution.reader.algebra.bounds, True
    for output in outcome.outputs:
        allowed = output.numbers.low, output.numbers.high
        for index, form in enumerate(output.forms):
            low, high = bounds.of(form)
            if allowed[0] <= low and high <= allowed[1]:
                continue
            if hopeful := hopeful and escape(form, allowed) is False:
                bounds.learn(form, allowed)
                continue
            maker = outcome.execution.makers.get(form)
            yield _Doubt(output.name(index), form, allowed, maker.at if maker else None)


def _refuted(outcome: Outcome, doubts: Sequence[_Doubt], finding: Finding) -> Finding | None:
    for doubt, given in _violations(outcome, doubts):
        if (run := replay(outcome, given)) is not None and doubt.shows(dict(run.values)):
            verb = "overflows" if doubt.wrap else "leaves its range"
            reason = f"{doubt.subject} {verb}: it is {doubt.form.value(run.values)}"
            reason += f", outside {doubt.allowed[0]}..{doubt.allowed[1]}{_advice(outcome, doubt)}"
            first = doubts[0].at
            if doubt.wrap and first is not None and first is not doubt.at:
                reason += f"; the first that may overflow is {place_of(first).place}"
            place = place_of(doubt.at) if doubt.at else None
            return replace(
                finding,
                verdict=Verdict.REFUTED,
                reason=reason,
                place=place,
                witnesses=(run.witness,),
            )
    return None


def _violations(outcome: Outcome, doubts: Sequence[_Doubt]) -> Iterator[tuple[_Doubt, Assignment]]:
    """First for the earliest doubt, then for any, and last for the one with the widest bounds."""
    runs = [(given, evaluate(outcome.atoms, given)) for given in samples(outcome.atoms)]
    bounds = outcome.execution.reader.algebra.bounds
    widest = max(doubts, key=lambda doubt: _excess(bounds.of(doubt.form), doubt.allowed))
    for number, doubt in enumerate(doubts):
        yield from ((doubt, given) for given, values in runs if doubt.shows(values))
        if number < _MOST_CLIMBS and (found := escaping(doubt.form, doubt.allowed)) is not None:
            yield doubt, found
    if (
        widest not in doubts[:_MOST_CLIMBS]
        and (found := escaping(widest.form, widest.allowed)) is not None
    ):
        yield widest, found


def _excess(bounds: Interval, allowed: Interval) -> float:
    return max(allowed[0] - bounds[0], bounds[1] - allowed[1]) / (allowed[1] - allowed[0] + 1)


def _undecided(outcome: Outcome, doubts: Sequence[_Doubt], finding: Finding) -> Finding:
    doubt = doubts[0]
    low, high = outcome.execution.reader.algebra.bounds.of(doubt.form)
    reason = (
        f"{doubt.subject} may {'overflow' if doubt.wrap else 'leave its range'}: it is bounded by "
        f"{low}..{high}, not {doubt.allowed[0]}..{doubt.allowed[1]}, but no input was found that "
        f"shows it{_advice(outcome, doubt)}"
    )
    place = place_of(doubt.at) if doubt.at else None
    return replace(finding, verdict=Verdict.UNKNOWN, reason=reason, place=place)


def _advice(outcome: Outcome, doubt: _Doubt) -> str:
    if unknown := [atom.name for atom in cone([doubt.form]) if isinstance(atom, Unknown)]:
        return f"; it depends on {unknown[0]}, which the contract does not describe"
    if doubt.wrap is None or outcome.contract.claims.moduli:
        return ""
    return _modulus_advice(outcome.residues[0], outcome.results, doubt.wrap)


def _modulus_advice(exact: Residues, results: Sequence[Form], wrap: Atom) -> str:
    factor = gcd(*(exact.linear(form).get((wrap.serial,), 0) for form in results))
    odd = factor and factor // (factor & -factor)
    return f"; if the code works modulo a divisor of {odd}, say so with modulus=" if odd > 1 else ""
