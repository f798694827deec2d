from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import func, insert, make_url, select, text

from rulebound.service.store.database import Database, DatabaseError
from rulebound.service.store.tables import outbox
from tests.service.network import link_to, pgbouncer_for
from tests.service.postgres import free_port


def add_next_number(database):
    with database.write("numbers") as connection:
        count = connection.execute(select(func.count()).select_from(outbox)).scalar_one()
        connection.execute(insert(outbox).values(id=str(count), body={}, attempts=0, due_at=""))
    return count


def numbers_taken_at_once(url, how_many):
    with closing(Database(url)) as database, ThreadPoolExecutor(4) as pool:
        return sorted(pool.map(add_next_number, [database] * how_many))


def test_a_lock_gives_turns_whatever_the_servers_isolation_level(cluster):
    url = cluster.new_database()
    with closing(Database(url)) as database, database.write() as connection:
        setting = "default_transaction_isolation = 'repeatable read'"
        connection.execute(text(f"ALTER DATABASE {make_url(url).database} SET {setting}"))
    assert numbers_taken_at_once(url, 20) == list(range(20))


def test_pgbouncer_in_transaction_mode_works_and_is_left_with_no_setting(cluster):
    with pgbouncer_for(cluster.new_database()) as url:
        assert numbers_taken_at_once(url, 60) == list(range(60))
        with closing(Database(url)) as database, database.read() as connection:
            assert connection.execute(text("SHOW lock_timeout")).scalar_one() == "0"
            assert connection.execute(text("SELECT name FROM pg_prepared_statements")).all() == []


@pytest.mark.parametrize("form", ["{start}@{dead},{live}/{name}", "{start}@/{name}?host={dead}&host={live}"])
def test_of_several_hosts_the_one_that_answers_is_used(cluster, form):
    start, _, rest = cluster.new_database().partition("@")
    live, _, name = rest.partition("/")
    url = form.format(start=start, dead=f"127.0.0.1:{free_port()}", live=live, name=name)
    with closing(Database(url)) as database:
        assert add_next_number(database) == 0
        assert "127.0.0.1" in database.shown and make_url(start + "@").password not in database.shown


def test_a_statement_that_gets_no_answer_is_given_up_and_the_next_one_works(cluster):
    with link_to(cluster.new_database()) as link, closing(Database(link.url)) as database:
        with pytest.raises(DatabaseError, match="no answer"), database.write(wait_seconds=0.5) as connection:
            link.is_open.clear()
            connection.execute(insert(outbox).values(id="lost", body={}, attempts=0, due_at=""))
        link.is_open.set()
        assert add_next_number(database) == 0
