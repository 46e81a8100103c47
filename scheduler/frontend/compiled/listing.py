"""A first look at a compiler's assembly, as text. Every compile of a build loads this."""

from __future__ import annotations

import re
from collections.abc import Sequence

_FUNCTION = re.compile(r"^\s*\.type\s+([\w.$]+)\s*,\s*%function", re.M)
_LABEL = re.compile(r"^[ \t]*([\w.$]+):", re.M)
_LAST_OPERAND = re.compile(r"^(?:\d+:)?[ \t]+[a-z][^\n@;]*[ \t,]([\w.$]+)[ \t]*(?:[@;].*)?$", re.M)
_ALIAS = re.compile(r"^\s*(?:\.(?:thumb_)?set\s+[\w.$]+\s*,|[\w.$]+ =)\s*([\w.$]+)", re.M)
_DEBUG_DATA = re.compile(
    r"(^\t\.section\t\.debug_\w+,.*\n)"
    r"((?:(?:\t\.(?:[248]?byte|short|long|quad|[us]leb128|asci[iz]|string)\s|\.L\w+:|\s+@).*\n)++)",
    re.M,
)
_ASIDE = re.compile(r"^/\* debug data (\d+) \*/\n", re.M)


def functions_in(text: str) -> list[str]:
    return _FUNCTION.findall(text)


def may_loop(text: str) -> bool:
    """Whether it seems to have a loop of one block: a jump back, over no label in use."""
    uses = [(use.start(), True, use[1]) for use in _LAST_OPERAND.finditer(text)]
    named = {name for *_, name in uses}.difference(functions_in(text))
    labels = [(own.start(), False, own[1]) for own in _LABEL.finditer(text) if own[1] in named]
    latest = None
    for _, is_use, name in sorted(uses + labels):
        if is_use and (name == latest or re.fullmatch(r"\d+b", name)):
            return True
        latest = latest if is_use else name
    return False


def jumped_to(text: str) -> set[str]:
    """With what it calls, and some words that are no labels."""
    return set(_LAST_OPERAND.findall(text.replace("(PLT)", "")))


def aliased(text: str) -> set[str]:
    """The symbols that have a second name, as when a compiler folds equal functions."""
    return set(_ALIAS.findall(text))


def heads(text: str) -> dict[str, str]:
    """The lines between each function's label and its first instruction."""
    found = re.finditer(r"^([\w.$]+):.*\n((?:(?:\s*[.@]).*\n)*+)", text, re.M)
    return {head[1]: head[2] for head in found}


def without_debug_data(text: str) -> tuple[str, list[str]]:
    """With `-g` it is most of the file, and no code depends on it."""
    aside: list[str] = []

    def taken(section: re.Match[str]) -> str:
        aside.append(section[2])
        return f"{section[1]}/* debug data {len(aside) - 1} */\n"

    return _DEBUG_DATA.sub(taken, text), aside


def with_debug_data(text: str, aside: Sequence[str]) -> str:
    return _ASIDE.sub(lambda place: aside[int(place[1])], text)
