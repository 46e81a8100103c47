"""Looks for a plausible contract under which a routine that was not proved would be."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from beatwise.frontend.contract.model import STACK_ARGUMENTS, Alias, Assumption, Contract
from beatwise.frontend.contract.values import spell_arguments
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import walk
from beatwise.support.errors import InputError
from beatwise.verify.result import FunctionProof
from beatwise.verify.strategy import Patience, Strategy, first_paths
from beatwise.verify.trusted.obligation import Case, Obligation
from beatwise.verify.trusted.roots import Entry, root_of
from beatwise.verify.trusted.state import Gap


@dataclass(frozen=True)
class _Promise:
    """One more thing that a caller could promise."""

    option: str  # as on the command line
    strengthen: Callable[[Obligation], Obligation]


def _word(option: str, change: Callable[[Contract], Contract]) -> _Promise:
    return _Promise(option, lambda own: replace(own, contract=change(own.contract)))


def _alias(alias: Alias) -> _Promise:
    def strengthen(own: Obligation) -> Obligation:
        return replace(own.in_ram(), contract=replace(own.contract, alias=alias))

    return _Promise(f"--alias {alias}", strengthen)


def _assume(fact: Assumption) -> _Promise:
    option = f"--assume '{fact.text}'"
    return _word(option, lambda own: replace(own, assumptions=(*own.assumptions, fact)))


def _takes(callee: str, taken: frozenset[Unit], abi: Abi) -> _Promise:
    option = f"--contract 'takes({callee})={spell_arguments(taken, abi)}'"
    return _word(option, lambda own: replace(own, takes=(*own.takes, (callee, taken))))


_RAM = _Promise("--memory ram", Obligation.in_ram)
IN_RAM = f"proved with {_RAM.option}"
_NO_SCRUB = _word("--contract scrub=no", lambda own: replace(own, scrub=False))
_VOID = _word(
    "--returns void",
    lambda own: replace(own, returns="void", live_out=own.live_out - own.abi.arguments),
)


def hint_for(obligation: Obligation, proof: FunctionProof) -> str:
    """Promise all that is plausible. If that gives a proof, take back as much as can be."""

    def suffices(promises: Sequence[_Promise]) -> bool:
        stronger = obligation
        for promise in promises:
            stronger = promise.strengthen(stronger)
        try:
            return stronger.holds(Strategy(Patience.QUICK).attempt)
        except (InputError, Gap):  # the promises contradict the user's own, or give too many cases
            return False

    ladders = _ladders(obligation, proof)
    chosen = [ladder[-1:] for ladder in ladders]
    if not ladders or not suffices([promise for own in chosen for promise in own]):
        return ""
    for number, ladder in enumerate(ladders):
        for weaker in ([], *([promise] for promise in ladder[:-1])):
            trial = [*chosen[:number], weaker, *chosen[number + 1 :]]
            if any(trial) and suffices([promise for own in trial for promise in own]):
                chosen = trial
                break
    needed = [promise for own in chosen for promise in own]
    only_returns = needed == [_VOID]
    start = "only registers that may hold a return value differ: " if only_returns else ""
    return f"{start}proved with {' '.join(promise.option for promise in needed)}"


def _ladders(obligation: Obligation, proof: FunctionProof) -> list[list[_Promise]]:
    """Each ladder holds promises of one kind, from the weakest to the strongest."""
    contract, case = obligation.contract, Case(obligation, {})
    deciding = {
        term.detail.unit
        for term in walk(fact for facts in first_paths(case) for fact in facts)
        if isinstance(term.detail, Entry)
    }
    pointers = {root_of(base) for base in case.bus.bases}
    misaligned = "misaligned" in _location(proof)
    misaligned |= _alignment(obligation.other) > _alignment(obligation.original)
    ladders = []
    width = case.registers.word_bits
    for unit in case.registers.plain_units:
        if unit in pointers and misaligned:
            ladders.append([_fact(unit, width, "==", 0, modulus) for modulus in (2, 4)])
        elif unit in deciding and unit not in pointers:
            ladders.append([_fact(unit, width, "==", 0, modulus) for modulus in (2, 4, 8, 16)])
            ladders.append([_fact(unit, width, ">=", n) for n in (1, 2, 3, 4, 8, 16, 32, 64)])
            # So many elements fill the address space, where a count and an end pointer part.
            ladders.append([_fact(unit, width, "<", 1 << width - n) for n in (1, 2, 3, 4)])
    if contract.alias is not Alias.NONE:
        ladders.append([*[_RAM] * obligation.is_ordered, _alias(Alias.INPLACE), _alias(Alias.NONE)])
    elif obligation.is_ordered:
        ladders.append([_RAM])
    ladders += _callee_ladders(obligation)
    if contract.scrub:
        ladders.append([_NO_SCRUB])
    if contract.returns is None and contract.standard_call:
        ladders.append([_VOID])
    return ladders


def _callee_ladders(obligation: Obligation) -> list[list[_Promise]]:
    """Ever fewer arguments, for each outside routine of which the contract says nothing."""
    original, other = obligation.original, obligation.other
    jumps = (at for at in original.instructions if at.instruction.effect.branch)
    callees = {at.target.base for at in jumps if at.target} - original.program.sections.keys()
    code = (*original.instructions, *other.instructions)
    written = {unit for at in code for unit in at.instruction.writes}
    abi = obligation.contract.abi
    general, floating = abi.general_arguments, abi.floating_arguments
    floats = [floating[:n] for n in (len(floating), 8, 4, 2, 1) if floating[n - 1] in written]
    cores = [(*general, STACK_ARGUMENTS)] * (not written.isdisjoint(floating))
    cores += (general[:count] for count in range(len(general), -1, -1))
    lists = [frozenset((*core, *own)) for core in cores for own in (*floats, ())]
    unknown = sorted(callees - dict(obligation.contract.takes).keys())
    return [[_takes(callee, taken, abi) for taken in lists] for callee in unknown]


def _alignment(code: Code) -> int:
    """The strictest that it needs outside the stack."""
    outside = (at.instruction for at in code.instructions if not at.instruction.reads_sp)
    return max((access.alignment for own in outside for access in own.effect.accesses), default=1)


def _location(proof: FunctionProof) -> str:
    return proof.counterexample.location if proof.counterexample else ""


def _fact(unit: Unit, bits: int, relation: str, bound: int, modulus: int | None = None) -> _Promise:
    left = f"{unit}%{modulus}" if modulus else unit
    text = f"{left}{relation}{hex(bound) if bound > 0xFFFF else bound}"
    return _assume(Assumption(text, unit, False, modulus, relation, bound, bits))
