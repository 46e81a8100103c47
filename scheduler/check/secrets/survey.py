"""Finds what the functions of a file write to its data, and whose address they let out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from beatwise.check.alignment import stack_alignments
from beatwise.check.secrets.analysis import Analysis
from beatwise.check.secrets.arguments import Roles, Uses
from beatwise.check.secrets.flows import SYMBOL, arguments_in
from beatwise.check.secrets.policy import Policy
from beatwise.check.variables import Survey, Writes, data_within
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.contract.values import parse_units
from beatwise.frontend.machine.program import Linkage, Located, Program
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.operands import Address


def survey_of(program: Program, contracts: Mapping[str, Contract], core: Core) -> Survey:
    return cache(lambda: _fixpoint(program, contracts, core))


def _fixpoint(program: Program, contracts: Mapping[str, Contract], core: Core) -> Writes:
    """A secret may move from one variable to another with each call."""
    writable = {name for name, section in program.sections.items() if section.writable}
    users = {
        name: writable.intersection(_sections_named(program, name))
        for name, routine in program.routines.items()
        if routine.linkage is not Linkage.INTERNAL
    }
    before, writes = None, Writes(escaped=frozenset(_published(program)) & writable)
    while writes != before:
        before = writes
        for name, sections in users.items():
            if not sections <= writes.escaped:
                contract = contracts.get(name) or Contract.unstated(program.target.abi)
                policy = Policy(program, contract, _fixed(writes))
                for alignment in stack_alignments():
                    entry = program.routines[name].entry
                    analysis = Analysis(policy, core, entry, alignment, Uses())
                    writes = _with_call(writes, analysis, sections)
    return writes


def _fixed(writes: Writes) -> Survey:
    return lambda: writes


def _with_call(writes: Writes, analysis: Analysis, sections: set[str]) -> Writes:
    """Where the analysis lost track, any of the `sections` that the function names may escape."""
    program, contract = analysis.policy.program, analysis.policy.contract
    roles = Roles(analysis.uses, contract)
    steered = any(roles.doubts())  # then even a constant tells of an argument
    changed, secret = set(writes.changed), set(writes.secret)
    for section, low, stop, value in analysis.memory.data_stores:
        changed.update(data := data_within(program, section, low, stop))
        if steered or value.secret or arguments_in(value.flows) - roles.public:
            secret.update(data)
    let_out = analysis.memory.let_out | set(_returned(analysis))
    escaped = {name for name in sections if SYMBOL + name in let_out or not analysis.passes}
    return Writes(frozenset(changed), frozenset(secret), writes.escaped | escaped)


def _returned(analysis: Analysis) -> Iterator[str]:
    """The AAPCS returns a pointer in r0."""
    if analysis.end is not None:
        contract = analysis.policy.contract
        returned = contract.returns or contract.abi.general_arguments[0]
        for unit in parse_units(returned, contract.abi.registers):
            yield from analysis.end.get(unit).roots


def _published(program: Program) -> Iterator[str]:
    yield from (at.base for at in _known_outside(program) if not _is_code(program, at))
    # Once linked, any number may be an address.
    yield from (name for name, own in program.sections.items() if own.address is not None)


def _known_outside(program: Program) -> Iterator[Address]:
    """Global labels, and addresses that lie in data other than a literal pool."""
    yield from (program.labels[name] for name in program.exported if name in program.labels)
    code = program.code.values()
    pools = {word for at in code for word in _literal_words(at)}
    pools -= {at.target for at in code if not at.instruction.effect.accesses}
    for name, section in program.sections.items():
        yield from (to for at, to in section.pointers.items() if Address(name, at) not in pools)
        yield from (symbol for _, symbol in section.other_relocations.values())


def _is_code(program: Program, address: Address) -> bool:
    return Address(address.base, address.offset & ~1) in program.code


def _literal_words(at: Located) -> Iterable[Address]:
    if at.target is None:
        return ()
    base, start = at.target
    return (Address(base, start + 4 * n) for n in range(len(at.instruction.effect.accesses)))


def _sections_named(program: Program, name: str) -> Iterator[str]:
    """By a routine and all that it calls."""
    names = [name]
    for routine in map(program.routines.__getitem__, names):
        names += routine.callees.difference(names)
        for at in map(program.code.__getitem__, routine.body):
            yield from [at.target.base] if at.target else ()
            for base, offset in _literal_words(at):
                if base in program.sections and offset in program.sections[base].pointers:
                    yield program.sections[base].pointers[offset].base
