"""Polynomials modulo q, for forms and for the user's reference. A modulus of 0 means exactly."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Integral
from typing import NoReturn

Monomial = tuple[int, ...]  # the serials of its atoms, in order
_MOST_MONOMIALS = 300_000  # in one product


class NotPolynomial(Exception):
    """The message names what a polynomial cannot do."""


class Polynomial:
    """Acts like an integer of which only the residue is known."""

    __slots__ = ("modulus", "terms")

    def __init__(self, modulus: int, terms: Mapping[Monomial, int]) -> None:
        self.modulus, self.terms = modulus, terms

    def plus(self, other: Polynomial | int, factor: int) -> Polynomial:
        terms = dict(self.terms)
        accumulate(terms, _terms_of(other), factor, self.modulus)
        return Polynomial(self.modulus, terms)

    def __add__(self, other: Polynomial | int) -> Polynomial:
        if isinstance(other, Polynomial) and len(other.terms) > len(self.terms):
            return other.plus(self, 1)
        return self.plus(other, 1)

    __radd__ = __add__

    def __sub__(self, other: Polynomial | int) -> Polynomial:
        return self.plus(other, -1)

    def __rsub__(self, other: int) -> Polynomial:
        return -self + other

    def __neg__(self) -> Polynomial:
        return self * -1

    def __pos__(self) -> Polynomial:
        return self

    def __mul__(self, other: Polynomial | int) -> Polynomial:
        terms: dict[Monomial, int] = {}
        factors = _terms_of(other)
        if len(factors) * len(self.terms) > _MOST_MONOMIALS:
            raise NotPolynomial(f"a product of more than {_MOST_MONOMIALS:,} terms")
        for monomial, factor in factors.items():
            raised = self.terms
            if monomial:
                raised = {tuple(sorted(own + monomial)): k for own, k in raised.items()}
            accumulate(terms, raised, factor, self.modulus)
        return Polynomial(self.modulus, terms)

    __rmul__ = __mul__

    def __lshift__(self, amount: int) -> Polynomial:
        return self * (1 << amount)

    def __pow__(self, exponent: int, modulus: int | None = None) -> Polynomial:
        if not isinstance(exponent, int) or not 0 <= exponent <= 64:
            raise NotPolynomial("a power that is not from 0 to 64")
        power = Polynomial(self.modulus, {(): 1})
        for _ in range(exponent):
            power *= self
        return power if modulus is None else power % modulus

    def __mod__(self, modulus: int) -> Polynomial:
        if not isinstance(modulus, int) or not self.modulus or modulus % self.modulus:
            raise NotPolynomial(f"% {modulus}, which is no multiple of the modulus")
        return self

    def _refuse(self, *_: object) -> NoReturn:
        raise NotPolynomial("a comparison or a branch on an input")

    __bool__ = __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _refuse


def accumulate(
    total: dict[Monomial, int], terms: Mapping[Monomial, int], factor: int, modulus: int
) -> None:
    for monomial, weight in terms.items():
        weight = weight * factor + total.get(monomial, 0)
        if weight := weight % modulus if modulus else weight:
            total[monomial] = weight
        else:
            total.pop(monomial, None)


def _terms_of(value: Polynomial | int) -> Mapping[Monomial, int]:
    if isinstance(value, Polynomial):
        return value.terms
    if not isinstance(value, Integral):
        raise NotPolynomial(f"a value of type {type(value).__name__}")
    return {(): int(value)}
