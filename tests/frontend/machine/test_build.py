from dataclasses import replace

import pytest

from beatwise.frontend.machine.build import build_program
from beatwise.frontend.source import SourceOptions, load_source
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.targets import load_target
from beatwise.support.errors import InputError, InternalError


def text(offset):
    return Address(".text", offset)


def texts(program):
    return [located.instruction.text for located in program.code.values()]


def test_each_instruction_knows_its_statement_and_line(load):
    source, program = load(
        ".macro twice\nadds r0, #1\nadd r1, r2, r3\n.endm\nf: twice\n.Lend: bx lr"
    )
    assert [located.size for located in program.code.values()] == [2, 4, 2]
    assert [located.origin.line for located in program.code.values()] == [3, 4, 7]
    for located in program.code.values():
        assert source.statements[located.statement].instruction.form is located.instruction.form
    assert program.labels == {"f": text(0), ".Lend": text(6)}
    assert program.trusted == ()


@pytest.mark.parametrize("binding", ["", ".global table"])
@pytest.mark.parametrize(
    "reference",
    [
        "adr r0, {}",
        "adr.w r0, {}",
        "ldr r0, {}",
        "ldr.w r0, {}",
        "movw r0, #:lower16:{}",
        "movt r0, #:upper16:{}",
    ],
)
def test_a_label_operand_becomes_its_address(build, binding, reference):
    program = build(
        f"{binding}\nnop\n{reference.format('table+4')}\nbx lr\n.align 3\ntable: .word 1, 2"
    )
    assert program.code[text(2)].target == text(12)


@pytest.mark.parametrize("reference", ["adr r0, table", "ldrd r0, r1, table", "vldr d0, table"])
def test_a_label_may_lie_behind(build, reference):
    program = build(f"table: .word 1, 2\nf: nop\n{reference}\nbx lr")
    assert program.code[text(10)].target == text(0)


def test_branches_and_calls_resolve_through_relocations(build):
    program = build(".global f\nf: bl f\nbl other+8\nbeq.w other\nb.w f")
    targets = [located.target for located in program.code.values()]
    assert targets == [text(0), Address("other", 8), Address("other", 0), text(0)]
    assert program.successors[text(0)] == (text(4),)
    assert program.successors[text(8)] == (Address("other", 0), text(12))
    assert program.successors[text(12)] == (text(0),)


def test_a_weak_definition_is_not_taken_for_the_final_one(build):
    program = build(".global f\nf: b hook\n.weak hook\nhook: bx lr")
    assert program.successors[text(0)] == (Address("hook", 0),)


def test_data_keeps_its_pointers_apart_from_its_bytes(build):
    program = build(".thumb_func\nf: bx lr\n.data\n.word 7\nt: .word f, t+4, other-8, other-.")
    data = program.sections[".data"]
    assert data.pointers == {4: text(1), 8: Address(".data", 8), 12: Address("other", -8)}
    assert list(data.other_relocations) == [16]
    assert data.content[:16] == b"\7" + bytes(15)
    assert data.writable
    assert not program.sections[".text"].writable


def test_inst_decodes_with_its_it_block(build):
    program = build("cmp r3, #0\n.inst.n 0xbf0c, 0x4608, 0x3001")
    assert [one.instruction.condition for one in program.code.values()] == [None, None, "eq", "ne"]


def test_the_unsigned_encoding_of_vmla_decodes(build):
    program = build(".inst.w 0xfe230e42\n.inst.w 0xfe231e42")
    assert texts(program) == ["vmla.s32 q0, q1, r2", "vmlas.s32 q0, q1, r2"]


@pytest.mark.parametrize(
    ("branch", "entry"), [("tbb [pc, r0]", "byte"), ("tbh [pc, r0, lsl #1]", "hword")]
)
def test_a_table_branch_leads_to_each_entry(build, branch, entry):
    program = build(
        f"f: {branch}\n0: .{entry} (b-0b)/2, (a-0b)/2, (b-0b)/2\n.align 1\na: nop\nb: bx lr"
    )
    assert program.successors[text(0)] == tuple(program.labels[name] for name in "bab")
    assert list(program.routines) == ["f"]


@pytest.mark.parametrize("start", ["dlstp.16 lr, r2", "wlstp.16 lr, r2, 2f"])
def test_tail_predication_holds_from_the_loop_start_to_letp(build, start):
    program = build(
        f"{start}\nvdup.16 q1, r0\n1: vadd.i16 q0, q0, q1\nletp lr, 1b\n2: vneg.s16 q0, q0"
    )
    assert [one.instruction.tail for one in program.code.values()] == [None, 16, 16, 16, None]


def test_lctp_ends_tail_predication_after_an_early_exit(build):
    program = build("dlstp.8 lr, r2\n1: cbz r0, 2f\nletp lr, 1b\n2: lctp\nvneg.s8 q0, q0")
    assert list(program.code.values())[-1].instruction.tail is None


def test_symbolic_registers_survive_the_layout(build):
    program = build(
        "f: ldr r<p>, =table\nvld20.32 {q<a>, q<b>}, [r<p>]\nvmullb.s32 q<c>, q<a>, q0\n"
        "asrl r<lo>, r<hi>, r0\nwls lr, r<lo>, 1f\n1: bx lr"
    )
    assert texts(program)[1:4] == [
        "vld20.32 {q<a>, q<b>}, [r<p>]",
        "vmullb.s32 q<c>, q<a>, q0",
        "asrl r<lo>, r<hi>, r0",
    ]
    load, *_, loop_start, end = program.code.values()
    assert load.instruction.writes == {"r<p>"}
    assert program.sections[".text"].pointers[load.target.offset] == Address("table", 0)
    assert "r<lo>" in loop_start.instruction.reads
    assert loop_start.target == end.address
    assert "symbolic" in program.trusted[0]


def test_the_encoding_is_the_one_that_llvm_picks_for_the_users_spelling(build):
    program = build("adds r0, #1\nadds r0, r0, #1\nit eq\naddeq r0, #1")
    assert program.sections[".text"].content.hex(" ", 2) == "0130 401c 08bf 0130"


def test_llvm_may_order_the_factors_of_a_short_product_its_own_way(build):
    (located,) = build("mul r0, r1").code.values()
    assert (located.instruction.reads, located.instruction.writes) == ({"r0", "r1"}, {"r0"})


def test_the_zeros_before_a_literal_pool_are_no_instruction(build):
    program = build("ldr r0, =0x12345678")
    assert list(program.code) == [text(0)]
    assert program.sections[".text"].data_runs == (range(2, 8),)


def test_a_branch_into_an_instruction_does_not_prevent_timing(tmp_path):
    text = b".syntax unified\nf: wls lr, r0, 2\nnop.w\nbx lr\n"
    source = load_source(tmp_path / "f.s", SourceOptions(), load_target("cortex-m55"), text)
    program = build_program(source, for_timing=True)
    assert [a.offset for a in program.routines["f"].body] == [0, 4, 8]
    assert program.routines["f"].pinned


def test_a_spelling_that_llvm_refuses_is_listed_as_trusted(build):
    (sentence,) = build("uadd16.w r1, r1, r2", "cortex-m4").trusted
    assert "front end" in sentence


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("adds r0, #1", "adds r0, #2"), ("bl one", "bl other"), (".word one", ".word other")],
)
def test_a_difference_from_llvms_expansion_is_a_fault(load, ours, theirs):
    source, _ = load(f"nop\nnop\n{ours}")
    planted = replace(source, preprocessed=source.preprocessed.replace(ours, theirs))
    with pytest.raises(InternalError, match=r"input\.s:4"):
        build_program(planted)


@pytest.mark.parametrize(
    ("code", "line", "message"),
    [
        ("nop\ncbz r0, 1f\n.space 400\n1: nop", 3, "out of range"),
        ("nop\nadr r0, 1f\nbx lr\n.space 5000\n1: .word 0", 3, "range"),
        ("tbb [pc, r0]\n1: .byte 1, (2f-1b)/2\nbx lr\n.space 510\n2: bx lr", 3, "range"),
        ("beq.n 1f\nbx lr\n.space 300\n1: bx lr", 2, "leave out the `.n`"),
        ("nop\nb .Lnowhere", 3, "Lnowhere"),
        ("nop\n.inst.w 0xffffffff", 3, "not a Thumb instruction"),
        ("f: nop\n.hword 0x3001\nbx lr", 2, "runs from here into data"),
        ("wls lr, r0, 2\nnop.w\n2: bx lr", 2, "middle of an instruction.* the label `2f`"),
        ("b 1f+2\n1: nop.w\nbx lr", 2, "middle of an instruction\n"),
        ("bne 2\n2: bx lr", 2, "for an address, and LLVM for a distance; did you mean `2f`"),
        ("bl ROM\n.equ ROM, 0x1001", 2, "load the address into a register"),
        ("b 1f\nit eq\n1: moveq r0, r1", 2, "into an IT or VPT block"),
        ("tbb [pc, r0]\nnop", 2, "table"),
        ("1: vneg.s8 q0, q0\nletp lr, 1b", 3, "without a dlstp"),
        ("dlstp.8 lr, r0\n1: bl f\nletp lr, 1b", 3, "still on"),
        ("dlstp.8 lr, r0\n1: cbz r1, 2f\nletp lr, 1b\n2: vneg.s8 q0, q0", 5, "different paths"),
    ],
)
def test_bad_code_is_refused_at_its_line(build, code, line, message):
    with pytest.raises(InputError, match=message) as caught:
        build(code)
    assert caught.value.origin.line == line


def test_inst_is_checked_against_the_core(build):
    with pytest.raises(InputError, match="cortex-m4"):
        build(".inst.w 0xef220844", "cortex-m4")
