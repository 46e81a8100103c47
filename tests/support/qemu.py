"""Runs assembly on QEMU's Cortex-M boards, on many cases in one batch.

    results = run(source, "cortex-m55", [Case({"r0": MEMORY, "r1": 4}, bytes(64))], entry="f")
    results[0].state["r0"], results[0].memory, results[0].fault

A case ends when the code returns, or runs off the end of the source, so functions and
fragments both work. QEMU checks no register rules, and not every alignment.
"""

import re
import struct
import subprocess
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path
from zlib import crc32

from beatwise.isa_models.cores import CORE_FILES
from beatwise.isa_models.targets import load_target
from beatwise.isa_models.thumb.features import gcc_flags
from beatwise.isa_models.thumb.registers import CORE_UNITS, FP_UNITS, STATUS_WIDTHS
from tests.support.tools import require

MEMORY = 0x2002_0000  # where the memory of a case starts
MEMORY_BYTES = 256 << 10  # the most that it may have
STACK = 0x2007_F000  # the default sp
EXIT = "harness_exit"  # a branch to this symbol also ends a case
TIMEOUT = "timeout"

# Chips without some of their core's features: one for each way in which those can combine.
VARIANTS = (
    *("cortex-m4+nofp", "cortex-m7+nofp.dp", "cortex-m33+nodsp", "cortex-m33+nodsp+nofp"),
    *("cortex-m55+nofp", "cortex-m55+nomve", "cortex-m55+nomve.fp", "cortex-m55+nodsp+nofp"),
    *("cortex-m85+nofp.dp+nomve", "cortex-m85+nopacbti"),
)
CORES = {cpu: load_target(cpu).core for cpu in (*CORE_FILES, *VARIANTS)}
_LIKE = {"cortex-m55": ("cortex-m85",), "cortex-m4": ("cortex-m7", "cortex-m33")}
# Cases hold addresses, so they run on a board with RAM at MEMORY, unless they ask for another.
BOARDS = {cpu: own.machine.reproducer_board or own.machine.board for cpu, own in CORES.items()}
GNU_FLAGS = {cpu: ["-mthumb", *gcc_flags(core).split()] for cpu, core in CORES.items()}
# A megabyte on each board that reads as zero, and of which QEMU logs every access.
WATCHED = {cpu: 0x5150_0000 if "mps3" in board else 0x4100_0000 for cpu, board in BOARDS.items()}

# Where each status unit lies in the words that the driver moves.
_STATUS_WORDS = (
    {"GE": 16, "Q": 27, "V": 28, "C": 29, "Z": 30, "N": 31},
    {
        f"FPSCR.{name}": low
        for name, low in zip(
            ("EXCEPTIONS", "LTPSIZE", "MODE", "QC", "V", "C", "Z", "N"),
            (0, 16, 19, 27, 28, 29, 30, 31),
            strict=True,
        )
    },
    {"P0": 0},
)
# Entry (on the way back: the fault), bytes of memory, 15 core registers, status, 32 S registers.
_RECORD = struct.Struct("<52I")
_RAM = 0x2000_0000
_SYSTICK_EXCEPTION = 15
_INSTRUCTIONS_PER_TICK = 40


@dataclass(frozen=True)
class _Board:
    name: str
    code: int = 0
    ram: int = _RAM


@dataclass(frozen=True)
class Case:
    # By unit ("r0", "sp", "s5", "C", "P0"). Others are 0, but sp is STACK, lr ends the case,
    # and FPSCR.LTPSIZE is 4.
    state: dict = field(default_factory=dict)
    memory: bytes = b""
    entry: str | None = None  # overrides the entry of the batch


@dataclass(frozen=True)
class Result:
    state: dict  # every unit; meaningless after a fault
    memory: bytes
    fault: str | None  # TIMEOUT, or the exception that the core took


def run(source, cpu, cases, entry=None, *, flags=(), preprocess=False, limit=20_000_000):
    """One Result for each Case. `source` is text or a Path, and `flags` go to the compiler driver.

    `entry` is any label; by default, the start of .text. A case stops after about `limit`
    instructions. The source's own .data and .bss, and the stack, are not reset between cases.
    """
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _compile(folder, source, cpu, flags, preprocess)
        entered = [replace(case, entry=case.entry or entry or "harness_text") for case in cases]
        return _execute(folder, ["code.o"], cpu, entered, limit)


def own_memory(cpu):
    """MEMORY, for `run_on_own_board`."""
    return CORES[cpu].machine.ram + MEMORY - _RAM


def run_on_own_board(source, cpu, cases):
    """As `run`, for cases that each have an entry and an sp, and their memory at `own_memory`."""
    machine = CORES[cpu].machine
    with tempfile.TemporaryDirectory() as name:
        _compile(Path(name), source, cpu, (), False)
        board = _Board(machine.board, machine.code, machine.ram)
        return _execute(Path(name), ["code.o"], cpu, cases, 20_000_000, board=board)


def observe(source, cpu, cases, entry):
    """What a device at WATCHED sees, in order: each access with its size, offset and value."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _compile(folder, source, cpu, (), False)
        entered = [replace(case, entry=entry) for case in cases]
        results = _execute(folder, ["code.o"], cpu, entered, 200_000, "-d", "unimp", "-D", "log")
        assert not any(result.fault for result in results)
        return re.findall(r"unimplemented device (.*)", (folder / "log").read_text())


def run_linked(texts, cpu, cases, entry, *, limit=20_000_000):
    """As `run`, for C and assembly files that call each other, given as texts by name."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in texts.items():
            (folder / file).write_text(text)
        strict = ("-Wall", "-Wextra", "-Werror", "-Wa,--fatal-warnings")
        _call(folder, *_compiler(cpu), "-O2", "-ffreestanding", *strict, *texts)
        objects = [Path(file).with_suffix(".o") for file in texts]
        return _execute(folder, objects, cpu, [replace(c, entry=entry) for c in cases], limit)


def run_files(jobs, cpu, entry, *, limit=20_000_000):
    """For each (text, cases) its Results, or the complaint of GNU as, from one run of QEMU.

    Each text is assembled alone, so their labels may be the same.
    """
    with tempfile.TemporaryDirectory() as name:
        folder, objects, entered, complaints = Path(name), [], [], {}
        for index, (text, cases) in enumerate(jobs):
            (folder / "code.s").write_text(text)
            try:
                _call(folder, "arm-none-eabi-as", "--fatal-warnings", *GNU_FLAGS[cpu], "code.s")
            except RuntimeError as error:
                complaints[index] = str(error)
                continue
            objects.append(f"{index}.o")
            prefix = f"file{index}_"
            _call(folder, "arm-none-eabi-objcopy", "--prefix-symbols", prefix, "a.out", objects[-1])
            entered += (replace(case, entry=prefix + entry) for case in cases)
        results = iter(_execute(folder, objects, cpu, entered, limit))
    return [
        complaints.get(index) or [next(results) for _ in cases]
        for index, (_, cases) in enumerate(jobs)
    ]


def _execute(folder, objects, cpu, cases, limit, *options, board=None):
    board = board or _Board(BOARDS[cpu])
    symbols = _link(folder, objects, cpu, limit, board)
    with (folder / "in").open("wb") as stream:
        for case in cases:
            stream.write(_pack(case, symbols))
    _call(
        folder,
        *("qemu-system-arm", "-M", board.name, "-icount", "shift=0", "-kernel", "test.elf"),
        *("-display", "none", "-monitor", "none", "-serial", "none", "-nic", "none"),
        *("-semihosting-config", "enable=on,target=native", *options),
    )
    with (folder / "out").open("rb") as stream:
        return [_unpack(stream, cpu, case) for case in cases]


def _call(folder, program, *arguments):
    command = [require(program), *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise RuntimeError(f"{program} failed:\n{done.stderr[:4000]}")
    return done.stdout


def _compile(folder, source, cpu, flags, preprocess):
    if isinstance(source, Path):
        flags = [*flags, "-I", source.resolve().parent]
        source = source.read_text(errors="replace")
    ending = f"\n.syntax unified\n.thumb\nb.w {EXIT}\n"
    (folder / "code.s").write_text(f".text; harness_text:\n{source}{ending}")
    language = "assembler-with-cpp" if preprocess else "assembler"
    _call(folder, *_compiler(cpu), "-Wa,-L", *flags, "-x", language, "code.s")


def _compiler(cpu):
    return ("arm-none-eabi-gcc", *GNU_FLAGS[cpu], "-c")


def _link(folder, objects, cpu, limit, board):
    settings = {
        "RAM": board.ram,
        "MEMORY": board.ram + MEMORY - _RAM,
        "TICKS": min(limit // _INSTRUCTIONS_PER_TICK + 100, 0xFFFFFF),
        "HAS_DSP": int(has(cpu, "dsp")),
        "HAS_FP": int(has(cpu, "fpregs")),
        "HAS_MVE": int(has(cpu, "mve")),
    }
    defined = [f"-Wa,--defsym,{name}={value}" for name, value in settings.items()]
    _call(folder, *_compiler(cpu), *defined, Path(__file__).with_name("qemu_driver.s"))
    _call(
        folder,
        *("arm-none-eabi-ld", "--discard-none", f"-Ttext={board.code:#x}", "-e", "0"),
        f"-Tdata={board.ram + 0x1000:#x}",
        f"--section-start=.harness={board.code + 0x7C000:#x}",
        *("qemu_driver.o", *objects, "-o", "test.elf"),
    )
    # Not nm, which loads the linker plugin of every LLVM on the machine.
    listing = _call(folder, "arm-none-eabi-readelf", "--syms", "--wide", "test.elf")
    rows = (line.split() for line in listing.splitlines())
    return {row[7]: int(row[1], 16) for row in rows if len(row) == 8 and row[0] != "Num:"}


def _pack(case, symbols):
    state = {"sp": STACK, "lr": symbols[EXIT] | 1, "FPSCR.LTPSIZE": 4, **case.state}
    if unknown := state.keys() - {*CORE_UNITS, *FP_UNITS, *STATUS_WIDTHS}:
        raise KeyError(f"not units: {sorted(unknown)}")
    core, fp = ([state.get(u, 0) & 0xFFFFFFFF for u in units] for units in (CORE_UNITS, FP_UNITS))
    status = [
        sum(state.get(unit, 0) << low for unit, low in word.items()) for word in _STATUS_WORDS
    ]
    return (
        _RECORD.pack(symbols[case.entry] | 1, len(case.memory), *core, *status, *fp) + case.memory
    )


def _unpack(stream, cpu, case):
    exception, size, *words = _RECORD.unpack(stream.read(_RECORD.size))
    state = dict(zip(CORE_UNITS + FP_UNITS, words[:15] + words[18:], strict=True))
    for word, positions in zip(words[15:18], _STATUS_WORDS, strict=True):
        state |= {u: word >> low & (1 << STATUS_WIDTHS[u]) - 1 for u, low in positions.items()}
    if not has(cpu, "mve"):
        state["FPSCR.LTPSIZE"] = case.state.get("FPSCR.LTPSIZE", 4)  # the core has none
    fault = TIMEOUT if exception == _SYSTICK_EXCEPTION else f"exception {exception}"
    return Result(state, stream.read(size), fault if exception else None)


def like(cpu, seed):
    """That core or, by the seed, another that runs all its code."""
    others = _LIKE.get(cpu, ())
    return (cpu, *others)[crc32(b"%d" % seed) % (1 + len(others))]


def has(cpu, feature):
    return feature in CORES[cpu].features
