"""The C preprocessor, with each statement traced back to the line that the user wrote."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from beatwise.frontend.source.clang import core_flags, run_preprocessor
from beatwise.frontend.source.decoding import read_document, readable
from beatwise.frontend.source.layout import Definition, Preprocessing, ResolvedFile
from beatwise.frontend.source.lines import ANNOTATION, Line, Piece, scan
from beatwise.frontend.source.model import SourceOptions
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import InputError, Origin

# Stricter than the preprocessor, because `# define the constants` is a comment in a `.s` file.
_SURE_DIRECTIVE = re.compile(
    r'^[ \t]*#(?:[ \t]*include[ \t]*["<]|define[ \t]+\w|[ \t]+define[ \t]+[A-Z_][A-Z_0-9]*\b'
    r"|[ \t]*endif\b)",
    re.MULTILINE,
)
_CONTINUED = re.compile(r"\\[ \t]*\n")
_RENUMBERING = re.compile(r"^[ \t]*#[ \t]*(?:line[ \t]+)?\d.*", re.MULTILINE)
_MARKER = re.compile(r'# (\d+) "(.*)"(?: ([12]))?[ \d]*')
_DEFINITION = re.compile(r"#(?:define|undef) ([\w$]+)")
_ERROR = re.compile(r"^(.+?):(\d+):\d+: (?:fatal )?error: (.*)", re.MULTILINE)
_INCLUDER = re.compile(r"^In file included from (.+?):(\d+):", re.MULTILINE)
_STANDARD_INPUT = "<stdin>"


class Preprocessed(NamedTuple):
    text: str
    pieces: list[Piece]
    record: Preprocessing
    included: list[Path]


class _Position(NamedTuple):
    crossings: int  # the includes entered and left so far; with `line`, it orders positions
    line: int
    file: str
    parent: Origin | None
    top_line: int


def needs_preprocessor(path: Path, text: str) -> bool:
    if path.suffix in (".S", ".sx"):
        return True
    return has_directive(path, text) or _joins_lines(path, text)


def has_directive(path: Path, text: str) -> bool:
    return _SURE_DIRECTIVE.search(text) is not None and any(
        line.c_directive and _SURE_DIRECTIVE.match(line.statements[0])
        for line in scan(text, str(path), before_cpp=True)
    )


def _joins_lines(path: Path, text: str) -> bool:
    """Whether code, and not just a comment, ends in a backslash. No assembler takes that."""
    return _CONTINUED.search(text) is not None and any(
        line.statements and line.statements[-1].endswith("\\") for line in scan(text, str(path))
    )


def resolved_name(number: int) -> str:
    """The name by which one resolved file includes another."""
    return f"beatwise-resolved-{number}.h"


def preprocess(
    path: Path, text: str, options: SourceOptions, target: Target, resolved: Sequence[ResolvedFile]
) -> Preprocessed:
    """Any `resolved` files stand in for the text and its headers."""
    undefines = (f"-U{name}" for name in options.undefines if name.isidentifier())
    flags = [*core_flags(target), *undefines]
    flags += [f"-D{define}" for define in options.defines]
    flags += [f"-I{folder.absolute()}" for folder in options.include_dirs]
    files = _Files(path, text, resolved)
    if len(resolved) < 2:
        return _preprocess(path, files, flags, target)
    with TemporaryDirectory() as folder:
        for number, file in enumerate(resolved):
            Path(folder, resolved_name(number)).write_bytes(f"{file.text}\n".encode("latin-1"))
        return _preprocess(path, files, [*flags, f"-I{folder}"], target)


def _preprocess(path: Path, files: _Files, flags: Sequence[str], target: Target) -> Preprocessed:
    output, positions, definitions = files.run([*flags, "-dD"])
    found = [
        (at, statement)
        for at, line in _placed(output, positions, str(path))
        for statement in line.statements
    ]
    headers = {at.file for at, _ in found} - {str(path)}
    if files.mention("beatwise"):
        # Only a run that keeps comments shows which of them stand in code that is switched on.
        commented, positions, _ = files.run([*flags, "-C"])
        notes = [
            (at, f"{ANNOTATION} {words}")
            for at, line in _placed(commented, positions, str(path))
            for words in line.annotations
        ]
        found = sorted(notes + found, key=lambda pair: pair[0][:2])
    pieces = [
        Piece(text, files.origin(at.file, at.line, at.parent), at.top_line) for at, text in found
    ]
    texts = tuple("\n".join(files.lines(header)) for header in sorted(headers))
    every = tuple("\n".join(files.lines(str(header))) for header in files.included())
    record = Preprocessing(core_flags(target), definitions, texts, every)
    return Preprocessed(output, pieces, record, files.included())


def _placed(
    text: str, positions: Sequence[_Position], file: str
) -> Iterator[tuple[_Position, Line]]:
    return ((positions[line.first - 1], line) for line in scan(text, file))


class _Files:
    """The user's file and the headers that it includes."""

    def __init__(self, path: Path, text: str, resolved: Sequence[ResolvedFile]) -> None:
        self._path = path
        self._input = _RENUMBERING.sub("", resolved[0].text if resolved else text)
        self._real_names = {resolved_name(n): file.name for n, file in enumerate(resolved)}
        self._lines = {str(path): text.split("\n")}

    def run(self, flags: Sequence[str]) -> tuple[str, list[_Position], tuple[Definition, ...]]:
        """The output without markers and definitions, where each line is from, and the latter."""
        folder = self._path.parent if os.path.isdir(self._path.parent) else None
        try:
            output, errors = run_preprocessor(self._input, flags, folder)
        except InputError as error:
            raise InputError(f"{self._path}: {error.message}") from None
        if errors is not None:
            raise self._error(errors)
        kept, positions, definitions = [], [], []
        for at, line in self._follow_markers(output):
            if line[:1] == "#" and (match := _DEFINITION.match(line)):
                definitions.append(Definition(match[1], line.rstrip(), at.file, at.top_line))
            elif line and not line.startswith("#pragma"):
                kept.append(line)
                positions.append(at)
        return "\n".join(kept) + "\n", positions, tuple(definitions)

    def _follow_markers(self, output: str) -> Iterator[tuple[_Position, str]]:
        crossings, number, top_line, file = 0, 1, 0, str(self._path)
        parent: Origin | None = None
        for line in output.replace("\r", "").split("\n"):
            if parent is None:
                top_line = number
            marker = _MARKER.fullmatch(line) if line[:2] == "# " else None
            if marker is None:
                yield _Position(crossings, number, file, parent, top_line), line
                number += 1
                continue
            if marker[3] == "1":
                if marker[2].startswith("<"):  # built in, or from the command line
                    top_line = 0
                parent = self.origin(file, number, parent)
            elif marker[3] == "2" and parent is not None:
                parent = parent.parent
            crossings += marker[3] is not None
            number, file = int(marker[1]), self._name(_unescaped(marker[2]))
            self.lines(file)

    def _name(self, reported: str) -> str:
        if reported == _STANDARD_INPUT:
            return str(self._path)
        if real := self._real_names.get(os.path.basename(reported)):
            return real
        return reported if reported.startswith("<") else str(self._path.parent / reported)

    def lines(self, file: str) -> list[str]:
        if file not in self._lines:
            self._lines[file] = []
            if os.path.isfile(file):
                self._lines[file] = read_document(Path(file)).text.split("\n")
        return self._lines[file]

    def included(self) -> list[Path]:
        return [Path(file) for file in list(self._lines)[1:] if os.path.isfile(file)]

    def mention(self, word: str) -> bool:
        return any(word in "".join(lines).lower() for lines in self._lines.values())

    def origin(self, file: str, line: int, parent: Origin | None) -> Origin:
        text = "".join(self.lines(file)[line - 1 : line])
        return Origin(file, line, readable(text), parent, "included" if parent else "")

    def _error(self, messages: str) -> InputError:
        error = _ERROR.search(messages)
        if error is None or error[1] == "<command line>":
            reason = error[3] if error else messages.strip().partition("\n")[0]
            return InputError(f"the C preprocessor stopped: {reason}")
        origin = None
        for file, line in (*_INCLUDER.findall(messages, 0, error.start()), error.group(1, 2)):
            origin = self.origin(self._name(file), int(line), origin)
        hint = "; name its folder with -I" if error[3].endswith("file not found") else ""
        return InputError(error[3] + hint, origin)


def _unescaped(name: str) -> str:
    """clang writes a file's name as a C string."""
    return os.fsdecode(name.encode("latin-1").decode("unicode_escape").encode("latin-1"))
