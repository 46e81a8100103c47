"""Code that aligns its own stack. It is checked once for each way in which sp may be aligned."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from beatwise.isa_models.base.word import ones

_WORD_BYTES, _LONGEST_PERIOD = 4, 64


class Masked(NamedTuple):
    is_pointer: bool  # whether `value` counts from sp on entry
    value: int


@dataclass
class StackAlignment:
    residue: int = 0  # the low bits of sp on entry
    period: int = _WORD_BYTES  # the code has seen no more of sp than its remainder by this

    def masked(self, offset: int, mask: int) -> Masked | None:
        """`(sp + offset) & mask`, for a mask that keeps or clears low bits only."""
        low_bits = min(mask, mask ^ ones(32))
        if low_bits >= _LONGEST_PERIOD:
            return None
        self.period = max(self.period, 1 << low_bits.bit_length())
        bits = self.residue + offset & low_bits
        return Masked(False, bits) if low_bits == mask else Masked(True, offset - bits)


def stack_alignments() -> Iterator[StackAlignment]:
    """Each must be used before the next is asked for. There is only one unless sp is masked."""
    residue, period = 0, _WORD_BYTES
    while residue < period:
        yield (alignment := StackAlignment(residue))
        residue, period = residue + _WORD_BYTES, max(period, alignment.period)
