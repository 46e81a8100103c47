"""The order in which proofs and refutations of one routine are tried: the cheapest first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property, partial

from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.word import Word
from beatwise.support.verdict import Verdict
from beatwise.verify.induction.alignment import Cuts, Style
from beatwise.verify.induction.inference import Inference
from beatwise.verify.refutation.inputs import LONG_COUNTS, SHORT_COUNTS, Finding, InputSearch
from beatwise.verify.refutation.replay import passes_of
from beatwise.verify.result import Counterexample, FunctionProof
from beatwise.verify.trusted.obligation import Case
from beatwise.verify.trusted.product import Budget, Product
from beatwise.verify.trusted.state import Endless, Gap, Path, TooLong

_BOUND = 4  # passes of a loop with an unknown count, when there is no induction
_MOST_PATHS = 64
_PATHS_PER_WAY = 8
_FEW_REGIONS = 4
_LONGEST_RUN = 400_000
_LONGEST_INDUCTION = 60_000
_BRIEF_INDUCTION = 30_000
_MOST_FAILED_PATHS = 6
_Method = Callable[[], str]  # returns how it proved the case, or raises Gap


class Patience(Enum):
    """Only the last looks for a counterexample."""

    BRIEF = auto()  # the likeliest method alone, on a small budget
    QUICK = auto()
    FULL = auto()


class Strategy:
    """Tries the cases of one obligation."""

    def __init__(self, patience: Patience = Patience.FULL) -> None:
        self._patience, self.method = patience, ""
        self.failures: list[FunctionProof] = []

    def attempt(self, case: Case) -> bool:
        """Returns whether to go on to the next case."""
        own = _Attempt(case, self._patience is Patience.BRIEF)
        ways = {Patience.BRIEF: own.decide_briefly, Patience.QUICK: own.decide_quickly}
        failure = ways.get(self._patience, own.decide)()
        self.method = own.method
        self.failures += [] if failure is None else [failure]
        goes_on = self._patience is Patience.FULL
        return failure is None or (goes_on and failure.verdict is not Verdict.REFUTED)


def first_paths(case: Case) -> list[tuple[Word, ...]]:
    """The conditions of the shortest few paths through the original."""
    original = case.executors[0]
    start = replace(case.start, other=case.start.original)
    product = Product((original, original), case.obligation.solver, Budget(20_000, 1, 8))
    found = []
    with suppress(Gap):
        for edge in product.explore(start, []):
            found.append(edge.original.facts)
    return found


def _is_out_of_steps(gap: Gap) -> bool:
    """Or out of paths; unlike a loop that may go on, which comes with the facts of its path."""
    return isinstance(gap, TooLong) and not gap.facts


def _ways(code: Code) -> int:
    """The most ways on from one instruction."""
    return max(len(code.program.successors[at.address]) for at in code.instructions)


def _decisions(code: Code) -> Counter[tuple[str, str | None]]:
    """Its branches and its conditional accesses."""
    return Counter(
        (own.form.mnemonic, own.condition)
        for own in (at.instruction for at in code.instructions)
        if (own.effect.branch and own.effect.branch.condition.op != "const")
        or (own.condition and own.effect.accesses)
    )


class _Attempt:
    def __init__(self, case: Case, hasty: bool) -> None:
        self._case, self._obligation = case, case.obligation
        self._size = len(case.obligation.original.instructions)
        self._size += len(case.obligation.other.instructions)
        self._short_run = 12_000 + 3 * self._size
        self._cuts, self._regions = (Cuts(case, own, hasty) for own in (Style.LOOPS, Style.REGIONS))
        self._gaps: list[Gap] = []
        self._input_search = InputSearch(case)
        self._induction_steps = _BRIEF_INDUCTION if hasty else _LONGEST_INDUCTION + 40 * self._size
        self._failed_paths = 0
        self._checked: set[frozenset[object]] = set()
        self.method = ""

    def decide_briefly(self) -> FunctionProof | None:
        if self._proves(next(self._quick_proofs())):
            return None
        return self._failure(Verdict.UNKNOWN, str(self._gaps[0]))

    def decide_quickly(self) -> FunctionProof | None:
        return None if self._prove_quickly() else self._failure(Verdict.UNKNOWN, "no quick proof")

    def _prove_quickly(self) -> bool:
        if self._input_search.anywhere(SHORT_COUNTS[:1]):
            return False
        if self._any_proves(self._quick_proofs()):
            return True
        if not self._cuts.partners or self._easy_finding:
            return False
        cuts = self._regions if self._is_crowded else self._cuts
        return self._proves(partial(self._induct, cuts, True, self._may_mask))

    def decide(self) -> FunctionProof | None:
        """None if the case is proved."""
        self._case.equalities.on_doubt = self._give_up_if_refuted
        for method in self._quick_proofs():
            if self._proves(method):
                return None
            if self._easy_finding:
                break
            endless = any(loop.is_endless for loop in self._cuts.original_loops.values())
            if endless or isinstance(self._gaps[-1], Endless):
                return self._decide_without_replays()
        return self._decide_slowly()

    def _decide_without_replays(self) -> FunctionProof | None:
        """Only induction can settle a loop that never ends."""
        gap, cuts = self._gaps[-1], self._regions if self._is_crowded else self._cuts
        if not isinstance(gap, Endless) and self._proves(partial(self._induct, cuts, True)):
            return None
        return self._failure(Verdict.UNKNOWN, str(gap))

    def _decide_slowly(self) -> FunctionProof | None:
        found, numbers = self._easy_finding, self._input_search.new_numbers()
        first_gaps = list(self._gaps)
        self._case.equalities.on_doubt = lambda: None
        slow_proofs = self._slow_proofs()
        # A long constant count has no short paths to explore.
        if not found and any(map(_is_out_of_steps, first_gaps)) and self._any_proves(slow_proofs):
            return None
        # A difference that is known may also show after fewer passes.
        passes = passes_of(found.replay.runs[0]) if found else _BOUND + 1
        bound, shorter = self._explore(passes - 1 if passes <= _BOUND + 1 else 0)
        found = shorter or found
        if not found and (bound or self._failed_paths):
            # Many short runs come before any that may use up the budget of steps.
            found = self._input_search.anywhere([*LONG_COUNTS[:6], *(1, 2, 3, 4, 5) * 12])
        if not found and self._any_proves(slow_proofs):
            return None
        for gap in first_gaps:
            found = found or self._input_search.near(gap.facts)
        counts = sorted({*SHORT_COUNTS, *LONG_COUNTS, *numbers, *(n + 1 for n in numbers)})
        if (
            found := found
            or self._input_search.anywhere(counts)
            or self._input_search.at_telling_counts()
            or self._input_search.among_zeros()
        ):
            example = self._input_search.explain(found)
            return self._failure(Verdict.REFUTED, example.summary, example)
        if self._any_proves(self._simplified_proofs()):
            return None
        return self._undecided(bound, first_gaps)

    def _undecided(self, bound: int, first_gaps: list[Gap]) -> FunctionProof:
        if bound and not self._failed_paths:
            unit = "pass" if bound == 1 else "passes"
            reason = f"proved for up to {bound} {unit} of each loop; beyond that, {first_gaps[0]}"
            return self._failure(Verdict.BOUNDED, reason)
        stopped = self._gaps[len(first_gaps)] if self._failed_paths else first_gaps[0]
        return self._failure(Verdict.UNKNOWN, str(stopped))

    @cached_property
    def _easy_finding(self) -> Finding | None:
        small = [number for number in self._input_search.new_numbers() if number <= 256]
        return self._input_search.anywhere([*SHORT_COUNTS, *small[:4]])

    @cached_property
    def _may_mask(self) -> bool:
        """Whether one may decide by a branch what the other does under a mask or a condition."""
        mine, theirs = map(_decisions, (self._obligation.original, self._obligation.other))
        return mine != theirs

    @property
    def _has_regions(self) -> bool:
        return self._regions.partners != self._cuts.partners

    @property
    def _is_crowded(self) -> bool:
        """Whether cuts at the loops alone would leave too many paths to be worth a try."""
        return len(self._regions.partners) - len(self._cuts.partners) > _FEW_REGIONS

    def _give_up_if_refuted(self) -> None:
        """A few replays cost less than all that Z3 would be asked about a wrong program."""
        if self._easy_finding:
            raise Gap("an input tells them apart")

    def _failure(
        self, verdict: Verdict, reason: str, found: Counterexample | None = None
    ) -> FunctionProof:
        return FunctionProof(self._obligation.name, verdict, self._case.contract, reason, found)

    def _quick_proofs(self) -> Iterator[_Method]:
        if self._has_regions:
            yield partial(self._induct, self._regions, False)
        if self._cuts.partners and not self._is_crowded:
            yield partial(self._induct, self._cuts, False)
        yield partial(self._execute_through, self._short_run, 1)
        if all(isinstance(gap, TooLong) for gap in self._gaps):
            yield partial(self._induct_with, Style.JOINS, False)
        if self._may_mask and not self._cuts.partners:
            yield self._execute_by_cases

    def _slow_proofs(self) -> Iterator[_Method]:
        too_long = any(isinstance(gap, TooLong) for gap in self._gaps) and not self._failed_paths
        if self._has_regions:
            yield partial(self._induct, self._regions, True)
        if self._cuts.partners:
            yield partial(self._induct, self._cuts, True)
        for style in (Style.SECOND_PASS, Style.JOINS, Style.OUTERMOST, Style.ENTRIES):
            yield partial(self._induct_with, style, True)
        if self._may_mask and self._cuts.partners:
            yield partial(self._induct, self._cuts, True, by_cases=True)
        if too_long:
            yield partial(self._execute_through, _LONGEST_RUN, 32)

    def _simplified_proofs(self) -> Iterator[_Method]:
        steps = self._short_run // 4
        # Billions of idle passes may change nothing, but nobody would call that the same program.
        settlings = () if self._input_search.finds_overrun() else (2, 4)
        methods = [partial(self._execute_through, steps, n + 3, settling=n) for n in settlings]
        if self._cuts.partners:
            methods += (
                partial(self._induct, self._cuts, True),
                partial(self._induct_with, Style.SECOND_PASS, True),
            )
        for method in methods:
            self._case.choose_terms(simplified=True)  # with a new budget of queries
            self._obligation.solver.setbacks = 0
            yield method

    def _any_proves(self, methods: Iterator[_Method]) -> bool:
        return any(map(self._proves, methods))

    def _proves(self, method: _Method) -> bool:
        try:
            self.method = method()
        except Gap as gap:
            self._gaps.append(gap)
        return self._case.proved

    def _product(self, budget: Budget, cuts: Cuts | None = None, by_cases: bool = False) -> Product:
        cases = self._obligation.lookalikes.few_values if by_cases else None
        return Product(self._case.executors, self._obligation.solver, budget, cuts, cases)

    def _execute_by_cases(self) -> str:
        self._case.check(self._product(Budget(self._short_run, 0, _MOST_PATHS), by_cases=True), {})
        return "every path was executed"

    def _execute_through(self, steps: int, forks: int, settling: int | None = None) -> str:
        budget = Budget(steps, forks - 1, _MOST_PATHS if forks > 1 else 8, settling)
        self._case.check(self._product(budget), {})
        return "every path was executed" + (", but for idle passes" if settling else "")

    def _induct_with(self, style: Style, thorough: bool) -> str:
        cuts = Cuts(self._case, style)
        tried = cuts.partners in (self._cuts.partners, self._regions.partners)
        if not cuts.partners or (tried and style is not Style.SECOND_PASS):
            raise self._gaps[0]
        return self._induct(cuts, thorough)

    def _induct(self, cuts: Cuts, thorough: bool, by_cases: bool = False) -> str:
        paths = _MOST_PATHS if thorough else _MOST_PATHS // 2
        if cuts.style in (Style.REGIONS, Style.JOINS):  # a table may have any number of entries
            paths += _PATHS_PER_WAY * _ways(self._obligation.other)
        budget = Budget(self._induction_steps, 3, paths)
        product = self._product(budget, cuts, by_cases)
        invariants = Inference(self._case, product, cuts, thorough).invariants()
        self._case.check(product, invariants)
        return f"by induction, with {len(invariants)} invariant{'s' * (len(invariants) != 1)}"

    def _explore(self, most_passes: int) -> tuple[int, Finding | None]:
        """Check ever longer paths. Gives the passes up to which all were seen, or a difference."""
        for passes in range(1, most_passes + 1):
            dropped: list[Path] = []
            product = self._product(Budget(5 * self._short_run, passes - 1, _MOST_PATHS))
            try:
                found = self._check_paths(product, dropped)
            except Gap as gap:
                if not _is_out_of_steps(gap):
                    self._failed_paths += 1
                    self._gaps.append(gap)
                return passes - 1, self._input_search.near(gap.facts)
            # Where the other has ended and the original goes on, they are likely to differ.
            for path in [path for path in dropped if max(path.decisions.values()) > passes + 4][:2]:
                found = found or self._input_search.near(path.facts)
            if found or not dropped or self._failed_paths >= _MOST_FAILED_PATHS:
                return (passes if dropped else 0), found
        return most_passes, None

    def _check_paths(self, product: Product, dropped: list[Path]) -> Finding | None:
        for edge in product.explore(self._case.start, dropped):
            facts = frozenset(edge.original.facts)
            if facts in self._checked or self._failed_paths >= _MOST_FAILED_PATHS:
                continue
            self._checked.add(facts)
            try:
                self._case.checker.check_end(edge)
            except Gap as gap:
                self._failed_paths += 1
                self._gaps.append(gap)
                if found := self._input_search.near(gap.facts, edge):
                    return found
        return None
