"""Small faults for assembly text, of the kinds that a scheduler or a person makes."""

from __future__ import annotations

import re
from collections.abc import Callable
from random import Random

Lines = list[str]
# Given the lines of a file and the index of an instruction: what replaces that line, if anything.
Mutation = Callable[[Lines, int, Random], Lines | None]

_REGISTER = re.compile(r"\b([rqs])\d+\b")
_NUMBER = re.compile(r"#(-?(?:0x[\da-f]+|\d+))\b(?!\.)")
_CONDITIONS = ["eq", "ne", "hs", "lo", "cs", "cc", "mi", "pl", "hi", "ls", "ge", "lt", "gt", "le"]
_MAY_SET_FLAGS = re.compile(r"\s*(add|adc|sub|sbc|rsb|mov|and|orr|eor|bic|lsl|lsr|asr)(s?)\b")


def is_instruction(line: str) -> bool:
    return re.match(r"\s*[a-z][\w.]*(\s|$)(?!\s*\.req)", line) is not None


def _replace(line: str, match: re.Match[str], text: str) -> str:
    return line[: match.start()] + text + line[match.end() :]


def _operand(lines: Lines, at: int, random: Random) -> Lines | None:
    if not (found := list(_REGISTER.finditer(lines[at]))):
        return None
    old = random.choice(found)
    alike = [match for match in found if match[1] == old[1] and match.start() > old.start()]
    if alike and random.random() < 0.4:
        other = random.choice(alike)
        return [_replace(_replace(lines[at], other, old[0]), old, other[0])]
    used = {match[0] for match in _REGISTER.finditer("\n".join(lines)) if match[1] == old[1]}
    return [_replace(lines[at], old, random.choice(sorted(used)))]


def _number(of_access: bool, steps: tuple[int, ...]) -> Mutation:
    def mutate(lines: Lines, at: int, random: Random) -> Lines | None:
        match = _NUMBER.search(lines[at])
        if match is None or ("[r" in lines[at] or "[sp" in lines[at]) != of_access:
            return None
        return [_replace(lines[at], match, f"#{int(match[1], 0) + random.choice(steps)}")]

    return mutate


def _flags(lines: Lines, at: int, random: Random) -> Lines | None:
    if match := _MAY_SET_FLAGS.match(lines[at]):
        return [_replace(lines[at], match, match[1] + "s" * (not match[2]))]
    if match := re.match(rf"\s*b({'|'.join(_CONDITIONS)})\b", lines[at]):
        return [_replace(lines[at], match, f"b{random.choice(_CONDITIONS)}")]
    return None


def _if_equal(register: str, number: int, operation: str) -> Lines:
    """Applies `operation` with 1 where `register` holds `number`, and leaves the flags alone."""
    spare = "r5" if register == "r4" else "r4"
    return [
        *(
            f"push {{{spare}}}",
            f"movw {spare}, #{number & 0xFFFF}",
            f"movt {spare}, #{number >> 16}",
        ),
        *(f"eor {spare}, {spare}, {register}", f"clz {spare}, {spare}"),
        *(f"{operation} {register}, {register}, {spare}, lsr #5", f"pop {{{spare}}}"),
    ]


def _one_value(lines: Lines, at: int, random: Random) -> Lines | None:
    """Spoils a loaded word if it has one value in 2^32."""
    number = random.getrandbits(32)
    if match := re.match(r"\s*ldrd?(?:\.w)? +(r\d+),", lines[at]):
        return [lines[at], *_if_equal(match[1], number, "eor")]
    if match := re.match(r"\s*vldrw\.u32 +(q\d),", lines[at]):
        lane = f"{match[1]}[{random.randrange(4)}]"
        spoiled = [f"vmov r6, {lane}", *_if_equal("r6", number, "eor"), f"vmov {lane}, r6"]
        return [lines[at], "push {r6}", *spoiled, "pop {r6}"]
    return None


def _is_start_of_loops(lines: Lines, at: int) -> bool:
    """Every subject saves registers first, and takes its count in r3."""
    loops = any(re.match(r"\s*(le|letp|bne)\b", line) for line in lines)
    return loops and lines[at].lstrip().startswith("push")


def _loop_count(lines: Lines, at: int, random: Random) -> Lines | None:
    change = random.choice(("add r3, r3, #1", "sub r3, r3, #1", "bic r3, r3, #1", "orr r3, r3, #2"))
    return [lines[at], change] if _is_start_of_loops(lines, at) else None


def _one_count(lines: Lines, at: int, random: Random) -> Lines | None:
    change = _if_equal("r3", random.randrange(5, 70), random.choice(("add", "sub")))
    return [lines[at], *change] if _is_start_of_loops(lines, at) else None


MUTATIONS: dict[str, Mutation] = {
    "operand": _operand,
    "offset": _number(True, (-16, -8, -4, 4, 8, 16)),
    "immediate": _number(False, (-1, 1, 4)),
    "flags": _flags,
    "dropped": lambda lines, at, random: [],
    "doubled": lambda lines, at, random: [lines[at]] * 2,
    "loop count": _loop_count,
    "one value": _one_value,
    "one count": _one_count,
}
KINDS = ("order", *MUTATIONS)


def mutate(text: str, function: str, kind: str, random: Random) -> str | None:
    """`text` with one fault of this kind in `function`, if there is a place for one."""
    lines = text.splitlines()
    start = next(at for at, line in enumerate(lines) if line.rstrip().endswith(f"{function}:"))
    places = [at for at in range(start + 1, len(lines)) if is_instruction(lines[at])]
    for at in random.sample(places, len(places)):
        if kind == "order":
            moved = lines[at + 1 : at + 1 + random.randint(1, 3)]
            fits = moved and all(map(is_instruction, moved))
            new, end = ([*moved, lines[at]] if fits else None), at + 1 + len(moved)
        else:
            new, end = MUTATIONS[kind](lines, at, random), at + 1
        if new is not None and [own.strip() for own in new] != [o.strip() for o in lines[at:end]]:
            return "\n".join([*lines[:at], *new, *lines[end:], ""])
    return None
