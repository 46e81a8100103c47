"""Checks a proof: that invariants are inductive, and that the programs agree when they end.

An invariant is a Pair. It covers an arrival if a witness, a value for each of its
ghosts, turns it into that arrival. Invariants and witnesses are guesses, and a wrong one fails.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from beatwise.contract import CALL_READS
from beatwise.isa_models.registers import Unit
from beatwise.isa_models.word import Word
from beatwise.verify.trusted.equality import Equalities
from beatwise.verify.trusted.execution import TRUE
from beatwise.verify.trusted.frames import Bus, frame_cells
from beatwise.verify.trusted.product import Edge, Product
from beatwise.verify.trusted.roots import entry, is_index, root_of, split
from beatwise.verify.trusted.solver import Solver
from beatwise.verify.trusted.state import MEMORY, WORLD, Gap, Key, Pair, Position, Touch
from beatwise.verify.trusted.terms import Ghost


@dataclass(frozen=True, eq=False)
class Invariant:
    pair: Pair
    witness: Callable[[Pair], dict[Word, Word]]


Invariants = Mapping[tuple[Position, Position], Invariant]


@dataclass(frozen=True)
class Checker:
    bus: Bus
    solver: Solver
    equalities: Equalities
    live_out: frozenset[Unit]
    _covered: set[tuple[Invariant, Edge]] = field(default_factory=set)

    def check(self, product: Product, start: Pair, invariants: Invariants) -> None:
        """Returns only if the programs are equivalent from `start`."""
        pending, seen = [start], {start}
        while pending:
            for edge in product.edges(pending.pop()):
                if edge.ended:
                    self.check_end(edge)
                    continue
                invariant = invariants.get((edge.original.position, edge.other.position))
                if invariant is None or not self.covers(invariant, edge, thorough=True):
                    raise Gap("an invariant is not inductive", edge.original.facts)
                if invariant.pair not in seen:
                    seen.add(invariant.pair)
                    pending.append(invariant.pair)

    def check_end(self, edge: Edge) -> None:
        original, other, facts = edge.original, edge.other, edge.original.facts
        assert original.target is not None and other.target is not None
        keys: list[Key] = [WORLD, MEMORY, *sorted(self.live_out | {"sp"})]
        if original.tail_call or other.tail_call:
            keys += [*sorted(CALL_READS), "lr"]
        keys += sorted({*frame_cells(original.values), *frame_cells(other.values)})
        names = ["the return target", *map(describe, keys)]
        mine = [original.target, *(self.bus.read(original.values, key) for key in keys)]
        theirs = [other.target, *(self.bus.read(other.values, key) for key in keys)]
        differing = self._first_difference(facts, mine, theirs, thorough=True)
        if differing is not None:
            raise Gap(f"{names[differing]} may differ at the end", facts)
        if not self._accesses_allowed(edge, (), thorough=True):
            raise Gap("the other may make an access that the original does not", facts)

    def covers(self, invariant: Invariant, edge: Edge, thorough: bool) -> bool:
        """Without `thorough`, only terms of the same structure count as equal."""
        if (invariant, edge) not in self._covered and self._covers(invariant, edge, thorough):
            self._covered.add((invariant, edge))
        return (invariant, edge) in self._covered

    def _covers(self, invariant: Invariant, edge: Edge, thorough: bool) -> bool:
        pair, arrival = invariant.pair, edge.arrival()
        witness = invariant.witness(arrival)
        if pair.place != arrival.place or not all(map(_is_admissible, witness.items())):
            return False

        def instance(term: Word) -> Word:
            return self.bus.memories.substitute(term, witness)

        for claimed, actual in ((pair.original, arrival.original), (pair.other, arrival.other)):
            if not actual.values.keys() <= claimed.values.keys():
                return False
            mine = [instance(term) for term in claimed.values.values()]
            theirs = [self.bus.read(actual.values, key) for key in claimed.values]
            if self._first_difference(arrival.facts, mine, theirs, thorough) is not None:
                return False
        promised = [
            Touch(touch.store, instance(touch.address), touch.alignment, instance(touch.enable))
            for touch in pair.owed
        ]
        if not self._accesses_allowed(edge, promised, thorough):
            return False
        return not self.solver.doubtful(arrival.facts, [instance(fact) for fact in pair.facts])

    def _first_difference(
        self, facts: Sequence[Word], mine: Sequence[Word], theirs: Sequence[Word], thorough: bool
    ) -> int | None:
        differing = [i for i, (a, b) in enumerate(zip(mine, theirs, strict=True)) if a is not b]
        if not differing or not thorough:
            return differing[0] if differing else None
        goals = [mine[i] for i in differing]
        rewritten = self.equalities.rewrite([theirs[i] for i in differing], goals)
        for index, goal, term in zip(differing, goals, rewritten, strict=True):
            if not self.equalities.equal(facts, goal, term):
                return index
        return None

    def _accesses_allowed(self, edge: Edge, promised: Sequence[Touch], thorough: bool) -> bool:
        """Whether the original makes or owes each access of the other, as strictly aligned."""
        allowed = dict.fromkeys((*edge.original.touches, *promised))
        made = dict.fromkeys((*edge.source.owed, *edge.other.touches))
        extra = [touch for touch in made if touch not in allowed and not self._harmless(touch)]
        if not extra:
            return True
        if thorough:
            terms = self.equalities.rewrite(_terms(extra), _terms(allowed))
            for number, touch in enumerate(extra):
                address, enable = terms[2 * number : 2 * number + 2]
                if root_of(touch.address) in (None, root_of(address)):
                    extra[number] = Touch(touch.store, address, touch.alignment, enable)
        footprint = _Footprint(allowed)
        facts = edge.original.facts
        return all(
            touch in allowed
            or (footprint.contains(touch) and self._aligned(facts, footprint, touch))
            or (thorough and self.solver.implies(facts, touch.enable.eq(0)))
            for touch in extra
        )

    def _harmless(self, touch: Touch) -> bool:
        if touch.enable.value == 0:
            return True
        size, symbols = touch.enable.width, self.bus.memories.symbols
        known = symbols.constant_at(*split(touch.address), size, touch.alignment)
        return known is not None and not touch.store

    def _aligned(self, facts: Sequence[Word], footprint: _Footprint, touch: Touch) -> bool:
        base, offset = split(touch.address)
        known = [(0, 4)] if base is entry("sp") else []
        for own_offset, alignment in (*known, *footprint.alignments(base, touch.enable)):
            if alignment % touch.alignment == 0 and (offset - own_offset) % touch.alignment == 0:
                return True
        return self.solver.implies(facts, (touch.address & (touch.alignment - 1)).eq(0))


class _Footprint:
    """The bytes that a set of accesses reads and writes."""

    def __init__(self, touches: Iterable[Touch]) -> None:
        self._bytes: set[tuple[Word, int, bool, Word]] = set()
        self._alignments: dict[tuple[Word, Word | None], set[tuple[int, int]]] = {}
        for touch in touches:
            base, offset = split(touch.address)
            for byte in range(touch.enable.width):
                for store in {False, touch.store}:
                    self._bytes.add((base, offset + byte, store, touch.enable.bit(byte)))
            when = None if touch.enable.value else touch.enable
            found = self._alignments.setdefault((base, when), set())
            found.add((offset % touch.alignment, touch.alignment))

    def contains(self, touch: Touch) -> bool:
        base, offset = split(touch.address)
        return all(
            bit.value == 0
            or any((base, offset + byte, touch.store, on) in self._bytes for on in (bit, TRUE))
            for byte, bit in enumerate(map(touch.enable.bit, range(touch.enable.width)))
        )

    def alignments(self, base: Word, enable: Word) -> list[tuple[int, int]]:
        """The (offset, alignment) pairs that hold whenever an access with `enable` happens."""
        return [pair for when in (None, enable) for pair in self._alignments.get((base, when), ())]


def describe(key: Key) -> str:
    return f"the stack at entry sp{4 * key:+}" if isinstance(key, int) else key


def _terms(touches: Iterable[Touch]) -> list[Word]:
    return [term for touch in touches for term in (touch.address, touch.enable)]


def _is_admissible(binding: tuple[Word, Word]) -> bool:
    ghost, value = binding
    if not isinstance(ghost.detail, Ghost) or ghost.width != value.width:
        return False
    return not ghost.detail.index or is_index(value)
