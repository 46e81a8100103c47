"""Lines that stop the assembler if a value that the new code has baked in has changed."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from beatwise.source.clang import run_preprocessor
from beatwise.source.layout import Binding, Definition, Preprocessing
from beatwise.source.lines import STRING, Line, scan
from beatwise.source.model import Source

_C_NAME = re.compile(rf"{STRING}|\b([A-Za-z_]\w*)", re.A)
_INCLUDE_GUARD = re.compile(r"#\s*ifndef\s+(\w+)\s+#\s*define\s+\1[ \t]*$", re.MULTILINE)
_SIGNATURE = re.compile(r"#define ([\w$]+(?:\([^)]*\))?)")
_INTEGER = r"(?:0[xX][0-9a-fA-F]+|0[0-7]*|[1-9][0-9]*)[uUlL]*"
_OPERAND = rf"[ (~+-]*{_INTEGER}[ )]*"
_ARITHMETIC = re.compile(rf"{_OPERAND}(?:(?:[-+*/%&|^]|<<|>>){_OPERAND})*+")
_QUOTING = (
    "#define BEATWISE_QUOTE(...) #__VA_ARGS__",
    "#define BEATWISE_TEXT(...) BEATWISE_QUOTE(__VA_ARGS__)",
)
_CHANGED = '"beatwise: {} has changed since this file was scheduled; schedule the original again"'


class Guard(NamedTuple):
    before_line: int | None  # None: at the end of the file
    lines: tuple[str, ...]


def guards_for(source: Source, lines: Sequence[Line], harmless: Container[int]) -> list[Guard]:
    """`harmless`: the lines whose macros only name things, and have no bearing on new code."""
    guards = [_symbol_guard(binding) for binding in source.layout.bindings]
    if preprocessing := source.layout.preprocessing:
        relevant = [line for line in lines if line.first not in harmless]
        guards += _macro_guards(source, preprocessing, relevant)
    text = source.layout.document.text  # may be our own output, with its guards
    return [guard for guard in guards if "\n".join(guard.lines[-3:]) not in text]


def _symbol_guard(binding: Binding) -> Guard:
    name, value, until_line = binding
    test = f".ifdef {name}" if value is None else f".if {name} != {value}"
    return Guard(until_line, (test, f".error {_CHANGED.format(name)}", ".endif"))


def _macro_guards(
    source: Source, preprocessing: Preprocessing, lines: Sequence[Line]
) -> Iterator[Guard]:
    texts = (source.layout.document.text, *preprocessing.headers)
    every_line = [*lines, *(line for text in texts[1:] for line in scan(text, "", True))]
    tested = _names(line for line in every_line if line.c_directive.startswith(("if", "elif")))
    tested -= {"defined", *(name for text in texts for name in _INCLUDE_GUARD.findall(text))}
    used = tested | _names(line for line in every_line if not line.c_directive)
    used |= _names((line for line in every_line if line.c_directive == "define"), skip=1)
    definitions = preprocessing.definitions

    def may_change(definition: Definition) -> bool:
        own = definition.file == str(source.path) and "##" not in definition.text
        if definition.file == "<built-in>" or definition.name not in used:
            return False
        return definition.name in tested or not own

    lives = {i: end for i, end in _lives(definitions).items() if may_change(definitions[i])}
    for index, expansion in _expansions(preprocessing, lives).items():
        end = lives[index]
        before_line = None if end == len(definitions) else definitions[end].top_line
        yield Guard(before_line, _value_guard(definitions[index], expansion))
    ever_defined = {definition.name for definition in definitions}
    for name in sorted(tested):
        # Other reserved names tell compilers and hosts apart, and the output must suit them all.
        if name.startswith("__ARM_") or not (name.startswith("__") or name in ever_defined):
            test = "#ifndef" if name in ever_defined else "#ifdef"
            yield Guard(None, (f"{test} {name}", f"#error {_CHANGED.format(name)}", "#endif"))


def _names(lines: Iterable[Line], skip: int = 0) -> set[str]:
    """The identifiers in `lines`, without a directive's name and the `skip` that follow it."""
    names = set()
    for line in lines:
        found = [name for name in _C_NAME.findall(" ".join(line.statements)) if name]
        names.update(found[1 + skip :] if line.c_directive else found)
    return names


def _lives(definitions: Sequence[Definition]) -> dict[int, int]:
    """For each `#define` that the user's file can see, the index of what ends it."""
    current: dict[str, int] = {}
    ends = {}
    for index, definition in enumerate(definitions):
        earlier = current.pop(definition.name, None)
        if earlier is not None and definitions[earlier].top_line < definition.top_line:
            ends[earlier] = index
        if definition.text.startswith("#define"):
            current[definition.name] = index
    return ends | dict.fromkeys(current.values(), len(definitions))


def _expansions(preprocessing: Preprocessing, lives: dict[int, int]) -> dict[int, str]:
    """What each macro expands to where its guard will stand, as a string literal."""
    if not lives:
        return {}
    definitions = preprocessing.definitions
    script = [(d.top_line, 1, d.text) for d in definitions if d.file != "<built-in>"]
    for index, end in lives.items():
        line = definitions[end].top_line if end < len(definitions) else 1 << 62
        script.append((line, 0, f"{index} BEATWISE_TEXT({_signature(definitions[index])})"))
    script.sort(key=lambda row: row[:2])
    text = "\n".join([*_QUOTING, *(row[2] for row in script)])
    output = run_preprocessor(text, [*preprocessing.flags, "-P"]).output
    found = re.findall(rf"^\s*(\d+) ({STRING})$", output, re.MULTILINE)
    return {int(index): expansion for index, expansion in found}


def _signature(definition: Definition) -> str:
    """The macro applied to the names of its own parameters."""
    match = _SIGNATURE.match(definition.text)
    return match[1] if match else definition.name


def _value_guard(definition: Definition, expansion: str) -> tuple[str, ...]:
    name, value = definition.name, expansion[1:-1]
    message = _CHANGED.format(name)
    if not value and _signature(definition) == name:
        return f"#ifndef {name}", f"#error {message}", "#endif"
    balanced = value.count("(") == value.count(")")
    if _signature(definition) == name and balanced and _ARITHMETIC.fullmatch(value):
        return f"#if !defined({name}) || ({name}) != ({value})", f"#error {message}", "#endif"
    test = f".ifnes BEATWISE_TEXT({_signature(definition)}), {expansion}"
    return *_QUOTING, test, f".error {message}", ".endif"
