"""One call: its arguments in registers and on the stack, and what comes of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from beatwise.execute.executable import PAGE, Executable
from beatwise.execute.memory import Area, Memory
from beatwise.execute.processor import RETURN_ADDRESS, Processor
from beatwise.execute.profile import LineProfile, LoopProfile, by_line, by_loop, resource_bound
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import ones
from beatwise.support.collector import collector_paused
from beatwise.support.errors import InputError
from beatwise.support.schema import SCHEMA

DEFAULT_MAX_STEPS = 10_000_000
LARGEST_BUFFER = 1 << 26
STACK_BYTES = 1 << 20
_MOST_ARGUMENTS = 256
_RAM = 0x2000_0000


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
    result_register: Unit = field(repr=False)
    buffers: tuple[bytes, ...] = field(repr=False)  # afterwards, in the order of the arguments
    registers: dict[Unit, int] = field(repr=False)  # afterwards
    lines: tuple[LineProfile, ...] = field(repr=False)
    loops: tuple[LoopProfile, ...] = field(repr=False)

    @property
    def result(self) -> int:
        return self.registers[self.result_register]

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
    abi, file, core = executable.target.abi, executable.target.registers, executable.target.core
    words = [_word(n, each, buffers, file.word_bits) for n, each in enumerate(arguments)]
    rest = words[len(abi.general_arguments) :]
    stacked = b"".join(word.to_bytes(file.word_bytes, "little") for word in rest)
    stacked += bytes(-len(stacked) % abi.stack_alignment)
    sp = _allocate(areas, "the stack", bytes(STACK_BYTES) + stacked).start + STACK_BYTES
    registers = dict.fromkeys(file.units, 0) | dict(zip(abi.general_arguments, words, strict=False))
    registers |= dict([file.tail_size, (file.sp, sp), (file.link, RETURN_ADDRESS | abi.code_bit)])
    processor = Processor(executable, Memory(areas), registers)
    steps = processor.run(executable.number(entry), max_steps)
    return Execution(
        cpu=core.label,
        function=function,
        cycles=sum(step.cycles for step in steps),
        instructions=sum(step.count for step in steps),
        lower_bound=resource_bound(core, steps),
        stack_bytes=sp - processor.lowest_sp,
        result_register=abi.general_arguments[0],
        buffers=tuple(bytes(area.content) for area in buffers.values()),
        registers=registers,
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


def _word(position: int, argument: Argument, buffers: dict[int, Area], bits: int) -> int:
    if position in buffers:
        return buffers[position].start
    if isinstance(argument, Pointer):
        target = buffers.get(argument.into)
        if target is None or not 0 <= argument.offset <= len(target.content):
            raise InputError(f"argument {position + 1} does not point into a buffer")
        return target.start + argument.offset
    if not isinstance(argument, int):
        raise TypeError(f"an argument is an int, bytes or a Pointer, not {type(argument).__name__}")
    if not -(1 << bits - 1) <= argument < 1 << bits:
        message = f"argument {position + 1} does not fit in {bits} bits; pass its halves, low first"
        raise InputError(message)
    return argument & ones(bits)
