"""Applies the rewrites that save issue cycles until none is left."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.flow.surroundings import Surroundings
from beatwise.isa_models.core import Core
from beatwise.operations.motion import Straight, chunks
from beatwise.operations.operation import Operation
from beatwise.rewriting.constants import Constants
from beatwise.rewriting.peephole import Peephole
from beatwise.rewriting.reforming import reformed
from beatwise.rewriting.steps import gathered

_CHUNK = 128  # instructions; each rewrite costs time in proportion to this


def simplified(
    core: Core, operations: Sequence[Operation], surroundings: Surroundings, constants: Constants
) -> list[Operation]:
    """Code with physical registers stays valid as it stands. A closing branch stays last."""
    peephole = Peephole(core, constants)
    result: list[Operation] = []
    for straight in chunks(operations, surroundings, _CHUNK):
        position = 0
        while position < len(straight.code):
            if (improved := peephole.improved(straight, position)) is None:
                position += 1
            else:
                straight, position = Straight(improved, straight.surroundings), max(0, position - 1)
        while (improved := gathered(straight) or reformed(core, straight)) is not None:
            straight = Straight(improved, straight.surroundings)
        result += straight.operations
    return result + [each for each in operations[-1:] if each.instruction.effect.branch]
