"""The NTT of ML-DSA (FIPS 204), its inverse and the pointwise product, for the Cortex-M4."""

from __future__ import annotations

from beatwise.kernels import papers, text
from beatwise.kernels.m4.modular import MONTGOMERY, WORD, fraction, load_modulus, montgomery_form
from beatwise.kernels.m4.passes import TABLE, Passes, Tree, advance, loop, nodes
from beatwise.kernels.model import M4, Buffer, Kernel, Routine, require
from beatwise.kernels.numbers import centred

Q, N, LAYERS = 8380417, 256, 8
_FIRST_LAYERS = range(0, LAYERS, 2)
_GROWTH = 6  # the forward transform keeps within so many q
_BUTTERFLIES_PER_PASS, _PRODUCTS_PER_PASS = 4, 16
_POLYNOMIAL = Buffer(4 * N)

_FORWARD = r"""
// (sum, difference) = (a + b * w, a - b * w). The Barrett product is little more than q/2 in size.
.macro butterfly sum, difference, a, b, w
    smmulr r<quotient>, \b, r<\w\()_fraction>
    mla    \sum, \b, r<\w>, \a
    mls    \sum, r<quotient>, r<q>, \sum
    rsb    \difference, \sum, \a, lsl #1
.endm

.macro two_layers
    butterfly r<b0>, r<b2>, r<a0>, r<a2>, z
    butterfly r<b1>, r<b3>, r<a1>, r<a3>, z
    butterfly r<a0>, r<a1>, r<b0>, r<b1>, u
    butterfly r<a2>, r<a3>, r<b2>, r<b3>, v
.endm
"""

_INVERSE = r"""
// result = (r<left> * u + r<right> * v) / 2^32 modulo q
.macro combine result, u, v
    smull  r<low>, \result, r<left>, \u
    smlal  r<low>, \result, r<right>, \v
    montgomery_reduce r<low>, \result
.endm

// Only a0 grows, fourfold.
.macro two_layers
    sub    r<left>, r<a0>, r<a1>
    add    r<a1>, r<a0>, r<a1>
    sub    r<right>, r<a2>, r<a3>
    add    r<a3>, r<a2>, r<a3>
    add    r<a0>, r<a1>, r<a3>
    sub    r<a2>, r<a1>, r<a3>
    montgomery_multiply r<a2>, r<a2>, r<z>
    combine r<a1>, r<u>, r<v>
    combine r<a3>, r<u3>, r<v3>
.endm
"""


def _contract(q: int, claims: str, alias: str = "none") -> str:
    require(q % 2 and 1 << 12 < q < WORD // 2 // N, "q must be odd, and between 2^12 and 2^23")
    return f"alias={alias} returns=void modulus={q}\n{claims}"


def forward(name: str, q: int) -> Routine:
    contract = _contract(q, f"in(r0)=s32[{N}]:-q..q out(r0)=s32[{N}]:-{_GROWTH}*q..{_GROWTH}*q")
    tree = Tree(q, LAYERS)
    tops = [node for layer in _FIRST_LAYERS for node in nodes(layer)]
    roots = [tree.root(node) for top in tops for node in (top, 2 * top, 2 * top + 1)]
    twiddles = [each for root in roots for each in (centred(root, q), fraction(root, q))]
    registers = [root + kind for root in "zuv" for kind in ("", "_fraction")]
    passes = Passes(name, N, _BUTTERFLIES_PER_PASS, registers)
    return text.routine(
        name,
        description=f"""
            The NTT of FIPS 204 modulo q = {q}, in place and in that standard's order.
            Inputs are at most q in size, and outputs at most {_GROWTH}q.
        """,
        arguments=f"int32_t a[{N}]",
        contract=contract,
        macros=_FORWARD,
        body=text.with_every_register(
            [
                (load_modulus(q), text.address(TABLE, f"{name}_twiddles")),
                [passes.two_layers(layer, lambda _: "two_layers") for layer in _FIRST_LAYERS],
            ]
        ),
        tables=text.table(f"{name}_twiddles", 32, twiddles, alignment=4),
        sample=[_POLYNOMIAL],
    )


def inverse(name: str, q: int, scale_bits: int) -> Routine:
    contract = _contract(q, f"in(r0)=s32[{N}]:-q..q out(r0)=s32[{N}]:-q..q")
    tree, scale = Tree(q, LAYERS, inverted=True), pow(2, scale_bits - LAYERS, q)
    *early, last = reversed(_FIRST_LAYERS)
    roots = [root for layer in early for node in nodes(layer) for root in tree.merged_roots(node)]
    roots += [root * scale for root in tree.merged_roots(1)]
    passes = Passes(name, N, _BUTTERFLIES_PER_PASS, ("z", "u", "u3", "v", "v3"))
    scaled = ("two_layers", "montgomery_multiply r<a0>, r<a0>, r<scale>")
    return text.routine(
        name,
        description=f"""
            2^{scale_bits} times the inverse NTT of FIPS 204 modulo q = {q}, in place.
            Inputs and outputs are at most q in size.
        """,
        arguments=f"int32_t a[{N}]",
        contract=contract,
        macros=(MONTGOMERY, "", _INVERSE),
        body=text.with_every_register(
            [
                (load_modulus(q, 32), text.address(TABLE, f"{name}_twiddles")),
                [passes.two_layers(layer, lambda _: "two_layers") for layer in early],
                text.constant("r<scale>", montgomery_form(scale, q)),
                passes.two_layers(last, lambda _: scaled),
            ]
        ),
        tables=text.table(f"{name}_twiddles", 32, (montgomery_form(w, q) for w in roots), 4),
        sample=[_POLYNOMIAL],
    )


def basemul(name: str, q: int) -> Routine:
    factor = f"s32[{N}]:-{_GROWTH}*q..{_GROWTH}*q"
    contract = _contract(q, f"in(r1)={factor} in(r2)={factor} out(r0)=s32[{N}]:-q..q", "inplace")
    product = f"""
        .set   at, 0
        .rept  {_PRODUCTS_PER_PASS}
        ldr    r<a>, [r1, #at]
        ldr    r<b>, [r2, #at]
        montgomery_multiply r<c>, r<a>, r<b>
        str    r<c>, [r0, #at]
        .set   at, at + 4
        .endr
    """
    steps = [advance(pointer, _PRODUCTS_PER_PASS) for pointer in ("r0", "r1", "r2")]
    return text.routine(
        name,
        description=f"""
            c[i] = a[i] * b[i] / 2^32 modulo q = {q}. c may be a or b.
            Inputs are at most {_GROWTH}q in size, and outputs at most q.
        """,
        arguments=f"int32_t c[{N}], const int32_t a[{N}], const int32_t b[{N}]",
        contract=contract,
        macros=MONTGOMERY,
        body=text.with_every_register(
            [
                load_modulus(q, 32),
                loop(f"{name}_words", N // _PRODUCTS_PER_PASS, (product, steps)),
            ]
        ),
        sample=[_POLYNOMIAL] * 3,
    )


NTT = Kernel("mldsa_ntt_m4", M4, "NTT of ML-DSA", forward, {"q": Q}, papers.pqm4(8046))
INTT = Kernel(
    "mldsa_intt_m4",
    M4,
    "Inverse NTT of ML-DSA",
    inverse,
    {"q": Q, "scale_bits": 32},
    papers.pqm4(8383),
)
BASEMUL = Kernel(
    "mldsa_basemul_m4", M4, "Base product of ML-DSA", basemul, {"q": Q}, papers.pqm4(1989)
)
KERNELS = (NTT, INTT, BASEMUL)
