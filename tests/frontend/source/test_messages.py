"""Bad input through the command line, word for word.

Each entry of golden/errors.txt is `=== title`, the file from its third line on, `---` and the
message. BEATWISE_BLESS=1 writes the present messages there.
"""

import os
import re
from pathlib import Path

import pytest

from beatwise.cli.main import main
from tests.frontend.source.support import HEAD

GOLDEN = Path(__file__).with_name("golden") / "errors.txt"


def entries():
    blocks = re.findall(r"^=== (.*)\n((?s:.*?))(?=^===|\Z)", GOLDEN.read_text("utf-8"), re.M)
    return {title: body.partition("---\n")[::2] for title, body in blocks}


def bless(title, message):
    updated = entries() | {title: (entries()[title][0], message)}
    blocks = (f"=== {name}\n{text}---\n{said}" for name, (text, said) in updated.items())
    GOLDEN.write_text("".join(blocks), "utf-8")


@pytest.mark.parametrize("title", entries())
def test_one_message_status_2_and_the_old_output_intact(title, tmp_path, capsys):
    Path("in.s").write_text(HEAD + entries()[title][0], "utf-8")
    Path("out.s").write_text("precious")
    status = main(["optimize", "in.s", "-o", "out.s", "--cpu", "cortex-m55"])
    printed = capsys.readouterr()
    if os.environ.get("BEATWISE_BLESS"):
        bless(title, printed.err)
    assert (status, printed.out, printed.err) == (2, "", entries()[title][1])
    assert {path.name for path in tmp_path.iterdir()} == {"in.s", "out.s"}
    assert Path("out.s").read_text() == "precious"
