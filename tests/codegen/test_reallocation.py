"""Concrete code: its own spills and reloads go, and its registers are spilled where that pays."""

import re
from itertools import pairwise

import pytest

from beatwise.support.errors import InputError
from tests.codegen.support import M4, M55, assert_same, function, loops, optimize
from tests.codegen.test_exposed_frames import ENTER, LEAVE, REALIGN, RESTORE
from tests.codegen.test_stages import chain
from tests.codegen.test_unwinding import BUTTERFLIES
from tests.support.qemu import MEMORY

PRIVATE = "push {r4, lr}; sub sp, #40; BODY; add sp, #40; pop {r4, pc}"
REALIGNED = f"{ENTER}; sub sp, #16; {REALIGN}; BODY; {RESTORE}; {LEAVE}"
COUNTED = "subs r2, #1; bne 1b"
LOOPS = {  # the core, the body, and the accesses to the stack that stay in the loop of each frame
    "an invariant slot": (
        M4,
        f"str r3, [sp]; 1: ldr r3, [r0]; ldr r4, [sp]; add r3, r4; str r3, [r0], #4; {COUNTED}",
        (0, 0),
    ),
    "a pair of slots": (
        M4,
        "strd r3, r2, [sp]; 1: ldr r3, [r0]; ldrd r4, r12, [sp]; mla r3, r3, r4, r12;"
        f"str r3, [r0], #4; {COUNTED}",
        (0, 0),
    ),
    "an invariant vector": (
        M55,
        "vdup.32 q0, r3; vstrw.32 q0, [sp]; dls lr, r2; 1: vldrw.u32 q0, [r0]; vldrw.u32 q1, [sp];"
        "vadd.i32 q0, q0, q1; vstrw.32 q0, [r0], #16; le lr, 1b",
        (0, 0),
    ),
    "a vector under tail predication": (
        M55,
        "vdup.32 q0, r3; vstrw.32 q0, [sp]; dlstp.32 lr, r2; 1: vldrw.u32 q0, [r0];"
        "vldrw.u32 q1, [sp]; vadd.i32 q0, q0, q1; vstrw.32 q0, [r0], #16; letp lr, 1b",
        (0, 0),
    ),
    "a float": (
        M4,
        "str r2, [sp]; 1: vldr s0, [r0]; vldr s1, [sp]; vmul.f32 s0, s0, s1; vstr s0, [r0];"
        f"add r0, #4; {COUNTED}",
        (0, 0),
    ),
    "a spill and its reload": (
        M55,
        "dls lr, r2; 1: vldrw.u32 q0, [r0]; vstrw.32 q0, [sp]; vldrw.u32 q0, [r1], #16;"
        "vmul.i32 q0, q0, r3; vldrw.u32 q1, [sp]; vadd.i32 q0, q0, q1; vstrw.32 q0, [r0], #16;"
        "le lr, 1b",
        (0, 1),
    ),
    "a spill that is read later": (
        M4,
        "1: ldr r3, [r0]; str r3, [sp]; ldr r3, [r1], #4; ldr r4, [sp]; add r3, r4;"
        f"str r3, [r0], #4; {COUNTED}; ldr r3, [sp]; str r3, [r1]",
        (1, 1),
    ),
    "a counter": (
        M4,
        "str r2, [sp]; 1: ldr r3, [r0]; add r3, #1; str r3, [r0], #4; ldr r3, [sp]; subs r3, #1;"
        "str r3, [sp]; bne 1b; ldr r3, [sp]; str r3, [r1]",
        (0, 1),
    ),
}


def kernel(output):
    """The first loop."""
    return re.search(r"^(\S+):\n(.*\n)*?\s*(le lr,|bne) (\1|1b)$", output, re.M)[0].split(":")[-1]


@pytest.mark.parametrize("frame", [0, 1], ids=["private", "realigned"])
@pytest.mark.parametrize("name", LOOPS)
def test_reloads_go(name, frame):
    cpu, body, left = LOOPS[name]
    source = function((PRIVATE, REALIGNED)[frame].replace("BODY", body))
    output, report = optimize(source, cpu)
    assert loops(report)[0].cycles < loops(report)[0].cycles_before
    assert kernel(output).count("[sp") == left[frame]
    assert_same(source, output, cpu, counts=(1, 2, 3, 9, 18))


def test_a_literal_and_a_constant_leave_the_loop_and_are_there_after_it():
    body = "1: ldr r3, [r0]; ldr r1, =0x12345679; movw r12, #1; movt r12, #2; mla r3, r3, r1, r12"
    source = function(f"{body}; str r3, [r0], #4; {COUNTED}; bx lr", "returns=r1")
    output, _ = optimize(source, M4)
    assert not re.search("mov|=", kernel(output))
    assert_same(source, output, M4, results=["r1"])


def test_a_promoted_slot_is_stored_on_each_way_out_of_a_deep_pipeline():
    slots = [f"[sp, #{n}]" for n in (0, 4, 8)]
    start = "; ".join(f"str r3, {slot}" for slot in slots)
    count = "; ".join(f"ldr r4, {slot}; add r4, #3; str r4, {slot}" for slot in slots)
    body = f"{start}; dls lr, r2; 1: {count}; {chain(8)}; le lr, 1b; ldr r3, [sp]; str r3, [r1]"
    source = function(PRIVATE.replace("BODY", body))
    output, _ = optimize(source, M55)
    assert "drain" in output and "[sp" not in kernel(output)
    assert_same(source, output, M55, counts=(1, 2, 3, 4, 7))


def test_a_block_forwards_its_spill():
    body = "ldr r3, [r0]; str r3, [sp]; ldr r3, [r1]; ldr r4, [sp]; add r3, r4; str r3, [r0]"
    source = function(PRIVATE.replace("BODY", body))
    output, _ = optimize(source, M4)
    assert "[sp" not in output
    assert_same(source, output, M4, counts=[1])


@pytest.mark.parametrize(
    ("end", "contract", "options"),
    [
        ("mov r3, #0; str r3, [sp]", "alias=none returns=void", {}),
        ("", "alias=none returns=void", {"rewrite": False}),
    ],
    ids=["a wipe", "no rewrites"],
)
def test_what_keeps_the_source_s_spills(end, contract, options):
    body = LOOPS["a spill that is read later"][1].removesuffix("ldr r3, [sp]; str r3, [r1]")
    output, _ = optimize(function(PRIVATE.replace("BODY", body + end), contract), M4, **options)
    assert kernel(output).count("[sp") == 2


@pytest.mark.parametrize(
    ("cpu", "wipe"),
    [
        (M4, "movs r3, #0; str r3, [sp]; ldr r3, [sp]; add r0, r3"),
        (M4, "eor r1, r1, r1; str r1, [sp]; ldr r3, [sp]; add r0, r3"),
        (M55, "vmov.i32 q0, #0; vstrw.32 q0, [sp]; vldrw.u32 q1, [sp]; vaddva.u32 r0, q1"),
    ],
)
def test_a_wipe_that_is_read_back_stays(cpu, wipe):
    body = f"str r1, [sp]; cbz r2, 1f; ldr r0, [sp]; 1: {wipe}"
    output, _ = optimize(function(PRIVATE.replace("BODY", body), "returns=r0"), cpu)
    assert output.count("str") == 2


@pytest.mark.parametrize(("contract", "accesses"), [("returns=void", 3), ("memory=ram", 0)])
def test_a_delay_on_a_volatile_counter_keeps_its_accesses(contract, accesses):
    body = "str r1, [sp]; 1: ldr r3, [sp]; adds r3, #1; str r3, [sp]; ldr r3, [sp]; cmp r3, r0"
    output, _ = optimize(function(PRIVATE.replace("BODY", f"{body}; bne 1b"), contract), M4)
    assert kernel(output).count("[sp") == accesses


def test_a_load_that_a_store_may_reach_stays():
    body = f"1: ldr r3, [r1]; add r3, r2; str r3, [r0], #4; {COUNTED}; bx lr"
    source = function(body, "alias=any returns=void")
    output, _ = optimize(source, M4)
    assert "[r1" in kernel(output)
    assert_same(source, output, M4, r1=MEMORY + 8)


def crowded(use):
    """Every vector register is taken, by values from before the loop."""
    fill = "; ".join(f"vldrw.u32 q{n}, [r1, #{16 * n}]" for n in range(3, 8))
    return function(
        f"push {{r4, lr}}; vpush {{d8-d15}}; {fill}; {use}; vpop {{d8-d15}}; pop {{r4, pc}}"
    )


def test_values_that_only_pass_through_a_loop_make_room():
    stores = "; ".join(f"vstrw.32 q{n}, [r1, #{16 * n + 128}]" for n in range(3, 8))
    source = crowded(f"{BUTTERFLIES}; {stores}")
    output, report = optimize(source, M55)
    assert loops(report)[0].cycles < loops(optimize(source, M55, max_stack=0)[1])[0].cycles
    assert_same(source, output, M55)


def test_values_that_a_loop_only_reads_make_room():
    work = "vadd.i32 q0, q0, q3; vmul.i32 q0, q0, q4; vmul.i32 q0, q0, q5; vmul.i32 q0, q0, q1"
    work += "; veor q0, q0, q6; vmax.s32 q0, q0, q7; vmin.s32 q0, q0, q2"
    loop = f"dls lr, r2; 1: vldrw.u32 q0, [r0]; {work}; vstrw.32 q0, [r0], #16; le lr, 1b"
    source = crowded(loop)
    output, report = optimize(source, M55)
    assert loops(report)[0].spills
    assert loops(report)[0].cycles < loops(optimize(source, M55, max_stack=0)[1])[0].cycles
    assert_same(source, output, M55)


def rows():
    """Needs one core register more than there are without r7 and r9."""
    pointers = ["r0", "r<b>", "r<c>", "r<d>"]
    lines = [f"add {new}, {old}, r2" for old, new in pairwise(pointers)]
    lines += [f"mov r<s{n}>, #0" for n in range(5)]
    lines += ["wlstp.8 lr, r2, 2f; 1: vldrb.u8 q<i>, [r1], #16; vaddva.s8 r<s4>, q<i>"]
    for n, pointer in enumerate(pointers):
        lines += [f"vldrb.u8 q<w>, [{pointer}], #16; vmladava.s8 r<s{n}>, q<i>, q<w>"]
    lines += ["letp lr, 1b; 2:", *(f"str r<s{n}>, [r3, #{4 * n}]" for n in range(5))]
    return function(";".join(["push {lr}", *lines, "pop {pc}"]), "returns=void reserve=r7")


def test_the_report_says_when_r9_would_help():
    output, report = optimize(rows(), M55)
    assert "r9" not in output
    assert loops(report)[0].cycles == 12
    assert ("borrow=r9", 2) in [(each.contract, each.cycles) for each in loops(report)[0].savings]
    freed, report = optimize(rows(), M55, borrow="r9")
    assert loops(report)[0].cycles == 10
    assert_same(output, freed, M55, counts=(0, 1, 40), r3=MEMORY + 1024)


def test_reserve_overrules_borrow():
    assert "r9" not in optimize(rows().replace("=r7", "=r7,r9"), M55, borrow="r9")[0].split("f:")[1]


def test_only_the_platform_register_takes_the_word():
    with pytest.raises(InputError, match="borrow is r9 or none"):
        optimize(function("bx lr", "borrow=r4"), M55)


def test_a_predicate_may_be_spilled_by_the_source():
    body = """sub sp, #8; vldrw.u32 q0, [r0]; vcmp.s32 gt, q0, r3; vstr P0, [sp]
        vldrw.u32 q1, [r1]; vcmp.s32 lt, q1, r3; vpsel q2, q0, q1; vldr P0, [sp]
        vpsel q2, q2, q1; vstrw.32 q2, [r0]; add sp, #8; bx lr"""
    assert_same(function(body), optimize(function(body), M55)[0], M55, counts=(1,))
