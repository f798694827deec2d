import pytest

from tests.suites import contents, pinned, with_suite


@pytest.fixture
def pack(tiny_folder):
    return with_suite(tiny_folder, pinned())


def test_a_saved_case_that_holds_leaves_the_suite_passing(cli, pack):
    done = cli("ask", pack, "When do you open", "--save-case", "open", "--expect", "answer:hours", "--json")
    assert (done.status, done.json["run"]["control"]["decision"]) == (0, "answer")
    assert "now version 1.1.0" in done.err
    report = cli("test", pack, "--json").json
    assert report["passed"]
    assert report["coverage"]["intents"]["missed"] == ["theft"]


def test_the_expectation_is_the_stated_one_even_when_today_differs(cli, pack):
    done = cli("ask", pack, "When do you open", "--save-case", "open", "--expect", "handoff")
    assert "It fails until the rules are changed" in done.err
    assert not (pack / "golden/snapshots/open.json").exists()
    assert "expected  handoff\n    actual    answer" in cli("test", pack).out


def test_the_first_case_starts_the_suite(cli, tiny_folder):
    cli("ask", with_suite(tiny_folder, {}), "When do you open", "--save-case", "open", "--expect", "answer")
    assert cli("test", tiny_folder).status == 0


def test_no_snapshot_is_written_in_ci(cli, pack, monkeypatch):
    monkeypatch.setenv("CI", "true")
    assert cli("ask", pack, "When do you open", "--save-case", "open", "--expect", "answer").status == 0
    assert not (pack / "golden/snapshots/open.json").exists()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--save-case", "x"], "go together"),
        (["--expect", "answer"], "go together"),
        (["--save-case", "x", "--expect", "anser"], "did you mean `answer`?"),
        (["--save-case", "x", "--expect", "answer：hour"], "did you mean `hours`?"),
        (["--save-case", "renew", "--expect", "answer"], "already a case `renew`"),
        (["--save-case", "a/b", "--expect", "answer"], "only ASCII letters"),
    ],
)
def test_a_slip_is_explained_and_nothing_is_saved(cli, pack, flags, said):
    before = contents(pack)
    done = cli("ask", pack, "When do you open", *flags)
    assert (done.status, contents(pack)) == (2, before)
    assert said in done.err
