"""What a caller promises and expects. The search exploits it and the proof assumes it."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import signed
from beatwise.support.errors import Origin

STACK_ARGUMENTS = "stack"  # among what a callee takes
RELATIONS: Mapping[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}


class Alias(StrEnum):
    ANY = "any"
    INPLACE = "inplace"
    NONE = "none"


STREAM_WORDS = {Alias.ANY: "any", Alias.INPLACE: "inplace", Alias.NONE: "disjoint"}


class StreamPromise(NamedTuple):
    alias: Alias
    head: Address | None = None  # of one loop; None for all that a call runs
    label: str | None = None


class MemoryOrder(StrEnum):
    """Which accesses outside the frame and read-only data keep their order, width and number."""

    RAM = "ram"  # those at constant device addresses
    ORDERED = "ordered"  # all, but that two vector accesses may pass each other
    DEVICE = "device"  # all


def strictest(orders: Iterable[MemoryOrder]) -> MemoryOrder:
    return max(orders, key=list(MemoryOrder).index)


@dataclass(frozen=True)
class Assumption:
    """A fact about a register on entry: `register % modulus <relation> bound`."""

    text: str
    register: Unit
    signed: bool
    modulus: int | None
    relation: str  # == != < <= > >=
    bound: int | Unit
    bits: int

    def limit(self, registers: Mapping[Unit, int]) -> int:
        """The value of `bound`. A register that is left out is 0."""
        return self.bound if isinstance(self.bound, int) else self._read(self.bound, registers)

    def holds(self, registers: Mapping[Unit, int]) -> bool:
        value = self._read(self.register, registers)
        value = value % self.modulus if self.modulus else value
        return bool(RELATIONS[self.relation](value, self.limit(registers)))

    def _read(self, unit: Unit, registers: Mapping[Unit, int]) -> int:
        return signed(registers.get(unit, 0), self.bits) if self.signed else registers.get(unit, 0)


@dataclass(frozen=True)
class Numbers:
    """Integers of one type and range: an array behind a root, or the lanes of a register."""

    text: str  # the word as it was written
    place: str  # a root, or without a `count` a register or a stack argument
    offset: int  # bytes from the root
    signed: bool
    bits: int
    count: int | None
    low: int
    high: int
    table: str | None = None  # FILE.py:NAME, which gives the values
    origin: Origin | None = None

    @property
    def span(self) -> range:
        """The bytes of an array, counted from its root."""
        return range(self.offset, self.offset + (self.count or 0) * self.bits // 8)

    def meets(self, other: Numbers) -> bool:
        """Whether two arrays would overlap behind one pointer."""
        return max(self.span.start, other.span.start) < min(self.span.stop, other.span.stop)


@dataclass(frozen=True)
class Claims:
    """The part of a contract that only `check` reads."""

    inputs: tuple[Numbers, ...] = ()
    outputs: tuple[Numbers, ...] = ()
    clobbered: tuple[Numbers, ...] = ()  # arrays that it may write, though they are no outputs
    moduli: tuple[int, ...] = ()
    reference: str | None = None  # FILE.py:NAME
    reference_origin: Origin | None = None
    secret_arguments: frozenset[str] = frozenset()  # units and stack arguments, by their value
    public_arguments: frozenset[str] = frozenset()
    secret_buffers: frozenset[str] = frozenset()  # roots, where "&label" may lie in this file
    public_buffers: frozenset[str] = frozenset()
    public_parts: tuple[Numbers, ...] = ()  # of buffers that are secret otherwise


@dataclass(frozen=True)
class Watch:
    """Asks a proof that both programs put the same set of values into a register."""

    unit: Unit
    carrier: Unit  # the sticky status in which each value leaves a mark
    steps: frozenset[bool]  # whether it may step down (False) and up (True) by any constant


@dataclass(frozen=True)
class Contract:
    """The contract of one routine.

    A root is what a pointer derives from: an entry register ("r0"), a stack argument
    ("sp+4"), a symbol ("&" and the base of its Address), or a field of another ("[r0+4]").
    """

    abi: Abi = field(compare=False, repr=False)
    live_out: frozenset[Unit]  # must agree when the routine ends
    alias: Alias = Alias.ANY
    pair_aliases: tuple[tuple[str, str, Alias], ...] = ()  # exceptions to `alias`, by root
    sizes: tuple[tuple[str, int], ...] = ()  # bytes behind a root
    buffers: tuple[str, ...] = ()  # the fields that count as roots
    streams: tuple[StreamPromise, ...] = ()  # the first that covers a loop holds
    indices: frozenset[Unit] = frozenset()  # offsets, which keep a pointer within its buffer
    assumptions: tuple[Assumption, ...] = ()
    constants: Mapping[Unit, int] = field(default_factory=dict, hash=False)  # see addends.py
    returns: str | None = None  # as the user wrote it, for reports; None for the default
    # Every caller follows the AAPCS, so no pointer argument points at the stack arguments.
    standard_call: bool = False
    takes: tuple[tuple[str, frozenset[Unit]], ...] = ()  # the arguments of outside routines
    passes: frozenset[Unit] = frozenset()  # what else those read of which `takes` is silent
    reserved: frozenset[Unit] = frozenset()
    borrowable: frozenset[Unit] = frozenset()  # platform registers that this platform does not use
    watch: Watch | None = None  # no word sets it
    max_stack: int | None = None
    max_growth: Decimal | None = None  # of its code, in percent
    keep: bool = False
    memory: MemoryOrder = MemoryOrder.ORDERED
    spill_to_fp: bool = False
    scrub: bool = False
    wipes: frozenset[Address] = frozenset()  # with `scrub`: the instructions that clear
    claims: Claims = Claims()
    origin: Origin | None = None  # of the `beatwise:` comment, if there is one

    @staticmethod
    def unstated(abi: Abi) -> Contract:
        """It promises nothing, and everything is live."""
        return Contract(abi, frozenset(abi.registers.units))

    @property
    def platform(self) -> frozenset[Unit]:
        return self.abi.platform - self.borrowable

    @property
    def fixed(self) -> dict[Unit, int]:
        """The general registers whose value on entry a fact gives."""
        return {
            fact.register: fact.bound
            for fact in self.assumptions
            if fact.relation == "==" and fact.modulus is None and isinstance(fact.bound, int)
            if fact.register not in (self.abi.registers.sp, self.abi.registers.link)
        }

    @cached_property
    def strides(self) -> dict[Unit, range]:
        """The values, read as signed, that facts leave to each variable that cannot be zero."""
        units = (unit for unit in self.abi.registers.plain_units if unit not in self.constants)
        found = {unit: _range_of(unit, self.assumptions) for unit in units}
        return {unit: values for unit, values in found.items() if values and 0 not in values}

    def streams_at(self, head: Address) -> Alias:
        return next((own.alias for own in self.streams if own.head in (head, None)), Alias.ANY)

    def declared_alias(self, first: str, second: str) -> Alias:
        for one, other, alias in self.pair_aliases:
            if {one, other} == {first, second}:
                return alias
        return self.alias

    @property
    def arguments(self) -> dict[str, frozenset[Unit]]:
        """`takes`, but not with `scrub`: what a callee does not take, it may leave behind."""
        return {} if self.scrub else dict(self.takes)

    def read_by(self, taken: frozenset[Unit] | None) -> frozenset[Unit]:
        """What an outside routine reads that takes these arguments, or with None any."""
        reads = self.abi.call_reads
        return reads | self.passes if taken is None else reads - (self.abi.arguments - taken)

    def overlap_groups(self, roots: Iterable[str]) -> dict[str, str]:
        """Each root's representative, where roots linked by `any` share one."""
        group = {root: root for root in sorted(roots)}
        for first, second in combinations(list(group), 2):
            if self.declared_alias(first, second) is Alias.ANY:
                kept, dropped = sorted((group[first], group[second]))
                group = {root: kept if name == dropped else name for root, name in group.items()}
        return group


def _range_of(unit: Unit, facts: Iterable[Assumption]) -> range | None:
    """None unless they bound it, and keep it from going round at the largest signed value."""
    own = [f for f in facts if f.register == unit and not f.modulus and isinstance(f.bound, int)]
    if not own:
        return None
    half = 1 << own[0].bits - 1
    limits = {False: [0, 2 * half - 1], True: [-half, half - 1]}  # unsigned and signed
    for fact in own:
        ends, bound = limits[fact.signed], fact.limit({})
        if fact.relation in (">", ">=", "=="):
            ends[0] = max(ends[0], bound + (fact.relation == ">"))
        if fact.relation in ("<", "<=", "=="):
            ends[1] = min(ends[1], bound - (fact.relation == "<"))
    (low, high), (signed_low, signed_high) = limits[False], limits[True]
    if high < half or signed_low >= 0:
        return range(max(low, signed_low), min(high, signed_high) + 1)
    return range(signed_low, signed_high + 1) if any(fact.signed for fact in own) else None


def python_files(contracts: Iterable[Contract]) -> list[Path]:
    """Those that hold references and tables. A comment names them from its own folder."""
    claims = [contract.claims for contract in contracts]
    named = [(each.reference, each.reference_origin) for each in claims]
    named += [(numbers.table, numbers.origin) for each in claims for numbers in each.inputs]
    return [
        (Path(origin.file).parent if origin else Path()) / text.rpartition(":")[0]
        for text, origin in named
        if text is not None
    ]
