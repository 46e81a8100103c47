"""Shifts and rotations move into the operands of their readers."""

from pathlib import Path

import pytest

from beatwise import api
from tests.codegen.support import M4, assert_same, call, function, loops, mnemonics, optimize
from tests.verify.support import prove_bodies

CHACHA = Path(__file__).with_name("rotations.s")
# With 1 rotation a pass, whose result goes round the loop.
MIXING = "ldr r3, [r1]; 1: add r0, r0, r3; eor r3, r3, r0; ror r3, r3, #7; subs r2, #1; bne 1b"


def test_no_rotation_is_left_in_the_loop_of_chacha():
    output, report = optimize(CHACHA.read_text(), M4, returns="void")
    assert loops(report)[0].cycles <= 91
    assert call(api.run, output, M4, arguments=[bytes(64)]).cycles <= 992


def test_no_rewrite_keeps_them():
    output, _ = optimize(CHACHA.read_text(), M4, returns="void", rewrite=False)
    assert mnemonics(output).count("ror") >= 32


def test_physical_registers_and_an_unknown_count():
    source = function(f"{MIXING}; mov r1, r3; bx lr", "returns=r0,r1")
    output, report = optimize(source, M4)
    assert loops(report)[0].cycles == loops(report)[0].cycles_before - 1
    assert_same(source, output, M4, results=("r0", "r1"))


def test_a_shift_goes_into_several_readers():
    body = "lsr r3, r0, #5; add r1, r1, r3; eor r2, r3, r2; sub r0, r3, r1; bx lr"
    source = function(body, "returns=r0,r1,r2")
    output, _ = optimize(source, M4)
    assert "lsr" not in mnemonics(output)
    assert_same(source, output, M4, results=("r0", "r1", "r2"))


def test_the_sigma_of_sha256_takes_three_instructions():
    turns = "ror r2, r0, #2; ror r3, r0, #13; ror r12, r0, #22"
    source = function(f"{turns}; eor r2, r3; eor r2, r12; add r0, r1, r2; bx lr", "returns=r0")
    output, _ = optimize(source, M4)
    assert len(mnemonics(output)) == 4
    assert_same(source, output, M4, results=("r0",))


def test_a_rotation_stays_where_its_flags_are_read():
    source = function("ror r0, r0, #3; ands r1, r0; it mi; negmi r1, r1; mov r0, r1; bx lr")
    source = source.replace("returns=void", "returns=r0")
    assert_same(source, optimize(source, M4)[0], M4, counts=range(8), results=("r0",))


@pytest.mark.parametrize(
    ("before", "after", "verdict"), [(25, 7, "proved"), (24, 7, "refuted"), (25, 8, "refuted")]
)
def test_the_proof_follows_a_rotation_round_a_loop(before, after, verdict):
    loop = "1: add r0, r0, r3, ror #7; eor r3, r0, r3, ror #7; subs r2, #1; bne 1b"
    other = f"ldr r3, [r1]; ror r3, r3, #{before}; {loop}; ror r1, r3, #{after}; bx lr"
    assert prove_bodies(f"{MIXING}; mov r1, r3; bx lr", other, returns="r0,r1").verdict == verdict
