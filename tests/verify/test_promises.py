"""A word promises what the manual says and no more."""

import pytest

from beatwise.support.errors import InputError
from beatwise.support.verdict import Verdict
from beatwise.verify.refutation.inputs import InputSearch
from tests.verify.support import function, prove_bodies, prove_files

STORE, LOAD = "str r3, [r0], #4", "ldr r12, [r1], #4"


@pytest.fixture(autouse=True)
def _try_no_input(monkeypatch):
    monkeypatch.setattr(InputSearch, "_try", lambda *_, **__: None)
    monkeypatch.setattr(InputSearch, "finds_overrun", lambda _: True)


def is_proved(template, first, second, words):
    """With the two in either order at `{}`."""
    bodies = (template.format("; ".join(each)) for each in ((first, second), (second, first)))
    return prove_bodies(*bodies, words=[words]).verdict is Verdict.PROVED


@pytest.mark.parametrize(
    ("words", "proved"),
    [
        ("alias=none assume=r1<4096", False),  # a pointer into low memory, and two offsets
        ("alias=none assume=s32(r1)>-64,s32(r1)<64", False),
        ("alias=none assume=r1==0", False),
        ("alias=none index=r1", True),
        ("alias=none index=r1 assume=r1==0", True),
    ],
)
def test_only_a_word_makes_a_register_an_index(words, proved):
    template = "{}; str r12, [r1, r0]; bx lr"
    assert is_proved(template, "str r3, [r1, r0]", "ldr r12, [r1, r2]", words) == proved


@pytest.mark.parametrize(
    ("way", "proved"),
    [
        ("lsl r1, #2", True),
        ("lsr r1, #1", True),
        ("mov r12, r1; neg r1, r12", False),
        ("bic r1, #3", False),
        ("lsr r1, #2; lsl r1, #4", True),
        ("lsr r1, #2; lsl r1, #2", False),
        ("lsr r1, #1; lsr r1, #2; lsl r1, #2", True),
        ("and r1, #0xfc", True),
        ("mul r1, r1, r3", True),
        ("add r1, r1, r1, lsl #1; lsl r1, #2", True),
        ("add r12, r1, r1, lsl #1; sub r1, r12, r1, lsl #1", False),
        ("lsl r1, #2; lsr r1, #2", False),
        ("lsl r1, #2; ror r1, #2", False),
        ("lsr r1, #1; mov r12, r1; add r1, r12", False),
        ("lsr r12, r1, #2; add r1, r12, r12, lsl #1; add r1, r12", False),
        ("lsr r1, #4; add r1, #1; lsl r1, #2; lsl r1, #2", False),
        ("uxth r12, r1; lsr r1, #16; orr r1, r12, r1, lsl #16", False),
        ("sub sp, #8; strh r1, [sp]; lsr r1, #16; strh r1, [sp, #2]; pop {{r1, r12}}", False),
        ("push {{r1}}; mov r1, #0; pop {{r1}}", False),
        ("vmov s0, r1; mov r1, #0; vmov r1, s0", False),
        ("cmp r3, #0; it eq; lsleq r1, #2", False),
        ("mov r12, r1; mov r1, #0; push {{r4, lr}}; bl back; pop {{r4, lr}}", False),
    ],
)
def test_a_fixed_register_is_an_index_only_where_it_is_scaled(way, proved):
    callee = "back: mov r1, r12; bx lr" * ("back" in way)
    template = f"{way}; {{}}; str r12, [r2]; bx lr; {callee}"
    words = "alias=none assume=r1==64"
    assert is_proved(template, "str r3, [r0, r1]", "ldr r12, [r2]", words) == proved


@pytest.mark.parametrize(
    ("address", "words", "proved"),
    [
        ("add r2, r0, r1", "assume=r1>=4 size(r0)=4096", False),  # the distance to another buffer
        ("sub r2, r0, r1", "assume=r1>=0 size(r0)=4096 index=r1", False),
        ("add r2, r0, r1; add r2, #8", "assume=r1>=4 size(r0)=4096 index=r1", False),  # -4
        ("add r2, r0, r1", "assume=r1>=4 size(r0)=4096 index=r1", True),
    ],
)
def test_a_size_bounds_only_an_index_that_cannot_be_negative(address, words, proved):
    start = f"{address}; ldr r2, [r2]"
    bodies = f"{start}; str r1, [r3]; bx lr", f"{start}; uxth r1, r1; str r1, [r3]; bx lr"
    assert (prove_bodies(*bodies, words=[words]).verdict is Verdict.PROVED) == proved


@pytest.mark.parametrize(
    "template",
    [
        "1: {}; cmp r12, #0; beq 3f; 2: subs r2, #1; bne 1b; bx lr; 3: add r3, r3, #1; b 2b",
        "1: {}; subs r3, r12, #0; beq 1b; subs r2, #1; bne 1b; bx lr",
    ],
    ids=["out of line", "continue"],
)
def test_streams_say_nothing_of_a_loop_with_a_branch_that_comes_back(template):
    template = template.replace("bx lr", "str r12, [r0]; bx lr")
    assert not is_proved(template, STORE, LOAD, "streams=disjoint")


def test_a_loop_that_is_entered_between_its_accesses_has_no_streams():
    """Two that start together would be a pass apart at its head."""
    body = f"b 2f; next: {STORE}; 2: {LOAD}; subs r2, #1; bne next; bx lr"
    with pytest.raises(InputError, match="no way in between its accesses"):
        prove_bodies(body, body, words=["streams(next)=inplace"])


@pytest.mark.parametrize(
    ("loop", "proved"),
    [
        ("cmp r3, #0; it ne; ldrne r3, [r1, #-4]; {}; subs r2, #1; bne 1b", False),
        ("vpst; vldrwt.u32 q0, [r1, #-16]; {}; subs r2, #1; bne 1b", False),
        ("{}; subs r2, #1; beq 2f; ldr r3, [r1, #-8]; b 1b", False),
        ("ldr r3, [r1, #-4]; {}; subs r2, #1; beq 2f; ldr r3, [r1, #4]; b 1b", True),
    ],
    ids=["condition", "predicate", "way out", "certain"],
)
def test_an_access_that_may_be_skipped_is_not_the_start_of_a_stream(loop, proved):
    """Without it the two start together if r0 is r1, which the word allows."""
    template = f"1: {loop}; 2: str r12, [r0]; bx lr"
    assert is_proved(template, STORE, LOAD, "streams=inplace") == proved


def test_streams_that_are_seen_to_meet_at_first_are_not_parted_later():
    """The two that change places meet in the fourth pass."""
    loop = f"1: {{}}; {STORE}; mov r3, r12; subs r2, #1; bne 1b"
    template = f"mov r1, r0; {loop}; str r3, [r0]; bx lr"
    assert not is_proved(template, "str r3, [r0, #12]", "ldr r12, [r1], #8", "streams=disjoint")


@pytest.mark.parametrize(("callee", "proved"), [("promising", True), ("helper", False)])
def test_the_word_of_a_callee_covers_only_the_calls_through_it(callee, proved):
    def program(*lines):
        saved = "push {r0-r3, r4, lr}; bl promising; pop {r0-r3}"
        return function(
            f"""{saved}; bl {callee}; pop {{r4, pc}}
            ; // beatwise: streams=disjoint
            ; promising: push {{r4, lr}}; mov r0, r2; bl helper; pop {{r4, pc}}
            ; helper: mov r2, #1; 1: {"; ".join(lines)}
            ; subs r2, #1; bne 1b; str r12, [r0]; bx lr"""
        )

    proof = prove_files(program(STORE, LOAD), program(LOAD, STORE), returns="void")
    assert (proof.verdict is Verdict.PROVED) == proved


@pytest.mark.parametrize(
    ("way", "proved"),
    [
        ("lsl r1, #1; lsr r1, #1", False),
        ("lsl r1, #2; asr r1, #2", False),
        ("sbfx r1, r1, #0, #31", False),
        ("lsl r1, #8; lsr r1, #8", True),
        ("asr r1, #2", True),
    ],
)
def test_a_pointer_without_its_top_bits_is_no_index(way, proved):
    template = f"mov r2, r1; {way}; {{}}; str r12, [r2]; bx lr"
    assert is_proved(template, "str r3, [r0, r1]", "ldr r12, [r2]", "alias=none") == proved


def test_a_fixed_register_comes_back_from_a_callee_that_returns_by_any_register():
    call = "mov r12, r1; mov r1, #0; push {{r4, lr}}; bl back; pop {{r4, lr}}"
    callee = "back: push {{lr}}; mov r1, r12; pop {{r12}}; bx r12"
    template = f"{call}; {{}}; str r12, [r2]; bx lr; {callee}"
    assert not is_proved(template, "str r3, [r0, r1]", "ldr r12, [r2]", "alias=none assume=r1==64")


@pytest.mark.parametrize(("address", "proved"), [("[r0], #16", True), ("[r0, q1]", False)])
def test_a_gather_is_no_stream_even_with_offsets_that_count_up(address, proved):
    loop = "1: vidup.u32 q1, r2, #4; {}; add r1, #16; subs r3, #1; bne 1b"
    template = f"mov r3, #1; {loop}; vstrw.32 q0, [r1]; bx lr"
    accesses = "vstrw.32 q2, [r1]", f"vldrw.u32 q0, {address}"
    assert is_proved(template, *accesses, "streams=disjoint") == proved


def test_a_field_behind_a_pointer_that_moves_is_another_field():
    """Both r2 and r1 end as the pointer in the second word."""
    step = "ldr r1, [r0]; ldr r2, [r1, #4]; add r1, #4; str r1, [r0]; str r3, [r2, r3]"
    template = f"{step}; ldr r1, [r0]; ldr r1, [r1]; {{}}; str r12, [r2]; bx lr"
    words = "alias([[r0]],[[r0]+4])=none"
    assert not is_proved(template, "str r3, [r1]", "ldr r12, [r2]", words)


@pytest.mark.parametrize("more", [".inst.n 6", "nop; .byte (3f-0b)/2, 0"])
def test_a_table_may_go_on_in_what_looks_like_code(more):
    """Only a later entry leads to the code that differs."""
    table = f"tbb [pc, r0]; 0: .byte (1f-0b)/2, (2f-0b)/2; {more}"
    cases = "1: movs r0, #1; bx lr; 2: movs r0, #2; bx lr"
    bodies = (f"{table}; {cases}; 3: movs r0, #{n}; bx lr" for n in (3, 4))
    assert prove_bodies(*bodies, returns="r0").verdict is not Verdict.PROVED


@pytest.mark.parametrize(("before", "words"), [("orr r2, #4", ""), ("nop", "assume=r2>=2")])
def test_an_index_that_is_never_within_its_table(before, words):
    table = "tbb [pc, r2]; 0: .byte (1f-0b)/2, (2f-0b)/2; 1: nop; 2: bx lr"
    bodies = (f"{before}; str r{n}, [r0]; {table}" for n in (1, 3))
    assert prove_bodies(*bodies, words=[words]).verdict is not Verdict.PROVED
