"""`fit`, and what each command does with weights that are stale."""

import pytest

import rulebound
from rulebound.authoring.importing.creating import create_pack
from rulebound.diagnostics import PackError

LOG = "\n".join(f"2026-03-01 10:00:{n:02} INFO pool-{n} heartbeat ok latency={n}ms" for n in range(60))


@pytest.fixture
def folder(tmp_path):
    create_pack(tmp_path / "my pack")
    return tmp_path / "my pack"


@pytest.fixture
def stale(folder):
    edit(
        folder / "intents/library.yaml", "      - closing time\n", "      - closing time\n      - doors unlocked yet\n"
    )
    (folder.parent / "rows.csv").write_text("text,intent\nare the doors unlocked,hours\n")
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def lock(folder):
    return (folder / "weights.lock").read_bytes()


def calls(folder):
    return {
        "ask": ("ask", folder, "are the doors unlocked"),
        "evaluate": ("evaluate", folder, folder.parent / "rows.csv"),
        "test": ("test", folder),
        "check": ("check", folder),
        "release": ("release", folder, "--out", folder.parent / "releases"),
    }


def test_fit_says_what_it_fitted_and_is_repeatable(cli, stale):
    first = cli("fit", stale, "--json").json
    assert (first["status"], first["outOfScope"], first["intents"]["hours"]["examples"]) == ("written", 8, 9)
    assert first["weights"] > first["intents"]["hours"]["weights"] > 0
    second = cli("fit", stale)
    assert "of 6 intents, and 8 out of scope" in second.out and "already up to date" in second.out


@pytest.mark.parametrize(
    "damage", [b"", b"{", b"<<<<<<< ours\n{}\n=======\n{}\n>>>>>>> theirs\n", b"\x00\xff\x01", b'{"format": 99}']
)
def test_fit_replaces_a_damaged_lock(cli, folder, damage):
    sound = lock(folder)
    (folder / "weights.lock").write_bytes(damage)
    refused = cli("ask", folder, "hello")
    assert (refused.status, "rulebound fit" in refused.err) == (1, True)
    assert cli("fit", folder).status == 0
    assert lock(folder) == sound


def test_fit_keeps_the_lock_when_the_rules_are_broken(cli, stale):
    before = lock(stale)
    edit(stale / "gates.yaml", "ranking.margin", "ranking.margn")
    assert (cli("fit", stale).status, lock(stale)) == (1, before)


def test_a_release_is_not_fitted(cli, folder):
    cli(*calls(folder)["release"])
    [release] = (folder.parent / "releases").glob("*.rbpack")
    finished = cli("fit", release)
    assert (finished.status, "a release never changes" in finished.err) == (2, True)


def test_keywords_alone_need_no_fit(cli, tiny_folder):
    assert cli("fit", tiny_folder, "--json").json["status"] == "not_needed"
    (tiny_folder / "weights.lock").write_text("left over")
    assert cli("fit", tiny_folder, "--json").json["status"] == "removed"
    assert not (tiny_folder / "weights.lock").exists()


def test_load_refuses_stale_weights_and_names_the_command(stale):
    with pytest.raises(PackError, match=r"examples have changed(?s:.*)rulebound fit '.*my pack'"):
        rulebound.load(stale)


def test_synonyms_make_weights_stale_and_order_and_comments_do_not(folder):
    edit(folder / "intents/library.yaml", "      - closing time\n", "")
    edit(folder / "intents/library.yaml", "    examples:\n", "    examples:\n      - closing time  # moved\n")
    rulebound.load(folder)
    edit(folder / "synonyms.yaml", "prolong", "prolong, lengthen")
    with pytest.raises(PackError, match="synonyms have changed"):
        rulebound.load(folder)


@pytest.mark.parametrize("command", ["ask", "evaluate", "test"])
def test_everyday_commands_refit_first_and_say_so(cli, stale, command):
    assert "refitting" in cli(*calls(stale)[command]).err
    run = rulebound.load(stale).run({"query": "doors unlocked"}).to_dict()["run"]
    assert run["classification"]["intent"] == "hours"
    assert "refitting" not in cli(*calls(stale)[command]).err


@pytest.mark.parametrize(
    ("command", "ci"), [("check", ""), ("release", ""), ("ask", "true"), ("evaluate", "1"), ("test", "true")]
)
def test_check_release_and_ci_refuse_stale_weights(cli, monkeypatch, stale, command, ci):
    before = lock(stale)
    monkeypatch.setenv("CI", ci)
    finished = cli(*calls(stale)[command])
    assert (finished.status, "rulebound fit" in finished.out + finished.err, lock(stale)) == (1, True, before)


@pytest.mark.parametrize(
    "query",
    [
        "when do you open for audiobook",
        "when do you open, what time do you close, are you open on Sunday or the weekend? " * 8 + "audiobook",
        f"when do you open for audiobook\n{LOG}",
    ],
    ids=["short", "long", "with-a-log"],
)
def test_one_keyword_reroutes_without_a_refit(cli, monkeypatch, folder, query):
    monkeypatch.setenv("CI", "true")
    assert cli("ask", folder, query, "--json").json["run"]["classification"]["intent"] == "hours"
    edit(folder / "intents/library.yaml", "{renew: 3}", "{renew: 3, audiobook: 15}")
    best = cli("ask", folder, query, "--json").json["run"]["classification"]["ranked"][0]
    assert best["intent"] == "renewal"
    assert {"token": "audiobook", "weight": 15, "origin": "keyword"} in best["evidence"]
