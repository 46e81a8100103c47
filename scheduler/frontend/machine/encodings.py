"""Accepts an encoding only if LLVM assembles its text to the same bytes.

Capstone reads many UNPREDICTABLE encodings as their well-formed neighbours: those with a wrong
should-be-zero bit, say, or with a list that runs past the last register.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from beatwise.frontend.machine.decode import error_at
from beatwise.frontend.machine.elf import Image, read_image
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.target import Target
from beatwise.support.toolchain import AssemblerError, assemble

_SLOT = 32  # bytes for one instruction with the block that it opens


def check_encodings(instructions: Iterable[Located], image: Image) -> None:
    target, decoder = image.target, image.target.decoder
    users: dict[bytes, Located] = {}
    for located in instructions:
        base, offset = located.address
        users.setdefault(image.sections[base].content[offset : offset + located.size], located)
    spellings = {raw: decoder.spellings(raw, at.instruction) for raw, at in users.items()}
    confirmed = {raw for raw, lines in spellings.items() if not lines}
    for choice in range(max(map(len, spellings.values()), default=0)):
        rest = {raw: own for raw, own in spellings.items() if raw not in confirmed and own[choice:]}
        confirmed |= _given_by_llvm({raw: own[choice] for raw, own in rest.items()}, target)
    for raw, located in users.items():
        if raw not in confirmed:
            message = (
                f"{decoder.spell_encoding(raw)} is not how assemblers encode "
                f"'{decoder.text_of(raw)}', so its effect may be UNPREDICTABLE"
            )
            raise error_at(located.address, message, located.origin)


def _given_by_llvm(lines: Mapping[bytes, str], target: Target) -> set[bytes]:
    """The encodings that their own line assembles to."""
    if not lines:
        return set()
    text = "".join(f"{line}; .balign {_SLOT}, 0\n" for line in lines.values())
    try:
        content = assemble(f"{target.dialect.PREAMBLE}; {text}", target.core)
    except AssemblerError as error:
        refused = {diagnostic.line for diagnostic in error.diagnostics}
        rest = {raw: lines[raw] for number, raw in enumerate(lines, 1) if number not in refused}
        if len(rest) == len(lines):
            raise
        return _given_by_llvm(rest, target)
    code = read_image(content, "the encodings", target).sections[".text"].content
    canonical = target.decoder.canonical
    return {raw for slot, raw in enumerate(lines) if code.startswith(canonical(raw), slot * _SLOT)}
