"""A brief proof follows every way of a branch that both programs have, possible or not."""

from pathlib import Path

from beatwise import api
from beatwise.analysis.contracts import contracts_for
from beatwise.driver.options import gather
from beatwise.frontend.machine.load import load_program
from beatwise.verify import Patience, prove

CONTRACT = {"alias": "none", "returns": "void"}
# No input passes both `bls` and `bhi`, and facts that contradict each other end no loop.
CORRELATED = """.syntax unified
.thumb
.global f
.type f, %function
f:  push {lr}
    cmp r2, #5
    bls 4f
    adds r3, #1
    cmp r2, #3
    bhi 2f
    adds r3, #2
2:  dls lr, r2
3:  vldrw.u32 q0, [r1], #16
    vmul.i32 q0, q0, r3
    vmul.i32 q0, q0, r3
    vstrw.32 q0, [r0], #16
    le lr, 3b
4:  pop {pc}
"""


def brief_verdict(other):
    options = gather("cortex-m55", CONTRACT)
    Path("other.s").write_text(other)
    old, new = (load_program(Path(n), options.source, options.target) for n in ("f.s", "other.s"))
    contracts = contracts_for(old.source, old.program, options.contract)
    return prove(old.program, new.program, contracts, patience=lambda _: Patience.BRIEF).verdict


def test_a_path_that_cannot_happen_is_dropped_and_no_other():
    Path("f.s").write_text(CORRELATED)
    scheduled = api.optimize("f.s", cpu="cortex-m55", **CONTRACT).output.decode()
    assert "epilogue" in scheduled
    assert brief_verdict(scheduled) == "proved"
    for right, wrong in (("r3, #1", "r3, #3"), ("lr, lr, #1", "lr, lr, #2")):
        assert brief_verdict(scheduled.replace(right, wrong, 1)) == "unknown"
