"""The library's kernels with their recorded figures. Nothing is generated or run here."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from importlib.resources import files
from typing import Any

from beatwise.driver.options import gather
from beatwise.isa_models.targets import load_target
from beatwise.kernels.catalog import catalog
from beatwise.kernels.model import Kernel, Parameter, Published
from beatwise.report.text import columns
from beatwise.support.schema import SCHEMA


@dataclass(frozen=True)
class Figures:
    """Of one call with the default parameters, callees included. Cycles are modelled."""

    cycles: int
    cycles_as_written: int
    lower_bound: int
    code_bytes: int
    table_bytes: int
    stack_bytes: int


@dataclass(frozen=True)
class KernelEntry(Figures):
    name: str
    cpu: str
    summary: str
    parameters: Mapping[str, Parameter]  # with their defaults
    published_cycles: int | None  # the paper's best for the job, measured on hardware
    same_method_cycles: int | None  # its count for our method, where that is not its best
    authors_cycles: int | None  # their code, modelled
    compared_with: str | None
    not_like_for_like: str | None  # the reason


def entries(cpu: str | None = None) -> tuple[KernelEntry, ...]:
    """The kernels of the library, or those of each core whose features `cpu` has too."""
    recorded = json.loads(files("beatwise.kernels").joinpath("figures.json").read_bytes())
    chosen = list(catalog().values())
    if cpu is not None:
        features = gather(cpu, {}).core.features
        chosen = [own for own in chosen if load_target(own.cpu).core.features <= features]
    return tuple(entry(kernel, Figures(**recorded[kernel.name])) for kernel in chosen)


def entry(kernel: Kernel, figures: Figures) -> KernelEntry:
    others = kernel.published or Published(None, "")
    best = others.best or others.cycles
    return KernelEntry(
        **asdict(figures),
        name=kernel.name,
        cpu=kernel.cpu,
        summary=kernel.summary,
        parameters=dict(kernel.defaults),
        published_cycles=best,
        same_method_cycles=None if others.cycles == best else others.cycles,
        authors_cycles=others.modelled,
        compared_with=others.source or None,
        not_like_for_like=others.unlike,
    )


def to_json(kernels: Sequence[KernelEntry]) -> dict[str, Any]:
    return {"schema": SCHEMA, "kernels": [asdict(kernel) for kernel in kernels]}


def render(kernels: Sequence[KernelEntry]) -> str:
    rows = [["kernel", "cpu", "cycles", "published", "parameters"]]
    for kernel in kernels:
        parameters = " ".join(f"{key}={value}" for key, value in kernel.parameters.items())
        published = "*" * bool(kernel.not_like_for_like) + str(kernel.published_cycles or "-")
        rows.append([kernel.name, kernel.cpu, str(kernel.cycles), published, parameters])
    footer = "Our cycles are modelled, on the core named; published ones were measured on hardware."
    unlike = "* is not like for like; --json says why."
    return "\n".join([*columns(rows, left=(0, 1, 4)), footer, unlike]) + "\n"
