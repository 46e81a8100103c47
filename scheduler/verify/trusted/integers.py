"""Linear conditions in integer arithmetic, where Z3 decides loop counts much faster than in bits.

A word stands for its unsigned value.
"""

from __future__ import annotations

from beatwise.isa_models.word import Word, signed

_ON_BITS = ("and", "or", "xor")
_PATTERNS = {"select": "(ite (= {} 1) {} {})", "udiv": "(div {} {})", "not": "(- {ones} {})"}


def is_linear(term: Word) -> bool:
    if term.op in ("var", "const", "eq", "ult", "slt", "extract", "concat", "sext", "select"):
        return True
    if term.op == "udiv":
        return bool(term.args[1].value)
    if term.op == "and" and (mask := term.args[1].value) is not None:
        return mask & (mask + 1) == 0
    return term.op in ("sum", "not") or (term.op in _ON_BITS and term.width == 1)


def integer_expression(term: Word, args: list[str]) -> str:
    op, size = term.op, 1 << term.width
    if op == "sum":
        constant, factors = term.detail
        factors = [_number(signed(factor, term.width)) for factor in factors]
        products = " ".join(f"(* {k} {arg})" for arg, k in zip(args, factors, strict=True))
        return f"(mod (+ {_number(signed(constant, term.width))} {products}) {size})"
    if op in ("eq", "ult", "slt"):
        first, second = (_signed(a, term.args[0].width) if op == "slt" else a for a in args)
        return f"(ite ({'=' if op == 'eq' else '<'} {first} {second}) 1 0)"
    if op == "concat":
        text = args[-1]
        for part, arg in zip(term.args[-2::-1], args[-2::-1], strict=True):
            text = f"(+ {arg} (* {1 << part.width} {text}))"
        return text
    if op == "extract":
        return f"(mod (div {args[0]} {1 << term.detail}) {size})"
    if op == "sext":
        return f"(mod {_signed(args[0], term.args[0].width)} {size})"
    if op in _PATTERNS:
        return _PATTERNS[op].format(*args, ones=size - 1)
    if term.width > 1:
        return f"(mod {args[0]} {term.args[1].detail + 1})"
    return f"(ite ({op} (= {args[0]} 1) (= {args[1]} 1)) 1 0)"


def _number(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


def _signed(text: str, width: int) -> str:
    return f"(ite (< {text} {1 << width - 1}) {text} (- {text} {1 << width}))"
