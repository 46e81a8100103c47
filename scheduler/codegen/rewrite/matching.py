"""Finds the left sides of rules in straight-line code, by following its def-use chains."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from beatwise.analysis.liveness import bytes_of
from beatwise.analysis.values import uses_spill_area
from beatwise.codegen.graph.def_use import OUTSIDE
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.rewrite.known_bits import bits_from, constant_from
from beatwise.codegen.rewrite.patterns import Pattern, instantiated, patterns_for
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Expression
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.isa_models.base.rewriting import CONSTANT
from beatwise.isa_models.base.rules import runs_on
from beatwise.isa_models.base.word import ones

_REACH = 8  # instructions between the two of a rule that do not feed each other


@dataclass(frozen=True)
class Match:
    pattern: Pattern
    members: frozenset[int]  # the positions of the left side
    replacement: tuple[Instruction, ...]
    inputs: Mapping[Unit, int]  # what the replacement reads, and who wrote that
    outputs: Mapping[Unit, int]  # what it writes, and which member wrote that
    constants: Mapping[Register, int]  # a fresh symbolic register, and each word that it must hold


@dataclass
class _Binding:
    """From the steps, registers, parameters and input units of a rule to the code's."""

    positions: dict[int, int]
    registers: dict[Register, Register] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    writers: dict[Unit, int] = field(default_factory=dict)


def matches_at(
    straight: Straight,
    root: int,
    known: Mapping[Register, int],
    wanted: Callable[[Pattern], bool],
) -> Iterator[Match]:
    """The `known` registers hold their constants throughout."""
    for pattern in filter(wanted, patterns_at(straight, root)):
        for binding in _bindings(straight, pattern, root):
            if match := _completed(straight, pattern, binding, known):
                yield match


def patterns_at(straight: Straight, root: int) -> list[Pattern]:
    """Those that the mnemonics of an instruction and its producers suggest, the largest first."""
    if (last := _plain(straight, root)) is None:
        return []
    producers = (_plain(straight, each) for each in sorted(straight.chains.producers(root)))
    feeders = dict.fromkeys([*(each.form.mnemonic for each in producers if each), ""])
    found = (p for each in feeders for p in patterns_for(straight.context.target, last.form, each))
    return sorted(found, key=lambda pattern: -len(pattern.left))


def is_rewritable(straight: Straight, position: int) -> bool:
    operation, instruction = straight.operations[position], straight.code[position]
    special = operation.spelled or operation.reloads or uses_spill_area(instruction)
    guarded = position in straight.chains.guarded or instruction.condition or instruction.predicate
    return not (special or instruction.is_masked or guarded or instruction.effect.branch)


def _plain(straight: Straight, position: int) -> Instruction | None:
    """The instruction as the rules spell it, which is without flags that nothing reads."""
    if not is_rewritable(straight, position):
        return None
    instruction = straight.code[position]
    flags = instruction.writes & instruction.registers.flags
    if flags and not bytes_of(flags) & straight.live[position + 1]:
        return straight.context.target.rules.without_flags(instruction)
    return instruction


def _bindings(straight: Straight, pattern: Pattern, root: int) -> Iterator[_Binding]:
    last = len(pattern.left) - 1
    starts = [{last: root}]
    if pattern.rule.apart:
        starts = [{last: root, 0: other} for other in reversed(range(max(0, root - _REACH), root))]
    for binding in map(_Binding, starts):
        if all(_bind(straight, pattern, step, binding) for step in range(last, -1, -1)):
            yield binding


def _bind(straight: Straight, pattern: Pattern, step: int, binding: _Binding) -> bool:
    """Whether the code has this step of the pattern. If so, it shows where its producers are."""
    position, general = binding.positions.get(step, OUTSIDE), pattern.left[step]
    instruction = None if position == OUTSIDE else _plain(straight, position)
    if instruction is None or instruction.form is not general.form:
        return False
    for variable, operand in zip(general.operands, instruction.operands, strict=True):
        if isinstance(variable, Register) and isinstance(operand, Register):
            variable = binding.registers.setdefault(variable, operand)
        elif isinstance(variable, Expression) and isinstance(operand, int):
            variable = binding.numbers.setdefault(variable.text, operand)
        if variable != operand:
            return False
    model = pattern.models[step]
    if instruction.effect.inputs != model.effect.inputs:  # as for a shift by a whole lane
        return False
    for place in model.effect.inputs:
        own, unit = model.unit(place) or "", instruction.unit(place) or ""
        producer, writer = (
            pattern.chains.writers[step][own],
            straight.chains.writers[position][unit],
        )
        if producer == OUTSIDE:
            expected = binding.writers.setdefault(own, writer)
        else:
            expected = binding.positions.setdefault(producer, writer)
        if expected != writer:
            return False
    return True


def _completed(
    straight: Straight, pattern: Pattern, binding: _Binding, known: Mapping[Register, int]
) -> Match | None:
    given, registers, lane = binding.numbers, binding.registers, pattern.rule.lane
    if variable := pattern.held_constant:
        held, writer = registers[variable], binding.writers.get(variable.units[0], OUTSIDE)
        value = known.get(held, constant_from(straight, writer, held.units[0]))
        if value is None:
            return None
        given[CONSTANT] = value & ones(lane)
    numbers = pattern.completed(given)
    if numbers is None or not _is_narrow(straight, pattern, binding, numbers):
        return None
    constants = {}
    if variable := pattern.new_constant:
        word = _word_of(straight, variable, numbers[CONSTANT], lane)
        registers[variable] = Register(variable.bank, f"beatwise_{word:x}")
        constants[registers[variable]] = word
    units = {a: b for v, r in registers.items() for a, b in zip(v.units, r.units, strict=True)}
    code = instantiated(pattern.right, numbers, registers)
    outputs = {units[unit]: binding.positions[step] for unit, step in pattern.outputs.items()}
    if len(outputs) < len(pattern.outputs) or not _is_valid(straight, pattern, code, units):
        return None
    read = pattern.inputs & binding.writers.keys()
    inputs = {units.get(unit, unit): binding.writers[unit] for unit in read}
    if any(inputs[units.get(unit, unit)] != binding.writers[unit] for unit in read):
        return None  # two values of one register
    producers = (straight.code[each].form for each in inputs.values() if each != OUTSIDE)
    if not pattern.rule.chains and code[-1].form in producers:
        return None
    members = frozenset(binding.positions.values())
    return Match(pattern, members, tuple(code), inputs, outputs, constants)


def _word_of(straight: Straight, register: Register, value: int, lane: int) -> int:
    """A vector has the value in every lane."""
    registers = straight.context.target.registers
    word = ones(registers.word_bits)
    return value * (word // ones(lane)) if register.bank == registers.vector else value & word


def _is_narrow(
    straight: Straight, pattern: Pattern, binding: _Binding, numbers: Mapping[str, int]
) -> bool:
    if (narrow := pattern.rule.narrow) is None:
        return True
    most = numbers[narrow.bits] if isinstance(narrow.bits, str) else narrow.bits
    return all(
        bits_from(
            straight, binding.writers.get(own, OUTSIDE), unit, pattern.rule.lane, narrow.signed
        )
        <= most
        for variable, register in binding.registers.items()
        if str(variable.index) in narrow.inputs
        for own, unit in zip(variable.units, register.units, strict=True)
    )


def _is_valid(
    straight: Straight, pattern: Pattern, code: list[Instruction], units: Mapping[Unit, Unit]
) -> bool:
    """Whether the core runs `code`, and no step overwrites what a later one needs."""
    target = straight.context.target
    holds: dict[Unit, Unit] = {}
    for model, instruction in zip(pattern.results, code, strict=True):
        # Code that computes with sp stays as the analysis of the frame has seen it.
        on_stack = instruction.reads_sp and not instruction.effect.accesses
        if on_stack or instruction.writes_sp or instruction.names_pc:
            return False
        if any(holds.get(units.get(unit, unit), unit) != unit for unit in model.reads):
            return False
        if not is_idle_copy(straight, instruction):
            holds |= {units[unit]: unit for unit in model.writes}
        if not runs_on(instruction, target.core):
            return False
    return True


def is_idle_copy(straight: Straight, instruction: Instruction) -> bool:
    is_copy = straight.context.target.rules.is_copy(instruction)
    return is_copy and instruction.operands[0] == instruction.operands[1]
