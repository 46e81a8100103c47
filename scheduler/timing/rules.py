"""A core's timing file, applied to instructions.

A cycle has `issue_width` slots. Time counts slots: `time = cycle * width + slot`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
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
    timing = core.classes[instruction.timing]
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


def issue_slots(core: Core, instruction: Instruction, taken: bool = False) -> int:
    """The time until the next instruction can issue."""
    cycles = issue_cycles(core, instruction, taken)
    if core.issue_width == 1 or not cycles or timing_of(core, instruction).alone:
        return cycles * core.issue_width
    return (cycles - 1) * core.issue_width + 1


def slots_in_a_row(core: Core, instruction: Instruction) -> int:
    """What each takes in a long run of its kind, which its pipes may limit too."""
    held = pipes_held(timing_of(core, instruction))
    busy = (cycles * core.issue_width // core.capacities.get(pipe, 1) for pipe, cycles in held)
    return max([issue_slots(core, instruction), *busy])


def slots_open(core: Core, instruction: Instruction, taken: bool = False) -> Sequence[int]:
    """Those in which it can issue. Nothing follows a taken branch in its cycle."""
    timing = timing_of(core, instruction)
    if timing.alone or (instruction.fork.taken if instruction.fork else taken):
        return (-issue_slots(core, instruction, taken) % core.issue_width,)
    return timing.slots or range(core.issue_width)


def issues_alike(core: Core, first: Instruction, second: Instruction) -> bool:
    """Whether they take the same slots and ports, and can run equally early."""
    one, other = (timing_of(core, each) for each in (first, second))
    same_slots = (one.slots, one.alone) == (other.slots, other.alone)
    return same_slots and (one.ports, one.early) == (other.ports, other.early)


def pipes_held(timing: ClassTiming) -> list[tuple[str, int]]:
    """Each with the cycles for which it is blocked."""
    ports = [(port, 1) for port in sorted(timing.ports)] if timing.ports else []
    return [(timing.pipe, timing.occupancy), *ports] if timing.pipe else ports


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
    """Cycles from when `producer` runs until `consumer` can run with its result.

    An instruction runs in the cycle of its issue, or as many before as it is `early`.
    """
    timing = timing_of(core, producer)
    kind = "writeback" if result in footprint(producer.effect).writebacks else "value"
    latency = timing.writeback_latency if kind == "writeback" else timing.latency
    if extra := core.forwarded.get((producer.timing, consumer.timing, kind)):
        latency += _forwarding(extra, consumer, operand)
    return (
        issue_cycles(core, producer) - 1 + (max(1, latency) if core.issue_width == 1 else latency)
    )


def longest_delay(core: Core, producer: Instruction) -> int:
    """No `result_delay` of it is longer."""
    timing = timing_of(core, producer)
    latency = max(timing.latency, timing.writeback_latency, 1)
    return issue_cycles(core, producer) - 1 + latency + core.slowest_forwarding[producer.timing]


def _forwarding(extra: Mapping[str, int], consumer: Instruction, operand: Place) -> int:
    uses = footprint(consumer.effect)
    data = extra.get("data", 0)
    if operand in uses.addresses:
        address = extra.get("address", 0)
        return max(address, data) if operand in uses.data else address
    if not isinstance(operand, Slot) or (len(extra) == 1 and data):
        return data
    return data + sum(extra.get(role, 0) for role in _roles(consumer, operand.operand))


def _roles(consumer: Instruction, operand: int) -> Iterator[str]:
    if not any(isinstance(each, Register) for each in consumer.operands[operand + 1 :]):
        yield "last"
        yield from ["shifted"] if consumer.timing is TimingClass.ALU_SHIFTED else []
    yield from ["accumulator"] if operand in consumer.accumulators else []


def waits_in(hazard: Hazard, instruction: Instruction) -> bool:
    """Whether the instruction can be the second of the hazard."""
    if instruction.timing not in hazard.second:
        return False
    return not hazard.writes_back or bool(footprint(instruction.effect).writebacks)


def in_other_banks(hazard: Hazard, first: Span | None, second: Span | None) -> bool:
    if not hazard.bank_bytes or first is None or second is None or first.base is not second.base:
        return False
    if first.by_lane or second.by_lane:
        return False
    if first.base.op == "const":  # the addresses themselves are known
        return bool(
            (first.low // hazard.bank_bytes - second.low // hazard.bank_bytes) % hazard.banks
        )
    apart = (first.low - second.low) % (hazard.banks * hazard.bank_bytes)
    return hazard.bank_bytes <= apart <= (hazard.banks - 1) * hazard.bank_bytes


def may_pair(core: Core, first: Instruction, second: Instruction) -> bool:
    """Whether two neighbours can share a cycle, if both have 16 bits and neither has to wait."""
    return any(
        first.timing in pairing.first
        and second.timing in pairing.second
        and (not pairing.one_simple or _is_simple(first) or _is_simple(second))
        for pairing in core.pairings
    )


def _is_simple(instruction: Instruction) -> bool:
    if instruction.form.timing in _SIMPLE_CLASSES or instruction.has(Trait.SIMPLE):
        return True
    return instruction.has(Trait.SIMPLE_WITH_NUMBER) and isinstance(instruction.operands[-1], int)


def folded_its(core: Core, code: Sequence[Instruction]) -> int:
    """How many `it`s cost nothing in these encodings. The static counts charge a slot for each."""
    return sum(
        second.form.timing is TimingClass.IT and first.size == 2 and may_pair(core, first, second)
        for first, second in pairwise(code)
    )


def drain_cycles(core: Core, instruction: Instruction) -> int:
    """The stall that an instruction at the end of a block hands to ordinary code after it."""
    return sum(
        instruction.timing in hazard.first and TimingClass.ADD in hazard.second
        for hazard in core.hazards
        if hazard.distance == issue_cycles(core, instruction) and not hazard.writes_back
    )


def resource_bound(
    core: Core, code: Sequence[Instruction], is_loop: bool, movable: Container[int] = ()
) -> int:
    """The cycles that issue slots and pipes alone demand. The `movable` may take another pipe."""
    last = len(code) - 1
    slots = sum(issue_slots(core, each, is_loop and n == last) for n, each in enumerate(code))
    timings = [timing_of(core, each) for n, each in enumerate(code) if n not in movable]
    return max([-(-slots // core.issue_width), *pipe_bounds(core, timings, is_loop).values()])


def pipe_bounds(core: Core, timings: Sequence[ClassTiming], is_loop: bool) -> dict[str, int]:
    """A block is over when its last instruction has issued, though that may still hold a pipe."""
    overhang = 0 if is_loop else max((timing.occupancy - 1 for timing in timings), default=0)
    busy = busy_cycles(core, ((timing, 1) for timing in timings))
    return {pipe: cycles - overhang for pipe, cycles in busy.items()}


def busy_cycles(core: Core, counted: Iterable[tuple[ClassTiming, int]]) -> dict[str, int]:
    """For each pipe, given how often each kind of instruction runs."""
    pipes: Counter[str] = Counter()
    for timing, count in counted:
        for pipe, cycles in pipes_held(timing):
            pipes[pipe] += count * cycles
    return {pipe: ceil(cycles / core.capacities.get(pipe, 1)) for pipe, cycles in pipes.items()}
