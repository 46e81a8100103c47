"""Small sources, and the command line as a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "beatwise"]
M55 = "cortex-m55"
CONTRACT = {"alias": "none", "returns": "void"}
OPTIONS = ["--cpu", M55, "--alias", "none", "--returns", "void"]
HEAD = ".syntax unified\n.thumb\n.text\n"


def function(name, vectors, operation="vadd.i32"):
    """A loop of four instructions for each vector, which stalls as it is written."""
    steps = (
        ("vldrw.u32 q<a{n}>, [r1], #16", "vmul.i32 q<a{n}>, q<a{n}>, r3"),
        (operation + " q<a{n}>, q<a{n}>, r3", "vstrw.32 q<a{n}>, [r0], #16"),
    )
    body = [step.format(n=n) for n in range(vectors) for pair in steps for step in pair]
    loop = ["wls lr, r2, 2f", "1:", *body, "le lr, 1b", "2:"]
    head = [f".global {name}", f".type {name}, %function", ".p2align 2", f"{name}:"]
    return "\n".join([*head, "push {lr}", *loop, "pop {pc}", ""])


def concrete(text):
    return text.replace("q<a", "q").replace(">", "")


SMALL = HEAD + function("small", 2)
TWO_LARGE = HEAD + function("first", 6) + function("second", 6, "vmul.i32")  # each worth a process


def environment(**changes):
    """With this interpreter's `beatwise` first on PATH."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return os.environ | {"PATH": path} | {key: str(value) for key, value in changes.items()}


def run(*command, status=0, cwd=None, stdin=None, **variables):
    done = subprocess.run(
        list(map(str, command)),
        input=stdin,
        capture_output=True,
        text=True,
        cwd=cwd,
        env=environment(**variables),
        timeout=600,
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def copy_example(folder):
    ignore = shutil.ignore_patterns("build", "committed")
    return shutil.copytree(ROOT / "examples" / "firmware", folder / "firm ware", ignore=ignore)


def entries(cache):
    return sorted(path for path in Path(cache).rglob("*") if path.is_file())


def scalar(addend="add r2, r2, #1", head=""):
    """A function for the Cortex-M4 that is scheduled at once."""
    body = ["ldr r2, [r0]", addend, "ldr r3, [r0, #4]", "add r3, r3, #2", "mul r0, r2, r3", "bx lr"]
    return "\n".join([f"{head}{HEAD}.global f\n.type f, %function\nf:", *body, ""])


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
