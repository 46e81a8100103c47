"""Rules for shifts, bit fields, extends, packing, constants and single transfers."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from beatwise.isa_models.base.rewriting import Narrow, Rule
from beatwise.isa_models.base.word import ones

_SHIFTS = ("lsl", "lsr", "asr", "ror")
_JOINS = ("orr", "eor", "add")  # all the same on bits that do not overlap
_SIZES = (("b", 8), ("h", 16))
_ADDRESSES = ("[ra, #n]", "[ra, #n]!", "[ra], #n", "[ra, rb]", "[ra, rb, lsl #n]")
_COPY = "mov rd, ra"


def rules() -> Iterator[Rule]:
    for family in (_operands, _shift_pairs, _insertions, _packing, _constants, _sums):
        yield from family()
    for (size, bits), sign in product(_SIZES, "su"):
        yield from _extends(sign, size, bits)
        yield from _transfers(sign, size)


def _operands() -> Iterator[Rule]:
    name = "shift as operand"
    for kind in _SHIFTS:
        shift, operand = f"{kind} rt, rb, #n", f"rb, {kind} #n"
        for verb in ("add", "and", "orr", "eor"):
            yield Rule(name, f"{shift}; {verb} rd, ra ~ rt", f"{verb} rd, ra, {operand}")
        for verb in ("sub", "rsb", "bic", "orn"):
            yield Rule(name, f"{shift}; {verb} rd, ra, rt", f"{verb} rd, ra, {operand}")
        yield Rule(name, f"{shift}; sub rd, rt, ra", f"rsb rd, ra, {operand}")
        yield Rule(name, f"{shift}; mvn rd, rt", f"mvn rd, {operand}")
    for kind, verb in product(("lsl", "asr"), ("ssat", "usat")):
        yield Rule(name, f"{kind} rt, rb, #n; {verb} rd, #m, rt", f"{verb} rd, #m, rb, {kind} #n")
    for sign, size in product("su", ("b", "h", "b16")):
        for head in (f"{sign}xt{size} rd", f"{sign}xta{size} rd, ra"):
            yield Rule(name, f"ror rt, rb, #n; {head}, rt", f"{head}, rb, ror #n")
    for load in ("ldr", "ldrh", "ldrsh", "ldrb", "ldrsb"):
        scaled = f"{load} rd, [ra, rb, lsl #n]"
        yield Rule(name, f"lsl rt, rb, #n; {load} rd, [ra, rt]", scaled)
    for verb, inverting in (("and", "bic"), ("orr", "orn")):
        yield Rule("mvn as operand", f"mvn rt, rb; {verb} rd, ra ~ rt", f"{inverting} rd, ra, rb")
        yield Rule("mvn as operand", f"mvn rt, rb; {inverting} rd, ra, rt", f"{verb} rd, ra, rb")


def _shift_pairs() -> Iterator[Rule]:
    name, rest = "two shifts as one", {"m": lambda p: 32 - p.n}
    for kind in _SHIFTS:
        left = f"{kind} rt, ra, #n; {kind} rd, rt, #m"
        total = (lambda p: (p.n + p.m) % 32) if kind == "ror" else (lambda p: p.n + p.m)
        yield Rule(name, left, f"{kind} rd, ra, #s", {"s": total})
    for join in _JOINS:
        yield Rule(name, f"lsr rt, ra, #n; {join} rd, rt, ra, lsl #m", "ror rd, ra, #n", rest)
        yield Rule(name, f"lsl rt, ra, #m; {join} rd, rt, ra, lsr #n", "ror rd, ra, #n", rest)
    for verb in ("and", "orr", "eor"):
        left = f"{verb} rt, ra, rb, ror #n; ror rd, rt, #m"
        yield Rule(name, left, f"{verb} rd, rb, ra, ror #m", rest)
    name, field = "bit field", {"low": lambda p: p.m - p.n, "w": lambda p: 32 - p.m}
    for kind, verb in (("lsr", "ubfx"), ("asr", "sbfx")):
        yield Rule(name, f"lsl rt, ra, #n; {kind} rd, rt, #m", f"{verb} rd, ra, #low, #w", field)
        for mask in ("and rd, rt, #k", "and rd, rt ~ rk"):
            left = f"{kind} rt, ra, #n; {mask}"
            yield Rule(name, left, "ubfx rd, ra, #n, #w", {"k": lambda p: ones(p.w)})
    left, placed = "and rt, ra, #k; lsr rd, rt, #n", {"k": lambda p: ones(p.w) << p.n}
    yield Rule(name, left, "ubfx rd, ra, #n, #w", placed)


def _insertions() -> Iterator[Rule]:
    name, insert, fits = "bit field", "bfi rd, rb, #n, #w", Narrow("b", "w")
    placed = {"k": lambda p: ones(p.w) << p.n}
    left = "bic rt, ra, #k; orr rd, rt, rb, lsl #n"
    yield Rule(name, left, f"{_COPY}; {insert}", placed, narrow=fits)
    left = "bfc ra, #n, #w; orr rd, ra, rb, lsl #n"
    yield Rule(name, left, f"{_COPY}; {insert}", narrow=fits)
    low = {"k": lambda p: ones(p.w)}
    left = "bic rt, ra, #k; orr rd, rt ~ rb"
    yield Rule(name, left, f"{_COPY}; bfi rd, rb, #0, #w", low, narrow=fits)
    for mask in ("and rt, rb, #k", "ubfx rt, rb, #0, #w"):
        yield Rule(name, f"{mask}; bfi rd, rt, #n, #w", insert, low if "#k" in mask else {})


def _extends(sign: str, size: str, bits: int) -> Iterator[Rule]:
    extend, adding = f"{sign}xt{size}", f"{sign}xta{size} rd, ra, rb"
    name, add = "extend and add", "add rd, ra ~ rt"
    yield Rule(name, f"{extend} rt, rb; {add}", adding)
    yield Rule(name, f"{extend} rt, rb, ror #n; {add}", f"{adding}, ror #n")
    yield Rule(name, f"{sign}bfx rt, rb, #n, #{bits}; {add}", f"{adding}, ror #n")
    if extend == "uxtb":
        yield Rule(name, f"and rt, rb, #255; {add}", adding)
    for kind in ("lsr", "asr"):
        left = f"{kind} rt, ra, #n; {extend} rd, rt"
        yield Rule("bit field", left, f"{sign}bfx rd, ra, #n, #{bits}")
    name, insert = "needless extend", "bfi rd, rb, #n, #w"
    yield Rule(name, f"{extend} rd, ra", _COPY, narrow=Narrow("a", bits, sign == "s"))
    yield Rule(name, f"{extend} rt, rb; bfi rd, rt, #n, #w", insert, when=lambda p: p.w <= bits)


def _transfers(sign: str, size: str) -> Iterator[Rule]:
    """The access keeps its place, address and width, so these suit devices too."""
    extend, loads = f"{sign}xt{size}", {"u": f"ldr{size}", "s": f"ldrs{size}"}
    for address in _ADDRESSES:
        for load in loads.values():
            left = f"{load} rt, {address}; {extend} rd, rt"
            yield Rule("extending load", left, f"{loads[sign]} rd, {address}")
        for store in dict.fromkeys(("strb", f"str{size}")):
            left = f"{extend} rt, rc; {store} rt, {address}"
            yield Rule("needless extend", left, f"{store} rc, {address}")


def _packing() -> Iterator[Rule]:
    name, bottoms, tops = "packing", "pkhbt rd, ra, rb, lsl #16", "pkhtb rd, ra, rb, asr #16"
    for join in _JOINS:
        yield Rule(name, f"uxth rt, ra; {join} rd, rt, rb, lsl #16", bottoms)
        yield Rule(name, f"lsr rt, ra, #16; lsr ru, rb, #16; {join} rd, ru, rt, lsl #16", tops)
        left = f"and rt, ra ~ rk; {join} rd, rt, rb, lsr #16"
        yield Rule(name, left, tops, {"k": lambda p: 0xFFFF0000})
    yield Rule(name, f"{_COPY}; bfi rd, rb, #16, #16", bottoms)
    yield Rule(name, "lsl rt, rb, #n; pkhbt rd, ra, rt", "pkhbt rd, ra, rb, lsl #n")
    yield Rule(name, "asr rt, rb, #n; pkhbt rd, rt, ra", "pkhtb rd, ra, rb, asr #n")
    for kind in ("lsr", "asr"):
        left, right = f"{kind} rt, rb, #n; pkhbt rd, ra, rt, lsl #16", "pkhbt rd, ra, rb"
        yield Rule(name, left.replace("#n", "#16"), right)
        yield Rule(name, left, f"{right}, lsl #m", {"m": lambda p: 16 - p.n})
        yield Rule(name, f"{kind} rt, rb, #16; bfi rd, rt, #0, #16", "pkhtb rd, rd, rb, asr #16")
    for extend in ("sxth", "uxth"):
        yield Rule(name, f"{extend} rt, ra; pkhbt rd, rt, rb, lsl #16", bottoms)
        yield Rule(name, f"{extend} rt, rb; pkhbt rd, ra, rt, lsl #16", bottoms)


def _constants() -> Iterator[Rule]:
    name, zero = "constant as operand", {"k": lambda p: 0}
    for verb in ("add", "orr", "eor"):
        yield Rule(name, f"{verb} rd, ra ~ rk", _COPY, zero)
        for kind in _SHIFTS:
            yield Rule(name, f"{verb} rd, ra, rk, {kind} #n", _COPY, zero)
    for verb in ("add", "and", "orr", "eor"):
        yield Rule(name, f"{verb} rd, ra ~ rk", f"{verb} rd, ra, #k")
    yield Rule(name, "sub rd, ra, rk", "sub rd, ra, #k")
    yield Rule(name, "add rd, ra, #0", _COPY)
    yield Rule(name, "and rd, ra ~ rk", "ubfx rd, ra, #0, #w", {"k": lambda p: ones(p.w)})


def _sums() -> Iterator[Rule]:
    name = "two sums as one"
    for first, second in product((1, -1), repeat=2):
        yield from _steps(name, first, second)
    yield Rule(name, "add rt, ra ~ rb; add rd, rt ~ rb", "add rd, ra, rb, lsl #1")
    left = "add rt, ra, rb, lsl #n; add rd, rt, rb, lsl #n"
    yield Rule(name, left, "add rd, ra, rb, lsl #m", {"m": lambda p: p.n + 1})
    yield Rule(name, "rsb rt, rb, #0; add rd, ra ~ rt", "sub rd, ra, rb")
    yield Rule(name, "rsb rt, rb, #0; sub rd, ra, rt", "add rd, ra, rb")
    yield Rule(name, "sub rt, rb, ra; rsb rd, rt, #0", "sub rd, ra, rb")


def _steps(name: str, first: int, second: int) -> Iterator[Rule]:
    verbs = {1: "add", -1: "sub"}
    left = f"{verbs[first]} rt, ra, #n; {verbs[second]} rd, rt, #m"
    if first != second:
        yield Rule(name, left, _COPY, {"m": lambda p: p.n})
    for sign in dict.fromkeys((first, second)):
        total = {"s": lambda p, sign=sign: sign * (first * p.n + second * p.m)}
        yield Rule(name, left, f"{verbs[sign]} rd, ra, #s", total)
