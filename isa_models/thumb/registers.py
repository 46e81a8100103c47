"""The registers and status of the M profile, and their names."""

from __future__ import annotations

import re
from functools import cache

from beatwise.isa_models.base.registers import Bank, Register, RegisterFile, TailSize, Unit

R = Bank("r", 16, last_names=("sp", "lr", "pc"))
S = Bank("s", 32)
D = Bank("d", 16, 2, "s")
Q = Bank("q", 8, 4, "s")
BANKS = {bank.name: bank for bank in (R, S, D, Q)}
SP, LR, PC = R.members[13:]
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

_NAMED = {"sb": 9, "sl": 10, "fp": 11, "ip": 12, "sp": 13, "lr": 14, "pc": 15}
_NAMED |= {f"a{n + 1}": n for n in range(4)} | {f"v{n + 1}": n + 4 for n in range(8)}


@cache
def parse_register(text: str) -> Register | None:
    if match := re.fullmatch(r"([rqs])<(\w+)>", text, re.IGNORECASE):
        return Register(BANKS[match[1].lower()], match[2])
    name = text.lower()
    if name in _NAMED:
        return Register(R, _NAMED[name])
    match = re.fullmatch(r"([rsdq])(0|[1-9][0-9]?)", name)
    if match and int(match[2]) < BANKS[match[1]].size:
        return Register(BANKS[match[1]], int(match[2]))
    return None


REGISTERS = RegisterFile(
    word_bits=32,
    general=R,
    floating=S,
    vector=Q,
    stack_pointer=SP,
    link_register=LR,
    program_counter=PC,
    status_widths=STATUS_WIDTHS,
    flags=frozenset(FLAGS),
    zero_flag="Z",
    lane_flags=frozenset(("GE", "P0")),
    sticky=frozenset(("Q", "FPSCR.QC", "FPSCR.EXCEPTIONS")),
    float_mode="FPSCR.MODE",
    tail_size=TailSize("FPSCR.LTPSIZE", 4),
    groups={
        "flags": FLAGS,
        "apsr": (*FLAGS, "Q", "GE"),
        "fpscr": tuple(unit for unit in STATUS_WIDTHS if unit.startswith("FPSCR")),
        "vpr": ("P0",),
    },
    parse=parse_register,
)
CORE_UNITS, FP_UNITS = REGISTERS.general_units, REGISTERS.floating_units
