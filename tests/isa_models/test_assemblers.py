"""GNU as and LLVM make the same bytes of what beatwise writes, and it knows where they differ.

A seeded sample runs by default. BEATWISE_SWEEP=1 takes every register for each operand.
"""

import re
from itertools import islice

import pytest

from beatwise.isa_models.base.operands import InstructionError
from beatwise.isa_models.cores import CORE_FILES
from beatwise.isa_models.targets import load_target
from beatwise.isa_models.thumb.assemblers import (
    has_two_encodings,
    is_misencoded,
    portable_mnemonic,
    portable_text,
    read_portable,
)
from beatwise.isa_models.thumb.blocks import bind_blocks
from beatwise.isa_models.thumb.decoder import canonical
from beatwise.isa_models.thumb.registers import PC
from tests.isa_models.sweep import snippets_of
from tests.isa_models.test_encodings import meaning
from tests.support.assemblers import assemble, decode, gnu, llvm, mishandles
from tests.support.samples import forms_of, generator, parse, sample, share_of
from tests.support.sweep import SWEEP

BATCH = 4000


def effects(code):
    try:
        return [meaning(each) for each in bind_blocks(list(map(parse, decode(canonical(code)))))]
    except InstructionError:
        return None


def same_effect(one, other):
    if one == other:
        return True
    pairs = zip(effects(one) or [None], effects(other) or [0], strict=False)
    return all(a == b for a, b in pairs) and len(decode(canonical(one))) == len(decode(other))


def faults_of(text, instruction, spelled, plain, portable_gnu, portable_llvm):
    """The codes are GNU's of `text`, LLVM's of our plain spelling, and both of the portable one."""
    wrong = is_misencoded(instruction, text)
    if isinstance(spelled, bytes) and wrong == same_effect(spelled, plain):
        yield f"GNU as gives {spelled.hex()} and LLVM {plain.hex()}"
    if isinstance(portable_gnu, str):
        if wrong or not mishandles("GNU", instruction):
            yield f"GNU as refuses {portable_text(instruction)}"
    elif portable_gnu != portable_llvm:
        yield f"{portable_text(instruction)} gives {portable_gnu} and {portable_llvm}"
    elif len(portable_llvm) != len(plain) or not same_effect(portable_llvm, plain):
        yield f"{portable_text(instruction)} is something else"
    differs = text == instruction.text and isinstance(spelled, bytes) and spelled != plain
    if differs and not (wrong or has_two_encodings(instruction, text)):
        yield "it has two encodings"


def is_left_out(instruction):
    """What computes with pc stays as it is written."""
    counts_bytes = instruction.named.get("Rn") == PC and "offset" in instruction.named
    return counts_bytes or mishandles("LLVM", instruction)


def batch_faults(batch, cpu):
    def assembled(command, respell):
        snippets = [[respell(text, one) if x == text else x for x in xs] for xs, text, one in batch]
        return assemble([word for word in command if word != "--fatal-warnings"], snippets)

    codes = zip(
        assembled(gnu(cpu), lambda text, _: text),
        assembled(llvm(cpu), lambda _, instruction: instruction.text),
        *(assembled(each(cpu), lambda _, one: portable_text(one)) for each in (gnu, llvm)),
        strict=True,
    )
    for (_, text, instruction), made in zip(batch, codes, strict=True):
        yield from (f"{text}: {fault}" for fault in faults_of(text, instruction, *made))


@pytest.mark.parametrize("cpu", CORE_FILES)
def test_both_assemblers_make_the_proved_bytes(cpu):
    core, forms = load_target(cpu).core, forms_of(cpu) if SWEEP else share_of(cpu)
    snippets = (
        snippet
        for form in forms
        for snippet in snippets_of(form, generator("sweep", form.name), core, SWEEP)
        if not is_left_out(snippet[2])
        # GNU as gets this right where it has no MVE to mistake it for.
        if "mve" in core.features or not re.fullmatch(r"vcvtn\..32\.f64", form.mnemonic)
    )
    faults, count = [], 0
    while batch := list(islice(snippets, BATCH)):
        faults += batch_faults(batch, cpu)
        count += len(batch)
    assert count > 5 * len(forms)
    assert not faults, "\n".join(faults[:: len(faults) // 40 + 1])


def test_what_is_written_as_a_number_reads_back():
    rng = generator("read back")
    drawn = [sample(form, rng) for form in forms_of("cortex-m55")]
    wrong = [each.form for each in drawn if is_misencoded(each, each.text)]
    assert len(wrong) > 12
    for instruction in (sample(form, rng) for form in wrong for _ in range(50)):
        if is_misencoded(instruction, instruction.text):
            assert read_portable(*portable_text(instruction).split()[:2]) == instruction
    assert read_portable(".inst.w", "0xee980f41") is None  # the rounding neighbour


@pytest.mark.parametrize("text", ["vmov.16 r0, s1", "vmov.u16 s1, r0"])
def test_a_move_that_only_gnu_as_takes_for_half_precision_is_refused(text):
    with pytest.raises(InstructionError):
        parse(text)


def respelled(text, instruction):
    """With the author's mnemonic as far as that is portable, and no offset of zero."""
    own, _, operands = portable_text(instruction).partition(" ")
    mnemonic = portable_mnemonic(instruction, own, text.split()[0])
    return f"{mnemonic} {re.sub(r', #0]$', ']', operands)}"


def test_a_portable_mnemonic_gives_the_same_bytes():
    cpu, cases = "cortex-m55", {}
    for form in forms_of(cpu):
        rng = generator("sweep", form.name)
        for lines, text, each in snippets_of(form, rng, load_target(cpu).core, SWEEP):
            zero = [0 if name == "offset" else own for name, own in each.named.items()]
            for one in (each, each.with_operands(zero)):
                new, old = respelled(text, one), portable_text(one)
                if new != old and not (is_left_out(one) or mishandles("GNU", one)):
                    cases[new] = [[own if x == text else x for x in lines] for own in (new, old)]
    assert {"vadd.u32", "vstrw.u32"} <= {text.split()[0] for text in cases}
    for command in (gnu(cpu), llvm(cpu)):
        new, old = (assemble(command, side) for side in zip(*cases.values(), strict=True))
        assert [text for text, a, b in zip(cases, new, old, strict=True) if a != b] == []
