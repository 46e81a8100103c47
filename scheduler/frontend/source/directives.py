"""The directives that pass through to the assembler: their kind, and how many bytes they give."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from beatwise.frontend.source.lines import CHARACTER, NAME, STRING
from beatwise.frontend.source.model import StatementKind
from beatwise.frontend.source.symbols import Symbols
from beatwise.support.errors import Origin


def _dotted(names: str) -> list[str]:
    return [f".{name}" for name in names.split()]


_ITEM_BYTES = {
    name: size
    for size, names in (
        (1, "byte dc.b"),
        (2, "hword short 2byte dc.w dc float16 inst.n"),
        (4, "word long int 4byte dc.l dc.a float single inst.w"),
        (8, "quad 8byte double"),
        (16, "octa"),
    )
    for name in _dotted(names)
}
_STRING_TERMINATORS = {".ascii": 0, ".asciz": 1, ".string": 1}
_SPACES = _dotted("space skip zero")
_POWER_ALIGNMENTS = _dotted("align p2align p2alignw p2alignl")
_BYTE_BOUNDS = _dotted("balign balignw balignl org")
_OTHER_DATA = _dotted(
    "fill even ltorg pool inst incbin uleb128 sleb128 text data bss section pushsection"
    " popsection previous subsection"
)
_FRAME = _dotted(
    "size fnstart fnend save vsave pad setfp movsp cantunwind personality personalityindex"
    " handlerdata unwind_raw reloc cfi_sections cfi_startproc cfi_endproc cfi_def_cfa"
    " cfi_def_cfa_offset cfi_def_cfa_register cfi_adjust_cfa_offset cfi_offset cfi_rel_offset"
    " cfi_val_offset cfi_register cfi_restore cfi_undefined cfi_same_value cfi_remember_state"
    " cfi_restore_state cfi_return_column cfi_signal_frame cfi_escape cfi_personality cfi_lsda"
)
LINKAGE = frozenset(
    _dotted("global globl local weak weakref hidden protected internal extern type size")
)
_OTHER = _dotted(
    "thumb thumb_func thumb_set eabi_attribute file loc ident comm lcomm symver addrsig addrsig_sym"
)
KINDS = (
    dict.fromkeys([*LINKAGE, *_OTHER], StatementKind.DIRECTIVE)
    | dict.fromkeys(_FRAME, StatementKind.FRAME)
    | dict.fromkeys([*_ITEM_BYTES, *_STRING_TERMINATORS, *_OTHER_DATA], StatementKind.DATA)
    | dict.fromkeys([*_SPACES, *_POWER_ALIGNMENTS, *_BYTE_BOUNDS], StatementKind.DATA)
)
# They change no instruction or data, and LLVM does not know them all. --cpu names the core.
LEFT_OUT = frozenset(
    _dotted(
        "func endfunc print warning list nolist title sbttl psize eject force_thumb noaltmacro"
        " loc_mark_labels cpu arch arch_extension object_arch fpu pacspval"
    )
)
TAKE_REGISTERS = frozenset(
    _dotted(
        "save vsave setfp movsp cfi_def_cfa cfi_def_cfa_register cfi_offset cfi_rel_offset"
        " cfi_val_offset cfi_register cfi_restore cfi_undefined cfi_same_value cfi_return_column"
    )
)
REFUSED = {
    ".altmacro": "`.altmacro` is not supported; write `\\name` for parameters, `\\@` for labels",
    ".eqv": "`.eqv` is not supported, nor does LLVM know it; use `.equ` or a macro",
    ".dn": "`.dn` is not supported; use `.req`",
    ".qn": "`.qn` is not supported; use `.req`",
    ".err": "the file stops itself with `.err`",
    ".abort": "the file stops itself with `.abort`",
}
_VIEW = re.compile(rf"^([ \t]*\.loc\b.*)[ \t]view[ \t]+(?:({NAME})|-?0)[ \t]*$", re.MULTILINE)
_TARGET = re.compile(r"^[ \t]*\.(?:cpu|arch|arch_extension|fpu)[ \t]+[\w.+-]+(?=\s)", re.MULTILINE)
# LLVM lets nothing change the flags of `.text`, and this one only tells the linker.
_PURE_CODE = re.compile(r'(\.section[ \t]+\.text)[ \t]*,[ \t]*"0x20000006"[^\n;]*')
_COMMA = re.compile(rf"{STRING}|{CHARACTER}|,")
_STRING_BYTE = re.compile(r"\\(?:[0-7]{1,3}|x[0-9a-fA-F]+|.)|.")


def split_operands(text: str) -> list[str]:
    cuts = [match.start() for match in _COMMA.finditer(text) if match[0] == ","]
    bounds = zip([-1, *cuts], [*cuts, len(text)], strict=True)
    return [text[start + 1 : end].strip() for start, end in bounds] if text else []


def for_llvm(text: str) -> str:
    """`text` without the choice of a core, and without what only GCC writes."""
    text = _TARGET.sub("", text)
    text = _PURE_CODE.sub(r"\1", text) if "0x20000006" in text else text
    return _VIEW.sub(lambda loc: f"{loc[1]}; .set {loc[2]}, 0" if loc[2] else loc[1], text)


def included_bytes(path: Path, extent: Sequence[str], symbols: Symbols, origin: Origin) -> int:
    """The most that `.incbin` gives, with these operands after the name."""
    skip, count = (symbols.value(text, origin) if text else None for text in [*extent, "", ""][:2])
    rest = max(path.stat().st_size - (max(skip, 0) if isinstance(skip, int) else 0), 0)
    return min(rest, count) if isinstance(count, int) and count > 0 else rest


def measure(name: str, text: str, symbols: Symbols, origin: Origin) -> tuple[int | None, int]:
    """The bytes that a data directive gives, if known, and the most that it may reserve."""
    if name in _STRING_TERMINATORS:
        strings = re.findall(STRING, text)
        size = sum(len(_STRING_BYTE.findall(string[1:-1])) for string in strings)
        return size + _STRING_TERMINATORS[name] * len(split_operands(text)), 0
    operands = split_operands(text)
    if name in _ITEM_BYTES:
        return _ITEM_BYTES[name] * len(operands), 0
    if not operands or name not in (*_SPACES, *_POWER_ALIGNMENTS, *_BYTE_BOUNDS, ".fill"):
        return None, 0
    count = symbols.value(operands[0] or "0", origin)
    if not isinstance(count, int) or count < 0:
        return None, 0
    if name in _POWER_ALIGNMENTS:
        return None, 1 << min(count, 63)
    if name in _BYTE_BOUNDS:
        return None, count
    if name == ".fill" and len(operands) > 1:
        count *= max(0, min(symbols.constant(operands[1] or "1", origin), 8))
    return count, count
