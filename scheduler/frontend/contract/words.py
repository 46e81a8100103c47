"""What each word does to a contract."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from beatwise.frontend.contract.addresses import is_field
from beatwise.frontend.contract.claims import CLAIM_WORDS, with_claim
from beatwise.frontend.contract.model import (
    STREAM_WORDS,
    Alias,
    Contract,
    MemoryOrder,
    StreamPromise,
)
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
    parse_percent,
    parse_platform,
    parse_units,
)
from beatwise.frontend.machine.program import Program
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
    "max-growth",
)
_WORDS += tuple(_SWITCHES)
_BUFFER_WORDS = {"alias": 2, "size": 1, "align": 1}  # how many buffers each one names
_WORD = re.compile(
    r"""(?P<key>[\w-]+) (?:\((?P<buffers>[^()]*)\))?
        (?:\s*=\s*(?P<value>'[^']*'|"[^"]*"|(?:,\s+(?![\w-]+[=(])|\S)+))? (?:\s+|$)""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Draft:
    """A contract, and the words from which its live-out set will follow."""

    contract: Contract
    returned: frozenset[Unit] | None = None
    live_out: frozenset[Unit] | None = None
    scratch: frozenset[Unit] = frozenset()
    said: frozenset[str] = frozenset()  # the keys of its words


def with_comments(
    draft: Draft, comments: Sequence[tuple[str, Origin | None]], program: Program
) -> Draft:
    from_options = draft.contract.assumptions
    words = []
    for text, origin in comments:
        with _blaming(origin):
            words += [(*word, origin) for word in split_words(text)]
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
                draft = with_word(draft, key, value)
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


def split_words(words: str) -> Iterator[tuple[str, str | None, str]]:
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


def _changed(draft: Draft, **fields: object) -> Draft:
    return replace(draft, contract=replace(draft.contract, **fields))  # type: ignore[arg-type]


def with_word(draft: Draft, key: str, value: str) -> Draft:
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


def _with_value(draft: Draft, key: str, value: str) -> Draft:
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
    return replace(draft, contract=_with_plain_word(draft.contract, key, value))


def _with_plain_word(contract: Contract, key: str, value: str) -> Contract:
    if key == "max-stack":
        return replace(contract, max_stack=parse_count(value))
    if key == "max-growth":
        return replace(contract, max_growth=parse_percent(value))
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
