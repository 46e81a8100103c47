"""A calling convention, and what the platform keeps for itself."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from beatwise.isa_models.base.registers import RegisterFile, Unit


@dataclass(frozen=True, eq=False)
class Abi:
    name: str
    registers: RegisterFile
    general_arguments: tuple[Unit, ...]  # in their order; they hold results too
    floating_arguments: tuple[Unit, ...]
    callee_saved: frozenset[Unit]
    scratch: Unit  # neither an argument nor saved
    platform: frozenset[Unit]  # an interrupt may read these at any time
    lasting_status: frozenset[Unit]  # outlasts a call or a return; the rest is undefined there
    stack_alignment: int  # at a call
    device_start: int  # addresses from here up are those of devices
    code_bit: int  # set in every pointer to code

    @cached_property
    def arguments(self) -> frozenset[Unit]:
        return frozenset((*self.general_arguments, *self.floating_arguments))

    @cached_property
    def call_reads(self) -> frozenset[Unit]:
        return self.arguments | self.lasting_status | {self.registers.sp}

    @cached_property
    def always_live(self) -> frozenset[Unit]:
        return frozenset((self.registers.sp, self.registers.tail_size.unit))

    @cached_property
    def call_overwrites(self) -> frozenset[Unit]:
        kept = self.callee_saved | {self.registers.tail_size.unit}
        return frozenset(self.registers.units) - kept
