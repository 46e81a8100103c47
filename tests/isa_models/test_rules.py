"""Register rules, missing features and the messages for text that is no instruction."""

import random
from contextlib import suppress
from itertools import combinations

import pytest

from beatwise.isa_models.base.operands import InstructionError, RegisterField
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rules import check_instruction, keeps_register_rules, restrictions_on
from beatwise.isa_models.cores import CORE_FILES
from beatwise.isa_models.targets import load_target
from tests.support.assemblers import assemble, gnu, llvm, mishandles
from tests.support.samples import M55, ROUNDS, filling, forms_of, generator, parse, sample


@pytest.mark.parametrize(
    ("text", "message"),
    [
        # Rules that LLVM does not know.
        ("vcmla.f32 q0, q0, q1, #0", "must be different registers"),
        ("vmov r0, r0, q0[2], q0[0]", "must be different registers"),
        ("asrl r0, r1, r1", "RdaHi and Rm in"),
        ("vmullb.s32 q0, q0, q1", "with q0 for both, the result is unpredictable"),
        ("vcadd.i32 q0, q1, q0, #90", "Qd and Qm"),
        ("vrev64.8 q1, q1", "Qd and Qm"),
        ("vldrw.u32 q0, [r0, q0]", "Qd and Qm"),
        ("umull r0, r0, r1, r2", "RdLo and RdHi"),
        ("ldr r0, [r0], #4", "Rt and Rn"),
        ("ldrd r0, r0, [r1]", "Rt and Rt2"),
        ("stm r0!, {r0, r1}", "Rn and each of Rlist"),
        ("vaddv.u32 r1, q0", "must be an even register, not r1"),
        ("vmlaldav.s32 r0, r2, q0, q1", "an odd register up to r11"),
        ("vldrb.u32 q0, [r8]", "one of r0-r7"),
        ("mul r0, sp, r1", "neither sp nor pc"),
        ("sub sp, sp, r0, lsl #4", "lsl by at most 3"),
        ("dls r0, r1", "must be lr"),
        ("pop {lr, pc}", "lr or pc, but not both"),
        ("vld20.32 {q0, q2}, [r0]", "must be consecutive"),
        ("vmov s0, s2, r0, r1", "must be consecutive"),
        ("ubfx r0, r1, #20, #13", "the field must end"),
        # Operands.
        ("vadd.i32 q8, q0, q1", "there is no register q8: the last is q7"),
        ("vldrw.u32 q0, [r0, #2]", "a multiple of 4 from -508 to 508"),
        ("orr r0, r1, #0x12345", "has no encoding"),
        ("vshr.u8 q0, q1, #9", "from 1 to 8"),
        ("ldm r0, {r3-r1}", "runs backwards"),
        ("push {r0, s1}", "mixes kinds of registers"),
        ("vld40.8 {q0, q1}, [r0]", "must have 4 registers, not 2"),
        ("vcmp.u32 lt, q0, q1", "expected cs or hi"),
        ("add r0, r1, count", "neither a register nor a constant"),
        ("mla r0, r1, r2", "whose forms are: mla Rd, Rn, Rm, Ra"),
        # Mnemonics.
        ("vqrdmlh.s32 q0, q1, q2", "did you mean 'vqrdmulh.s32'"),
        ("umaall r0, r1, r2, r3", "did you mean 'umaal'"),
        ("vmulh.i32 q0, q1, q2", "lacks a valid data type: write one of vmulh.s8"),
        ("vadd q0, q1, q2", "lacks a valid data type"),
        ("mcr p15, #0, r0, c0, c0, #0", "must be a coprocessor, p0 to p7"),
        ("mcr p1, #0, r<x>, c0, c0, #0", "needs physical registers"),
        ("ldc p1, c2, table", "a register other than pc"),
        ("ldc p1, c2, [pc, #8]", "a register other than pc"),
        ("bfl 1f, out", "is a branch-future instruction"),
        ("pacbti r0, lr, sp", "must be r12"),
        ("[r0]", "expected an instruction"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InstructionError) as caught:
        check_instruction(parse(text), M55)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "text",
    ["vmullb.s16 q0, q0, q1", "vcadd.i32 q0, q0, q1, #90", "vmullb.s32 q<a>, q<a>, q<b>"],
)
def test_overlaps_that_are_allowed(text):
    assert keeps_register_rules(parse(text))


@pytest.mark.parametrize("cpu", CORE_FILES)
def test_a_core_refuses_exactly_what_it_lacks(cpu):
    refused = set()
    for form in forms_of("cortex-m55"):
        try:
            check_instruction(sample(form, generator(form.name)), load_target(cpu).core)
        except InstructionError as error:
            refused |= {form} if f"{cpu} lacks" in str(error) else set()
    assert refused == {*forms_of("cortex-m55")} - {*forms_of(cpu)}


@pytest.mark.parametrize(
    ("cpu", "text", "lacking"),
    [
        ("cortex-m3", "smlabb r0, r1, r2, r3", "the DSP extension"),
        ("cortex-m3", "umaal r0, r1, r2, r3", "the DSP extension"),
        ("cortex-m3", "vmov s0, r0", "a floating-point unit"),
        ("cortex-m4", "vadd.f64 d0, d0, d0", "double-precision"),
        ("cortex-m4", "csel r0, r1, r2, eq", "Armv8.1-M"),
        ("cortex-m4", "vadd.i32 q0, q0, q0", "the vector extension"),
    ],
)
def test_what_is_lacking_is_named(cpu, text, lacking):
    with pytest.raises(InstructionError, match=f"{cpu} lacks {lacking}"):
        check_instruction(parse(text), load_target(cpu).core)


def test_the_ldrd_erratum():
    m3, m4 = load_target("cortex-m3").core, load_target("cortex-m4").core
    with pytest.raises(InstructionError, match="erratum 602117 of cortex-m3"):
        check_instruction(parse("ldrd r0, r1, [r0]"), m3)
    check_instruction(parse("ldrd r0, r1, [r0]"), m4)
    safe = parse("ldrd r1, r0, [r0]")
    check_instruction(safe, m3)
    assert (0, 2) in {*restrictions_on(safe, m3).distinct} - {*restrictions_on(safe, m4).distinct}


def renamings(instruction):
    """Each register as the highest and lowest that its field takes, and each pair made equal."""
    operands = list(instruction.operands)
    fields = {i: f for i, f in enumerate(instruction.layout.values()) if type(f) is RegisterField}
    for index, field in fields.items():
        for number in {min(field.allowed), max(field.allowed), 13, 14} & field.allowed:
            yield [*operands[:index], Register(field.bank, number), *operands[index + 1 :]]
    for first, second in combinations(fields, 2):
        if fields[first].bank == fields[second].bank and operands[first] != "zr":
            yield [*operands[:second], operands[first], *operands[second + 1 :]]


def test_no_assembler_knows_a_rule_that_we_do_not():
    allowed = []
    for form in forms_of("cortex-m55"):
        if len(form.block) < 2 and form.mnemonic not in ("le", "letp"):
            base = sample(form, generator("rules", form.name))
            allowed += filter(keeps_register_rules, map(base.with_operands, renamings(base)))
    for name, command in (("GNU", gnu(M55.name)), ("LLVM", llvm(M55.name))):
        tried = [each for each in allowed if not mishandles(name, each)]
        codes = assemble(command, [[*map(str, [each, *filling(each)])] for each in tried])
        refused = [f"{i}: {c}" for i, c in zip(tried, codes, strict=True) if isinstance(c, str)]
        assert not refused, "\n".join([name, *refused])


def test_damaged_text_gives_an_instruction_or_a_message():
    rng, forms, read = random.Random(1), forms_of("cortex-m55"), 0
    scraps = [*",[]{}!#-=:<>. '\t0", "", "r<a>", "q9", "zr", "lsl", "pc", "9" * 30, "vpr", "\u0663"]
    for _ in range(ROUNDS * 4000):
        text = sample(rng.choice(forms), rng).text
        for _ in range(rng.randint(1, 3)):
            start = rng.randint(min(text.find(" ") + 1, len(text)), len(text))
            text = text[:start] + rng.choice(scraps) + text[start + rng.randrange(4) :]
        with suppress(InstructionError):
            instruction = parse(text)
            check_instruction(instruction, M55)
            assert parse(instruction.text).reads == instruction.reads, text
            read += 1
    assert read > 100
