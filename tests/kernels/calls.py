"""Calls library routines on QEMU.

    for product, _, _ in scheduled(KERNEL)([(bytes(1024), pack("i", a), pack("i", b))]): ...

An argument is a number, or bytes for a pointer to a copy. Each call gives back its buffers, and
fails on a fault, a store outside them or a callee-saved register lost.
"""

import random
import struct
from functools import partial
from pathlib import Path

from beatwise.isa_models.thumb.registers import CORE_UNITS, FP_UNITS
from beatwise.isa_models.thumb.target import AAPCS
from benchmarks.kernel_table import committed_texts
from benchmarks.library import allocated
from tests.support import qemu

OUT = Path(__file__).parents[2] / "out"
_GUARD_BYTES = 64
_IN_REGISTERS = 4


class Buffers(tuple):
    """The buffers after a call, in the order of the arguments. `result` is r0."""

    result = None


def scheduled(kernel, **parameters):
    """Calls what out/ holds."""
    routine = kernel.routine(**parameters)
    return partial(_call, routine, kernel.cpu, committed_texts(routine))


def as_written(kernel, **parameters):
    """Calls the source with registers allocated and nothing moved, which needs no search."""
    routine = kernel.routine(**parameters)
    texts = {each.file: allocated(each, kernel.cpu) for each in routine.with_callees()}
    return partial(_call, routine, kernel.cpu, texts)


def pack(kind, values):
    return struct.pack(f"<{len(values)}{kind}", *values)


def unpack(kind, content):
    return [value for (value,) in struct.iter_unpack(f"<{kind}", content)]


def values(generator, count, low, high):
    """Random values of [low, high], a quarter of them at its ends."""
    return [
        generator.choice([low, high, *[generator.randint(low, high)] * 6]) for _ in range(count)
    ]


def vectors(count, low, high, seed=0):
    """Six inputs: all low, all high, alternating, random ends, and two random ones."""
    generator = random.Random(seed)
    return [
        [low] * count,
        [high] * count,
        [(low, high)[index % 2] for index in range(count)],
        [generator.choice((low, high)) for _ in range(count)],
        values(generator, count, low, high),
        [generator.randint(low, high) for _ in range(count)],
    ]


def _call(routine, cpu, texts, calls, limit=20_000_000):
    laid_out = [_lay_out(arguments, cpu) for arguments in calls]
    cases = [case for case, _ in laid_out]
    results = qemu.run_linked(texts, cpu, cases, routine.name, limit=limit)
    return [_outcome(*each, result) for each, result in zip(laid_out, results, strict=True)]


def _lay_out(arguments, cpu):
    noise = random.Random(0)
    memory, words, spans = bytearray(noise.randbytes(_GUARD_BYTES)), [], []
    for argument in arguments:
        if isinstance(argument, int):
            words.append(argument & 0xFFFF_FFFF)
            continue
        words.append(qemu.MEMORY + len(memory))
        spans.append(slice(len(memory), len(memory) + len(argument)))
        memory += argument + noise.randbytes(_GUARD_BYTES + -len(argument) % 16)
    units = (*CORE_UNITS[:13], *(() if cpu == "cortex-m3" else FP_UNITS))
    state = {unit: noise.getrandbits(32) for unit in units}
    state |= dict(zip(CORE_UNITS, words[:_IN_REGISTERS], strict=False))
    state["sp"] = qemu.STACK
    if stacked := words[_IN_REGISTERS:]:  # only the memory of a case can be filled beforehand
        memory += bytes(qemu.MEMORY_BYTES // 2 - len(memory))
        state["sp"] = qemu.MEMORY + len(memory)
        memory += pack("I", stacked)
    return qemu.Case(state, bytes(memory)), spans


def _outcome(case, spans, result):
    assert result.fault is None
    kept = [unit for unit in AAPCS.callee_saved if unit in case.state]
    assert [result.state[unit] for unit in kept] == [case.state[unit] for unit in kept]
    for start in (0, *(span.stop for span in spans)):
        guard = slice(start, start + _GUARD_BYTES)
        assert result.memory[guard] == case.memory[guard], "a store outside the buffers"
    buffers = Buffers(result.memory[span] for span in spans)
    buffers.result = result.state["r0"]
    return buffers
