"""The rings in which integers are multiplied, and what all their routines share."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.kernels.m3.fermat import Fermat
from beatwise.kernels.m3.field import Field, Range
from beatwise.kernels.m3.plantard import Plantard
from beatwise.kernels.model import require
from beatwise.kernels.text import Lines, code

CHUNK_BITS = 11
CHUNK = Range(0, (1 << CHUNK_BITS) - 1)
LENGTHS = (192, 384, 768)
# By the length n: the prime that goes with the Fermat prime, and the RSA size that they serve.
PRIMES = {384: 12289, 768: 25601}
RSA_BITS = {384: 2048, 768: 4096}


def field_of(q: int) -> Field:
    return Fermat() if q == Fermat.q else Plantard(q)


def check_length(n: int) -> None:
    require(n in LENGTHS, f"n = {n} must be one of {', '.join(map(str, LENGTHS))}")


def words_of(chunks: int) -> int:
    return chunks * CHUNK_BITS // 32


def passes_of(n: int, per_pass: int) -> int:
    whole = 0 < n < 1 << 16 and n % per_pass == 0
    require(whole, f"n = {n} must be a positive multiple of {per_pass} below 65536")
    return n // per_pass


def loop(label: str, passes: int, body: Lines, counter: str = "r<count>") -> Lines:
    count = [f"subs {counter}, {counter}, #1", f"bne {label}"]
    return [f"movw {counter}, #{passes}", f"{label}:", body, count]


def macros_for(body: Lines, macros: Sequence[str]) -> str:
    """Those of `macros` that `body` needs. A macro calls only earlier ones."""
    needed: list[str] = []
    for macro in reversed(macros):
        name = macro.partition(".macro ")[2].split()[0]
        if any(line.split()[:1] == [name] for line in code([body, needed]).splitlines()):
            needed.insert(0, macro.strip())
    return "\n\n".join(needed)
