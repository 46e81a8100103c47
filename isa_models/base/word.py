"""Bit-vector terms: the word interface that instruction semantics are written against.

Terms are hash-consed, so equal structure means the same object and `is` compares them.
Constants fold, so the same semantics run on integers. Sums are kept in a linear normal
form, which is what resolves an address to base plus offset. Every rewrite here is part of
the trusted base of the proof.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count
from operator import attrgetter
from typing import Any
from weakref import ref


@dataclass(frozen=True, eq=False)
class Opaque:
    """A function that proofs leave uninterpreted and execution computes, such as `fadd32`."""

    name: str
    width: int
    compute: Callable[..., int]


class Word:
    """An immutable term of `width` bits. Build it with the functions of this module.

    `detail` holds what is not a term: the value of a `const`, the name of a `var`, the
    constant and coefficients of a `sum`, the low bit of an `extract`, the Opaque of a `call`.
    """

    __slots__ = ("__weakref__", "args", "detail", "op", "serial", "width")

    def __init__(self, op: str, width: int, args: tuple[Word, ...], detail: Any) -> None:
        self.op = op
        self.width = width
        self.args = args
        self.detail = detail
        self.serial = next(_serials)

    @property
    def value(self) -> int | None:
        """The unsigned value of a constant, otherwise None."""
        return self.detail if self.op == "const" else None

    def __bool__(self) -> bool:
        raise TypeError("a Word has no truth value: use select()")

    def __repr__(self) -> str:
        if self.op in ("const", "var"):
            return hex(self.detail) if self.op == "const" else str(self.detail)
        return f"<{self.op}:{self.width} #{self.serial}>"

    def _lift(self, other: Word | int) -> Word:
        if isinstance(other, int):
            return const(other, self.width)
        if other.width != self.width:
            raise TypeError(f"widths differ: {self.width} and {other.width}")
        return other

    def __add__(self, other: Word | int) -> Word:
        if isinstance(other, int):
            return _displaced(self, other)
        return linear(self.width, 0, ((self, 1), (self._lift(other), 1)))

    def __sub__(self, other: Word | int) -> Word:
        if other is self:
            return const(0, self.width)
        return linear(self.width, 0, ((self, 1), (self._lift(other), -1)))

    def __neg__(self) -> Word:
        return linear(self.width, 0, ((self, -1),))

    def __mul__(self, other: Word | int) -> Word:
        left, right = _ordered(self, self._lift(other))
        if right.op == "const":
            return linear(self.width, 0, ((left, right.detail),))
        return node("mul", self.width, (left, right))

    def __and__(self, other: Word | int) -> Word:
        left, right = _ordered(self, self._lift(other))
        if left is right or right.value == ones(self.width):
            return left
        return right if right.value == 0 else _fold("and", self.width, (left, right))

    def __or__(self, other: Word | int) -> Word:
        left, right = _ordered(self, self._lift(other))
        if left is right or right.value == 0:
            return left
        return right if right.value == ones(self.width) else _fold("or", self.width, (left, right))

    def __xor__(self, other: Word | int) -> Word:
        left, right = _ordered(self, self._lift(other))
        if left is right:
            return const(0, self.width)
        return left if right.value == 0 else _fold("xor", self.width, (left, right))

    def __invert__(self) -> Word:
        return self.args[0] if self.op == "not" else _fold("not", self.width, (self,))

    def shl(self, amount: Word | int) -> Word:
        """Shift left. In all three shifts the amount is unsigned and may exceed the width."""
        known = amount if isinstance(amount, int) else amount.value
        if known is None:
            return node("shl", self.width, (self, self._lift(amount)))
        return self * (1 << min(known, self.width))

    def lshr(self, amount: Word | int) -> Word:
        known = amount if isinstance(amount, int) else amount.value
        if known is None:
            return node("lshr", self.width, (self, self._lift(amount)))
        if known >= self.width:
            return const(0, self.width)
        return self.bits(known, self.width - known).zext(self.width)

    def ashr(self, amount: Word | int) -> Word:
        known = amount if isinstance(amount, int) else amount.value
        if known is None:
            return node("ashr", self.width, (self, self._lift(amount)))
        known = min(known, self.width - 1)
        return self.bits(known, self.width - known).sext(self.width)

    def udiv(self, other: Word | int) -> Word:
        """Unsigned quotient; zero when the divisor is zero."""
        return _fold("udiv", self.width, (self, self._lift(other)))

    def sdiv(self, other: Word | int) -> Word:
        """Signed quotient rounded towards zero; zero when the divisor is zero."""
        return _fold("sdiv", self.width, (self, self._lift(other)))

    def eq(self, other: Word | int) -> Word:
        difference = self - other
        if difference.op == "const":
            return const(int(difference.detail == 0), 1)
        return node("eq", 1, _ordered(self, self._lift(other)))

    def ult(self, other: Word | int) -> Word:
        return _fold("ult", 1, (self, self._lift(other)))

    def slt(self, other: Word | int) -> Word:
        return _fold("slt", 1, (self, self._lift(other)))

    def bits(self, low: int, width: int) -> Word:
        """The `width` bits from bit `low` up."""
        if low < 0 or width < 1 or low + width > self.width:
            raise TypeError(f"no bits {low}+{width} in a word of {self.width}")
        if width == self.width:
            return self
        if self.op == "extract":
            return self.args[0].bits(self.detail + low, width)
        if self.op == "concat":
            return concat(*_parts_between(self, low, low + width))
        if self.op == "sext" and low + width <= self.args[0].width:
            return self.args[0].bits(low, width)
        return _fold("extract", width, (self,), low)

    def bit(self, index: int) -> Word:
        return self.bits(index, 1)

    def zext(self, width: int) -> Word:
        return self if width == self.width else concat(self, const(0, width - self.width))

    def sext(self, width: int) -> Word:
        if width < self.width:
            raise TypeError(f"cannot extend {self.width} bits to {width}")
        if self.op == "sext":
            return self.args[0].sext(width)
        return self if width == self.width else _fold("sext", width, (self,))


class _Entry(ref[Word]):
    """As in a WeakValueDictionary, whose methods would double the cost of making a term."""

    __slots__ = ("key",)
    key: Hashable


_serials = count()
_terms: dict[Hashable, _Entry] = {}


def _forget(entry: _Entry, terms: dict[Hashable, _Entry] = _terms) -> None:
    if terms.get(entry.key) is entry:
        terms.pop(entry.key, None)


def ones(width: int) -> int:
    return (1 << width) - 1


def signed(value: int, width: int) -> int:
    """An unsigned `value` read as two's complement."""
    return value - (1 << width) if value >> (width - 1) else value


def node(op: str, width: int, args: tuple[Word, ...] = (), detail: Hashable = None) -> Word:
    """The one term of this structure, with no rewriting. Other packages add operators by it."""
    key = (op, width, args, detail)
    entry = _terms.get(key)
    if entry is None or (term := entry()) is None:
        term = Word(op, width, args, detail)
        entry = _Entry(term, _forget)
        entry.key, _terms[key] = key, entry
    return term


def const(value: int, width: int = 32) -> Word:
    return node("const", width, (), value & (1 << width) - 1)


def var(name: Hashable, width: int = 32) -> Word:
    return node("var", width, (), name)


def call(function: Opaque, *args: Word) -> Word:
    """Never folded, so that no proof depends on how `function` is computed."""
    return node("call", function.width, args, function)


def select(condition: Word, then: Word, otherwise: Word) -> Word:
    if condition.width != 1 or then.width != otherwise.width:
        raise TypeError("select takes one bit and two words of one width")
    if then is otherwise or condition.value == 1:
        return then
    if condition.value == 0:
        return otherwise
    return node("select", then.width, (condition, then, otherwise))


def concat(*parts: Word) -> Word:
    """Join words, least significant first."""
    joined: list[Word] = []
    for part in parts:
        for piece in part.args if part.op == "concat" else (part,):
            merged = _merge(joined[-1], piece) if joined else None
            if merged is None:
                joined.append(piece)
            else:
                joined[-1] = merged
    if len(joined) == 1:
        return joined[0]
    return node("concat", sum(piece.width for piece in joined), tuple(joined))


def rotated(term: Word, amount: int) -> Word:
    """To the right, by any amount."""
    amount %= term.width
    return concat(term.bits(amount, term.width - amount), term.bits(0, amount)) if amount else term


def unrotated(term: Word) -> tuple[Word, int]:
    """The word of which it is a rotation, and the amount."""
    if term.op == "concat" and len(term.args) == 2:
        low, high = term.args
        if low.op == high.op == "extract" and (whole := low.args[0]) is high.args[0]:
            fits = whole.width == term.width and (low.detail, high.detail) == (high.width, 0)
            return (whole, low.detail) if fits else (term, 0)
    return term, 0


def linear(width: int, constant: int, terms: Iterable[tuple[Word, int]]) -> Word:
    """`constant` plus each term times its coefficient, in normal form."""
    total: dict[Word, int] = {}
    for term, factor in terms:
        if term.op == "const":
            constant += term.detail * factor
        elif term.op == "sum":
            constant += term.detail[0] * factor
            for atom, coefficient in zip(term.args, term.detail[1], strict=True):
                total[atom] = total.get(atom, 0) + coefficient * factor
        else:
            total[term] = total.get(term, 0) + factor
    mask = (1 << width) - 1
    kept = tuple(sorted([atom for atom in total if total[atom] & mask], key=_serial))
    return _sum(width, constant & mask, kept, tuple([total[atom] & mask for atom in kept]))


def _displaced(term: Word, offset: int) -> Word:
    """`term` plus a number, as `linear` would give it. Nearly every address is made so."""
    mask = (1 << term.width) - 1
    if term.op == "const":
        return const(term.detail + offset, term.width)
    if term.op == "sum":
        return _sum(term.width, term.detail[0] + offset & mask, term.args, term.detail[1])
    return _sum(term.width, offset & mask, (term,), (1,))


def _sum(width: int, constant: int, atoms: tuple[Word, ...], factors: tuple[int, ...]) -> Word:
    if not atoms:
        return const(constant, width)
    if not constant and factors == (1,):
        return atoms[0]
    return node("sum", width, atoms, (constant, factors))


def summands(term: Word) -> tuple[int, Iterable[tuple[Word, int]]]:
    """A term as a constant and (atom, coefficient) pairs."""
    if term.op == "sum":
        return term.detail[0], zip(term.args, term.detail[1], strict=True)
    return (term.detail, ()) if term.op == "const" else (0, ((term, 1),))


def base_and_offset(term: Word) -> tuple[Word, int]:
    """A term without its constant part, and that part as a signed number."""
    constant = summands(term)[0]
    return _displaced(term, -constant) if constant else term, signed(constant, term.width)


def walk(roots: Iterable[Word], known: Mapping[Word, object] | None = None) -> Iterator[Word]:
    """Each term under `roots` once, arguments first, leaving out and not entering `known` ones."""
    seen: set[Word] = set()
    left_out = () if known is None else known
    parents: list[Word] = []
    stack = [iter(list(roots))]
    while stack:
        for term in stack[-1]:
            if term not in seen and term not in left_out:
                seen.add(term)
                if term.args:
                    parents.append(term)
                    stack.append(iter(term.args))
                    break
                yield term
        else:
            stack.pop()
            if parents:
                yield parents.pop()


def compute(term: Word, values: list[int]) -> int:
    """The value of `term`'s operator on the unsigned values of its arguments."""
    return _OPERATORS[term.op](term, *values) & ones(term.width)


def evaluate(term: Word, values: dict[Word, int]) -> int:
    """The value of `term`, given its variables' `values`, which also serves as the cache."""
    for part in walk([term], values):
        values[part] = compute(part, [values[arg] for arg in part.args])
    return values[term]


def rebuild(term: Word, args: list[Word]) -> Word:
    """`term`'s operator applied to other arguments, simplified again."""
    if binary := _BINARY.get(term.op):
        return binary(*args)
    builder = _BUILDERS.get(term.op)
    if builder is None:
        return node(term.op, term.width, tuple(args), term.detail)
    return builder(term, args)


def substitute(term: Word, replacements: dict[Word, Word]) -> Word:
    """`term` with the `replacements` made, which also serves as the cache."""
    for part in walk([term], replacements):
        replacements[part] = rebuild(part, [replacements[arg] for arg in part.args])
    return replacements[term]


_serial = attrgetter("serial")


def _rebuilt_sum(term: Word, args: list[Word]) -> Word:
    constant, factors = term.detail
    if factors == (1,):
        return _displaced(args[0], constant)
    return linear(term.width, constant, zip(args, factors, strict=True))


def _bitwise(operator: Callable[[Word, Word], Word], left: Word, right: Word) -> Word:
    """With a rotation that both sides share taken outside, so that its place makes no difference.

    A constant keeps its form, which may show that the result is narrow, or a device's address.
    """
    if "concat" not in (left.op, right.op):
        return operator(left, right)
    (first, turn), (second, other) = unrotated(left), unrotated(right)
    if "const" in (first.op, second.op) or not (turn or other):
        return operator(left, right)
    is_far = (other - turn) % left.width > left.width // 2
    if is_far if first is second else _ordered(first, second)[0] is second:
        (first, turn), (second, other) = (second, other), (first, turn)
    return rotated(operator(first, rotated(second, other - turn)), turn)


def _inverted(term: Word) -> Word:
    whole, turn = unrotated(term)
    return rotated(~whole, turn) if turn else ~term


def _ordered(left: Word, right: Word) -> tuple[Word, Word]:
    """One order for the operands of a commutative operator, with a constant last."""
    swap = (left.op == "const", left.serial) > (right.op == "const", right.serial)
    return (right, left) if swap else (left, right)


def _fold(op: str, width: int, args: tuple[Word, ...], detail: Hashable = None) -> Word:
    if any(arg.op != "const" for arg in args):
        return node(op, width, args, detail)
    return const(compute(Word(op, width, args, detail), [arg.detail for arg in args]), width)


def _merge(low: Word, high: Word) -> Word | None:
    """Two neighbouring parts as one, where they are constants or slices of one word."""
    if low.op == high.op == "const":
        return const(low.detail | high.detail << low.width, low.width + high.width)
    adjacent = low.op == high.op == "extract" and low.detail + low.width == high.detail
    if adjacent and low.args[0] is high.args[0]:
        return low.args[0].bits(low.detail, low.width + high.width)
    return None


def _parts_between(joined: Word, low: int, high: int) -> Iterator[Word]:
    position = 0
    for part in joined.args:
        start, end = max(low, position), min(high, position + part.width)
        if start < end:
            yield part.bits(start - position, end - start)
        position += part.width


def _concat_value(term: Word, *values: int) -> int:
    result = 0
    for part, value in zip(reversed(term.args), reversed(values), strict=True):
        result = result << part.width | value
    return result


def _sdiv_value(term: Word, left: int, right: int) -> int:
    dividend, divisor = signed(left, term.width), signed(right, term.width)
    quotient = abs(dividend) // abs(divisor) if divisor else 0
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


_OPERATORS: dict[str, Callable[..., int]] = {
    "const": lambda t: t.detail,
    "sum": lambda t, *v: t.detail[0] + sum(map(int.__mul__, v, t.detail[1])),
    "mul": lambda t, a, b: a * b,
    "and": lambda t, a, b: a & b,
    "or": lambda t, a, b: a | b,
    "xor": lambda t, a, b: a ^ b,
    "not": lambda t, a: ~a,
    "shl": lambda t, a, b: a << min(b, t.width),
    "lshr": lambda t, a, b: a >> min(b, t.width),
    "ashr": lambda t, a, b: signed(a, t.width) >> min(b, t.width),
    "udiv": lambda t, a, b: a // b if b else 0,
    "sdiv": _sdiv_value,
    "eq": lambda t, a, b: a == b,
    "ult": lambda t, a, b: a < b,
    "slt": lambda t, a, b: signed(a, t.args[0].width) < signed(b, t.args[0].width),
    "extract": lambda t, a: a >> t.detail,
    "concat": _concat_value,
    "sext": lambda t, a: signed(a, t.args[0].width),
    "select": lambda t, c, a, b: a if c else b,
    "call": lambda t, *v: t.detail.compute(*v),
}

_BINARY: dict[str, Callable[[Word, Word], Word]] = {
    "mul": Word.__mul__,
    "and": partial(_bitwise, Word.__and__),
    "or": partial(_bitwise, Word.__or__),
    "xor": partial(_bitwise, Word.__xor__),
    "shl": Word.shl,
    "lshr": Word.lshr,
    "ashr": Word.ashr,
    "udiv": Word.udiv,
    "sdiv": Word.sdiv,
    "eq": Word.eq,
    "ult": Word.ult,
    "slt": Word.slt,
}
_BUILDERS: dict[str, Callable[[Word, list[Word]], Word]] = {
    "sum": _rebuilt_sum,
    "not": lambda t, a: _inverted(a[0]),
    "extract": lambda t, a: a[0].bits(t.detail, t.width),
    "concat": lambda t, a: concat(*a),
    "sext": lambda t, a: a[0].sext(t.width),
    "select": lambda t, a: select(*a),
}


def argument(position: int, width: int) -> Word:
    return var(("argument", position), width)


def unfold(body: Word, args: Iterable[Word]) -> Word:
    """What the proof's folded `apply` of `body` stands for."""
    return substitute(body, {argument(i, arg.width): arg for i, arg in enumerate(args)})
