import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import insert, select

from rulebound.service.store.database import Database, DatabaseError
from rulebound.service.store.drafts import Edit, read_draft
from rulebound.service.store.tables import outbox
from rulebound.service.use_cases import review_queue, run_log
from tests.packs import REPOSITORY, write_files
from tests.service.services import MASKED, SUPPORT, TOKENS, dear_invoice, local, records


def test_a_failed_transaction_leaves_nothing(tmp_path):
    row = insert(outbox).values(id="1", body={}, attempts=0, due_at="")
    with closing(Database(f"sqlite:///{tmp_path}/a.sqlite")) as database:
        with pytest.raises(DatabaseError), database.write() as connection:
            connection.execute(row)
            connection.execute(row)
        with database.read() as connection:
            assert connection.execute(select(outbox)).all() == []


def test_a_newer_database_is_refused(tmp_path):
    Database(f"sqlite:///{tmp_path}/a.sqlite").close()
    with closing(sqlite3.connect(tmp_path / "a.sqlite")) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(DatabaseError, match="newer Rulebound"):
        Database(f"sqlite:///{tmp_path}/a.sqlite")


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("notes " * 100)
    with pytest.raises(DatabaseError, match="not a database"):
        Database(f"sqlite:///{tmp_path}/notes.txt")
    assert (tmp_path / "notes.txt").read_text() == "notes " * 100


def test_the_database_of_the_first_version_still_opens(tmp_path):
    """The fixture is never made again: it stands for the databases that people already have."""
    shutil.copy(REPOSITORY / "tests/fixtures/format-1/rulebound.sqlite", tmp_path)
    write_files(tmp_path, {"tokens.yaml": TOKENS, "records.yaml": str(records(orders=2))})
    files = {"state": tmp_path, "tokens": tmp_path / "tokens.yaml", "records": tmp_path / "records.yaml"}
    with local(packs=[write_files(tmp_path / "tiny", MASKED), "invoice-exceptions"], retention_days=0, **files) as api:
        logged = [given for _, given in run_log.logged_inputs(api.service, "tiny")]
        assert logged[0] == {"query": "zebra [phone]", "memory": {"hours": {"crossing": 1, "zebra": 1}}}
        assert [change["undone"] for change in api.memory()["changes"]] == [False, True, False]
        assert api.ask("zebra crossing").json()["run"]["classification"]["intent"] == "hours"
        assert "zebra crossing" in api.get("/api/packs/tiny/labels.csv", headers=SUPPORT).text
        assert [item["detail"]["reason"] for item in api.queue(kind="blocked")] == ["blocked"]
        assert api.outcome(dear_invoice("INV-1")) == "rejected"
        (unspent,) = (
            approval
            for approval in review_queue.list_approvals(api.service, "invoice-exceptions")
            if not approval.spent_at
        )
        assert api.outcome(dear_invoice("INV-2", "PO-2", approvalId=unspent.id)) == "posted"
        with api.service.database.read() as connection:
            assert read_draft(connection, "tiny", "policy") == {"synonyms.yaml": Edit(None, "synonyms: []\n")}
