"""Loops of unknown count are proved without hints, and faults planted in them are refuted."""

from itertools import product

import pytest

from tests.verify import shapes
from tests.verify.shapes import BODIES, SHAPES, Body, counted, nested, pipelined, plain, wrapped
from tests.verify.support import assert_verdict, function, prove_bodies, prove_files

SCALE = BODIES["scale"]
STYLES = ("le", "subs")


def prove_loops(body, original, other, **contract):
    contract = {"alias": "none", "returns": "void"} | contract
    return prove_files(wrapped(body, original), wrapped(body, other), **contract)


def assert_by_induction(proof):
    assert_verdict(proof, "proved")
    assert "induction" in proof.functions[0].reason


def _variety():
    """Each shape with two of the bodies, and each body in both styles."""
    settings = list(product(BODIES, STYLES))
    for number, shape in enumerate(SHAPES):
        for step in (0, 5):
            yield shape, *settings[(number + step) % len(settings)]


@pytest.mark.parametrize(("shape", "body", "style"), list(_variety()))
def test_shape(shape, body, style):
    body = BODIES[body]
    assert_by_induction(prove_loops(body, plain(style, body), SHAPES[shape](style, body)))


@pytest.mark.parametrize("shape", ["pipelined", "peeled", "unrolled by 2 and pipelined"])
def test_shape_inside_another_loop(shape):
    original, other = plain("le", SCALE), SHAPES[shape]("le", SCALE)
    assert_by_induction(prove_loops(SCALE, nested(original), nested(other)))


def test_two_like_loops_of_which_one_is_unrolled():
    unrolled = SHAPES["unrolled by 2"]
    for shapes_in_turn in ((unrolled, plain), (plain, unrolled), (unrolled, unrolled)):
        original = f"{plain('le', SCALE)}; {plain('le', SCALE)}"
        other = "; ".join(shape("le", SCALE) for shape in shapes_in_turn)
        assert_by_induction(prove_loops(SCALE, original, other))


def test_epilogue_merged_with_the_next_prologue():
    first = "vldrw.u32 q0, [r1], #16; vmul.i32 q1, q0, r2", "vstrw.32 q1, [r0], #16"
    second = "vldrw.u32 q2, [r1], #16; vadd.i32 q3, q2, r2", "vstrw.32 q3, [r0], #16"
    original = [counted("le", "; ".join(stages)) for stages in (first, second)]
    other = [
        f"cmp r3, #0; beq 9f; sub r11, r3, #1; {first[0]}",
        counted("le", f"{first[1]}; {first[0]}", "r11"),
        f"{second[0]}; {first[1]}",
        counted("le", f"{second[1]}; {second[0]}", "r11"),
        f"{second[1]}; 9:",
    ]
    assert_by_induction(prove_loops(SCALE, "; ".join(original), "; ".join(other)))


def test_three_stages():
    load, multiply = "vldrw.u32 q0, [r1], #16", "vmul.i32 q1, q0, r2"
    store = "vstrw.32 q1, [r0], #16"
    kernel = counted("le", f"{store}; {multiply}; {load}", "r11")
    other = f"{load}; {multiply}; {load}; sub r11, r3, #2; {kernel}; {store}; {multiply}; {store}"
    original = counted("le", f"{load}; {multiply}; {store}")
    assert_by_induction(prove_loops(SCALE, original, other, assume=["r3>=2"]))


SPILLED = {
    "to the stack": (
        "vstrw.32 q0, [sp, #8]; vmov.i32 q0, #0",
        "vldrw.u32 q0, [sp, #8]",
        "vmov.i32 q0, #0; vstrw.32 q0, [sp, #8]",
    ),
    "to core registers": (
        "vmov r4, r5, d0; vmov r6, r7, d1; vmov.i32 q0, #0",
        "vmov d0, r4, r5; vmov d1, r6, r7",
        "nop",
    ),
}


@pytest.mark.parametrize("kind", SPILLED)
def test_value_spilled_across_the_back_edge(kind):
    spill, reload, scrub = SPILLED[kind]
    body = Body(
        f"{SCALE.early}; {spill}", f"{reload}; {SCALE.late}", f"{reload}; {SCALE.kernel}; {spill}"
    )
    other = f"sub sp, #24; {pipelined('le', body)}; {scrub}; add sp, #24"
    assert_by_induction(prove_loops(SCALE, plain("le", SCALE), other))


def test_pointer_and_counter_kept_in_s_registers():
    body = "ldr r5, [r1], #4; str r5, [r0], #4"
    spilled = "vmov r6, s1; ldr r5, [r6], #4; vmov s1, r6; vmov r6, s2; subs r6, #1; vmov s2, r6"
    other = f"cbz r3, 2f; vmov s1, r1; vmov s2, r3; 1: {spilled}; str r5, [r0], #4; bne 1b; 2:"
    assert_by_induction(prove_loops(SCALE, counted("subs", body), other))


CHOICES = {
    "vmla by -1": ("vsub.i32 q1, q1, q0", "mov r5, #-1", "vmla.s32 q1, q0, r5"),
    "vmla by 1": ("vadd.i16 q1, q1, q0", "mov r5, #1", "vmla.s16 q1, q0, r5"),
    "vmul for vshl": ("vshl.i32 q1, q0, #5", "mov r5, #32", "vmul.i32 q1, q0, r5"),
    "fused": ("vshl.i16 q2, q0, #3; vadd.i16 q1, q1, q2", "mov r5, #8", "vmla.s16 q1, q0, r5"),
    "swapped product": ("vqrdmulh.s32 q1, q1, q0", "nop", "vqrdmulh.s32 q1, q0, q1"),
    "swapped high half": ("vmulh.s16 q1, q1, q0", "nop", "vmulh.s16 q1, q0, q1"),
    "hoisted constant": ("vmov.i32 q2, #9; veor q1, q1, q2", "vmov.i32 q3, #9", "veor q1, q1, q3"),
}


@pytest.mark.parametrize("choice", CHOICES)
def test_other_instructions_in_the_early_stage(choice):
    old, setup, new = CHOICES[choice]
    loads = "vldrw.u32 q0, [r1], #32; vldrw.u32 q1, [r1, #-16]"
    late = "vqdmulh.s32 q2, q1, r2; vstrw.32 q2, [r0], #16"
    original = counted("le", f"{loads}; {old}; {late}")
    body = Body(f"{loads}; {new}", late, f"{late}; {loads}; {new}")
    assert_by_induction(prove_loops(SCALE, original, f"{setup}; {pipelined('le', body)}"))


@pytest.mark.parametrize(("assume", "verdict"), [(["r1%4==0"], "proved"), ([], "refuted")])
def test_ldrd_for_two_loads_needs_alignment(assume, verdict):
    late = "mul r4, r4, r5; str r4, [r0], #4"
    original = counted("subs", f"ldr r4, [r1], #4; ldr r5, [r1], #4; {late}")
    body = Body("ldrd r4, r5, [r1], #8", late, f"{late}; ldrd r4, r5, [r1], #8")
    assert_verdict(prove_loops(SCALE, original, pipelined("subs", body), assume=assume), verdict)


def test_branches_inside_a_loop():
    test = "ldr r4, [r1], #4; cmp r4, r2"
    original = counted("le", f"{test}; blo 1f; sub r4, r4, r2; 1: str r4, [r0], #4")
    other = counted("le", f"{test}; it hs; subhs r4, r4, r2; str r4, [r0], #4")
    assert_by_induction(prove_loops(SCALE, original, other))
    assert_by_induction(prove_loops(SCALE, other, original))


def test_first_pass_starts_from_values_that_agree_only_where_it_matters():
    loop = counted("le", "and r4, r4, #12; str r4, [r0], #4; ldr r4, [r1], #4")
    assert_by_induction(prove_loops(SCALE, f"mov r4, r2; {loop}", f"orr r4, r2, #1; {loop}"))


def test_a_store_repeated_before_the_loop():
    original = f"str r2, [r0, #-4]; {plain('le', SCALE)}"
    other = f"str r2, [r0, #-4]; str r2, [r0, #-4]; {pipelined('le', SCALE)}"
    assert_by_induction(prove_loops(SCALE, original, other))


def test_end_pointer_compared_before_it_moves():
    loop = "1: ldr r2, [r0]; add r2, r2, r2; {}; {}; bne 1b; bx lr"
    steps = "str r2, [r0], #8", "cmp r0, r1"
    proof = prove_bodies(loop.format(*steps), loop.format(*steps[::-1]))
    assert_verdict(proof, "refuted")
    assert proof.counterexample.passes == 1


def test_many_branches_in_a_row():
    def chain(step):
        return [f"tst r2, #{1 << bit}; beq 1f; {step}; 1:" for bit in range(12)]

    original, other = chain("add r0, r1, r0, ror #3"), chain("ror r0, #3; add r0, r1")
    assert_verdict(prove_bodies([*original, "bx lr"], [*other, "bx lr"], returns="r0"), "proved")


def test_end_pointer_for_a_counter():
    body = BODIES["sum"]
    other = f"cbz r3, 2f; add r3, r1, r3, lsl #2; 1: {body.whole}; cmp r1, r3; bne 1b; 2:"
    assert_by_induction(prove_loops(body, plain("subs", body), other, assume=["r3<0x1000000"]))


TAIL = "wlstp.32 lr, r3, 2f; 1: {}; letp lr, 1b; 2:"
TAIL_LOOP = TAIL.format(
    "vldrw.u32 q0, [r1], #16; vldrw.u32 q1, [r0]; vmla.s32 q1, q0, r2; vstrw.32 q1, [r0], #16"
)


def test_tail_predicated_loop():
    other = "vldrw.u32 q3, [r0], #16; vldrw.u32 q2, [r1], #16; vmla.s32 q3, q2, r2"
    other += "; vstrw.32 q3, [r0, #-16]"
    assert_by_induction(prove_loops(SCALE, TAIL_LOOP, TAIL.format(other)))


def test_tail_predication_against_vctp():
    body = "vldrwt.u32 q0, [r1], #16; vldrwt.u32 q1, [r0]; vmlat.s32 q1, q0, r2"
    body += "; vstrwt.32 q1, [r0], #16"
    other = f"cbz r3, 2f; 1: vctp.32 r3; vpstttt; {body}; subs r3, #4; bhi 1b; 2:"
    assert_by_induction(prove_loops(SCALE, TAIL_LOOP, other))


def test_load_hoisted_out_of_tail_predication():
    body = "vldrw.u32 q1, [r0]; vmla.s32 q1, q0, r2; vstrw.32 q1, [r0], #16"
    other = "vldrw.u32 q0, [r1], #16; " + TAIL.format(f"{body}; vldrw.u32 q0, [r1], #16")
    assert_verdict(prove_loops(SCALE, TAIL_LOOP, other), "refuted")


# What is replaced in the pipelined loop, by what, the contract, and the first passes that show it.
FAULTS = {
    "swapped operand": (
        "vqrdmulh.s32 q1, q0, r2;vstrw",
        "vqrdmulh.s32 q1, q1, r2;vstrw",
        "none",
        2,
    ),
    "wrong offset": (";vstrw.32 q2, [r0], #16", ";vstrw.32 q2, [r0], #32", "none", 2),
    "clobbered saved register": ("sub r12, r3, #1", "sub r12, r3, #1; vmov s16, r3", "none", 1),
    "one pass too many": ("sub r12, r3, #1", "mov r12, r3", "none", 1),
    "one pass too few": ("sub r12, r3, #1", "subs r12, r3, #2; it lo; movlo r12, #0", "none", 2),
    "load hoisted over a store": ("cmp r3, #0", "cmp r3, #0", "any", 2),
    "one count in 2^32": (
        "sub r12, r3, #1",
        "subs r12, r3, #200; it ne; subne r12, r3, #1",
        "none",
        200,
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_planted_fault(fault):
    old, new, alias, passes = FAULTS[fault]
    scheduled = pipelined("le", SCALE)
    assert scheduled.count(old) == 1
    proof = prove_loops(SCALE, plain("le", SCALE), scheduled.replace(old, new), alias=alias)
    assert_verdict(proof, "refuted")
    assert proof.counterexample.passes == passes


def test_fault_in_the_remainder_of_an_unrolled_loop():
    other = SHAPES["unrolled by 4"]("le", SCALE).replace("and r11, r3, #3", "and r11, r3, #1")
    proof = prove_loops(SCALE, plain("le", SCALE), other)
    assert_verdict(proof, "refuted")
    assert proof.counterexample.registers["r3"] == 2


def test_fault_for_one_value_in_a_loop():
    body = BODIES["sum"]
    trap = "movw r7, #0xbeef; movt r7, #0x1dea; cmp r5, r7; it eq; addeq r5, #1"
    other = counted("le", f"{body.early}; {trap}; {body.late}")
    proof = prove_loops(body, plain("le", body), other)
    assert_verdict(proof, "refuted")
    assert 0x1DEABEEF in proof.counterexample.memory.values()


def test_a_proof_for_short_counts_only_is_called_bounded():
    # Summing i and summing n - 1 - i agree in the end, but in no linear way in between.
    up = "movs r4, #0; movs r5, #0; " + counted("le", "add r4, r5; add r5, #1")
    down = "movs r4, #0; mov r5, r3; " + counted("le", "sub r5, #1; add r4, r5")
    proof = prove_files(
        *(shapes.wrapped(SCALE, f"{code}; str r4, [r0]") for code in (up, down)), returns="void"
    )
    assert_verdict(proof, "bounded")
    assert "up to 4 passes" in proof.functions[0].reason


def test_where_a_proof_stops_is_named():
    recursive = "push {{r4, lr}}; subs r0, #1; it ne; blne f; {}; pop {{r4, pc}}"
    proof = prove_files(function(recursive.format("nop")), function(recursive.format("nop; nop")))
    assert_verdict(proof, "unknown")
    assert "other.s:5" in proof.functions[0].reason


@pytest.mark.parametrize(("offset", "verdict"), [(-16, "proved"), (32, "refuted")])
def test_gather_whose_lanes_are_pointers_that_move(offset, verdict):
    lanes = "add r4, r1, #4; vmov q3[2], q3[0], r1, r4; vmov q3[3], q3[1], r4, r1"
    early, late = "vldrw.u32 q0, [q3, #32]!", f"vstrw.32 q1, [r0], #16; str r2, [r1, #{offset}]!"
    late += "; add r1, #48" if offset < 0 else "; str r2, [r1, #32]"
    body = Body(f"{early}; vmul.i32 q1, q0, r2", late, f"{early}; {late}; vmul.i32 q1, q0, r2")
    original, other = (f"{lanes}; {shape('le', body)}" for shape in (plain, pipelined))
    assert_verdict(prove_loops(SCALE, original, other), verdict)


def test_a_long_constant_count_is_not_executed_through():
    inner = (f"movw r3, #5000; {shape('le', SCALE)}" for shape in (plain, pipelined))
    assert_by_induction(prove_loops(SCALE, *inner))
