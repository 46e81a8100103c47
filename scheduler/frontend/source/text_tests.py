"""`.ifc` and its like compare spellings, and a build's macros can change those."""

from __future__ import annotations

import re
from collections.abc import Iterable, Set

from beatwise.frontend.source.layout import TextTest
from beatwise.frontend.source.model import Source
from beatwise.frontend.source.resolving import is_compilers

_WORD = re.compile(r"\w+")
_NAME = re.compile(r"\b[A-Za-z_]\w*")
_IN_CAPITALS = re.compile(r"__\w+__|[_A-Z][_A-Z\d]*")


def compared_names(source: Source) -> set[str]:
    """What was compared as a mere word, and may be a macro in another build."""
    names = set[str]()
    for test in source.layout.text_tests:
        words, undefined = _NAME.findall(test.operands), source.options.undefines
        names.update(_written_out(test), _in_capitals(words), set(words).intersection(undefined))
    # The C preprocessor does not see what `.include` brings in.
    return names.intersection(_NAME.findall(source.preprocessed)) if names else names


def is_compared(value: str, source: Source) -> bool:
    words = set(_WORD.findall(value))
    return any(words.issubset(_WORD.findall(test.operands)) for test in source.layout.text_tests)


def names_left_open(source: Source, settled: Set[str]) -> set[str]:
    """Those of `compared_names` that were most likely meant for macros."""
    found = set[str]()
    for test in source.layout.text_tests:
        names = _written_out(test)
        is_constant = test.operands in test.line and settled.isdisjoint(names)
        found.update(names if is_constant else _in_capitals(names))
        if "," in test.operands:  # no compiler has a blank macro that clang lacks
            found.update(filter(is_compilers, _NAME.findall(test.operands)))
    return (found & compared_names(source)) - settled


def _written_out(test: TextTest) -> set[str]:
    """The names in the line itself, if it has no parameter of an assembler macro."""
    own = () if "\\" in test.line else _NAME.findall(test.line)
    return set(_NAME.findall(test.operands)).intersection(own)


def _in_capitals(names: Iterable[str]) -> set[str]:
    return set(filter(_IN_CAPITALS.fullmatch, names))
