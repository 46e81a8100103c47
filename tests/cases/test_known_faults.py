"""Each file in inputs/ shows a fault that a tool of this kind has had. Its header says which."""

import re
import struct
import subprocess

import pytest

from beatwise import api
from beatwise.cli.main import main
from beatwise.frontend.contract.values import parse_units
from beatwise.frontend.machine.elf import read_image
from beatwise.isa_models.targets import load_target
from beatwise.isa_models.thumb.registers import REGISTERS
from beatwise.support.toolchain import assemble
from tests.cases.catalogue import BY_NAME, ENTRIES, INPUTS, INVALID, A, B, optimized
from tests.support import qemu
from tests.support.tools import require


def every(entries):
    return pytest.mark.parametrize("entry", entries, ids=lambda entry: entry.name)


def output_of(name):
    return optimized(BY_NAME[name]).output.decode()


def runs_of(name):
    """Each input with the outcome of the scheduled code."""
    entry = BY_NAME[name]
    return list(zip(entry.cases(), entry.run(output_of(name)), strict=True))


def words(state, address, count=1):
    return list(struct.unpack_from(f"<{count}I", state.memory, address - qemu.MEMORY))


def lanes(state, vector):
    return [state.state[f"s{4 * vector + lane}"] for lane in range(4)]


def observed(entry, text):
    units = sorted(parse_units(entry.live_out, REGISTERS) | {"sp"})
    return [({u: result.state[u] for u in units}, result.memory) for result in entry.run(text)]


def test_every_file_is_covered():
    assert {path.stem for path in INPUTS.glob("*.s")} == {*BY_NAME, *INVALID}


@every(ENTRIES)
def test_the_output_is_proved_and_behaves_like_the_input(entry):
    result = optimized(entry)
    assert (result.report.proof.verdict, result.report.undecided) == ("proved", ())
    assert observed(entry, result.output.decode()) == observed(entry, entry.path.read_text())


@every(ENTRIES)
def test_both_assemblers_take_the_output_without_a_warning(entry, tmp_path):
    text = output_of(entry.name)
    command = [require("arm-none-eabi-as"), "--fatal-warnings", *qemu.GNU_FLAGS[entry.cpu]]
    subprocess.run([*command, "-I", INPUTS], input=text.encode(), cwd=tmp_path, check=True)
    objects = (
        (tmp_path / "a.out").read_bytes(),
        assemble(text, load_target(entry.cpu).core, [INPUTS]),
    )
    by_gnu, by_llvm = (
        len(read_image(one, "", load_target("cortex-m55")).sections[".text"].content)
        for one in objects
    )
    assert by_gnu - by_llvm in (0, 2)  # GNU as pads the section to its alignment


@every([entry for entry in ENTRIES if entry.mistake])
def test_the_mistake_is_refuted(entry, tmp_path):
    text = entry.path.read_text()
    header, code = text.split(".thumb\n")
    assert code.count(entry.mistake[0]) == 1
    (tmp_path / "wrong.s").write_text(f"{header}.thumb\n{code.replace(*entry.mistake)}")
    report = api.verify(entry.path, tmp_path / "wrong.s", include_dirs=[INPUTS], **entry.contract)
    assert report.proof.verdict == "refuted"


@pytest.mark.parametrize(
    ("name", "cpu", "message"),
    [
        ("if-on-undefined-symbol", "cortex-m55", r":9: error: `NOT_DEFINED` is not defined"),
        ("inst-in-it-block", "cortex-m4", r":11: error: `.inst.n` stands inside an IT"),
    ],
)
def test_what_must_stop_with_an_error(name, cpu, message, capsys):
    assert main(["optimize", str(INPUTS / f"{name}.s"), "--cpu", cpu]) == 2
    assert re.search(message, capsys.readouterr().err)


@pytest.mark.parametrize("position", range(5))
def test_each_illegal_overlap_is_refused_by_its_rule(position, tmp_path):
    head, body = (INPUTS / "illegal-overlaps.s").read_text().split("start:\n")
    (tmp_path / "one.s").write_text(head + body.splitlines()[position])
    with pytest.raises(api.InputError, match=r"must be (different registers|an even register)"):
        api.analyze(tmp_path / "one.s", cpu="cortex-m55")


def test_a_write_back_defines_its_pointer():
    ((before, after),) = runs_of("alu-reads-bumped-pointer")
    expected = (A + 16 + before.state["r1"]) % 2**32
    assert (after.state["r0"], after.state["r2"]) == (A + 32, expected)
    assert words(after, A + 16, 4) == [expected] * 4


def test_comments_hide_no_instruction_and_stay():
    entry = BY_NAME["block-comments"]
    assert [region.instructions for region in optimized(entry).report.regions] == [3]
    assert output_of(entry.name).startswith(entry.path.read_text().partition("start:")[0])


def test_a_pointer_comparison_gives_the_exact_number_of_passes():
    for before, after in runs_of("cmp-reads-bumped-pointer"):
        assert after.state["r0"] == before.state["r1"]


def test_a_pasted_name_picks_the_arm():
    ((before, after),) = runs_of("if-on-included-symbol")
    assert lanes(after, 0) == [(lane << 12) % 2**32 for lane in lanes(before, 0)]
    assert lanes(after, 1) == [lane >> 4 for lane in lanes(before, 1)]


def test_a_numeric_label_binds_to_the_nearest():
    for before, after in runs_of("local-labels"):
        assert after.state["r0"] == A + 16 * before.state["r1"]
    regions = optimized(BY_NAME["local-labels"]).report.regions
    assert [region.instructions for region in regions if region.kind == "loop"] == [3]


def test_the_m3_never_loads_a_pair_over_its_base():
    ((first, base),) = re.findall(r"ldrd (\w+), \w+, \[(\w+)", output_of("m3-ldrd-erratum"))
    assert first != base


def test_a_short_trip_moves_the_pointers_no_further():
    for before, after in runs_of("pipelining-short-trip"):
        size = before.state["r2"]
        assert (after.state["r0"], after.state["r1"]) == (A + size, B + size)


def test_a_repeat_uses_the_value_of_the_symbol_at_each_point():
    ((before, after),) = runs_of("rept-irp")
    assert words(after, A, 24) == 2 * [lane for q in range(3) for lane in lanes(before, q)]


def test_a_signed_step_keeps_its_test():
    (_, five), (_, zero), *_ = runs_of("signed-step-loop")
    assert (five.state["r0"], five.state["r1"]) == (A + 24, 2**32 - 1)
    assert zero.state["r0"] == A + 8


def test_accesses_stay_between_the_adjustments_of_sp():
    code = output_of("sp-is-architectural").partition("start:")[2]
    assert re.findall(r"(sub|add|vstr|vldr)\S* .*\b(?:sp|r13)\b", code) == [
        "sub",
        "vstr",
        "vldr",
        "add",
    ]


def test_a_load_sees_the_store_that_it_overlaps():
    for before, after in runs_of("store-load-overlap"):
        product = before.state["r1"] * before.state["r2"] % 2**32
        assert after.state["r3"] == ((product >> 16) + after.state["r4"]) % 2**32


def test_inactive_lanes_keep_the_pass_before():
    (before, after), *_ = runs_of("tail-predicated-false-lanes")
    loaded = words(before, A + 16) + words(before, A + 4, 3)
    assert lanes(after, 1) == [sum(x) % 2**32 for x in zip(loaded, lanes(before, 2), strict=True)]


def test_three_stages_write_exactly_80_bytes():
    ((before, after),) = runs_of("three-stage-counter")
    pairs = zip(words(before, qemu.MEMORY, 1024), words(after, qemu.MEMORY, 1024), strict=True)
    changed = [qemu.MEMORY + 4 * index for index, (old, new) in enumerate(pairs) if old != new]
    assert changed == list(range(B, B + 80, 4))


def test_unrolling_has_a_remainder_path_or_is_refused(tmp_path):
    entry, output = BY_NAME["unroll-remainder"], tmp_path / "unrolled.s"
    options = ["--cpu", entry.cpu, "--live-out", entry.live_out, "--alias", "none", "--unroll", "2"]
    status = main(["optimize", str(entry.path), "-o", str(output), *options])
    if status == 2:
        assert not output.exists()
    else:
        assert status == 0
        assert observed(entry, output.read_text()) == observed(entry, entry.path.read_text())
