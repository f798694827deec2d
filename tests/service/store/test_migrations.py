import json
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, insert, select

from rulebound.service.store import migrations
from rulebound.service.store.database import Database
from rulebound.service.store.tables import approvals, metadata, reviews
from tests.packs import REPOSITORY

FIXTURE = REPOSITORY / "tests/fixtures/format-1/rulebound.sqlite"


def differences_from_tables(database):
    with database.read() as connection:
        return compare_metadata(MigrationContext.configure(connection), metadata)


def rows_of(connection):
    found = MetaData()
    found.reflect(connection)
    return {
        name: [dict(row) for row in connection.execute(select(table).order_by(*table.primary_key)).mappings()]
        for name, table in found.tables.items()
        if name != "alembic_version"
    }


@pytest.fixture
def first_rows():
    engine = create_engine(f"sqlite:///file:{FIXTURE.as_posix()}?immutable=1&uri=true")
    with engine.connect() as connection:
        yield rows_of(connection)
    engine.dispose()


def upgraded(url, rows):
    """A database that held these rows at revision 1."""
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(migrations.__file__).parent))
        command.upgrade(config, "1")
        made = MetaData()
        made.reflect(connection)
        for name, table_rows in rows.items():
            if table_rows:
                connection.execute(insert(made.tables[name]), table_rows)
    engine.dispose()
    return closing(Database(url))


def test_the_migrations_make_todays_tables(database_url):
    with closing(Database(database_url)) as database:
        assert differences_from_tables(database) == []


def test_revision_1_keeps_every_value_but_the_labels_that_were_turned_down(database_url, first_rows):
    correction = next(item for item in first_rows["reviews"] if item["kind"] == "correction")
    assert json.loads(correction["detail"])["correctIntent"] == "hours"
    first_rows["reviews"] += [
        correction | {"id": "ff1", "status": "rejected", "intent": "hours", "request_key": None},
        correction | {"id": "ff2", "status": "rejected", "intent": "renewal", "request_key": None},
    ]
    with upgraded(database_url, first_rows) as database, database.read() as connection:
        assert differences_from_tables(database) == []
        now = rows_of(connection)
    labels = [item["intent"] for item in now["reviews"] if item["kind"] == "correction"]
    assert labels == ["hours", None, None, "renewal"]
    for name, rows in first_rows.items():
        for before, after in zip(rows, now[name], strict=True):
            assert {column for column in before if before[column] != after[column]} <= {"intent"}


def test_an_undone_lesson_loses_the_label_of_the_handoff_that_taught_it(database_url, first_rows):
    undone = [item for item in first_rows["reviews"] if item["kind"] == "correction"][1]
    handoff = undone | {"kind": "handoff", "status": "closed", "detail": '{"reason": "always_handoff"}'}
    first_rows["reviews"] += [
        handoff | {"id": "ff1", "resolved_at": undone["created_at"]},
        handoff | {"id": "ff2", "resolved_at": "2020-01-01T00:00:00.000Z"},
    ]
    with upgraded(database_url, first_rows) as database, database.read() as connection:
        items = connection.execute(select(reviews).where(reviews.c.id > "ff").order_by(reviews.c.id)).all()
    assert [(item.intent, item.priority) for item in items] == [(None, 1), (undone["intent"], 1)]
    assert json.loads(undone["input"])["query"].lower() in items[0].words


def test_a_request_that_was_waiting_when_its_subject_was_posted_is_closed(database_url, first_rows):
    spent = next(approval for approval in first_rows["approvals"] if approval["spent_at"])
    request = next(item for item in first_rows["reviews"] if item["id"] == spent["review_id"])
    waiting = request | {"status": "open", "approval_id": None, "resolved_by": None, "resolved_at": None}
    first_rows["reviews"] += [
        waiting | {"id": "ff1", "request_key": "before"},
        waiting | {"id": "ff2", "request_key": "after", "created_at": "2999-01-01T00:00:00.000Z"},
    ]
    with upgraded(database_url, first_rows) as database, database.read() as connection:
        statuses = connection.scalars(select(reviews.c.status).where(reviews.c.id > "ff").order_by(reviews.c.id))
        assert list(statuses) == ["closed", "open"]


def test_stored_items_gain_their_reason_and_subject(database_url, first_rows):
    with upgraded(database_url, first_rows) as database, database.read() as connection:
        items = connection.execute(select(reviews).order_by(reviews.c.id)).all()
        written = connection.execute(select(approvals).where(approvals.c.spent_at.is_not(None))).one()
    assert [item.reason for item in items[:2]] == ["blocked", "low_confidence"]
    assert [item.id for item in items if item.subject == written.written_subject] == [written.review_id]
