"""The cycles of a call that is too long to run, from the number of times that it calls each kernel.

The program runs as it was linked, but each kernel returns at once. Each call then counts for what
that kernel takes in the whole program, with the arguments of the library's timed call. That is
right where the program's branches do not depend on the kernels' results, and the time of a kernel
not on its arguments.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from io import BytesIO

from elftools.elf.elffile import ELFFile

from beatwise import api
from beatwise.execute.call import Argument
from beatwise.kernels.catalog import catalog
from beatwise.kernels.model import Routine
from benchmarks.library import as_file, sample_arguments
from benchmarks.schemes.programs import Cost, Program, cpu_of

_RETURN = bytes.fromhex("7047")  # bx lr


def summed_cost(program: Program, function: str, arguments: Sequence[Argument]) -> Cost:
    """Its stack leaves the kernels out, unless the function wipes theirs."""
    kernels = _kernels_of(program)
    image, entries = _hollowed(program.path.read_bytes(), kernels)
    with as_file(program.path.name, image) as path:
        outline = api.load(path, cpu=cpu_of(program.name)).call(function, arguments)
    own = program.cost(outline).by_function
    cycles = Counter({name: each for name, each in own.items() if name not in kernels})
    for line in outline.lines:
        if name := entries.get(line.address):
            once = program.cost(program.call(name, sample_arguments(kernels[name])))
            cycles.update({part: line.instructions * n for part, n in once.by_function.items()})
    return Cost(cycles.total(), outline.stack_bytes, dict(cycles.most_common()), summed=True)


def _kernels_of(program: Program) -> dict[str, Routine]:
    """Those in assembly, with their callees."""
    built = {path.stem for path in program.workshop.kernels.glob("*/*")}
    routines = (catalog()[name].routine() for name in built & catalog().keys())
    parts = (part for routine in routines for part in routine.with_callees())
    return {part.name: part for part in parts if part.language == "s"}


def _hollowed(content: bytes, names: Collection[str]) -> tuple[bytes, dict[int, str]]:
    """The linked file with these functions full of returns, and their names by address."""
    elf, image, entries = ELFFile(BytesIO(content)), bytearray(content), {}
    for symbol in elf.get_section_by_name(".symtab").iter_symbols():
        if symbol.name in names:
            address, size = symbol["st_value"] & ~1, symbol["st_size"]
            (start,) = elf.address_offsets(address)
            image[start : start + size] = _RETURN * (size // len(_RETURN))
            entries[address] = symbol.name
    return bytes(image), entries
