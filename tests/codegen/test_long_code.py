"""Long loops and blocks are searched as a whole, and behave the same on QEMU."""

import os
from pathlib import Path

import pytest

from beatwise.codegen.schedule.rolling import TAKEN
from tests.codegen.support import M4, M55, assert_same, function, loops, optimize
from tests.support.samples import generator

FIRST = int(os.environ.get("BEATWISE_FIRST_SEED", "0"))
SEEDS = range(FIRST, FIRST + int(os.environ.get("BEATWISE_PROGRAMS", "1")))
VECTOR_WORK = (
    "vadd.i32 q0, q0, q1",
    "vmul.i32 q1, q0, r3",
    "vmla.s32 q0, q1, r3",
    "vshr.u32 q1, q0, #5; vsli.32 q1, q0, #27",
    "vpt.s32 gt, q0, q1; vsubt.i32 q0, q0, q1",
    "vaddva.u32 r12, q0",
    "vld20.32 {q2, q3}, [r0]; vld21.32 {q2, q3}, [r0]; veor q0, q2, q3",
)
SCALAR_WORK = (
    "mla r4, r4, r5, r3",
    "eor r5, r5, r4, ror #7",
    "adds r4, r4, r5; adc r12, r12, r3",
    "cmp r4, r5; it lo; movlo r4, r5",
    "ldr r5, [r1, #8]; add r4, r4, r5",
    "umlal r4, r5, r3, r12",
)


def generated_body(cpu, seed, size):
    """Short chains from loads to a store, some of which read what an earlier one wrote."""
    rng, lines = generator("long", cpu, seed), []
    while "; ".join(lines).count(";") < size:
        one, other, out = (16 * rng.randrange(12) for _ in range(3))
        if cpu == M55:
            lines += [
                f"vldrw.u32 q0, [r0, #{one}]; vldrw.u32 q1, [r{rng.choice('0001')}, #{other}]"
            ]
            lines += [*rng.choices(VECTOR_WORK, k=3), f"vstrw.32 q0, [r1, #{out}]"]
        else:
            lines += [f"ldr r4, [r0, #{one}]; eor r4, r4, r3; ldr r5, [r0, #{other}]"]
            lines += [*rng.choices(SCALAR_WORK, k=3), f"str r4, [r1, #{out}]"]
    return "; ".join(lines)


def framed(body):
    return function(f"push {{r4, r5, lr}}; {body}; str r12, [r1, #256]; pop {{r4, r5, pc}}")


def test_the_phases_of_a_long_loop_are_mixed():
    source = Path(__file__).with_name("two_phases.s").read_text()
    (loop,) = loops(optimize(source, M55, alias="none", returns="void")[1])
    assert loop.cycles <= 260  # simply alternating ALU and memory gives 273


def test_the_passes_of_a_long_loop_overlap_where_that_gains():
    loads = "; ".join(f"vldrw.u32 q0, [r0, #{4 * n}]; vadd.i32 q1, q1, q0" for n in range(64))
    chain = "; ".join(["vmul.i32 q2, q1, r3", *["vmul.i32 q2, q2, r3"] * 8])
    body = f"vmov.i32 q1, #0; {loads}; {chain}; vstrw.32 q2, [r1], #16; add r0, #16"
    source = framed(f"wls lr, r2, 2f; 1: {body}; le lr, 1b; 2:")
    output, report = optimize(source, M55)
    (loop,) = loops(report)
    assert (loop.pipelined, loop.cycles) == (True, loop.lower_bound)
    assert_same(source, output, M55, [0, 1, 2, 5])


@pytest.mark.parametrize("cpu", [M55, M4])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_generated_long_loop_is_faster_and_the_same(cpu, seed):
    steps = "add r0, #16; add r1, #16; subs r2, #1; bne 1b"
    source = framed(f"1: {generated_body(cpu, seed, 150)}; {steps}")
    output, report = optimize(source, cpu)
    assert loops(report)[0].cycles < loops(report)[0].cycles_before
    assert_same(source, output, cpu, [1, 2, 5])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_generated_block_of_several_windows_is_faster_and_the_same(seed):
    source = framed(generated_body(M55, seed, TAKEN + 60))
    output, report = optimize(source, M55)
    block = max(report.regions, key=lambda region: region.instructions)
    assert block.cycles < 0.85 * block.cycles_before
    assert_same(source, output, M55, [0])
