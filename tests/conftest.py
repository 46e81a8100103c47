"""Each test has a folder and a cache of its own."""

import gc
import os
from uuid import uuid4

import pytest

from beatwise.support import toolchain
from beatwise.support.collector import OBJECTS_BETWEEN_COLLECTIONS
from tests.support.llvm import remembering

ABOUT_ASSEMBLERS = {"cases", "frontend", "isa_models"}

gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # as the command line does


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests stay to the end


@pytest.fixture(scope="session", autouse=True)
def assemble_each_text_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(toolchain, "_run", remembering(toolchain._run))
        yield


@pytest.fixture(scope="module", autouse=True)
def bundled_assembler(request):
    """It starts in half the time of the system's, which child processes still get."""
    with pytest.MonkeyPatch.context() as patch:
        if ABOUT_ASSEMBLERS.isdisjoint(request.module.__name__.split(".")):
            patch.setattr(toolchain, "system_llvm_mc", lambda architecture: None)
        yield


@pytest.fixture(scope="session", autouse=True)
def cache_for_shared_fixtures(tmp_path_factory):
    os.environ["BEATWISE_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))
    return os.environ["BEATWISE_CACHE"]


@pytest.fixture(autouse=True)
def own_cache(cache_for_shared_fixtures, monkeypatch):
    monkeypatch.setenv("BEATWISE_CACHE", os.path.join(cache_for_shared_fixtures, uuid4().hex))


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def folder(tmp_path):
    return tmp_path
