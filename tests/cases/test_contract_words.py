"""What each word of a contract does to the code that comes out, and to the proof."""

import re

import pytest

from beatwise import api
from tests.frontend.source.support import HEAD

# Each load waits behind a store through another pointer, and each result is used at once.
BODY = """
    vldrw.u32 q0, [r1]
    vmul.i32 q0, q0, q0
    vmul.i32 q0, q0, q0
    vstrw.32 q0, [r0]
    vldrw.u32 q1, [r1, #16]
    vmul.i32 q1, q1, q1
    vmul.i32 q1, q1, q1
    vstrw.32 q1, [r0, #16]
    bx lr
"""
STORE, LOAD = "    vstrw.32 q0, [r0]\n", "    vldrw.u32 q1, [r1, #16]\n"
HOISTED = BODY.replace(STORE + LOAD, LOAD + STORE)


def function(name, words="", body=BODY):
    comment = f"// beatwise: {words}\n" if words else ""
    return f".global {name}\n{comment}{name}:{body}"


def optimized(tmp_path, text, **options):
    (tmp_path / "f.s").write_text(HEAD + text)
    result = api.optimize(tmp_path / "f.s", cpu="cortex-m55", **options)
    assert (result.report.proof.verdict, result.report.undecided) == ("proved", ())
    return result.output.decode(), result.report


def verdict(tmp_path, original, other, **options):
    (tmp_path / "f.s").write_text(HEAD + original)
    (tmp_path / "g.s").write_text(HEAD + other)
    return api.verify(tmp_path / "f.s", tmp_path / "g.s", cpu="cortex-m55", **options).proof.verdict


def accesses(text):
    return re.findall(r"(vldrw|vstrw)\S* q\d, (\[.*?)(?:, #0)?\]", text)


def test_keep_leaves_one_function_as_it_is_and_says_so(tmp_path):
    text, report = optimized(tmp_path, function("f", "keep") + function("g"), alias="none")
    assert function("f", "keep") in text
    assert function("g") not in text
    assert [note.function for note in report.notes if "keep" in note.message] == ["f"]


def test_device_memory_keeps_the_order_of_accesses(tmp_path):
    text, _ = optimized(tmp_path, function("f", "memory=device") + function("g"), alias="none")
    device, ram = text.split("g:")
    assert accesses(device) == accesses(BODY) != accesses(ram)


@pytest.mark.parametrize(
    ("words", "may_hoist"),
    [
        ("", False),
        ("alias=none", True),
        ("alias=inplace", True),
        ("alias(r0,r1)=none", True),
        ("alias(r1,r0)=inplace", True),
        ("alias(r0,r2)=none", False),
        ("alias=none alias(r0,r1)=any", False),
    ],
)
def test_a_load_passes_a_store_only_where_the_contract_allows(tmp_path, words, may_hoist):
    order = accesses(optimized(tmp_path, function("f", words))[0])
    assert (order.index(("vldrw", "[r1, #16")) < order.index(("vstrw", "[r0"))) == may_hoist
    expected = "proved" if may_hoist else "refuted"
    assert verdict(tmp_path, function("f", words), function("f", body=HOISTED)) == expected


def test_the_proof_holds_device_accesses_to_their_order(tmp_path):
    original = function("f", "alias=none memory=device")
    assert verdict(tmp_path, original, function("f", body=HOISTED)) == "refuted"


def test_the_other_file_cannot_grant_itself_a_contract(tmp_path):
    assert verdict(tmp_path, function("f"), function("f", "alias=none", HOISTED)) == "refuted"


@pytest.mark.parametrize(
    ("words", "expected"), [("align(r0)=4 memory=ram", "proved"), ("memory=ram", "refuted")]
)
def test_a_stated_alignment_allows_a_stricter_access(tmp_path, words, expected):
    original = function("f", words, "vldrb.u8 q0, [r0]\nbx lr\n")
    assert verdict(tmp_path, original, original.replace("vldrb.u8", "vldrw.u32")) == expected


def test_the_report_repeats_the_contract_of_each_function(tmp_path):
    words = "size(r0)=32 alias(r0,r1)=none reserve=q7"
    _, report = optimized(tmp_path, function("f", words) + function("g"))
    first, second = (one["contract"] for one in report.to_json()["proof"]["functions"])
    assert (first["sizes"], second["sizes"]) == ({"r0": 32}, {})
    assert first["reserve"] == ["s28", "s29", "s30", "s31"]
