import codecs
import random
import subprocess

import pytest

from beatwise.frontend.source import StatementKind
from beatwise.frontend.source.expressions import evaluate
from beatwise.support.errors import InputError
from beatwise.support.toolchain import assemble, clang_command
from tests.frontend.source import samples
from tests.frontend.source.support import HEAD, TARGET, flat, gnu, instructions, llvm, load
from tests.support.tools import require


@pytest.mark.parametrize("name", samples.ALL)
def test_statements_assemble_to_the_bytes_of_the_file(folder, name):
    source = load(folder / name, samples.ALL[name])
    (folder / "flat.s").write_text(flat(source))
    assert gnu(folder / "flat.s") == gnu(folder / name)


@pytest.mark.parametrize("name", samples.PORTABLE)
def test_llvm_reads_the_statements_as_it_reads_the_preprocessed_text(folder, name):
    source = load(folder / name, samples.ALL[name])
    (folder / "flat.s").write_text(flat(source))
    (folder / "whole.s").write_text(source.preprocessed)
    assert llvm(folder / "flat.s") == llvm(folder / "whole.s") == llvm(folder / name)


def _expression(generator, depth):
    if depth == 0:
        return generator.choice(["0", "1", "7", "010", "0x80000000", "0b101", "'a'", "255"])
    left, right = (_expression(generator, generator.randrange(depth)) for _ in range(2))
    sign = generator.choice(["*", "|", "&", "^", "+", "-", "==", "!=", "<", ">=", "&&", "||"])
    with_constant = f"{left} {generator.choice(['/', '%', '<<', '>>'])} 3"
    forms = [f"{left} {sign} {right}", f"({left}{sign}{right})", with_constant]
    return generator.choice([*forms, f"{generator.choice('-~')}{left}", f"(!{left})"])


def test_expressions_have_the_values_that_gnu_as_gives(tmp_path):
    generator = random.Random(1)
    texts = [_expression(generator, 5) for _ in range(2000)]
    path = tmp_path / "values.s"
    path.write_text(".data\n" + "".join(f".set v, {text}\n.quad v\n" for text in texts))
    data = gnu(path)[".data"]
    for at, text in enumerate(texts):
        expected = int.from_bytes(data[8 * at : 8 * at + 8], "little", signed=True)
        assert evaluate(text, lambda _: None) == expected, text


CLEAN = HEAD + "f: // café\n  add r0, r1, #1 @ beatwise: keep\n  bx lr\n"
ENCODED = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "latin-1": CLEAN.encode("latin-1"),
    "no-final-newline": CLEAN.rstrip().encode(),
    "dos-end-mark": CLEAN.encode() + b"\x1a",
}


@pytest.mark.parametrize("suffix", [".s", ".S"])
@pytest.mark.parametrize("encoding", ENCODED)
def test_the_encoding_makes_no_difference(tmp_path, encoding, suffix):
    path = tmp_path / f"f{suffix}"
    clean, other = load(path, CLEAN), load(path, ENCODED[encoding])
    assert (other.statements, other.annotations) == (clean.statements, clean.annotations)


def test_a_backslash_joins_lines_of_code_but_not_comments(tmp_path):
    joined = load(tmp_path / "f.s", HEAD + "add r0, \\\n r1, r2\n")
    assert instructions(joined) == ["add r0, r1, r2"]
    assert instructions(load(tmp_path / "f.s", HEAD + "sev @ /\\\nnop\n")) == ["sev", "nop"]


def test_a_zero_byte_in_a_comment_as_clang_writes_it(tmp_path):
    assert flat(load(tmp_path / "f.s", ".byte 0 @ \0\n")) == ".byte 0\n"


def test_symbolic_registers_pass_through_aliases_and_macros(tmp_path):
    text = "acc .req q<sum>\n.macro m a b\nvadd.i32 \\a, \\a, \\b\n.endm\nm q<x> acc\n"
    source = load(tmp_path / "f.s", HEAD + text)
    assert source.symbolic
    assert instructions(source) == ["vadd.i32 q<x>, q<x>, q<sum>"]


def test_an_alias_does_not_hide_a_label_of_the_same_name(tmp_path):
    source = load(tmp_path / "f.s", HEAD + "x .req r2\nadr x, x\nldr x, x\ncbz x, x\nx: blx x\n")
    assert instructions(source) == ["adr r2, x", "ldr r2, x", "cbz r2, x", "blx r2"]


def test_labels_and_kinds(tmp_path):
    source = load(tmp_path / "f.s", "1: f: .cfi_startproc\n1: nop\n.word 1\n.global f\n")
    assert [(s.kind, s.label) for s in source.statements] == [
        (StatementKind.LABEL, "1#1"),
        (StatementKind.LABEL, "f"),
        (StatementKind.FRAME, ""),
        (StatementKind.LABEL, "1#2"),
        (StatementKind.INSTRUCTION, ""),
        (StatementKind.DATA, ""),
        (StatementKind.DIRECTIVE, ""),
    ]


def test_blocks_are_bound_across_macros(tmp_path):
    text = ".macro m\naddne r0, r0, r1\n.endm\nite eq\nmoveq r0, r1\nm\n"
    source = load(tmp_path / "f.s", HEAD + text)
    assert [s.instruction.condition for s in source.statements[-2:]] == ["eq", "ne"]


@pytest.mark.parametrize("name", ["f.s", "f.S"])
def test_annotations_in_every_comment_style(tmp_path, name):
    text = (
        "// beatwise: a\nnop @ beatwise: b\n/* notes\n * beatwise: c=1  d */\n# beatwise: e\n"
        ".if 0\n// beatwise: off\n.endif\n// about beatwise: no\n"
        ".macro m x\n// beatwise: \\x\nnop\n.endm\nm f\n"
    )
    found = [(a.words, a.position) for a in load(tmp_path / name, text).annotations]
    assert found == [("a", 0), ("b", 0), ("c=1 d", 1), ("e", 1), ("f", 1)]


def test_annotations_follow_the_preprocessor(tmp_path):
    (tmp_path / "h.h").write_text("nop\n// beatwise: header\n")
    text = '#if 0\n// beatwise: off\n#endif\n#include "h.h"\n// beatwise: on\nnop\n'
    found = [(a.words, a.position) for a in load(tmp_path / "f.S", text).annotations]
    assert found == [("header", 1), ("on", 1)]


def test_origins_lead_through_headers_and_macros(tmp_path):
    (tmp_path / "inc é").mkdir()
    (tmp_path / "inc é" / "h.h").write_text("\n.macro m\n\n  nop // here\n.endm\nm\n")
    source = load(tmp_path / "f.s", "\n\n#include <h.h>\n", include_dirs=[tmp_path / "inc é"])
    origin = source.statements[0].origin
    assert (origin.file, origin.text) == (str(tmp_path / "inc é" / "h.h"), "  nop // here")
    assert (origin.line, origin.parent.line, origin.parent.parent.line) == (4, 6, 3)
    assert origin.parent.parent.file == str(tmp_path / "f.s")


@pytest.mark.parametrize("name", ["f.s", "f.S"])
def test_defines_reach_both_kinds_of_file(tmp_path, name):
    source = load(tmp_path / name, HEAD + ".rept N\nnop\n.endr\n", defines=["N=3"])
    assert instructions(source) == ["nop"] * 3


C_CODE = """
static const short table[] = {1, 2, 3, 4};
int total;
const char *name(void) { return "a;b@c"; }
int sum(const int *p, int n) {
    int s = 0;
    for (int i = 0; i < n; i++) s += p[i] > 3 ? p[i] * table[i & 3] : total;
    return s;
}
"""


@pytest.mark.parametrize("flags", [["-g"], ["-fno-ident"]])
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_llvm_takes_the_statements_of_compiler_output(tmp_path, compiler, flags):
    (tmp_path / "f.c").write_text(C_CODE)
    clang = [*clang_command(), "--target=thumbv8.1m.main-none-eabi"]
    command = [require("arm-none-eabi-gcc")] if compiler == "gcc" else clang
    options = ["-mcpu=cortex-m55", "-mfloat-abi=hard", "-mthumb", "-O2", "-S", *flags, "f.c"]
    subprocess.run([*command, *options], cwd=tmp_path, check=True)
    source = load(tmp_path / "f.s", (tmp_path / "f.s").read_bytes())
    for text in (flat(source), source.preprocessed):
        assert assemble(text, TARGET.core).startswith(b"\x7fELF")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-32"])
def test_other_wide_text_is_refused_with_advice(tmp_path, encoding):
    with pytest.raises(InputError, match=r"f\.s:1: error: .* save it as UTF-8"):
        load(tmp_path / "f.s", CLEAN.encode(encoding))
