"""Guesses a loop's second arrival from an invariant that was found for it before.

Each time the invariant of an outer loop is weakened, those inside it are inferred again. If each
began from its first arrival alone, the time would grow exponentially with the depth of the nest.
"""

from __future__ import annotations

from dataclasses import replace

from beatwise.isa_models.base.word import Word
from beatwise.verify.induction.frame_words import frame_words, with_words
from beatwise.verify.trusted.frames import Bus
from beatwise.verify.trusted.product import Edge
from beatwise.verify.trusted.state import MEMORY, Key, Pair, Path, SymbolicState


def later_arrival(bus: Bus, first: Edge, old_first: Pair, old_invariant: Pair) -> Edge:
    """`first`, with each value moved as far as the old invariant moved it."""

    def side(path: Path, start: SymbolicState, settled: SymbolicState) -> Path:
        values: dict[Key, Word] = dict(path.values)
        for key, term in settled.values.items():
            terms = bus.read(path.values, key), bus.read(start.values, key), term
            values[key] = _moved_memory(bus, *terms) if key == MEMORY else _moved(*terms)
        return replace(path, values=values)

    return Edge(
        first.source,
        side(first.original, old_first.original, old_invariant.original),
        side(first.other, old_first.other, old_invariant.other),
    )


def _moved(now: Word, start: Word, settled: Word) -> Word:
    if settled is start:
        return now
    return now + (settled - start) if now.width == 32 else settled


def _moved_memory(bus: Bus, now: Word, start: Word, settled: Word) -> Word:
    """The words of the frame that the invariant keeps move like registers."""
    memories = bus.memories
    words = {
        address: _moved(*(memories.load(memory, address, 4) for memory in (now, start, settled)))
        for address in frame_words(memories, [start, settled])
    }
    return with_words(memories, _moved(now, start, settled), words)
