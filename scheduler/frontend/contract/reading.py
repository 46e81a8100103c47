"""Finds each routine's contract, in command-line options and in `beatwise:` comments."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from beatwise.frontend.contract.addends import is_addend
from beatwise.frontend.contract.model import (
    Alias,
    Contract,
)
from beatwise.frontend.contract.sizes import facts_from_sizes
from beatwise.frontend.contract.values import (
    check_consistent,
)
from beatwise.frontend.contract.words import Draft, with_comments, with_word
from beatwise.frontend.machine.control import is_call, is_computed_jump, is_return
from beatwise.frontend.machine.program import Linkage, Program, Routine
from beatwise.frontend.source import Annotation, Source, StatementKind
from beatwise.frontend.source.debugging import frame_register
from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.support.errors import InputError, Origin


@dataclass(frozen=True)
class ContractOptions:
    """The contract options, as typed on the command line."""

    alias: str | None = None
    memory: str | None = None
    returns: str | None = None
    live_out: str | None = None
    scratch: str | None = None
    assume: Sequence[str] = ()
    reserve: str | None = None
    borrow: str | None = None
    max_stack: int | str | None = None
    max_growth: float | str | None = None
    words: Sequence[str] = ()  # as in a comment
    described: Sequence[str] = ()  # what `words` are about; by default the entry points
    fixed: tuple[Unit, ...] = ()  # reserved by the build, whatever a comment says


def read_contracts(
    source: Source | None, program: Program, options: ContractOptions
) -> tuple[dict[str, Contract], dict[str, frozenset[str]]]:
    """For every routine, the contract as it is stated, and the keys of the words that state it.

    A comment overrides the options, word by word.
    """
    given = [(words, None) for words in options.words]
    general = _from_options(options, program.target.abi)
    annotations = {} if source is None else annotations_by_entry(source, program)
    frame_units = {} if source is None else _frame_units(source)
    contracts, said = {}, {}
    subjects = _described(program, options)
    for name, routine in program.routines.items():
        draft = _applicable(general, routine, program)
        comments = [(own.words, own.origin) for own in annotations.get(routine.entry, ())]
        draft = with_comments(draft, [*(given if name in subjects else ()), *comments], program)
        implied = facts_from_sizes(program, routine, draft.contract)
        standard = routine.linkage is Linkage.EXPORTED and not routine.called_here
        contracts[name] = replace(
            draft.contract,
            live_out=_live_out(draft, routine, program),
            assumptions=(*draft.contract.assumptions, *implied),
            constants=_constants(program, routine, draft.contract),
            standard_call=standard,
            reserved=draft.contract.reserved.union(
                options.fixed, _units_after(frame_units, routine, program)
            ),
        )
        said[name] = draft.said
    return contracts, said


def _described(program: Program, options: ContractOptions) -> Sequence[str]:
    entries = [name for name, routine in program.routines.items() if not routine.called_here]
    if options.words and program.routines and not (options.described or entries):
        raise InputError(
            "--contract applies to no function, since the file itself calls or refers to each; "
            f"name one, as in --function {next(iter(program.routines))}"
        )
    return options.described or entries


def _frame_units(source: Source) -> dict[int, set[Unit]]:
    """By the instruction that they follow, the registers that unwind directives rely on.

    A frame pointer is often dead in the code, yet a debugger or an exception needs it.
    """
    found: dict[int, set[Unit]] = {}
    latest = 0
    for index, statement in enumerate(source.statements):
        if statement.kind is StatementKind.INSTRUCTION:
            latest = index
        elif register := frame_register(statement, source.target):
            found.setdefault(latest, set()).update(register.units)
    return found


def _units_after(units: Mapping[int, set[Unit]], routine: Routine, program: Program) -> set[Unit]:
    indices = (program.code[address].statement for address in routine.body) if units else ()
    return {unit for index in indices if index is not None for unit in units.get(index, ())}


def _from_options(options: ContractOptions, abi: Abi) -> Draft:
    words = [
        ("alias", options.alias),
        ("memory", options.memory),
        ("returns", options.returns),
        ("live-out", options.live_out),
        ("scratch", options.scratch),
        ("reserve", options.reserve),
        ("borrow", options.borrow),
        ("max-stack", options.max_stack),
        ("max-growth", options.max_growth),
        *(("assume", fact) for fact in options.assume),
    ]
    draft = Draft(Contract.unstated(abi))
    for key, value in words:
        try:
            draft = draft if value is None else with_word(draft, key, str(value))
        except InputError as error:
            raise InputError(f"--{key}: {error.message}") from error
    check_consistent(draft.contract.assumptions)
    return draft


def _constants(program: Program, routine: Routine, contract: Contract) -> dict[Unit, int]:
    return {
        unit: value
        for unit, value in contract.fixed.items()
        if unit in contract.indices or not is_addend(program, routine.entry, unit)
    }


def _applicable(general: Draft, routine: Routine, program: Program) -> Draft:
    """What the options say about this routine."""
    draft = general
    if routine.called_here:  # the options describe outside callers, and these are not
        draft = replace(draft, contract=replace(draft.contract, alias=Alias.ANY, assumptions=()))
    if routine.linkage is not Linkage.UNKNOWN and not _runs_off(routine, program):
        draft = replace(draft, live_out=None, scratch=frozenset())
    return draft


def _live_out(draft: Draft, routine: Routine, program: Program) -> frozenset[Unit]:
    body, abi = [program.code[address] for address in routine.body], program.target.abi
    declared = draft.returned is not None and any(map(is_return, body))
    follows_abi = (
        (routine.linkage is not Linkage.UNKNOWN or declared)
        and not _runs_off(routine, program)
        and not any(map(is_computed_jump, body))
    )
    if draft.live_out is not None:
        live = draft.live_out
    elif follows_abi:
        returned = abi.arguments if draft.returned is None else draft.returned
        live = returned | abi.callee_saved | abi.lasting_status
    else:
        live = frozenset(abi.registers.units)
    return live - draft.scratch | {abi.registers.sp}


def _runs_off(routine: Routine, program: Program) -> bool:
    """Whether control leaves for whatever follows in the section, as at the end of a fragment."""
    for address in routine.body:
        for successor in program.successors[address]:
            outside = successor not in program.code and successor.base in program.sections
            if outside and not _never_returns(address, routine, program):
                return True
    return False


def _never_returns(last: Address, routine: Routine, program: Program) -> bool:
    """A function may end in a call to `abort` or a trap, with padding behind it."""
    for address in reversed(routine.body[: routine.body.index(last) + 1]):
        located = program.code[address]
        if not located.instruction.has(Trait.PADDING):
            return is_call(located) or located.instruction.has(Trait.NEVER_RETURNS)
    return False


def annotations_by_entry(source: Source, program: Program) -> Mapping[Address, list[Annotation]]:
    """A comment belongs to the routine of the instruction on its line, or else of the next one."""
    if not source.annotations:
        return {}
    owners: dict[int, Address] = {}
    for routine in sorted(program.routines.values(), key=lambda routine: routine.entry):
        for address in routine.body:
            index = program.code[address].statement
            if index is None or source.statements[index].kind is not StatementKind.INSTRUCTION:
                continue
            if index not in owners or address >= routine.entry:
                owners[index] = routine.entry
    indices = sorted(owners)
    found: dict[Address, list[Annotation]] = {}
    for annotation in source.annotations:
        position = bisect_left(indices, annotation.position)
        if position and _same_line(source.statements[indices[position - 1]].origin, annotation):
            position -= 1
        if position == len(indices):
            raise InputError("no function follows this contract", annotation.origin)
        found.setdefault(owners[indices[position]], []).append(annotation)
    return found


def _same_line(origin: Origin, annotation: Annotation) -> bool:
    step: Origin | None = origin
    while step is not None and str(step) != str(annotation.origin):
        step = step.parent
    return step is not None
