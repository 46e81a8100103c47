"""Bytes are reported as assembled, spent only on cycles, and capped by max-growth."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile

from beatwise import api
from beatwise.cli.main import main
from beatwise.driver.options import gather
from beatwise.driver.workload import prepare
from beatwise.frontend.source.alignment import alignment_of
from beatwise.isa_models.targets import load_target
from beatwise.report.text import render
from beatwise.support.toolchain import assemble
from tests.codegen.support import M4, M55, assert_same, call, function, loops, optimize

HALF_SUM = """ldm r1!, {r3-r6}; ldm r2!, {r7-r10}; FIRST r3, r3, r7; adcs r4, r4, r8
    adcs r5, r5, r9; adcs r6, r6, r10; stm r0!, {r3-r6}"""
SUM = "; ".join(HALF_SUM.replace("FIRST", first) for first in ("adds", "adcs"))
ADD256 = f"push {{r4-r10}}; {SUM}; pop {{r4-r10}}; bx lr"
STALLS = "ldr r2, [r1]; add r2, r2, #1; ldr r3, [r1, #4]; eor r3, r3, r2; str r3, [r0]"
SCALE = "vldrw.u32 q0, [r1], #16; vmul.i32 q0, q0, r3; vmul.i32 q0, q0, q0; vstrw.32 q0, [r0], #16"


def text_bytes(text, cpu):
    content = assemble(text, load_target(cpu).core)
    return ELFFile(BytesIO(content)).get_section_by_name(".text")["sh_size"]


def cycles(text, cpu, *arguments):
    return call(api.run, text, cpu, arguments=[bytes(2048), bytes(2048), *arguments]).cycles


@pytest.mark.parametrize("contract", ["returns=void", "alias=none returns=void"])
def test_a_few_cycles_outside_loops_are_not_bought_with_many_bytes(contract):
    source = function(ADD256, contract)
    output, report = optimize(source, M4)
    assert output == source
    assert [(each.bytes_before, each.bytes) for each in report.regions] == [(44, 44)]
    assert report.proof.functions[0].code_bytes == (54, 54)


def test_the_report_names_the_cap_that_would_buy_them():
    (saving,) = optimize(function(ADD256), M4)[1].regions[0].savings
    (region,) = optimize(function(ADD256), M4, contract=[saving.contract])[1].regions
    assert 0 < region.cycles_before - region.cycles <= saving.cycles


def test_max_growth_takes_the_place_of_the_rule_and_buys_what_fits():
    source = function(ADD256)
    figures = []
    for percent in (0, 70, 200):
        output, report = optimize(source, M4, max_growth=percent)
        assert text_bytes(output, M4) <= 54 * (100 + percent) / 100
        figures.append(report.regions[0].cycles)
    assert 38 == figures[0] >= figures[1] > figures[2]


@pytest.mark.parametrize("closing", ["subs r4, #1; bne 1b", "nop"])
def test_a_cycle_is_worth_more_in_what_a_loop_calls(closing):
    caller = f"push {{r4, lr}}; movs r4, #9; 1: bl g; {closing}; pop {{r4, pc}}"
    Path("k.s").write_text(function(f"{caller}; g: push {{lr}}; bl h; pop {{pc}}; h: nop; bx lr"))
    inputs = prepare(Path("k.s"), gather(M4, {})).region_inputs
    first, *_, last = (own.context for own in inputs.values())
    assert first.is_worth(1, 4) and not first.is_worth(1, 6)
    assert last.is_worth(1, 8) == ("bne" in closing)


def test_the_report_has_the_sizes_of_the_assembled_code():
    loop = f"dls lr, r2; 1: {SCALE}; le lr, 1b"
    source = function(f"push {{lr}}; ldr r3, =0x12345678; {loop}; pop {{pc}}")
    output, report = optimize(source, M55)
    before, after = (text_bytes(each, M55) for each in (source, output))
    (own,) = report.to_json()["proof"]["functions"]
    assert (own["bytes_before"], own["bytes"]) == (before, after)
    assert own["code_growth"] == after - before
    assert loops(report)[0].bytes_before == 20 < loops(report)[0].bytes
    assert re.search(rf"f +{before} -> {after} +\+\d+\.\d% +\+0\n", render(report))


def test_the_bytes_go_to_the_loop_that_runs_longest():
    both = (f"movs r2, #{n}; dls lr, r2; {n}: {SCALE}; le lr, {n}b" for n in (4, 100))
    source = function(f"push {{lr}}; {'; '.join(both)}; pop {{pc}}")
    free, capped = (optimize(source, M55, max_growth=n) for n in (None, 50))
    assert [each.pipelined for each in loops(free[1])] == [True, True]
    assert [each.pipelined for each in loops(capped[1])] == [False, True]
    assert text_bytes(capped[0], M55) <= 1.5 * text_bytes(source, M55)
    assert re.search(r"4 would save \d+ cycles? a pass with max-growth=\d+", render(capped[1]))
    assert_same(source, capped[0], M55, counts=[1])


def test_no_growth_still_allows_a_better_order():
    source = function(f"nop; 1: {STALLS}; subs r4, #1; bne 1b; bx lr", "alias=none max-growth=0")
    output, report = optimize(source, M4)
    assert loops(report)[0].cycles < loops(report)[0].cycles_before
    assert text_bytes(output, M4) <= text_bytes(source, M4)


def test_a_cap_that_no_allocation_meets_is_an_error():
    names = [f"r<v{n}>" for n in range(8)]
    loads = "; ".join(f"ldr {name}, [r1, #{256 + 4 * n}]" for n, name in enumerate(names))
    stores = "; ".join(f"str {name}, [r0, #{256 + 4 * n}]" for n, name in enumerate(names))
    source = function(f"{loads}; {stores}; bx lr")
    with pytest.raises(api.InputError, match=r"f grows from 66 to \d+ bytes; that needs max-gr"):
        optimize(source, M4, max_growth=0, contract="memory=device")


def test_dead_flags_and_low_registers_give_short_encodings():
    body = f"{STALLS}; eor r12, r3, r2; str r12, [r0, #4]; cmp r3, #5; add r2, r2, r3, lsl #1"
    source = function(f"{body}; it eq; moveq r2, #0; str r2, [r0, #8]; bx lr")
    output, _ = optimize(source, M4)
    assert "r12" not in output and "eors" in output
    assert "eors" not in optimize(source, M4, rewrite=False)[0]
    assert_same(source, output, M4)


def test_live_flags_are_left_alone():
    source = function(f"cmp r2, #3; b 1f; 1: {STALLS}; beq 2f; str r2, [r0, #4]; 2: bx lr")
    output, _ = optimize(source, M4)
    assert output != source and not re.search("adds|eors", output)


def test_no_transfer_straddles_two_words_after_a_load():
    far = "ldr r3, [r1, #256]; ldr r12, [r1, #260]; mul r3, r3, r12; str r3, [r0], #4"
    source = function(f"1: ldr r3, [r1]; adds r1, r3; {far}; subs r2, #1; bne 1b; bx lr")
    output, report = optimize(source, M4)
    (loop,) = loops(report)
    assert loop.cycles < loop.cycles_before
    assert cycles(output, M4, 20) - cycles(output, M4, 10) == 10 * loop.cycles


@pytest.mark.parametrize("value", ["-1", "ten", "nan", "1e9", ""])
def test_a_percentage_is_a_plain_number(capsys, value):
    Path("k.s").write_text(function("bx lr"))
    assert main(["optimize", "k.s", "--cpu", M4, f"--max-growth={value}"]) == 2
    assert "--max-growth: " in capsys.readouterr().err


def test_the_key_of_a_project():
    Path("k.s").write_text(function("ldm r1!, {r2, r3}; stm r0!, {r2, r3}; bx lr"))
    kernel = '[[kernel]]\nsource = "k.s"\noutput = "out.s"\n'
    Path("beatwise.toml").write_text(f'cpu = "{M4}"\nmax-growth = 300\n{kernel}')
    assert main(["build"]) == main(["build", "--check"]) == 0
    Path("beatwise.toml").write_text(f'cpu = "{M4}"\nmax-growth = 2.5\n{kernel}')
    assert main(["build", "--check"]) == 1


def test_alignment_directives():
    texts = [".align 1", ".P2ALIGN 3", ".balignw 4, 0xbf00", ".p2align n", ".alignx", "nop"]
    assert list(map(alignment_of, texts)) == [2, 8, 4, 0, None, None]
