"""Split, unrolled and deeply pipelined forms of generated loops behave the same on QEMU.

Each body is one chain, and the core has long latencies, so that overlap pays in nearly every loop.
A longer run: BEATWISE_PROGRAMS=300 pytest tests/property/test_loop_layouts.py
"""

import os
import re
from itertools import pairwise

import pytest

from beatwise import api
from beatwise.isa_models.cores import CORE_FILES
from tests.codegen.support import M55, assert_same, call, function
from tests.support.samples import generator

FIRST = int(os.environ.get("BEATWISE_FIRST_SEED", "0"))
SEEDS = range(FIRST, FIRST + int(os.environ.get("BEATWISE_PROGRAMS", "2")))
COUNTS = (0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 17, 24, 33)

LOOPS = {
    "masked": (
        ("dlstp.32 lr, r2", "letp lr, 1b"),
        ("wlstp.16 lr, r2, 2f", "letp lr, 1b"),
        ("lsl r2, r2, #2; dlstp.8 lr, r2", "letp lr, 1b"),
        ("mov r2, #45; dlstp.32 lr, r2", "letp lr, 1b"),
    ),
    "plain": (
        ("wls lr, r2, 2f", "le lr, 1b"),
        ("mov lr, #7", "le lr, 1b"),
        ("", "subs r2, r2, #2; bgt 1b"),
        ("add r2, r0, r2, lsl #3", "cmp r0, r2; blo 1b"),
        ("add r2, #1; str r2, [sp]", "ldr r2, [sp]; subs r2, #1; str r2, [sp]; bne 1b"),
    ),
}
LOADS = (
    "vldrw.u32 q0, [r0], #16",
    "vldrh.s32 q0, [r0, #8]!",
    "vldrw.u32 q0, [r0, #32]; add r0, #16",
    "mov r5, r0; add r0, #16; vldrb.u8 q0, [r5, #3]",
)
LINKS = (  # from {a} to {b}
    "vmul.i32 {b}, {a}, r3",
    "vqrdmulh.s16 {b}, {a}, {a}",
    "vadd.i32 {b}, {a}, q3",
    "vrshr.s32 {b}, {a}, #3",
    "vmul.f32 {b}, {a}, {a}",
    "vmla.s32 q3, {a}, r3; veor {b}, {a}, q3",
    "vaddva.u8 r4, {a}; vshl.u16 {b}, {a}, #1",
    "vldrw.u32 {b}, [r0, #-16]; vsub.i32 {b}, {b}, {a}",
    "vmov {b}, {a}; vpt.s32 gt, {a}, r3; vnegt.s32 {b}, {a}",
    "vmov.32 r5, {a}[0]; mul r5, r5, r5; vdup.32 {b}, r5",
)
STORES = (
    "vstrw.32 {a}, [r1], #16",
    "vstrb.32 {a}, [r1, #4]; add r1, #4",
    "vstrw.32 {a}, [r0, #-16]",
    "vstrw.32 {a}, [r0, #32]",
    "vmaxv.s32 r4, {a}",
)
CONTRACTS = ("alias=none returns=void",) * 3 + ("alias=inplace returns=q1,q3", "returns=void")


def generated(kind, seed):
    rng = generator("layout", kind, seed)
    start, end = rng.choice(LOOPS[kind])
    names = [f"q{number % 3}" for number in range(rng.randint(3, 5))]
    links = (rng.choice(LINKS).format(a=a, b=b) for a, b in pairwise(names))
    body = "; ".join([rng.choice(LOADS), *links, rng.choice(STORES).format(a=names[-1])])
    loop = f"add r0, #16; {start}; 1: {body}; {end}; 2: stm r1, {{r0, r1, r4}}"
    return function(f"push {{r3-r5, lr}}; {loop}; pop {{r3-r5, pc}}", rng.choice(CONTRACTS))


@pytest.mark.parametrize(
    ("kind", "unroll", "label"),
    [
        ("masked", 1, "_last:"),
        ("masked", 2, "_last:"),
        ("plain", 1, "_drain1:"),
        ("plain", 2, "_test:"),
    ],
)
def test_the_new_loop_behaves_the_same(tmp_path, kind, unroll, label):
    core, outputs = tmp_path / "slow.toml", []
    core.write_text(re.sub(r"(?m)^latency = [12]$", "latency = 5", CORE_FILES[M55].read_text()))
    for seed in SEEDS:
        source = generated(kind, (unroll, seed))
        result = call(api.optimize, source, str(core), jobs=1, unroll=unroll)
        assert not result.report.undecided, source
        outputs.append(result.output.decode())
        kept = [f"s{n}" for n in (*range(4, 8), *range(12, 16)) if "q1,q3" in source]
        assert_same(source, outputs[-1], M55, COUNTS, kept)
    assert any(label in output for output in outputs)
