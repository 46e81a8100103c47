"""What the arguments of a function are, by its use of them.

Pointers, counts and strides are public. Any other argument may as well be a secret, so a use of
it that shows in the time leaves the verdict open.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from beatwise.check.secrets.counters import Counter
from beatwise.check.secrets.flows import ANYWHERE, NUMBER, Way, argument_of, arguments_in, flows_of
from beatwise.check.secrets.state import TaintState
from beatwise.check.secrets.values import Value, is_pointer
from beatwise.frontend.contract.addresses import is_field
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.word import Word, signed, summands, walk

_LARGEST_OFFSET = 1 << 20  # a greater constant in an address is itself the pointer


class LeakKind(StrEnum):
    BRANCH = "a branch"
    LOOP = "a loop count"
    ADDRESS = "an address"
    GUARD = "whether an access is made"
    SKIP = "whether an instruction is skipped"
    TIME = "the time of an instruction"


class Use(NamedTuple):
    kind: LeakKind
    at: Located
    value: Value


class Exposure(NamedTuple):
    """Arguments that show in the time of an instruction."""

    kind: LeakKind
    at: Located
    arguments: frozenset[str]


@dataclass
class Uses:
    """What an analysis has seen of the arguments."""

    shown: dict[Use, None] = field(default_factory=dict)
    # By loop and by counted exit, the arguments that the exit depends on.
    exits: dict[Counter, dict[Located, frozenset[str]]] = field(default_factory=dict)
    steps: set[str] = field(default_factory=set)  # a loop adds them to a value in each pass

    def note(self, kind: LeakKind, at: Located, value: Value) -> None:
        if value.flows:
            self.shown[Use(kind, at, value)] = None

    def note_exit(self, loop: Counter, at: Located, condition: Value) -> None:
        exits = self.exits.setdefault(loop, {})
        exits[at] = arguments_in(condition.flows).union(exits.get(at, ()))

    def note_pass(self, before: TaintState, after: TaintState) -> None:
        for key, value in before.values.items():
            old, new = value.term, after.get(key).term
            if old is None or new is None or old is new or new.width != 32:
                continue
            if value.flows <= flows_of(new) and (new - old).value is None:
                self.steps |= arguments_in(flows_of(new - old) - value.flows)


class Roles:
    def __init__(self, uses: Uses, contract: Contract) -> None:
        self._uses, self._contract = uses, contract
        self.public = contract.claims.public_arguments
        self._addresses = {use.value for use in uses.shown if use.kind is LeakKind.ADDRESS}
        self._in_buffers = [address for address in self._addresses if not _in_table(address)]

    @cached_property
    def pointers(self) -> frozenset[str]:
        pointers = {root for root in _buffers(self._contract) if not is_field(root)}
        tested = (own for exits in self._uses.exits.values() for own in exits.values())
        numbers = self.public.union(self._uses.steps, *tested)
        # Beside a word from memory, which may be the pointer, an argument may be the index.
        for address in (each for each in self._in_buffers if ANYWHERE not in each.roots):
            added = {flow.argument for flow in address.flows if flow.way is Way.ADDED}
            summed = added.intersection(_multiples(address))
            if address.term is not None and not summed:  # a choice of pointers, or an aligned one
                pointers |= added
            elif len(bases := summed or added) == 1 or len(bases := bases - numbers) == 1:
                pointers |= bases
        return frozenset(pointers)

    @cached_property
    def counts(self) -> frozenset[str]:
        """An argument that only some exits of a loop test is one that it searches for."""
        counts, sought = set[str](), set[str]()
        for exits in self._uses.exits.values():
            tested = [own - self.pointers - self.public for own in exits.values()]
            counts.update(*tested)
            sought.update(*(one ^ other for one, other in combinations(filter(None, tested), 2)))
        return frozenset(counts - sought)

    @cached_property
    def strides(self) -> frozenset[str]:
        offsets = {flow.argument for each in self._in_buffers for flow in each.flows}
        offsets -= self.pointers | self.counts
        return frozenset(
            name for name in offsets if self._walks_by(name) or self._spaces_rows(name)
        )

    def exposures(self, known: Set[str] = frozenset()) -> Iterator[Exposure]:
        """Of arguments not declared public. Those `known` count only in variable-time operands."""
        for kind, at, value in self._uses.shown:
            shown = arguments_in(value.flows) - self.public
            if shown := shown if kind is LeakKind.TIME else shown - known:
                yield Exposure(kind, at, shown)

    def doubts(self, trusting_counts: bool = True) -> Iterator[Exposure]:
        """The uses that are not those of a pointer, a count or a stride."""
        plain = self.pointers | (self.counts if trusting_counts else frozenset())
        for kind, at, value in self._uses.shown:
            strided = kind is LeakKind.ADDRESS and not _in_table(value)
            shown = {
                argument
                for argument, way in value.flows
                if kind is LeakKind.TIME or argument not in plain
                if not (strided and way is not Way.MIXED and argument in self.strides)
            }
            if shown := shown - self.public:
                yield Exposure(kind, at, frozenset(shown))

    def _walks_by(self, name: str) -> bool:
        """Whether an address moves by it in each pass of a loop."""
        return any(
            name in self._uses.steps
            if address.term is None
            else _times_a_counter(address.term, name)
            for address in self._in_buffers
            if name in arguments_in(address.flows)
        )

    def _spaces_rows(self, name: str) -> bool:
        """Whether one buffer is accessed at several multiples of it. `t[0] + t[i]` is no such case,
        so beside the multiple 0 it takes two more, or an offset in bytes to wider elements."""
        seen: dict[frozenset[str], set[int]] = {}
        for address in self._in_buffers:
            arguments = arguments_in(address.flows)
            multiple = _multiples(address).get(name) if name in arguments else 0
            if multiple is not None:
                seen.setdefault(arguments & self.pointers, set()).add(multiple)
        wide = all(
            sum(access.size for access in at.instruction.effect.accesses) > 1
            for kind, at, value in self._uses.shown
            if kind is LeakKind.ADDRESS and name in arguments_in(value.flows)
        )
        return any(len(own - {0}) > 1 or (wide and own == {0, 1}) for own in seen.values())


def in_order(arguments: Iterable[str]) -> list[str]:
    return sorted(arguments, key=lambda name: ("+" in name, name[0], len(name), name))


def _buffers(contract: Contract) -> Iterator[str]:
    claims = contract.claims
    arrays = (*claims.inputs, *claims.outputs, *claims.clobbered, *claims.public_parts)
    yield from (own.place for own in arrays if own.count is not None)
    yield from (*claims.secret_buffers, *claims.public_buffers, *dict(contract.sizes))
    yield from (root for *pair, _ in contract.pair_aliases for root in map(str, pair))


def _in_table(address: Value) -> bool:
    """Whether its pointer is known, so that any other argument in it is an index."""
    if address.term is not None and abs(signed(summands(address.term)[0], 32)) > _LARGEST_OFFSET:
        return True
    roots = address.roots - {NUMBER}
    return bool(roots) and all(map(is_pointer, roots))


def _times_a_counter(address: Word, name: str) -> bool:
    return any(
        name in arguments_in(flows_of(product))
        and any(isinstance(part.detail, Counter) for part in walk([product]))
        for product in walk([address])
        if product.op == "mul"
    )


def _multiples(address: Value) -> dict[str, int]:
    atoms = () if address.term is None else summands(address.term)[1]
    return {name: factor for atom, factor in atoms if (name := argument_of(atom)) is not None}
