import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test reads or fills the user's cache."""
    os.environ["BEATWISE_CACHE"] = str(tmp_path_factory.mktemp("cache"))
