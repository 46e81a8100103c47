"""A Thumb instruction: its effect within IT and VPT blocks, its text and its size."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cached_property, lru_cache

from beatwise.isa_models.base.effect import Effect
from beatwise.isa_models.base.form import Form, Guard, Short, layout
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import (
    Address,
    Expression,
    Field,
    KeywordField,
    NumberField,
    Operand,
)
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.tracer import PROGRAM_COUNTER, SOME_REGISTER, UNRESOLVED, Abstract
from beatwise.isa_models.thumb.forms import all_forms, form_named
from beatwise.isa_models.thumb.records.data_processing import FLAG_TWINS
from beatwise.isa_models.thumb.registers import PC, REGISTERS, SP
from beatwise.isa_models.thumb.state import Context, State

_TEMPLATE_OPERAND = re.compile(r"([#=]?)([A-Za-z_]\w*)")


class ThumbInstruction(Instruction):
    registers = REGISTERS

    @cached_property
    def effect(self) -> Effect:
        context = Context(
            self.condition, self.predicate is not None, self.inverts_predicate, self.tail
        )
        return _trace(self.form, tuple(map(_abstract, self.operands)), context)

    @cached_property
    def size(self) -> int | None:
        if self._suffix() or not self._short_encodings():
            return 4
        return None if self._relaxed() else 2

    @cached_property
    def flag_twin(self) -> Instruction | None:
        form, operands = self.form, self.operands
        if not all(isinstance(each, Register | int) and each not in (SP, PC) for each in operands):
            return None
        if form.mnemonic == "muls":
            return replace(
                self, form=form_named("mul Rd, Rn, Rm"), operands=(*operands, operands[0])
            )
        if form.mnemonic == "mul":  # its twin is short, and only what is short in an IT block fits
            result, *factors = operands
            if self.condition or not replace(self, condition="eq")._short_encodings():
                return None
            factors.remove(result)
            return replace(self, form=form_named("muls Rdm, Rn, Rdm"), operands=(result, *factors))
        twin = all_forms().get(f"{FLAG_TWINS.get(form.mnemonic)} {form.template}")
        return None if twin is None else replace(self, form=twin)

    @cached_property
    def text(self) -> str:
        head, dot, types = self.form.mnemonic.partition(".")
        guard = self.predicate if self.form.guard is Guard.VPT else self.condition
        operands = _TEMPLATE_OPERAND.sub(self._operand_text, self.form.template)
        return f"{head}{guard or ''}{self._suffix()}{dot}{types} {operands}".rstrip()

    def _operand_text(self, match: re.Match[str]) -> str:
        sigil, name = match.groups()
        field = self.form.operand_fields.get(name)
        if field is None:
            return match[0]
        return ", ".join(_spell(self.operands[i], field, sigil) for i in self.indices(name))

    def _suffix(self) -> str:
        """`.w` only where it changes the encoding: LLVM refuses it in many other places."""
        encodings = self._short_encodings()
        disputed = bool(encodings) and all(encoding.disputed for encoding in encodings)
        always_short = any(encoding.only or encoding.forced for encoding in encodings)
        return ".w" if disputed or (encodings and self.width == "w" and not always_short) else ""

    def _relaxed(self) -> bool:
        """Whether the assembler picks the encoding by a distance."""
        unresolved = any(isinstance(operand, Expression | Address) for operand in self.operands)
        pooled = "=" in self.form.template
        return (unresolved or pooled) and not any(short.only for short in self.form.short)

    def _short_encodings(self) -> list[Short]:
        return [short for short in self.form.short if self._fits_short(short)]

    def _fits_short(self, short: Short) -> bool:
        if short.only:
            return True
        if short.in_it not in (None, self.condition is not None):
            return False
        if short.operands not in (None, len(self.operands)):
            return False
        if short.tied:
            first, second = ({self.operands[i] for i in self.indices(n)} for n in short.tied)
            if not first & second:
                return False
        for name, operand in self.named.items():
            values = short.values.get(name.partition(".")[0])
            if isinstance(operand, Register):
                if not operand.symbolic and operand.index not in (values or range(8)):
                    return False
            elif isinstance(operand, int) and values is not None and operand not in values:
                return False
        return True


def _spell(operand: Operand, field: Field, sigil: str) -> str:
    prefix = field.prefix if isinstance(field, NumberField) else ""
    if isinstance(operand, Address):
        operand = Expression(f"{prefix}{operand.base}{operand.offset:+}")
    if isinstance(operand, Expression):
        return operand.text if sigil == "=" else sigil + operand.text
    if isinstance(operand, int) and isinstance(field, NumberField):
        if field.to_text is not None:
            return sigil + field.to_text(operand)
        return sigil + (hex(operand) if operand > 4095 else str(operand))
    if isinstance(field, KeywordField) and field.capitals:
        head, *rest = str(operand).partition("_")
        return "".join((head.upper(), *rest))
    return str(operand)


def _abstract(operand: Operand) -> Abstract:
    if isinstance(operand, Register):
        return PROGRAM_COUNTER if operand == PC else SOME_REGISTER
    return operand if isinstance(operand, int | str) else UNRESOLVED


@lru_cache(maxsize=1 << 16)
def _trace(form: Form, operands: tuple[Abstract, ...], context: Context) -> Effect:
    named = zip(layout(form, len(operands)).items(), operands, strict=True)
    state = State({name: (field, value) for (name, field), value in named}, context)
    form.semantics(state)
    return state.effect()
