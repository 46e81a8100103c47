"""A core: what it can run and how long that takes, read from its timing file."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from beatwise.isa_models.timing_classes import TimingClass

CORE_NAMES = ("cortex-m55", "cortex-m4", "cortex-m3")


@dataclass(frozen=True)
class ClassTiming:
    issue: int = 1  # cycles before the next instruction can issue
    issue_per_word: float = 0  # more of them for each word moved, rounded up in total
    pipe: str | None = None
    occupancy: int = 1  # cycles for which the pipe is blocked
    latency: int = 1  # from the last issue cycle to a consumer; 1 is back to back
    writeback_latency: int = 1  # the same for an updated base register


@dataclass(frozen=True)
class Forwarding:
    """Cycles added to (or taken from) the latency between two classes."""

    producers: frozenset[TimingClass]
    consumers: frozenset[TimingClass]
    result: str  # "value" or "writeback"
    operand: str  # "address" or "data"
    cycles: int


@dataclass(frozen=True)
class Hazard:
    """A `second` cannot issue exactly `distance` cycles after a `first`."""

    name: str
    first: frozenset[TimingClass]
    second: frozenset[TimingClass]
    distance: int
    bank_bytes: int = 0  # if set, addresses this far apart, modulo twice this, are exempt


@dataclass(frozen=True, eq=False)
class Core:
    name: str
    triple: str
    features: frozenset[str]  # of "dsp", "fp", "fp64", "v8.1m", "mve"
    errata: frozenset[str]
    issue_width: int
    taken_branch: int  # cycles lost when a branch is taken
    loop_entry: int  # cycles lost at the first `le` of a loop
    classes: Mapping[TimingClass, ClassTiming]
    forwardings: tuple[Forwarding, ...]
    hazards: tuple[Hazard, ...]


@cache
def load_core(name: str) -> Core:
    """The core called `name`, one of CORE_NAMES."""
    data = tomllib.loads(files("beatwise.isa_models.cores").joinpath(f"{name}.toml").read_text())
    return Core(
        name=name,
        triple=data["triple"],
        features=frozenset(data["features"]),
        errata=frozenset(data.get("errata", ())),
        issue_width=data["issue_width"],
        taken_branch=data["branches"]["taken"],
        loop_entry=data["branches"].get("loop_entry", 0),
        classes={
            TimingClass(member): ClassTiming(**_figures(row, "classes"))
            for row in data["timing"]
            for member in row["classes"]
        },
        forwardings=tuple(
            Forwarding(**_with_classes(row, "producers", "consumers"))
            for row in data.get("forwarding", ())
        ),
        hazards=tuple(
            Hazard(**_with_classes(row, "first", "second")) for row in data.get("hazard", ())
        ),
    )


def _figures(row: Mapping[str, Any], *left_out: str) -> dict[str, Any]:
    return {key: row[key] for key in row if key not in ("source", "confidence", *left_out)}


def _with_classes(row: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return _figures(row) | {key: _class_set(row[key]) for key in keys}


def _class_set(names: list[str] | dict[str, list[str]]) -> frozenset[TimingClass]:
    """A list of classes, or `{ except = [...] }` for all others."""
    if isinstance(names, dict):
        return frozenset(TimingClass) - _class_set(names["except"])
    return frozenset(map(TimingClass, names))
