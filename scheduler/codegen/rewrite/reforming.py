"""Forms IT and VPT blocks anew: joins them, fuses their compare, and orders their members."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.rewriting import Blocks
from beatwise.isa_models.base.timing_classes import TimingClass
from beatwise.timing.simulator import Pipeline

RULE = "blocks formed anew"
_REACH = 12  # instructions between two parts that may be joined


def reformed(core: Core, straight: Straight) -> list[Operation] | None:
    """The code with one block changed for the better, if there is one."""
    for second in (bundle for bundle in straight.bundles if len(bundle) > 1):
        nearby = (each for each in straight.bundles if 0 <= second.start - each.stop <= _REACH)
        for first in reversed(list(nearby)):
            block = _joint_block(straight, first, second)
            if block and (joined := straight.joined(first, second, block)):
                return joined
        if (block := _best_order(core, straight, second)) is not None:
            old = straight.operations
            return [*old[: second.start], *block, *old[second.stop :]]
    return None


def _joint_block(straight: Straight, first: range, second: range) -> list[Operation] | None:
    head, *leading = straight.operations[first.start : first.stop]
    opener, *members = straight.operations[second.start : second.stop]
    blocks = straight.context.target.blocks
    compares = head.instruction.form.timing is TimingClass.VECTOR_COMPARE
    if opener.instruction.form.timing is TimingClass.VECTOR_COMPARE or not (leading or compares):
        return None
    if not leading:
        return _formed(blocks, head, members, head.instruction)
    if head.instruction.form.timing is TimingClass.VECTOR_COMPARE:
        return _formed(blocks, head, [*leading, *members], blocks.compare_in(head.instruction))
    return _formed(blocks, head, [*leading, *members], None)


def _formed(
    blocks: Blocks, model: Operation, members: Sequence[Operation], compare: Instruction | None
) -> list[Operation] | None:
    block = blocks.form_block(instructions_of(members), compare)
    if block is None or len(block) != len(members) + 1:
        return None
    pairs = zip([replace(model, rule=RULE), *members], block, strict=True)
    return [replace(operation, instruction=instruction) for operation, instruction in pairs]


def _best_order(core: Core, straight: Straight, bundle: range) -> list[Operation] | None:
    """The members in an order with fewer stalls."""
    opener, members = straight.operations[bundle.start], bundle[1:]

    def cycles(order: Sequence[int]) -> int:
        pipeline = Pipeline(core)
        pipeline.run([straight.code[n] for n in (bundle.start, *order)], [None] * len(bundle))
        return pipeline.finished

    def allowed(order: Sequence[int]) -> bool:
        swapped = ((a, b) for n, a in enumerate(order) for b in order[n + 1 :] if a > b)
        return all(straight.may_pass(range(a, a + 1), range(b, b + 1)) for a, b in swapped)

    best = min(filter(allowed, permutations(members)), key=cycles)
    if best == tuple(members):
        return None
    ordered = [straight.operations[position] for position in best]
    blocks = straight.context.target.blocks
    compares = opener.instruction.form.timing is TimingClass.VECTOR_COMPARE
    compare = blocks.compare_in(opener.instruction) if compares else None
    return _formed(blocks, opener, ordered, compare)
