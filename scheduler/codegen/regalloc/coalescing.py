"""Removes many copies in one pass, by giving both sides of each one register."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import Web, renamed
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rules import keeps_register_rules


@dataclass(eq=False)
class _Value:
    """Webs that hold the same, and the positions after which it needs its register."""

    webs: list[Web]
    register: Register
    start: int
    stop: int

    @property
    def is_pinned(self) -> bool:
        return any(web.pinned for web in self.webs)


def without_copies(straight: Straight, copies: Sequence[int]) -> list[Operation]:
    """A copy stays if either side changes later, or neither register is idle for long enough."""
    values = {web: _value(web, len(straight.code)) for web in straight.webs.values()}
    tenants: dict[Register, set[_Value]] = defaultdict(set)
    for value in values.values():
        tenants[value.register].add(value)
    gone = set()
    for position in copies:
        result, source = (values[straight.webs[position, operand]] for operand in (0, 1))
        writers = (n for web in (*result.webs, *source.webs) for n in web.writers)
        if result.register != source.register and max(writers) > position:
            continue
        for host, guest in ((source, result), (result, source)):
            if _may_join(straight, host, guest, tenants[host.register]):
                tenants[guest.register].remove(guest)
                host.webs += guest.webs
                host.start, host.stop = min(host.start, guest.start), max(host.stop, guest.stop)
                values |= dict.fromkeys(guest.webs, host)
                gone.add(position)
                break
    names = {web: value.register for web, value in values.items()}
    operations = renamed(straight.operations, straight.webs, names)
    return [each for position, each in enumerate(operations) if position not in gone]


def _value(web: Web, count: int) -> _Value:
    last = count if web.leaves else max([*web.readers, *(n + 1 for n in web.writers)])
    return _Value([web], web.register, -1 if web.arrives else web.writers[0], last)


def _may_join(straight: Straight, host: _Value, guest: _Value, tenants: set[_Value]) -> bool:
    if host.register == guest.register:
        return host is not guest
    if guest.is_pinned or any(web.fixed and (web.writers or not web.leaves) for web in host.webs):
        return False
    if any(t.start < guest.stop and guest.start < t.stop for t in tenants if t is not host):
        return False
    names = dict.fromkeys([*host.webs, *guest.webs], host.register)
    for position in {n for web in guest.webs for n in (*web.readers, *web.writers)}:
        old = straight.code[position]
        webs = (straight.webs.get((position, n)) for n in range(len(old.operands)))
        new = (names.get(w, own) if w else own for w, own in zip(webs, old.operands, strict=True))
        if old.restrictions.distinct or not keeps_register_rules(old.with_operands(new)):
            return False
    return True
