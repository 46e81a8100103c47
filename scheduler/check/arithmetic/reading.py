"""Reads bits as numbers, and keeps a record of where that may wrap.

Sums and low products are right modulo the width whatever their size, so they are never tested.
A value is read as a number when it is extended, shifted right, compared or handed out.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import log2

from beatwise.check.arithmetic.algebra import Algebra, Division
from beatwise.check.arithmetic.forms import (
    Atom,
    Form,
    Input,
    Interval,
    Named,
    Quotient,
    Unknown,
    form_of,
)
from beatwise.check.arithmetic.lemmas import escape
from beatwise.check.arithmetic.pieces import Bits, Piece, known_value, width_of
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.word import signed as as_signed

_MOST_FAILED_LEMMAS = 3
_LARGEST = 1 << 256  # beyond this a factor is wrapped, or repeated squaring would never end


@dataclass(frozen=True)
class Reading:
    piece: Piece
    form: Form  # the piece's integer without the bits below it
    allowed: Interval
    reader: Located | None  # None for an output
    step: int

    def scaled(self) -> Interval:
        """The range in which the piece's own integer must lie."""
        return self.allowed[0] << self.piece.low, (self.allowed[1] + 1 << self.piece.low) - 1


class Reader:
    def __init__(self) -> None:
        self.algebra = Algebra()
        self.at: Located | None = None  # the instruction in hand
        self.steps = 0  # the instructions so far
        self.wraps: dict[Atom, Reading] = {}  # each atom counts how often its form has wrapped
        self.kept: set[Atom] = set()  # the code computes these itself: carries and high parts
        self.tightest: tuple[float, Reading] | None = None  # and its headroom in bits
        self._numbers: dict[tuple[Piece, bool, bool], Form] = {}
        self._failed_lemmas = 0

    def residue(self, bits: Bits) -> Form:
        """An integer that is congruent to `bits` modulo their width."""
        if (value := known_value(bits)) is not None:
            return Form(as_signed(value, width_of(bits)))
        return self._stacked(self.shifted(bits[-1]), bits[:-1])

    def factor(self, bits: Bits) -> Form:
        form = self.residue(bits)
        small = max(map(abs, self.algebra.bounds.of(form))) < _LARGEST
        return form if small else self.algebra.shortened(self.number(bits, True))

    def number(self, bits: Bits, signed: bool) -> Form:
        return self._stacked(self.read(bits[-1], signed), bits[:-1])

    def read(self, piece: Piece, signed: bool, on_purpose: bool = False) -> Form:
        """`on_purpose` says that the code drops the bits above, as with a mask."""
        if (value := known_value((piece,))) is not None:
            return Form(as_signed(value, piece.width) if signed else value)
        key = piece, signed, on_purpose
        if key not in self._numbers:
            least = -(1 << piece.width - 1) if signed else 0
            allowed = least, least + (1 << piece.width) - 1
            reading = Reading(piece, self.shifted(piece), allowed, self.at, self.steps)
            self._numbers[key] = self._within(reading, on_purpose)
        return self._numbers[key]

    def keep(self, form: Form) -> Form:
        self.kept.update(atom for atom, _ in form.terms)
        return form

    def _stacked(self, top: Form, lower: Bits) -> Form:
        for piece in reversed(lower):
            top = self.read(piece, False).plus(top, 1 << piece.width)
        return top

    def shifted(self, piece: Piece) -> Form:
        """The piece's integer without the bits below it."""
        if not piece.low:
            return piece.form
        quotient, atom = self.algebra.divide(piece.form, piece.low)
        self.kept.update([atom] if atom else ())
        return quotient

    def _within(self, reading: Reading, on_purpose: bool) -> Form:
        form, width = reading.form, reading.piece.width
        if self._fits(reading, on_purpose):
            return form
        turns, atom = self._turns(reading, on_purpose)
        if atom is not None and on_purpose:
            self.kept.add(atom)
        elif atom is not None:
            self.wraps.setdefault(atom, reading)
        return form.plus(turns, -1 << width)

    def _turns(self, reading: Reading, on_purpose: bool) -> Division:
        form, width = reading.form, reading.piece.width
        raised = form.minus(reading.allowed[0])
        division = self.algebra.divide(raised, width)
        always = 0 if on_purpose or division.quotient.terms else division.quotient.constant
        if always and not self._has_ambiguous_constant(reading):
            atom = Quotient(always, always, raised, width)
            return Division(form_of(atom), atom)
        return division

    def _has_ambiguous_constant(self, reading: Reading) -> bool:
        """Constants are taken as signed, so among unsigned numbers a large one may be misread."""
        (least, most), form = reading.allowed, reading.form
        low, high = self.algebra.bounds.of(Form(0, form.terms))
        all_signed = least < 0 and least <= low and high <= most and least <= form.constant <= most
        return 4 * abs(form.constant) > most - least and not all_signed

    def _fits(self, reading: Reading, on_purpose: bool) -> bool:
        (least, most), form = reading.allowed, reading.form
        low, high = self.algebra.bounds.of(form)
        if least <= low and high <= most:
            if not on_purpose and (low, high) != (least, most):
                self._note_headroom(reading, max(-low, high + 1))
            return True
        close = 8 * max(least - low, high - most) < most - least and len(form.terms) > 0
        if on_purpose or not close or self._failed_lemmas >= _MOST_FAILED_LEMMAS:
            return False
        if escape(form, reading.allowed) is not False:
            self._failed_lemmas += 1
            return False
        self.algebra.bounds.learn(form, reading.allowed)
        self._note_headroom(reading, most + 1)
        return True

    def _is_masked(self, reading: Reading) -> bool:
        """What is left under a mask fills its width whatever the inputs are."""
        (first, weight), *others = reading.form.terms
        named = isinstance(first, Named) and not others
        terms = (first.operands[0].times(weight) if named else reading.form).terms
        return any(abs(k) == 1 << reading.piece.width and atom in self.kept for atom, k in terms)

    def _note_headroom(self, reading: Reading, magnitude: int) -> None:
        terms = reading.form.terms
        is_data = terms and reading.piece.width >= 8 and not isinstance(terms[0][0], Unknown)
        is_input = (
            is_data and isinstance(terms[0][0], Input) and reading.form == form_of(terms[0][0])
        )
        if is_data and not is_input and not self._is_masked(reading):
            headroom = log2((reading.allowed[1] + 1) / magnitude)
            if self.tightest is None or headroom < self.tightest[0]:
                self.tightest = headroom, reading
