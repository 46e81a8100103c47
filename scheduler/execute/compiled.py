"""Terms as Python functions on integers, for sampling and replay."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from beatwise.isa_models.base.word import Word, compute, ones, walk

_INFIX = {"mul": "*", "and": "&", "or": "|", "xor": "^", "eq": "==", "ult": "<"}


def compile_terms(
    variables: Sequence[Word], terms: Sequence[Word]
) -> Callable[..., tuple[int, ...]]:
    """A function from the values of `variables` to those of `terms`."""
    names = {variable: f"v{position}" for position, variable in enumerate(variables)}
    lines = [f"def function({', '.join(names.values())}):"]
    scope: dict[str, Any] = {"compute": compute}
    for term in walk(terms, names):
        if term.op == "const":
            names[term] = str(term.detail)
            continue
        name = f"v{len(names)}"
        args = [names[arg] for arg in term.args]
        text = _expression(term, args)
        if text is None:
            scope[f"term_{name}"] = term
            text = f"compute(term_{name}, [{', '.join(args)}])"
        lines.append(f" {name} = ({text}) & {ones(term.width)}")
        names[term] = name
    lines.append(f" return ({''.join(names[term] + ', ' for term in terms)})")
    exec("\n".join(lines), scope)  # the text holds only generated names and numbers
    function: Callable[..., tuple[int, ...]] = scope["function"]
    return function


def _expression(term: Word, args: list[str]) -> str | None:
    if term.op in _INFIX:
        return f"{args[0]} {_INFIX[term.op]} {args[1]}"
    if term.op == "sum":
        products = (f"{arg} * {factor}" for arg, factor in zip(args, term.detail[1], strict=True))
        return " + ".join((str(term.detail[0]), *products))
    if term.op == "concat":
        parts, low = [], 0
        for part, arg in zip(term.args, args, strict=True):
            parts.append(f"{arg} << {low}")
            low += part.width
        return " | ".join(parts)
    if not args:
        return None
    sign = 1 << max(term.args[0].width - 1, 0)
    return {
        "not": f"~{args[0]}",
        "extract": f"{args[0]} >> {term.detail}",
        "sext": f"({args[0]} ^ {sign}) - {sign}",
        "slt": f"{args[0]} ^ {sign} < {args[-1]} ^ {sign}",
        "select": f"{args[len(args) // 2]} if {args[0]} else {args[-1]}",
    }.get(term.op)
