"""The rules that need a real path, each on the smallest code that shows it."""

import pytest

from tests.codegen.support import M3, M4, M55
from tests.execute.support import run

RETURN = {M55: 3, M4: 2, M3: 2}
BUFFER = bytes(128)
BANKS = "vstrw.32 q0, [r0]; vadd.i32 q1, q1, q1; vldrw.u32 q2, [r1]"
GATHER = "vidup.u32 q0, r2, #{}; nop.w; nop.w; nop.w; nop.w; vldrw.u32 q1, [r0, q0, uxtw #2]"
RULES = [
    (M4, "a branch not taken", "cmp r0, #0; beq 1f; 1: nop", [1], 3),
    (M4, "a branch taken", "cmp r0, #0; beq 1f; nop; 1: nop", [0], 5),
    (M4, "an unconditional one is known sooner", "b 1f; nop; 1: nop", [], 3),
    (M4, "an aligned target", "b 1f; nop; 1: nop.w", [], 3),
    (M4, "a straddling target", "b 1f; nop; nop; 1: nop.w", [], 4),
    (M4, "aligned loads pipeline", "ldr.w r1, [r0]; ldr.w r2, [r0]", [BUFFER], 3),
    (M4, "straddling ones do not", "nop; ldr.w r1, [r0]; ldr.w r2, [r0]", [BUFFER], 5),
    (M4, "a word at 2 mod 4", "ldr r1, [r0, #2]", [BUFFER], 3),
    (M4, "a word at an odd address", "ldr r1, [r0, #1]", [BUFFER], 4),
    (M4, "it folds", "cmp r0, r1; it eq; addeq r0, r1", [], 2),
    (M4, "but not into 32 bits", "cmp.w r0, r1; it eq; addeq r0, r1", [], 3),
    (M4, "a skipped ldm", "cmp.w r0, r0; it ne; ldmne r0, {r1-r3}", [], 3),
    (M4, "the slowest division", "udiv r0, r0, r1", [-1, 1], 12),
    (M4, "the fastest division", "udiv r0, r0, r1; add r0, r0", [1, 2], 3),
    (M3, "a large product", "umull r2, r3, r0, r1", [-1, -1], 5),
    (M3, "a small product", "umull r2, r3, r0, r1", [3, 5], 3),
    (M3, "a small signed product", "smlal r2, r3, r0, r1", [-3, 5], 4),
    (M3, "a large sum of products", "umlal r2, r3, r0, r1", [-3, -5], 7),
    (M55, "two buffers in one bank", BANKS, [BUFFER, BUFFER], 4),
    (M55, "and in different banks", f"add.w r1, #8; {BANKS}", [BUFFER, BUFFER], 4),
    (M55, "a gather over four banks", GATHER.format(1) + "; nop.w", [BUFFER], 7),
    (M55, "a gather from one bank", GATHER.format(4) + "; nop.w", [BUFFER], 9),
    (M55, "16-bit instructions pair", "adds r0, #1; eors r1, r2; nop.w", [], 2),
    (M55, "unless one waits", "adds r0, #1; eors r1, r0; nop.w", [], 3),
    (M55, "or neither is simple", "ands r0, r3; eors r1, r2; nop.w", [], 3),
    (
        M55,
        "only the first le costs",
        "mov.w r12, lr; dls lr, r0; 1: nop.w; le lr, 1b; mov.w lr, r12",
        [9],
        15,
    ),
]


@pytest.mark.parametrize(
    ("cpu", "_rule", "code", "arguments", "expected"), RULES, ids=[rule[1] for rule in RULES]
)
def test_rule(cpu, _rule, code, arguments, expected):
    assert run(f"{code}; bx lr", cpu, arguments).cycles == expected + RETURN[cpu]


def test_the_profile_adds_up_by_line_and_by_loop():
    code = "outer: movs r1, #5; inner: subs r1, #1; bne inner; subs r0, #1; bne outer; bx lr"
    execution = run(code, M4, [3])
    assert [(line.line, line.instructions, line.cycles) for line in execution.lines] == [
        (9, 3, 3),
        (10, 15, 15),
        (11, 15, 12 * 3 + 3),
        (12, 3, 3),
        (13, 3, 2 * 3 + 1),
        (14, 1, 2),
    ]
    assert (execution.instructions, execution.cycles) == (40, 69)
    loops = [(loop.line, loop.passes, loop.cycles) for loop in execution.loops]
    assert loops == [(9, 3, 67), (10, 15, 54)]
    assert [loop.label for loop in execution.loops] == ["outer", "inner"]
