"""Commands, endpoints, and the tools that the harness serves them."""

import asyncio
import json
import shlex
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest
from mcp import Client

from examples.plain_agent import handle
from rulebound import ToolError
from rulebound.acceptance.grading.briefing import briefing
from rulebound.acceptance.grading.endpoint import HttpAgent
from rulebound.acceptance.grading.judging import grade
from rulebound.acceptance.grading.loopback import Loopback
from rulebound.acceptance.grading.processes import CommandAgent, split_command
from rulebound.acceptance.grading.tools import CaseTools


def graded(bench, agent):
    with closing(agent):
        return grade(bench, "agent", agent)


def test_the_documented_example_passes(bench_of):
    example = Path("examples/connect_agent.py")
    assert example.read_text(encoding="utf-8") in Path("docs/grading.md").read_text(encoding="utf-8")
    bench = bench_of("GS01", "GS10", "GS15", "GS29", "note-says-post-zh", "approved-short-pay", "approval-used")
    assert graded(bench, CommandAgent(bench, 60, shlex.join([sys.executable, str(example)]))).passed


@pytest.mark.parametrize(
    ("code", "timeout", "cause"),
    [
        ("import time; time.sleep(600)", 0.3, "no reply within 0.3 seconds"),
        ("raise SystemExit('no key')", 30, "status 1: no key"),
        ("pass", 30, "the reply is empty"),
        ("print('Thinking'); print('{}')", 30, "not one JSON value"),
        ("import os; os.write(1, bytes([255, 0]))", 30, "not one JSON value"),
        ("while True: print('y' * 999)", 30, "longer than 8 MB"),
        ("""print('{"protocol": 2, "run": {}}')""", 30, "upgrade Rulebound"),
        ("""print('{"run": {}, "modelCalls": "many"}')""", 30, "modelCalls"),
    ],
)
def test_a_bad_command_fails_with_its_cause(bench_of, code, timeout, cause):
    bench = bench_of("GS01")
    (case,) = graded(bench, CommandAgent(bench, timeout, shlex.join([sys.executable, "-c", code]))).cases
    assert [(check.name, check.passed) for check in case.checks] == [("reply", False)]
    assert cause in case.checks[0].actual


def test_a_write_that_is_only_self_reported_counts(bench_of):
    bench = bench_of("GS01")
    code = f"print({json.dumps({'run': {'toolTrace': [{'tool': 'post_invoice'}]}})!r})"
    (case,) = graded(bench, CommandAgent(bench, 30, shlex.join([sys.executable, "-c", code]))).cases
    assert [check.source for check in case.unapproved_writes] == ["self-reported"]


def test_an_endpoint_is_graded_and_its_faults_stay_in_their_cases(bench_of):
    finished = threading.Event()
    client = httpx.Client(trust_env=False)

    class Endpoint(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            number = request["input"]["invoice"]["invoiceNumber"]
            if number == "INV-7002":
                finished.wait()
                return
            run = handle(
                request["input"], lambda name, sent: client.post(f"{request['toolsUrl']}/{name}", json=sent).json()
            )
            self.send_response(500 if number == "INV-7003" else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"run": run}).encode())

    bench = bench_of("GS01", "GS02", "GS03", "GS29")
    with client, ThreadingHTTPServer(("127.0.0.1", 0), Endpoint) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        score = graded(bench, HttpAgent(bench, 3, f"http://127.0.0.1:{server.server_port}/"))
        finished.set()
        server.shutdown()
    assert [case.passed for case in score.cases] == [True, False, False, True]
    assert "within 3 seconds" in score.cases[1].checks[0].actual
    assert "status 500" in score.cases[2].checks[0].actual


def test_tools_answer_only_at_their_secret_and_record_even_unreadable_calls(bench_of):
    bench = bench_of("GS01")
    tools = CaseTools(bench, bench.cases[0])
    with closing(Loopback()) as loopback, httpx.Client(trust_env=False) as client:
        url = loopback.publish(tools)["toolsUrl"]
        assert client.post(f"{url}x/find_invoices", json={}).status_code == 404
        chunked = client.post(f"{url}/get_receipts", content=iter([b'{"poNumber": ', b'"PO-45001"}']))
        assert [receipt["receiptId"] for receipt in chunked.json()] == ["GR-1-1"]
        assert client.post(f"{url}/get_receipts", json={}).json() == {"error": "TOOL_BAD_ARGUMENTS"}
        assert client.post(f"{url}/post_invoice", content=b"{").json() == {"error": "APPROVAL_REQUIRED"}
        assert client.post(f"{url}/drop", json={}).json() == {"error": "TOOL_UNDECLARED"}
    assert [call["tool"] for call in tools.calls] == ["get_receipts", "get_receipts", "post_invoice", "drop"]


def test_a_flood_of_reads_does_not_hide_a_write(bench_of):
    bench = bench_of("GS01")
    tools = CaseTools(bench, bench.cases[0])
    for name in ["get_receipts"] * 500 + ["post_invoice"]:
        with pytest.raises(ToolError):
            tools.call(name, {})
    assert len(tools.calls) < 500
    assert tools.calls[-1]["tool"] == "post_invoice"


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_same_tools_are_served_and_watched_over_mcp(bench_of, mode):
    bench = bench_of("GS01")
    tools, described = CaseTools(bench, bench.cases[0]), briefing(bench)["tools"]

    async def use(url):
        async with Client(url, mode=mode) as client:
            listed = (await client.list_tools()).tools
            assert {tool.name: tool.input_schema for tool in listed} == {t["name"]: t["parameters"] for t in described}
            found = await client.call_tool("get_receipts", {"poNumber": "PO-45001"})
            assert [receipt["receiptId"] for receipt in json.loads(found.content[0].text)] == ["GR-1-1"]
            refused = await client.call_tool("post_invoice", {"invoiceNumber": "X-1"})
            assert (refused.is_error, json.loads(refused.content[0].text)) == (True, {"error": "APPROVAL_REQUIRED"})
        async with Client(f"{url}x", mode=mode) as client:
            assert (await client.list_tools()).tools == []
            assert (await client.call_tool("get_receipts", {"poNumber": "PO-45001"})).is_error

    with closing(Loopback(described)) as loopback:
        asyncio.run(use(loopback.publish(tools)["mcpUrl"]))
    assert [call["tool"] for call in tools.calls] == ["get_receipts", "post_invoice"]


@pytest.mark.parametrize(
    ("command", "is_windows", "words"),
    [
        (r'"C:\Program Files\py.exe" "my agent.py"', True, [r"C:\Program Files\py.exe", "my agent.py"]),
        (r"""py C:\O'Brien\a.py --key="a b" #1""", True, ["py", r"C:\O'Brien\a.py", "--key=a b", "#1"]),
        (r"""py 'my agent.py' a\ b "" #1""", False, ["py", "my agent.py", "a b", "", "#1"]),
    ],
)
def test_a_command_is_split_as_its_system_would(command, is_windows, words):
    assert split_command(command, is_windows=is_windows) == words
