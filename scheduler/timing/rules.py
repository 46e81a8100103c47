"""A core's timing file, applied to instructions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Sequence
from math import ceil

from beatwise.flow.footprint import footprint
from beatwise.flow.values import Span
from beatwise.isa_models.core import ClassTiming, Core, Hazard
from beatwise.isa_models.effect import Place
from beatwise.isa_models.instruction import Instruction
from beatwise.isa_models.timing_classes import TimingClass


def timing_of(core: Core, instruction: Instruction) -> ClassTiming:
    return core.classes[instruction.form.timing]


def issue_cycles(core: Core, instruction: Instruction, taken: bool = False) -> int:
    """Cycles until the next instruction can issue."""
    timing = timing_of(core, instruction)
    cycles = timing.issue
    if timing.issue_per_word:
        cycles += ceil(timing.issue_per_word * footprint(instruction.effect).bytes_moved / 4)
    refills = taken and instruction.form.timing is not TimingClass.LOOP_END
    return cycles + (core.taken_branch if refills else 0)


def result_delay(
    core: Core, producer: Instruction, result: Place, consumer: Instruction, operand: Place
) -> int:
    """Cycles from the issue of `producer` until `consumer` can issue with its result."""
    timing, uses = timing_of(core, producer), footprint(consumer.effect)
    kind = "writeback" if result in footprint(producer.effect).writebacks else "value"
    extra = {"address": 0, "data": 0}
    for path in core.forwardings:
        applies = producer.form.timing in path.producers and consumer.form.timing in path.consumers
        if applies and path.result == kind:
            extra[path.operand] += path.cycles
    as_address = [extra["address"]] if operand in uses.addresses else []
    as_data = [extra["data"]] if operand in uses.data or not as_address else []
    latency = timing.writeback_latency if kind == "writeback" else timing.latency
    return issue_cycles(core, producer) - 1 + max(1, latency + max(as_address + as_data))


def in_other_banks(hazard: Hazard, first: Span | None, second: Span | None) -> bool:
    if not hazard.bank_bytes or first is None or second is None or first.base is not second.base:
        return False
    return (first.low - second.low) % (2 * hazard.bank_bytes) == hazard.bank_bytes


def drain_cycles(core: Core, instruction: Instruction) -> int:
    """The stall that an instruction at the end of a block hands to ordinary code after it."""
    return sum(
        instruction.form.timing in hazard.first and TimingClass.ALU in hazard.second
        for hazard in core.hazards
        if hazard.distance == issue_cycles(core, instruction)
    )


def resource_bound(
    core: Core, code: Sequence[Instruction], is_loop: bool, movable: Container[int] = ()
) -> int:
    """The cycles that issue slots and pipes alone demand. The `movable` may take another pipe."""
    last = len(code) - 1
    slots = sum(issue_cycles(core, each, is_loop and n == last) for n, each in enumerate(code))
    timings = [
        timing_of(core, instruction) for n, instruction in enumerate(code) if n not in movable
    ]
    pipes: Counter[str] = Counter()
    for timing in timings:
        if timing.pipe is not None:
            pipes[timing.pipe] += timing.occupancy
    overhang = 0 if is_loop else max((timing.occupancy - 1 for timing in timings), default=0)
    return max([-(-slots // core.issue_width), *(busy - overhang for busy in pipes.values())])
