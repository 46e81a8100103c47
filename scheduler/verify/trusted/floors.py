"""Matches accesses only at the same floor, as `growth.py` needs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from beatwise.isa_models.base.word import Word
from beatwise.verify.trusted.checker import Checker
from beatwise.verify.trusted.product import Edge
from beatwise.verify.trusted.state import Touch


class FloorChecker(Checker):
    def _accesses_allowed(self, edge: Edge, promised: Sequence[Touch], thorough: bool) -> bool:
        for floor in dict.fromkeys(t.floor for t in (*edge.source.awaited, *edge.other.touches)):
            source = replace(edge.source, awaited=tuple(_at(floor, edge.source.awaited)))
            paths = (replace(p, touches=_at(floor, p.touches)) for p in (edge.original, edge.other))
            if not super()._accesses_allowed(Edge(source, *paths), _at(floor, promised), thorough):
                return False
        return True


def _at(floor: Word | None, touches: Iterable[Touch]) -> list[Touch]:
    return [touch for touch in touches if touch.floor is floor]
