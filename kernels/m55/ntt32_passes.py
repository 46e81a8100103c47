"""Loops that run a network over all coefficients of a polynomial, and their tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from beatwise.kernels.m55.ntt32_networks import Network, Step
from beatwise.kernels.text import Lines, address, table

_VECTOR = 16
_PARTS = ("root", "scaled")
_REACH = 1024  # the bytes that the offsets of one pointer span
_FREE_REGISTERS = 10  # core registers, besides the count, two pointers and the modulus


@dataclass(frozen=True)
class Pass:
    network: Network
    lines: Lines
    table: Lines


def across_vectors(label: str, network: Network, n: int, data: str) -> Pass:
    """Butterflies between whole vectors, with constants in core registers."""
    blocks, radix = len(network.constants), len(network.inputs)
    stride = 4 * n // blocks // radix
    if blocks > 1 and stride <= 2 * _VECTOR:
        lines = _block_by_block(label, network, stride, data)
    else:
        lines = _column_by_column(label, network, stride, data)
    return _pass(label, network, lines, lanes=1)


def within_vectors(label: str, network: Network, gathers: bool, scatters: bool) -> Pass:
    """The last two layers, with one block in each lane.

    Memory holds 16 coefficients in their order on a side that `gathers` or `scatters`, and as
    the transposed 4 x 4 matrix otherwise.
    """

    def fetch(factor: str) -> Lines:
        return [f"vldrw.u32 q<{part}{factor}>, [r<twiddles>], #{_VECTOR}" for part in _PARTS]

    def transfer(verb: str, pointer: str, transposes: bool) -> Lines:
        vectors = [f"q<{name}>" for name in network.inputs]
        if transposes:
            group = "{" + ", ".join(vectors) + "}"
            return [f"v{verb}4{k}.32 {group}, [{pointer}]{'!' * (k == 3)}" for k in range(4)]
        plain = {"ld": "vldrw.u32", "st": "vstrw.32"}[verb]
        return [f"{plain} {vector}, [{pointer}], #{_VECTOR}" for vector in vectors]

    body = [
        transfer("ld", "r<from>", gathers),
        _steps(network, (), (), fetch, "q"),
        transfer("st", "r<to>", scatters),
    ]
    lines = ["mov r<from>, r0", "mov r<to>, r0", loop(label, len(network.constants) // 4, body)]
    return _pass(label, network, lines, lanes=4)


def reversing(label: str, network: Network) -> Pass:
    """One layer from r1 to r0, which also reverses the lanes of each vector."""
    stores = [f"[r0, #{_VECTOR * index}]" for index in range(len(network.outputs))]
    body = [
        _steps(network, ["[r1, q<lower>]", "[r1, q<upper>]"], stores, _fetch(network), "r"),
        f"add r1, r1, #{2 * _VECTOR}",
        f"add r0, r0, #{len(stores) * _VECTOR}",
        _next_constants(network),
    ]
    lines = [
        f"mov r<offset>, #{2 * _VECTOR - 4}",
        "vddup.u32 q<upper>, r<offset>, #4",
        "vddup.u32 q<lower>, r<offset>, #4",
        loop(label, len(network.constants), body),
    ]
    return _pass(label, network, lines, lanes=1)


def loop(label: str, count: int, body: Lines) -> Lines:
    return [f"mov r<count>, #{count}", f"{label}:", body, f"le r<count>, {label}"]


def _block_by_block(label: str, network: Network, stride: int, data: str) -> Lines:
    """Blocks are so short that one pass of the loop does a whole one."""
    radix = len(network.inputs)
    columns = [
        [f"[r<at>, #{column + stride * index}]" for index in range(radix)]
        for column in range(0, stride, _VECTOR)
    ]
    fetches = [_fetch(network), lambda _: ()]
    body = [
        [_steps(network, at, at, fetch, "r") for at, fetch in zip(columns, fetches, strict=False)],
        f"add r<at>, r<at>, #{radix * stride}",
        _next_constants(network),
    ]
    return [f"mov r<at>, {data}", loop(label, len(network.constants), body)]


def _column_by_column(label: str, network: Network, stride: int, data: str) -> Lines:
    """An inner loop over the vectors of a block, whose most used constants stay in registers."""
    blocks, radix = len(network.constants), len(network.inputs)
    group = min(radix, max(_REACH // stride, 1))
    # One offset is a vector, so that this access can also move the pointer.
    centre = stride * (group // 2) - _VECTOR if group > 1 else 0
    pointers = [f"r<at{index}>" for index in range(radix // group)]
    places = [f"[{at}, #{stride * index - centre}]" for at in pointers for index in range(group)]
    held = _held(network, _FREE_REGISTERS - (len(pointers) - 1) - 2 * (blocks > 1))
    fetch = _fetch(network)
    body = [
        _steps(network, places, places, lambda name: () if name in held else fetch(name), "r"),
        [f"add {at}, {at}, #{_VECTOR}" for at in pointers],
    ]
    start = [f"addw {at}, {data}, #{k * group * stride + centre}" for k, at in enumerate(pointers)]
    inner = [[fetch(name) for name in held], loop(label, stride // _VECTOR, body)]
    if blocks == 1:
        return [start, inner]
    return [
        start,
        f"mov r<blocks>, #{blocks}",
        f"{label}_block:",
        inner,
        [f"addw {at}, {at}, #{(radix - 1) * stride}" for at in pointers],
        _next_constants(network),
        "subs r<blocks>, r<blocks>, #1",
        f"bne {label}_block",
    ]


def _held(network: Network, registers: int) -> list[str]:
    """If not all constants fit, two pairs of registers stay free for the others to pass through."""
    uses = Counter(step.factor for step in network.steps if step.factor)
    count = len(uses) if 2 * len(uses) <= registers else max(registers // 2 - 2, 0)
    return [name for name, _ in uses.most_common(count)]


def _steps(
    network: Network,
    loads: Sequence[str],
    stores: Sequence[str],
    fetch: Callable[[str], Lines],
    kind: str,
) -> Lines:
    """Loads each vector and constant where it is first needed, and stores results at once."""
    unread = dict(zip(network.inputs, loads, strict=False))
    places = dict(zip(network.outputs, stores, strict=False))
    last = {name: at for at, step in enumerate(network.steps) for name in step.written}
    factors = [step.factor for step in network.steps]
    macros = [step.macro for step in network.steps]
    lines: list[Lines] = []
    for at, step in enumerate(network.steps):
        lines += [f"vldrw.u32 q<{v}>, {unread.pop(v)}" for v in step.vectors if v in unread]
        if step.factor and factors.index(step.factor) == at:
            lines.append(fetch(step.factor))
        if step.macro == "plantard_multiply" and macros.index(step.macro) == at:
            lines += ["vdup.32 q<modulus>, r<q>"]
        lines.append(_call(step, kind))
        done = [name for name in step.written if name in places and last[name] == at]
        lines += [f"vstrw.32 q<{name}>, {places[name]}" for name in done]
    return lines


def _call(step: Step, kind: str) -> str:
    constants = [f"{kind}<{part}{step.factor}>" for part in _PARTS if step.factor]
    return f"{step.macro} " + ", ".join([*(f"q<{name}>" for name in step.vectors), *constants])


def _fetch(network: Network) -> Callable[[str], Lines]:
    offsets = {name: 8 * index for index, name in enumerate(network.factors)}
    return lambda name: f"ldrd r<root{name}>, r<scaled{name}>, [r<twiddles>, #{offsets[name]}]"


def _next_constants(network: Network) -> str:
    return f"add r<twiddles>, r<twiddles>, #{8 * len(network.factors)}"


def _pass(label: str, network: Network, lines: Lines, lanes: int) -> Pass:
    twiddles = f"{label}_twiddles"
    words = table(twiddles, 32, _words(network, lanes), alignment=8)
    if lanes > 1:  # Loads from here then never wait for the bank of a store to aligned data.
        words = [".balign 16", ".space 8", *words]
    return Pass(network, [address("r<twiddles>", twiddles), lines], words)


def _words(network: Network, lanes: int) -> Iterator[int]:
    for first in range(0, len(network.constants), lanes):
        for name in network.factors:
            pairs = [block[name] for block in network.constants[first : first + lanes]]
            yield from (word for part in zip(*pairs, strict=True) for word in part)
