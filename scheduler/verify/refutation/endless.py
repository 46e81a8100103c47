"""Tells a run that never ends from one that is only long."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.execute.replay import TOO_LONG, Run
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.registers import Unit
from beatwise.verify.trusted.state import MEMORY

_LONGEST_CYCLE = 1000


def never_ends(run: Run) -> bool:
    """Whether it has come to a cycle in which no branch depends on anything that changes."""
    if run.stopped != TOO_LONG:
        return False
    registers, written, events = dict(run.registers), dict(run.written), len(run.events)
    cycle = run.go_round(_LONGEST_CYCLE)
    if not cycle or len(run.events) != events:
        return False
    changing = {unit for unit, value in run.registers.items() if registers.get(unit) != value}
    changing |= {MEMORY} if written != run.written else set()
    while (later := _spread(changing, cycle)) is not None:
        if later <= changing:
            return True
        changing |= later
    return False


def _spread(changing: set[Unit], cycle: Sequence[Located]) -> set[Unit] | None:
    """What depends on `changing` after the cycle. None if a branch does."""
    affected = set(changing)
    for at in cycle:
        instruction, accesses = at.instruction, at.instruction.effect.accesses
        loads = any(not access.store for access in accesses)
        if affected.isdisjoint(instruction.reads) and not (loads and MEMORY in affected):
            affected -= instruction.writes
        elif instruction.effect.branch is not None:
            return None
        else:
            affected |= instruction.writes | {MEMORY for access in accesses if access.store}
    return affected
