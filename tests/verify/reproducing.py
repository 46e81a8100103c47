"""Builds and runs a reproducer with the commands that its header gives."""

import shlex
import subprocess
import tempfile
from pathlib import Path

from tests.support.tools import require


def run_reproducer(text):
    """What it prints. The last line says whether the two versions differ."""
    build, emulate = (
        shlex.split(line[1:])
        for line in text.splitlines()
        if line.startswith(("@   arm-none-eabi-gcc ", "@   qemu-system-arm "))
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "THIS.s").write_text(text)
        options = {"cwd": folder, "text": True, "stdin": subprocess.DEVNULL, "capture_output": True}
        built = subprocess.run([require(build[0]), *build[1:]], timeout=60, **options)
        assert built.returncode == 0, built.stderr
        try:
            done = subprocess.run(
                [require(emulate[0]), *emulate[1:], "-nic", "none"], timeout=5, **options
            )
        except subprocess.TimeoutExpired:
            return ["it hangs"]
    lines = [line for line in (done.stdout + done.stderr).splitlines() if "warning" not in line]
    if done.returncode != (lines[-1:] == ["they differ"]):
        return [*lines, f"exit status {done.returncode}"]
    return lines
