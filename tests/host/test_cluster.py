import json
import random
import socket
import sys

import pytest

from rulebound.host import batch
from rulebound.host.batch import run_batch
from rulebound.host.cluster import connect
from rulebound.releases.diff import comparing
from tests.local_cluster import local_cluster
from tests.packs import edited, write_files
from tests.rules.invoice_scenarios import file_of_invoices


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with local_cluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture
def invoice_files(tmp_path, monkeypatch):
    """Named from a folder that the workers do not run in."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(batch, "_CHUNK", 5)
    inputs, records = file_of_invoices(random.Random(0), orders=12)
    (tmp_path / "records.json").write_text(json.dumps(records))
    (tmp_path / "in.jsonl").write_text("".join(json.dumps(given) + "\n" for given in inputs) + "{\n")
    return inputs


def tasks_done(dask):
    return dask.client.run(lambda dask_worker: dask_worker.state.executed_count)


def assert_same_on_the_cluster(cli, dask, *call):
    before = tasks_done(dask)
    here, there = cli(*call, "--workers", "1"), cli(*call, "--cluster", dask.address)
    assert (there.status, there.out) == (here.status, here.out)
    assert all(done > before[worker] + 1 for worker, done in tasks_done(dask).items())
    return there


def test_questions_give_the_same_bytes(cli, dask, tiny_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(batch, "_CHUNK", 2)
    (tmp_path / "in.jsonl").write_text("".join(f'{{"query": "open {n}"}}\n' for n in range(24)))
    assert assert_same_on_the_cluster(cli, dask, "run", tiny_folder, tmp_path / "in.jsonl").out.count("\n") == 24


def test_invoices_that_affect_each_other_give_the_same_bytes(cli, dask, invoice_files):
    call = ["run", "invoice-exceptions", "in.jsonl", "--records", "records.json"]
    assert assert_same_on_the_cluster(cli, dask, *call).out.count("\n") == len(invoice_files) + 1


def test_a_diff_gives_the_same_bytes(cli, dask, invoices, invoice_files, tmp_path, monkeypatch):
    monkeypatch.setattr(comparing, "_REPLAY_BATCH", 10)
    old = write_files(tmp_path / "old", invoices.files)
    new = write_files(tmp_path / "new", edited(invoices.files, "gates.yaml", "route: tax_team", "route: ap_team"))
    call = ["diff", old, new, "--inputs", "in.jsonl", "--records", "records.json", "--json"]
    assert json.loads(assert_same_on_the_cluster(cli, dask, *call).out)["changed"] > 0


def test_a_worker_that_is_killed_part_way_changes_nothing(dask, invoices, invoice_files, tmp_path):
    """The last test with the cluster, which it leaves a worker short."""

    def run(workers):
        numbered = enumerate(invoice_files, 1)
        return run_batch(invoices, numbered, file="in", records=tmp_path / "records.json", workers=workers)

    printed = []
    with connect(dask.address) as cluster:
        assert cluster.size == 2
        for lines in run(cluster):
            printed.append(lines)
            if len(printed) == 20:
                dask.workers[0].kill()
    assert printed == list(run(1))
    assert len(tasks_done(dask)) == 1


def test_an_address_where_no_scheduler_answers_is_a_wrong_call(cli, tiny_folder, tmp_path, monkeypatch):
    monkeypatch.setattr("rulebound.host.cluster._CONNECT_SECONDS", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        finished = cli("run", tiny_folder, tmp_path / "in", "--cluster", f"127.0.0.1:{unused.getsockname()[1]}")
    assert (finished.status, finished.out) == (2, "")
    assert "no Dask scheduler answers" in finished.err


def test_without_the_extra_the_error_names_it(cli, tiny_folder, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "rulebound.host.cluster", None)
    finished = cli("run", tiny_folder, tmp_path / "in", "--cluster", "127.0.0.1:1")
    assert (finished.status, "rulebound[cluster]" in finished.err) == (2, True)
