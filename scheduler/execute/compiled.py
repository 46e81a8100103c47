"""Terms as Python functions on integers, for running, sampling and replay."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from beatwise.isa_models.base.word import Word, compute, ones, signed, walk

Compiled = Callable[..., tuple[int, ...]]
_INFIX = {"mul": "*", "and": "&", "or": "|", "xor": "^", "eq": "==", "ult": "<"}
_STAYS_IN_RANGE = ("and", "or", "xor", "concat", "select")


class FunctionText:
    """Python in the making. It holds only generated names, numbers and the names of registers."""

    def __init__(self, parameters: Iterable[str]) -> None:
        self._lines = [f"def function({', '.join(parameters)}):"]
        self._scope: dict[str, Any] = {"compute": compute}

    def add(self, statement: str) -> None:
        self._lines.append(f" {statement}")

    def assign(self, expression: str) -> str:
        name = f"t{len(self._lines)}"
        self.add(f"{name} = {expression}")
        return name

    def evaluate(self, terms: Sequence[Word], names: dict[Word, str]) -> list[str]:
        """The names of the values of `terms`. `names` has their variables, and gains the rest."""
        for term in walk(terms, names):
            names[term] = str(term.detail) if term.op == "const" else self._computed(term, names)
        return [names[term] for term in terms]

    def returning(self, values: Iterable[str]) -> Compiled:
        self.add(f"return ({''.join(value + ', ' for value in values)})")
        exec("\n".join(self._lines), self._scope)
        function: Compiled = self._scope["function"]
        return function

    def _computed(self, term: Word, names: dict[Word, str]) -> str:
        args = [names[arg] for arg in term.args]
        text = _expression(term, args)
        if text is None:
            self._scope[key := f"term{len(self._scope)}"] = term
            return self.assign(f"compute({key}, [{', '.join(args)}])")
        return self.assign(text if _fits(term) else f"({text}) & {ones(term.width)}")


def compile_terms(variables: Sequence[Word], terms: Sequence[Word]) -> Compiled:
    """A function from the values of `variables` to those of `terms`."""
    names = {variable: f"v{position}" for position, variable in enumerate(variables)}
    text = FunctionText(names.values())
    return text.returning(text.evaluate(terms, names))


def _fits(term: Word) -> bool:
    if term.op == "extract":
        return bool(term.detail + term.width == term.args[0].width)
    return term.op in _STAYS_IN_RANGE


def _expression(term: Word, args: list[str]) -> str | None:
    if term.op in _INFIX:
        return f"{args[0]} {_INFIX[term.op]} {args[1]}"
    if term.op == "sum":
        return _sum(term, args)
    if term.op == "concat":
        parts, low = [], 0
        for part, arg in zip(term.args, args, strict=True):
            if part.value != 0:
                parts.append(f"{arg} << {low}" if low else arg)
            low += part.width
        return " | ".join(parts)
    if not args:
        return None
    sign = 1 << max(term.args[0].width - 1, 0)
    return {
        "not": f"~{args[0]}",
        "extract": f"{args[0]} >> {term.detail}" if term.detail else args[0],
        "sext": f"({args[0]} ^ {sign}) - {sign}",
        "slt": f"{args[0]} ^ {sign} < {args[-1]} ^ {sign}",
        "select": f"{args[len(args) // 2]} if {args[0]} else {args[-1]}",
    }.get(term.op)


def _sum(term: Word, args: list[str]) -> str:
    constant, factors = term.detail
    parts = [str(constant)] if constant else []
    for arg, factor in zip(args, factors, strict=True):
        parts.append(arg if factor == 1 else f"{arg} * {signed(factor, term.width)}")
    return " + ".join(parts)
