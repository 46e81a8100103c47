"""Moves values out of their registers between runs, where the runs gain by having them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from beatwise.flow.liveness import bytes_of
from beatwise.flow.regions import bundles
from beatwise.flow.values import slot_unit, value_of
from beatwise.isa_models.registers import Register, Unit
from beatwise.lowering.runs import Run
from beatwise.operations.operation import Operation, instructions_of
from beatwise.operations.webs import register_operands, trace_webs
from beatwise.spills.pressure import symbolic_in
from beatwise.spills.spilling import Draft, is_plain_definition, spill
from beatwise.spills.stash import Home, Homes, Stash, reload, store

# A value's home, or the instruction that makes it again.
Refuges = Mapping[Register, Home | Operation]


def demoted(
    runs: Sequence[Run], fixed: frozenset[Register], stash: Stash
) -> tuple[list[Run], Stash]:
    """The runs of a scope with their demotions, and what is left of the stash.

    The names in `fixed` cross the edge of the scope, where no slot lasts.
    """
    tight = [r for r in runs if r.pressure.overflows]
    chosen: dict[Register, Operation | None] = {}
    candidates = _candidates(runs, tight, fixed)
    least = _cost(runs, chosen, stash) if candidates else (0, 0)
    for name in candidates:
        trial = chosen | {name: _recipe(name, runs, stash)}
        if (cost := _cost(runs, trial, stash)) < least:
            chosen, least = trial, cost
    refuges, rest = _housed(chosen, stash)
    return [_with_refuges(run, refuges) for run in runs], rest


def _candidates(
    runs: Sequence[Run], tight: Sequence[Run], fixed: frozenset[Register]
) -> list[Register]:
    """The names that cross an edge of a tight run, the least used first."""
    uses: Counter[Register] = Counter()
    barred = set(fixed)
    for run in runs:
        for instruction in instructions_of(run.operations):
            for register in register_operands(instruction).values():
                uses[register] += run.weight
                written = not instruction.writes.isdisjoint(register.units)
                if (instruction.effect.branch and written) or (
                    instruction.tail and register.bank == "q"
                ):
                    barred.add(register)
    crossing = {n for run in tight for n in symbolic_in(run.live_in | run.surroundings.live_out)}
    return sorted(crossing - barred, key=lambda name: (uses[name], str(name)))


def _recipe(name: Register, runs: Sequence[Run], stash: Stash) -> Operation | None:
    operations = (operation for run in runs for operation in run.operations)
    first, *others = (
        each for each in operations if not each.instruction.writes.isdisjoint(name.units)
    )
    constant = not others and not first.instruction.reads
    return first if constant and is_plain_definition(first, stash.literals) else None


def _housed(chosen: Mapping[Register, Operation | None], stash: Stash) -> tuple[Refuges, Stash]:
    homes = Homes(stash)
    # The most used come last in `chosen`, and should have the S registers.
    refuges = {name: chosen[name] or homes.take(name.bank) for name in reversed(list(chosen))}
    return refuges, homes.rest


def _cost(
    runs: Sequence[Run], chosen: Mapping[Register, Operation | None], stash: Stash
) -> tuple[int, int]:
    """Registers still lacking, then instructions run."""
    refuges, rest = _housed(chosen, stash)
    changed = [_with_refuges(run, refuges) for run in runs]
    spilled = [(spill(Draft(run.operations, rest), run.surroundings), run) for run in changed]
    return (
        sum(each.shortage for each, _ in spilled),
        sum(len(each.operations) * run.weight for each, run in spilled),
    )


def _with_refuges(run: Run, refuges: Refuges) -> Run:
    if not refuges:
        return run
    values = dict(run.surroundings.values)
    singles: list[Unit] = []
    for name, home in refuges.items():
        if isinstance(home, Register):
            singles += home.units
        if name.bank == "r" and not isinstance(home, Operation):
            unit = home.units[0] if isinstance(home, Register) else slot_unit(home)
            values[unit] = value_of(run.surroundings.values, name.units[0])
    around = run.without(list(refuges)).surroundings
    around = replace(around, values=values, live_out=around.live_out | bytes_of(singles))
    return replace(run, operations=list(_with_transfers(run, refuges)), surroundings=around)


def _with_transfers(run: Run, refuges: Refuges) -> Iterator[Operation]:
    """Loads what arrives before its first use, and stores what leaves after its last write."""
    code = instructions_of(run.operations)
    webs = dict.fromkeys(trace_webs(code, run.surroundings.live_out).values())
    own = [(web, refuges[web.register]) for web in webs if web.register in refuges]
    unused = {
        web.writers[0] for web, home in own if isinstance(home, Operation) and not web.readers
    }
    for bundle in bundles(code):
        for web, home in own:
            if web.arrives and min(*web.readers, *web.writers, len(code)) in bundle:
                yield (
                    replace(home, reloads=True)
                    if isinstance(home, Operation)
                    else reload(web.register, home)
                )
        yield from (run.operations[position] for position in bundle if position not in unused)
        for web, home in own:
            changed = web.leaves and web.writers and web.writers[-1] in bundle
            if changed and not isinstance(home, Operation):
                yield store(web.register, home)
