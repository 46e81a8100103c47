"""The versions that results depend on. A checkout changes without a new number, so code counts."""

from __future__ import annotations

from functools import cache
from hashlib import sha256
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path


@cache
def solver_version() -> str:
    checksum = _digest("beatwise.constraints")[:12]
    return f"beatwise {version('beatwise')} ({checksum}) with OR-Tools {version('ortools')}"


@cache
def code_digest() -> str:
    return _digest("beatwise") + _digest("beatwise.isa_models")


def _digest(package: str) -> str:
    paths = sorted(Path(str(files(package))).rglob("*"))
    texts = (path.read_text("utf-8") for path in paths if path.suffix in (".py", ".toml"))
    return sha256("".join(texts).encode()).hexdigest()
