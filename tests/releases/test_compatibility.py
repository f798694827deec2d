"""A release that another version of Rulebound built is used only if it still decides the same."""

import json
import zipfile

import pytest

import rulebound
from rulebound.diagnostics import PackError
from rulebound.releases import archive, compatibility
from rulebound.releases.compatibility import without_new_fields
from rulebound.releases.folder import activate, active, roll_back
from rulebound.releases.opening import locate
from rulebound.versions import ENGINE_VERSION
from tests.packs import REPOSITORY
from tests.releasing import CLARIFIED, codes, foreign_release, release


def test_the_manifest_names_the_engine(folder, out):
    with zipfile.ZipFile(release(folder, out).path) as file:
        assert json.loads(file.read(archive.MANIFEST))["engine"] == ENGINE_VERSION
    assert locate(REPOSITORY / "tests/fixtures/format-1/tiny-1.0.0.rbpack").engine == "0.1.0"


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        (CLARIFIED, "decision: clarify → answer"),
        (('"intent": "hours"', '"intent": "renewal"'), "intent: renewal → hours"),
        (('"fact": "', '"fact": "other.'), "facts: other."),
        (('"tool": "read_topic"', '"tool": "other"'), "tools: other"),
        (('"run"', "run"), "cannot be read"),
    ],
)
def test_a_changed_decision_is_refused_by_name(folder, out, said, shown):
    with pytest.raises(PackError) as caught:
        rulebound.load(foreign_release(folder, out, "1.0.0", said=said))
    (problem,) = caught.value.problems
    assert problem.code == "engine_differs"
    assert all(part in problem.message for part in ("`hours`", "0.1.5", ENGINE_VERSION, shown))


@pytest.mark.parametrize(
    "said", [('"confidence": ', '"confidence": -'), ('"text": "', '"text": "Hello. '), ('"permission": "read",', "")]
)
def test_scores_wording_and_new_fields_are_no_difference(folder, out, said):
    assert rulebound.load(foreign_release(folder, out, "1.0.0", said=said)).version == "1.0.0"


def test_only_fields_that_were_gained_are_left_out():
    pinned = {"options": [{"intent": "a"}], "lost": 1, "calls": []}
    result = {"options": [{"intent": "b", "fact": "c"}], "gained": 2, "calls": [{"tool": "d"}]}
    assert without_new_fields(result, pinned) == {"options": [{"intent": "b"}], "calls": [{"tool": "d"}]}


def test_commands_refuse_to_use_it_and_still_examine_it(cli, folder, out, tmp_path):
    path = foreign_release(folder, out, "1.0.0", said=CLARIFIED)
    (tmp_path / "in.jsonl").write_text('{"query": "open"}\n')
    for command in (["activate", out, "1.0.0"], ["ask", path, "open"], ["run", path, tmp_path / "in.jsonl"]):
        finished = cli(*command)
        assert (finished.status, finished.out) == (1, "")
        assert "`hours`" in finished.err
    assert active(out) is None
    assert "the decision changed" in cli("test", path).out


def test_after_an_upgrade_a_rollback_is_refused(folder, out, monkeypatch):
    foreign_release(folder, out, "1.0.0", said=CLARIFIED)
    foreign_release(folder, out, "1.0.1")
    with monkeypatch.context() as earlier:
        earlier.setattr(compatibility, "ENGINE_VERSION", "0.1.5")
        activate(out, "1.0.0", who="ops", why="")
    activate(out, "1.0.1", who="ops", why="")
    with pytest.raises(PackError, match="`hours`"):
        roll_back(out, who="ops", why="")
    assert active(out).version == "1.0.1"


def test_releasing_it_again_takes_a_minor_step(folder, out):
    foreign_release(folder, out, "1.0.0", said=CLARIFIED)
    with pytest.raises(PackError, match="hours") as caught:
        release(folder, out, "1.0.1")
    assert codes(caught) == ["version_too_small"]
    assert release(folder, out, "1.1.0").version == "1.1.0"
