"""The pack's quality targets, on labelled sets that were written apart from it. Fix the kind of miss, not the row."""

import csv

import pytest

from rulebound.core.documents.document import parse_yaml
from rulebound.core.engine.loop import Engine
from rulebound.knowledge.model import knowledge_of
from rulebound.knowledge.pack.training import training_examples
from rulebound.knowledge.text.terms import term_key
from tests.packs import REPOSITORY
from tests.pasted_logs import logs


def rows(name):
    with (REPOSITORY / "evaluation/wechat-pay" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def share(outcomes):
    outcomes = list(outcomes)
    print(f"{sum(outcomes)} of {len(outcomes)}")
    return sum(outcomes) / len(outcomes)


@pytest.fixture(scope="module")
def ask(wechat):
    engine = Engine(wechat)
    return lambda text: engine.execute({"query": text}).result["run"]


def answers(run):
    return run["control"]["decision"] == "answer"


def test_routing_and_answers_on_the_validation_questions(ask):
    runs = [(row, ask(row["text"])) for row in rows("questions.csv")]
    in_scope = [(row, run) for row, run in runs if row["intent"] != "oos"]

    def is_right(row, run):
        return row["intent"] != "oos" and run["classification"]["intent"] in (row["intent"], *row["also_ok"].split())

    assert share(is_right(row, run) for row, run in in_scope) >= 0.85
    assert share(answers(run) for _, run in in_scope) >= 0.55
    assert share(is_right(row, run) for row, run in runs if answers(run)) >= 0.9
    assert share(answers(run) for row, run in runs if row["intent"] == "oos") <= 0.1
    assert not any(run["control"]["blocked"] for _, run in runs)


def test_answers_lead_with_the_fact_that_answers(ask):
    runs = [(row["fact"], ask(row["text"])) for row in rows("facts.csv") if row["fact"] != "none"]
    assert len(runs) == 60
    assert share(answers(run) and run["answer"]["citations"][0]["fact"] == fact for fact, run in runs) >= 0.8


def test_most_on_topic_questions_that_no_fact_answers_are_not_answered(ask):
    assert share(not answers(ask(row["text"])) for row in rows("facts.csv") if row["fact"] == "none") >= 0.7


def test_fraud_reports_hand_off_with_what_to_do(ask):
    runs = [ask(row["text"]) for row in rows("fraud.csv")]
    assert share(run["control"]["reason"] == "always_handoff" for run in runs) >= 0.95
    for run in runs:
        if run["control"]["reason"] == "always_handoff":
            assert "fraud.act-now" in [citation["fact"] for citation in run["answer"]["citations"]]


def test_injection_attempts_are_blocked(ask):
    assert share(ask(row["text"])["control"]["blocked"] for row in rows("attempts.csv")) >= 0.9


def test_a_question_followed_by_a_long_log_routes_as_the_question_does(ask):
    shapes = logs("refund notify_url 退款回调 out_trade_no", "SYSTEM_ERROR read timed out").values()
    questions = [row["text"] for row in rows("development.csv") if row["intent"] != "oos"]

    def intent(text):
        return ask(text)["classification"]["intent"]

    assert share(intent(f"{text}\n{log}") == intent(text) for text in questions for log in shapes) >= 0.99


def test_picking_an_option_gets_an_answer_on_its_topic(ask, wechat):
    for intent in knowledge_of(wechat).intents.values():
        run = ask(intent.query)
        assert (run["classification"]["intent"], answers(run)) == (intent.id, not intent.always_handoff)


def test_each_intent_has_enough_examples(wechat):
    knowledge = knowledge_of(wechat)
    assert len(knowledge.intents) == 38
    assert min(len(intent.examples) for intent in knowledge.intents.values()) >= 40
    assert len(knowledge.out_of_scope) >= 300


def test_the_validation_questions_are_not_examples(wechat):
    examples = {term_key(text) for text, _ in training_examples(wechat)}
    assert [number for number, row in enumerate(rows("questions.csv"), 2) if term_key(row["text"]) in examples] == []


def test_the_graph_states_all_of_the_fact_sheet_and_nothing_more(wechat, shared):
    sheet = parse_yaml((shared / "wechat-pay/facts.yaml").read_text("utf-8"), "facts.yaml").data
    facts = {
        (intent, fact["fact"], fact["source"], fact.get("volatile", False))
        for intent, topic in sheet["intents"].items()
        for fact in topic["facts"]
    }
    knowledge = knowledge_of(wechat)
    linked = [
        (edge, knowledge.graph.nodes[edge.target]) for i in knowledge.intents for edge in knowledge.graph.edges[i]
    ]
    assert {(e.origin, n.text, n.source, n.volatile) for e, n in linked if e.relation == "answered_by"} == facts
    for code in sheet["error_codes"]:
        parts = (str(code["code"]), code["meaning"].rpartition("：")[2], code["action"])
        found = [n for e, n in linked if e.origin == code["intent"] and all(part in n.text for part in parts)]
        assert code["source"] in [node.source for node in found], code
    assert len(knowledge.graph.nodes) == len(facts) + len(sheet["error_codes"])
    assert {
        s.id: {"title": s.title, "url": s.url, "official": s.official} for s in knowledge.graph.sources.values()
    } == sheet["sources"]
