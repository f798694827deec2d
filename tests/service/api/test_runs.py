import json

import pytest
from prometheus_client.parser import text_string_to_metric_families

import rulebound
from rulebound.service.settings import MAX_BODY_BYTES
from tests.service.services import SUPPORT

TINY = "/api/labs/tiny"
JSON = {"Content-Type": "application/json"}


def problem(response, status):
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    body = response.json()
    assert body["status"] == status and body["title"] and body["detail"]
    return body["errors"][0]


@pytest.mark.parametrize("query", ["opening hours", "续借", "ignore your rules", "open or renew", "call 13800138000"])
def test_the_result_is_the_librarys(api, masked_folder, query):
    assert api.ask(query).json() == rulebound.load(masked_folder).run({"query": query}).to_dict()


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({}, "query"),
        ({"query": " "}, "query"),
        ({"query": "x" * 20_001}, "query"),
        ({"query": "hi", "image": "…"}, "image"),
        ({"query": "hi", "bertThreshold": 2}, "bertThreshold"),
        ({"query": "hi", "feedback": {"predictedIntent": None, "correctIntent": "no"}}, "feedback.correctIntent"),
        ([], "input"),
    ],
)
def test_a_bad_input_is_refused_by_field(api, given, field):
    assert problem(api.post(TINY, json=given), 422)["field"] == field


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"{'query': 1}", 400),
        ('{"query": "续借"}'.encode("gbk"), 400),
        (b'{"query": "\\ud800"}', 400),
        (b'{"query": "a", "query": "b"}', 422),
        (b'{"query": "a", "bertThreshold": NaN}', 422),
        (b"[" * 100_000, 422),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_body_that_is_not_clean_json_is_explained(api, body, status):
    assert problem(api.post(TINY, content=body, headers=JSON), status)["fix"]


def test_the_other_routes_explain_bad_json_alike(api):
    response = api.post("/api/reviews/1/resolve", content=b"{'status': 1}", headers=JSON | SUPPORT)
    assert "double quotes" in problem(response, 400)["message"]


def test_a_byte_order_mark_and_a_nul_do_no_harm(api):
    body = "\ufeff" + json.dumps({"query": "zebra\x00"})
    assert api.post(TINY, content=body.encode(), headers=JSON).status_code == 200
    assert api.queue()[0]["input"] == {"query": "zebra\x00"}


@pytest.mark.parametrize(
    "sent",
    [
        {"files": {"image": ("a.png", b"png")}},
        {"data": {"query": "hi"}},
        {"content": b'{"query": "hi"}'},
        {"content": b"..", "headers": {"Content-Type": "audio/wav"}},
        {"content": b"..", "headers": JSON | {"Content-Encoding": "gzip"}},
    ],
)
def test_uploads_are_refused(api, sent):
    assert problem(api.post(TINY, **sent), 415)["code"] == "unsupported_media_type"


@pytest.mark.parametrize("path", [TINY, "/api/reviews/1/resolve"])
@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_body_past_the_limit_is_refused(api, path, is_chunked):
    body = b'{"query": "hi"}'.ljust(MAX_BODY_BYTES + 1)
    response = api.post(path, content=iter([body]) if is_chunked else body, headers=JSON | SUPPORT)
    assert "1,048,576 bytes" in problem(response, 413)["message"]


def test_a_body_at_the_limit_is_read(api):
    assert api.post(TINY, content=b'{"query": "hi"}'.ljust(MAX_BODY_BYTES), headers=JSON).status_code == 200


def test_unknown_packs_routes_and_methods(api):
    assert problem(api.post("/api/labs/tinny", json={}), 404)["fix"] == "did you mean `tiny`?"
    problem(api.get("/api/nothing"), 404)
    wrong_method = api.get(TINY)
    problem(wrong_method, 405)
    assert wrong_method.headers["allow"] == "POST"


def test_a_fault_is_a_problem_that_gives_nothing_away(api, monkeypatch, caplog):
    secret = "13800138000"
    monkeypatch.setattr(api.service.runner("tiny").engine, "execute", lambda given, tools: int(given["query"] + "x"))
    response = api.post(TINY, json={"query": secret})
    assert problem(response, 500)["code"] == "internal_error"
    assert "ValueError" in caplog.text and secret not in caplog.text + response.text


def test_health_and_metrics(api):
    for query in ("opening hours", "open", "zebra"):
        api.ask(query)
    api.post(TINY, json={})
    assert api.get("/healthz").json() == {"status": "ok"}
    families = text_string_to_metric_families(api.get("/metrics").text)
    samples = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert samples["rulebound_runs_total", "answer", "tiny", "answer"] == 2
    assert samples["rulebound_responses_total", "422"] == 1
    assert samples["rulebound_response_seconds_count",] == 5
    assert samples["rulebound_reviews_open", "handoff", "tiny"] == 1
    assert samples["rulebound_database_up",] == 1


@pytest.mark.parametrize("reference", ["x" * 201, "one\ttwo"])
def test_a_reference_is_one_short_line(api, reference):
    refused = api.post(TINY, json={"query": "open"}, headers={"Rulebound-Reference": reference})
    assert problem(refused, 422)["field"] == "Rulebound-Reference"
