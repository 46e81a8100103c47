"""What a check returns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.registers import Unit
from beatwise.support.verdict import Side, Verdict


class Property(StrEnum):
    CONSTANT_TIME = "constant-time"
    RANGES = "ranges"
    CONGRUENCE = "congruence"
    STORES = "stores"
    CALLEE_SAVED = "callee-saved"


@dataclass(frozen=True)
class Witness:
    """The state on entry of a run that was replayed. What it leaves out is zero."""

    registers: Mapping[Unit, int] = field(default_factory=dict)
    memory: Mapping[int, int] = field(default_factory=dict)  # by the address of a word
    numbers: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # as the contract has them


@dataclass(frozen=True)
class Bound:
    """The least and the greatest value of all the elements of one output."""

    place: str
    low: int
    high: int


@dataclass(frozen=True)
class Finding:
    """The verdict on one property of one function: proved, refuted or unknown."""

    function: str
    property: Property
    verdict: Verdict
    reason: str
    place: Side | None = None  # the instruction to blame, or where the check stopped
    path: tuple[Side, ...] = ()  # how a secret gets to `place`, from its load on
    witnesses: tuple[Witness, ...] = ()  # one input, or two that differ only in secrets
    assumptions: tuple[str, ...] = ()
    bounds: tuple[Bound, ...] = ()
    headroom: float | None = None  # bits by which the tightest value could grow; `place` makes it


def place_of(at: Located) -> Side:
    return Side(None, at.origin, f"{at.place}: {at.instruction}")
