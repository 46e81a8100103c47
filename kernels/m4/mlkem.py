"""The NTT of ML-KEM (FIPS 203), its inverse and the base product, for the Cortex-M4.

A word holds two neighbouring coefficients, which every layer treats alike.
"""

from __future__ import annotations

from beatwise.kernels import papers, text
from beatwise.kernels.m4.modular import (
    HALVES_BIAS,
    PLANTARD_HALVES,
    WORD,
    fraction,
    load_modulus,
    packed,
)
from beatwise.kernels.m4.passes import (
    QUARTERS,
    TABLE,
    Passes,
    Tree,
    advance,
    loop,
    next_twiddles,
    nodes,
    transfers,
)
from beatwise.kernels.model import M4, Buffer, Kernel, Routine, require
from beatwise.kernels.numbers import barrett_constant, centred

Q, N, LAYERS = 3329, 256, 7
_WORDS = N // 2
_GROWN = "(9*q+7)/2"  # q, and (q + 1) / 2 for each layer
_BUTTERFLIES_PER_PASS = 8
_MOST_TERMS = 4
_POLYNOMIAL = Buffer(2 * N)

_MERGED = ("z", "u", "u3", "v", "v3")
# The three finest layers work on 8 words: two on the even and on the odd words, one across them.
_FINE_LAYER, _FINE_WORDS = 4, 8
_EVEN, _ODD = [f"even{at}" for at in range(4)], [f"odd{at}" for at in range(4)]
_FINEST = [f"w{at}" for at in range(4)]

_FORWARD = r"""
.macro two_layers a0, a1, a2, a3
    plantard_sum_pair r<left>, r<\a1>, r<u>, r<\a3>, r<u3>
    plantard_sum_pair r<right>, r<\a1>, r<v>, r<\a3>, r<v3>
    plantard_multiply_pair r<product>, r<\a2>, r<z>
    butterfly_pair r<\a0>, r<\a2>, r<\a0>, r<product>
    butterfly_pair r<\a0>, r<\a1>, r<\a0>, r<left>
    butterfly_pair r<\a2>, r<\a3>, r<\a2>, r<right>
.endm

.macro one_layer a, b, w
    plantard_multiply_pair r<product>, r<\b>, r<\w>
    butterfly_pair r<\a>, r<\b>, r<\a>, r<product>
.endm
"""

_INVERSE = r"""
// Only a0 grows, fourfold.
.macro two_layers a0, a1, a2, a3
    butterfly_pair r<\a0>, r<left>, r<\a0>, r<\a1>
    butterfly_pair r<\a3>, r<right>, r<\a2>, r<\a3>
    butterfly_pair r<\a0>, r<\a2>, r<\a0>, r<\a3>
    plantard_multiply_pair r<\a2>, r<\a2>, r<z>
    plantard_sum_pair r<\a1>, r<left>, r<u>, r<right>, r<v>
    plantard_sum_pair r<\a3>, r<left>, r<u3>, r<right>, r<v3>
.endm

.macro one_layer a, b, w
    butterfly_pair r<\a>, r<difference>, r<\a>, r<\b>
    plantard_multiply_pair r<\b>, r<difference>, r<\w>
.endm
"""

_PRODUCT = r"""
// r<low> = a0 * b0, r<high> = a1 * b1 and r<cross> = a0 * b1 + a1 * b0, summed over the terms
.macro products at, terms
    ldr    r<a>, [r1, #\at]
    ldr    r<b>, [r2, #\at]
    smulbb r<low>, r<a>, r<b>
    smultt r<high>, r<a>, r<b>
    smuadx r<cross>, r<a>, r<b>
    .set   term, 1
    .rept  \terms - 1
    ldr    r<a>, [r1, #\at + 512 * term]
    ldr    r<b>, [r2, #\at + 512 * term]
    smlabb r<low>, r<a>, r<b>, r<low>
    smlatt r<high>, r<a>, r<b>, r<high>
    smladx r<cross>, r<a>, r<b>, r<cross>
    .set   term, term + 1
    .endr
.endm

// Stores (low +- gamma * high, cross) / 2^32, by way of their fractions of q. That of 2^-32 is
// precise enough in one word, and that of gamma / 2^32 takes two.
.macro reduce at, sign
    mul    r<low>, r<low>, r<q_inverse>
    ml\sign    r<low>, r<high>, r<gamma_high>, r<low>
    smml\sign  r<low>, r<high>, r<gamma_low>, r<low>
    mul    r<cross>, r<cross>, r<q_inverse>
    smmulr r<low>, r<low>, r<q>
    smmulr r<cross>, r<cross>, r<q>
    pkhbt  r<c>, r<low>, r<cross>, lsl #16
    str    r<c>, [r0, #\at]
.endm
"""


def _tree(q: int, inverted: bool = False) -> Tree:
    require(q < 1 << 12, "q must be below 2^12, or sums would not fit in 16 bits")
    return Tree(q, LAYERS, inverted)


def _two_layers(words: list[str] | tuple[str, ...] = QUARTERS) -> str:
    return f"two_layers {', '.join(words)}"


def _fine_pass(name: str, steps: text.Lines) -> text.Lines:
    words = [word for pair in zip(_EVEN, _ODD, strict=True) for word in pair]
    twiddles = (*_MERGED, *_FINEST)
    load, store = (transfers(each, words, range(_FINE_WORDS)) for each in ("ldr", "str"))
    step = advance("r0", _FINE_WORDS), advance(TABLE, len(twiddles))
    body = (load, next_twiddles(twiddles), steps, store, step)
    return (
        ("", "// Layers 5 to 7"),
        loop(f"{name}_layer5_blocks", _WORDS // _FINE_WORDS, body),
        advance("r0", -_WORDS),
    )


def _finest_layer() -> list[str]:
    return [f"one_layer {', '.join(each)}" for each in zip(_EVEN, _ODD, _FINEST, strict=True)]


def _fine_roots(tree: Tree) -> list[int]:
    return [
        root
        for node in nodes(_FINE_LAYER)
        for root in (*tree.merged_roots(node), *map(tree.root, range(4 * node, 4 * node + 4)))
    ]


def _transform(
    name: str, q: int, description: str, bound: str, macros: str, body: text.Lines, roots: list[int]
) -> Routine:
    return text.routine(
        name,
        description=description,
        arguments=f"int16_t a[{N}]",
        contract=f"""
            {text.SEPARATE_BUFFERS} align(r0)=4 modulus={q}
            in(r0)=s16[{N}]:-q..q out(r0)=s16[{N}]:-{bound}..{bound}
        """,
        macros=(PLANTARD_HALVES, "", macros),
        body=text.with_every_register(
            [
                text.constant("r<q_halves>", packed(HALVES_BIAS, q)),
                text.address(TABLE, f"{name}_twiddles"),
                body,
            ]
        ),
        tables=text.table(f"{name}_twiddles", 32, (fraction(root, q) for root in roots), 4),
        sample=[_POLYNOMIAL],
    )


def forward(name: str, q: int) -> Routine:
    tree, passes = _tree(q), Passes(name, _WORDS, _BUTTERFLIES_PER_PASS, _MERGED)
    roots = [root for node in (*nodes(0), *nodes(2)) for root in tree.merged_roots(node)]
    body = [
        [passes.two_layers(layer, lambda _: _two_layers()) for layer in (0, 2)],
        _fine_pass(name, (_two_layers(_EVEN), _two_layers(_ODD), _finest_layer())),
    ]
    description = f"""
        The NTT of FIPS 203 modulo q = {q}, in place and in that standard's order.
        Inputs are at most q in size, and outputs at most (9q + 7) / 2. a is aligned to 4 bytes.
    """
    return _transform(name, q, description, _GROWN, _FORWARD, body, roots + _fine_roots(tree))


def inverse(name: str, q: int, scale_bits: int) -> Routine:
    tree, passes = _tree(q, inverted=True), Passes(name, _WORDS, _BUTTERFLIES_PER_PASS, _MERGED)
    roots = _fine_roots(tree) + [root for node in nodes(2) for root in tree.merged_roots(node)]
    scale = pow(2, scale_bits - LAYERS, q)
    roots += [root * scale for root in tree.merged_roots(1)]

    def times(factor: str, word: str = "a0") -> str:
        return f"plantard_multiply_pair r<{word}>, r<{word}>, r<{factor}>"

    # A half holds 8q. Of each 8 words, the first has reached that after three layers and the
    # second after five, so those are reduced there. The others last to the end.
    fine = (_finest_layer(), _two_layers(_EVEN), times("one", _EVEN[0]), _two_layers(_ODD))
    body = [
        text.constant("r<one>", fraction(1, q)),
        _fine_pass(name, fine),
        passes.two_layers(2, lambda word: [_two_layers(), *[times("one")] * (word == 1)]),
        text.constant("r<scale>", fraction(scale, q)),
        passes.two_layers(0, lambda _: (_two_layers(), times("scale"))),
    ]
    description = f"""
        2^{scale_bits} times the inverse NTT of FIPS 203 modulo q = {q}, in place.
        Inputs are at most q in size, and outputs at most (q + 1) / 2. a is aligned to 4 bytes.
    """
    return _transform(name, q, description, "(q+1)/2", _INVERSE, body, roots)


def _wide_fraction(factor: int, q: int) -> tuple[int, int]:
    """factor / q modulo 1 in 64-bit fixed point, as two signed words with the high one first."""
    whole = barrett_constant(factor % q, q, 64)
    low = centred(whole, WORD)
    return centred((whole - low) // WORD, WORD), low


def basemul(name: str, q: int, terms: int) -> Routine:
    require(1 <= terms <= _MOST_TERMS, f"terms must be from 1 to {_MOST_TERMS}")
    tree, gamma = _tree(q), ("gamma_high", "gamma_low")
    gammas = (tree.root(node) * pow(WORD, -1, q) for node in nodes(LAYERS - 1))
    unroll = 8 if terms == 1 else 4  # a body that the solver takes whole
    body: list[text.Lines] = []
    for word in range(unroll):
        body.append(() if word % 2 else next_twiddles(gamma, word))
        body.append((f"products {4 * word}, {terms}", f"reduce {4 * word}, {'as'[word % 2]}"))
    body += [advance(pointer, unroll) for pointer in ("r0", "r1", "r2", TABLE)]
    factor = f"s16[{N * terms}]:-{_GROWN}..{_GROWN}"
    what = "The product of a and b" if terms == 1 else f"The sum of {terms} products a[i] * b[i]"
    shape = f"[{terms}]" * (terms > 1) + f"[{N}]"
    return text.routine(
        name,
        description=f"""
            {what} in the NTT domain of FIPS 203, divided by 2^32 modulo q = {q}.
            Inputs are at most (9q + 7) / 2 in size, and outputs at most (q + 1) / 2.
            All are aligned to 4 bytes. c may be a or b.
        """,
        arguments=f"int16_t c[{N}], const int16_t a{shape}, const int16_t b{shape}",
        contract=f"""
            alias=inplace returns=void align(r0)=4 align(r1)=4 align(r2)=4 modulus={q}
            in(r1)={factor} in(r2)={factor}
            out(r0)=s16[{N}]:-(q+1)/2..(q+1)/2
        """,
        macros=_PRODUCT,
        body=text.with_every_register(
            [
                (load_modulus(q, 32), text.address(TABLE, f"{name}_gammas")),
                loop(f"{name}_words", _WORDS // unroll, body),
            ]
        ),
        tables=text.table(
            f"{name}_gammas", 32, (word for each in gammas for word in _wide_fraction(each, q)), 4
        ),
        sample=[_POLYNOMIAL, *[Buffer(2 * N * terms)] * 2],
    )


NTT = Kernel("mlkem_ntt_m4", M4, "NTT of ML-KEM", forward, {"q": Q}, papers.pqm4(4453))
INTT = Kernel(
    "mlkem_intt_m4",
    M4,
    "Inverse NTT of ML-KEM",
    inverse,
    {"q": Q, "scale_bits": 32},
    papers.pqm4(4629),
)
BASEMUL = Kernel(
    "mlkem_basemul_m4",
    M4,
    "Base product of ML-KEM",
    basemul,
    {"q": Q, "terms": 1},
    papers.pqm4(2457),
)
# pqm4 takes three calls for it, and has the products by gamma at hand.
DOT3 = Kernel(
    "mlkem_dot3_m4",
    M4,
    "Sum of three base products of ML-KEM",
    basemul,
    {"q": Q, "terms": 3},
    papers.pqm4(1238 + 1622 + 2140),
)
KERNELS = (NTT, INTT, BASEMUL, DOT3)
