"""Accepts an encoding only if LLVM assembles its text to the same bytes.

Capstone reads many UNPREDICTABLE encodings as their well-formed neighbours: those with a wrong
should-be-zero bit, say, or with a list that runs past the last register.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from beatwise.frontend.machine.decode import canonical, error_at, spell_encoding, text_of
from beatwise.frontend.machine.elf import Image, read_image
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.timing_classes import TimingClass
from beatwise.support.toolchain import AssemblerError, assemble

_SLOT = 32  # bytes for one instruction with the block that it opens
_PLAIN_BRANCHES = ("b", "bl", "cbz", "cbnz")


def check_encodings(instructions: Iterable[Located], image: Image, core: Core) -> None:
    users: dict[bytes, Located] = {}
    for located in instructions:
        if not _every_bit_counts(located.instruction):
            base, offset = located.address
            users.setdefault(image.sections[base].content[offset : offset + located.size], located)
    texts = {raw: _line(raw, located.instruction) for raw, located in users.items()}
    confirmed = _given_by_llvm(texts, core)
    rest = {raw: _respelled(text) for raw, text in texts.items() if raw not in confirmed}
    confirmed |= _given_by_llvm(rest, core)
    for raw, located in users.items():
        if raw not in confirmed:
            message = (
                f"{spell_encoding(raw)} is not how assemblers encode "
                f"'{text_of(raw)}', so its effect may be UNPREDICTABLE"
            )
            raise error_at(located.address, message, located.origin)


def _every_bit_counts(instruction: Instruction) -> bool:
    form = instruction.form
    return form.timing is TimingClass.IT or form.mnemonic in _PLAIN_BRANCHES


def _line(raw: bytes, instruction: Instruction) -> str:
    """Text that assembles without its neighbours."""
    members = (f"vorr{arm} q0, q0, q0" for arm in instruction.form.block)
    # Capstone names the lane of a Q register even where the core has only D registers.
    text = (
        replace(instruction, condition=None).text if "lane" in instruction.named else text_of(raw)
    )
    return "; ".join((text, *members, f".balign {_SLOT}, 0"))


def _respelled(line: str) -> str:
    """The spelling of the other valid encoding, where capstone prints two alike."""
    return re.sub(r"^pop \{(\w+)\}", r"ldr \1, [sp], #4", line).replace(", #0]", ", #-0]")


def _given_by_llvm(lines: Mapping[bytes, str], core: Core) -> set[bytes]:
    """The encodings that their own line assembles to."""
    if not lines:
        return set()
    try:
        content = assemble(".syntax unified; .thumb; " + "\n".join(lines.values()) + "\n", core)
    except AssemblerError as error:
        refused = {diagnostic.line for diagnostic in error.diagnostics}
        rest = {raw: lines[raw] for number, raw in enumerate(lines, 1) if number not in refused}
        if len(rest) == len(lines):
            raise
        return _given_by_llvm(rest, core)
    code = read_image(content, "the encodings").sections[".text"].content
    return {raw for slot, raw in enumerate(lines) if code.startswith(canonical(raw), slot * _SLOT)}
