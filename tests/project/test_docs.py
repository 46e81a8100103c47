"""The commands in the README and the tutorial work as written."""

import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.project.support import ROOT, run
from tests.support.tools import require

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/*/*.md")])
BLOCK = re.compile(r"(?:`([\w.]+)`:\n\n)?```(\w*)\n(.*?)```", re.DOTALL)


def follow(page):
    """Saves each block that follows "`NAME`:", and runs each shell block. An `# exit N` counts."""
    printed, commands = "", 0
    for name, language, text in BLOCK.findall(page.read_text()):
        if language == "sh":
            lines = text.replace("\\\n", "").splitlines()
            printed = ""
            for line in (line for line in lines if not line.startswith("make ")):
                status = re.search(r"# exit (\d)", line)
                done = run("bash", "-c", line, status=int(status[1]) if status else 0)
                printed, commands = printed + done.stdout + done.stderr, commands + 1
        elif language == "text":
            shown = [" ".join(line.split()) for line in text.splitlines() if line != "..."]
            assert [line for line in shown if line not in " ".join(printed.split())] == []
        elif name:
            Path(name).write_text(text)
    return commands


def test_the_readme():
    shutil.copytree(ROOT / "kernels", "kernels")
    assert follow(ROOT / "README.md") >= 5


def test_the_readmes_demo():
    """Without the installation, which running these tests has shown to work."""
    shutil.copytree(ROOT / "kernels", "kernels")
    folder = Path(sys.executable).parent
    done = run("make", "-f", ROOT / "Makefile", "--assume-old=install", "demo", f"BIN={folder}")
    assert "optimal" in done.stdout


def test_the_tutorial():
    require("arm-none-eabi-gcc")
    assert follow(ROOT / "docs" / "tutorial.md") >= 8


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            heads = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in heads]
