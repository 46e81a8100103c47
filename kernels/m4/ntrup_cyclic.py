"""Cyclic transforms of length 6 * prime by Good's trick, on 16-bit coefficients in pairs.

An array is [count][prime][6][size], and block n of a transform stands at n mod prime, n mod 6.
So no twiddles come between the two passes.
"""

from __future__ import annotations

from dataclasses import dataclass

from beatwise.kernels.m4.modular import BARRETT, PLANTARD_HALVES, fraction, packed
from beatwise.kernels.m4.ntrup_loops import COMPACT, advance, repeated
from beatwise.kernels.m4.ntrup_rader import Rader
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import Buffer, Routine
from beatwise.kernels.numbers import root_of_unity
from beatwise.kernels.text import Lines, constant, routine, with_every_register

_LONGEST_PACKED = 7  # beyond it, the registers hold one column only
_BIAS = 5  # makes up for what four `smlaw` drop

_RADIX3 = r"""
// The transform of length 3 with the root w. Its outputs are at most three times its inputs.
.macro radix3 a, b, c
    ssub16 r<bc>, \b, \c
    ssub16 r<ac>, \a, \c
    ssub16 r<ab>, \a, \b
    sadd16 \a, \a, \b
    sadd16 \a, \a, \c
    plantard_multiply_pair r<bc>, r<bc>, r<w>
    sadd16 \b, r<ac>, r<bc>
    ssub16 \c, r<ab>, r<bc>
.endm
"""

_REDUCED_RADIX3 = r"""
// The same, with reduced outputs
.macro reduced_radix3 a, b, c
    ssub16 r<ac>, \a, \c
    ssub16 r<bc>, \b, \c
    sadd16 \a, \a, \b
    sadd16 \a, \a, \c
    plantard_multiply_pair \a, \a, r<one>
    plantard_sum_pair \b, r<ac>, r<one>, r<bc>, r<w>
    plantard_sum_pair \c, r<ac>, r<one>, r<bc>, r<w_squared>
.endm
"""

_RADIX6 = r"""
// Output k takes the transforms of the even and of the odd inputs at k mod 3.
.macro radix6 odd_radix3
    .irp n, 0, 1, 2, 3, 4, 5
    ldr    r<a\n>, [r0, #\n * block]
    .endr
    \odd_radix3 r<a3>, r<a5>, r<a1>
    radix3 r<a0>, r<a2>, r<a4>
    butterfly_pair r<a0>, r<b3>, r<a0>, r<a3>
    butterfly_pair r<b4>, r<b1>, r<a2>, r<a5>
    butterfly_pair r<b2>, r<b5>, r<a4>, r<a1>
    .irp n, 1, 2, 3, 4, 5
    str    r<b\n>, [r0, #\n * block]
    .endr
    str    r<a0>, [r0], #6 * block
.endm
"""


@dataclass(frozen=True)
class Cyclic:
    q: int
    prime: int
    size: int  # coefficients in a block
    count: int  # of transforms

    @property
    def blocks(self) -> int:
        return 6 * self.prime

    @property
    def length(self) -> int:
        return self.count * self.blocks * self.size

    @property
    def array(self) -> str:
        return f"int16_t a[{self.count}][{self.prime}][6][{self.size}]"

    @property
    def bound(self) -> int:
        """Of the outputs of both passes together."""
        return self.q + 1

    def place(self, n: int) -> int:
        return n % self.prime * 6 + n % 6

    def roots(self) -> list[int]:
        """The point at which each block of the output is evaluated."""
        odd, sixth = root_of_unity(self.prime, self.q), root_of_unity(6, self.q)
        return [odd**j * sixth**k % self.q for j in range(self.prime) for k in range(6)]

    def radix6(self, name: str) -> Routine:
        q, block = self.q, 2 * self.size
        sixth = root_of_unity(6, q)
        factors = {"w": sixth**2} | ({"one": 1, "w_squared": sixth**4} if self._reduces else {})
        butterfly = f"radix6 {'reduced_' * self._reduces}radix3"
        groups = self.count * self.prime
        together = next(n for n in (2, 3, 1) if groups % n == 0)
        column = [
            loop("groups", groups // together, repeated(together, butterfly)),
            advance("r0", 4 - 2 * self.length),
        ]
        return self._pass(
            name,
            f"a[i][j][k] becomes the sum of a[i][j][n] * {sixth}^(n k)",
            (q // 2, self._between),
            [
                f".equ block, {block}",
                [PLANTARD_HALVES, _RADIX3, _REDUCED_RADIX3 if self._reduces else (), _RADIX6],
            ],
            [self._load_fractions(factors), loop("columns", self.size // 2, column)],
        )

    def radix_prime(self, name: str) -> Routine:
        root, row = root_of_unity(self.prime, self.q), 12 * self.size
        tables: Lines = ()
        if self.prime <= _LONGEST_PACKED:
            macros, step = PLANTARD_HALVES, 4
            before, butterfly = self._packed_butterfly(root, row)
        else:
            macros, step = BARRETT, 2
            offsets = {j: j * row for j in range(self.prime)}
            loads = {j: f"ldrsh {{}}, [r0, #{offset}]" for j, offset in offsets.items()}
            before, butterfly, tables = Rader(self.prime, self.q, root, loads, offsets).code()
        transform = [
            loop("columns", row // step, [butterfly, f"add r0, r0, #{step}"]),
            advance("r0", (self.prime - 1) * row),
        ]
        return self._pass(
            name,
            f"a[i][j] becomes the sum of a[i][n] * {root}^(n j)",
            (self._between, self.bound),
            macros,
            [before, loop("transforms", self.count, transform)],
            tables,
        )

    @property
    def _reduces(self) -> bool:
        """Whether the next pass could not add two sums of six in 16 bits."""
        return 12 * (self.q // 2 + 1) >= 1 << 15

    @property
    def _between(self) -> int:
        return (4 if self._reduces else 6) * (self.q // 2 + 1)

    def _load_fractions(self, factors: dict[str, int]) -> Lines:
        return [
            constant("r<q_halves>", packed(_BIAS, self.q)),
            [constant(f"r<{name}>", fraction(each, self.q)) for name, each in factors.items()],
        ]

    def _packed_butterfly(self, root: int, row: int) -> tuple[Lines, Lines]:
        """Outputs k and -k are C + S and C - S, where C takes the sums a[j] + a[-j] and S the
        differences. Of j and -j the square is preferred, which gives the fewest factors."""
        prime, q = self.prime, self.q
        squares = {j * j % prime for j in range(1, prime)}
        half = [j if j in squares else prime - j for j in range(1, prime // 2 + 1)]
        factors = {"one": 1}

        def total(result: str, start: tuple[str, str], data: str, k: int, sign: int) -> Lines:
            lines = []
            for j in half:
                factor = (pow(root, j * k, q) + sign * pow(root, -j * k, q)) * pow(2, -1, q) % q
                name = "one" if factor == 1 else f"times{factor}"
                factors[name] = factor
                lines.append(f"smlawb r<low>, r<{name}>, r<{data}{j}>, r<{start[0]}>")
                lines.append(f"smlawt r<high>, r<{name}>, r<{data}{j}>, r<{start[1]}>")
                start = ("low", "high")
            return [lines, f"plantard_pack r<{result}>"]

        first = ("first_low", "first_high")
        butterfly: Lines = [
            [f"ldr r<a{j}>, [r0, #{j * row}]" for j in range(1, prime)],
            [f"butterfly_pair r<a{j}>, r<difference{j}>, r<a{j}>, r<a{prime - j}>" for j in half],
            [total(f"odd{k}", ("q_halves", "q_halves"), "difference", k, -1) for k in half],
            "ldr r<a0>, [r0]",
            "smlawb r<first_low>, r<one>, r<a0>, r<q_halves>",
            "smlawt r<first_high>, r<one>, r<a0>, r<q_halves>",
            total("even", first, "a", 0, 1),
            "str r<even>, [r0]",
            [
                [
                    total("even", first, "a", k, 1),
                    f"butterfly_pair r<plus>, r<minus>, r<even>, r<odd{k}>",
                    f"str r<plus>, [r0, #{k * row}]",
                    f"str r<minus>, [r0, #{(prime - k) * row}]",
                ]
                for k in half
            ],
        ]
        return self._load_fractions(factors), butterfly

    def _pass(
        self,
        name: str,
        meaning: str,
        bounds: tuple[int, int],
        macros: Lines,
        body: Lines,
        tables: Lines = (),
    ) -> Routine:
        before, after = (f"(r0)=s16[{self.length}]:-{bound}..{bound}" for bound in bounds)
        return routine(
            name,
            description=f"{meaning} modulo {self.q}.",
            arguments=self.array,
            contract=f"{COMPACT} modulus={self.q}\nin{before} out{after}",
            macros=macros,
            body=with_every_register(body),
            tables=tables,
            sample=[Buffer(2 * self.length)],
        )
