"""Register aliases (`.req`), and putting them and constants into an instruction's operands."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from beatwise.frontend.source.lines import CHARACTER, NAME, SYMBOLIC_REGISTER
from beatwise.isa_models.base.registers import Register, parse_register
from beatwise.support.errors import InputError, Origin, suggestion

CONDITIONS = "eq|ne|cs|hs|cc|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le|al"
_IF = f"(?:{CONDITIONS})?"
_ALL = range(99)
# The operands in which a name means a register. Elsewhere it is a label, a condition or a
# system register, even if an alias has that name too.
_REGISTER_OPERANDS = tuple(
    (re.compile(rf"(?:{mnemonics})(?:\..*)?"), operands)
    for mnemonics, operands in (
        (rf"bl?{_IF}|it[te]*|dmb|dsb|isb|cpsi[de]", range(0)),
        (rf"cbn?z|adr{_IF}|v?mrs{_IF}|csetm?", range(1)),
        ("wls|wlstp|cinc|cinv|cneg", range(2)),
        ("csel|csinc|csinv|csneg", range(3)),
        (rf"vpt[te]*|v?msr{_IF}", range(1, 99)),
    )
)
_LOAD = re.compile(rf"v?ldr(d)?(?:s?[bh])?{_IF}(?:\..*)?")
_TOKEN = re.compile(
    rf"({CHARACTER}|\b{SYMBOLIC_REGISTER}|:\w+:|\d[\w.]*|{NAME}|[,#=(\[\]{{}}])", re.A
)
_SHIFTS = frozenset(("lsl", "lsr", "asr", "ror", "asl", "uxtw"))


class Aliases:
    """As in GNU as, a `.req` defines its name as written, in upper case and in lower case."""

    def __init__(self) -> None:
        self.registers: dict[str, str] = {}

    def define(self, name: str, target: str, origin: Origin) -> Register | None:
        """The register, or None where GNU as ignores the line because the name is taken."""
        register = parse_register(self._lookup(target) or target)
        if register is None:
            hint = suggestion(target, self.registers, "`")
            raise InputError(f"`{target}` is not a register{hint}", origin)
        built_in = parse_register("r7" if name in ("wr", "WR") else name)
        taken = built_in or parse_register(self.registers.get(name, ""))
        if taken and taken != register:
            # Assemblers agree to ignore the line only if both know the name in this spelling.
            agreed = not built_in or (parse_register(name) and name in (name.lower(), name.upper()))
            if register.symbolic or taken.symbolic or not agreed:
                advice = "choose another name" if built_in else f"write `.unreq {name}` first"
                raise InputError(f"`{name}` already means {taken}; {advice}", origin)
        if taken and name not in ("wr", "WR"):
            return None
        for spelling in dict.fromkeys((name, name.upper(), name.lower())):
            if spelling in self.registers:
                break
            self.registers[spelling] = str(register)
        return register

    def remove(self, name: str) -> Register | None:
        register = self._lookup(name)
        for spelling in (name, name.upper(), name.lower()):
            self.registers.pop(spelling, None)
        return parse_register(register) if register else None

    def _lookup(self, name: str) -> str | None:
        return self.registers.get(name) or self.registers.get(name.lower())

    def apply(self, mnemonic: str, operands: str, spell_symbol: Callable[[str], str]) -> str:
        """`operands` with registers for aliases, and `spell_symbol` applied to other names."""
        parts, names = _analyse(mnemonic, operands)
        result = list(parts)
        for index, may_be_register in names:
            name = parts[index]
            register = self._lookup(name) if may_be_register else None
            result[index] = register or spell_symbol(name)
        return "".join(result)


@lru_cache(maxsize=8192)
def _analyse(mnemonic: str, operands: str) -> tuple[list[str], list[tuple[int, bool]]]:
    """The tokens, and for each name its index and whether a register may stand there."""
    parts = _TOKEN.split(operands)
    allowed = _register_operands(mnemonic, "[" in operands, operands.count(",") + 1)
    names = []
    operand, in_expression, opens_operand = 0, False, True
    for index in range(1, len(parts), 2):
        token = parts[index]
        if token == ",":
            operand, in_expression = operand + 1, False
        elif token in ("#", "=", "(") or token[0] in ":'" or token[0].isdigit():
            in_expression = True
        elif token == "[":
            in_expression = not opens_operand  # a lane number
        elif token not in ("]", "{", "}"):
            may_be_register = not in_expression and operand in allowed
            keyword = token.lower() in _SHIFTS and _takes_amount(parts, index)
            if not (may_be_register and (keyword or parse_register(token))):
                names.append((index, may_be_register))
        opens_operand = token == ","
    return parts, names


def _takes_amount(parts: list[str], index: int) -> bool:
    return index + 2 < len(parts) and parts[index + 2] not in (",", "]", "}", "[")


@lru_cache(maxsize=2048)
def _register_operands(mnemonic: str, has_brackets: bool, count: int) -> range:
    if mnemonic in ("le", "letp"):
        return range(count - 1)
    if mnemonic.startswith("vcmp") and count == 3:
        return range(1, 3)
    if not has_brackets and (load := _LOAD.fullmatch(mnemonic)):
        return range(2 if load[1] else 1)
    return next((row[1] for row in _REGISTER_OPERANDS if row[0].fullmatch(mnemonic)), _ALL)
