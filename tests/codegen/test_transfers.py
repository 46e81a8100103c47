"""Transfers of neighbouring words are grouped and split, with the registers that this takes."""

import re

import pytest

from tests.codegen.support import M4, M55, assert_same, function, loops, mnemonics, optimize
from tests.support.qemu import MEMORY

PRODUCT = """
    vldr s0, [r0, #{0}]; vldr s2, [r0, #{1}]; vldr s4, [r1, #{0}]; vldr s6, [r1, #{1}]
    vmul.f32 s8, s4, s0; vmul.f32 s10, s6, s2; vmul.f32 s0, s6, s0; vmul.f32 s2, s4, s2
    vsub.f32 s8, s8, s10; vadd.f32 s0, s0, s2; vstr s8, [r3, #{0}]; vstr s0, [r3, #{1}]
"""
PRODUCTS = f"""1: {PRODUCT.format(0, 4)} {PRODUCT.format(8, 12)}
    adds r0, #16; adds r1, #16; adds r3, #16; subs r2, #1; bne 1b; bx lr"""
SUM = """ldm r1!, {r3-r6}; ldm r2!, {r7-r10}
    adcs r3, r3, r7; adcs r4, r4, r8; adcs r5, r5, r9; adcs r6, r6, r10; stm r0!, {r3-r6}"""


def test_complex_products_take_lists_and_their_write_backs():
    source = function(PRODUCTS)
    output, report = optimize(source, M4)
    assert [(each.cycles_before, each.cycles) for each in loops(report)] == [(43, 31)]
    assert not loops(report)[0].pipelined  # which would double its bytes for two cycles a call
    assert not {"vldr", "vstr", "adds"} & set(mnemonics(output))
    assert_same(source, output, M4, r3=MEMORY + 1024)


@pytest.mark.parametrize("words", ["", "alias=none memory=ordered", "alias=none memory=device"])
def test_accesses_that_may_be_seen_stay_single(words):
    found = mnemonics(optimize(function(PRODUCTS, f"returns=void {words}"), M4)[0])
    assert "vldr" in found
    assert not {"vldmia", "vstmia"} & set(found)


def test_groups_are_no_longer_than_the_free_registers_allow():
    results = [f"s{n}" for n in (1, 3, 5, 7, 9, 11, 14, 15)]
    source = function(PRODUCTS, f"alias=none returns={','.join(results)}")
    output, report = optimize(source, M4, max_stack=0)
    assert 31 < loops(report)[0].cycles < 43
    assert_same(source, output, M4, results=results, r3=MEMORY + 1024)


def test_a_lone_word_takes_the_step_of_its_pointer():
    body = "1: vldr s1, [r0]; adds r0, #4; vadd.f32 s0, s0, s1; subs r2, #1; bne 1b; bx lr"
    source = function(body, "alias=none returns=s0")
    output, report = optimize(source, M4)
    assert loops(report)[0].cycles == loops(report)[0].cycles_before - 1
    assert_same(source, output, M4, results=["s0"])


def test_words_of_vectors_are_not_renamed():
    body = """1: vldr s0, [r0]; vldr s2, [r0, #4]; vldr s5, [r0, #8]; vadd.i32 q2, q0, q1
              vstrw.32 q2, [r1], #16; adds r0, #12; subs r2, #1; bne 1b; bx lr"""
    source = function(body)
    assert_same(source, optimize(source, M55)[0], M55)


def test_lists_are_split_in_a_loop_but_not_outside():
    once = function(f"push {{r4-r10}}; {SUM}; {SUM}; pop {{r4-r10}}; bx lr")
    assert mnemonics(optimize(once, M4)[0]) == mnemonics(once)
    loop = f"1: {SUM}; sub r12, #1; teq r12, #0; bne 1b"
    output, report = optimize(function(f"push {{r4-r10}}; {loop}; pop {{r4-r10}}; bx lr"), M4)
    assert "stm" not in mnemonics(output)
    assert loops(report)[0].cycles <= loops(report)[0].cycles_before - 2


def test_loads_that_end_up_together_become_a_list_of_ascending_registers():
    body = """1: ldr r6, [r0]; ldr r3, [r0, #4]; ldr r5, [r0, #8]; ldr r4, [r0, #12]; adds r0, #16
              umaal r3, r4, r5, r6; umaal r1, r7, r3, r4; subs r2, #1; bne 1b"""
    words = "alias=none returns=r1 align(r0)=4"
    source = function(f"push {{r4-r7}}; {body}; pop {{r4-r7}}; bx lr", words)
    output, _ = optimize(source, M4)
    assert "ldm" in mnemonics(output)
    assert_same(source, output, M4, results=["r1"])


def test_a_loop_saves_registers_for_its_groups():
    source = function(PRODUCTS, "alias=none")
    output, report = optimize(source, M4)
    assert "vpush" in mnemonics(output)
    assert loops(report)[0].cycles < 40
    assert_same(source, output, M4, results=[f"s{n}" for n in range(16)], r3=MEMORY + 1024)


def test_spills_go_in_pairs():
    made = "; ".join(f"add r3, r2; eor r<v{n}>, r3, r2" for n in range(15))
    used = "; ".join(f"eor r3, r<v{n}>; add r3, r2" for n in range(15))
    output, _ = optimize(function(f"{made}; {used}; str r3, [r0]; bx lr"), M55)
    assert re.search(r"(ldrd|strd) .*\[sp", output)


def test_a_pair_by_the_same_pointer_vouches_for_the_alignment():
    body = """1: ldr r3, [r0]; ldr r12, [r0, #4]; umaal r4, r5, r3, r12; ldrd r3, r12, [r0, #8]
              umaal r4, r5, r3, r12; adds r0, #16; le lr, 1b; strd r4, r5, [r1]"""
    source = function(f"push {{r4, r5, lr}}; mov lr, r2; {body}; pop {{r4, r5, pc}}")
    output, _ = optimize(source, M55)
    assert "ldr" not in mnemonics(output)
    assert_same(source, output, M55)


def test_an_unrolled_loop_of_lists_is_matched_with_its_single_transfers():
    loads = "; ".join(f"vldr s{2 * n}, [r0, #{4 * n}]" for n in range(4))
    stores = "; ".join(f"vstr s{2 * n}, [r1, #{4 * n}]" for n in range(4))
    body = f"{loads}; vneg.f32 s0, s0; {stores}"
    source = function(f"1: {body}; adds r0, #16; adds r1, #16; subs r2, #1; bne 1b; bx lr")
    output, report = optimize(source, M4, unroll=2)
    assert loops(report)[0].cycles < 14
    assert_same(source, output, M4)
