"""The frame grows in functions that take an address on the stack, as compilers' do."""

import re

import pytest

from beatwise import api
from tests.codegen.support import M4, M55, assert_same, function, loops, optimize
from tests.codegen.test_spills import in_memory, sums
from tests.codegen.test_unwinding import (
    BUTTERFLIES,
    CFI,
    assert_unwinds,
    crowd,
    mismatch,
    unwind_by_cfi,
    unwind_by_table,
)

ENTER = "push {r4, r6, r7, lr}; add r7, sp, #8"
LEAVE = "pop {r4, r6, r7, pc}"
REALIGN, RESTORE = (
    "sub sp, #24; mov r4, sp; bfc r4, #0, #4; mov sp, r4",
    "sub r4, r7, #8; mov sp, r4",
)
FRAMES = {
    "frame pointer": f"{ENTER}; ldr r3, [r7, #8]; ldr r3, [r1]; BODY; {LEAVE}",
    "realigned": f"{ENTER}; {REALIGN}; str r2, [sp]; BODY; ldr r2, [sp]; str r2, [r1, #8];"
    f"{RESTORE}; {LEAVE}",
    "buffer": "push {r4, lr}; sub sp, #16; add r4, sp, #4; str r2, [r4]; BODY; mov r4, sp;"
    "ldr r2, [r4, #4]; str r2, [r1, #8]; add sp, #16; pop {r4, pc}",
    "early return": f"{ENTER}; cmp r2, #2; it eq; popeq {{r4, r6, r7, pc}}; BODY; {LEAVE}",
    "exposing callee": "push {r4, lr}; bl g; BODY; pop {r4, pc};"
    "g: push {r2}; mov r4, sp; ldr r2, [r4]; add sp, #4; bx lr",
}


@pytest.mark.parametrize("frame", FRAMES)
def test_registers_are_borrowed(frame):
    source = function(FRAMES[frame].replace("BODY", BUTTERFLIES), "alias=none")
    output, report = optimize(source, M55)
    assert "vpush" in output
    assert loops(report)[0].cycles <= 10 < loops(report)[0].cycles_before
    assert report.proof.functions[0].stack_growth in range(12, 65)
    assert_same(source, output, M55, results=[f"s{n}" for n in range(16)])


@pytest.mark.parametrize(
    ("frame", "contract"),
    [("realigned", "returns=void"), ("buffer", "alias=none returns=void scrub=yes")],
)
def test_values_are_spilled(frame, contract):
    source = function(FRAMES[frame].replace("BODY", sums(16)), contract)
    output, _ = optimize(source, M4)
    saving = "push {r4, r5, r6, r7}; " + sums(16) + "; pop {r4, r5, r6, r7}"
    assert_same(in_memory(function(FRAMES[frame].replace("BODY", saving))), output, M4, [1])


def test_max_stack_holds_in_a_realigned_frame():
    source = function(FRAMES["realigned"].replace("BODY", BUTTERFLIES), "alias=none")
    assert "vpush" not in optimize(source, M55, max_stack=8)[0]
    assert "vpush" in optimize(source, M55, max_stack=64)[0]


def test_growth_counts_on_a_path_that_only_its_allocation_makes_the_deepest(tmp_path):
    end = "mov sp, r7; pop {r7, pc}"
    body = f"push {{r7, lr}}; mov r7, sp; cbz r0, 1f; sub sp, sp, r1; BODY; {end};"
    body += f"1: sub sp, #64; sub sp, sp, r2; str r3, [sp]; {end}"
    paths = tmp_path / "original.s", tmp_path / "other.s"
    paths[0].write_text(function(body.replace("BODY", "str r3, [sp]")))
    paths[1].write_text(function(body.replace("BODY", "push {r4}; str r3, [sp, #4]; pop {r4}")))
    (proof,) = api.verify(*paths, cpu=M4, max_stack=0).proof.functions
    assert "takes 4 more bytes" in proof.reason


def test_a_loop_at_the_function_s_own_label():
    source = function(f"{sums(16)}; add r0, #64; subs r2, #1; bne f; bx lr", "returns=void keep")
    output, _ = optimize(source, M4)
    assert output.index("push") < output.index(re.search(r"bne (\S+)", output)[1] + ":")


TABLE = ".fnstart; .save {r4, r6, r7, lr}; push {r4, r6, r7, lr}; .setfp r7, sp, #8; add r7, sp, #8"
DWARF = (
    f"{CFI}; push {{r4, r6, r7, lr}}; .cfi_def_cfa_offset 16; .cfi_offset lr, -4;"
    ".cfi_offset r7, -8; .cfi_offset r6, -12; .cfi_offset r4, -16;"
    "add r7, sp, #8; .cfi_def_cfa r7, 8"
)
DESCRIBED = {
    "table": (f"{TABLE}; .pad #24; BODY; .fnend", "--unwind", unwind_by_table),
    "cfi": (f"{DWARF}; BODY; .cfi_endproc", "--debug-dump=frames-interp", unwind_by_cfi),
}


@pytest.mark.parametrize("realigns", [False, True])
@pytest.mark.parametrize("kind", DESCRIBED)
def test_directives_count_from_the_frame_pointer(tmp_path, kind, realigns):
    text, option, unwind = DESCRIBED[kind]
    start, end = (REALIGN, RESTORE) if realigns else ("sub sp, #24", "add sp, #24")
    source = function(
        text.replace("BODY", f"{start}; {crowd('q', 10)}; {end}; {LEAVE}"), "returns=void keep"
    )
    output, _ = optimize(source, M55)
    assert ("vpush" in output) != realigns  # no directive can say where those would lie
    assert_unwinds(output, M55, tmp_path, option, unwind)
    assert mismatch(tmp_path, source, output) is None


def test_a_save_below_a_realigned_frame_needs_its_directive(tmp_path):
    text = DESCRIBED["table"][0].replace("BODY", f"{REALIGN}; BODY; {RESTORE}; {LEAVE}")
    source = function(text.replace("BODY", "ldr r3, [r0]; str r3, [r1]"))
    other = function(text.replace("BODY", "push {r5}; ldr r5, [r0]; str r5, [r1]; pop {r5}"))
    assert "r5 wrong" in mismatch(tmp_path, source, other)


@pytest.mark.parametrize("kind", DESCRIBED)
def test_the_caller_s_registers_do_not_wait_in_slots_that_no_directive_names(tmp_path, kind):
    text, option, unwind = DESCRIBED[kind]
    stores = "; ".join(f"str r3, [sp, #{4 * n}]" for n in range(5))
    steps = "; ".join(f"ldr r4, [sp, #{4 * n}]; mla r3, r3, r4, r6" for n in range(5))
    loop = f"1: ldr r3, [r0]; {steps}; str r3, [r0], #4; subs r2, #1; bne 1b"
    body = f"{REALIGN}; {stores}; {loop}; {RESTORE}; {LEAVE}"
    output, _ = optimize(function(text.replace("BODY", body)), M4)
    assert not re.search(r"\b(r5|r8|r10|r11)\b", output)
    assert_unwinds(output, M4, tmp_path, option, unwind)
