"""Programs that run on a board or an emulator: the harness of `run`, and reproducers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Protocol

from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit

Spell = Callable[[Address], str]


class Board(Protocol):
    RAM: range  # every emulated board has these addresses

    def harness_files(self, core: Core) -> dict[str, str]:
        """By name, all but `call.s`."""

    def timed_call(self, in_registers: Sequence[str], stacked: Sequence[str]) -> Iterator[str]:
        """`beatwise_time`, which calls a function with these arguments, and `empty`."""

    def as_bytes(self, instruction: Instruction, raw: bytes) -> str:
        """A line that gives this very encoding."""

    def retargeted(self, instruction: Instruction, raw: bytes) -> str:
        """A line for it on its own, outside any block, that assembles to the size of `raw`."""

    def function_alias(self, name: str, expression: str) -> str: ...
    def commands(self, core: Core) -> Sequence[str]:
        """They build a reproducer and run it."""

    def reproducer(
        self, core: Core, registers: Mapping[Unit, int], watch: Unit | int | None
    ) -> Iterator[str]:
        """What calls `original` and `other` with these, and compares a unit or a word of memory.

        Any other name watches the calls out of the file. The caller adds those two and `memory`.
        """
