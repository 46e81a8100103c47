"""Rules for Helium: fusions, and the same work on the other pipe."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import product

from beatwise.isa_models.base.rewriting import Formula, Narrow, Rule
from beatwise.isa_models.thumb.forms import all_forms

_COPY = "vmov qd, qa"


def rules() -> Iterator[Rule]:
    for bits in (8, 16, 32):
        for family in (_pipes, _sums, _insertions):
            yield from family(bits)
        for sign in "su":
            yield from _right_shifts(sign, bits)
            yield from _halving(sign, bits)
            yield from _reductions(sign, bits)
    for bits, sign, half in product((16, 32), "su", "bt"):
        yield from _resizing(sign, bits, half)
    for whole in (_logic, _by_scalar, _paired_moves):
        yield from whole()


def _both_ways(name: str, one: str, other: str, factor: Formula, bits: int) -> Iterator[Rule]:
    yield Rule(name, one, other, {"k": factor}, lane=bits)
    yield Rule(name, other, one, {"k": factor}, lane=bits)


def _pipes(bits: int) -> Iterator[Rule]:
    add, subtract, shift = f"vadd.i{bits} qd", f"vsub.i{bits} qd", f"vshl.i{bits} qd, qa"
    scale, accumulate = f"vmul.i{bits} qd, qa, rk", f"vmla.s{bits} qd, qb, rk"
    one: Mapping[str, Formula] = {"k": lambda p: 1}
    minus: Mapping[str, Formula] = {"k": lambda p: -1}
    yield Rule("vadd as vmla", f"{add}, qa ~ qb", f"{_COPY}; {accumulate}", one, lane=bits)
    yield Rule("vadd as vmla", accumulate, f"{add}, qd, qb", one, lane=bits)
    yield Rule("vsub as vmla", f"{subtract}, qa, qb", f"{_COPY}; {accumulate}", minus, lane=bits)
    yield Rule("vsub as vmla", accumulate, f"{subtract}, qd, qb", minus, lane=bits)
    yield from _both_ways("vneg as vmul", f"vneg.s{bits} qd, qa", scale, lambda p: -1, bits)
    yield from _both_ways("vshl as vmul", f"{shift}, #n", scale, lambda p: 1 << p.n, bits)
    yield Rule("doubling as vmul", f"{add}, qa, qa", scale, {"k": lambda p: 2}, lane=bits)
    yield Rule("vmul as move", scale, _COPY, one, lane=bits)
    if bits == 32:  # one lane size is enough for a move
        for move in (_COPY, "vorr qd, qa, qa"):
            yield Rule("vmul as move", move, scale, one)
    power = {"k": lambda p: 1 << p.n}
    left, low = f"vsli.{bits} qd, qb, #n", Narrow("d", "n")
    yield Rule("vsli as vmla", left, accumulate, power, narrow=low, lane=bits)


def _right_shifts(sign: str, bits: int) -> Iterator[Rule]:
    """The doubling multiplies saturate only on two negative operands, so QC stays as it is."""
    for r in ("", "r"):
        shift = f"v{r}shr.{sign}{bits} qd, qa, #n"
        if sign == "s":
            high, factor = f"vq{r}dmulh.s{bits} qd, qa, rk", {"k": lambda p: 1 << bits - 1 >> p.n}
            yield Rule("vshr as vqdmulh", shift, high, factor, lambda p: p.n < bits, lane=bits)
        else:
            high = f"v{r}mulh.u{bits} qd, qa, qk"
            yield Rule("vshr as vmulh", shift, high, {"k": lambda p: 1 << bits - p.n}, lane=bits)


def _sums(bits: int) -> Iterator[Rule]:
    add, subtract, multiply = f"vadd.i{bits} qd", f"vsub.i{bits} qd", f"vmul.i{bits} qt"
    name, accumulate = "vmul and vadd as vmla", f"{_COPY}; vmla.s{bits} qd, qb, rc"
    yield Rule(name, f"{multiply}, qb, rc; {add}, qa ~ qt", accumulate)
    left = f"{multiply}, qb, rc; vmla.s{bits} qt, qe, rf; {add}, qa ~ qt"
    yield Rule(name, left, f"{accumulate}; vmla.s{bits} qd, qe, rf")
    left = f"{multiply}, qa ~ qb; {add}, qt, rc"
    yield Rule("vmul and vadd as vmlas", left, f"{_COPY}; vmlas.s{bits} qd, qb, rc")
    negate = f"vneg.s{bits} qt, qb"
    yield Rule("two sums as one", f"{negate}; {add}, qa ~ qt", f"{subtract}, qa, qb")
    yield Rule("two sums as one", f"{negate}; {subtract}, qa, qt", f"{add}, qa, qb")
    yield from _multiples("vshl", bits, f"vshl.i{bits} qt, qb, #n", lambda p: 1 << p.n)
    yield from _multiples("doubling", bits, f"vadd.i{bits} qt, qb, qb", lambda p: 2)


def _multiples(name: str, bits: int, producer: str, factor: Formula) -> Iterator[Rule]:
    """Adding or subtracting `t`, which is `b` times `factor`."""
    add, subtract = f"{producer}; vadd.i{bits} qd", f"{producer}; vsub.i{bits} qd"
    scale, accumulate = f"vmul.i{bits} qd, qb, rk", f"{_COPY}; vmla.s{bits} qd, qb, rk"
    cases: list[tuple[str, str, str, Formula]] = [
        ("sum as vmul", f"{add}, qb ~ qt", scale, lambda p: 1 + factor(p)),
        ("sum as vmul", f"{subtract}, qb, qt", scale, lambda p: 1 - factor(p)),
        ("sum as vmul", f"{subtract}, qt, qb", scale, lambda p: factor(p) - 1),
        ("vadd as vmla", f"{add}, qa ~ qt", accumulate, factor),
        ("vsub as vmla", f"{subtract}, qa, qt", accumulate, lambda p: -factor(p)),
    ]
    for title, left, right, constant in cases:
        yield Rule(f"{name} and {title}", left, right, {"k": constant}, lane=bits)


def _insertions(bits: int) -> Iterator[Rule]:
    insert, low = f"vsli.{bits} qd, qb, #n", Narrow("a", "n")
    for join in ("vorr", "veor"):
        left = f"vshl.i{bits} qt, qb, #n; {join} qd, qa ~ qt"
        yield Rule("shift and insert", left, f"{_COPY}; {insert}", narrow=low, lane=bits)
    if half := bits // 2 * (bits > 8):
        for first, second in ((f"vshr.u{bits}", "vsli"), (f"vshl.i{bits}", "vsri")):
            left = f"{first} qd, qa, #{half}; {second}.{bits} qd, qa, #{half}"
            yield Rule("rotation as vrev", left, f"vrev{bits}.{half} qd, qa")


def _halving(sign: str, bits: int) -> Iterator[Rule]:
    """The halving forms keep the carry that a plain sum loses, so they need a spare bit."""
    name, own, spare = "halving", f"{sign}{bits}", Narrow("ab", bits - 1, sign == "s")
    add, subtract = f"vadd.i{bits} qt, qa, qb", f"vsub.i{bits} qt, qa, qb"
    cases = [(add, "vshr", "vhadd"), (add, "vrshr", "vrhadd"), (subtract, "vshr", "vhsub")]
    for first, shift, verb in cases[: 2 + (sign == "s")]:
        left = f"{first}; {shift}.{own} qd, qt, #1"
        yield Rule(name, left, f"{verb}.{own} qd, qa, qb", narrow=spare, lane=bits)
    half = f"vhsub.{own} qt, qa, qb"
    yield Rule(name, f"{half}; vsub.i{bits} qd, qa, qt", f"vrhadd.{own} qd, qa, qb")
    yield Rule(name, f"{half}; vadd.i{bits} qd, qb ~ qt", f"vhadd.{own} qd, qa, qb")
    name, distance = "absolute difference", f"vabd.{own} qd, qa, qb"
    left = f"vmax.{own} qt, qa, qb; vmin.{own} qu, qa ~ qb; vsub.i{bits} qd, qt, qu"
    yield Rule(name, left, distance)
    yield Rule(name, f"{subtract}; vabs.s{bits} qd, qt", distance, narrow=spare, lane=bits)


def _reductions(sign: str, bits: int) -> Iterator[Rule]:
    name, own = "accumulating reduction", f"{sign}{bits}"
    for verb, sources in (("vaddv", "qa"), ("vmladav", "qa, qb")):
        left = f"{verb}.{own} rt, {sources}; add rd, rc ~ rt"
        yield Rule(name, left, f"mov rd, rc; {verb}a.{own} rd, {sources}")
    left = f"vabd.{own} qt, qa, qb; vaddva.u{bits} rd, qt"
    yield Rule(name, left, f"vabav.{own} rd, qa, qb")
    for a in ("", "a") if bits == 32 else ():  # a narrower lane would truncate the product
        left = f"vmul.i32 qt, qa, qb; vaddv{a}.{own} rd, qt"
        yield Rule(name, left, f"vmladav{a}.{own} rd, qa, qb")


def _resizing(sign: str, bits: int, half: str) -> Iterator[Rule]:
    """`bits` are those of the wide lanes."""
    wide, narrow = f"{sign}{bits}", f"{sign}{bits // 2}"
    moves = [("", "n", f"i{bits}"), ("q", "n", wide), ("q", "un", wide)][: 2 + (sign == "s")]
    for r, (q, n, kind) in product(("", "r"), moves):
        left = f"v{r}shr.{wide} qt, qa, #n; v{q}mov{n}{half}.{kind} qd, qt"
        yield Rule("narrowing shift", left, f"v{q}{r}shr{n}{half}.{kind} qd, qa, #n")
    name, widen = "widening", f"vmovl{half}.{narrow}"
    yield Rule(name, f"{widen} qt, qa; vshl.i{bits} qd, qt, #n", f"vshll{half}.{narrow} qd, qa, #n")
    left = f"{widen} qt, qa; {widen} qu, qb; vmul.i{bits} qd, qt, qu"
    yield Rule(name, left, f"vmull{half}.{narrow} qd, qa, qb")
    if half == "b":
        left = f"vshl.i{bits} qt, qa, #{bits // 2}; vshr.{wide} qd, qt, #{bits // 2}"
        yield Rule(name, left, f"{widen} qd, qa")


def _logic() -> Iterator[Rule]:
    for verb, inverting in (("vand", "vbic"), ("vorr", "vorn")):
        yield Rule("mvn as operand", f"vmvn qt, qb; {verb} qd, qa ~ qt", f"{inverting} qd, qa, qb")
        yield Rule("mvn as operand", f"vmvn qt, qb; {inverting} qd, qa, qt", f"{verb} qd, qa, qb")


def _by_scalar() -> Iterator[Rule]:
    """Every operation that takes a core register in place of a vector of copies of it."""
    forms = all_forms()
    for form in forms.values():
        if form.template == "Qd, Qn, Rm" and f"{form.mnemonic} Qd, Qn, Qm" in forms:
            name, _, element = form.mnemonic.partition(".")
            commutes = name in ("vadd", "vmul", "vqdmulh", "vqrdmulh") and element[0] != "f"
            sources = "qa ~ qt" if commutes else "qa, qt"
            left = f"vdup.{element[1:]} qt, rb; {form.mnemonic} qd, {sources}"
            yield Rule("vdup as scalar operand", left, f"{form.mnemonic} qd, qa, rb")


def _paired_moves() -> Iterator[Rule]:
    for lane in (0, 1):
        low, high = f"qa[{lane}]", f"qa[{lane + 2}]"
        for first, second, both in (
            (f"vmov.32 {low}, rc", f"vmov.32 {high}, rd", f"vmov {high}, {low}, rc, rd"),
            (f"vmov.32 rc, {low}", f"vmov.32 rd, {high}", f"vmov rc, rd, {high}, {low}"),
        ):
            for left in (f"{first}; {second}", f"{second}; {first}"):
                yield Rule("two vmov as one", left, both, apart=True)
