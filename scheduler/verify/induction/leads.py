"""Guesses how far the other program is ahead of the original when it arrives at a loop."""

from __future__ import annotations

from dataclasses import replace

from beatwise.verify.induction.alignment import Loop
from beatwise.verify.induction.lookahead import Lookahead, look_ahead
from beatwise.verify.induction.pending_accesses import pending_accesses_after, unmatched
from beatwise.verify.trusted.masks import count_in
from beatwise.verify.trusted.obligation import Case
from beatwise.verify.trusted.product import Edge
from beatwise.verify.trusted.state import Pair, SymbolicState

_MOST_ROUNDS_AHEAD = 4  # one less than the stages of a pipelined loop


def ahead_in(case: Case, original: SymbolicState, loop: Loop | None, passes: int) -> Lookahead:
    """The next passes of the original's `loop`, if it is straight code."""
    if loop is None or not loop.is_one_block:
        return look_ahead(case.executors[0], original, (), passes)
    return look_ahead(case.executors[0], original, loop.body, passes, loop.unmasked)


def passes_ahead(case: Case, first: Edge, loop: Loop | None, usual: int) -> int:
    """The least multiple of `usual` passes that holds the accesses which the other has made."""
    pending, original = pending_accesses_after(first), first.arrival().original
    for passes in range(usual, _MOST_ROUNDS_AHEAD * usual + 1, usual) if pending else ():
        left = unmatched(pending, ahead_in(case, original, loop, passes).touches)
        if len(left) == len(pending):
            return max(usual, passes - usual)
        if not (pending := left):
            return passes
    return usual


def with_one_count(case: Case, pair: Pair, loop: Loop | None) -> Pair:
    """Lane masks are the same terms only if the counts are, however each was computed."""
    if loop is None or not loop.is_masked:
        return pair
    code = case.obligation.original
    mine, theirs = (count_in(code, state.values) for state in (pair.original, pair.other))
    if mine is theirs or not case.obligation.solver.implies(pair.facts, mine.eq(theirs)):
        return pair
    values = {key: mine if term is theirs else term for key, term in pair.other.values.items()}
    return replace(pair, other=SymbolicState(pair.other.position, values))
