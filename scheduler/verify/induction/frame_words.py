"""The words of an exposed frame that an invariant keeps, though the rest of memory varies.

A pointer that is parked there then still has its root after a loop.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from beatwise.isa_models.base.word import Word, const
from beatwise.verify.trusted.memory import Memories, cells_of
from beatwise.verify.trusted.roots import root_of

_WHOLE = const(15, 4)


def frame_words(memories: Memories, arrivals: Sequence[Word]) -> list[Word]:
    """The addresses of those that, in each of these memories, no later store may have hit."""
    if len(set(arrivals)) == 1:
        return []
    first, *rest = (dict.fromkeys(_latest_words(memories, memory)) for memory in arrivals)
    return [address for address in first if all(address in own for own in rest)]


def with_words(memories: Memories, memory: Word, words: Mapping[Word, Word]) -> Word:
    for address, value in words.items():
        memory = memories.store(memory, address, value, _WHOLE)
    return memory


def _latest_words(memories: Memories, memory: Word) -> Iterator[Word]:
    aliasing = memories.aliasing
    sp = aliasing.contract.abi.registers.sp
    while memory.op == "layer" and aliasing.apart(sp, root_of(memory.args[1])):
        memory = memory.args[0]
    if memory.op == "layer" and root_of(memory.args[1]) == sp:
        for index, cell in cells_of(memory):
            if cell.op not in ("part", "apply"):  # which are no addresses
                yield memory.args[1] + 4 * index
