"""Finds the functions of preprocessed C or C++, and the `beatwise:` comments that they have."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from beatwise.frontend.source.line_markers import MARKER, marked_file
from beatwise.frontend.source.lines import Line
from beatwise.support.errors import InputError, Origin

_TOKEN = re.compile(
    r"""/\*.*?\*/|//[^\n]*|^\#[^\n]*|\w*R"([^\s()]*)\(.*?\)\1"|"(?:[^"\\\n]|\\.)*"|\d[\w.']*"""
    r"""|'(?:[^'\\\n]|\\.)*'|\w+|\[\[|\]\]|[\n{}();=]""",
    re.M | re.S,
)
_SYSTEM_HEADER = "3"  # among the flags of a marker
_SCOPES = {"namespace", "extern", "class", "struct", "union"}
_NO_NAME = re.compile(
    r"_*(?:attribute|declspec|decltype|asm|typeof|[aA]lignas|noexcept|requires|explicit)_*"
)


class Token(NamedTuple):
    text: str
    origin: Origin

    @property
    def is_comment(self) -> bool:
        return self.text.startswith("/")


class Stated(NamedTuple):
    words: str
    origin: Origin


@dataclass(frozen=True)
class Declaration:
    name: str | None  # None for all that is no function
    head: frozenset[str]  # its words
    mentions: frozenset[str] | None  # the words of its body; None for a prototype
    stated: tuple[Stated, ...]


def tokens_of(text: str) -> Iterator[Token]:
    """Outside system headers. Of the comments, only those that hold a contract."""
    _, *parts = MARKER.split(text)
    for line, name, flags, part in zip(*[iter(parts)] * 4, strict=True):
        file, number = marked_file(name), int(line) - 1
        for found in () if _SYSTEM_HEADER in flags.split() else _TOKEN.finditer(part):
            token = Token(found[0], Origin(file, number))
            number += token.text.count("\n")
            if _stated([token]) if token.is_comment else token.text[0] not in "\n#":
                yield token


def declarations_in(tokens: Iterable[Token]) -> list[Declaration]:
    found: list[Declaration] = []
    head: list[Token] = []
    rest, last = iter(tokens), None
    for token in rest:
        if token.is_comment and not head and token.origin == last:
            found[-1] = replace(found[-1], stated=(*found[-1].stated, *_stated([token])))
        elif token.text not in ("{", "}", ";"):
            head.append(token)
        else:
            words = [each.text for each in head if not each.is_comment]
            name, is_scope = _function_name(words), not _SCOPES.isdisjoint(words)
            body = _body(rest) if token.text == "{" and (name or not is_scope) else None
            found.append(_declaration(name, head, body))
            head, last = [], (body or [token])[-1].origin
    found.append(_declaration(None, head, None))
    for stated in (own for each in found if each.name is None for own in each.stated):
        raise InputError("this contract stands at no function", stated.origin)
    return [each for each in found if each.name]


def _declaration(name: str | None, head: list[Token], body: list[Token] | None) -> Declaration:
    """A comment may open the body. Further in, it might be meant for a lambda."""
    code = next((n for n, each in enumerate(body or ()) if not each.is_comment), 0)
    for stated in _stated((body or [])[code:]):
        raise InputError("a contract must stand before its function, not in it", stated.origin)
    mentions = None if body is None else frozenset(each.text for each in body)
    comments = _stated([*head, *(body or [])[:code]])
    return Declaration(name, frozenset(each.text for each in head), mentions, comments)


def _stated(tokens: Iterable[Token]) -> tuple[Stated, ...]:
    comments = ((Line(0, 0, (), (each.text,)), each.origin) for each in tokens if each.is_comment)
    return tuple(Stated(words, origin) for line, origin in comments for words in line.annotations)


def _body(tokens: Iterator[Token]) -> list[Token]:
    """Up to and with the closing brace."""
    body, depth = [], 1
    for token in tokens:
        body.append(token)
        depth += (token.text == "{") - (token.text == "}")
        if depth == 0:
            break
    return body


def _function_name(words: list[str]) -> str | None:
    depth = 0
    for word, following in zip(words, [*words[1:], ""], strict=False):
        depth += (word in ("(", "[[")) - (word in (")", "]]"))
        if depth == 0 and word in ("typedef", "operator"):
            return None
        if depth == 0 and word == "=" and "template" not in words:
            return None
        if depth == 0 and following == "(" and word.isidentifier() and not _NO_NAME.fullmatch(word):
            return word
    return None


def source_name(symbol: str) -> str:
    """A symbol's name in the source, without its scopes or the suffix of a clone."""
    name = symbol.partition(".")[0]
    if not (start := re.match(r"_Z(N[KVRO]*)?", name)):
        return name
    rest = name[start.end() :]
    while part := re.match(r"L?(\d+)", rest):
        stop = part.end() + int(part[1])
        name, rest = rest[part.end() : stop], rest[stop:] if start[1] else ""
    return name
