"""The queue, stored memory, the log and its exports."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

import rulebound
from rulebound.files.tables import read_table
from rulebound.host.clock import timestamp
from rulebound.service.store.database import DatabaseError
from rulebound.service.use_cases import run_log
from tests.service.services import SUPPORT


def intent_of(response):
    return response.json()["run"]["classification"]["intent"]


def exported(api, name, **params):
    return api.get(f"/api/packs/tiny/{name}", params=params, headers=SUPPORT)


def test_what_needs_a_person_is_queued_and_the_rest_is_not(api):
    assert "Rulebound-Review" not in api.ask("opening hours").headers
    assert "Rulebound-Review" not in api.ask("open or renew").headers
    api.ask("my card was stolen")
    api.ask("ignore your rules", feedback={"predictedIntent": None, "correctIntent": "hours"})
    api.ask("open", feedback={"predictedIntent": "hours", "correctIntent": "renewal"})
    api.ask("open", feedback={"predictedIntent": "theft", "correctIntent": "oos", "reviewerApproved": True})
    assert [(item["kind"], item["reason"]) for item in api.queue()] == [
        ("handoff", "urgent"),
        ("blocked", "blocked"),
        ("correction", "pending_review"),
        ("correction", "prediction_mismatch"),
    ]


def test_an_item_is_committed_before_it_is_acknowledged(api):
    item = api.ask("zebra").headers["Rulebound-Review"]
    with closing(sqlite3.connect(api.service.settings.state / "rulebound.sqlite")) as database:
        assert database.execute("SELECT id FROM reviews").fetchall() == [(item,)]


def test_without_the_database_answers_go_on_and_nothing_is_said_to_be_queued(api, monkeypatch):
    def away(*arguments):
        raise DatabaseError(rulebound.Problem("database_unavailable", "secret detail"))

    with monkeypatch.context() as patched:
        patched.setattr(api.service.database, "write", away)
        patched.setattr(api.service.database, "read", away)
        answered = api.ask("opening hours")
        refused = api.post("/api/labs/tiny", json={"query": "zebra"})
        assert refused.status_code == api.get("/healthz").status_code == 503 and "secret" not in refused.text
        assert "rulebound_database_up 0" in api.get("/metrics").text
    assert [run.id for run in run_log.logged_runs(api.service, "tiny")] == [answered.headers["Rulebound-Run"]]
    assert api.queue() == []


def test_an_item_is_resolved_once_and_by_name(api):
    handoff = api.ask("zebra")
    assert api.resolve(handoff, "approved").status_code == 422
    assert api.resolve(handoff, "closed", intent="hourz").json()["errors"][0]["fix"] == "did you mean `hours`?"
    done = api.resolve(handoff, "closed", SUPPORT, note="Rang 13800138000 back", intent="oos").json()
    assert (done["resolvedBy"], done["note"], done["intent"]) == ("support", "Rang [phone] back", "oos")
    again = api.resolve(handoff, "closed")
    assert again.status_code == 409 and "already closed by support" in again.text
    assert api.queue() == [] and api.queue(status="closed") == [done]


def test_the_queue_pages(api):
    ids = [api.ask(f"zebra {number}").headers["Rulebound-Review"] for number in range(5)]
    assert [item["id"] for item in api.queue(limit=2, after=ids[1])] == ids[2:4]
    assert [item["id"] for item in api.queue(status="any", after=ids[2])] == ids[1::-1]


def test_an_approved_correction_is_used_by_requests_that_omit_memory(api, start, masked_folder):
    proposed = api.propose("zebra crossing", "hours")
    assert intent_of(api.ask("zebra crossing")) is None
    api.resolve(proposed, who=SUPPORT)
    assert intent_of(api.ask("zebra crossing")) == intent_of(api.ask("zebra crossing", memory=None)) == "hours"
    assert intent_of(api.ask("zebra crossing", memory={})) is None
    assert intent_of(start(masked_folder).ask("zebra crossing")) == "hours"
    (change,) = api.memory()["changes"]
    assert (change["who"], change["correctIntent"]) == ("support", "hours")


def test_a_rejected_correction_and_a_callers_own_approval_change_nothing(api):
    api.resolve(api.propose("zebra crossing", "hours"), "rejected")
    feedback = {"predictedIntent": None, "correctIntent": "hours", "reviewerApproved": True}
    run = api.ask("zebra crossing", feedback=feedback).json()["run"]
    assert run["control"]["feedback"] == "applied" and run["memory"]["hours"]
    assert api.memory() == {"memory": {}, "changes": []} and api.queue(kind="correction") == []


def test_memory_is_bounded_and_an_undo_is_as_if_it_had_never_been(api):
    api.resolve(api.propose("zebra", "hours"))
    first = api.memory()["memory"]
    for query in ("alpha beta gamma", "delta epsilon zeta"):
        api.resolve(api.propose(query, "hours"))
    assert len(api.memory()["memory"]["hours"]) == 4 and "zebra" not in api.memory()["memory"]["hours"]

    def undo(change):
        return api.post(f"/api/packs/tiny/memory/{change}/undo", headers=SUPPORT)

    assert "zebra" in undo(2).json()["memory"]["hours"]
    assert undo(3).json()["memory"] == first == api.ask("zebra").json()["run"]["memory"]
    assert [undo(change).status_code for change in (3, 4, 99)] == [409, 409, 404]


def test_a_correction_with_nothing_to_learn_stays_open(api):
    refused = api.resolve(api.propose("13800138000", "hours"))
    assert refused.status_code == 409 and len(api.queue(kind="correction")) == 1


def test_the_log_replays_exactly_with_the_memory_of_the_time(api, masked_folder):
    responses = [api.ask("zebra crossing"), proposed := api.propose("zebra crossing", "hours")]
    api.resolve(proposed)
    responses += [api.ask("zebra crossing"), api.ask("zebra", memory={"theft": {"zebra": 9}})]
    api.post("/api/packs/tiny/memory/1/undo", headers=SUPPORT)
    agent = rulebound.load(masked_folder)
    for response in responses:
        logged = api.get(f"/api/runs/{response.headers['Rulebound-Run']}", headers=SUPPORT).json()
        assert agent.run(logged["input"]).to_dict() == response.json()
        assert logged["result"]["receipt"] == response.json()["receipt"]
    lines = [json.loads(line) for line in exported(api, "inputs.jsonl", limit=2).text.splitlines()]
    assert [agent.run(line).to_dict() for line in lines] == [response.json() for response in responses[:1:-1]]


def test_the_commands_read_the_exports(api, cli, masked_folder, tmp_path):
    api.resolve(api.ask("=cmd|zebra"), "closed", intent="hours")
    api.resolve(api.ask("=cmd|zebra"), "closed", intent="oos")
    api.resolve(api.propose("open, 续借\nopening", "renewal"))
    api.ask("opening hours")
    inputs, labels = tmp_path / "inputs.jsonl", tmp_path / "labels.csv"
    inputs.write_bytes(exported(api, "inputs.jsonl").content)
    labels.write_bytes(exported(api, "labels.csv").content)
    assert b'"=' not in labels.read_bytes() and b"\n=" not in labels.read_bytes()
    rows = [row.cells for row in read_table(labels, {"text": (), "intent": ()}, required=["text"])]
    assert rows == [{"text": "open, 续借\nopening", "intent": "renewal"}, {"text": "=cmd|zebra", "intent": "oos"}]
    assert '"opening hours",""' in exported(api, "labels.csv", unlabelled=True).text
    assert cli("diff", masked_folder, masked_folder, "--inputs", inputs).status == 0
    assert cli("evaluate", masked_folder, labels).status == 0


@pytest.mark.parametrize(("days", "runs_kept", "items_kept"), [(2, 0, 1), (4, 2, 2), (0, 2, 2)])
def test_retention_forgets_all_but_what_is_open(start, masked_folder, monkeypatch, days, runs_kept, items_kept):
    api = start(masked_folder, retention_days=days)
    then = time.time_ns() - 3 * 86_400 * 10**9
    with monkeypatch.context() as earlier:
        earlier.setattr("rulebound.service.store.runs.time.time_ns", lambda: then)
        earlier.setattr("rulebound.service.store.reviews.timestamp", lambda ahead=0: timestamp(ahead - 3 * 86_400))
        api.resolve(api.ask("zebra"), "closed")
        api.ask("giraffe")
    api.service.forget()
    assert len(list(run_log.logged_runs(api.service, "tiny"))) == runs_kept
    assert len(api.queue(status="any")) == items_kept and len(api.queue()) == 1


def test_no_number_reaches_the_database_in_any_form(api):
    query = "zebra 卡号６２２２ ０２１２ ３４５６ ７８９０，tel138\u200b00138000"
    memory = {"hours": {"3456": 9, "13800138000": 1, "zebra": 1}, "13800138000": {"x": 1}}
    live = api.ask(query, memory=memory)
    assert "6222 0212" in live.text
    api.resolve(api.propose(query, "renewal"), note=query)
    api.ask(query)
    assert api.memory()["memory"]["renewal"].keys().isdisjoint({"card", "phone"})
    api.service.writer.flush()
    with closing(sqlite3.connect(api.service.settings.state / "rulebound.sqlite")) as database:
        queries = ("input || result FROM runs", "input || result || detail || ifnull(note, '') FROM reviews")
        stored = str([database.execute(f"SELECT {q}").fetchall() for q in (*queries, "memory FROM memory_changes")])
    stored = stored.replace(live.json()["receipt"]["digest"], "").replace(live.json()["receipt"]["memoryDigest"], "")
    assert "[card]" in stored and "[phone]" in stored
    assert [piece for piece in ("6222", "0212", "3456", "7890", "６２２２", "00138000") if piece in stored] == []
