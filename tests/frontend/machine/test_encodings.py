"""Encodings that come as bytes: those of assemblers pass, and UNPREDICTABLE ones do not."""

import pytest

from beatwise.frontend.machine.decode import decode
from beatwise.frontend.machine.elf import Image
from beatwise.frontend.machine.encodings import check_encodings
from beatwise.frontend.machine.load import load_program
from beatwise.frontend.machine.program import Located, Section
from beatwise.frontend.source import SourceOptions
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.targets import load_target
from beatwise.support.errors import InputError
from tests.frontend.machine.test_objects import gnu_object
from tests.isa_models.test_encodings import snippets_of
from tests.support.assemblers import assemble, gnu, llvm, mishandles
from tests.support.samples import forms_of

CPU = "cortex-m55"
TARGET = load_target(CPU)
UNPREDICTABLE = {
    "a set bit in bx": ".inst.n 0x4771",
    "a set bit in a shifted operand": ".inst.w 0xeb06a435",
    "a set bit in dlstp": ".inst.w 0xf022e40f; lctp",
    "a set bit in vmrs": ".inst.w 0xeefd5ab1",
    "a clear bit in mrs": ".inst.w 0xf3e68008",
    "two different sources of rev": ".inst.w 0xfa97f481",
    "low registers in the cmp for high ones": ".inst.n 0x451e",
    "a list past the last register": ".inst.w 0xecd2ba76",
    "a field that ends before it starts": ".inst.w 0xf36f22c2",
    "pc in add.w": ".inst.w 0xf10f0004",
}


@pytest.mark.parametrize("line", UNPREDICTABLE.values(), ids=UNPREDICTABLE)
def test_an_unpredictable_encoding_is_refused(tmp_path, line):
    text = f".syntax unified; .thumb; f:\n{line}\nbx lr\n"
    (tmp_path / "f.s").write_text(text)
    for path in (tmp_path / "f.s", gnu_object(tmp_path, "f.o", text)):
        with pytest.raises(InputError, match="UNPREDICTABLE"):
            load_program(path, SourceOptions(), TARGET)


@pytest.mark.parametrize(("name", "command"), [("GNU", gnu), ("LLVM", llvm)])
def test_what_an_assembler_gives_for_each_record_passes(name, command):
    snippets = [
        [instruction.text for instruction in sequence]
        for form in forms_of(CPU)
        for sequence, position in snippets_of(form, TARGET.core)
        if not mishandles(name, sequence[position])
    ]
    snippets += [["pop.w {r4}"], ["ldr r0, [r1, #-0]"]]
    content = b"".join(assemble(command(CPU), snippets))
    section = Section(".text", content, False, True, 4, {}, ())
    image = Image("samples", TARGET, {".text": section}, {}, {}, {}, linked=False)
    code = [Located(*decoded) for decoded in decode(image, lambda _: None).instructions]
    assert code[-1].following == Address(".text", len(content))
    check_encodings(code, image)
