"""Guesses that one program keeps a value rotated, against the other."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeVar

from beatwise.isa_models.base.word import Word, rotated, unrotated

Source = TypeVar("Source")


def rotated_source(
    terms: Sequence[Word], sources: Sequence[Mapping[Source, Word]]
) -> tuple[Source, int] | None:
    """A source, and the one amount by which it must be rotated to give the term, in each sample.

    Constants suggest nothing: a count may look like a rotation of another.
    """
    for term, own in zip(terms, sources, strict=True):
        whole, turn = unrotated(term)
        for source, value in own.items() if term.width and term.op != "const" else ():
            base, other = unrotated(value)
            pairs = zip(terms, sources, strict=True)
            if base is whole and turn != other:
                amount = turn - other
                if all(source in at and rotated(at[source], amount) is t for t, at in pairs):
                    return source, amount
    return None
