"""Constant expressions, by the rules of GNU as: 64 bits, its precedence, -1 for true."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from beatwise.frontend.source import limits
from beatwise.frontend.source.lines import NAME, QUOTED_NAME


class Place(NamedTuple):
    """An address within a run of data whose size is known, so that differences are constant."""

    run: int
    offset: int


Value = int | Place | None  # None: only the assembler or the linker knows


class ExpressionError(Exception):
    """Callers add the origin."""


_MASK = (1 << 64) - 1
_TOKEN = re.compile(
    rf"\s*(\d\w*|{NAME}|{QUOTED_NAME}|'(?:\\.|[^\\])'?|<<|>>|<=|>=|<>|==|!=|&&|\|\||\S)", re.A
)
_NUMBER = re.compile(r"(0x[0-9a-f]+|0b[01]+|0[0-7]*|[1-9]\d*)u?l{0,2}", re.IGNORECASE | re.A)
_SYMBOL = re.compile(rf"{NAME}|{QUOTED_NAME}|\d+[bf]", re.A)
_ESCAPES = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "0": "\0"}


def _quotient(left: int, right: int) -> int:
    if right == 0:
        raise ExpressionError("division by zero")
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_UNARY: dict[str, Callable[[int], int]] = {
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.invert,
    "!": lambda value: int(value == 0),
}
_BINARY: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "*": (6, operator.mul),
    "/": (6, _quotient),
    "%": (6, lambda a, b: a - b * _quotient(a, b)),
    "<<": (6, lambda a, b: a << b if 0 <= b < 64 else 0),
    ">>": (6, lambda a, b: (a & _MASK) >> b if 0 <= b < 64 else 0),
    "|": (5, operator.or_),
    "&": (5, operator.and_),
    "^": (5, operator.xor),
    "!": (5, lambda a, b: a | ~b),
    "+": (4, operator.add),
    "-": (4, operator.sub),
    "==": (3, lambda a, b: -(a == b)),
    "!=": (3, lambda a, b: -(a != b)),
    "<>": (3, lambda a, b: -(a != b)),
    "<": (3, lambda a, b: -(a < b)),
    "<=": (3, lambda a, b: -(a <= b)),
    ">": (3, lambda a, b: -(a > b)),
    ">=": (3, lambda a, b: -(a >= b)),
    "&&": (2, lambda a, b: int(bool(a and b))),
    "||": (1, lambda a, b: int(bool(a or b))),
}


def evaluate(text: str, lookup: Callable[[str], Value]) -> Value:
    parser = _Parser(_TOKEN.findall(text)[::-1], lookup)
    value = parser.expression(0, 0)
    if parser.tokens:
        raise ExpressionError(f"unexpected `{parser.tokens[-1]}` in `{text.strip()}`")
    return value


class _Parser:
    def __init__(self, reversed_tokens: list[str], lookup: Callable[[str], Value]) -> None:
        self.tokens = reversed_tokens
        self.lookup = lookup

    def expression(self, above_rank: int, depth: int) -> Value:
        left = self._operand(depth)
        while self.tokens and (row := _BINARY.get(self.tokens[-1])) and row[0] > above_rank:
            sign = self.tokens.pop()
            left = _apply(sign, left, self.expression(row[0], depth + 1))
        return left

    def _operand(self, depth: int) -> Value:
        if depth > limits.EXPRESSION_NESTING:
            raise ExpressionError(f"an expression nests deeper than {limits.EXPRESSION_NESTING}")
        if not self.tokens:
            raise ExpressionError("a value is missing in an expression")
        token = self.tokens.pop()
        if token == "(":
            value = self.expression(0, depth + 1)
            if not self.tokens or self.tokens.pop() != ")":
                raise ExpressionError("a `)` is missing in an expression")
            return value
        if token in _UNARY:
            value = self._operand(depth + 1)
            return _wrap(_UNARY[token](value)) if isinstance(value, int) else None
        return self.lookup(token) if _SYMBOL.fullmatch(token) else _literal(token)


def _literal(token: str) -> int:
    if token[0] == "'" and len(token) > 1:
        return ord(_ESCAPES.get(token[2], token[2]) if token[1] == "\\" else token[1])
    match = _NUMBER.fullmatch(token)
    if match is None:
        raise ExpressionError(f"`{token[:40]}` is not a number or a symbol")
    digits = match[1]
    base = 8 if digits[0] == "0" and digits.isdigit() else 0
    if len(digits) > 100 or int(digits, base) > _MASK:
        raise ExpressionError(f"`{token[:40]}` does not fit in 64 bits")
    return _wrap(int(digits, base))


def _apply(sign: str, left: Value, right: Value) -> Value:
    calculate = _BINARY[sign][1]
    match left, right:
        case int(), int():
            return _wrap(calculate(left, right))
        case Place(), int() if sign in ("+", "-"):
            return Place(left.run, calculate(left.offset, right))
        case int(), Place() if sign == "+":
            return Place(right.run, left + right.offset)
        case Place(), Place() if sign == "-" and left.run == right.run:
            return left.offset - right.offset
    return None


def _wrap(value: int) -> int:
    return ((value + (1 << 63)) & _MASK) - (1 << 63)
