"""Saber's sampling, rounding and packing, in core registers.

A byte string is a row of fields, from the least significant bit on. Two coefficients share a word.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from beatwise.kernels.model import M55, Buffer, Kernel, Routine
from beatwise.kernels.text import Lines, constant, routine

_N, _Q_BITS, _P_BITS = 256, 13, 10
_H1 = 1 << _Q_BITS - _P_BITS - 1
_PASS = 32  # coefficients, whose fields fill whole words
_BUFFERS = "The buffers are disjoint and aligned to 4 bytes."


@dataclass(frozen=True)
class _Fields:
    """An argument with a field of so many bits for each coefficient. Use the fields in order."""

    name: str
    bits: int

    def read(self, value: str, index: int, count: int = 1) -> Iterator[str]:
        """value = `count` fields from `index` on."""
        width = count * self.bits
        word, at = divmod(index * self.bits, 32)
        held = f"r<{self.name}_word>"
        if at == 0:
            yield f"ldr {value if width == 32 else held}, {self.place(word)}"
        if at + width > 32:
            yield f"lsr {value}, {held}, #{at}"
            yield f"ldr {held}, {self.place(word + 1)}"
            yield f"bfi {value}, {held}, #{32 - at}, #{at + width - 32}"
        elif width < 32:
            yield f"ubfx {value}, {held}, #{at}, #{width}"

    def read_pair(self, pair: str, index: int) -> Lines:
        """The halves of pair = two fields."""
        if self.bits == 16:
            return self.read(pair, index, 2)
        halves = self.read(pair, index), self.read("r<high>", index + 1)
        return halves, f"orr {pair}, {pair}, r<high>, lsl #16"

    def write_pair(self, pair: str, index: int, lowest: int = 0) -> Lines:
        """Two fields = the halves of pair, each from its bit `lowest` on."""
        if self.bits == 16:
            return f"str {pair}, {self.place(index // 2)}"
        return self._write(pair, index, lowest), self._write(pair, index + 1, lowest + 16)

    def _write(self, source: str, index: int, lowest: int) -> Iterator[str]:
        word, at = divmod(index * self.bits, 32)
        held = f"r<{self.name}_word>"
        if at == 0:  # later fields replace the bits above
            yield _shifted(held, source, lowest)
        else:
            yield _shifted("r<field>", source, lowest)
            yield f"bfi {held}, r<field>, #{at}, #{min(self.bits, 32 - at)}"
        if at + self.bits >= 32:
            yield f"str {held}, {self.place(word)}"
        if at + self.bits > 32:
            yield _shifted(held, source, lowest + 32 - at)

    def place(self, word: int) -> str:
        return f"[r<{self.name}>, #{4 * word}]"

    def declared(self) -> str:
        if self.bits == 16:
            return f"uint16_t {self.name}[{_N}]"
        return f"uint8_t {self.name}[{_N * self.bits // 8}]"


_POLYNOMIAL = _Fields("a", 16)
_MESSAGE = _Fields("message", 1)


def _shifted(result: str, source: str, bits: int) -> str:
    return f"lsr {result}, {source}, #{bits}" if bits else f"mov {result}, {source}"


def _in_both_halves(register: str, value: int) -> Lines:
    return constant(register, value * 0x10001)


def _conversion(
    name: str, description: str, arguments: list[_Fields], body: Lines, setup: Lines = ()
) -> Routine:
    """A loop over `body`. The first argument is the result."""
    result, *inputs = arguments
    return routine(
        name,
        description=f"{description}\n{_BUFFERS}",
        arguments=", ".join([result.declared(), *(f"const {each.declared()}" for each in inputs)]),
        body=[
            [f"mov r<{each.name}>, r{number}" for number, each in enumerate(arguments)],
            setup,
            (f"mov r<count>, #{_N // _PASS}", f"{name}_loop:"),
            body,
            [f"add r<{x.name}>, r<{x.name}>, #{_PASS * x.bits // 8}" for x in arguments],
            ("subs r<count>, r<count>, #1", f"bne {name}_loop", "bx lr"),
        ],
        sample=[Buffer(_N * each.bits // 8) for each in arguments],
    )


def _each_pair(step: Callable[[int], Lines]) -> Lines:
    return [step(index) for index in range(0, _PASS, 2)]


def _unpack(doubles: bool, bits: int, name: str) -> Routine:
    """With `doubles`, by strd, which is faster than two stores only on a 64-bit bus."""
    packed = _Fields("packed", bits)

    def step(index: int) -> Iterator[Lines]:
        pair = "r<second>" if index % 4 else "r<first>"
        yield packed.read_pair(pair, index)
        if not doubles:
            yield _POLYNOMIAL.write_pair(pair, index)
        elif index % 4:
            yield f"strd r<first>, r<second>, {_POLYNOMIAL.place(index // 2 - 1)}"

    description = f"a = the fields of {bits} bits in `packed`, which start at its lowest bit."
    return _conversion(name, description, [_POLYNOMIAL, packed], _each_pair(step))


def pack(name: str) -> Routine:
    packed = _Fields("packed", _Q_BITS)

    def step(index: int) -> Lines:
        return _POLYNOMIAL.read_pair("r<pair>", index), packed.write_pair("r<pair>", index)

    description = f"Packs a modulo 2^{_Q_BITS} into fields of {_Q_BITS} bits."
    return _conversion(name, description, [packed, _POLYNOMIAL], _each_pair(step))


def round_and_pack(name: str) -> Routine:
    packed, dropped = _Fields("packed", _P_BITS), _Q_BITS - _P_BITS

    def step(index: int) -> Iterator[Lines]:
        yield _POLYNOMIAL.read_pair("r<pair>", index)
        yield "uadd16 r<pair>, r<pair>, r<h1>"
        yield packed.write_pair("r<pair>", index, dropped)

    description = (
        f"Packs (a + {_H1} modulo 2^{_Q_BITS}) >> {dropped} into fields of {_P_BITS} bits."
    )
    setup = _in_both_halves("r<h1>", _H1)
    return _conversion(name, description, [packed, _POLYNOMIAL], _each_pair(step), setup)


def encrypt(bits: int, name: str) -> Routine:
    packed, dropped = _Fields("packed", bits), _P_BITS - bits

    def step(index: int) -> Iterator[Lines]:
        yield _POLYNOMIAL.read_pair("r<pair>", index)
        yield "uadd16 r<pair>, r<pair>, r<h1>"
        yield _MESSAGE.read_pair("r<bits>", index)
        yield f"eor r<pair>, r<pair>, r<bits>, lsl #{_P_BITS - 1}"
        yield packed.write_pair("r<pair>", index, dropped)

    description = (
        f"Packs (a + {_H1} - 2^{_P_BITS - 1} m modulo 2^{_P_BITS}) >> {dropped} into fields of"
        f" {bits} bits,\nwhere m has the bits of `message` as its coefficients."
    )
    setup = _in_both_halves("r<h1>", _H1)
    return _conversion(name, description, [packed, _POLYNOMIAL, _MESSAGE], _each_pair(step), setup)


def decrypt(bits: int, name: str) -> Routine:
    packed, dropped = _Fields("packed", bits), _P_BITS - bits
    h2 = (1 << _P_BITS - 2) - (1 << dropped - 1) + _H1

    def step(index: int) -> Iterator[Lines]:
        yield _POLYNOMIAL.read_pair("r<pair>", index)
        yield "uadd16 r<pair>, r<pair>, r<h2>"
        yield packed.read_pair("r<c>", index)
        yield f"lsl r<c>, r<c>, #{dropped}"
        yield "usub16 r<pair>, r<pair>, r<c>"
        yield _MESSAGE.write_pair("r<pair>", index, _P_BITS - 1)

    description = (
        f"The bits of `message` = (a + {h2} - 2^{dropped} c modulo 2^{_P_BITS}) >> {_P_BITS - 1},\n"
        f"where c has the fields of {bits} bits in `packed` as its coefficients."
    )
    setup = _in_both_halves("r<h2>", h2)
    return _conversion(name, description, [_MESSAGE, _POLYNOMIAL, packed], _each_pair(step), setup)


def binomial(bits: int, name: str) -> Routine:
    coins, half = _Fields("coins", bits), bits // 2
    together = 32 // (2 * bits) * 2  # fields in one register

    def step(index: int) -> Iterator[Lines]:
        yield coins.read("r<x>", index, together)
        yield "and r<weights>, r<ones>, r<x>"
        for bit in range(1, half):
            yield from (f"and r<t>, r<ones>, r<x>, lsr #{bit}", "add r<weights>, r<weights>, r<t>")
        for pair in range(0, together, 2):
            yield _shifted("r<t>", "r<weights>", pair * bits)
            yield f"pkhbt r<t>, r<t>, r<t>, lsl #{16 - bits}"
            yield f"and r<minus>, r<mask>, r<t>, lsr #{half}"
            yield from ("and r<plus>, r<mask>, r<t>", "usub16 r<pair>, r<plus>, r<minus>")
            yield _POLYNOMIAL.write_pair("r<pair>", index + pair)

    description = (
        f"The centred binomial sampler. From each field of {bits} bits in `coins`, a coefficient\n"
        "modulo 2^16: the set bits of its lower half less those of its upper half."
    )
    ones = sum(1 << half * each for each in range(2 * together))
    setup = constant("r<ones>", ones), _in_both_halves("r<mask>", (1 << half) - 1)
    body = [step(index) for index in range(0, _PASS, together)]
    return _conversion(name, description, [_POLYNOMIAL, coins], body, setup)


def sized_kernels(
    name: str, cpu: str, summary: str, generate: Callable[[int, str], Routine], *widths: int
) -> dict[int, Kernel]:
    """A kernel for each width of a field, which `name` and `summary` take in their braces."""
    return {
        bits: Kernel(name.format(bits), cpu, summary.format(bits), partial(generate, bits))
        for bits in widths
    }


def unpacking_kernels(name: str, cpu: str) -> dict[int, Kernel]:
    summary = "Unpacking of {} bits a coefficient"
    return sized_kernels(name, cpu, summary, partial(_unpack, cpu == M55), _P_BITS, _Q_BITS)
