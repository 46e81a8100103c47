"""A core's timing file, applied to instructions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import ceil

from beatwise.analysis.footprint import footprint
from beatwise.analysis.values import Span
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.effect import Place, Slot, Transfer
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.timing_classes import TimingClass
from beatwise.isa_models.base.timing_file import ClassTiming, Hazard

_SIMPLE_CLASSES = (TimingClass.NOP, TimingClass.IT, TimingClass.BRANCH)


def timing_of(core: Core, instruction: Instruction) -> ClassTiming:
    timing = core.classes[instruction.form.timing]
    if timing.accesses_per_cycle:
        return _for_lanes(timing, len(instruction.effect.accesses))
    return timing


@cache
def _for_lanes(timing: ClassTiming, lanes: int) -> ClassTiming:
    more = max(0, ceil(lanes / timing.accesses_per_cycle) - timing.occupancy)
    return timing.longer_by(more)


def issue_cycles(core: Core, instruction: Instruction, taken: bool = False) -> int:
    """Cycles until the next instruction can issue."""
    timing = timing_of(core, instruction)
    cycles = timing.issue
    if timing.issue_per_word:
        words = footprint(instruction.effect).bytes_moved / instruction.registers.word_bytes
        cycles += ceil(timing.issue_per_word * words)
    taken = instruction.fork.taken if instruction.fork else taken
    return cycles + (refill_cycles(core, instruction) if taken else 0)


def refill_cycles(core: Core, instruction: Instruction) -> int:
    """What taking a branch costs, by how early its target is known."""
    effect, penalties = instruction.effect, core.penalties
    if instruction.form.timing is TimingClass.LOOP_END:
        return 0
    if effect.branch is None:
        return penalties.taken_branch
    if effect.branch.target is None:
        always = effect.branch.condition.value == 1
        return penalties.direct_branch if always else penalties.taken_branch
    loads = effect.accesses or effect.branch.transfer is Transfer.TABLE
    return penalties.loaded_branch if loads else penalties.register_branch


def result_delay(
    core: Core, producer: Instruction, result: Place, consumer: Instruction, operand: Place
) -> int:
    """Cycles from the issue of `producer` until `consumer` can issue with its result."""
    timing = timing_of(core, producer)
    kind = "writeback" if result in footprint(producer.effect).writebacks else "value"
    latency = timing.writeback_latency if kind == "writeback" else timing.latency
    if extra := core.forwarded.get((producer.form.timing, consumer.form.timing, kind)):
        latency += _forwarding(extra, consumer, operand)
    return issue_cycles(core, producer) - 1 + max(1, latency)


def longest_delay(core: Core, producer: Instruction) -> int:
    """No `result_delay` of it is longer."""
    timing = timing_of(core, producer)
    latency = max(timing.latency, timing.writeback_latency, 1)
    return (
        issue_cycles(core, producer) - 1 + latency + core.slowest_forwarding[producer.form.timing]
    )


def _forwarding(extra: Mapping[str, int], consumer: Instruction, operand: Place) -> int:
    uses = footprint(consumer.effect)
    data = extra.get("data", 0)
    if operand in uses.addresses:
        address = extra.get("address", 0)
        return max(address, data) if operand in uses.data else address
    if "shifted" in extra and _is_shifted(consumer, operand):
        return data + extra["shifted"]
    return data


def _is_shifted(consumer: Instruction, operand: Place) -> bool:
    shifts = consumer.form.timing is TimingClass.ALU_SHIFTED and isinstance(operand, Slot)
    registers = (n for n, each in enumerate(consumer.operands) if isinstance(each, Register))
    return shifts and operand == Slot(max(registers), 0)


def waits_in(hazard: Hazard, instruction: Instruction) -> bool:
    """Whether the instruction can be the second of the hazard."""
    if instruction.form.timing not in hazard.second:
        return False
    return not hazard.writes_back or bool(footprint(instruction.effect).writebacks)


def in_other_banks(hazard: Hazard, first: Span | None, second: Span | None) -> bool:
    if not hazard.bank_bytes or first is None or second is None or first.base is not second.base:
        return False
    if first.by_lane or second.by_lane:
        return False
    if first.base.op == "const":  # the addresses themselves are known
        return bool((first.low ^ second.low) & hazard.bank_bytes)
    return (first.low - second.low) % (2 * hazard.bank_bytes) == hazard.bank_bytes


def may_pair(core: Core, first: Instruction, second: Instruction) -> bool:
    """Whether two neighbours can share a cycle, if both have 16 bits and neither has to wait."""
    return any(
        first.form.timing in pairing.first
        and second.form.timing in pairing.second
        and (not pairing.one_simple or _is_simple(first) or _is_simple(second))
        for pairing in core.pairings
    )


def _is_simple(instruction: Instruction) -> bool:
    if instruction.form.timing in _SIMPLE_CLASSES or instruction.has(Trait.SIMPLE):
        return True
    return instruction.has(Trait.SIMPLE_WITH_NUMBER) and isinstance(instruction.operands[-1], int)


def folded_its(core: Core, code: Sequence[Instruction]) -> int:
    """How many `it`s cost nothing in these encodings. The static counts charge a cycle for each."""
    return sum(
        second.form.timing is TimingClass.IT and first.size == 2 and may_pair(core, first, second)
        for first, second in pairwise(code)
    )


def drain_cycles(core: Core, instruction: Instruction) -> int:
    """The stall that an instruction at the end of a block hands to ordinary code after it."""
    return sum(
        instruction.form.timing in hazard.first and TimingClass.ALU in hazard.second
        for hazard in core.hazards
        if hazard.distance == issue_cycles(core, instruction) and not hazard.writes_back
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
