"""What a compiler knows of the functions that it has made."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from beatwise.frontend.compiled.listing import texts_of_functions
from beatwise.frontend.contract.model import MemoryOrder
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.target import Target

NOT_OPTIMIZED = "it is compiled without optimization"
VOLATILE_LOCAL = "it has a volatile local variable, as a delay loop does"


@dataclass(frozen=True)
class Function:
    results: frozenset[Unit] | None  # None where its type does not tell
    places: Mapping[str, str]  # the register or stack word of each parameter that has just one
    restricted: frozenset[str]  # parameters
    memory: MemoryOrder
    kept: str | None = None  # why it must stay as it is


@dataclass(frozen=True)
class Facts:
    functions: Mapping[str, Function]  # by symbol
    fixed: frozenset[Unit]  # what the compiler may not use, such as global register variables
    platform_is_free: bool


def memory_order(
    is_ordered: object, has_volatile_vectors: object, inline: Iterable[str], target: Target
) -> MemoryOrder:
    """`inline` is the text of each statement of inline assembly."""
    if has_volatile_vectors or any(map(target.compilers.vector_access.search, inline)):
        return MemoryOrder.DEVICE
    return MemoryOrder.ORDERED if is_ordered else MemoryOrder.RAM


def with_handlers_kept(facts: Facts, assembly: str, target: Target) -> Facts:
    """The proof follows no exception, so it says nothing of what a handler finds."""
    texts, functions = texts_of_functions(assembly), dict(facts.functions)
    for name, own in facts.functions.items():
        if target.compilers.handles_exceptions.search(texts.get(name, "")):
            functions[name] = replace(own, kept=own.kept or "it handles exceptions")
    return replace(facts, functions=functions)
