"""Other ways to address a load or store, and to group those of neighbouring words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.form import Form
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import InstructionError, NumberField
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rewriting import Addressing, Rewrite
from beatwise.isa_models.base.rules import check_instruction, keeps_register_rules
from beatwise.isa_models.base.word import base_and_offset
from beatwise.isa_models.thumb.forms import all_forms, form_named
from beatwise.isa_models.thumb.instruction import ThumbInstruction
from beatwise.isa_models.thumb.records.addressing import (
    INDEXINGS,
    OFFSET,
    POST_INDEXED,
    PRE_INDEXED,
)
from beatwise.isa_models.thumb.registers import PC, SP, D, R

_BY_WORDS = {
    *("ldr", "str", "ldrd", "strd", "ldm", "stm", "ldmdb", "stmdb"),
    *("vldr", "vstr", "vldmia", "vstmia", "vldmdb", "vstmdb"),
}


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


def regrouped(code: Sequence[Instruction], core: Core, aligned: bool) -> Iterator[Rewrite]:
    run = None if any(each.condition for each in code) else word_run(code)
    if run is None or run.base == PC:
        return
    found = []
    if len(code) < len(run.registers):
        found += [Rewrite("single transfers", each) for each in singly(run)]
    if run.aligned or ((aligned or run.base == SP) and run.offset % 4 == 0):
        found += [Rewrite("grouped transfers", each) for each in together(run)]
    for rewrite in found:
        if rewrite.instructions != tuple(code) and all(
            _runs(x, core) for x in rewrite.instructions
        ):
            yield rewrite


def _runs(instruction: Instruction, core: Core) -> bool:
    try:
        check_instruction(instruction, core)
    except InstructionError:
        return False
    return True


class WordRun(NamedTuple):
    """Registers of one bank, moved to or from consecutive words."""

    store: bool
    base: Register
    registers: tuple[Register, ...]  # by ascending address
    offset: int  # of the first
    step: int
    aligned: bool  # the code faults unless the words are aligned


def word_run(code: Sequence[Instruction]) -> WordRun | None:
    """What `code` does, if it is nothing but such a run of at least two words."""
    parts = [part for instruction in code if (part := _one_run(instruction))]
    if len(parts) < len(code) or len({(p.store, p.base, p.registers[0].bank) for p in parts}) != 1:
        return None
    words: list[tuple[int, Register]] = []
    step = 0
    for part in parts:
        words += ((step + part.offset + 4 * i, each) for i, each in enumerate(part.registers))
        step += part.step
    offsets, registers = zip(*sorted(words, key=lambda word: word[0]), strict=True)
    if len(words) < 2 or offsets != tuple(range(offsets[0], offsets[0] + 4 * len(words), 4)):
        return None
    run = parts[0]._replace(registers=registers, offset=offsets[0], step=step)
    run = run._replace(aligned=any(part.aligned for part in parts))
    return None if _order_matters(run, parts) else run


def _order_matters(run: WordRun, parts: Sequence[WordRun]) -> bool:
    # Nothing may be kept below sp even for a moment, so its steps stay as they are.
    if any(part.step for part in parts) and run.base in (SP, *run.registers):
        return True
    repeated = len(set(run.registers)) < len(run.registers)
    return not run.store and (repeated or any(run.base in part.registers for part in parts[:-1]))


def _one_run(instruction: Instruction) -> WordRun | None:
    named, effect = instruction.named, instruction.effect
    base = named.pop("Rn", None)
    if instruction.form.mnemonic not in _BY_WORDS or "Rm" in named or effect.opaque:
        return None
    if not isinstance(base, Register) or not isinstance(named.pop("offset", 0), int):
        return None
    registers = tuple(each for each in named.values() if isinstance(each, Register))
    if not registers or any(each.bank == D or each in (SP, PC) for each in registers):
        return None
    first = effect.accesses[0]
    steps = (
        base_and_offset(value)[1]
        for place, value in effect.writes
        if not isinstance(place, str) and place.operand in instruction.indices("Rn")
    )
    offset = base_and_offset(first.address)[1]
    return WordRun(first.store, base, registers, offset, sum(steps), first.alignment == 4)


def singly(run: WordRun) -> Iterator[tuple[Instruction, ...]]:
    """The run as one transfer for each word. Only the last may change the base."""
    name = "str" if run.store else "ldr"
    data = f"{name} Rt" if run.registers[0].bank == R else f"v{name} Sd"
    words = [(register, run.offset + 4 * index) for index, register in enumerate(run.registers)]
    words.sort(key=lambda word: word[1] in (0, run.step) if run.step else word[0] == run.base)
    steps = [0] * (len(words) - 1) + [run.step]
    made = [
        _addressed(data, (register, run.base), offset, step)
        for (register, offset), step in zip(words, steps, strict=True)
    ]
    if all(made):
        yield tuple(filter(None, made))


def together(run: WordRun) -> Iterator[tuple[Instruction, ...]]:
    """The run as a single instruction, which needs aligned words."""
    core, verb = run.registers[0].bank == R, "st" if run.store else "ld"
    if core and len(run.registers) == 2:
        operands = (*run.registers, run.base)
        if dual := _addressed(f"{verb}rd Rt, Rt2", operands, run.offset, run.step):
            yield (dual,)
    size = 4 * len(run.registers)
    upward = f"{verb}m" if core else f"v{verb}mia"
    downward = f"{verb}mdb" if core else f"v{verb}mdb"
    heads = {
        (0, 0): f"{upward} Rn",
        (0, size): f"{upward} Rn!",
        (-size, 0): f"{downward} Rn",
        (-size, -size): f"{downward} Rn!",
    }
    name = f"{heads.get((run.offset, run.step))}, {{{'R' if core else 'S'}list}}"
    if name in all_forms():
        yield (ThumbInstruction(form_named(name), (run.base, *run.registers)),)


def _addressed(
    head: str, registers: tuple[Register, ...], offset: int, step: int
) -> Instruction | None:
    plain = ThumbInstruction(form_named(f"{head}, {OFFSET.template}"), (*registers, 0))
    return with_addressing(plain, offset, step)
