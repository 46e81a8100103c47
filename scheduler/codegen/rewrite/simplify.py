"""Applies the rewrites that save issue cycles until none is left."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.motion import Straight, chunks
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.rewrite.constants import Constants
from beatwise.codegen.rewrite.peephole import Peephole
from beatwise.codegen.rewrite.pointer_copies import bypassed
from beatwise.codegen.rewrite.reforming import reformed
from beatwise.codegen.rewrite.steps import gathered
from beatwise.isa_models.base.core import Core

_CHUNK = 128  # instructions; each rewrite costs time in proportion to this


def simplified(
    core: Core, operations: Sequence[Operation], context: RegionContext, constants: Constants
) -> list[Operation]:
    """Code with physical registers stays valid as it stands. A closing branch stays last."""
    peephole = Peephole(context.target, constants)
    result: list[Operation] = []
    for straight in chunks(operations, context, _CHUNK):
        position = 0
        while position < len(straight.code):
            if (improved := peephole.improved(straight, position)) is None:
                position += 1
            else:
                position = max(0, position - max(1, len(straight.code) - len(improved)))
                straight = Straight(improved, straight.context)
        while improved := bypassed(straight) or gathered(straight) or reformed(core, straight):
            straight = Straight(improved, straight.context)
        result += straight.operations
    return result + [each for each in operations[-1:] if each.instruction.effect.branch]
