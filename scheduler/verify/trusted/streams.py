"""What the contract word `streams` says of one path of the original, as a fact `apart`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, product

from beatwise.frontend.contract.model import Alias
from beatwise.frontend.contract.streams import Stream, StreamLoop, stream_loops
from beatwise.isa_models.base.word import Word, const, node, ones
from beatwise.verify.trusted.execution import Executor
from beatwise.verify.trusted.masks import unmasked_way
from beatwise.verify.trusted.roots import distance
from beatwise.verify.trusted.solver import Solver
from beatwise.verify.trusted.state import Gap, Path

_MOST_PASSES = 16
_Key = tuple[Stream, Word]  # with the address at which it starts


def stream_facts(executor: Executor, solver: Solver, path: Path) -> tuple[Word, ...]:
    """At the head of a loop: about the passes that the original is certain to make from here."""
    contract, head = executor.bus.contract, path.position.address
    loop = stream_loops(executor.program).get(head) if contract.streams and head else None
    if loop is None or any(last.address == loop.body[-1].address for last in path.visited[-1:]):
        return ()
    alias, touched = contract.streams_at(loop.head), dict[_Key, tuple[set[int], set[int]]]()
    with suppress(Gap):
        for key, store, place in _certain_accesses(executor, solver, path, loop):
            touched.setdefault(key, (set(), set()))[store].update(place)
    found: list[tuple[Word, range]] = []
    possible = executor.bus.memories.aliasing.parted_streams
    for ((one, start), mine), ((other, other_start), theirs) in combinations(touched.items(), 2):
        gap, offsets, meet = start - other_start, set[int](), const(0, 1)
        if not one.keeps_from(other, alias) or possible.get((one, other)) is False:
            continue
        for first, second in ((mine[1], theirs[0] | theirs[1]), (mine[0], theirs[1])):
            for a, b in product(_runs(first), _runs(second)):
                offsets.update(range(a[0] - b[-1], a[-1] - b[0] + 1))
        windows = _runs(offsets - {0} if alias is Alias.INPLACE else offsets)
        for window in windows:
            meet |= (gap + window[-1]).ult(len(window))
        if gap.op == "const":
            possible |= {(one, other): False, (other, one): False} if meet.value else {}
        # A word that is false on every path proves nothing. Otherwise it excludes those paths.
        elif (one, other) in possible or not solver.excludes(path.facts, ~meet):
            possible[one, other] = True
            found += [(gap, window) for window in windows]
    return (node("apart", 1, *zip(*found, strict=True)),) if found else ()


def _certain_accesses(
    executor: Executor, solver: Solver, start: Path, loop: StreamLoop
) -> Iterator[tuple[_Key, bool, range]]:
    path, starts = Path(start.position, dict(start.values), start.facts), dict[Stream, Word]()
    for passes, at in product(range(_MOST_PASSES), loop.body):
        if path.position.address != at.address:
            return
        inputs, path.touches = executor.inputs(path, at), []
        ways = executor.ways(at, inputs)
        ways = [way for way in ways if not solver.excludes(path.facts, way.condition)]
        if len(ways) != 1:
            return
        full = unmasked_way(solver, executor, path, at, True) if at.instruction.tail else None
        executor.step(path, at, inputs, full or ways[0])
        if at.address in loop.members and len(path.touches) == len(at.instruction.effect.accesses):
            stream, lead = loop.members[at.address]
            first = path.touches[0].address - (lead + passes * stream.step)
            for touch in path.touches if starts.setdefault(stream, first) is first else ():
                low, size = distance(touch.address, first), touch.enable.width
                if low is not None and touch.enable.value == ones(size):
                    yield (stream, first), touch.store, range(low, low + size)


def _runs(numbers: set[int]) -> list[range]:
    lows = sorted(n for n in numbers if n - 1 not in numbers)
    return list(map(range, lows, sorted(n + 1 for n in numbers if n + 1 not in numbers)))
