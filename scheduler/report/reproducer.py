"""Writes a counterexample as one assembly file that shows it on QEMU or on a board."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.resources import files

from beatwise.execute.interpreter import RAM, SYMBOL_SPACING
from beatwise.frontend.machine.program import Program
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Address
from beatwise.isa_models.base.registers import CORE_UNITS, FP_UNITS, STATUS_WIDTHS
from beatwise.report.listing import Listing
from beatwise.verify.result import CALLS, Counterexample
from beatwise.verify.trusted.execution import reachable_code

TARGETS = {  # the compiler's options, and QEMU's board
    "cortex-m55": ("-march=armv8.1-m.main+mve.fp+fp.dp -mfloat-abi=hard", "mps3-an547"),
    "cortex-m4": ("-mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=hard", "mps2-an386"),
    "cortex-m3": ("-mcpu=cortex-m3", "mps2-an385"),
}
# The words of reproducer.s that hold the registers: APSR, FPSCR and P0 follow the core registers.
_APSR_BITS = {"GE": 16, "Q": 27, "V": 28, "C": 29, "Z": 30, "N": 31}
_FPSCR_BITS = {
    "EXCEPTIONS": 0,
    "LTPSIZE": 16,
    "MODE": 19,
    "QC": 27,
    "V": 28,
    "C": 29,
    "Z": 30,
    "N": 31,
}
_PLACES: dict[str, tuple[int, int]] = {
    **{unit: (word, 0) for word, unit in enumerate(CORE_UNITS)},
    **{unit: (15, low) for unit, low in _APSR_BITS.items()},
    **{f"FPSCR.{name}": (16, low) for name, low in _FPSCR_BITS.items()},
    "P0": (17, 0),
    **{unit: (word, 0) for word, unit in enumerate(FP_UNITS, 18)},
    CALLS: (50, 0),
}
_SPARE_RAM = RAM.stop  # for symbols that the counterexample did not put in RAM


def reproducer(
    core: Core, example: Counterexample, original: Program, other: Program, other_name: str
) -> str:
    data = _Data(example, (original, other))
    sides = [
        *_side("original", original, example.function, example.original.value, data),
        *_side("other", other, other_name, example.other.value, data),
    ]
    settings = {"HAS_FP": "fp" in core.features, "HAS_MVE": "mve" in core.features}
    lines = [
        *(f"@ {line}".rstrip() for text in _header(core, example) for line in text.split("\n")),
        *(f"    .equ {name}, {int(on)}" for name, on in settings.items()),
        *_watch(example, data),
        files("beatwise.report").joinpath("reproducer.s").read_text(),
        *_input(example, data),
        *data.stubs(),
        *sides,
    ]
    return "\n".join(lines) + "\n"


class _Data:
    """Gives writable sections and outside symbols a place in RAM, and outside routines a stub."""

    def __init__(self, example: Counterexample, programs: tuple[Program, Program]) -> None:
        self._example = example
        self._sections = {name: own for one in programs for name, own in one.sections.items()}
        self._places = {name: at for name, at in example.symbols.items() if at in RAM}
        self._free = _SPARE_RAM
        self._routines = sorted(
            {
                at.target.base
                for program in programs
                for at in program.code.values()
                if at.target
                and at.instruction.effect.branch
                and at.target.base not in self._sections
            }
        )

    def spell(self, address: Address) -> str:
        if address.base in self._routines:
            return f"stub{self._routines.index(address.base)}"
        return hex(self._place(address.base) + address.offset)

    def relocate(self, address: int) -> int | None:
        """Where a word of the counterexample lies in this program, if it can lie anywhere."""
        if address in RAM:
            return address
        for name, start in self._example.symbols.items():
            if 0 <= address - start < SYMBOL_SPACING // 2:
                return self._place(name) + address - start
        return None

    def stubs(self) -> Iterator[str]:
        for number in range(len(self._routines)):
            yield f"    outside stub{number}, {number + 1}"

    def _place(self, name: str) -> int:
        if name not in self._places:
            start = self._example.symbols.get(name, -SYMBOL_SPACING)
            ends = [run.stop - start for run in self._example.footprint]
            size = max((end for end in ends if 0 < end <= SYMBOL_SPACING // 2), default=4)
            self._places[name] = self._free
            self._free += size + 63 & ~63
        return self._places[name]


def _header(core: Core, example: Counterexample) -> Iterator[str]:
    options, board = TARGETS[core.name]
    yield example.describe().replace("\r", " ")
    yield "\nThis program makes that call of each version, and prints what it leaves there."
    yield "It exits with 1 if the two differ. It needs semihosting, and RAM from 0x20000000 up.\n"
    yield f"  arm-none-eabi-gcc -mthumb {options} -nostdlib -Ttext=0 -e 0 THIS.s -o test.elf"
    yield f"  qemu-system-arm -M {board} -nographic -semihosting -kernel test.elf"
    if example.watch is None:
        yield "\nThis difference leaves no trace after the call. Use a debugger's watchpoint."
    if "misaligned" in example.location:
        yield "\nA core faults on this access, but QEMU does not check every alignment."
    if not example.fits_in_ram:
        yield "\nThe input reaches addresses outside that RAM, which this program cannot set up."
    yield ""


def _watch(example: Counterexample, data: _Data) -> Iterator[str]:
    watch = example.watch
    moved = data.relocate(watch) if isinstance(watch, int) else None
    unit = watch if isinstance(watch, str) else "sp"
    word, low = _PLACES[unit]
    yield f"    .equ WATCHED, {f'STATE + {4 * word}' if moved is None else hex(moved)}"
    yield f"    .equ WATCHED_LOW, {low}"
    yield f"    .equ WATCHED_BITS, {STATUS_WIDTHS.get(unit, 32)}"


def _input(example: Counterexample, data: _Data) -> Iterator[str]:
    words = [0] * (1 + _PLACES[CALLS][0])
    for unit, value in {**example.registers, "FPSCR.LTPSIZE": 4}.items():
        words[_PLACES[unit][0]] |= value << _PLACES[unit][1]
    spelled = list(map(hex, words))
    if example.watch != "lr":
        spelled[CORE_UNITS.index("lr")] = "returned"
    yield "registers:  @ r0-r12, sp, lr, APSR, FPSCR, P0, s0-s31, and the digest of calls"
    yield from (f"    .word {', '.join(spelled[at : at + 8])}" for at in range(0, len(words), 8))
    yield "memory:  @ an address, a count of words and the value of each, until a count of 0"
    cleared = [(run.start, len(run) // 4, 0) for run in example.footprint]
    for address, count, value in (*cleared, *((at, 1, own) for at, own in example.memory.items())):
        if (moved := data.relocate(address)) is not None:
            yield f"    .word {moved:#x}, {count}, {value:#x}"
    yield "    .word 0, 0, 0"


def _side(side: str, program: Program, name: str, value: int | None, data: _Data) -> Iterator[str]:
    entry = program.routines[name].entry
    code = {at.address: at for at in reachable_code(program, entry)}
    yield "\n    .balign 4"
    if any(located.symbolic for located in code.values()):
        yield f"{side}:  @ It has symbolic registers and cannot run. This is beatwise's value."
        yield f"    .word 0, {value or 0:#x}"
        return
    listing = Listing(program, code, side, data.spell)
    yield f"{side}:\n    .word {listing.spell(entry)} + 1, 0"
    yield from listing.lines()
    yield "    b.w returned"
