"""What proofs and checks conclude."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from beatwise.support.errors import Origin


class Verdict(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"  # a difference was replayed concretely, or a routine or table differs
    BOUNDED = "bounded"  # proved only for small trip counts
    UNKNOWN = "unknown"


SEVERITY = (Verdict.PROVED, Verdict.BOUNDED, Verdict.UNKNOWN, Verdict.REFUTED)


@dataclass(frozen=True)
class Side:
    """What one program leaves at a difference, and the instruction that put it there."""

    value: int | None = None
    origin: Origin | None = None  # None in an object file
    instruction: str | None = None  # as decoded, with its address

    @property
    def place(self) -> str:
        if self.origin is None:
            return self.instruction or ""
        code = " ".join(self.origin.text.partition("//")[0].split())
        text, step = f"{self.origin}: {code}".rstrip(": "), self.origin
        while step.parent is not None:
            text, step = f"{text} ({step.via} from {step.parent})", step.parent
        return text
