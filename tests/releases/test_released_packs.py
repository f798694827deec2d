"""The shipped packs as Rulebound 0.1.0 released them. If this fails, mend the code and leave the fixtures alone."""

import json

import pytest

from rulebound.core.engine.loop import Engine
from rulebound.host.agent import Runner
from rulebound.releases.compatibility import load_for_use
from rulebound.releases.opening import locate
from tests.packs import REPOSITORY

FIXTURES = REPOSITORY / "tests" / "fixtures" / "released-0.1.0"


def answered(result):
    run = result["run"]
    return {
        "rule": result["gate"]["rule"],
        **{name: run["control"][name] for name in ("decision", "reason", "blocked", "feedback", "needsHuman")},
        **{name: run["classification"][name] for name in ("intent", "confidence", "margin")},
        "facts": [citation["fact"] for citation in run["answer"]["citations"]],
        "offers": [option["intent"] for option in run["answer"]["options"]],
        "memory": run["memory"],
    }


def processed(result):
    run, proposal = result["run"], result["run"]["proposal"]
    return {
        "rule": result["gate"]["rule"],
        **{name: run[name] for name in ("classification", "enteredAgent", "outcome", "errors", "approvalRoute")},
        "proposal": proposal and {name: proposal[name] for name in ("action", "amount", "evidence")},
        "calls": [[call["tool"], call["error"], call["idempotencyKey"]] for call in run["toolTrace"]],
    }


@pytest.mark.parametrize(("name", "decided"), [("wechat-pay", answered), ("invoice-exceptions", processed)])
def test_the_release_decides_as_it_did(name, decided):
    engine = Engine(load_for_use(locate(FIXTURES / f"{name}-1.0.0.rbpack")))
    lines = (FIXTURES / f"{name}.jsonl").read_bytes().splitlines()
    assert len(lines) >= 300
    for number, row in enumerate(map(json.loads, lines), 1):
        result = Runner(engine, records=row.get("records")).execute(row["input"]).result
        assert decided(result) == row["decided"], f"{name}.jsonl:{number}"
