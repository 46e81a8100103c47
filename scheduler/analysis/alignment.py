"""Whether an address is certain to be a multiple of four."""

from __future__ import annotations

from beatwise.analysis.memory import Memory
from beatwise.analysis.values import UnknownKind, is_word_stride, kind_of
from beatwise.isa_models.base.word import Word, summands


def word_aligned(address: Word, memory: Memory) -> bool:
    constant, atoms = summands(address)
    return constant % 4 == 0 and all(k % 4 == 0 or _is_aligned(atom, memory) for atom, k in atoms)


def _is_aligned(atom: Word, memory: Memory) -> bool:
    if kind_of(atom) is UnknownKind.SYMBOL:
        section = memory.sections.get(atom.detail[1])
        return section is not None and section.alignment % 4 == 0
    if kind_of(atom) in (UnknownKind.ENTRY, UnknownKind.INDEX):  # a small argument is an index
        unit = atom.detail[1] if kind_of(atom) is UnknownKind.ENTRY else atom.detail[1].site
        return unit == memory.target.registers.sp or any(
            (fact.register, fact.relation, fact.bound) == (unit, "==", 0)
            and (fact.modulus or 1) % 4 == 0
            for fact in memory.contract.assumptions
        )
    return is_word_stride(atom)
