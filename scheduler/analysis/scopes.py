"""The parts of a routine in which its frame can grow.

A scope is all that runs between two changes of sp, calls or returns. What it adds to the stack
lies below everything that the source keeps there, so the source's frame keeps its addresses.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from beatwise.analysis.descriptions import Description, Descriptions, Extent, Gap, describes_frame
from beatwise.analysis.liveness import Live, Liveness, is_live
from beatwise.analysis.memory import frame_is_private
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.machine.control import is_call, transfer
from beatwise.frontend.machine.program import Located, Program, Routine
from beatwise.frontend.source.model import Source, StatementKind
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address, Expression
from beatwise.isa_models.base.registers import Bank, Register, Unit
from beatwise.isa_models.base.target import Target

Point = tuple[Address, bool]  # just before (False) or just after (True) an instruction


@dataclass(frozen=True, eq=False)
class Scope:
    target: Target
    routine: str
    body: tuple[Located, ...]
    openings: tuple[Gap, ...]
    closings: Mapping[Gap, Live]  # with what is live there
    spare: frozenset[Unit]  # registers that it never names, and may borrow
    room: int  # the bytes by which the frame may grow
    description: Description
    taken: frozenset[Unit] = frozenset()  # registers that symbolic values were given
    carried: Live = 0  # registers that hold symbolic values at a closing

    @property
    def live_at_exit(self) -> Live:
        live = 0
        for each in self.closings.values():
            live |= each
        return live


def find_scopes(
    source: Source, program: Program, contracts: Mapping[str, Contract], liveness: Liveness
) -> dict[Address, Scope]:
    """The scope of each instruction that has one."""
    owners = Counter(address for routine in program.routines.values() for address in routine.body)
    finder = _Finder(source, program, liveness)
    return {
        located.address: scope
        for name, routine in program.routines.items()
        if not routine.pinned and all(owners[address] == 1 for address in routine.body)
        if frame_is_private(program, routine)
        for scope in finder.scopes(routine, contracts[name])
        for located in scope.body
    }


def below_growth(instruction: Instruction, growth: int) -> Instruction | None:
    """What does the same when sp is `growth` bytes lower, if one instruction can."""
    if not instruction.reads_sp or not growth:
        return instruction
    operands, field = list(instruction.operands), instruction.offset
    sp = instruction.registers.stack_pointer
    if field is not None and operands[field.base] == sp and operands.count(sp) == 1:
        offset = operands[field.operand]
        assert isinstance(offset, int)
        operands[field.operand] = offset + growth
        fits = offset >= 0 and field.fits(offset + growth)
        return instruction.with_operands(operands) if fits else None
    return None


def _is_edge(located: Located) -> bool:
    leaves = is_call(located) or transfer(located) is Transfer.INDIRECT_JUMP
    return leaves or located.instruction.writes_sp or located.instruction.effect.opaque


class _Finder:
    def __init__(self, source: Source, program: Program, liveness: Liveness) -> None:
        self._target, self._statements = program.target, source.statements
        self._program, self._liveness = program, liveness
        self._descriptions = Descriptions(source, program)

    def scopes(self, routine: Routine, contract: Contract) -> Iterator[Scope]:
        code = [self._program.code[address] for address in routine.body]
        if any(located.statement is None for located in code):
            return
        target, registers = self._target, self._target.registers
        barred = contract.reserved | contract.platform | {registers.sp}
        wanted = contract.spill_to_fp or _uses_fp(code, registers.general)
        if not (wanted and registers.floating in target.banks):
            barred |= set(registers.floating_units)
        for points in self._parts(code):
            if (scope := self._scope(routine, points)) is not None:
                spare = scope.spare - barred
                room = _room(target, scope.body, contract.max_stack)
                scope = replace(scope, spare=spare, room=room)
                odd = _odd_halves(scope, target) if scope.description.table else set()
                yield replace(scope, spare=spare - odd)

    def _parts(self, code: Sequence[Located]) -> Iterator[list[Point]]:
        neighbours: dict[Point, list[Point]] = defaultdict(list)
        for located in code:
            after = (located.address, True)
            ahead = [(address, False) for address in self._program.successors[located.address]]
            for other in ahead if _is_edge(located) else [*ahead, (located.address, False)]:
                neighbours[after].append(other)
                neighbours[other].append(after)
        while neighbours:
            part, pending = [], [next(iter(neighbours))]
            while pending:
                if (point := pending.pop()) in neighbours:
                    part.append(point)
                    pending += neighbours.pop(point)
            yield sorted(part)

    def _scope(self, routine: Routine, points: Sequence[Point]) -> Scope | None:
        code, live = self._program.code, self._liveness
        placed = [(code[address], after) for address, after in points if address in code]
        body = tuple(each for each, after in placed if after and not _is_edge(each))
        edges = [(each, after) for each, after in placed if _is_edge(each)]
        if not body or any(each.instruction.condition for each, _ in edges):
            return None
        openings = [self._after(each) for each, after in edges if after]
        closings = {
            Gap(each.statement or 0, False): live.before[each.address]
            for each, after in edges
            if not after
        }
        if (routine.entry, False) in points:
            if (entrance := self._entrance(routine)) is None:
                return None
            openings.append(entrance)
        for each in (each for each, after in placed if after):
            *taken, last = self._program.successors[each.address] or (each.address,)
            if any(a not in code for a in taken) or (last not in code and last != each.following):
                return None
            if last not in code:
                closings[self._after(each)] = live.after[each.address]
        description = self._descriptions.of(Extent(routine, body, openings, list(closings)))
        if description is None:
            return None
        named = {unit for each in body for unit in _named(each.instruction)}
        spare = frozenset(self._target.registers.data_units) - named
        return Scope(
            self._target, routine.name, body, tuple(openings), closings, spare, 0, description
        )

    def _after(self, located: Located) -> Gap:
        """After an instruction and the directives that describe what it did to the frame."""
        index = located.statement or 0
        for later in range(index + 1, len(self._statements)):
            if describes_frame(self._statements[later].text):
                index = later
            elif self._statements[later].kind is not StatementKind.DIRECTIVE:
                break
        return Gap(index, True)

    def _entrance(self, routine: Routine) -> Gap | None:
        """A place that callers pass and that a loop at the routine's very start does not."""
        code, entry = self._program.code, routine.entry
        index = code[entry].statement or 0
        jumps = (code[a] for a in routine.body if entry in self._program.successors[a])
        written = (self._statements[jump.statement or 0].instruction for jump in jumps)
        targets = {operand for each in written if each for operand in each.operands}
        if not targets:
            return Gap(index, False)
        label = self._statements[index - 1]
        own = label.kind is StatementKind.LABEL and label.label != routine.name
        only = {each for each in targets if not isinstance(each, Register)}
        return Gap(index - 1, False) if own and only == {Expression(label.label)} else None


def _odd_halves(scope: Scope, target: Target) -> set[Unit]:
    """Registers that would need saving, with a neighbour that cannot be saved."""
    costly = {u for u in scope.spare if is_live(u, scope.live_at_exit)}
    return {unit for unit in costly if not costly.issuperset(target.unwinding.saved_with(unit))}


def _named(instruction: Instruction) -> set[Unit]:
    registers = (operand for operand in instruction.operands if isinstance(operand, Register))
    named = {unit for register in registers for unit in register.units}
    return named | instruction.reads | instruction.writes


def _uses_fp(code: Sequence[Located], general: Bank) -> bool:
    operands = (operand for located in code for operand in located.instruction.operands)
    return any(isinstance(operand, Register) and operand.bank != general for operand in operands)


def _room(target: Target, body: Sequence[Located], limit: int | None) -> int:
    users = {each.instruction for each in body if each.instruction.reads_sp}
    most = target.builder.MOST_GROWTH if limit is None else min(limit, target.builder.MOST_GROWTH)
    sizes = range(0, most + 1, target.registers.word_bytes)
    unreachable = bisect_left(
        sizes, True, key=lambda growth: not all(below_growth(each, growth) for each in users)
    )
    return sizes[unreachable - 1]
