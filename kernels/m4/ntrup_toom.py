"""Products in the NTRU Prime ring modulo q itself, by Toom-Cook over cyclic transforms.

No q has enough roots of unity for a whole product, but each has those of order 6 * prime. With
Z = X^size, the points of Z are these roots times a few numbers x: small matrices evaluate modulo
each Z^(6 * prime) - x^(6 * prime) and twist by x, and a cyclic transform does the rest.

The algorithm is transposed, for the Toeplitz matrix of g. So it is the ternary factor that takes
the interpolation, only p coefficients come out, and nothing is left to fold into the ring.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from beatwise.kernels import papers
from beatwise.kernels.m4 import ntrup_halves as halves
from beatwise.kernels.m4.ntrup_cyclic import Cyclic
from beatwise.kernels.m4.ntrup_loops import (
    COMPACT,
    FIRST,
    RESULT,
    RETURN,
    SECOND,
    Call,
    padded_copy,
    repeated,
)
from beatwise.kernels.m4.ntrup_matrices import Matrices, Matrix
from beatwise.kernels.m4.ntrup_ring import product
from beatwise.kernels.m4.ntrup_toeplitz import diagonals, finish
from beatwise.kernels.model import M4, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import routine


def _with_roots(roots: Sequence[int], q: int) -> list[int]:
    """The coefficients of the monic polynomial with these roots, lowest first."""
    polynomial = [1]
    for root in roots:
        pairs = zip([0, *polynomial], [*polynomial, 0], strict=True)
        polynomial = [(shifted - root * plain) % q for shifted, plain in pairs]
    return polynomial


@dataclass(frozen=True)
class Plan:
    p: int  # 1 modulo 4, and below the length of the transforms
    cyclic: Cyclic

    @cached_property
    def twists(self) -> list[int]:
        """The smallest x whose transforms share no point."""
        q, blocks = self.cyclic.q, self.cyclic.blocks
        smallest = {pow(x, blocks, q): x for x in reversed(range(1, q))}
        return sorted(smallest.values())[: self.cyclic.count]

    @property
    def nodes(self) -> list[int]:
        return [pow(x, -self.cyclic.blocks, self.cyclic.q) for x in self.twists]

    @property
    def shift(self) -> int:
        """f moves up so far that its last coefficient starts a block."""
        return -(self.p - 1) % self.cyclic.size

    @property
    def factor_blocks(self) -> int:
        return (self.p - 1 + self.shift) // self.cyclic.size + 1

    @property
    def result_blocks(self) -> int:
        return -(-self.p // self.cyclic.size)

    def evaluation(self) -> list[Matrix]:
        q, blocks = self.cyclic.q, self.cyclic.blocks
        return [
            Matrix(
                n,
                self.cyclic.place(n),
                [[pow(x, b, q) for b in range(n, self.factor_blocks, blocks)] for x in self.twists],
            )
            for n in range(blocks)
        ]

    def interpolation(self) -> list[Matrix]:
        """With the cyclic transform, it writes block b of the diagonals as a sum of multiples of
        z^-b over all points z. It also undoes the factor of the base product."""
        q, blocks = self.cyclic.q, self.cyclic.blocks
        lagrange = []
        for node in self.nodes:
            others = _with_roots([each for each in self.nodes if each != node], q)
            value = sum(factor * node**t for t, factor in enumerate(others))
            scale = pow(value * blocks * halves.centring_factor(q), -1, q)
            lagrange.append([factor * scale for factor in others])
        rows = list(zip(self.twists, lagrange, strict=True))
        return [
            Matrix(n, self.cyclic.place(n), [[pow(x, n, q) * f for f in row] for x, row in rows])
            for n in range(blocks)
        ]

    def collection(self) -> list[Matrix]:
        """Block b of the result sums the products at all points z, times z^-(b + f's last)."""
        q, blocks, last = self.cyclic.q, self.cyclic.blocks, self.factor_blocks - 1
        return [
            Matrix(
                self.cyclic.place(-n - last),
                n,
                [
                    [pow(x, -b - last, q) for x in self.twists]
                    for b in range(n, self.result_blocks, blocks)
                ],
            )
            for n in range(blocks)
        ]


def _shifted(name: str, plan: Plan) -> Routine:
    p, q, padded = plan.p, plan.cyclic.q, plan.factor_blocks * plan.cyclic.size
    zeros = ["mov r<zero>, #0", repeated(plan.shift // 2, "str r<zero>, [r0], #4")]
    return routine(
        name,
        description=f"a = f * X^{plan.shift}",
        arguments=f"int16_t a[{padded}], const int16_t f[{p}]",
        contract=f"""
            {COMPACT}
            in(r1)=s16[{p}]:-{q // 2}..{q // 2} out(r0)=s16[{padded}]:-{q // 2}..{q // 2}
            """,
        body=[
            zeros if plan.shift else (),
            padded_copy("r0", "r1", 2 * p, 2 * (padded - plan.shift)),
            RETURN,
        ],
        sample=[Buffer(2 * padded), Buffer(2 * p)],
    )


def _matrices(
    name: str, meaning: str, cyclic: Cyclic, matrices: Sequence[Matrix], bound: int
) -> Routine:
    q, size, width = cyclic.q, cyclic.size, 1 if bound < 1 << 7 else 2
    outputs, inputs = (size * sum(each.shape[side] for each in matrices) for side in range(2))
    code = Matrices(q, size, cyclic.blocks, width, matrices)
    return routine(
        name,
        description=f"{meaning}, modulo {q}.",
        arguments=f"int16_t b[{outputs}], const int{8 * width}_t a[{inputs}]",
        # No spill on the stack: `check` cannot bound a store whose offset comes from a table.
        contract=f"""
            {COMPACT} max-stack=0 modulus={q}
            in(r1)=s{8 * width}[{inputs}]:-{bound}..{bound}
            out(r0)=s16[{outputs}]:-{q // 2}..{q // 2}
            """,
        macros=halves.CENTRE,
        body=code.body(),
        tables=code.table(),
        sample=[Buffer(2 * outputs), Buffer(width * inputs)],
    )


def toom(name: str, plan: Plan) -> Routine:
    p, cyclic = plan.p, plan.cyclic
    q, size = cyclic.q, cyclic.size
    points = [x * root % q for x in plan.twists for root in cyclic.roots()]
    padded = max(cyclic.length, 2 * p + 2)
    passes = cyclic.radix6(f"{name}_radix6"), cyclic.radix_prime(f"{name}_radix{cyclic.prime}")
    evaluate, interpolate, collect = (
        _matrices(f"{name}_{stage}", f"Toom-Cook's {meaning}", cyclic, matrices, bound)
        for stage, meaning, matrices, bound in (
            ("evaluate", "evaluation", plan.evaluation(), q // 2),
            ("interpolate", "interpolation, transposed", plan.interpolation(), 2),
            ("collect", "evaluation, transposed", plan.collection(), cyclic.bound),
        )
    )
    recurrence = _with_roots(plan.nodes, q)[:-1]
    f, g, u = (2 * cyclic.length * k for k in range(3))
    calls: list[Call] = [
        (_shifted(f"{name}_shift", plan), (g, FIRST)),
        (evaluate, (f, g)),
        (diagonals(f"{name}_diagonals", p, padded), (u, SECOND)),
        (interpolate, (g, u)),
        *((each, (array,)) for array in (f, g) for each in passes),
        (halves.base_product(f"{name}_basemul", q, size, points, cyclic.bound), (f, g)),
        *((each, (f,)) for each in passes),
        (collect, (g, f)),
        (finish(f"{name}_finish", p, q, cyclic.blocks * size, recurrence), (RESULT, g, FIRST, u)),
    ]
    method = f"by {cyclic.count} transforms of length {cyclic.blocks} on blocks of {size}"
    return product(name, p, q, method, calls, u + padded)


def _kernel(p: int, cyclic: Cyclic, mixed_radix: int, best: int) -> Kernel:
    return Kernel(
        f"ntrup_mul_{p}_m4",
        M4,
        f"NTRU Prime product for ({p}, {cyclic.q}) by Toom-Cook over mixed radix",
        partial(toom, plan=Plan(p, cyclic)),
        published=Published(mixed_radix, papers.NTRU_PRIME, best=best),
    )


KERNELS = (
    _kernel(653, Cyclic(4621, prime=5, size=10, count=4), 120_137, best=120_137),
    _kernel(761, Cyclic(4591, prime=5, size=10, count=5), 142_255, best=142_255),
    _kernel(857, Cyclic(5167, prime=7, size=10, count=4), 203_135, best=183_430),
    _kernel(953, Cyclic(6343, prime=7, size=8, count=6), 265_307, best=185_790),
    _kernel(1013, Cyclic(7177, prime=13, size=8, count=3), 269_802, best=225_484),
    _kernel(1277, Cyclic(7879, prime=13, size=8, count=4), 357_731, best=284_015),
)
