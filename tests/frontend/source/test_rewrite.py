import pytest

from beatwise.frontend.source import rewrite
from tests.frontend.source import samples
from tests.frontend.source.support import (
    HEAD,
    Refused,
    gnu,
    identity,
    index_of,
    instructions,
    llvm,
    load,
)
from tests.frontend.source.test_expansion import ENCODED


def written(source, replacements):
    path = source.path.with_stem("new")
    path.write_bytes(rewrite(source, replacements))
    return path


@pytest.mark.parametrize("name", samples.ALL)
def test_replacing_instructions_by_themselves_keeps_the_bytes(folder, name):
    source = load(folder / name, samples.ALL[name])
    every = list(identity(source).items())
    labels = [(i, [s.text]) for i, s in enumerate(source.statements) if s.label]
    for assembler in (gnu, llvm) if name in samples.PORTABLE else (gnu,):
        expected = assembler(source.path)
        for chosen in (every + labels, every[:1], every[1::2]):
            assert assembler(written(source, dict(chosen))) == expected


@pytest.mark.parametrize("encoding", ENCODED)
def test_all_else_stays_byte_for_byte(tmp_path, encoding):
    content = ENCODED[encoding]
    source = load(tmp_path / "f.s", content)
    codec = {"utf-16": "utf-16-le", "utf-16-be": "utf-16-be"}
    old, new = (text.encode(codec.get(encoding, "ascii")) for text in ("bx lr", "bx r3"))
    assert rewrite(source, {}) == content
    assert rewrite(source, {index_of(source, "bx"): ["bx r3"]}) == content.replace(old, new)


def test_comments_and_neighbours_on_a_replaced_line_stay(tmp_path):
    text = "f: MUL r0, r1, r2 ; EOR r3,r4 // why\n\t@ next\n\tnop @ beatwise: keep\n"
    source = load(tmp_path / "f.s", HEAD + text)
    changes = {index_of(source, "mul"): [".Lbw0:", "sev"], index_of(source, "nop"): []}
    assert rewrite(source, changes).decode() == HEAD + (
        "\t// why\nf:\n.Lbw0:\n\tsev\n\tEOR r3,r4\n\t@ next\n\t// beatwise: keep\n"
    )


@pytest.mark.parametrize("indent", ["", "\t", " " * 8])
@pytest.mark.parametrize("head", ["f:\n", "  f:\n.p2align 2\nx .req r1\n", "f: wfe\n"])
def test_new_lines_are_indented_like_the_instructions_around_them(tmp_path, indent, head):
    source = load(tmp_path / "f.s", f"{HEAD}{head}.rept 1\n{indent}nop\n.endr\n")
    changes = {index_of(source, "f:"): ["sev", "f:"], index_of(source, "nop"): ["wfi"]}
    lines = rewrite(source, changes).decode().splitlines()
    assert {f"{indent}sev", "f:", f"{indent}wfi"} <= set(lines)


@pytest.mark.parametrize(
    "trap", [".macro eor a, b, c\n.word 7\n.endm\n", "#define eor .word 7 //\n#define r9 r10\n"]
)
def test_new_code_is_not_captured_by_macros(tmp_path, trap):
    use = "eor\n" if "macro" in trap else "eor\nmov r9, r0\n"
    source = load(tmp_path / "f.S", f"{HEAD}{trap}nop\n{use}")
    (tmp_path / "meant.S").write_text(f"{HEAD}eor r9, r9, r1\n{trap}{use}")
    path = written(source, {index_of(source, "nop"): ["eor r9, r9, r1"]})
    assert gnu(path) == llvm(path) == gnu(tmp_path / "meant.S")


def test_new_code_in_a_file_without_unified_syntax_leaves_the_flags(tmp_path):
    source = load(tmp_path / "f.s", ".thumb\nadd r8, r9\n")
    (tmp_path / "meant.s").write_text(HEAD + "add r0, r1, r2\n")
    path = written(source, {index_of(source, "add"): ["add r0, r1, r2"]})
    assert gnu(path) == llvm(path) == gnu(tmp_path / "meant.s")


def test_symbolic_aliases_do_not_survive(tmp_path):
    (tmp_path / "names.inc").write_text("a .req r<a>\nk .req r1\n")
    text = '.include "names.inc"\nc .req a\nmul c, k, k\neor k, k, a\n.unreq c\nmov r8, k\n'
    source = load(tmp_path / "f.s", HEAD + text)
    first = {index_of(source, "mul"): ["mul r2, r1, r1"]}
    partly = load(tmp_path / "g.s", rewrite(source, first))
    assert instructions(partly) == ["mul r2, r1, r1", "eor r1, r1, r<a>", "mov r8, r1"]
    path = written(source, first | {index_of(source, "eor"): ["eor r1, r1, r2"]})
    assert gnu(path) == llvm(path)


# The file, its header before and after, and its -D options before and after.
CHANGES = {
    "option": ("movw r0, #N", "", "", ["N=3"], ["N=4"]),
    "option-appears": ("#ifdef FAST\nsev\n#endif\nnop", "", "", [], ["FAST"]),
    "option-goes": ("#ifdef FAST\nsev\n#endif\nnop", "", "", ["FAST"], []),
    "default": ("#ifndef N\n#define N 3\n#endif\nmovw r0, #N", "", "", [], ["N=4"]),
    "number": (
        "movw r0, #Q",
        "#define Q (P+1)\n#define P 2",
        "#define Q (P+1)\n#define P 3",
        [],
        [],
    ),
    "indirect": ("#define R Q\nmovw r0, #R", "#define Q 1", "#define Q 2", [], []),
    "undefined-later": ("movw r0, #Q\n#undef Q", "#define Q 1", "#define Q 2", [], []),
    "pasted": ("#define AT(n) AT_##n\nmovw r0, #AT(1)", "", "", ["AT_1=4"], ["AT_1=8"]),
    "register": ("mov r8, t", "#define t r1", "#define t r2", [], []),
    "function": ("movw r0, #AT(1)", "#define AT(i) (4*i)", "#define AT(i) (8*i)", [], []),
    "code": ("F(r1)", "#define F(a) add a, a, #1", "#define F(a) add a, a, #2", [], []),
    "symbol": ("movw r0, #Q", ".equ Q, 1", ".equ Q, 2", [], []),
    "symbol-set-later": ("movw r0, #Q\n.set Q, 9", ".set Q, 1", ".set Q, 2", [], []),
    "symbol-appears": (".ifdef Q\nsev\n.endif\nnop", "", ".equ Q, 2", [], []),
    "before-end": ("movw r0, #Q\n.end", ".equ Q, 1", ".equ Q, 2", [], []),
}


@pytest.mark.parametrize("assembler", [gnu, llvm])
@pytest.mark.parametrize("case", CHANGES)
def test_the_output_stops_if_a_baked_in_value_has_changed(tmp_path, case, assembler):
    text, header, new_header, defines, new_defines = CHANGES[case]
    (tmp_path / "h.h").write_text(header + "\n")
    source = load(tmp_path / "f.S", f'{HEAD}#include "h.h"\n{text}\n', defines)
    path = written(source, identity(source))
    flags = [f"-D{define}" for define in defines]
    assert assembler(path, *flags) == assembler(source.path, *flags)
    (tmp_path / "h.h").write_text(new_header + "\n")
    with pytest.raises(Refused, match="has changed since this file was scheduled"):
        assembler(path, *(f"-D{define}" for define in new_defines))


def test_a_macro_that_only_names_a_function_may_change(tmp_path):
    source = load(tmp_path / "f.S", HEAD + ".global NAME\nNAME:\nnop\n", ["NAME=f"])
    assert gnu(written(source, identity(source)), "-DNAME=g") == gnu(source.path, "-DNAME=g")


def test_rewriting_the_output_adds_no_more_guards(folder):
    source = load(folder / "f.S", samples.ALL["preprocessor.S"])
    once = rewrite(source, identity(source))
    source = load(folder / "f.S", once)
    assert rewrite(source, identity(source)).count(b"has changed") == once.count(b"has changed")
