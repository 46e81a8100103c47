"""Valid input that every command must take: relaxed encodings, and code among data."""

import pytest

from beatwise import api
from tests.codegen.support import M4, M55, assert_same, function
from tests.codegen.test_unwinding import BUTTERFLIES, assembled
from tests.support.assemblers import gnu, llvm

TABLE = ".p2align 2; table: .word 7"


def through_every_command(folder, text, cpu):
    """The scheduled text and its report, once no command has failed on the source."""
    source = folder / "in.s"
    source.write_text(text)
    result = api.optimize(source, cpu=cpu)
    output = result.output.decode()
    assert not result.report.undecided
    for assembler in (gnu, llvm):
        made = assembled(folder, output, assembler(cpu))
        assert api.verify(source, made, cpu=cpu).proof.verdict == "proved"
    assert api.analyze(source, cpu=cpu).regions
    assert api.check(source, cpu=cpu).checks
    assert api.run(source, cpu=cpu, arguments=[bytes(256), 5, 2]).cycles > 0
    return output, result.report


@pytest.mark.parametrize(
    "line",
    [
        *(f"ldrne r0, ={value}" for value in ("0x12345678", "table", "1", "0x1234", "-1")),
        *("ldrne.n r0, =0x12345678", "ldrne r0, table", "adrne r0, table"),
        *("addne r0, r0, #later", "movne r0, #later", "ldrne r0, =later", "ldrne r0, [r0, #later]"),
    ],
)
def test_an_instruction_whose_width_the_assembler_chooses(tmp_path, line):
    body = f"cmp r2, #0; it ne; {line}; bx lr; .ltorg; {TABLE}; .equ later, 0"
    output, _ = through_every_command(tmp_path, function(body, ""), M4)
    if "table" not in line:
        assert_same(function(body, ""), output, M4, [0, 1], results=["r0"])


@pytest.mark.parametrize("section", [".data", ".section .itcm", '.section .ram, "a"'])
@pytest.mark.parametrize("start", ["", "nop", "ldr r3, =0x12345678; ldr r1, =0x12345"])
def test_code_in_a_section_that_is_not_marked_executable(tmp_path, section, start):
    body = f"push {{r4, lr}}; {start}; {BUTTERFLIES}; pop {{r4, pc}}; .ltorg; {TABLE}"
    text = function(body, "alias=none").replace(".text", section)
    output, report = through_every_command(tmp_path, text, M55)
    (loop,) = (region for region in report.regions if region.kind == "loop")
    if section == ".data" and "ldr" in start:
        assert "writable and holds literals" in report.notes[0].message
    else:
        assert loop.cycles < loop.cycles_before
    assert_same(*(each.replace(section, ".text") for each in (text, output)), M55)


def test_code_that_loses_the_flags_of_its_section_is_refuted(tmp_path):
    old, new = tmp_path / "old.s", tmp_path / "new.s"
    old.write_text(function("bx lr").replace(".text", '.section .itcm, "ax"'))
    new.write_text(function("bx lr").replace(".text", ".section .itcm"))
    assert api.verify(old, new, cpu=M4).proof.verdict == "refuted"


def test_position_independent_code_before_a_local_routine(tmp_path):
    body = """ldr r3, 1f; 2: add r3, pc; ldr r0, [r3]; bx lr; .p2align 2; 1: .word x - (2b + 4)
        .type helper, %function; helper: ldr r2, [r0]; add r2, #1; ldr r3, [r0, #4]; add r0, r2, r3
        bx lr; .global g; g: push {r4, lr}; bl helper; pop {r4, pc}; .data; x: .word 1"""
    source = tmp_path / "in.s"
    source.write_text(function(body, ""))
    assert api.optimize(source, cpu=M4).report.verdict == "proved"


def test_code_that_has_no_proof_as_written_stays(tmp_path):
    body = """movs r0, #9; 3: ldr r2, 1f; subs r0, #1; 2: add r2, pc; bne 3b; bx lr
        .p2align 2; 1: .word _GLOBAL_OFFSET_TABLE_ - (2b + 4)"""
    source = tmp_path / "in.s"
    source.write_text(function(body, ""))
    result = api.optimize(source, cpu=M4)
    assert result.output == source.read_bytes()
    assert bool(result.report.undecided) == (result.report.verdict != "proved")


def test_half_a_double_register_on_a_core_without_vectors(tmp_path):
    source = tmp_path / "in.s"
    source.write_text(
        function("vmov.32 d3[1], r1; vmov.32 r0, d3[1]; vmov r2, s7; add r0, r2; bx lr", "")
    )
    made = assembled(tmp_path, api.optimize(source, cpu=M4).output.decode(), llvm(M4))
    assert api.verify(source, made, cpu=M4).verdict == "proved"
    assert api.run(source, cpu=M4, arguments=[0, 21]).result == 42
