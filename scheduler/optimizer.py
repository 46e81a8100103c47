"""The main job: schedule every region, then assemble and prove before anything is handed out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace

from beatwise.errors import InputError, InternalError
from beatwise.figures import optimized_report
from beatwise.flow.regions import Region, with_callees
from beatwise.machine.build import build_program
from beatwise.machine.program import Program
from beatwise.report.model import Note, Report, Saving
from beatwise.report.progress import Progress
from beatwise.savings import Adviser
from beatwise.search.results import Licence, Result, improve
from beatwise.search.searcher import Searcher
from beatwise.source import load_source
from beatwise.verify import prove
from beatwise.verify.result import Proof, Verdict
from beatwise.workload import Workload, note_at
from beatwise.writing import write_out


@dataclass(frozen=True)
class Optimized:
    output: bytes  # the input file with the scheduled code in place, in its own encoding
    report: Report


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended the search. `result` is what it had found by then, proved."""

    def __init__(self, result: Optimized) -> None:
        super().__init__()
        self.result = result


class Optimizer:
    def __init__(
        self, workload: Workload, searcher: Searcher, jobs: int, progress: Progress
    ) -> None:
        self._workload, self._searcher = workload, searcher
        self._jobs, self._progress = jobs, progress
        self._adviser = Adviser(workload, searcher)
        self._results: dict[Region, Result] = {}
        self._savings: dict[Region, tuple[Saving, ...]] = {}
        self._notes = list(workload.barriers())
        self._undecided: set[str] = set()  # left as written, symbolic registers and all
        self._interrupted = False

    def run(self) -> Optimized:
        self._schedule(self._first_licences())
        cut_short = self._searcher.stopper.stopped
        output, proof = self._proved()
        regions = tuple(
            optimized_report(self._workload, region, self._results[region], self._savings[region])
            for region in self._workload.pieces
        )
        notes, undecided = tuple(dict.fromkeys(self._notes)), tuple(sorted(self._undecided))
        report = Report(self._searcher.core.name, regions, proof, notes, undecided, cut_short)
        if self._interrupted:
            raise Interrupted(Optimized(output, report))
        return Optimized(output, report)

    def _first_licences(self) -> dict[Region, Licence]:
        licences = dict.fromkeys(self._workload.pieces, Licence.FULL)
        for region in licences:
            for name in region.routines:
                if reason := self._workload.why_kept(name):
                    licences[region] = Licence.NOTHING
                    self._notes.append(Note(name, f"left as it is: {reason}"))
        return licences

    def _schedule(self, licences: Mapping[Region, Licence]) -> None:
        """CP-SAT releases the interpreter's lock, so threads solve regions side by side."""
        longest_first = sorted(licences, key=lambda region: -len(region.code))
        total, done = sum(len(region.code) for region in licences), 0
        self._progress("scheduling", done, total)
        with ThreadPoolExecutor(self._jobs) as pool:
            futures = {
                pool.submit(self._solve, each, licences[each]): each for each in longest_first
            }
            try:
                for future in as_completed(futures):
                    done += len(futures[future].code)
                    self._progress("scheduling", done, total)
            except KeyboardInterrupt:
                self._interrupted = True
                self._searcher.stopper.stop()
        for future, region in futures.items():
            self._results[region], self._savings[region] = future.result()

    def _solve(self, region: Region, licence: Licence) -> tuple[Result, tuple[Saving, ...]]:
        piece = self._workload.pieces[region]
        result = improve(self._searcher, region, piece.operations, piece.surroundings, licence)
        advise = licence is Licence.FULL and not self._searcher.stopper.stopped
        return result, self._adviser.savings(region, result) if advise else ()

    def _proved(self) -> tuple[bytes, Proof]:
        """Takes back, step by step, whatever does not assemble or cannot be proved."""
        while True:
            self._progress("proving", 0, 1)
            changed = [
                region for region, result in self._results.items() if result.code is not None
            ]
            try:
                output, program = self._assemble(changed)
            except InputError as error:
                self._retreat_from_misfits(changed, error)
                continue
            proof = prove(self._workload.program, program, self._workload.contracts)
            if proof.verdict is Verdict.PROVED:
                return output, proof
            self._retreat_from_unproved(changed, proof)

    def _assemble(self, regions: Iterable[Region]) -> tuple[bytes, Program]:
        source, core = self._workload.source, self._searcher.core
        output = write_out(
            self._workload, {each: self._results[each] for each in regions}, self._undecided
        )
        reloaded = load_source(source.path, source.options, core, output)
        return output, replace(build_program(reloaded, core), name="the scheduled code")

    def _retreat_from_misfits(self, changed: Sequence[Region], error: InputError) -> None:
        """Longer code can put a branch or a literal out of reach."""
        try:
            self._assemble([])
        except InputError as own:
            raise InternalError(f"the allocated code does not assemble: {own}") from own
        misfits = self._misfits([], changed)
        for region in misfits:
            message = f"{region.label} is scheduled less freely, or else: {error.message}"
            self._notes.append(note_at(region.code[0], region.function, message))
        self._retreat(misfits)

    def _misfits(self, fitting: list[Region], candidates: Sequence[Region]) -> list[Region]:
        """Moves into `fitting` as many candidates as assemble with it, and returns the rest."""
        try:
            self._assemble([*fitting, *candidates])
        except InputError:
            if len(candidates) == 1:
                return list(candidates)
            half = len(candidates) // 2
            return self._misfits(fitting, candidates[:half]) + self._misfits(
                fitting, candidates[half:]
            )
        fitting += candidates
        return []

    def _retreat_from_unproved(self, changed: Sequence[Region], proof: Proof) -> None:
        suspects: dict[Region, None] = {}
        undecided = set(self._undecided)
        for function in (each for each in proof.functions if each.verdict is not Verdict.PROVED):
            if function.verdict is Verdict.REFUTED:
                example = function.counterexample
                detail = example.describe() if example else f"{function.name}: {function.reason}"
                raise InternalError(f"the proof refutes the scheduled code\n{detail}")
            reached = with_callees(self._workload.program, [function.name])
            own = [region for region in changed if not reached.isdisjoint(region.routines)]
            bold = [region for region in own if self._results[region].licence is Licence.FULL]
            suspects |= dict.fromkeys(bold or own)
            action = "accesses and passes keep their order" if bold else "left as it is"
            self._notes.append(Note(function.name, f"{action}: undecided, {function.reason}"))
            undecided |= set() if bold else reached
        if not suspects and undecided == self._undecided:
            raise InternalError(f"unchanged code cannot be proved: {self._notes[-1].message}")
        self._undecided = undecided
        self._retreat(suspects)

    def _retreat(self, regions: Iterable[Region]) -> None:
        self._schedule({region: Licence(self._results[region].licence - 1) for region in regions})
