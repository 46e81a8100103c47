"""More pairs that look alike and differ: in control flow, in layout and in what the linker sees.

`«a|b»` stands for `a` in the original and `b` in the other.
"""

import subprocess

import pytest

from beatwise.analysis.contracts import contracts_for
from beatwise.frontend.contract.reading import ContractOptions
from beatwise.frontend.machine.load import load_pair
from beatwise.frontend.source import SourceOptions
from beatwise.isa_models.targets import load_target
from beatwise.support.errors import InputError
from beatwise.verify import prove
from tests.frontend.machine.test_objects import gnu_object
from tests.support.qemu import Case, run_files
from tests.support.tools import require
from tests.verify.support import M55, assert_verdict, prove_files
from tests.verify.test_subtle_differences import CALL_G, LOCAL_G, ONLY_F, G, Pair

VOID = {"returns": "void"}
SKIPPED = "push {r4, lr}; bl g; b 1f; movs r0, #«1|2»; 1: pop {r4, pc}; g:"
AT_LABEL = ".p2align 2; .La: mov r0, r12;"
KNOWS_R0 = ".short 0xbf00; 1: mov r1, «r0|#0»; bx lr"
TWO_READS = "«ldr r3, [r1]|nop»; ldr r3, [r1]; bx lr"
LOW_BITS = "adr r0, table; and r0, #15; bx lr;"

CONTROL = {
    "a callee that returns past an instruction": Pair(f"{SKIPPED} add lr, #2; bx lr", {}),
    "data found from the return address": Pair(
        "push {r4, lr}; bl 1f; 1: ldr r0, [lr, #7]; pop {r4, pc}; .short 0; .word «1|2»", {}
    ),
    "a path through data": Pair(f"cbz r0, 1f; {KNOWS_R0}", {"r0": 1}, shown_in="r1"),
    "a path through data after a barrier": Pair(
        f"cbz r0, 1f; dsb; {KNOWS_R0}", {"r0": 1}, shown_in="r1"
    ),
    "a pop that goes to a label": Pair(
        f"adr r3, .La + 1; mov r12, #«1|2»; push {{r3}}; pop {{pc}}; {AT_LABEL} bx lr", {}
    ),
    "a bx lr that goes to a label": Pair(
        f"mov r2, lr; adr lr, .La + 1; mov r12, #«1|2»; bx lr; {AT_LABEL} bx r2", {}
    ),
    "a tail call to a stack argument": Pair(
        "mov r2, sp; ldr lr, [sp]; movs r0, #«1|2»; bx lr", None, VOID
    ),
    "a tail call by a pop": Pair(
        "mov r2, sp; ldr r1, [r1]; ldr r1, [r1]; push {r1}; movs r0, #«1|2»; pop {pc}", None, VOID
    ),
    "a pointer to a function that is paired with another": Pair(
        f"{CALL_G} {G} movs r0, #«1|2»; bx lr; .global h; .type h, %function; h: movs r0, #1; "
        "bx lr",
        {},
        {"names": ["f", "g=h"]},
    ),
}
DEVICES = {
    "an address made by orr": Pair(f"and r1, r0, #0xfc; orr r1, #0x40000000; {TWO_READS}"),
    "an address made by movt": Pair(f"mov r1, r0; movt r1, #0x4000; {TWO_READS}"),
}
ALIGNMENT = {
    "a table among code": Pair(f"{LOW_BITS} .p2align «4|2»; table: .word 1"),
    "an exported table among code": Pair("bx lr; .balign «8|4»; .global t; t: .word 1"),
    "the middle of a table": Pair(
        "«|nop.w»; bx lr; .p2align 2; .global t; t: .word 1; «.p2align 3|»; .word 2"
    ),
    "a literal in a section that may start anywhere": Pair(
        f'b.w g; .section .text.g, "ax"; {LOCAL_G} ldr r0, v; bx lr; «.p2align 2|»; v: .word 5'
    ),
}
LINKING = {
    "a constant that is dropped": Pair("bx lr; «.global K; .equ K, 1|»"),
    "a common block that is dropped": Pair("bx lr; «.comm block, 64, 4|»"),
    "a label that is dropped": Pair("bx lr; «.global end; end:|»"),
    "the alignment of a common block": Pair("bx lr; .comm block, 64, «16|4»"),
    "a reference that is no longer weak": Pair("«.weak ext|»; b.w ext"),
    "data made thread-local": Pair('bx lr; .section .v, "«aw|awT»"; .word 1'),
    "data that may be merged": Pair('bx lr; .section .v, «"a"|"aM", %progbits, 4»; .word 1, 1'),
    "zeros left out of the file": Pair('bx lr; .section .v, "aw", %«progbits|nobits»; .space 4'),
    "the default of weak data": Pair(
        "ldr r0, =w; ldr r0, [r0]; bx lr; .data; .weak w; w: .word «1|2»", None, ONLY_F
    ),
    "the default of a weak function": Pair(
        f"b.w g; .weak g; {LOCAL_G} movs r0, #«1|2»; bx lr", {}, ONLY_F
    ),
}
PAIRS = CONTROL | DEVICES | ALIGNMENT | LINKING


@pytest.mark.parametrize("pair", PAIRS.values(), ids=PAIRS)
def test_a_difference_is_never_proved(pair):
    original, other = pair.sides()
    assert prove_files(original, other, **(pair.options or {})).verdict != "proved"


def test_qemu_shows_the_differences():
    shown = {name: pair for name, pair in PAIRS.items() if pair.shown_by is not None}
    jobs = [(side, [Case(pair.shown_by)]) for pair in shown.values() for side in pair.sides()]
    results = run_files(jobs, M55, "f", limit=10_000)
    for name, (original,), (other,) in zip(shown, results[::2], results[1::2], strict=True):
        unit = shown[name].shown_in
        assert original.fault is other.fault is None, name
        assert original.state[unit] != other.state[unit], name


def test_a_function_may_not_start_inside_a_block():
    pair = Pair(f"«it eq; {G}|{G} it eq;» moveq r0, #1; bx lr")
    with pytest.raises(InputError, match="`g` can be entered here"):
        prove_files(*pair.sides())


def test_a_table_need_not_keep_an_alignment_that_it_had_by_chance():
    pair = Pair(
        "«|nop.w»; adr r1, t; ldr r0, [r1, r0, lsl #2]; bx lr; .p2align 2; t: .word 1, 2; "
        f"{G} nop; .p2align 4; bx lr"
    )
    assert_verdict(prove_files(*pair.sides(), returns="r0"), "proved")


def prove_built(folder, pair, linked=True):
    """The original is an object file, or is linked between two other files' tables."""
    original, other = pair.sides()
    path = gnu_object(folder, "original.o", original)
    if linked:
        rest = gnu_object(folder, "rest.o", ".section .rodata; .word 8, 9")
        command = [require("arm-none-eabi-ld"), "-e", "f", rest, path, rest, "-o"]
        subprocess.run([*command, path := folder / "original.elf"], check=True)
    (folder / "other.s").write_text(other)
    (source, first), (_, second) = load_pair(
        path, folder / "other.s", SourceOptions(), load_target(M55)
    )
    return prove(first, second, contracts_for(source, first, ContractOptions()))


LOOK_UP = "ldr r1, =t; ldr r0, [r1, r0, lsl #2]; bx lr; .ltorg;"
RODATA = f"{LOOK_UP} .section .rodata;"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (f"{RODATA} t: .word 1, 2, 3; .size t, . - t", "proved"),
        (f"{RODATA} t: .word 1, 2«, 3|»; .size t, . - t", "refuted"),
        (f"{RODATA} t: .word 1, 2«, 0|»; .size t, . - t", "refuted"),
        (f"{LOOK_UP} «.data|.section .rodata»; t: .word 1; .size t, 4", "refuted"),
    ],
)
def test_a_linked_original_decides_what_its_tables_are(tmp_path, text, verdict):
    assert_verdict(prove_built(tmp_path, Pair(text)), verdict)


@pytest.mark.parametrize(
    "table",
    [
        "t: .word 1, 2«, 3|»",
        "t: .word 1, 2; «more: .word 3|»",
        "«.word 1|»; t: .word 2; last: .word 3; .size last, 4",
    ],
)
def test_a_linked_table_of_unknown_extent_is_an_error(tmp_path, table):
    with pytest.raises(InputError, match=r"give each table a \.size"):
        prove_built(tmp_path, Pair(f"{RODATA} {table}"))


def test_a_table_in_an_object_file_keeps_its_alignment(tmp_path):
    pair = Pair(f"{LOW_BITS} .p2align «4|2»; table: .word 1")
    assert prove_built(tmp_path, pair, linked=False).verdict != "proved"


KERNEL = (
    "k: «push {r4, lr}; vpush {d8, d9}|push {r4, r5, lr}; vpush {d8-d11}»; mov lr, #16; "
    "1: vldrw.u32 «q4|q5», [r1], #16; vstrw.u32 «q4|q5», [r0], #16; le lr, 1b; "
    "«vpop {d8, d9}; pop {r4, pc}|vpop {d8-d11}; pop {r4, r5, pc}»"
)


@pytest.mark.parametrize(
    "calls",
    [
        "bl k",
        "bl k; mov r1, sp; mov r0, r4; bl k",
        "bl k; mov r0, sp; bl ext",
        "movs r5, #5; 2: mov r0, sp; bl k; subs r5, #1; bne 2b",
    ],
)
def test_a_callee_may_grow_its_frame_below_a_buffer_on_the_stack(calls):
    pair = Pair(
        f"push {{r4-r6, lr}}; sub sp, #1024; mov r4, r0; mov r0, sp; {calls}; ldr r0, [sp, #4]; "
        f"str r0, [r4]; add sp, #1024; pop {{r4-r6, pc}}; {KERNEL}"
    )
    assert_verdict(prove_files(*pair.sides(), **VOID), "proved")
