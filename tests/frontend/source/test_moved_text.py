"""Comments and spellings of moved instructions. Both assemblers must make the right bytes."""

import pytest

from beatwise.frontend.source import MovedLine, rewrite
from beatwise.isa_models.thumb.syntax import instruction_of
from tests.frontend.source import samples
from tests.frontend.source.support import HEAD, TARGET, gnu, llvm, load


def moved(folder, text, *new, name="f.s", defines=(), assemble=True):
    """`new` takes the place of all instructions: an old one's number, with a text or not."""
    source = load(folder / name, text if isinstance(text, bytes) else HEAD + text, defines)
    old = [n for n, each in enumerate(source.statements) if each.instruction]
    lines = []
    for number, *other in (each if isinstance(each, tuple) else (each,) for each in new):
        own = instruction_of(other[0]) if other else source.statements[old[number]].instruction
        lines.append(MovedLine(TARGET.assemblers.portable_text(own), old[number], own))
    output = rewrite(source, dict.fromkeys(old, ()) | {old[0]: lines})
    again = load(folder / f"new{source.path.suffix}", output, defines)
    assert [each.text for each in again.statements if each.instruction] == lines
    assert [each.words for each in again.annotations] == [a.words for a in source.annotations]
    if assemble:
        (folder / "meant.s").write_text(HEAD + "\n".join([*lines, ""]))
        flags, meant = [f"-D{each}" for each in defines], gnu(folder / "meant.s")
        assert gnu(again.path, *flags) == llvm(again.path, *flags) == meant
    return again.layout.document.text.removeprefix(HEAD)


@pytest.mark.parametrize("comment", ["// why", "@ why", "/* why */"])
def test_a_comment_goes_with_its_instruction(tmp_path, comment):
    first, second = "\tadd r0, r1, r2\n", f"\t{comment} above\n\teor r3, r4, r5  {comment}\n"
    second = second.replace("*/ above", "above */")
    assert moved(tmp_path, f"{first}\n{second}", 1, 0) == second + first


def test_a_copy_has_only_the_comment_beside_it(tmp_path):
    text = moved(tmp_path, "nop\n# above\nsev @ beside\n", 1, 0, 1)
    assert text == "// above\nsev @ beside\nnop\nsev @ beside\n"


def test_a_heading_that_stands_apart_stays(tmp_path):
    text = moved(tmp_path, "// all\n\n// one\nnop\n\n// two\n\nsev\n", 1, 0)
    assert text == "// all\n\n// two\nsev\n// one\nnop\n"


def test_paragraphs_that_stay_apart_keep_their_blank_line(tmp_path):
    assert moved(tmp_path, "nop\nsev\n\n// two\nwfi\n", 1, 0, 2) == "sev\nnop\n\n// two\nwfi\n"


def test_comments_of_macros_and_their_calls(tmp_path):
    macro = ".macro two a\n// first\nmul \\a, r8, r9 // of \\a\neor \\a, r8, r9\n.endm\n"
    text = moved(tmp_path, f"{macro}nop\n// call\ntwo r1 // it\n", 2, 0, 1)
    assert (
        text == macro + "// call\n// it\neor r1, r8, r9\nnop\n// first\nmul r1, r8, r9 // of \\a\n"
    )


def test_the_last_statement_of_a_line_has_its_comment(tmp_path):
    assert moved(tmp_path, "nop; sev // wake\n", 1, 0) == "sev      // wake\nnop\n"


def test_the_comment_of_a_fused_instruction_goes_to_its_reader(tmp_path):
    old = "mul r3, r1, r2 // product\nsev\nadd r0, r0, r3 // sum\n"
    text = moved(tmp_path, old, 1, (2, "mla r0, r1, r2, r0"))
    assert text == "sev\n// product\nmla r0, r1, r2, r0 // sum\n"


def test_a_comment_outlives_all_code(tmp_path):
    assert moved(tmp_path, "// a\nnop // b\n", assemble=False) == "// a\n// b\n"


COMMENTS = [
    "// ends in \\",
    "// ends in ??/",
    "@ opens /* a block",
    "@ it's F(a, \\",
    "// ; sev",
    "@ F(a, b)",
    "/* // [bw] spill */",
    '/* two\n   lines; sev \\\n # 1 "x"\n#error no */',
    "/* a */ /* b */ @ c",
    "/* text\n beatwise: keep\n more */",
    "// beatwise: keep */ beatwise: alias=none",
    "// \f\x1a beatwise: keep",
]


@pytest.mark.parametrize("comment", COMMENTS)
def test_no_comment_becomes_code_in_a_file_that_is_preprocessed(tmp_path, comment):
    (tmp_path / "m.inc").write_text(f".macro m\n{comment}\nnop {comment}\n.endm\n")
    text = moved(
        tmp_path,
        '#define F(a) a\n.include "m.inc"\nwfi\nm\n',
        1,
        0,
        name="f.S",
        assemble="beatwise" not in comment,
    )
    assert "wfi" in text.partition("nop")[2]


def test_a_blank_line_that_ends_a_definition_stays(tmp_path):
    assert moved(tmp_path, "nop\n#define X \\\n\nsev\n.thumb\n", 1, 0, name="f.S").startswith(
        "sev\nnop\n#define X \\\n\n.thumb\n"
    )


def test_a_comment_from_a_file_in_another_encoding(tmp_path):
    (tmp_path / "m.inc").write_bytes(".macro m\nnop // größe à\n.endm\n".encode("latin-1"))
    text = moved(tmp_path, f'{HEAD}.include "m.inc"\nm\n'.encode("utf-16"), 0, assemble=False)
    assert "nop // größe à\n".encode() in text.encode("latin-1")


NAMES = "a .req r0\np .req r1\nsum .req r0\n.equ N, 12\n"
SPELLINGS = [
    ("MOV.W  LR,#256/4", "mov.w lr, #64", "MOV.W  LR,#256/4"),
    ("and r9, r8, #-38", None, "and r9, r8, #-38"),
    ("and\tr4,r5,#0xff", "and r6, r5, #255", "and\tr6,r5,#0xff"),
    ("ldr r4, =8380417", "ldr r5, =8380417", "ldr r5, =8380417"),
    ("ldr r4, =N*100", "movw r5, #1200", "movw r5, #N*100"),
    ("movt r4, #:upper16:-N", "movt r5, #0xffff", "movt r5, #:upper16:-N"),
    ("ldr r4, [p]", "ldr r5, [r1, #0]", "ldr r5, [p]"),
    ("ldr r4, [p, #1<<N-4]", "ldr r4, [r1, #4088]", "ldr r4, [p, #(1<<N-4)-4]"),
    ("ldr r4, [p, #-N+12]", "ldr r5, [r1, #0]", "ldr r5, [p, #0]"),
    ("add sum, a, p", "add r0, r0, r9", "add sum, a, r9"),
    ("add a, a, p", "add r1, r0, r1", "add r1, a, p"),
    ("ldmia ip!, {r4-r6, r8}", "ldm r12, {r4, r5, r6, r8}", "ldmia ip, {r4-r6, r8}"),
    ("stm p, {r4-r6}", "stm r1, {r7, r8, r9}", "stm p, {r7-r9}"),
    ("stm p, {a, r4, r5}", "stm r1, {r0, r1, r2}", "stm p, {a, r1, r2}"),
    ("vadd.u32 q0, q1, q2", "vadd.i32 q3, q1, q2", "vadd.u32 q3, q1, q2"),
    ("vmla.i32 q0, q1, p", None, "vmla.s32 q0, q1, p"),
]


@pytest.mark.parametrize(("old", "new", "expected"), SPELLINGS)
def test_what_is_unchanged_keeps_its_spelling(tmp_path, old, new, expected):
    assert moved(tmp_path, f"{NAMES}{old}\n", (0, new) if new else 0) == f"{NAMES}{expected}\n"


@pytest.mark.parametrize(
    ("between", "expected"),
    [
        (".set N, 13", "add p, p, #13"),
        (".set N, 12", "add p, p, #N"),
        (".unreq p\np .req r2", "add r2, r2, #N"),
        (".data\nx: .word 0\ny:\n.text\n.set N, y-x", "add p, p, #4"),
    ],
)
def test_a_name_that_means_something_else_there_is_not_used(tmp_path, between, expected):
    text = moved(
        tmp_path, f"{NAMES}nop\n{between}\nadd p, p, #N\n", 1, 0, assemble=".data" not in between
    )
    assert f"{expected}\nnop\n" in text


C_MACROS = "#define Q 3329\n#define AT(i, j) (4*i+j)\n#define acc r4\n"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("movw acc, #Q", None, "movw acc, #Q"),
        ("movw acc, #GIVEN", "movw r5, #7", "movw r5, #GIVEN"),
        (
            ".macro m r, n\nldr \\r, [r0, #AT(\\n, 4)]\n.endm\nm acc, GIVEN",
            None,
            "ldr acc, [r0, #AT(GIVEN, 4)]",
        ),
        ("#undef Q\n#define Q 17\nmovw acc, #Q", None, "movw acc, #17"),
        ("movw acc, #__LINE__", None, "movw acc, #7"),
    ],
)
def test_c_macros_keep_their_names_where_they_mean_the_same(tmp_path, old, new, expected):
    lines = (1, new) if new else 1, 0
    text = moved(tmp_path, f"{C_MACROS}nop\n{old}\n", *lines, name="f.S", defines=["GIVEN=7"])
    assert f"{expected}\nnop\n" in text


@pytest.mark.parametrize("name", samples.ALL)
def test_the_authors_pieces_give_the_same_bytes(folder, name):
    source = load(folder / name, samples.ALL[name])
    statements = enumerate(source.statements)
    lines = {n: [MovedLine(s.text, n, s.instruction)] for n, s in statements if s.instruction}
    path = source.path.with_stem("new")
    path.write_bytes(rewrite(source, lines, unportable=lines))
    assert gnu(path) == gnu(source.path)
