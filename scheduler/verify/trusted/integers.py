"""Linear conditions in integer arithmetic, where Z3 decides loop counts much faster than in bits.

A word stands for its unsigned value.
"""

from __future__ import annotations

from beatwise.isa_models.base.word import Word, signed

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
        return _sum(term, args)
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


def _sum(term: Word, args: list[str]) -> str:
    size = 1 << term.width
    constant, *factors = (signed(own, term.width) for own in (term.detail[0], *term.detail[1]))
    products = " ".join(f"(* {_number(k)} {arg})" for arg, k in zip(args, factors, strict=True))
    total = f"(+ {_number(constant)} {products})"
    least = constant + sum(min(factor, 0) for factor in factors) * (size - 1)
    most = constant + sum(max(factor, 0) for factor in factors) * (size - 1)
    if least < -size or most >= 2 * size:
        return f"(mod {total} {size})"
    # It wraps once at most, and Z3 is quicker with cases than with remainders.
    text = f"(ite (< s {size}) s (- s {size}))" if most >= size else "s"
    text = f"(ite (< s 0) (+ s {size}) {text})" if least < 0 else text
    return f"(let ((s {total})) {text})"


def _number(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


def _signed(text: str, width: int) -> str:
    return f"(ite (< {text} {1 << width - 1}) {text} (- {text} {1 << width}))"
