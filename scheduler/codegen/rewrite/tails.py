"""Splits a tail-predicated loop into a plain one over full vectors, and itself for the rest.

The lane mask belongs to one pass, so only the plain loop can be pipelined or unrolled. It leaves
at least one element over. The last pass is then the source's own, and so are the count and the
lanes that it leaves unchanged.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from beatwise.analysis.liveness import bytes_of, is_live
from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.frames import lendable
from beatwise.codegen.regalloc.pressure import pool
from beatwise.codegen.rewrite.unrolled import CannotUnroll, Trailer, Unrolled
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register


def is_tail_predicated(body: Sequence[Operation]) -> bool:
    return body[-1].instruction.tail is not None


def split(body: Sequence[Operation], context: RegionContext, factor: int) -> Unrolled:
    """The plain loop holds `factor` passes."""
    *work, branch = body
    builder, last, trips = context.target.builder, branch.instruction, context.trips
    counter, plain = builder.LOOP_COUNTER, [_unmasked(each) for each in work]
    if last.registers.tail_size.unit not in last.writes or branch.spelled is None:
        raise CannotUnroll("its branch does not count the elements")
    if any(str(counter) in each.reads | each.writes for each in instructions_of(plain)):
        raise CannotUnroll(f"its body uses {counter}")
    elements = factor * last.lanes
    if factor & (factor - 1) or elements - 1 > builder.MOST_MASK:
        most = (builder.MOST_MASK + 1) // last.lanes
        raise CannotUnroll(f"the factor must be a power of two, and at most {most}")
    if trips is not None and trips <= factor:
        raise CannotUnroll(f"it makes only {trips} passes")
    live = context.live_before(instructions_of(body))
    if trips is None and live & bytes_of(context.target.registers.flags):
        raise CannotUnroll("the flags are live where its count would be tested")
    kept = _free_register(instructions_of(body), context)
    setup = builder.add_to(kept, counter, -1), builder.shift_down(counter, kept, elements)
    finish = builder.low_bits(kept, elements - 1), builder.add(kept, 1)
    ends = replace(
        branch,
        instruction=builder.plain_loop_end(last),
        spelled=builder.plain_loop_end(branch.spelled),
    )
    unmask, restart = Operation(builder.end_tail()), Operation(builder.start_tail(last, kept))
    return Unrolled(
        factor,
        [*plain * factor, ends],
        _keeping(kept, replace(context.run(setup)[1], trips=trips and (trips - 1) // factor)),
        list(map(Operation, setup)),
        Trailer(elements, trips is None, unmask, restart, body),
        list(map(Operation, finish)),
    )


def _unmasked(operation: Operation) -> Operation:
    return replace(operation, instruction=operation.instruction.unmasked)


def _free_register(code: Sequence[Instruction], context: RegionContext) -> Register:
    """For the count of elements. One that must be saved comes last."""
    file, scope = context.target.registers, context.scope
    named = {unit for each in code for unit in each.reads | each.writes}
    unnamed = [r for r in pool(file.general, file, context.off_limits) if str(r) not in named]
    dead = [each for each in unnamed if not is_live(str(each), context.live_out)]
    spare = lendable(scope, file.general) if scope and scope.room >= file.word_bytes else []
    for register in (*dead, *(each for each in spare if each in unnamed)):
        return register
    raise CannotUnroll("no register is free for the count of its last elements")


def _keeping(register: Register, context: RegionContext) -> RegionContext:
    """The trailer follows the plain loop, and needs all that another pass would."""
    live, scope = context.live_out | bytes_of(register.units), context.scope
    return replace(
        context,
        live_out=live,
        live_after_loop=live,
        off_limits=context.off_limits.union(register.units),
        scope=scope and replace(scope, taken=scope.taken.union(register.units)),
    )
