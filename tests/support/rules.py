"""The rules of the table, with numbers for their parameters, and the engine on bare code."""

from dataclasses import replace
from functools import cache
from itertools import product

from beatwise.analysis.liveness import bytes_of
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.rewrite.matching import matches_at
from beatwise.codegen.rewrite.patterns import Pattern, instantiated, parameters_in
from beatwise.codegen.rewrite.substitution import displaced, substituted
from beatwise.driver.options import gather
from beatwise.driver.workload import prepare
from beatwise.isa_models.base.rules import keeps_register_rules
from beatwise.isa_models.base.word import ones
from beatwise.isa_models.targets import load_target
from tests.codegen.support import M55, call, function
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


@cache
def some_context(cpu):
    text = function("add r0, r1, r2; bx lr")
    workload = call(lambda path, cpu: prepare(path, gather(cpu, {})), text, cpu)
    return replace(next(iter(workload.region_inputs.values())).context, scope=None, price=8)


def straight_of(code, live, cpu=M55):
    context = replace(some_context(cpu), live_out=bytes_of(live))
    return Straight([Operation(each) for each in code], context)


def rewritings(straight):
    """Every way to apply a rule, whether it pays or not."""
    for root in range(len(straight.code)):
        for match in matches_at(straight, root, {}, lambda pattern: True):
            gone = displaced(straight, match)
            if found := gone and substituted(straight, match, gone):
                yield match, instructions_of(found[0])
