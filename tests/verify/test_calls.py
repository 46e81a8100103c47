"""Calls out of the file, and the word that says what a callee takes."""

import pytest

from beatwise.support.errors import InputError
from tests.verify.support import assert_verdict, function, prove_bodies, prove_files

CALL = "push {{r4, lr}}; {}; bl ext; pop {{r4, pc}}".format
LONG_PUSH = "push {r4-r6, lr}; mov r5, r1; bl ext; add r0, r5; pop {r4-r6, pc}"
LOOP = "push {{{0}, lr}}; mov r4, r0; 1: {1}; bl ext; subs r4, #1; bne 1b; pop {{{0}, pc}}".format
STACKED = "push {{r4, lr}}; sub sp, #8; {}; bl ext; add sp, #8; pop {{r4, pc}}".format
SCRATCH = CALL("ldr r3, [r0]; adds r0, r3, #1"), CALL("ldr r0, [r0]; adds r0, #1")
TAIL = CALL("adds r0, #1"), "adds r0, #1; b ext"

# Each pair with the weakest word that settles it.
SETTLED = {
    "scratch r3": (*SCRATCH, "r0-r2"),
    "a shorter push list": (
        LONG_PUSH,
        CALL("mov r4, r1").replace("ext", "ext; add r0, r4"),
        "r0-r3",
    ),
    "a tail call": (*TAIL, "r0-r3"),
    "a call for a tail call": (*TAIL[::-1], "r0-r3"),
    "scratch r1 at two tail calls": ("movs r1, #5; add r0, r1; b ext", "adds r0, #5; b ext", "r0"),
    "a conditional tail call": (
        "push {r4, lr}; cbz r0, 1f; bl ext; 1: pop {r4, pc}",
        "cmp r0, #0; it ne; bne ext; bx lr",
        "r0-r3",
    ),
    "in a loop": (
        LOOP("r4-r6", "movs r2, #7; adds r0, r4, r2"),
        LOOP("r4", "adds r0, r4, #7"),
        "r0-r1",
    ),
    "scratch s1 beside a stack argument": (
        STACKED("vmov s1, r0; vstr s1, [sp]"),
        STACKED("str r0, [sp]"),
        "r0-r3,stack",
    ),
}
# Each pair differs in spite of its word, and where if a replay can show it.
DIFFERENT = {
    "a callee that takes r3": (*SCRATCH, "r0,r3", "r3 at a call of ext"),
    "an argument off by one": (TAIL[0], "adds r0, #2; b ext", "r0", "r0 at a call of ext"),
    "a float argument": (CALL("vmov s0, r0"), CALL("vmov s0, r1"), "s0", "s0 at a call of ext"),
    "stack arguments at a tail call": (*TAIL, "r0-r3,stack", "sp at a call of ext"),
    "another stack argument": (STACKED("str r0, [sp]"), STACKED("str r1, [sp]"), "stack", None),
    "a misaligned stack": (
        TAIL[0],
        "push {lr}; adds r0, #1; bl ext; pop {pc}",
        "r0",
        "the alignment of sp at a call of ext",
    ),
    "another callee": (TAIL[0], "adds r0, #1; b other", "r0", "the order of events"),
    "work after the call": (LONG_PUSH, "b ext", "r0", "r0"),
    "a value kept in r1": (LONG_PUSH, CALL("nop").replace("ext", "ext; add r0, r1"), "r0", "r0"),
    "a store that crosses the call": (
        CALL("mov r4, r1; str r4, [r4]"),
        CALL("mov r4, r1").replace("ext", "ext; str r4, [r4]"),
        "void",
        "memory at",
    ),
    "a frame that is not popped": (CALL("nop"), "push {r4, lr}; b ext", "void", "memory at"),
    "r4 not restored": (CALL("movs r4, #1"), "movs r4, #1; b ext", "void", "r4"),
    "a lost return address": (CALL("nop"), "mov lr, r1; b ext", "void", "the order of events"),
    "a buffer in the frame": (
        STACKED("str r0, [sp]; mov r0, sp"),
        STACKED("str r1, [sp]; mov r0, sp"),
        "r0",
        None,
    ),
    "what the callee leaves below sp": (
        "push {r4, lr}; bl ext; ldr r0, [sp, #-8]; pop {r4, pc}",
        "push {r4, lr}; sub sp, #8; bl ext; ldr r0, [sp]; add sp, #8; pop {r4, pc}",
        "void",
        None,
    ),
}


def prove_taking(original, other, taken, *words, **options):
    words = [*words, *([f"takes(ext)={taken}"] if taken else [])]
    return prove_bodies(original, other, returns="r0", memory=None, words=words, **options)


@pytest.mark.parametrize("name", SETTLED)
def test_the_word_settles_the_pair_and_is_its_hint(name):
    original, other, taken = SETTLED[name]
    proof = prove_taking(original, other, taken)
    assert_verdict(proof, "proved")
    assert f"ext takes only {taken}" in proof.assumptions
    (unaided,) = prove_taking(original, other, None, hints=True).functions
    assert unaided.verdict == "refuted"
    assert unaided.hint == f"proved with --contract 'takes(ext)={taken}'"


@pytest.mark.parametrize("name", DIFFERENT)
def test_the_word_hides_no_difference(name):
    original, other, taken, location = DIFFERENT[name]
    proof = prove_taking(original, other, taken, hints=True)
    assert proof.verdict != "proved" and "takes" not in proof.functions[0].hint
    assert location is None or proof.counterexample.location.startswith(location)


@pytest.mark.parametrize("name", ["a misaligned stack", "work after the call", "r4 not restored"])
def test_no_hint_where_the_word_would_not_help(name):
    (proof,) = prove_taking(*DIFFERENT[name][:2], None, hints=True).functions
    assert (proof.verdict, proof.hint) == ("refuted", "")


def test_a_stack_argument_that_is_only_sometimes_stored_again():
    twice = "mov r4, r0; str r4, [sp]; bl ext; cmp r0, #0; {} r4, [sp]".format
    pair = STACKED(twice("str")), STACKED(twice("it ne; strne"))
    assert prove_taking(*pair, None).verdict != "proved"


def test_the_hint_names_only_the_callee_that_matters():
    pair = (CALL(f"bl first; movs r2, #{number}") for number in (1, 2))
    (proof,) = prove_taking(*pair, None, hints=True).functions
    assert proof.hint == "proved with --contract 'takes(ext)=r0-r1'"


def test_the_hint_has_all_that_a_compiled_tail_call_needs():
    pair = (
        CALL("ldr r3, [r0]; ldr r1, [r0, #4]; adds r0, r3, #1"),
        "ldrd r3, r1, [r0]; adds r0, r3, #1; b ext",
    )
    (proof,) = prove_taking(*pair, None, hints=True).functions
    assert proof.hint == "proved with --assume 'r0%4==0' --memory ram --contract 'takes(ext)=r0-r3'"


def test_the_last_word_of_several_holds():
    assert_verdict(prove_taking(*SCRATCH, "r0-r3", "takes(ext)=r0"), "refuted")


def test_a_callee_may_leave_behind_what_it_does_not_take():
    (proof,) = prove_taking(*SCRATCH, "r0", "scrub=yes", hints=True).functions
    assert (proof.verdict, proof.hint) == ("refuted", "proved with --contract scrub=no")


@pytest.mark.parametrize(("helper", "verdict"), [("r0", "proved"), ("r0,r1", "refuted")])
def test_a_helper_may_pass_more_than_its_caller(helper, verdict):
    def text(number):
        body = f"// beatwise: takes(ext)=r0; {CALL('bl g')}; // beatwise: takes(ext)={helper}"
        return function(f"{body}; g: movs r1, #{number}; b ext")

    assert_verdict(prove_files(text(1), text(2), returns="r0"), verdict)


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("takes(extt)=r0", "did you mean 'ext'"),
        ("takes(f)=r0", "must name an outside routine"),
        ("takes=r0", "needs a routine"),
        ("takes(ext)", "takes void, or some of"),
        ("takes(ext)=r4", "takes void, or some of"),
        ("takes(ext)=,", "takes void, or some of"),
    ],
)
def test_a_wrong_word_is_refused(word, message):
    with pytest.raises(InputError, match=message):
        prove_taking(*TAIL, None, word)
