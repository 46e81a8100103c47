"""Sums up the records that the launcher has left beside the objects of a build."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import msgspec

from beatwise.cli.launcher.records import FORMAT, SUFFIX, digest
from beatwise.support.errors import InputError
from beatwise.support.files import read_input

_STALE = "its object is gone, or was not made by the launcher"
_NAMES_SHOWN = 12
_WIDTH = 100


class Region(msgspec.Struct, frozen=True):
    label: str
    kind: str
    cycles_before: float | None  # None for source that cannot run as written
    cycles: float


class Function(msgspec.Struct, frozen=True):
    name: str
    left: str | None  # why it is not scheduled
    bytes_before: int
    bytes: int
    regions: tuple[Region, ...]  # those that have gained


class Record(msgspec.Struct, frozen=True):
    format: int
    source: str
    object: str  # its digest
    skipped: str | None
    failed: bool  # it was skipped for an error
    functions: tuple[Function, ...]


@dataclass(frozen=True)
class Summary:
    records: Sequence[Record]
    files: Sequence[Path]

    @property
    def _functions(self) -> list[Function]:
        return [function for record in self.records for function in record.functions]

    @property
    def totals(self) -> dict[str, Any]:
        scheduled = [each for each in self._functions if each.left is None]
        loops = [own for each in scheduled for own in each.regions if own.kind == "loop"]
        gains = [own.cycles_before / own.cycles for own in loops if own.cycles_before]
        return {
            "files": len(self.records),
            "failed": sum(record.failed for record in self.records),
            "functions": len(self._functions),
            "scheduled": len(scheduled),
            "loops": len(loops),
            "cycles_before": sum(own.cycles_before or own.cycles for own in loops),
            "cycles": sum(own.cycles for own in loops),
            "gain": geometric_mean(gains or [1]),
            "bytes_before": sum(each.bytes_before for each in scheduled),
            "bytes": sum(each.bytes for each in scheduled),
        }

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "totals": self.totals, "files": msgspec.to_builtins(self.records)}

    def describe(self) -> str:
        files = [(own.skipped, Path(own.source).name) for own in self.records if own.skipped]
        functions = [(own.left, own.name) for own in self._functions if own.left]
        parts = self._table(), _reasons("file", files), _reasons("function", functions), self._sum()
        return "\n\n".join(filter(None, map("\n".join, parts))) + "\n"

    def _table(self) -> Iterator[str]:
        rows = [("file", "function", "bytes", "region", "modelled cycles")]
        for record in self.records:
            for each in record.functions:
                start = Path(record.source).name, each.name, f"{each.bytes_before} -> {each.bytes}"
                for own in each.regions:
                    before = "-" if own.cycles_before is None else f"{own.cycles_before:g}"
                    unit = " a pass" if own.kind == "loop" else ""
                    rows.append((*start, own.label, f"{before} -> {own.cycles:g}{unit}"))
                    start = "", "", ""
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows if len(rows) > 1 else ():
            yield "  ".join(map(str.ljust, row, widths)).rstrip()

    def _sum(self) -> Iterator[str]:
        own = self.totals
        functions, files = _counted(own["scheduled"], "function"), _counted(own["files"], "file")
        size = f"{own['bytes_before']} -> {own['bytes']} bytes"
        yield f"{functions} scheduled in a build of {files}: {size}"
        if own["loops"]:
            cycles = (
                f"{own['cycles_before']:g} -> {own['cycles']:g} modelled cycles for a pass of each"
            )
            gain = f"{own['gain']:.2f} times as fast by geometric mean"
            yield f"{_counted(own['loops'], 'loop')} gained: {cycles}, {gain}"


def summarize(paths: Sequence[Path]) -> Summary:
    files = list(dict.fromkeys(file for path in paths for file in _record_files(path)))
    return Summary([_read(file) for file in files], files)


def _record_files(path: Path) -> list[Path]:
    found = sorted(path.rglob(f"?*{SUFFIX}")) if path.is_dir() else [Path(f"{path}{SUFFIX}")]
    if not (found := [each for each in found if each.is_file()]):
        raise InputError(f"`beatwise launch` has left no record of {path}; build with it first")
    return found


def _read(file: Path) -> Record:
    try:
        record = msgspec.json.decode(read_input(file), type=Record)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"{file} is no record of the launcher: {error}") from None
    if record.format != FORMAT:
        raise InputError(f"{file} has format {record.format}; upgrade beatwise")
    made = file.with_suffix("")
    if made.is_file() and digest(read_input(made)) == record.object:
        return record
    return msgspec.structs.replace(record, skipped=_STALE, failed=False, functions=())


def _reasons(noun: str, skipped: Sequence[tuple[str, str]]) -> Iterator[str]:
    by_reason: dict[str, list[str]] = {}
    for reason, name in skipped:
        by_reason.setdefault(reason, []).append(name)
    for reason, names in sorted(by_reason.items(), key=lambda pair: -len(pair[1])):
        yield f"{_counted(len(names), noun)} skipped: {reason}"
        listed = ", ".join(names[:_NAMES_SHOWN]) + ", ..." * (len(names) > _NAMES_SHOWN)
        yield from textwrap.wrap(listed, _WIDTH, initial_indent="    ", subsequent_indent="    ")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
