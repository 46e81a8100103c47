import pytest

from tests.frontend.source.samples import HEADERS


@pytest.fixture
def folder(tmp_path):
    """A folder that holds the headers of the samples."""
    for name, text in HEADERS.items():
        (tmp_path / name).write_text(text)
    return tmp_path
