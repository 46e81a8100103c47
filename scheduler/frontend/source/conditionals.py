"""The `.if` family."""

from __future__ import annotations

import operator
import re
from dataclasses import dataclass

from beatwise.frontend.source.directives import split_operands
from beatwise.frontend.source.lines import NAME, STRING
from beatwise.frontend.source.symbols import Symbols
from beatwise.support.errors import InputError, Origin

_AGAINST_ZERO = {
    ".if": operator.ne,
    ".ifne": operator.ne,
    ".ifeq": operator.eq,
    ".ifgt": operator.gt,
    ".ifge": operator.ge,
    ".iflt": operator.lt,
    ".ifle": operator.le,
}
_NEGATED = {
    ".ifndef": ".ifdef",
    ".ifnotdef": ".ifdef",
    ".ifnb": ".ifb",
    ".ifnc": ".ifc",
    ".ifnes": ".ifeqs",
}
TEXT_TESTS = (".ifb", ".ifnb", ".ifc", ".ifnc", ".ifeqs", ".ifnes")
CONDITIONALS = frozenset(
    (*_AGAINST_ZERO, *_NEGATED, *_NEGATED.values(), ".elseif", ".else", ".endif")
)


@dataclass
class _Open:
    origin: Origin
    decided: bool  # an arm has been taken, or the whole conditional is skipped
    after_else: bool = False
    enclosing_active: bool = True
    symbol: str = ""  # that it asks for, if it is `.ifdef` or `.ifndef`


class Conditionals:
    """The open conditionals of one file, macro call or repetition."""

    def __init__(self, symbols: Symbols) -> None:
        self.active = True
        self._symbols = symbols
        self._open: list[_Open] = []

    def obey(self, name: str, operands: str, origin: Origin) -> None:
        if name.startswith(".if"):
            symbol = operands if name.endswith("def") and self.active else ""
            self._open.append(_Open(origin, not self.active, False, self.active, symbol))
        elif not self._open:
            raise InputError(f"`{name}` has no `.if`", origin)
        current = self._open[-1]
        if name == ".endif":
            self.active = self._open.pop().enclosing_active
            return
        if current.after_else:
            raise InputError(f"`{name}` comes after the `.else` of {current.origin}", origin)
        if name == ".else" and operands and current.enclosing_active:
            raise InputError("`.else` takes no operand; did you mean `.elseif`?", origin)
        if current.symbol and name in (".ifdef", ".else", ".elseif"):
            self._symbols.note_deciding(current.symbol)
        current.after_else = name == ".else"
        self.active = not current.decided and self._holds(name, operands, origin)
        current.decided |= self.active

    def check_closed(self) -> None:
        if self._open:
            raise InputError("this conditional has no `.endif`", self._open[-1].origin)

    def _holds(self, name: str, operands: str, origin: Origin) -> bool:
        if name in _NEGATED:
            return not self._holds(_NEGATED[name], operands, origin)
        if name == ".else":
            return True
        if name == ".ifb":
            return not operands
        if name == ".ifdef":
            if not re.fullmatch(NAME, operands):
                raise InputError("this conditional needs the name of a symbol", origin)
            return self._symbols.is_defined(operands)
        if name in (".ifc", ".ifeqs"):
            return _same_strings(operands, name == ".ifeqs", origin)
        compare = _AGAINST_ZERO.get(name, operator.ne)
        return bool(compare(self._symbols.condition(operands, origin), 0))


def _same_strings(operands: str, quoted: bool, origin: Origin) -> bool:
    first, *others = split_operands(operands) or [""]
    second = ",".join(others)
    if not others or (quoted and not all(re.fullmatch(STRING, s) for s in (first, second))):
        raise InputError("this conditional compares two strings, with a comma between", origin)
    return first == second if quoted else first.split() == second.split()
