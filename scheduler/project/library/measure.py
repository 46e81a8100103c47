"""The modelled figures of a library routine, from one call."""

from __future__ import annotations

import random
from collections.abc import Mapping
from io import BytesIO

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from beatwise.driver.options import gather
from beatwise.driver.runner import Runner
from beatwise.execute.call import Execution
from beatwise.kernels.model import Buffer, Routine
from beatwise.project.library.programs import linked, objects


def timed_call(routine: Routine, texts: Mapping[str, str], cpu: str) -> Execution:
    """`texts` has the routine and its callees with real registers, by file name."""
    noise = random.Random(0)
    arguments = [noise.randbytes(a.size) if isinstance(a, Buffer) else a for a in routine.sample]
    with linked(routine.name, texts, cpu) as path:
        return Runner(path, gather(cpu, {})).call(routine.name, arguments)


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
