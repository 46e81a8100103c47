"""Stores outside the outputs, and callee-saved registers that are not restored."""

import pytest

from tests.check.support import M4, findings

WORDS = "alias=none in(r1)=s32[2]:-1000..1000 out(r0)=s32[2]"
COPY = "ldrd r2, r12, [r1]; strd r2, r12, [r0]"
STRAYS = {
    "past the end": ("str r2, [r0, #8]", "clobber(r0+8)=u8[4]"),
    "across the end": ("str r2, [r0, #5]", "clobber(r0+8)=u8[1]"),
    "before the start": ("strb r2, [r0, #-1]", None),
    "into an input": ("str r2, [r1, #4]", "clobber(r1+4)=u8[4]"),
    "behind another pointer": ("strh r2, [r3]", "clobber(r3)=u8[2]"),
    "into the caller's frame": ("str r2, [sp]", None),
    "on some inputs": ("cmp r2, #1000; it eq; streq r2, [r0, #8]", "clobber(r0+8)=u8[4]"),
    "into a variable": (
        "ldr r3, =v; str r2, [r3]; bx lr; .bss; .word 0; v: .word 0; .text",
        "clobber(v)=u8[4]",
    ),
}


@pytest.mark.parametrize("name", STRAYS)
def test_a_stray_store_is_refuted_unless_it_is_declared(tmp_path, name):
    code, word = STRAYS[name]
    finding = findings(tmp_path, f"{COPY}; {code}", WORDS, M4)["stores"]
    assert (finding.verdict, "str" in finding.place.instruction) == ("refuted", True)
    assert finding.reason.endswith(word or "no output")
    if word:
        declared = findings(tmp_path, f"{COPY}; {code}", f"{WORDS} {word}", M4)
        assert declared["stores"].verdict == "proved"


def test_the_frame_and_described_stack_arguments_may_be_written(tmp_path):
    code = f"{COPY}; str r2, [sp]; push {{r2}}; pop {{r2}}"
    assert findings(tmp_path, code, f"{WORDS} in(sp+0)=u32", M4)["stores"].verdict == "proved"


def test_a_stray_store_that_no_input_shows_is_not_proved(tmp_path):
    code = f"{COPY}; cmp r2, #77; it eq; streq r2, [r0, #8]"
    assert findings(tmp_path, code, WORDS, M4)["stores"].verdict == "unknown"


REGISTERS = {
    "saved": ("push {r4, lr}; vpush {d8}; ldr r4, [r0]; vmov s17, r4; vpop {d8}; pop {r4, pc}", ""),
    "kept in another register": ("vmov s0, r4; mov r4, #0; vmov r4, s0", ""),
    "core register": ("mov r4, #0", "r4"),
    "fp register": ("vmov s17, r0", "s17"),
    "swapped": ("push {r4, r5}; pop {r5}; pop {r4}", "r4,r5"),
    "on one path": ("cbz r1, 1f; bx lr; 1: mov r11, #0", "r11"),
    "in a callee": ("push {lr}; bl g; pop {pc}; g: mov r8, #0", "r8"),
    "slot overwritten": ("push {r4}; str r0, [sp]; pop {r4}", "r4"),
    "stack pointer": ("sub sp, #8", "sp"),
}


@pytest.mark.parametrize("name", REGISTERS)
def test_callee_saved_registers_need_no_contract(tmp_path, name):
    code, lost = REGISTERS[name]
    finding = findings(tmp_path, code, "", M4)["callee-saved"]
    assert finding.verdict == ("refuted" if lost else "proved")
    assert not lost or finding.reason.startswith(f"it does not restore {lost}")


@pytest.mark.parametrize("word", ["scratch=r4", "returns=r4", "out(r4)=u32"])
def test_a_contract_may_give_a_register_away(tmp_path, word):
    assert findings(tmp_path, "mov r4, #0", word, M4)["callee-saved"].verdict == "proved"


@pytest.mark.parametrize(
    "code", ["movw r2, #12345; cmp r1, r2; it eq; moveq r4, #0", "mov r4, #0; b outside"]
)
def test_what_no_run_shows_is_not_proved(tmp_path, code):
    assert findings(tmp_path, code, "", M4)["callee-saved"].verdict == "unknown"
