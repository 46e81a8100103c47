"""Chooses the further registers that a scope saves, so that its values need fewer spills."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.analysis.scopes import Scope
from beatwise.codegen.regalloc.frames import lendable, must_save
from beatwise.codegen.regalloc.runs import Run
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.registers import FP_UNITS, Register, Unit


def borrowed(scope: Scope, runs: Sequence[Run], extra: int) -> frozenset[Unit]:
    """As many as are lacking in each bank and `extra` more, as far as the frame has room."""
    lacking: dict[str, int] = {}
    for run in runs:
        for bank, excess in run.pressure.excess.items():
            lacking[bank] = max(lacking.get(bank, 0), excess + extra)
    units: set[Unit] = set()
    for bank, count in lacking.items():
        for register in lendable(scope, bank)[:count]:
            if 4 * len(units.union(register.units)) <= scope.room:
                units.update(register.units)
    return frozenset(units)


def spare_singles(core: Core, scope: Scope, runs: Sequence[Run]) -> tuple[Register, ...]:
    """S registers for core registers to wait in, where a move is cheaper than a load."""
    if "mve" in core.features:
        return ()
    costly = must_save(scope)
    # Saving one takes as long as a few spills to the stack gain, and as much room.
    repeated = any(run.weight > 1 for run in runs) and scope.room >= 8 * len(FP_UNITS)
    units = [unit for unit in FP_UNITS if unit in scope.spare and (repeated or unit not in costly)]
    units.sort(key=costly.__contains__)
    named = {
        operand
        for run in runs
        for operation in run.operations
        for operand in operation.instruction.operands
        if isinstance(operand, Register) and operand.symbolic and operand.bank == "s"
    }
    return tuple(Register("s", FP_UNITS.index(unit)) for unit in units[len(named) :])
