"""The order in which a routine is analysed: its blocks, with each cycle as a nested unit.

After Bourdoncle, "Efficient chaotic iteration strategies with widenings".
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from beatwise.frontend.machine.graph import predecessors, reverse_postorder
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.operands import Address


class Block(NamedTuple):
    """Instructions that run one after the other. Only the last may branch or call."""

    head: Address
    code: tuple[Located, ...]


class Cycle(NamedTuple):
    head: Address
    parts: tuple[Block | Cycle, ...]  # the block of `head` is the first
    heads: frozenset[Address]  # of all the blocks in it


def ordered_parts(program: Program, entry: Address) -> tuple[Block | Cycle, ...]:
    reached = reverse_postorder(entry, program.successors)
    incoming = predecessors(reached, program.successors)
    heads = {
        address
        for address, sources in incoming.items()
        if len(sources) != 1 or program.code[sources[0]].instruction.effect.branch is not None
    } | {entry}
    blocks = {head: _block(program, head, heads) for head in reached if head in heads}
    graph = {head: program.successors[block.code[-1].address] for head, block in blocks.items()}
    return _nested(list(blocks), graph, blocks)


def _block(program: Program, head: Address, heads: set[Address]) -> Block:
    code = [program.code[head]]
    while code[-1].instruction.effect.branch is None:
        following = code[-1].following
        if following in heads or following not in program.code:
            break
        code.append(program.code[following])
    return Block(head, tuple(code))


def _nested(
    nodes: Sequence[Address],
    graph: Mapping[Address, Sequence[Address]],
    blocks: Mapping[Address, Block],
) -> tuple[Block | Cycle, ...]:
    """Kosaraju's strongly connected components, of `nodes` in reverse postorder."""
    incoming, left = predecessors(nodes, graph), set(nodes)
    parts: list[Block | Cycle] = []
    for head in nodes:
        if head not in left:
            continue
        left.remove(head)
        members = [head]
        for member in members:
            found = left.intersection(incoming[member])
            left -= found
            members += found
        if len(members) == 1 and head not in graph[head]:
            parts.append(blocks[head])
            continue
        inside = frozenset(members)
        rest = _nested([node for node in nodes if node in inside and node != head], graph, blocks)
        parts.append(Cycle(head, (blocks[head], *rest), inside))
    return tuple(parts)
