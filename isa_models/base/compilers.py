"""What GCC and clang say in an architecture's own terms."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from beatwise.isa_models.base.registers import Unit


@dataclass(frozen=True, eq=False)
class Compilers:
    numbered: tuple[Unit, ...]  # by GCC's numbers
    # The starts of options
    unmodelled: tuple[str, ...]  # another byte order or calling convention
    platform_bases: tuple[str, ...]  # with these, the platform's register holds an address
    # Lines of assembly
    platform_is_free: re.Pattern[str]  # clang's
    floats_in_registers: re.Pattern[str]
    stack_arguments_in_place: re.Pattern[str]  # GCC's: the function pushes none below them
    handles_exceptions: re.Pattern[str]
    vector_access: re.Pattern[str]
    # LLVM's names
    conventions: Mapping[str, bool]  # whether each passes floats in their own registers
    ordering_intrinsics: re.Pattern[str]
