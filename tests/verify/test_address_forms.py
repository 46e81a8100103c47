"""A pointer or a device's address stays one, however it is put together."""

import pytest

from beatwise import api
from tests.verify.support import M55, assert_verdict, function, prove_bodies

LOOP = "1: subs r4, #1; bne 1b"
# Each leaves a pointer in r3, so that the other summand is the offset.
POINTERS = {
    "asr": "asr r3, r0, #2; lsl r3, r3, #2",
    "ubfx": "ubfx r3, r0, #2, #28; lsl r3, r3, #2",
    "masked": "lsr r3, r0, #2; bic r3, r3, #1; lsl r3, r3, #2",
    "with a bit set": "lsr r3, r0, #2; orr r3, r3, #1; lsl r3, r3, #2",
    "divided": "mov r12, #12; udiv r3, r0, r12; mul r3, r3, r12",
    "divided by a register": "udiv r3, r0, r5; mul r3, r3, r5",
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
}


@pytest.mark.parametrize("name", POINTERS)
def test_a_pointer_does_not_pass_for_an_index(name):
    orders = "str r2, [r6]; ldr r0, [r3, r1]", "ldr r0, [r3, r1]; str r2, [r6]"
    pair = (f"mov r6, r0; {POINTERS[name]}; {order}; bx lr" for order in orders)
    assert prove_bodies(*pair, alias="none", returns="r0").verdict != "proved"


@pytest.mark.parametrize("index", ["asr r3, r3, #3; lsl r3, r3, #2", "ubfx r3, r3, #2, #8"])
def test_an_index_stays_one(index):
    orders = "str r2, [r0]; ldr r0, [r1, r3]", "ldr r12, [r1, r3]; str r2, [r0]; mov r0, r12"
    pair = (f"{index}; {order}; bx lr" for order in orders)
    assert_verdict(prove_bodies(*pair, alias="none", returns="r0"), "proved")


@pytest.mark.parametrize("name", DEVICES)
def test_no_store_to_a_device_is_dropped(name):
    stores = "str r2, [r0]; str r1, [r0]", "str r1, [r0]"
    assert prove_bodies(*(f"{DEVICES[name]}; {each}; bx lr" for each in stores)).verdict != "proved"


@pytest.mark.parametrize("name", DEVICES)
def test_the_search_keeps_the_order_at_a_device(name):
    work = "mul r1, r1, r2; mul r1, r1, r1; str r1, [r0]; ldrb r0, [r0, #4]; mul r0, r0, r0"
    text = function(f"{DEVICES[name]}; {work}; bx lr").encode()
    result = api.optimize("f.s", content=text, cpu=M55, alias="none", returns="r0", cache=False)
    assert result.output.index(b"str") < result.output.index(b"ldrb")
    assert not result.report.notes


def test_constants_that_are_data_do_not_cost_a_proof():
    key = "movw r12, #0x79b9; movt r12, #0x9e37; mov r3, #0"
    load, store = "ldr r4, [r1], #4", "add r3, r12; str r3, [r0], #4"
    orders = f"{load}; {store}", f"{store}; {load}"
    pair = (f"{key}; 1: {order}; subs r2, #1; bne 1b; bx lr" for order in orders)
    assert_verdict(prove_bodies(*pair, alias="none"), "proved")
