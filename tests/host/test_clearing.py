import pytest

from rulebound.diagnostics import PackError
from rulebound.host.agent import Runner
from rulebound.host.clearing import cleared_by, separating_field
from rulebound.host.packs import load_pack
from tests.packs import edited

CLEARED = "    record:\n      supplierId: invoice.supplierId\n"


def execute(pack, preset=0):
    return Runner(pack, records=pack.sample_records).execute(dict(pack.presets[preset].input))


def test_only_an_invoice_that_is_ready_to_post_is_cleared(invoices):
    [cleared] = cleared_by(execute(invoices))
    assert (cleared.resource, cleared.record["invoiceNumber"]) == ("postedInvoices", "INV-1001")
    assert [cleared_by(execute(invoices, preset)) for preset in (1, 2, 3)] == [[], [], []]


def test_a_plain_run_clears_nothing(invoices):
    runner = Runner(invoices, records=invoices.sample_records)
    assert [runner.execute(dict(invoices.presets[0].input)).label for _ in range(2)] == ["matched", "matched"]


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("      lines: goods\n", "      lines: net\n", "clearing"),
        ("approved: approval.valid == `true`", "approved: decimal(invoice.supplierId) > `0`", "approved"),
    ],
)
def test_a_run_that_fails_clears_nothing(invoices, old, new, rule):
    execution = execute(load_pack(edited(invoices.files, "pipeline.yaml", old, new)))
    assert execution.result["gate"]["error"]["rule"] == rule
    assert cleared_by(execution) == []


def test_a_record_that_nothing_could_find_is_a_mistake(invoices):
    with pytest.raises(PackError, match="did you mean `postedInvoices`"):
        load_pack(edited(invoices.files, "pipeline.yaml", "resource: postedInvoices", "resource: postedInvoice"))


def test_invoices_of_different_suppliers_cannot_affect_each_other(invoices):
    assert separating_field(invoices) == ("invoice", "supplierId")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (CLEARED, CLEARED.replace("invoice.supplierId", "order.supplierId")),
        ("arguments: {supplierId: invoice.supplierId}", "arguments: {supplierId: upper(invoice.supplierId)}"),
        ("    claim:\n      supplierId: invoice.supplierId", "    claim:\n      supplierId: invoice.poNumber"),
    ],
)
def test_inputs_share_one_lane_unless_the_rules_show_that_they_need_not(invoices, old, new):
    pipeline = invoices.files["pipeline.yaml"].replace(old, new, 1)
    assert separating_field(load_pack({**invoices.files, "pipeline.yaml": pipeline})) is None
