"""Hints for a misspelt name."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

_NAMES_COMPARED = 20_000


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A clause to append to a message, or nothing."""
    spellings: dict[str, str] = {}
    for other in islice(known, _NAMES_COMPARED):
        if other != name:
            spellings.setdefault(other.lower(), other)
    close = get_close_matches(name.lower()[:80], spellings, n=1, cutoff=0.7)
    return f"; did you mean `{spellings[close[0]]}`?" if close else ""
