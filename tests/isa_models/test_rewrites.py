"""Z3 proves every rule of the table, from no more than its own conditions."""

from dataclasses import replace

import pytest

from beatwise.codegen.rewrite.patterns import Pattern, instantiated
from beatwise.isa_models.base.rewriting import Narrow, Rule
from beatwise.isa_models.base.word import concat, const, var
from beatwise.isa_models.thumb.forms import all_forms
from beatwise.isa_models.thumb.records.common import extend
from beatwise.isa_models.thumb.records.data_processing import FLAG_TWINS
from beatwise.isa_models.thumb.registers import FLAGS, REGISTERS
from beatwise.isa_models.thumb.rewrites import without_flags
from tests.isa_models.proofs import Machine, proves_equal
from tests.support.rules import NAMES, TARGET, instances, patterns_named, some_instance, trials
from tests.support.samples import generator, sample
from tests.support.sweep import SWEEP


def entry(pattern, numbers):
    """The constant and the narrow inputs. A scalar's bits above a lane must not matter."""
    rule, values = pattern.rule, {}
    lanes = range(32 // rule.lane)
    if register := pattern.held_constant or pattern.new_constant:
        low = const(numbers["k"], rule.lane)
        rest = (
            var(("above", n), rule.lane) if register.bank.words == 1 else low for n in lanes[1:]
        )
        values |= dict.fromkeys(register.units, concat(low, *rest))
    if rule.narrow:
        bits = numbers.get(rule.narrow.bits, rule.narrow.bits)
        for unit in pattern.chains.inputs:
            if unit[2:3] and unit[2] in rule.narrow.inputs:
                parts = (var((unit, n), bits) if bits else const(0, 1) for n in lanes)
                values[unit] = concat(*(extend(x, rule.lane, rule.narrow.signed) for x in parts))
    return values


def holds(pattern, numbers):
    old, new = (
        Machine(entry(pattern, numbers)).run(instantiated(side, numbers, {}))
        for side in (pattern.left, pattern.right)
    )
    # The engine sees to it that nothing reads what only the left side writes.
    dropped = pattern.chains.last.keys() - pattern.outputs.keys()
    return proves_equal(old, new, [*dropped, *pattern.rule.spoils])


def chosen(pattern):
    """The lowest and the highest numbers, and some others."""
    values = trials(pattern)
    if SWEEP or len(values) == 1:
        return list(instances(pattern, values))
    ends = (next(instances(pattern, order)) for order in (values, values[::-1]))
    return [*ends, some_instance(pattern, generator(pattern.rule.left))]


@pytest.mark.parametrize("name", NAMES)
def test_each_rule_holds(name):
    for pattern in patterns_named(name):
        assert (cases := chosen(pattern)), pattern.rule
        assert not [numbers for numbers in cases if not holds(pattern, numbers)], pattern.rule
        assert REGISTERS.flags.isdisjoint(pattern.outputs)


@pytest.mark.parametrize(
    "rule",
    [
        Rule("lanes", "vsub.i16 qd, qa, qb", "vsub.i32 qd, qa, qb"),
        Rule("carry", "vadd.i8 qt, qa, qb; vshr.u8 qd, qt, #1", "vhadd.u8 qd, qa, qb"),
        Rule("Q", "smulbb rt, ra, rb; add rd, rc, rt", "smlabb rd, ra, rb, rc"),
        Rule("sign", "sxth rd, ra", "mov rd, ra", narrow=Narrow("a", 16)),
        Rule("width", "ldr rt, [ra, #0]; uxth rd, rt", "ldrh rd, [ra, #0]"),
        Rule("lane", "vmul.i32 qd, qa, rk", "vmov qd, qa", {"k": lambda p: 1}, lane=16),
    ],
    ids=lambda rule: rule.name,
)
def test_the_prover_refuses_a_wrong_rule(rule):
    pattern = Pattern(rule, TARGET)
    assert not holds(pattern, pattern.derived({}))


def test_each_form_that_sets_flags_does_the_same_without():
    for form in all_forms().values():
        if form.mnemonic in (*FLAG_TWINS, "muls") and form.mnemonic.endswith("s"):
            rng = generator(form.name)
            own = sample(form, rng, accept=lambda i: not {"sp", "pc"} & {*map(str, i.operands)})
            plain = without_flags(own)
            assert plain.writes.isdisjoint(FLAGS), form
            assert proves_equal(Machine({}).run([own]), Machine({}).run([plain]), FLAGS), form
            assert without_flags(guarded := replace(own, condition="eq")) is guarded
