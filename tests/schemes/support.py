"""Builds and runs the programs of examples/schemes with their own Makefiles, over out/."""

import pytest

from benchmarks.schemes.programs import Program, Workshop
from tests.support.tools import require


def workshop_of(scheme):
    """A fixture."""

    @pytest.fixture(scope="module")
    def workshop(tmp_path_factory):
        for program in ("make", "arm-none-eabi-gcc", "qemu-system-arm"):
            require(program)
        return Workshop(scheme.name, tmp_path_factory.mktemp(scheme.name))

    return workshop


def printed(workshop, program):
    """The lines "name = value" of a program that has passed its own test on QEMU."""
    workshop.make(f"{program}.test")
    lines = (workshop.folder / f"{program}.txt").read_text().splitlines()
    return [tuple(line.split(" = ")) for line in lines]


def exchanges(workshop, program):
    """For each ciphertext that a KEM has printed: pk, sk, ct, ss, and whether it is damaged."""
    latest = {}
    for name, value in printed(workshop, program):
        if name != "count":
            latest[name.removeprefix("damaged ")] = bytes.fromhex(value)
        if name.endswith("ss"):
            yield *(latest[key] for key in ("pk", "sk", "ct", "ss")), name != "ss"


def assert_recorded_figures_hold(scheme, workshop, name):
    """Within 2%, since the C compiler's version has a part in them."""
    rows = {row.operation: row for row in scheme.recorded() if row.program == name}
    costs = scheme.measure(Program(workshop, name))
    assert costs.keys() == rows.keys()
    for operation, cost in costs.items():
        recorded = rows[operation].cycles, rows[operation].stack_bytes
        assert (cost.cycles, cost.stack_bytes) == pytest.approx(recorded, rel=0.02), operation
