"""Rader's butterfly: a transform of odd prime length on 16-bit coefficients.

Outputs k and -k are C + S and C - S, where C takes the sums a[j] + a[-j] and S the differences.
Listed by the powers of a generator, C is a cyclic convolution and S a negacyclic one, so their
matrices are constant along the antidiagonals and one word of factors serves many products.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from beatwise.kernels.m4.modular import BARRETT
from beatwise.kernels.m4.ntrup_halves import Q, load_reduction, pair
from beatwise.kernels.m4.ntrup_loops import CONTRACT, columns_stride
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import M4, Buffer, Kernel, Routine, require
from beatwise.kernels.numbers import is_prime, root_of_unity
from beatwise.kernels.text import Lines, address, routine, table, with_every_register

_LONGEST = 43
_AHEAD = 2  # words of factors that are loaded together, which saves a cycle


@dataclass(frozen=True)
class Rader:
    """Output k is scale * sum(a[j] * root^(j k)). Positions count modulo the prime."""

    prime: int
    q: int
    root: int
    inputs: Mapping[int, str]  # by position: the load, with {} for its register. Others are 0.
    outputs: Mapping[int, int]  # by position: the offset from r0
    scale: int = 1
    reduces: bool = True
    at_once: int = 4  # outputs that share each word of factors while it is in a register

    def code(self) -> tuple[Lines, Lines, Lines]:
        """What precedes a loop, one butterfly, and the table."""
        factors: dict[int, int] = {}
        order = self._generator_powers()
        alternate = order[::2] + order[1::2]
        batches = [alternate[at:][: self.at_once] for at in range(0, len(order), self.at_once)]
        butterfly = [
            self._loads(),
            self._total(factors),
            [self._batch(batch, factors) for batch in batches],
        ]
        before = [load_reduction(self.q) if self.reduces else (), address("r<table>", ".Lfactors")]
        return before, butterfly, table(".Lfactors", 32, factors, 4)

    def _generator_powers(self) -> list[int]:
        """One of k and -k, for each k but 0."""
        generator = root_of_unity(self.prime - 1, self.prime)
        return [pow(generator, k, self.prime) for k in range(self.prime // 2)]

    def _pairs(self) -> list[list[int]]:
        present = [j for j in self._generator_powers() if j in self.inputs]
        return [present[at : at + 2] for at in range(0, len(present), 2)]

    def _loads(self) -> Lines:
        lines = [self.inputs[0].format("r<first>")]
        for word, positions in enumerate(self._pairs()):
            for side, sign in (("plus", 1), ("minus", -1)):
                halves = zip(positions, (f"r<{side}>", f"r<{side}_high>"), strict=False)
                lines += [self.inputs[sign * j % self.prime].format(half) for j, half in halves]
            if len(positions) == 2:
                lines += [f"pkhbt r<{s}>, r<{s}>, r<{s}_high>, lsl #16" for s in ("plus", "minus")]
            lines.append(f"sadd16 r<sums{word}>, r<plus>, r<minus>")
            lines.append(f"ssub16 r<differences{word}>, r<plus>, r<minus>")
        return lines

    def _total(self, factors: dict[int, int]) -> Lines:
        scaled = [
            _fetch("r<factors>", pair(self.scale, self.scale, self.q), factors),
            "smulbb r<first>, r<first>, r<factors>",
        ]
        return [
            scaled if self.scale != 1 else (),
            self._sums([0], 1, factors),
            self._store("r<even0>", 0),
        ]

    def _batch(self, batch: Sequence[int], factors: dict[int, int]) -> Lines:
        stores = [
            [
                f"rsb r<even{k}>, r<whole{k}>, r<even{k}>, lsl #1",
                self._store(f"r<whole{k}>", k),
                self._store(f"r<even{k}>", self.prime - k),
            ]
            for k in batch
        ]
        return [self._sums(batch, 1, factors), self._sums(batch, -1, factors), stores]

    def _sums(self, batch: Sequence[int], sign: int, factors: dict[int, int]) -> Lines:
        """For sign 1, r<even k> = first + C. For -1, r<whole k> = that + S."""
        data, total = ("sums", "even") if sign == 1 else ("differences", "whole")
        so_far = {k: "r<first>" if sign == 1 else f"r<even{k}>" for k in batch}
        users: dict[int, list[tuple[int, int]]] = {}
        for k in batch:
            for word, positions in enumerate(self._pairs()):
                low, high, *_ = (*(self._factor(j * k, sign) for j in positions), 0)
                users.setdefault(pair(low, high, self.q), []).append((k, word))
        lines = []
        values = list(users)
        for at in range(0, len(values), _AHEAD):
            fetched = list(enumerate(values[at : at + _AHEAD]))
            lines += [_fetch(f"r<factors{n}>", value, factors) for n, value in fetched]
            for n, value in fetched:
                for k, word in users[value]:
                    lines.append(
                        f"smlad r<{total}{k}>, r<{data}{word}>, r<factors{n}>, {so_far[k]}"
                    )
                    so_far[k] = f"r<{total}{k}>"
        return lines

    def _factor(self, exponent: int, sign: int) -> int:
        both = pow(self.root, exponent, self.q) + sign * pow(self.root, -exponent, self.q)
        return both * self.scale * pow(2, -1, self.q)

    def _store(self, value: str, position: int) -> Lines:
        reduction = f"barrett_reduce {value}, r<one>" if self.reduces else ()
        return [reduction, f"strh {value}, [r0, #{self.outputs[position]}]"]


def _fetch(register: str, value: int, factors: dict[int, int]) -> str:
    """Loads a word of the table, to which it is added if it is new."""
    return f"ldr {register}, [r<table>, #{factors.setdefault(value, 4 * len(factors))}]"


def rader(name: str, prime: int, q: int, n: int) -> Routine:
    require(2 < prime <= _LONGEST and is_prime(prime), f"prime must be an odd one up to {_LONGEST}")
    load_reduction(q)
    root, stride = root_of_unity(prime, q), columns_stride(n, 2, prime)
    offsets = {row: row * stride for row in range(prime)}
    loads = {row: f"ldrsh {{}}, [r0, #{offset}]" for row, offset in offsets.items()}
    before, butterfly, factors = Rader(prime, q, root, loads, offsets).code()
    array = f"s16[{prime * n}]"
    return routine(
        name,
        description=f"""
            Rader's butterflies modulo q = {q} on the columns of a: row k becomes the sum of
            a[j] * {root}^(j k). Inputs are within q of 0, and outputs within 3/4 q.
            """,
        arguments=f"int16_t a[{prime}][{n}]",
        contract=f"""
            {CONTRACT} modulus={q}
            in(r0)={array}:-q..q out(r0)={array}:-3*q/4..3*q/4
            """,
        macros=BARRETT,
        body=with_every_register(
            [
                before,
                loop("columns", n, [butterfly, "add r0, r0, #2"]),
            ]
        ),
        tables=factors,
        sample=[Buffer(prime * stride)],
    )


RADER5, RADER17 = KERNELS = tuple(
    Kernel(
        f"ntrup_rader{prime}_m4",
        M4,
        f"Rader's butterflies of length {prime} on 16-bit coefficients",
        rader,
        {"prime": prime, "q": Q, "n": 16},
    )
    for prime in (5, 17)
)
