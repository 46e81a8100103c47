"""Pipelining, unrolling, seams and borrowed registers."""

import pytest

from tests.codegen.support import M4, M55, assert_same, function, loops, mnemonics, optimize

BARRETT = """vldrw.u32 q0, [r0], #16; vqrdmulh.s32 q1, q0, r3; vmul.i32 q0, q0, r3
             vmla.s32 q0, q1, r3; vadd.i32 q0, q0, q0; vstrw.32 q0, [r1], #16"""
COPY = "ldr r3, [r0], #4; eor r3, r3, r3, lsr #3; str r3, [r1], #4"


def saving_lr(body, contract="alias=none returns=void"):
    return function(f"push {{lr}}; {body}; pop {{pc}}", contract)


@pytest.mark.parametrize(
    "loop",
    [
        f"wls lr, r2, 2f; 1: {BARRETT}; le lr, 1b; 2:",
        f"mov lr, r2; 1: {BARRETT}; le lr, 1b",
        f"1: {BARRETT}; subs r2, r2, #1; bhi 1b",
    ],
)
def test_a_pipelined_loop_is_right_for_every_count(loop):
    source = saving_lr(loop)
    output, report = optimize(source, M55)
    (region,) = loops(report)
    assert region.pipelined
    assert region.cycles < region.cycles_before
    assert_same(source, output, M55, [0, 1, 2, 3, 9])


def test_flags_that_are_live_across_a_loop_survive_its_guard():
    source = saving_lr(f"cmp r3, r2; mov lr, r2; 1: {BARRETT}; le lr, 1b; it hi; strhi r2, [r1]")
    output, report = optimize(source, M55)
    assert loops(report)[0].pipelined
    assert_same(source, output, M55, [0, 1, 2, 5])


def test_a_loop_of_one_pass_is_not_pipelined():
    _, report = optimize(saving_lr(f"mov lr, #1; 1: {BARRETT}; le lr, 1b"), M55)
    assert not loops(report)[0].pipelined


def test_the_report_names_the_contract_that_would_save_cycles():
    source = saving_lr(f"wls lr, r2, 2f; 1: {BARRETT}; le lr, 1b; 2:", "returns=void")
    (safe,), (bold,) = (
        loops(optimize(text, M55)[1])
        for text in (source, source.replace("returns", "alias=inplace returns"))
    )
    assert safe.savings[-1].contract == "alias=inplace"
    assert safe.cycles - safe.savings[-1].cycles == bold.cycles < safe.cycles


@pytest.mark.parametrize("factor", [2, 4])
@pytest.mark.parametrize(
    "loop",
    [
        f"1: {COPY}; subs r2, r2, #1; bne 1b",
        f"add r2, r0, r2, lsl #2; 1: {COPY}; cmp r0, r2; bne 1b",
        f"mov r2, #11; 1: {COPY}; subs r2, r2, #1; bgt 1b",
    ],
)
def test_an_unrolled_loop_is_right_for_every_count(loop, factor):
    source = function(f"{loop}; bx lr")
    output, report = optimize(source, M4, unroll=factor)
    (region,), (rolled,) = loops(report), loops(optimize(source, M4)[1])
    assert region.unrolled == factor
    assert region.lower_bound <= region.cycles < rolled.cycles
    assert_same(source, output, M4, range(1, 11))


@pytest.mark.parametrize(
    ("start", "closing"),
    [
        ("", "subs r2, r2, #2; bhs"),
        ("rsb r2, r2, #0", "adds r2, r2, #1; bmi"),
        ("add r2, r0, r2", "cmp r0, r2; blo"),
        ("rsb r2, r2, #99", "add r2, r2, #1; cmp r2, #100; bne"),
        ("lsl r2, r2, #8; add r2, r2, #256", "subs r2, r2, #256; bne"),
        ("add r2, r2, #1; vmov s0, r2", "vmov r2, s0; subs r2, r2, #1; vmov s0, r2; bne"),
        ("add r2, r0, r2, lsl #2; add r2, #4; str r2, [sp]", "ldr r2, [sp]; cmp r0, r2; bne"),
    ],
)
def test_loops_with_other_counters_are_unrolled(start, closing):
    source = function(f"sub sp, #8; {start}; 1: {COPY}; {closing} 1b; add sp, #8; bx lr")
    output, report = optimize(source, M4, unroll=2)
    assert loops(report)[0].unrolled == 2
    assert_same(source, output, M4, range(18))


def test_accesses_take_the_pointer_that_their_base_copies():
    body = """mov r3, r0; mov r12, r1; vldrw.u32 q0, [r3], #16; vadd.i32 q0, q0, q0
              adds r0, #32; vldrw.u32 q1, [r3]; vadd.i32 q1, q1, q1
              vstrw.32 q0, [r12], #16; add r1, #32; vstrw.32 q1, [r12]"""
    source = saving_lr(f"wls lr, r2, 2f; 1: {body}; le lr, 1b; 2:")
    output, report = optimize(source, M55)
    assert not {"mov", "add", "adds"}.intersection(mnemonics(output))
    assert loops(report)[0].cycles <= 9
    assert_same(source, output, M55, range(4))


def test_steps_that_no_access_can_take_become_one():
    body = "vldr s0, [r0]; adds r0, #4; vstr s0, [r1]; adds r1, #4; subs r2, #1"
    source = function(f"mov r2, #12; 1: {body}; bne 1b; bx lr")
    output, report = optimize(source, M4, unroll=4)
    assert loops(report)[0].unrolled == 4
    assert sum(each in ("add", "adds") for each in mnemonics(output)) <= 4
    assert_same(source, output, M4, [0])


def test_an_unrolled_filter_is_proved_though_its_samples_end_in_nan():
    tap = """vldr s4, [r0, #{0}]; vfma.f32 s6, s4, s0; vfma.f32 s5, s4, s1; vstr s6, [r1, #{0}]
             vmul.f32 s7, s4, s2; vfma.f32 s5, s6, s3; vfma.f32 s7, s6, s0
             vmov s6, s5; vmov s5, s7"""
    body = f"{tap.format(0)}; {tap.format(4)}; adds r0, #8; adds r1, #8"
    source = saving_lr(f"wls lr, r2, 2f; 1: {body}; le lr, 1b; 2:")
    output, report = optimize(source, M55, unroll=4, memory="ordered")
    assert loops(report)[0].unrolled == 4
    assert_same(source, output, M55, range(10))


def test_a_low_overhead_loop_is_unrolled_with_a_remainder():
    # Each step costs a cycle of its own until two passes share it.
    body = "ldr r3, [r0, #8]; add r12, r12, r3; add r0, r0, #4"
    source = saving_lr(f"mov r12, #0; mov lr, r2; 1: {body}; le lr, 1b; str r12, [r1]")
    output, report = optimize(source, M55, unroll=4)
    assert loops(report)[0].unrolled == 4
    assert_same(source, output, M55, range(11))


def test_auto_unrolls_only_where_it_pays():
    scalar = function(f"1: {COPY}; subs r2, r2, #1; bne 1b; bx lr")
    vector = saving_lr(f"wls lr, r2, 2f; 1: {BARRETT}; {BARRETT}; le lr, 1b; 2:")
    assert loops(optimize(scalar, M4, unroll="auto")[1])[0].unrolled > 1
    assert loops(optimize(vector, M55, unroll="auto")[1])[0].unrolled == 1


@pytest.mark.parametrize(
    ("closing", "factor", "reason"),
    [
        ("subs r2, r2, #3; bgt", 2, "its step is not a power of two"),
        ("subs r2, r2, #1; bne", 3, "must be a power of two"),
        ("lsrs r2, r2, #1; bne", 2, "does not end on a counter"),
        ("add r2, r2, r3; cmp r2, r0; bne", 2, "r2 does not move by constant steps"),
    ],
)
def test_a_loop_that_cannot_be_unrolled_says_why(closing, factor, reason):
    source = function(f"1: {COPY}; {closing} 1b; bx lr")
    _, report = optimize(source, M4, unroll=factor)
    assert loops(report)[0].unrolled == 1
    assert reason in report.notes[0].message


def test_one_loop_s_epilogue_overlaps_the_next_one_s_prologue():
    first = f"mov lr, #8; 1: {BARRETT}; le lr, 1b"
    source = saving_lr(
        f"{first}; add r1, r1, #256; {first.replace('1:', '2:').replace('1b', '2b')}"
    )
    output, report = optimize(source, M55)
    assert loops(report)[1].seam_cycles > 0
    assert_same(source, output, M55, [0])


def test_a_further_register_is_saved_where_that_pays():
    # q2 and q3 are returned, so the loop has two registers unless it saves more.
    source = saving_lr(f"wls lr, r2, 2f; 1: {BARRETT}; le lr, 1b; 2:", "alias=none returns=q2,q3")
    (output, report), (lean, lean_report) = (optimize(source, M55, max_stack=n) for n in (None, 0))
    assert "vpush" in mnemonics(output)
    assert "vpush" not in mnemonics(lean)
    assert loops(report)[0].cycles < loops(lean_report)[0].cycles
    assert loops(report)[0].break_even > 1
    assert_same(source, output, M55, [0, 1, 2, 5], results=[f"s{n}" for n in range(8, 16)])


@pytest.mark.parametrize("between", ["", ".p2align 2", "movs r2, #1; .p2align 3"])
def test_a_known_count_is_set_once_even_before_an_aligned_loop(between):
    source = saving_lr(f"mov lr, #9; {between}; 1: {BARRETT}; le lr, 1b")
    output, report = optimize(source, M55)
    assert loops(report)[0].pipelined
    assert not {"sub", "subs"} & set(mnemonics(output))
    assert_same(source, output, M55, [0])


def test_nothing_sinks_past_padding_that_a_branch_enters():
    loop = f"mov lr, #9; cbz r2, 2f; adds r3, #1; 2:; .p2align 4; 1: {BARRETT}; le lr, 1b"
    output, _ = optimize(saving_lr(loop), M55)
    assert_same(saving_lr(loop), output, M55, [0, 1])
