"""Guesses the invariant at one pair of cut points from the states that arrive.

The original's state is generalized by its affine hull. A unit of the other program is described
as a value that the original holds or is about to compute, and failing that it joins the hull.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from beatwise.isa_models.base.word import Word, concat, const, ones, rotated, summands, var
from beatwise.verify.induction.affine import Hull
from beatwise.verify.induction.alignment import Loop
from beatwise.verify.induction.demand import demanded_bits
from beatwise.verify.induction.facts import common_facts, counter_facts
from beatwise.verify.induction.formulas import formula_for, value_of
from beatwise.verify.induction.frame_words import frame_words, with_words
from beatwise.verify.induction.leads import ahead_in, passes_ahead, with_one_count
from beatwise.verify.induction.lookahead import Lookahead
from beatwise.verify.induction.pending_accesses import (
    fixed_words_stored,
    past_dead_stores,
    pending_accesses_after,
    settling,
    unrepeated,
    with_touches,
)
from beatwise.verify.induction.rotations import rotated_source
from beatwise.verify.trusted.checker import Invariant
from beatwise.verify.trusted.obligation import Case
from beatwise.verify.trusted.product import Edge
from beatwise.verify.trusted.separation import separation
from beatwise.verify.trusted.state import JUNK, MEMORY, Key, Pair, SymbolicState, Touch
from beatwise.verify.trusted.terms import Ghost, any_of, members, rebuild_term

_ORIGINAL, _OTHER = 0, 1
_Column = tuple[int, Key]
# Where a value comes from: a unit of the original, its n-th value ahead, or the first arrival.
_Source = tuple[str, Key]
_JOINS = ("any", "concat", "extract")  # operators that only put values together or apart
_FOLDED = ("apply", "call")
_UNCHANGED: _Source = ("unchanged", 0)


@dataclass(frozen=True)
class Site:
    """What is known of a pair of cut points before any state arrives."""

    original_loop: Loop | None
    other_loop: Loop | None
    passes: int  # of the original in one of the other
    passes_ahead: int  # how far the other may be ahead
    counts_differently: bool
    dead: frozenset[_Column]


@dataclass(frozen=True)
class _Sample:
    pair: Pair
    ahead: Lookahead
    awaited: set[int]  # the accesses of `ahead` that the other has made
    surely_awaited: set[int]  # those of them that cannot be repeats of earlier ones


class Generalizer:
    def __init__(self, case: Case, first: Edge, site: Site) -> None:
        self._case, self._site = case, site
        self._first = with_one_count(case, first.arrival(), site.other_loop)
        self._passes_ahead = passes_ahead(case, first, site.original_loop, site.passes_ahead)
        self._stored_words: dict[Word, None] = {}
        self._samples = [sample := self._sample(first)]
        self._candidates: dict[Key, set[_Source]] = {}
        self._chosen: dict[Key, _Source] = {}
        self._turns: dict[Key, int] = {}  # by which some units hold their source rotated
        self._formulas: dict[Key, Word] = {}  # for units that hold none of the sources
        pending_accesses = tuple(sample.ahead.touches[index] for index in sorted(self._awaited()))
        self.invariant = Invariant(
            replace(self._first, awaited=pending_accesses), lambda arrival: {}
        )
        self.generation = 0
        self.needs_solver = False  # to see that it covers an arrival

    def absorb(self, edges: Sequence[Edge]) -> bool:
        """Weaken the invariant. False if only a choice was corrected and the `edges` are void."""
        self.generation += 1
        samples = [self._sample(edge) for edge in edges]
        corrected = edges[0].source is self.invariant.pair and (
            self._correct_choices(samples[0]) or self._correct_formulas(samples[0])
        )
        self._samples += [] if corrected else samples
        self.invariant = self._generalize()
        return not corrected

    def _look_ahead(self, original: SymbolicState) -> Lookahead:
        return ahead_in(self._case, original, self._site.original_loop, self._passes_ahead)

    def _sample(self, edge: Edge) -> _Sample:
        """Values that other instructions have made are put in the original's terms."""
        pair = with_one_count(self._case, edge.arrival(), self._site.other_loop)
        ordered = separation(self._case.memories, pair.facts)
        edge = with_touches(edge, ordered)
        pending_accesses = pending_accesses_after(edge)
        ahead = self._look_ahead(pair.original)
        if self._case.simplified:
            self._stored_words |= dict.fromkeys(fixed_words_stored(edge))
        towards = [*pair.original.values.values(), *ahead.values]
        towards += (term for _, term in ahead.raised)
        known = set(towards)
        strange = {
            key: term
            for key, term in pair.other.values.items()
            if key not in (MEMORY, JUNK) and (_OTHER, key) not in self._site.dead
            if not known.issuperset(members(term)) and not _is_counter(term)
        }
        if strange:
            terms = self._in_terms_of(towards, list(strange.values()), ordered)
            values = {**pair.other.values, **dict(zip(strange, terms, strict=True))}
            pair = replace(pair, other=SymbolicState(pair.other.position, values))
        touches = [touch.with_terms(ordered) for touch in ahead.touches]
        awaited = (
            settling(own, touches) for own in (pending_accesses, unrepeated(pending_accesses, edge))
        )

        def held(store: Touch) -> Word:
            memory = pair.other.values[MEMORY]
            return self._case.memories.load(memory, store.address, store.enable.width)

        return _Sample(pair, ahead, *(past_dead_stores(own, ahead, held) for own in awaited))

    def _in_terms_of(
        self, towards: list[Word], terms: list[Word], ordered: Callable[[Word], Word]
    ) -> list[Word]:
        goals = list(map(ordered, towards))
        pieces = list(towards)
        for piece in pieces:
            pieces += piece.args if piece.op in _JOINS else ()
        back = {ordered(piece): piece for piece in pieces}

        def restored(term: Word) -> Word:
            if term in back or term.op not in _JOINS:
                return back.get(term, term)
            return rebuild_term(term, list(map(restored, term.args)))

        return list(map(restored, self._case.equalities.rewrite(list(map(ordered, terms)), goals)))

    def _awaited(self) -> set[int]:
        """A store that may be a repeat counts, unless memory is explained without it."""
        awaited = set().union(*(sample.awaited for sample in self._samples))
        surely = set().union(*(sample.surely_awaited for sample in self._samples))
        explained = awaited != surely and all(
            self._with_stores(own.pair.original.values[MEMORY], own.ahead, sorted(surely))
            is own.pair.other.values[MEMORY]
            for own in self._samples
        )
        return surely if explained else awaited

    def _value(self, pair: Pair, column: _Column) -> Word:
        return self._case.bus.read((pair.original, pair.other)[column[0]].values, column[1])

    def _keys(self, side: int) -> list[Key]:
        states = ((s.pair.original, s.pair.other)[side] for s in self._samples)
        keys = dict.fromkeys(key for state in states for key in state.values)
        return [key for key in keys if (side, key) not in self._site.dead]

    def _sources(self, pair: Pair, ahead: Lookahead) -> dict[_Source, Word]:
        held = {("held", key): self._value(pair, (_ORIGINAL, key)) for key in self._keys(_ORIGINAL)}
        return held | {("ahead", index): term for index, term in enumerate(ahead.values)}

    def _matches(self, sample: _Sample) -> dict[Key, set[_Source]]:
        by_term: dict[Word, set[_Source]] = {}
        for source, term in self._sources(sample.pair, sample.ahead).items():
            by_term.setdefault(term, set()).add(source)
        matches = {}
        for key in self._keys(_OTHER):
            term = self._value(sample.pair, (_OTHER, key))
            unchanged = term is self._value(self._samples[0].pair, (_OTHER, key))
            matches[key] = by_term.get(term, set()) | ({_UNCHANGED} if unchanged else set())
        return matches

    def _correct_choices(self, sample: _Sample) -> bool:
        """Two values that were equal by chance: all that followed from the wrong one is void."""
        matches = self._matches(sample)
        corrected = False
        for key, source in self._chosen.items():
            left = self._candidates[key] & matches[key]
            if left and source not in left:
                self._candidates[key], corrected = left, True
        return corrected

    def _choose_sources(self) -> None:
        matches = [self._matches(sample) for sample in self._samples]
        self._chosen, has_loaded = {}, bool(self._awaited())
        for key in self._keys(_OTHER):
            found = set.intersection(*(own[key] for own in matches))
            found = self._candidates[key] = found & self._candidates.get(key, found) or found
            if found:
                self._chosen[key] = _likeliest(key, found, has_loaded)
        self._choose_rotations([key for key in self._keys(_OTHER) if key not in self._chosen])

    def _formula(self, key: Key, sample: _Sample) -> Word | None:
        """The one that it has in `sample`, if that holds for all the others. Sums of held values
        are left to the hull."""
        term = self._value(sample.pair, (_OTHER, key))
        if term.width != 32 or _is_counter(term):
            return None
        formula = formula_for(term, self._sources(sample.pair, sample.ahead))
        return formula if self._fits(key, formula, [sample, *self._samples]) else None

    def _fits(self, key: Key, formula: Word | None, samples: Sequence[_Sample]) -> bool:
        """Scalar logic may be equal in another form. Samples alone would miss a rare difference."""
        equalities = self._case.equalities
        if formula is None:
            return False
        for own in samples:
            value = value_of(formula, self._sources(own.pair, own.ahead))
            held = self._value(own.pair, (_OTHER, key))
            if value is held:
                continue
            if value is None or held.op in _FOLDED or not equalities.look_alike(value, held):
                return False
            if equalities.rewrite([value], [held])[0] is not held:
                return False
        return True

    def _correct_formulas(self, sample: _Sample) -> bool:
        """The first passes may hide a term, if a value starts as a constant."""
        if len(self._samples) < 2:
            return False
        keys = (key for key in self._keys(_OTHER) if key not in self._chosen)
        wrong = (key for key in keys if not self._fits(key, self._formulas.get(key), [sample]))
        found = {key: own for key in wrong if (own := self._formula(key, sample)) is not None}
        self._formulas |= found
        return bool(found)

    def _choose_formulas(self) -> None:
        old, self._formulas = self._formulas, {}
        for key in (key for key in self._keys(_OTHER) if key not in self._chosen):
            holds = self._fits(key, old.get(key), self._samples)
            if (
                formula := old[key] if holds else self._formula(key, self._samples[-1])
            ) is not None:
                self._formulas[key] = formula

    def _choose_rotations(self, keys: Sequence[Key]) -> None:
        sources = [self._sources(sample.pair, sample.ahead) for sample in self._samples]
        self._turns = {}
        for key in keys:
            terms = [self._value(sample.pair, (_OTHER, key)) for sample in self._samples]
            if found := rotated_source(terms, sources):
                self._chosen[key], self._turns[key] = found

    def _generalize(self) -> Invariant:
        self._choose_sources()
        self._choose_formulas()
        described = self._chosen.keys() | self._formulas.keys()
        columns = [(_ORIGINAL, key) for key in self._keys(_ORIGINAL)]
        columns += [(_OTHER, key) for key in self._keys(_OTHER) if key not in described]
        words = [column for column in columns if self._value(self._first, column).width == 32]
        memories = self._case.memories
        kept = frame_words(memories, [s.pair.original.values[MEMORY] for s in self._samples])

        def vector(pair: Pair) -> list[Word]:
            parked = (self._word(pair.original.values[MEMORY], address) for address in kept)
            return [*(self._value(pair, column) for column in words), *parked]

        hull = Hull([vector(sample.pair) for sample in self._samples], self._case.bus.abi)
        terms, ghosts = self._classes([column for column in columns if column not in words])
        terms |= zip(words, hull.terms[: len(words)], strict=True)
        in_frame = dict(zip(kept, hull.terms[len(words) :], strict=True))
        terms[_ORIGINAL, MEMORY] = with_words(memories, terms[_ORIGINAL, MEMORY], in_frame)
        for column in sorted(self._site.dead):
            anything = Ghost(index=False, absolute=True)
            terms[column] = var(anything, self._value(self._first, column).width)
            ghosts[terms[column]] = column
        original = SymbolicState(
            self._first.original.position,
            {key: term for (side, key), term in terms.items() if side == _ORIGINAL},
        )
        ahead = self._look_ahead(original)
        awaited = [index for index in sorted(self._awaited()) if index < len(ahead.touches)]
        free = [key for i, (side, key) in enumerate(words) if side == _OTHER and hull.is_free(i)]
        values = {key: term for (side, key), term in terms.items() if side == _OTHER}
        values |= self._describe(original, ahead, {key: values[key] for key in free})
        values[MEMORY] = self._with_stores(original.values[MEMORY], ahead, awaited)
        values |= self._describe_bits(original, values, free) if self._case.simplified else {}
        loose = {address: var(Ghost(False)) for address in self._differing_words(awaited)}
        for address, ghost in loose.items():
            values[MEMORY] = self._case.memories.store(values[MEMORY], address, ghost, const(15, 4))

        def witness(arrival: Pair) -> dict[Word, Word]:
            found = hull.witness(vector(arrival))
            found |= {loose[at]: self._word(arrival.other.values[MEMORY], at) for at in loose}
            return found | {ghost: self._value(arrival, ghosts[ghost]) for ghost in ghosts}

        other = SymbolicState(self._first.other.position, values)
        pending_accesses = tuple(ahead.touches[index] for index in awaited)
        pair = Pair(original, other, (), pending_accesses)
        return Invariant(replace(pair, facts=self._facts(pair, ahead, witness)), witness)

    def _differing_words(self, awaited: list[int]) -> list[Word]:
        """The addresses at which the two memories differ for now, until both store there again."""
        memories = [
            (
                self._with_stores(own.pair.original.values[MEMORY], own.ahead, awaited),
                own.pair.other,
            )
            for own in (self._samples if self._stored_words else ())
        ]
        return [
            at
            for at in self._stored_words
            if any(
                self._word(mine, at) is not self._word(other.values[MEMORY], at)
                for mine, other in memories
            )
        ]

    def _word(self, memory: Word, address: Word) -> Word:
        return self._case.memories.load(memory, address, 4)

    def _facts(
        self, pair: Pair, ahead: Lookahead, witness: Callable[[Pair], dict[Word, Word]]
    ) -> tuple[Word, ...]:
        site, arrivals = self._site, [(s.pair.facts, witness(s.pair)) for s in self._samples]
        candidates = list(ahead.conditions)
        if site.counts_differently and site.original_loop and site.other_loop:
            loops = site.original_loop, site.other_loop
            candidates += counter_facts(self._case, pair, loops, site.passes, arrivals[0])
        always = [fact for fact in self._first.facts if all(fact in own for own, _ in arrivals)]
        return (*always, *common_facts(self._case, candidates, arrivals))

    def _classes(self, columns: list[_Column]) -> tuple[dict[_Column, Word], dict[Word, _Column]]:
        """For what is not a word: one ghost for all the columns that are equal on each arrival."""
        terms, ghosts = {}, {}
        by_history: dict[tuple[Word, ...], Word] = {}
        for column in columns:
            history = tuple(self._value(sample.pair, column) for sample in self._samples)
            if len(set(history)) > 1 and history not in by_history:
                by_history[history] = var(Ghost(False), history[0].width)
                ghosts[by_history[history]] = column
            terms[column] = by_history.get(history, history[0])
        return terms, ghosts

    def _describe(
        self, original: SymbolicState, ahead: Lookahead, free: dict[Key, Word]
    ) -> dict[Key, Word]:
        """The other's units in terms of the original's."""
        sources = self._sources(Pair(original, original, ()), ahead)
        first = self._samples[0].pair
        values = {
            key: sources.get(source, self._value(first, (_OTHER, key)))
            for key, source in self._chosen.items()
        }
        values |= {key: rotated(values[key], turn) for key, turn in self._turns.items()}
        for key, formula in self._formulas.items():
            value = value_of(formula, sources)
            values[key] = self._value(first, (_OTHER, key)) if value is None else value
        for unit in dict(ahead.raised):
            if (_OTHER, unit) not in self._site.dead:
                values[unit] = any_of([original.values[unit], *self._raised_early(unit, ahead)])
        partial = {
            key: ghost
            for key, ghost in free.items()
            if any(self._value(s.pair, (_OTHER, key)).op == "concat" for s in self._samples)
        }
        return values | (self._describe_bytes(sources, partial) if partial else {})

    def _raised_early(self, unit: str, ahead: Lookahead) -> list[Word]:
        indices = [index for index, (own, _) in enumerate(ahead.raised) if own == unit]
        for sample in self._samples:
            present, raised = set(members(sample.pair.other.values[unit])), sample.ahead.raised
            indices = [
                index
                for index in indices
                if index < len(raised)
                and (raised[index][1] in present or raised[index][1].value == 0)
            ]
        return [ahead.raised[index][1] for index in indices]

    def _describe_bytes(
        self, sources: dict[_Source, Word], ghosts: dict[Key, Word]
    ) -> dict[Key, Word]:
        """A register that is filled in stages agrees in some bytes, and the rest are dead."""
        histories = [self._sources(sample.pair, sample.ahead) for sample in self._samples]
        known: dict[tuple[Word, ...], Word] = {}
        for source, term in sources.items():
            if term.width == 32 and all(source in history for history in histories):
                for low in range(0, 32, 8):
                    history = tuple(history[source].bits(low, 8) for history in histories)
                    known.setdefault(history, term.bits(low, 8))
        values = {}
        for key, ghost in ghosts.items():
            words = [self._value(sample.pair, (_OTHER, key)) for sample in self._samples]
            values[key] = concat(
                *(
                    known.get(tuple(word.bits(low, 8) for word in words), ghost.bits(low, 8))
                    for low in range(0, 32, 8)
                )
            )
        return values

    def _describe_bits(
        self, original: SymbolicState, values: dict[Key, Word], free: list[Key]
    ) -> dict[Key, Word]:
        """A register that the loop masks may agree with the original's in the other bits only."""
        loop, other = self._site.other_loop, SymbolicState(self._first.other.position, values)
        if loop is None or not loop.is_one_block:
            return {}
        shared = (key for key in free if key in original.values)
        masks = {key: demanded_bits(self._case, other, loop, key) for key in shared}
        return {
            key: original.values[key] & mask | values[key] & ~mask
            for key, mask in masks.items()
            if 0 < mask < ones(32)
        }

    def _with_stores(self, memory: Word, ahead: Lookahead, awaited: list[int]) -> Word:
        for index in awaited:
            if index in ahead.memories:
                memory = ahead.memories[index]
            elif index in ahead.stored:
                touch, value = ahead.touches[index], ahead.stored[index]
                memory = self._case.memories.store(memory, touch.address, value, touch.enable)
        return memory


def _likeliest(key: Key, sources: set[_Source], has_loaded: bool) -> _Source:
    """What the other has made of an early load must follow the memory, which may get a ghost."""
    first = min(sources - {_UNCHANGED}, key=_earliest, default=_UNCHANGED)
    if ("held", key) in sources:
        return "held", key
    return (
        first if _UNCHANGED not in sources or (has_loaded and first[0] == "ahead") else _UNCHANGED
    )


def _earliest(source: _Source) -> tuple[bool, int, str]:
    kind, key = source
    return kind == "ahead", key if isinstance(key, int) else 0, str(key)


def _is_counter(term: Word) -> bool:
    return term.op != "apply" and all(atom.op == "var" for atom, _ in summands(term)[1])
