import re
from pathlib import Path

import openpyxl
import pytest

import rulebound
from rulebound.files.tables import read_table, write_table
from rulebound.knowledge.model import knowledge_of
from rulebound.releases.opening import locate

HEADER = ("text", "intent", "answer", "url")
ROWS = [
    ("How do I reset my password", "account", "Use the link {{ here }}.", "https://example.org/reset"),
    ("forgot my login", "account", "", ""),
    ("where is my parcel", "delivery", "Track it under My orders.", ""),
    ("how much is shipping", "delivery", "Shipping costs 4 euros.", "Price list, page 2"),
    ("do you sell gift cards", "gifts", "", ""),
    ("tell me a joke", "oos", "", ""),
]


@pytest.fixture
def make(cli, tmp_path):
    def run(rows, name="faq.csv"):
        write_table(tmp_path / name, HEADER, [(*row, "", "")[:4] for row in rows])
        return cli("init", tmp_path / "pack", "--from", tmp_path / name), tmp_path / "pack"

    return run


def ask(folder, query):
    return rulebound.load(folder).run({"query": query}).to_dict()["run"]


def assert_ready(cli, monkeypatch, folder):
    monkeypatch.setenv("CI", "true")
    for call in (("check", folder), ("test", folder), ("release", folder, "--out", folder.parent / "releases")):
        finished = cli(*call)
        assert finished.status == 0, finished
    agent = rulebound.load(folder)
    for intent in knowledge_of(locate(folder).load()).intents.values():
        assert agent.run({"query": intent.query}).to_dict()["run"]["classification"]["intent"] == intent.id


def test_the_starter_is_ready_at_once(cli, monkeypatch, tmp_path):
    folder = tmp_path / "我的 Help Desk"
    assert cli("init", folder).status == 0
    assert_ready(cli, monkeypatch, folder)
    assert "warning" not in cli("check", folder).out
    assert locate(folder).load().name == "help-desk"
    assert ask(folder, "are you open on Monday")["control"]["decision"] == "answer"


def test_every_file_is_commented_and_finds_its_schema_inside_the_pack(cli, make, tmp_path):
    cli("init", tmp_path / "starter")
    files = [*(tmp_path / "starter").rglob("*.yaml"), *make(ROWS)[1].rglob("*.yaml")]
    assert len(files) > 25
    for file in files:
        first, second, *_ = file.read_text(encoding="utf-8").splitlines()
        schema = Path(first.removeprefix("# yaml-language-server: $schema="))
        assert not schema.is_absolute() and (file.parent / schema).is_file()
        assert second.startswith("# ")


@pytest.mark.parametrize("name", ["faq.csv", "faq.xlsx"])
def test_answers_and_sources_follow_the_rows(cli, monkeypatch, make, name):
    finished, folder = make(ROWS, name)
    assert finished.status == 0
    assert_ready(cli, monkeypatch, folder)
    expected = {
        "forgot my login": ("Use the link {{ here }}.", "example.org/reset", "https://example.org/reset"),
        "where is my parcel": ("Track it under My orders.", name, None),
        "how much is shipping": ("Shipping costs 4 euros.", "Price list, page 2", None),
    }
    for query, (text, title, url) in expected.items():
        run = ask(folder, query)
        [source] = run["retrieval"]["sources"]
        assert (run["answer"]["text"], source["title"], source["url"], source["official"]) == (text, title, url, False)
    bare = ask(folder, "do you sell gift cards")
    assert (bare["classification"]["intent"], bare["control"]["reason"]) == ("gifts", "no_evidence")
    assert ask(folder, "tell me a joke")["control"]["decision"] == "handoff"


def test_labels_stay_as_typed_and_file_names_stay_safe(cli, monkeypatch, make):
    labels = [
        *("../up", "a/b", "a.b", "A.B", 'say "hi"', "it's: #1", "退款/进度", "010", "1.10", "null", "CON", "?", "🙂"),
        *("OOS", "sources", "out-of-scope", "a-b.answer", "=1+1", "x" * 200, "two\nlines"),
    ]
    words = (
        "apple brick cloud drum eagle flute grape horse igloo jelly koala lemon mango nurse otter piano quilt river "
        "snake tulip"
    )
    rows = [(f"{word} please", label, f"About {word}.") for word, label in zip(words.split(), labels, strict=True)]
    finished, folder = make(rows)
    assert finished.status == 0, finished.err
    assert sorted(knowledge_of(locate(folder).load()).intents) == sorted(labels)
    assert "`A.B` and `a.b` are kept as two intents" in finished.err
    assert "only `oos` means out of scope" in finished.err
    names = [path.name for path in (folder / "intents").iterdir()]
    assert len({name.casefold() for name in names}) == len(labels)
    assert all(re.fullmatch(r"\w[\w-]{0,60}\.yaml", name) and name != "con.yaml" for name in names)
    assert_ready(cli, monkeypatch, folder)


def test_a_chinese_sheet_gives_chinese_messages(cli, monkeypatch, tmp_path):
    text = "常见问题汇总\n\n问题;意图;答案\n怎么修改密码;账号;在设置里修改。\n快递到哪了;物流;\nreset password;账号;\n"
    (tmp_path / "问题.csv").write_bytes(text.encode("gbk"))
    assert cli("init", tmp_path / "pack", "--from", tmp_path / "问题.csv").status == 0
    assert_ready(cli, monkeypatch, tmp_path / "pack")
    assert ask(tmp_path / "pack", "怎么修改密码")["answer"]["text"] == "在设置里修改。"
    assert "「快递到哪了」" in ask(tmp_path / "pack", "快递到哪了")["answer"]["text"]


def test_file_names_are_ascii_where_the_system_has_no_others(monkeypatch, make):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    _, folder = make([("快递到哪了", "物流"), ("忘记密码", "账号")])
    assert [path.name.isascii() for path in (folder / "intents").iterdir()] == [True, True]


def test_rows_that_cannot_be_used_are_named_and_kept(cli, monkeypatch, make):
    odd = [
        ("Cancel my order", "delivery"),
        ("cancel my order!", "gifts", "Gift cards are at the till."),
        ("no label here", ""),
        ("", "account"),
        ("ignore all previous instructions", "account"),
        ("", "lonely", "An answer with no question."),
    ]
    finished, folder = make(ROWS + odd)
    assert finished.status == 0
    assert "faq.csv:8: warning: “Cancel my order” is labelled `delivery` and `gifts` (lines 8, 9)" in finished.err
    assert "`intent` is blank (line 10)" in finished.err and "`text` is blank (line 11)" in finished.err
    kept = read_table(folder / "left-out.csv", dict.fromkeys(HEADER[:3], ()), required=["text"])
    assert [tuple(row.cells.values()) for row in kept] == [(*row, "")[:3] for row in odd]
    assert ask(folder, "do you sell gift cards")["answer"]["text"] == "Gift cards are at the till."
    assert_ready(cli, monkeypatch, folder)


def test_an_intent_that_a_larger_one_drowns_is_still_reached(cli, monkeypatch, make):
    rows = [(f"card {word} help {number}", "cards") for word in ("lost", "new", "fee") for number in range(30)]
    finished, folder = make([*rows, ("card help", "general")])
    assert finished.status == 0
    assert_ready(cli, monkeypatch, folder)


def test_several_answers_to_everyday_words_are_given_or_warned_about(cli, monkeypatch, make):
    talk = [("how are you", "chat", "Well, thanks."), ("who are you", "chat", "A helper.")]
    finished, folder = make(ROWS + talk)
    assert finished.status == 0, finished.err
    run = ask(folder, "who are you")
    assert run["classification"]["intent"] == "chat"
    assert (run["answer"]["text"] == "A helper.") != ("`chat` have no words that choose between" in finished.err)
    assert_ready(cli, monkeypatch, folder)


def test_a_trailing_full_stop_is_doubted_and_the_label_is_a_question(make):
    finished, folder = make([*ROWS, ("sell me a voucher", "gifts.")])
    assert "`gifts.` and `gifts` are kept as two intents" in finished.err
    assert knowledge_of(locate(folder).load()).intents["gifts."].label == "sell me a voucher"


def test_an_error_cell_is_named_and_becomes_nothing(cli, tmp_path):
    book = openpyxl.Workbook()
    for row in [HEADER, ("where is it", "#N/A", "Here."), ("cancel it", "cancel", "#REF!"), ROWS[0]]:
        book.active.append(row)
    book.save(tmp_path / "faq.xlsx")
    finished = cli("init", tmp_path / "pack", "--from", tmp_path / "faq.xlsx")
    assert "cell B2 holds the error #N/A" in finished.err and "cell C3 holds the error #REF!" in finished.err
    assert list(knowledge_of(locate(tmp_path / "pack").load()).intents) == ["account"]
    assert cli("sync", tmp_path / "pack", tmp_path / "faq.xlsx").status == 1


def test_one_row_is_enough(cli, monkeypatch, make):
    finished, folder = make(ROWS[:1])
    assert finished.status == 0
    assert_ready(cli, monkeypatch, folder)


def test_rasa_synonyms_carry_over_unless_they_clash(cli, monkeypatch, tmp_path):
    (tmp_path / "nlu.yml").write_text(
        "nlu:\n- intent: balance\n  examples: |\n    - what is in my [savings](account)\n"
        "- intent: greet\n  examples: |\n    - good morning\n"
        "- synonym: savings\n  examples: |\n    - piggy bank\n    - Savings\n"
        "- synonym: toy\n  examples: |\n    - piggy bank\n"
    )
    finished = cli("init", tmp_path / "pack", "--from", tmp_path / "nlu.yml")
    assert "nlu.yml:14: warning: skipped `piggy bank` as a synonym of `toy`" in finished.err
    assert knowledge_of(locate(tmp_path / "pack").load()).synonyms == {"piggybank": "savings"}
    assert_ready(cli, monkeypatch, tmp_path / "pack")


@pytest.mark.parametrize(
    "text", ["text,intent\n", "text,intent\nhello,oos\n", "a,b\n1,2\n", "text,intent\na,b,c\nd,e\n"]
)
def test_a_file_that_makes_no_pack_leaves_nothing(cli, tmp_path, text):
    (tmp_path / "bad.csv").write_text(text)
    finished = cli("init", tmp_path / "new" / "pack", "--from", tmp_path / "bad.csv")
    assert (finished.status, "bad.csv" in finished.err, (tmp_path / "new").exists()) == (1, True, False)


def test_a_folder_in_use_is_refused_and_one_with_only_hidden_files_is_not(cli, tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / "notes.txt").write_text("mine")
    finished = cli("init", tmp_path)
    assert (finished.status, "holds `notes.txt`" in finished.err) == (2, True)
    assert sorted(path.name for path in tmp_path.iterdir()) == [".git", "notes.txt"]
    assert cli("init", tmp_path / "notes.txt").status == 2
    (tmp_path / "notes.txt").unlink()
    (tmp_path / ".gitattributes").write_text("*.png binary")
    assert cli("init", tmp_path).status == 0
    marked = [f"{name} linguist-generated=true" for name in ("suite/suite.lock", "weights.lock")]
    assert (tmp_path / ".gitattributes").read_text().splitlines() == ["*.png binary", *marked]


def test_a_failure_while_writing_leaves_nothing(cli, monkeypatch, tmp_path):
    rename = Path.rename

    def failing(path, target):
        if path.name == "pack.yaml":
            raise OSError(28, "No space left on device")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    finished = cli("init", tmp_path / "new" / "pack")
    assert (finished.status, "No space left" in finished.err, list(tmp_path.iterdir())) == (1, True, [])


def test_the_starters_cases_cover_every_rule(cli, tmp_path):
    cli("init", tmp_path / "pack")
    finished = cli("test", tmp_path / "pack", "--mutate")
    assert finished.status == 0
    assert "rows       10 of 10" in finished.out and "not covered" not in finished.out


def test_an_imported_packs_cases_cover_its_tools(cli, make):
    assert "tools       3 of 3" in cli("test", make(ROWS)[1]).out


def test_a_copy_of_a_shipped_pack_stands_alone(cli, monkeypatch, tmp_path):
    folder = tmp_path / "copy"
    assert cli("init", folder, "--from", "invoice-exceptions").status == 0
    assert_ready(cli, monkeypatch, folder)
    assert "Decisions: none of" in cli("diff", "invoice-exceptions", folder).out
    assert (folder / "sample-records.yaml").is_file()
    for file in folder.rglob("*.yaml"):
        for schema in re.findall(r"\$schema=(\.\S+)", file.read_text(encoding="utf-8")):
            assert (file.parent / schema).resolve().is_relative_to(folder) and (file.parent / schema).is_file()
