"""What depends on a machine lives in isa_models: no string of scheduler/ names a part of one."""

import ast
import re
from pathlib import Path

import pytest

from beatwise.isa_models.cores import CORE_FILES
from beatwise.isa_models.targets import load_target

PACKAGE = Path(__file__).parents[1] / "scheduler"
TARGETS = [load_target(name) for name in CORE_FILES]
MNEMONICS = {form.mnemonic.split(".")[0] for each in TARGETS for form in each.forms().values()}
# Also English, operators of terms or of SMT-LIB, the suffix of a numeric label, or `spill=fp`.
AMBIGUOUS = {"it", "and", "add", "sub", "push", "pop", "mul", "udiv", "sdiv", "ite", "b", "fp"}
STATUS = {unit for each in TARGETS for unit in each.registers.status_widths}


def machine_words(text):
    words = re.findall(r"(?<![\w.$%-])[A-Za-z][\w.-]*\w|^\w$", text)
    looks_like_code = re.match(r"(\w+) [#{\[]", text)
    for word in words:
        names_one = any(each.registers.parse(word) for each in TARGETS)
        is_register = names_one and word.islower() and word not in AMBIGUOUS
        is_mnemonic = word.split(".")[0] in MNEMONICS - AMBIGUOUS
        is_mnemonic |= word in MNEMONICS and bool(looks_like_code) and looks_like_code[1] == word
        is_core = any(word.lower() in (name, name.split("-")[-1]) for name in CORE_FILES)
        if is_register or is_mnemonic or is_core or (word in STATUS and len(word) > 1):
            yield word


def strings(source):
    """All but docstrings and the help texts of options."""
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    spared = [node.value for node in nodes if isinstance(node, ast.Expr)]
    spared = [node for node in spared if isinstance(node, ast.Constant)]
    spared += [n.value for n in nodes if isinstance(n, ast.keyword) and n.arg in ("help", "text")]
    skipped = {id(part) for node in spared for part in ast.walk(node)}
    constants = (n for n in nodes if isinstance(n, ast.Constant) and id(n) not in skipped)
    return [(node.lineno, node.value) for node in constants if isinstance(node.value, str)]


def findings(source):
    return [(line, word) for line, text in strings(source) for word in machine_words(text)]


def test_no_module_names_a_register_a_mnemonic_or_a_core():
    found = {path: findings(path.read_text()) for path in PACKAGE.rglob("*.py")}
    assert {str(path): words for path, words in found.items() if words} == {}


@pytest.mark.parametrize(
    "line",
    [
        '"sp" in reads',
        'f"cmp lr, #{n}"',
        'f"push {{{names}}}"',
        'name == "vldrw.u32"',
        'state["FPSCR.LTPSIZE"]',
        'error("it needs r12")',
        'BOARDS["cortex-m4"]',
    ],
)
def test_such_a_name_is_found(line):
    assert findings(line)


def test_the_package_has_few_entries():
    entries = [path for path in PACKAGE.iterdir() if path.name not in ("__init__.py", "py.typed")]
    assert len([path for path in entries if path.name != "__pycache__"]) <= 14


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5 (Debian 12) matches `(?:x)*+` wrongly, and `(?>(?:x)*)` rightly."""
    paths = [*PACKAGE.rglob("*.py"), *PACKAGE.with_name("isa_models").rglob("*.py")]
    assert [path for path in paths if re.search(r"(?<!\\)[)}][*+?]\+", path.read_text())] == []
