"""Two real server processes on one real PostgreSQL. They have no file in common but their configuration."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count

import httpx
import pytest

from rulebound.releases.folder import activate
from tests.packs import edited, write_files
from tests.service.services import (
    INVOICES,
    MASKED,
    POLICY,
    SUPPORT,
    TOKENS,
    dear_invoice,
    eventually,
    process,
    records,
    release,
)
from tests.suites import pinned, with_suite

ROOMY = edited(MASKED, "memory.yaml", "maxTokens: 4", "maxTokens: 100")
ROUNDS = 8
ORDERS = count(1)


def at_once(*calls):
    line = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (line.wait(), call())[1], calls))


def version(replica):
    return replica.ask().json()["receipt"]["version"]


def new_invoice():
    number = next(ORDERS)
    return dear_invoice(f"INV-{number}", f"PO-{number}")


@pytest.fixture(scope="module")
def launch(cluster, tmp_path_factory):
    url = cluster.new_database()
    with ExitStack() as running:

        def launch(folder):
            write_files(folder, {"tokens.yaml": TOKENS, "records.json": json.dumps(records(orders=100))})
            options = "--database", url, "--tokens", "tokens.yaml", "--records", "records.json", "--releases", "out"
            packs = write_files(folder / "tiny", ROOMY), "invoice-exceptions"
            replica = running.enter_context(process(folder, *packs, *options))
            replica.folder = folder
            return replica

        yield lambda number: at_once(*[partial(launch, tmp_path_factory.mktemp("replica")) for _ in range(number)])


@pytest.fixture(scope="module")
def pair(launch):
    """Started at the same moment on an empty database, so both want to make its tables."""
    return launch(2)


def test_the_password_is_not_printed(pair):
    assert any(line.startswith("Database: postgresql://rulebound:***@") for line in pair[0].printed)


def test_one_of_two_reviewers_resolves_an_item(pair):
    for _ in range(ROUNDS):
        handoff = pair[0].ask("zebra\x00")
        done = at_once(*(partial(replica.resolve, handoff, "closed", note="\x00") for replica in pair))
        assert sorted(response.status_code for response in done) == [200, 409]


def test_no_correction_is_lost(pair):
    words = [f"{letter}zq{letter}" for letter in "abcdefghijkl"]
    proposed = [pair[0].propose(word, "hours") for word in words]
    at_once(*(partial(pair[index % 2].resolve, item) for index, item in enumerate(proposed)))

    def remembers_all(replica):
        answered = replica.post("/api/labs/tiny", json={"query": "opening hours"}, headers=SUPPORT)
        return answered.json()["run"]["memory"].get("hours") == dict.fromkeys(words, 1)

    for replica in pair:
        eventually(partial(remembers_all, replica))


def test_one_request_on_both_is_queued_once(pair):
    for _ in range(ROUNDS):
        given = new_invoice()
        responses = at_once(*(partial(replica.post, INVOICES, json=given) for replica in pair * 2))
        assert len({response.headers["Rulebound-Review"] for response in responses}) == 1


def test_no_approval_is_spent_twice(pair):
    for _ in range(ROUNDS):
        second_pass = pair[0].grant(new_invoice())
        outcomes = at_once(*(partial(replica.outcome, second_pass) for replica in pair * 2))
        assert sorted(outcomes) == ["posted", "rejected", "rejected", "rejected"]


@pytest.mark.parametrize("differs", ["poNumber", "invoiceNumber"])
def test_two_approvals_never_both_pay_for_one_invoice_or_one_delivery(pair, differs):
    for _ in range(ROUNDS):
        one = new_invoice()
        other = {"invoice": one["invoice"] | {differs: new_invoice()["invoice"][differs]}}
        passes = [replica.grant(given) for replica, given in zip(pair, (one, other), strict=True)]
        assert passes[0]["approvalId"] != passes[1]["approvalId"]
        outcomes = at_once(*(partial(replica.outcome, given) for replica, given in zip(pair, passes, strict=True)))
        assert outcomes.count("posted") == 1


def test_nothing_acknowledged_is_lost_to_a_kill(pair, launch):
    (doomed,) = launch(1)
    paid, granted = doomed.grant(new_invoice()), doomed.grant(new_invoice())
    acknowledged = []

    def keep_asking():
        with suppress(httpx.TransportError):
            while True:
                acknowledged.append(doomed.ask("giraffe").headers["Rulebound-Review"])

    def kill():
        try:
            eventually(lambda: len(acknowledged) > 50)
            assert doomed.outcome(paid) == "posted"
        finally:
            doomed.process.kill()

    at_once(keep_asking, keep_asking, keep_asking, kill)
    assert {pair[0].get(f"/api/reviews/{item}", headers=SUPPORT).status_code for item in acknowledged} == {200}
    assert [pair[0].outcome(paid), pair[1].outcome(granted)] == ["rejected", "posted"]


def test_replicas_ride_out_a_crash_of_the_database(pair, cluster):
    queued = pair[0].ask("zebra").headers["Rulebound-Review"]
    cluster.stop()
    try:
        answered = pair[0].ask().headers["Rulebound-Run"]
        assert pair[0].post("/api/labs/tiny", json={"query": "zebra"}).status_code == 503
        assert pair[0].post(INVOICES, json=new_invoice()).status_code == pair[1].get("/healthz").status_code == 503
    finally:
        cluster.start()
    for path in (f"/api/reviews/{queued}", f"/api/runs/{answered}"):
        eventually(lambda path=path: pair[1].get(path, headers=SUPPORT).status_code == 200)


def test_the_active_release_reaches_a_replica_that_has_no_file_of_it(pair):
    one, other = pair
    out = one.folder / "out" / "tiny"
    for number in ("1.1.0", "1.2.0"):
        release(out, number, files=ROOMY)
    assert one.post("/api/packs/tiny/activate", json={"version": "1.1.0"}, headers=POLICY).status_code == 200
    eventually(lambda: version(other) == "1.1.0")
    activate(out, "1.2.0", who="team", why="By the command")
    eventually(lambda: version(one) == version(other) == "1.2.0")
    assert other.post("/api/packs/tiny/rollback", json={}, headers=POLICY).json()["version"] == "1.1.0"
    eventually(lambda: version(one) == "1.1.0")
    history = one.get("/api/packs/tiny/releases", headers=POLICY).json()["history"]
    assert [entry["who"] for entry in history] == ["policy", "team", "policy"]


def test_a_release_is_judged_against_those_that_other_replicas_made(cluster, start, tiny_folder, tmp_path):
    url, folder = cluster.new_database(), with_suite(tiny_folder, pinned())
    one, other = (start(folder, database=url, releases=tmp_path / name) for name in ("one", "other"))
    statuses = [api.post("/api/packs/tiny/releases", headers=POLICY).status_code for api in (one, other)]
    assert statuses == [201, 409]
    assert other.post("/api/packs/tiny/activate", json={"version": "1.0.0"}, headers=POLICY).status_code == 200


def test_a_replica_with_an_old_folder_does_not_switch_the_others_back(cluster, start, tmp_path):
    url = cluster.new_database()
    for name, number in (("old", "1.0.0"), ("new", "1.1.0")):
        release(tmp_path / name, number)
        switch = activate(tmp_path / name, number, who="team", why="")
        if name == "old":
            history = tmp_path / name / "active.json"
            history.write_text(history.read_text().replace(switch.when, "2020-01-01T00:00:00Z"))
    assert [version(start(tmp_path / name, database=url)) for name in ("new", "old")] == ["1.1.0", "1.1.0"]
