"""The words that a contract could add for a region, each with what the search would then know."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from beatwise.analysis.memory import Memory
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.values import Span, pointer_in, root_name
from beatwise.frontend.contract.addresses import is_field
from beatwise.frontend.contract.model import STREAM_WORDS, Alias, MemoryOrder, StreamPromise
from beatwise.frontend.contract.streams import loop_label
from beatwise.frontend.machine.program import Program

_STRENGTH = list(Alias).index


class Stronger(NamedTuple):
    words: str  # as `--contract` takes them
    context: RegionContext
    rivals: tuple[str, ...] = ()  # weaker or simpler words, which it must beat to be worth naming


def memory_words(
    program: Program, present: RegionContext, spans: Sequence[Span], has_callers: bool
) -> list[Stronger]:
    """The weakest first. Without sight of its callers, a called routine knows no buffers."""
    contract = present.memory.contract
    if contract.memory is MemoryOrder.DEVICE:
        return []
    is_ordered = contract.memory is MemoryOrder.ORDERED
    ram = present.with_contract(memory=MemoryOrder.RAM) if is_ordered else present
    found = [Stronger("memory=ram", ram)] * is_ordered
    # Any other word implies that one, unless `memory=ordered` is there to overrule it.
    prefix = "memory=ram " * (
        is_ordered and (contract.alias is not Alias.ANY or bool(contract.streams))
    )
    for words, context in () if has_callers and not ram.memory.callers else _of_buffers(ram, spans):
        found.append(Stronger(prefix + words, context, tuple(each.words for each in found)))
    buffers = list(found)
    for alias, words, context in _of_streams(program, ram):
        is_weak = alias is Alias.INPLACE
        rivals = [each for each in found if not (is_weak and "=none" in each.words)]
        found.append(Stronger(prefix + words, context, tuple(each.words for each in rivals)))
        if is_weak and buffers and "=none" in buffers[-1].words:
            both = buffers[-1].context.with_contract(streams=context.memory.contract.streams)
            found.append(
                Stronger(f"{buffers[-1].words} {words}", both, tuple(e.words for e in found))
            )
    return found


def _of_buffers(ram: RegionContext, spans: Sequence[Span]) -> Iterator[tuple[str, RegionContext]]:
    outermost = list(ram.memory.outermost(spans))
    weakest = min((memory.contract.alias for memory, _ in outermost), key=_STRENGTH)
    for alias in list(Alias)[_STRENGTH(weakest) + 1 :]:
        yield f"alias={alias}", ram.with_promises(alias=alias)
    fields = dict.fromkeys(name for memory, own in outermost for name in _fields(memory, own))
    if fields:
        named = dict.fromkeys(name for memory, _ in outermost for name in memory.contract.buffers)
        words = "alias=none " * (weakest is not Alias.NONE) + f"buffers={','.join(fields)}"
        yield words, ram.with_promises(alias=Alias.NONE, buffers=(*named, *fields))


def _fields(memory: Memory, spans: Sequence[Span]) -> Iterator[str]:
    """The loaded pointers that have no name yet, and that a contract could name."""
    for pointer in (pointer_in(span.base) for span in spans):
        name = "" if pointer is None else root_name(pointer, memory.target.registers) or ""
        is_own = any(f"&{section}" in name for section in memory.sections)
        if is_field(name) and name not in memory.contract.buffers and not is_own:
            yield name


def _of_streams(program: Program, ram: RegionContext) -> Iterator[tuple[Alias, str, RegionContext]]:
    if (streams := ram.memory.streams) is None:
        return
    label = loop_label(program, streams.head)
    for alias in list(Alias)[_STRENGTH(ram.memory.streams_at(streams.head)) + 1 :]:
        if not _are_seen_to_meet(ram, alias):
            promises = (StreamPromise(alias, streams.head), *ram.memory.contract.streams)
            words = f"streams{f'({label})' if label else ''}={STREAM_WORDS[alias]}"
            yield alias, words, ram.with_contract(streams=promises)


def _are_seen_to_meet(context: RegionContext, alias: Alias) -> bool:
    """Whether two streams start so near each other that the word would be false."""
    assert context.memory.streams is not None
    return any(
        abs(first - second) < max(abs(one.step), 1) * (context.trips or 2)
        and (alias is Alias.NONE or first != second)
        for starts in context.memory.streams.starts.values()
        for (one, first), (other, second) in combinations(starts.items(), 2)
        if (one.stores or other.stores) and one.keeps_from(other, alias)
    )
