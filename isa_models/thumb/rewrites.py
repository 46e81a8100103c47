"""Instruction choice: other instructions that do what a short sequence does.

No rewrite has timing that depends on data.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.form import Form, Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import InstructionError, Operand
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rewriting import Facts, Rewrite
from beatwise.isa_models.base.rules import check_instruction
from beatwise.isa_models.base.word import ones
from beatwise.isa_models.thumb.equivalences import Equivalence, all_equivalences, instructions_in
from beatwise.isa_models.thumb.forms import all_forms, form_named
from beatwise.isa_models.thumb.instruction import ThumbInstruction
from beatwise.isa_models.thumb.records.data_processing import FLAG_TWINS
from beatwise.isa_models.thumb.registers import BANKS, PC, SP, R

_Binding = dict[Register, Register]  # from a rule's registers to the code's
_CONSTANT = Register(R, "k")


class _Direction(NamedTuple):
    rule: Equivalence
    forwards: bool


def rewrites(code: Sequence[Instruction], facts: Facts) -> Iterator[Rewrite]:
    if not all(map(_is_plain, code)):
        return
    seen: set[object] = {(tuple(code), None)}
    for rewrite in _candidates(code, facts):
        key = (rewrite.instructions, rewrite.tie)
        if key not in seen and all(_runs(each, facts.core) for each in rewrite.instructions):
            seen.add(key)
            yield rewrite


def is_copy(instruction: Instruction) -> bool:
    named = instruction.form.name in ("mov Rd, Rm", "vmov Qd, Qm")
    return named and _is_plain(instruction) and SP not in instruction.operands


def constant_register(value: int) -> Register:
    return Register(R, f"beatwise_{value & ones(32):x}")


def _is_plain(instruction: Instruction) -> bool:
    guarded = instruction.condition or instruction.predicate
    masked = instruction.tail and instruction.has(Trait.VECTOR)
    return not (guarded or masked or PC in instruction.operands)


def _runs(instruction: Instruction, core: Core) -> bool:
    try:
        check_instruction(instruction, core)
    except InstructionError:
        return False
    return True


def _candidates(code: Sequence[Instruction], facts: Facts) -> Iterator[Rewrite]:
    if facts.flags_dead and len(code) == 1 and (twin := _flag_twin(code[0])):
        yield Rewrite("dead flags", (twin,))
    if facts.flags_dead:
        code = [each if "N" not in each.writes else _flag_twin(each) or each for each in code]
    yield from _matches(code, facts)


def _flag_twin(instruction: Instruction) -> Instruction | None:
    """The same operation, setting the flags if this one does not, or the other way round."""
    form, operands = instruction.form, instruction.operands
    if form.mnemonic == "muls":
        return ThumbInstruction(form_named("mul Rd, Rn, Rm"), (*operands, operands[0]))
    twin = all_forms().get(f"{FLAG_TWINS.get(form.mnemonic)} {form.template}")
    unresolved = any(not isinstance(operand, Register | int) for operand in operands)
    return None if twin is None or unresolved else ThumbInstruction(twin, operands)


@cache
def _by_mnemonics() -> dict[tuple[str, ...], list[_Direction]]:
    index: dict[tuple[str, ...], list[_Direction]] = {}
    for rule in all_equivalences():
        for forwards, side in ((True, rule.left), (False, rule.right))[: 1 + rule.reversible]:
            mnemonics = tuple(text.partition(" ")[0] for text in side.split("; "))
            index.setdefault(mnemonics, []).append(_Direction(rule, forwards))
    return index


@cache
def _by_outline(mnemonics: tuple[str, ...]) -> dict[object, list[_Direction]]:
    """Parsed only on demand: most files need a small part of the rules."""
    index: dict[object, list[_Direction]] = {}
    for rule, forwards in _by_mnemonics().get(mnemonics, ()):
        pattern = instructions_in(rule.left if forwards else rule.right)
        index.setdefault(_outline(pattern), []).append(_Direction(rule, forwards))
    return index


def _outline(code: Sequence[Instruction]) -> tuple[tuple[Form | Operand | None, ...], ...]:
    """Everything but the registers."""
    return tuple(
        (each.form, *(None if isinstance(x, Register) else x for x in each.operands))
        for each in code
    )


def _matches(code: Sequence[Instruction], facts: Facts) -> Iterator[Rewrite]:
    mnemonics = tuple(instruction.form.mnemonic for instruction in code)
    for rule, forwards in _by_outline(mnemonics).get(_outline(code), ()):
        old, new = (rule.left, rule.right) if forwards else (rule.right, rule.left)
        binding = _bind(instructions_in(old), code)
        if binding is None or SP in binding.values():
            continue
        if _CONSTANT in binding:
            known = facts.constants.get(binding[_CONSTANT])
            if known is None or (known - (rule.constant or 0)) & ones(rule.bits):
                continue
        if rewrite := _instantiate(_Direction(rule, forwards), old, new, binding):
            yield rewrite


def _bind(pattern: Sequence[Instruction], code: Sequence[Instruction]) -> _Binding | None:
    binding: _Binding = {}
    for general, instruction in zip(pattern, code, strict=True):
        for variable, operand in zip(general.operands, instruction.operands, strict=True):
            if not isinstance(variable, Register) or not isinstance(operand, Register):
                continue
            if binding.setdefault(variable, operand) != operand:
                return None
    return binding


def _instantiate(direction: _Direction, old: str, new: str, binding: _Binding) -> Rewrite | None:
    rule, replacement = direction.rule, instructions_in(new)
    bank = BANKS[str(replacement[-1].operands[0])[0]]
    result, start, temporary = (Register(bank, name) for name in "dat")
    if rule.tied and not direction.forwards:
        binding[start] = binding[result]
    rewrite = Rewrite(rule.name, ())
    if binding.get(temporary) != binding.get(result):
        rewrite = replace(rewrite, dropped=binding.get(temporary))
    wanted = _registers(replacement) - binding.keys()
    if _CONSTANT in wanted and rule.constant is not None:
        binding[_CONSTANT] = constant_register(rule.constant)
        rewrite = replace(rewrite, constants={binding[_CONSTANT]: rule.constant & ones(32)})
    if temporary in wanted:
        binding[temporary] = Register(bank, "beatwise_scratch")
        rewrite = replace(rewrite, scratch=binding[temporary])
    if rule.tied and binding[result] != binding[start]:
        if any(binding[other] == binding[result] for other in _registers(replacement) - {result}):
            return None
        rewrite = replace(rewrite, tie=(binding[result], binding[start]))
    if _clobbers(instructions_in(old), binding) or _clobbers(replacement, binding):
        return None
    instructions = (
        each.with_operands(binding[x] if isinstance(x, Register) else x for x in each.operands)
        for each in replacement
    )
    return replace(rewrite, instructions=tuple(instructions))


def _registers(code: Sequence[Instruction]) -> set[Register]:
    return {x for instruction in code for x in instruction.operands if isinstance(x, Register)}


def _clobbers(pattern: Sequence[Instruction], binding: _Binding) -> bool:
    """Whether the first of two instructions overwrites what the second takes for another value."""
    if len(pattern) == 1:
        return False
    first, second = pattern
    return any(
        written != read and binding[written] == binding[read]
        for written in _registers([first])
        for read in _registers([second])
        if not first.writes.isdisjoint(written.units) and not second.reads.isdisjoint(read.units)
    )
