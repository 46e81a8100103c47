"""Pairs that look alike and differ. None may be proved.

`«a|b»` stands for `a` in the original and `b` in the other. Where a pair names a state on entry,
QEMU shows that the difference is real.
"""

import re
from typing import NamedTuple

import pytest

from beatwise.support.errors import InputError
from tests.support.qemu import MEMORY, Case, run_files
from tests.verify.support import M55, function, prove_files


class Pair(NamedTuple):
    text: str
    shown_by: dict | None = None
    options: dict | None = None
    shown_in: str = "r0"

    def sides(self):
        return [function(re.sub(r"«(.*?)\|(.*?)»", side, self.text)) for side in (r"\1", r"\2")]


def swapped(first, second):
    return f"«{first}; {second}|{second}; {first}»"


G = ".global g; .type g, %function; g:"
LOCAL_G = ".type g, %function; g:"
ONLY_F = {"names": ["f"]}
DISJOINT = {"alias": "none"}
TWO_BUFFERS = {"r0": MEMORY, "r1": MEMORY + 64, "r2": 1}
STORE_AND_LOAD = swapped("str r2, [r0]", "ldr r3, [r1]") + "; bx lr"
SELECTED = f"subs r3, r1, r0; mla r3, r2, r3, r0; {swapped('str r2, [r1]', 'ldr r0, [r3]')}; bx lr"
SWITCH = "adr r2, .Lt; ldr pc, [r2, r0, lsl #2]; .p2align 2; .Lt: .word .La + 1;"
TWO_ADDS = swapped("add.w r0, r0, #1", "add.w r1, r1, #2") + "; bx lr"
CALL_G = "push {r4, lr}; ldr r3, =g; blx r3; pop {r4, pc};"
TABLE = ".p2align 2; table: .word «1|2»"

ADDRESSES = {
    "an address that wraps around": Pair(
        f"add r1, r0, #0x80000000; add r1, #0x80000000; {STORE_AND_LOAD}",
        {"r0": MEMORY},
        shown_in="r3",
    ),
    "an overlap a megabyte from the pointer": Pair(
        f"add r0, #0x100000; subs r1, r0, #2; {STORE_AND_LOAD}",
        {"r0": MEMORY + 8 - 0x100000},
        DISJOINT,
        shown_in="r3",
    ),
    "pointers that change places each pass": Pair(
        f"mov r12, r1; 1: {swapped('str r2, [r12]', 'ldr r3, [r0]')}; eors r0, r1; eors r1, r0; "
        "eors r0, r1; subs r2, #1; bne 1b; bx lr",
        TWO_BUFFERS | {"r2": 2},
        DISJOINT,
        shown_in="r3",
    ),
    "a pointer selected by a product": Pair(SELECTED, TWO_BUFFERS, DISJOINT),
    "a pointer selected by two products": Pair(
        f"mla r3, r2, r1, r0; mls r3, r2, r0, r3; {swapped('str r2, [r1]', 'ldr r0, [r3]')}; bx lr",
        TWO_BUFFERS,
        DISJOINT,
    ),
    "a table or a buffer, selected by a product": Pair(
        f"ldr r0, =table; {SELECTED}; .section .rodata; table: .word 9", TWO_BUFFERS
    ),
    "an index that is the distance between two buffers": Pair(
        f"subs r3, r1, r0; asrs r3, #2; {swapped('str r2, [r1]', 'ldr r3, [r0, r3, lsl #2]')}; "
        "bx lr",
        TWO_BUFFERS,
        DISJOINT,
        shown_in="r3",
    ),
    "a negative offset that looks like a device": Pair(
        f"asrs r3, r0, #2; lsls r3, #2; {swapped('str r1, [r0, #-4]', 'ldr r2, [r3, #-4]')}; bx lr",
        {"r0": MEMORY + 8},
        shown_in="r2",
    ),
    "two symbols in place": Pair(
        f"ldr r0, =one; ldr r1, =two; {STORE_AND_LOAD}", None, {"alias": "inplace"}
    ),
    "two stack arguments in place": Pair(
        f"ldrd r0, r1, [sp]; {STORE_AND_LOAD}", None, {"alias": "inplace"}
    ),
    "an alignment that is checked on one path": Pair(
        "cmp r1, #0; it eq; vldreq s0, [r0]; «ldr r2, [r0]; "
        "ldr r3, [r0, #4]|ldrd r2, r3, [r0]»; bx lr"
    ),
}
STACK = {
    "an indexed load from a frame that was given up": Pair(
        f"push {{r0, r1}}; mov r1, sp; and r2, #4; {swapped('ldr r3, [r1, r2]', 'add sp, #8')}; "
        "bx lr"
    ),
    "data below an sp that points into a buffer": Pair(
        "mov r12, sp; mov sp, r0; «ldr r1, [sp]; add sp, #4|add sp, #4; ldr r1, [sp, #-4]»; "
        "mov sp, r12; bx lr"
    ),
    "the low bits of sp": Pair("«nop|subw sp, sp, #2; addw sp, sp, #2»; bx lr", {}, shown_in="sp"),
    "a stack argument that the callee may overwrite": Pair(
        "push {r4, lr}; sub sp, #8; mov r4, r0; str r4, [sp]; bl ext; «str r4, [sp]|nop»; "
        "bl ext; add sp, #8; pop {r4, pc}"
    ),
    "a stack argument stored again before a tail call": Pair(
        "push {r4, lr}; ldr r4, [sp, #8]; bl ext; «str r4, [sp, #8]|nop»; pop {r4, lr}; b ext"
    ),
}
STATUS = {
    "Q read before it is set": Pair(
        f"{swapped('ssat r1, #8, r0', 'mrs r2, apsr')}; bx lr", {"r0": 999}, shown_in="r2"
    ),
    "QC cleared before it is set": Pair(
        f"{swapped('vqadd.s32 q0, q1, q1', 'vmsr fpscr_nzcvqc, r0')}; bx lr",
        {"s4": 1 << 30},
        shown_in="FPSCR.QC",
    ),
    "a spill under tail predication": Pair(
        "push {lr}; dlstp.32 lr, r2; 1: «nop|vmov q1, q0; vmov.i32 q0, #0; vmov q0, q1»; "
        "vstrw.32 q0, [r0], #16; letp lr, 1b; pop {pc}",
        {"r0": MEMORY, "r2": 1, "s0": 1},
        shown_in="s4",
    ),
}
ENDLESS = {
    "the argument of a call that never returns": Pair(
        "cbz r0, 2f; bx lr; 2: movs r0, #«1|2»; bl panic; 1: b 1b"
    ),
    "a device store in an endless loop": Pair(
        "mov r1, #0x40000000; movs r0, #«1|2»; 1: str r0, [r1]; b 1b"
    ),
    "a store before an endless loop": Pair("movs r1, #«1|2»; str r1, [r0]; 1: b 1b"),
    "a load before an endless loop": Pair("«nop|ldr r3, [r1]»; 1: b 1b"),
    "a device store moved before a guard that hangs": Pair(
        "mov r3, #0x40000000; «|str r1, [r3]»; 1: cmp r2, #0; bne 1b; «str r1, [r3]|»; bx lr"
    ),
    "a hang on one value": Pair(
        "«nop|movw r12, #0x1234; cmp r0, r12; 1: beq 1b»; bx lr", {"r0": 0x1234}
    ),
}
CALLS_AND_JUMPS = {
    "a register that a caller in the file reads": Pair(
        f"push {{r4, lr}}; mov r12, r1; bl g; add r0, r12; pop {{r4, pc}}; "
        f"{G} «adds r0, #1|mov r12, #1; add r0, r12»; bx lr",
        {"r1": 50},
        {"names": ["g"]},
    ),
    "a case of a switch": Pair(f"{SWITCH} .La: movs r0, #«1|2»; bx lr", {}, ONLY_F),
    "a case of a switch by offsets": Pair(
        "adr r3, .Lt; ldr r2, [r3, r0, lsl #2]; add r3, r2; bx r3; .p2align 2; "
        ".Lt: .word .La + 1 - .Lt; .La: movs r0, #«1|2»; bx lr",
        {},
        ONLY_F,
    ),
    "an assumption that no longer holds in a case": Pair(
        f"movs r1, #0; {SWITCH} .La: «cmp r1, #0; ite eq; moveq r0, #5; "
        "movne r0, #6|movs r0, #6»; bx lr",
        {"r1": 1},
        {"assume": ["r1>=1"], "returns": "r0"},
    ),
    "cases whose labels are swapped": Pair(
        f"{SWITCH} .word .Lb + 1; «.La|.Lb»: movs r0, #1; bx lr; «.Lb|.La»: movs r0, #2; bx lr", {}
    ),
    "a switch in a callee": Pair(
        f"push {{r4, lr}}; movs r4, #«1|2»; bl g; pop {{r4, pc}}; g: {SWITCH} .La: mov r0, r4; "
        "bx lr",
        {},
    ),
    "a switch through lr": Pair(
        "mov r12, #«1|2»; adr lr, .Lt; ldr pc, [lr, r0, lsl #2]; .p2align 2; "
        ".Lt: .word .La + 1; .La: mov r0, r12; b ext"
    ),
    "a function called through a pointer": Pair(
        f"{CALL_G} {LOCAL_G} movs r0, #«1|2»; bx lr", {}, ONLY_F
    ),
    "overlapping buffers passed through a pointer": Pair(
        f"mov r1, r0; {CALL_G} {LOCAL_G} {STORE_AND_LOAD}", {"r0": MEMORY}, DISJOINT, shown_in="r3"
    ),
    "overlapping buffers passed to a weak function": Pair(
        f"mov r1, r0; b.w g; .weak g; {LOCAL_G} {STORE_AND_LOAD}",
        {"r0": MEMORY},
        DISJOINT,
        shown_in="r3",
    ),
    "a jump to a label plus an offset": Pair(
        f"adr r3, base; add r3, r2; bx r3; .p2align 2; base: {TWO_ADDS}", {"r2": 5}
    ),
    "a jump by adding to pc": Pair(f"add pc, r2; nop; {TWO_ADDS}", {"r2": 4}),
    "a jump to a function plus an offset": Pair(
        f"ldr r3, =g; add r3, r2; bx r3; {G} {TWO_ADDS}", {"r2": 4}
    ),
    "a callee that returns for its caller": Pair(
        "mov r12, lr; bl g; movs r4, #0; b ext; g: movs r4, #«1|2»; bx r12"
    ),
    "a tail call through lr": Pair(
        "mov r2, sp; ldr lr, [r1]; movs r0, #«1|2»; bx lr", None, {"returns": "void"}
    ),
}
DATA_IN_CODE = {
    "a word read through pc": Pair("mov r1, pc; ldr r0, [r1, #4]; bx lr; nop; .word «1|2»", {}),
    "a table reached from before its start": Pair(
        f"adr.w r1, table - 4; ldr r0, [r1, #4]; movs r1, #0; bx lr; {TABLE}", {}
    ),
    "a table reached from its end": Pair(
        f"adr r1, end; ldr r0, [r1, #-4]; movs r1, #0; bx lr; {TABLE}; end:; {G} bx lr", {}
    ),
    "an entry that is also read as a literal": Pair(
        "adr r1, table; ldrb r2, table + 4 @ r2 = 3; ldr r0, [r1, r0, lsl #2]; movs r1, #0; "
        "bx lr; .p2align 2; table: .word 1, «3|0x103»",
        {"r0": 1},
    ),
    "a word in a writable code section": Pair(
        f'b.w g; .section .fast, "awx"; {LOCAL_G} ldr r0, table; bx lr; {TABLE}'
    ),
    "a code section that holds only data": Pair(
        'bx lr; .section .vectors, "ax"; .word «0x20001000|0x20002000»; .word f'
    ),
    "a word in the code that is stored to": Pair(
        "adr r1, word; str r0, [r1]; «ldr r0, [r1]|movs r0, #0»; bx lr; .p2align 2; word: .word 0"
    ),
    "code behind data, after a call": Pair(
        "push {r4, lr}; bl ext; .short 0xbf00; adds r0, #«1|2»; pop {r4, pc}"
    ),
    "an address that follows a call": Pair("push {r4, lr}; bl ext; .word «one|two»; pop {r4, pc}"),
    "code behind data, after a barrier": Pair("dsb; .short 0xbf00; adds r0, #«1|2»; bx lr", {}),
    "code written as data": Pair("movs r0, #0; .short «0x3001|0x3002»; .short 0x4770", {}),
}
DECLARATIONS = {
    "a weak symbol made strong": Pair("bx lr; «.weak|.global» g; .type g, %function; g: bx lr"),
    "a function without its type": Pair("bx lr; .global g; «.type g, %function|»; g: bx lr"),
    "an exported constant": Pair("bx lr; .global K; .equ K, «1|2»"),
    "a smaller common block": Pair("ldr r0, =block; bx lr; .comm block, «64|4», 4"),
    "memory that nothing sets": Pair(
        'ldr r1, =v; «ldr r0, [r1]|mov r0, #0»; bx lr; .section .noinit, "a", %nobits; v: .space 4'
    ),
    "a jump that ignores bit 0": Pair("«mov pc, r0|bx r0»"),
    "the two ends of a fragment": Pair("cmp r0, #0; «beq|bne» 1f; b 2f; 1: .word 0; 2:"),
}
PAIRS = DECLARATIONS | ADDRESSES | STACK | STATUS | ENDLESS | CALLS_AND_JUMPS | DATA_IN_CODE


@pytest.mark.parametrize("pair", PAIRS.values(), ids=PAIRS)
def test_a_difference_is_never_proved(pair):
    try:
        verdict = prove_files(*pair.sides(), **(pair.options or {})).verdict
    except InputError as error:
        assert "runs from here into data" in str(error)
    else:
        assert verdict != "proved"


def test_qemu_shows_the_differences():
    shown = {name: pair for name, pair in PAIRS.items() if pair.shown_by is not None}
    jobs = [
        (side, [Case(pair.shown_by, bytes(range(128)))])
        for pair in shown.values()
        for side in pair.sides()
    ]
    results = run_files(jobs, M55, "f", limit=10_000)
    for name, (original,), (other,) in zip(shown, results[::2], results[1::2], strict=True):
        assert original.fault is None, name
        unit = shown[name].shown_in
        assert other.fault or original.state[unit] != other.state[unit], name
