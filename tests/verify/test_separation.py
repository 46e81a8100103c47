"""What `streams`, `buffers`, bounded strides and realigned frames let the proof swap."""

import pytest

from beatwise.support.errors import InputError
from beatwise.support.verdict import Verdict
from beatwise.verify.refutation.inputs import InputSearch
from tests.verify.support import assert_verdict, prove_bodies

STORE, LOAD = "str r3, [r0], #4", "ldr r12, [r1], #4"


def in_a_loop(*lines, before="add r1, r0, r1", after="nop", count="r2"):
    loop = f"next: {'; '.join(lines)}; mov r3, r12; subs r2, #1; bne next"
    return f"{before}; mov r2, {count}; {loop}; {after}; str r3, [r0]; bx lr"


def swapped(words, **around):
    return prove_bodies(
        in_a_loop(STORE, LOAD, **around), in_a_loop(LOAD, STORE, **around), words=[words]
    )


@pytest.fixture
def assert_not_proved(monkeypatch):
    """Every proof is tried, but no input: that takes long where the word rules them all out."""
    monkeypatch.setattr(InputSearch, "_try", lambda *_, **__: None)
    monkeypatch.setattr(InputSearch, "finds_overrun", lambda _: True)

    def check(proof):
        assert proof.verdict is not Verdict.PROVED

    return check


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("alias=none", Verdict.REFUTED),
        ("streams=inplace", Verdict.REFUTED),
        ("streams=disjoint", Verdict.PROVED),
        ("streams(next)=disjoint", Verdict.PROVED),
        ("assume=r1>=4,r1<=4096", Verdict.PROVED),
        ("assume=s32(r1)>=4", Verdict.PROVED),
        ("assume=s32(r1)<=-4", Verdict.PROVED),
        ("assume=r1>=4 index=r1 size(r0)=4096", Verdict.PROVED),
        ("assume=r1>=3,r1<=4096", Verdict.REFUTED),
        ("assume=s32(r1)<=-3", Verdict.REFUTED),
    ],
)
def test_two_streams_swap_only_under_a_word_that_parts_them(words, verdict):
    assert_verdict(swapped(words), verdict)


@pytest.mark.parametrize(
    ("words", "before"),
    [
        ("assume=r1>=4", "add r1, r0, r1"),  # it may be -1
        ("assume=s32(r1)>=4", "add r1, r0, r1, lsl #2"),  # the product may wrap
        ("assume=r1>=4 index=r1 size(r0)=4096", "cmp r3, #0; it eq; bxeq lr; add r1, r0, r1"),
        ("streams=disjoint", "mov r1, r0"),  # the word cannot be true
        ("streams=disjoint assume=r1<2", "add r1, r0, r1"),
        ("streams=disjoint assume=r0==r1", "nop"),
    ],
)
def test_a_word_that_does_not_part_them_proves_nothing(words, before, assert_not_proved):
    assert_not_proved(swapped(words, before=before))


@pytest.mark.parametrize(
    ("store", "load"),
    [("str r3, [r0]", "ldr r3, [r1, #-4]"), ("str r3, [r0, #-4]", "ldr r3, [r1]")],
)
@pytest.mark.parametrize("count", ["r2", "#1"])
def test_the_word_ends_with_the_loop(store, load, count, assert_not_proved):
    store = store.replace("r3", "r12")
    first, second = f"{store}; {load}", f"{load}; {store}"
    pair = (in_a_loop(STORE, LOAD, after=after, count=count) for after in (first, second))
    assert_not_proved(prove_bodies(*pair, words=["streams=disjoint"]))


def test_what_is_loaded_after_the_loop_may_decide_an_address_and_a_branch():
    after = "ldr r12, [r3]; ldr r12, [r12]; cmp r12, #0; beq 2f; str r12, [r1]; 2: nop"
    assert_verdict(swapped("streams=disjoint", after=after), Verdict.PROVED)


def test_the_word_says_nothing_where_the_loop_does_not_run():
    def program(*lines):
        return (
            in_a_loop(STORE, LOAD, before="cbz r2, 2f")
            + f"; 2: {'; '.join(lines)}; str r12, [r0]; bx lr"
        )

    proof = prove_bodies(program(STORE, LOAD), program(LOAD, STORE), words=["streams=disjoint"])
    assert_verdict(proof, Verdict.REFUTED)


def test_the_word_does_not_cover_lanes_that_are_off(assert_not_proved):
    def program(*lines):
        loop = f"dlstp.32 lr, r2; 1: {'; '.join(lines)}; letp lr, 1b"
        return f"push {{lr}}; {loop}; str r12, [r3]; pop {{pc}}"

    store, load = "vstrw.32 q0, [r0], #16", "ldr r12, [r1], #16"
    assert_not_proved(
        prove_bodies(program(store, load), program(load, store), words=["streams=disjoint"])
    )


def test_a_counterexample_keeps_the_streams_apart():
    wrong = in_a_loop(LOAD, "add r3, r3, #1", STORE)
    proof = prove_bodies(in_a_loop(STORE, LOAD), wrong, words=["streams=disjoint"])
    assert_verdict(proof, Verdict.REFUTED)
    registers = proof.counterexample.registers
    assert registers["r1"] >= 4 * registers["r2"] > 0


FIELDS = "ldr r1, [r0]; ldr r0, [r0, #4]"


@pytest.mark.parametrize(
    ("words", "before", "proved"),
    [
        ("alias=none", FIELDS, False),
        ("alias=none buffers=[r0]", FIELDS, False),
        ("alias=none buffers=[r0],[r0+8]", FIELDS, False),
        ("alias=inplace buffers=[r0],[r0+4]", FIELDS, False),
        ("alias=none buffers=[r0],[r0+4] alias([r0],[r0+4])=any", FIELDS, False),
        ("alias=none buffers=[r0],[r0+4]", FIELDS, True),
        ("alias([r0],[r0+0x4])=none", FIELDS, True),
        ("alias=none buffers=[[r0+8]+4]", "ldr r0, [r0, #8]; ldr r0, [r0, #4]", True),
        ("alias=none buffers=[[sp+4]]", "ldr r0, [sp, #4]; ldr r0, [r0]", True),
        ("alias=none buffers=[state+4]", "ldr r0, =state; ldr r0, [r0, #4]", True),
    ],
)
def test_a_loaded_pointer_is_a_buffer_only_if_it_is_named(words, before, proved):
    assert (swapped(words, before=before).verdict is Verdict.PROVED) == proved


def test_a_field_that_the_code_points_elsewhere_proves_nothing(assert_not_proved):
    before = "str r1, [r0]; str r3, [r3]; ldr r0, [r0]"
    pair = (f"{before}; {a}; {b}; str r12, [r2]; bx lr" for a, b in ((STORE, LOAD), (LOAD, STORE)))
    proof = prove_bodies(*pair, words=["alias=none buffers=[r0]"])
    assert_not_proved(proof)
    assert "[r0] cannot name one buffer" in proof.functions[0].reason


def test_a_counterexample_keeps_named_buffers_apart():
    wrong = in_a_loop(LOAD, "add r3, r3, #1", STORE, before=FIELDS)
    words = ["alias=none buffers=[r0],[r0+4]"]
    proof = prove_bodies(in_a_loop(STORE, LOAD, before=FIELDS), wrong, words=words)
    assert_verdict(proof, Verdict.REFUTED)
    example = proof.counterexample
    source, target = (example.memory.get(example.registers["r0"] + at, 0) for at in (0, 4))
    assert abs(source - target) > 4 * example.registers["r2"]


@pytest.mark.parametrize(
    ("before", "proved"),
    [
        ("mov r0, sp; sub r0, #64; bic r0, #15", True),
        ("mov r0, sp; sub r0, #64; bic r0, #15; sub r1, sp, #64", False),
        ("bic r0, #15", False),  # which may lead out of its buffer
    ],
)
def test_only_a_frame_keeps_its_root_when_it_is_rounded(before, proved):
    def program(*lines):
        return f"{before}; sub sp, #128; {'; '.join(lines)}; str r12, [r2]; add sp, #128; bx lr"

    proof = prove_bodies(program(STORE, LOAD), program(LOAD, STORE), alias="none")
    assert (proof.verdict is Verdict.PROVED) == proved


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("streams=disjoint", "no two streams of a loop meet"),
        ("streams(next)=disjoint", "no two streams of the loop at next meet"),
        ("assume=r1>=4 index=r1 size(r0)=4096", "r1<=4092 on entry"),
        ("assume=r1==4 index=r1", "r1 is an index, not a pointer"),
        ("streams=disjoint buffers=[r0+4]", "[r0+4] points into one buffer"),
    ],
)
def test_the_verdict_lists_the_word(words, sentence):
    assert any(sentence in each for each in swapped(words).assumptions)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("streams=none", "streams is any, inplace or disjoint"),
        ("streams(nxt)=disjoint", "did you mean 'next'"),
        ("streams(f)=disjoint", "must name the first label of a loop"),
        ("buffers", "needs the places of pointers"),
        ("buffers=[r0+2]", "small multiple"),
        ("buffers=[q0]", "is not a buffer"),
        ("buffers=[[[[[r0]]]]]", "more than 3 loads"),
        ("index=q0", "an index is a general register"),
        ("index=r0 size(r0)=4", "both an index and a buffer"),
        ("secret([r0])", "is not a buffer"),
    ],
)
def test_a_bad_word_is_an_error(words, message):
    with pytest.raises(InputError, match=message):
        swapped(words)


def test_the_word_excludes_a_path_on_which_it_is_false():
    before = "cbnz r3, 2f; cbnz r1, 3f; 2: add r1, r0, r1"
    assert_verdict(swapped("streams=disjoint", before=before, after="3: nop"), Verdict.PROVED)
