"""A core: what it can run and how long that takes, read from its timing file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib.resources import files
from itertools import product

from beatwise.isa_models.base.form import all_forms
from beatwise.isa_models.base.timing_classes import TimingClass
from beatwise.isa_models.base.timing_file import CORE_NAMES, Table, TimingFileError, read_tables

__all__ = [
    "CORE_NAMES",
    "ClassTiming",
    "Core",
    "Forwarding",
    "Hazard",
    "Pairing",
    "Penalties",
    "load_core",
    "read_core",
]


@dataclass(frozen=True)
class ClassTiming:
    issue: int = 1  # cycles before the next instruction can issue
    issue_per_word: float = 0  # more of them for each word moved, rounded up in total
    fastest: int | None = None  # `issue` on the smallest operands, where it depends on them
    accesses_per_cycle: int = 0  # lanes of a gather or scatter; if set, many lanes take longer
    banks: int = 0  # of one word each; lanes of one cycle that meet in a bank take turns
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
    operand: str  # "address", "data", or "shifted" for the data that goes through the shifter
    cycles: int


@dataclass(frozen=True)
class Hazard:
    """A `second` cannot issue exactly `distance` cycles after a `first`."""

    name: str
    first: frozenset[TimingClass]
    second: frozenset[TimingClass]
    distance: int
    bank_bytes: int = 0  # if set, addresses this far apart, modulo twice this, are exempt
    writes_back: bool = False  # it holds only for a `second` that updates its base


@dataclass(frozen=True)
class Penalties:
    """Cycles that an event costs. docs/timing.md says when each applies."""

    taken_branch: int = 0
    direct_branch: int = 0
    register_branch: int = 0
    loaded_branch: int = 0
    straddling_target: int = 0
    straddling_transfer: int = 0
    loop_entry: int = 0
    unaligned_access: int = 0


@dataclass(frozen=True)
class Pairing:
    """A 16-bit `second` issues in the cycle of the 16-bit `first` before it."""

    first: frozenset[TimingClass]
    second: frozenset[TimingClass]
    one_simple: bool = False  # one of the two must need no more than the second, small ALU


@dataclass(frozen=True, eq=False)
class Core:
    name: str  # one of CORE_NAMES
    triple: str
    features: frozenset[str]  # of "dsp", "fp", "fp64", "v8.1m", "mve"
    errata: frozenset[str] = frozenset()
    issue_width: int = 1
    label: str = ""  # for reports: the name, or the user's timing file
    classes: Mapping[TimingClass, ClassTiming] = field(default_factory=dict)
    forwardings: tuple[Forwarding, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    penalties: Penalties = Penalties()
    pairings: tuple[Pairing, ...] = ()

    @cached_property
    def forwarded(self) -> Mapping[tuple[TimingClass, TimingClass, str], Mapping[str, int]]:
        """The forwardings summed: by producer, consumer and result, the cycles for each operand."""
        sums: dict[tuple[TimingClass, TimingClass, str], dict[str, int]] = {}
        for path in self.forwardings:
            for producer, consumer in product(path.producers, path.consumers):
                cycles = sums.setdefault((producer, consumer, path.result), {})
                cycles[path.operand] = cycles.get(path.operand, 0) + path.cycles
        return sums

    @cached_property
    def hazards_of(self) -> Mapping[TimingClass, tuple[Hazard, ...]]:
        """For each class, the hazards in which it comes second."""
        return {each: tuple(h for h in self.hazards if each in h.second) for each in TimingClass}

    @cached_property
    def address_period(self) -> int:
        """Timing depends on the address of an access only modulo this."""
        return max([4, *(2 * hazard.bank_bytes for hazard in self.hazards)])


_UNTIMED = {
    core.name: core
    for core in (
        Core(
            "cortex-m55",
            "thumbv8.1m.main-none-eabi",
            frozenset(["dsp", "fp", "fp64", "v8.1m", "mve"]),
        ),
        Core("cortex-m4", "thumbv7em-none-eabi", frozenset(["dsp", "fp"])),
        Core("cortex-m3", "thumbv7m-none-eabi", frozenset(), errata=frozenset(["602117"])),
    )
}


@cache
def load_core(name: str) -> Core:
    """The core called `name`, one of CORE_NAMES."""
    text = files("beatwise.isa_models.cores").joinpath(f"{name}.toml").read_text()
    return _timed(_UNTIMED[name], read_tables(text), name)


def read_core(text: str, label: str) -> Core:
    """The core that a user's timing file describes. Raises TimingFileError."""
    tables = read_tables(text)
    name = tables["core"]
    core = _timed(load_core(name) if tables.get("inherit") else _UNTIMED[name], tables, label)
    needed = {form.timing for form in all_forms().values() if form.features <= core.features}
    if missing := sorted(needed - core.classes.keys()):
        raise TimingFileError(
            f"there is no timing for {', '.join(missing)}; add it, or say `inherit = true` "
            f"to take what is left out from {name}"
        )
    return core


def _timed(base: Core, tables: Table, label: str) -> Core:
    """Classes, penalties and hazards replace those of the same name; forwardings add up."""
    classes = {
        member: ClassTiming(**{key: row[key] for key in row if key != "classes"})
        for row in tables["timing"]
        for member in row["classes"]
    }
    hazards = (*base.hazards, *(Hazard(**row) for row in tables["hazard"]))
    penalties = {row["name"]: row["cycles"] for row in tables["penalty"]}
    return replace(
        base,
        label=label,
        classes={**base.classes, **classes},
        forwardings=(*base.forwardings, *(Forwarding(**row) for row in tables["forwarding"])),
        hazards=tuple({hazard.name: hazard for hazard in hazards}.values()),
        penalties=replace(base.penalties, **penalties),
        pairings=tuple(Pairing(**row) for row in tables["pairing"]) or base.pairings,
    )
