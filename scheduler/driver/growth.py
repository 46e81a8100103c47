"""Brings each function within its `max-growth`, giving up first the bytes that buy least."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from fractions import Fraction
from math import inf
from typing import NamedTuple

from beatwise.analysis.prices import code_bytes, price_at
from beatwise.analysis.regions import Region
from beatwise.analysis.sizes import least_percent, most_bytes, routine_bytes, written_bytes
from beatwise.codegen.emit.encodings import Thrift
from beatwise.codegen.graph.operation import instructions_of
from beatwise.codegen.rewrite.splitting import split
from beatwise.codegen.schedule.candidates import Candidate, unscheduled
from beatwise.codegen.schedule.results import Freedom, Result
from beatwise.driver.figures import Advice, number, resource_bound
from beatwise.driver.traces import trace_input
from beatwise.driver.workload import Workload
from beatwise.frontend.machine.program import Program
from beatwise.isa_models.base.operands import Address
from beatwise.report.model import Limit, Saving
from beatwise.support.errors import InputError
from beatwise.timing import rules

Solve = Callable[[Region, int], Result]  # given the bytes by which the region may grow


class Excess(NamedTuple):
    function: str
    before: int
    after: int
    most: int

    @property
    def word(self) -> str:
        """The cap that would allow it."""
        return f"max-growth={least_percent(self.before, self.after)}"


class Cuts(NamedTuple):
    smaller: Mapping[Region, Result] = {}
    undone: Sequence[Region] = ()


class _Option(NamedTuple):
    result: Result
    growth: int  # estimated
    gain: Fraction  # cycles, weighed by how often they recur


class Caps:
    def __init__(self, workload: Workload, solve: Solve) -> None:
        self._workload, self._solve = workload, solve
        self._traces = {trace.whole: trace for trace in workload.traces}
        self._thrift: dict[str, Thrift] = {}
        self._uncapped: dict[Region, tuple[Result, Excess]] = {}
        self._least: dict[str, Excess] = {}
        self.rooms: dict[Region, int] = {}

    @property
    def thrift(self) -> dict[Address, Thrift]:
        routines = self._workload.program.routines
        by_level = sorted(self._thrift.items(), key=lambda pair: pair[1])
        return {address: level for name, level in by_level for address in routines[name].body}

    def excess(self, scheduled: Program) -> Excess | None:
        """The first function that is too large. Its size may move the padding of later ones."""
        program = self._workload.program
        for name in sorted(program.routines, key=lambda name: program.routines[name].entry):
            percent = self._workload.contracts[name].max_growth
            if percent is not None and name in scheduled.routines:
                before, after = (routine_bytes(each, name) for each in (program, scheduled))
                if after > (most := most_bytes(before, percent)):
                    return Excess(name, before, after, most)
        return None

    def cuts(
        self,
        excess: Excess,
        results: Mapping[Region, Result],
        sizes: Mapping[Region, int],
        pool: Executor,
    ) -> Cuts:
        """The next step, perhaps only other encodings. `sizes` are those of the changed regions."""
        name = excess.function
        own = [region for region in sizes if name in region.routines]
        self._least[name] = min(self._least.get(name, excess), excess)
        if name not in self._thrift:
            self._uncapped |= {region: (results[region], excess) for region in own}
            self._thrift[name] = Thrift.GUESSES
            return Cuts()
        options = {region: self._option(region, results[region], results) for region in own}
        if grown := {region: each for region, each in options.items() if each.growth > 0}:
            return Cuts(self._shared_out(grown, excess.after - excess.most, results, pool))
        if self._thrift[name] is not Thrift.ALIGNMENT:
            self._thrift[name] = Thrift.ALIGNMENT
            return Cuts()
        if not (suspects := self._suspects(name, sizes)):
            raise self._too_large(self._least[name])
        return Cuts(undone=[min(suspects, key=lambda r: self._option(r, results[r], results).gain)])

    def advice(self, region: Region, result: Result, shown: Workload) -> Advice | None:
        """For a region that the cap has cost cycles."""
        uncapped, excess = self._uncapped.get(region, (result, None))
        if excess is None or uncapped.cycles >= result.cycles:
            return None
        word = excess.word
        saving = Saving(word, number(result.cycles - uncapped.cycles), True, (excess.function,))
        limit = Limit("size", "faster code takes too many bytes", (), f"--contract '{word}'")
        is_held = region.is_loop and result.cycles > resource_bound(shown, region, result)
        return Advice((saving,), (limit,) * is_held)

    def _shared_out(
        self,
        grown: Mapping[Region, _Option],
        excess: int,
        results: Mapping[Region, Result],
        pool: Executor,
    ) -> dict[Region, Result]:
        """All start from code that does not grow. Spare bytes go by the cycles that each buys."""

        def within(region: Region, room: int) -> _Option:
            return self._option(region, self._solve(region, room), results)

        chosen = dict(zip(grown, pool.map(within, grown, [0] * len(grown)), strict=True))
        extra = {region: grown[region].growth - chosen[region].growth for region in grown}
        spare = sum(extra.values()) - excess
        for region in sorted(grown, key=lambda r: (chosen[r].gain - grown[r].gain) / extra[r]):
            lean, option = chosen[region], grown[region]
            if option.gain > lean.gain and extra[region] > spare:
                # Code that aims at all of its room may just miss it.
                rooms = ((lean.growth + spare) * thirds // 3 for thirds in (3, 2, 1))
                options = (within(region, room) for room in rooms if room > 0)
                option = next((each for each in options if each.gain > lean.gain), lean)
            if option.gain > lean.gain:
                chosen[region], spare = option, spare - (option.growth - lean.growth)
        self.rooms |= {region: max(each.growth, 0) for region, each in chosen.items()}
        return {region: each.result for region, each in chosen.items()}

    def _suspects(self, name: str, sizes: Mapping[Region, int]) -> list[Region]:
        """The estimates miss padding and the reach of branches, which earlier code moves too."""
        workload, entry = self._workload, self._workload.program.routines[name].entry
        growths = {r: size - sum(map(written_bytes, r.code)) for r, size in sizes.items()}
        own = [region for region in sizes if name in region.routines]
        if any(name in region.routines for region in workload.lowered):
            return own
        heads = {region: region.code[0].address for region in sizes}
        earlier = [region for region, at in heads.items() if at.base == entry.base and at < entry]
        return (
            [region for region in own if growths[region] > 0]
            or [region for region in (*own, *earlier) if growths[region]]
            or [*own, *earlier]
        )

    def _too_large(self, excess: Excess) -> InputError:
        name, before, after, _ = excess
        message = f"once its registers are allocated, {name} grows from {before} to {after} bytes"
        entry = self._workload.program.routines[name].entry
        origin = self._workload.program.code[entry].origin
        return InputError(f"{message}; that needs {excess.word}", origin)

    def _option(self, region: Region, result: Result, results: Mapping[Region, Result]) -> _Option:
        if result.code is None:
            return _Option(result, 0, Fraction(0))
        workload, trace = self._workload, self._traces.get(region)
        own = trace_input(workload, trace, results) if trace else workload.region_inputs[region]
        old, new = (
            Candidate(workload.options.core, own, result.variant, code)
            for code in (unscheduled(own), result.code)
        )
        weight = price_at(workload.program, region.code[0].address)
        return _Option(result, new.size - old.size, weight * (old.expected - new.expected))


def priced_out(workload: Workload, region: Region, result: Result) -> Iterator[Saving]:
    """What a block could gain by the splits that the default price of a cycle rules out."""
    own = workload.region_inputs[region]
    if own.context.price == inf or result.freedom < Freedom.ORDER:
        return
    code = instructions_of(split(own.operations, replace(own.context, price=inf)))
    gain = result.cycles - rules.resource_bound(own.context.target.core, code, is_loop=False)
    if len(code) > len(own.code) and gain > 0:
        size = routine_bytes(workload.program, region.function)
        most = size + len(code) * own.context.target.registers.word_bytes - code_bytes(own.code)
        word = f"max-growth={least_percent(size, most)}"
        yield Saving(word, number(gain), False, (region.function,))
