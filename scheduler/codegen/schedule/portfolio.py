"""Among the schedules of all variants of a region, finds the fastest that is worth its bytes."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from beatwise.analysis.prices import code_bytes
from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.schedule.attempts import LONG_LOOP, Attempts, is_whole, stages_for
from beatwise.codegen.schedule.candidates import Candidate, Code, unscheduled
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.pipelining import with_another_stage, with_ends_scheduled
from beatwise.codegen.schedule.searcher import Depth, Searcher
from beatwise.codegen.schedule.variants import Variant, as_written, with_more_registers
from beatwise.constraints.minimize import UNLIMITED

_MORE_REGISTERS = (4, 2, 1)
_CLOSE = Fraction(6, 5)  # a sketch that is slower than the champion by more will not catch up


class Portfolio:
    """`champion` is valid from the start, and only ever gives way to faster code."""

    def __init__(self, searcher: Searcher, region: RegionInput, overlap: bool = True) -> None:
        self._searcher, self._region = searcher, region
        # Each further pass, to overlap or to unroll, takes about as many bytes again.
        self._most_passes = 1 + region.context.room / max(code_bytes(region.code), 1)
        self._attempts = Attempts(searcher, region.is_loop, overlap and self._most_passes >= 2)
        self.written = as_written(region)
        code = unscheduled(region)
        self.source = self.champion = Candidate(searcher.core, region, self.written, code)
        self._finished = {self.source}  # those whose ends are scheduled
        self._preference: list[Variant] = []  # between equally fast ones, the earlier wins
        self._refused: dict[Variant, int] = {}  # with the bytes that each would have added

    def lower_bound(self, variant: Variant) -> Fraction:
        return self._attempts.lower_bound(variant, self.champion.cycles)

    def roomiest(self) -> Variant:
        """The champion's variant. For a tail-predicated loop, the split one that could overlap."""
        variant = self.champion.variant
        split = [each for each in self._preference if each.is_split and each.passes == 1]
        if variant.is_split or not split:
            return variant
        return min(split, key=self._resource_bound)

    def hold(self, variants: list[Variant]) -> None:
        """Sketches each that has a chance. Most code reaches its bound with that."""
        self._preference += variants
        for each in sorted(variants, key=self._resource_bound):
            self._try(each, Depth.SKETCH)

    def refine(self, *depths: Depth) -> None:
        """Searches on from the best sketches, one for each of `depths`. Each unrolling has
        schedules that no other has, so its best sketch gets the first depth too."""
        left = {self.champion.variant.passes: list(depths)}
        reached = self._attempts.reached
        for variant in sorted(reached, key=lambda each: (reached[each], self.lower_bound(each))):
            own = left.setdefault(variant.passes, [depths[0]])
            is_close = reached[variant] <= self.champion.cycles * _CLOSE + 1
            if own and is_close and self._try(variant, own[0]):
                del own[0]

    def finish(self) -> None:
        """Overlap takes the code of a further pass. It has to gain, and in a long loop more."""
        variant, code, attempts = self.champion.variant, self.champion.code, self._attempts
        length = floor(self.champion.cycles * variant.passes)
        if isinstance(code, Loop) and code.stages > 1:
            for plain in attempts.staged(variant, 1, length + 1, Depth.CLOSER, length):
                self._offer(variant, plain, on_a_tie=True)
        elif not self._overlaps(variant) and variant.passes == 1 and variant.unrolled:
            self._overlaps(self.written)  # what the set-up holds may have left no registers
        self.champion = self._with_ends(self.champion)

    def _overlaps(self, variant: Variant) -> bool:
        """Whether a long loop has a new champion for it."""
        length = floor(self.champion.cycles * variant.passes)
        limit = length - len(variant.operations) // LONG_LOOP
        if not self._attempts.may_yet_overlap(variant):
            return False
        if self.lower_bound(variant) * variant.passes >= limit:
            return False
        codes = self._attempts.staged(variant, 2, limit, Depth.CLOSER)
        return any(self._offer(variant, code, on_a_tie=False) for code in codes)

    def borrow(self) -> None:
        """For the champion, and for the variant of lowest bound: it may only lack registers."""
        least = min(self._preference, key=self._resource_bound)
        for variant in dict.fromkeys([self.champion.variant, least]):
            self._borrow_for(variant)

    def _borrow_for(self, variant: Variant) -> None:
        """Tries further registers, and then as few of them as will do."""
        core = self._searcher.core
        if not is_whole(variant, self._region.is_loop):
            return
        bound, enough = self._resource_bound(variant), 1 - self._searcher.least_gain
        if bound >= self.champion.cycles or bound > self.source.cycles * enough:
            return
        problem = variant.formulation(core, stages_for(variant, self._region.is_loop)).problem
        banks = [
            bank
            for bank in variant.renamed_banks
            if sum(value.bank == bank.name and value.start is not None for value in problem.values)
            > dict(problem.capacities)[bank.name]
        ]
        place = len(self._preference)
        for count in _MORE_REGISTERS[:1] if self._searcher.least_gain else _MORE_REGISTERS:
            if (richer := with_more_registers(variant, banks, count)) is not None:
                self._preference.insert(place, richer)
                self._try(richer, Depth.SKETCH)
                # Fewer may do better only where these cost reloads.
                is_free = len(richer.operations) == len(variant.operations)
                if is_free and self._attempts.reached.get(richer, UNLIMITED) > self.champion.cycles:
                    return

    def deepen(self) -> None:
        """Tries further stages for the champion, for as long as its latency asks for them."""
        while self._region.is_loop and stages_for(variant := self.champion.variant, True) > 1:
            length = ceil(self.champion.cycles * variant.passes)
            if (deeper := with_another_stage(self._searcher.core, variant, length)) is None:
                return
            self._preference.append(deeper)
            self._try(deeper, Depth.THOROUGH)
            if self.champion.variant is not deeper:
                return

    def _resource_bound(self, variant: Variant) -> Fraction:
        """Per pass."""
        return Fraction(variant.bound(self._searcher.core, self._region.is_loop), variant.passes)

    def _try(self, variant: Variant, depth: Depth) -> bool:
        """Whether the variant had a chance, and so was searched."""
        champion, core = self.champion, self._searcher.core
        order = self._preference
        preferred = champion is not self.source and order.index(variant) < order.index(
            champion.variant
        )
        cycles = champion.cycles * variant.passes
        limit = floor(cycles) + 1 if preferred else ceil(cycles)
        if gain := self._searcher.least_gain:
            limit = min(limit, floor(self.source.cycles * variant.passes * (1 - gain)) + 1)
        if self._searcher.stopper.stopped or variant.bound(core, self._region.is_loop) >= limit:
            return False
        if self._is_too_large(variant):
            return False
        if not is_whole(variant, self._region.is_loop) and champion is not self.source:
            return False
        if self.lower_bound(variant) * variant.passes >= limit:
            return False
        for code in self._attempts.codes(variant, limit, depth):
            if self._offer(variant, code, on_a_tie=preferred):
                break
        return True

    def _is_too_large(self, variant: Variant) -> bool:
        """By its passes, or for a block, by what it has come to before."""
        if self._region.is_loop or variant not in self._refused:
            return variant.passes > self._most_passes
        most_saved = self.source.cycles - self.lower_bound(variant)
        return not self._region.context.is_worth(most_saved, self._refused[variant])

    def _offer(self, variant: Variant, code: Code, on_a_tie: bool) -> bool:
        """Scheduling a loop's ends takes long, so it waits unless they could tip the scales."""
        candidate = Candidate(self._searcher.core, self._region, variant, code)
        doubt = 0 if self.champion in self._finished else candidate.cycles * variant.passes / 4
        enough = self.source.cycles * (1 - self._searcher.least_gain)
        if candidate.cycles > min(self.champion.cycles, enough):
            return False
        if candidate.expected + doubt >= self.champion.expected:
            candidate, self.champion = map(self._with_ends, (candidate, self.champion))
        if not candidate.beats(self.champion, on_a_tie):
            return False
        if not candidate.is_worth_its_bytes(self.source):
            self._refused[variant] = candidate.size - self.source.size
            return False
        self.champion = candidate
        return True

    def _with_ends(self, candidate: Candidate) -> Candidate:
        if candidate not in self._finished and isinstance(candidate.code, Loop):
            loop = with_ends_scheduled(self._searcher, candidate.code, candidate.variant)
            if (scheduled := replace(candidate, code=loop)).is_worth_its_bytes(self.source):
                candidate = scheduled
            self._finished.add(candidate)
        return candidate
