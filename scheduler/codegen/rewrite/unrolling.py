"""Repeats a loop's body, so that its counter and its branch run less often."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from beatwise.analysis.footprint import bump
from beatwise.analysis.liveness import bytes_of, is_live, live_after_each
from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.pressure import pool
from beatwise.codegen.rewrite.tails import is_tail_predicated, split
from beatwise.codegen.rewrite.unrolled import CannotUnroll, Remainder, Unrolled
from beatwise.isa_models.base.builder import CodeBuilder
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.timing_classes import TimingClass


def unrolled(body: Sequence[Operation], context: RegionContext, factor: int) -> Unrolled:
    *work, branch = body
    builder = context.target.builder
    counter = builder.LOOP_COUNTER
    counted = branch.instruction.form.timing is TimingClass.LOOP_END
    if is_tail_predicated(body):
        return split(body, context, factor)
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
        remainder = Remainder((), _test(body, context, factor), body)
        return Unrolled(factor, repeated, context, (), remainder)
    # `le` takes a count of 0 for 1, which the test alone would get wrong.
    guard = Operation(builder.compare(counter, factor))
    test = Operation(builder.test_bits(counter, factor - 1))
    divide = Operation(builder.shift_down(counter, counter, factor))
    return Unrolled(factor, repeated, context, [divide], Remainder([guard], [test], body))


def _repeated(body: Sequence[Operation], context: RegionContext, factor: int) -> list[Operation]:
    """Without the compares and counter steps that only the dropped branches needed."""
    *work, branch = body
    code, builder = instructions_of(work), context.target.builder
    flags = context.target.registers.flags
    live = live_after_each(code, context.live_before([*code, branch.instruction]))
    unread = {n for n, each in enumerate(code) if not bytes_of(each.writes & flags) & live[n + 1]}
    idle = {n for n in unread if code[n].writes and code[n].writes <= flags}
    last = list(work)
    tested = _tested(code)
    counts = tested in unread and builder.jumps_if_unequal(branch.instruction)
    if counts and (scaled := _scaled_counter(builder, code, tested, factor)):
        last[tested] = replace(work[tested], instruction=scaled)
        idle.add(tested)
    others = [operation for position, operation in enumerate(work) if position not in idle]
    return [*others * (factor - 1), *last, branch]


def _tested(code: Sequence[Instruction]) -> int:
    """The position of the last instruction that sets Z, or -1."""
    setters = (n for n, each in enumerate(code) if each.registers.zero_flag in each.writes)
    return max(setters, default=-1)


def _scaled_counter(
    builder: CodeBuilder, code: Sequence[Instruction], position: int, factor: int
) -> Instruction | None:
    counter, step = code[position], bump(code[position])
    if step is None or sum(step[0] in each.reads | each.writes for each in code) > 1:
        return None
    return builder.scaled_counter(counter, step[1], factor)


def _test(body: Sequence[Operation], context: RegionContext, factor: int) -> list[Operation]:
    """Sets Z if the loop cannot end within the next `factor` passes, but at the last of them.

    The distance to the end shrinks by the same step in each pass. While it is a multiple of
    the step's power of two times the factor, fewer steps cannot make it zero.
    """
    *code, branch = instructions_of(body)
    position, builder = _tested(code), context.target.builder
    if not builder.jumps_if_unequal(branch) or position < 0 or code[position].condition:
        raise CannotUnroll("its count is not known, and it does not end on equality")
    compare = code[position]
    registers = [each for each in dict.fromkeys(compare.operands) if isinstance(each, Register)]
    strides = [_stride(code, register, position) for register in registers]
    steps = [stride for stride in strides if stride]
    pointers = builder.compares_registers(compare) and len(registers) == 2
    if len(steps) != 1 or not (pointers or (bump(compare) and len(registers) == 1)):
        raise CannotUnroll(
            "its end is not a counter that reaches 0 or a pointer that meets another"
        )
    mask = (steps[0] & -steps[0]) * factor - 1
    if mask > builder.MOST_MASK:
        raise CannotUnroll("its step is too large for a test of the count")
    if not pointers:
        return [Operation(builder.test_bits(registers[0], mask))]
    live = context.live_before([*code, branch])
    file = context.target.registers
    general = pool(file.general, file, context.off_limits)
    free = (each for each in general if not is_live(each.units[0], live))
    if (scratch := next(free, None)) is None:
        raise CannotUnroll("no register is free for a test of the count")
    test = builder.difference(scratch, *registers), builder.test_bits(scratch, mask)
    return list(map(Operation, test))


def _stride(code: Sequence[Instruction], register: Register, until: int) -> int:
    """How far a register moves in one pass, all of it by the instruction at `until`."""
    total = 0
    for position, instruction in enumerate(code):
        if register.units[0] in instruction.writes:
            unit, step = bump(instruction) or ("", 0)
            if unit != register.units[0] or position > until:
                raise CannotUnroll(f"{register} does not move by constant steps before its test")
            total += step
    return total
