import json
from contextlib import ExitStack

import pytest

from tests.packs import write_files
from tests.service import postgres
from tests.service.services import MASKED, TOKENS, local, records


@pytest.fixture(scope="session")
def cluster():
    with postgres.cluster() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/rulebound.sqlite"
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def tokens_file(tmp_path):
    (tmp_path / "tokens.yaml").write_text(TOKENS)
    return tmp_path / "tokens.yaml"


@pytest.fixture
def masked_folder(tmp_path):
    return write_files(tmp_path / "规则 tiny", MASKED)


@pytest.fixture
def start(tmp_path, tokens_file):
    """Starts a service in this process. All those of one test share their state, as after a restart."""
    with ExitStack() as running:

        def start(*packs, **settings):
            defaults = {"packs": packs, "state": tmp_path / "状态 state", "tokens": tokens_file}
            return running.enter_context(local(**defaults | settings))

        yield start


@pytest.fixture
def api(start, masked_folder):
    return start(masked_folder)


@pytest.fixture
def records_file(tmp_path):
    def write(**options):
        (tmp_path / "records.json").write_text(json.dumps(records(**options)))
        return tmp_path / "records.json"

    return write
