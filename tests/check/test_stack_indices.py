"""A store to the stack at an unknown index reaches its buffer, wherever index 0 would lie."""

import pytest

from tests.check.support import M4, findings

# The buffer holds zeros, then a secret is stored into it, and one of its words becomes an index.
CALLER = """
    push {{r4, lr}}; sub sp, #16; movs r3, #0; strd r3, r3, [sp]; strd r3, r3, [sp, #8]
    ldr r3, [r0]; {store}
    ldrb r3, [sp, #4]; ldrb r3, [r2, r3]; add sp, #16; pop {{r4, pc}}
    1: push {{r4, lr}}; {callee}; pop {{r4, pc}}
"""
STORES = {
    "above the frame": ("add r0, sp, #400; sub r0, r0, r1, lsl #2; str r3, [r0]", "nop"),
    "in a callee's frame": ("mov r0, sp; bl 1f", "subs r1, #100; str r3, [r0, r1, lsl #2]"),
    "in a loop": (
        "mov r0, sp; bl 1f",
        "subs r0, #100; 2: str r3, [r0, r1]; adds r0, #4; subs r4, #1; bne 2b",
    ),
    "after a choice": (
        "add r0, sp, #400; subs r0, r0, r1; cbz r4, 2f; adds r0, #4; 2: str r3, [r0]",
        "nop",
    ),
    "after a spill": (
        "add r0, sp, #400; str r0, [sp, #12]; movs r0, #0; ldr r0, [sp, #12]; str r3, [r0, r1]",
        "nop",
    ),
}


def verdict(folder, store, callee):
    body = CALLER.format(store=store, callee=callee)
    return findings(folder, body, "public=r1,r4 public(r2)", M4)["constant-time"].verdict


@pytest.mark.parametrize(("store", "callee"), STORES.values(), ids=STORES)
def test_the_constant_part_of_an_address_may_lie_elsewhere(folder, store, callee):
    assert verdict(folder, store, callee) != "proved"
    assert verdict(folder, f"movs r3, #0; {store}", callee) == "proved"


def test_a_callee_s_own_buffer_is_apart(folder):
    assert verdict(folder, "bl 1f", "sub sp, #16; str r3, [sp, r1]; add sp, #16") == "proved"
