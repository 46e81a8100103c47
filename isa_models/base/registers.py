"""Registers and the units of state that they are made of."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, cached_property

# A unit is the smallest piece of state, named by a string: "r0" to "r12", "sp", "lr",
# "s0" to "s31", a key of STATUS_WIDTHS, or a word of a symbolic register ("q<acc>.2").
Unit = str

STATUS_WIDTHS: dict[Unit, int] = {
    "N": 1,
    "Z": 1,
    "C": 1,
    "V": 1,
    "Q": 1,
    "GE": 4,
    "P0": 16,
    "FPSCR.N": 1,
    "FPSCR.Z": 1,
    "FPSCR.C": 1,  # also the carry of vadc
    "FPSCR.V": 1,
    "FPSCR.QC": 1,
    "FPSCR.EXCEPTIONS": 8,  # the cumulative bits 0 to 7
    "FPSCR.MODE": 8,  # bits 19 to 26: FZ16, RMode, FZ, DN, AHP
    "FPSCR.LTPSIZE": 3,  # 4 outside tail-predicated loops
}
FLAGS: tuple[Unit, ...] = ("N", "Z", "C", "V")
BANK_SIZES = {"r": 16, "s": 32, "d": 16, "q": 8}
BANK_WORDS = {"r": 1, "s": 1, "d": 2, "q": 4}


@dataclass(frozen=True)
class Register:
    """A physical register (`index` is its number) or a symbolic one (`index` is its name)."""

    bank: str
    index: int | str

    @property
    def symbolic(self) -> bool:
        return isinstance(self.index, str)

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        words = BANK_WORDS[self.bank]
        if words == 1:
            return (str(self),)
        if isinstance(self.index, str):
            return tuple(f"{self}.{word}" for word in range(words))
        return tuple(f"s{self.index * words + word}" for word in range(words))

    def __str__(self) -> str:
        if isinstance(self.index, str):
            return f"{self.bank}<{self.index}>"
        if self.bank == "r" and self.index >= 13:
            return ("sp", "lr", "pc")[self.index - 13]
        return f"{self.bank}{self.index}"


SP, LR, PC = Register("r", 13), Register("r", 14), Register("r", 15)
CORE_UNITS: tuple[Unit, ...] = tuple(str(Register("r", index)) for index in range(15))
FP_UNITS: tuple[Unit, ...] = tuple(f"s{index}" for index in range(32))
ALL_UNITS: tuple[Unit, ...] = (*CORE_UNITS, *FP_UNITS, *STATUS_WIDTHS)

_NAMED = {"sb": 9, "sl": 10, "fp": 11, "ip": 12, "sp": 13, "lr": 14, "pc": 15}
_NAMED |= {f"a{n + 1}": n for n in range(4)} | {f"v{n + 1}": n + 4 for n in range(8)}


@cache
def parse_register(text: str) -> Register | None:
    """The register that `text` names, in any letter case, or None."""
    if match := re.fullmatch(r"([rqs])<(\w+)>", text, re.IGNORECASE):
        return Register(match[1].lower(), match[2])
    name = text.lower()
    if name in _NAMED:
        return Register("r", _NAMED[name])
    match = re.fullmatch(r"([rsdq])(0|[1-9][0-9]?)", name)
    if match and int(match[2]) < BANK_SIZES[match[1]]:
        return Register(match[1], int(match[2]))
    return None


def unit_width(unit: Unit) -> int:
    return STATUS_WIDTHS.get(unit, 32)
