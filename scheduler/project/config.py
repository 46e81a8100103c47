"""Reads `beatwise.toml`, or `[tool.beatwise]` in `pyproject.toml`."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from beatwise.driver.options import Keywords, StrPath, gather, several
from beatwise.driver.session import Search
from beatwise.project.artifacts import Artifact, library_artifacts
from beatwise.project.library.lookup import kernels_matching
from beatwise.support.errors import InputError, Origin, suggestion
from beatwise.support.files import identity

_FORMAT = 1
_OWN, _SHARED = "beatwise.toml", "pyproject.toml"
_Kinds = Mapping[str, tuple[type, ...]]
_SEARCH: _Kinds = {"effort": (int,), "unroll": (int, str), "rewrite": (bool,)}
_KEYWORDS: _Kinds = {
    **dict.fromkeys(("alias", "memory", "returns", "live-out", "scratch"), (str,)),
    **dict.fromkeys(("reserve", "region"), (str,)),
    **dict.fromkeys(("functions", "assume", "contract"), (list, str)),
    **dict.fromkeys(("include-dirs", "defines", "undefines"), (list, str)),
    "max-stack": (int,),
}
_SETTINGS: _Kinds = {"cpu": (str,), **_KEYWORDS, **_SEARCH}
_TOP: _Kinds = {"format": (int,), "kernel": (list,), "library": (list,), **_SETTINGS}
_KERNEL: _Kinds = {"source": (str,), "output": (str,), **_SETTINGS}
_LIBRARY: _Kinds = {
    "kernels": (list, str),
    "folder": (str,),
    "header": (str,),
    "parameters": (dict,),
    **_SEARCH,
}
_NAMES = {str: "text", int: "a number", bool: "true or false", list: "a list", dict: "a table"}


@dataclass(frozen=True)
class Project:
    file: Path
    artifacts: tuple[Artifact, ...]

    @property
    def lock(self) -> Path:
        """Each project in a folder has its own."""
        return self.file.with_name(
            f"{'beatwise' if self.file.name == _SHARED else self.file.stem}.lock"
        )

    @property
    def inputs(self) -> list[Path]:
        """Those that it names itself."""
        sources = (each.folder / each.source for each in self.artifacts if each.content is None)
        return [self.file, self.lock, *sources]

    def select(self, outputs: Sequence[StrPath]) -> tuple[Artifact, ...]:
        known = {identity(artifact.output): artifact for artifact in self.artifacts}
        chosen = {identity(output): output for output in several(outputs)}
        for key, output in chosen.items():
            if key not in known:
                hint = suggestion(output, (str(each.output) for each in self.artifacts))
                raise InputError(f"{self.file} lists no output '{output}'{hint}")
        return tuple(known[key] for key in chosen or known)


def load_project(given: StrPath | None) -> Project:
    """`given` is the file or its folder. By default it is sought here, then further up."""
    if given is not None and not os.path.isdir(given):
        candidates = [Path(given)]
    else:
        above = (Path(os.path.relpath(folder)) for folder in Path.cwd().parents)
        folders = [Path(), *above] if given is None else [Path(given)]
        files = (folder / name for folder in folders for name in (_OWN, _SHARED))
        candidates = [file for file in files if file.is_file()]
    for file in candidates:
        if (project := _Reader(file).project()) is not None:
            return project
    raise InputError(f"found no {_OWN}, and no [tool.beatwise] in a {_SHARED}")


class _Reader:
    def __init__(self, file: Path) -> None:
        self._file, self._root = file, file.parent
        try:
            self._text = file.read_text(encoding="utf-8-sig")
        except OSError as error:
            raise InputError(f"cannot read {file}: {error.strerror}") from error
        except UnicodeDecodeError:
            raise InputError("a TOML file must be in UTF-8", Origin(str(file), 1)) from None
        self._lines = self._text.splitlines() or [""]

    def project(self) -> Project | None:
        top = self._parsed()
        if self._file.name == _SHARED:
            tools = top.get("tool")
            if not isinstance(tools, dict) or "beatwise" not in tools:
                return None
            top = tools["beatwise"]
        start = self._line(r"\[tool\.beatwise\]", 1)
        if isinstance(top, dict) and top.get("format", _FORMAT) != _FORMAT:
            message = f"this release reads format {_FORMAT}, not {top['format']!r}"
            raise self._error(message, self._line("format", start))
        self._check(top, _TOP, (), start)
        artifacts: dict[Hashable, Artifact] = {}
        for artifact, line in self._artifacts(top):
            if artifacts.setdefault(identity(artifact.output), artifact) != artifact:
                raise self._error(f"{artifact.output} is the output of two entries", line)
        if not artifacts:
            raise self._error("it lists no [[kernel]] and no [[library]]", start)
        project = Project(self._file, tuple(artifacts.values()))
        for source in project.inputs:
            if identity(source) in artifacts:
                raise self._error(f"will not write {source}: it is also an input", start)
        return project

    def _parsed(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self._text)
        except tomllib.TOMLDecodeError as error:
            message, _, place = str(error).rpartition(" (at ")
            line = re.match(r"line (\d+)", place)
            raise self._error(message, int(line[1]) if line else len(self._lines)) from None

    def _artifacts(self, top: Mapping[str, Any]) -> Iterator[tuple[Artifact, int]]:
        defaults = {key: value for key, value in top.items() if key in _SETTINGS}
        entries = (
            ("kernel", _KERNEL, ("source", "output"), self._kernel),
            ("library", _LIBRARY, ("kernels", "folder"), self._library),
        )
        for name, kinds, required, artifacts_of in entries:
            line = 0
            for entry in top.get(name, ()):
                line = self._line(rf"\[\[\s*(tool\.beatwise\.)?{name}\s*\]\]", line + 1)
                self._check(entry, kinds, required, line)
                try:
                    yield from ((artifact, line) for artifact in artifacts_of(defaults | entry))
                except InputError as error:
                    raise error if error.origin else self._error(error.message, line) from None

    def _kernel(self, entry: Mapping[str, Any]) -> Iterator[Artifact]:
        if "cpu" not in entry:
            raise InputError("`cpu` is missing, here and at the top")
        given = {key.replace("-", "_"): entry[key] for key in _KEYWORDS if key in entry}
        cpu, keywords = entry["cpu"], cast(Keywords, given)
        with chdir(self._root):
            gather(cpu, keywords)  # so that a wrong core is reported with its line
        output, source = Path(entry["output"]), Path(entry["source"])
        yield Artifact(self._root, output, source, cpu, None, keywords, _search(entry))

    def _library(self, entry: Mapping[str, Any]) -> Iterator[Artifact]:
        kernels = [each for name in _listed(entry["kernels"]) for each in kernels_matching(name)]
        parameters, folder = entry.get("parameters", {}), Path(entry["folder"])
        header = Path(entry["header"]) if "header" in entry else None
        return library_artifacts(kernels, parameters, folder, _search(entry), self._root, header)

    def _check(self, table: object, kinds: _Kinds, required: Sequence[str], start: int) -> None:
        if not isinstance(table, dict):
            raise self._error(f"expected a table, not {table!r}", start)
        for key, value in table.items():
            line = self._line(rf"\[*(tool\.beatwise\.)?{re.escape(key)}\s*[=\]]", start)
            if key not in kinds:
                raise self._error(f"unknown key '{key}'{suggestion(key, kinds)}", line)
            if type(value) not in kinds[key]:
                expected = " or ".join(_NAMES[kind] for kind in kinds[key])
                raise self._error(f"`{key}` takes {expected}", line)
            if str in kinds[key] and list in kinds[key] and not all(map(_is_text, _listed(value))):
                raise self._error(f"`{key}` takes a list of texts", line)
            if isinstance(value, str) and not _is_text(value):
                raise self._error(f"`{key}` is empty, or holds a null character", line)
        for key in required:
            if key not in table:
                raise self._error(f"`{key}` is missing", start)

    def _line(self, pattern: str, start: int) -> int:
        """The first line from `start` on that begins so. tomllib keeps no positions."""
        numbered = enumerate(self._lines[start - 1 :], start)
        return next((n for n, line in numbered if re.match(pattern, line.lstrip())), start)

    def _error(self, message: str, line: int) -> InputError:
        line = min(line, len(self._lines))
        return InputError(message, Origin(str(self._file), line, self._lines[line - 1]))


def _search(entry: Mapping[str, Any]) -> Search:
    return Search(**{key: entry[key] for key in _SEARCH if key in entry})


def _listed(value: str | Sequence[str]) -> Sequence[str]:
    return [value] if isinstance(value, str) else value


def _is_text(value: object) -> bool:
    return isinstance(value, str) and value != "" and "\0" not in value
