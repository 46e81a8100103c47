"""C macros, expanded as far as the condition of an `#if` needs."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from beatwise.frontend.source import limits
from beatwise.frontend.source.lines import CHARACTER, STRING
from beatwise.support.errors import InputError

C_NAME = re.compile(r"[A-Za-z_]\w*", re.A)
_TOKEN = re.compile(rf"{STRING}|{CHARACTER}|\w+|##|&&|\|\||<<|>>|[<>=!]=|\.\.\.|\S", re.A)
_DEFINITION = re.compile(r"([\w$]+)(?:\(([^)]*)\))?(.*)", re.A | re.S)


class Macro(NamedTuple):
    parameters: tuple[str, ...] | None  # None: it takes no brackets
    body: tuple[str, ...]


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def parse_definition(text: str) -> tuple[str, Macro]:
    """`text` is what follows `#define` or `#undef`."""
    match = _DEFINITION.match(text)
    if match is None:
        return "", Macro(None, ())
    name, listed, body = match.groups()
    names = [each.strip(" .\t") or "__VA_ARGS__" for each in (listed or "").split(",")]
    return name, Macro(None if listed is None else tuple(names), tuple(tokens_of(body)))


def expand(
    tokens: Sequence[str],
    lookup: Callable[[str], Macro | None],
    hidden: frozenset[str] = frozenset(),
) -> list[str]:
    """The operands of `defined` and of `__has_include` and the like stay as they are."""
    result: list[str] = []
    position = 0
    while position < len(tokens):
        name, start = tokens[position], position
        position += 1
        called = "(" in tokens[position : position + 1]
        expandable = name != "defined" and name not in hidden and C_NAME.fullmatch(name)
        macro = lookup(name) if expandable else None
        if macro is not None and (macro.parameters is None or called):
            body: Sequence[str] = macro.body
            if macro.parameters is not None:
                given, position = arguments_at(tokens, position)
                body = _substituted(macro, given, lambda each: expand(each, lookup, hidden))
            result += expand(_pasted(body), lookup, hidden | {name})
        elif name == "defined" or (called and name.startswith("__")):
            position = arguments_at(tokens, position)[1] if called else position + 1
            result += tokens[start:position]
        else:
            result.append(name)
        if len(result) > limits.CONDITION_TOKENS:
            raise InputError(f"a condition expands past {limits.CONDITION_TOKENS:,} tokens")
    return result


def arguments_at(tokens: Sequence[str], opening: int) -> tuple[list[list[str]], int]:
    """The arguments in the brackets at `opening`, and the position after those."""
    arguments: list[list[str]] = [[]]
    depth = 0
    for position in range(opening + 1, len(tokens)):
        token = tokens[position]
        depth += (token == "(") - (token == ")")
        if depth < 0:
            return arguments, position + 1
        if token == "," and not depth:
            arguments.append([])
        else:
            arguments[-1].append(token)
    raise InputError("a condition lacks a `)`")


def _substituted(
    macro: Macro, given: Sequence[list[str]], expanded: Callable[[list[str]], list[str]]
) -> list[str]:
    *names, last = macro.parameters or ()
    rest = [token for argument in given[len(names) :] for token in (",", *argument)][1:]
    values: Mapping[str, list[str]] = dict(zip(names, given, strict=False)) | {last: rest}
    result: list[str] = []
    for position, token in enumerate(macro.body):
        if token not in values:
            result.append(token)
        elif result[-1:] == ["#"]:
            result[-1] = '"' + "".join(values[token]) + '"'
        elif "##" in macro.body[max(position - 1, 0) : position + 2]:
            result += values[token] or [""]
        else:
            result += expanded(values[token])
    return result


def _pasted(tokens: Sequence[str]) -> list[str]:
    result: list[str] = []
    for token in tokens:
        if len(result) > 1 and result[-1] == "##":
            result[-2:] = [result[-2] + token]
        else:
            result.append(token)
    return list(filter(None, result))
