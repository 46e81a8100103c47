"""Symbolic code with more live values than registers."""

import random
import re
import subprocess

import pytest

from beatwise import api
from benchmarks.corpus import kernels
from tests.codegen.support import (
    M3,
    M4,
    M55,
    assert_same,
    call,
    cases,
    function,
    loops,
    mnemonics,
    optimize,
)
from tests.support import qemu
from tests.support.samples import parse
from tests.support.tools import require

NAME = re.compile(r"([rq])<(\w+)>")
STORAGE = qemu.MEMORY + 0x8000


def in_memory(text):
    """A reference that needs no allocator: every symbolic register lives at a fixed address."""
    slots = {name: 16 * n for n, name in enumerate(dict.fromkeys(NAME.findall(text)))}
    lines = []
    for line in text.splitlines():
        names = list(dict.fromkeys(NAME.findall(line)))
        homes = {name: f"{name[0]}{4 + n}" for n, name in enumerate(names)}

        def move(verb, names=names, homes=homes):
            for name in names:
                yield from (f"movw r12, #{STORAGE + slots[name] & 0xFFFF}", "movt r12, #0x2002")
                yield f"{'v' + verb + 'w.32' if name[0] == 'q' else verb} {homes[name]}, [r12]"

        renamed = NAME.sub(lambda match, homes=homes: homes[match.groups()], line)
        lines += [*move("ldr"), renamed, *move("str")]
    return "\n".join(lines) + "\n"


def crowded(seed, cpu):
    """A loop with invariants, constants, accumulators and many values that are live at once."""
    rng = random.Random(seed)
    vector = cpu == M55 and seed % 2 == 0
    bank, count = ("q", rng.randint(7, 9)) if vector else ("r", rng.randint(11, 14))
    load, store, size = ("vldrw.u32", "vstrw.32", 16) if vector else ("ldr", "str", 4)
    verbs = ("vadd.i32", "vsub.i32", "vmul.i32", "veor") if vector else ("add", "sub", "mul", "eor")
    values = [f"{bank}<v{n}>" for n in range(count)]
    steady = [f"{bank}<k{n}>" for n in range(3)]
    total = f"{bank}<total>"
    lines = [f"{load} {name}, [r1, #{size * n}]" for n, name in enumerate([*steady[1:], total])]
    lines += [f"{'vmov.i32' if vector else 'mov'} {steady[0]}, #77", "1:"]
    lines += [f"{load} {name}, [r0, #{size * n}]" for n, name in enumerate(values)]
    lines += [f"{rng.choice(verbs)} {total}, {total}, {name}" for name in values]
    lines += [f"{rng.choice(verbs)} {name}, {name}, {total}" for name in values]
    for result in rng.sample(values, 4):
        other = rng.choice([*values, *steady, total])
        lines.append(f"{rng.choice(verbs)} {result}, {result}, {other}")
    lines += [f"{verbs[0]} {total}, {total}, {name}" for name in steady]
    lines += [f"{store} {name}, [r0, #{size * n}]" for n, name in enumerate(values)]
    lines += [f"add r0, r0, #{size * count}", "subs r2, r2, #1", "bne 1b"]
    return ";".join([*lines, f"{store} {total}, [r1]", "bx lr"])


def sums(count):
    """Each value is added to their total, so all are live at once in any order."""
    names = [f"r<v{n}>" for n in range(count)]
    lines = [
        f"ldr {name}, [r0, #{4 * n}]; mul {name}, {name}, {name}" for n, name in enumerate(names)
    ]
    lines += ["mov r<sum>, #0", *(f"add r<sum>, r<sum>, {name}" for name in names)]
    lines += [f"eor {v}, {v}, r<sum>; str {v}, [r0, #{4 * n}]" for n, v in enumerate(names)]
    return ";".join(lines)


def stack_used(text, cpu):
    """How far below sp the function writes, and the words that it leaves there."""
    (case,) = cases([2], sp=qemu.MEMORY + 4096)
    case = qemu.Case(case.state, case.memory[:3072] + b"\xa5" * 1024)
    (result,) = qemu.run(text, cpu, [case], "f")
    left = result.memory[3072:].lstrip(b"\xa5")
    return -(-len(left) // 4) * 4, left, result


@pytest.mark.parametrize(("seed", "cpu"), list(enumerate([M55, M55, M55, M4, M4, M3])))
def test_crowded_loops_compute_what_unlimited_registers_would(seed, cpu):
    source = function(crowded(seed, cpu))
    output, report = optimize(source, cpu)
    assert loops(report)[0].spills > 0
    assert_same(in_memory(source), output, cpu)


def test_three_radix_2_layers_need_no_spill_code_from_their_author():
    (kernel,) = (each for each in kernels() if each.name == "radix8")
    _, report = optimize(kernel.text, M55, alias="none", returns="void")
    (loop,) = loops(report)
    assert (loop.instructions, loop.cycles_before) == (83, None)
    assert loop.cycles <= 87
    assert 1 <= loop.spills <= 2


def test_a_better_order_avoids_spills_and_so_needs_no_stack():
    loads = [f"vldrw.u32 q<v{n}>, [r0, #{16 * n}]" for n in range(12)]
    stores = [f"vneg.s32 q<v{n}>, q<v{n}>; vstrw.32 q<v{n}>, [r1, #{16 * n}]" for n in range(12)]
    source = function(";".join([*loads, *stores, "bx lr"]))
    output, _ = optimize(source, M55, max_stack=0)
    assert "sp" not in output
    assert_same(in_memory(source), output, M55, [1])


def test_callee_saved_registers_are_saved_before_anything_is_spilled():
    output, report = optimize(function(f"{sums(8)}; bx lr"), M4)
    assert sum(region.spills for region in report.regions) == 0
    assert mnemonics(output)[0] == "push"
    assert "r9" not in output


def test_reserved_registers_are_never_borrowed():
    source = function(f"{sums(16)}; bx lr")
    output, _ = optimize(source, M4, reserve="r4,r11,r12")
    assert not re.search(r"\b(r4|r9|r11|r12)\b", output)
    assert_same(in_memory(source), output, M4, [1])


def test_the_frame_stays_within_max_stack_or_the_peak_is_named():
    source = function(f"{sums(16)}; bx lr")
    used = stack_used(optimize(source, M4)[0], M4)[0]
    assert stack_used(optimize(source, M4, max_stack=used)[0], M4)[0] <= used
    with pytest.raises(
        api.InputError, match=r"values are live here \(.*r<v15>.*max-stack=16"
    ) as error:
        optimize(source, M4, max_stack=16)
    assert error.value.origin.line > 30


@pytest.mark.parametrize(
    ("contract", "extra", "borrows"),
    [("", "", False), ("spill=fp", "", True), ("", "vmov s0, r2", True)],
)
def test_fp_registers_are_borrowed_only_where_the_unit_is_known_to_be_on(contract, extra, borrows):
    source = function(f"{extra}; {sums(16)}; bx lr", f"alias=none returns=void {contract}")
    output, _ = optimize(source, M4)
    assert (mnemonics(output).count("vmov") > 1) == borrows
    assert_same(in_memory(source), output, M4, [1])


def convolution(n):
    loads = [f"ldr r<v{i}>, [r0, #{4 * i}]" for i in range(2 * n)]
    pairs = [(i, n + (k - i) % n) for k in range(n) for i in range(n)]
    terms = [f"mla r<sum>, r<v{i}>, r<v{j}>, r<sum>" for i, j in pairs]
    return ";".join([*loads, "mov r<sum>, #1", *terms, "str r<sum>, [r0, #128]; bx lr"])


def test_loaded_values_that_are_used_often_wait_in_fp_registers():
    source = function(convolution(9), "alias=none returns=void spill=fp")
    output, report = optimize(source, M4)
    assert mnemonics(output).count("ldr") == 18
    assert not report.notes
    assert_same(in_memory(source), output, M4, [1])


def test_an_idle_value_leaves_a_full_loop_so_that_a_store_can_follow_the_next_loads():
    factors = [f"ldr r<v{n}>, [r0, #{4 * n}]" for n in range(10)]
    idle = "ldr r<idle0>, [r0, #40]; ldr r<idle1>, [r0, #44]; mov r<left>, #8"
    terms = [f"mla r<sum>, r<sum>, r<v{n}>, r<v{n + 1}>" for n in range(0, 10, 2)]
    loop = ["1:", "ldr r<sum>, [r0, #64]", *terms, "str r<sum>, [r0], #4"]
    end = "subs r<left>, r<left>, #1; bne 1b; str r<idle0>, [r0]; str r<idle1>, [r0, #4]"
    body = ["push {r4-r11, lr}", *factors, idle, *loop, end, "pop {r4-r11, pc}"]
    _, report = optimize(function(";".join(body), "alias=none returns=void spill=fp"), M4)
    (region,) = loops(report)
    assert region.cycles == region.instructions + 2  # the taken branch


def test_a_constant_is_made_again_and_not_stored():
    body = f"mov r<k>, #99; str r<k>, [r0, #128]; {sums(11)}; eor r<k2>, r<k>, r<v10>"
    source = function(f"{body}; str r<k2>, [r0, #132]; bx lr", "returns=void memory=device")
    output, _ = optimize(source, M3)
    assert output.count("#99") == 2
    assert_same(in_memory(source), output, M3, [1])


def test_stack_arguments_and_locals_are_found_past_the_new_frame():
    body = f"sub sp, #8; str r2, [sp, #4]; {sums(15)}; ldr r2, [sp, #4]; ldr r3, [sp, #8]"
    source = function(f"{body}; strd r2, r3, [r1]; add sp, #8; bx lr")
    output, _ = optimize(source, M4)
    assert_same(in_memory(source), output, M4, [5])


def test_scrub_leaves_only_zeros_in_the_frame_and_in_borrowed_registers():
    plain, scrubbed = (
        optimize(function(f"{sums(16)}; bx lr", f"alias=none returns=void {words}"), M4)[0]
        for words in ("", "scrub=yes")
    )
    assert any(stack_used(plain, M4)[1])
    used, left, result = stack_used(scrubbed, M4)
    assert used > 0
    assert not any(left)
    assert [result.state[unit] for unit in ("r1", "r2", "r3", "r12")] == [0] * 4
    assert_same(plain, scrubbed, M4, [1])


def test_call_frame_information_follows_the_new_frame(tmp_path):
    source = function(
        f".cfi_sections .debug_frame; .cfi_startproc; {sums(16)}; bx lr; .cfi_endproc"
    )
    output, _ = optimize(source, M4)
    (tmp_path / "f.s").write_text(output)
    subprocess.run(
        [require("arm-none-eabi-as"), "-mcpu=cortex-m4", "f.s"], cwd=tmp_path, check=True
    )
    dump = [require("arm-none-eabi-readelf"), "--debug-dump=frames-interp", "a.out"]
    table = subprocess.run(dump, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
    rows = [row.split()[1:] for row in table.split("FDE")[1].splitlines() if "r13+" in row]
    pushed = parse(re.search(r"push.*\}", output)[0]).operands
    assert max(int(row[0][4:]) for row in rows) == stack_used(output, M4)[0]
    assert rows[1][1:] == [f"c-{4 * (len(pushed) - n)}" for n in range(len(pushed))]
    assert rows[-1][0] == "r13+0"


def test_a_value_that_crosses_a_call_sits_in_a_register_that_the_source_saves():
    body = "push {r4, lr}; ldr r<kept>, [r0]; bl g; add r0, r0, r<kept>; pop {r4, pc}"
    output, _ = optimize(function(body, "returns=r0"), M4)
    assert re.search(r"ldr(\.w)? r4, ", output)


def test_predicated_writes_may_start_a_symbolic_value():
    body = """dlstp.32 lr, r2; 1: vldrw.u32 q<a>, [r0], #16; vadd.i32 q<b>, q<a>, q<a>
              vstrw.32 q<b>, [r1], #16; letp lr, 1b"""
    source = function(f"push {{lr}}; {body}; pop {{pc}}")
    output, _ = optimize(source, M55)
    assert_same(source.replace("q<a>", "q0").replace("q<b>", "q1"), output, M55, [1, 4, 5, 11])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("add r0, r0, r<x>", "r<x> may be read before"),
        ("cmp r0, #0; it eq; moveq r<x>, #1; str r<x>, [r1]", "depends on a part of r<x>"),
    ],
)
def test_reading_what_was_never_written_is_the_input_s_fault(body, message):
    with pytest.raises(api.InputError, match=message):
        call(api.optimize, function(f"{body}; bx lr", "returns=r0"), M4)


def test_registers_that_may_hold_a_result_are_saved_and_the_report_says_so():
    source = function("vldrw.u32 q<a>, [r0]; vstrw.32 q<a>, [r1]; bx lr", "")
    output, report = optimize(source, M55)
    assert report.notes[0].message == "returns=void would save 4 cycles of pushes and pops"
    assert_same(source.replace("q<a>", "q4"), output, M55, results=[f"s{n}" for n in range(16)])


def test_a_frame_does_not_grow_where_sp_is_stored():
    source = function(f"sub sp, #8; str sp, [r1]; {sums(8)}; add sp, #8; bx lr")
    with pytest.raises(api.InputError, match="the frame cannot grow here"):
        call(api.optimize, source, M4)


def test_reordering_keeps_the_values_of_a_physical_register_apart():
    names = [f"r<v{n}>" for n in range(16)]
    lines = [f"ldr r2, [r0, #{4 * n}]; add {name}, r2, r2, lsl #1" for n, name in enumerate(names)]
    lines += [f"str {name}, [r1, #{4 * n}]" for n, name in enumerate(reversed(names))]
    source = function(";".join([*lines, "str r2, [r0]", "bx lr"]))
    assert_same(in_memory(source), optimize(source, M4)[0], M4, [1])
