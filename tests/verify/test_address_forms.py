"""A pointer or a device's address stays one, however it is put together."""

import pytest

from beatwise import api
from tests.verify.support import M55, assert_verdict, function, prove_bodies

LOOP = "1: subs r4, #1; bne 1b"
THIRD, TIMES_12 = "ldr r12, =0xaaaaaaab", "mov r12, #12; mul r3, r3, r12"
LANE = "vdup.32 q0, r0; {}; vmov r0, s1"
# Each leaves a pointer in r3, so that the other summand is the offset.
POINTERS = {
    "asr": "asr r3, r0, #2; lsl r3, r3, #2",
    "ubfx": "ubfx r3, r0, #2, #28; lsl r3, r3, #2",
    "masked": "lsr r3, r0, #2; bic r3, r3, #1; lsl r3, r3, #2",
    "with a bit set": "lsr r3, r0, #2; orr r3, r3, #1; lsl r3, r3, #2",
    "divided": "mov r12, #12; udiv r3, r0, r12; mul r3, r3, r12",
    "divided by a register": "udiv r3, r0, r5; mul r3, r3, r5",
    "by a reciprocal": f"{THIRD}; umull r3, r12, r0, r12; lsr r3, r12, #3; {TIMES_12}",
    "by a reciprocal in a register": f"umull r3, r12, r0, r5; lsr r3, r12, #3; {TIMES_12}",
    "by a reciprocal, on a condition": f"""{THIRD}; cmp r0, r5; it hi; umullhi r3, r12, r0, r12
        ; lsr r3, r12, #3; {TIMES_12}""",
    "by a signed reciprocal": f"""ldr r12, =0x2aaaaaab; smmul r12, r0, r12; asr r3, r12, #1
        ; sub r3, r3, r0, asr #31; {TIMES_12}""",
    "by the reciprocal of 7": """ldr r12, =0x24924925; umull r3, r12, r0, r12; sub r3, r0, r12
        ; add r3, r12, r3, lsr #1; lsr r3, r3, #2; rsb r3, r3, r3, lsl #3""",
    "shifted by a register": "lsr r3, r0, r5; lsl r3, r3, #2",
    "shifted by a register, signed": "asr r3, r0, r5; lsl r3, r3, #2",
    "shifted both ways and scaled": "lsr r3, r0, r5; lsl r3, r3, r4; lsl r3, r3, #1",
    "shifted and multiplied": "lsr r3, r0, r5; mov r12, #1; lsl r12, r12, r5; mul r3, r3, r12",
    "a constant on one path": f"cmp r0, #77; mov r3, #0; bne 1f; mov r3, #0x20000000; {LOOP}",
    "halved across a loop": f"lsr r12, r0, #1; lsl r3, r12, #1; {LOOP}",
}
# Each may leave a device's address in r0.
DEVICES = {
    "a default": f"cbnz r0, 1f; mov r0, #0x40000000; {LOOP}",
    "set in a loop": "1: mov r0, r5; mov r5, #0x40000000; subs r4, #1; bne 1b",
    "two orr": "orr r0, r0, #0x40000000; orr r0, r0, r3, lsl #2",
    "masked": "orr r0, r0, #0x40000000; bic r0, r0, #3",
    "eor": "eor r0, r0, #0x40000000",
    "a chain of eor": "eor r0, r0, #0x40000000; eor r0, r0, r3; eor r0, r0, r5",
    "rotated first": "ror r0, r0, #4; eor r0, r0, #0x40000000",
    "with a rotated part": "orr r0, r0, #0x40000000; orr r0, r0, r3, ror #30",
    "aligned by shifts": "add r0, r0, #0x40000000; lsr r0, r0, #2; lsl r0, r0, #2",
    "a narrow one, aligned": "uxtb r0, r0; orr r0, r0, #0x40000000; lsr r0, r0, #2; lsl r0, r0, #2",
    "without its top bit": "add r0, r0, #0x40000000; bfc r0, #31, #1",
    "bfi": "orr r0, r0, #0x40000000; bfi r0, r3, #2, #4",
    "conditional": "cmp r3, #77; it eq; addeq r0, r0, #0x40000000",
    "at the top": "ldr r0, =0xffff0000",
    "at the top, with an index": "uxtb r3, r3; ldr r0, =0xffff0000; add r0, r0, r3, lsl #2",
}
# The search does not see these. It takes its code back once the proof has.
HIDDEN_DEVICES = {
    "shifted up": "orr r0, r0, #0x400000; lsl r0, r0, #8",
    "shifted up twice": "orr r0, r0, #0x4000; orr r0, r3, r0, lsl #8; lsl r0, r0, #8",
    "shifted up by a register": "add r0, r0, #0x4000; lsl r0, r0, r3",
    "packed": "orr r0, r0, #0x4000; pkhbt r0, r3, r0, lsl #16",
    "added to a lane": LANE.format("mov r3, #0x40000000; vadd.i32 q0, q0, r3"),
    "set in a lane": LANE.format("vorr.i32 q0, #0x40000000"),
    "shifted up in a lane": LANE.format("vorr.i32 q0, #0x4000; vshl.i32 q0, q0, #16"),
    "through a lane": "add r0, r0, #0x40000000; " + LANE.format("vadd.i32 q0, q0, r3"),
    "through a lane in a loop": "add r0, r0, #0x40000000; "
    + LANE.format("1: vadd.i32 q0, q0, r3; subs r4, #1; bne 1b"),
    "at the top, on a condition": "cmp r3, #77; it eq; mvneq r0, #255",
    "at the top, on one path": f"cbnz r0, 1f; mvn r0, #255; {LOOP}",
    "at the top, stepped": "ldr r0, =0xffff0000; uxtb r4, r4; 1: add r0, #4; subs r4, #1; bgt 1b",
}


@pytest.mark.parametrize("name", POINTERS)
def test_a_pointer_does_not_pass_for_an_index(name):
    orders = "str r2, [r6]; ldr r0, [r3, r1]", "ldr r0, [r3, r1]; str r2, [r6]"
    pair = (f"mov r6, r0; {POINTERS[name]}; {order}; bx lr" for order in orders)
    assert prove_bodies(*pair, alias="none", returns="r0").verdict != "proved"


@pytest.mark.parametrize(
    "index",
    [
        *("asr r3, r3, #3; lsl r3, r3, #2", "ubfx r3, r3, #2, #8"),
        f"{THIRD}; umull r3, r12, r3, r12; lsr r3, r12, #1; lsl r3, r3, #2",
        "uxth r3, r3; lsr r3, r3, r2; lsl r3, r3, #2",
        "lsr r3, r3, r2; and r3, r3, #0x3fc",
        "orr r3, r3, #1; lsl r3, r3, #2",
    ],
)
def test_an_index_stays_one(index):
    orders = "str r2, [r0]; ldr r0, [r1, r3]", "ldr r12, [r1, r3]; str r2, [r0]; mov r0, r12"
    pair = (f"{index}; {order}; bx lr" for order in orders)
    assert_verdict(prove_bodies(*pair, alias="none", returns="r0"), "proved")


@pytest.mark.parametrize("name", DEVICES | HIDDEN_DEVICES)
def test_no_store_to_a_device_is_dropped(name):
    made = (DEVICES | HIDDEN_DEVICES)[name]
    stores = "str r2, [r0]; str r1, [r0]", "str r1, [r0]"
    assert prove_bodies(*(f"{made}; {each}; bx lr" for each in stores)).verdict != "proved"


@pytest.mark.parametrize("name", DEVICES | HIDDEN_DEVICES)
def test_the_search_keeps_the_order_at_a_device(name):
    work = "mul r1, r1, r2; mul r1, r1, r1; str r1, [r0]; ldrb r0, [r0, #4]; mul r0, r0, r0"
    text = function(f"{(DEVICES | HIDDEN_DEVICES)[name]}; {work}; bx lr").encode()
    result = api.optimize("f.s", content=text, cpu=M55, alias="none", returns="r0", cache=False)
    assert result.output.index(b"str") < result.output.index(b"ldrb")
    assert name in HIDDEN_DEVICES or not result.report.notes


@pytest.mark.parametrize("name", ["by a reciprocal", "shifted by a register"])
def test_the_search_sees_a_rebuilt_pointer(name):
    work = "mul r2, r2, r2; " * 3 + "str r2, [r0]; ldr r0, [r3, r1]; mul r0, r0, r0"
    text = function(f"{POINTERS[name]}; {work}; mul r0, r0, r0; bx lr").encode()
    result = api.optimize("f.s", content=text, cpu=M55, alias="none", returns="r0", cache=False)
    assert result.output.index(b"str") < result.output.rindex(b"ldr")
    assert not result.report.notes


def test_constants_that_are_data_do_not_cost_a_proof():
    key = "movw r12, #0x79b9; movt r12, #0x9e37; mov r3, #0"
    load, store = "ldr r4, [r1], #4", "add r3, r12; str r3, [r0], #4"
    orders = f"{load}; {store}", f"{store}; {load}"
    pair = (f"{key}; 1: {order}; subs r2, #1; bne 1b; bx lr" for order in orders)
    assert_verdict(prove_bodies(*pair, alias="none"), "proved")
