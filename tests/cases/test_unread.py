"""Results that nothing reads: wipes still wipe on QEMU, and a last comparison keeps its flags."""

from pathlib import Path

import pytest

from beatwise import api
from beatwise.isa_models.thumb.registers import CORE_UNITS, FLAGS, FP_UNITS
from tests.codegen.support import M4, M55, assert_same, cases, function, mnemonics, optimize
from tests.support import qemu

WIPING = {
    "core": """ldr r3, [r0]; mul r3, r3, r3; str r3, [r1]; ldr r3, [r0, #4]; eor r3, r3, r2
        str r3, [r1, #4]; ldr r3, [r0, #8]; eor r3, r3, r2; str r3, [r1, #8]; movs r3, #0; bx lr""",
    **{
        f"by {wipe}": f"""ldr r2, [r1]; ldr r3, [r0]; eor r3, r3, r2; str r3, [r0]; ldr r2, [r1, #4]
        ldr r3, [r0, #4]; eor r3, r3, r2; str r3, [r0, #4]; {wipe}; bx lr"""
        for wipe in ("mov r2, r1; mov r3, r1", "mvn r2, #0; mvn r3, #0", "bic r2, r2; bic r3, r3")
    },
    "vector": """vldrw.u32 q0, [r0]; vmul.i32 q0, q0, r2; vadd.i32 q1, q0, r3
        vldrw.u32 q0, [r0, #16]; vmul.i32 q0, q0, r2; vadd.i32 q1, q1, q0; vstrw.32 q1, [r1]
        vmov.i32 q0, #0; vmov.i32 q1, #0; bx lr""",
    "by exclusive or": """vldrw.u32 q0, [r0]; vldrw.u32 q1, [r1]; veor q1, q1, q0; vstrw.32 q1, [r1]
        vldrw.u32 q0, [r0, #16]; vldrw.u32 q1, [r1, #16]; veor q1, q1, q0; vstrw.32 q1, [r1, #16]
        veor q0, q0, q0; veor q1, q1, q1; bx lr""",
}
STACK_WIPE = """sub sp, #8; ldrd r2, r3, [r0]; strd r2, r3, [sp]; ldr r2, [sp]; ldr r3, [sp, #4]
    eor r0, r2, r3; movs r2, #0; movs r3, #0; WIPE; add sp, #8; bx lr"""
COMPARE = """movs r3, #0; cmp r0, r2; ldr r0, [r1]; str r0, [r1, #4]; mul r2, r0, r0
    add r2, r2, r2; bx lr"""


def left_behind(source, output):
    """The registers that hold neither zero nor what the source leaves in them."""
    inputs = list(cases([0x1234567]))
    (old,), (new,) = qemu.run_files([(source, inputs), (output, inputs)], M55, "f")
    units = (*CORE_UNITS[:13], *FP_UNITS)
    return [unit for unit in units if new.state[unit] not in (0, old.state[unit])]


@pytest.mark.parametrize("contract", ["", "alias=none", "alias=none returns=void"])
@pytest.mark.parametrize("name", WIPING)
def test_no_key_stays_in_a_register(name, contract):
    source = function(WIPING[name], contract)
    output, report = optimize(source, M55)
    assert report.proof.functions[0].contract.scrub
    assert left_behind(source, output) == []


@pytest.mark.parametrize(("base", "wipes"), [("r0", False), ("r7", True)])
def test_a_zero_for_the_caller_is_no_wipe_beside_a_frame_pointer(base, wipes):
    frame = "push {r7, lr}; sub sp, #8; mov r7, sp; BODY; add sp, #8; pop {r7, pc}"
    source = function(frame.replace("BODY", f"movs r3, #0; str r3, [{base}]"))
    assert optimize(source, M4)[1].proof.functions[0].contract.scrub == wipes


def test_one_stays_if_the_contract_lets_it():
    source = function(WIPING["vector"], "alias=none returns=void scrub=no")
    assert left_behind(source, optimize(source, M55)[0])


@pytest.mark.parametrize(
    ("contract", "verdict"), [("", "refuted"), ("scrub=yes", "refuted"), ("scrub=no", "proved")]
)
def test_verify_misses_no_dropped_wipe_of_the_stack(tmp_path, contract, verdict):
    paths = Path(tmp_path, "a.s"), Path(tmp_path, "b.s")
    for path, wipe in zip(paths, ("strd r2, r3, [sp]", ""), strict=True):
        path.write_text(function(STACK_WIPE.replace("WIPE", wipe), contract))
    (proof,) = api.verify(*paths, cpu=M4).proof.functions
    assert proof.verdict == verdict
    assert contract or "scrub=no" in proof.hint


@pytest.mark.parametrize(
    ("setup", "filler"),
    [("", "lr"), ("ldr r1, =0xdeadbeef", "r1"), ("movw r1, #0xa5a5; movt r1, #0xa5a5", "r1")],
)
def test_a_pattern_wipes_the_stack_too(tmp_path, setup, filler):
    body = f"""sub sp, #8; ldr r2, [r0]; str r2, [sp]; ldr r0, [sp]; {setup}
        WIPE; add sp, #8; bx lr"""
    paths = Path(tmp_path, "a.s"), Path(tmp_path, "b.s")
    for path, wipe in zip(paths, (f"str {filler}, [sp]", ""), strict=True):
        path.write_text(function(body.replace("WIPE", wipe), ""))
    assert api.verify(*paths, cpu=M4).verdict == "refuted"


def test_a_comparison_that_nothing_reads_is_a_result():
    source = function(COMPARE, "")
    output, _ = optimize(source, M55)
    assert output != source
    assert_same(source, output, M55, counts=(0, qemu.MEMORY, 2**32 - 1), results=FLAGS)


PRIVATE = {
    "a saved register": ("add r4, r0, r1; bl ext", "sub r4, r0, r1; bl ext"),
    "the scratch register": ("mov ip, #3; bl ext", "mov ip, #4; bl ext"),
    "the flags": ("cmp r0, r1; bl ext", "cmp r1, r0; bl ext"),
    "at a jump": ("pop {r4, lr}; mov ip, #3; b ext", "pop {r4, lr}; mov ip, #4; b ext"),
}


@pytest.mark.parametrize("name", PRIVATE)
def test_what_is_set_only_for_an_outside_routine_is_compared(name, tmp_path):
    paths = tmp_path / "a.s", tmp_path / "b.s"
    for path, body in zip(paths, PRIVATE[name], strict=True):
        path.write_text(function(f"push {{r4, lr}}; {body}; pop {{r4, pc}}", "returns=r0"))
    (proof,) = api.verify(*paths, cpu=M4).proof.functions
    assert (proof.verdict, proof.hint) == ("refuted", "proved with --contract 'takes(ext)=r0-r3'")


@pytest.mark.parametrize(
    ("caller", "helper"),
    [
        ("cmp r0, #3; bl h", "push {r3, lr}; bl ext; pop {r3, pc}"),
        ("mov r4, #3; bl h", "push {r3, lr}; bl ext; pop {r3, pc}"),
        ("mov r4, #3; bl h", "b ext"),
        ("mov r4, #3; bl h", "bx r1"),
        ("mov ip, #3; bl h", "ldr pc, =ext"),
        ("mov r4, #3; bl h; bl ext", "bx lr"),
        ("bl h; bl ext", "mov ip, #3; bx lr"),
    ],
)
def test_it_is_compared_through_a_routine_of_the_file(caller, helper):
    text = function(f"push {{r4, lr}}; {caller}; pop {{r4, pc}}", "returns=r0")
    text += f".type h, %function\nh: {helper}\n"
    Path("a.s").write_text(text)
    Path("b.s").write_text(text.replace("#3", "#4"))
    proofs = api.verify("a.s", "b.s", cpu=M4).proof.functions
    assert {proof.name: proof.verdict for proof in proofs}["f"] == "refuted"


def test_flags_for_an_outside_routine_survive_scheduling():
    body = "movs r3, #0; cmp r0, r2; ldr r0, [r1]; mul r2, r0, r0; add r2, r2, r2; b ext"
    output, _ = optimize(function(body, "returns=r0"), M55)
    names = mnemonics(output)
    assert "movs" not in names[names.index("cmp") :]
