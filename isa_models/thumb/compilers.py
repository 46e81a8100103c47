"""What GCC and clang say of Thumb code."""

from __future__ import annotations

import re

from beatwise.isa_models.base.compilers import Compilers
from beatwise.isa_models.thumb.registers import CORE_UNITS, FP_UNITS

COMPILERS = Compilers(
    numbered=(*CORE_UNITS[:13], "sp", "lr", "pc", *FP_UNITS),
    unmodelled=("-mbig-endian", "-EB", "-mabi=apcs", "-mabi=atpcs", "-mabi=iwmmxt"),
    platform_bases=("-msingle-pic-base", "-mfdpic", "-frwpi"),
    platform_is_free=re.compile(r"^\t\.eabi_attribute\s+14, 0\b", re.M),  # Tag_ABI_PCS_R9_use
    floats_in_registers=re.compile(r"^\t\.eabi_attribute\s+28, 1\b", re.M),  # Tag_ABI_VFP_args
    stack_arguments_in_place=re.compile(r"^\t@ args = \d+, pretend = 0,", re.M),
    handles_exceptions=re.compile(r"^\t\.handlerdata\b", re.M),
    vector_access=re.compile(r"v(?:ld|st)[rm24]|\.inst", re.I),
    conventions={"arm_aapcscc": False, "arm_aapcs_vfpcc": True},
    ordering_intrinsics=re.compile(
        r"@llvm\.arm\.(?:[di]sb|dmb|hint|dbg|(?:ld[ar]|st[lr]|clr)ex|m[cr]{2}|cdp|ldc|stc|cde)"
    ),
)
