"""The data of a file whose content on entry is not known, as against its tables."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import pairwise, starmap

from beatwise.isa_models.instruction import Address
from beatwise.machine.program import Program, Section


def variables(
    program: Program, declared: Collection[str], excepted: Collection[str] = ()
) -> dict[str, list[range]]:
    """By section: the objects at the roots `declared`, and writable ones that start as zeros."""
    named, spared = (_addresses(program, roots) for roots in (declared, excepted))
    spans: dict[str, list[range]] = {}
    for name, section in program.sections.items():
        if not section.writable and all(address.base != name for address in named):
            continue
        for span in _objects(program, section):
            start = Address(name, span.start)
            blank = not any(section.content[at] or at in section.pointers for at in span)
            if start in named or (section.writable and blank and start not in spared):
                spans.setdefault(name, []).append(span)
    return spans


def _objects(program: Program, section: Section) -> Iterator[range]:
    """Each runs from one label to the next. A linker's own labels may lie outside the section."""
    size = len(section.content)
    offsets = (at.offset for at in program.labels.values() if at.base == section.name)
    return starmap(range, pairwise(sorted({0, size, *(at for at in offsets if 0 < at < size)})))


def _addresses(program: Program, roots: Collection[str]) -> set[Address]:
    names = (root[1:] for root in roots if root.startswith("&"))
    return {program.labels[name] for name in names if name in program.labels}
