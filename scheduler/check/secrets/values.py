"""What is known of a value: which bits are secret, and what a public one is or points into."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from beatwise.check.secrets.flows import (
    ALIGNING_MASK,
    DECLARED,
    NO_FLOWS,
    NUMBER,
    STACK,
    SYMBOL,
    Flows,
    Way,
    at_least,
    flows_of,
    through,
)
from beatwise.isa_models.base.word import Word, compute, ones, rebuild, signed, summands, var, walk

NO_ROOTS: frozenset[str] = frozenset()
_MOST_NODES = 48
_MOST_STARTS = 4  # a loop would add one in each pass


class Value(NamedTuple):
    secret: int = 0  # a mask of bits
    term: Word | None = None  # a public value exactly, over the entry state and loop counters
    roots: frozenset[str] = NO_ROOTS
    flows: Flows = NO_FLOWS
    # Of an address on the stack that has lost its term: the constant parts that it may have.
    starts: frozenset[int] = frozenset()
    # Of an address on the stack: where sp stood when the address was taken from it.
    frames: frozenset[int] = frozenset()

    @property
    def number(self) -> int | None:
        return None if self.term is None else self.term.value


PUBLIC, SECRET = Value(), Value(ones(32))


def rooted(root: str, offset: int = 0) -> Value:
    return Value(0, var(root) + offset, frozenset([root]), flows_of(var(root)))


def is_pointer(root: str) -> bool:
    """An argument may as well be an index, unless the contract speaks of its buffer."""
    return root == STACK or root[0] in (SYMBOL, DECLARED)


def inexact(secret: int, roots: frozenset[str], flows: Flows, width: int = 32) -> Value:
    """A flag holds no pointer. One that is all secret is a leak wherever it is used, so all that
    still matters is whose address it may let out."""
    if secret == ones(width):
        roots, flows = roots and frozenset(own for own in roots if own[0] == SYMBOL), NO_FLOWS
    return Value(secret, None, NO_ROOTS if width == 1 else roots, flows)


def join(first: Value, second: Value) -> Value:
    if first == second:
        return first
    roots = first.roots | second.roots
    if roots and not (first.roots and second.roots):
        roots |= {NUMBER}
    frames = first.frames | second.frames
    if first.term is second.term and first.term is not None:
        return Value(0, first.term, roots, first.flows | second.flows, frames=frames)
    value = inexact(first.secret | second.secret, roots, first.flows | second.flows)
    both = (_starts(first), _starts(second)) if roots == {STACK} else ()
    starts = both[0] | both[1] if both and all(both) else frozenset()
    is_placed = 0 < len(starts) <= _MOST_STARTS
    return value._replace(starts=starts, frames=frames) if is_placed else value


def _starts(address: Value) -> frozenset[int]:
    if address.term is None:
        return address.starts
    constant, atoms = summands(address.term)
    return frozenset([signed(constant, 32)] * ((var(STACK), 1) in atoms))


def blend(values: Iterable[Value], width: int = 32) -> Value:
    """Any function of `values`."""
    secret, roots, flows = 0, NO_ROOTS, NO_FLOWS
    for value in values:
        secret, roots, flows = secret | value.secret, roots | value.roots, flows | value.flows
    flows = at_least(Way.MIXED, flows)
    return inexact(ones(width) if secret else 0, roots and roots | {NUMBER}, flows, width)


def evaluate(terms: Sequence[Word], known: dict[Word, Value]) -> tuple[Value, ...]:
    """The values of `terms`, given those of their variables. `known` also serves as the cache."""
    for part in walk(terms, known):
        known[part] = _apply(part, [known[arg] for arg in part.args])
    return tuple(_kept_small(known[term]) for term in terms)


def _kept_small(value: Value) -> Value:
    if value.term is None or not value.term.args:
        return value
    large = next(islice(walk([value.term]), _MOST_NODES, None), None) is not None
    return value._replace(term=None) if large else value


def _apply(term: Word, args: list[Value]) -> Value:
    if term.op == "const":
        return Value(0, term)
    if term.op == "select" and args[0].number is not None:
        return args[1] if args[0].number else args[2]
    exact = [arg.term for arg in args if arg.term is not None]
    if len(exact) < len(args) or term.op == "call":
        flows = through(term, [arg.flows for arg in args], [arg.number for arg in args])
        value = inexact(_secret_bits(term, args), _roots(term, args), flows, term.width)
        if term.op == "sum" and term.detail[1] == (1,) and args[0].starts:
            moved = (signed(start + term.detail[0] & ones(32), 32) for start in args[0].starts)
            return value._replace(starts=frozenset(moved))
        return value
    # The difference of two pointers into one buffer is a number.
    built = (exact[0] - exact[1]).eq(0) if term.op == "eq" else rebuild(term, exact)
    atoms, flows = list(summands(built)[1]), flows_of(built)
    if term.width == 1:
        return Value(0, built, NO_ROOTS, flows)
    if any(atom.op != "var" for atom, _ in atoms):
        return Value(0, built, _roots(term, args), flows)
    named = [(frozenset([a.detail]), factor) for a, factor in atoms if isinstance(a.detail, str)]
    return Value(0, built, _roots_of_sum(named), flows)


def _roots(term: Word, args: list[Value]) -> frozenset[str]:
    if not any(arg.roots for arg in args):
        return NO_ROOTS
    if term.op == "sum":
        return _roots_of_sum([(a.roots, n) for a, n in zip(args, term.detail[1], strict=True)])
    if term.op == "select":
        return join(Value(0, None, args[1].roots), Value(0, None, args[2].roots)).roots
    roots = NO_ROOTS.union(*(arg.roots for arg in args))
    aligns = term.op == "and" and any((arg.number or 0) >= ALIGNING_MASK for arg in args)
    return roots if aligns else roots | {NUMBER}


def _roots_of_sum(parts: Sequence[tuple[frozenset[str], int]]) -> frozenset[str]:
    """What is added to one sure pointer is an index."""
    pointers = [(roots, factor) for roots, factor in parts if any(map(is_pointer, roots))]
    if len(pointers) == 1 and pointers[0][1] == 1 and all(map(is_pointer, pointers[0][0])):
        return pointers[0][0]
    roots = NO_ROOTS.union(*(roots for roots, _ in parts))
    return roots | {NUMBER} if pointers else roots


def _secret_bits(term: Word, args: list[Value]) -> int:
    masks, full = [arg.secret for arg in args], ones(term.width)
    if not any(masks):
        return 0
    match term.op:
        case "extract" | "concat" | "sext":  # these move the masks as they move the bits
            return compute(term, masks)
        case "not" | "xor":
            return masks[0] | masks[-1]
        case "and" | "or":
            fixed = next((arg.number for arg in args if arg.number is not None), None)
            passed = full if fixed is None else fixed if term.op == "and" else ~fixed
            return (masks[0] | masks[1]) & passed
        case "select" if not masks[0]:
            return masks[1] | masks[2]
        case "shl" | "lshr" if (amount := args[1].number) is not None:
            amount = min(amount, term.width)
            return (masks[0] << amount if term.op == "shl" else masks[0] >> amount) & full
        case "sum":
            return _secret_bits_of_sum(term, masks) & full
        case "mul":
            return _upwards(masks[0] | masks[1]) & full
    return full


def _secret_bits_of_sum(term: Word, masks: list[int]) -> int:
    constant, factors = term.detail
    if not constant and len(factors) == 1 and factors[0].bit_count() == 1:
        return int(masks[0] * factors[0])
    lowest = 0
    for mask, factor in zip(masks, factors, strict=True):
        lowest |= mask * (factor & -factor)
    return _upwards(lowest)


def _upwards(mask: int) -> int:
    """A carry takes a secret to every higher bit."""
    return mask | -mask
