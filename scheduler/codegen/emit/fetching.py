"""Picks an encoding for each instruction of a stretch, for the least cost in cycles and bytes.

The cycles are those that depend on encodings and addresses, as `timing/placed.py` counts them.
They depend only on the offset within a word and on whether the last instruction can still share
its cycle, so one pass over those few states finds the best choice.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.timing.placed import Fetch, Placed, fetch_delay
from beatwise.timing.rules import may_pair

WORD, HALF = 4, 2
_STRADDLING_VECTORS = 3  # bytes: no stall is modelled for such a run, but it is worth a widening
_MOVED = 1 << 30  # for moving what follows the stretch off its alignment


@dataclass(frozen=True)
class Slot:
    """An instruction, or else a directive that aligns to a word."""

    instruction: Instruction | None
    sizes: Sequence[int]  # to choose from, the preferred one first; a directive of 0 is left out
    price: float  # of a cycle here, in bytes
    is_target: bool = False  # a branch or a return leads here
    aligns_vectors: bool = True
    scarcity: int = 1  # what each of its own bytes counts for


class _State(NamedTuple):
    offset: int  # within a word
    partner: bool


class _Way(NamedTuple):
    cost: float
    choice: int = 0
    before: _Way | None = None


def cheapest(
    core: Core, slots: Sequence[Slot], start: int, end: int | None
) -> tuple[list[int], int]:
    """The size of each slot, and where they end within a word: at `end`, if that can be."""
    ways = {_State(start % WORD, False): _Way(0)}
    for slot, straddling, pairing in zip(slots, *_stakes(core, slots), strict=True):
        onward: dict[_State, _Way] = {}
        for state, way in ways.items():
            for size in slot.sizes:
                cost, following = _step(slot, size, state, straddling, pairing)
                if following not in onward or way.cost + cost < onward[following].cost:
                    onward[following] = _Way(way.cost + cost, size, way)
        ways = onward
    wanted = range(WORD) if end is None else [end % WORD]
    last = min(ways, key=lambda state: ways[state].cost + _MOVED * (state.offset not in wanted))
    return list(_choices(ways[last]))[::-1], last.offset


def _choices(way: _Way) -> Iterator[int]:
    while way.before is not None:
        yield way.choice
        way = way.before


def _step(
    slot: Slot, size: int, state: _State, straddling: float, pairing: float
) -> tuple[float, _State]:
    if slot.instruction is None:
        pads = bool(size and state.offset)
        return (HALF * slot.scarcity + slot.price, _State(0, False)) if pads else (0, state)
    cost = size * slot.scarcity + (size != slot.sizes[0]) / 1024
    if size == WORD:
        return cost + (straddling if state.offset else 0), _State(state.offset, False)
    saved = pairing if state.partner else 0
    return cost - saved, _State((state.offset + size) % WORD, not saved)


def _stakes(core: Core, slots: Sequence[Slot]) -> tuple[list[float], list[float]]:
    """For each slot, what it costs to straddle two words, and what it saves to share a cycle."""
    straddling, pairing = [0.0] * len(slots), [0.0] * len(slots)
    last: Instruction | None = None
    in_vectors = False  # the present run of long instructions has one of those
    for n, slot in enumerate(slots):
        if (this := slot.instruction) is None:
            continue
        fetch = Fetch(Placed(last or this, 0, WORD), slot.is_target)
        if WORD in slot.sizes and (last or slot.is_target):
            straddling[n] = slot.price * fetch_delay(core, fetch, Placed(this, HALF, WORD))
        if this.has(Trait.VECTOR) and slot.aligns_vectors and not in_vectors:
            straddling[n] += _STRADDLING_VECTORS
        in_vectors = HALF not in slot.sizes and (in_vectors or this.has(Trait.VECTOR))
        if HALF in slot.sizes and last and not slot.is_target and may_pair(core, last, this):
            pairing[n] = slot.price * last.writes.isdisjoint(this.reads)
        last = this
    return straddling, pairing
