"""The name that a symbol has in C or C++ source."""

from __future__ import annotations

import re

_LENGTH = re.compile(r"L?(\d+)")
_TAG = re.compile(r"B(\d+)")
# Parts of the Itanium ABI whose digits are no length, or whose letters open and close nothing.
_WHOLE = re.compile(r"L[a-z]n?[0-9a-f]+E|[ST][0-9A-Z]*_|S[a-z]|(?:A|Dv)\d*_|D[^tT]|.")
_OPENING = ("I", "N", "X", "J", "L", "F", "Dt", "DT")


def source_name(symbol: str) -> str:
    """Without scopes or the suffix of a clone. Empty for an operator, a constructor or a lambda."""
    text = symbol.partition(".")[0]
    if not (start := re.match(r"_Z(N[KVRO]*)?", text)):
        return text
    name, position = "", start.end()
    while part := _LENGTH.match(text, position):
        position = part.end() + int(part[1])
        name = text[part.end() : position]
        while tag := _TAG.match(text, position):
            position = tag.end() + int(tag[1])
        if not start[1]:
            return name
        position = _past_arguments(text, position) if text.startswith("I", position) else position
    return name if text.startswith("E", position) else ""


def _past_arguments(text: str, position: int) -> int:
    depth = 0
    while position < len(text):
        if length := re.match(r"\d+", text[position:]):
            position += length.end() + int(length[0])
            continue
        part = text[position : position + 2] if text[position:].startswith(_OPENING[-2:]) else ""
        part = part or _WHOLE.findall(text, position)[0]
        position += len(part)
        depth += (part in _OPENING) - (part == "E")
        if depth == 0:
            break
    return position
