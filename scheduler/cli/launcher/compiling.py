"""Compiles C to assembly, and has the compiler tell in the same run what it knows."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from beatwise.cli.launcher import compiler
from beatwise.cli.launcher.arguments import Call, Language
from beatwise.support.errors import InputError

_GCC_DUMPS = ("-fdump-tree-optimized", "-fdump-rtl-expand", "-fdump-rtl-postreload-slim")
_CLANG_DUMPS = ("-fno-discard-value-names", "-mllvm", "-print-isel-input")
_CLANG_DUMP = re.compile(rb"\n\n\*\*\* Final LLVM Code input to ISel \*\*\*\n(.*?\n\}\n)", re.S)
_OUR_OPTION = re.compile(rb"error.*(?:-fdump-|-fno-discard-value-names|-mllvm)")
_DEBUG_FORMAT = re.compile(r"-g(?!split-dwarf|z)")
_CONTRACT = re.compile(rb"beatwise[ \t]*:")
_RULE_WORD = re.compile(r"(?:\\[ #]|\S)+")


class Compiled(NamedTuple):
    assembly: bytes
    is_clang: bool
    dumps: tuple[bytes, ...]
    preprocessed: tuple[bytes, ...]  # with comments and without; neither if none holds a contract


def compile_to_assembly(call: Call) -> tuple[compiler.Done, Compiled | None]:
    """Nothing if the source is at fault. A name such as `cc` does not tell which compiler it is."""
    seems_clang = any(word in "".join(call.compiler).lower() for word in ("clang", "zig"))
    for is_clang in (seems_clang, not seems_clang):
        with TemporaryDirectory() as folder:
            done, compiled = _compiled(call, is_clang, Path(folder))
        if compiled is not None or not _OUR_OPTION.search(done.stderr):
            return done, compiled
    raise InputError("the compiler takes the options of neither GCC nor clang")


def assemble_compiled(call: Call, is_clang: bool, text: bytes) -> compiler.Made:
    """Given -g for assembly, GCC would ask for another line table than it does for C."""
    options = (own for own in call.options if is_clang or not _DEBUG_FORMAT.match(own.name))
    return compiler.assemble(call._replace(options=tuple(options)), text)


def _compiled(call: Call, is_clang: bool, folder: Path) -> tuple[compiler.Done, Compiled | None]:
    """Files as of -fstack-usage take their folder and stem from the output; clang's need -c."""
    output = Path(call.output).with_suffix(f".beatwise-{os.getpid()}")
    files = [] if is_clang else [folder / name for name in _GCC_DUMPS]
    asking = _CLANG_DUMPS if is_clang else [f"{file.name}={file}" for file in files]
    rules, for_rules = _dependency_file(call, folder)
    try:
        words = [*for_rules, *asking, "-c", "-S", *compiler.source_words(call), "-o", str(output)]
        done = compiler.run(call, (), words)
        if done.returncode or not output.exists():
            return done, None
        assembly = output.read_bytes().replace(b"\r\n", b"\n")
    finally:
        output.unlink(missing_ok=True)
    parts = _CLANG_DUMP.split(done.stderr.replace(b"\r\n", b"\n"))
    done.stderr = b"".join(parts[::2])
    dumps = [*parts[1::2], *(file.read_bytes() if file.exists() else b"" for file in files)]
    has_contracts = any(map(_may_hold_a_contract, {call.source, *_prerequisites(rules)}))
    return done, Compiled(assembly, is_clang, tuple(dumps), _texts(call) if has_contracts else ())


def _dependency_file(call: Call, folder: Path) -> tuple[Path, list[str]]:
    """Where the compiler lists the headers, and the options that make it do so."""
    defaults = compiler.dependency_defaults(call)
    passed = [flag.split(",")[2] for flag in call.flags if re.match(r"-Wp,-M?MD,", flag)]
    if given := passed or call.values("-MF") or defaults[1:2] * ("-MF" in defaults):
        return Path(given[-1]), defaults
    return folder / "rules", ["-MMD", "-MF", str(folder / "rules")]


def _prerequisites(rules: Path) -> Iterator[str]:
    text = os.fsdecode(rules.read_bytes()) if rules.is_file() else ""
    for word in _RULE_WORD.findall(text.partition(": ")[2]):
        yield re.sub(r"\\([ #])|\$(\$)", r"\1\2", word)


def _may_hold_a_contract(name: str) -> bool:
    text = Path(name).read_bytes().lower() if os.path.isfile(name) else b""
    return b"beatwise" in text and bool(_CONTRACT.search(text))


def _texts(call: Call) -> tuple[bytes, bytes]:
    if call.language in (Language.C_PREPROCESSED, Language.CXX_PREPROCESSED):
        text = b'# 1 "%s"\n' % os.fsencode(call.source) + Path(call.source).read_bytes()
        return text, text
    plain = call._replace(options=tuple(each for each in call.options if each.name != "-P"))
    return compiler.preprocessed_text(plain, "-C"), compiler.preprocessed_text(plain)
