"""The engine applies each rule, and keeps the meaning of code whose registers get in its way."""

import pytest

from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.rewrite.constants import Constants
from beatwise.codegen.rewrite.patterns import instantiated
from beatwise.codegen.rewrite.peephole import Peephole
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rules import keeps_register_rules
from beatwise.isa_models.base.word import const, evaluate, walk
from beatwise.isa_models.thumb.registers import REGISTERS, parse_register
from tests.codegen.support import M3, M4, M55
from tests.isa_models.proofs import Machine
from tests.support.rules import NAMES, example, patterns_named, rewritings, straight_of
from tests.support.samples import ROUNDS, generator, parse

NOISE = [parse(each) for each in ("eor r<x>, r<y>, r<z>", "veor q<x>, q<y>, q<z>")]
NOISE += [parse(each) for each in ("adcs r<x>, r<y>, r<z>", "str r<x>, [r<y>]", "mov r<x>, r<y>")]
UNITS = (*REGISTERS.plain_units[:8], *REGISTERS.floating_units, "C", "Z", "Q", "FPSCR.QC")


def agree(old, new, live, constants, rng):
    values = {unit: const(value) for each, value in constants.items() for unit in each.units}
    machines = [Machine(values).run(code) for code in (old, new)]
    terms = [[*(m[unit] for unit in live), *(x for s in m.stores for x in s)] for m in machines]
    variables = (part for part in walk(terms[0] + terms[1]) if part.op == "var")
    state = {each: rng.getrandbits(each.width) for each in variables}
    first, second = ([evaluate(term, state) for term in own] for own in terms)
    return first == second


def on_few_registers(code, rng):
    names = dict.fromkeys(x for each in code for x in each.operands if isinstance(x, Register))
    return instantiated(code, {}, {each: Register(each.bank, rng.randrange(6)) for each in names})


@pytest.mark.parametrize("name", NAMES)
def test_each_rule_applies_to_its_own_left_side(name):
    for pattern in patterns_named(name):
        straight = straight_of(example(pattern, generator(name)), pattern.outputs)
        assert pattern.rule in [match.pattern.rule for match, _ in rewritings(straight)]


@pytest.mark.parametrize("name", NAMES)
def test_rules_among_other_code_on_few_registers(name):
    rng, applied = generator(name), 0
    while applied < 15 * ROUNDS:
        code = on_few_registers(example(rng.choice(patterns_named(name)), rng), rng)
        for extra in rng.choices(NOISE, k=rng.randrange(3)):
            code.insert(rng.randrange(len(code) + 1), *on_few_registers([extra], rng))
        live = [unit for unit in UNITS if rng.random() < 0.7]
        for match, new in rewritings(straight_of(code, live)):
            if all(map(keeps_register_rules, code)):
                applied += 1
                assert agree(code, new, live, match.constants, rng), (*map(str, code), match)


def shortened(text, live, cpu):
    units = [unit for n in live.split() for unit in getattr(parse_register(n), "units", [n])]
    straight = straight_of([parse(line) for line in text.split("; ")], units, cpu)
    context = straight.context
    peephole = Peephole(context.target, Constants(straight.operations, context))
    while found := next(
        filter(None, (peephole.improved(straight, n) for n in range(len(straight.code)))), None
    ):
        straight = Straight(found, context)
    return "; ".join(map(str, straight.code))


LONG_SUM = "umull r4, r5, r2, r3; adds r0, r0, r4; adc r1, r1, r5"
TWO_CARRIES = "adds r4, r4, r0; adc r5, r5, #0; adds r0, r4, r1; adc r1, r5, #0"
HALVES = "smulbb r2, r2, r3; add r0, r0, r2"
MEAN = "vshr.u16 q0, q0, #{}; vshr.u16 q1, q1, #1; vadd.i16 q0, q0, q1; vshr.s16 q0, q0, #1"


@pytest.mark.parametrize(
    ("cpu", "text", "live", "expected"),
    [
        (M4, "muls r2, r3, r2; adds r0, r0, r2", "r0", "mla r0, r3, r2, r0"),
        (M4, "muls r2, r3, r2; add r0, r0, r2", "r0 Z", None),
        (M4, "mul r2, r2, r3; add r0, r0, r2", "r0 r2", None),
        (
            M4,
            "mul r4, r2, r3; mov r2, #5; add r0, r0, r4",
            "r0 r2",
            "mla r0, r2, r3, r0; mov r2, #5",
        ),
        (
            M4,
            "mul r4, r2, r3; add r1, r0, r4; sub r0, r0, r4",
            "r0 r1",
            "mla r1, r2, r3, r0; mls r0, r2, r3, r0",
        ),
        (M3, "mul r4, r2, r3; add r1, r0, r4; sub r0, r0, r4", "r0 r1", None),
        (M4, LONG_SUM, "r0 r1", "umlal r0, r1, r2, r3"),
        (M4, LONG_SUM, "r0 r1 C", None),
        (M3, LONG_SUM, "r0 r1", None),
        (
            M4,
            f"umull r4, r5, r2, r3; {TWO_CARRIES}",
            "r0 r1",
            "umaal r0, r1, r2, r3",
        ),
        (M4, HALVES, "r0", "smlabb r0, r2, r3, r0"),
        (M4, HALVES, "r0 Q", None),
        (M4, "sxth r4, r2; asr r5, r3, #16; mul r0, r4, r5", "r0 Q", "smultb r0, r3, r2"),
        (M3, "sxth r4, r2; asr r5, r3, #16; mul r0, r4, r5", "r0", None),
        (
            M4,
            "ldrh r2, [r0]; str r3, [r1]; sxth r0, r2",
            "r0",
            "ldrsh r0, [r0, #0]; str r3, [r1, #0]",
        ),
        (M4, "lsl r2, r2, #2; it eq; addeq r0, r0, r2", "r0", None),
        (M4, "lsl r2, r2, #2; add r0, sp, r2", "r0", None),
        (M55, MEAN.format(1), "q0", None),
        (
            M55,
            MEAN.format(1).replace(".s16", ".u16"),
            "q0",
            "vshr.u16 q0, q0, #1; vshr.u16 q1, q1, #1; vhadd.u16 q0, q0, q1",
        ),
    ],
)
def test_what_is_shortened(cpu, text, live, expected):
    written = "; ".join(str(parse(line)) for line in text.split("; "))
    assert shortened(text, live, cpu) == (expected or written)
