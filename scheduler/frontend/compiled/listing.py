"""A first look at a compiler's assembly, as text. Every compile of a build loads this."""

from __future__ import annotations

import re
from collections.abc import Sequence

_FUNCTION = re.compile(r"^\s*\.type\s+([\w.$]+)\s*,\s*%function", re.M)
_LABEL = re.compile(r"^[ \t]*([\w.$]+):", re.M)
_LAST_OPERAND = re.compile(r"^(?:\d+:)?[ \t]+[a-z][^\n@;]*[ \t,]([\w.$]+)[ \t]*(?:[@;].*)?$", re.M)
_ALIAS = re.compile(r"^\s*(?:\.(?:thumb_)?set\s+[\w.$]+\s*,|[\w.$]+ =)\s*([\w.$]+)", re.M)
_DATA = r"(?:(?:\t\.(?:[248]?byte|short|long|quad|[us]leb128|asci[iz]|string)\s|\.L\w+:|\s+@).*\n)"
_DEBUG_SECTION = re.compile(rf"^\t\.section\t\.debug_.*\n(?>(?:{_DATA}|\t\.file .*\n)*)", re.M)
_NO_FILES = re.compile(r"(?>(?:^(?!\t\.file ).*\n)+)", re.M)
_STAND_IN = '\t.section\t.debug_aside,"",%progbits\n'
_ASIDE = re.compile(rf"^/\* debug data (\d+) \*/\n{re.escape(_STAND_IN)}", re.M)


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


def texts_of_functions(text: str) -> dict[str, str]:
    """Each up to the next, so with its tables."""
    _, *parts = _FUNCTION.split(text)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def without_debug_data(text: str) -> tuple[str, list[str]]:
    """With `-g` it is most of the file, and no code depends on it."""
    aside: list[str] = []

    def taken(lines: re.Match[str]) -> str:
        aside.append(lines[0])
        return f"/* debug data {len(aside) - 1} */\n{_STAND_IN}"

    return _DEBUG_SECTION.sub(lambda section: _NO_FILES.sub(taken, section[0]), text), aside


def with_debug_data(text: str, aside: Sequence[str]) -> str:
    return _ASIDE.sub(lambda place: aside[int(place[1])], text)
