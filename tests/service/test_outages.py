"""A database that goes silent, and one whose disk is full."""

import pytest
from sqlalchemy import event

from tests.packs import TINY, edited, write_files
from tests.service.network import link_to
from tests.service.services import SUPPORT, eventually, process

RUN = "/api/labs/tiny"
HONEST = edited(TINY, "gates.yaml", "cite: true", "cite: true, messageIfNotQueued: alone")
HONEST = edited(HONEST, "messages.yaml", "  handoff:", '  alone: "No one has been told yet. {{ facts }}"\n  handoff:')


class Disk:
    """While `is_full`, SQLite may not grow its file, and says just what it says on a full disk."""

    def __init__(self, api):
        self.is_full = True
        event.listen(api.service.database._engine, "checkout", self._limit)

    def _limit(self, connection, *rest):
        connection.execute(f"PRAGMA max_page_count = {1 if self.is_full else 10**6}")


def long(query):
    """It cannot fit into a page that the database has already."""
    return {"query": query + " ." * 5000}


def test_a_silent_database_holds_up_no_request_and_no_stop(cluster, tmp_path):
    folder = write_files(tmp_path / "tiny", HONEST)
    with link_to(cluster.new_database()) as link, process(tmp_path, folder, "--database", link.url) as api:
        assert "Rulebound-Review" in api.ask("stolen").headers
        link.is_open.clear()
        api.ask("opening hours")
        urgent = api.ask("stolen")
        assert urgent.json()["run"]["answer"]["text"].startswith("No one has been told yet. Block the card")
        assert "Rulebound-Review" not in urgent.headers
        assert api.post(RUN, json={"query": "zebra"}).status_code == 503
        assert api.get("/healthz").status_code == 503
        assert "rulebound_database_up 0" in api.get("/metrics").text
        api.process.terminate()
        assert api.process.wait(30) is not None


def test_a_full_disk_shows_in_health_and_metrics_until_there_is_room(api):
    disk = Disk(api)
    assert api.post(RUN, json=long("zebra")).status_code == 503
    assert api.get("/healthz").status_code == api.head("/healthz").status_code == 503
    assert "rulebound_database_up 0" in api.get("/metrics").text
    disk.is_full = False
    assert api.get("/healthz").status_code == api.head("/healthz").status_code == 200
    assert "rulebound_database_up 1" in api.get("/metrics").text


def test_a_full_disk_is_noticed_from_the_log_alone_and_no_run_is_lost(api):
    disk = Disk(api)
    run = api.post(RUN, json=long("opening hours")).headers["Rulebound-Run"]
    eventually(lambda: api.get("/healthz").status_code == 503)
    disk.is_full = False
    assert api.get(f"/api/runs/{run}", headers=SUPPORT).status_code == 200


def test_an_urgent_report_is_queued_once_the_database_is_back(start, tmp_path):
    api = start(write_files(tmp_path / "tiny", HONEST))
    disk = Disk(api)
    assert api.post(RUN, json=long("stolen")).json()["run"]["answer"]["text"].startswith("No one has been told yet.")
    disk.is_full = False
    (item,) = eventually(api.queue)
    assert item["detail"]["reason"] == "urgent"


@pytest.mark.parametrize(("query", "advice"), [("stolen", ["Block the card at the desk."]), ("zebra", [])])
def test_a_pack_with_no_words_for_it_refuses_with_its_advice(api, query, advice):
    Disk(api)
    refused = api.post(RUN, json=long(query))
    assert refused.status_code == 503 and "A person will help" not in refused.text
    assert [error["message"] for error in refused.json()["errors"] if error["code"] == "urgent_advice"] == advice
