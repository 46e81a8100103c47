"""Evaluates the terms of an instruction's effect on pieces of integers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby, permutations

from beatwise.check.arithmetic.forms import ONE, ZERO, Form, Interval, combine
from beatwise.check.arithmetic.pieces import (
    Bits,
    Piece,
    constant,
    cut,
    join,
    known_value,
    side_by_side,
    whole,
)
from beatwise.check.arithmetic.reading import Reader
from beatwise.isa_models.base.word import Word, compute, ones, signed

Value = Bits | Callable[[], Bits]  # flags are worked out only if something reads them
_READS_SIGNED = {"ashr": True, "sdiv": True, "lshr": False, "udiv": False}
_BITWISE = {"and": int.__and__, "or": int.__or__, "xor": int.__xor__}


class Evaluation:
    """Of one instruction. With `masks`, it means to drop the bits that it drops."""

    def __init__(self, reader: Reader, inputs: dict[Word, Value], masks: bool) -> None:
        self._reader, self._algebra = reader, reader.algebra
        self.values, self._masks = inputs, masks

    def __call__(self, term: Word) -> Bits:
        value = self.values.get(term)
        if not isinstance(value, tuple):
            value = self.values[term] = self._evaluate(term) if value is None else value()
        return value

    def _evaluate(self, term: Word) -> Bits:
        if term.op == "const":
            return constant(term.detail, term.width)
        if term.op == "select":
            return self._select(*term.args)
        if term.op == "extract":
            plain = _overflow_flag(term)
            return (
                self(plain) if plain is not None else cut(self(*term.args), term.detail, term.width)
            )
        args = [self(arg) for arg in term.args]
        if term.op == "concat":
            joined = join(piece for bits in args for piece in bits)
            return self._masked(joined) if self._masks and len(joined) > 1 else joined
        numbers = [value for bits in args if (value := known_value(bits)) is not None]
        if len(numbers) == len(args):
            return constant(compute(term, numbers), term.width)
        if term.op in ("and", "or", "xor"):
            return self._bitwise(term, *args)
        if term.op in ("shl", "lshr", "ashr") and (amount := known_value(args[1])) is not None:
            return self(getattr(term.args[0], term.op)(amount))
        return whole(self._form(term, args), term.width)

    def _form(self, term: Word, args: list[Bits]) -> Form:
        reader, algebra = self._reader, self._algebra
        match term.op:
            case "sum":
                offset, *factors = (
                    signed(own, term.width) for own in (term.detail[0], *term.detail[1])
                )
                return combine(zip(map(reader.residue, args), factors, strict=True), offset)
            case "mul":
                return algebra.multiply(*map(reader.factor, args))
            case "not":
                return (
                    ONE.minus(self._bit(args[0]))
                    if term.width == 1
                    else _inverse(reader.residue(args[0]))
                )
            case "sext":
                return reader.number(args[0], True)
            case "eq":
                return self._equal(term.args[0].width, *args)
            case "ult" | "slt":
                left, right = (reader.number(bits, term.op == "slt") for bits in args)
                return reader.keep(algebra.reaches(right.minus(left), 1))
        return self._opaque(term, args)

    def _bit(self, bits: Bits) -> Form:
        return self._reader.read(bits[0], False, on_purpose=True)

    def _equal(self, width: int, left: Bits, right: Bits) -> Form:
        difference = self._reader.residue(left).minus(self._reader.residue(right))
        if max(map(abs, self._algebra.bounds.of(difference))) >> width:
            difference = self._reader.read(Piece(difference, 0, width), True, on_purpose=True)
        return self._algebra.reaches(difference, 0).minus(self._algebra.reaches(difference, 1))

    def _opaque(self, term: Word, args: list[Bits]) -> Form:
        """Its result is taken as signed where its operands are."""
        reader, is_signed = self._reader, _READS_SIGNED.get(term.op)
        least = -(1 << term.width - 1) if is_signed else 0

        def function(*values: int) -> int:
            pairs = zip(values, term.args, strict=True)
            result = compute(term, [value & ones(arg.width) for value, arg in pairs])
            return signed(result, term.width) if is_signed else result

        name = term.op, term.detail, *(arg.width for arg in term.args)
        forms = (
            reader.residue(bits) if is_signed is None else reader.number(bits, is_signed)
            for bits in args
        )
        return self._algebra.opaque(name, function, tuple(forms), (least, least + ones(term.width)))

    def _select(self, condition: Word, then: Word, otherwise: Word) -> Bits:
        bit = self._bit(self(condition))
        if not bit.terms:
            return self(then if bit.constant else otherwise)
        return choose(self._reader, bit, self(then), self(otherwise))

    def _masked(self, bits: Bits) -> Bits:
        return tuple(Piece(self._reader.read(own, False, True), 0, own.width) for own in bits)

    def _bitwise(self, term: Word, left: Bits, right: Bits) -> Bits:
        if term.width == 1:
            first, second = self._bit(left), self._bit(right)
            both = self._algebra.multiply(first, second)
            weight = {"and": 0, "or": -1, "xor": -2}[term.op]
            return whole(first.plus(second).plus(both, weight) if weight else both, 1)
        for mask, other in permutations((left, right)) if term.op == "and" else ():
            if (bit := self._spread_bit(mask)) is not None:
                return choose(self._reader, bit, other, constant(0, term.width))
        pairs = side_by_side(*(tuple(self._with_known_bits(own)) for own in (left, right)))
        joined = join(self._combine(term.op, *pair) for pair in pairs)
        return self._masked(joined) if term.op == "and" and len(joined) > 1 else joined

    def _spread_bit(self, bits: Bits) -> Form | None:
        """1 where all `bits` are set, if otherwise none is."""
        if len(bits) == 1 and self._algebra.bounds.of(bits[0].form) == (-1, 0):
            return bits[0].form.times(-1)
        return None

    def _with_known_bits(self, bits: Bits) -> Iterator[Piece]:
        """The same bits, with each run of known zeros or ones as a piece of its own."""
        for piece in bits:
            if (value := known_value((piece,))) is not None:
                for bit, run in groupby(value >> index & 1 for index in range(piece.width)):
                    yield Piece(Form(-bit), 0, len(list(run)))
                continue
            low, high = self._algebra.bounds.of(piece.form)
            content = piece.form.factored()[0] | piece.form.constant
            first = (content & -content).bit_length() - 1
            start = min(max(first - piece.low, 0), piece.width)
            end = (
                min(max(high.bit_length() - piece.low, start), piece.width)
                if low >= 0
                else piece.width
            )
            parts = (
                Piece(ZERO, 0, start),
                Piece(piece.form, piece.low + start, end - start),
                Piece(ZERO, 0, piece.width - end),
            )
            yield from (part for part in parts if part.width)

    def _combine(self, op: str, first: Piece, second: Piece) -> Piece:
        for run, other in permutations((first, second)):
            if (value := known_value((run,))) is not None:
                if op == "xor" and value:
                    return other._replace(form=_inverse(other.form))
                return run if op == ("or" if value else "and") else other
        forms = tuple(self._reader.residue((own,)) for own in (first, second))
        low, high = _bitwise_range(op, *map(self._algebra.bounds.of, forms))
        function, mask = _BITWISE[op], ones(first.width)
        if high - low <= mask:  # it is a number of the same kind as its operands
            form = self._algebra.opaque(op, function, forms, (low, high))
        else:
            form = self._algebra.opaque((op,), lambda a, b: function(a, b) & mask, forms, (0, mask))
        return Piece(form, 0, first.width)


def _bitwise_range(op: str, first: Interval, second: Interval) -> Interval:
    """On integers of any length, in two's complement."""
    if op == "and" and (masks := [high for low, high in (first, second) if low >= 0]):
        return 0, min(masks)
    size = 1 << max(max(end, ~end).bit_length() for end in (*first, *second))
    return -size if min(first[0], second[0]) < 0 else 0, size - 1


def choose(reader: Reader, bit: Form, then: Bits, otherwise: Bits) -> Bits:
    """A predicate selects byte by byte. Choosing between whole integers lets those join again."""
    chosen = []
    for pair in side_by_side(then, otherwise):
        low = min((piece.low for piece in pair if piece.form.terms), default=pair[0].low)
        arms = (_arm(reader, piece, low) for piece in pair)
        chosen.append(Piece(reader.algebra.choose(bit, *arms), low, pair[0].width))
    return join(chosen)


def _arm(reader: Reader, piece: Piece, low: int) -> Form:
    """An integer with the piece's bits from bit `low` up."""
    form = piece.form
    if not form.terms and piece.low + piece.width <= 32:
        form = Form(signed(form.constant & ones(32), 32))
    if low > piece.low:
        return form.times(1 << low - piece.low)
    return reader.shifted(Piece(form, piece.low - low, piece.width))


def _inverse(form: Form) -> Form:
    return form.times(-1).minus(1)


@cache
def _overflow_flag(term: Word) -> Word | None:
    """The V flag of a sum or a difference, in arithmetic instead of logic."""
    inner = term.args[0]
    if inner.op != "and" or term.width != 1 or term.detail != inner.width - 1:
        return None
    leaves = {leaf for arg in inner.args for leaf in (arg.args if arg.op == "xor" else (arg,))}
    for left, right in permutations(leaves, 2):
        wide = left.sext(inner.width + 1), right.sext(inner.width + 1)
        if inner is (left ^ right) & (left ^ (left - right)):
            return ~(wide[0] - wide[1]).eq((left - right).sext(inner.width + 1))
        if inner is (left ^ (left + right)) & (right ^ (left + right)):
            return ~(wide[0] + wide[1]).eq((left + right).sext(inner.width + 1))
    return None
