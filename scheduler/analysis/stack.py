"""How far sp stands below its value on entry."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from functools import cache, partial
from itertools import compress, product

from beatwise.analysis.footprint import bump
from beatwise.frontend.machine.control import is_call, is_return
from beatwise.frontend.machine.program import Located, Program
from beatwise.frontend.machine.saves import saves_before
from beatwise.frontend.reachable import reachable_code
from beatwise.isa_models.base.operands import Address

_FAR = 1 << 24  # more than any constant frame
_MOST_UNEVEN = 6  # moves by an unknown amount; each doubles the cases

# The depth after an instruction that moves sp by no constant, from the one before it.
_Guess = Callable[[Located, int], int | None]


def stack_depths(
    program: Program, entry: Address, guess: _Guess = lambda at, depth: None
) -> dict[Address, int] | None:
    """The bytes before each instruction of a routine. None unless constants decide them all."""
    depths, pending = {entry: 0}, [entry]
    while pending:
        located = program.code[pending.pop()]
        before, growth = depths[located.address], _growth(located)
        if (depth := guess(located, before) if growth is None else before + growth) is None:
            return None
        for successor in filter(program.code.__contains__, program.successors[located.address]):
            pending += [] if successor in depths else [successor]
            if depths.setdefault(successor, depth) != depth:
                return None
    return depths


def stack_growth(old: Program, old_entry: Address, new: Program, new_entry: Address) -> int | None:
    """The most bytes that a routine takes more, with its callees in the file.

    Both may realign sp or allocate, if by the same instructions. Each of those may take any number
    of bytes, so the growth is the most that it is with none or with very many for each.
    """
    mine, theirs = _uneven_moves(old, old_entry), _uneven_moves(new, new_entry)
    if [at.instruction for at in mine] != [at.instruction for at in theirs]:
        return None
    resets = _resets(old, mine), _resets(new, theirs)
    pairs = zip(mine, theirs, strict=True)
    free = [(one, other) for one, other in pairs if one not in resets[0] or other not in resets[1]]
    if len(free) > _MOST_UNEVEN:
        return None
    growths = []
    for far in product((False, True), repeat=len(free)):
        large = list(compress(free, far))
        before = _stack_use(old, old_entry, resets[0], {one for one, _ in large})
        after = _stack_use(new, new_entry, resets[1], {other for _, other in large})
        if before is None or after is None:
            return None
        growths.append(after - before)
    return max(growths)


def _uneven_moves(program: Program, entry: Address) -> list[Located]:
    code = sorted(reachable_code(program, entry), key=lambda at: at.address)
    return [at for at in code if _growth(at) is None]


def _resets(program: Program, moves: Sequence[Located]) -> dict[Located, int]:
    """The depth after each by which a frame pointer brings sp back to a known place."""
    sp, saves = program.target.registers.sp, cache(partial(saves_before, program))
    found = {}
    for at in moves:
        owners = (each for each in program.routines.values() if at.address in each.body)
        places = {saves(each).get(at.following, {}).get(sp, ("", 0)) for each in owners}
        if len(places) == 1 and (place := places.pop())[0] == sp:
            found[at] = -place[1]
    return found


def _stack_use(
    program: Program, entry: Address, resets: Mapping[Located, int], large: Container[Located]
) -> int | None:
    known: dict[Address, int | None] = {}

    def use(start: Address) -> int | None:
        if start not in known:
            known[start] = None  # which a recursive call then finds
            depths = stack_depths(program, start, guess)
            known[start] = None if depths is None else deepest(depths)
        return known[start]

    def guess(at: Located, depth: int) -> int:
        return resets.get(at, depth + _FAR * (at in large))

    def deepest(depths: dict[Address, int]) -> int | None:
        most = 0
        for address, depth in depths.items():
            at = program.code[address]
            callee = at.target if is_call(at) and at.target in program.code else None
            more = _growth(at) or 0 if callee is None else use(callee)
            if more is None:
                return None
            most = max(most, depth, depth + more)
        return most

    return use(entry)


def _growth(located: Located) -> int | None:
    """What it adds to the depth, for the instruction that runs next in its routine."""
    if not located.instruction.writes_sp or is_return(located):
        return 0
    unit, step = bump(located.instruction) or (None, 0)
    return -step if unit == located.instruction.registers.sp else None
