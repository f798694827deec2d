import copy

import pytest

from rulebound.core.engine.broker import ToolCall, ToolError
from rulebound.diagnostics import InputError
from rulebound.host.agent import Runner
from rulebound.host.packs import load_pack
from rulebound.host.records import Records
from tests.packs import edited

POSTING = {"invoiceNumber": "X-77", "supplierId": "SUP-1", "poNumber": "PO-1", "date": "2026-03-02", "lines": []}


@pytest.fixture
def data(invoices):
    return copy.deepcopy(invoices.sample_records)


def read(pack, records, tool, **arguments):
    try:
        return records.serve(ToolCall(pack.toolset.tools[tool], arguments))
    except ToolError as error:
        return error.code


@pytest.mark.parametrize("change", [{"taxRate": 6}, {"status": "on hold"}, {"lines": None}, {"lines": [{"sku": "A"}]}])
def test_a_malformed_order_fails_only_its_own_reads(invoices, data, change):
    data["purchaseOrders"][1] |= change
    records = Records(invoices, data)
    assert read(invoices, records, "get_purchase_order", supplierId="SUP-1", poNumber="PO-10002") == "RECORD_MALFORMED"
    assert read(invoices, records, "get_purchase_order", supplierId="SUP-1", poNumber="PO-10003")["status"] == "open"
    assert records.set_aside[0].field.startswith(f"purchaseOrders[1].{next(iter(change))}")


def test_two_different_orders_with_one_number_are_set_aside(invoices, data):
    data["purchaseOrders"].append(data["purchaseOrders"][0] | {"status": "closed"})
    records = Records(invoices, data)
    assert read(invoices, records, "get_purchase_order", supplierId="SUP-1", poNumber="PO-10001") == "RECORD_MALFORMED"
    assert "PO-10001" in records.warnings()[0]


def test_a_list_never_passes_for_complete_without_a_malformed_record(invoices, data):
    data["postedInvoices"].append(POSTING | {"date": "soon", "supplierId": " SUP-1"})
    assert read(invoices, Records(invoices, data), "find_invoices", supplierId="SUP-1") == "RECORD_MALFORMED"
    del data["postedInvoices"][1]["supplierId"]
    with pytest.raises(InputError, match=r"postedInvoices\[1\]"):
        Records(invoices, data)


@pytest.mark.parametrize("change", [{"status": "closed"}, {"poNumber": "PO-9", "taxRate": 6}])
def test_without_a_code_for_it_a_malformed_record_refuses_the_file(invoices, data, change):
    strict = load_pack(edited(invoices.files, "tools.yaml", "FOUND, ifMalformed: RECORD_MALFORMED", "FOUND"))
    data["purchaseOrders"].append(data["purchaseOrders"][0] | change)
    with pytest.raises(InputError, match="purchaseOrders"):
        Records(strict, data)


def test_absent_postings_are_unknown_and_the_summary_says_what_to_write(invoices, data):
    del data["postedInvoices"]
    run = Runner(invoices, records=data).execute(dict(invoices.presets[0].input)).result["run"]
    assert (run["classification"], run["errors"]) == ("tool_failure", ["POSTINGS_UNKNOWN"])
    assert "write an empty list" in run["toolTrace"][-1]["arguments"]["summary"]


@pytest.mark.parametrize(
    ("change", "is_held"),
    [({"invoiceNumber": "x77"}, True), ({"invoiceNumber": "X-077"}, False), ({"supplierId": "SUP1"}, False)],
)
def test_a_posting_is_known_again_however_its_number_is_exported(invoices, change, is_held):
    assert Records(invoices, {"postedInvoices": [POSTING | change]}).holds("postedInvoices", POSTING) == is_held


def test_two_postings_with_one_number_count_twice_if_they_differ(invoices):
    postings = [POSTING, POSTING | {"invoiceNumber": "X77"}, POSTING | {"date": "2025-03-02"}]
    found = read(invoices, Records(invoices, {"postedInvoices": postings}), "find_invoices", supplierId="SUP-1")
    assert [each["date"] for each in found] == ["2026-03-02", "2025-03-02"]


def test_a_served_list_stays_as_it_was_and_the_trace_names_no_cleared_record(invoices, data):
    records = Records(invoices, data)
    before = read(invoices, records, "find_invoices", supplierId="SUP-1")
    records.append("postedInvoices", POSTING)
    records.append("postedInvoices", POSTING | {"invoiceNumber": "X-78"}, is_cleared=True)
    after = read(invoices, records, "find_invoices", supplierId="SUP-1")
    assert (len(before), len(after), after.ids) == (1, 3, ["INV-0990", "X-77"])
