"""Compares what a device or an interrupt sees of two runs."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from itertools import groupby, zip_longest

from beatwise.execute.replay import Access, Run


def first_other_access(original: Run, other: Run) -> tuple[Access | None, Access | None] | None:
    """Where the sequences part. An address that either also uses as plain memory does not count."""
    plain = original.plain | other.plain
    mine, theirs = (_in_order(run.ordered, plain) for run in (original, other))
    for first, second in zip_longest(mine, theirs):
        if first is None or second is None or _seen(first) != _seen(second):
            return first, second
    return None


def polls(run: Run) -> bool:
    """Whether it keeps loading from one address."""
    last = run.ordered[-3:]
    return len(last) == 3 and len(set(map(_seen, last))) == 1 and last[0].value is None


def describe(access: Access | None) -> str:
    if access is None:
        return "nothing"
    size = access.enable.bit_count()
    what = f"{size} {'byte' if size == 1 else 'bytes'} at {access.address:#x}"
    return f"a load of {what}" if access.value is None else f"a store of {what}"


def _in_order(accesses: Sequence[Access], plain: Container[int]) -> Iterator[Access]:
    counted = (access for access in accesses if access.address not in plain)
    for floats, group in groupby(counted, lambda access: access.floats):
        run = list(group)
        yield from sorted(run, key=_seen) if floats else run


def _seen(access: Access) -> tuple[int, ...]:
    """What a vector store leaves is compared as memory."""
    value = -1 if access.value is None else 0 if access.floats else access.value
    return access.events, access.address, access.size, access.enable, value
