"""Proves two programs equivalent: their routines one by one, and their data."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from beatwise.frontend.contract.model import Contract, MemoryOrder, strictest
from beatwise.frontend.machine.program import Linkage, Program
from beatwise.frontend.machine.symbols import Layout, Symbols
from beatwise.frontend.reachable import Code, reachable_code
from beatwise.isa_models.base.operands import Address
from beatwise.support.errors import InputError
from beatwise.support.verdict import SEVERITY, Verdict
from beatwise.verify.assumptions import assumptions_of
from beatwise.verify.hints import IN_RAM, hint_for
from beatwise.verify.induction.own_moves import own_moves
from beatwise.verify.result import FunctionProof, Proof
from beatwise.verify.sampling import Lookalikes
from beatwise.verify.strategy import Patience, Strategy
from beatwise.verify.trusted.data import (
    data_differences,
    declaration_differences,
    routines_pointed_to,
)
from beatwise.verify.trusted.obligation import Obligation
from beatwise.verify.trusted.solver import Solver
from beatwise.verify.trusted.state import Gap

_IDENTICAL = "the code is identical"


def prove(
    original: Program,
    other: Program,
    contracts: Mapping[str, Contract],
    names: Sequence[str] | None = None,
    hints: bool = False,
    patience: Callable[[str], Patience] = lambda name: Patience.FULL,
) -> Proof:
    """Whether `other` does what `original` does, in the routines `names` or in all of them.

    A name may be `OLD=NEW`. With `hints`, a routine that is not proved is tried again under
    stronger contracts, to tell the user of one that would do.
    """
    pairs = [(name, name) for name in original.routines]
    if names is not None:
        pairs = [(name.partition("=")[0], name.rpartition("=")[2]) for name in names]
    prover = _Prover(original, other, contracts, dict(pairs), hints, patience)
    functions = []
    for old, new in pairs:
        functions.append(prover.routine(old, new))
        related = prover.related(old) if names is not None else []
        pairs += [(name, name) for name in related if name not in dict(pairs)]
        # A pointer means the routine of that name on both sides, however else that is paired.
        pointed = prover.pointed_to(old) if names is not None else []
        pairs += [(n, n) for n in pointed if n in other.routines and (n, n) not in pairs]
    functions += prover.mismatches(everything=names is None)
    assumed = (*assumptions_of(prover.reasoned), *original.trusted, *other.trusted)
    scripts = tuple(query.script for query in prover.solver.obligations.values())
    return Proof(tuple(dict.fromkeys(assumed)), tuple(functions), scripts)


class _Prover:
    def __init__(
        self,
        original: Program,
        other: Program,
        contracts: Mapping[str, Contract],
        renamed: Mapping[str, str],
        hints: bool,
        patience: Callable[[str], Patience],
    ) -> None:
        self._original, self._other, self._contracts = original, other, contracts
        self._renamed, self._hints, self._patience = renamed, hints, patience
        self._symbols = Symbols(original, other)
        self._proofs: dict[tuple[str, str], FunctionProof] = {}
        self._codes: list[Code] = []
        self.solver = Solver()
        self.reasoned: list[Obligation] = []  # those that are not identical

    def routine(self, old: str, new: str) -> FunctionProof:
        if old not in self._original.routines:
            raise InputError(f"{self._original.name} has no function '{old}'")
        if (old, new) not in self._proofs:
            routine = self._other.routines.get(new)
            origin = self._other.code[routine.entry].origin if routine else None
            proof, partner = self._decide(old, new), new if routine else None
            self._proofs[old, new] = replace(proof, origin=origin, partner=partner)
        return self._proofs[old, new]

    def related(self, old: str) -> list[str]:
        """What must hold with a routine: those that it may reach by a pointer, and its callers.

        A caller in the same file may rely on more than the AAPCS.
        """
        routine = self._original.routines[old]
        found = self.pointed_to(old)
        found += [name for name in self._original.routines if name.startswith(f"{old}+")]
        if routine.called_here and routine.linkage is not Linkage.INTERNAL:
            found += [name for name in self._callers(old) if name in self._other.routines]
        return list(dict.fromkeys(found))

    def pointed_to(self, old: str) -> list[str]:
        entry = self._original.routines[old].entry
        return routines_pointed_to(Code(self._symbols.original, entry, {}))

    def _callers(self, name: str) -> list[str]:
        program = self._original
        entry = program.code[program.routines[name].entry]
        return [
            caller
            for caller, routine in program.routines.items()
            if routine.linkage is not Linkage.INTERNAL
            and entry in reachable_code(program, routine.entry)
        ]

    def mismatches(self, everything: bool) -> Iterator[FunctionProof]:
        """Data that differs, and routines that only the other program offers."""
        data = dict(data_differences(self._symbols, None if everything else self._codes))
        declared = dict(declaration_differences(self._original, self._other)) if everything else {}
        unstated = Contract.unstated(self._original.target.abi)
        for name, reason in (declared | data).items():
            yield FunctionProof(name, Verdict.REFUTED, unstated, reason)
        for name, routine in self._other.routines.items() if everything else ():
            section = routine.entry.base
            if routine.linkage is Linkage.UNKNOWN and section not in self._original.sections:
                reason = f"{self._original.name} has no code in {section}"
                yield FunctionProof(name, Verdict.REFUTED, unstated, reason)
            if name in self._other.exported and name not in self._original.exported:
                reason = f"{self._original.name} exports no function '{name}'"
                yield FunctionProof(name, Verdict.REFUTED, unstated, reason)

    def _decide(self, old: str, new: str) -> FunctionProof:
        contract, present = self._contracts[old], new in self._other.routines
        if self._original.routines[old].linkage is Linkage.INTERNAL and old == new:
            if present and self._obligation(old, new).is_identical:
                return FunctionProof(old, Verdict.PROVED, contract, _IDENTICAL, identical=True)
            return self._through_callers(old)
        if not present or (old in self._original.exported and new not in self._other.exported):
            reason = f"{self._other.name} {'exports' if present else 'has'} no function '{new}'"
            return FunctionProof(old, Verdict.REFUTED, contract, reason)
        obligation = self._obligation(old, new)
        self.solver.setbacks = 0
        proof = _decide(obligation, patience := self._patience(old))
        if obligation.is_identical:
            return replace(proof, identical=True)
        self.reasoned.append(obligation)
        if proof.verdict is Verdict.PROVED or patience is not Patience.FULL:
            return proof
        if obligation.is_ordered and (proof.breach or proof.verdict is not Verdict.REFUTED):
            # What an ordered load gives is no part of the input, so Z3 finds more in plain RAM.
            plain = _decide(replace(obligation.in_ram(), solver=Solver()))
            if plain.verdict is Verdict.PROVED:
                return replace(proof, hint=IN_RAM)
            proof = plain if plain.verdict is Verdict.REFUTED else proof
        hint = hint_for(replace(obligation, solver=Solver()), proof) if self._hints else ""
        return replace(proof, hint=hint)

    def _through_callers(self, name: str) -> FunctionProof:
        """A private routine has no contract but what its callers need of it."""
        callers = [self.routine(own, self._renamed.get(own, own)) for own in self._callers(name)]
        if not callers:
            return FunctionProof(name, Verdict.UNKNOWN, self._contracts[name], "it has no caller")
        worst = max(callers, key=lambda proof: SEVERITY.index(proof.verdict))
        reason = f"as part of {worst.name}, which calls it"
        return FunctionProof(
            name, worst.verdict, self._contracts[name], reason, breach=worst.breach
        )

    def _obligation(self, old: str, new: str) -> Obligation:
        orders = {name: contract.memory for name, contract in self._contracts.items()}
        original = _code(self._symbols.original, old, orders)
        other = _code(self._symbols.other, new, orders | {new: orders[old]})
        self._codes += original, other
        contract = self._contracts[old]
        guesses = Lookalikes(), own_moves(original, other)
        return Obligation(old, original, other, self._symbols, contract, self.solver, *guesses)


def _decide(obligation: Obligation, patience: Patience = Patience.FULL) -> FunctionProof:
    """The strategy says why a proof failed, but only the obligation says that it holds."""
    name, contract, strategy = obligation.name, obligation.contract, Strategy(patience)
    try:
        if obligation.holds(strategy.attempt):
            return FunctionProof(name, Verdict.PROVED, contract, strategy.method or _IDENTICAL)
    except Gap as gap:
        return FunctionProof(name, Verdict.UNKNOWN, contract, str(gap))
    worst = max(strategy.failures, key=lambda failure: SEVERITY.index(failure.verdict))
    assert worst.verdict is not Verdict.PROVED
    return replace(worst, breach=bool(worst.counterexample and worst.counterexample.breach))


def _code(layout: Layout, name: str, orders: Mapping[str, MemoryOrder]) -> Code:
    """A routine that the original lacks counts as part of the one that is being proved."""
    routines = layout.program.routines
    entry = routines[name].entry
    reached = {at.address for at in reachable_code(layout.program, entry)}
    found: dict[Address, MemoryOrder] = {}
    for own, routine in routines.items():
        if (
            routine.entry in reached
            and (order := orders.get(own, orders[name])) is not MemoryOrder.RAM
        ):
            found |= {at: strictest([order, found.get(at, order)]) for at in routine.body}
    return Code(layout, entry, found)
