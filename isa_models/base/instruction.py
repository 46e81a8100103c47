"""An instruction: a record together with its operands."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from typing import Any

from beatwise.isa_models.base.effect import Effect, Place
from beatwise.isa_models.base.form import Form, Guard, Short, layout
from beatwise.isa_models.base.operands import (
    Address,
    Expression,
    Field,
    InstructionError,
    KeywordField,
    ListField,
    NumberField,
    Operand,
    RegisterField,
)
from beatwise.isa_models.base.registers import PC, SP, Register, Unit
from beatwise.isa_models.base.tracer import SOME_REGISTER, UNRESOLVED, Abstract, Context, State

__all__ = [
    "Address",
    "Expression",
    "Form",
    "Instruction",
    "InstructionError",
    "OffsetField",
    "Operand",
    "Restrictions",
]

_TEMPLATE_OPERAND = re.compile(r"([#=]?)([A-Za-z_]\w*)")


@dataclass(frozen=True)
class Restrictions:
    """Rules for physical registers, by operand index. sp and pc are allowed only as themselves."""

    allowed: Mapping[int, frozenset[int]]
    distinct: tuple[tuple[int, int], ...]
    same: tuple[tuple[int, int], ...]
    consecutive: tuple[tuple[int, ...], ...]
    ascending: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class OffsetField:
    """Where an access without write-back keeps its base and its immediate offset."""

    base: int
    operand: int
    values: Container[int]

    def fits(self, offset: int) -> bool:
        return offset in self.values


@dataclass(frozen=True)
class Instruction:
    form: Form
    operands: tuple[Operand, ...]  # flat: each register of a list is one operand
    condition: str | None = None  # from an IT block; a conditional branch has it too
    predicate: str | None = None  # "t" or "e" inside a VPT block
    inverts_predicate: bool = False  # P0 flips after this instruction
    tail: int | None = None  # element bits of the enclosing tail-predicated loop
    width: str | None = None  # "w" or "n"

    def __reduce__(self) -> tuple[Any, ...]:
        # Leaves out the cached terms, which are equal only by identity.
        return Instruction, tuple(getattr(self, field.name) for field in fields(self))

    def __str__(self) -> str:
        return self.text

    def with_operands(self, operands: Iterable[Operand]) -> Instruction:
        width = None if self.width == "n" else self.width
        return replace(self, operands=tuple(operands), width=width)

    @property
    def layout(self) -> Mapping[str, Field]:
        """The name and the field of each operand."""
        return layout(self.form, len(self.operands))

    @property
    def named(self) -> dict[str, Operand]:
        return dict(zip(self.layout, self.operands, strict=True))

    def indices(self, name: str) -> tuple[int, ...]:
        """The operands that fill a field: one, or the members of a list."""
        return tuple(i for i, own in enumerate(self.layout) if own.partition(".")[0] == name)

    @cached_property
    def effect(self) -> Effect:
        context = Context(
            self.condition, self.predicate is not None, self.inverts_predicate, self.tail
        )
        return _trace(self.form, tuple(map(_abstract, self.operands)), context)

    def unit(self, place: Place) -> Unit | None:
        """The unit behind a place; None for an Expression or Address operand."""
        if isinstance(place, str):
            return place
        operand = self.operands[place.operand]
        return operand.units[place.word] if isinstance(operand, Register) else None

    @cached_property
    def reads(self) -> frozenset[Unit]:
        return frozenset(filter(None, map(self.unit, self.effect.inputs)))

    @cached_property
    def writes(self) -> frozenset[Unit]:
        return frozenset(filter(None, (self.unit(place) for place, _ in self.effect.writes)))

    @cached_property
    def moves_vectors(self) -> bool:
        """Whether it loads or stores a vector register."""
        banks = (each.bank for each in self.operands if isinstance(each, Register))
        return bool(self.effect.accesses) and "q" in banks

    @cached_property
    def restrictions(self) -> Restrictions:
        general = _restrictions(self)
        fixed = {
            index: frozenset([int(operand.index)])
            for index, operand in enumerate(self.operands)
            if isinstance(operand, Register) and operand in (SP, PC)
        }
        allowed = {i: v for i, v in general.allowed.items() if self.operands[i] != "zr"}
        own = replace(general, allowed=allowed | fixed)
        return _within_rules(self, own) if fixed and self.form.rules else own

    @cached_property
    def offset(self) -> OffsetField | None:
        if not self.form.rebasable:
            return None
        (base,), (operand,) = self.indices("Rn"), self.indices("offset")
        field = self.form.fields["offset"]
        assert isinstance(field, NumberField)
        if self.operands[base] == PC or not isinstance(self.operands[operand], int):
            return None
        return OffsetField(base, operand, field.values)

    @property
    def block_length(self) -> int:
        return len(self.form.block)

    @property
    def size(self) -> int | None:
        """The bytes that `text` assembles to, or None where that depends on the layout."""
        if self._suffix() or not self._short_encodings():
            return 4
        return None if self._relaxed() else 2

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
        return "pc" if operand.index == 15 and operand.bank == "r" else SOME_REGISTER
    return operand if isinstance(operand, int | str) else UNRESOLVED


@lru_cache(maxsize=1 << 16)
def _trace(form: Form, operands: tuple[Abstract, ...], context: Context) -> Effect:
    named = zip(layout(form, len(operands)).items(), operands, strict=True)
    state = State({name: (field, value) for (name, field), value in named}, context)
    form.semantics(state)
    return state.effect()


_RESTRICTIONS: dict[tuple[Form, int], Restrictions] = {}


def _restrictions(instruction: Instruction) -> Restrictions:
    """What holds for every instruction with this form and this many operands."""
    form, indices = instruction.form, instruction.indices
    key = (form, len(instruction.operands))
    if key not in _RESTRICTIONS:
        lists = {n: f for n, f in form.operand_fields.items() if isinstance(f, ListField)}
        runs = [tuple(indices(name)[0] for name in run) for run in form.consecutive]
        _RESTRICTIONS[key] = Restrictions(
            allowed={
                index: field.allowed - {13, 15} if field.bank == "r" else field.allowed
                for index, field in enumerate(instruction.layout.values())
                if isinstance(field, RegisterField)
            },
            distinct=tuple(
                (i, j) for a, b in form.distinct for i in indices(a) for j in indices(b)
            ),
            same=(),  # a register that is spelled twice is one operand
            consecutive=(*runs, *(indices(n) for n, f in lists.items() if f.member.bank != "r")),
            ascending=tuple(indices(n) for n, f in lists.items() if f.member.bank == "r"),
        )
    return _RESTRICTIONS[key]


def _within_rules(instruction: Instruction, restrictions: Restrictions) -> Restrictions:
    """Narrowed so that renaming keeps the rules, as for `add r0, sp` and `pop {r4, pc}`."""
    names, operands = list(instruction.layout), instruction.operands

    def holds(indices: Iterable[int], register: Register) -> bool:
        named = instruction.named | {names[index]: register for index in indices}
        return all(rule.holds(named) for rule in instruction.form.rules)

    allowed, same = {}, []
    for index, numbers in restrictions.allowed.items():
        alike = [other for other in restrictions.allowed if operands[other] == operands[index]]
        allowed[index] = frozenset(n for n in numbers if holds(alike, Register("r", n)))
        if operands[index] not in (SP, PC) and not holds([index], Register("r", "another")):
            same += [(index, other) for other in alike if other > index]
    return replace(restrictions, allowed=allowed, same=tuple(same))
