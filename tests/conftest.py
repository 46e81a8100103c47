"""Each test has a folder and a cache of its own."""

import os
from uuid import uuid4

import pytest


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
