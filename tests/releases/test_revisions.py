import shutil
import subprocess

import pytest

from rulebound.diagnostics import UsageError
from rulebound.releases.diff.sides import pair_packs
from rulebound.releases.opening import locate
from tests.releasing import edit, releasable

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


@pytest.fixture
def committed(tmp_path, monkeypatch):
    """The pack as committed. Its folder has been edited since."""
    folder = releasable(tmp_path / "rules" / "规则 tiny")
    (folder / "suite").rename(tmp_path / "cases")
    edit(folder, "pack.yaml", "suite: suite", "suite: ../../cases")
    monkeypatch.chdir(tmp_path)
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "fix: start"]):
        subprocess.run(["git", *settings, *arguments], check=True)
    before = locate(folder).load(), locate(folder).suite()
    edit(folder, "gates.yaml", "0.55", "0.6")
    edit(tmp_path, "cases/cases/basic.yaml", "When are", "Are")
    return before


def test_a_revision_gives_the_pack_and_suite_as_they_were(committed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path / "rules")
    for folder in ("rules/规则 tiny", "rules/规则 tiny/", "./规则 tiny", "规则 tiny", tmp_path / "rules/规则 tiny"):
        located = pair_packs(f"HEAD:{folder}", "规则 tiny").pairs[0].old
        assert (located.load().digest, located.suite().digest) == tuple(each.digest for each in committed)
    assert locate("规则 tiny").load().thresholds["minConfidence"] == 0.6


@pytest.mark.parametrize(
    ("reference", "said"),
    [
        ("HEAD~5:rules/规则 tiny", "no revision `HEAD~5`"),
        ("HEAD:rules/other", "no pack.yaml in `rules/other`"),
        ("--output=written:rules/规则 tiny", "is not a git revision"),
        (":rules/规则 tiny", "is not a git revision"),
    ],
)
def test_a_wrong_revision_is_a_wrong_call(committed, reference, said):
    with pytest.raises(UsageError, match=said):
        pair_packs(reference, "rules/规则 tiny")


@pytest.mark.parametrize("revision", ["HEAD^{/fix: start}", ":/fix: start", "HEAD@{2099-01-01 10:00:00}"])
def test_a_revision_may_hold_colons(committed, revision):
    (pair,) = pair_packs(f"{revision}:rules/规则 tiny", "rules/规则 tiny").pairs
    assert pair.old.load().digest == committed[0].digest
