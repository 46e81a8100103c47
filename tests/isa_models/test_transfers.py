"""Z3 proves every way in which transfers are split or grouped."""

from collections import Counter
from itertools import product

import pytest

from beatwise.isa_models.base.operands import InstructionError
from beatwise.isa_models.base.rules import check_instruction
from beatwise.isa_models.base.word import var
from beatwise.isa_models.cores import CORE_FILES
from beatwise.isa_models.targets import load_target
from beatwise.isa_models.thumb.transfers import regrouped
from tests.isa_models.proofs import Machine, proves_equal
from tests.support.samples import parse


def code_of(text):
    return [parse(line) for line in text.split("; ")]


def is_valid(code, core):
    try:
        for instruction in code:
            check_instruction(instruction, core)
    except InstructionError:
        return False
    return True


def proved(code, core, aligned):
    found = [each.instructions for each in regrouped(code, core, aligned)]
    for other in found:
        entry = {name: var(name) * 4 for name in ["sp", *["r0", "r1", "r2"] * aligned]}
        assert proves_equal(Machine(dict(entry)).run(code), Machine(dict(entry)).run(other), []), (
            code
        )
    return found


def transfers(store):
    verb = "st" if store else "ld"
    for data in ("r0", "r1", "r2"):
        for address in ("[r0]", "[r0, #4]", "[r0, #-4]", "[r0, #2]", "[r0, #6]", "[r1, #4]"):
            yield f"{verb}r {data}, {address}"
        for address in ("[r0], #4", "[r0], #8", "[r0, #-4]!", "[r0, #4]!"):
            yield f"{verb}r {data}, {address}"
    for data, offset in product(("s0", "s1", "s3"), (0, 4, -4)):
        yield f"v{verb}r {data}, [r0, #{offset}]"


def groups(store):
    verb = "st" if store else "ld"
    for data in ("r1, r2", "r2, r1", "r0, r1", "r1, r0", "r1, r1", "r<a>, r<b>"):
        for address in ("[r0]", "[r0, #-8]", "[r0, #-1020]", "[r0, #8]!", "[r0], #8", "[r0], #-4"):
            yield f"{verb}rd {data}, {address}"
            yield f"{verb}rd {data}, {address.replace('r0', 'sp')}"
    for direction, base in product(("ia", "db"), ("r0", "r0!", "r2", "sp!")):
        for data in ("{r1, r2}", "{r0, r2, r5}", "{r1-r4}", "{r1, pc}", "{r1}"):
            yield f"{verb}m{direction} {base}, {data}"
        if direction == "ia" or "!" in base:
            yield from (f"v{verb}m{direction} {base}, {x}" for x in ("{s1-s3}", "{d1-d2}"))


@pytest.mark.parametrize(
    ("cpu", "store"), [("cortex-m4", False), ("cortex-m4", True), ("cortex-m3", False)]
)
def test_regrouped_transfers(cpu, store):
    core, made = load_target(cpu).core, Counter()
    pairs = (f"{first}; {second}" for first in transfers(store) for second in transfers(store))
    mixed = (f"{first}; {second}" for first in groups(store) for second in transfers(store))
    for code in map(code_of, (*pairs, *groups(store), *list(mixed)[::23])):
        for aligned in (False, True) if is_valid(code, core) else ():
            made.update(each[0].form.mnemonic for each in proved(code, core, aligned))
    names = ["ldr", "ldrd", "ldm", "ldmdb"] + ["vldr", "vldmia"] * (cpu == "cortex-m4")
    assert made.keys() >= {name.replace("ld", "st") if store else name for name in names}


@pytest.mark.parametrize("cpu", CORE_FILES)
def test_the_erratum_is_not_brought_in(cpu):
    code = code_of("ldr r1, [r0, #8]; ldr r0, [r0, #4]")
    assert len(proved(code, load_target(cpu).core, True)) == (cpu != "cortex-m3")
