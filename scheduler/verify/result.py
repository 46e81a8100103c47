"""What a proof attempt returns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from beatwise.frontend.contract.model import Contract
from beatwise.isa_models.base.registers import Unit
from beatwise.support.errors import Origin
from beatwise.support.verdict import SEVERITY, Side, Verdict

CALLS = "calls"  # as `Counterexample.watch`: the calls out of the file, with their arguments


@dataclass(frozen=True)
class Counterexample:
    """An input on which the two programs differ, and the first difference."""

    function: str
    registers: Mapping[Unit, int]  # on entry; those left out are zero
    memory: Mapping[int, int]  # address of a word -> its value on entry; the rest is zero
    symbols: Mapping[str, int]  # where this input takes data and outside symbols to lie
    footprint: tuple[range, ...]  # the words that either program reads or writes
    fits_in_ram: bool  # whether a reproducer can set up all those words
    passes: int  # of the original's busiest loop; 0 if it enters none
    location: str  # "r4", "q2[1]", "memory at 0x20000010", "a load at 0x20000040 that ..."
    watch: Unit | int | None  # the unit or the word of memory that shows it after the call
    original: Side
    other: Side
    cause: Side | None = None  # where the other first computes what the original never does
    breach: bool = False  # the results agree, but not the accesses or what is left behind

    _WORDS_SHOWN = 12

    @property
    def summary(self) -> str:
        passes = f", with {self.passes} {'pass' if self.passes == 1 else 'passes'} of the loop"
        return f"the programs differ in {self.location}{passes if self.passes else ''}"

    def describe(self) -> str:
        return "\n".join([f"{self.function}: {self.summary}", *self.details()])

    def details(self) -> list[str]:
        lines = []
        for name, side in (("original", self.original), ("other", self.other)):
            parts = [] if side.value is None else [f"{side.value:#010x}"]
            parts += [f"at {side.place}"] if side.place else []
            lines += [f"  {name + ':':<9} {' '.join(parts)}"] if parts else []
        if self.cause is not None:
            lines.append(f"  the other goes astray at {self.cause.place}")
        registers = " ".join(f"{unit}={value:#x}" for unit, value in self.registers.items())
        lines.append(f"  on entry: {registers} (other registers are 0)")
        words = [f"[{address:#x}]={value:#x}" for address, value in sorted(self.memory.items())]
        if len(words) > self._WORDS_SHOWN:
            words[self._WORDS_SHOWN :] = [f"and {len(words) - self._WORDS_SHOWN} more words"]
        lines.append(f"  memory:   {' '.join(words)} (the rest is 0)" if words else "  memory:   0")
        symbols = " ".join(f"{name}={address:#x}" for name, address in self.symbols.items())
        return [*lines, f"  symbols:  {symbols}"] if symbols else lines


@dataclass(frozen=True)
class FunctionProof:
    name: str
    verdict: Verdict
    contract: Contract
    reason: str = ""  # how it was proved, or where the proof stopped
    counterexample: Counterexample | None = None
    hint: str = ""  # a stronger contract under which it is proved, as a sentence
    origin: Origin | None = None  # where the function starts in the other program
    partner: str | None = None  # its name there; None for data, and for a function that is absent
    identical: bool = False  # instruction for instruction
    breach: bool = False  # it breaks a promise other than to compute the same
    stack_growth: int | None = 0  # in bytes, with its callees; None if sp moves by no constant
    code_bytes: tuple[int, int] | None = None  # of its own, in the original and in the other

    def describe(self) -> str:
        lines = [f"{self.name}: {self.verdict}: {self.reason}"]
        lines += self.counterexample.details() if self.counterexample else []
        return "\n".join([*lines, f"  hint: {self.hint}"] if self.hint else lines)


@dataclass(frozen=True)
class Proof:
    assumptions: tuple[str, ...]
    functions: tuple[FunctionProof, ...]
    obligations: tuple[str, ...] = ()  # what Z3 found unsatisfiable, each an SMT-LIB script

    @property
    def verdict(self) -> Verdict:
        verdicts = (function.verdict for function in self.functions)
        return max(verdicts, key=SEVERITY.index, default=Verdict.PROVED)

    @property
    def counterexample(self) -> Counterexample | None:
        return next((each.counterexample for each in self.functions if each.counterexample), None)
