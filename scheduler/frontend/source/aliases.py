"""Register aliases (`.req`), and putting them and constants into an instruction's operands."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from beatwise.frontend.source.lines import (
    BRACKETED,
    CHARACTER,
    NAME,
    QUOTED_NAME,
    SYMBOLIC_REGISTER,
)
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import InputError, Origin, suggestion

_TOKEN = re.compile(
    rf"({CHARACTER}|{QUOTED_NAME}|\b{SYMBOLIC_REGISTER}|:\w+:|\d[\w.]*|{NAME}|[,#=(\[\]{{}}])", re.A
)


class Aliases:
    """As in GNU as, a `.req` defines its name as written, in upper case and in lower case."""

    def __init__(self, target: Target) -> None:
        self._target, self._parse = target, target.registers.parse
        self.registers: dict[str, str] = {}
        self.ever_defined: set[str] = set()  # in lower case
        self._as_written: set[str] = set()

    def define(self, name: str, meant: str, origin: Origin) -> Register | None:
        """The register, or None where GNU as ignores the line because the name is taken."""
        register = self._parse(self._lookup(meant) or self._unbracketed(meant))
        if register is None:
            hint = suggestion(meant, self.registers, "`")
            raise InputError(f"`{meant}` is not a register{hint}", origin)
        only_gnu = self._target.dialect.GNU_REGISTERS
        built_in = self._parse(only_gnu.get(name, name))
        taken = built_in or self._parse(self.registers.get(name, ""))
        if taken and taken != register:
            # Assemblers agree to ignore the line only if both know the name in this spelling.
            agreed = not built_in or (self._parse(name) and name in (name.lower(), name.upper()))
            if register.symbolic or taken.symbolic or not agreed:
                advice = "choose another name" if built_in else f"write `.unreq {name}` first"
                raise InputError(f"`{name}` already means {taken}; {advice}", origin)
        if taken and name not in only_gnu:
            return None
        for spelling in dict.fromkeys((name, name.upper(), name.lower())):
            if spelling in self.registers:
                break
            self.registers[spelling] = str(register)
        self._as_written.add(name)
        self.ever_defined.add(name.lower())
        return register

    def remove(self, name: str) -> Register | None:
        register = self._lookup(name)
        for spelling in (name, name.upper(), name.lower()):
            self.registers.pop(spelling, None)
            self._as_written.discard(spelling)
        return self._parse(register) if register else None

    def _lookup(self, name: str) -> str | None:
        return self.registers.get(name) or self.registers.get(name.lower())

    def without_brackets(self, operands: str) -> str:
        """As in SLOTHY, `q<name>` means the alias `name` if that is a register of the same bank."""
        if "<" not in operands:
            return operands
        return BRACKETED.sub(lambda match: self._unbracketed(match[0]), operands)

    def _unbracketed(self, text: str) -> str:
        register = self._parse(text)
        if register is None or register.index not in self._as_written:
            return text
        meant = self._parse(self.registers.get(str(register.index), ""))
        return str(meant) if meant and meant.bank == register.bank else text

    def register_names(self, mnemonic: str, operands: str) -> list[str]:
        """The names that stand where a register may, and are none."""
        parts, names = _analyse(self._target, mnemonic, operands)
        return list(dict.fromkeys(parts[index] for index, may_be in names if may_be))

    def symbol_names(self, mnemonic: str, operands: str) -> list[str]:
        """The names that stand where no register may."""
        parts, names = _analyse(self._target, mnemonic, operands)
        return [parts[index] for index, may_be in names if not may_be]

    def apply(self, mnemonic: str, operands: str, spell_symbol: Callable[[str], str]) -> str:
        """`operands` with registers for aliases, and `spell_symbol` applied to other names."""
        parts, names = _analyse(self._target, mnemonic, operands)
        result = list(parts)
        for index, may_be_register in names:
            name = parts[index]
            register = self._lookup(name) if may_be_register else None
            result[index] = register or spell_symbol(name)
        return "".join(result)


@lru_cache(maxsize=8192)
def _analyse(
    target: Target, mnemonic: str, operands: str
) -> tuple[list[str], list[tuple[int, bool]]]:
    """The tokens, and for each name its index and whether a register may stand there."""
    parts = _TOKEN.split(operands)
    allowed = target.dialect.register_operands(mnemonic, "[" in operands, operands.count(",") + 1)
    names = []
    operand, in_expression, opens_operand = 0, False, True
    for index in range(1, len(parts), 2):
        token = parts[index]
        if token == ",":
            operand, in_expression = operand + 1, False
        elif token in ("#", "=", "(") or token[0] in ":'\"" or token[0].isdigit():
            in_expression = True
        elif token == "[":
            in_expression = not opens_operand  # a lane number
        elif token not in ("]", "{", "}"):
            may_be_register = not in_expression and operand in allowed
            keyword = token.lower() in target.dialect.KEYWORDS and _takes_amount(parts, index)
            if not (may_be_register and (keyword or target.registers.parse(token))):
                names.append((index, may_be_register))
        opens_operand = token == ","
    return parts, names


def _takes_amount(parts: list[str], index: int) -> bool:
    return index + 2 < len(parts) and parts[index + 2] not in (",", "]", "}", "[")
