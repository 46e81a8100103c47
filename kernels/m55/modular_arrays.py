"""Each block of `modular` on its own, as a loop over arrays."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from beatwise.kernels.m55 import modular
from beatwise.kernels.model import M55, Buffer, Kernel, Routine, require
from beatwise.kernels.text import constant, helium_loop, routine

Macro = Callable[[int], str]


@dataclass(frozen=True)
class _Block:
    result: str
    macros: Sequence[Macro]
    call: str
    modulus: Sequence[str]  # the registers that `load_modulus` has to set
    inputs: Mapping[str, int]  # the largest magnitude of each
    outputs: Mapping[str, int]
    factor: Sequence[int] = ()  # the values of r<factor> and r<scaled>
    is_checkable: bool = True


def _barrett_reduce(q: int, bits: int) -> _Block:
    largest = _largest(bits)
    return _Block(
        "a = a",
        [modular.barrett_reduce],
        "barrett_reduce q<a>",
        ["minus_q", "reciprocal"],
        {"a": largest},
        {"a": modular.barrett_bound(largest, 1, q, bits)},
    )


def _barrett_multiply(q: int, bits: int, factor: int) -> _Block:
    largest = _largest(bits)
    return _Block(
        f"a = {factor} a",
        [modular.barrett_multiply],
        "barrett_multiply q<a>, q<a>, r<factor>, r<scaled>",
        ["minus_q"],
        {"a": largest},
        {"a": modular.barrett_bound(largest, factor, q, bits)},
        modular.barrett_pair(factor, q, bits),
    )


def _refined(q: int, bits: int, factor: int = 1) -> _Block:
    nearest, scaled, shift = modular.refined_constants(factor, q, bits)
    reduces = nearest == 1
    start = "refined_reduce q<a>" if reduces else "refined_multiply q<a>, q<a>, r<factor>"
    return _Block(
        "a = a" if reduces else f"a = {factor} a",
        [modular.refined_reduce if reduces else modular.refined_multiply],
        f"{start}, r<scaled>, {shift}",
        ["minus_q"],
        {"a": min(modular.refined_limit(factor, q, bits), _largest(bits))},
        {"a": q // 2},
        (nearest, scaled),
    )


def _montgomery_multiply(q: int, bits: int) -> _Block:
    largest = _largest(bits)
    return _Block(
        f"a = a b / 2^{bits}",
        [modular.montgomery_multiply],
        "montgomery_multiply q<a>, q<a>, q<b>",
        ["q", "q_inverse"],
        {"a": largest, "b": q},
        {"a": q},
    )


def _montgomery_rounding(q: int, bits: int) -> _Block:
    return _Block(
        f"For odd b: a = a b / 2^{bits - 1}",
        [modular.montgomery_rounding],
        "montgomery_rounding q<a>, q<a>, q<b>",
        ["q", "minus_q_inverse"],
        {"a": _largest(bits - 1), "b": q},
        {"a": q + q // 2 + 1},
        is_checkable=False,  # a contract cannot say that b is odd
    )


def _montgomery_constant(q: int, bits: int, factor: int) -> _Block:
    return _Block(
        f"a = {factor} a",
        [modular.montgomery_constant],
        "montgomery_constant q<a>, q<a>, r<factor>, r<scaled>",
        ["q"],
        {"a": _largest(bits - 1)},
        {"a": q + q // 2 + 1},
        modular.montgomery_pair(factor, q, bits),
    )


def _central_reduce(q: int, bits: int) -> _Block:
    macros = [modular.central_reduce]
    return _Block(
        "a = a", macros, "central_reduce q<a>", ["q", "half_q"], {"a": q - 1}, {"a": q // 2}
    )


def _cooley_tukey(q: int, bits: int, factor: int) -> _Block:
    return _Block(
        f"(a, b) = (a + {factor} b, a - {factor} b)",
        [modular.barrett_multiply, modular.cooley_tukey],
        "cooley_tukey q<a>, q<b>, r<factor>, r<scaled>",
        ["minus_q"],
        {"a": q, "b": q},
        dict.fromkeys("ab", q + modular.barrett_bound(q, factor, q, bits)),
        modular.barrett_pair(factor, q, bits),
    )


def _gentleman_sande(q: int, bits: int, factor: int) -> _Block:
    return _Block(
        f"(a, b) = (a + b, {factor} (a - b))",
        [modular.barrett_multiply, modular.gentleman_sande],
        "gentleman_sande q<a>, q<b>, r<factor>, r<scaled>",
        ["minus_q"],
        {"a": q, "b": q},
        {"a": 2 * q, "b": modular.barrett_bound(2 * q, factor, q, bits)},
        modular.barrett_pair(factor, q, bits),
    )


def _largest(bits: int) -> int:
    return (1 << bits - 1) - 1


def _over_arrays(
    make: Callable[..., _Block], name: str, q: int, bits: int, n: int, **factor: int
) -> Routine:
    modular.require_modulus(q, bits)
    block, step = make(q, bits, **factor), 256 // bits
    require(0 < n <= 4096 and n % step == 0, f"n must be a multiple of {step}, up to 4096")
    require(max(block.outputs.values()) <= _largest(bits), f"q = {q} is too large for {bits} bits")
    pointers = {array: f"r{index}" for index, array in enumerate(block.inputs)}
    letter = "h" if bits == 16 else "w"
    body = [
        "// Twice, so that one vector is loaded while the other is at work",
        ".rept 2",
        [f"vldr{letter}.u{bits} q<{array}>, [{pointer}]" for array, pointer in pointers.items()],
        block.call,
        [f"vstr{letter}.{bits} q<{array}>, [{pointers[array]}]" for array in block.outputs],
        [f"add {pointer}, {pointer}, #16" for pointer in pointers.values()],
        ".endr",
    ]
    factors = zip(("r<factor>", "r<scaled>"), block.factor, strict=False)
    claims = [
        f"{word}({pointers[array]})=s{bits}[{n}]:-{bound}..{bound}"
        for word, bounds in (("in", block.inputs), ("out", block.outputs))
        for array, bound in bounds.items()
    ]
    return routine(
        name,
        description=f"{block.result} modulo {q}, entry by entry.\n"
        f"Takes {_in_words(block.inputs)}, and leaves {_in_words(block.outputs)}.",
        arguments=", ".join(
            f"{'const ' * (array not in block.outputs)}int{bits}_t {array}[{n}]"
            for array in pointers
        ),
        contract="alias=none returns=void"
        + f"\nmodulus={q} {' '.join(claims)}" * block.is_checkable,
        macros=[macro(bits) for macro in block.macros],
        body=[
            modular.load_modulus(q, bits, *block.modulus),
            [constant(register, value) for register, value in factors if register in block.call],
            helium_loop(f".L{name}", n // step, body),
            "bx lr",
        ],
        sample=[Buffer(n * bits // 8)] * len(pointers),
    )


def _in_words(bounds: Mapping[str, int]) -> str:
    return " and ".join(f"|{array}| <= {bound}" for array, bound in bounds.items())


def _kernel(name: str, summary: str, make: Callable[..., _Block], **factor: int) -> Kernel:
    defaults = {"q": 33556993, "bits": 32, "n": 64, **factor}
    return Kernel(f"modular_{name}", M55, summary, partial(_over_arrays, make), defaults)


KERNELS = (
    _kernel("barrett_reduce", "Barrett reduction", _barrett_reduce),
    _kernel(
        "barrett_multiply", "Barrett product by a constant", _barrett_multiply, factor=28678040
    ),
    _kernel("refined_reduce", "Barrett reduction to the residue nearest zero", _refined),
    _kernel(
        "refined_multiply", "Barrett product to the residue nearest zero", _refined, factor=774
    ),
    _kernel("montgomery_multiply", "Montgomery product", _montgomery_multiply),
    _kernel("montgomery_rounding", "Montgomery product by rounding", _montgomery_rounding),
    _kernel(
        "montgomery_constant",
        "Montgomery product by a constant",
        _montgomery_constant,
        factor=28678040,
    ),
    _kernel("central_reduce", "Central reduction by predication", _central_reduce),
    _kernel("cooley_tukey", "Cooley-Tukey butterflies", _cooley_tukey, factor=28678040),
    _kernel("gentleman_sande", "Gentleman-Sande butterflies", _gentleman_sande, factor=28678040),
)
