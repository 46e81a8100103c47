"""The NTT of ML-KEM (FIPS 203) and its inverse, as loops of two, three and two layers.

The last two layers pair coefficients within a vector, so they work on 4 x 4 matrices of words,
transposed. `vld4` with `vst4` in one loop leaves few registers to compute in, so the forward
transform keeps them apart.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from beatwise.kernels import papers
from beatwise.kernels.m55 import mlkem_ring as ring
from beatwise.kernels.m55 import modular
from beatwise.kernels.m55.mlkem_ring import BITS, MULTIPLIED, TRANSFORMED, N, Q, root, within
from beatwise.kernels.model import M55, Kernel, Published, Routine
from beatwise.kernels.text import SEPARATE_BUFFERS, Lines, address, routine, table

_VECTOR, _QUARTER = 16, N // 2  # in bytes
_MIDDLE_TOPS = range(4, 8)  # the nodes of layer 3
_FINE_TOPS = range(32, 64, 4)  # those of layer 6, four to a pass

# Each butterfly is two vectors and a node of their subtree, ordered to keep few vectors live.
_Butterflies = Sequence[tuple[int, int, int]]
_SPLIT_4 = ((1, 3, 1), (0, 2, 1), (0, 1, 2), (2, 3, 3))
_SPLIT_8 = (
    *((2 * a + odd, 2 * b + odd, node) for odd in (1, 0) for a, b, node in _SPLIT_4),
    *((2 * k, 2 * k + 1, 4 + k) for k in range(4)),
)
_JOIN_4, _JOIN_8 = _SPLIT_4[::-1], _SPLIT_8[::-1]

_ROOTS = r"""
    // The next twiddle of the table: one for all lanes (r), or one for each (q).
    .macro next_r node
    ldrd r<root\node>, r<scaled\node>, [r<twiddles>], #8
    .endm

    .macro next_q node
    vldrw.u32 q<root\node>, [r<twiddles>], #16
    vldrw.u32 q<scaled\node>, [r<twiddles>], #16
    .endm
"""
_FIRST_LAYERS = """
    // With z^4 = -1, z a1 + z^3 a3 and z^3 a1 + z a3 take two products instead of three.
    vadd.i16 q<sum>, q<a1>, q<a3>
    vsub.i16 q<gap>, q<a1>, q<a3>
    barrett_multiply q<mean>, q<sum>, r<root2>, r<scaled2>
    cooley_tukey q<mean>, q<gap>, r<root3>, r<scaled3>
    butterfly 0, 2, 1
    vsub.i16 q<a1>, q<a0>, q<mean>
    vadd.i16 q<a0>, q<a0>, q<mean>
    vsub.i16 q<a3>, q<a2>, q<gap>
    vadd.i16 q<a2>, q<a2>, q<gap>
"""


def _nodes(butterflies: _Butterflies) -> list[int]:
    return list(dict.fromkeys(node for _, _, node in butterflies))


def _butterflies(butterflies: _Butterflies, kind: str) -> Iterator[str]:
    """Each twiddle is loaded where it is first needed, which is the order of `_nodes`."""
    unread = _nodes(butterflies)
    for a, b, node in butterflies:
        if node in unread:
            unread.remove(node)
            yield f"next_{kind} {node}"
        yield f"butterfly {a}, {b}, {node}, {kind}"


def _fine_roots(first: int, node: int) -> list[int]:
    """Each word of a transposed vector belongs to another subtree."""
    return [root(first + lane // 2, node) for lane in range(8)]


def _inverted(roots: Iterable[int], factor: int = 1) -> list[int]:
    return [factor * pow(each, -1, Q) for each in roots]


def _plain(access: str, vectors: int, stride: int = _VECTOR) -> list[str]:
    return [f"v{access}rw.32 q<a{k}>, [r<{access}>, #{stride * k}]" for k in range(vectors)]


def _consecutive(access: str, vectors: int, transposing: bool = False) -> list[str]:
    """Loads (ld) or stores (st) the next vectors."""
    if not transposing:
        return [*_plain(access, vectors), f"add r<{access}>, r<{access}>, #{_VECTOR * vectors}"]
    groups = (", ".join(f"q<a{at + k}>" for k in range(4)) for at in range(0, vectors, 4))
    return [
        f"v{access}4{part}.32 {{{group}}}, [r<{access}>]{'!' * (part == 3)}"
        for group in groups
        for part in range(4)
    ]


def _loop(label: str, passes: int, *body: Lines) -> Lines:
    start = ("", "mov r<ld>, r0", "mov r<st>, r0", f"mov r<passes>, #{passes}", f"{label}:")
    return [start, body, f"le r<passes>, {label}"]


def _across_quarters(label: str, body: Lines) -> Lines:
    step = [f"add r<{access}>, r<{access}>, #{_VECTOR}" for access in ("ld", "st")]
    loads, stores = (_plain(access, 4, _QUARTER) for access in ("ld", "st"))
    return _loop(label, _QUARTER // _VECTOR, loads, body, stores, step)


def _transform(
    name: str, summary: str, bound: int, macros: Lines, body: Lines, twiddles: Iterable[int]
) -> Routine:
    return routine(
        name,
        description=f"{summary}\nInputs are at most {bound} in size, and outputs at most"
        f" {TRANSFORMED}. a is aligned to 4 bytes.",
        arguments=f"int16_t a[{N}]",
        contract=f"""
            {SEPARATE_BUFFERS} modulus={Q}
            {within("in(r0)", bound)} {within("out(r0)", TRANSFORMED)}
        """,
        macros=[modular.barrett_multiply(BITS), macros, _ROOTS],
        body=[
            modular.load_modulus(Q, BITS, "minus_q"),
            address("r<twiddles>", f"{name}_twiddles"),
            body,
            "bx lr",
        ],
        tables=table(f"{name}_twiddles", BITS, twiddles),
        sample=[ring.POLYNOMIAL],
    )


def _butterfly(macro: str) -> str:
    return rf"""
        .macro butterfly a, b, node, kind=r
        {macro} q<a\a>, q<a\b>, \kind<root\node>, \kind<scaled\node>
        .endm
    """


def _forward(name: str, order: str) -> Routine:
    summary = f"The NTT of FIPS 203 modulo q = {Q}, in place.\n{ring.described(order)}"
    standard, half = order == ring.STANDARD, pow(2, -1, Q)
    twiddles = ring.in_words([root(1), (root(2) + root(3)) * half, (root(2) - root(3)) * half])
    twiddles += ring.in_words(root(top, node) for top in _MIDDLE_TOPS for node in _nodes(_SPLIT_8))
    for first in _FINE_TOPS:
        for node in _nodes(_SPLIT_4):
            twiddles += ring.in_lanes(_fine_roots(first, node))
    body = [
        [f"next_r {node}" for node in (1, 2, 3)],
        _across_quarters(f"{name}_layers12", _FIRST_LAYERS),
        _loop(
            f"{name}_layers345",
            len(_MIDDLE_TOPS),
            _consecutive("ld", 8),
            _butterflies(_SPLIT_8, "r"),
            _consecutive("st", 8, transposing=standard),
        ),
        _loop(
            f"{name}_layers67",
            len(_FINE_TOPS),
            _consecutive("ld", 4, transposing=not standard),
            _butterflies(_SPLIT_4, "q"),
            _consecutive("st", 4, transposing=standard),
        ),
    ]
    macros = [modular.cooley_tukey(BITS), _butterfly("cooley_tukey")]
    return _transform(name, summary, Q, macros, body, twiddles)


def _inverse_twiddles(scale: int) -> Iterator[int]:
    yield from ring.in_words([scale])
    for first in _FINE_TOPS:
        for node in _nodes(_JOIN_4):
            yield from ring.in_lanes(_inverted(_fine_roots(first, node), scale if node > 1 else 1))
    middle = _nodes(_JOIN_8)
    yield from ring.in_words(_inverted(root(top, node) for top in _MIDDLE_TOPS for node in middle))
    yield from ring.in_words(_inverted(map(root, _nodes(_JOIN_4))))


def _inverse(name: str, order: str, scale_bits: int) -> Routine:
    """A lane holds 9.8 q. Sums are reduced where they could pass that."""
    summary = f"2^{scale_bits} times the inverse NTT of FIPS 203 modulo q = {Q}, in place."
    middle = list(_butterflies(_JOIN_8, "r"))
    sums = middle.index("butterfly 0, 4, 1, r")
    body = [
        modular.load_modulus(Q, BITS, "reciprocal"),
        "next_r 0",
        _loop(
            f"{name}_layers76",
            len(_FINE_TOPS),
            _consecutive("ld", 4, transposing=order == ring.STANDARD),
            _butterflies(_JOIN_4[:2], "q"),
            "// The scale is in those twiddles, and reduces the sums.",
            [f"barrett_multiply q<a{k}>, q<a{k}>, r<root0>, r<scaled0>" for k in (2, 0)],
            _butterflies(_JOIN_4[2:], "q"),
            _consecutive("st", 4, transposing=True),
        ),
        _loop(
            f"{name}_layers543",
            len(_MIDDLE_TOPS),
            _consecutive("ld", 8),
            middle[:sums],
            ("barrett_reduce q<a0>", "barrett_reduce q<a4>"),
            middle[sums:],
            "barrett_reduce q<a1>",
            _consecutive("st", 8),
        ),
        [f"next_r {node}" for node in _nodes(_JOIN_4)],
        _across_quarters(f"{name}_layers21", [f"butterfly {a}, {b}, {k}" for a, b, k in _JOIN_4]),
    ]
    macros = [
        modular.barrett_reduce(BITS),
        modular.gentleman_sande(BITS),
        _butterfly("gentleman_sande"),
    ]
    twiddles = _inverse_twiddles(pow(2, scale_bits - ring.LAYERS, Q))
    summary += f"\n{ring.described(order)}"
    return _transform(name, summary, MULTIPLIED, macros, body, twiddles)


# That code does not restore the standard's order.
_SLOTHY = Published(942, papers.FAST_AND_CLEAN, modelled=938)
_STANDARD, _TRANSPOSED = {"order": ring.STANDARD}, {"order": ring.TRANSPOSED}
_UNDOES_BASEMUL = {"scale_bits": BITS}

NTT = Kernel("mlkem_ntt", M55, "NTT of ML-KEM", _forward, _STANDARD, _SLOTHY)
NTT_TRANSPOSED = Kernel(
    "mlkem_ntt_transposed",
    M55,
    "NTT of ML-KEM, to transposed order",
    _forward,
    _TRANSPOSED,
    _SLOTHY,
)
INTT = Kernel(
    "mlkem_intt", M55, "Inverse NTT of ML-KEM", _inverse, {**_STANDARD, **_UNDOES_BASEMUL}
)
INTT_TRANSPOSED = Kernel(
    "mlkem_intt_transposed",
    M55,
    "Inverse NTT of ML-KEM, from transposed order",
    _inverse,
    {**_TRANSPOSED, **_UNDOES_BASEMUL},
)
KERNELS = (NTT, NTT_TRANSPOSED, INTT, INTT_TRANSPOSED)
