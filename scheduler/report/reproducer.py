"""Writes a counterexample as one assembly file that shows it on QEMU or on a board."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from beatwise.execute.replay import SYMBOL_SPACING
from beatwise.frontend.machine.program import Program
from beatwise.frontend.reachable import reachable_code
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.target import Target
from beatwise.report.listing import Listing
from beatwise.verify.result import Counterexample


def reproducer(example: Counterexample, original: Program, other: Program, other_name: str) -> str:
    data = _Data(example, (original, other))
    sides = [
        *_side("original", original, example.function, example.original.value, data),
        *_side("other", other, other_name, example.other.value, data),
    ]
    target, watch = original.target, example.watch
    watch = data.relocate(watch) if isinstance(watch, int) else watch
    lines = [
        *(f"@ {line}".rstrip() for text in _header(target, example) for line in text.split("\n")),
        *target.board.reproducer(target.core, example.registers, watch),
        *_memory(example, data),
        *data.stubs(),
        *sides,
    ]
    return "\n".join(lines) + "\n"


class _Data:
    """Gives writable sections and outside symbols a place in RAM, and outside routines a stub."""

    def __init__(self, example: Counterexample, programs: tuple[Program, Program]) -> None:
        self._example, self._ram = example, programs[0].target.board.RAM
        self._sections = {name: own for one in programs for name, own in one.sections.items()}
        self._places = {name: at for name, at in example.symbols.items() if at in self._ram}
        self._free = self._ram.stop  # for symbols that the counterexample did not put in RAM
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
        if address in self._ram:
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


def _header(target: Target, example: Counterexample) -> Iterator[str]:
    yield example.describe().replace("\r", " ")
    yield "\nThis program makes that call of each version, and prints what it leaves there."
    yield "It exits with 1 if the two differ. It needs semihosting, and RAM from 0x20000000 up.\n"
    yield from (f"  {command}" for command in target.board.commands(target.core))
    if example.watch is None:
        yield "\nThis difference leaves no trace after the call. Use a debugger's watchpoint."
    if "misaligned" in example.location:
        yield "\nA core faults on this access, but QEMU does not check every alignment."
    if not example.fits_in_ram:
        yield "\nThe input reaches addresses outside that RAM, which this program cannot set up."
    yield ""


def _memory(example: Counterexample, data: _Data) -> Iterator[str]:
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
    yield f"{side}:\n    .word {listing.spell(entry)} + {program.target.abi.code_bit}, 0"
    yield from listing.lines()
    yield f"    {replace(program.target.builder.jump('returned'), width='w')}"
