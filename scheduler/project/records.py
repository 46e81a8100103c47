"""`beatwise.lock`: what each output was made from, and how fast it was."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir

from beatwise.project.config import Project
from beatwise.support.errors import InputError, Origin
from beatwise.support.files import write_result

_FORMAT = 1


@dataclass(frozen=True)
class Record:
    inputs: str  # a digest of the source, what it includes, and the options
    output: str  # a digest
    cycles: Mapping[str, float]  # modelled, by function and by loop
    model: str | None = None  # a digest of the timing behind them; earlier releases kept none


class Records:
    def __init__(self, project: Project) -> None:
        self._project, self.file = project, project.lock
        self._known = self._read()

    def of(self, output: Path) -> Record | None:
        return self._known.get(self._key(output))

    def update(self, changes: Mapping[Path, Record]) -> None:
        """Keeps what other builds have recorded meanwhile, and drops outputs no longer listed."""
        listed = {self._key(artifact.output) for artifact in self._project.artifacts}
        with _locked(self.file):
            before = self._read()
            after = before | {self._key(output): record for output, record in changes.items()}
            self._known = {key: after[key] for key in sorted(after.keys() & listed)}
            if self._known != before:
                write_result(str(self.file), _encoded(self._known))

    def _key(self, output: Path) -> str:
        try:
            return Path(os.path.relpath(output, self.file.parent)).as_posix()
        except ValueError:  # on another drive
            return output.as_posix()

    def _read(self) -> dict[str, Record]:
        try:
            stored = json.loads(self.file.read_bytes())
            if stored["format"] != _FORMAT:
                message = f"this release reads format {_FORMAT}, not {stored['format']!r}"
                raise InputError(message, Origin(str(self.file), 1))
            models, outputs = stored.get("models", {}), stored["outputs"]
            return {key: _record(models.get(key), **fields) for key, fields in outputs.items()}
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise InputError(f"cannot read {self.file}: {error.strerror}") from error
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            message = "this file is damaged; restore it, or delete it and run `beatwise build`"
            raise InputError(message, Origin(str(self.file), getattr(error, "lineno", 1))) from None


def _encoded(records: Mapping[str, Record]) -> bytes:
    """The models stand apart, where earlier releases pass over them."""
    outputs = {key: asdict(record) for key, record in records.items()}
    models = {key: model for key, fields in outputs.items() if (model := fields.pop("model"))}
    stored = {"format": _FORMAT, "outputs": outputs} | ({"models": models} if models else {})
    return f"{json.dumps(stored, indent=1)}\n".encode()


def _record(model: str | None, inputs: str, output: str, cycles: Mapping[str, float]) -> Record:
    if not all(type(count) in (int, float) and count >= 0 for count in cycles.values()):
        raise ValueError(cycles)
    return Record(inputs, output, cycles, model)


def _locked(path: Path) -> AbstractContextManager[object]:
    """Against other builds of the same project. The system lets go when a process dies."""
    from filelock import FileLock  # slow to import, and only a build needs it

    # In the temporary folder, so that none is left in the project. Each user has their own.
    name = sha256(os.fsencode(f"{os.path.expanduser('~')} {path.resolve()}")).hexdigest()
    return FileLock(Path(gettempdir(), f"beatwise-{name}.lock"))
