"""Forms modulo q. The quotient of a correct reduction has a factor q, so it drops out here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from beatwise.check.arithmetic.forms import Atom, Choice, Form, Named, Product, cone
from beatwise.check.arithmetic.polynomials import Monomial, NotPolynomial, Polynomial, accumulate

_MOST_WORK = 20_000_000  # terms, when products are multiplied out
_Terms = Mapping[Monomial, int]


class Residues:
    """Of `forms` and of all that they are made of."""

    def __init__(self, forms: Sequence[Form], modulus: int) -> None:
        self._modulus = modulus
        atoms = cone(forms)
        self.atoms = {atom.serial: atom for atom in atoms}
        self._linear: dict[Atom, _Terms] = {}
        self._products: dict[Monomial, _Terms] = {}
        self._work = 0
        for atom in atoms:
            if isinstance(atom, Named):
                self._linear[atom] = self.linear(atom.definition)
            elif isinstance(atom, Choice):
                then = self.linear(atom.then)
                if then == self.linear(atom.otherwise):
                    self._linear[atom] = then

    def linear(self, form: Form) -> _Terms:
        """With no names, and with each product as one atom."""
        total: dict[Monomial, int] = {}
        accumulate(total, {(): form.constant}, 1, self._modulus)
        for atom, weight in form.terms:
            if not self._modulus or weight % self._modulus:
                itself: _Terms = {(atom.serial,): 1}
                terms = self._linear.get(atom, itself)
                accumulate(total, terms, weight, self._modulus)
        return total

    def survivors(self, forms: Iterable[Form]) -> set[Atom]:
        """The atoms that stay in the residues of `forms`, or in the operands of one that does."""
        found: set[Monomial] = {()}
        pending = list(forms)
        while pending:
            new = self.linear(pending.pop()).keys() - found
            found |= new
            pending += (operand for (serial,) in new for operand in self.atoms[serial].operands)
        return {self.atoms[serial] for monomial in found for serial in monomial}

    def polynomial(self, form: Form) -> _Terms:
        """With the products multiplied out."""
        total: dict[Monomial, int] = {}
        for monomial, weight in self.linear(form).items():
            terms = self._multiplied_out(monomial)
            self._work += len(terms)
            if self._work > _MOST_WORK:
                raise NotPolynomial(f"more than {_MOST_WORK:,} terms")
            accumulate(total, terms, weight, self._modulus)
        return total

    def _multiplied_out(self, monomial: Monomial) -> _Terms:
        atom = self.atoms[monomial[0]] if monomial else None
        if not isinstance(atom, Product):
            return {monomial: 1}
        if monomial not in self._products:
            left, right = (Polynomial(self._modulus, self.polynomial(own)) for own in atom.operands)
            self._products[monomial] = (left * right).terms
        return self._products[monomial]
