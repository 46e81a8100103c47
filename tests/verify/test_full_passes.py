"""A plain loop may do the full passes of a tail-predicated one, and no others."""

from dataclasses import replace

import pytest

from beatwise.isa_models.base.form import Guard, Trait
from beatwise.isa_models.base.word import const, substitute, var
from tests.support.samples import forms_of, generator, sample
from tests.verify.support import M55, assert_verdict, prove_bodies

BODY = "vldrw.u32 q0, [r1], #16; vadd.i32 q1, q1, q0; vstrw.32 q1, [r0], #16"
MASKED = f"push {{lr}}; dlstp.32 lr, r2; 1: {BODY}; letp lr, 1b; pop {{pc}}"
SPLIT = f"""push {{lr}}; dlstp.32 lr, r2; cmp lr, #4; bls 2f; lctp; sub r3, lr, #1; lsr lr, r3, #2
    1: {BODY}; le lr, 1b
    and r3, r3, #3; add r3, r3, #1; dlstp.32 lr, r3
    2: {BODY}; letp lr, 2b; pop {{pc}}"""


def prove_split(other):
    return prove_bodies(MASKED, other, returns="q1", alias="none")


def test_a_split_loop_is_proved():
    assert_verdict(prove_split(SPLIT), "proved")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("cmp lr, #4", "cmp lr, #2"),  # three elements make a full pass
        ("bls 2f", "blo 2f"),  # one pass too many for four
        ("sub r3, lr, #1", "mov r3, lr"),
        ("lsr lr, r3, #2", "lsr lr, r3, #2; add lr, lr, #1"),
        ("and r3, r3, #3", "and r3, r3, #1"),
        ("add r3, r3, #1", "mov r3, #4"),  # the last pass has no mask
        ("dlstp.32 lr, r3", "dlstp.16 lr, r3"),
        (f"2: {BODY}; letp lr, 2b", f"2: lctp; {BODY}"),
    ],
)
def test_a_fault_in_the_split_is_refuted(right, wrong):
    other = SPLIT.replace(right, wrong)
    if "dlstp.16" in wrong:
        other = other.replace("dlstp.32 lr, r2", "dlstp.16 lr, r2")
    assert_verdict(prove_split(other), "refuted")


def test_three_lanes_of_four_are_not_a_full_pass():
    original = f"push {{lr}}; mov r2, #3; dlstp.32 lr, r2; 1: {BODY}; letp lr, 1b; pop {{pc}}"
    other = f"push {{lr}}; dlstp.32 lr, r2; lctp; {BODY}; pop {{pc}}"
    assert_verdict(prove_bodies(original, other, alias="none"), "refuted")
    assert_verdict(prove_bodies(original.replace("#3", "#4"), other, alias="none"), "proved")


def test_with_every_lane_on_each_record_does_what_it_does_without_a_mask():
    rng = generator("full passes")
    for form in (each for each in forms_of(M55) if each.traits & Trait.VECTOR):
        predicate = rng.choice((None, "t")) if form.guard is Guard.VPT else None
        masked = replace(sample(form, rng), tail=rng.choice((8, 16, 32, 64)), predicate=predicate)
        if masked.effect.branch is None:
            on = {const(lane).ult(var("lr")): const(1, 1) for lane in range(masked.lanes)}
            assert _doings(masked.effect, on) == _doings(masked.unmasked.effect, {}), masked


def _doings(effect, known):
    writes = [(place, substitute(term, known)) for place, term in effect.writes]
    changes = {place: term for place, term in writes if term is not var(place, term.width)}
    return changes, [substitute(term, known) for term in effect.terms[len(writes) :]]
