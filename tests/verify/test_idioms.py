"""Two usual ways to write one thing, in ordered memory, and the slips that come close to them."""

import pytest

from tests.verify.support import assert_verdict, prove_bodies

BRANCH = "subs r1, r1, r2; bpl 2f; add r1, r1, r2; 2:"
MASK = "subs r1, r1, r2; and r3, r2, r1, asr #31; add r1, r1, r3"
ONE_WORD = "ldr r1, [r0]; {}; eor r1, r1, r1, ror #7; rev r1, r1; str r1, [r0]".format
EACH_WORD = "mov r12, r1; 1: ldr r1, [r0]; {}; str r1, [r0], #4; subs r12, #1; bne 1b".format
FILTER = "1: ldr r3, [r1], #4; cmp r3, #0; {}; subs r2, #1; bne 1b".format

COPY = "ldr r12, [r1, r3, lsl #2]; str r12, [r0, r3, lsl #2]; adds r3, #1"
INDEX = f"movs r3, #0; 1: {COPY}; cmp r3, r2; bne 1b"
STEP = "1: ldr r3, [r1], #4; str r3, [r0], #4; subs r2, #1; bne 1b"
END = "add r2, r1, r2, lsl #2; 1: ldr r3, [r1], #4; str r3, [r0], #4; cmp r1, r2; bne 1b"


def narrow(text, suffix, size):
    text = text.replace("ldr", f"ldr{suffix}").replace("str", f"str{suffix}")
    return text.replace("lsl #2", f"lsl #{size - 1}").replace("#4", f"#{size}")


# Two equal bodies, and changes to the second of which each makes it differ.
PAIRS = {
    "a mask": (ONE_WORD(BRANCH), ONE_WORD(MASK), [("#31", "#30"), ("asr", "lsr"), ("and", "bic")]),
    "a mask from the carry": (
        ONE_WORD("cmp r1, r2; blo 2f; subs r1, r2; 2:"),
        ONE_WORD("subs r1, r2; sbc r3, r3, r3; ands r3, r2; add r1, r3"),
        [("sbc r3, r3, r3", "asr r3, r1, #31")],
    ),
    "a mask in a loop": (EACH_WORD(BRANCH), EACH_WORD(MASK), [("add r1", "sub r1")]),
    "a conditional instruction": (
        ONE_WORD("cmp r1, r2; ble 2f; eor r1, r1, r2, ror #3; 2:"),
        ONE_WORD("cmp r1, r2; it gt; eorgt r1, r1, r2, ror #3"),
        [("gt", "ge"), ("gt", "hi")],
    ),
    "a conditional store": (
        "cmp r1, r2; ble 2f; str r1, [r0]; 2:",
        "cmp r1, r2; it gt; strgt r1, [r0]",
        [
            ("gt", "ge"),
            ("gt", "hi"),
            ("strgt", "strhgt"),
            ("it gt; strgt", "ldr r3, [r0]; it le; movle r1, r3; str"),
        ],
    ),
    "a conditional load": (
        "cbz r1, 2f; ldr r2, [r1]; 2: str r2, [r0]",
        "cmp r1, #0; it ne; ldrne r2, [r1]; str r2, [r0]",
        [("ne", "gt"), ("it ne; ldrne", "ldr r3, [r1]; it ne; ldrne")],
    ),
    "a conditional store in a loop": (
        FILTER("blt 2f; str r3, [r0], #4; 2:"),
        FILTER("it ge; strge r3, [r0], #4"),
        [("ge", "gt"), ("[r0], #4", "[r0]; adds r0, #4")],
    ),
    "an index": (
        INDEX,
        STEP,
        [("[r0], #4", "[r0], #8"), ("[r1], #4", "[r1], #-4"), ("bne", "bpl")],
    ),
    "halfwords": (narrow(INDEX, "h", 2), narrow(STEP, "h", 2), [("[r1], #2", "[r1, #2]!")]),
    "bytes to an end pointer": (narrow(INDEX, "b", 1), narrow(END, "b", 1), [("bne", "bls")]),
    "words to a fixed end": (
        INDEX.replace("r3, r2", "r3, #100"),
        f"movs r2, #100; {END}",
        [("#100", "#99"), ("#100", "#101")],
    ),
    "downwards": (
        "1: subs r2, #1; ldr r3, [r1, r2, lsl #2]; str r3, [r0, r2, lsl #2]; bne 1b",
        "add r1, r1, r2, lsl #2; add r0, r0, r2, lsl #2; "
        "1: ldr r3, [r1, #-4]!; str r3, [r0, #-4]!; subs r2, #1; bne 1b",
        [("[r1, #-4]!", "[r1], #-4")],
    ),
    "a jump into the middle": (
        "1: ldrb r3, [r0], #1; cmp r3, r2; beq 2f; cmp r0, r1; bne 1b; 2: str r0, [r1]",
        "b 3f; 1: cmp r0, r1; beq 2f; 3: ldrb r3, [r0], #1; cmp r3, r2; bne 1b; 2: str r0, [r1]",
        [("b 3f", "nop")],
    ),
    "a test at the top": (
        f"movs r3, #0; 1: cmp r3, r2; bhs 2f; {COPY}; b 1b; 2:",
        f"cbz r2, 2f; {STEP}; 2:",
        [("cbz r2,", "cmp r2, #1; bls"), ("cbz r2, 2f", "nop")],
    ),
}
SLIPS = [(name, *slip) for name, (_, _, slips) in PAIRS.items() for slip in slips]


def prove_ordered(original, other, **options):
    return prove_bodies(f"{original}; bx lr", f"{other}; bx lr", memory=None, **options)


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("name", PAIRS)
def test_equal_idioms_are_proved(name, direction):
    assert_verdict(prove_ordered(*PAIRS[name][:2][::direction]), "proved")


@pytest.mark.parametrize(("name", "right", "wrong"), SLIPS)
def test_a_slip_is_refuted(name, right, wrong):
    original, other, _ = PAIRS[name]
    assert right in other
    assert_verdict(prove_ordered(original, other.replace(right, wrong)), "refuted")


def test_an_end_pointer_wraps_where_a_count_does_not():
    (proof,) = prove_ordered(END, INDEX, hints=True).functions
    assert proof.verdict == "bounded"
    assert proof.hint == "proved with --assume 'r2>=1' --assume 'r2<0x40000000'"
