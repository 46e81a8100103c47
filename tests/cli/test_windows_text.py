"""Code pages and backslashes, as on Windows."""

import io
import os
import sys
from pathlib import Path

import pytest

from beatwise import api
from beatwise.support.streams import print_any_text
from tests.project.support import COMMAND, run, scalar, write

PROJECT = 'cpu = "cortex-m4"\n[[kernel]]\nsource = "u.s"\noutput = {}\n'


@pytest.mark.parametrize(
    "words", ["run 测试/u.s --cpu cortex-m4 --arg buffer:8", "build --config 测试"]
)
def test_a_code_page_that_lacks_a_character(words):
    source = scalar("add r2, r2, #1 @ 测试")
    write({"测试/u.s": source, "测试/beatwise.toml": PROJECT.format('"o.s"')})
    assert r"\u6d4b" in run(*COMMAND, *words.split(), PYTHONIOENCODING="cp1252").stdout


def test_redirected_output_is_utf_8(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setattr(sys, "stderr", None)
    print_any_text()
    stream.write("测试")
    assert stream.buffer.getvalue() == "测试".encode()


@pytest.mark.parametrize(
    ("value", "line"),
    [
        (r'"scheduled\ntt.s"', 4),
        (r'"scheduled\mix.s"', 4),
        (r'"scheduled\umaal.s"', 4),
        ('"o.s"\n' + r'include-dirs = ["a", "src\tables"]', 5),
    ],
)
def test_a_backslash_that_toml_reads_as_an_escape(value, line):
    write({"u.s": scalar(), "beatwise.toml": PROJECT.format(value)})
    with pytest.raises(api.InputError, match=rf"beatwise.toml:{line}: .*write paths with /"):
        api.build()
    assert sorted(os.listdir()) == ["beatwise.toml", "u.s"]


def test_a_real_backslash_parts_folders_on_every_system():
    write({"u.s": scalar(), "beatwise.toml": PROJECT.format(r"'scheduled\ntt.s'")})
    assert api.build().exit_status == 0
    assert Path("scheduled", "ntt.s").is_file()
    assert '"scheduled/ntt.s"' in Path("beatwise.lock").read_text()
