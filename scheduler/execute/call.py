"""One call: its arguments in registers and on the stack, and what comes of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from beatwise.execute.executable import PAGE, Executable
from beatwise.execute.memory import Area, Memory
from beatwise.execute.processor import NO_TAIL, RETURN_ADDRESS, Processor
from beatwise.execute.profile import LineProfile, LoopProfile, by_line, by_loop, resource_bound
from beatwise.execute.steps import INDEX
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.registers import ALL_UNITS, Unit
from beatwise.report.model import SCHEMA
from beatwise.support.collector import collector_paused
from beatwise.support.errors import InputError

DEFAULT_MAX_STEPS = 10_000_000
LARGEST_BUFFER = 1 << 26
STACK_BYTES = 1 << 20
_MOST_ARGUMENTS = 256
_RAM = 0x2000_0000
IN_REGISTERS = 4


@dataclass(frozen=True)
class Pointer:
    """An argument that points `offset` bytes into the buffer given as argument `into`, from 0."""

    into: int
    offset: int = 0


Argument = int | bytes | bytearray | memoryview | Pointer


@dataclass(frozen=True)
class Execution:
    cpu: str
    function: str
    cycles: int  # modelled, from the first instruction to the end of the return
    instructions: int
    lower_bound: int  # the cycles left if no instruction waited but for a busy pipe
    stack_bytes: int  # below sp on entry
    buffers: tuple[bytes, ...] = field(repr=False)  # afterwards, in the order of the arguments
    registers: dict[Unit, int] = field(repr=False)  # afterwards
    lines: tuple[LineProfile, ...] = field(repr=False)
    loops: tuple[LoopProfile, ...] = field(repr=False)

    @property
    def result(self) -> int:
        return self.registers["r0"]

    def to_json(self) -> dict[str, Any]:
        names = (
            "cpu",
            "function",
            "cycles",
            "instructions",
            "lower_bound",
            "stack_bytes",
            "result",
        )
        return {
            "schema": SCHEMA,
            **{name: getattr(self, name) for name in names},
            "loops": [asdict(loop) for loop in self.loops],
            "lines": [asdict(line) for line in self.lines],
        }


@collector_paused()
def execute(
    core: Core,
    executable: Executable,
    function: str | None,
    arguments: Sequence[Argument],
    max_steps: int = DEFAULT_MAX_STEPS,
) -> Execution:
    if max_steps < 1:
        raise InputError("--max-steps must be positive")
    if len(arguments) > _MOST_ARGUMENTS:
        raise InputError(f"a call can have at most {_MOST_ARGUMENTS} arguments")
    function, entry = executable.entry(function)
    areas = list(executable.areas())
    buffers = {}
    for position, argument in enumerate(arguments):
        if isinstance(argument, bytes | bytearray | memoryview):
            name = f"the buffer of argument {position + 1}"
            buffers[position] = _allocate(areas, name, bytes(argument))
    words = [_word(position, each, buffers) for position, each in enumerate(arguments)]
    stacked = b"".join(word.to_bytes(4, "little") for word in words[IN_REGISTERS:])
    stack = _allocate(areas, "the stack", bytes(STACK_BYTES) + stacked + bytes(-len(stacked) % 8))
    state = {f"r{number}": word for number, word in enumerate(words[:IN_REGISTERS])}
    state |= {"sp": stack.start + STACK_BYTES, "lr": RETURN_ADDRESS | 1, "FPSCR.LTPSIZE": NO_TAIL}
    registers = [state.get(unit, 0) for unit in ALL_UNITS]
    processor = Processor(core, executable, Memory(areas), registers)
    steps = processor.run(executable.number(entry), max_steps)
    return Execution(
        cpu=core.label,
        function=function,
        cycles=sum(step.cycles for step in steps),
        instructions=sum(step.count for step in steps),
        lower_bound=resource_bound(core, steps),
        stack_bytes=state["sp"] - processor.lowest_sp,
        buffers=tuple(bytes(area.content) for area in buffers.values()),
        registers={unit: registers[index] for unit, index in INDEX.items()},
        lines=tuple(by_line(executable, steps)),
        loops=tuple(by_loop(executable, steps)),
    )


def _allocate(areas: list[Area], name: str, content: bytes) -> Area:
    """Adds an area at the first page of RAM that leaves a free page on either side."""
    if len(content) > LARGEST_BUFFER:
        raise InputError(f"{name} is larger than {LARGEST_BUFFER >> 20} MiB")
    start = _RAM
    for other in sorted(areas, key=lambda area: area.start):
        end = other.start + len(other.content)
        if other.start < start + len(content) + PAGE and start < end + PAGE:
            start = end + PAGE + -end % PAGE
    if start + len(content) >= RETURN_ADDRESS:
        raise InputError(f"there is no room for {name} in the address space")
    areas.append(Area(name, start, bytearray(content)))
    return areas[-1]


def _word(position: int, argument: Argument, buffers: dict[int, Area]) -> int:
    if position in buffers:
        return buffers[position].start
    if isinstance(argument, Pointer):
        target = buffers.get(argument.into)
        if target is None or not 0 <= argument.offset <= len(target.content):
            raise InputError(f"argument {position + 1} does not point into a buffer")
        return target.start + argument.offset
    if not isinstance(argument, int):
        raise TypeError(f"an argument is an int, bytes or a Pointer, not {type(argument).__name__}")
    if not -(1 << 31) <= argument < 1 << 32:
        message = f"argument {position + 1} does not fit in 32 bits; pass its halves, low first"
        raise InputError(message)
    return argument & 0xFFFF_FFFF
