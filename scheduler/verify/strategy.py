"""The order in which proofs and refutations of one routine are tried.

A verdict of `proved` comes only from `Obligation.is_identical`, or from `Checker.check`
returning for every case of the contract.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from beatwise.isa_models.word import Word
from beatwise.verify.alignment import Cuts
from beatwise.verify.inference import Inference
from beatwise.verify.inputs import Hunter
from beatwise.verify.obligation import Case, Obligation
from beatwise.verify.product import Budget, Product
from beatwise.verify.result import Counterexample, FunctionProof, Verdict
from beatwise.verify.state import Gap, Path, TooLong

_BOUND = 4  # passes of a loop with an unknown count, when there is no induction
_MOST_PATHS = 64
_LONGEST_RUN = 400_000
_MOST_FAILED_PATHS = 6
IDENTICAL = "the code is identical"
SEVERITY = (Verdict.PROVED, Verdict.BOUNDED, Verdict.UNKNOWN, Verdict.REFUTED)


@dataclass(frozen=True)
class _Outcome:
    verdict: Verdict
    reason: str
    counterexample: Counterexample | None = None


def decide(obligation: Obligation, refute: bool = True) -> FunctionProof:
    """Without `refute`, whatever is not proved is unknown."""
    outcomes = []
    try:
        for case in obligation.cases():  # which first checks that the assumptions can hold
            if obligation.is_identical():
                return FunctionProof(
                    obligation.name, Verdict.PROVED, obligation.contract, IDENTICAL
                )
            outcomes.append(_Attempt(case).decide(refute))
            if outcomes[-1].verdict is Verdict.REFUTED:
                break
    except Gap as gap:
        outcomes.append(_Outcome(Verdict.UNKNOWN, str(gap)))
    worst = max(outcomes, key=lambda outcome: SEVERITY.index(outcome.verdict))
    return FunctionProof(
        obligation.name, worst.verdict, obligation.contract, worst.reason, worst.counterexample
    )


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


class _Attempt:
    def __init__(self, case: Case) -> None:
        self._case, self._obligation = case, case.obligation
        self._size = len(case.obligation.original.instructions)
        self._size += len(case.obligation.other.instructions)
        self._gaps: list[Gap] = []
        self._hunter = Hunter(case)
        self._failed_paths = 0
        self._checked: set[frozenset[object]] = set()

    def decide(self, refute: bool) -> _Outcome:
        short = 12_000 + 3 * self._size
        proved = self._proves(lambda: self._execute_through(short, 1)) or self._proves(
            lambda: self._induct(joins=True, thorough=False)
        )
        if not proved and not refute:
            proved = self._proves(next(self._slow_proofs()))
        if proved or not refute:
            return proved or _Outcome(Verdict.UNKNOWN, str(self._gaps[-1]))
        bound, found = self._explore(5 * short)
        found = found or (self._hunter.anywhere(4) if bound else None)
        if found:
            return _Outcome(Verdict.REFUTED, "an input tells them apart", found)
        stopped = self._gaps[-1]
        for attempt in self._slow_proofs():
            if proved := self._proves(attempt):
                return proved
        for gap in self._gaps[1:3]:
            found = found or self._hunter.near(gap.facts)
        if found := found or self._hunter.anywhere(40):
            return _Outcome(Verdict.REFUTED, "an input tells them apart", found)
        if bound and not self._failed_paths:
            reason = f"proved for up to {bound} passes of each loop; beyond that, {self._gaps[1]}"
            return _Outcome(Verdict.BOUNDED, reason)
        return _Outcome(Verdict.UNKNOWN, str(stopped))

    def _slow_proofs(self) -> Iterator[Callable[[], str]]:
        yield lambda: self._induct(joins=True, thorough=True)
        yield lambda: self._induct(joins=False, thorough=True)
        yield lambda: self._induct(joins=False, thorough=True, outermost=True)
        if isinstance(self._gaps[0], TooLong) and not self._failed_paths:
            yield lambda: self._execute_through(_LONGEST_RUN, 32)

    def _proves(self, attempt: Callable[[], str]) -> _Outcome | None:
        try:
            return _Outcome(Verdict.PROVED, attempt())
        except Gap as gap:
            self._gaps.append(gap)
            return None

    def _product(self, budget: Budget, cuts: Cuts | None = None) -> Product:
        return Product(self._case.executors, self._obligation.solver, budget, cuts)

    def _execute_through(self, steps: int, forks: int) -> str:
        budget = Budget(steps, forks - 1, _MOST_PATHS if forks > 1 else 8)
        self._case.checker.check(self._product(budget), self._case.start, {})
        return "every path was executed"

    def _induct(self, joins: bool, thorough: bool, outermost: bool = False) -> str:
        cuts = Cuts(self._obligation.original, self._obligation.other, joins, outermost)
        if not cuts.partners:
            raise self._gaps[0]
        product = self._product(Budget(_LONGEST_RUN + 20 * self._size, 3, _MOST_PATHS), cuts)
        invariants = Inference(self._case, product, cuts, thorough).invariants()
        self._case.checker.check(product, self._case.start, invariants)
        return f"by induction, with {len(invariants)} invariant{'s' * (len(invariants) != 1)}"

    def _explore(self, steps: int) -> tuple[int, Counterexample | None]:
        """Check ever longer paths. Gives the passes up to which all were seen, or a difference."""
        for passes in range(1, _BOUND + 1):
            dropped: list[Path] = []
            product = self._product(Budget(steps, passes - 1, _MOST_PATHS))
            try:
                found = self._check_paths(product, dropped)
            except Gap as gap:
                if not isinstance(gap, TooLong) or gap.facts:
                    self._failed_paths += 1
                    self._gaps.append(gap)
                return passes - 1, self._hunter.near(gap.facts)
            if found or not dropped or self._failed_paths >= _MOST_FAILED_PATHS:
                return (passes if dropped else 0), found
        return _BOUND, None

    def _check_paths(self, product: Product, dropped: list[Path]) -> Counterexample | None:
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
                if found := self._hunter.near(gap.facts, edge):
                    return found
        return None
