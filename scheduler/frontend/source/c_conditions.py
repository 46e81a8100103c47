"""The condition of an `#if`, in which some macros have values that only the user's build knows."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from beatwise.frontend.source.c_macros import C_NAME, arguments_at
from beatwise.frontend.source.choices import COMPARISONS, DEFINED, Question
from beatwise.support.errors import InputError

_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {name: level for level, names in enumerate(_LEVELS, 1) for name in names.split()}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_INTEGER = re.compile(r"(0x[0-9a-f]+|0b[01]+|[0-9]+)[ul]*", re.IGNORECASE)
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "|": operator.or_,
    "^": operator.xor,
    "&": operator.and_,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "<<": lambda a, b: a << (b & 63),
    ">>": lambda a, b: a >> (b & 63),
    "/": lambda a, b: abs(a) // abs(b) * (1 if a * b > 0 else -1) if b else 0,
    "%": lambda a, b: abs(a) % abs(b) * (1 if a > 0 else -1) if b else 0,
}


class Node(NamedTuple):
    operator: str
    operands: tuple[Condition, ...]


Condition = int | str | Question | Node  # a str is an expression of unknown value
Ask = Callable[[Question], bool]


def parse_condition(tokens: Sequence[str], is_defined: Callable[[str], bool | None]) -> Condition:
    """`tokens` have been expanded. `is_defined` gives None where the user's build decides."""
    parser = _Parser(tokens, is_defined)
    condition = parser.conditional()
    parser.expect("")
    return condition


def holds(condition: Condition, ask: Ask) -> bool:
    value = _value(condition, ask)
    return ask(Question(value, "!=")) if isinstance(value, str) else value != 0


def suits_assembler(condition: Condition) -> bool:
    """Whether an `.if` reads it as C does, although its precedence and its true differ."""
    if not isinstance(condition, Node):
        return not isinstance(condition, Question)
    if condition.operator in ("&&", "||"):
        kinds = {each.operator for each in condition.operands if isinstance(each, Node)}
        mixed = {"&&", "||"} <= kinds | {condition.operator}
        return not mixed and all(map(suits_assembler, condition.operands))
    plain = all(isinstance(each, int | str) for each in condition.operands)
    return plain and condition.operator in (*COMPARISONS, "&")


def _value(condition: Condition, ask: Ask) -> int | str:
    if isinstance(condition, Question):
        return int(ask(condition))
    if not isinstance(condition, Node):
        return condition
    name, operands = condition
    if name in ("&&", "||"):
        return int((all if name == "&&" else any)(holds(each, ask) for each in operands))
    if name == "?":
        return _value(operands[1 if holds(operands[0], ask) else 2], ask)
    left, right = (_value(each, ask) for each in operands)
    if name in COMPARISONS:
        return int(_compared(left, name, right, ask))
    if isinstance(left, int) and isinstance(right, int):
        return _ARITHMETIC[name](left, right)
    return f"({left} {name} {right})"


def _compared(left: int | str, test: str, right: int | str, ask: Ask) -> bool:
    if isinstance(right, int):
        if isinstance(left, int):
            return bool(COMPARISONS[test](left, right))
        return ask(Question(left, test, right))
    if isinstance(left, int):
        return ask(Question(right, _MIRRORED.get(test, test), left))
    return ask(Question(f"({left} - {right})", test))


class _Parser:
    def __init__(self, tokens: Sequence[str], is_defined: Callable[[str], bool | None]) -> None:
        self._tokens, self._is_defined = [*tokens, ""], is_defined
        self._position = 0

    def conditional(self) -> Condition:
        condition = self._binary(1)
        if not self._accept("?"):
            return condition
        first = self.conditional()
        self.expect(":")
        return Node("?", (condition, first, self.conditional()))

    def expect(self, token: str) -> None:
        if not self._accept(token):
            raise self._error()

    def _accept(self, token: str) -> bool:
        found = self._tokens[self._position] == token
        self._position += found and token != ""
        return found

    def _next(self) -> str:
        token = self._tokens[self._position]
        if not token:
            raise self._error()
        self._position += 1
        return token

    def _binary(self, least: int) -> Condition:
        left = self._unary()
        while (level := _PRECEDENCE.get(self._tokens[self._position], 0)) >= least:
            left = Node(self._next(), (left, self._binary(level + 1)))
        return left

    def _unary(self) -> Condition:
        token = self._next()
        if token in ("+", "-", "!", "~"):
            name, other = {"!": ("==", 0), "~": ("^", -1)}.get(token, (token, 0))
            return Node(name, (other, self._unary()))
        if token == "(":
            inner = self.conditional()
            self.expect(")")
            return inner
        if number := _INTEGER.fullmatch(token):
            digits = number[1]
            return int(digits, 8) if re.fullmatch("0[0-7]+", digits) else int(digits, 0)
        if len(token) == 3 and token[0] == "'":
            return ord(token[1])
        if not C_NAME.fullmatch(token):
            raise self._error()
        return self._defined() if token == "defined" else self._name(token)

    def _defined(self) -> Condition:
        bracketed, name = self._accept("("), self._next()
        if bracketed:
            self.expect(")")
        known = self._is_defined(name)
        return Question(name, DEFINED) if known is None else int(known)

    def _name(self, name: str) -> Condition:
        start = self._position
        if self._tokens[start] == "(":
            self._position = arguments_at(self._tokens, start)[1]
            return name + "".join(self._tokens[start : self._position])
        return name if self._is_defined(name) is None else 0

    def _error(self) -> InputError:
        return InputError(f"cannot evaluate the condition `{' '.join(self._tokens).strip()}`")
