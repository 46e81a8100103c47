import pytest

from beatwise.frontend.machine.elf import read_image
from beatwise.isa_models.targets import load_target
from beatwise.support import toolchain


@pytest.fixture
def only_on_path(tmp_path, monkeypatch):
    """Leaves on PATH only mock programs, each of which prints the given version."""

    def install(**versions):
        for name, version in versions.items():
            program = tmp_path / name.replace("_", "-")
            program.write_text(f"#!/bin/sh\necho 'LLVM version {version} thumb'\n")
            program.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        toolchain.system_llvm_mc.cache_clear()

    yield install
    toolchain.system_llvm_mc.cache_clear()


@pytest.mark.parametrize(
    ("versions", "chosen"),
    [
        ({"llvm_mc": 14, "llvm_mc_14": 14}, None),
        ({"llvm_mc": 20, "llvm_mc_14": 14}, "llvm-mc"),
        ({"llvm_mc": 14, "llvm_mc_19": 19, "llvm_mc_21": 21}, "llvm-mc-21"),
    ],
)
def test_only_a_recent_llvm_mc_is_used(only_on_path, tmp_path, versions, chosen):
    only_on_path(**versions)
    assert toolchain.system_llvm_mc("thumb") == (chosen and str(tmp_path / chosen))


def test_the_bundled_assembler_stands_in(only_on_path):
    only_on_path()
    core = load_target("cortex-m55").core
    image = read_image(
        toolchain.assemble("vadd.i32 q0, q1, q2\n", core), "test", load_target("cortex-m55")
    )
    assert image.sections[".text"].content.hex() == "22ef4408"
    with pytest.raises(toolchain.AssemblerError) as caught:
        toolchain.assemble("nop\n" + "bogus r0\n" * 50_000, core)
    assert caught.value.diagnostics[0].line == 2


def test_a_crash_of_llvm_is_a_refusal(monkeypatch):
    monkeypatch.setattr(toolchain, "assembler_command", lambda *_: ["sh", "-c", "kill -SEGV $$"])
    with pytest.raises(toolchain.AssemblerError, match="crashes"):
        toolchain.assemble("nop\n", load_target("cortex-m55").core)
