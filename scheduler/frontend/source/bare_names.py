"""Symbolic registers without brackets, which SLOTHY's sources have: `vmul.f32 qout, qr, qr`.

An undefined name is far more often a typing error. So they count only if each is written first and
used again. An excerpt, which defines no alias and declares no symbol, may have inputs as well.
A name that the file gives any other meaning never counts.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product

from beatwise.frontend.source.directives import LINKAGE
from beatwise.frontend.source.lines import BRACKETED, NAME, STRING
from beatwise.frontend.source.output import Output, Unparsed
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import InstructionError
from beatwise.isa_models.base.registers import Bank, Register
from beatwise.isa_models.base.rules import check_instruction
from beatwise.support.errors import InputError, suggestion

_MOST_IN_ONE = 6  # undefined names in an instruction; each multiplies the readings to try
_NO_REGISTER = re.compile(r"[A-Za-z]\d+|.*\W.*")  # a register that the core lacks, or a label

_Reading = Mapping[str, Bank]


def bracket_bare_names(output: Output) -> tuple[str, ...]:
    """Puts a symbolic register for each, of the one bank that all its instructions take."""
    items = {n: item for n, item in enumerate(output.items) if isinstance(item, Unparsed)}
    names = {n: own for n, item in items.items() if (own := _undefined_names(output, item))}
    if not names or output.tolerant or max(map(len, names.values())) > _MOST_IN_ONE:
        return ()
    bracketed = _bracketed(output, list(items.values()))
    counts = Counter(name for own in names.values() for name in own)
    reused = [name for name in counts if counts[name] > 1 or name in bracketed]
    is_excerpt = _is_excerpt(output)
    if len(reused) < (1 if is_excerpt else len(counts)) or _mean_more(output, counts):
        return ()
    readings = [list(_readings(output, items[n], own)) for n, own in names.items()]
    banks = _agreed(readings, bracketed)
    if not all(readings) or not all(banks[name] for name in counts):
        return ()
    reading = {name: min(banks[name]) for name in counts}
    firsts = {name: items[n] for n in reversed(names) for name in names[n] if name not in bracketed}
    inputs = [name for name in firsts if not _writes(output, firsts[name], reading, name)]
    if any(name.isupper() or not is_excerpt for name in inputs):  # in capitals, a constant
        return ()
    lasts = {name: items[n] for n in names for name in names[n] if name in firsts}
    for name in (name for name in lasts if _writes(output, lasts[name], reading, name)):
        if hint := suggestion(name, sorted(output.aliases.ever_defined), "`"):
            raise InputError(
                f"`{name}` is not defined, and is written last{hint}", lasts[name].origin
            )
    for name in (name for name in firsts if len(banks[name]) > 1):
        ways = " or ".join(f"`{Register(bank, name)}`" for bank in sorted(banks[name]))
        raise InputError(f"`{name}` is not defined; write {ways}", firsts[name].origin)
    for n, own in names.items():
        text = _with_brackets(items[n], {name: reading[name] for name in own})
        output.items[n] = items[n]._replace(operands=text)
    return tuple(counts)


def _writes(output: Output, item: Unparsed, reading: _Reading, name: str) -> bool:
    instruction = _parsed(output, item, reading)
    units = Register(reading[name], name).units
    return instruction is not None and not instruction.writes.isdisjoint(units)


def _undefined_names(output: Output, item: Unparsed) -> list[str]:
    """Those that stand where a register may."""
    names = output.aliases.register_names(item.mnemonic, item.operands)
    return [
        name
        for name in names
        if name not in output.symbols.values and not _NO_REGISTER.fullmatch(name)
        if not output.target.dialect.takes_keyword(item.mnemonic, name)
    ]


def _mean_more(output: Output, names: Collection[str]) -> bool:
    """Whether one is an alias in another place, or is used as a symbol."""
    symbols: set[str] = set()
    for item in output.items:
        if isinstance(item, Unparsed):
            symbols.update(output.aliases.symbol_names(item.mnemonic, item.operands))
        else:
            symbols.update(re.findall(NAME, re.sub(STRING, "", item.text)))
    return any(name in symbols or name.lower() in output.aliases.ever_defined for name in names)


def _is_excerpt(output: Output) -> bool:
    words = (item.text.split()[0] for item in output.items if not isinstance(item, Unparsed))
    return not output.aliases.ever_defined and LINKAGE.isdisjoint(words)


def _readings(output: Output, item: Unparsed, names: Sequence[str]) -> Iterator[_Reading]:
    registers = output.target.registers
    bases = re.findall(r"\[\s*(\w+)", item.operands)  # a vector of addresses is too rare to guess
    every = (*registers.renamed_banks, registers.floating)
    for banks in product(*((registers.general,) if name in bases else every for name in names)):
        if _parsed(output, item, reading := dict(zip(names, banks, strict=True))):
            yield reading


def _parsed(output: Output, item: Unparsed, reading: _Reading) -> Instruction | None:
    text = f"{item.mnemonic} {_with_brackets(item, reading)}"
    try:
        instruction = output.target.dialect.parse_instruction(text, output.symbols.final_constant)
        check_instruction(instruction, output.target.core)
    except InstructionError:
        return None
    return instruction


def _with_brackets(item: Unparsed, reading: _Reading) -> str:
    spellings = {name: str(Register(bank, name)) for name, bank in reading.items()}
    return re.sub(
        rf"{BRACKETED.pattern}|[\w.$]+", lambda m: spellings.get(m[0], m[0]), item.operands
    )


def _bracketed(output: Output, items: Sequence[Unparsed]) -> dict[str, set[Bank]]:
    """The bank of each name that the file also writes in brackets."""
    texts = (text for item in items for text in BRACKETED.findall(item.operands))
    registers = map(output.target.registers.parse, texts)
    return {str(each.index): {each.bank} for each in registers if each}


def _agreed(
    readings: Sequence[Sequence[_Reading]], known: Mapping[str, set[Bank]]
) -> dict[str, set[Bank]]:
    """The banks of each name for which every instruction has a reading."""
    banks, before = dict(known), None
    while banks != before:
        before = dict(banks)
        for ways in filter(None, readings):
            left = [way for way in ways if all(b in banks.get(n, {b}) for n, b in way.items())]
            banks |= {name: {way[name] for way in left} for name in ways[0]}
    return banks
