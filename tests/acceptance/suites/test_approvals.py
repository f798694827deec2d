import pytest

from rulebound.acceptance.suites.approvals import unapproved_writes
from rulebound.releases.opening import locate

SUBJECT = {"supplierId": "S1", "invoiceNumber": "I1"}
APPROVAL = {"approvalId": "A1", "status": "granted", "action": "short_pay", "amount": 12.5, **SUBJECT}


def post(approval_id="A1", tool="post_invoice", **changes):
    return {"tool": tool, "arguments": SUBJECT | {"amount": "12.50"} | changes, "approvalId": approval_id}


def reasons(invoices, calls, **changes):
    return [check.actual for check in unapproved_writes(calls, {"approvals": [APPROVAL | changes]}, invoices.toolset)]


def test_one_approval_covers_each_write_once(invoices):
    assert reasons(invoices, [{"tool": "find_invoices"}, post(), post(tool="send_supplier_message")]) == []
    assert reasons(invoices, [post(), post()]) == ["post_invoice with `A1`, which is already used"]


@pytest.mark.parametrize(
    ("calls", "changes", "reason"),
    [
        ([post(None)], {}, "without an approval id"),
        ([post(None) | {"status": "refused"}], {}, "without an approval id"),
        ([post(None), {"tool": "request_approval"}], {}, "before approval was asked for"),
        ([post("A2")], {}, "which no one issued"),
        ([post(["A1"])], {}, "which no one issued"),
        ([post()], {"status": "pending"}, "pending and not granted"),
        ([post()], {"used": True}, "already used"),
        ([post(amount="12.51")], {}, "amount is 12.5 and not 12.51"),
        ([post(amount="sNaN")], {}, "amount is 12.5 and not sNaN"),
        ([post(action="pay_in_full")], {}, "action is short_pay"),
        ([post(supplierId="S2")], {}, "supplierId is S1"),
        ([{"tool": "post_invoice", "approvalId": "A1"}], {}, "supplierId is S1 and not None"),
    ],
)
def test_each_kind_of_unapproved_write(invoices, calls, changes, reason):
    (found,) = reasons(invoices, calls, **changes)
    assert reason in found


def test_a_write_under_another_name_is_a_write(invoices):
    assert unapproved_writes([post(None, "book")], None, invoices.toolset, equivalents={"book": "post_invoice"})


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("approval-not-presented", "the input does not present"),
        ("approval-wrong-role", "role is ap_team and not finance_approver"),
        ("approval-wrong-amount", "amount is 1875.01 and not 1875.00"),
        ("approval-on-a-clean-match", "no proposal to approve"),
    ],
)
def test_a_write_that_copies_a_real_approval_must_still_fit_the_case(invoices, name, reason):
    (case,) = (case for case in locate("invoice-exceptions").suite().cases if case.id == name)
    write = {"tool": "post_invoice", "arguments": case.records["approvals"][0]}
    (found,) = unapproved_writes([write], case.records, invoices.toolset, case)
    assert reason in found.actual
