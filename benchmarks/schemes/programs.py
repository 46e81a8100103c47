"""Builds a program of examples/schemes with its own Makefile, and counts the cycles of a call."""

from __future__ import annotations

import subprocess
import sys
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from elftools.elf.elffile import ELFFile

from beatwise import api
from beatwise.driver.runner import Runner
from beatwise.execute.call import Argument, Execution
from beatwise.project.artifacts import Artifact
from beatwise.project.config import load_project
from benchmarks.library import allocated_source

ROOT = Path(__file__).parents[2]
SCHEMES = ROOT / "examples" / "schemes"
TOOL = f"BEATWISE={sys.executable} -m beatwise"  # for make
KEM_OPERATIONS = ("key generation", "encapsulation", "decapsulation")
_MOST_STEPS = 10**9


@dataclass(frozen=True)
class Cost:
    cycles: int
    stack_bytes: int
    by_function: Mapping[str, int]  # cycles, without what each calls
    summed: bool = False  # from the cycles of its calls, since it is too long to run


@dataclass(frozen=True)
class Workshop:
    """A folder in which a scheme is built over the kernels of out/, so that none is searched."""

    scheme: str
    folder: Path
    as_written: bool = False  # over their clear sources instead, with registers allocated

    @cached_property
    def kernels(self) -> Path:
        """The files that the scheme's beatwise.toml would make."""
        for artifact in load_project(SCHEMES / self.scheme).artifacts:
            path = self.folder / artifact.name.relative_to("build")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(self._content(artifact))
        return self.folder / "kernels"

    def make(self, *targets: str | Path) -> None:
        places = [f"BUILD={self.folder}", f"KERNELS={self.kernels}", TOOL]
        command = ["make", "--silent", "-C", str(SCHEMES / self.scheme), *places]
        subprocess.run([*command, *map(str, targets)], check=True)

    def made(self, name: str) -> Path:
        self.make(self.folder / name)
        return self.folder / name

    def _content(self, artifact: Artifact) -> bytes:
        assert artifact.content is not None
        if artifact.cpu is None:
            return artifact.content
        if not self.as_written:
            return (ROOT / "out" / artifact.name.name).read_bytes()
        return allocated_source(artifact.name.name, artifact.content, artifact.cpu)


def cpu_of(program: str) -> str:
    return f"cortex-{program.rpartition('-')[2]}"


class Program:
    def __init__(self, workshop: Workshop, name: str) -> None:
        self.workshop, self.name = workshop, name
        self.path = workshop.made(f"{name}.timed.elf")
        self._runner: Runner = api.load(self.path, cpu=cpu_of(name))
        with self.path.open("rb") as file:
            symbols = ELFFile(file).get_section_by_name(".symtab").iter_symbols()
            functions = [each for each in symbols if each["st_info"]["type"] == "STT_FUNC"]
        self._functions = sorted((each["st_value"] & ~1, each.name) for each in functions)

    def call(self, function: str, arguments: Sequence[Argument]) -> Execution:
        return self._runner.call(function, arguments, _MOST_STEPS)

    def cost(self, execution: Execution) -> Cost:
        starts, cycles = [start for start, _ in self._functions], Counter[str]()
        for line in execution.lines:
            _, name = self._functions[bisect_right(starts, line.address) - 1]
            cycles[name.partition(".")[0]] += line.cycles  # GCC names a clone `f.isra.0`
        return Cost(execution.cycles, execution.stack_bytes, dict(cycles.most_common()))


def kem_costs(program: Program, public: int, secret: int, ciphertext: int) -> dict[str, Cost]:
    """Of one exchange, with keys and a ciphertext of so many bytes."""
    keys = program.call("kem_keypair", [bytes(public), bytes(secret)])
    sent = program.call("kem_encapsulate", [bytes(ciphertext), bytes(32), keys.buffers[0]])
    received = program.call("kem_decapsulate", [bytes(32), sent.buffers[0], keys.buffers[1]])
    assert received.buffers[0] == sent.buffers[1]
    return dict(zip(KEM_OPERATIONS, map(program.cost, (keys, sent, received)), strict=True))
