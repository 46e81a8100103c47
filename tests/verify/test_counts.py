"""A difference at one large trip count is found, however the code spells that count."""

import pytest

from beatwise.driver.compare import compare
from beatwise.driver.options import gather
from tests.verify.reproducing import run_reproducer
from tests.verify.support import assert_verdict, function, prove_bodies

STEP = "{}; 1: ldr r3, [r1], #4; str r3, [r0], #4; subs r2, #1; bne 1b; {}; bx lr".format
INDEX = (
    "movs r3, #0; 1: ldr r12, [r1, r3, lsl #2]; {}; str r12, [r0, r3, lsl #2]; "
    "adds r3, #1; cmp r3, r2; bne 1b; bx lr"
).format
ONE_SHORT = "cmp r2, #1000; it eq; subeq r2, #1"
IN_BYTES = "sub r12, r0, r12; cmp r12, #4000; it eq; streq r2, [r0, #-4]"

PAIRS = {
    "in the original": (STEP(ONE_SHORT, ""), STEP("", ""), 1000),
    "in bytes": (STEP("", ""), STEP("mov r12, r0", IN_BYTES), 1000),
    "as an index": (INDEX(""), INDEX("cmp r3, #1000; it eq; addeq r12, #1"), 1001),
}


@pytest.mark.parametrize("name", PAIRS)
def test_the_count_is_found(name):
    original, other, count = PAIRS[name]
    proof = prove_bodies(original, other, memory=None)
    assert_verdict(proof, "refuted")
    assert proof.counterexample.registers["r2"] == count


def test_a_count_on_the_stack_is_found():
    example = prove_bodies(
        STEP("ldr r2, [sp]", ""), STEP(f"ldr r2, [sp]; {ONE_SHORT}", "")
    ).counterexample
    assert example.memory[example.registers["sp"]] == 1000


def test_a_count_that_the_contract_rules_out_refutes_nothing():
    assert_verdict(prove_bodies(STEP("", ""), STEP(ONE_SHORT, ""), assume=["r2<1000"]), "proved")


def test_qemu_shows_the_difference(tmp_path):
    paths = tmp_path / "original.s", tmp_path / "other.s"
    for path, before in zip(paths, ("", ONE_SHORT), strict=True):
        path.write_text(function(STEP(before, "")))
    comparison = compare(*paths, gather("cortex-m4", {"returns": "void"}))
    assert run_reproducer(comparison.reproducer())[-1] == "they differ"
