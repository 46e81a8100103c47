"""What a proof attempt returns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from beatwise.contract import Contract
from beatwise.errors import Origin
from beatwise.isa_models.registers import Unit


class Verdict(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"  # a difference was replayed concretely, or a routine or table differs
    BOUNDED = "bounded"  # proved only for small trip counts
    UNKNOWN = "unknown"


SEVERITY = (Verdict.PROVED, Verdict.BOUNDED, Verdict.UNKNOWN, Verdict.REFUTED)


@dataclass(frozen=True)
class Counterexample:
    """An input on which the two programs differ, and the first difference."""

    function: str
    registers: Mapping[Unit, int]  # on entry; those left out are zero
    memory: Mapping[int, int]  # address of a word -> its value on entry; the rest is zero
    location: str  # "r4", "q2[1]", "memory at 0x20000010", "a load of 4 bytes at 0x20000040"
    original_value: int | None  # None where there is no value to show
    other_value: int | None
    original_origin: Origin | None = None
    other_origin: Origin | None = None

    _WORDS_SHOWN = 12

    def describe(self) -> str:
        lines = [f"{self.function}: the programs differ in {self.location}"]
        for side, value, origin in (
            ("original", self.original_value, self.original_origin),
            ("other", self.other_value, self.other_origin),
        ):
            parts = [] if value is None else [f"{value:#010x}"]
            if origin is not None:
                parts.append(f"at {origin}: {origin.text.strip()}".rstrip(": "))
            if parts:
                lines.append(f"  {side + ':':<9} {' '.join(parts)}")
        registers = " ".join(f"{unit}={value:#x}" for unit, value in self.registers.items())
        lines.append(f"  on entry: {registers} (other registers are 0)")
        words = [f"[{address:#x}]={value:#x}" for address, value in sorted(self.memory.items())]
        if len(words) > self._WORDS_SHOWN:
            words[self._WORDS_SHOWN :] = [f"and {len(words) - self._WORDS_SHOWN} more words"]
        lines.append(f"  memory:   {' '.join(words)} (the rest is 0)" if words else "  memory:   0")
        return "\n".join(lines)


@dataclass(frozen=True)
class FunctionProof:
    name: str
    verdict: Verdict
    contract: Contract
    reason: str = ""  # how it was proved, or where the proof stopped
    counterexample: Counterexample | None = None
    hint: str = ""  # a stronger contract under which it is proved, as a sentence


@dataclass(frozen=True)
class Proof:
    verdict: Verdict  # the worst of the functions': refuted, then unknown, then bounded
    assumptions: tuple[str, ...]
    functions: tuple[FunctionProof, ...]
    counterexample: Counterexample | None = None  # the first of the functions'
    obligations: tuple[str, ...] = ()  # what Z3 found unsatisfiable, each an SMT-LIB script
