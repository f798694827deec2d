from contextlib import closing

import pytest

from rulebound.service.store import writer
from rulebound.service.store.database import Database
from rulebound.service.store.runs import iter_runs, new_id
from rulebound.service.store.writer import Entry, Writer, add_entries


@pytest.fixture
def database(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/a.sqlite")) as opened:
        yield opened


def entry(number, pack="tiny"):
    return Entry({"id": new_id(), "pack": pack, "input": b"%d" % number, "result": b"{}", "memory_change": None}, ())


def test_closing_writes_everything_and_it_reads_back_in_pages(database):
    with closing(Writer(database, notify=False)) as log:
        for number in range(2500):
            log.log(entry(number, "tiny" if number % 2 else "other"))
    assert [run.input for run in iter_runs(database, "tiny")] == list(range(2499, 0, -2))
    assert len(list(iter_runs(database, "tiny", limit=501))) == 501


def test_a_batch_sent_again_is_not_logged_twice(database):
    batch = [entry(1), entry(2)]
    for _ in range(2):
        with database.write() as connection:
            add_entries(connection, batch, notify=False)
    assert len(list(iter_runs(database, "tiny"))) == 2


def test_what_waits_for_an_absent_database_is_bounded_and_the_rest_dropped(database, monkeypatch):
    monkeypatch.setattr(writer, "MAX_WAITING_BYTES", 9)
    kept = []
    with closing(Writer(database, notify=False)) as log:
        with monkeypatch.context() as away:
            away.setattr(database, "write", None)
            for number in range(5):
                kept.append(log.log(entry(number)))
                log.flush()
        log.flush()
        log.log(entry(9))
    assert kept == [True, True, True, False, False]
    assert [run.input for run in iter_runs(database, "tiny")] == [9, 2, 1, 0]
