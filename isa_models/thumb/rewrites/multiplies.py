"""Rules for scalar multiplies, with those of the DSP extension."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from beatwise.isa_models.base.rewriting import Narrow, Rule

_ADD = "add rd, rc ~ rt"
_OVERFLOW = ("Q",)  # the accumulating forms on halves set it where `add` would just wrap
# What brings a half of `ra` into the bottom of `rt`, and whether the top is its sign.
_HALVES = (
    ("sxth rt, ra", "b", True),
    ("asr rt, ra, #16", "t", True),
    ("sbfx rt, ra, #16, #16", "t", True),
    ("uxth rt, ra", "b", False),
    ("lsr rt, ra, #16", "t", False),
)


def rules() -> Iterator[Rule]:
    for family in (_words, _long, _high_words, _halves, _accumulated_halves, _duals):
        yield from family()


def _words() -> Iterator[Rule]:
    yield Rule("mul and add as mla", f"mul rt, ra, rb; {_ADD}", "mla rd, ra, rb, rc")
    yield Rule("mul and sub as mls", "mul rt, ra, rb; sub rd, rc, rt", "mls rd, ra, rb, rc")
    power = {"k": lambda p: 1 << p.n}
    yield Rule("product as shift", "mul rd, ra ~ rk", "lsl rd, ra, #n", power)
    for verb, opposite, plain in (("mla", "mls", "add"), ("mls", "mla", "sub")):
        left = f"{verb} rd, ra ~ rk, rc"
        yield Rule("product as shift", left, f"{plain} rd, rc, ra, lsl #n", power)
        left = f"rsb rt, ra, #0; {verb} rd, rt ~ rb, rc"
        yield Rule("negated product", left, f"{opposite} rd, ra, rb, rc")
        both = f"mul ru, ra, rb; {verb} rt, re, rf, ru"
        right = f"mla rd, ra, rb, rc; {verb} rd, re, rf, rd"
        yield Rule("mul and add as mla", f"{both}; {_ADD}", right)
        right = f"mls rd, ra, rb, rc; {opposite} rd, re, rf, rd"
        yield Rule("mul and sub as mls", f"{both}; sub rd, rc, rt", right)


def _long() -> Iterator[Rule]:
    name, zeros = "long product and sum", "mov rl, #0; mov rh, #0"
    for sign in "su":
        first, accumulate = f"{sign}mull rt, ru, ra, rb", f"{sign}mlal rl, rh, ra, rb"
        left = f"{first}; adds rl, rc ~ rt; adc rh, re ~ ru"
        yield Rule(name, left, f"mov rl, rc; mov rh, re; {accumulate}", chains=False)
        left = f"{first}; adds rl, rc ~ rt; adc rh, ru, #0"
        yield Rule(name, left, f"mov rl, rc; mov rh, #0; {accumulate}")
        yield Rule(name, f"{zeros}; {accumulate}", f"{sign}mull rl, rh, ra, rb")
    yield Rule(name, f"{zeros}; umaal rl, rh, ra, rb", "umull rl, rh, ra, rb")
    left = "mov ru, #0; umlal rc, ru, ra, rb; adds rl, rc ~ re; adc rh, ru, #0"
    yield Rule(name, left, "mov rl, rc; mov rh, re; umaal rl, rh, ra, rb")


def _high_words() -> Iterator[Rule]:
    name, zero = "high product and sum", {"k": lambda p: 0}
    yield Rule(name, f"smull ru, rt, ra, rb; {_ADD}", "smmla rd, ra, rb, rc")
    for r in ("", "r"):
        accumulate = f"smmla{r} rd, ra, rb, rc"
        yield Rule(name, f"smmul{r} rt, ra, rb; {_ADD}", accumulate)
        yield Rule(name, f"smmla{r} rt, ra, rb, rk; {_ADD}", accumulate, zero)
        yield Rule(name, f"smmla{r} rd, ra, rb, rk", f"smmul{r} rd, ra, rb", zero)


def _halves() -> Iterator[Rule]:
    name, short = "product of halves", Narrow("b", 16, signed=True)
    for half, x, is_signed in _HALVES:
        for y, (verb, result, addend) in product(
            "bt", (("smul", "rd", ""), ("smla", "rd", ", rc"), ("smlal", "rl, rh", ""))
        ):
            right = f"{verb}{x}{y} {result}, ra, rb{addend}"
            yield Rule(name, f"{half}; {verb}b{y} {result}, rt, rb{addend}", right)
            yield Rule(name, f"{half}; {verb}{y}b {result}, rb, rt{addend}", right)
        yield Rule(name, f"{half}; smulwb rd, rb, rt", f"smulw{x} rd, rb, ra")
        yield Rule(name, f"{half}; smlawb rd, rb, rt, rc", f"smlaw{x} rd, rb, ra, rc")
        if is_signed:
            yield Rule(name, f"{half}; mul rd, rt ~ rb", f"smul{x}b rd, ra, rb", narrow=short)
            left, right = f"{half}; mla rd, rt ~ rb, rc", f"smla{x}b rd, ra, rb, rc"
            yield Rule(name, left, right, narrow=short, spoils=_OVERFLOW)
            left, right = f"{half}; smlal rl, rh, rt ~ rb", f"smlal{x}b rl, rh, ra, rb"
            yield Rule(name, left, right, narrow=short)
            left = f"{half}; smull rl, rh, rt ~ rb; lsr ru, rl, #16; orr rd, ru, rh, lsl #16"
            yield Rule("word by half", left, f"smulw{x} rd, rb, ra")


def _accumulated_halves() -> Iterator[Rule]:
    pairs = [(f"smul{xy}", f"smla{xy}") for xy in ("bb", "bt", "tb", "tt", "wb", "wt")]
    pairs += [(f"smu{verb}d{x}", f"sml{verb}d{x}") for verb in "as" for x in ("", "x")]
    for plain, adding in pairs:
        left, right = f"{plain} rt, ra, rb; {_ADD}", f"{adding} rd, ra, rb, rc"
        yield Rule("product of halves and sum", left, right, spoils=_OVERFLOW)


def _duals() -> Iterator[Rule]:
    name = "dual product"
    for x, low, high in (("", "bb", "tt"), ("x", "bt", "tb")):
        for first, second in ((low, high), (high, low)):
            for other, sources in ((second, "ra, rb"), (second[::-1], "rb, ra")):
                add = f"smla{other} rd, {sources}, rt"
                left, right = f"smul{first} rt, ra, rb; {add}", f"smuad{x} rd, ra, rb"
                yield Rule(name, left, right, spoils=_OVERFLOW)  # the same Q, but hard to prove
                left, right = f"smla{first} rt, ra, rb, rc; {add}", f"smlad{x} rd, ra, rb, rc"
                yield Rule(name, left, right, spoils=_OVERFLOW)
                left = f"smlal{first} rl, rh, ra, rb; smlal{other} rl, rh, {sources}"
                yield Rule(name, left, f"smlald{x} rl, rh, ra, rb")
        for second in (f"smul{high} ru, ra, rb", f"smul{high[::-1]} ru, rb, ra"):
            left = f"smul{low} rt, ra, rb; {second}; sub rd, rt, ru"
            yield Rule(name, left, f"smusd{x} rd, ra, rb")
