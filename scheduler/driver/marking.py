"""What the output tells a reviewer of each region, and which marks of an earlier run must go."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from fractions import Fraction
from functools import cached_property

from beatwise.analysis.regions import Region
from beatwise.codegen.emit.marks import Marking
from beatwise.codegen.schedule.candidates import Code
from beatwise.codegen.schedule.loop import Loop, Part
from beatwise.codegen.schedule.results import Result
from beatwise.driver.workload import Workload
from beatwise.frontend.source.new_lines import MovedLine, is_marked, mark, marks_above

_EPILOGUE = "the last epilogue"


class Marker:
    def __init__(
        self, workload: Workload, results: Mapping[Region, Result], annotate: bool
    ) -> None:
        self._workload, self._results, self._annotate = workload, results, annotate
        self._headed: set[Region] = set()

    def marking(self, region: Region, code: Code) -> Marking:
        headings: dict[Part | None, str] = {}
        if isinstance(code, Loop):
            self._headed.add(region)
            headings[Part.KERNEL] = self._head(region, code.passes)
        opening = code.prologue if isinstance(code, Loop) else code
        own = (each.statement or 0 for each in opening if not each.reloads)
        owners = {self._owners.get(n) for n in own if n < (region.code[0].statement or 0)}
        joined = sorted({_share(each) for each in owners if each}, reverse=True)
        if isinstance(code, Loop):
            prologue = "prologue" if code.pipelined else "set-up for the loop"
            headings[Part.PROLOGUE] = prologue + f", with {' and '.join(joined)}" * bool(joined)
        elif _EPILOGUE in joined:
            headings[None] = "epilogue, with the code after the loop"
        inputs = self._workload.region_inputs.get(region) or self._workload.lowered[region]
        return Marking(headings, inputs.context if self._annotate else None)

    def head_other_loops(self, texts: dict[int, Sequence[str]], new: Set[int]) -> None:
        """Those whose `new` statements came in pieces, and those that lose an old head."""
        source, old = self._workload.source, marks_above(self._workload.source)
        loops = [each for each in self._results if each.is_loop and each not in self._headed]
        heads = {each: head for each in loops for head in _old_heads(each, old)}
        stale = (each for each, head in heads.items() if not head.startswith(self._cycles(each)))
        unmarked = self.unmarked({*texts, *(_statements(each)[0] for each in stale)})
        for region in loops:
            first, *_ = own = _statements(region)
            if (region in heads and first in unmarked) or not new.isdisjoint(own):
                statement = source.statements[first]
                lines = texts.get(first, [MovedLine(statement.text, first, statement.instruction)])
                texts[first] = [mark(self._head(region, 1)), *lines]

    def unmarked(self, changed: Collection[int]) -> set[int]:
        """The statements of each function that changes, if an earlier run may have marked them."""
        program, found = self._workload.program, set[int]()
        for routine in program.routines.values() if is_marked(self._workload.source) else ():
            own = [program.code[address].statement or 0 for address in routine.body]
            if any(index in changed for index in own):
                found.update(range(min(own), max(own) + 1))
        return found

    def _head(self, region: Region, passes: int) -> str:
        if region not in self._results:
            return Part.KERNEL.value
        bound = _figure(self._results[region].lower_bound)
        return f"{self._cycles(region)}, bound {bound}" + f"; unrolled {passes} times" * (
            passes > 1
        )

    def _cycles(self, region: Region) -> str:
        cycles, core = self._results[region].cycles, self._workload.options.core.name
        return f"{Part.KERNEL.value}: {_figure(cycles)} modelled cycles a pass on {core}"

    @cached_property
    def _owners(self) -> dict[int | None, Region]:
        regions = self._workload.region_inputs
        return {located.statement: region for region in regions for located in region.code}


def _statements(region: Region) -> list[int]:
    return [located.statement or 0 for located in region.code]


def _old_heads(region: Region, old: Mapping[int, Sequence[str]]) -> Iterator[str]:
    origin = region.code[0].origin
    found = old.get(origin.line, ()) if origin and origin.parent is None else ()
    return (text for text in found if text.startswith(Part.KERNEL.value))


def _share(region: Region) -> str:
    """What a seam has brought in from an earlier region."""
    return _EPILOGUE if region.is_loop else "the code before the loop"


def _figure(cycles: Fraction) -> str:
    return f"{float(cycles):.3f}".rstrip("0").rstrip(".")
