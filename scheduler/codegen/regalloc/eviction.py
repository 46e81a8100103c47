"""Frees registers for the schedule of a region, at the cost of saves, spills and reloads."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from beatwise.analysis.regions import bundles
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import find_webs
from beatwise.codegen.regalloc.slots import reload
from beatwise.codegen.regalloc.wrapping import Wrapped, with_another_register
from beatwise.isa_models.base.registers import Bank, Register

_NEAR = 6  # instructions between two uses that share one reload


def with_free_registers(
    wrapped: Wrapped,
    banks: Sequence[Bank],
    count: int,
    is_loop: bool,
    affordable: Callable[[Wrapped], bool],
) -> Wrapped:
    """Up to `count` more of each bank.

    What a loop only reads gives way last: in the most crowded bank, and if that is `affordable`.
    """
    crowded = _most_crowded(wrapped, banks) if is_loop else None
    for bank in (bank for bank in banks for _ in range(count)):
        reloading = filter(affordable, _reloading(wrapped, bank) if bank == crowded else ())
        wrapped = with_another_register(wrapped, bank, is_loop) or next(reloading, wrapped)
    return wrapped


def _most_crowded(wrapped: Wrapped, banks: Sequence[Bank]) -> Bank | None:
    """By the values for each register that they share."""
    webs = find_webs(wrapped.code, wrapped.context)
    values = Counter(web.register.bank for web in set(webs.at.values()) if not web.fixed)
    return max(banks, key=lambda bank: values[bank] / (1 + len(webs.free[bank])), default=None)


def _reloading(wrapped: Wrapped, bank: Bank) -> Iterator[Wrapped]:
    """With one register loaded anew wherever it is used, the least used first."""
    places = {each: _reload_places(wrapped, each) for each in _invariants(wrapped, bank)}
    for register in sorted(places, key=lambda each: (len(places[each]), len(_uses(wrapped, each)))):
        if (spilled := wrapped.spilled(register)) is not None:
            load = reload(wrapped.context.target, register, spilled[1])
            operations: list[Operation] = []
            for position, operation in enumerate(wrapped.operations):
                operations += [load, operation] if position in places[register] else [operation]
            yield replace(spilled[0], operations=operations)
            return


def _invariants(wrapped: Wrapped, bank: Bank) -> list[Register]:
    """The registers that the loop reads, always by their own name, and never writes."""
    barred = wrapped.written | wrapped.kept | wrapped.context.off_limits
    registers = (each for each in bank.members if barred.isdisjoint(each.units))
    return [
        each
        for each in registers
        if (uses := _uses(wrapped, each)) and each.units[0] not in wrapped.code[0].registers.fixed
        if all(each in wrapped.code[position].operands for position in uses)
    ]


def _uses(wrapped: Wrapped, register: Register) -> list[int]:
    return [n for n, each in enumerate(wrapped.code) if not each.reads.isdisjoint(register.units)]


def _reload_places(wrapped: Wrapped, register: Register) -> list[int]:
    uses, places, last = _uses(wrapped, register), [], -_NEAR - 1
    for bundle in (each for each in bundles(wrapped.code) if any(n in each for n in uses)):
        places += [bundle.start] if bundle.start - last > _NEAR else []
        last = bundle.start
    return places
