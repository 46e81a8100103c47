"""`-g` costs no cycles, and what it says stays true. GNU's tools decode the tables."""

import re

import pytest

from beatwise.frontend.machine.load import load_program
from beatwise.frontend.machine.saves import saves_before
from beatwise.frontend.source import SourceOptions
from beatwise.isa_models.targets import load_target
from tests.codegen.support import M55, function, loops, optimize
from tests.codegen.test_unwinding import BUTTERFLIES, CFI, assembled, readelf, units
from tests.support.assemblers import gnu, llvm

SQUARES = """.file 1 "a.c"; .loc 1 3 0; push {r4, lr}; dls lr, r2
    1: .loc 1 5 0 view .LVU1; .loc 1 5 2 is_stmt 0 view .LVU2; vldrw.u32 q0, [r1], #16
    .file 2 "inlined.h"; .loc 2 9 0 is_stmt 1 view .LVU3; vldrw.u32 q1, [r1], #16
    .loc 2 10 0 is_stmt 0 discriminator 3 view .LVU4; vmul.i32 q0, q0, q0; vmul.i32 q1, q1, q1
    .loc 1 6 0 is_stmt 1 view .LVU5; vstrw.32 q0, [r0], #16; .loc 1 7 0 is_stmt 0
    vstrw.32 q1, [r0], #16; le lr, 1b; .loc 1 8 0; pop {r4, pc}
    .section .debug_loclists; .uleb128 .LVU3, .LVU4"""


def without_debugging(body):
    return re.sub(r"\.(file|loc|cfi|uleb)[^;\n]*", "", body)


def program_of(path):
    return load_program(path, SourceOptions(), load_target(M55)).program


def line_table(made):
    """For each mnemonic, the places that it is given; and those at which a debugger stops."""
    dump = readelf("--debug-dump=decodedline", made)
    rows = re.findall(r"(?m)^(\S+\.[ch] +\d+) +(0\w*)[ \d]*(x?)$", dump)
    rows = [(" ".join(place.split()), int(at, 0), stops) for place, at, stops in rows]
    code = {at.offset: each.instruction.form.mnemonic for at, each in program_of(made).code.items()}
    placed = {(code[n], [place for place, at, _ in rows if at <= n][-1]) for n in code}
    stops = {(code[at], place) for place, at, stops in rows if stops and place != "a.c 5"}
    return {each for each in placed if each[0] != "nop"}, stops


def test_lines_and_breakpoints_move_with_their_instructions(tmp_path):
    source = function(SQUARES)
    output, report = optimize(source, M55)
    _, plain = optimize(function(without_debugging(SQUARES)), M55)
    assert loops(report)[0].cycles == loops(plain)[0].cycles < loops(plain)[0].cycles_before
    assert "discriminator 3" in output
    old, new = (line_table(assembled(tmp_path, text, gnu(M55))) for text in (source, output))
    assert old == new and ("vldrw.u32", "inlined.h 9") in new[1]


# As GCC lays it out: a way out in the middle, and a block behind it that jumps back.
EXITS = f"""{CFI}; push {{r4, lr}}; .cfi_def_cfa_offset 8; .cfi_offset 4, -8; .cfi_offset 14, -4
    sub sp, #8; .cfi_def_cfa_offset 16; cmp r2, #0; beq 3f; 2: {BUTTERFLIES}; cbz r4, 4f
    add sp, #8; .cfi_remember_state; .cfi_def_cfa_offset 8; pop {{r4, pc}}
    3: .cfi_restore_state; mov r2, #1; b 2b
    5: add sp, #8; .cfi_remember_state; .cfi_def_cfa_offset 8; pop {{r4, pc}}
    4: .cfi_restore_state; str r4, [r0]; bl g; b 5b; .cfi_endproc"""


@pytest.mark.parametrize("assembler", [gnu, llvm])
def test_cfi_is_true_at_each_instruction_of_a_frame_with_several_exits(tmp_path, assembler):
    output, report = optimize(function(EXITS), M55)
    _, plain = optimize(function(without_debugging(EXITS)), M55)
    assert loops(report)[0].cycles == loops(plain)[0].cycles and "vpush" in output
    made = assembled(tmp_path, output, assembler(M55))
    dump = readelf("--debug-dump=frames-interp", made).split("FDE")[1]
    header, *rows = (row.split() for row in dump.splitlines()[1:] if row)
    program = program_of(made)
    for at, saves in saves_before(program, program.routines["f"]).items():
        _, cfa, *rules = [row for row in rows if int(row[0], 16) <= at.offset][-1]
        assert cfa == f"r13+{-saves['sp'][1]}", program.code[at].instruction
        for name, rule in zip(header[2:], rules, strict=True):
            for n, unit in enumerate(units(name)):
                assert saves[unit if rule == "u" else int(rule[1:]) + 4 * n] == (unit, 0)
