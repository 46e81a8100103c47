"""What a stronger contract would save, and what holds a loop back.

Bounds rule most words out. For the rest, one quick search under the strongest often answers for
the weaker ones too.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from math import ceil
from typing import NamedTuple

from beatwise.analysis.liveness import Live, analyze_liveness, live_units
from beatwise.analysis.regions import Region
from beatwise.analysis.scopes import Scope
from beatwise.analysis.values import Span
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.frames import frame_for
from beatwise.codegen.rewrite.factors import unrollings
from beatwise.codegen.schedule.attempts import is_whole, stages_for
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.results import Freedom, Result
from beatwise.codegen.schedule.searcher import Depth, Searcher
from beatwise.codegen.schedule.variants import Variant, rewritten, unrolled_variant
from beatwise.constraints.problem import Dependence, Problem, Schedule
from beatwise.driver.figures import Advice, number
from beatwise.driver.growth import priced_out
from beatwise.driver.platform_register import PlatformAdviser
from beatwise.driver.stronger import Stronger, memory_words
from beatwise.driver.workload import Workload, note_at
from beatwise.frontend.contract.model import MemoryOrder
from beatwise.report.model import Limit, Note, Saving

_VOID = "returns=void"
_LONGEST_SEARCHED = 128  # instructions; for more, only a bound is given
_NEIGHBOURS = 64  # the later accesses with which each is compared
_Pair = tuple[int, int]  # places in two passes, laid end to end
_Effect = tuple[frozenset[_Pair], bool]  # the pairs that some words free, and whether registers too


class _Estimate(NamedTuple):
    length: int
    schedule: Schedule | None = None  # without one, the length is only a bound


class Adviser:
    def __init__(self, workload: Workload, searcher: Searcher) -> None:
        self._workload, self._searcher = workload, searcher
        self._platform = PlatformAdviser(workload, searcher)

    def advice(self, region: Region, result: Result) -> Advice:
        core, variant = self._searcher.core, result.variant
        is_held = result.cycles * variant.passes > variant.bound(core, region.is_loop)
        trial = _Trial(self._workload, self._searcher, region, result)
        gains: dict[str, _Estimate] = {}
        is_open = result.freedom >= Freedom.ORDER and not self._searcher.stopper.stopped
        is_tried = is_open and (region.is_loop or (is_held and _is_short(variant)))
        free = self._only_returned.get(region, 0) if is_tried else 0
        if is_tried:
            gains = trial.gains(free) if is_held else trial.gains_by_rewriting(free)
        if is_tried and is_held and not gains and (unrolled := self._unrolled(region, result)):
            other = _Trial(self._workload, self._searcher, region, unrolled)
            found = {words: own for words, own in other.gains(free).items() if own.schedule}
            trial, gains = (other, found) if found else (trial, gains)
        savings = tuple(trial.saving(words, estimate) for words, estimate in gains.items())
        borrowed = tuple(self._platform.savings(region, result)) if is_open else ()
        is_limited = region.is_loop and is_held
        limits = self._limits(region, trial, gains, borrowed) if is_limited else ()
        larger = priced_out(self._workload, region, result) if self._searcher.rewrite else ()
        return Advice((*savings, *borrowed, *larger), tuple(limits))

    def _unrolled(self, region: Region, result: Result) -> Result | None:
        """Unrolling that the user allows may have been of no use only for want of a word."""
        source = self._workload.region_inputs[region]
        tried = unrollings(source, self._searcher.unroll, []) if result.variant.passes == 1 else ()
        first = next((own for own in tried if own.factor > 1), None)
        return None if first is None else replace(result, variant=unrolled_variant(first))

    def _limits(
        self,
        region: Region,
        trial: _Trial,
        gains: Mapping[str, _Estimate],
        borrowed: Sequence[Saving],
    ) -> Iterator[Limit]:
        from beatwise.driver.limits import Limits  # most runs need not pay for it

        limits = Limits(self._workload, self._searcher, region, trial.result)
        best = min(gains, key=lambda words: gains[words].length, default=None)
        if best is not None:
            pair = trial.freed_pair(best, gains[best].schedule)
            yield (
                limits.between(*pair, best) if pair else limits.not_free(best, "may hold a result")
            )
        yield from (limits.not_free(own.contract, "the platform may use") for own in borrowed)
        if not borrowed and (best is None or gains[best].schedule is None):
            yield from limits.others(self._only_returned.get(region, 0), trial.liftable)

    @cached_property
    def _only_returned(self) -> Mapping[Region, Live]:
        """What is live after each region for no other reason than that it may be a result."""
        workload = self._workload
        void = {
            name: replace(contract, live_out=contract.live_out - contract.abi.arguments)
            if contract.standard_call and contract.returns is None and not contract.scrub
            else contract
            for name, contract in workload.contracts.items()
        }
        if void == workload.contracts:
            return {}
        now, then = (
            analyze_liveness(workload.program, each).after for each in (workload.contracts, void)
        )
        ends = ((region, region.code[-1].address) for region in workload.region_inputs)
        return {
            region: now[end] & ~then[end] for region, end in ends if region not in workload.lowered
        }


class _Trial:
    """One region's chosen variant under stronger contracts."""

    def __init__(
        self, workload: Workload, searcher: Searcher, region: Region, result: Result
    ) -> None:
        self._workload, self._searcher, self._region = workload, searcher, region
        self.result, self._variant = result, result.variant
        self._present = ceil(result.cycles * result.variant.passes)
        self._freed: dict[str, frozenset[_Pair]] = {}

    def gains(self, only_returned: Live) -> dict[str, _Estimate]:
        """For the words that beat both the present contract and their rivals."""
        options, by_effect = self._options(only_returned), dict[_Effect, Stronger]()
        for each in options:
            self._freed[each.words] = frozenset(self._commuting(each))
            effect = self._freed[each.words], each.words.endswith(_VOID)
            by_effect.setdefault(effect, each)
        by_effect.pop((frozenset(), False), None)
        estimates: dict[_Effect, _Estimate] = {}
        known: list[tuple[Problem, _Estimate]] = []
        for effect in sorted(by_effect, key=lambda own: (own[1], len(own[0])), reverse=True):
            stronger = (own for other, own in estimates.items() if _includes(other, effect))
            least = max((own.length for own in stronger), default=0)
            estimates[effect] = self._estimate(by_effect[effect], least, known)
        nothing = _Estimate(self._present)
        found = {
            each.words: estimates.get(
                (self._freed[each.words], each.words.endswith(_VOID)), nothing
            )
            for each in options
        }
        return {
            each.words: found[each.words]
            for each in options
            if all(
                found[each.words].length < found.get(r, nothing).length for r in ("", *each.rivals)
            )
        }

    def gains_by_rewriting(self, only_returned: Live) -> dict[str, _Estimate]:
        """At its bound a loop gains only by other instructions, which weak words allow."""
        core, variant, best, found = self._searcher.core, self._variant, self._present, {}
        is_weak = only_returned or variant.context.memory.contract.memory is MemoryOrder.ORDERED
        tried = is_weak and self._searcher.rewrite and _is_short(variant)
        for words, context, _ in self._options(only_returned) if tried else ():
            if words in ("memory=ram", _VOID):
                other = rewritten(core, replace(variant, context=context), True)
                if other is not None and (length := other.bound(core, True)) < best:
                    found[words], best = _Estimate(length), length
        return found

    def saving(self, words: str, estimate: _Estimate) -> Saving:
        cycles = self.result.cycles - Fraction(estimate.length, self._variant.passes)
        callers = self._variant.context.memory.entry_points
        functions = callers or (self._region.function,)
        return Saving(words, number(cycles), estimate.schedule is not None, functions)

    @property
    def liftable(self) -> frozenset[_Pair]:
        """The accesses, by their places in the variant, that some word would set free."""
        size = len(self._variant.operations)
        return frozenset((a, b % size) for pairs in self._freed.values() for a, b in pairs)

    def freed_pair(self, words: str, schedule: Schedule | None) -> _Pair | None:
        """Of the accesses that the words set free, two that a faster schedule swaps."""
        size = len(self._variant.operations)

        def rank(pair: _Pair) -> tuple[bool, bool, int]:
            (turn, later), first = divmod(pair[1], size), self._spans[pair[0]]
            edge = Dependence(pair[0], later, 1, turn)
            swapped = schedule is not None and not _keeps(schedule, edge)
            return swapped, first.store and not self._spans[pair[1]].store, pair[0] - pair[1]

        best = max(sorted(self._freed[words]), key=rank, default=None)
        return best and (best[0], best[1] % size)

    def _options(self, only_returned: Live) -> list[Stronger]:
        program, present = self._workload.program, self._variant.context
        is_called = any(program.routines[name].called_here for name in self._region.routines)
        options = memory_words(program, present, list(self._spans.values()), is_called)
        if units := list(live_units(only_returned)):
            alone = Stronger(_VOID, present.borrowing(units))
            options += [alone] + [
                Stronger(
                    f"{words} {_VOID}",
                    context.borrowing(units),
                    (_VOID, words, *rivals, *(f"{rival} {_VOID}" for rival in rivals)),
                )
                for words, context, rivals in options
            ]
        return options

    @cached_property
    def _spans(self) -> dict[int, Span]:
        code = instructions_of(self._variant.operations) * (1 + self._region.is_loop)
        return {at: span for at, span in enumerate(self._variant.context.spans(code)) if span}

    @cached_property
    def _ordered(self) -> list[_Pair]:
        spans, memory = self._spans, self._variant.context.memory
        places, size = list(spans), len(self._variant.operations)
        pairs = (
            (a, b) for n, a in enumerate(places, 1) if a < size for b in places[n : n + _NEIGHBOURS]
        )
        return [(a, b) for a, b in pairs if not memory.commute(spans[a], spans[b])]

    def _commuting(self, option: Stronger) -> Iterator[_Pair]:
        if (without := option.words.removesuffix(_VOID).strip()) != option.words:
            return iter(self._freed.get(without, ()))
        spans, memory = self._spans, option.context.memory
        return ((a, b) for a, b in self._ordered if memory.commute(spans[a], spans[b]))

    def _estimate(
        self, option: Stronger, least: int, known: list[tuple[Problem, _Estimate]]
    ) -> _Estimate:
        """No length below `least` is to be had. `known` holds the schedules found so far."""
        core, is_loop, nothing = self._searcher.core, self._region.is_loop, _Estimate(self._present)
        if least >= self._present or not is_whole(self._variant, is_loop):
            return nothing
        variant = replace(self._variant, context=option.context)
        problem = variant.formulation(core, stages_for(variant, is_loop)).problem
        for other, estimate in known:
            if (
                estimate.schedule
                and estimate.length <= least
                and _fits(estimate.schedule, other, problem)
            ):
                return estimate
        bound = self._searcher.lower_bound(problem)
        if bound < self._present and _is_short(variant):
            # Only the solver can show that "optimal" still holds.
            depth = Depth.QUICK if self.result.lower_bound == self.result.cycles else Depth.CLOSER
            outcome = self._searcher.minimize(problem, self._present, depth, least)
            if outcome.schedule is not None:
                known.append((problem, _Estimate(outcome.schedule.length, outcome.schedule)))
                return known[-1][1]
            bound = outcome.lower_bound
        return _Estimate(bound) if bound < self.result.lower_bound * variant.passes else nothing


def _is_short(variant: Variant) -> bool:
    return len(variant.operations) <= _LONGEST_SEARCHED


def _includes(one: _Effect, other: _Effect) -> bool:
    return one[0] >= other[0] and one[1] >= other[1]


def _fits(schedule: Schedule, solved: Problem, problem: Problem) -> bool:
    """Whether a schedule of one problem also solves another, which only has more dependences."""
    alike = replace(solved, dependences=problem.dependences) == problem
    extra = set(problem.dependences).difference(solved.dependences)
    return alike and all(_keeps(schedule, edge) for edge in extra)


def _keeps(schedule: Schedule, edge: Dependence) -> bool:
    after = schedule.times[edge.after] + edge.distance * schedule.length
    return after >= schedule.times[edge.before] + edge.delay


def frame_savings(workload: Workload, results: Mapping[Region, Result]) -> Iterator[Note]:
    """Where new code saves registers for no other reason than that they may hold a result."""
    by_scope: dict[Scope, list[Operation]] = defaultdict(list)
    for region, result in results.items():
        region_input, code = workload.region_inputs[region], result.code
        if region_input.context.scope is not None:
            own = code.operations if isinstance(code, Loop) else code or region_input.operations
            by_scope[region_input.context.scope] += own
    for scope, operations in by_scope.items():
        contract = workload.contracts[scope.routine]
        if contract.standard_call and contract.returns is None:
            leaner = replace(scope, spare=scope.spare - scope.target.abi.arguments)
            now, then = (frame_for(each, operations).cycles() for each in (scope, leaner))
            if then < now:
                message = f"returns=void would save {now - then} cycles of pushes and pops"
                yield note_at(scope.body[0], scope.routine, message)
