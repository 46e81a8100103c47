"""`public(r0+8)=u8[8]`: a public part within a secret buffer."""

import pytest

from beatwise import api
from tests.check.support import M4, findings

PART = "public(r0+8)=u8[8] alias=none"
LOOK_UP = "and r3, r3, #255; ldrb r3, [r1, r3]"


def constant_time(folder, body, contract):
    return findings(folder, body, f"{contract} public(r1)", M4)["constant-time"]


@pytest.mark.parametrize(
    ("load", "verdict"),
    [
        ("ldr r3, [r0, #8]", "proved"),
        ("ldrb r3, [r0, #15]", "proved"),
        ("ldrb r3, [r0, #7]", "refuted"),
        ("ldrb r3, [r0, #16]", "refuted"),
        ("ldr r3, [r0, #13]; lsrs r3, #24", "refuted"),
        ("ldr r3, [r2, #8]", "refuted"),
        ("ldr r3, [r2]; str r3, [r0, #8]; ldr r3, [r0, #8]", "refuted"),
        ("ldr r3, [r0, #13]", "unknown"),  # it straddles the end, but only a public byte is used
    ],
)
def test_only_the_part_is_public(folder, load, verdict):
    assert constant_time(folder, f"{load}; {LOOK_UP}", PART).verdict == verdict


@pytest.mark.parametrize(("count", "proved"), [(8, True), (9, False)])
def test_a_loop_must_stay_within_it(folder, count, proved):
    loop = f"adds r0, #8; movs r2, #{count}; 1: ldrb r3, [r0], #1; {LOOK_UP}; subs r2, #1; bne 1b"
    assert (constant_time(folder, loop, PART).verdict == "proved") == proved


def test_a_secret_may_reach_it_through_another_pointer(folder):
    body = f"ldr r3, [r0]; str r3, [r2]; ldr r3, [r0, #8]; {LOOK_UP}"
    finding = constant_time(folder, body, PART)
    assert finding.verdict == "proved"
    assert "bytes 8 to 15 of what is loaded through r0" in finding.assumptions[1]
    assert constant_time(folder, body, "public(r0+8)=u8[8] alias=any").verdict != "proved"


def test_the_later_word_holds(folder):
    body = f"ldr r3, [r0, #8]; {LOOK_UP}"
    assert constant_time(folder, body, f"secret(r0) {PART}").verdict == "proved"
    assert constant_time(folder, body, f"{PART} secret(r0)").verdict == "refuted"


@pytest.mark.parametrize("word", ["public(r0)=u8", "public(r0)=u8[4]:0..9", "secret(r0)=u8[4]"])
def test_other_forms_are_refused(folder, word):
    with pytest.raises(api.InputError, match="write "):
        constant_time(folder, "nop", word)
