"""Z3 proves every rewrite that is offered, from no more than the facts that were given."""

from dataclasses import replace
from itertools import product

import pytest

from beatwise.isa_models.base.operands import InstructionError
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rewriting import Facts, Rewrite
from beatwise.isa_models.base.rules import check_instruction
from beatwise.isa_models.base.word import const, var
from beatwise.isa_models.thumb.equivalences import all_equivalences, instructions_in
from beatwise.isa_models.thumb.forms import all_forms
from beatwise.isa_models.thumb.records.data_processing import FLAG_TWINS
from beatwise.isa_models.thumb.registers import FLAGS, parse_register
from beatwise.isa_models.thumb.rewrites import rewrites
from tests.isa_models.proofs import Machine, proves_equal
from tests.support.samples import M55, generator, parse, sample

VARIABLE_TIME = ("divide", "multiply_long", "multiply_long_add", "fp_divide")
R0, R1, K = map(parse_register, ("r0", "r1", "r<k>"))


def code_of(text):
    return [parse(line) for line in text.split("; ")]


def entry(facts, rewrite):
    values = {"sp": var("sp") * 4}
    known = {**facts.constants, **rewrite.constants}
    values |= {str(register): const(value) for register, value in known.items()}
    return values


def holds(code, facts, rewrite):
    old, new = (Machine(entry(facts, rewrite)) for _ in range(2))
    if rewrite.tie:
        result, source = rewrite.tie
        new.values |= {to: new[at] for to, at in zip(result.units, source.units, strict=True)}
    ignored = [u for each in (rewrite.dropped, rewrite.scratch) if each for u in each.units]
    ignored += FLAGS * facts.flags_dead
    return proves_equal(old.run(code), new.run(rewrite.instructions), ignored)


def proved(code, facts):
    """The rewrites of `code`, each of which must hold."""
    found = list(rewrites(code, facts))
    for rewrite in found:
        assert holds(code, facts, rewrite), f"{list(map(str, code))}: {rewrite}"
        for instruction in rewrite.instructions:
            check_instruction(instruction, facts.core)
            assert instruction.form.data_independent
            assert instruction.form.timing not in VARIABLE_TIME
    return found


def is_valid(code, core=M55):
    try:
        for instruction in code:
            check_instruction(instruction, core)
    except InstructionError:
        return False
    return True


def sides(name):
    """Each side that a rule of this name may be applied to, and what replaces it."""
    for rule in all_equivalences():
        if rule.name == name:
            yield rule, instructions_in(rule.left), instructions_in(rule.right)
            if rule.reversible:
                yield rule, instructions_in(rule.right), instructions_in(rule.left)


def facts_for(rule, register=K):
    # The bits above a lane must not matter.
    constants = {} if rule.constant is None else {register: rule.constant + (0x5A << rule.bits)}
    return Facts(M55, {register: value % (1 << 32) for register, value in constants.items()})


NAMES = sorted({rule.name for rule in all_equivalences()})


@pytest.mark.parametrize("name", NAMES)
def test_rule_in_every_size_and_direction(name):
    for rule, code, other in sides(name):
        offered = [[each.form for each in r.instructions] for r in proved(code, facts_for(rule))]
        assert [each.form for each in other] in offered, rule


def placements(code):
    """Every way in which the registers of a rule may coincide."""
    variables = list(dict.fromkeys(x for i in code for x in i.operands if isinstance(x, Register)))
    for numbers in product(range(len(variables)), repeat=len(variables)):
        if all(n <= max(numbers[:i], default=-1) + 1 for i, n in enumerate(numbers)):
            yield {v: Register(v.bank, n) for v, n in zip(variables, numbers, strict=True)}


@pytest.mark.parametrize("name", NAMES)
def test_rule_with_registers_that_coincide(name):
    def shape(code):
        return tuple(x for each in code for x in each.operands if isinstance(x, Register))

    # Lane sizes and amounts have no bearing on which registers may coincide.
    shapes = {(shape(code), shape(other)): (rule, code) for rule, code, other in sides(name)}
    count = 0
    for rule, code in shapes.values():
        for placed in placements(code):
            own = [each.with_operands(placed.get(x, x) for x in each.operands) for each in code]
            count += is_valid(own) and len(proved(own, facts_for(rule, placed.get(K, K))))
    assert count


def test_dead_flags():
    forms = [form for form in all_forms().values() if form.mnemonic in (*FLAG_TWINS, "muls")]
    for form in forms:
        code = [
            sample(
                form,
                generator(form.name),
                accept=lambda i: not {"sp", "pc"} & {*map(str, i.operands)},
            )
        ]
        assert "dead flags" in [r.rule for r in proved(code, Facts(M55, flags_dead=True))], form
        assert "dead flags" not in [r.rule for r in proved(code, Facts(M55))]


@pytest.mark.parametrize(
    ("code", "facts", "expected"),
    [
        ("vsub.i16 q0, q0, q1", {}, ["vmla.s16 q0, q1, r<beatwise_ffffffff>"]),
        ("vsub.i16 q1, q0, q1", {}, []),
        ("vmla.s16 q0, q1, r1", {"constants": {R1: 0xFFFF}}, ["vsub.i16 q0, q0, q1"]),
        ("vmla.s32 q0, q1, r1", {"constants": {R1: 0xFFFF}}, []),
        ("muls r2, r3, r2; adds r4, r4, r2", {"flags_dead": True}, ["mla r4, r3, r2, r4"]),
        ("muls r2, r3, r2; add r4, r4, r2", {}, []),
        ("vaddt.i32 q0, q0, q1", {}, []),
    ],
)
def test_what_is_offered(code, facts, expected):
    found = proved(code_of(code), Facts(M55, **facts))
    assert ["; ".join(map(str, rewrite.instructions)) for rewrite in found] == expected


def test_a_tail_predicated_instruction_stays():
    assert proved([replace(parse("vadd.i32 q0, q1, q2"), tail=32)], Facts(M55)) == []


@pytest.mark.parametrize(
    ("code", "other"),
    [
        ("vsub.i16 q0, q0, q1", "vsub.i32 q0, q0, q1"),
        ("ldr r1, [r0]; ldr r2, [r0, #4]", "ldrd r1, r2, [r0]"),
        ("strd r1, r2, [r0]", "strd r2, r1, [r0]"),
        ("adds r0, r0, r1", "add r0, r0, r1"),
        ("mov r0, r0", "ldr r<t>, [r0]"),
    ],
)
def test_the_prover_refuses_a_wrong_rewrite(code, other):
    rewrite = Rewrite("wrong", tuple(code_of(other)), scratch=parse_register("r<t>"))
    assert not holds(code_of(code), Facts(M55), rewrite)
