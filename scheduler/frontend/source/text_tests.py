"""`.ifc` and its like compare spellings, and a build's macros can change those."""

from __future__ import annotations

import re
from collections.abc import Set

from beatwise.frontend.source.model import Source
from beatwise.frontend.source.resolving import is_compilers

_WORD = re.compile(r"\w+")
_MACRO = re.compile(r"__\w+__|(?![A-Z]\d+$)[_A-Z][_A-Z\d]*")  # by custom, and no register


def compared_names(source: Source) -> set[str]:
    """What was compared as a mere word, and may be a macro in another build."""
    words = (word for test in source.layout.text_tests for word in _WORD.findall(test.operands))
    return set(filter(_MACRO.fullmatch, words))


def is_compared(value: str, source: Source) -> bool:
    words = set(_WORD.findall(value))
    return any(words.issubset(_WORD.findall(test.operands)) for test in source.layout.text_tests)


def names_left_open(source: Source, settled: Set[str]) -> set[str]:
    """The compiler's, and those in a test that would be pointless if none were a macro."""
    if record := source.layout.preprocessing:
        settled = settled | {each.name for each in record.definitions}
    names = compared_names(source) - settled
    found = {name for name in names if is_compilers(name)}
    for operands, line in source.layout.text_tests:
        words = _WORD.findall(operands)
        if "\\" not in line and operands in line and settled.isdisjoint(words):
            found |= names.intersection(words)
    return found
