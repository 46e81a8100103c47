"""Chooses the further registers that a scope saves, so that its values need fewer spills."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.analysis.scopes import Scope
from beatwise.codegen.regalloc.frames import lendable, must_save
from beatwise.codegen.regalloc.runs import Run
from beatwise.isa_models.base.registers import Bank, Register, Unit


def borrowed(scope: Scope, runs: Sequence[Run], extra: int) -> frozenset[Unit]:
    """As many as are lacking in each bank and `extra` more, as far as the frame has room."""
    lacking: dict[Bank, int] = {}
    for run in runs:
        for bank, excess in run.pressure.excess.items():
            lacking[bank] = max(lacking.get(bank, 0), excess + extra)
    units: set[Unit] = set()
    for bank, count in lacking.items():
        for register in lendable(scope, bank)[:count]:
            if scope.target.registers.word_bytes * len(units.union(register.units)) <= scope.room:
                units.update(register.units)
    return frozenset(units)


def spare_singles(scope: Scope, runs: Sequence[Run]) -> tuple[Register, ...]:
    """Floating-point registers for general ones to wait in, where a move is cheaper than a load."""
    registers = scope.target.registers
    if registers.vector in scope.target.banks:
        return ()
    costly, floating = must_save(scope), registers.floating_units
    # Saving one takes as long as a few spills to the stack gain, and as much room.
    has_room = scope.room >= 2 * registers.word_bytes * len(floating)
    repeated = any(run.weight > 1 for run in runs) and has_room
    units = [unit for unit in floating if unit in scope.spare and (repeated or unit not in costly)]
    units.sort(key=costly.__contains__)
    named = {
        operand
        for run in runs
        for operation in run.operations
        for operand in operation.instruction.operands
        if isinstance(operand, Register) and operand.symbolic and operand.bank == registers.floating
    }
    return tuple(map(registers.holder, units[len(named) :]))
