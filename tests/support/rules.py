"""The rules of the table, with numbers for their parameters."""

from functools import cache
from itertools import product

from beatwise.codegen.rewrite.patterns import Pattern, instantiated, parameters_in
from beatwise.isa_models.base.rules import keeps_register_rules
from beatwise.isa_models.base.word import ones
from beatwise.isa_models.targets import load_target
from tests.support.samples import parse

TARGET = load_target("cortex-m55")
NAMES = sorted({rule.name for rule in TARGET.rules.table()})
_SOME = (0, 1, 4, 255, 256, 0x1800, 0xFF000000, -4, -255)  # for a field of many values


@cache
def patterns_named(name):
    return [Pattern(rule, TARGET) for rule in TARGET.rules.table() if rule.name == name]


def trials(pattern):
    """Values for the parameters that do not follow from others, ascending."""
    fields = parameters_in(pattern.left) + parameters_in(pattern.right)
    free = {
        name: sorted(values) if len(values) <= 33 else [n for n in _SOME if n in values]
        for name, values in fields
        if name not in pattern.rule.let
    }
    return [dict(zip(free, each, strict=True)) for each in product(*free.values())]


def instances(pattern, values):
    """All the parameters, for each of `values` that the rule allows."""
    for numbers in filter(lambda each: each is not None, map(pattern.derived, values)):
        if all(numbers[name] in allowed for name, allowed in parameters_in(pattern.left)):
            code = instantiated((*pattern.left, *pattern.right), numbers, {})
            if all(map(keeps_register_rules, code)):
                yield numbers


def some_instance(pattern, rng):
    values = trials(pattern)
    return next(instances(pattern, rng.sample(values, len(values))))


def registers_of(units):
    held = (TARGET.registers.holder(unit) for unit in units if "<" in unit)
    return sorted(set(held), key=str)


def example(pattern, rng):
    """The left side on symbolic registers, after what gives it its constant and narrow inputs."""
    numbers, rule, before = some_instance(pattern, rng), pattern.rule, []
    if pattern.held_constant:
        before += TARGET.builder.constant(pattern.held_constant, numbers["k"] & ones(32))
    for each in registers_of(pattern.chains.inputs) if rule.narrow else ():
        amount = rule.lane - numbers.get(rule.narrow.bits, rule.narrow.bits)
        if each.index in rule.narrow.inputs and amount:
            verbs = (
                ("lsr", "asr") if each.bank.words == 1 else (f"vshr.{s}{rule.lane}" for s in "us")
            )
            before.append(parse(f"{list(verbs)[rule.narrow.signed]} {each}, {each}, #{amount}"))
    return [*before, *instantiated(pattern.left, numbers, {})]
