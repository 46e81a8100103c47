import pytest

from beatwise.frontend.machine.load import load_program
from beatwise.frontend.source import SourceOptions
from beatwise.isa_models.targets import load_target

HEADER = ".syntax unified; .thumb\n"


@pytest.fixture
def load(tmp_path):
    """Loads assembly text, whose first line is line 2 of the file, as (source, program)."""

    def load_text(text, cpu="cortex-m55"):
        path = tmp_path / "input.s"
        path.write_text(HEADER + text + "\n")
        return load_program(path, SourceOptions(), load_target(cpu))

    return load_text


@pytest.fixture
def build(load):
    return lambda text, cpu="cortex-m55": load(text, cpu)[1]
