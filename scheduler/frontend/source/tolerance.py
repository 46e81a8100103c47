"""Stand-ins for what another build holds and beatwise cannot read, such as another core's code."""

from __future__ import annotations

from hashlib import sha256

# A call of this name takes the place of such an instruction. The rest of the name is its digest.
UNREAD = "beatwise_unread_"
# Of Mach-O and COFF. They change no code.
FOREIGN_DIRECTIVES = frozenset(
    (".subsections_via_symbols", ".private_extern", ".no_dead_strip", ".def", ".scl", ".endef")
)


def stand_in(mnemonic: str, operands: str) -> str:
    return UNREAD + sha256(ascii((mnemonic, operands)).encode()).hexdigest()[:16]
