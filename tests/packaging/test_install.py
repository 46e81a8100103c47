"""Installs the project as users do, and runs it away from the checkout."""

import configparser
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.tools import require

ROOT = Path(__file__).parents[2]
FOLDERS = {
    "scheduler": "beatwise",
    "isa_models": "beatwise/isa_models",
    "constraints": "beatwise/constraints",
    "kernels": "beatwise/kernels",
}
SCALE = """
    .syntax unified
    .thumb
#define STEP 16
    .global scale
scale:
    push {lr}
    wls lr, r2, 2f
1:  vldrw.u32 q0, [r1], #STEP
    vmul.i32 q0, q0, r3
    vmul.i32 q0, q0, q0
    vadd.i32 q0, q0, r3
    vstrw.32 q0, [r0], #STEP
    le lr, 1b
2:  pop {pc}
"""


def run(*command, **options):
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, timeout=600, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the project, so that no stale build folder can fill a gap in setup.cfg."""
    copy = tmp_path_factory.mktemp("project")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, project)
    (path,) = folder.glob("*.whl")
    return path


@pytest.fixture
def git_url(project):
    git = (require("git"), "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "--message", "Snapshot")):
        run(*git, *step, cwd=project)
    return f"git+{project.as_uri()}"


def test_the_wheel_holds_every_source_file_and_nothing_else(project, wheel):
    expected = {
        f"{package}/{path.relative_to(project / folder).as_posix()}"
        for folder, package in FOLDERS.items()
        for path in (project / folder).rglob("*")
        if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    metadata = {name for name in names if re.match(r"beatwise-.*\.dist-info/", name)}
    assert names - metadata == expected
    assert any(name.endswith("/LICENSE") for name in metadata)


@pytest.mark.parametrize("distribution", ["wheel", "git_url"])
def test_an_installed_copy_optimizes_with_nothing_on_path(distribution, request, tmp_path):
    home = tmp_path / "environment"
    venv.create(home)
    target = request.getfixturevalue(distribution)
    run(
        sys.executable, "-m", "pip", "--python", home / "bin/python", "install", "--no-deps", target
    )
    # The dependencies weigh hundreds of megabytes, so they are borrowed from this environment.
    (packages,) = home.glob("lib/python*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    away = {"cwd": tmp_path, "env": {"PATH": str(home / "bin"), "HOME": str(tmp_path)}}
    assert run("python", "-c", "import beatwise; print(beatwise.__file__)", **away).startswith(
        str(home)
    )

    (tmp_path / "scale.S").write_text(SCALE)
    options = [
        "--cpu",
        "cortex-m55",
        "--alias",
        "none",
        "--returns",
        "void",
        "--json",
        "report.json",
    ]
    run("beatwise", "optimize", "scale.S", "-o", "fast.S", *options, **away)
    report = json.loads((tmp_path / "report.json").read_text())
    (loop,) = (region for region in report["regions"] if region["kind"] == "loop")
    assert report["proof"]["verdict"] == "proved"
    assert loop["cycles"] < loop["cycles_before"]
    assert (tmp_path / "fast.S").read_text() != SCALE


def test_the_lock_file_meets_every_declared_range():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    declared = setup["options"]["install_requires"] + setup["options.extras_require"]["dev"]
    pins = re.findall(r"^(\S+)==(\S+)$", (ROOT / "requirements.lock").read_text(), re.MULTILINE)
    locked = {canonicalize_name(name): version for name, version in pins}
    for requirement in map(Requirement, declared.split()):
        version = locked[canonicalize_name(requirement.name)]
        assert requirement.specifier.contains(version, prereleases=True), requirement
