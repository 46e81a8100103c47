"""Repeats a loop's body, so that its counter and its branch run less often."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from beatwise.analysis.footprint import bump
from beatwise.analysis.liveness import Live, bytes_of, live_after_each, read_and_overwritten
from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.rewrite.counters import stack_slots
from beatwise.codegen.rewrite.counts import remainder_for, tested
from beatwise.codegen.rewrite.tails import is_tail_predicated, split
from beatwise.codegen.rewrite.unrolled import CannotUnroll, Remainder, Unrolled
from beatwise.isa_models.base.builder import CodeBuilder, Relation
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.timing_classes import TimingClass


def unrolled(body: Sequence[Operation], context: RegionContext, factor: int) -> Unrolled:
    if is_tail_predicated(body):
        return split(body, context, factor)
    *work, branch = body
    builder = context.target.builder
    counter = builder.LOOP_COUNTER
    counted = branch.instruction.form.timing is TimingClass.LOOP_END
    if counted and any(str(counter) in each.reads | each.writes for each in instructions_of(work)):
        raise CannotUnroll(f"its body uses {counter}")
    repeated = _repeated(body, context, factor)
    if (trips := context.trips) is not None:
        if trips < factor:
            raise CannotUnroll(f"it makes only {trips} passes")
        count = map(Operation, builder.constant(counter, trips // factor) if counted else [])
        around = replace(context, trips=trips // factor)
        return Unrolled(factor, repeated, around, [*work * (trips % factor), *count])
    if factor & (factor - 1):
        raise CannotUnroll("its count is not known, so the factor must be a power of two")
    if context.live_before(instructions_of(body)) & bytes_of(context.target.registers.flags):
        raise CannotUnroll("the flags are live where its count would be tested")
    if not counted:
        return Unrolled(factor, repeated, context, (), remainder_for(body, context, factor))
    # `le` takes a count of 0 for 1, which the test alone would get wrong.
    guard, enough = builder.compare(counter, factor), builder.jump("test", Relation.AT_LEAST)
    test = builder.test_bits(counter, factor - 1)
    remainder = Remainder([Operation(guard)], enough, [Operation(test)], body)
    divide = Operation(builder.shift_down(counter, counter, factor))
    return Unrolled(factor, repeated, context, [divide], remainder)


def _repeated(body: Sequence[Operation], context: RegionContext, factor: int) -> list[Operation]:
    """Without the compares and counter steps that only the dropped branches needed."""
    *work, branch = body
    code, builder = instructions_of(work), context.target.builder
    live = context.live_before([*code, branch.instruction])
    idle, last, position = _only_for_the_branch(body, context, live), list(work), tested(code)
    flags_after = live_after_each(code, live)[position + 1]
    if position >= 0 and not flags_after & bytes_of(context.target.registers.flags):
        counts = builder.comparison(code[position], branch.instruction) is not None
        if counts and (scaled := _scaled_counter(builder, code, position, factor)):
            last[position] = replace(work[position], instruction=scaled)
            idle.add(position)
    others = [operation for position, operation in enumerate(work) if position not in idle]
    return [*others * (factor - 1), *last, branch]


def _only_for_the_branch(body: Sequence[Operation], context: RegionContext, live: Live) -> set[int]:
    """`live` is at the loop's head. A result that nothing ever read may be a wipe, and stays."""
    *code, branch = instructions_of(body)
    with_branch = live_after_each(code, live | bytes_of(branch.reads))
    slots, idle = stack_slots(code, context), set()
    for position, instruction in reversed(list(enumerate(code))):
        effect, (read, overwritten) = instruction.effect, read_and_overwritten(instruction)
        pure = not effect.accesses or (position in slots and not effect.accesses[0].store)
        plain = not (effect.accumulates or instruction.condition or instruction.predicate)
        was_read = overwritten & with_branch[position + 1]
        if pure and plain and not instruction.block_length and was_read and not overwritten & live:
            idle.add(position)
        else:
            live = live & ~overwritten | read
    return idle


def _scaled_counter(
    builder: CodeBuilder, code: Sequence[Instruction], position: int, factor: int
) -> Instruction | None:
    counter, step = code[position], bump(code[position])
    if step is None or sum(step[0] in each.reads | each.writes for each in code) > 1:
        return None
    return builder.scaled_counter(counter, step[1], factor)
