"""Finds invariants by weakening them until every edge keeps them."""

from __future__ import annotations

from beatwise.verify.induction.alignment import Cuts
from beatwise.verify.induction.generalization import Generalizer, Site
from beatwise.verify.induction.liveness import Liveness
from beatwise.verify.trusted.checker import Invariants
from beatwise.verify.trusted.execution import where
from beatwise.verify.trusted.obligation import Case
from beatwise.verify.trusted.product import Edge, Product
from beatwise.verify.trusted.state import Gap, Pair, Position

_MOST_GENERATIONS = 30
_Place = tuple[Position, Position]


class Inference:
    """With `thorough`, it looks further ahead and bounds every counter."""

    def __init__(self, case: Case, product: Product, cuts: Cuts, thorough: bool) -> None:
        self._case, self._product, self._cuts, self._thorough = case, product, cuts, thorough
        self._points: dict[_Place, Generalizer] = {}
        codes = case.obligation.original, case.obligation.other
        compared = case.contract.live_out.union(case.registers.data_units * case.contract.scrub)
        self._liveness = [Liveness(code, compared) for code in codes]

    def invariants(self) -> Invariants:
        while (edge := self._first_uncovered()) is not None:
            place = _place(edge)
            if place not in self._points:
                self._points[place] = Generalizer(self._case, edge, self._site(edge.arrival()))
                continue
            self._weaken(self._points[place], edge)
            if self._order(place) <= self._order(edge.source.place):
                # What followed from the old invariant would only blur what follows from the new.
                for later in [own for own in self._points if self._order(own) > self._order(place)]:
                    del self._points[later]
        return {place: point.invariant for place, point in self._points.items()}

    def _first_uncovered(self) -> Edge | None:
        """A loop settles before anything after it sees its invariant."""
        places = sorted(self._points, key=self._order)
        for source in (self._case.start, *(self._points[own].invariant.pair for own in places)):
            onward = []
            for edge in self._product.edges(source):
                if _place(edge) != source.place:
                    onward.append(edge)
                elif not self._is_covered(edge):
                    return edge
            for edge in onward:
                if not edge.ended and not self._is_covered(edge):
                    return edge
        return None

    def _is_covered(self, edge: Edge) -> bool:
        point = self._points.get(_place(edge))
        if point is None:
            return False
        return self._case.checker.covers(point.invariant, edge, point.needs_solver)

    def _weaken(self, point: Generalizer, edge: Edge) -> None:
        absorbed = point.absorb(edge)
        point.needs_solver |= absorbed and not self._is_covered(edge)
        if point.generation > _MOST_GENERATIONS or (absorbed and not self._is_covered(edge)):
            address = edge.other.position.address
            assert address is not None
            at = self._product.other.program.code[address]
            raise Gap(f"no invariant relates the programs before {where(at)}", edge.original.facts)

    def _order(self, place: _Place) -> list[object]:
        sites = self._product.other.code.call_sites
        return [*(sites[token].address for token in place[1].calls), place[1].address]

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
