"""The parts of a routine in which its frame can grow.

A scope is all that runs between two changes of sp, calls or returns. What it adds to the stack
lies below everything that the source keeps there, so the source's frame keeps its addresses.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace

from beatwise.analysis.descriptions import Description, Descriptions, Extent, Gap, describes_frame
from beatwise.analysis.footprint import footprint
from beatwise.analysis.liveness import Live, Liveness, is_live
from beatwise.analysis.regions import bundles
from beatwise.analysis.slots import LiveBytes, live_bytes
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.machine.control import is_call, transfer
from beatwise.frontend.machine.program import Located, Program, Routine
from beatwise.frontend.machine.unwinding import callers_units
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
    live_bytes: LiveBytes = lambda statement: None  # of the source's frame
    area: int = 0  # bytes of spill slots that are in use already
    reentries: tuple[Located, ...] = ()  # jumps to the label of the routine, above its opening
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
        for scope in finder.scopes(routine, contracts[name])
        for located in scope.body
    }


def below_growth(target: Target, instruction: Instruction, growth: int) -> Instruction | None:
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
    taken = _address_taken(instruction)
    if taken is None or not 0 <= taken[1] <= target.builder.MOST_GROWTH - growth:
        return None
    moved = target.builder.add_to(sp, sp, taken[1] + growth)
    return replace(
        moved.with_operands((taken[0], *moved.operands[1:])), condition=instruction.condition
    )


def _address_taken(instruction: Instruction) -> tuple[Register, int] | None:
    """If all that it does is to put sp plus a constant into a register: those two."""
    effect, registers = replace(instruction, condition=None).effect, instruction.registers
    steps = footprint(effect).steps
    if len(steps) != 1 or len(effect.writes) != 1 or effect.accesses or effect.branch:
        return None
    result, source = (instruction.unit(place) or "" for place in steps[0][:2])
    is_address = source == registers.sp and registers.holder(result).bank == registers.general
    return (registers.holder(result), steps[0][2]) if is_address else None


def _is_edge(located: Located, program: Program, contract: Contract) -> bool:
    """A frame pointer, which is reserved, is set outside any scope: directives count from it."""
    instruction = located.instruction
    leaves = is_call(located) or transfer(located) is Transfer.INDIRECT_JUMP
    leaves |= any(to.base not in program.sections for to in program.successors[located.address])
    sets_frame = instruction.reads_sp and not instruction.effect.accesses
    sets_frame &= not instruction.writes.isdisjoint(contract.reserved)
    return leaves or sets_frame or instruction.writes_sp or instruction.effect.opaque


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
        blocks = (code[at.start : at.stop] for at in bundles([each.instruction for each in code]))
        edges = {
            located
            for block in blocks
            if any(_is_edge(each, self._program, contract) for each in block)
            for located in block
        }
        live = live_bytes(self._program, routine)
        for points in self._parts(code, edges):
            if (scope := self._scope(routine, points, edges)) is not None:
                spare = scope.spare - barred
                if not scope.description.can_save:
                    spare -= {u for u in callers_units(target) if is_live(u, scope.live_at_exit)}
                room = _room(target, scope.body, contract.max_stack)
                scope = replace(scope, spare=spare, room=room, live_bytes=live)
                odd = _odd_halves(scope, target) if scope.description.table else set()
                yield replace(scope, spare=spare - odd)

    def _parts(self, code: Sequence[Located], edges: Set[Located]) -> Iterator[list[Point]]:
        neighbours: dict[Point, list[Point]] = defaultdict(list)
        for located in code:
            after = (located.address, True)
            successors = self._program.successors[located.address]
            ahead = [(to, False) for to in successors if to.base in self._program.sections]
            for other in ahead if located in edges else [*ahead, (located.address, False)]:
                neighbours[after].append(other)
                neighbours[other].append(after)
        while neighbours:
            part, pending = [], [next(iter(neighbours))]
            while pending:
                if (point := pending.pop()) in neighbours:
                    part.append(point)
                    pending += neighbours.pop(point)
            yield sorted(part)

    def _scope(self, routine: Routine, points: Sequence[Point], ends: Set[Located]) -> Scope | None:
        code, live = self._program.code, self._liveness
        placed = [(code[address], after) for address, after in points if address in code]
        body = tuple(each for each, after in placed if after and each not in ends)
        edges = [(each, after) for each, after in placed if each in ends]
        if not body:
            return None
        openings = [self._after(each) for each, after in edges if after]
        closings = {
            Gap(each.statement or 0, False): live.before[each.address]
            for each, after in edges
            if not after
        }
        reentries: tuple[Located, ...] = ()
        if (routine.entry, False) in points:
            if (entrance := self._entrance(routine)) is None:
                return None
            openings.append(entrance[0])
            reentries = entrance[1]
        for each in (each for each, after in placed if after):
            *taken, last = self._program.successors[each.address] or (each.address,)
            strays = any(a not in code for a in taken) or (
                last not in code and last != each.following
            )
            if strays and each not in ends:
                return None
            if last not in code:
                closings[self._after(each)] = live.after[each.address]
        description = self._descriptions.of(Extent(routine, body, openings, list(closings)))
        if description is None:
            return None
        named = {unit for each in body for unit in _named(each.instruction)}
        spare = frozenset(self._target.registers.data_units) - named
        scope = Scope(
            self._target, routine.name, body, tuple(openings), closings, spare, 0, description
        )
        return replace(scope, reentries=reentries)

    def _after(self, located: Located) -> Gap:
        """After an instruction and the directives that describe what it did to the frame."""
        index = located.statement or 0
        for later in range(index + 1, len(self._statements)):
            if describes_frame(self._statements[later].text):
                index = later
            elif self._statements[later].kind is not StatementKind.DIRECTIVE:
                break
        return Gap(index, True)

    def _entrance(self, routine: Routine) -> tuple[Gap, tuple[Located, ...]] | None:
        """A place that callers pass, and the jumps that need a new label so as not to pass it."""
        code, entry = self._program.code, routine.entry
        index = code[entry].statement or 0
        jumps = tuple(code[a] for a in routine.body if entry in self._program.successors[a])
        written = (self._statements[jump.statement or 0].instruction for jump in jumps)
        targets = {operand for each in written if each for operand in each.operands}
        if not targets:
            return Gap(index, False), ()
        label = self._statements[index - 1]
        own = label.kind is StatementKind.LABEL and label.label != routine.name
        only = {each for each in targets if not isinstance(each, Register)}
        if own and only == {Expression(label.label)}:
            return Gap(index - 1, False), ()
        return (Gap(index, False), jumps) if all(at.target == entry for at in jumps) else None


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
        sizes,
        True,
        key=lambda growth: not all(below_growth(target, each, growth) for each in users),
    )
    return sizes[unreachable - 1]
