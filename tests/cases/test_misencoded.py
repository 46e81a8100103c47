"""Instructions that GNU as 2.40 gets wrong: in new code, in the source, and under the launcher."""

import re
import sys
from pathlib import Path

import pytest

from beatwise import api
from beatwise.cli.main import main
from beatwise.frontend.machine.elf import read_image
from beatwise.frontend.machine.load import load_program
from beatwise.frontend.machine.misassembly import misassembled
from beatwise.frontend.source import SourceOptions
from beatwise.isa_models.targets import load_target
from tests.codegen.support import M4, M55, assert_same, function, loops, optimize
from tests.codegen.test_unwinding import assembled
from tests.support import qemu
from tests.support.assemblers import gnu, llvm
from tests.support.tools import require

# GNU as is right about q0, q0 alone, so only the renamed code is in danger.
WIDEN = function(
    """vldrh.u32 q0, [r1]; vcvtb.f32.f16 q0, q0; vmul.f32 q1, q0, r3; vldrh.u32 q0, [r1, #8]
    vcvtb.f32.f16 q0, q0; vmul.f32 q0, q0, r3; vstrw.32 q1, [r0]; vstrw.32 q0, [r0, #16]; bx lr""",
    "alias=none",
)
NARROW = """push {lr}; dls lr, r2; 1: vldrw.u32 q0, [r1], #16; vmul.i32 q0, q0, r3; STEP
    vstrh.32 q0, [r0], #8; le lr, 1b; pop {pc}"""
STEPS = [
    "vqshrnb.s32 q0, q0, #15",
    "vpte.i32 eq, q0, r3; vqshruntt.s32 q0, q0, #3; vqshrnbe.u16 q0, q0, #2",
    "vshrnb.u32 q0, q0, #5",
    ".macro narrow q; vqshrnt.u32 \\q, \\q, #9; .endm; narrow q0",
]


def narrow(step=STEPS[0], contract="alias=none returns=void"):
    return function(NARROW.replace("STEP", step), contract)


def code_by(assembler, text, cpu=M55):
    """Without the nop that GNU as may add at the end."""
    content = assembled(Path(), text, assembler(cpu)).read_bytes()
    return (
        read_image(content, "f.o", load_target("cortex-m55"))
        .sections[".text"]
        .content.removesuffix(b"\0\xbf")
    )


def as_llvm_reads(text):
    return function("; ".join(f".byte {byte}" for byte in code_by(llvm, text)))


def test_renamed_code_does_what_the_source_did():
    output, report = optimize(WIDEN, M55)
    assert re.search(r"\.inst\.w 0x\w{8}  // vcvtb", output)
    assert all("GNU" not in note.message for note in report.notes)
    assert code_by(gnu, output) == code_by(llvm, output)
    assert_same(WIDEN, output, M55, [1], r3=0x3F800000)


@pytest.mark.parametrize("contract", ["alias=none returns=void", "keep"])
@pytest.mark.parametrize("step", STEPS)
def test_the_sources_own_line_is_corrected_and_noted(step, contract):
    source = narrow(step, contract)
    assert code_by(gnu, source) != code_by(llvm, source)
    output, report = optimize(source, M55)
    assert any("GNU as 2.40" in note.message and note.line for note in report.notes)
    assert code_by(gnu, output) == code_by(llvm, output)
    assert_same(as_llvm_reads(source), output, M55, r3=3)


@pytest.mark.parametrize("step", STEPS[:2])
def test_the_output_reads_back_with_the_same_cycles(step):
    Path("k.s").write_text(narrow(step))
    Path("beatwise.toml").write_text(f'cpu = "{M55}"\n[[kernel]]\nsource = "k.s"\noutput = "o.s"\n')
    output, report = optimize(narrow(step), M55)
    assert (main(["build"]), main(["build", "--check"])) == (0, 0)
    assert Path("o.s").read_text() == output
    assert api.verify("k.s", "o.s", cpu=M55).verdict == "proved"
    again, second = optimize(output, M55)
    cycles = loops(report)[0].cycles
    assert loops(api.analyze("o.s", cpu=M55))[0].cycles == loops(second)[0].cycles_before == cycles
    assert not [note for note in second.notes if "GNU" in note.message]
    assert code_by(gnu, again) == code_by(llvm, again)


def test_symbolic_registers_in_such_an_instruction():
    output, _ = optimize(narrow().replace("q0", "q<a>"), M55)
    assert_same(as_llvm_reads(narrow()), output, M55, r3=3)


def test_lines_with_two_encodings_get_one_beside_new_code():
    rest = "adds r2, r2, #1; dmb; mov r3, #256; dmb; ldm r0, {r12}; bx lr"
    output, _ = optimize(function(f"ldr r<a>, [r0]; str r<a>, [r1]; dmb; {rest}"), M4)
    assert code_by(gnu, output, M4) == code_by(llvm, output, M4)
    untouched = function(rest)
    assert optimize(untouched, M4)[0] == untouched


def complaint_about(text):
    Path("k.s").write_text(text)
    return misassembled(*load_program(Path("k.s"), SourceOptions(), load_target(M55)), "f")


def test_text_that_gnu_as_gets_wrong_is_named_with_the_remedy():
    complaint = complaint_about(narrow())
    assert complaint.startswith("k.s:13: GNU as 2.40 encodes 'vqshrnb.s32 q0, q0, #15' as")
    assert "write `.inst.w 0xee910f40`" in complaint
    assert "beatwise build --force" in complaint
    assert "vshrnb.i32" in complaint_about(narrow(STEPS[2]))
    assert complaint_about(function(f"push {{lr}}; bl g; pop {{pc}}; g: {STEPS[0]}; bx lr"))
    assert complaint_about(narrow(".inst.w 0xee910f40")) is None
    assert complaint_about(WIDEN) is None


def launch(*options, compiler=None, status=0):
    command = [*(compiler or [require("arm-none-eabi-gcc")]), *qemu.GNU_FLAGS[M55], "-c", "k.s"]
    assert main(["launch", *options, "--", *command]) == status


@pytest.mark.parametrize(("source", "warns"), [(WIDEN, False), (narrow(), True)])
def test_the_launchers_object_has_the_proved_bytes(source, warns, capfd):
    Path("k.s").write_text(source)
    launch("--strict")
    assert ("k.s:13: GNU as 2.40" in capfd.readouterr().err) == warns
    assert api.verify("k.s", "k.o", cpu=M55).verdict == "proved"


def test_the_launcher_leaves_no_object_that_is_not_accepted(capfd):
    """This compiler stands for an assembler with a fault that nobody knows yet."""
    Path("faulty-cc").write_text(
        f"#!{sys.executable}\nimport subprocess, sys\n"
        "text = sys.stdin.buffer.read().replace(b'vmul.f32', b'vadd.f32')\n"
        f"sys.exit(subprocess.run([{require('arm-none-eabi-gcc')!r}, *sys.argv[1:]], input=text)"
        ".returncode)\n"
    )
    Path("faulty-cc").chmod(0o755)
    Path("k.s").write_text(WIDEN)
    launch("--strict", compiler=["./faulty-cc"], status=1)
    assert "object is not accepted" in capfd.readouterr().err
    assert not Path("k.o").exists()
    launch(compiler=["./faulty-cc"])
    assert "assembled as it is" in capfd.readouterr().err
    made = (
        read_image(Path("k.o").read_bytes(), "k.o", load_target("cortex-m55"))
        .sections[".text"]
        .content
    )
    assert made.startswith(code_by(gnu, WIDEN))


def test_a_function_that_defies_proof_may_keep_the_compilers_encodings():
    recursive = "push {r4, lr}; mov r4, #256; subs r0, r4; it ne; blne g; pop {r4, pc}"
    Path("k.s").write_text(f"{WIDEN}.global g\n.thumb_func\n// beatwise: keep\ng: {recursive}\n")
    launch("--strict")
    made = (
        read_image(Path("k.o").read_bytes(), "k.o", load_target("cortex-m55"))
        .sections[".text"]
        .content
    )
    assert not made.startswith(code_by(gnu, WIDEN))
