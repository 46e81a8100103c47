"""Lines that stop the assembler if a value that the new code has baked in has changed."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from beatwise.frontend.source.builds import (
    CHANGED,
    Build,
    Builds,
    compilers_builds,
    must_be_preprocessed,
)
from beatwise.frontend.source.choices import disagreement
from beatwise.frontend.source.clang import run_preprocessor
from beatwise.frontend.source.layout import Binding, Definition, Preprocessing
from beatwise.frontend.source.lines import STRING, Line, scan
from beatwise.frontend.source.model import Source
from beatwise.frontend.source.resolving import is_compilers
from beatwise.frontend.source.text_tests import compared_names, is_compared

_C_NAME = re.compile(rf"{STRING}|\b([A-Za-z_]\w*)", re.A)
_HEADER_NAME = re.compile(r"__has_\w+\s*\([^()]*\)")
_INCLUDE_GUARD = re.compile(r"#\s*ifndef\s+(\w+)\s+#\s*define\s+\1[ \t]*$", re.MULTILINE)
_SIGNATURE = re.compile(r"#define ([\w$]+(?:\([^)]*\))?)")
_PASTED_WORD = re.compile(r"\w+(?:\s*##\s*\w+)*", re.A)
_INTEGER = r"(?:0[xX][0-9a-fA-F]+|0[0-7]*|[1-9][0-9]*)[uUlL]*"
_OPERAND = rf"[ (~+-]*{_INTEGER}[ )]*"
_ARITHMETIC = re.compile(rf"{_OPERAND}(?>(?:(?:[-+*/%&|^]|<<|>>){_OPERAND})*)")
_QUOTING = (
    "#define BEATWISE_QUOTE(...) #__VA_ARGS__",
    "#define BEATWISE_TEXT(...) BEATWISE_QUOTE(__VA_ARGS__)",
)
# Where the `#` lines are comments, every arm would run and no guard would.
_NEEDS_PREPROCESSOR = (
    "#if 0",
    '.error "beatwise: this file needs the C preprocessor; name it .S"',
    "#endif",
)


class Guard(NamedTuple):
    before_line: int | None  # None: at the end of the file
    lines: tuple[str, ...]


def guards_for(
    source: Source, lines: Sequence[Line], harmless: Container[int], changed: Set[int]
) -> list[Guard]:
    """`harmless`: the lines whose macros only name things, and have no bearing on new code.

    A guard holds only in the builds that need it, and that have some of the `changed` lines.
    """
    builds = compilers_builds(source)
    relevant = [line for line in lines if line.first not in harmless]
    needing: dict[Guard, list[Build]] = {}
    for build in builds.each:
        if build.sources and not changed.isdisjoint(build.lines_of(0) or changed):
            for guard in _guards_in(build, builds, relevant):
                needing.setdefault(guard, []).append(build)
    outer = list(_outer_guards(source, builds))
    guards = [
        each
        for guard, own in needing.items()
        for each in ([guard] if guard in outer else _confined(guard, own, builds.each))
    ]
    guards += [guard for guard in outer if guard not in needing]
    text = source.layout.document.text  # may be our own output, with its guards
    return [guard for guard in guards if "\n".join(_split(guard)[1]) not in text]


def _guards_in(build: Build, builds: Builds, lines: Sequence[Line]) -> Iterator[Guard]:
    (source,) = build.sources
    yield from map(_symbol_guard, source.layout.bindings)
    if preprocessing := source.layout.preprocessing:
        values = frozenset().union(*(resolution.values for resolution in build.resolutions))
        yield from _macro_guards(source, preprocessing, lines, builds, values)


def _outer_guards(source: Source, builds: Builds) -> Iterator[Guard]:
    """For what was taken as settled in telling the builds apart."""
    given = {re.split("[=(]", define)[0] for define in source.options.defines}
    builtin = source.layout.predefined
    own = _changed_by_files(source, builds)
    for name in sorted(builds.tested):
        if name in given and is_compilers(name) and name not in builds.compared:
            yield _test_guard(f"#ifndef {name}", name, name in own)
        elif name not in given and (
            name in source.options.undefines or not (is_compilers(name) or name in builtin)
        ):
            yield _test_guard(f"#ifdef {name}", name, name in own)
    for call in sorted(builds.absent):
        yield _test_guard(f"#if {call}", re.sub(r'.*\(.|.\)|[\s"]', "", call), False)
    if must_be_preprocessed(source, builds):
        yield Guard(None, _NEEDS_PREPROCESSOR)


def _changed_by_files(source: Source, builds: Builds) -> set[str]:
    sources = (source, *(each for build in builds.each for each in build.sources))
    records = filter(None, (each.layout.preprocessing for each in sources))
    return {each.name for record in records for each in record.definitions if each.top_line}


def _test_guard(test: str, name: str, at_top: bool) -> Guard:
    return Guard(1 if at_top else None, (test, f"#error {CHANGED.format(name)}", "#endif"))


def _split(guard: Guard) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The macros that it needs, and the rest."""
    count = len(_QUOTING) * (guard.lines[0] == _QUOTING[0])
    return guard.lines[:count], guard.lines[count:]


def _confined(guard: Guard, own: Sequence[Build], every: Sequence[Build]) -> Iterator[Guard]:
    ways = [way for build in own for way in build.ways]
    others = [way for build in every if build not in own for way in build.ways]
    shared = tuple(answer for answer in ways[0] if all(answer in way for way in ways))
    enough = all(disagreement(shared, way) for way in others)
    quoting, lines = _split(guard)
    for way in [shared if others else ()] if enough else ways:
        nested = (*(f"#if {answer}" for answer in way), *lines, *["#endif"] * len(way))
        yield guard._replace(lines=(*quoting, *nested))


def _symbol_guard(binding: Binding) -> Guard:
    name, value, until_line = binding
    test = f".ifdef {name}" if value is None else f".if {name} != {value}"
    return Guard(until_line, (test, f".error {CHANGED.format(name)}", ".endif"))


def _macro_guards(
    source: Source,
    preprocessing: Preprocessing,
    lines: Sequence[Line],
    builds: Builds,
    values: Set[str],
) -> Iterator[Guard]:
    """`values`: the compiler's macros that the code holds."""
    texts = (source.layout.document.text, *preprocessing.headers)
    every_line = [*lines, *(line for text in texts[1:] for line in scan(text, "", True))]
    tested = _names(line for line in every_line if line.c_directive.startswith(("if", "elif")))
    tested -= {"defined", *(name for text in texts for name in _INCLUDE_GUARD.findall(text))}
    tested = (tested | builds.tested | builds.defaults) - builds.idle
    used = tested | _names(line for line in every_line if not line.c_directive)
    definitions = preprocessing.definitions
    used |= _reached(definitions, used)
    used |= _names((line for line in every_line if line.c_directive == "define"), skip=1)

    def may_change(definition: Definition) -> bool:
        own = definition.file == str(source.path) and "##" not in definition.text
        if not definition.top_line and is_compilers(definition.name):
            given = definition.file != "<built-in>"
            return definition.name in values or (given and definition.name in builds.compared)
        if definition.name not in used or definition.name in builds.idle:
            return False
        return definition.name in tested or not own

    lives = {i: end for i, end in _lives(definitions).items() if may_change(definitions[i])}
    for index, expansion in _expansions(preprocessing, lives).items():
        end = lives[index]
        before_line = None if end == len(definitions) else definitions[end].top_line
        as_text = is_compared(expansion, source)
        yield Guard(before_line, _value_guard(definitions[index], expansion, as_text))
    ever_defined = {definition.name for definition in definitions}
    for name in sorted(tested - ever_defined):
        if not is_compilers(name):  # the output suits every value of those
            yield _test_guard(f"#ifdef {name}", name, at_top=False)
    given = {d.name for d in definitions if not d.top_line and d.text.startswith("#define")}
    own = {each.name for each in definitions if each.top_line}
    for name in sorted(compared_names(source) - given):
        yield _test_guard(f"#ifdef {name}", name, at_top=name in own)


def _names(lines: Iterable[Line], skip: int = 0) -> set[str]:
    """The identifiers in `lines`, without a directive's name and the `skip` that follow it."""
    names = set()
    for line in lines:
        text = _HEADER_NAME.sub("", " ".join(line.statements))
        found = [name for name in _C_NAME.findall(text) if name]
        names.update(found[1 + skip :] if line.c_directive else found)
    return names


def _reached(definitions: Sequence[Definition], used: Set[str]) -> set[str]:
    """The macros that these may expand to, also by putting a name together."""
    own = [each for each in definitions if each.file != "<built-in>"]
    found, new = set(used), set(used)
    while new:
        patterns = [word for each in own if each.name in new for word in _words(each)]
        matches = re.compile("|".join(patterns)).fullmatch
        new = {each.name for each in own if matches(each.name)} - found
        found |= new
    return found


def _words(definition: Definition) -> Iterator[str]:
    """A pattern for each name in it. A parameter beside `##` may stand for anything."""
    loose = (*re.findall(r"\w+", _signature(definition).partition("(")[2]), "__VA_ARGS__")
    for word in _PASTED_WORD.findall(definition.text):
        pieces = re.split(r"\s*##\s*", word)
        yield "".join(".*" if piece in loose and pieces[1:] else piece for piece in pieces)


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


def _value_guard(definition: Definition, expansion: str, as_text: bool) -> tuple[str, ...]:
    name, value = definition.name, expansion[1:-1]
    message = CHANGED.format(name)
    by_value = _signature(definition) == name and not as_text
    if by_value and not value:
        return f"#ifndef {name}", f"#error {message}", "#endif"
    if by_value and _ARITHMETIC.fullmatch(value) and _is_one_operand(value):
        # The last test fails where `1+2` stands for `3`, which would bind otherwise in `N*2`.
        differs = f"({name}) != ({value}) || ~{name}*2 != ~{value}*2"
        return f"#if !defined({name}) || {differs}", f"#error {message}", "#endif"
    test = f".ifnes BEATWISE_TEXT({_signature(definition)}), {expansion}"
    return *_QUOTING, test, f".error {message}", ".endif"


def _is_one_operand(value: str) -> bool:
    inner = re.sub(r"\([^()]*\)", "0", value)
    if inner != value:
        return _is_one_operand(inner)
    return re.fullmatch(rf"[ ~+-]*{_INTEGER} *", value) is not None
