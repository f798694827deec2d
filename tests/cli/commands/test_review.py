import io

import pytest

from tests.suites import CASES, SUITE, contents, edit, pinned, with_suite


@pytest.fixture
def pack(tiny_folder):
    """Has one changed decision (attack), one changed wording (hours) and one change of numbers (renew)."""
    with_suite(tiny_folder, pinned())
    edit(tiny_folder / "gates.yaml", "reason: blocked", "reason: attack")
    edit(tiny_folder / "gates.yaml", "minMargin: 0.1", "minMargin: 0.11")
    edit(tiny_folder / "knowledge/library.yaml", "9 to 18", "9 to 17")
    return tiny_folder


@pytest.fixture
def typing(monkeypatch):
    def type_in(text):
        monkeypatch.setattr("rulebound.cli.commands.review._at_terminal", lambda: True)
        monkeypatch.setattr("sys.stdin", io.StringIO(text))

    return type_in


def waiting(cli, pack):
    return [change["case"] for change in cli("test", pack, "--json").json["snapshots"]]


def test_without_a_terminal_it_lists_the_changes_worst_first_and_writes_nothing(cli, pack):
    before = contents(pack)
    done = cli("review", pack)
    assert done.status == 1
    assert [line for line in done.out.splitlines() if line.startswith("[")] == [
        "[1/3] attack: the decision changed",
        "[2/3] hours: the wording changed",
        "[3/3] Only numbers changed in 1 snapshot: same decisions, sources and wording.",
    ]
    assert "reason: blocked → attack" in done.out
    assert contents(pack) == before


@pytest.mark.parametrize(
    ("flags", "left"),
    [
        (["--accept-numbers"], ["attack", "hours"]),
        (["--accept", "hours", "--accept", "attack"], ["renew"]),
        (["--accept-all", "--reject", "attack"], ["attack"]),
        (["--accept-all"], []),
    ],
)
def test_flags_accept_just_what_they_name(cli, pack, flags, left):
    assert cli("review", pack, *flags).status == (1 if left else 0)
    assert waiting(cli, pack) == left


@pytest.mark.parametrize(
    ("keys", "left"),
    [("r\nwhat\ns\na\n", ["attack", "hours"]), ("a\nq\n", ["hours", "renew"]), ("\nA\n", ["attack", "renew"])],
)
def test_at_a_terminal_each_change_is_asked_about_and_stopping_keeps_what_was_accepted(cli, pack, typing, keys, left):
    typing(keys)
    assert cli("review", pack).status == 1
    assert waiting(cli, pack) == left


def test_numbers_and_a_repeated_rewording_each_take_one_answer(cli, tiny_folder, typing):
    edit(with_suite(tiny_folder, pinned()) / "gates.yaml", "minMargin: 0.1", "minMargin: 0.11")
    typing("a\n")
    assert "Only numbers changed in 2 snapshots" in cli("review", tiny_folder).out
    edit(tiny_folder / "messages.yaml", 'answer: "{{ facts }}"', 'answer: "{{ facts }}\\nThanks."')
    typing("a\n")
    assert "[1/1] hours, renew: the wording changed" in cli("review", tiny_folder).out
    assert waiting(cli, tiny_folder) == []


def test_a_new_suite_can_be_accepted_by_kind(cli, tiny_folder, typing):
    typing("s\nk\n")
    cli("review", with_suite(tiny_folder, SUITE))
    assert waiting(cli, tiny_folder) == ["attack"]


def test_accepting_never_makes_a_failed_expectation_pass(cli, pack):
    edit(pack / "gates.yaml", "reason: urgent", "reason: hurry")
    done = cli("review", pack, "--accept-all", "--accept", "stolen", "--json")
    assert (done.status, done.json["failed"]) == (1, ["stolen"])
    assert {change["case"]: change["status"] for change in done.json["changes"]}["stolen"] == "held"
    assert "FAIL stolen" in cli("review", pack).out
    assert cli("test", pack).status == 1


def test_nothing_is_written_in_ci(cli, pack, typing, monkeypatch):
    monkeypatch.setenv("CI", "1")
    before = contents(pack)
    typing("a\na\na\n")
    assert cli("review", pack).status == 1
    for flags in (["--accept-all"], ["--accept-numbers"], ["--accept", "hours"]):
        assert cli("review", pack, *flags).status == 2
    assert contents(pack) == before


@pytest.mark.parametrize(
    ("flags", "said"),
    [(["--accept-all", "--reject", "atack"], "did you mean `attack`?"), (["--accept=hours", "--reject=hours"], "both")],
)
def test_a_slip_in_the_flags_accepts_nothing(cli, pack, flags, said):
    before = contents(pack)
    done = cli("review", pack, *flags)
    assert (done.status, contents(pack)) == (2, before)
    assert said in done.err


def test_an_expectation_changed_under_its_old_version_stops_the_review(cli, pack):
    edit(pack / "golden" / CASES, "{blocked: false}", "{intent: hours}")
    before = contents(pack)
    done = cli("review", pack, "--accept-all")
    assert (done.status, contents(pack)) == (1, before)
    assert "version: 1.1.0" in done.err
