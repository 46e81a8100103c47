"""The one way in which new code is accepted, whoever made it: the proof, and every other promise.

The proof compares behaviour. Code that behaves the same may still leak a secret, lie in the wrong
memory, borrow a reserved register or overflow the stack.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from beatwise.arms import prove_other_builds
from beatwise.check.result import place_of
from beatwise.check.secrets.regression import new_leak
from beatwise.contract import Contract
from beatwise.flow.footprint import bump
from beatwise.flow.regions import with_callees
from beatwise.flow.stack import stack_use
from beatwise.isa_models.core import Core
from beatwise.isa_models.registers import Unit
from beatwise.machine.load import Assembled
from beatwise.machine.program import Located, Program
from beatwise.options import Options
from beatwise.verify import FunctionProof, Proof, Verdict, prove
from beatwise.verify.result import SEVERITY


class _Breach(NamedTuple):
    verdict: Verdict
    reason: str
    hint: str = ""


def accept(
    original: Assembled,
    other: Assembled,
    contracts: Mapping[str, Contract],
    options: Options,
    names: Sequence[str] | None = None,
    hints: bool = False,
) -> Proof:
    """Proved only if `other` may stand in for `original`, however their conditionals are decided.

    `names` and `hints` are the proof's.
    """
    judge = partial(_accept_build, core=options.core, hints=hints)
    proof = judge(original, other, contracts, names)
    return prove_other_builds(proof, original, other, options, names, judge)


def _accept_build(
    original: Assembled,
    other: Assembled,
    contracts: Mapping[str, Contract],
    names: Sequence[str] | None,
    core: Core,
    hints: bool,
) -> Proof:
    proof = prove(original.program, other.program, contracts, names, hints)
    functions = (_judged(each, original, other, core) for each in proof.functions)
    return replace(proof, functions=tuple(functions))


def _judged(
    proof: FunctionProof, original: Assembled, other: Assembled, core: Core
) -> FunctionProof:
    if proof.partner is None or proof.verdict is Verdict.REFUTED:
        return proof
    old, new = _Function(original.program, proof.name), _Function(other.program, proof.partner)
    breaches = list(_sections(old, new))
    if not proof.identical:
        breaches += _reserved(old, new, proof.contract.reserved)
        breaches += _stack(old, new, proof.contract.max_stack)
        breaches += _leaks(old, new, proof.contract, core)
    worst = max(breaches, key=lambda breach: SEVERITY.index(breach.verdict), default=None)
    if worst is None or SEVERITY.index(worst.verdict) <= SEVERITY.index(proof.verdict):
        return proof
    return replace(proof, verdict=worst.verdict, reason=worst.reason, hint=worst.hint, breach=True)


@dataclass(frozen=True)
class _Function:
    program: Program
    name: str

    @cached_property
    def code(self) -> list[Located]:
        """With that of its callees."""
        routines = (self.program.routines[n] for n in with_callees(self.program, [self.name]))
        return [self.program.code[at] for at in sorted({at for r in routines for at in r.body})]

    @property
    def section(self) -> str:
        return self.program.routines[self.name].entry.base

    @property
    def stack(self) -> int | None:
        return stack_use(self.program, self.program.routines[self.name].entry)

    def writers(self, unit: Unit) -> list[Located]:
        return [at for at in self.code if unit in at.instruction.writes]


def _sections(old: _Function, new: _Function) -> Iterator[_Breach]:
    """A linker script places code by the name of its section, perhaps in RAM."""
    own = old.section.removesuffix(f".{old.name}")
    renamed = own if own == old.section else f"{own}.{new.name}"
    if new.section not in (old.section, renamed):
        yield _Breach(Verdict.REFUTED, f"it is in {new.section}, not in {old.section}")
    mine, theirs = (side.program.sections[side.section].traits for side in (old, new))
    for trait in sorted(theirs - mine):
        yield _Breach(Verdict.REFUTED, f"its section is {trait}, unlike the original's")
    known = {renamed, *(at.address.base for at in old.code)}
    for section in sorted({at.address.base for at in new.code} - known):
        yield _Breach(Verdict.REFUTED, f"it runs code in {section}, and the original does not")


def _reserved(old: _Function, new: _Function, reserved: frozenset[Unit]) -> Iterator[_Breach]:
    """A reserved register holds only what the source puts there."""
    for unit in sorted(reserved - {"sp"}):
        mine, theirs = ([at for at in side.writers(unit) if not _is_pop(at)] for side in (old, new))
        forms = {at.instruction.form for at in mine}
        steps = any(_steps(at, unit) for at in mine)
        for at in theirs:
            if at.instruction.form not in forms and not (steps and _steps(at, unit)):
                verdict, how = (
                    (Verdict.UNKNOWN, "may borrow") if mine else (Verdict.REFUTED, "borrows")
                )
                reason = f"it {how} {unit}, which is reserved, at {place_of(at).place}"
                yield _Breach(verdict, reason, f"allowed without reserve={unit}")
                break


def _is_pop(at: Located) -> bool:
    return "sp" in at.instruction.writes and bool(at.instruction.effect.accesses)


def _steps(at: Located, unit: Unit) -> bool:
    return (bump(at.instruction) or (None, 0))[0] == unit


def _stack(old: _Function, new: _Function, most: int | None) -> Iterator[_Breach]:
    if most is None:
        return
    before, after = old.stack, new.stack
    if before is None or after is None:
        mine, theirs = ([at.instruction for at in side.writers("sp")] for side in (old, new))
        if mine != theirs:
            reason = "it moves sp otherwise, by an amount that is not constant"
            yield _Breach(Verdict.UNKNOWN, reason, "allowed without max-stack")
    elif (growth := after - before) > most:
        reason = f"it takes {growth} more bytes of stack, against max-stack={most}"
        yield _Breach(Verdict.REFUTED, reason, f"allowed with max-stack={growth}")


def _leaks(old: _Function, new: _Function, contract: Contract, core: Core) -> Iterator[_Breach]:
    if leak := new_leak(old.program, new.program, old.name, new.name, contract, core):
        place = f" at {leak.place.place}" if leak.place else ""
        yield _Breach(leak.verdict, f"it newly fails the constant-time check{place}: {leak.reason}")
