"""Other ways to address a load or store, and to group those of neighbouring words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.form import Form
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import NumberField
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rewriting import Addressing, WordRun
from beatwise.isa_models.base.rules import keeps_register_rules, runs_on
from beatwise.isa_models.base.word import base_and_offset
from beatwise.isa_models.thumb.forms import all_forms, form_named
from beatwise.isa_models.thumb.instruction import ThumbInstruction
from beatwise.isa_models.thumb.records.addressing import (
    INDEXINGS,
    OFFSET,
    POST_INDEXED,
    PRE_INDEXED,
)
from beatwise.isa_models.thumb.registers import PC, SP, D, R, S

_BY_WORDS = {
    *("ldr", "str", "ldrd", "strd", "ldm", "stm", "ldmdb", "stmdb"),
    *("vldr", "vstr", "vldmia", "vstmia", "vldmdb", "vstmdb"),
}
_PAIRED_MOVES = {"vmov Sn, Rt": "vmov Sm, Sm1, Rt, Rt2", "vmov Rt, Sn": "vmov Rt, Rt2, Sm, Sm1"}


def addressing(instruction: Instruction) -> Addressing | None:
    template = instruction.form.template
    indexing = next((each for each in INDEXINGS if template.endswith(f", {each.template}")), None)
    if indexing is None or not instruction.effect.accesses:
        return None
    *_, base, number = instruction.operands
    if base == PC or not isinstance(number, int):
        return None
    index = len(instruction.operands) - 2
    return Addressing(index, number * indexing.adds_first, number * indexing.writes_back)


def with_addressing(instruction: Instruction, offset: int, step: int) -> Instruction | None:
    if addressing(instruction) is None or (step and offset not in (0, step)):
        return None
    if step and instruction.operands[0] == SP:
        return None  # GNU as warns that an interrupt may upset such a load
    indexing = OFFSET if step == 0 else PRE_INDEXED if offset else POST_INDEXED
    form = all_forms().get(f"{instruction.form.name.partition('[')[0]}{indexing.template}")
    if form is None or not _has_offset(form, step or offset):
        return None
    operands = (*instruction.operands[:-1], step or offset)
    moved = replace(instruction.with_operands(operands), form=form)
    return moved if keeps_register_rules(moved) else None


def _has_offset(form: Form, offset: int) -> bool:
    field = form.fields["offset"]
    return isinstance(field, NumberField) and offset in field.values


def word_run(instruction: Instruction) -> WordRun | None:
    if instruction.form.mnemonic not in _BY_WORDS or instruction.condition:
        return None
    named, effect = instruction.named, instruction.effect
    base = named.pop("Rn", PC)
    if not isinstance(base, Register) or base == PC or "Rm" in named or effect.opaque:
        return None
    registers = tuple(each for each in named.values() if isinstance(each, Register))
    if not registers or any(each.bank == D or each in (SP, PC) for each in registers):
        return None
    if not isinstance(named.get("offset", 0), int):
        return None
    first = effect.accesses[0]
    steps = (
        base_and_offset(value)[1]
        for place, value in effect.writes
        if not isinstance(place, str) and place.operand in instruction.indices("Rn")
    )
    offset = base_and_offset(first.address)[1]
    return WordRun(first.store, base, registers, offset, sum(steps), first.alignment == 4)


@lru_cache(maxsize=1 << 12)
def encodings(run: WordRun, core: Core) -> tuple[Instruction, ...]:
    """No step of sp is made: nothing may be kept below it even for a moment."""
    is_lone = len(run.registers) == 1 and run.registers[0].bank == R
    if not (run.aligned or is_lone) or (run.step and run.base in (SP, *run.registers)):
        return ()
    if not run.store and len(set(run.registers)) < len(run.registers):
        return ()
    found = (*_with_offset(run), *(() if is_lone else _with_list(run)))
    return tuple(each for each in found if each and runs_on(each, core))


def _with_offset(run: WordRun) -> Iterator[Instruction | None]:
    first, count, verb = run.registers[0], len(run.registers), "st" if run.store else "ld"
    heads = {(R, 1): f"{verb}r Rt", (R, 2): f"{verb}rd Rt, Rt2", (S, 1): f"v{verb}r Sd"}
    head, data = heads.get((first.bank, count)), run.registers
    halves = (each for each in D.members if each.units == (*data[0].units, *data[-1].units))
    if head is None and count == 2 and (double := next(halves, None)):
        head, data = f"v{verb}r Dd", (double,)
    if head is not None:
        plain = ThumbInstruction(form_named(f"{head}, {OFFSET.template}"), (*data, run.base, 0))
        yield with_addressing(plain, run.offset, run.step)


def _with_list(run: WordRun) -> Iterator[Instruction]:
    is_core, size = run.registers[0].bank == R, 4 * len(run.registers)
    stem = f"{'' if is_core else 'v'}{'st' if run.store else 'ld'}m"
    upward = stem if is_core else f"{stem}ia"
    heads = {
        (0, 0): f"{upward} Rn",
        (0, size): f"{upward} Rn!",
        (-size, 0): f"{stem}db Rn",
        (-size, -size): f"{stem}db Rn!",
    }
    form = all_forms().get(
        f"{heads.get((run.offset, run.step))}, {{{'R' if is_core else 'S'}list}}"
    )
    if form is not None and len(run.registers) <= (14 if is_core else S.size):
        yield ThumbInstruction(form, (run.base, *run.registers))


def joined_moves(first: Instruction, second: Instruction, core: Core) -> Instruction | None:
    name = _PAIRED_MOVES.get(first.form.name)
    if name is None or first.form is not second.form or first.condition or second.condition:
        return None
    for low, high in ((first, second), (second, first)):
        operands = (each for pair in zip(low.operands, high.operands, strict=True) for each in pair)
        if runs_on(joined := ThumbInstruction(form_named(name), tuple(operands)), core):
            return joined
    return None
