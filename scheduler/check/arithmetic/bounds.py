"""Bounds of forms.

A quotient is its dividend, scaled, less a remainder of known range. Putting that in its place
makes the large terms of a modular reduction cancel, and leaves one error term for each rounding.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from beatwise.check.arithmetic.forms import (
    Atom,
    Form,
    Interval,
    Named,
    Quotient,
    Threshold,
    form_of,
    from_terms,
)

_FRACTION_BITS = 192
_MOST_QUOTIENTS = 24  # replaced in one form
_NAME_ROUNDS = 5  # a chain of four products opens one in each


class Bounds:
    def __init__(self) -> None:
        self._known: dict[Form, Interval] = {}

    def of(self, form: Form) -> Interval:
        if len(form.terms) <= 1:
            return _by_atoms(form)
        variable = Form(0, form.terms)
        if variable not in self._known:
            self._known[variable] = self._derive(variable)
        low, high = self._known[variable]
        return low + form.constant, high + form.constant

    def learn(self, form: Form, proved: Interval) -> None:
        low, high = _meet(self.of(form), proved)
        if len(form.terms) == 1:
            atom, weight = form.terms[0]
            atom.low, atom.high = _solved((low, high), weight, form.constant)
        self._known[Form(0, form.terms)] = low - form.constant, high - form.constant

    def given(self, form: Form, step: Threshold, value: int) -> Interval:
        """Of `form` on the inputs where `step` has this `value`."""
        terms = dict(form.terms)
        implied = [atom for atom in terms if _follows(step, value, atom)]
        form = from_terms(form.constant + value * sum(map(terms.pop, implied)), terms)
        subject, (low, high) = step.subject, self.of(step.subject)
        ends = (step.threshold, high) if value else (low, step.threshold - 1)
        while subject.terms[-1][0] not in terms:
            if (restated := _restated(subject, ends)) is None:
                return self.of(form)
            subject, ends = restated
        newest, weight = subject.terms[-1]
        share = terms[newest]
        # weight * form = share * subject + rest, and weight is positive.
        least, most = self.of(form.times(weight).plus(subject, -share))
        least += min(share * end for end in ends)
        most += max(share * end for end in ends)
        return -(-least // weight), most // weight

    def _derive(self, form: Form) -> Interval:
        best = _by_atoms(form)
        for relaxation in _Relaxation(form, 0).stages():
            best = _meet(best, relaxation.interval())
        steps = [atom for atom, _ in form.terms if isinstance(atom, Threshold)]
        if 0 < len(steps) <= 2:
            cases = [self.given(form, steps[-1], value) for value in (0, 1)]
            best = _meet(best, (min(low for low, _ in cases), max(high for _, high in cases)))
        return best


def exact_quotient(form: Form, shift: int) -> Form | None:
    """`form >> shift` without a new atom, if what is left beside a multiple is narrow enough.

    So it is in Montgomery's exact division, in Plantard's, and for the halves of a packed word.
    """
    for relaxation in _Relaxation(form, 1 << shift).stages():
        if relaxation.is_hopeless():
            break
        low, high = relaxation.interval()
        if low >> shift == high >> shift:
            return from_terms(low >> shift, relaxation.multiples)
    return None


def rounding_error(quotients: Form) -> Form:
    """`quotients` less the form that they are nearest to, which is a small number."""
    relaxation = _Relaxation(quotients, 0)
    relaxation.replace_quotients()
    return quotients.minus(relaxation.rounded())


class _Relaxation:
    """A form as `modulus` times `multiples`, plus terms and remainders with fixed-point weights."""

    def __init__(self, form: Form, modulus: int) -> None:
        self.multiples: dict[Atom, int] = {}
        self._modulus = modulus << _FRACTION_BITS
        self._constant = 0
        self._terms: dict[Atom, int] = {}
        self._remainders: dict[Quotient, int] = {}
        self._budget = _MOST_QUOTIENTS
        self._add(form, 1 << _FRACTION_BITS)

    def stages(self) -> Iterator[_Relaxation]:
        """Itself, with ever more atoms replaced by their definitions."""
        if self._modulus:
            yield self
        for _ in range(_NAME_ROUNDS):
            if self.replace_quotients():
                yield self
            names = self._shared_names()
            if not names:
                return
            # Plain sums go first: opening a reduction brings in large terms.
            sums = [name for name in names if not _has_quotient(name)]
            for some in filter(None, (sums, [name for name in names if name not in sums])):
                for name in some:
                    self._add(name.definition, self._terms.pop(name, 0))
                yield self

    def interval(self) -> Interval:
        low = high = self._constant
        for atom, weight in self._terms.items():
            low += weight * (atom.low if weight > 0 else atom.high)
            high += weight * (atom.high if weight > 0 else atom.low)
        for quotient, weight in self._remainders.items():
            most = (weight << quotient.shift) - weight
            low, high = low + min(most, 0), high + max(most, 0)
        return -(-low >> _FRACTION_BITS), high >> _FRACTION_BITS

    def rounded(self) -> Form:
        half = 1 << _FRACTION_BITS - 1
        return from_terms(0, {atom: k + half >> _FRACTION_BITS for atom, k in self._terms.items()})

    def is_hopeless(self) -> bool:
        """Whether the remainders alone span more than the modulus."""
        spans = (abs(weight) << atom.shift for atom, weight in self._remainders.items())
        return sum(spans) > 2 * self._modulus

    def _add(self, form: Form, factor: int) -> None:
        self._constant += form.constant * factor
        for atom, own in form.terms:
            weight = self._terms.pop(atom, 0) + own * factor
            if self._modulus and (whole := (2 * weight + self._modulus) // (2 * self._modulus)):
                self.multiples[atom] = self.multiples.get(atom, 0) + whole
                weight -= whole * self._modulus
            if weight:
                self._terms[atom] = weight

    def replace_quotients(self) -> bool:
        """The youngest first, so that each is replaced once."""
        before = self._budget
        while self._budget:
            found = [
                atom
                for atom, weight in self._terms.items()
                if isinstance(atom, Quotient) and not weight % (1 << atom.shift)
            ]
            if not found:
                break
            atom = max(found, key=lambda own: own.serial)
            weight = self._terms.pop(atom) >> atom.shift
            self._add(atom.dividend, weight)
            self._remainders[atom] = self._remainders.get(atom, 0) - weight
            self._budget -= 1
        return self._budget < before

    def _shared_names(self) -> list[Named]:
        """Only those that share an atom with another term can cancel. Youngest first."""
        names = {atom: _parts(atom) for atom in self._terms if isinstance(atom, Named)}
        seen = Counter([*self._terms, *self._remainders])
        for parts in names.values():
            seen.update(parts)
        shared = [name for name, parts in names.items() if any(seen[part] > 1 for part in parts)]
        # Plantard's last step may also take the sum of two rounded products.
        is_pair = len(self._terms) == len(names) == 2 and all(map(_has_quotient, names))
        # Or a longer sum, of which the last products have been opened already.
        is_chain = len(names) == 1 and self._remainders and all(map(_has_quotient, names))
        if self._modulus and (len(self._terms) == 1 or is_pair or is_chain):
            shared = list(names)
        return sorted(shared, key=lambda own: -own.serial)


def _restated(subject: Form, ends: Interval) -> tuple[Form, Interval] | None:
    """The range of a lone quotient or name, as a range of what it is made of."""
    atom = subject.terms[0][0]
    if subject != form_of(atom) or not isinstance(atom, Quotient | Named):
        return None
    shift, (inner,) = atom.shift if isinstance(atom, Quotient) else 0, atom.operands
    content, rest = inner.factored()
    return rest, _solved((ends[0] << shift, (ends[1] + 1 << shift) - 1), content, inner.constant)


def _solved(ends: Interval, factor: int, constant: int) -> Interval:
    """The integers x for which `factor * x + constant` lies between the `ends`."""
    first, last = ends if factor > 0 else ends[::-1]
    return -((constant - first) // factor), (last - constant) // factor


def _follows(step: Threshold, value: int, other: Atom) -> bool:
    """Whether `other` has this `value` wherever `step` has."""
    if not isinstance(other, Threshold) or other.subject != step.subject:
        return False
    return other.threshold <= step.threshold if value else other.threshold >= step.threshold


def _has_quotient(name: Named) -> bool:
    return any(isinstance(atom, Quotient) for atom, _ in name.definition.terms)


def _parts(name: Named) -> set[Atom]:
    parts = {atom for atom, _ in name.definition.terms}
    quotients = [atom for atom in parts if isinstance(atom, Quotient)]
    return parts.union(atom for own in quotients for atom, _ in own.dividend.terms)


def _by_atoms(form: Form) -> Interval:
    low = high = form.constant
    for atom, weight in form.terms:
        low += weight * (atom.low if weight > 0 else atom.high)
        high += weight * (atom.high if weight > 0 else atom.low)
    return low, high


def _meet(first: Interval, second: Interval) -> Interval:
    return max(first[0], second[0]), min(first[1], second[1])
