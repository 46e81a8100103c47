"""All that an answer depends on besides its query."""

from __future__ import annotations

from functools import cache
from hashlib import sha256
from importlib.metadata import version
from importlib.resources import files


@cache
def solver_version() -> str:
    """The model's own text counts too, since a checkout changes without a new version number."""
    modules = sorted(files("beatwise.constraints").iterdir(), key=lambda module: module.name)
    model = "".join(module.read_text() for module in modules if module.name.endswith(".py"))
    checksum = sha256(model.encode()).hexdigest()[:12]
    return f"beatwise {version('beatwise')} ({checksum}) with OR-Tools {version('ortools')}"
