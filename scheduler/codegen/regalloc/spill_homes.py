"""The code that takes a demoted value to its home and back, within one run."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from beatwise.analysis.liveness import bytes_of
from beatwise.analysis.regions import bundles
from beatwise.analysis.values import slot_unit, value_of
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.webs import trace_webs
from beatwise.codegen.regalloc.runs import Run
from beatwise.codegen.regalloc.slots import Home, reload, store
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.isa_models.base.target import Target

# A value's home, or the instruction that makes it again.
SpillHomes = Mapping[Register, Home | Operation]


class Demoted(NamedTuple):
    """The live names that are not in registers, at the edges of a run."""

    start: frozenset[Register]
    end: frozenset[Register]


def with_spill_homes(run: Run, spill_homes: SpillHomes, absent: Demoted) -> Run:
    if not spill_homes:
        return run
    values, general = dict(run.context.values), run.context.target.registers.general
    singles: list[Unit] = []
    for name, home in spill_homes.items():
        if isinstance(home, Register):
            singles += home.units
        if name in absent.start and name.bank == general and not isinstance(home, Operation):
            unit = home.units[0] if isinstance(home, Register) else slot_unit(home)
            values[unit] = value_of(run.context.values, name.units[0])
    around = run.without(list(absent.end)).context
    around = replace(around, values=values, live_out=around.live_out | bytes_of(singles))
    return replace(run, operations=list(_with_transfers(run, spill_homes, absent)), context=around)


def _with_transfers(run: Run, spill_homes: SpillHomes, absent: Demoted) -> Iterator[Operation]:
    """Loads what arrives before its first use, and stores what leaves after its last write."""
    code, live_out = instructions_of(run.operations), run.context.live_out
    target = run.context.target
    webs = dict.fromkeys(trace_webs(code, live_out).values())
    loaded = [web for web in webs if web.arrives and web.register in absent.start]
    saved = [web for web in webs if web.leaves and web.writers and web.register in absent.end]
    remade = (web for web in saved if isinstance(spill_homes[web.register], Operation))
    unused = {web.writers[0] for web in remade if not web.readers}
    named, written = {web.register for web in webs}, {web.register for web in saved}
    for name in run.names_in(live_out):
        if name in absent.end and name not in absent.start and name not in written:
            yield from _stored(target, name, spill_homes[name])
    for bundle in bundles(code):
        for web in loaded:
            if min(*web.readers, *web.writers, len(code)) in bundle:
                yield _loaded(target, web.register, spill_homes[web.register])
        yield from (run.operations[position] for position in bundle if position not in unused)
        for web in saved:
            if web.writers[-1] in bundle:
                yield from _stored(target, web.register, spill_homes[web.register])
    for name in run.names_in(live_out):
        if name in absent.start and name not in absent.end and name not in named:
            yield _loaded(target, name, spill_homes[name])


def _loaded(target: Target, name: Register, home: Home | Operation) -> Operation:
    return (
        replace(home, reloads=True) if isinstance(home, Operation) else reload(target, name, home)
    )


def _stored(target: Target, name: Register, home: Home | Operation) -> list[Operation]:
    return [] if isinstance(home, Operation) else [store(target, name, home)]
