import pytest

from tests.releasing import releasable


@pytest.fixture
def folder(tmp_path):
    return releasable(tmp_path / "规则 tiny")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "发布 out"
