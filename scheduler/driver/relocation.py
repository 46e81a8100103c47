"""A comment names Python files from its own folder, so an output elsewhere needs other paths."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from pathlib import Path

from beatwise.driver.options import Options
from beatwise.frontend.source import Source, load_source
from beatwise.frontend.source.decoding import as_raw, readable
from beatwise.frontend.source.files import Files
from beatwise.support.errors import InternalError

_NAMING = re.compile(
    r"""(?P<key>\b(?:reference|in\([^()]*\))\s*=\s*) (?P<quote>['"])?
        (?P<type>[su]\d+\[[^\]]*\]:)? (?P<file>(?(quote)[^'"\n]|\S)+?\.py) (?P<name>:\w+)
        (?(quote)['"])""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_UNFIT = re.compile(r"""["'\r\n]|\*/|/\*""")  # for a word of a contract, in any kind of comment


def relocated(
    output: bytes, destination: Path, path: Path, options: Options, content: bytes | None = None
) -> bytes:
    """The `output` of the source at `path`, as it must read at `destination`."""
    if b".py:" not in output.replace(b"\0", b""):  # in UTF-16 too
        return output

    def load(text: bytes | None) -> Source:
        return load_source(path, options.source, options.target, text)

    scheduled, folders = load(output), _folders(load(content))

    def renamed(word: re.Match[str]) -> str:
        file = readable(word["file"])
        return _naming(word, _seen_from(destination.parent, folders.get(file, path.parent), file))

    moved = _with_words(scheduled, renamed)
    if moved != output and _code(load(moved)) != _code(scheduled):
        raise InternalError("new paths in the contracts would change the code that was proved")
    return moved


def _folders(source: Source) -> dict[str, Path]:
    """Where each name starts. A macro brings the comments of its own file into the output."""
    own_last = sorted(source.annotations, key=lambda each: each.origin.file == str(source.path))
    return {
        readable(word["file"]): Path(annotation.origin.file).parent
        for annotation in own_last
        for word in _NAMING.finditer(annotation.words)
    }


def _seen_from(folder: Path, start: Path, file: str) -> str:
    """As it was, if it is absolute or no relative path can be written."""
    old, new = os.path.realpath(start), os.path.realpath(folder)
    if old == new or os.path.isabs(file) or Path(old).drive != Path(new).drive:
        return file
    target = Path(old, file)
    path = Path(os.path.relpath(os.path.realpath(target.parent), new), target.name).as_posix()
    return file if _UNFIT.search(path) else path


def _naming(word: re.Match[str], file: str) -> str:
    if file == readable(word["file"]):
        return word[0]
    quote = word["quote"] or ('"' if re.search(r"\s", file) else "")
    return f"{word['key']}{quote}{word['type'] or ''}{as_raw(file)}{word['name']}{quote}"


def _with_words(source: Source, renamed: Callable[[re.Match[str]], str]) -> bytes:
    """Also in the arms of conditionals that this build leaves out."""
    document = source.layout.document
    lines = document.physical_lines
    for line in Files(source).lines:
        if line.annotations:
            span = slice(line.first - 1, line.last)
            lines[span] = [_NAMING.sub(renamed, text) for text in lines[span]]
    return document.encode("".join(lines))


def _code(source: Source) -> list[str]:
    return [statement.text for statement in source.statements]
