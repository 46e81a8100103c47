from pathlib import Path

import pytest

from beatwise.support.toolchain import clang_command
from tests.cli.support import CORE
from tests.support.tools import require


@pytest.fixture
def gcc():
    return [require("arm-none-eabi-gcc"), *CORE]


@pytest.fixture
def clang():
    headers = Path(clang_command()[0]).with_name("lib") / "include"
    return [*clang_command(), "--target=arm-none-eabi", "-Werror", f"-isystem{headers}", *CORE]


@pytest.fixture(params=["gcc", "clang"])
def compiler(request):
    return request.getfixturevalue(request.param)
