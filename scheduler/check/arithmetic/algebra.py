"""Makes the forms for what is not linear: quotients, comparisons, products and choices.

Equal things must become one atom, or they could not cancel later.
"""

from __future__ import annotations

from collections.abc import Callable
from math import gcd
from typing import NamedTuple

from beatwise.check.arithmetic.bounds import Bounds, exact_quotient, rounding_error
from beatwise.check.arithmetic.forms import (
    ONE,
    Atom,
    Choice,
    Form,
    Interval,
    Named,
    Opaque,
    Product,
    Quotient,
    Threshold,
    combine,
    form_of,
    from_terms,
)

_MOST_TERMS = 6


class Division(NamedTuple):
    quotient: Form
    atom: Atom | None  # the one that stands for the rounding, if there is any


class Algebra:
    def __init__(self) -> None:
        self.bounds = Bounds()
        self._atoms: dict[tuple[object, ...], Atom] = {}
        self._divisions: dict[tuple[Form, int], tuple[Form, Division]] = {}  # by the residue

    def shortened(self, form: Form, finished: bool = True) -> Form:
        """The same under a name, if it is long, or is `finished` and its terms cancel."""
        cancels = finished and any(isinstance(atom, Quotient | Threshold) for atom, _ in form.terms)
        if len(form.terms) <= (1 if cancels else _MOST_TERMS):
            return form
        if cancels and (parts := self._reduction_and_rest(form)):
            return self.shortened(self._named(parts[0]).plus(parts[1]), False)
        return self._named(form)

    def _reduction_and_rest(self, form: Form) -> tuple[Form, Form] | None:
        """Where a reduced product is added to something, that may be subtracted again later."""
        quotients = Form(0, tuple(term for term in form.terms if isinstance(term[0], Quotient)))
        if any(isinstance(a, Quotient) and k % (1 << a.shift) == 0 for a, k in form.terms):
            return None  # a remainder may be on its way to an exact division
        if self._width(quotients) <= 2 * self._width(form):
            return None  # they do not cancel, so this is no reduction
        reduction = rounding_error(quotients)
        related = {atom for atom, _ in reduction.terms}
        rest = form.minus(reduction)
        rest = combine(((_opened(atom, related), k) for atom, k in rest.terms), rest.constant)
        if not rest.terms:
            return None
        loss = self._width(reduction) + self._width(rest) - self._width(form)
        return (reduction, rest) if loss <= self._width(form) // 32 else None

    def _width(self, form: Form) -> int:
        low, high = self.bounds.of(form)
        return high - low

    def _named(self, form: Form) -> Form:
        content, rest = form.factored()
        atom = self._shared(("name", rest), lambda: Named(*self.bounds.of(rest), rest))
        return Form(form.constant, ((atom, content),))

    def divide(self, form: Form, shift: int) -> Division:
        """By 2^`shift`, rounding down. Congruent dividends have one remainder, so one atom."""
        if not form.terms:
            return Division(Form(form.constant >> shift), None)
        key = _residue(form, shift), shift
        if key not in self._divisions:
            self._divisions[key] = form, self._opposite(form, shift) or self._fresh(form, shift)
        dividend, known = self._divisions[key]
        if dividend is form:
            return known
        return Division(known.quotient.plus(form.minus(dividend).divided(1 << shift)), known.atom)

    def _opposite(self, form: Form, shift: int) -> Division | None:
        """The remainders of x and -x add up to the divisor, unless they are 0.

        Montgomery multiplication by rounding rests on that.
        """
        found = self._divisions.get((_residue(form.times(-1), shift), shift))
        if found is None:
            return None
        dividend, known = found
        if not any(self._is_never_multiple(own, shift) for own in (form, dividend)):
            return None
        total = form.plus(dividend).divided(1 << shift)
        return Division(total.minus(known.quotient).minus(1), known.atom)

    def _is_never_multiple(self, form: Form, shift: int) -> bool:
        content, rest = form.factored()
        power = min(content & -content, 1 << shift)
        if form.constant % power:
            return True
        period = (1 << shift) // power
        solution = -form.constant // power * pow(content // power, -1, period)
        low, high = self.bounds.of(rest)
        return low + (solution - low) % period > high

    def _fresh(self, form: Form, shift: int) -> Division:
        low, high = (end >> shift for end in self.bounds.of(form))
        if low == high:
            return Division(Form(low), None)
        if (exact := exact_quotient(form, shift)) is not None:
            return Division(exact, None)
        if high == low + 1:
            step = self.reaches(form, high << shift)
            return Division(step.plus(low), step.terms[-1][0] if step.terms else None)
        atom = Quotient(low, high, form, shift)
        return Division(form_of(atom), atom)

    def reaches(self, form: Form, threshold: int) -> Form:
        """1 where `form` is at least `threshold`, and otherwise 0."""
        low, high = self.bounds.of(form)
        if low >= threshold or high < threshold:
            return Form(int(low >= threshold))
        content, subject = form.factored()
        if content < 0:
            return ONE.minus(self.reaches(form.times(-1), 1 - threshold))
        least = -((form.constant - threshold) // content)
        low, high = self.bounds.of(subject)
        if not low < least <= high:
            return Form(int(low >= least))
        if high == low + 1:
            return subject.minus(low)
        return form_of(
            self._shared(("step", subject, least), lambda: Threshold(0, 1, subject, least))
        )

    def multiply(self, left: Form, right: Form) -> Form:
        if not left.terms or not right.terms:
            return right.times(left.constant) if right.terms else left.times(right.constant)
        subjects = {
            a.subject if isinstance(a, Threshold) else None for a, _ in left.terms + right.terms
        }
        if len(subjects) == 1 and None not in subjects:
            return _product_of_steps(left, right)
        (first, left), (second, right) = _primitive(left), _primitive(right)
        left, right = sorted((left, right), key=_age)
        atom = self._shared(("product", left, right), lambda: self._product(left, right))
        return Form(0, ((atom, first * second),))

    def _product(self, left: Form, right: Form) -> Product:
        corners = [a * b for a in self.bounds.of(left) for b in self.bounds.of(right)]
        low = max(min(corners), 0) if left == right else min(corners)
        return Product(low, max(corners), left, right)

    def choose(self, condition: Form, then: Form, otherwise: Form) -> Form:
        change = then.minus(otherwise)
        if not change.terms:
            return otherwise.plus(condition, change.constant)
        key = "choice", condition, then, otherwise
        return form_of(self._shared(key, lambda: self._choice(condition, then, otherwise)))

    def _choice(self, condition: Form, then: Form, otherwise: Form) -> Choice:
        step = condition.terms[0][0]
        if len(condition.terms) == 1 and isinstance(step, Threshold):
            arms = (then if condition.value({step: value}) else otherwise for value in (0, 1))
            ranges = [self.bounds.given(arm, step, value) for value, arm in enumerate(arms)]
        else:
            ranges = [self.bounds.of(then), self.bounds.of(otherwise)]
        low, high = min(low for low, _ in ranges), max(high for _, high in ranges)
        return Choice(low, high, condition, then, otherwise)

    def opaque(
        self,
        name: object,
        function: Callable[..., int],
        arguments: tuple[Form, ...],
        ends: Interval,
    ) -> Form:
        key = name, ends, *arguments
        return form_of(self._shared(key, lambda: Opaque(*ends, function, arguments)))

    def _shared(self, key: tuple[object, ...], make: Callable[[], Atom]) -> Atom:
        if key not in self._atoms:
            self._atoms[key] = make()
        return self._atoms[key]


def _opened(atom: Atom, related: set[Atom]) -> Form:
    """The definition of a name that hides some of the `related` atoms."""
    hides = isinstance(atom, Named) and any(own in related for own, _ in atom.definition.terms)
    return atom.operands[0] if hides and atom not in related else form_of(atom)


def _residue(form: Form, shift: int) -> Form:
    mask = (1 << shift) - 1
    return Form(form.constant & mask, tuple((a, k & mask) for a, k in form.terms if k & mask))


def _primitive(form: Form) -> tuple[int, Form]:
    content = form.factored()[0]
    content = gcd(content, form.constant) * (1 if content > 0 else -1)
    return content, form.divided(content)


def _age(form: Form) -> tuple[object, ...]:
    return [(atom.serial, weight) for atom, weight in form.terms], form.constant


def _product_of_steps(left: Form, right: Form) -> Form:
    """Of two thresholds on one subject, both are reached where the higher is."""
    terms: dict[Atom, int] = {}
    for first, weight in left.terms:
        for second, factor in right.terms:
            assert isinstance(first, Threshold) and isinstance(second, Threshold)
            higher = first if first.threshold > second.threshold else second
            terms[higher] = terms.get(higher, 0) + weight * factor
    rest = (left, right.constant), (right, left.constant), (from_terms(0, terms), 1)
    return combine(rest, -left.constant * right.constant)
