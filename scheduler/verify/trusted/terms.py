"""The operators that the proof adds to words, and how an effect becomes terms.

`apply` is a traced term of an instruction (its `detail`) on actual arguments. It stays folded,
so that a vector lane costs one node. `any` is the OR of a set, for sticky status. `event`,
`result` and `junk` are uninterpreted functions.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from beatwise.isa_models.base.word import (
    Word,
    argument,
    concat,
    const,
    evaluate,
    node,
    rebuild,
    substitute,
    walk,
)

Builder = Callable[[Mapping[Word, Word]], Word]

_SMALL_TERM_NODES = 12
_LONGEST_SUM = 24
_MOVES = frozenset(("var", "const", "extract", "concat"))


@dataclass(frozen=True, eq=False)
class Ghost:
    """The name of a variable that an invariant quantifies. An `index` is never a pointer."""

    index: bool
    absolute: bool = False  # it may be a constant address, even that of a device


def apply(body: Word, args: tuple[Word, ...]) -> Word:
    for arg in args:
        if arg.op != "const":
            return node("apply", body.width, args, body)
    return _constant_application(body, args)


@lru_cache(maxsize=4096)
def _constant_application(body: Word, args: tuple[Word, ...]) -> Word:
    if any(part.op == "call" for part in walk([body])):
        return node("apply", body.width, args, body)
    values = {argument(position, arg.width): arg.detail for position, arg in enumerate(args)}
    return const(evaluate(body, values), body.width)


def members(term: Word) -> tuple[Word, ...]:
    return term.args if term.op == "any" else (term,)


def any_of(terms: list[Word]) -> Word:
    """The OR of `terms`, in a form that does not depend on their order."""
    found = {member for term in terms for member in members(term) if member.value != 0}
    if len(found) <= 1:
        return found.pop() if found else const(0, terms[0].width)
    return node("any", terms[0].width, tuple(sorted(found, key=lambda term: term.serial)))


def uninterpreted(op: str, name: Hashable, width: int, *args: Word) -> Word:
    return node(op, width, args, name)


def rebuild_term(term: Word, args: list[Word]) -> Word:
    if term.op == "apply":
        return apply(term.detail, tuple(args))
    return any_of(args) if term.op == "any" else rebuild(term, args)


def builder(term: Word, scalar: bool) -> Builder:
    """A function from the values of `term`'s variables to its value.

    Moves of bytes stay visible, since the other bytes of a register may be dead. So does small
    `scalar` arithmetic, since it may be an address or a counter. The rest is folded.
    """
    parts = list(walk([term]))
    if all(part.op in _MOVES for part in parts):
        return open_builder(term)
    if term.op == "concat" and any(_is_slice_of_input(part) for part in term.args):
        pieces = [builder(part, scalar) for part in term.args]
        return lambda values: rebuild(term, [piece(values) for piece in pieces])
    if scalar and len(parts) <= _SMALL_TERM_NODES:
        build = open_builder(term)
        return lambda values: _bounded(build(values))
    return _folded_builder(term, parts)


def open_builder(term: Word) -> Builder:
    """A builder that folds nothing."""
    if term.op == "const":
        return lambda values: term
    if term.op == "var":
        return lambda values: values[term]
    steps = [part for part in walk([term]) if part.op != "var"]

    def build(values: Mapping[Word, Word]) -> Word:
        made: dict[Word, Word] = {}
        for step in steps:
            args = [values[arg] if arg.op == "var" else made[arg] for arg in step.args]
            made[step] = rebuild(step, args) if args else step
        return made[term]

    return build


def _bounded(term: Word) -> Word:
    """Long sums are wrapped, or an accumulator would cost quadratic time."""
    if term.op == "sum" and len(term.args) > _LONGEST_SUM:
        return apply(argument(0, term.width), (term,))
    return term


def _is_slice_of_input(term: Word) -> bool:
    return (term.args[0] if term.op == "extract" else term).op == "var"


def _folded_builder(term: Word, parts: list[Word]) -> Builder:
    spans = sorted(_bits_read(parts).items(), key=lambda item: str(item[0].detail))
    renamed = {}
    for position, (variable, (low, high)) in enumerate(spans):
        padded = argument(position, high - low)
        if low:
            padded = concat(const(0, low), padded)
        renamed[variable] = padded.zext(variable.width)
    body = substitute(term, renamed)
    if all(high - low == variable.width for variable, (low, high) in spans):
        variables = [variable for variable, _ in spans]
        return lambda values: apply(body, tuple([values[variable] for variable in variables]))
    return lambda values: apply(
        body, tuple(values[variable].bits(low, high - low) for variable, (low, high) in spans)
    )


def _bits_read(parts: list[Word]) -> dict[Word, tuple[int, int]]:
    """For each variable, the span of bits that matter."""
    spans: dict[Word, tuple[int, int]] = {}
    for part in parts:
        for arg in part.args:
            if arg.op == "var":
                sliced = part.op == "extract"
                low, high = (part.detail, part.detail + part.width) if sliced else (0, arg.width)
                old_low, old_high = spans.get(arg, (low, high))
                spans[arg] = (min(low, old_low), max(high, old_high))
    return spans
