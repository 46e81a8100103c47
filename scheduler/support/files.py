"""Reads and writes files. One that is written is either whole or untouched."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from uuid import uuid4

import webencodings

from beatwise.support.errors import InputError

STANDARD_STREAM = "-"
DRAFT_PREFIX = ".beatwise-"


def identity(name: str | Path) -> Hashable:
    """The same for every name of one file: a link, or `k.s` for `k.S` where case is ignored."""
    try:
        status = os.stat(name)
    except OSError:
        return os.path.realpath(name)
    return status.st_dev, status.st_ino


def check_destinations(destinations: Iterable[str | None], inputs: Iterable[str | Path]) -> None:
    """Finds out before any work is done whether the results can be written."""
    taken = {identity(name): "an input" for name in inputs}
    for name in destinations:
        if name is None or name == STANDARD_STREAM:
            continue
        path = Path(os.path.realpath(name))
        if (rival := taken.get(identity(name))) is not None:
            raise InputError(f"will not write {name}: it is also {rival}")
        if os.path.isdir(path):
            raise InputError(f"cannot write {name}: it is a folder")
        if not os.path.isdir(path.parent):
            raise InputError(f"cannot write {name}: there is no folder {Path(name).parent}")
        if not _is_device(path):
            taken[identity(name)] = "another output"


def write_result(name: str, content: bytes) -> None:
    try:
        if name == STANDARD_STREAM:
            sys.stdout.buffer.write(content)
            sys.stdout.buffer.flush()
        elif _is_device(Path(name)):
            Path(name).write_bytes(content)
        else:
            replace_file(Path(os.path.realpath(name)), content)
    except BrokenPipeError:  # the reader has had enough, and click ends quietly
        raise
    except OSError as error:
        raise InputError(f"cannot write {name}: {error.strerror}") from error


def write_folder(name: str, texts: Mapping[str, str], inputs: Iterable[str | Path]) -> None:
    """Never replaces a file in a folder that an earlier call did not fill: it may be the user's."""
    folder = Path(name)
    make_folder(folder)
    present = [file for file in texts if (folder / file).exists()]
    if present and len(present) < len(texts):
        raise InputError(f"will not replace {folder / present[0]}: name another folder")
    check_destinations([str(folder / file) for file in texts], inputs)
    for file, text in texts.items():
        write_result(str(folder / file), text.encode())


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {folder}: {error.strerror}") from error


def read_input(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def read_text(path: Path) -> str:
    return str(webencodings.decode(read_input(path), "utf-8")[0])


def depfile(output: str, inputs: Sequence[str | Path]) -> bytes:
    """Rules for Make or Ninja. An empty one for each include lets it be deleted."""
    names = [_for_make(name) for name in dict.fromkeys(map(str, map(Path, inputs)))]
    rules = [" ".join([f"{_for_make(output)}:", *names]), *(f"{name}:" for name in names[1:])]
    return os.fsencode("\n".join(rules) + "\n")


def _for_make(name: str) -> str:
    if "\n" in name:
        raise InputError(f"a dependency file cannot name {name!r}")
    return re.sub(r"([ \t#:])", r"\\\1", name.replace(os.sep, "/")).replace("$", "$$")


def _is_device(path: Path) -> bool:
    return os.path.exists(path) and not os.path.isfile(path)


def replace_file(path: Path, content: bytes) -> None:
    draft = path.with_name(DRAFT_PREFIX + uuid4().hex)
    try:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
