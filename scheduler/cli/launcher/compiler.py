"""The steps of one assembly call, each run by the user's own compiler."""

from __future__ import annotations

import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from beatwise.cli.launcher.arguments import AssemblyCall
from beatwise.support.errors import InputError
from beatwise.support.files import write_result

Done = subprocess.CompletedProcess[bytes]
_DEPENDENCIES = ("-M", "-Wp,-M")
_DEBUGGING = ("-g3", "-ggdb3", "-dD")  # with these, GCC's -E keeps every #define
_PREPROCESSING = (*_DEPENDENCIES, "-D", "-U", "-i", "-Wp,", "-Xpreprocessor")
# Each step leaves some options unused. clang would warn without this; GCC only remarks on it.
_QUIET = "-Wno-unused-command-line-argument"


class Made(NamedTuple):
    """An object file that is not yet in its place."""

    done: Done
    content: bytes
    companions: Mapping[str, bytes]  # what the compiler put beside it, as for -gsplit-dwarf


def preprocess(call: AssemblyCall) -> Done:
    """Writes the dependency file as well, under the names that the whole call would use."""
    names, defaults = {option.name for option in call.options}, []
    if names & {"-MD", "-MMD"}:
        defaults += [] if "-MF" in names else ["-MF", str(Path(call.output).with_suffix(".d"))]
        defaults += [] if names & {"-MT", "-MQ"} else ["-MQ", call.output]
    return _run(call, _DEBUGGING, [*defaults, "-E", "-x", "assembler-with-cpp", call.source])


def preprocess_with_comments(call: AssemblyCall) -> Done:
    words = ["-E", "-C", "-x", "assembler-with-cpp", call.source]
    return _run(call, _DEPENDENCIES + _DEBUGGING, words)


def rehearse(call: AssemblyCall) -> Made:
    """Assembles the source as it is, for diagnostics with its own line numbers."""
    language = "assembler-with-cpp" if call.preprocessed else "assembler"
    return _made(call, _DEPENDENCIES, ["-x", language, call.source])


def assemble(call: AssemblyCall, text: bytes) -> Made:
    """From standard input, so that no temporary name gets into the object file."""
    return _made(call, _PREPROCESSING, ["-x", "assembler", "-"], text)


def deliver(call: AssemblyCall, made: Made) -> None:
    for name, content in made.companions.items():
        write_result(str(Path(call.output).with_name(name)), content)
    write_result(call.output, made.content)


def _made(
    call: AssemblyCall, without: tuple[str, ...], words: Sequence[str], text: bytes = b""
) -> Made:
    with TemporaryDirectory() as folder:
        output = Path(folder, Path(call.output).name)
        done = _run(call, without, [*_assembler_words(call), "-c", *words, "-o", str(output)], text)
        files = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
    return Made(done, files.pop(output.name, b""), files)


def run_unchanged(call: AssemblyCall) -> int:
    status = _started(call.command, capture=False).returncode
    return 128 - status if status < 0 else status


def _assembler_words(call: AssemblyCall) -> Iterator[str]:
    """Without --MD, whose rule would name the wrong files."""
    dropped = call.assembler_values("--MD")
    for word in call.for_assembler:
        if not word.startswith("--MD") and word not in dropped:
            yield from ("-Xassembler", word)


def _run(
    call: AssemblyCall, without: tuple[str, ...], words: Sequence[str], text: bytes = b""
) -> Done:
    kept = [
        word for each in call.options if not each.name.startswith(without) for word in each.words
    ]
    done = _started([*call.compiler, *kept, _QUIET, *words], capture=True, text=text)
    lines = done.stderr.splitlines(keepends=True)
    done.stderr = b"".join(line for line in lines if _QUIET.encode() not in line)
    return done


def _started(command: Sequence[str], capture: bool, text: bytes = b"") -> Done:
    try:
        return subprocess.run(command, input=text, capture_output=capture)
    except OSError as error:
        raise InputError(f"cannot run {command[0]}: {error.strerror}") from error
