"""Integers as linear forms over atoms.

A form is exact: it equals the integer that it stands for on every input. Each rounding, wrap or
product is a new atom that keeps its definition, so only the bounds ever approximate.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from math import gcd
from typing import NamedTuple

Interval = tuple[int, int]  # both ends included


@dataclass(eq=False)
class Atom:
    low: int
    high: int
    # An atom is younger than all that it is made of.
    serial: int = field(default_factory=count().__next__, kw_only=True)

    @property
    def operands(self) -> tuple[Form, ...]:
        return ()

    def compute(self, *operands: int) -> int:
        return min(max(0, self.low), self.high)


class Form(NamedTuple):
    constant: int
    terms: tuple[tuple[Atom, int], ...] = ()  # oldest first, and no coefficient is zero

    def plus(self, other: Form | int, factor: int = 1) -> Form:
        if isinstance(other, int):
            return Form(self.constant + other * factor, self.terms)
        return combine(((self, 1), (other, factor)))

    def minus(self, other: Form | int) -> Form:
        return self.plus(other, -1)

    def times(self, factor: int) -> Form:
        terms = tuple((atom, own * factor) for atom, own in self.terms) if factor else ()
        return Form(self.constant * factor, terms)

    def divided(self, divisor: int) -> Form:
        """For a `divisor` of all coefficients. The constant is rounded down."""
        return Form(self.constant // divisor, tuple((a, own // divisor) for a, own in self.terms))

    def factored(self) -> tuple[int, Form]:
        """The variable part as a number times a form that all its multiples share."""
        content = gcd(*(own for _, own in self.terms)) * (1 if self.terms[-1][1] > 0 else -1)
        return content, Form(0, self.terms).divided(content)

    def value(self, values: Mapping[Atom, int]) -> int:
        return self.constant + sum([own * values[atom] for atom, own in self.terms])


ZERO, ONE = Form(0), Form(1)


def form_of(atom: Atom) -> Form:
    return Form(0, ((atom, 1),))


def from_terms(constant: int, terms: Mapping[Atom, int]) -> Form:
    kept = sorted((term for term in terms.items() if term[1]), key=lambda term: term[0].serial)
    return Form(constant, tuple(kept))


def combine(parts: Iterable[tuple[Form, int]], constant: int = 0) -> Form:
    total: dict[Atom, int] = {}
    for form, factor in parts:
        constant += form.constant * factor
        for atom, own in form.terms:
            total[atom] = total.get(atom, 0) + own * factor
    return from_terms(constant, total)


@dataclass(eq=False)
class Input(Atom):
    """An element that the contract describes."""


@dataclass(eq=False)
class Unknown(Atom):
    """Anything else that is there on entry, which may be a pointer."""

    name: str


@dataclass(eq=False)
class Named(Atom):
    """A form under one name, so that the forms made of it stay short."""

    definition: Form

    @property
    def operands(self) -> tuple[Form, ...]:
        return (self.definition,)

    def compute(self, *operands: int) -> int:
        return operands[0]


@dataclass(eq=False)
class Quotient(Atom):
    """A form divided by a power of two, rounded down."""

    dividend: Form
    shift: int

    @property
    def operands(self) -> tuple[Form, ...]:
        return (self.dividend,)

    def compute(self, *operands: int) -> int:
        return operands[0] >> self.shift


@dataclass(eq=False)
class Threshold(Atom):
    """1 where a form reaches a threshold, and otherwise 0."""

    subject: Form
    threshold: int

    @property
    def operands(self) -> tuple[Form, ...]:
        return (self.subject,)

    def compute(self, *operands: int) -> int:
        return int(operands[0] >= self.threshold)


@dataclass(eq=False)
class Product(Atom):
    left: Form
    right: Form

    @property
    def operands(self) -> tuple[Form, ...]:
        return self.left, self.right

    def compute(self, *operands: int) -> int:
        return operands[0] * operands[1]


@dataclass(eq=False)
class Choice(Atom):
    condition: Form  # 0 or 1
    then: Form
    otherwise: Form

    @property
    def operands(self) -> tuple[Form, ...]:
        return self.condition, self.then, self.otherwise

    def compute(self, *operands: int) -> int:
        return operands[1] if operands[0] else operands[2]


@dataclass(eq=False)
class Opaque(Atom):
    """The result of an operation of which only the range is known, such as an exclusive or."""

    function: Callable[..., int]
    arguments: tuple[Form, ...]

    @property
    def operands(self) -> tuple[Form, ...]:
        return self.arguments

    def compute(self, *operands: int) -> int:
        return self.function(*operands)


def cone(forms: Iterable[Form]) -> list[Atom]:
    """All atoms that the forms depend on, oldest first."""
    found: set[Atom] = set()
    pending = list(forms)
    while pending:
        for atom, _ in pending.pop().terms:
            if atom not in found:
                found.add(atom)
                pending += atom.operands
    return sorted(found, key=lambda atom: atom.serial)


def evaluate(atoms: Iterable[Atom], given: Mapping[Atom, int]) -> dict[Atom, int]:
    """The values of `atoms`, oldest first. An input that is not `given` is as near 0 as it can."""
    values = dict(given)
    for atom in atoms:
        if atom not in values:
            values[atom] = atom.compute(*[form.value(values) for form in atom.operands])
    return values
