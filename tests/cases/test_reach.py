"""A longer schedule must not put a literal, a table or a short branch out of reach."""

import random

import pytest

from beatwise import api
from beatwise.isa_models.targets import load_target
from beatwise.support.toolchain import assemble
from tests.frontend.source.support import HEAD
from tests.support import qemu

# Pipelining this loop gains cycles, and adds a prologue and an epilogue.
LOOP = """
    mov lr, #6
1:  vldrw.u32 q0, [r1], #16
    vmul.i32 q0, q0, q0
    vmul.i32 q0, q0, q0
    vadd.i32 q0, q0, r3
    vstrw.32 q0, [r0], #16
    le lr, 1b
"""
# What reaches over the loop, and what it reaches.
SPANS = {
    "cbz": ("cbz r2, 3f", ""),
    "tbb": ("cmp r2, #1\nbhi 3f\ntbb [pc, r2]\n0: .byte (2f - 0b) / 2, (3f - 0b) / 2\n2:", ""),
    "ldr =": ("ldr r3, =0x12345678", ".ltorg"),
    "vldr": ("vldr s4, 4f\nvmov r3, s4", "4: .word 0x12345678"),
    "ldrd": ("ldrd r2, r3, 4f", "4: .word 1, 0x12345678"),
    "adr": ("adr r3, 4f\nldr r3, [r3]", "4: .word 0x12345678"),
    "adr.n": ("adr.n r3, 4f\nldr r3, [r3]", "4: .word 0x12345678"),
    "wls": ("wls lr, r2, 3f", ""),
}


def source(span, gap):
    start, data = SPANS[span]
    filler = f"b.w 3f\n.space {gap}"
    end = f"3: pop {{pc}}\n.p2align 2\n{data}"
    return f"{HEAD}.global f\n.p2align 2\nf: push {{lr}}\n{start}{LOOP}{filler}\n{end}\n"


def widest_gap(span, path):
    """By bisection, so that no byte is left to spare."""
    fits, too_wide = 0, 4096
    while too_wide - fits > 2:
        gap = (fits + too_wide) // 4 * 2
        path.write_text(source(span, gap))
        try:
            api.analyze(path, cpu="cortex-m55")
            fits = gap
        except api.InputError:
            too_wide = gap
    return fits


@pytest.mark.parametrize("span", SPANS)
def test_code_at_the_limit_of_its_reach(span, tmp_path):
    path, lengths = tmp_path / "f.s", []
    memory = random.Random(0).randbytes(512)
    state = {"r0": qemu.MEMORY, "r1": qemu.MEMORY + 256, "r3": 5}
    cases = [qemu.Case(state | {"r2": choice}, memory) for choice in (0, 1)]
    for gap in (2, widest_gap(span, path)):
        path.write_text(source(span, gap))
        result = api.optimize(path, cpu="cortex-m55", alias="none", returns="void")
        assert result.report.proof.verdict == "proved"
        text = result.output.decode()
        assemble(text, load_target("cortex-m55").core)
        before, after = (qemu.run(one, "cortex-m55", cases, "f") for one in (path, text))
        assert [(r.fault, r.memory) for r in after] == [(None, r.memory) for r in before]
        lengths.append(text.count("vmul"))
    assert lengths[0] > LOOP.count("vmul"), "with room to spare, the loop should be pipelined"
