"""Unwind tables stay true. QEMU stops in the new code, and readelf says how to unwind it."""

import re
import struct
import subprocess

import pytest

from beatwise import api
from beatwise.frontend.machine.load import load_pair
from beatwise.frontend.machine.unwinding import unwind_mismatch
from beatwise.frontend.source import SourceOptions
from beatwise.isa_models.targets import load_target
from tests.codegen.support import M4, M55, PRESERVED, cases, function, optimize
from tests.codegen.test_spills import sums
from tests.support import qemu
from tests.support.assemblers import gnu, llvm
from tests.support.tools import require

BUTTERFLIES = """dls lr, r2; 1: vldrw.u32 q0, [r0]; vldrw.u32 q1, [r0, #16]; vmul.i32 q2, q1, r3
    vqrdmulh.s32 q1, q1, r1; vmla.s32 q2, q1, r3; vsub.i32 q1, q0, q2; vadd.i32 q0, q0, q2
    vstrw.32 q1, [r0, #16]; vstrw.32 q0, [r0], #32; le lr, 1b"""
SAVE, RETURN = ".save {r4, lr}; push {r4, lr}", "pop {r4, pc}"
CFI = ".cfi_sections .debug_frame; .cfi_startproc"


def crowd(bank, count):
    """Needs `count` registers at once, in whatever order it runs."""
    load, store, step = ("vldr", "vstr", 4) if bank == "s" else ("vldrw.u32", "vstrw.32", 16)
    loads = [f"{load} {bank}<v{n}>, [r0, #{step * n}]" for n in range(count)]
    stores = [f"{store} {bank}<v{n}>, [r1, #{step * n}]" for n in range(count)]
    return "; ".join(loads + stores)


def assembled(folder, text, command, name="f"):
    (folder / f"{name}.s").write_text(text)
    subprocess.run([*command, f"{name}.s", "-o", f"{name}.o"], cwd=folder, check=True)
    return folder / f"{name}.o"


def readelf(option, path):
    command = [require("arm-none-eabi-readelf"), option, path]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def stopped(text, cpu):
    """The state on entry, and the state and the stack after the last store through a pointer."""
    last = list(re.finditer(r".*str\S* .*\[r\d.*\n", text))[-1]
    stopping = f"{text[: last.end()]}stop: b.w {qemu.EXIT}\n{text[last.end() :]}"
    stopping = re.sub(r"\.(fn|save|vsave|pad|setfp|pers|cfi).*", "", stopping)
    (case,) = cases([9], lr=0x1235, sp=qemu.MEMORY + 4096)
    (result,) = qemu.run(stopping, cpu, [case], "f")
    assert result.fault is None
    words = {
        qemu.MEMORY + 4 * n: w for n, (w,) in enumerate(struct.iter_unpack("<I", result.memory))
    }
    return case.state, dict(result.state), words


def units(name):
    name = {"r14": "lr", "ra": "lr"}.get(name, name).lower()
    number = int(name[1:]) if name[1:].isdigit() else 0
    if name[0] == "r" and number >= 64:
        name, number = ("d", number - 256) if number >= 256 else (f"s{number - 64}", 0)
    return [f"s{2 * number}", f"s{2 * number + 1}"] if name[0] == "d" else [name]


def unwind_by_table(dump, state, words):
    for base, skip, names in re.findall(r"vsp = (r\d+)|vsp = vsp ([-+] \d+)|pop \{(.*)\}", dump):
        state["sp"] = state[base or "sp"] + int(skip.replace(" ", "") or 0)
        if span := re.fullmatch(r"D(\d+)-D(\d+)", names):
            names = ", ".join(f"d{n}" for n in range(int(span[1]), int(span[2]) + 1))
        for unit in (unit for name in names.split(", ") if name for unit in units(name)):
            state[unit] = words[state["sp"]]
            state["sp"] += 4


def unwind_by_cfi(dump, state, words):
    header, *rows = (row.split()[1:] for row in dump.split("FDE")[1].splitlines()[1:] if row)
    cfa, *rules = max(
        rows, key=lambda row: (row[0][:3] != "r13", int(row[0].split("+")[1]), -row.count("u"))
    )
    base, offset = cfa.replace("r13", "sp").split("+")
    state["sp"] = state[base] + int(offset)
    for name, rule in zip(header[1:], rules, strict=True):
        for position, unit in enumerate(units(name) if rule != "u" else ()):
            state[unit] = words[state["sp"] + int(rule[1:]) + 4 * position]


def assert_unwinds(text, cpu, folder, option, unwind):
    entry, state, words = stopped(text, cpu)
    for assembler in (gnu, llvm):
        unwound = dict(state)
        unwind(readelf(option, assembled(folder, text, assembler(cpu))), unwound, words)
        assert {u: unwound[u] for u in (*PRESERVED, "lr")} == {
            u: entry[u] for u in (*PRESERVED, "lr")
        }


@pytest.mark.parametrize(
    ("cpu", "body", "contract"),
    [
        (M55, f"{SAVE}; {BUTTERFLIES}; {RETURN}", "alias=none"),
        (M55, f"push {{r4, lr}}; .save {{r4, lr}}; {crowd('q', 10)}; {RETURN}", "returns=void"),
        (M4, f"{sums(16)}; bx lr", "returns=void"),
        (M4, f"{crowd('s', 17)}; bx lr", "returns=void"),
        (M4, f"vpush {{d8}}; .vsave {{d8}}; {crowd('s', 21)}; vpop {{d8}}; bx lr", "returns=void"),
        (M4, f"{SAVE}; .pad #8; sub sp, #8; {sums(16)}; add sp, #8; {RETURN}", "returns=void"),
    ],
    ids=["loop", "vectors", "leaf", "odd single", "after vsave", "after pad"],
)
def test_the_table_describes_a_new_frame(tmp_path, cpu, body, contract):
    source = function(f".fnstart; {body}; .fnend", contract)
    output, _ = optimize(source, cpu)
    assert output.count("push") > source.count("push")
    assert_unwinds(output, cpu, tmp_path, "--unwind", unwind_by_table)
    assert mismatch(tmp_path, source, output, cpu) is None


@pytest.mark.parametrize(
    ("cpu", "body"),
    [
        (M55, f"{CFI}; {crowd('q', 10)}; bx lr"),
        (M4, f"{CFI}; {crowd('s', 19)}; bx lr"),
        (
            M4,
            f"{CFI}; push {{r4, lr}}; .thumb; .cfi_def_cfa_offset 8; .cfi_offset 4, -8;"
            f".cfi_offset lr, -4; mov r4, r2; bl g; {sums(16)}; bl g; mov r0, r4; {RETURN}",
        ),
    ],
    ids=["vectors", "odd single", "saved by the source"],
)
def test_cfi_describes_a_new_frame(tmp_path, cpu, body):
    output, _ = optimize(function(f"{body}; .cfi_endproc", "returns=r0"), cpu)
    output += "g: bx lr\n"
    assert_unwinds(output, cpu, tmp_path, "--debug-dump=frames-interp", unwind_by_cfi)


PUSH = "push {r4, lr}"
UNDESCRIBABLE = {
    "a call": f".fnstart; {SAVE}; LOOP; bl g; {RETURN}; .fnend",
    "two scopes": f".fnstart; {SAVE}; LOOP; dmb; {RETURN}; .fnend",
    "late directives": f".fnstart; {PUSH}; LOOP; {RETURN}; .save {{r4, lr}}; .fnend",
    "a short table": f".fnstart; .personalityindex 0; {SAVE}; LOOP; {RETURN}; .fnend",
    "an undescribed push": f".fnstart; {SAVE}; push {{r5}}; LOOP; pop {{r5}}; {RETURN}; .fnend",
    "a second entry": f".fnstart; {SAVE}; LOOP; {RETURN}; g: {PUSH}; {RETURN}; .fnend",
    "late CFI": f"{PUSH}; nop; {CFI}; LOOP; {RETURN}; .cfi_endproc",
    "CFI that changes": f"{CFI}; {PUSH}; LOOP; .cfi_offset r4, -8; {RETURN}; .cfi_endproc",
}


@pytest.mark.parametrize("name", UNDESCRIBABLE)
def test_a_frame_that_cannot_be_described_does_not_grow(name):
    body = UNDESCRIBABLE[name].replace("LOOP", BUTTERFLIES)
    bare = re.sub(r"\.(fn|save|pers|cfi)[^;]*", "", body)
    described, free = (optimize(function(each, "alias=none"), M55)[0] for each in (body, bare))
    assert "vpush" in free
    assert "vpush" not in described


def test_cantunwind_restricts_nothing():
    body = f".fnstart; .cantunwind; push {{r4, lr}}; {BUTTERFLIES}; bl g; {RETURN}; .fnend"
    output, _ = optimize(function(body, "alias=none"), M55)
    assert "vpush" in output
    assert ".vsave" not in output


def test_symbolic_code_that_needs_such_a_frame_is_refused():
    body = f".fnstart; {SAVE}; {sums(16)}; bl g; {RETURN}; .fnend"
    with pytest.raises(api.InputError, match="unwind table"):
        optimize(function(body, "returns=void"), M4)


def mismatch(folder, original, other, cpu=M55, stage="s"):
    (folder / "old.s").write_text(original)
    (folder / "new.s").write_text(other)
    if stage != "s":
        assembled(folder, other, gnu(cpu), "new")
    if stage == "elf":
        link = [require("arm-none-eabi-ld"), "-ef", "--unresolved-symbols=ignore-all"]
        subprocess.run([*link, "new.o", "-o", "new.elf"], cwd=folder, check=True)
    paths = folder / "old.s", folder / f"new.{stage}"
    old, new = load_pair(*paths, SourceOptions(), load_target(cpu))
    return unwind_mismatch(old.program, new.program, "f", "f")


def tabled(before="", after="", start=SAVE):
    return function(f".fnstart; {start}; {before}; {BUTTERFLIES}; {after}; {RETURN}; .fnend")


@pytest.mark.parametrize("stage", ["s", "o", "elf"])
@pytest.mark.parametrize(
    ("other", "complaint"),
    [
        (tabled(), None),
        (tabled("vpush {d6, d7}; .vsave {d6, d7}", "vpop {d6, d7}"), None),
        (tabled("vpush {d8}; .vsave {d8}; sub sp, #1024; .pad #1024",
                "add sp, #1024; vpop {d8}"), None),
        (tabled(".personality p; push {r5}; .save {r5}; mov r5, #0", "pop {r5}"), None),
        (tabled("push {r7}; .save {r7}; mov r7, sp; .setfp r7, sp; sub sp, r3",
                "mov sp, r7; pop {r7}"), None),
        (tabled("vpush {d6, d7}", "vpop {d6, d7}"), "get sp wrong"),
        (tabled("push {r5}; .pad #4; mov r5, #0", "pop {r5}"), "get r5 wrong"),
        (tabled("", "push {r5, r6}; .save {r5, r6}; pop {r5, r6}"), "in a loop"),
        (tabled(start=".cantunwind; push {r4, lr}"), "has none"),
    ],
    ids=["same", "vsave", "long", "personality", "setfp", "stale", "pad", "loop", "cantunwind"],
)  # fmt: skip
def test_a_table_that_stopped_being_true_is_found(tmp_path, other, complaint, stage):
    found = mismatch(tmp_path, tabled(), other, stage=stage)
    assert complaint in found if complaint else found is None


def test_only_a_table_that_was_true_is_asked_for(tmp_path):
    stale = tabled("vpush {d6, d7}", "vpop {d6, d7}")
    bare = function(f"push {{r4, lr}}; {BUTTERFLIES}; {RETURN}")
    assert "has none" in mismatch(tmp_path, tabled(), bare)
    assert mismatch(tmp_path, bare, stale) is None
    assert mismatch(tmp_path, stale, stale) is None
