import pytest

from beatwise.frontend.source import SourceOptions, limits, load_source
from beatwise.isa_models.targets import load_target
from beatwise.support.errors import InputError
from tests.frontend.source.support import HEAD, TARGET, instructions, load

# The text, the line at fault, and part of the message.
FAULTS = [
    (".if NOT_DEFINED < 16\n.endif", 1, "`NOT_DEFINED` is not defined"),
    (".equ WIDTH, 1\n.rept WIDHT\n.endr", 2, "did you mean `WIDTH`"),
    (".equ WIDTH, 1\nadd r0, r0, #WIDHT", 2, "did you mean `WIDTH`"),
    ("count .req r1\nadd r0, r0, cuont", 2, "did you mean `count`"),
    (".macro butterfly\n.endm\nbuterfly r0", 3, "did you mean `butterfly`"),
    (".wrod 1", 1, "did you mean `.word`"),
    ('.include "width.inc"', 1, "did you mean `widths.inc`"),
    (".macro m a\n.endm\nm 1, 2", 3, "takes 1"),
    (".macro m a:req\n.endm\nm", 3, "needs a value for `a`"),
    (".macro m size\n.endm\nm sise=1", 3, "did you mean `size`"),
    (".macro m a\nadd r0, \\b\n.endm\nm r1", 2, "`\\b` is not a parameter"),
    (".macro m\n.endm\n.macro M\n.endm", 3, "already defined"),
    ("nop\n.macro m\nnop", 2, "no `.endm`"),
    (".rept 2\nnop", 1, "no `.endr`"),
    (".if 1\nnop", 1, "no `.endif`"),
    (".if 1\n.else\n.else\n.endif", 3, "after the `.else`"),
    (".endif", 1, "no `.if`"),
    (".endm", 1, "no `.macro`"),
    ("nop\n/* open\nnop", 2, "no `*/`"),
    ("f:\nf:", 2, "already defined"),
    ("x .req r16", 1, "not a register"),
    ("a1 .req q<a>", 1, "already means r0"),
    ("wr .req r1", 1, "already means r7"),
    (".set x, 1/0", 1, "division by zero"),
    (".set x, (1", 1, "`)` is missing"),
    (".set a, b\n.set b, a\n.if a\n.endif", 3, "not a constant"),
    ("add\u00a0r0, r1", 1, "U+00A0"),
    ('.error "too wide"', 1, "too wide"),
    ("vldrw.u32 q0, [r0, #x]\n.equ x, 4", 1, "GNU as silently uses 0"),
    (".set n, n + 1", 1, "defined by itself"),
    ("nop\n" + "".join(f".equ a{n}, a{n + 1}\n" for n in range(200)), 2, "limit of 64"),
    ("ldr r0, [r0, #a]\n.equ a, b\n.equ b, a", 2, "round in circles"),
    ('"1":', 1, "a quoted label"),
    ('"f":\nf:', 2, "already defined"),
    (".arm", 1, "only Thumb"),
    ("ite eq\n.inst.n 0x4608\naddne r0, r0, #1", 2, "inside an IT or VPT block"),
    ("it eq\naddne r0, r0, #1", 2, ""),
    ("vmullb.s32 q4, q4, q5", 1, ""),
    ('nop\n#include "absent.h"', 2, "name its folder with -I"),
    ("#if 1\n#error no good\n#endif", 2, "no good"),
    (".rept 2000000000\nnop\n.endr", 1, "limit of 500,000"),
    (".rept 2000000000\n.endr", 1, "limit of 500,000"),
    (".macro m\nm\n.endm\nm", 2, "nest deeper"),
    (".macro m a\nm \\a\\a\\a\\a\n.endm\nm x", 2, "limit of 1,048,576"),
    ('.include "f.s"', 1, "nest deeper"),
    (".space 2000000000", 1, "reserves more"),
    ("ldr r0, " + "x" * 2**20, 1, "line is past the limit"),
    (".align 31", 1, "reserves more"),
    (".set x, " + "(" * 5000, 1, "nests deeper"),
]


@pytest.mark.parametrize(("text", "line", "message"), FAULTS, ids=[row[0][:30] for row in FAULTS])
def test_a_fault_is_reported_with_its_line(folder, text, line, message):
    with pytest.raises(InputError) as caught:
        load(folder / "f.s", HEAD + text)
    assert message in caught.value.message
    assert caught.value.origin.line == line + 2
    assert caught.value.origin.text[:80] == text.split("\n")[line - 1][:80]


def test_a_huge_incbin_is_refused_unread(tmp_path):
    with (tmp_path / "huge.bin").open("wb") as file:
        file.truncate(limits.RESERVED_BYTES + 9)
    with pytest.raises(InputError, match="limit of 64 MiB") as caught:
        load(tmp_path / "f.s", f'{HEAD}.incbin "huge.bin", 8')
    assert caught.value.origin.line == 3
    for extent in ("9", "0, 16", ", 16"):
        load(tmp_path / "f.s", f'{HEAD}.incbin "huge.bin", {extent}')


def test_the_message_shows_the_chain_of_calls(tmp_path):
    (tmp_path / "m.inc").write_text(".macro inner\n  .wrod 1\n.endm\n")
    text = '.include "m.inc"\n.macro outer\ninner\n.endm\n.rept 1\nouter\n.endr\n'
    with pytest.raises(InputError) as caught:
        load((tmp_path / "f.s").relative_to(tmp_path), text)
    assert str(caught.value).splitlines() == [
        "m.inc:2: error: unknown directive `.wrod`; did you mean `.word`?",
        "    .wrod 1",
        "  in macro 'inner', called from f.s:3",
        "  in macro 'outer', called from f.s:6",
        "  in .rept, repeated from f.s:5",
    ]


def test_macros_that_multiply_are_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPANDED_STATEMENTS", 5000)
    text = ".macro m n\n.if \\n\nm (\\n-1)\nm (\\n-1)\n.endif\n.endm\nm 30\n"
    with pytest.raises(InputError, match="expands past the limit"):
        load(tmp_path / "f.s", text)


def test_c_macros_that_multiply_are_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPANDED_CHARACTERS", 1 << 20)
    text = "".join(f"#define M{n} M{n + 1} M{n + 1}\n" for n in range(50)) + "M0\n"
    with pytest.raises(InputError, match="C preprocessor went past the limit"):
        load(tmp_path / "f.S", text)


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"\x7fELF\1\1\1\0\0", "not a text file"), (b"\n" * (limits.FILE_BYTES + 1), "larger")],
    ids=["binary", "large"],
)
def test_files_that_are_not_source(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path / "f.s", content)


def test_a_file_that_cannot_be_read(tmp_path):
    for path in (tmp_path, tmp_path / "absent.s"):
        with pytest.raises(InputError, match="cannot read"):
            load_source(path, SourceOptions(), TARGET)


def test_an_instruction_that_the_core_lacks(tmp_path):
    with pytest.raises(InputError, match="cortex-m3"):
        load_source(
            tmp_path / "f.s", SourceOptions(), load_target("cortex-m3"), b"uadd16 r0, r1, r2"
        )


@pytest.mark.parametrize("text", ["mov r0, #1", "mov r0, r1", "add r0, r1, r2", "lsl r0, #2"])
def test_what_the_assemblers_read_differently_needs_unified_syntax(tmp_path, text):
    with pytest.raises(InputError, match=r"without `\.syntax unified`"):
        load(tmp_path / "f.s", text)


def test_what_they_read_alike_does_not(tmp_path):
    text = "mov r8, r1\nadd sp, #8\nldr r0, [r1]\nvadd.i32 q0, q1, q2\n"
    assert len(instructions(load(tmp_path / "f.s", text))) == 4
