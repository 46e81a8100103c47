"""A routine of the kernel library as a linked program, and its modelled figures."""

from __future__ import annotations

import random
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from beatwise.driver.options import gather
from beatwise.driver.runner import Runner, allocated_text
from beatwise.execute.call import Execution
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.targets import load_target
from beatwise.kernels.model import Buffer, Routine
from beatwise.support.toolchain import assemble, clang_command

ZIG = clang_command()[0]


def allocated(routine: Routine, cpu: str) -> str:
    """The source in its written order, with real registers: what scheduling has to beat."""
    if routine.language == "c":
        return routine.text
    return allocated_source(routine.file, routine.text.encode(), cpu).decode()


def allocated_source(file: str, source: bytes, cpu: str) -> bytes:
    with as_file(file, source) as path:
        return allocated_text(path, gather(cpu, {}))


def objects(texts: Mapping[str, str], cpu: str) -> list[bytes]:
    """An object file for each text, which is C or assembly by the end of its name."""
    return [_object(file, text, cpu) for file, text in texts.items()]


@cache
def _object(file: str, text: str, cpu: str) -> bytes:
    """Many kernels call the same routines, and each is linked more than once."""
    return (compile_c if file.endswith(".c") else assemble)(text, load_target(cpu).core)


@contextmanager
def linked(name: str, texts: Mapping[str, str], cpu: str) -> Iterator[Path]:
    with as_file(f"{name}.elf", link(objects(texts, cpu), name)) as path:
        yield path


def sample_arguments(routine: Routine) -> list[int | bytes]:
    noise = random.Random(0)
    return [noise.randbytes(a.size) if isinstance(a, Buffer) else a for a in routine.sample]


def timed_call(routine: Routine, texts: Mapping[str, str], cpu: str) -> Execution:
    """`texts` has the routine and its callees with real registers, by file name."""
    with linked(routine.name, texts, cpu) as path:
        return Runner(path, gather(cpu, {})).call(routine.name, sample_arguments(routine))


def sizes(texts: Mapping[str, str], cpu: str) -> tuple[int, int]:
    """The bytes of code, and of tables."""
    code = data = 0
    for content in objects(texts, cpu):
        for section in ELFFile(BytesIO(content)).iter_sections():
            if section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR:
                code += section["sh_size"]
            elif section["sh_flags"] & SH_FLAGS.SHF_ALLOC:
                data += section["sh_size"]
    return code, data


@contextmanager
def as_file(name: str, content: bytes) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content)
        yield path


def compile_c(text: str, core: Core) -> bytes:
    """The object file for freestanding C of our own."""
    headers = Path(ZIG).parent / "lib" / "include"
    target = [f"--target={core.machine.triple}", f"-mcpu={core.name}", "-mfloat-abi=soft"]
    options = ["-O2", "-ffreestanding", "-fno-unwind-tables", f"-isystem{headers}"]
    return _made([*clang_command(), *target, *options, "-c", "-xc", "-o", "-", "-"], text.encode())


def link(objects: Sequence[bytes], entry: str) -> bytes:
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.o") for index in range(len(objects))]
        for path, content in zip(paths, objects, strict=True):
            path.write_bytes(content)
        base = "--image-base=0x20000000"  # where `check` can tell a table from an offset
        return _made([ZIG, "ld.lld", base, "-e", entry, "-o", "-", *map(str, paths)], b"")


def _made(command: Sequence[str], standard_input: bytes) -> bytes:
    return subprocess.run(command, input=standard_input, stdout=subprocess.PIPE, check=True).stdout
