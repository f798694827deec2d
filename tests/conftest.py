import json
import shutil
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from rulebound.cli import main
from rulebound.files import shipped
from rulebound.releases.opening import locate
from tests.packs import SHARED, TINY, write_files

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@dataclass
class Finished:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command in this process, as a person at a terminal outside CI would."""
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setenv("RULEBOUND_DEBUG", "1")

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Finished(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def wechat():
    return locate("wechat-pay").load()


@pytest.fixture(scope="session")
def invoices():
    return locate("invoice-exceptions").load()


@pytest.fixture
def tiny_folder(tmp_path):
    """A small knowledge pack that needs no fit, in a folder whose name has a space and Chinese in it."""
    return write_files(tmp_path / "规则 tiny", TINY)


@pytest.fixture
def copy_of(tmp_path):
    """Copies a shipped pack and its suite, and gives the pack's folder."""

    def copy(name):
        shutil.copytree(shipped.SUITES / name, tmp_path / "golden_cases" / name)
        return shutil.copytree(shipped.RULES / name, tmp_path / "rules" / name)

    return copy


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the public data sets are not beside this checkout, in ../shared")
    return SHARED
