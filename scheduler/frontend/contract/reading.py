"""Reads contracts from command-line options and from `beatwise:` comments."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from beatwise.frontend.contract.addends import is_addend
from beatwise.frontend.contract.addresses import is_field
from beatwise.frontend.contract.claims import CLAIM_WORDS, with_claim
from beatwise.frontend.contract.model import (
    STREAM_WORDS,
    Alias,
    Contract,
    MemoryOrder,
    StreamPromise,
)
from beatwise.frontend.contract.sizes import facts_from_sizes
from beatwise.frontend.contract.streams import stream_loops
from beatwise.frontend.contract.values import (
    check_consistent,
    outside_symbols,
    parse_arguments,
    parse_assumption,
    parse_buffer,
    parse_choice,
    parse_count,
    parse_indices,
    parse_platform,
    parse_units,
)
from beatwise.frontend.machine.control import is_call, is_computed_jump, is_return
from beatwise.frontend.machine.program import Linkage, Program, Routine
from beatwise.frontend.source import Annotation, Source, StatementKind
from beatwise.frontend.source.debugging import frame_register
from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.support.errors import InputError, Origin, suggestion

_SWITCHES = {  # word -> the field of Contract that it sets, and the values for off and on
    "spill": ("spill_to_fp", "stack", "fp"),
    "scrub": ("scrub", "no", "yes"),
    "keep": ("keep", "no", "yes"),
}
_WORDS: tuple[str, ...] = (
    "alias",
    "memory",
    "returns",
    "live-out",
    "scratch",
    "assume",
    "index",
    "reserve",
    "borrow",
    "max-stack",
)
_WORDS += tuple(_SWITCHES)
_BUFFER_WORDS = {"alias": 2, "size": 1, "align": 1}  # how many buffers each one names
_WORD = re.compile(
    r"""(?P<key>[\w-]+) (?:\((?P<buffers>[^()]*)\))?
        (?:\s*=\s*(?P<value>'[^']*'|"[^"]*"|(?:,\s+(?![\w-]+[=(])|\S)+))? (?:\s+|$)""",
    re.VERBOSE,
)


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
    words: Sequence[str] = ()  # as in a comment
    described: Sequence[str] = ()  # what `words` are about; by default the entry points


@dataclass(frozen=True)
class _Draft:
    """A contract, and the words from which its live-out set will follow."""

    contract: Contract
    returned: frozenset[Unit] | None = None
    live_out: frozenset[Unit] | None = None
    scratch: frozenset[Unit] = frozenset()
    said: frozenset[str] = frozenset()  # the keys of its words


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
        draft = _with_comments(draft, [*(given if name in subjects else ()), *comments], program)
        implied = facts_from_sizes(program, routine, draft.contract)
        standard = routine.linkage is Linkage.EXPORTED and not routine.called_here
        contracts[name] = replace(
            draft.contract,
            live_out=_live_out(draft, routine, program),
            assumptions=(*draft.contract.assumptions, *implied),
            constants=_constants(program, routine, draft.contract),
            standard_call=standard,
            reserved=draft.contract.reserved | _units_after(frame_units, routine, program),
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


def _from_options(options: ContractOptions, abi: Abi) -> _Draft:
    words = [
        ("alias", options.alias),
        ("memory", options.memory),
        ("returns", options.returns),
        ("live-out", options.live_out),
        ("scratch", options.scratch),
        ("reserve", options.reserve),
        ("borrow", options.borrow),
        ("max-stack", options.max_stack),
        *(("assume", fact) for fact in options.assume),
    ]
    draft = _Draft(Contract.unstated(abi))
    for key, value in words:
        try:
            draft = draft if value is None else _with_word(draft, key, str(value))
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


def _applicable(general: _Draft, routine: Routine, program: Program) -> _Draft:
    """What the options say about this routine."""
    draft = general
    if routine.called_here:  # the options describe outside callers, and these are not
        draft = replace(draft, contract=replace(draft.contract, alias=Alias.ANY, assumptions=()))
    if routine.linkage is not Linkage.UNKNOWN and not _runs_off(routine, program):
        draft = replace(draft, live_out=None, scratch=frozenset())
    return draft


def _live_out(draft: _Draft, routine: Routine, program: Program) -> frozenset[Unit]:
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


def _with_comments(
    draft: _Draft, comments: Sequence[tuple[str, Origin | None]], program: Program
) -> _Draft:
    from_options = draft.contract.assumptions
    words = []
    for text, origin in comments:
        with _blaming(origin):
            words += [(*word, origin) for word in _split(text)]
        draft = _changed(draft, origin=draft.contract.origin or origin)
    # Bounds may mention the modulus, wherever it stands.
    for key, buffers, value, origin in sorted(words, key=lambda word: word[0] != "modulus"):
        with _blaming(origin):
            if key in CLAIM_WORDS:
                claims = with_claim(draft.contract.claims, key, buffers, value, origin, program)
                draft = _changed(draft, claims=claims)
            elif key == "takes":
                takes = dict(draft.contract.takes)
                takes[_callee(buffers, program)] = parse_arguments(value, program.target.abi)
                draft = _changed(draft, takes=tuple(takes.items()))
            elif key == "streams":
                contract = _with_streams(draft.contract, buffers, value, program)
                draft = replace(draft, contract=contract, said=draft.said | {key})
            elif key == "buffers" and buffers is None:
                draft = replace(draft, contract=_with_fields(draft.contract, value, program))
            elif buffers is not None:
                contract = _with_buffer_word(draft.contract, key, buffers, value, program)
                draft = replace(draft, contract=contract, said=draft.said | {key})
            else:
                if key == "assume" and from_options:
                    own = draft.contract.assumptions[len(from_options) :]
                    draft, from_options = _changed(draft, assumptions=own), ()
                draft = _with_word(draft, key, value)
            check_consistent(draft.contract.assumptions if key in ("assume", "align") else ())
            _check_indices(draft.contract)
    return draft


def _check_indices(contract: Contract) -> None:
    named = (*dict(contract.sizes), *(root for pair in contract.pair_aliases for root in pair[:2]))
    for unit in sorted(contract.indices.intersection(named)):
        raise InputError(f"{unit} cannot be both an index and a buffer")


@contextmanager
def _blaming(origin: Origin | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(("" if origin else "--contract: ") + error.message, origin) from error


def _split(words: str) -> Iterator[tuple[str, str | None, str]]:
    """Each word as its key, the buffers in its brackets, and its value."""
    rest = words.strip()
    while rest:
        match = _WORD.match(rest)
        if match is None:
            raise InputError(f"cannot read '{rest[:80]}': a contract is a list of WORD=VALUE")
        yield (
            match["key"].lower(),
            match["buffers"],
            (match["value"] or "").strip("'\"").rstrip(","),
        )
        rest = rest[match.end() :]


def _changed(draft: _Draft, **fields: object) -> _Draft:
    return replace(draft, contract=replace(draft.contract, **fields))  # type: ignore[arg-type]


def _with_word(draft: _Draft, key: str, value: str) -> _Draft:
    if key not in _WORDS:
        known = (*_WORDS, *CLAIM_WORDS, "buffers", "streams")
        first = draft.contract.abi.general_arguments[0]
        hint = f"; write {key}({first})=BYTES" if key in _BUFFER_WORDS else suggestion(key, known)
        raise InputError(f"unknown contract word '{key}'{hint}")
    draft = replace(draft, said=draft.said | {key})
    if key in _SWITCHES:
        field, off, on = _SWITCHES[key]
        chosen = parse_choice(value or ("yes" if key == "keep" else ""), (off, on), key)
        return _changed(draft, **{field: chosen == on})
    if not value.strip():
        raise InputError(f"'{key}' needs a value")
    return _with_value(draft, key, value)


def _with_value(draft: _Draft, key: str, value: str) -> _Draft:
    registers = draft.contract.abi.registers
    match key:
        case "alias":
            return _changed(draft, alias=_alias(value))
        case "memory":
            return _changed(draft, memory=MemoryOrder(parse_choice(value, tuple(MemoryOrder), key)))
        case "returns":
            return replace(_changed(draft, returns=value), returned=parse_units(value, registers))
        case "live-out":
            return replace(draft, live_out=parse_units(value, registers))
        case "scratch":
            scratch = parse_units(value, registers)
            if registers.sp in scratch:
                raise InputError(f"{registers.sp} cannot be scratch")
            return replace(draft, scratch=scratch)
        case "reserve":
            return _changed(draft, reserved=parse_units(value, registers))
        case "borrow":
            return _changed(draft, borrowable=parse_platform(value, draft.contract.abi))
        case "max-stack":
            return _changed(draft, max_stack=parse_count(value))
    return replace(draft, contract=_with_register_word(draft.contract, key, value))


def _with_register_word(contract: Contract, key: str, value: str) -> Contract:
    if key == "index":
        return replace(contract, indices=contract.indices | parse_indices(value, contract.abi))
    facts = (parse_assumption(each, contract.abi) for each in value.split(","))
    return replace(contract, assumptions=(*contract.assumptions, *facts))


def _alias(value: str) -> Alias:
    return Alias(parse_choice(value, tuple(Alias), "alias"))


def _with_buffer_word(
    contract: Contract, key: str, buffers: str, value: str, program: Program
) -> Contract:
    if key not in _BUFFER_WORDS:
        hint = suggestion(key, (*_BUFFER_WORDS, *CLAIM_WORDS, "takes", "streams"))
        raise InputError(f"unknown word '{key}' for a buffer{hint}")
    roots = [parse_buffer(name.strip(), program) for name in buffers.split(",")]
    if len(set(roots)) != len(roots) or len(roots) != _BUFFER_WORDS[key]:
        wanted = "two different buffers" if key == "alias" else "one buffer"
        raise InputError(f"'{key}({buffers})' must name {wanted}")
    contract = _naming(contract, roots)
    if key == "alias":  # the first entry that matches wins, so the latest word goes in front
        pairs = ((roots[0], roots[1], _alias(value)), *contract.pair_aliases)
        return replace(contract, pair_aliases=pairs)
    count = parse_count(value)
    if key == "size":
        return replace(contract, sizes=tuple((dict(contract.sizes) | {roots[0]: count}).items()))
    registers = program.target.registers
    if count.bit_count() != 1 or roots[0] not in registers.general_units:
        raise InputError(f"'align({buffers})={value}' needs a register and a power of two")
    aligned = parse_assumption(f"{roots[0]}%{count}==0", contract.abi)
    return replace(contract, assumptions=(*contract.assumptions, aligned))


def _with_fields(contract: Contract, value: str, program: Program) -> Contract:
    names = filter(None, map(str.strip, value.split(",")))
    roots = [parse_buffer(name, program) for name in names]
    if not roots:
        first = contract.abi.general_arguments[0]
        raise InputError(f"'buffers' needs the places of pointers, as in buffers=[{first}+4]")
    return _naming(contract, roots)


def _naming(contract: Contract, roots: Sequence[str]) -> Contract:
    fields = dict.fromkeys((*contract.buffers, *filter(is_field, roots)))
    return replace(contract, buffers=tuple(fields))


def _with_streams(contract: Contract, label: str | None, value: str, program: Program) -> Contract:
    """A word about one loop goes before those about all, and a later one before an earlier."""
    spellings = {word: alias for alias, word in STREAM_WORDS.items()}
    promise = StreamPromise(spellings[parse_choice(value, tuple(spellings), "streams")])
    if label is not None:
        label, loops = label.strip(), stream_loops(program)
        if program.labels.get(label) not in loops:
            hint = suggestion(label, [name for name, at in program.labels.items() if at in loops])
            raise InputError(
                f"'streams({label})' must name the first label of a loop "
                f"with no call, no branch but ways out, and no way in between its accesses{hint}"
            )
        promise = promise._replace(head=program.labels[label], label=label)
    others = (each for each in contract.streams if each.head != promise.head)
    promises = sorted((promise, *others), key=lambda each: each.head is None)
    return replace(contract, streams=tuple(promises))


def _callee(brackets: str | None, program: Program) -> str:
    name, outside = (brackets or "").strip(), outside_symbols(program)
    if not name:
        first, _, third, *_ = program.target.abi.general_arguments
        raise InputError(f"'takes' needs a routine, as in takes(memset)={first}-{third}")
    if name not in outside:
        hint = suggestion(name, outside)
        raise InputError(f"'takes({name})' must name an outside routine that the file calls{hint}")
    return name
