"""Stack that only the other program has, below a frame whose address is taken."""

import pytest

from tests.verify.support import assert_verdict, prove_bodies

OPEN, CLOSE = "sub sp, #8; mov r3, sp; str r1, [r3]", "add sp, #8; bx lr"
LOOP = "1: ldr {0}, [r0]; {1}; str {0}, [r0], #4; subs r2, #1; bne 1b"
ADD = "ldr r1, [sp, #{1}]; add {0}, r1"
ORIGINAL = f"{OPEN}; {LOOP.format('r12', ADD.format('r12', 0))}; {CLOSE}"


def grown(before="push {r4}", after="pop {r4}", offset=4, more=""):
    return (
        f"{OPEN}; {before}; {LOOP.format('r4', ADD.format('r4', offset) + more)}; {after}; {CLOSE}"
    )


@pytest.mark.parametrize("memory", ["ram", "ordered"])
@pytest.mark.parametrize(
    "other",
    [
        grown(),
        grown("sub sp, #8; str r4, [sp]", "ldr r4, [sp]; add sp, #8", 8),
        grown("push {r4}; sub sp, #4", "add sp, #4; pop {r4}", 8, "; str r4, [sp]; ldr r4, [sp]"),
    ],
)
def test_it_may_push_and_spill(other, memory):
    assert_verdict(prove_bodies(ORIGINAL, other, memory=memory), "proved")


FAULTS = {
    "an offset that was not moved": grown(offset=0),
    "no restore": grown(after="add sp, #4"),
    "a spill over the save": grown(more="; str r4, [sp]"),
    "a spill over the source's frame": grown(more="; str r4, [sp, #4]"),
    "a spill below sp": grown(more="; str r4, [sp, #-4]; ldr r4, [sp, #-4]"),
    "a straddling store": grown(more="; strd r4, r4, [sp]"),
    "a pointer into its own part": grown(more="; str r4, [r3, #-4]"),
    "a read after the pop": grown(after="add sp, #4; ldr r4, [sp, #-4]"),
    "a frame that stays": grown(after="ldr r4, [sp]"),
    "a conditional pop": grown(after="cmp r0, #0; it ne; popne {r4}"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_planted_faults(fault):
    assert prove_bodies(ORIGINAL, FAULTS[fault]).verdict != "proved"


def test_an_address_must_be_moved_too():
    original = "sub sp, #8; add r1, sp, #4; str r1, [r0]; add sp, #8; bx lr"
    other = "sub sp, #8; push {{r4}}; add r4, sp, #{}; str r4, [r0]; pop {{r4}}; add sp, #8; bx lr"
    assert_verdict(prove_bodies(original, other.format(8)), "proved")
    assert_verdict(prove_bodies(original, other.format(4)), "refuted")


def test_it_must_be_gone_at_a_call():
    original = "push {r3, lr}; mov r0, sp; bl ext; pop {r3, pc}"
    other = "push {r3, lr}; mov r0, sp; push {r4, r5}; bl ext; pop {r4, r5}; pop {r3, pc}"
    assert prove_bodies(original, other).verdict != "proved"


def test_a_pointer_to_where_only_the_original_has_its_frame_then():
    """The other stores to the original's local while its own save lies there."""
    address = "and r1, #4; sub r3, sp, #8; add r3, r1"
    start, end = f"{address}; sub sp, #8; add sp, #8", "add sp, #8; bx lr"
    original = f"{start}; sub sp, #8; str r2, [r3]; {end}"
    other = f"{start}; push {{r4, r5}}; str r2, [r3]; pop {{r4, r5}}; sub sp, #8; {end}"
    assert prove_bodies(original, other).verdict != "proved"


@pytest.mark.parametrize(("wipe", "proved"), [("", False), ("mov r4, #0; str r4, [sp]", True)])
def test_scrub_covers_it(wipe, proved):
    original = "sub sp, #8; mov r3, sp; str r1, [r3]; add sp, #8; bx lr"
    other = f"sub sp, #8; mov r3, sp; push {{r12}}; str r1, [r3]; {wipe.replace('r4', 'r12')};"
    other += "add sp, #4; add sp, #8; bx lr"
    assert (prove_bodies(original, other, words=["scrub=yes"]).verdict == "proved") == proved
