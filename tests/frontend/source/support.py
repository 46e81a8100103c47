"""Loading text, and GNU as and LLVM as oracles."""

import io
import re
import subprocess

from elftools.elf.elffile import ELFFile

from beatwise.frontend.source import SourceOptions, load_source
from beatwise.frontend.source.clang import core_flags
from beatwise.isa_models.targets import load_target
from beatwise.support.toolchain import clang_command
from tests.support.tools import require

HEAD = ".syntax unified\n.thumb\n"
TARGET = load_target("cortex-m55")


def load(path, text, defines=(), include_dirs=()):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_source(path, SourceOptions(tuple(include_dirs), tuple(defines)), TARGET)


def instructions(source):
    return [statement.text for statement in source.statements if statement.instruction]


def flat(source):
    return "".join(f"{statement.text}\n" for statement in source.statements)


def index_of(source, start):
    (index,) = (i for i, s in enumerate(source.statements) if s.text.startswith(start))
    return index


def identity(source):
    return {i: [s.text] for i, s in enumerate(source.statements) if s.instruction}


class Refused(Exception):
    pass


def gnu(path, *flags):
    """The bytes of each section, as GNU as makes them."""
    target = ["-march=armv8.1-m.main+mve.fp", "-mthumb", "-mfloat-abi=hard"]
    return _sections([require("arm-none-eabi-gcc"), *target, *flags], path)


def llvm(path, *flags):
    return _sections([*clang_command(), *core_flags(TARGET), *flags], path)


def lines_at(path, offsets):
    """The source line that the line table of an object file gives for each offset."""
    command = [require("arm-none-eabi-objdump"), "--dwarf=decodedline", path]
    table = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rows = [(int(at, 0), int(line)) for line, at in re.findall(r"\.[ch] +(\d+) +(\w+)", table)]
    return [[line for at, line in rows if at <= offset][-1] for offset in offsets]


def _sections(command, path):
    result = path.with_suffix(".o")
    done = subprocess.run(
        [*command, "-c", path.name, "-o", result.name], cwd=path.parent, capture_output=True
    )
    if done.returncode:
        raise Refused(done.stderr.decode(errors="replace"))
    sections = ELFFile(io.BytesIO(result.read_bytes())).iter_sections()
    return {s.name: s.data() for s in sections if s["sh_flags"] & 2 and s["sh_size"]}
