"""Generated loops with early exits and short branches behave the same on QEMU.

The core has long latencies, so that work has reason to cross the branches in nearly every loop.
A longer run: BEATWISE_PROGRAMS=300 pytest tests/property/test_branching_loops.py
"""

import os
import re

import pytest

from beatwise import api
from beatwise.isa_models.cores import CORE_FILES
from tests.codegen.support import M55, assert_same, call, function, loops
from tests.support.samples import generator

FIRST = int(os.environ.get("BEATWISE_FIRST_SEED", "0"))
SEEDS = range(FIRST, FIRST + int(os.environ.get("BEATWISE_PROGRAMS", "4")))
LOOPS = (
    ("dls lr, r2", "le lr, 1b"),
    ("", "subs r2, #1; bne 1b"),
    ("add r2, r0, r2, lsl #2", "cmp r0, r2; blo 1b"),
)
WORK = (
    "mul {a}, {b}, {c}",
    "add {a}, {b}, {c}, ror #5",
    "eors {a}, {b}",
    "mov {a}, {b}",
    "udiv {a}, {b}, {c}",
    "qadd {a}, {b}, {c}",
    "ldr {a}, [r0, #8]",
    "ldr {a}, [r1, #-4]",
    "str {b}, [r1], #4",
    "str {b}, [r1, #8]; adds r1, #4",
    "str {b}, [sp]",
    "ldr {a}, [sp]",
    "cmp {b}, {c}; it lt; addlt {a}, #1",
    "vdup.32 q1, {b}; vmul.i32 q0, q1, q1; vaddv.u32 r6, q0",
)
TESTS = ("tst {b}, #6; beq {to}", "and r7, {b}, #12; cbz r7, {to}", "cmp {b}, {c}; blt {to}")
CONTRACTS = ("alias=none returns=void", "alias=none returns=r3", "alias=any", "returns=void")


def generated(kind, seed):
    rng = generator("branching", kind, seed)

    def some(choices, count, to=""):
        names = (rng.choices(("r3", "r4", "r5", "r6"), k=3) for _ in range(count))
        return [rng.choice(choices).format(a=a, b=b, c=c, to=to) for a, b, c in names]

    body = ["ldr r3, [r0], #4", *some(WORK, rng.randint(0, 2))]
    for number, shape in enumerate(kind.split(), 4):
        target = f"{number}f" if shape == "skip" else rng.choice(("2f", "3f"))
        body += some(TESTS, 1, target) + some(WORK, rng.randint(1, 2))
        body += [f"{number}:"] * (shape == "skip") + some(WORK, rng.randint(1, 2))
    start, end = rng.choice(LOOPS)
    loop = f"add r1, #16; {start}; 1: {'; '.join(body)}; {end}"
    ends = "2: str r4, [r1, #16]; 3: stm r1, {r0, r1, r5}; pop {r2, r4-r7, pc}"
    return function(f"push {{r2, r4-r7, lr}}; {loop}; {ends}", rng.choice(CONTRACTS))


@pytest.mark.parametrize("kind", ["exit", "skip", "exit exit", "skip exit"])
def test_the_new_loop_behaves_the_same(tmp_path, kind):
    core, merged = tmp_path / "slow.toml", 0
    core.write_text(re.sub(r"(?m)^latency = [12]$", "latency = 3", CORE_FILES[M55].read_text()))
    for seed in SEEDS:
        source = generated(kind, seed)
        result = call(api.optimize, source, str(core), jobs=1)
        assert not [note for note in result.report.notes if "undecided" in note.message], source
        (loop,) = loops(result.report)
        assert loop.lower_bound <= loop.cycles
        merged += [each.label for each in result.report.regions].count(loop.label) == 1
        kept = ["Q", *["r3"] * ("void" not in source)]
        assert_same(source, result.output.decode(), M55, (1, 2, 3, 5, 9) * 3, kept)
    assert merged
