"""Whether a run of the original keeps what the words `streams` and `buffers` promise."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from beatwise.execute.replay import Run, Traced
from beatwise.frontend.contract.model import Alias
from beatwise.frontend.contract.streams import Stream, StreamLoop, stream_loops


def streams_meet(run: Run) -> bool:
    loops = stream_loops(run.code.program).values() if run.streamed else ()
    return any(
        _meet(loop, run.contract.streams_at(loop.head), accesses)
        for loop in loops
        for accesses in _runs_of(loop, run.streamed)
    )


def moves_field(run: Run, address: int, most: int) -> bool:
    """Whether it leaves a pointer at `address` that is `most` bytes or more from the first."""
    first = run.initial(address)
    last = (run.written.get(address + byte, first >> 8 * byte & 255) for byte in range(4))
    return abs(int.from_bytes(bytes(last), "little") - first) >= most


def _runs_of(loop: StreamLoop, trace: Sequence[Traced]) -> Iterator[list[Traced]]:
    """The accesses of its streams, from each arrival at the loop until it is left."""
    places = {at.address: place for place, at in enumerate(loop.body)}
    found: list[Traced] = []
    for access in (each for each in trace if each.at in places and each.at in loop.members):
        steps = access.step - found[-1].step if found else 0
        ahead = (places[access.at] - places[found[-1].at]) % len(places) if found else 0
        if steps not in (ahead, ahead or len(places)):
            yield found
            found = []
        found.append(access)
    yield found


def _meet(loop: StreamLoop, alias: Alias, accesses: Sequence[Traced]) -> bool:
    starts: dict[Stream, int] = {}
    touched: dict[Stream, tuple[set[int], set[int]]] = {}
    for access in accesses:
        stream, lead = loop.members[access.at]
        starts.setdefault(stream, access.address - lead)
        own = (byte for byte in range(access.enable.bit_length()) if access.enable >> byte & 1)
        touched.setdefault(stream, (set(), set()))[access.store].update(
            access.address + byte for byte in own
        )
    return any(
        mine[1] & (theirs[0] | theirs[1]) or mine[0] & theirs[1]
        for (one, mine), (other, theirs) in combinations(touched.items(), 2)
        if one.keeps_from(other, alias)
        if alias is Alias.NONE or starts[one] != starts[other]
    )
