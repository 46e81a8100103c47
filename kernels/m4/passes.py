"""The loops and roots of an in-place negacyclic NTT that takes two layers at a time.

r0 walks over the words of the polynomial and TABLE over the twiddles. The factors of x^n + 1 form a
tree, numbered as in FIPS 203 and 204: node 1 is the top, and node k splits into 2k and 2k + 1.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from beatwise.kernels.numbers import bit_reversed, root_of_unity
from beatwise.kernels.text import Lines

QUARTERS = ("a0", "a1", "a2", "a3")
TABLE = "r<table>"


@dataclass(frozen=True)
class Tree:
    q: int
    layers: int
    inverted: bool = False

    @cached_property
    def _generator(self) -> int:
        root = root_of_unity(2 << self.layers, self.q)
        return pow(root, -1 if self.inverted else 1, self.q)

    def root(self, node: int) -> int:
        return pow(self._generator, bit_reversed(node, self.layers), self.q)

    def merged_roots(self, node: int) -> list[int]:
        """z, u, u^3, v and v^3, where z is the root of the node and u and v are its children's.

        With them, two layers need three reductions instead of four:
        a0 + z a2 +- (u a1 + u^3 a3) and a0 - z a2 +- (v a1 + v^3 a3).
        """
        u, v = self.root(2 * node), self.root(2 * node + 1)
        return [self.root(node), u, pow(u, 3, self.q), v, pow(v, 3, self.q)]


def nodes(layer: int) -> range:
    """Layers count from 0."""
    return range(1 << layer, 2 << layer)


def loop(label: str, passes: int, body: Lines) -> Lines:
    if passes == 1:
        return body
    counter = f"r<{label.rpartition('_')[2]}_left>"
    return (
        (f"mov    {counter}, #{passes}", f"{label}:"),
        body,
        (f"subs   {counter}, {counter}, #1", f"bne    {label}"),
    )


def next_twiddles(names: Sequence[str], first: int = 0) -> Lines:
    return [f"ldr    r<{name}>, [{TABLE}, #{4 * at}]" for at, name in enumerate(names, first)]


def transfers(mnemonic: str, names: Sequence[str], words: Iterable[int]) -> Lines:
    pairs = zip(names, words, strict=True)
    return [f"{mnemonic}    r<{name}>, [r0, #{4 * word}]" for name, word in pairs]


def advance(pointer: str, words: int) -> str:
    return f"{'add' if words > 0 else 'sub'}    {pointer}, {pointer}, #{4 * abs(words)}"


@dataclass(frozen=True)
class Passes:
    """Each pass takes its twiddles from TABLE, node by node, and leaves r0 where it found it."""

    name: str
    words: int
    unroll: int  # butterflies in the body of a loop
    twiddles: Sequence[str]  # the registers that a node fills

    def two_layers(self, layer: int, butterfly: Callable[[int], Lines]) -> Lines:
        """`butterfly(i)` works on QUARTERS, which lie i words into their blocks, modulo unroll."""
        blocks, label = 1 << layer, f"{self.name}_layer{layer + 1}"
        stride = self.words // blocks // 4
        abreast = min(stride, self.unroll)
        together, count = self.unroll // abreast, len(self.twiddles)

        def group(block: int, index: int) -> Lines:
            words = [(4 * block + quarter) * stride + index for quarter in range(4)]
            load, store = (transfers(each, QUARTERS, words) for each in ("ldr", "str"))
            return load, butterfly(index), store

        def whole(block: int) -> Lines:
            groups = [group(block, index) for index in range(abreast)]
            if stride > abreast:
                groups.append(advance("r0", abreast))
            twiddles = next_twiddles(self.twiddles, count * block)
            return twiddles, loop(f"{label}_words", stride // abreast, groups)

        body = [whole(block) for block in range(together)]
        body.append(advance("r0", 4 * stride * together - stride * (stride > abreast)))
        body.append(advance(TABLE, count * together))
        return (
            ("", f"// Layers {layer + 1} and {layer + 2}"),
            loop(f"{label}_blocks", blocks // together, body),
            advance("r0", -self.words),
        )
