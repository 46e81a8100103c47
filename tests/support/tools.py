"""Outside programs that the tests use as oracles."""

import os
import shutil

import pytest


def require(program):
    """The path of `program`. Without it the test is skipped, except in CI, where it fails."""
    path = shutil.which(program)
    if path is not None:
        return path
    if os.environ.get("CI"):
        pytest.fail(f"{program} is not installed, and CI skips nothing")
    pytest.skip(f"{program} is not installed")
