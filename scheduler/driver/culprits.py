"""Finds which of many changes are to blame for a failure, by bisection."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

Change = TypeVar("Change")


def culprits(changes: Sequence[Change], passes: Callable[[Sequence[Change]], bool]) -> list[Change]:
    """Some `changes` without which the rest pass. All together are known to fail."""
    cleared: list[Change] = []

    def among(suspects: Sequence[Change], known_to_fail: bool) -> list[Change]:
        if not known_to_fail and passes([*cleared, *suspects]):
            cleared.extend(suspects)
            return []
        if len(suspects) <= 1:
            return list(suspects)
        middle = len(suspects) // 2
        first = among(suspects[:middle], known_to_fail=False)
        return first + among(suspects[middle:], known_to_fail=not first)

    return among(changes, known_to_fail=True)
