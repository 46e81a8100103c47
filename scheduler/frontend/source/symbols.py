"""Labels and assembler symbols, and their values at each point of the file."""

from __future__ import annotations

import re
from collections import Counter

from beatwise.frontend.source import limits
from beatwise.frontend.source.expressions import ExpressionError, Place, Value, evaluate
from beatwise.frontend.source.layout import Binding
from beatwise.frontend.source.lines import CHARACTER, NAME, QUOTED_NAME
from beatwise.support.errors import InputError, Origin, suggestion

SYMBOL = re.compile(rf"{CHARACTER}|{QUOTED_NAME}|(?<![\w.$]){NAME}", re.A)


class DefinedTwice(InputError):
    """No assembler takes this, so a build in which it happens does not exist."""


class Symbols:
    def __init__(self, assumed: frozenset[str] = frozenset()) -> None:
        """`assumed`: symbols that count as defined, although they have no value."""
        self._assumed = assumed
        self.values: dict[str, Value] = {}
        self.labels: dict[str, Origin] = {}
        self.numeric_labels: Counter[str] = Counter()
        self._here = Place(0, 0)
        # A use before any definition means the first one. A text is yet to be evaluated.
        self._first: dict[str, Value | str] = {}
        self._pending: dict[str, str] = {}  # current definitions that name later symbols
        self._waiting: dict[str, tuple[list[str], Origin]] = {}  # first definitions of that kind
        self._resolving: list[str] = []
        self._unresolved: set[str] = set()
        self._outside: dict[str, int] = {}  # the line of the user's file that defined each
        self._measured: set[str] = set()  # constants that are distances between labels
        self._tested: set[str] = set()
        self._read: set[str] = set()
        self._defaults: set[str] = set()  # defined here unless they come from outside
        self._deciding: set[str] = set()  # those that a condition reads
        self._inputs: dict[str, set[str]] = {}  # the defaults from which a symbol is computed
        self._ended: list[Binding] = []

    def advance(self, size: int | None) -> None:
        """Moves `.` on by `size` bytes, or by an unknown number."""
        run, offset = self._here
        self._here = Place(run + 1, 0) if size is None else Place(run, offset + size)

    def define_label(self, name: str, origin: Origin) -> str:
        """Returns a name for the label that no other has."""
        if name.isdigit():
            name = name.lstrip("0") or "0"
            self.numeric_labels[name] += 1
            return f"{name}#{self.numeric_labels[name]}"
        if name in self.values:
            where = f" at {self.labels[name]}" if name in self.labels else " as a symbol"
            raise DefinedTwice(f"`{name}` is already defined{where}", origin)
        self.labels[name] = origin
        self.values[name] = self._first[name] = self._here
        return name

    def assign(self, name: str, text: str, origin: Origin, outside: bool, top_line: int) -> Value:
        """`outside`: the value comes from an option or a header."""
        if name in self.labels:
            raise InputError(f"`{name}` is already a label, at {self.labels[name]}", origin)
        value = self.value(text, origin)
        folded = self.fold(text) if value is None else ""
        names = SYMBOL.findall(text)
        if name in names and name not in self.values:
            raise InputError(f"`{name}` is defined by itself; give it a first value", origin)
        if name in self._outside and self._outside.pop(name) < top_line:
            self._ended += self._binding(name, top_line)
        self._note_inputs(name, names)
        if value is None or any(n == "." or n in self.labels or n in self._measured for n in names):
            self._measured.add(name)  # LLVM cannot test it in an `.if`
        # `.ifndef N` before the first definition lets the command line choose another value.
        elif outside or (name in self._tested and name not in self.values):
            self._outside[name] = top_line
        self._pending.pop(name, None)
        if value is None and "." not in names:
            self._pending[name] = folded
            if name not in self._first:
                self._waiting[name] = names, origin
        self._first.setdefault(name, self._pending.get(name, value))
        self.values[name] = value
        return value

    def check_chains(self) -> None:
        """Once the file is read. An assembler follows them by recursion, and may not return."""
        deep = set(self._waiting)
        for _ in range(limits.SYMBOL_CHAIN):
            deep = {name for name in deep if not deep.isdisjoint(self._waiting[name][0])}
        for name in (name for name in self._waiting if name in deep):
            raise InputError(
                f"the definition of `{name}` goes round in circles, or through more than the limit"
                f" of {limits.SYMBOL_CHAIN} symbols that have no value yet",
                self._waiting[name][1],
            )

    def is_measured(self, name: str) -> bool:
        """Whether its value has ever depended on labels, or on symbols that came later."""
        return name in self._measured

    def is_defined(self, name: str) -> bool:
        self._tested.add(name)
        self._read.add(name)
        return name in self.values or name in self._assumed

    def condition(self, text: str, origin: Origin) -> int:
        for name in SYMBOL.findall(text) if self._defaults else ():
            self._deciding |= self._inputs.get(name, set())
        return self.constant(text, origin)

    def note_deciding(self, name: str) -> None:
        """There is an arm for the case that it is defined, so that is more than a default."""
        self._deciding.add(name)

    def switches(self) -> frozenset[str]:
        """The symbols by which a build could choose another arm."""
        deciding = self._deciding & self._defaults
        bound = (each for each in self.bindings() if each.value is None or each.name in deciding)
        return frozenset(each.name for each in bound) - self._assumed

    def _note_inputs(self, name: str, names: list[str]) -> None:
        if name in self._tested and name not in self.values:
            self._defaults.add(name)
        if self._defaults:
            inputs = (self._inputs.get(other, ()) for other in names)
            self._inputs[name] = ({name} & self._defaults).union(*inputs)

    def value(self, text: str, origin: Origin) -> Value:
        try:
            return evaluate(text, self._current)
        except (ExpressionError, RecursionError) as error:
            raise InputError(str(error), origin) from None

    def constant(self, text: str, origin: Origin) -> int:
        value = self.value(text, origin)
        if isinstance(value, int):
            return value
        reason = self.undefined_in(text) or f"`{text.strip()}` is not a constant here"
        raise InputError(reason, origin)

    def undefined_in(self, text: str) -> str | None:
        """A message about the first symbol in `text` that has no definition."""
        for name in SYMBOL.findall(text):
            if name not in self.values and name != "." and name[0] != "'":
                return f"`{name}` is not defined{suggestion(name, self.values, '`')}"
        return None

    def fold(self, text: str) -> str:
        """`text` with today's values in place of the symbols that are constant."""
        return SYMBOL.sub(lambda match: self.spelling(match[0]), text)

    def spelling(self, name: str) -> str:
        if name not in self.values:
            return name
        value = self._current(name)
        if isinstance(value, int):
            return str(value) if value >= 0 else f"({value})"
        pending = self._pending.get(name)
        return f"({pending})" if pending and len(pending) < 1000 else name

    def final_constant(self, folded: str) -> int | None:
        """The value of a folded expression, once the whole file has been read."""
        try:
            value = evaluate(folded, self._final)
        except (ExpressionError, RecursionError):
            return None
        return value if isinstance(value, int) else None

    def note_uses(self, text: str) -> None:
        if self._outside:
            self._read.update(SYMBOL.findall(text))

    def bindings(self) -> tuple[Binding, ...]:
        lasting = [bound for name in sorted(self._outside) for bound in self._binding(name, None)]
        absent = [Binding(name, None, None) for name in sorted(self._tested - self.values.keys())]
        return (*self._ended, *lasting, *absent)

    def _binding(self, name: str, until_line: int | None) -> list[Binding]:
        value = self.values[name]
        if name in self._read and isinstance(value, int):
            return [Binding(name, value, until_line)]
        return []

    def _current(self, name: str) -> Value:
        if name == ".":
            return self._here
        self._read.add(name)
        pending = self._pending.get(name)
        if pending is not None and (value := self.final_constant(pending)) is not None:
            del self._pending[name]
            self.values[name] = value
        return self.values.get(name)

    def _final(self, name: str) -> Value:
        self._read.add(name)
        value = self._resolve(name, self._first.get(name))
        if value is not None:
            self._first[name] = value
        return value

    def _resolve(self, name: str, definition: Value | str) -> Value:
        if not isinstance(definition, str):
            return definition
        if len(self._resolving) >= limits.SYMBOL_CHAIN:
            raise ExpressionError(f"the definition of `{name}` goes round in circles or too deep")
        if not self._resolving:
            self._unresolved.clear()
        if definition in self._unresolved:  # keeps the work linear
            return None
        self._resolving.append(name)
        try:
            value = evaluate(definition, self._final)
        finally:
            self._resolving.pop()
        if value is None:
            self._unresolved.add(definition)
        return value
