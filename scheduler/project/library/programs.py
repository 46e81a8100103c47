"""A library routine as a file that the other commands can read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from beatwise.driver.options import gather
from beatwise.driver.runner import allocated_text
from beatwise.isa_models.targets import load_target
from beatwise.kernels.model import Routine
from beatwise.support.files import as_file
from beatwise.support.toolchain import assemble, compile_c, link


def allocated(routine: Routine, cpu: str) -> str:
    """The source in its written order, with real registers: what scheduling has to beat."""
    if routine.language == "c":
        return routine.text
    with as_file(routine.file, routine.text.encode()) as path:
        return allocated_text(path, gather(cpu, {})).decode()


def objects(texts: Mapping[str, str], cpu: str) -> list[bytes]:
    """An object file for each text, which is C or assembly by the end of its name."""
    core = load_target(cpu).core
    return [(compile_c if f.endswith(".c") else assemble)(text, core) for f, text in texts.items()]


@contextmanager
def linked(name: str, texts: Mapping[str, str], cpu: str) -> Iterator[Path]:
    with as_file(f"{name}.elf", link(objects(texts, cpu), name)) as path:
        yield path
