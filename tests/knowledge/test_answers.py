"""What the asker reads: offers, greetings, what a fact applies to, and the language of a reply."""

import pytest

from rulebound.authoring.importing.layout import starter_files
from rulebound.authoring.lint.checking import check_pack
from rulebound.core.engine.loop import Engine
from rulebound.files.tables import write_table
from rulebound.host.packs import load_pack
from tests.packs import edited, write_files

INTENTS = """
intents:
  - id: refund
    label: Refunds
    query: Is there a deadline for a refund?
    translations: {de: {label: Erstattungen, query: "Gibt es eine Frist für die Erstattung?"}}
    keywords: {refund: 9, erstattung: 9, E42: 9, E77: 9}
  - id: parcel
    label: Where is my parcel?
    query: Where is my parcel?
    keywords: {parcel: 9}
  - id: theft
    label: Theft
    query: My card was stolen
    alwaysHandoff: minUrgentProbability
    keywords: {stolen: 9, stranger: 8}
"""
KNOWLEDGE = """
sources: [{id: desk, title: The desk, official: true}]
facets:
  - {id: platform, values: {app: [app, android], web: [browser]}}
nodes:
  - id: deadline
    question: How long can I get a refund?
    text: You can ask for a refund within thirty days.
    source: desk
    asks: [refund deadline, is it too late for a refund after a month, Erstattung Frist]
    translations:
      de: {text: Eine Erstattung ist dreißig Tage lang möglich., question: "Wie lange ist eine Erstattung möglich?"}
  - id: in-app
    question: Where is the refund button in the app?
    text: The refund button is under Orders.
    source: desk
    appliesTo: {platform: app}
    asks: [refund button missing, cannot find the refund button]
  - id: on-web
    question: Where is the refund button on the website?
    text: The refund button is under Account.
    source: desk
    appliesTo: {platform: web}
    asks: [refund button missing, cannot find the refund button]
  - {id: e42, text: "E42: refund refused.", codes: [E42], source: desk}
  - {id: e77, text: "E77 is what our server says to a late request.", codes: [E77], leads: false, source: desk}
  - {id: tracking, text: Follow the link in your email., always: true, source: desk}
edges:
  - {from: refund, relation: answered_by, to: [deadline, in-app, on-web, e42, e77]}
  - {from: e42, relation: explained_by, to: deadline}
  - {from: e77, relation: explained_by, to: deadline}
  - {from: parcel, relation: answered_by, to: tracking}
"""
FILES = {name: text for name, text in starter_files("common", "en").items() if not name.startswith("suite/")}
FILES |= {
    "pack.yaml": "{format: 2, name: shop, version: 1.0.0, description: A shop., owners: [desk], contract: knowledge}",
    "intents/shop.yaml": INTENTS,
    "knowledge/shop.yaml": KNOWLEDGE,
}
FILES["messages.yaml"] += "translations:\n  de:\n    clarify: 'Was meinen Sie? {{ options }}'\n"
FILES = edited(FILES, "pipeline.yaml", "    maxFacts: 2\n", "    maxFacts: 2\n    follow: [explained_by]\n")


def asker(files):
    engine = Engine(load_pack(files))
    return lambda query, **more: engine.execute({"query": query, **more}).result["run"]


@pytest.fixture(scope="module")
def ask():
    return asker(FILES)


def cited(run):
    return [citation["fact"] for citation in run["answer"]["citations"]]


def offered(run):
    return [option["fact"] for option in run["answer"]["options"]]


def problems(files, code):
    return [problem.message for problem in check_pack(files) if problem.code == code]


def test_facts_that_fit_alike_are_offered_and_each_choice_gives_its_fact(ask):
    run = ask("refund button missing")
    assert (run["control"]["decision"], sorted(offered(run))) == ("clarify", ["in-app", "on-web"])
    for option in run["answer"]["options"]:
        assert option["label"] in run["answer"]["text"]
        assert cited(ask(option["query"])) == [option["fact"]]


def test_a_question_is_chosen_whatever_its_case_and_punctuation(ask):
    run = ask("where is the REFUND button in the app")
    assert (cited(run), run["classification"]["ranked"][0]["evidence"][0]["origin"]) == (["in-app"], "question")


def test_check_finds_a_question_that_gives_another_fact():
    files = edited(FILES, "knowledge/shop.yaml", "on the website?", "in the app?")
    [message] = problems(files, "option_misses")
    assert "picks the fact `on-web`" in message and "gets `in-app`" in message
    assert problems(FILES, "option_misses") == []


@pytest.mark.parametrize(("stated", "fact"), [("on android", "in-app"), ("in my browser", "on-web")])
def test_what_a_question_states_rules_facts_out(ask, stated, fact):
    assert cited(ask(f"refund button missing {stated}")) == [fact]


def test_check_finds_unknown_values_and_questions_that_rule_out_their_own_fact():
    misspelt = edited(FILES, "knowledge/shop.yaml", "{platform: web}", "{platform: wbe}")
    assert problems(misspelt, "unknown_id") == ["there is no platform `wbe`"]
    stating = edited(
        FILES, "knowledge/shop.yaml", "{platform: web}\n    asks: [", "{platform: web}\n    asks: [apk android, "
    )
    assert len(problems(stating, "ruled_out")) == 1


@pytest.mark.parametrize(("query", "named"), [("I get E42 refund refused", "e42"), ("what about E77", "e77")])
def test_a_fact_that_only_names_the_error_follows_its_explanation(ask, query, named):
    assert cited(ask(query)) == ["deadline", named]


def test_a_question_like_an_unanswered_one_is_not_answered(ask):
    query = "refund deadline for gift vouchers"
    listed = "    unanswered: [what is the refund deadline for gift vouchers]\n    keywords: {refund"
    assert cited(ask(query)) == ["deadline"]
    assert cited(asker(edited(FILES, "intents/shop.yaml", "    keywords: {refund", listed))(query)) == []


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("Hello there!", "greeting"),
        ("你好，在吗", "greeting"),
        ("ok, thanks a lot 🙂", "thanks"),
        ("Hi, merci", "thanks"),
    ],
)
def test_greetings_and_thanks_need_no_person(ask, query, reason):
    run = ask(query)
    assert (run["control"]["reason"], run["control"]["needsHuman"], offered(run)) == (reason, False, [])


def test_a_greeting_does_not_hide_a_question_and_padding_is_no_greeting(ask):
    assert cited(ask("hello, my parcel is late, thanks")) == ["tracking"]
    assert ask("ok")["control"]["decision"] == "handoff"


def test_what_is_turned_down_is_not_answered(ask):
    assert cited(ask("I don't want the parcel")) == []
    assert cited(ask("I don't need a refund, just tell me where the parcel is")) == ["tracking"]
    assert cited(ask("I can't find my parcel")) == ["tracking"]


def test_two_questions_are_both_offered(ask):
    run = ask("Has my parcel left? Also, what is the refund deadline?")
    assert (run["control"]["reason"], offered(run)) == ("several_questions", ["tracking", "deadline"])
    assert len(run["toolTrace"]) <= 3


def test_memory_never_lowers_an_always_handoff_intent(ask):
    memory = {"theft": {"stranger": -2, "took": -2}, "parcel": {"took": 2}}
    assert ask("a stranger took my parcel", memory=memory)["control"]["reason"] == "always_handoff"


def test_the_reply_is_in_the_askers_language(ask):
    assert (
        ask("Wie ist die Frist für eine Erstattung")["answer"]["text"]
        == "Eine Erstattung ist dreißig Tage lang möglich."
    )
    assert ask("Wie lange ist eine Erstattung möglich?")["answer"]["text"].startswith("Eine Erstattung")
    assert ask("what is the refund deadline")["answer"]["text"].startswith("You can ask")


def test_check_lists_what_a_language_lacks():
    missing = " ".join(problems(FILES, "missing_translation"))
    assert "the fact `in-app` has no `text` or `question` in `de`" in missing
    assert "the intent `parcel`" in missing and "the message `greeting`" in missing
    assert "`deadline`" not in missing and "`clarify`" not in missing


def test_a_translated_message_is_checked_like_any_other():
    files = edited(FILES, "messages.yaml", "Sie? {{ options }}", "Sie? {{ optoins }}")
    [error] = [problem for problem in check_pack(files) if problem.severity == "error"]
    assert (error.line, "optoins" in error.message) == (len(files["messages.yaml"].splitlines()), True)


def labelled(tmp_path, rows):
    write_table(tmp_path / "rows.csv", ("text", "intent", "facts"), rows)
    return write_files(tmp_path / "pack", FILES), tmp_path / "rows.csv"


def test_evaluate_judges_the_first_fact(cli, tmp_path):
    rows = [
        ("the refund deadline please", "refund", "deadline"),
        ("refund button missing on android", "refund", "on-web|deadline"),
        ("the refund button is missing", "refund", "on-web"),
        ("parcel insurance", "parcel", ""),
        ("umbrella", "oos", ""),
    ]
    report = cli("evaluate", *labelled(tmp_path, rows), "--json").json
    counts = {name: (share["count"], share["total"]) for name, share in report["metrics"].items()}
    assert (report["judges"], counts["precision"], counts["topicPrecision"]) == ("facts", (1, 3), (3, 3))
    assert [counts[name] for name in ("answeredRightly", "offeredRightly", "wrong", "handedOff")] == [
        (1, 3),
        (1, 3),
        (2, 5),
        (1, 5),
    ]
    assert sorted(miss["firstFact"] for miss in report["misses"]) == ["in-app", "tracking"]


def test_evaluate_names_an_unknown_fact(cli, tmp_path):
    finished = cli("evaluate", *labelled(tmp_path, [("parcel", "parcel", "trackng"), ("umbrella", "oos", "")]))
    assert (finished.status, "did you mean `tracking`?" in finished.err) == (1, True)


def test_calibrate_raises_the_evidence_threshold_above_wrong_facts(cli, tmp_path):
    rows = [("is it too late for a refund", "refund", "deadline")] * 60 + [
        ("refund for a late train", "refund", "")
    ] * 30
    pack, file = labelled(tmp_path, rows)
    write_files(pack, edited(FILES, "gates.yaml", "minFactConfidence: 0.6", "minFactConfidence: 0.1"))
    found = cli("calibrate", pack, file, "--write", "--json").json
    assert found["current"]["metrics"]["wrong"]["count"] == 30
    assert found["best"]["thresholds"]["minFactConfidence"] > 0.1
    after = cli("evaluate", pack, file, "--json").json["metrics"]["precision"]
    assert (after["count"], after["total"]) == (60, 60)
