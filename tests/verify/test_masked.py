"""Differences that cannot show are proved harmless, and their near twins that can are not."""

import pytest

from tests.verify.support import assert_verdict, prove_bodies


@pytest.fixture(autouse=True)
def no_long_runs(monkeypatch):
    """Unrolling these loops 32 times settles nothing, and would take most of the time."""
    monkeypatch.setattr("beatwise.verify.strategy._LONGEST_RUN", 0)


def loop(body, count="mov r12, r3", step="subs r12, #1; bne 1b", after="nop"):
    return f"{count}; 1: {body}; {step}; {after}; bx lr"


def prove_twins(original, other, **contract):
    return prove_bodies(original, other, **{"alias": "none"} | contract)


STORE = "str r2, [r0]"
OTHER_COUNT = "eor r12, r3, r3, lsr #20"  # differs only for counts that are too long to replay


@pytest.mark.parametrize(
    "step", ["subs r12, #1; bne 1b", "subs r12, #3; bpl 1b", "adds r12, #4; blt 1b"]
)
def test_an_idle_loop_may_have_any_count(step):
    body = f"{STORE}; eor r1, r1, r1, ror #5"
    twins = loop(body, step=step), loop(body, OTHER_COUNT, step)
    assert_verdict(prove_twins(*twins), "proved")


@pytest.mark.parametrize("count", ["sub r12, r3, #1", "mov r12, r1"])
def test_an_idle_loop_that_takes_far_longer_is_not_proved(count):
    assert_verdict(prove_twins(loop(STORE), loop(STORE, count)), "bounded")


@pytest.mark.parametrize(("flipped", "proved"), [(1, True), (4, False)])
def test_a_register_need_agree_only_in_the_bits_that_are_used(flipped, proved):
    body = "and r2, r2, #12; str r2, [r0], #4; ldr r2, [r1], #4; cmp r12, #0x100000; {}"
    twins = (loop(body.format(last)) for last in ("nop", f"it eq; eoreq r2, #{flipped}"))
    assert (prove_twins(*twins).verdict == "proved") == proved


def test_a_count_that_the_other_takes_for_a_pointer():
    twins = (loop(f"ldr r2, [{base}]; ldr r2, =f; str r1, [r0], #4") for base in ("r0", "r3"))
    assert_verdict(prove_twins(*twins), "refuted")


def test_a_store_sunk_out_of_an_idle_loop():
    assert_verdict(prove_twins(loop(STORE), loop("nop", after=STORE)), "proved")


NOT_IDLE = {
    "a counter is kept": {"body": "add r2, #1", "after": STORE},
    "a changing value is kept": {"body": "eor r2, r2, r2, ror #5", "after": STORE},
    "a changing value is stored": {"body": f"add r2, #1; {STORE}"},
    "a value changes only later": {
        "body": "mov r2, r1; vmov r1, s0; vmov s0, s1; vmov s1, s2; vmov s2, s3; vmov s3, r12",
        "after": STORE,
    },
    "a store moves": {"body": "str r2, [r0], #4"},
    "a load moves": {"body": "ldr r2, [r0], #4"},
    "it stores to a device": {"body": "mov r0, #0x40000000; str r2, [r0]"},
    "a device is read afterwards": {
        "body": "ldr r2, [r1]; orr r0, r0, #0x40000000; add r0, #4",
        "after": "ldr r0, [r0]",
    },
    "it may saturate": {"body": "add r2, #1; ssat r1, #24, r2"},
    "it ends only for even counts": {"body": STORE, "step": "subs r12, #2; bne 1b"},
}


@pytest.mark.parametrize("twin", NOT_IDLE)
def test_the_count_of_another_loop_matters(twin):
    parts = NOT_IDLE[twin]
    assert prove_twins(loop(**parts), loop(count=OTHER_COUNT, **parts)).verdict != "proved"


def test_a_loop_that_never_ends_is_refuted():
    proof = prove_twins(loop(STORE), loop(STORE, step="sub r12, #1; bne 1b"))
    assert_verdict(proof, "refuted")
    assert "never leaves" in proof.counterexample.location


@pytest.mark.parametrize(
    "counter",
    ["subs r12, #1", "ldr r1, [r0]; subs r1, #1; str r1, [r0]; mov r1, #0"],
)
def test_a_loop_that_is_only_long_is_not_called_endless(counter):
    wait = f"mov r12, #500; str r12, [r0]; 1: {counter}; bne 1b"
    original = "mov r12, #0; ldr r1, [r0]; str r12, [r0]; bx lr"
    # The store of r2 makes sure that they are replayed, and it is never reached in time.
    proof = prove_twins(original, f"{wait}; str r2, [r0]; bx lr")
    assert "never leaves" not in proof.functions[0].reason


@pytest.mark.parametrize(("compared", "proved"), [("r2", True), ("r0", False)])
def test_an_instruction_whose_condition_never_holds(compared, proved):
    body = f"cmp r2, {compared}; it ne; umlalne r1, r2, {{}}, r1; str r1, [r0], #4"
    proof = prove_twins(loop(body.format("r2")), loop(body.format("r12")))
    assert (proof.verdict == "proved") == proved


def test_a_flag_that_is_rarely_set_is_not_taken_for_clear():
    body = "mul r1, r2, r12; eor r1, r1, r1, ror #7; mul r1, r1, r1; cmp r1, #0x11111111; {}"
    twins = (loop(body.format(last), after=STORE) for last in ("nop", "it eq; addeq r2, #1"))
    assert prove_twins(*twins).verdict != "proved"


@pytest.mark.parametrize(
    ("after", "proved"),
    [
        ("str r3, [r1]", True),
        ("strh r3, [r1]", False),
        ("str r3, [r1, #4]", False),
        ("ldr r2, [r1]; str r3, [r1]; str r2, [r0]", False),
    ],
)
def test_a_word_may_differ_until_it_is_stored_again(after, proved):
    # What is stored differs only in the top half, and only after many passes.
    body = "str r12, [r0], #4; add r2, r2, r2; {}; str r2, [r1]"
    late = "sub r2, r3, r12; lsr r2, r2, #20; lsl r2, r2, #16"
    twins = (loop(body.format(value), after=after) for value in ("mov r2, #0", late))
    assert (prove_twins(*twins).verdict == "proved") == proved


def test_a_constant_that_only_the_other_has_is_tried_as_data():
    trap = "movw r12, #0xbeef; movt r12, #0x1dea; cmp r1, r12; it eq; eoreq r1, #1"
    rest = "smmulr r1, r1, r2; mls r1, r1, r3, r2; str r1, [r0]; bx lr"
    proof = prove_twins(f"ldr r1, [r0]; {rest}", f"ldr r1, [r0]; {trap}; {rest}")
    assert_verdict(proof, "refuted")
    assert 0x1DEABEEF in proof.counterexample.memory.values()
