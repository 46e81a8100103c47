"""What a compiler knows of the functions that it has made."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from beatwise.frontend.contract.model import MemoryOrder
from beatwise.isa_models.base.registers import Unit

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


def memory_order(is_ordered: bool, has_volatile_vectors: bool) -> MemoryOrder:
    if has_volatile_vectors:
        return MemoryOrder.DEVICE
    return MemoryOrder.ORDERED if is_ordered else MemoryOrder.RAM
