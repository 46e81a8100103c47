"""Blocks that are formed anew, and transfers that are addressed anew, do what the old ones did."""

from dataclasses import replace

import pytest

from beatwise.isa_models.base.operands import InstructionError
from beatwise.isa_models.base.word import var
from beatwise.isa_models.thumb.blocks import bind_blocks, form_block
from beatwise.isa_models.thumb.forms import all_forms
from beatwise.isa_models.thumb.records.common import block_shapes
from beatwise.isa_models.thumb.registers import PC, SP
from beatwise.isa_models.thumb.transfers import addressing, with_addressing
from tests.isa_models.proofs import Machine, proves_equal
from tests.support.samples import generator, parse, sample


def bound(text):
    return bind_blocks([parse(line) for line in text.split("; ")])


def reread(code):
    """The code as the core sees it: by its text alone."""
    return bound("; ".join(map(str, code)))


@pytest.mark.parametrize("shape", block_shapes())
@pytest.mark.parametrize("kind", ["it", "vpt"])
def test_a_block_split_anywhere(kind, shape):
    if kind == "it":
        conditions = ["ge" if arm == "t" else "lt" for arm in shape]
        lines = [f"i{shape} ge", *(f"adds{c} r{n}, r{n}, r7" for n, c in enumerate(conditions))]
    else:
        members = ("vadd{}.i32 q0, q0, q1", "vcmp{}.s32 lt, q0, q2", "veor{} q3, q0, q1")
        lines = [f"vps{shape}", *(members[n % 3].format(arm) for n, arm in enumerate(shape))]
    _, *members = bound("; ".join(lines))
    for cut in range(len(members)):
        parts = [form_block(part) for part in (members[:cut], members[cut:]) if part]
        again = reread([instruction for part in parts for instruction in part])
        assert proves_equal(Machine({}).run(members), Machine({}).run(again))


def test_a_compare_is_fused():
    compare, _, *members = bound("vcmp.u16 hi, q0, r1; vpste; vmovt q1, q2; vmove q1, q3")
    assert str(form_block(members, compare)[0]) == "vpte.u16 hi, q0, r1"


def test_what_cannot_share_a_block():
    _, equal, _, less, _, leave = bound("it eq; moveq r0, r1; it lt; movlt r0, r1; it eq; bxeq lr")
    _, inverting, other = bound("vpste; vmovt q1, q2; vmove q1, q3")
    for members in ([equal, less], [leave, equal], [equal] * 5, [equal, other], [parse("nop")], []):
        assert form_block(members) is None
    assert form_block([replace(inverting, tail=32)]) is None
    assert form_block([other], parse("vadd.i32 q0, q0, q0")) is None


@pytest.mark.parametrize(
    ("text", "message", "index"),
    [
        ("addeq r0, r1", "put 'it eq' before it", 0),
        ("it eq; addne r0, r1", "must have the condition eq", 1),
        ("itt eq; addeq r0, r1", "lacks 1 of its instructions", 0),
        ("itt eq; bxeq lr; addeq r0, r1", "must be last", 1),
        ("it eq; cbz r0, out", "not allowed in an IT block", 1),
        ("nop; vaddt.i32 q0, q0, q0", "not in a VPT block", 1),
        ("vpste; vmovt q0, q1; vmovt q0, q1", "must have the suffix e", 2),
        ("vpst; add r0, r1", "not allowed in a VPT block", 1),
    ],
)
def test_malformed_blocks(text, message, index):
    with pytest.raises(InstructionError, match=message) as caught:
        bound(text)
    assert caught.value.index == index


def test_every_transfer_addressed_anew():
    forms = [form for form in all_forms().values() if "[Rn, #offset]" in form.template]
    moved = set()
    for form in forms + [form for form in all_forms().values() if "], #offset" in form.template]:
        old = sample(
            form,
            generator(form.name),
            accept=lambda each: each.operands[0] != SP and PC not in each.operands,
        )
        if (where := addressing(old)) is None:
            assert not old.effect.accesses
            continue
        assert with_addressing(old, where.offset, where.step) is not None
        base = str(old.operands[where.base])
        for offset, step in ((8, 0), (0, 8), (-8, -8)):
            if new := with_addressing(old, offset, step):
                moved.add((old.form.mnemonic, offset, step))
                effects = [Machine({base: var(base)}).run([each]) for each in (old, new)]
                first = [min(m.touched.values(), key=len)[0] for m in effects]
                assert first == [var(base) + where.offset, var(base) + offset]
                assert not step or effects[1][base] is var(base) + step
    assert moved >= {(name, 0, 8) for name in ("ldr", "strh", "ldrd", "vldrw.u32", "vstrb.16")}


@pytest.mark.parametrize(
    ("text", "offset", "step"),
    [
        ("ldr r0, [r0]", 0, 4),
        ("strd r1, r0, [r0]", 8, 8),
        ("ldr r1, [r0]", 4, 8),
        ("ldr r1, [r0]", 0, 256),
        ("ldrd r1, r2, [r0]", 2, 0),
        ("ldr sp, [r0]", 0, 4),
        ("vldr s0, [r0]", 0, 4),
        ("vldrw.u32 q0, [sp]", 0, 16),
        ("vldrw.u32 q0, [q1, #4]", 8, 0),
        ("ldr r1, [r0, r2]", 0, 0),
        ("ldrex r1, [r0]", 4, 0),
    ],
)
def test_addressing_without_an_encoding(text, offset, step):
    assert with_addressing(parse(text), offset, step) is None
