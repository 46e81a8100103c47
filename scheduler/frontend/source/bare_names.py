"""Symbolic registers without brackets, which SLOTHY's excerpts have: `vmul.f32 qout, qr, qr`.

Anywhere else such a name is a typing error. So only a file that defines no alias and declares no
symbol may have them, and only if one of them stands in several instructions.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from beatwise.frontend.source.directives import LINKAGE
from beatwise.frontend.source.lines import BRACKETED
from beatwise.frontend.source.output import Output, Unparsed
from beatwise.isa_models.base.operands import InstructionError
from beatwise.isa_models.base.registers import Bank, Register
from beatwise.isa_models.base.rules import check_instruction
from beatwise.support.errors import InputError

_MOST_IN_ONE = 6  # undefined names in an instruction; each multiplies the readings to try
_NO_REGISTER = re.compile(r"[A-Za-z]\d+|.*\W.*")  # a register that the core lacks, or a label

_Reading = Mapping[str, Bank]


def bracket_bare_names(output: Output) -> None:
    """Puts a symbolic register for each, of the one bank that all its instructions take."""
    names = _undefined_names(output)
    counts = Counter(name for own in names.values() for name in own)
    if max(counts.values(), default=0) < 2 or max(map(len, names.values())) > _MOST_IN_ONE:
        return
    items = {n: item for n, item in enumerate(output.items) if isinstance(item, Unparsed)}
    readings = {index: list(_readings(output, items[index], own)) for index, own in names.items()}
    banks = _agreed(list(readings.values()), _bracketed(output, list(items.values())))
    if not all(banks.get(name) for name in counts):
        return
    for index, own in names.items():
        for name in (name for name in own if len(banks[name]) > 1):
            ways = " or ".join(f"`{Register(bank, name)}`" for bank in sorted(banks[name]))
            raise InputError(f"`{name}` is not defined; write {ways}", items[index].origin)
        text = _with_brackets(output, items[index], {name: min(banks[name]) for name in own})
        output.items[index] = items[index]._replace(operands=text)


def _undefined_names(output: Output) -> dict[int, list[str]]:
    """By instruction, those that stand where a register may."""
    words = (item.text.split()[0] for item in output.items if not isinstance(item, Unparsed))
    if output.aliases.any_defined or output.tolerant or not LINKAGE.isdisjoint(words):
        return {}
    found = {
        index: [
            name
            for name in output.aliases.register_names(item.mnemonic, item.operands)
            if name not in output.symbols.values and not _NO_REGISTER.fullmatch(name)
        ]
        for index, item in enumerate(output.items)
        if isinstance(item, Unparsed)
    }
    return {index: names for index, names in found.items() if names}


def _readings(output: Output, item: Unparsed, names: Sequence[str]) -> Iterator[_Reading]:
    target, registers = output.target, output.target.registers
    for banks in product((*registers.renamed_banks, registers.floating), repeat=len(names)):
        reading = dict(zip(names, banks, strict=True))
        text = f"{item.mnemonic} {_with_brackets(output, item, reading)}"
        try:
            instruction = target.dialect.parse_instruction(text, output.symbols.final_constant)
            check_instruction(instruction, target.core)
        except InstructionError:
            continue
        yield reading


def _with_brackets(output: Output, item: Unparsed, reading: _Reading) -> str:
    def spell(name: str) -> str:
        return str(Register(reading[name], name)) if name in reading else name

    return output.aliases.apply(item.mnemonic, item.operands, spell)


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
