"""Differences that show on no run that a replay finds, so that only the proof can notice them."""

import pytest

from beatwise.isa_models.base.word import const
from beatwise.verify.sampling import Lookalikes
from tests.verify.support import assert_verdict, prove_bodies


@pytest.fixture(autouse=True)
def no_long_runs(monkeypatch):
    monkeypatch.setattr("beatwise.verify.strategy._LONGEST_RUN", 0)


def prove_pair(original, other, **contract):
    return prove_bodies(original, other, alias="none", **contract)


# With `{}` for the end of a loop. They differ only until the loop has ended.
UNTIL_THE_END = {
    "a store before the loop": (
        "str r1, [r0]; 1: {}; str r3, [r0]",
        "str r2, [r0]; 1: {}; str r3, [r0]",
    ),
    "a store in the loop": (
        "1: str r1, [r0]; {}; str r3, [r0]",
        "1: str r2, [r0]; {}; str r3, [r0]",
    ),
    "a sunk store": ("1: str r1, [r0]; {}", "1: {}; str r1, [r0]"),
    "a barrier": ("cmp r3, #0; 1: {}; dmb", "cmp r3, #0; dmb; 1: {}"),
}


@pytest.mark.parametrize(
    ("difference", "latch"),
    [
        ("a store before the loop", "cmp r3, #0; bne 1b"),
        ("a store in the loop", "subs r3, #2; bne 1b"),
        ("a sunk store", "subs r3, #1; orrs r12, r3, r2; bne 1b"),
        ("a barrier", "bne 1b"),
    ],
)
def test_a_difference_may_not_last_in_a_loop_that_need_not_end(difference, latch):
    pair = (f"{body.format(latch)}; bx lr" for body in UNTIL_THE_END[difference])
    proof = prove_pair(*pair)
    assert_verdict(proof, "bounded")


@pytest.mark.parametrize("latch", ["subs r3, #1; bne 1b", "subs r3, #4; bgt 1b"])
def test_a_difference_may_last_in_a_loop_that_must_end(latch):
    # A load that moves keeps the loop from being skipped as idle.
    bodies = (f"1: ldr r12, [r1], #4; str {value}, [r0]; {latch}" for value in ("r12", "r2"))
    assert_verdict(prove_pair(*(f"{body}; str r3, [r0]; bx lr" for body in bodies)), "proved")


# Sets Z for a few values of r3, which neither samples nor Z3 find.
RARELY = "; ".join(["mul r3, r3, r3; eor r3, r3, r3, ror #7"] * 3) + "; cmp r3, #0x12000000"


def test_the_other_cannot_lend_an_address_the_form_of_an_index():
    # With r0 = 0 the store goes to [r1]. The product is the same value, but no pointer.
    choice = "mov r12, #0; it ne; movne r12, r1"
    product = "mov r12, #0; it ne; movne r12, #1; mul r12, r12, r1"
    original = f"cmp r3, #0; {choice}; str r2, [r0, r12]; ldr r0, [r1]; bx lr"
    other = f"cmp r3, #0; {product}; {choice}; ldr r1, [r1]; str r2, [r0, r12]; mov r0, r1; bx lr"
    assert prove_pair(original, other, returns="r0").verdict != "proved"


def test_the_other_cannot_cancel_the_constant_of_a_device():
    guard = f"{RARELY}; it ne; bxne lr; cmp r2, #0"
    original = f"{guard}; it eq; moveq r0, r1; add r0, #0x40000000; ldr r1, [r0]; bx lr"
    same_choice = (
        "add r0, #0x40000000; add r1, #0x40000000; it eq; moveq r0, r1; sub r0, #0x40000000"
    )
    assert prove_pair(original, f"{guard}; {same_choice}; bx lr").verdict != "proved"


def test_suggesting_that_all_memories_are_one_proves_nothing(monkeypatch):
    one = [const(0, 0)]
    monkeypatch.setattr(Lookalikes, "simpler", lambda self, term: [] if term.width else one)
    body = f"{RARELY}; it ne; bxne lr; dmb; {{}}; str r2, [r0]; bx lr"
    original, other = map(body.format, ("ldr r2, [r1]; dmb", "dmb; ldr r2, [r1]"))
    assert prove_pair(original, other).verdict != "proved"


@pytest.mark.parametrize(
    "early",
    [
        "str r2, [r0], #4",
        "strb r2, [r0, #1]; str r2, [r4]",
        "vpt.s32 gt, q0, r2; vstrwt.32 q0, [r0], #16",
    ],
)
def test_a_pipelined_loop_that_need_not_end_may_store_early(early):
    late = "eor r2, r2, r2, ror #5; str r2, [r1], #4"
    original = f"1: {early}; {late}; subs r3, #4; bne 1b; bx lr"
    kernel = f"1: {late}; subs r3, #4; {early}; cmp r3, #4; bne 1b"
    other = f"{early}; cmp r3, #4; beq 2f; {kernel}; 2: {late}; bx lr"
    assert_verdict(prove_bodies(original, other), "proved")
