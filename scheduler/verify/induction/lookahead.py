"""What the original computes in its next passes, which a pipelined loop has begun."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise

from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word
from beatwise.verify.trusted.execution import Executor
from beatwise.verify.trusted.state import MEMORY, WORLD, Gap, Key, Path, SymbolicState, Touch


@dataclass
class Lookahead:
    """Two of these for the same code have lists that correspond item by item."""

    values: list[Word] = field(default_factory=list)
    conditions: list[Word] = field(default_factory=list)  # that the loop goes on
    repeats: list[Word] = field(default_factory=list)  # those of them that end a pass
    raised: list[tuple[Unit, Word]] = field(default_factory=list)
    touches: list[Touch] = field(default_factory=list)
    stored: dict[int, Word] = field(default_factory=dict)  # by index into `touches`
    memories: dict[int, Word] = field(default_factory=dict)  # likewise: what each event leaves
    end: Mapping[Key, Word] = field(default_factory=dict)

    def with_results(self, change: Callable[[Word], Word]) -> Lookahead:
        """With other terms for its accesses, its status and its last values."""
        return replace(
            self,
            raised=[(unit, change(term)) for unit, term in self.raised],
            touches=[touch.with_terms(change) for touch in self.touches],
            end={key: change(term) for key, term in self.end.items()},
        )


def look_ahead(
    executor: Executor,
    state: SymbolicState,
    body: Sequence[Located],
    passes: int,
    unmasked: bool = False,
) -> Lookahead:
    """Run a loop's `body` from `state`, going round whether or not its condition holds.

    `unmasked` takes the passes of a tail-predicated loop for full ones.
    """
    path = Path(state.position, dict(state.values))
    result = Lookahead(end=path.values)
    with suppress(Gap):
        for at, then in pairwise([*body] * passes + [*body[:1]]):
            inputs = executor.inputs(path, at)
            ways = executor.ways(at, inputs)
            is_latch, made, raised = at is body[-1], len(path.touches), len(path.raised)
            way = ways[0 if at.target == then.address != at.following else -1]
            executor.step(path, at, inputs, replace(way, unmasked=unmasked and not is_latch))
            effect = at.instruction.effect
            events = (n for n in range(made, len(path.touches)) if path.touches[n].is_event)
            result.memories |= dict.fromkeys(events, path.values[MEMORY])
            result.values += (path.values[unit] for unit in sorted(at.instruction.writes))
            result.values += [path.values[WORLD]] if effect.accesses else []
            result.raised += path.raised[raised:]
            result.repeats += [way.condition] if is_latch else []
            result.conditions += [way.condition] if is_latch or len(ways) > 1 else []
    result.touches = path.touches
    stores = (index for index, touch in enumerate(path.touches) if touch.store)
    result.stored = dict(zip(stores, path.stored, strict=True))
    return result
