"""Finds invariants by weakening them until every edge keeps them. Not trusted."""

from __future__ import annotations

from dataclasses import dataclass

from beatwise.verify.alignment import Cuts
from beatwise.verify.checker import Invariants
from beatwise.verify.execution import where
from beatwise.verify.generalization import Generalizer
from beatwise.verify.obligation import Case
from beatwise.verify.product import Edge, Product
from beatwise.verify.state import Gap, Pair, Position

_MOST_GENERATIONS = 40
_Place = tuple[Position, Position]


@dataclass
class Inference:
    case: Case
    product: Product
    cuts: Cuts
    thorough: bool  # look further ahead, bound the counters, and ask Z3 what is equal

    def __post_init__(self) -> None:
        self._points: dict[_Place, Generalizer] = {}
        self._pending: dict[_Place, None] = {}

    def invariants(self) -> Invariants:
        for edge in self.product.edges(self.case.start):
            self._arrive(edge)
        while self._pending:
            place = min(self._pending, key=self._order)
            point = self._points[place]
            pair = point.invariant.pair
            del self._pending[place]
            # A loop settles before anything after it sees its invariant.
            edges = self.product.edges(pair)
            for edge in sorted(edges, key=lambda edge: _place(edge) != place):
                if point.invariant.pair is pair:
                    self._arrive(edge)
        return {place: point.invariant for place, point in self._points.items()}

    def _order(self, place: _Place) -> list[object]:
        sites = self.product.other.code.call_sites
        return [*(sites[token].address for token in place[1].calls), place[1].address]

    def _arrive(self, edge: Edge) -> None:
        if edge.ended:
            return
        place, checker = _place(edge), self.case.checker
        point = self._points.get(place)
        if point is None:
            point = self._points[place] = self._generalizer(edge.arrival())
        elif checker.covers(point.invariant, edge, self.thorough):
            return
        else:
            absorbed = point.absorb(edge.arrival(), edge.source is point.invariant.pair)
            if absorbed and not checker.covers(point.invariant, edge, self.thorough):
                raise self._stuck(edge)
        if point.generation > _MOST_GENERATIONS:
            raise self._stuck(edge)
        self._pending[place] = None

    def _generalizer(self, arrival: Pair) -> Generalizer:
        here, there = arrival.original.position.address, arrival.other.position.address
        assert here is not None and there is not None
        loop = self.cuts.original_loops.get(here)
        passes = self.cuts.passes(there)
        passes = 3 * passes + 1 if self.thorough else passes + 1
        ahead = loop.body * passes if loop is not None and loop.is_one_block else ()
        return Generalizer(self.case, arrival, ahead, self.thorough)

    def _stuck(self, edge: Edge) -> Gap:
        address = edge.other.position.address
        assert address is not None
        at = self.product.other.program.code[address]
        return Gap(f"no invariant relates the programs before {where(at)}", edge.original.facts)


def _place(edge: Edge) -> _Place:
    return edge.original.position, edge.other.position
