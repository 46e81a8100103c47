"""Negacyclic transforms on 32-bit coefficients, of any size and modulus that fit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Literal

from beatwise.kernels.m55 import ntt32_networks as networks
from beatwise.kernels.m55 import ntt32_passes as passes
from beatwise.kernels.m55.modular import load_modulus
from beatwise.kernels.m55.ntt32_networks import LARGEST, MACROS, Network, Tree
from beatwise.kernels.m55.ntt32_passes import Pass
from beatwise.kernels.model import Buffer, Routine, require
from beatwise.kernels.text import SEPARATE_BUFFERS, routine

Layout = Literal["full", "partial", "expanded"]

_ROOT = "z = w^(2 rev(j) + 1)"
_LAYOUTS = {
    "full": f"Entry j is the value at {_ROOT}",
    "partial": f"Entries 4 j to 4 j + 3 are the remainder modulo X^4 - z for {_ROOT}",
    "expanded": "Entries 8 j to 8 j + 7 are b3, b2, b1, b0 and z times each, for the remainder b\n"
    f"modulo X^4 - z and {_ROOT}",
}


def forward(layout: Layout, name: str, q: int, n: int, merged: int) -> Routine:
    return Transform(q, n, merged, layout).forward(name)


def inverse(layout: Layout, name: str, *, limit: int, scale_bits: int, **shape: int) -> Routine:
    return Transform(layout=layout, **shape).inverse(name, limit, scale_bits)


def claim(word: str, pointer: str, count: int, multiple: int) -> str:
    """The contract word for so many coefficients within a multiple of q."""
    bound = f"{multiple}*q" if multiple > 1 else "q"
    return f"{word}({pointer})=s32[{count}]:-{bound}..{bound}"


@dataclass(frozen=True)
class Transform:
    """Modulo q and X^n + 1, with up to `merged` layers in one pass over memory."""

    q: int
    n: int
    merged: int
    layout: Layout

    def __post_init__(self) -> None:
        require(self.n in (64, 128, 256, 512, 1024), "n must be a power of two from 64 to 1024")
        require(self.merged in (2, 3), "merged must be 2 or 3")

    @property
    def limit(self) -> int:
        """The multiple of q that no output of `forward` exceeds."""
        bound = self.q
        for network in self._forward_networks():
            bound = max(network.bounds(bound, self.q).values())
        return -(-bound // self.q)

    def forward(self, name: str) -> Routine:
        n, limit = self.n, self.limit
        parts = [self._pass(name, network, False) for network in self._forward_networks()]
        if self.layout == "expanded":
            return self._routine(
                name,
                parts,
                f"The transform of a, which is overwritten. Takes |a| <= q; |out| <= {limit} q.",
                f"{claim('in', 'r1', n, 1)} {claim('out', 'r0', 2 * n, limit)}",
            )
        return self._routine(
            name,
            parts,
            f"The transform of a, in place. Takes |a| <= q, and leaves |a| <= {limit} q.",
            f"{claim('in', 'r0', n, 1)} {claim('out', 'r0', n, limit)}",
        )

    def inverse(self, name: str, limit: int, scale_bits: int) -> Routine:
        """Takes entries within `limit` times q."""
        q, n = self.q, self.n
        require(limit > 0, "limit must be at least 1")
        (_, first), *others = self._plan
        factor = pow(2, scale_bits - self._tree.layers, q)
        nets = [networks.inverse(self._tree, *each) for each in reversed(others)]
        nets.append(networks.last_layers(self._tree, first, factor))
        return self._routine(
            name,
            [self._pass(name, network, True) for network in _without_overflow(nets, limit * q, q)],
            f"The inverse transform of a, times 2^{scale_bits}, in place.\n"
            f"Takes |a| <= {limit} q, and leaves the residues nearest to zero.",
            f"{claim('in', 'r0', n, limit)} out(r0)=s32[{n}]:-(q-1)/2..(q-1)/2",
        )

    @cached_property
    def _tree(self) -> Tree:
        return Tree.of(self.q, self._vector_layers + 2 * (self.layout == "full"))

    @property
    def _vector_layers(self) -> int:
        """Those whose butterflies join whole vectors."""
        return self.n.bit_length() - 3

    @property
    def _plan(self) -> list[tuple[int, int]]:
        """For each pass but an expanding one, how many layers lie above it, and in it."""
        whole, rest = divmod(self._vector_layers - (self.layout == "expanded"), self.merged)
        sizes = [self.merged] * whole + [rest] * bool(rest)
        if self.layout == "full":
            if rest == 1:  # too few vectors to transpose
                sizes[-2:] = [self.merged - 1, 2]
            sizes.append(2)
        return list(zip(accumulate(sizes, initial=0), sizes, strict=False))

    def _forward_networks(self) -> list[Network]:
        tree, ((_, first), *others) = self._tree, self._plan
        return [
            networks.first_layers(tree, first),
            *(networks.forward(tree, *each) for each in others),
            *([networks.expanding(tree)] if self.layout == "expanded" else []),
        ]

    def _pass(self, name: str, network: Network, is_inverse: bool) -> Pass:
        above = len(network.constants).bit_length() - 1
        label = f".L{name}_layer{above + 1}"
        if self.layout == "full" and above in (top for top, _ in self._plan[-2:]):
            lanes = 4 if above == self._vector_layers else 1
            return passes.transposing(label, network, lanes, is_inverse)
        if len(network.outputs) > len(network.inputs):
            return passes.reversing(label, network)
        data = "r1" if self.layout == "expanded" else "r0"
        return passes.across_vectors(label, network, self.n, data)

    def _routine(self, name: str, parts: Sequence[Pass], summary: str, ranges: str) -> Routine:
        q, n, tree = self.q, self.n, self._tree
        used = {"barrett_multiply", *(macro for part in parts for macro in part.network.macros)}
        expands = self.layout == "expanded"
        return routine(
            name,
            description=f"{summary}\n"
            f"The ring is modulo q = {q} and X^{n} + 1. Alignment to 16 bytes is fastest.\n"
            f"{_LAYOUTS[self.layout]},\n"
            f"where w = {tree.generator} and rev reverses {tree.layers} bits.",
            arguments=f"int32_t out[{2 * n}], " * expands + f"int32_t a[{n}]",
            contract=f"{SEPARATE_BUFFERS}\nmodulus={q} {ranges}",
            macros=[text for macro, text in MACROS.items() if macro in used],
            body=[
                *["mov r<out>, r0"] * expands,
                load_modulus(q, 32, "minus_q"),
                [["", *_further_constants(part.network, q), part.lines] for part in parts],
                "bx lr",
            ],
            tables=[part.table for part in parts],
            sample=[Buffer(8 * n)] * expands + [Buffer(4 * n)],
        )


def _further_constants(network: Network, q: int) -> list[str]:
    needs = {"barrett_reduce": "reciprocal", "from_fraction": "q"}
    return load_modulus(q, 32, *(name for macro, name in needs.items() if macro in network.macros))


def _without_overflow(nets: Sequence[Network], bound: int, q: int) -> list[Network]:
    """Reduces those outputs of each pass that the sums of the next could take past 32 bits."""
    safe = []
    for network, following in pairwise(nets):
        room = LARGEST // len(following.inputs)
        large = [name for name, size in network.bounds(bound, q).items() if size > room]
        safe.append(network.reduced(large))
        bound = max(safe[-1].bounds(bound, q).values())
    nets[-1].bounds(bound, q)
    return [*safe, nets[-1]]
