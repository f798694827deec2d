"""The command, as a person runs it."""

import signal
import socket

import pytest

from tests.service.services import SUPPORT, process


def test_it_starts_with_no_set_up_and_stops_with_its_log_whole(tmp_path, masked_folder, start):
    with process(tmp_path / "work", masked_folder, "invoice-exceptions") as api:
        assert any("sample records" in line for line in api.printed)
        assert api.get("/api/reviews").status_code == 401
        api.get(api.printed[-1].removeprefix("Ready: "))
        assert api.get("/api/reviews").json() == {"reviews": []}
        run = api.ask().headers["Rulebound-Run"]
        api.process.send_signal(signal.SIGINT)
        assert api.process.wait(20) == 0
    restarted = start(masked_folder, state=tmp_path / "work" / ".rulebound")
    assert restarted.get(f"/api/runs/{run}", headers=SUPPORT).status_code == 200


def test_a_queued_item_outlives_a_kill_on_sqlite(tmp_path, masked_folder, start):
    with process(tmp_path / "work", masked_folder) as api:
        queued = [api.ask(f"zebra {number}").headers["Rulebound-Review"] for number in range(10)]
        api.process.kill()
    assert [item["id"] for item in start(masked_folder, state=tmp_path / "work" / ".rulebound").queue()] == queued


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--host", "0.0.0.0"], "--tokens FILE"),
        (["--tokens", "none.yaml"], "none.yaml"),
        (["--database", "state.db"], "sqlite:///"),
        (["--database", "mysql://user:s3cret@localhost/rules"], "SQLite file or PostgreSQL"),
        (["wechat-pai"], "did you mean `wechat-pay`?"),
    ],
)
def test_a_wrong_call_is_explained(cli, tmp_path, monkeypatch, arguments, said):
    monkeypatch.chdir(tmp_path)
    finished = cli("serve", "--port", 0, *arguments)
    assert finished.status == 2 and said in finished.err and "s3cret" not in finished.err


def test_a_port_that_is_taken_is_explained(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        finished = cli("serve", "--port", taken.getsockname()[1])
    assert finished.status == 2 and "another program is using it" in finished.err
