"""Replaces an instruction, or a pair, by instructions that take fewer issue cycles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from beatwise.analysis.liveness import bytes_of
from beatwise.analysis.values import uses_spill_area
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import Web, renamed
from beatwise.codegen.rewrite.constants import Constants
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rewriting import Facts, Rewrite
from beatwise.isa_models.base.rules import keeps_register_rules
from beatwise.isa_models.base.target import Target
from beatwise.timing.rules import issue_cycles, resource_bound


class Peephole:
    def __init__(self, target: Target, constants: Constants) -> None:
        self._target, self._core, self._constants = target, target.core, constants

    def improved(self, straight: Straight, position: int) -> list[Operation] | None:
        """The code with the instruction at `position` rewritten, if that pays."""
        if not _is_rewritable(straight.operations[position]):
            return None
        if (without := _coalesced(straight, position)) is not None:
            return without
        if not straight.code[position].effect.accesses:
            return self._fused(straight, position)
        return None

    def _fused(self, straight: Straight, consumer: int) -> list[Operation] | None:
        flags = bytes_of(self._target.registers.flags)
        flags_dead = not flags & straight.live[consumer + 1]
        for producer in _sole_producers(straight, consumer):
            dead = flags_dead and not flags & straight.live[producer + 1]
            facts = Facts(self._core, self._constants.known, flags_dead=dead)
            for rewrite in self._cheaper(straight, [producer, consumer], facts):
                if (fused := self._applied(straight, producer, consumer, rewrite)) is not None:
                    return fused
        return None

    def _applied(
        self, straight: Straight, producer: int, consumer: int, rewrite: Rewrite
    ) -> list[Operation] | None:
        """The rewrite stands in the consumer's place, so the producer's sources must last."""
        sources = straight.code[producer].reads
        if any(sources & each.writes for each in straight.code[producer + 1 : consumer]):
            return None
        old = straight.operations
        if rewrite.tie is not None:
            names = _shared_register(straight, producer, consumer, *rewrite.tie)
            if names is None:
                return None
            old = renamed(old, straight.webs, names)
            if not all(keeps_register_rules(each.instruction) for each in old):
                return None
            pair = [old[producer].instruction, old[consumer].instruction]
            offered = self._target.rules.rewrites(pair, Facts(self._core))
            again = (each for each in offered if each.rule == rewrite.rule)
            if (untied := next((each for each in again if each.tie is None), None)) is None:
                return None
            rewrite = untied
        made = self._made(rewrite, old[consumer])
        return [*old[:producer], *old[producer + 1 : consumer], *made, *old[consumer + 1 :]]

    def _cheaper(self, straight: Straight, positions: list[int], facts: Facts) -> Iterator[Rewrite]:
        old = [straight.code[position] for position in positions]
        for rewrite in self._target.rules.rewrites(old, facts):
            usable = rewrite.scratch is None and self._constants.can_supply(rewrite)
            if usable and self._issue(rewrite.instructions) < self._issue(old):
                rest = [each for n, each in enumerate(straight.code) if n not in positions]
                after = resource_bound(self._core, [*rest, *rewrite.instructions], False)
                if after <= resource_bound(self._core, straight.code, False):
                    yield rewrite

    def _issue(self, code: Sequence[Instruction]) -> int:
        return sum(issue_cycles(self._core, instruction) for instruction in code)

    def _made(self, rewrite: Rewrite, model: Operation) -> list[Operation]:
        code = self._constants.supplied(rewrite)
        return [replace(model, instruction=each, rule=rewrite.rule) for each in code]


def _is_rewritable(operation: Operation) -> bool:
    instruction = operation.instruction
    special = operation.spelled or operation.reloads or uses_spill_area(instruction)
    return not (special or instruction.effect.branch or instruction.block_length)


def _coalesced(straight: Straight, position: int) -> list[Operation] | None:
    """The code without a copy whose two sides can share a register. Some code must remain."""
    old, copy = straight.operations, straight.code[position]
    if not straight.context.target.rules.is_copy(copy) or len(old) == 1:
        return None
    result, source = copy.operands
    assert isinstance(result, Register) and isinstance(source, Register)
    if result != source:
        if (names := _shared_register(straight, position, position, result, source)) is None:
            return None
        old = renamed(old, straight.webs, names)
        if not all(keeps_register_rules(each.instruction) for each in old):
            return None
    first, *rest = (*old[:position], *old[position + 1 :])
    return [replace(first, rule=first.rule or "copy removed"), *rest]


def _sole_producers(straight: Straight, consumer: int) -> Iterator[int]:
    """The instructions whose one result only `consumer` reads."""
    for operand in range(len(straight.code[consumer].operands)):
        web = straight.webs.get((consumer, operand))
        if web and not web.pinned and set(web.readers) == {consumer} and len(web.writers) == 1:
            operation = straight.operations[web.writers[0]]
            if _is_rewritable(operation) and not operation.instruction.effect.accesses:
                yield web.writers[0]


def _shared_register(
    straight: Straight, producer: int, consumer: int, result: Register, source: Register
) -> dict[Web, Register] | None:
    """A renaming that puts the result in the register of a source that is not needed again."""
    operands = straight.code[consumer].operands
    made = straight.webs[consumer, 0]
    used = next(
        (straight.webs[consumer, n] for n in range(1, len(operands)) if operands[n] == source), None
    )
    if used is None or used.fixed or used.leaves or max(*used.readers, *used.writers, 0) > consumer:
        return None
    if not made.pinned and _is_idle(
        straight, source, consumer, max(*made.readers, *made.writers, 0)
    ):
        return {made: source}
    if not used.pinned and _is_idle(straight, result, used.writers[0], consumer):
        return {used: result} if straight.code[producer].reads.isdisjoint(result.units) else None
    return None


def _is_idle(straight: Straight, register: Register, start: int, stop: int) -> bool:
    """Whether it holds nothing from just after `start` until `stop` issues."""
    mask = bytes_of(register.units)
    written = any(bytes_of(each.writes) & mask for each in straight.code[start + 1 : stop])
    return not written and not straight.live[start + 1] & mask
