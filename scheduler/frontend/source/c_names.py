"""Finds the C macros that an instruction was written with, before the preprocessor ran."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, partial

from beatwise.frontend.source.c_macros import C_NAME, Macro, expand, parse_definition, tokens_of
from beatwise.frontend.source.files import Files
from beatwise.frontend.source.layout import Change, Definition, SideEffect
from beatwise.frontend.source.lines import LABEL
from beatwise.frontend.source.macros import define_macro, substitute
from beatwise.frontend.source.model import Source
from beatwise.support.errors import InputError, Origin

_STATEMENT = re.compile(rf"(?>(?:{LABEL}\s*)*)(\S+)\s*(.*)", re.A | re.S)
_MOST_ON_A_LINE = 16  # statements; generated files hold whole functions in one line
_CALLED = re.compile(r"in macro '(.*)'")


class CNames:
    def __init__(self, source: Source, files: Files) -> None:
        self._source, self._files = source, files
        self._arguments: dict[Origin, Mapping[str, str]] = {}
        self._definitions: dict[str, list[Definition]] = defaultdict(list)
        preprocessing = source.layout.preprocessing
        texts = (source.layout.document.text, *preprocessing.texts) if preprocessing else ()
        # The preprocessor does not report what that pragma brings back.
        if preprocessing and not any("pop_macro" in text for text in texts):
            for definition in preprocessing.definitions:
                if definition.file != "<built-in>":
                    self._definitions[definition.name].append(definition)

    def operands(self, origin: Origin, word: str) -> str:
        """Those of the statement that starts with `word`. A guess: ask `gives` before using it."""
        for text in (
            self._files.statements_at(origin)[:_MOST_ON_A_LINE] if self._definitions else ()
        ):
            with suppress(InputError):
                found = _STATEMENT.match(substitute(text, self._arguments_at(origin), origin))
                if found and found[1].lower() == word.lower():
                    return found[2]
        return ""

    def gives(self, text: str, expanded: str, line: int) -> bool:
        """Whether macros make `expanded` of `text`, at this line of the user's file."""
        if self._definitions.keys().isdisjoint(C_NAME.findall(text)):
            return False
        try:
            return expand(tokens_of(text), partial(self._macro, line)) == tokens_of(expanded)
        except (InputError, RecursionError):
            return False

    def _macro(self, line: int, name: str) -> Macro | None:
        own = self._definitions.get(name, [])
        before = bisect_left(own, line, key=lambda definition: definition.top_line)
        word, _, rest = own[before - 1].text.partition(" ") if before else ("", "", "")
        return parse_definition(rest)[1] if word == "#define" else None

    def _arguments_at(self, origin: Origin) -> Mapping[str, str]:
        """Those of the assembler macro in whose body it stands."""
        if (call := origin.parent) is None:
            return {}
        if not (called := _CALLED.match(origin.via)):
            return self._arguments_at(call)
        if call not in self._arguments:
            macro = define_macro(self._headers[called[1]], (), call)
            self._arguments[call] = macro.bind(self.operands(call, called[1]), call)
        return self._arguments[call]

    @cached_property
    def _headers(self) -> dict[str, str]:
        entries = (entry for step in self._source.layout.steps for entry in step.entries)
        return {
            entry.name: entry.lines[0].partition(" ")[2]
            for entry in entries
            if isinstance(entry, SideEffect) and entry.change is Change.DEFINE_MACRO
        }
