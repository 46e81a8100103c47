"""The records that test_semantics cannot compare: those that depend on where they stand, against
QEMU with the true addresses, and opaque ones, which must change nothing that they do not list."""

import struct

import pytest

from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Expression
from beatwise.isa_models.thumb.registers import PC, SP
from tests.isa_models.interpreter import step
from tests.isa_models.test_semantics import aim, comparable, random_state
from tests.support import qemu
from tests.support.samples import LABEL, forms_of, generator, sample

CPU = "cortex-m55"
# These trap, wait, or change the security state or the stack in use, which ends the harness.
UNRUNNABLE = {"svc", "bkpt", "udf", "wfi", "wfe", "bxns", "blxns", "vlstm", "vlldm", "vscclrm"}
SPECIAL_WRITES = ("msr stack, Rn", "msr banked, Rn", "msr mask, Rn", "cpsid masks")
REST = [form for form in forms_of(CPU) if not comparable(form)]


def usual(form, attempt=0):
    """A sample without sp or pc, but for the pc of a table branch."""

    def accept(instruction):
        if form.mnemonic in ("tbb", "tbh"):
            return instruction.operands[0] == PC
        return not {SP, PC} & {*instruction.operands}

    return sample(form, generator("placed", form.name, attempt), accept=accept)


def of_kind(kind):
    def kind_of(effect):
        return "opaque" if effect.opaque else "branch" if effect.branch else "label"

    return [form for form in REST if kind_of(usual(form).effect) == kind]


def test_loads_from_a_label():
    data = generator("literal").randbytes(8)
    subjects = [usual(form, attempt) for form in of_kind("label") for attempt in range(3)]
    lines = [".syntax unified"]
    for index, subject in enumerate(subjects):
        lines += [f"case{index}: {subject}", f"b.w {qemu.EXIT}", ".p2align 2", "7:"]
        lines += [f".byte {byte}" for byte in data] + [
            f"where{index}: ldr r0, =7b",
            "bx lr",
            ".ltorg",
        ]
    states = [random_state(generator(index), each, CPU) for index, each in enumerate(subjects)]
    cases = [qemu.Case(state, entry=f"case{index}") for index, state in enumerate(states)]
    cases += [qemu.Case(entry=f"where{index}") for index in range(len(subjects))]
    results = qemu.run("\n".join(lines), CPU, cases)
    assert {"adr", "ldrsh", "ldrd", "vldr.16"} <= {each.form.mnemonic for each in subjects}
    for index, (subject, state) in enumerate(zip(subjects, states, strict=True)):
        assert LABEL in subject.operands
        true_address = results[len(subjects) + index].state["r0"]
        label = qemu.MEMORY if subject.effect.accesses else true_address
        step(subject, state, bytearray(data), label)
        assert (results[index].fault, results[index].state) == (None, state), subject


def _landing_pads():
    """Three places to go to. Each notes its number in s0, and r0 gives the first's address."""
    pads = [f"pad{n}: vmov.f32 s0, #{n + 1}.0; b.w {qemu.EXIT}" for n in range(3)]
    return [*pads, "where: ldr r0, =pad0", "bx lr", ".ltorg"]


def _branch_source(subject):
    lines = [".syntax unified", f"start: {subject}".replace("7f", "pad1")]
    if size := subject.effect.branch.entry_size:
        lines += [
            "1:",
            *(f"{'.byte' if size == 1 else '.hword'} (pad{n} - 1b) / 2" for n in (0, 1, 2, 2)),
        ]
    return "\n".join([*lines, *_landing_pads()])


def with_pc(form):
    """Records that branch when they write pc."""
    moves = form.name in ("mov Rd, Rm", "pop {Rlist}") or form.mnemonic in ("ldm", "ldmdb")
    return moves or (form.name.startswith("ldr Rt, [") and "Rm" not in form.template)


def jumps(instruction):
    branch, named = instruction.effect.branch, instruction.named
    whole_words = named.get("offset", 0) % 4 == 0
    return branch and whole_words and not instruction.effect.opaque and SP not in named.values()


@pytest.mark.parametrize("form", [*of_kind("branch"), *filter(with_pc, forms_of(CPU))], ids=repr)
def test_indirect_branches_and_calls(form):
    rng = generator("branch", form.name)
    subject = sample(form, rng, accept=jumps) if with_pc(form) else usual(form)
    source, branch = _branch_source(subject), subject.effect.branch
    first_pad = qemu.run(source, CPU, [qemu.Case(entry="where")])[0].state["r0"]
    second_pad = first_pad + 8
    state = random_state(rng, subject, CPU)
    memory = struct.pack("<I", second_pad | 1) * 128
    if subject.effect.accesses:
        aim(rng, subject, state)
        state[str(subject.named.get("Rn", SP))] &= ~3
    elif "Rm" in subject.named:
        state[str(subject.named["Rm"])] = 1 if branch.transfer is Transfer.TABLE else second_pad | 1
    (result,) = qemu.run(source, CPU, [qemu.Case(state, memory, "start")])
    target = step(subject, state, bytearray(memory), second_pad)
    assert target == 1 if branch.transfer is Transfer.TABLE else target | 1 == second_pad | 1
    if branch.transfer in (Transfer.CALL, Transfer.INDIRECT_CALL):
        state["lr"] = first_pad | 1
    assert (result.fault, result.state) == (None, state | {"s0": 0x40000000})


def test_opaque_records_list_all_that_they_change():
    forms = [form for form in of_kind("opaque") if form.mnemonic not in UNRUNNABLE]
    forms = [form for form in forms if form.name not in SPECIAL_WRITES]
    subjects = [usual(form, attempt) for form in forms for attempt in range(4)]
    lines, cases = [".syntax unified"], []
    for index, subject in enumerate(subjects):
        here = [Expression(f"case{index}") if x == LABEL else x for x in subject.operands]
        lines += [f"case{index}: {subject.with_operands(here)}", f"b.w {qemu.EXIT}"]
        state = random_state(generator(index), subject, CPU)
        if "[Rn" in subject.form.template:
            state[str(subject.named["Rn"])] = qemu.MEMORY + 512
        cases.append(qemu.Case(state, bytes(2048), f"case{index}"))
    results = qemu.run("\n".join(lines), CPU, cases)
    for subject, case, result in zip(subjects, cases, results, strict=True):
        changed = {unit for unit, value in case.state.items() if result.state[unit] != value}
        assert result.fault is None and changed <= subject.writes, subject
