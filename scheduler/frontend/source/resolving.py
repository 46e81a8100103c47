"""Takes one way through the C conditionals of a file and its headers.

clang knows only its own macros. This leaves it text without conditionals, for any compiler's.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from beatwise.frontend.source import limits
from beatwise.frontend.source.c_conditions import Condition, holds, parse_condition, suits_assembler
from beatwise.frontend.source.c_macros import C_NAME, Macro, expand, parse_definition, tokens_of
from beatwise.frontend.source.choices import DEFINED, Answer, Choices, Question
from beatwise.frontend.source.decoding import read_document
from beatwise.frontend.source.layout import ResolvedFile
from beatwise.frontend.source.lines import Line
from beatwise.frontend.source.model import Source
from beatwise.frontend.source.outline import Conditional, operand, outline
from beatwise.frontend.source.preprocessor import resolved_name
from beatwise.support.errors import InputError, Origin

_RESERVED = re.compile(r"_[_A-Z]")
# What every compiler agrees on, when it reads assembly. A Dialect adds to the first.
_ALWAYS = {"__ASSEMBLER__": "1", "__USER_LABEL_PREFIX__": ""}
_NEVER = ("__cplusplus", "__arm__", "__aarch64__", "__x86_64__", "__i386__", "__riscv")
_ASSEMBLER_TEST = re.compile(r"(\.(?:if|ifne|ifeq|elseif))\b(.*)", re.IGNORECASE)
_PRAGMA = re.compile(r'(push|pop)_macro\s*\(\s*"(\w+)"')
_HAS_INCLUDE = re.compile(r"__has_include\((.*)\)")


def is_compilers(name: str) -> bool:
    """C reserves these names, so any of them may be predefined."""
    return _RESERVED.match(name) is not None


class Resolution(NamedTuple):
    files: tuple[ResolvedFile, ...]  # the user's, then each inclusion of a header
    content: tuple[str, ...]  # the code, and the definitions that bear on it
    lines: frozenset[int] | None  # those of the user's file that are switched on; None for all
    tested: frozenset[str] = frozenset()  # macros from outside the files, on which the way depended
    compared: frozenset[str] = frozenset()  # those of them whose value counted
    defaults: frozenset[str] = frozenset()  # defined here unless from outside, and then tested
    values: frozenset[str] = frozenset()  # the compiler's macros that the code holds
    absent: frozenset[str] = frozenset()  # calls of `__has_include` that were taken for false
    skipped: frozenset[str] = frozenset()  # macros whose definitions were passed over
    stopped: bool = False  # by `#error`
    problem: InputError | None = None


@dataclass
class Knowledge:
    """What the ways through some files share. Each may add to it, which voids those before."""

    open_to_user: bool  # whether the user's own macros may differ too
    excluded: frozenset[str] = frozenset()  # macros that no build defines
    guarded: frozenset[str] = frozenset()  # defaults that no build changes
    needed: set[str] = field(default_factory=set)  # names that bear on the code
    tested: set[str] = field(default_factory=set)  # those that a condition reads
    included: set[str] = field(default_factory=set)  # headers that were asked for in vain
    outlines: dict[str, tuple[list[str], list[Line | Conditional]]] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return len(self.needed) + len(self.tested) + len(self.included)

    def read(self, file: str, text: str | None) -> tuple[list[str], list[Line | Conditional]]:
        text = read_document(Path(file)).text if text is None else text
        if text not in self.outlines:
            self.outlines[text] = text.split("\n"), outline(text, file)
        return self.outlines[text]


class _Undecided(Exception):
    pass


class _File(NamedTuple):
    name: str
    physical: Sequence[str]
    kept: list[str]
    depth: int


def resolve(source: Source, knowledge: Knowledge, choices: Choices) -> Resolution:
    if source.layout.preprocessing is None:
        return Resolution((), (source.layout.document.text,), None)
    return _Walk(source, knowledge, choices).run()


class _Walk:
    def __init__(self, source: Source, knowledge: Knowledge, choices: Choices) -> None:
        self._source, self._knowledge, self._choices = source, knowledge, choices
        given = (define.partition("=") for define in source.options.defines)
        texts = [f"{name} {value if equals else 1}" for name, equals, value in given]
        self._given: dict[str, Macro | None] = dict.fromkeys(source.options.undefines)
        self._given |= dict(map(parse_definition, texts))
        always = {**_ALWAYS, **source.target.dialect.MACROS}
        self._macros: dict[str, Macro | None] = dict.fromkeys(_NEVER)
        self._macros |= dict(parse_definition(" ".join(each)) for each in always.items())
        self._macros = {name: m for name, m in self._macros.items() if name not in self._given}
        self._predefined = source.layout.predefined - self._macros.keys()
        self._bodies = {name: set(m.body) for name, m in self._given.items() if m}
        self._pushed: list[tuple[str, dict[str, Macro | None]]] = []
        self._files: list[_File] = []
        self._once: set[str] = set()
        self._content: list[tuple[str, str]] = []  # with the macro that each defines, if any
        self._lines: set[int] = set()
        self._words: set[str] = set()  # of the code
        self._arguments: set[str] = set()  # those within brackets
        self._brackets = 0
        self._skipped: set[str] = set()
        self._seen: set[str] = set()  # the names that the latest condition read
        self._replaced: set[str] = set()  # those that it read for their value
        self._expanded: list[str] = []
        self._tested: set[str] = set()
        self._compared: set[str] = set()
        self._defaults: set[str] = set()
        self._absent: set[str] = set()
        self._checks: list[list[tuple[Condition, bool]]] = []  # arms, and whether each stops
        self._stopped = False
        self._problem: InputError | None = None

    def run(self) -> Resolution:
        lines = None
        try:
            self._file(str(self._source.path), self._source.layout.document.text, 0)
            lines = frozenset(self._lines)
        except InputError as error:
            self._problem = error
        except (RecursionError, ValueError):
            self._problem = InputError("a condition is malformed or nests too deeply")
        used = self._reached(self._words)
        needed = self._knowledge.needed
        needed |= used & (self._skipped | self._bodies.keys())
        values = {name for name in used if name in self._predefined or name in self._given}
        return Resolution(
            files=tuple(ResolvedFile(file.name, "\n".join(file.kept)) for file in self._files),
            content=tuple(text for name, text in self._content if not name or name in needed),
            lines=lines,
            tested=frozenset(self._tested),
            compared=frozenset(self._compared),
            defaults=frozenset(self._defaults),
            values=frozenset(filter(is_compilers, values)),
            absent=frozenset(self._absent),
            skipped=frozenset(self._skipped),
            stopped=self._stopped or any(map(self._fails, self._checks)),
            problem=self._problem,
        )

    def _reached(self, words: Iterable[str]) -> set[str]:
        """`words` and all that macros may make of them."""
        found: set[str] = set()
        pending = set(words)
        while pending:
            found |= pending
            pending = {word for name in pending for word in self._bodies.get(name, ())}
            if "##" in found:
                names = self._skipped | self._bodies.keys() | self._predefined
                parts = self._arguments.union(*(self._bodies.get(name, ()) for name in found))
                pending |= {name for name in names - found if _is_made_of(name, parts)}
            pending -= found
        return found

    def _file(self, name: str, text: str | None, depth: int) -> None:
        if depth > limits.NESTING or len(self._files) > limits.INCLUSIONS:
            raise InputError(f"{name} is included too often")
        physical, items = self._knowledge.read(name, text)
        self._files.append(file := _File(name, physical, [""] * len(physical), depth))
        self._items(items, file)

    def _items(self, items: Sequence[Line | Conditional], file: _File) -> None:
        for item in items:
            if isinstance(item, Conditional):
                self._conditional(item, file)
                continue
            if not file.depth:
                self._lines.update(range(item.first, item.last + 1))
            text = self._directive(item, file) if item.c_directive else self._code(item)
            if text is None:
                file.kept[item.first - 1 : item.last] = file.physical[item.first - 1 : item.last]
            else:
                file.kept[item.first - 1] = text

    def _conditional(self, conditional: Conditional, file: _File) -> None:
        if not conditional.has_code and conditional.defines.isdisjoint(self._knowledge.needed):
            self._skipped |= conditional.defines
            self._note_check(conditional)
            return
        if self._takes_default(conditional):
            self._items(conditional.arms[0].items, file)
            return
        for text, items in conditional.arms:
            condition = self._parsed(text)
            self._note_test(counted=conditional.default is None)
            if holds(condition, self._ask):
                self._items(items, file)
                return

    def _takes_default(self, conditional: Conditional) -> bool:
        """An include guard or a parameter's default, which chooses no arm elsewhere."""
        name, is_value = conditional.default or ("", False)
        if not name or name in self._macros or name in self._given or name in self._predefined:
            return False
        if is_compilers(name) and (is_value or name in self._knowledge.tested):
            return False
        if name not in self._knowledge.tested:
            return True
        self._defaults.add(name)
        if self._choices.implied(Question(name, DEFINED)):
            return False
        return not self._knowledge.open_to_user or name in self._knowledge.guarded

    def _parsed(self, text: str) -> Condition:
        return parse_condition(self._expand(text), self._is_defined)

    def _expand(self, text: str) -> list[str]:
        self._seen = set()
        self._expanded = expand(tokens_of(text), self._lookup)
        self._replaced = set(self._seen)
        return self._expanded

    def _note_test(self, counted: bool) -> None:
        knowledge, outside = self._knowledge, self._seen - self._macros.keys()
        knowledge.needed |= self._seen
        knowledge.tested |= self._seen if counted else set()
        self._tested |= outside
        self._compared |= outside & self._replaced

    def _lookup(self, name: str) -> Macro | None:
        self._seen.add(name)
        return self._macros[name] if name in self._macros else self._given.get(name)

    def _is_defined(self, name: str) -> bool | None:
        if self._lookup(name) is not None:
            return True
        if name in self._macros or name in self._given or name in self._knowledge.excluded:
            return False
        return None if is_compilers(name) or self._knowledge.open_to_user else False

    def _ask(self, question: Question) -> bool:
        """A header that is not there cannot be read, so a guard has to keep it away."""
        call = _HAS_INCLUDE.fullmatch(question.subject)
        if call and call[1] in self._knowledge.included and not self._knowledge.open_to_user:
            self._absent.add(question.subject)
            return Answer(question, True).allows(0)
        return self._choices.ask(question)

    def _note_check(self, conditional: Conditional) -> None:
        """One that only stops the build rules out some ways, and need not add any."""
        arms = []
        with suppress(InputError):
            for text, items in conditional.arms:
                stops = any(isinstance(i, Line) and i.c_directive == "error" for i in items)
                condition = self._parsed(text)
                # A header that is missing might have defined anything.
                blind = self._problem and not _HAS_INCLUDE.fullmatch(str(condition))
                if blind or not self._seen.isdisjoint(self._skipped):
                    break
                arms.append((condition, stops))
        self._checks.append(arms)

    def _fails(self, arms: Sequence[tuple[Condition, bool]]) -> bool:
        def implied(question: Question) -> bool:
            if (known := self._choices.implied(question)) is None:
                raise _Undecided
            return known

        with suppress(_Undecided):
            return next((stops for condition, stops in arms if holds(condition, implied)), False)
        return False

    def _code(self, line: Line) -> str | None:
        """The text to stand in its place, if any."""
        statements = [self._statement(statement) for statement in line.statements]
        self._note_words(" ".join(statements))
        self._content += [("", text) for text in (*line.annotations, *statements)]
        if tuple(statements) == line.statements:
            return None
        return " ".join(["; ".join(statements), *(f"// beatwise: {w}" for w in line.annotations)])

    def _note_words(self, code: str) -> None:
        tokens = tokens_of(code)
        self._words.update(tokens)
        if self._brackets or "(" in tokens:
            self._arguments.update(tokens)
            self._brackets = max(self._brackets + tokens.count("(") - tokens.count(")"), 0)

    def _statement(self, text: str) -> str:
        """Decides an `.if` that only compares the build's macros. Others take their values."""
        if not (test := _ASSEMBLER_TEST.match(text)):
            return text
        self._knowledge.tested |= self._reached(tokens_of(test[2])) & self._macros.keys()
        with suppress(InputError):
            condition = self._parsed(test[2])
            names = list(filter(C_NAME.fullmatch, self._expanded))
            if names and all(map(self._is_outer_macro, names)) and suits_assembler(condition):
                self._note_test(counted=True)
                return f"{test[1]} {int(holds(condition, self._ask))}"
        return text

    def _is_outer_macro(self, name: str) -> bool:
        """As against a symbol of the assembler."""
        prefix = self._source.target.dialect.MACRO_PREFIX
        known = name in self._predefined or name.startswith(prefix)
        defined = known or self._choices.implied(Question(name, DEFINED))
        return bool(defined) and self._is_defined(name) is None

    def _directive(self, line: Line, file: _File) -> str | None:
        word, text = line.c_directive, operand(line)
        if word.startswith("include"):
            return self._include(text, line, file)
        if word in ("define", "undef"):
            name, macro = parse_definition(text)
            self._macros[name] = macro if word == "define" else None
            self._bodies.setdefault(name, set()).update(macro.body)
            self._content.append((name, line.statements[0]))
            return None
        if word == "pragma":
            self._pragma(text, file)
            return None
        self._stopped |= word == "error" and self._problem is None
        return ""

    def _pragma(self, text: str, file: _File) -> None:
        if text == "once":
            self._once.add(os.path.realpath(file.name))
        if not (match := _PRAGMA.match(text)):
            return
        name = match[2]
        self._content.append((name, text))
        if match[1] == "push":
            self._pushed.append((name, {n: m for n, m in self._macros.items() if n == name}))
        elif earlier := [n for n, (pushed, _) in enumerate(self._pushed) if pushed == name]:
            self._macros.pop(name, None)
            self._macros |= self._pushed.pop(earlier[-1])[1]

    def _include(self, text: str, line: Line, file: _File) -> str:
        if text[:1] not in ('"', "<"):
            text = "".join(self._expand(text))
            self._note_test(counted=True)
        header = self._find(text, file, onward=line.c_directive == "include_next")
        if header is None:
            self._knowledge.included.add(text)
            self._content.append(("", f"#include {text}"))
            message = f"cannot find {text}; name its folder with -I"
            self._problem = self._problem or InputError(message, Origin(file.name, line.first))
        if header is None or os.path.realpath(header) in self._once:
            return ""
        number = len(self._files)
        self._file(str(header), None, file.depth + 1)
        return f'#include "{resolved_name(number)}"'

    def _find(self, text: str, file: _File, onward: bool) -> Path | None:
        name = os.fsdecode(text[1:-1].encode("latin-1"))
        folders = [Path(file.name).parent] if text[:1] == '"' else []
        folders += [folder.absolute() for folder in self._source.options.include_dirs]
        paths = [folder / name for folder in folders if os.path.isfile(folder / name)]
        if onward:
            own = [n for n, path in enumerate(paths, 1) if path.samefile(file.name)]
            paths = paths[max(own, default=0) :]
        # clang has headers of its own.
        found = (path for path in self._source.included if path.as_posix().endswith(f"/{name}"))
        return next(iter(paths or (() if onward or text[:1] != "<" else found)), None)


def _is_made_of(name: str, words: set[str]) -> bool:
    """Whether `##` can join some of the words into the name."""
    ends = {0}
    for end in range(1, len(name) + 1):
        if any(name[start:end] in words for start in ends):
            ends.add(end)
    return len(name) in ends
