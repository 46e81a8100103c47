"""Finds the ways of writing a record that a mnemonic and a shape of operands may stand for.

A shape is an operand list with each register reduced to its bank and all else to `#`, so
`r0, [r1, r2, lsl #2]` has the shape `r,[r,r,##]`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from beatwise.isa_models.base.form import Form, Guard, Spelling
from beatwise.isa_models.base.operands import Field, KeywordField, ListField, RegisterField, one_of
from beatwise.isa_models.thumb.forms import all_forms
from beatwise.isa_models.thumb.operands import CONDITIONS, SYNONYMS
from beatwise.isa_models.thumb.records.coprocessors import AS_WRITTEN

_WORD = re.compile(r"#?([\w][\w=]*)")
_SHORTHAND = re.compile(r"([RSDQ])d, \1n, ((?:[RSDQ]m|#\w+)(?:, \w+ #\w+|, rrx)?)")
_OWN_SPELLING = Spelling()
_MOST_FORMS_LISTED = 6
_LEFT_OUT = {
    r"bf(l?x?|csel)": "a branch-future instruction",
    r"f(ld|st)m(ia|db)x": "a deprecated form of vldm or vstm",
    r"hint|esb": "a hint without effect on these cores",
}


class Pattern(NamedTuple):
    """One template of a spelling: for each written operand, its field and the names it fills."""

    form: Form
    spelling: Spelling
    shape: str
    slots: tuple[tuple[Field, tuple[str, ...]], ...]


class Reading(NamedTuple):
    """A pattern, with what the suffixes of the written mnemonic say."""

    pattern: Pattern
    condition: str | None
    predicate: str | None
    width: str | None


@lru_cache(maxsize=1 << 14)
def readings(mnemonic: str, shape: str) -> tuple[Reading, ...]:
    """What the text may mean, the most literal first."""
    return tuple(reading for reading in _readings(mnemonic) if reading.pattern.shape == shape)


@lru_cache(maxsize=1 << 12)
def names_form(mnemonic: str, form: Form, condition: str | None, predicate: str | None) -> bool:
    """Whether it is a name of the record itself, and so takes the operands of its template."""
    return any(
        (found.pattern.form, found.condition, found.predicate) == (form, condition, predicate)
        for found in _readings(mnemonic)
        if found.pattern.spelling is _OWN_SPELLING
    )


@lru_cache(maxsize=1 << 12)
def reading_as_written(mnemonic: str) -> Reading | None:
    """That of a mnemonic whose operands only the assembler reads."""
    unread = (each for each in readings(mnemonic, "#") if each.pattern.slots[0][0] is AS_WRITTEN)
    return next(unread, None)


def takes_keyword(mnemonic: str, name: str) -> bool:
    fields = (field for each in _readings(mnemonic) for field, _ in each.pattern.slots)
    word = SYNONYMS.get(name.lower(), name.lower())
    return any(
        field is AS_WRITTEN or word in field.choices
        if isinstance(field, KeywordField)
        else isinstance(field, RegisterField) and field.zero and word == "zr"
        for field in fields
    )


def why_unreadable(mnemonic: str) -> str:
    """The message for a mnemonic and a shape that have no reading."""
    if names := list(dict.fromkeys(found.pattern.form.name for found in _readings(mnemonic))):
        listed = "; ".join(names[:_MOST_FORMS_LISTED])
        more = "; and more" if len(names) > _MOST_FORMS_LISTED else ""
        return f"these operands do not fit '{mnemonic}', whose forms are: {listed}{more}"
    head = mnemonic.partition(".")[0]
    for base, _, _ in _heads(head):
        for names_left_out, what in _LEFT_OUT.items():
            if re.fullmatch(names_left_out, base):
                return f"'{mnemonic}' is {what}, which beatwise does not model"
        typed = [name for name in _index() if name.startswith(f"{base}.") and "*" not in name]
        if typed:
            return f"'{mnemonic}' lacks a valid data type: write one of {', '.join(typed)}"
    close = get_close_matches(mnemonic[:40], [name for name in _index() if "*" not in name], n=1)
    hint = f"; did you mean '{close[0]}'?" if close else ""
    return f"unknown instruction '{mnemonic}'{hint}"


def patterns(form: Form, spelling: Spelling) -> Iterator[Pattern]:
    """The templates that a spelling stands for."""
    template = form.template if spelling.template is None else spelling.template
    yield _compile(form, spelling, template)
    if match := _SHORTHAND.fullmatch(template):
        yield _compile(form, spelling, f"{match[1]}d={match[1]}n, {match[2]}")


def _readings(mnemonic: str) -> Iterator[Reading]:
    head, *suffixes = mnemonic.split(".")
    width = next((suffix for suffix in suffixes if suffix in ("w", "n")), None)
    types = ".".join(suffix for suffix in suffixes if suffix != width)
    for base, condition, predicate in _heads(head):
        for general in _generalisations(types):
            for pattern in _patterns_named(f"{base}.{general}".rstrip(".")):
                guard = pattern.form.guard
                if (condition and guard is not Guard.IT) or (predicate and guard is not Guard.VPT):
                    continue
                yield Reading(pattern, condition, predicate, width)


def _heads(head: str) -> Iterator[tuple[str, str | None, str | None]]:
    """The ways to split off a condition or a predicate: `vmovlt` has three."""
    yield head, None, None
    condition = SYNONYMS.get(head[-2:], head[-2:])
    if condition in CONDITIONS or condition == "al":
        yield head[:-2], None if condition == "al" else condition, None
    if head.endswith(("t", "e")):
        yield head[:-1], None, head[-1]


def _generalisations(types: str) -> Iterator[str]:
    """A data type, then those that it may stand in for: s32, i32, 32, any."""
    yield types
    if match := re.fullmatch(r"([suifp]?)(8|16|32|64)", types):
        if match[1] in ("s", "u"):
            yield f"i{match[2]}"
        if match[1]:
            yield match[2]
        yield "*"


@cache
def _index() -> dict[str, list[tuple[Form, Spelling]]]:
    index: dict[str, list[tuple[Form, Spelling]]] = {}
    borrowed = []
    for form in all_forms().values():
        for spelling in (_OWN_SPELLING, *form.spellings):
            if spelling.mnemonic is None:
                for name in (form.mnemonic, *form.aliases):
                    index.setdefault(name, []).append((form, spelling))
            else:
                borrowed.append((spelling.mnemonic, form, spelling))
    # `add r0, #-4` may become `sub`, but only when no form of `add` takes it.
    for name, form, spelling in borrowed:
        index.setdefault(name, []).append((form, spelling))
    return index


def _patterns_named(name: str) -> Iterator[Pattern]:
    for form, spelling in _index().get(name, ()):
        yield from patterns(form, spelling)


def _compile(form: Form, spelling: Spelling, template: str) -> Pattern:
    slots = []

    def shape_of(match: re.Match[str]) -> str:
        word = match[1]
        names = tuple(word.split("="))
        field = form.field_named(names[0])
        if field is None:
            names = ()
            literal = one_of(int(word)) if word.isdigit() else KeywordField((word.lower(),))
            field = spelling.ignored.get(word, literal)
        slots.append((field, names))
        member = field.member if isinstance(field, ListField) else field
        return member.bank.name if isinstance(member, RegisterField) else "#"

    shape = _WORD.sub(shape_of, template).replace(" ", "")
    return Pattern(form, spelling, shape, tuple(slots))
