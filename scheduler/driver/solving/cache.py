"""Answers and results kept on disk, one to a file.

A file appears by renaming and carries a checksum, so no lock is needed and a kill leaves nothing
that could be misread. Every failure of the disk counts as a miss.
"""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from dataclasses import astuple, dataclass
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_dir

from beatwise.constraints.formula import Failure
from beatwise.constraints.problem import Schedule
from beatwise.constraints.solver import Answer
from beatwise.driver.solving.version import solver_version
from beatwise.support.errors import InputError
from beatwise.support.files import DRAFT_PREFIX, replace_file

_DEFAULT_MEBIBYTES = 256
_SHARDS = 256  # each is held to its share of the limit, so a write never lists the whole cache
_BLOCK_BYTES = 4096  # the least that a file takes
_OURS = re.compile(rf"[0-9a-f]{{62}}|{re.escape(DRAFT_PREFIX)}[0-9a-f]+")


def default_folder() -> Path:
    return Path(os.environ.get("BEATWISE_CACHE") or user_cache_dir("beatwise", appauthor=False))


def size_limit() -> int:
    given = os.environ.get("BEATWISE_CACHE_SIZE") or str(_DEFAULT_MEBIBYTES)
    if not re.fullmatch("[1-9][0-9]{0,8}", given):
        raise InputError(f"BEATWISE_CACHE_SIZE takes a positive number of MiB, not '{given}'")
    return int(given) << 20


@dataclass(frozen=True)
class Cache:
    folder: Path
    limit: int  # bytes

    def get(self, key: str) -> Answer | None:
        with suppress(ValueError, TypeError, KeyError):
            return _decoded(self.read(key) or b"")
        return None

    def put(self, key: str, answer: Answer) -> None:
        self.write(key, _encoded(answer))

    def read(self, key: str) -> bytes | None:
        path, checksum, body = self._path(key), b"", b""
        with suppress(OSError):
            checksum, _, body = path.read_bytes().partition(b"\n")
            os.utime(path)
        return body if checksum == _checksum(path, body) else None

    def write(self, key: str, body: bytes) -> None:
        if len(body) > self.limit // _SHARDS:  # it would push out all its neighbours, then itself
            return
        path = self._path(key)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, _checksum(path, body) + b"\n" + body)
            self._trim(path.parent)

    def _path(self, key: str) -> Path:
        name = sha256(f"{solver_version()} {key}".encode()).hexdigest()
        return self.folder / "answers" / name[:2] / name[2:]

    def _trim(self, shard: Path) -> None:
        """Drops what was used longest ago."""
        entries = [(path.stat(), path) for path in shard.iterdir() if _OURS.fullmatch(path.name)]
        room = self.limit // _SHARDS
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
            room -= status.st_size + -status.st_size % _BLOCK_BYTES
            if room < 0:
                path.unlink(missing_ok=True)


def _checksum(path: Path, body: bytes) -> bytes:
    return sha256(path.name.encode() + body).hexdigest().encode()


def _encoded(answer: Answer) -> bytes:
    result = answer.result.name if isinstance(answer.result, Failure) else astuple(answer.result)
    return json.dumps([result, answer.conclusive, answer.spent], separators=(",", ":")).encode()


def _decoded(body: bytes) -> Answer:
    result, conclusive, spent = json.loads(body)
    if isinstance(result, str):
        return Answer(Failure[result], conclusive, spent, cached=True)
    length, times, modes, registers = result
    schedule = Schedule(length, tuple(times), tuple(modes), tuple(registers))
    return Answer(schedule, conclusive, spent, cached=True)
