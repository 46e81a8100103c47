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
    complaints: list[str] = []
    for is_clang in (seems_clang, not seems_clang):
        with TemporaryDirectory() as folder:
            done, compiled = _compiled(call, is_clang, Path(folder))
        if compiled is not None or not _OUR_OPTION.search(done.stderr):
            return done, compiled
        complaints += done.stderr.decode(errors="replace").splitlines()[:1]
    raise InputError("\n".join(["the compiler will not tell what it knows", *complaints]))


def assemble_compiled(call: Call, is_clang: bool, text: bytes) -> compiler.Made:
    """Given -g for assembly, GCC would ask for another line table than it does for C."""
    options = (own for own in call.options if is_clang or not _DEBUG_FORMAT.match(own.name))
    return compiler.assemble(call._replace(options=tuple(options)), text)


def _compiled(call: Call, is_clang: bool, folder: Path) -> tuple[compiler.Done, Compiled | None]:
    """Files as of -fstack-usage take their folder and stem from the output; clang's need -c."""
    output = Path(call.output).with_suffix(".beatwise-s")
    files = [] if is_clang else [folder / name for name in _GCC_DUMPS]
    asking = _CLANG_DUMPS if is_clang else [f"{each.name}={each}" for each in files]
    own_rules = output.with_suffix(".beatwise-d")
    rules, for_rules = _dependency_file(call, own_rules)
    try:
        words = [*for_rules, *asking, "-c", "-S", *compiler.source_words(call), "-o", str(output)]
        done = compiler.run(call, (), words)
        if done.returncode or not output.exists():
            return done, None
        assembly = output.read_bytes().replace(b"\r\n", b"\n")
        read = {call.source, *_prerequisites(rules)} if rules.is_file() else None
    finally:
        output.unlink(missing_ok=True)
        own_rules.unlink(missing_ok=True)
    parts = _CLANG_DUMP.split(done.stderr.replace(b"\r\n", b"\n"))
    done.stderr = b"".join(parts[::2])
    dumps = [*parts[1::2], *(file.read_bytes() if file.exists() else b"" for file in files)]
    may_state = read is None or any(map(_may_hold_a_contract, read)) or _may_be_precompiled(call)
    return done, Compiled(assembly, is_clang, tuple(dumps), _texts(call) if may_state else ())


def _may_be_precompiled(call: Call) -> bool:
    """GCC does not list the headers that it takes from such a file."""
    folders = [Path(name).parent for name in (call.source, *call.values("-include"))]
    folders += map(Path, (".", *call.values("-I"), *call.values("-iquote")))
    return any(next(each.glob("*.gch"), None) for each in set(folders))


def _dependency_file(call: Call, own: Path) -> tuple[Path, list[str]]:
    """Where the compiler lists the headers, and the options that make it do so."""
    defaults = compiler.dependency_defaults(call)
    passed = [flag.split(",")[2] for flag in call.flags if re.match(r"-Wp,-M?MD,", flag)]
    if given := passed or call.values("-MF") or defaults[1:2] * ("-MF" in defaults):
        return Path(given[-1]), defaults
    return own, ["-MMD", "-MF", str(own)]


def _prerequisites(rules: Path) -> Iterator[str]:
    for word in _RULE_WORD.findall(os.fsdecode(rules.read_bytes()).partition(": ")[2]):
        yield re.sub(r"\\([ #])|\$(\$)", r"\1\2", word)


def _may_hold_a_contract(name: str) -> bool:
    return os.path.isfile(name) and bool(_CONTRACT.search(Path(name).read_bytes().lower()))


def _texts(call: Call) -> tuple[bytes, ...]:
    if call.language in (Language.C_PREPROCESSED, Language.CXX_PREPROCESSED):
        text = b'# 1 "%s"\n' % os.fsencode(call.source) + Path(call.source).read_bytes()
        return text, text
    plain = call._replace(options=tuple(each for each in call.options if each.name != "-P"))
    commented = compiler.preprocessed_text(plain, "-C")
    is_silent = commented and not _CONTRACT.search(commented.lower())
    return () if is_silent else (commented, compiler.preprocessed_text(plain))
