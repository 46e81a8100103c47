"""Tells the instructions that addresses depend on from those that only compute data."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.analysis.footprint import footprint, remembered
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Unit


def bears_on_addresses(code: Sequence[Instruction]) -> list[bool]:
    """For each, whether it makes an access or an address may depend on it. Most do neither."""
    needed: set[Unit] = set()
    through_memory = False  # an address comes from a later load, so what is stored matters
    found = []
    for instruction in reversed(code):
        effect = instruction.effect
        feeds = not needed.isdisjoint(instruction.writes) or instruction.writes_sp
        if effect.accesses:
            addresses, loaded = _parts(instruction)
            through_memory |= not needed.isdisjoint(loaded)
            needed -= loaded
            needed |= instruction.reads if through_memory else addresses
        elif feeds:
            needed -= instruction.writes
            needed |= instruction.reads
        found.append(feeds or bool(effect.accesses or effect.opaque))
    return found[::-1]


@remembered
def _parts(access: Instruction) -> tuple[frozenset[Unit], frozenset[Unit]]:
    """What its address and write-back are made of, and what else it writes."""
    marks = footprint(access.effect)
    addresses = frozenset(filter(None, map(access.unit, marks.addresses)))
    loaded = (place for place in marks.overwrites if place not in marks.writebacks)
    flags = access.reads.intersection(access.registers.status_widths)
    return addresses | flags, frozenset(filter(None, map(access.unit, loaded)))
