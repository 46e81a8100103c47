"""Functions with many branches are proved region by region, and faults in them are not."""

import pytest

from beatwise.analysis.contracts import contracts_for
from beatwise.frontend.contract.reading import ContractOptions
from beatwise.frontend.machine.load import load_pair
from beatwise.frontend.source import SourceOptions
from beatwise.isa_models.targets import load_target
from beatwise.verify import Patience, prove
from tests.verify.support import M55, assert_verdict, function, prove_bodies

STEP = "ldr r4, [r1], #4; add r5, r5, r4; str r5, [r0], #4"
MOVED = "ldr r12, [r1], #4; add r5, r12, r5; str r5, [r0], #4"
LOOP = f"mov lr, r3; 1: {STEP}; le lr, 1b"
PIPELINED = """mov lr, r3; ldr r4, [r1], #4; cmp lr, #1; bls 2f; sub lr, #1
    ; 1: add r5, r5, r4; ldr r4, [r1], #4; str r5, [r0], #4; le lr, 1b
    ; 2: add r5, r5, r4; str r5, [r0], #4"""


def framed(parts):
    return "; ".join(["push {r4, r5, lr}; movs r5, #0", *parts, "9: pop {r4, r5, pc}"])


def optional(parts):
    """Two to the power of their number of paths. The test looks like the guard of a loop."""
    return framed(f"cmp r2, #{n}; bls 3f; {part}; 3: ror r2, #3" for n, part in enumerate(parts))


def quickly(folder, original, other):
    """Numeric labels tell the proof as little as an object file does."""
    paths = [folder / "original.s", folder / "other.s"]
    for path, body in zip(paths, (original, other), strict=True):
        path.write_text(function(body))
    (source, first), (_, second) = load_pair(*paths, SourceOptions(), load_target(M55))
    options = ContractOptions(alias="none", returns="void", words=("scrub=no",))
    return prove(
        first, second, contracts_for(source, first, options), patience=lambda _: Patience.QUICK
    )


def test_thousands_of_paths_through_pipelined_loops(tmp_path):
    proof = quickly(tmp_path, optional([LOOP, STEP] * 6), optional([PIPELINED, MOVED] * 6))
    assert_verdict(proof, "proved")


def test_a_loop_that_never_ends_does_not_cost_the_other_regions():
    stuck = "cmp r5, #77; bne 5f; 4: str r5, [r0]; b 4b; 5:"
    original, other = (
        optional([*[step] * 3, stuck, loop]) for step, loop in ((STEP, LOOP), (MOVED, PIPELINED))
    )
    assert_verdict(prove_bodies(original, other, alias="none"), "proved")


def test_a_long_chain_of_exits(tmp_path):
    original, other = (
        framed(f"{step}; cmp r5, #{n}; beq 9f" for n in range(50)) for step in (STEP, MOVED)
    )
    assert_verdict(quickly(tmp_path, original, other), "proved")


@pytest.mark.parametrize(
    "fault",
    [
        f"{MOVED}; cmp r5, #0x5a000000; it eq; addeq r5, #1",  # lives on across the cuts
        f"{MOVED}; cmp r5, #0x5a000000; it eq; addeq r2, #1",  # changes a later branch
        f"{MOVED}; cmp r5, #0x5a000000; it eq; ldreq r4, [r1, #1024]",
        f"{MOVED}; cmp r5, #0x5a000000; it eq; streq r5, [sp]",
        f"{MOVED}; 4: cmp r5, #0x5a000000; beq 4b",
    ],
)
def test_a_rare_fault_in_one_region(tmp_path, fault):
    other = optional([*[MOVED] * 3, fault, *[MOVED] * 4])
    assert quickly(tmp_path, optional([STEP] * 8), other).verdict != "proved"


def switch(cases, jump="tbh [pc, r2, lsl #1]", entries=None, after=""):
    width = ".hword" if "tbh" in jump else ".byte"
    entries = entries or [f"(.Lcase{n} - 0b) / 2" for n in range(len(cases))]
    table = f"{jump}; 0: {width} {', '.join(entries)}; .p2align 1; {after}"
    return framed([table, *(f".Lcase{n}: {case}; b 9f" for n, case in enumerate(cases))])


def test_a_table_of_many_entries(tmp_path):
    original, other = (switch([f"adds r5, #{n}; {s}" for n in range(48)]) for s in (STEP, MOVED))
    assert_verdict(quickly(tmp_path, original, other), "proved")


@pytest.mark.parametrize("jump", ["tbb [pc, r2]", "tbh [pc, r2, lsl #1]"])
def test_an_index_that_nothing_checks_is_an_assumption(jump):
    sides = [LOOP, STEP, "nop"], [PIPELINED, MOVED, "nop"]
    for check, assumed in (("", True), ("cmp r2, #2; bhi 9f;", False)):
        proof = prove_bodies(*(switch(each, check + jump) for each in sides), alias="none")
        assert_verdict(proof, "proved")
        assert any("within its table" in each for each in proof.assumptions) == assumed


THREE = [STEP, f"{STEP}; {STEP}", "nop"]
FIRST, SECOND, THIRD = (f"(.Lcase{n} - 0b) / 2" for n in range(3))
HOLED = [FIRST, "0", THIRD]
FOREVER = "1: ldr r2, [r1]; tbb [pc, r2]; 0: .byte (2f-0b)/2, (3f-0b)/2; 2: {}; 3: b 1b"
TABLE_FAULTS = {
    "another case": (switch(THREE), switch([MOVED, MOVED, "nop"])),
    "a shorter table": (switch(THREE), switch(THREE, entries=[FIRST, SECOND])),
    "swapped entries": (switch(THREE), switch(THREE, entries=[FIRST, THIRD, SECOND])),
    "a check that is dropped": (
        switch(THREE, "cmp r2, #2; bhi 9f; tbb [pc, r2]"),
        switch(THREE, "tbb [pc, r2]"),
    ),
    "an entry behind a hole": (
        switch(["nop", "nop", STEP], entries=HOLED),
        switch(["nop", "nop", STEP], "movs r5, #1; tbh [pc, r2, lsl #1]", entries=HOLED),
    ),
    "no change but behind a hole": tuple(
        switch(["nop", "nop", case], entries=HOLED) for case in (STEP, "nop; nop")
    ),
    "no change but behind a hole and entry that read as a nop": tuple(
        f"tbb [pc, r2]; 0: .byte 2, 2, 0, (1f - 0b) / 2; .rept 189; bx lr; .endr; 1: {case}; bx lr"
        for case in ("str r1, [r0]", "str r2, [r0]")
    ),
    "code that moves behind a table elsewhere": tuple(
        f"tbb [r1, r2]; {gap}; bx lr; str r1, [r0]; bx lr" for gap in ("", "nop")
    ),
    "an index that is always outside": tuple(
        switch(THREE, f"movs r2, #3; str r{n}, [r0]; tbb [pc, r2]") for n in (1, 2)
    ),
    "a loop with no other way out": (FOREVER.format("str r2, [r0]"), FOREVER.format("nop")),
}


@pytest.mark.parametrize("name", TABLE_FAULTS)
def test_a_fault_at_a_table(tmp_path, name):
    assert quickly(tmp_path, *TABLE_FAULTS[name]).verdict != "proved"


LOAD, TEST, REST = "ldr r4, [r1], #4", "cbz r4, 9f", "mul r5, r4, r4; str r5, [r0], #4"
EXITING = f"1: {LOAD}; {TEST}; {REST}; subs r3, #1; bne 1b"


def overlapped(kernel):
    start = f"{LOAD}; {TEST}; mul r5, r4, r4; subs r3, #1; beq 2f"
    return framed([f"{start}; 1: {kernel}; subs r3, #1; bne 1b; 2: str r5, [r0]"])


@pytest.mark.parametrize(
    ("kernel", "proved"),
    [
        (f"{LOAD}; str r5, [r0], #4; mul r5, r4, r4; {TEST}", True),
        (f"{LOAD}; {TEST}; str r5, [r0], #4; mul r5, r4, r4", False),
        (f"{LOAD}; str r5, [r0], #4; ldr r5, [r1]; {TEST}; mul r5, r4, r4", False),
        (f"{LOAD}; str r5, [r0], #4; mul r5, r4, r4", False),
        (f"{LOAD}; str r5, [r0], #4; qadd r5, r4, r4; {TEST}; mul r5, r4, r4", False),
    ],
)
def test_passes_that_overlap_around_an_exit(tmp_path, kernel, proved):
    proof = quickly(tmp_path, framed([EXITING]), overlapped(kernel))
    assert (proof.verdict == "proved") == proved


REALIGNED = """push {{r4, r7, lr}}; mov r7, sp; sub sp, #32; mov r4, sp; bfc r4, #0, #4; mov sp, r4
    ; {}; ldr r2, [sp, #{slot}]; str r2, [r0]; str r1, [r0, #4]; mov sp, r7; pop {{r4, r7, pc}}"""


@pytest.mark.parametrize(("slot", "proved"), [(0, True), (16, True), (44, False), (56, False)])
def test_a_realigned_frame_lies_below_the_arguments(tmp_path, slot, proved):
    """The first argument is 44 bytes above the frame, or up to 12 more."""
    pair = f"str r3, [sp, #{slot}]", "ldr r1, [r7, #12]"
    bodies = (REALIGNED.format("; ".join(each), slot=slot) for each in (pair, pair[::-1]))
    assert (quickly(tmp_path, *bodies).verdict == "proved") == proved


def test_a_conditional_jump_by_a_table_is_identical_to_itself():
    body = "cmp r2, #1; it ls; tbbls [pc, r2]; 0: .byte (1f-0b)/2, (2f-0b)/2; 1: nop; 2: bx lr"
    assert_verdict(prove_bodies(body, body), "proved")
