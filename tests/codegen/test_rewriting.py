"""Instruction choice, end to end."""

import re
from importlib.resources import files

import pytest

from beatwise import api
from tests.codegen.support import (
    M3,
    M4,
    M55,
    assert_same,
    call,
    function,
    loops,
    mnemonics,
    optimize,
)
from tests.support.rules import NAMES

SUMS = """vldrw.u32 q0, [r0], #16; vadd.i32 q1, q0, q1; vsub.i32 q2, q2, q0; vadd.i32 q1, q1, q2
          vshl.i32 q0, q0, #3; vsub.i32 q2, q2, q1; veor q0, q0, q2; vstrw.32 q0, [r1], #16"""
LOOP = function(f"push {{lr}}; wls lr, r2, 2f; 1: {SUMS}; le lr, 1b; 2: pop {{pc}}")


def cycles(report):
    return sum(region.cycles for region in report.regions)


def test_sums_move_to_the_idle_multiplier():
    (output, report), (_, plain) = (optimize(LOOP, M55, rewrite=each) for each in (True, False))
    assert (loops(plain)[0].cycles, loops(report)[0].cycles) == (12, 8)
    assert "vmla.s32" in mnemonics(output)
    assert_same(LOOP, output, M55, [0, 1, 2, 3, 8])


def helium_loop(body):
    loop = f"dls lr, r2; 1: {body}; le lr, 1b"
    return function(f"push {{lr}}; vpush {{d8-d15}}; {loop}; vpop {{d8-d15}}; pop {{pc}}")


@pytest.mark.parametrize(
    ("step", "made"),
    [
        ("vshr.u32 q1, q0, #31; vsli.32 q1, q0, #1", "vmla.s32"),
        ("vshl.i16 q1, q0, #3; vshr.u16 q0, q0, #13; vorr q1, q1, q0", "vmla.s16"),
        ("vshl.i32 q1, q0, #16; vsri.32 q1, q0, #16", "vrev32.16"),
        ("vshr.s32 q1, q0, #5", "vqdmulh.s32"),
        ("vshr.u16 q1, q0, #5", "vmulh.u16"),
    ],
)
def test_shifts_and_rotations_leave_the_busy_pipe(step, made):
    steps = f"{step}; veor q0, q1, q2; vldrw.u32 q2, [r0], #16;" * 4
    source = helium_loop(f"{steps} vstrw.32 q0, [r1], #16")
    output, report = optimize(source, M55, jobs=1)
    assert made in mnemonics(output)
    assert loops(report)[0].cycles < 2 * 4 * (step.count(";") + 2)
    assert_same(source, output, M55)


LOADS = "ldr r3, [r0], #4; ldr r4, [r0], #4"
BOTH_HALVES = "sxth r5, r3; sxth r6, r4; {0}, r5, r6{1}; asr r3, #16; asr r4, #16; {0}, r3, r4{1}"
LONG_ADD = "adds r7, r7, r5; adc r8, r8, r6"


@pytest.mark.parametrize(
    ("cpu", "words", "step", "made"),
    [
        (M4, "scratch=q", f"{LOADS}; {BOTH_HALVES.format('mla r7', ', r7')}", "smlad"),
        (M4, "", f"{LOADS}; {BOTH_HALVES.format('smlal r7, r8', '')}", "smlald"),
        (M4, "", f"{LOADS}; smull r5, r6, r3, r4; {LONG_ADD}", "smlal"),
        (M4, "", f"{LOADS}; mul r3, r4; asr r3, #15; ssat r3, #16, r3; add r7, r3", "ssat"),
        (M55, "", "vldrb.u8 q0, [r0], #16; vmladav.s8 r4, q0, q0; add r8, r4", "vmladava.s8"),
    ],
)
def test_fused_accumulations_are_proved_in_long_loops(cpu, words, step, made):
    loop = f"1: {f'{step};' * 4} subs r2, #1; bne 1b"
    body = f"push {{r4-r8, lr}}; mov r7, #0; mov r8, #0; {loop}; strd r7, r8, [r1]"
    source = function(f"{body}; pop {{r4-r8, pc}}", f"alias=none returns=void {words}")
    output, report = optimize(source, cpu, jobs=1)
    assert made in mnemonics(output)
    assert set(loops(report)[0].rewrites) & set(NAMES)
    assert_same(source, output, cpu)


def test_no_rewrite_keeps_the_instructions():
    output, report = optimize(LOOP, M55, rewrite=False)
    vector = [{name for name in mnemonics(text) if name[0] == "v"} for text in (LOOP, output)]
    assert vector[0] | {"vldrw.u32"} == vector[1] | {"vldrw.u32"}
    assert loops(report)[0].rewrites == ()


def test_code_that_is_as_fast_as_written_is_not_rewritten():
    body = "vadd.i32 q0, q0, q1; vmul.i32 q2, q2, q3; vsub.i32 q1, q1, q0; bx lr"
    source = function(body, "")
    assert optimize(source, M55)[0] == source


@pytest.mark.parametrize(
    ("body", "copies"),
    [
        ("mul r12, r2, r3; mov r3, r12; add r3, r3, r2; str r3, [r0]", 0),
        ("mul r12, r2, r3; mov r0, r12", 0),
        ("mov r3, r3; str r3, [r0]", 0),
        ("ldr r12, [r0]; mov r3, r12; umlal r3, r2, r2, r2; strd r3, r12, [r0]; str r2, [r1]", 1),
        ("mov r12, r0; mov r0, r1; mov r1, r12", 3),
        ("mov r3, r3", 1),
    ],
)
def test_a_copy_goes_where_both_sides_can_share_a_register(body, copies):
    source = function(f"{body}; bx lr", "")
    output, _ = optimize(source, M4, returns="r0,r1", memory="ram")
    assert sum(name.startswith("mov") for name in mnemonics(output)) == copies


def test_long_blocks_choose_too():
    source = function(";".join([SUMS] * 16) + "; bx lr")
    (output, report), (_, plain) = (optimize(source, M55, rewrite=each) for each in (True, False))
    assert cycles(report) < 0.8 * cycles(plain)
    assert_same(source, output, M55, [0])


@pytest.mark.parametrize(
    ("cpu", "body", "gone", "saved"),
    [
        (M4, "ldr r2, [r0]; mul r2, r2, r3; add r2, r2, r3; str r2, [r1]", "mul", 1),
        (M3, "lsl r2, r2, #3; eor r2, r3, r2; str r2, [r1]", "lsl", 1),
        (M4, "strd r2, r3, [r1]; eor r2, r2, r3; str r2, [r0]", "strd", 1),
        (M4, "str r2, [r1]; add r1, r1, #8; str r1, [r0]", "add", 1),
        (M4, "cmp r2, r3; it lo; strlo r2, [r0]; eor r2, r2, r3; it hs; strhs r2, [r1]", "it", 1),
        (M55, "vcmp.s32 gt, q0, q1; vpst; vstrwt.32 q0, [r1]", "vpst", 1),
    ],
)
def test_cheaper_instructions_replace_dearer_ones(cpu, body, gone, saved):
    source = function(f"{body}; bx lr")
    (output, report), (_, plain) = (optimize(source, cpu, rewrite=each) for each in (True, False))
    assert gone not in mnemonics(output)
    assert cycles(plain) - cycles(report) == saved
    assert_same(source, output, cpu, [0, 1, 0xFFFFFFFF])


def test_a_vpt_block_is_ordered_to_alternate_its_pipes():
    body = """vpstttt; vaddt.i32 q0, q0, r2; vsubt.i32 q1, q1, r2; vmult.i32 q2, q2, r3
              vmult.i32 q3, q3, r3; bx lr"""
    source = function(f"vmsr p0, r3; {body}", "")
    output, report = optimize(source, M55)
    assert report.regions[0].cycles == report.regions[0].cycles_before - 2
    assert_same(source, output, M55, results=[f"s{n}" for n in range(16)])


@pytest.mark.parametrize(
    ("words", "grouped"),
    [("memory=ram", False), ("align(r0)=4 memory=ram", True), ("align(r0)=4", False)],
)
def test_loads_are_grouped_only_where_the_alignment_is_known(words, grouped):
    body = "ldr r3, [r0], #8; ldr r12, [r0, #-4]; umaal r1, r4, r3, r12; le lr, 1b"
    source = function(
        f"push {{r4, lr}}; mov lr, r2; 1: {body}; mov r0, r4; pop {{r4, pc}}",
        f"returns=r0,r1 {words}",
    )
    output, _ = optimize(source, M55)
    assert ("ldrd" in mnemonics(output)) == grouped
    assert_same(source, output, M55, results=["r0", "r1"])


def test_a_register_that_is_also_named_in_halves_is_not_fused_away():
    body = "vshl.i8 q3, q1, #7; vldmia r0, {d6}; vadd.i8 q1, q3, q2; vstrw.32 q1, [r1]; bx lr"
    source = function(body)
    assert_same(source, optimize(source, M55)[0], M55)


def test_an_operand_that_makes_no_difference_keeps_its_value_apart():
    body = "ldr r3, [r0]; eor r3, r3, r3, lsr #32; mul r3, r3, r3; str r3, [r1]; str r2, [r1, #4]"
    source = function(f"{body}; bx lr")
    assert_same(source, optimize(source, M55)[0], M55)


def test_a_narrow_instruction_is_widened_to_align_helium_code():
    body = """adds r3, #1; vldrw.u32 q0, [r0]; vldrw.u32 q1, [r0, #16]; vadd.i32 q0, q0, q1
              vmul.i32 q1, q1, r3; vstrw.32 q0, [r1]; vstrw.32 q1, [r1, #16]; bx lr"""
    source = function(body)
    assert re.search(r"adds\.w r\d+, r3, #1", optimize(source, M55)[0])
    assert "adds.w" not in optimize(source, M55, rewrite=False)[0]


def test_choice_beats_every_pure_schedule_of_toom_cook_interpolation():
    text = files("beatwise.kernels").joinpath("toom4_interpolate.s").read_text()
    (pure,) = loops(call(api.analyze, text, M55, alias="none", returns="void"))
    (chosen,) = loops(optimize(text, M55, alias="none", returns="void")[1])
    assert chosen.cycles < 0.85 * pure.lower_bound
