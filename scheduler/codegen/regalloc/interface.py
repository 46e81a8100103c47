"""Chooses the registers for the symbolic inputs and outputs of fragments."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from beatwise.analysis.fragments import Bindings, Fragment
from beatwise.codegen.graph.webs import register_operands
from beatwise.codegen.regalloc.allocation import spacing_rules
from beatwise.codegen.regalloc.pressure import pool
from beatwise.constraints.colouring import colour
from beatwise.constraints.formula import Failure
from beatwise.constraints.problem import Spacing
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.isa_models.base.rules import restrictions_on
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import InputError

_WORK = 5.0

# An input or output, a physical register, or one operand of another value, by its place.
_Node = Register | tuple[object, ...]


def choose_interface(
    target: Target, fragments: Sequence[Fragment], off_limits: frozenset[Unit]
) -> Bindings:
    """Each has its register to itself, with room beside it where an instruction takes a list."""
    model = _Model(target, off_limits)
    for fragment in fragments:
        model.add(fragment)
    chosen = model.solve()
    if chosen is None:
        fullest = max(fragments, key=lambda fragment: len(fragment.interface))
        names = ", ".join(map(str, fullest.interface))
        message = f"too few registers for the inputs and outputs {names}"
        message += "; they get none that the code or its contract names"
        raise InputError(message, fullest.code[0].origin)
    return {name: chosen[name] for fragment in fragments for name in fragment.interface}


class _Model:
    def __init__(self, target: Target, off_limits: frozenset[Unit]) -> None:
        self._target, self._off_limits = target, off_limits
        self._options: dict[_Node, list[Register]] = {}
        self._cliques: list[list[_Node]] = []
        self._spacings: list[tuple[_Node, _Node, frozenset[int]]] = []

    def add(self, fragment: Fragment) -> None:
        registers, barred = self._target.registers, self._off_limits | fragment.occupied
        for name in fragment.interface:
            self._limit(name, pool(name.bank, registers, barred))
        self._cliques.append([*fragment.interface])
        for at in fragment.code:
            operands = register_operands(at.instruction)
            if not any(each in fragment.interface for each in operands.values()):
                continue
            rules = restrictions_on(at.instruction, self._target.core)
            nodes = dict(self._nodes(fragment, at.address, operands))
            for n in nodes.keys() & rules.allowed.keys():
                self._limit(nodes[n], [Register(operands[n].bank, i) for i in rules.allowed[n]])
            self._spacings += (
                (nodes[first], nodes[second], differences)
                for first, second, differences in spacing_rules(rules)
                if first in nodes and second in nodes
            )
            others = (nodes[n] for n in nodes if operands[n].symbolic)
            self._cliques += map(list, product(others, fragment.interface))

    def _nodes(
        self, fragment: Fragment, place: object, operands: dict[int, Register]
    ) -> Iterator[tuple[int, _Node]]:
        for n, register in operands.items():
            is_local = register.symbolic and register not in fragment.interface
            node = (place, n) if is_local else register
            if is_local:
                self._limit(node, pool(register.bank, self._target.registers, self._off_limits))
            elif not register.symbolic:
                self._limit(node, [register])
            yield n, node

    def _limit(self, node: _Node, registers: Sequence[Register]) -> None:
        self._options[node] = [r for r in self._options.get(node, registers) if r in registers]

    def solve(self) -> dict[_Node, Register] | None:
        if not all(self._options.values()):
            return None
        number = {node: n for n, node in enumerate(self._options)}
        options = [{int(r.index): r.units for r in own} for own in self._options.values()]
        cliques = dict.fromkeys(frozenset(map(number.__getitem__, each)) for each in self._cliques)
        spacings = (Spacing(number[a], number[b], steps) for a, b, steps in self._spacings)
        indices = colour(options, cliques, dict.fromkeys(spacings), _WORK)
        if isinstance(indices, Failure):
            return None
        pairs = zip(self._options.items(), indices, strict=True)
        return {node: Register(own[0].bank, index) for (node, own), index in pairs}
