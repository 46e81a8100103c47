"""Macro parameters, arguments and their substitution."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from beatwise.frontend.source import limits
from beatwise.frontend.source.lines import CHARACTER, NAME, STRING, Piece
from beatwise.support.errors import InputError, Origin, suggestion

_ARGUMENT_TOKEN = re.compile(rf"{STRING}|{CHARACTER}|\b[rqsRQS]<\w+>|\s+|[\w.$]+|.")
_PLAIN_ARGUMENTS = re.compile(r"(?>(?:[\w.$#]+(?:\s*,\s*|\Z))*)")
_OPERATORS = frozenset("+-*/%<>=&|^!~")
_PARAMETER = re.compile(rf"({NAME})(?::(req|vararg))?(?:=(.*))?", re.A)
_KEYWORD = re.compile(rf"({NAME})=(?!=)(.*)", re.A)
_REFERENCE = re.compile(rf"(\\(?:{NAME}|@|\(\)))", re.A)
_QUOTED = re.compile(STRING)
CALL_COUNT = "\\@"


class Parameter(NamedTuple):
    name: str
    default: str
    qualifier: str  # "req", "vararg" or nothing


class Argument(NamedTuple):
    text: str
    start: int


@dataclass(frozen=True)
class Macro:
    name: str
    parameters: tuple[Parameter, ...]
    body: Sequence[Piece]
    origin: Origin

    def bind(self, text: str, origin: Origin) -> dict[str, str]:
        """What replaces each `\\name` of the body in a call with the arguments `text`."""
        names = [parameter.name for parameter in self.parameters]
        given: dict[str, str] = {}
        position = 0
        for argument in split_arguments(text):
            if position < len(names) and self.parameters[position].qualifier == "vararg":
                keyword = _KEYWORD.fullmatch(argument.text)
                if not keyword or keyword[1] not in names:
                    given[names[position]] = text[argument.start :]
                    break
            if "=" in argument.text and (keyword := _KEYWORD.fullmatch(argument.text)):
                if keyword[1] not in names:
                    hint = suggestion(keyword[1], names, "`")
                    raise self._error(f"has no parameter `{keyword[1]}`{hint}", origin)
                given[keyword[1]] = unquote(keyword[2])
            elif position < len(names):
                given[names[position]] = unquote(argument.text)
                position += 1
            else:
                raise self._error(f"takes {len(names)} arguments, and this call has more", origin)
        return self._with_defaults(given, origin)

    def _with_defaults(self, given: Mapping[str, str], origin: Origin) -> dict[str, str]:
        for name, _, qualifier in self.parameters:
            if qualifier == "req" and not given.get(name):
                raise self._error(f"needs a value for `{name}`", origin)
        return {f"\\{name}": given.get(name) or default for name, default, _ in self.parameters}

    def _error(self, problem: str, origin: Origin) -> InputError:
        return InputError(f"macro `{self.name}` ({self.origin}) {problem}", origin)


def define_macro(header: str, body: Sequence[Piece], origin: Origin) -> Macro:
    match = re.match(rf"({NAME})\s*,?\s*(.*)", header, re.A)
    if match is None:
        raise InputError("`.macro` needs a name", origin)
    parameters: dict[str, Parameter] = {}
    for argument in split_arguments(re.sub(r"\s*:\s*(?=req\b|vararg\b)", ":", match[2])):
        parts = _PARAMETER.fullmatch(argument.text)
        if parts is None:
            raise InputError(f"`{argument.text}` cannot be the name of a parameter", origin)
        if parts[1] in parameters:
            raise InputError(f"the parameter `{parts[1]}` occurs twice", origin)
        parameters[parts[1]] = Parameter(parts[1], unquote(parts[3] or ""), parts[2] or "")
    return Macro(match[1], tuple(parameters.values()), body, origin)


def split_arguments(text: str) -> list[Argument]:
    """Splits at commas, and at blanks that are not within an expression."""
    if "#" not in text and _PLAIN_ARGUMENTS.fullmatch(text):
        return [Argument(match[0], match.start()) for match in re.finditer(r"[^\s,]+", text)]
    arguments: list[Argument] = []
    current, start, last, after_blank = "", 0, "", False
    brackets: list[str] = []
    for match in _ARGUMENT_TOKEN.finditer(text):
        token = match[0]
        if token.isspace():
            after_blank = True
            continue
        if token == "," and "(" not in brackets[-1:]:
            arguments.append(Argument(current, start if current else match.start()))
            current, brackets = "", []
        else:
            if after_blank and current and not _joins(last, token):
                if brackets:
                    current += " "
                else:
                    arguments.append(Argument(current, start))
                    current = ""
            start = start if current else match.start()
            current += token
            _track(brackets, token)
        last, after_blank = token, False
    return [*arguments, Argument(current, start)] if current else arguments


def _joins(left: str, right: str) -> bool:
    return left in _OPERATORS or right in _OPERATORS or left in "#([{" or right in ")]}"


def _track(brackets: list[str], token: str) -> None:
    if token in ("(", "["):
        brackets.append(token)
    elif token in (")", "]") and brackets:
        brackets.pop()


def unquote(text: str) -> str:
    return text[1:-1] if text[:1] == '"' and _QUOTED.fullmatch(text) else text


def substitute(text: str, values: Mapping[str, str], origin: Origin) -> str:
    """`text` with `values` in place of its references; those of an inner macro stay."""
    parts = ["" if part == "\\()" else values.get(part, part) for part in _parts(text)]
    if sum(map(len, parts)) > limits.STATEMENT_CHARACTERS:
        limit = f"{limits.STATEMENT_CHARACTERS:,} characters"
        raise InputError(f"this statement expands past the limit of {limit}", origin)
    return "".join(parts).strip()


@lru_cache(maxsize=4096)
def _parts(text: str) -> list[str]:
    return _REFERENCE.split(text)
