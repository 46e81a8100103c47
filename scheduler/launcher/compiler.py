"""The steps of one assembly call, each run by the user's own compiler."""

from __future__ import annotations

import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from beatwise.errors import InputError
from beatwise.launcher.arguments import AssemblyCall

Done = subprocess.CompletedProcess[bytes]
_DEPENDENCIES = ("-M", "-Wp,-M")
_DEBUGGING = ("-g3", "-ggdb3", "-dD")  # with these, GCC's -E keeps every #define
_PREPROCESSING = (*_DEPENDENCIES, "-D", "-U", "-i", "-Wp,", "-Xpreprocessor")
# Each step leaves some options unused. clang would warn without this; GCC only remarks on it.
_QUIET = "-Wno-unused-command-line-argument"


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


def rehearse(call: AssemblyCall) -> Done:
    """Assembles the source as it is, for diagnostics with its own line numbers."""
    language = "assembler-with-cpp" if call.preprocessed else "assembler"
    with TemporaryDirectory() as folder:
        words = ["-c", "-x", language, call.source, "-o", str(Path(folder, "unscheduled.o"))]
        return _run(call, _DEPENDENCIES, [*_assembler_words(call), *words])


def assemble(call: AssemblyCall, text: bytes) -> Done:
    """From standard input, so that no temporary name gets into the object file."""
    words = [*_assembler_words(call), "-c", "-x", "assembler", "-", "-o", call.output]
    return _run(call, _PREPROCESSING, words, text)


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
