"""Finds invariants by weakening them until every edge keeps them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from beatwise.isa_models.base.operands import Address
from beatwise.verify.induction.alignment import Cuts
from beatwise.verify.induction.generalization import Generalizer, Site
from beatwise.verify.induction.liveness import Liveness
from beatwise.verify.induction.warm_start import later_arrival
from beatwise.verify.trusted.checker import Invariants
from beatwise.verify.trusted.execution import where
from beatwise.verify.trusted.obligation import Case
from beatwise.verify.trusted.product import Edge, Product
from beatwise.verify.trusted.state import Gap, Pair, Position

_MOST_GENERATIONS = 30
_RECENT_FACTS = 4  # of those from before the last cut
_Place = tuple[Position, Position]
_Order = tuple[list[int], Address]


class Inference:
    """With `thorough`, it looks further ahead and bounds every counter."""

    def __init__(self, case: Case, product: Product, cuts: Cuts, thorough: bool) -> None:
        self._case, self._product, self._cuts, self._thorough = case, product, cuts, thorough
        self._points: dict[_Place, Generalizer] = {}
        self._onward: dict[_Place, list[Edge]] = {}  # by where they end
        self._firsts: dict[_Place, Pair] = {}
        self._settled: dict[_Place, tuple[Pair, Pair]] = {}  # a first arrival, and what came of it
        self._orders: dict[_Place, _Order] = {}
        codes = case.obligation.original, case.obligation.other
        compared = case.contract.live_out.union(case.registers.data_units * case.contract.scrub)
        self._liveness = [Liveness(code, compared) for code in codes]

    def invariants(self) -> Invariants:
        """Places are taken in the order of the flow, so a loop settles before what follows it."""
        self._note_onward(self._product.edges(self._case.start))
        while waiting := [place for place in self._onward if place not in self._points]:
            place = min(waiting, key=self._order)
            self._open(place, self._onward[place])
            while (edge := self._uncovered_return(place)) is not None:
                place = _place(edge)
                self._forget_after(place)
                if place in self._points:
                    self._weaken(self._points[place], [edge])
                    self._remember(place)
                else:
                    self._open(place, [edge])
            edges = self._product.edges(self._points[place].invariant.pair)
            self._note_onward(edge for edge in edges if not self._returns(edge))
        return {place: point.invariant for place, point in self._points.items()}

    def _note_onward(self, edges: Iterable[Edge]) -> None:
        for edge in edges:
            if not edge.ended:
                self._onward.setdefault(_place(edge), []).append(edge)

    def _open(self, place: _Place, edges: Sequence[Edge]) -> None:
        first, rest = self._with_few_facts(edges[0]), edges[1:]
        self._firsts[place] = arrival = first.arrival()
        point = self._points[place] = Generalizer(self._case, first, self._site(arrival))
        if place in self._settled:
            point.absorb([later_arrival(self._case.bus, first, *self._settled[place]), *rest])
        elif rest:
            self._weaken(point, rest)
        if failed := [edge for edge in edges if not self._is_covered(edge)]:
            self._weaken(point, failed)

    def _with_few_facts(self, edge: Edge) -> Edge:
        """Each fact slows every later branch, and a schedule rests on no branch of long ago."""
        old = set(edge.source.facts[:-_RECENT_FACTS]).difference(self._case.start.facts)
        # The terms of the two sides may be alike only by what was said of the latest streams.
        old -= set([fact for fact in edge.original.facts if fact.op == "apart"][-_RECENT_FACTS:])
        if self._thorough or not old:
            return edge
        kept = tuple(fact for fact in edge.original.facts if fact not in old)
        return replace(edge, original=replace(edge.original, facts=kept))

    def _remember(self, place: _Place) -> None:
        """Not where the other may be ahead, nor where counters need bounds: a guess has neither."""
        here = place[0].address
        loop = None if here is None else self._cuts.original_loops.get(here)
        if not (self._thorough or (loop and loop.is_one_block)):
            self._settled[place] = self._firsts[place], self._points[place].invariant.pair

    def _uncovered_return(self, place: _Place) -> Edge | None:
        """An edge that closes a loop and breaks its invariant; of the innermost such loop."""
        outwards = []
        for edge in self._product.edges(self._points[place].invariant.pair):
            if _place(edge) == place and not self._is_covered(edge):
                return edge
            outwards += [edge] if self._returns(edge) else []
        outwards.sort(key=lambda edge: self._order(_place(edge)), reverse=True)
        return next((edge for edge in outwards if not self._is_covered(edge)), None)

    def _returns(self, edge: Edge) -> bool:
        return not edge.ended and self._order(_place(edge)) <= self._order(edge.source.place)

    def _forget_after(self, place: _Place) -> None:
        """What followed from its old invariant would only blur what follows from the new."""
        limit = self._order(place)
        self._points = {at: own for at, own in self._points.items() if self._order(at) <= limit}
        sources = {own.invariant.pair for at, own in self._points.items() if at != place}
        edges = [edge for own in self._onward.values() for edge in own]
        self._onward = {}
        self._note_onward(e for e in edges if e.source in sources or e.source is self._case.start)

    def _is_covered(self, edge: Edge) -> bool:
        point = self._points.get(_place(edge))
        if point is None:
            return False
        return self._case.checker.covers(point.invariant, edge, point.needs_solver)

    def _weaken(self, point: Generalizer, edges: Sequence[Edge]) -> None:
        absorbed = point.absorb(edges)
        point.needs_solver |= absorbed and not all(map(self._is_covered, edges))
        failed = [edge for edge in edges if absorbed and not self._is_covered(edge)]
        for edge in edges if point.generation > _MOST_GENERATIONS else failed:
            address = edge.other.position.address
            assert address is not None
            at = self._product.other.program.code[address]
            raise Gap(f"no invariant relates the programs before {where(at)}", edge.original.facts)

    def _order(self, place: _Place) -> _Order:
        if place not in self._orders:
            (here, _), (there, calls) = place
            assert here is not None and there is not None
            sites, ranks = self._product.other.code.call_sites, self._cuts.flow.ranks
            path = (*(sites[token].address for token in calls), there)
            self._orders[place] = [ranks[address] for address in path], here
        return self._orders[place]

    def _site(self, arrival: Pair) -> Site:
        cuts, states = self._cuts, (arrival.original, arrival.other)
        here, there = (state.position.address for state in states)
        assert here is not None and there is not None
        passes = cuts.passes(here, there)
        dead = frozenset(
            (side, key)
            for side, address in enumerate((here, there))
            for key in states[side].values
            if isinstance(key, str) and self._liveness[side].is_dead(address, key)
        )
        return Site(
            original_loop=cuts.original_loop(here, there),
            other_loop=cuts.other_loops.get(there),
            passes=passes,
            passes_ahead=3 * passes + 1 if self._thorough else passes + (passes > 1),
            counts_differently=self._thorough or passes > 1 or cuts.is_split(here),
            dead=dead,
        )


def _place(edge: Edge) -> _Place:
    return edge.original.position, edge.other.position
