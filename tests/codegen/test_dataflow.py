"""What a region repeats, or does in vain, goes; and what a device or a wipe needs stays."""

import re

import pytest

from tests.codegen.support import M3, M4, M55, assert_same, function, loops, mnemonics, optimize
from tests.codegen.test_reallocation import COUNTED, kernel
from tests.support.qemu import MEMORY

RAM, ORDERED = "alias=none returns=void", "returns=void"


def optimized(body, cpu, contract=RAM, counts=(1, 2, 3, 7), **options):
    source = function(f"push {{r4-r6, lr}}; {body}; pop {{r4-r6, pc}}", contract)
    output, report = optimize(source, cpu, **options)
    assert not [note.message for note in report.notes if "keeps" in note.message]
    assert_same(source, output, cpu, counts=counts)
    return output, report


def count(text, pattern):
    return sum(bool(re.match(pattern, each)) for each in mnemonics(text))


def in_place(work, register="r4"):
    return f"1: ldr {register}, [r0]; {work}; str {register}, [r0], #4; {COUNTED}"


def by_vectors(work, start="dls", end="le"):
    return f"{start} lr, r2; 1: vldrw.u32 q0, [r0]; {work}; vstrw.32 q0, [r0], #16; {end} lr, 1b"


SATURATING = "vdup.32 q1, r3; vqadd.s32 q1, q1, q1; vqshl.s32 q1, q1, #1; vadd.i32 q0, q0, q1"
FLOATS = "vldr s1, [r1]; vdiv.f32 s1, s1, s2; vldr s0, [r0]; vmul.f32 s0, s0, s1; vstr s0, [r0]"
HOISTED = {  # the core, the loop, and what must be gone from it
    "integers": (
        M4,
        in_place("ldr r5, [r1]; udiv r5, r5, r3; lsls r5, #2; add r4, r5"),
        "udiv|lsl",
    ),
    "floats": (M4, f"1: {FLOATS}; add r0, #4; {COUNTED}", "vdiv"),
    "saturating vectors": (M55, by_vectors(SATURATING), "vq|vdup"),
    "the full passes of a masked loop": (M55, by_vectors(SATURATING, "dlstp.32", "letp"), "vq"),
}


@pytest.mark.parametrize("name", HOISTED)
def test_an_invariant_chain_leaves_the_loop(name):
    cpu, body, gone = HOISTED[name]
    assert not count(kernel(optimized(body, cpu, counts=(1, 2, 9, 21))[0]), gone)


def test_what_a_condition_guards_is_not_hoisted():
    body = in_place("cmp r4, r3; it hi; mulhi r5, r3, r3; add r4, r5")
    assert count(kernel(optimized(body, M4)[0]), "mul") == 1


FILTER = f"1: ldr r4, [r0]; ldr r5, [r1], #4; mla r4, r4, r3, r5; str r4, [r0, #4]!; {COUNTED}"
NARROW = f"1: ldrsh r4, [r0]; mul r4, r4, r3; strh r4, [r0, #2]!; {COUNTED}"
WINDOW = (
    f"1: ldr r4, [r1], #4; mul r4, r4, r3; ldr r5, [r1]; eor r4, r5; str r4, [r0], #4; {COUNTED}"
)


@pytest.mark.parametrize(("body", "loads"), [(FILTER, 1), (NARROW, 0), (WINDOW, 1)])
def test_the_next_pass_does_not_load_what_this_one_had(body, loads):
    assert count(kernel(optimized(body, M4)[0]), "ldr") == loads


def test_unrolled_passes_share_their_loads():
    taps = "ldr r4, [r1]; ldr r5, [r1, #4]; ldr r6, [r1, #8]; add r4, r5; mla r4, r6, r3, r4"
    output, _ = optimized(f"1: {taps}; add r1, #4; str r4, [r0], #4; {COUNTED}", M3, unroll=4)
    assert count(kernel(output[output.index("multiple:") + 9 :]), "ldr") <= 6


RELOAD = "str r3, [r0]; ldr r4, [r1]; str r4, [r1, #8]; ldr r5, [r0]; mul r5, r5, r4; str r5, [r1]"
TWICE = "str r3, [r0]; add r3, r3; str r3, [r0]"
BLOCKS = {  # the code, what is counted, and how many stay in plain and in ordered memory
    "a reload": (RELOAD, "ldr", 1, 2),
    "a part of a stored word": ("str r3, [r0]; ldrsb r4, [r0, #1]; str r4, [r1]", "ldr", 0, 1),
    "a repeated load": ("ldr r4, [r0]; str r4, [r1]; ldr r4, [r0]; str r4, [r1, #8]", "ldr", 1, 2),
    "an overwritten store": (TWICE, "str", 1, 2),
    "commuted work": ("mul r4, r2, r3; str r4, [r0]; mul r4, r3, r2; str r4, [r1]", "mul", 1, 1),
    "dead work": ("mul r12, r2, r3; add r12, r2, r3; str r12, [r0]", "mul", 0, 1),
}


@pytest.mark.parametrize("contract", [RAM, ORDERED])
@pytest.mark.parametrize("name", BLOCKS)
def test_a_block_does_it_once(name, contract):
    body, counted, *left = BLOCKS[name]
    assert count(optimized(body, M4, contract, [5])[0], counted) == left[contract == ORDERED]


def test_a_store_that_may_alias_ends_it():
    source = function(f"push {{r4, r5}}; {RELOAD}; pop {{r4, r5}}; bx lr", "alias=any returns=void")
    output, _ = optimize(source, M4)
    assert count(output, "ldr") == 2
    assert_same(source, output, M4, counts=[1], r1=MEMORY - 8 + 16, r0=MEMORY + 16)


def test_a_function_that_wipes_keeps_all():
    assert count(optimized(f"{TWICE}; mov r3, #0", M4, counts=[1])[0], "str") == 2


@pytest.mark.parametrize("wipe", ["orn r3, r3, r3", "lsr r3, r3, #16; lsr r3, r3, #16"])
def test_the_last_result_in_a_register_stays(wipe):
    source = function(f"ldr r3, [r1]; ldr r2, [r0]; eor r2, r3; str r2, [r0]; {wipe}; bx lr")
    assert_same(source, optimize(source, M4)[0], M4, counts=[1], results=["r3"])


def test_floats_do_not_commute():
    body = "vadd.f32 s2, s0, s1; vstr s2, [r0]; vadd.f32 s2, s1, s0; vstr s2, [r1]"
    assert count(optimized(body, M4, counts=[1])[0], "vadd") == 2


def test_long_code_shares_too():
    steps = (
        f"ldr r4, [r1, #{n}]; ldr r5, [r1, #{n + 4}]; mla r3, r4, r5, r3" for n in range(0, 516, 4)
    )
    assert count(optimized(f"{';'.join(steps)}; str r3, [r0]", M3, counts=[1])[0], "ldr") < 140


def test_the_carried_value_enters_last():
    terms = "add r3, r3, r4, lsl #1; sub r3, r3, r5, asr #3; add r3, r3, r5"
    body = (
        f"dls lr, r2; 1: ldrd r4, r5, [r1], #8; mul r3, r3, r6; mul r3, r3, r3; {terms}; le lr, 1b"
    )
    (loop,) = loops(optimized(f"{body}; str r3, [r0]", M55)[1])
    assert loop.cycles <= 7 and "reassociated" in loop.rewrites


@pytest.mark.parametrize("add", ["vadd.f32", "vqadd.s32"])
def test_sums_that_round_or_saturate_keep_their_order(add):
    sums = f"vqrdmulh.s32 q1, q1, r3; vshrnb.i32 q1, q1, #1; {add} q1, q1, q0; {add} q1, q1, q2"
    (loop,) = loops(optimized(by_vectors(f"{sums}; vmov q0, q1"), M55)[1])
    assert "reassociated" not in loop.rewrites


def test_a_sum_whose_carry_is_read_keeps_its_order():
    sums = "mul r3, r3, r3; mul r3, r3, r6; adds r3, r3, r4; adc r5, r5, #0; add r3, r3, r6"
    body = f"dls lr, r2; 1: ldr r4, [r1], #4; {sums}; le lr, 1b; strd r3, r5, [r0]"
    assert "reassociated" not in loops(optimized(body, M55)[1])[0].rewrites


def test_symbolic_code_is_trimmed_too():
    work = "ldr r<k>, [r1]; mul r<k>, r<k>, r3; add r<x>, r<k>; ldr r<y>, [r0]; eor r<x>, r<y>"
    source = function(f"{in_place(work, 'r<x>')}; bx lr")
    output, _ = optimize(source, M4)
    assert (count(kernel(output), "ldr"), count(kernel(output), "mul")) == (1, 0)
    concrete = source.replace("r<k>", "r12").replace("r<y>", "r12").replace("r<x>", "r4")
    assert_same(concrete, output, M4)
