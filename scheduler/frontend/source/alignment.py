"""Reads the directives that align."""

from __future__ import annotations

import re

from beatwise.frontend.source.expressions import ExpressionError, evaluate

_DIRECTIVE = re.compile(r"\s*\.(?:p2|(?P<bytes>b))?align[wl]?\b(?P<amount>[^,]*)", re.IGNORECASE)


def alignment_of(text: str) -> int | None:
    """In bytes. 0 where only the assembler knows the amount, and None for any other statement."""
    if (directive := _DIRECTIVE.match(text)) is None:
        return None
    try:
        amount = evaluate(directive["amount"].strip() or "2", lambda _: None)
    except ExpressionError:
        return 0
    if not isinstance(amount, int):
        return 0
    return max(amount, 1) if directive["bytes"] else 1 << min(max(amount, 0), 31)
