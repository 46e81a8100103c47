"""Guesses which bits of a register a loop depends on. The programs need agree only in those."""

from __future__ import annotations

from beatwise.isa_models.base.word import var
from beatwise.verify.induction.alignment import Loop
from beatwise.verify.induction.lookahead import look_ahead
from beatwise.verify.trusted.obligation import Case
from beatwise.verify.trusted.state import Key, SymbolicState


def demanded_bits(case: Case, other: SymbolicState, loop: Loop, key: Key) -> int:
    """Those that change what a pass of the other's `loop` does, on sample inputs."""
    probe = var("probe")
    state = SymbolicState(other.position, {**other.values, key: probe})
    ahead = look_ahead(case.executors[1], state, loop.body, 1)
    effects = [*ahead.end.values(), *(touch.address for touch in ahead.touches), *ahead.conditions]
    mask = 0
    for bit in range(32):
        flipped = {probe: probe ^ 1 << bit}
        pairs = ((term, case.memories.substitute(term, flipped)) for term in effects)
        mask |= (not all(case.equalities.look_alike(*pair) for pair in pairs)) << bit
    return mask
