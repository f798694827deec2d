import json
import subprocess
import sys
from unittest.mock import AsyncMock

import pytest

from rulebound.files.tables import write_table
from rulebound.host import batch

HEADER = "Invoice Number,supplierId,poNumber,date,tax,sku,quantity,unitPrice,approvalId\n"
LINES = [{"sku": "A", "quantity": 2, "unitPrice": "1250.00"}, {"sku": "B", "quantity": 1, "unitPrice": "500.00"}]
INVOICE = {"invoiceNumber": "7", "supplierId": "S", "poNumber": "PO-1O", "date": "2026-03-16", "tax": 0, "lines": LINES}
RECORDS = {
    "purchaseOrders": [{"poNumber": "PO-10", "supplierId": "S", "status": "open", "taxRate": 0, "lines": LINES}],
    "receipts": [{"receiptId": "R", "poNumber": "PO-10", "lines": LINES}],
    "postedInvoices": [],
    "approvals": [
        {"approvalId": "OK", "status": "granted", "supplierId": "S", "invoiceNumber": "7"}
        | {"action": "pay_in_full", "amount": "3000.00", "role": "ap_team"}
    ],
}


def results(finished):
    return [json.loads(line) for line in finished.out.splitlines()]


def jsonl(path, values):
    path.write_text("".join(json.dumps(value) + "\n" for value in values))
    return path


@pytest.fixture
def run_invoices(cli, tmp_path):
    records = jsonl(tmp_path / "records.json", [RECORDS])
    return lambda path, *more: cli("run", "invoice-exceptions", path, "--records", records, *more)


def test_a_bad_row_gives_an_error_in_its_place_and_the_rest_run(cli, tiny_folder, tmp_path):
    path = tmp_path / "in.jsonl"
    path.write_text(
        '{"query": "open"}\n{"query": \n\n{"query": "open", "audio": 1}\n{"\\ud83d": 1}\n{"query": "renew"}\n'
    )
    finished = cli("run", tiny_folder, path)
    first, broken, unknown, half, last = results(finished)
    assert finished.status == 1
    assert [result["run"]["classification"]["intent"] for result in (first, last)] == ["hours", "renewal"]
    assert [result["error"]["line"] for result in (broken, unknown, half)] == [2, 4, 5]
    assert "in.jsonl:4: audio: this field is not accepted" in unknown["error"]["message"]


@pytest.mark.parametrize("name", ["in.csv", "in.xlsx", "gbk.csv"])
def test_a_table_gives_the_same_results_as_json(cli, tiny_folder, tmp_path, name):
    given = [{"query": "续借, 401", "bertThreshold": 0.5}, {"query": "401", "memory": {"hours": {"401": 1}}}]
    rows = [["续借, 401", "0.5", "", "x"], ["401", "", '{"hours": {"401": 1}}', "y"]]
    write_table(tmp_path / name, ["问题", "BertThreshold", "memory", "ticket"], rows)
    if name == "gbk.csv":
        (tmp_path / name).write_bytes(("导出\n\n" + (tmp_path / name).read_text("utf-8-sig")).encode("gbk"))
    finished = cli("run", tiny_folder, tmp_path / name)
    assert (finished.status, finished.out) == (0, cli("run", tiny_folder, jsonl(tmp_path / "in.jsonl", given)).out)
    assert "not read: ticket" in finished.err


@pytest.mark.parametrize("second", ["7,S,PO-1O,2026-03-16,0", ",,,,", "7,S,PO-1O,,"])
def test_an_input_may_take_one_row_per_item(run_invoices, tmp_path, second):
    rows = f'7,S,PO-1O,2026-03-16,0,A,2,"1,250.00",\n{second},B,1,500,\n'
    (tmp_path / "in.csv").write_text(HEADER + rows * 2)
    expected = run_invoices(jsonl(tmp_path / "in.jsonl", [{"invoice": INVOICE}] * 2))
    assert results(expected)[0]["run"]["proposal"]["amount"] == "3000.00"
    assert run_invoices(tmp_path / "in.csv").out == expected.out


def test_rows_of_one_input_that_disagree_are_refused(run_invoices, tmp_path):
    (tmp_path / "in.csv").write_text(HEADER + "7,S,PO-10,2026-03-16,1,A,2,1250,\n7,S,PO-10,2026-03-16,2,B,1,500,\n")
    [result] = results(run_invoices(tmp_path / "in.csv"))
    assert "`invoice.tax` differs" in result["error"]["message"]


def test_workers_keep_the_order_and_later_rows_see_earlier_writes(run_invoices, tmp_path, monkeypatch):
    monkeypatch.setattr(batch, "_SERIAL_START", 2)
    monkeypatch.setattr(batch, "_CHUNK", 3)
    others = [{"invoice": INVOICE | {"supplierId": f"N{number}"}} for number in range(30)]
    approved = {"invoice": INVOICE, "approvalId": "OK"}
    padded = {"invoice": INVOICE | {"supplierId": " S"}}
    path = jsonl(tmp_path / "in.jsonl", [approved, *others, {}, padded, approved])
    finished = run_invoices(path, "--workers", "2")
    assert finished.out == run_invoices(path, "--workers", "1").out
    outcomes = [results(finished)[index]["run"]["outcome"] for index in (0, -2, -1)]
    assert outcomes == ["posted", "rejected", "rejected"]


def test_a_malformed_record_is_named_and_the_rest_are_used(cli, tmp_path):
    odd = RECORDS["purchaseOrders"][0] | {"poNumber": "PO-11", "status": "on hold"}
    records = jsonl(tmp_path / "records.json", [RECORDS | {"purchaseOrders": [*RECORDS["purchaseOrders"], odd]}])
    path = jsonl(tmp_path / "in.jsonl", [{"invoice": INVOICE | {"poNumber": order}} for order in ("PO-11", "PO-10")])
    finished = cli("run", "invoice-exceptions", path, "--records", records)
    assert [result["run"]["classification"] for result in results(finished)] == ["tool_failure", "matched"]
    assert "records.json: purchaseOrders[1].status" in finished.err


def test_ask_and_mcp_name_a_malformed_record_too(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("rulebound.service.mcp.stdio.serve", AsyncMock())
    odd = RECORDS["purchaseOrders"][0] | {"poNumber": "PO-11", "status": "on hold"}
    records = jsonl(tmp_path / "records.json", [RECORDS | {"purchaseOrders": [*RECORDS["purchaseOrders"], odd]}])
    asked = cli("ask", "invoice-exceptions", json.dumps({"invoice": INVOICE}), "--records", records)
    served = cli("mcp", "invoice-exceptions", "--records", records)
    for finished in (asked, served):
        assert finished.status == 0
        assert "A record is set aside" in finished.err
        assert "purchaseOrders[1].status" in finished.err


def test_a_pack_that_needs_records_says_so(cli, tmp_path):
    finished = cli("run", "invoice-exceptions", jsonl(tmp_path / "in.jsonl", [{"invoice": INVOICE}]))
    assert (finished.status, finished.out) == (2, "")
    assert "--records" in finished.err


def test_a_missing_file_is_a_wrong_call(cli, tiny_folder, tmp_path):
    assert cli("run", tiny_folder, tmp_path / "absent.csv").status == 2


def test_a_pipe_gets_each_result_before_the_next_input(tiny_folder):
    command = [sys.executable, "-m", "rulebound", "run", tiny_folder, "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for query, intent in (("open", "hours"), ("renew", "renewal")):
            process.stdin.write(json.dumps({"query": query}).encode() + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["run"]["classification"]["intent"] == intent
    assert process.returncode == 0
