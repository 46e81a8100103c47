"""No test reads or fills the user's cache, or another test's."""

import os
from uuid import uuid4

import pytest


@pytest.fixture(scope="session", autouse=True)
def cache_for_shared_fixtures(tmp_path_factory):
    os.environ["BEATWISE_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    return os.environ["BEATWISE_CACHE"]


@pytest.fixture(autouse=True)
def own_cache(cache_for_shared_fixtures, monkeypatch):
    monkeypatch.setenv("BEATWISE_CACHE", os.path.join(cache_for_shared_fixtures, uuid4().hex))
