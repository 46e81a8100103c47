"""Reads a command line of GCC or clang. Every compile of a build passes here, so it loads fast."""

from __future__ import annotations

import os
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from beatwise.support.errors import InputError

# Options whose value is the next word, or may be joined to them.
_JOINABLE = (
    *("-o", "-x", "-I", "-D", "-U", "-MF", "-MT", "-MQ", "-MJ", "-B", "-L"),
    *("-include", "-imacros", "-isystem", "-iquote", "-idirafter", "-isysroot"),
)
_SEPARATE = (
    *("-Xassembler", "-Xpreprocessor", "-Xlinker", "-Xclang", "-mllvm", "-target"),
    *("--param", "--sysroot", "-specs", "--specs", "--config", "-T", "-dumpdir"),
)
_MAKE_NO_OBJECT = {"-E", "-S", "-M", "-MM", "-fsyntax-only", "-###"}
# Long spellings of -o, -x, -E, -S and the -M family. No build tool writes them.
_UNREAD = (
    "--output",
    "--language",
    "--preprocess",
    "--assemble",
    "--dep",
    "--user-dep",
    "--write-",
)
_LANGUAGES = {".s": "assembler", ".S": "assembler-with-cpp", ".sx": "assembler-with-cpp"}


class Option(NamedTuple):
    name: str
    value: str | None = None

    @property
    def words(self) -> list[str]:
        return [self.name] if self.value is None else [self.name, self.value]


@dataclass(frozen=True)
class AssemblyCall:
    """A call that makes one object file from one assembly file."""

    command: tuple[str, ...]  # as given
    compiler: tuple[str, ...]  # with any launcher before it, such as ccache
    source: str
    output: str
    preprocessed: bool
    options: tuple[Option, ...]  # without -c, -o, -x and what goes to the assembler
    for_assembler: tuple[str, ...]  # what -Wa and -Xassembler pass on

    def values(self, name: str) -> list[str]:
        return [each.value for each in self.options if each.name == name and each.value]

    def assembler_values(self, name: str) -> list[str]:
        found = []
        for word, following in zip(self.for_assembler, (*self.for_assembler[1:], ""), strict=False):
            if word.startswith(name):
                found.append(word.removeprefix(name).removeprefix("=") or following)
        return found

    @property
    def cpu(self) -> str | None:
        from beatwise.isa_models.targets import core_for_march  # only an assembly call needs it

        flags = dict(each.name.split("+")[0].partition("=")[::2] for each in self.options)
        return flags.get("-mcpu") or core_for_march(flags.get("-march", ""))


def assembly_call(command: Sequence[str]) -> AssemblyCall | None:
    compiler = (command[0], *takewhile(_is_program, command[1:]))
    try:
        given = list(_options(_expanded(command[len(compiler) :])))
    except (OSError, ValueError):  # the compiler will say what is wrong
        return None
    names, inputs = {each.name for each in given}, list(_inputs(given))
    if "-c" not in names or names & _MAKE_NO_OBJECT or len(inputs) != 1:
        return None
    if any(name.startswith(_UNREAD) for name in names):
        return None
    ((source, language),) = inputs
    if language not in _LANGUAGES.values() or not os.path.isfile(source):
        return None
    outputs = [each.value for each in given if each.name == "-o" and each.value]
    output = outputs[-1] if outputs else f"{Path(source).stem}.o"
    passed = [word for each in given for word in _for_assembler(each)]
    own = ("-c", "-o", "-x", source)
    options = [each for each in given if each.name not in own and not _for_assembler(each)]
    preprocessed = language == "assembler-with-cpp"
    return AssemblyCall(
        tuple(command), compiler, source, output, preprocessed, tuple(options), tuple(passed)
    )


def hand_over(command: Sequence[str]) -> int:
    """Becomes the compiler, so that its streams, signals and exit status are its own."""
    try:
        if os.name == "nt":
            return subprocess.call(command)
        os.execvp(command[0], list(command))
    except OSError as error:
        raise InputError(f"cannot run {command[0]}: {error.strerror}") from error


def _is_program(word: str) -> bool:
    """Whether a word before the first option continues the compiler's name, as in `zig cc`."""
    name = Path(word).name.removesuffix(".exe").rstrip("0123456789.-")
    return not word.startswith(("-", "@")) and name.endswith(("cc", "clang", "++"))


def _expanded(words: Sequence[str]) -> Iterator[str]:
    for word in words:
        yield from shlex.split(Path(word[1:]).read_text()) if word.startswith("@") else [word]


def _options(words: Iterator[str]) -> Iterator[Option]:
    for word in words:
        joined = next((name for name in _JOINABLE if word.startswith(name)), None)
        if word in _JOINABLE or word in _SEPARATE:
            if (value := next(words, None)) is None:
                raise ValueError(word)
            yield Option(word, value)
        else:
            yield Option(word) if joined is None else Option(joined, word[len(joined) :])


def _inputs(options: Sequence[Option]) -> Iterator[tuple[str, str | None]]:
    language = None
    for name, value in options:
        if name == "-x":
            language = None if value == "none" else value
        elif name == "-" or not name.startswith("-"):
            yield name, language or _LANGUAGES.get(Path(name).suffix)


def _for_assembler(option: Option) -> list[str]:
    if option.name == "-Xassembler":
        return option.words[1:]
    return option.name.split(",")[1:] if option.name.startswith("-Wa,") else []
