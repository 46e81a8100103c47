"""The verdict on congruence: each output has the residue that the reference gives.

The reference runs on polynomials in place of integers. If those equal the residues of the
outputs term by term, the two agree on every input.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from operator import index
from typing import Any

from beatwise.check.arithmetic.definitions import Reference, flattened, users_code
from beatwise.check.arithmetic.forms import Atom, Choice, Form, Input, Unknown, evaluate
from beatwise.check.arithmetic.outcome import Outcome
from beatwise.check.arithmetic.polynomials import Monomial, NotPolynomial, Polynomial
from beatwise.check.arithmetic.replay import replay
from beatwise.check.arithmetic.search import Assignment, escaping, samples
from beatwise.check.result import Finding, Property
from beatwise.support.errors import InputError
from beatwise.support.verdict import Verdict


class Congruence:
    def __init__(self, outcome: Outcome, reference: Reference) -> None:
        self._outcome, self._reference = outcome, reference
        self._claims = outcome.contract.claims
        self._name = self._claims.reference or "the reference"
        self._suspects: list[Atom] = []  # they stay in a residue, but are no inputs

    def check(self) -> Finding:
        outcome = self._outcome
        finding = Finding(outcome.function, Property.CONGRUENCE, Verdict.PROVED, self._theorem())
        # A run on integers finds faults in the reference, and most faults in the code.
        attempts = samples(outcome.atoms)
        if refuted := self._refuted([next(attempts), next(attempts)], finding):
            return refuted
        for modulus in outcome.residues:
            if (gap := self._gap(modulus)) is not None:
                place = None if gap[1] is None else outcome.source_of(gap[1])
                undecided = replace(finding, verdict=Verdict.UNKNOWN, reason=gap[0], place=place)
                return self._refuted(self._attempts(), finding) or undecided
        return finding

    def _theorem(self) -> str:
        count = len(self._outcome.results)
        subject = "the output is" if count == 1 else f"all {count} outputs are"
        moduli = " and ".join(map(str, self._claims.moduli))
        return f"{subject} " + (
            f"congruent to {self._name} modulo {moduli}" if moduli else f"equal to {self._name}"
        )

    def _call(self, element: Callable[[Form], Any]) -> Sequence[Any]:
        arguments = (
            element(own.forms[0]) if own.is_scalar else [*map(element, own.forms)]
            for own in self._outcome.inputs
        )
        return flattened(self._reference(*arguments))

    def _expected(self, values: Mapping[Atom, int]) -> list[int]:
        with users_code(self._name, self._claims.reference_origin):
            results = [index(value) for value in self._call(lambda form: form.value(values))]
        if len(results) != len(self._outcome.results):
            message = (
                f"{self._name} gives {len(results)} values for {len(self._outcome.results)} outputs"
            )
            raise InputError(message, self._claims.reference_origin)
        return results

    def _gap(self, modulus: int) -> tuple[str, Form | None] | None:
        """Why the proof fails, and on which output."""
        residues, zero = self._outcome.residues[modulus], Polynomial(modulus, {})
        try:
            with redirect_stdout(sys.stderr):
                traced = self._call(
                    lambda form: (
                        Polynomial(modulus, residues.linear(form)) if form.terms else form.constant
                    )
                )
            expected = [(zero + value).terms for value in traced]
        except Exception as error:
            return f"{self._name} does not run on polynomials: {error}", None
        if len(expected) != len(self._outcome.results):
            return f"{self._name} gives another number of values on polynomials", None
        for (name, form), wanted in zip(self._outcome.named_results(), expected, strict=True):
            try:
                actual = residues.polynomial(form)
            except (NotPolynomial, RecursionError) as error:
                return f"{name} is too large a polynomial: {error}", form
            if actual != wanted:
                return self._mismatch(
                    name, [own for own in actual if own not in wanted], modulus
                ), form
        return None

    def _mismatch(self, name: str, extra: Sequence[Monomial], modulus: int) -> str:
        atoms, reader = self._outcome.residues[modulus].atoms, self._outcome.execution.reader
        strays = (atoms[serial] for serial in sorted({own for each in extra for own in each}))
        self._suspects = [atom for atom in strays if not isinstance(atom, Input)]
        if not self._suspects:
            return f"{name} is another polynomial than the reference gives"
        first = self._suspects[0]
        if isinstance(first, Unknown):
            return f"{name} depends on {first.name}, which the contract does not describe"
        if first in reader.wraps and first not in reader.kept:
            return f"{name} depends on a value that may overflow"
        return f"{name} depends on a rounding, a choice or a logical operation that does not cancel"

    def _attempts(self) -> Iterator[Assignment]:
        yield from samples(self._outcome.atoms)
        wraps = self._outcome.execution.reader.wraps
        for reading in [wraps[atom] for atom in self._suspects if atom in wraps][:2]:
            if (found := escaping(reading.form, reading.allowed)) is not None:
                yield found
        for choice in [atom for atom in self._suspects if isinstance(atom, Choice)][:1]:
            either = (escaping(choice.condition, (value, value)) for value in (0, 1))
            yield from (found for found in either if found is not None)

    def _refuted(
        self, attempts: Iterator[Assignment] | Sequence[Assignment], finding: Finding
    ) -> Finding | None:
        outcome = self._outcome
        for given in attempts:
            differs = self._difference(evaluate(outcome.atoms, given))
            run = replay(outcome, given) if differs else None
            if run is not None and (difference := self._difference(run.values)):
                reason, form = difference
                refuted = replace(finding, verdict=Verdict.REFUTED, reason=reason)
                return replace(refuted, place=outcome.source_of(form), witnesses=(run.witness,))
        return None

    def _difference(self, values: Mapping[Atom, int]) -> tuple[str, Form] | None:
        pairs = zip(self._outcome.named_results(), self._expected(values), strict=True)
        for (name, form), wanted in pairs:
            actual = form.value(values)
            for modulus in self._outcome.residues:
                if (actual - wanted) % modulus if modulus else actual != wanted:
                    given = f"{wanted % modulus} modulo {modulus}" if modulus else wanted
                    return f"{name} is {actual}, where {self._name} gives {given}", form
        return None
