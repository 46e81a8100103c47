"""A file before the C preprocessor, as a tree of its conditionals."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from beatwise.frontend.source.c_macros import parse_definition
from beatwise.frontend.source.lines import Line, scan
from beatwise.support.errors import InputError, Origin

_DIRECTIVE = re.compile(r"\s*#\s*\w+\s*")
_UNDEFINED = re.compile(r"!\s*defined[\s(]+(\w+)[\s)]*")
_INERT = ("define", "undef", "error", "warning", "line")


class Arm(NamedTuple):
    condition: str  # as for `#if`
    items: list[Line | Conditional]


@dataclass(frozen=True, eq=False)
class Conditional:
    line: int
    arms: list[Arm]

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return tuple(line for arm in self.arms for line in lines_in(arm.items))

    @cached_property
    def has_code(self) -> bool:
        """Whether an arm does more than define macros or stop the build."""
        return any(line.c_directive not in _INERT for line in self.lines)

    @cached_property
    def defines(self) -> frozenset[str]:
        found = (line for line in self.lines if line.c_directive in ("define", "undef"))
        return frozenset(parse_definition(operand(line))[0] for line in found)

    @cached_property
    def default(self) -> tuple[str, bool] | None:
        """For `#ifndef X`, `#define X`: the name, and whether it is no mere include guard."""
        condition, items = self.arms[0]
        tested = _UNDEFINED.fullmatch(condition)
        if not (tested and items and isinstance(items[0], Line)) or len(self.arms) > 1:
            return None
        name, macro = parse_definition(operand(items[0]))
        if items[0].c_directive != "define" or name != tested[1]:
            return None
        if len(items) > 1 and macro.body in ((), ("1",)) and not name.startswith("__ARM_FEATURE"):
            return name, False
        return None if self.has_code else (name, True)


def operand(directive: Line) -> str:
    return _DIRECTIVE.sub("", directive.statements[0], count=1).strip()


def lines_in(items: Sequence[Line | Conditional]) -> Iterator[Line]:
    for item in items:
        yield from item.lines if isinstance(item, Conditional) else (item,)


def outline(text: str, file: str) -> list[Line | Conditional]:
    """Without the lines that hold only comments, unless those state a contract."""
    top: list[Line | Conditional] = []
    opened: list[Conditional] = []
    for line in scan(text, file, before_cpp=True):
        word, items = line.c_directive, opened[-1].arms[-1].items if opened else top
        if word.startswith("if"):
            opened.append(Conditional(line.first, [Arm(_condition(line), [])]))
            items.append(opened[-1])
        elif word.startswith("e") and word != "error":
            if not opened:
                raise InputError(f"cannot find the `#if` of `#{word}`", Origin(file, line.first))
            if word == "endif":
                opened.pop()
            else:
                opened[-1].arms.append(Arm(_condition(line), []))
        elif line.statements or line.annotations:
            items.append(line)
    if opened:
        raise InputError("cannot find the `#endif` of this", Origin(file, opened[-1].line))
    return top


def _condition(line: Line) -> str:
    word, text = line.c_directive, operand(line)
    if word.endswith("def"):
        name = parse_definition(text)[0]
        return f"{'!' if word.endswith('ndef') else ''}defined({name})"
    return "1" if word == "else" else text
