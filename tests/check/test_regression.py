"""New code may show in its time what the old code showed, and nothing more."""

import pytest

from beatwise import api
from beatwise.check.secrets.regression import new_leak
from tests.check.test_arguments import PLAIN, WALK
from tests.check.test_secrets import subject, write

MASKED = (
    "ldr r2, [r2]; ldr r3, [r1]; ldr r1, [r1, #4]; eor r1, r1, r3; sbfx r2, r2, #0, #1; "
    "and r1, r1, r2; eor r3, r3, r1; str r3, [r0]"
)
CHOSEN = "ldr r12, [r2]; ldr r3, [r1]; lsls r12, r12, #31; it mi; ldrmi r3, [r1, #4]; str r3, [r0]"
CALL = "push {r0, lr}; bl outside; pop {r0, lr}"
DATA = "bx lr; .data; t: .word 1; .text"


def branch(register):
    return f"cmp {register}, #0; beq 9f; nop; 9:"


def loaded(pointer):
    return f"ldr r12, [{pointer}]; {branch('r12')}"


def compare(folder, old, new, words=""):
    before, _, contract, core = subject(write(folder, f"{old}; bx lr", words))
    after = subject(write(folder, f"{new}; bx lr"))[0]
    return new_leak(before, after, "f", "f", contract, core)


# name: old, new, the contract, and the words that allow the change
WORSE = {
    "a conditional load": (MASKED, CHOSEN, "", "public(r2)"),
    "two sources": (
        *("nop", f"ldr r2, [r0]; ldr r3, [r1]; eor r3, r2; {branch('r3')}", ""),
        "public(r0) public(r1)",
    ),
    "a secret argument": ("nop", branch("r1"), "secret=r1", "public=r1"),
    "a variable": (
        *(f"nop; {DATA}", f"ldr r1, =t; {loaded('r1')}; {DATA}", "secret(t)", "public(t)"),
    ),
    "a branch on an argument": ("nop", branch("r1"), "", "public=r1"),
    "a loop on an argument": (WALK, PLAIN["count"], "", "public=r1"),
    "a divided count": (
        PLAIN["count"],
        f"udiv r2, r1, r1; {PLAIN['count']}",
        "",
        "public=r1",
    ),
    "a leak beside an open argument": (
        *(branch("r1"), f"{branch('r1')}; {loaded('r0')}", "", "public(r0)"),
    ),
    "a second open argument": (branch("r1"), f"{branch('r1')}; {branch('r2')}", "", "public=r2"),
    "a second source": (loaded("r0"), f"{loaded('r0')}; {loaded('r1')}", "", "public(r1)"),
    "a second kind": (loaded("r0"), f"{loaded('r0')}; udiv r3, r12, r12", "", "public(r0)"),
    "a leak after a gap": (CALL, f"{CALL}; {loaded('r0')}", "", "public(r0)"),
}
NO_WORSE = {
    "a guard and a remainder": (PLAIN["count"], PLAIN["guard and remainder"]),
    "a low-overhead loop": (
        "1: mul r0, r0; subs r1, #1; bne 1b",
        "push {lr}; wls lr, r1, 2f; 1: mul r0, r0; le lr, 1b; 2: pop {pc}",
    ),
    "the same leak twice": (loaded("r0"), f"{loaded('r0')}; {loaded('r0')}"),
    "the same open argument": (branch("r1"), "cbz r1, 1f; nop; 1:"),
    "the same gap": (CALL, f"nop; {CALL}"),
    "a leak that is gone": (CHOSEN, MASKED),
    "a table's address left in r0": (*(f"ldr {r}, =t; {loaded(r)}; {DATA}" for r in ("r1", "r0")),),
}


@pytest.mark.parametrize("name", WORSE)
def test_a_new_leak_comes_with_the_words_that_allow_it(tmp_path, name):
    old, new, contract, words = WORSE[name]
    finding = compare(tmp_path, old, new, contract)
    assert (finding.verdict, finding.place is not None) == ("refuted", True)
    assert sorted(finding.reason.rpartition("say ")[2].split()) == words.split()
    assert compare(tmp_path, old, new, f"{contract} {words}") is None


@pytest.mark.parametrize("name", NO_WORSE)
def test_what_the_old_code_showed_is_no_regression(tmp_path, name):
    assert compare(tmp_path, *NO_WORSE[name]) is None


def test_an_edited_output_that_leaks_fails_the_check_of_a_build(tmp_path):
    write(tmp_path, f"{CHOSEN}; bx lr").rename(tmp_path / "out.s")
    write(tmp_path, f"{MASKED}; bx lr", "returns=void memory=ram")
    config = tmp_path / "beatwise.toml"
    config.write_text('cpu = "cortex-m4"\n[[kernel]]\nsource = "f.s"\noutput = "out.s"\n')
    report = api.check_build(config, jobs=1)
    assert (report.exit_status, "say public(r2)" in report.outputs[0].detail) == (1, True)


def test_a_new_gap_is_unknown(tmp_path):
    finding = compare(tmp_path, CALL, f"{CALL}; ldrex r1, [r0]")
    assert (finding.verdict, "not modelled" in finding.reason) == ("unknown", True)
