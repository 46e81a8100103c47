"""The steps of one call, each run by the user's own compiler."""

from __future__ import annotations

import os
import re
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextvars import ContextVar
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from beatwise.cli.launcher.arguments import Call
from beatwise.support.errors import InputError
from beatwise.support.files import write_result

Done = subprocess.CompletedProcess[bytes]
DEPENDENCIES = ("-M", "-Wp,-M")
_DEBUGGING = ("-g3", "-ggdb3", "-dD")  # with these, GCC's -E keeps every #define
_PREPROCESSING = (*DEPENDENCIES, "-D", "-U", "-i", "-Wp,", "-Xpreprocessor", "-H")
# Their files describe the whole call, so the call itself runs to write them.
_SIDE_FILES = ("-MJ", "-save-temps", "--save-temps", "-fdump-", "--serialize-diagnostics")
# Each step leaves some options unused. clang would warn without this; GCC only remarks on it.
_QUIET = "-Wno-unused-command-line-argument"
_OF_QUIET = re.compile(rf"^(?:.*At top level:\r?\n)?.*{_QUIET}.*\n".encode(), re.M)


class Made(NamedTuple):
    """An object file that is not yet in its place."""

    done: Done
    content: bytes
    companions: Mapping[str, bytes]  # what the compiler put beside it, as for -gsplit-dwarf


def _run_here(command: Sequence[str], text: bytes | None) -> Done:
    """Without `text` for it to read, its streams are ours."""
    return subprocess.run(command, input=text, capture_output=text is not None)


RUN = ContextVar("RUN", default=_run_here)  # the server has the launcher run it


def is_served() -> bool:
    return RUN.get() is not _run_here


def hand_over(command: Sequence[str]) -> int:
    """Becomes the compiler, so that its streams, signals and exit status are its own."""
    if os.name == "nt" or is_served():
        return run_unchanged(command)
    try:
        os.execvp(command[0], list(command))
    except OSError as error:
        raise InputError(f"cannot run {command[0]}: {error.strerror}") from error


def run_unchanged(command: Sequence[str]) -> int:
    status = _started(command, None).returncode
    return 128 - status if status < 0 else status


def write_side_files(call: Call) -> None:
    if call.last(*_SIDE_FILES):
        _started(call.command, b"")
        Path(call.output).unlink(missing_ok=True)


def dependency_defaults(call: Call) -> list[str]:
    """The names that the whole call would give its dependency file, and its rule."""
    names, defaults = set(call.flags), []
    if names & {"-MD", "-MMD"}:
        defaults += [] if "-MF" in names else ["-MF", str(Path(call.output).with_suffix(".d"))]
        defaults += [] if names & {"-MT", "-MQ"} else ["-MQ", call.output]
    return defaults


def preprocess(call: Call) -> Done:
    """Writes the dependency file as well."""
    return run(call, _DEBUGGING, [*dependency_defaults(call), "-E", *source_words(call)])


def preprocessed_text(call: Call, *options: str) -> bytes:
    return run(call, DEPENDENCIES + _DEBUGGING, ["-E", *options, *source_words(call)]).stdout


def source_words(call: Call) -> list[str]:
    return [call.source] if call.is_direct else ["-x", call.language, call.source]


def rehearse(call: Call) -> Made:
    """Assembles the source as it is, for diagnostics with its own line numbers."""
    return _made(call, DEPENDENCIES, source_words(call))


def assemble(call: Call, text: bytes) -> Made:
    """From standard input, so that no temporary name gets into the object file."""
    return _made(call, _PREPROCESSING, [] if call.is_direct else ["-x", "assembler", "-"], text)


def deliver(call: Call, made: Made, text: bytes | None) -> None:
    """`text` is the scheduled assembly, if there is any."""
    output = Path(call.output)
    for name, content in made.companions.items():
        write_result(str(output.with_name(name)), content)
    if text is not None and call.last("-save-temps", "--save-temps"):
        write_result(str(output.with_suffix(".beatwise.s")), text)
    write_result(call.output, made.content)


def _made(call: Call, without: tuple[str, ...], words: Sequence[str], text: bytes = b"") -> Made:
    with TemporaryDirectory() as folder:
        output = Path(folder, Path(call.output).name)
        done = run(call, without, [*_assembler_words(call), *words, "-o", str(output)], text)
        files = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
    return Made(done, files.pop(output.name, b""), files)


def _assembler_words(call: Call) -> Iterator[str]:
    """Without --MD, whose rule would name the wrong files."""
    dropped = call.assembler_values("--MD")
    for word in call.for_assembler:
        if not word.startswith("--MD") and word not in dropped:
            yield from (word,) if call.is_direct else ("-Xassembler", word)
    yield from () if call.is_direct else ["-c"]


def run(call: Call, without: tuple[str, ...], words: Sequence[str], text: bytes = b"") -> Done:
    """The call with other words at its end, and without the options that start so."""
    options = (each for each in call.options if not each.name.startswith(without + _SIDE_FILES))
    kept = [word for each in options for word in each.words]
    done = _started([*call.compiler, *kept, *([] if call.is_direct else [_QUIET]), *words], text)
    done.stderr = _OF_QUIET.sub(b"", done.stderr) if _QUIET.encode() in done.stderr else done.stderr
    return done


def _started(command: Sequence[str], text: bytes | None) -> Done:
    try:
        return RUN.get()(command, text)
    except OSError as error:
        raise InputError(f"cannot run {command[0]}: {error.strerror}") from error
