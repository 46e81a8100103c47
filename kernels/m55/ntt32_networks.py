"""What one pass of a transform does to its vectors, and how large their 32-bit lanes can grow."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from beatwise.kernels.m55 import modular
from beatwise.kernels.model import require
from beatwise.kernels.numbers import barrett_constant, bit_reversed, centred, root_of_unity

LARGEST = 2**31 - 1
Pair = tuple[int, int]

MACROS = {
    "barrett_multiply": modular.barrett_multiply(32),
    "barrett_reduce": modular.barrett_reduce(32),
    "cooley_tukey": modular.cooley_tukey(32),
    "gentleman_sande": modular.gentleman_sande(32),
    "sum_difference": r"""
        .macro sum_difference sum, difference, a, b
        vsub.i32 \difference, \a, \b
        vadd.i32 \sum, \a, \b
        .endm
    """,
    "to_fraction": r"""
        // out = a * factor / q modulo 1, in fixed point; high + low / 2^31 = factor * 2^32 / q.
        // Sums of such fractions wrap by whole multiples of q.
        .macro to_fraction out, a, high, low
        vqrdmulh.s32 \out, \a, \low
        vmla.s32 \out, \a, \high
        .endm
    """,
    "from_fraction": r"""
        // out = q * fraction, which is the residue nearest to zero, as in Plantard's product
        .macro from_fraction out, fraction
        vrmulh.s32 \out, \fraction, q<modulus>
        .endm
    """,
}


@dataclass(frozen=True)
class Step:
    """A call of a macro on named vectors, and the name of its constant if it takes one."""

    macro: str
    vectors: tuple[str, ...]
    factor: str = ""

    @property
    def written(self) -> tuple[str, ...]:
        both = self.macro in ("cooley_tukey", "gentleman_sande", "sum_difference")
        return self.vectors[: 2 if both else 1]


@dataclass(frozen=True)
class Network:
    """Steps from `inputs` to `outputs`, with the constants of each block that it is run on."""

    inputs: tuple[str, ...]
    steps: tuple[Step, ...]
    outputs: tuple[str, ...]
    constants: tuple[Mapping[str, Pair], ...]

    @property
    def factors(self) -> list[str]:
        """The names of the constants, in the order of their first use."""
        return list(dict.fromkeys(step.factor for step in self.steps if step.factor))

    @property
    def macros(self) -> set[str]:
        return {step.macro for step in self.steps}

    def bounds(self, bound: int, q: int) -> dict[str, int]:
        """Of each output, for inputs within `bound`."""
        sizes = dict.fromkeys(self.inputs, bound)
        for step in self.steps:
            sizes.update(zip(step.written, _grown(step, sizes, q), strict=True))
            require(max(sizes.values()) <= LARGEST, f"q = {q} is too large: a sum can overflow")
        return {name: sizes[name] for name in self.outputs}

    def reduced(self, names: Sequence[str]) -> Network:
        return replace(self, steps=(*self.steps, *(Step("barrett_reduce", (n,)) for n in names)))


@dataclass(frozen=True)
class Tree:
    """The factors of X^n + 1, down to 2^layers of them. Node k has the children 2k and 2k + 1."""

    q: int
    layers: int
    generator: int

    @staticmethod
    def of(q: int, layers: int) -> Tree:
        modular.require_modulus(q, 32)
        return Tree(q, layers, root_of_unity(2 << layers, q))

    def inverted(self) -> Tree:
        return replace(self, generator=pow(self.generator, -1, self.q))

    def root(self, node: int) -> int:
        """The node is X^2m - root^2, and its children are X^m - root and X^m + root."""
        return pow(self.generator, bit_reversed(node, self.layers), self.q)

    def pair(self, factor: int) -> Pair:
        return modular.barrett_pair(factor, self.q, 32)


def barrett_size(bound: int, q: int) -> int:
    return q // 2 + (bound * q >> 32) + 1


def forward(tree: Tree, above: int, layers: int) -> Network:
    """Cooley-Tukey butterflies, for so many layers after the first `above`."""
    return _in_place(tuple(_splits(range(1 << layers))), tree, above, layers)


def inverse(tree: Tree, above: int, layers: int) -> Network:
    """Undoes `forward`, but for a factor of 2 in each layer."""
    return _in_place(tuple(_joins(range(1 << layers))), tree.inverted(), above, layers)


def last_layers(tree: Tree, layers: int, factor: int) -> Network:
    """Undoes `first_layers`, and multiplies by `factor` to the residues nearest zero."""
    plain, factors = inverse(tree, 0, layers), _eighth_root_factors(tree.inverted())
    a, b = plain.inputs, _names("b", 1 << layers)
    steps = _from_eighth_roots(a, b)
    if layers == 3:
        steps = (
            *_layer("gentleman_sande", range(8)),
            *_from_eighth_roots(a[::2], b[::2]),
            *_from_eighth_roots(a[1::2], b[1::2]),
        )
    scaled = {k: _fraction(factor * v, tree.q) for k, v in {**factors, "_one": 1}.items()}
    return Network(a, steps, b, ({**plain.constants[0], **scaled},))


def expanding(tree: Tree) -> Network:
    """The last layer. Each remainder modulo X^4 - z is followed by z times itself."""
    last = forward(tree, tree.layers - 1, 1)
    steps = (
        *last.steps,
        Step("barrett_multiply", ("z0", "a0"), "1"),
        Step("barrett_multiply", ("z1", "a1"), "_negated"),
    )
    constants = tuple({**own, "_negated": tree.pair(-own["1"][0])} for own in last.constants)
    return Network(last.inputs, steps, ("a0", "z0", "a1", "z1"), constants)


def first_layers(tree: Tree, layers: int) -> Network:
    """As `forward`, with three products instead of four in the first two layers."""
    plain = forward(tree, 0, layers)
    constants = {name: tree.pair(value) for name, value in _eighth_root_factors(tree).items()}
    if layers == 2:
        return Network(
            plain.inputs, _at_eighth_roots("e", plain.inputs), _names("e", 4), (constants,)
        )
    steps = (
        *_at_eighth_roots("o", plain.inputs[1::2]),
        *_at_eighth_roots("e", plain.inputs[::2]),
        *(Step("cooley_tukey", (f"e{k}", f"o{k}"), str(4 + k)) for k in range(4)),
    )
    outputs = tuple(f"{part}{k}" for k in range(4) for part in "eo")
    return Network(plain.inputs, steps, outputs, ({**plain.constants[0], **constants},))


def _at_eighth_roots(letter: str, a: Sequence[str]) -> tuple[Step, ...]:
    """The values of a cubic at z, -z, z^3 and -z^3, where z^4 = -1.

    They need z a1 + z^3 a3 and z^3 a1 + z a3, whose sum and difference take one product each.
    """
    values = _names(letter, 4)
    return (
        Step("sum_difference", ("sum", "difference", a[1], a[3])),
        Step("barrett_multiply", ("sum", "sum"), "_mean"),
        Step("cooley_tukey", ("sum", "difference"), "_gap"),
        Step("cooley_tukey", (a[0], a[2]), "_i"),
        Step("sum_difference", (*values[:2], a[0], "sum")),
        Step("sum_difference", (*values[2:], a[2], "difference")),
    )


def _from_eighth_roots(values: Sequence[str], b: Sequence[str]) -> tuple[Step, ...]:
    """The transpose of `_at_eighth_roots`, with each product to a fraction."""

    def products(first: str, second: str) -> tuple[Step, ...]:
        return Step("to_fraction", ("x", "sum"), first), Step(
            "to_fraction", ("y", "difference"), second
        )

    return (
        Step("sum_difference", ("s0", "d0", *values[:2])),
        Step("sum_difference", ("s1", "d1", *values[2:])),
        Step("sum_difference", ("sum", "difference", "s0", "s1")),
        *products("_one", "_i"),
        Step("from_fraction", (b[0], "x")),
        Step("from_fraction", (b[2], "y")),
        Step("sum_difference", ("sum", "difference", "d0", "d1")),
        *products("_mean", "_gap"),
        Step("sum_difference", ("sum", "difference", "x", "y")),
        Step("from_fraction", (b[1], "sum")),
        Step("from_fraction", (b[3], "difference")),
    )


def _eighth_root_factors(tree: Tree) -> dict[str, int]:
    z, half = tree.root(2), pow(2, -1, tree.q)
    return {"_mean": (z + z**3) * half, "_gap": (z - z**3) * half, "_i": z * z}


def _splits(indices: range) -> Iterator[Step]:
    """Depth first, which keeps the fewest vectors live."""
    if len(indices) > 1:
        yield from _splits(indices[1::2])
        yield from _splits(indices[::2])
        yield from _layer("cooley_tukey", indices)


def _joins(indices: range) -> Iterator[Step]:
    if len(indices) > 1:
        yield from _layer("gentleman_sande", indices)
        yield from _joins(indices[::2])
        yield from _joins(indices[1::2])


def _layer(macro: str, indices: range) -> Iterator[Step]:
    """Between neighbours. Each constant is named by its node."""
    for k, (a, b) in enumerate(zip(indices[::2], indices[1::2], strict=True)):
        yield Step(macro, (f"a{a}", f"a{b}"), str(len(indices) // 2 + k))


def _in_place(steps: tuple[Step, ...], tree: Tree, above: int, layers: int) -> Network:
    constants = tuple(
        {
            str((1 << depth) + k): tree.pair(tree.root((top << depth) + k))
            for depth in range(layers)
            for k in range(1 << depth)
        }
        for top in range(1 << above, 2 << above)
    )
    return Network(_names("a", 1 << layers), steps, _names("a", 1 << layers), constants)


def _names(letter: str, count: int) -> tuple[str, ...]:
    return tuple(f"{letter}{index}" for index in range(count))


def _fraction(factor: int, q: int) -> Pair:
    fraction = barrett_constant(centred(factor, q), q, 63)
    low = centred(fraction, 1 << 31)
    return fraction - low >> 31, low


def _grown(step: Step, sizes: Mapping[str, int], q: int) -> tuple[int, ...]:
    """Bounds of what the step writes."""
    *others, last = step.vectors
    product = barrett_size(sizes[last], q)
    if step.macro in ("barrett_reduce", "barrett_multiply"):
        return (product,)
    if step.macro in ("to_fraction", "from_fraction"):  # a fraction is free to wrap
        return (0 if step.macro == "to_fraction" else q // 2,)
    first = sizes[others[-1]]
    total = first + sizes[last]
    return {
        "cooley_tukey": (first + product,) * 2,
        "gentleman_sande": (total, barrett_size(total, q)),
        "sum_difference": (total, total),
    }[step.macro]
