"""Runs the full passes of a tail-predicated loop without their lane mask.

Their terms are then those of a plain loop. Either way is right for a full pass, so which one is
taken is a guess: the follower drops a mask unless the leader has used it too.
"""

from __future__ import annotations

from collections.abc import Mapping

from beatwise.frontend.machine.program import Located
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.word import Word
from beatwise.verify.trusted.execution import Executor, Way
from beatwise.verify.trusted.solver import Solver
from beatwise.verify.trusted.state import Key, Path


def leaves_masks(code: Code) -> bool:
    """Whether it ends tail predication other than at the end of a loop."""
    masked = (at.instruction for at in code.instructions if at.instruction.tail)
    return any(
        own.registers.tail_size.unit in own.writes and not own.effect.branch for own in masked
    )


def count_in(code: Code, values: Mapping[Key, Word]) -> Word:
    """The lanes from this one up are off."""
    return values[str(code.program.target.builder.LOOP_COUNTER)]


def unmasked_way(
    solver: Solver, executor: Executor, path: Path, at: Located, may_drop: bool
) -> Way | None:
    """The one way of an instruction under a mask, if the facts say that no lane is off."""
    if at.instruction.effect.branch is not None:
        return None
    count = count_in(executor.code, path.values)
    full = ~count.ult(at.instruction.lanes)
    if may_drop and count not in path.masks and solver.implies(path.facts, full):
        return Way(full, False, unmasked=True)
    path.masks |= {count}
    return None
