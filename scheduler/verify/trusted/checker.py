"""Checks a proof: that invariants are inductive, and that the programs agree when they end.

An invariant is a Pair. It covers an arrival if a witness, a value for each of its
ghosts, turns it into that arrival. Invariants and witnesses are guesses, and a wrong one fails.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf

from beatwise.isa_models.base.registers import RegisterFile, Unit
from beatwise.isa_models.base.word import Word, const, walk
from beatwise.verify.trusted.equality import Equalities
from beatwise.verify.trusted.execution import TRUE
from beatwise.verify.trusted.frames import Bus, frame_cells, residues
from beatwise.verify.trusted.idling import counter_steps, passes_through
from beatwise.verify.trusted.memory import cell_pieces
from beatwise.verify.trusted.product import Edge, Product
from beatwise.verify.trusted.roots import (
    hides_address,
    is_entry_sp,
    is_index,
    leaves_buffer,
    pointer_in,
    root_of,
    split,
)
from beatwise.verify.trusted.separation import separation
from beatwise.verify.trusted.simplify import Simplifier
from beatwise.verify.trusted.solver import Solver
from beatwise.verify.trusted.state import (
    MEMORY,
    RENEWED,
    WORLD,
    Endless,
    Gap,
    Key,
    Pair,
    Position,
    Touch,
)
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
    simplify: Simplifier | None
    _covered: set[tuple[Invariant, Edge]] = field(default_factory=set)

    def check(self, product: Product, start: Pair, invariants: Invariants) -> None:
        """Returns only if the programs are equivalent from `start`."""
        successors: dict[Pair, set[Pair | None]] = {start: set()}  # None is the end
        pending, arrivals = [start], dict[Edge, Pair]()
        for source in pending:
            for edge in product.edges(source):
                if edge.ended:
                    self.check_end(edge)
                    successors[source].add(None)
                    continue
                invariant = invariants.get((edge.original.position, edge.other.position))
                if invariant is None or not self.covers(invariant, edge, thorough=True):
                    raise Gap("an invariant is not inductive", edge.original.facts)
                successors[source].add(invariant.pair)
                arrivals[edge] = invariant.pair
                if invariant.pair not in successors:
                    successors[invariant.pair] = set()
                    pending.append(invariant.pair)
        ending: set[Pair | None] = {None}
        for pair in pending[::-1] * len(pending):
            ending |= {pair} if ending & successors[pair] else set()
        for pair in pending:
            self._check_on_the_way(pair, may_end=pair in ending)
        self._check_catching_up(arrivals)

    def _check_on_the_way(self, pair: Pair, may_end: bool) -> None:
        """A run may never end. So the other may be ahead only where the original can catch up."""
        keys = [WORLD] if may_end else [WORLD, MEMORY]
        mine, theirs = (
            [state.values[key] for key in keys] for state in (pair.original, pair.other)
        )
        event = theirs[0]
        while may_end and event is not mine[0] and event.op == "event":
            event = event.args[0]
        if may_end and event is mine[0]:
            return
        differ = self._first_difference(pair.facts, mine, theirs, thorough=True) is not None
        if differ or (pair.awaited and not may_end):
            raise Endless("the programs may differ before a loop that does not end", pair.facts)

    def _check_catching_up(self, arrivals: Mapping[Edge, Pair]) -> None:
        """A loop that can end may still not, so a difference may last only in one that must."""
        lasting = {edge: to for edge, to in _into_cycles(arrivals).items() if self._lags(edge)}
        for pair in dict.fromkeys(lasting.values()):
            passes = [edge for edge, to in lasting.items() if edge.source is to is pair]
            if passes and self._must_end(passes):
                lasting = {edge: to for edge, to in lasting.items() if edge not in passes}
        for edge in _into_cycles(lasting):
            raise Gap("the programs may differ in a loop that need not end", edge.original.facts)

    def _lags(self, edge: Edge) -> bool:
        """Whether they differ before `edge` in a way that the original is not making up for."""
        pair, original = edge.source, edge.original
        if pair.awaited and not original.touches:
            return True
        if any(touch.is_event and touch.enable.value != 0 for touch in original.touches):
            return False  # the other has made the same events, and each takes in the memory
        states = pair.original.values, pair.other.values
        early = [touch for touch in pair.awaited if touch.store and self._is_early(touch, edge)]
        mine, theirs = ([self._blanked(values[MEMORY], early)] for values in states)
        if original.values[WORLD] is states[0][WORLD]:
            mine, theirs = [*mine, states[0][WORLD]], [*theirs, states[1][WORLD]]
        return self._first_difference(pair.facts, mine, theirs, thorough=True) is not None

    def _is_early(self, store: Touch, edge: Edge) -> bool:
        """Whether its address varies, or the original now stores the value that the other has."""
        memory = edge.source.other.values[MEMORY]
        while memory.op == "layer" and memory.args[1] is not split(store.address)[0]:
            memory = memory.args[0]  # later stores, which may overlap it, are judged on their own
        held = self.bus.memories.load(memory, store.address, store.enable.width)
        varies = any(isinstance(term.detail, Ghost) for term in walk([store.address]))
        return varies or held in edge.original.stored

    def _blanked(self, memory: Word, stores: Sequence[Touch]) -> Word:
        for store in stores:
            base, offset = split(store.address)
            for cell, *_ in cell_pieces(offset, store.enable.width):
                memory = self.bus.memories.store(memory, base + 4 * cell, const(0), const(15, 4))
        return self.bus.memories.without_idle_stores(memory) if stores else memory

    def _must_end(self, passes: Sequence[Edge]) -> bool:
        """Whether they all move one counter alike, and it comes to where none of them goes on."""
        before = passes[0].source.original.values
        first, *rest = (counter_steps(before, edge.original.values) for edge in passes)
        return any(
            all(self.solver.implies(edge.original.facts, ~stop) for edge in passes)
            for key, step in first.items()
            if all(steps.get(key) == step for steps in rest)
            for stop in passes_through(before[key], step)
        )

    def check_end(self, edge: Edge) -> None:
        original, other, facts = edge.original, edge.other, edge.original.facts
        assert original.target is not None and other.target is not None
        abi = self.bus.abi
        keys: list[Key] = [WORLD, MEMORY, *sorted(self.live_out | abi.always_live)]
        if original.tail_call or other.tail_call:
            keys += [*sorted(self.bus.contract.read_by(None)), abi.registers.link, RENEWED]
        keys += sorted({*frame_cells(original.values), *frame_cells(other.values)})
        names = ["the return target", *(describe(key, abi.registers) for key in keys)]
        mine = [original.target, *(self.bus.read(original.values, key) for key in keys)]
        theirs = [other.target, *(self.bus.read(other.values, key) for key in keys)]
        differing = self._first_difference(facts, mine, theirs, thorough=True)
        if differing is not None:
            raise Gap(f"{names[differing]} may differ at the end", facts)
        if not self._accesses_allowed(edge, (), thorough=True):
            raise Gap("the other may make an access that the original does not", facts)
        if not self._numbers_kept(edge, (), thorough=True):
            raise Gap("the vector accesses may differ in number, or pass others", facts)
        if self.bus.contract.scrub:
            self._check_residue(edge)

    def _check_residue(self, edge: Edge) -> None:
        """Each register and dead word of the stack is as in the original, clear, or not used."""
        original, other = edge.original.values, edge.other.values
        registers, entry = self.bus.abi.registers, self.bus.entry
        for key in (*registers.data_units, *sorted({*residues(original), *residues(other)})):
            mine, theirs = self.bus.read(original, key), self.bus.read(other, key)
            is_link = mine is entry(registers.link) and key != registers.link
            is_wiped = mine.op == "const" or is_link
            unused = theirs is (entry(key) if key in registers.units else self.bus.read({}, key))
            if theirs.value == 0 or (unused and not is_wiped):
                continue
            if self._first_difference(edge.original.facts, [mine], [theirs], True) is not None:
                raise Gap(f"{key} may hold what the original does not leave", edge.original.facts)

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

        oldest = min((ghost.serial for ghost in witness), default=inf)

        def instance(term: Word) -> Word:
            if term.serial < oldest or term in witness:  # a term is made after its parts
                return witness.get(term, term)
            return self.bus.memories.substitute(term, witness)

        for claimed, actual in ((pair.original, arrival.original), (pair.other, arrival.other)):
            if not actual.values.keys() <= claimed.values.keys():
                return False
            mine = [instance(term) for term in claimed.values.values()]
            theirs = [self.bus.read(actual.values, key) for key in claimed.values]
            if any(map(self._loses_root, claimed.values.values(), mine)):
                return False
            if self._first_difference(arrival.facts, mine, theirs, thorough) is not None:
                return False
        promised = [touch.with_terms(instance) for touch in pair.awaited]
        if not self._accesses_allowed(edge, promised, thorough):
            return False
        if not self._numbers_kept(edge, promised, thorough):
            return False
        return not self.solver.doubtful(arrival.facts, [instance(fact) for fact in pair.facts])

    def _loses_root(self, claimed: Word, instance: Word) -> bool:
        """Whether a ghost hides the distance to another buffer, or a constant address."""
        if claimed is instance:
            return False
        left = claimed.op == "sum" and pointer_in(claimed) is not None and leaves_buffer(instance)
        return left or hides_address(claimed, instance, self.bus.abi)

    def _first_difference(
        self, facts: Sequence[Word], mine: Sequence[Word], theirs: Sequence[Word], thorough: bool
    ) -> int | None:
        differing = [i for i, (a, b) in enumerate(zip(mine, theirs, strict=True)) if a is not b]
        terms = [side[i] for side in (mine, theirs) for i in differing]
        terms = list(map(separation(self.bus.memories, facts), terms)) if terms else terms
        if not terms or not thorough:
            pairs = zip(differing, terms, terms[len(differing) :], strict=False)
            return next((index for index, one, other in pairs if one is not other), None)
        terms = self.simplify.throughout(terms) if self.simplify else terms
        terms = self.equalities.with_stores_decided(facts, terms)
        goals = terms[: len(differing)]
        rewritten = self.equalities.rewrite(terms[len(differing) :], goals)
        pairs = zip(differing, goals, rewritten, strict=True)
        # What samples tell apart fails soonest.
        for index, goal, term in sorted(
            pairs, key=lambda own: self.equalities.look_alike(*own[1:])
        ):
            if not self.equalities.equal(facts, goal, term):
                return index
        return None

    def _accesses_allowed(self, edge: Edge, promised: Sequence[Touch], thorough: bool) -> bool:
        """Whether the original makes or owes each access of the other, as strictly aligned."""
        allowed = dict.fromkeys((*edge.original.touches, *promised))
        made = dict.fromkeys((*edge.source.awaited, *edge.other.touches))
        extra = [touch for touch in made if touch not in allowed and not self._harmless(touch)]
        if not extra:
            return True
        ordered = separation(self.bus.memories, edge.original.facts)
        allowed = dict.fromkeys(touch.with_terms(ordered) for touch in allowed)
        extra = [touch.with_terms(ordered) for touch in extra]
        if thorough:
            terms = self.equalities.rewrite(_terms(extra), _terms(allowed))
            for number, touch in enumerate(extra):
                address, enable = terms[2 * number : 2 * number + 2]
                if root_of(touch.address) in (None, root_of(address)):
                    extra[number] = touch._replace(address=address, enable=enable)
        floors = {touch.floor for touch in extra}  # only the same one counts; see growth.py
        at = {floor: _Footprint(t for t in allowed if t.floor is floor) for floor in floors}
        needed = [each for t in extra if t not in allowed for each in at[t.floor].needs(t)]
        doubtful = self.solver.doubtful(edge.original.facts, list(dict.fromkeys(needed)))
        self.equalities.suspects += [~each for each in doubtful[:1] if each.op != "const"]
        return not doubtful

    def _numbers_kept(self, edge: Edge, promised: Sequence[Touch], thorough: bool) -> bool:
        """Whether both make or owe the same vector accesses, between the same events."""
        mine, theirs = (
            Counter(
                touch for touch in touches if touch.after is not None and touch.enable.value != 0
            )
            for touches in (
                (*edge.original.touches, *promised),
                (*edge.source.awaited, *edge.other.touches),
            )
        )
        mine, theirs = mine - theirs, theirs - mine
        if not (mine or theirs) or not thorough:
            return not (mine or theirs)
        terms = [term for touch in theirs for term in touch.terms]
        goals = [term for touch in mine for term in touch.terms]
        known = dict(zip(terms, self.equalities.rewrite(terms, goals), strict=True))
        unmatched: dict[Touch, list[Word]] = {}  # the enables, by all else that makes an access
        for touch in mine.elements():
            unmatched.setdefault(_unmasked(touch), []).append(touch.enable)
        same = []
        for touch in (each.with_terms(known.__getitem__) for each in theirs.elements()):
            enables = unmatched.get(_unmasked(touch))
            same.append(touch.enable.eq(enables.pop(0) if enables else 0))
        same += (enable.eq(0) for enables in unmatched.values() for enable in enables)
        return not self.solver.doubtful(edge.original.facts, list(dict.fromkeys(same)))

    def _harmless(self, touch: Touch) -> bool:
        if touch.enable.value == 0:
            return True
        size, symbols = touch.enable.width, self.bus.memories.symbols
        known = symbols.constant_at(*split(touch.address), size, touch.alignment)
        return known is not None and not touch.store


class _Footprint:
    """The bytes that a set of accesses reads and writes, each with the condition for that."""

    def __init__(self, touches: Iterable[Touch]) -> None:
        self._bytes: dict[tuple[Word, int, bool], Word] = {}
        # When a base plus an offset is a multiple of an alignment, since the core has checked.
        self._aligned: dict[tuple[Word, int, int], Word] = {}
        for touch in touches:
            base, offset = split(touch.address)
            for byte in range(touch.enable.width):
                for key in {(base, offset + byte, False), (base, offset + byte, touch.store)}:
                    self._bytes[key] = touch.enable.bit(byte) | self._bytes.get(key, 0)
            happens = ~touch.enable.eq(0)
            for alignment in range(2, touch.alignment + 1, 2):
                if touch.alignment % alignment == 0:
                    place = base, offset % alignment, alignment
                    self._aligned[place] = happens | self._aligned.get(place, 0)

    def needs(self, touch: Touch) -> Iterator[Word]:
        """Conditions under which `touch` adds no byte and no demand for alignment."""
        base, offset = split(touch.address)
        for byte in range(touch.enable.width):
            made = self._bytes.get((base, offset + byte, touch.store), const(0, 1))
            yield _implication(touch.enable.bit(byte), made)
        stack = is_entry_sp(base) and 4 % touch.alignment == offset % touch.alignment == 0
        if touch.alignment > 1 and not stack:
            aligned = (touch.address & (touch.alignment - 1)).eq(0)
            checked = self._aligned.get((base, offset % touch.alignment, touch.alignment), 0)
            happens = ~touch.enable.eq(0)
            yield TRUE if checked is happens else _implication(happens, aligned | checked)


def _into_cycles(arrivals: Mapping[Edge, Pair]) -> Mapping[Edge, Pair]:
    """The edges from which these edges lead on for ever."""
    sources = {edge.source for edge in arrivals}
    kept = {edge: to for edge, to in arrivals.items() if to in sources}
    return arrivals if len(kept) == len(arrivals) else _into_cycles(kept)


def _implication(condition: Word, consequence: Word) -> Word:
    return TRUE if condition is consequence else ~condition | consequence


def describe(key: Key, registers: RegisterFile) -> str:
    return f"the stack at entry {registers.stack_word(4 * key)}" if isinstance(key, int) else key


def _unmasked(touch: Touch) -> Touch:
    return touch._replace(enable=const(0, touch.enable.width))


def _terms(touches: Iterable[Touch]) -> list[Word]:
    return [term for touch in touches for term in (touch.address, touch.enable)]


def _is_admissible(binding: tuple[Word, Word]) -> bool:
    ghost, value = binding
    if not isinstance(ghost.detail, Ghost) or ghost.width != value.width:
        return False
    return not ghost.detail.index or is_index(value)
