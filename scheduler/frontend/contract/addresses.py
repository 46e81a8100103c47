"""The forms by which an address belongs to a buffer. The search and the proof share them."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from beatwise.frontend.contract.scaling import NARROW, keeps_a_word
from beatwise.isa_models.base.word import Word, ones, signed, summands

FAR = 1 << 20  # a constant of this size may itself be the pointer, and the rest an index
DEEPEST_FIELD = 3  # loads that lead to a pointer
_WIDEST_ALIGNMENT = 1 << 12


@lru_cache(maxsize=1 << 14)
def may_be_pointer(atom: Word, coefficient: int) -> bool:
    """Whether a summand is anything but scaled, narrow, a product or a quotient."""
    scale = min(coefficient, -coefficient & ones(atom.width)) or 1
    if scale >= FAR or (scale == 1 and not _is_narrow(atom)):
        return True
    return atom.op != "var" and keeps_a_word(atom, scale, _is_far_word)


def _is_far_word(term: Word) -> bool:
    return term.width == 32 and is_far(term)


def is_far(term: Word) -> bool:
    """Whether its constant part may itself be the pointer."""
    return not -FAR <= signed(summands(term)[0], term.width) < FAR


def _is_narrow(atom: Word) -> bool:
    if atom.op == "concat":
        first, last = atom.args[0], atom.args[-1]
        shifted_right = first.op == "extract" and first.detail > 0
        return last.value == 0 and (last.width >= 8 or shifted_right)
    if atom.op == "and":
        return atom.args[1].op == "const" and atom.args[1].detail < NARROW
    if atom.op == "select":
        return all(arm.op == "const" and arm.detail < NARROW for arm in atom.args[1:])
    return atom.op in ("mul", "sext", "udiv", "sdiv")


def rounded_down(term: Word) -> Word | None:
    """The word of which `term` only clears some low bits, as in aligning a frame."""
    if len(term.args) != 2:
        return None
    first, second = term.args
    if term.op == "and" and second.op == "const":
        return first if ones(term.width) - second.detail < _WIDEST_ALIGNMENT else None
    if term.op == "concat" and first.value == 0 and second.op == "extract":
        in_place = second.detail == first.width and second.args[0].width == term.width
        return second.args[0] if in_place and 1 << first.width <= _WIDEST_ALIGNMENT else None
    return None


def may_vanish(term: Word, offsets: range, values: Callable[[Word], range | None]) -> bool:
    """Whether `term` plus one of the `offsets` may be 0, given the `values` of its summands."""
    constant, atoms = summands(term)
    low, high = constant + offsets.start, constant + offsets.stop - 1
    for atom, coefficient in atoms:
        if (own := values(atom)) is None:
            return True
        ends = [signed(coefficient, term.width) * end for end in (own.start, own.stop - 1)]
        low, high = low + min(ends), high + max(ends)
    return (low - 1) >> term.width != high >> term.width


def field_name(root: str | None, offset: int) -> str | None:
    """How contracts name the pointer that is loaded from this offset in a buffer, if they can."""
    if root is None or root.count("[") >= DEEPEST_FIELD:
        return None
    holder = f"[{root}]" if "+" in root and not is_field(root) else root  # a stack argument
    return f"[{holder}{offset:+}]" if offset else f"[{holder}]"


def split_field(field: str, sp: str) -> tuple[str, int]:
    """The reverse of `field_name`."""
    parts = re.fullmatch(r"\[(.+?)([+-]\d+)?\]", field)
    assert parts is not None
    is_argument = parts[1].startswith(f"[{sp}+")
    return parts[1][1:-1] if is_argument else parts[1], int(parts[2] or 0)


def is_field(root: str) -> bool:
    return root.startswith("[")
