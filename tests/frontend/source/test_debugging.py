import pytest

from beatwise.analysis.contracts import contracts_for
from beatwise.frontend.contract.reading import ContractOptions
from beatwise.frontend.machine.build import build_program
from beatwise.frontend.source import MovedLine, names_in_use, rewrite
from tests.frontend.source.support import HEAD, gnu, index_of, lines_at, llvm, load

LINES = """
    .file 1 "f.c"
f:  .loc 1 10 3
    mul r0, r1, r2
    .loc 1 11 0 is_stmt 0
    eor r3, r3, r4
    .loc 1 12 7
    orr r5, r5, r6
    bx lr
"""


@pytest.mark.parametrize("assembler", [gnu, llvm])
def test_a_moved_instruction_keeps_its_line(tmp_path, assembler):
    source = load(tmp_path / "f.s", HEAD + LINES)
    mul, eor, orr = (index_of(source, name) for name in ("mul", "eor", "orr"))
    moved = [MovedLine(source.statements[index].text, index) for index in (orr, mul, eor)]
    (tmp_path / "new.s").write_bytes(rewrite(source, {mul: [], eor: [], orr: moved}))
    assembler(tmp_path / "new.s")
    assert lines_at(tmp_path / "new.o", [0, 4, 8, 12]) == [12, 10, 11, 12]


def test_labels_that_only_debug_sections_name_are_not_in_use(tmp_path):
    text = """
        a: b: c: d: e: g: nop
        .section .debug_info,"",%progbits
        .4byte a
        .pushsection .rodata
        .word b
        .popsection
        .4byte c
        .previous
        .word d
        .section ".debug_loc"
        .4byte e
        .text
        bne g
    """
    assert names_in_use(load(tmp_path / "f.s", HEAD + text)) & set("abcdeg") == set("bdg")


@pytest.mark.parametrize(
    ("directive", "reserved"),
    [
        (".cfi_def_cfa r7, 8", {"r7"}),
        (".cfi_def_cfa_register 7", {"r7"}),
        (".setfp fp, sp, #0", {"r11"}),
        (".cfi_register lr, r12", {"r12"}),
        (".cfi_def_cfa 13, 8", set()),
    ],
)
def test_a_register_that_an_unwinder_reads_is_reserved(tmp_path, directive, reserved):
    body = f".fnstart\n.cfi_startproc\nnop\n{directive}\nbx lr\n.cfi_endproc\n.fnend\n"
    source = load(tmp_path / "f.s", f"{HEAD}f: {body}g: bx lr\n")
    contracts = contracts_for(source, build_program(source), ContractOptions())
    assert (contracts["f"].reserved, contracts["g"].reserved) == (reserved, set())
