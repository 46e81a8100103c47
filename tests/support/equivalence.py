"""Says whether a generated program and another text differ on QEMU, under the former's contract.

    differences([(program, optimized_text), ...])  # for each pair None, or what differs

One call makes one run of QEMU for each core and every hundred pairs.
"""

import struct

from beatwise.isa_models.thumb.registers import CORE_UNITS, FP_UNITS, STATUS_WIDTHS
from tests.support import qemu
from tests.support.programs import FUNCTION
from tests.support.samples import generator, random_words

_BATCH = 100
_LIMIT = 200_000  # instructions in one case
_PRESERVED = (
    *CORE_UNITS[4:12],
    *FP_UNITS[16:],
    *("sp", "Q", "FPSCR.QC", "FPSCR.EXCEPTIONS", "FPSCR.MODE", "FPSCR.LTPSIZE"),
)
_RETURNED = {
    None: (*CORE_UNITS[:4], *FP_UNITS[:16]),
    "void": (),
    "r0": ("r0",),
    "r0-r3": CORE_UNITS[:4],
}


class UnsafeProgram(Exception):
    """A fault of the generator: the original itself does not run."""


def cases_for(program, rounds=2):
    """Inputs that the contract allows: each count `rounds` times, in varying overlaps."""
    rng = generator("cases", program.cpu, program.seed)
    span = 2 * (program.reach + 64) // 16 * 16
    counts = [*program.counts] * rounds or [None] * 8 * rounds
    return [_case(program, rng, span, count) for count in counts]


def _case(program, rng, span, count):
    units = [unit for unit in CORE_UNITS + FP_UNITS if unit not in ("sp", "lr")]
    flavour = rng.choice(("", "", ".f32"))
    edges = rng.random() < 0.5

    def words(number):
        if edges:
            return random_words(rng, number, flavour)[:number]
        return [rng.getrandbits(32) for _ in range(number)]

    state = dict(zip(units, words(len(units)), strict=True))
    for unit in ("N", "Z", "C", "V", "GE", "P0", "FPSCR.N", "FPSCR.Z", "FPSCR.C", "FPSCR.V"):
        state[unit] = rng.getrandbits(STATUS_WIDTHS[unit])
    state |= _pointers(program, rng, span)
    if count is not None:
        state["r3"] = count % (1 << 32)
    size = span * len(program.pointers)
    # Edge values are slow to make, so they repeat, with a period that no stride shares.
    memory = struct.pack("<67I", *words(67)) * (size // 268 + 1) if edges else rng.randbytes(size)
    return qemu.Case(state, memory[:size])


def _pointers(program, rng, span):
    values = {}
    for index, unit in enumerate(program.pointers):
        value = qemu.MEMORY + index * span + span // 2 + 4 * rng.randrange(4)
        misaligned = rng.randrange(4) if unit == program.unaligned else 0
        if values and program.alias != "none" and rng.random() < 0.6:
            shift = rng.choice((0, 4, -4, 8, 16, -16, 4 * rng.randint(-5, 5))) + misaligned
            values[unit] = rng.choice([*values.values()]) + (program.alias != "inplace") * shift
        else:
            values[unit] = value + misaligned
    return values


def differences(pairs, rounds=2):
    """For each (Program, text): None, or how the text's function differs and on which input."""
    pairs = list(pairs)
    found = [None] * len(pairs)
    for cpu in dict.fromkeys(program.cpu for program, _ in pairs):
        indices = [index for index, (program, _) in enumerate(pairs) if program.cpu == cpu]
        for start in range(0, len(indices), _BATCH):
            batch = indices[start : start + _BATCH]
            outcomes = _compare(cpu, [pairs[index] for index in batch], rounds)
            for index, outcome in zip(batch, outcomes, strict=True):
                found[index] = outcome
    return found


def _compare(cpu, pairs, rounds):
    inputs = [cases_for(program, rounds) for program, _ in pairs]
    jobs = [
        (text, cases)
        for (program, other), cases in zip(pairs, inputs, strict=True)
        for text in (program.text, other)
    ]
    results = qemu.run_files(jobs, cpu, FUNCTION, limit=_LIMIT)
    for (program, _), *runs in zip(pairs, inputs, results[::2], results[1::2], strict=True):
        yield _first_difference(program, *runs)


def _first_difference(program, cases, originals, others):
    if isinstance(originals, str) or any(result.fault for result in originals):
        why = originals if isinstance(originals, str) else [result.fault for result in originals]
        raise UnsafeProgram(f"{program.cpu}, seed {program.seed}: {why}\n{program.text}")
    if isinstance(others, str):
        return others
    for case, original, other in zip(cases, originals, others, strict=True):
        if found := _difference(program, original, other):
            arguments = ", ".join(f"{unit}={case.state[unit]:#x}" for unit in CORE_UNITS[:4])
            return f"{found} on {arguments}"
    return None


def _difference(program, original, other):
    if other.fault:
        return other.fault
    for unit in (*_RETURNED[program.returns], *_PRESERVED):
        if original.state[unit] != other.state[unit]:
            return f"{unit} is {other.state[unit]:#x}, not {original.state[unit]:#x}"
    if original.memory == other.memory:
        return None
    both = zip(original.memory, other.memory, strict=True)
    first = next(index for index, (old, new) in enumerate(both) if old != new)
    return f"memory differs at {qemu.MEMORY + first:#x}"
