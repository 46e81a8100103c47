"""Which accesses may change places. Each loop gains only if its load can pass its store."""

import pytest

from tests.codegen.support import M55, assert_same, function, loops, optimize


def overlaps(before, source, target, words):
    body = f"""vldrw.u32 q0, [{source}], #16; vmul.i32 q0, q0, q1; vadd.i32 q0, q0, q1
               vmul.i32 q0, q0, q1; vadd.i32 q0, q0, q1; vstrw.32 q0, [{target}], #16"""
    data = ".section .rodata; table: .space 256; .data; variable: .space 256"
    text = f"push {{lr}}; {before}; dls lr, r2; 1: {body}; le lr, 1b; pop {{pc}}; .ltorg; {data}"
    (loop,) = loops(optimize(function(text, f"returns=void {words}"), M55, rewrite=False)[1])
    return loop.cycles < 8


@pytest.mark.parametrize(
    ("before", "source", "target", "words", "expected"),
    [
        ("", "r0", "r1", "", False),
        ("", "r0", "r1", "alias=inplace", True),
        ("add r1, r1, #16", "r0", "r1", "alias=inplace", False),
        ("", "r0", "r1", "alias=none", True),
        ("", "r0", "r1", "alias=none alias(r0,r1)=any", False),
        ("", "r0", "r1", "alias=none memory=device", False),
        ("add r1, r0, #16", "r0", "r1", "alias=none", False),
        ("sub r1, r0, #16", "r0", "r1", "", True),
        ("add r1, r1, r3", "r0", "r1", "alias=none", False),
        ("ldr r1, [r1]", "r0", "r1", "alias=none", False),
        ("ldr r0, =table", "r0", "r1", "", True),
        ("ldr r0, =variable", "r0", "r1", "", False),
        ("ldr r0, =variable", "r0", "r1", "alias=none", True),
        ("ldr r0, =0x40001000", "r0", "r1", "alias=none", False),
        ("ldr r3, [sp, #4]", "r3", "r1", "", False),
        ("ldr r3, [sp, #4]", "r3", "r1", "alias=none", True),
        ("str r1, [sp, #4]; add r1, #16; ldr r3, [sp, #4]", "r3", "r1", "alias=none", False),
    ],
)
def test_a_load_passes_a_store_only_if_it_safely_can(before, source, target, words, expected):
    assert overlaps(before, source, target, words) == expected


@pytest.mark.parametrize(
    ("before", "offsets", "words", "expected"),
    [
        ("mov r12, #12; vddup.u32 q2, r12, #4", "q2", "alias=none", True),
        ("mov r12, #12; vddup.u32 q<back>, r12, #4", "q<back>", "alias=none", True),
        ("mov r12, #12; vddup.u32 q2, r12, #4", "q2", "", False),
        ("mov r12, #0; vidup.u32 q2, r12, #8; mov r1, r0; add r0, #16", "q2", "", True),
        ("mov r12, #0; vidup.u32 q2, r12, #8; add r1, r0, #40", "q2", "", False),
        ("vldrw.u32 q2, [r0]", "q2", "alias=none", False),
    ],
)
def test_a_gather_passes_a_store_if_its_offsets_are_known(before, offsets, words, expected):
    body = f"""vldrw.u32 q0, [r0, {offsets}]; add r0, r0, #16; vmul.i32 q0, q0, q1
               vadd.i32 q0, q0, q1; vmul.i32 q0, q0, q1; vstrw.32 q0, [r1], #16"""
    text = f"push {{lr}}; {before}; dls lr, r2; 1: {body}; le lr, 1b; pop {{pc}}"
    source = function(text, f"returns=void {words}")
    output, report = optimize(source, M55, rewrite=False)
    assert (loops(report)[0].cycles < 8) == expected
    if expected and offsets == "q2":
        assert_same(source, output, M55)


def test_loads_from_an_indexed_device_keep_their_order():
    body = """mov r3, #0x40000000; mul r2, r2, r2; ldr r2, [r3, r2]; ldr r12, [r3, r1]
              strd r2, r12, [r0]; bx lr"""
    output, _ = optimize(function(body), M55)
    assert "r1]" in [line for line in output.splitlines() if "ldr" in line][1]
