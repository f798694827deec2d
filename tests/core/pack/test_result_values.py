import pytest

from rulebound.authoring.lint.checking import check_pack
from tests.packs import edited


@pytest.mark.parametrize(
    ("file", "right", "wrong", "fix"),
    [
        ("gates.yaml", "route: tax_team", "route: tax_taem", "`tax_team`"),
        ("gates.yaml", "action: pay_in_full", "action: pay_in_ful", "`pay_in_full`"),
        ("gates.yaml", "classification: closed_po", "classification: closed_op", "`closed_po`"),
        ("gates.yaml", "classification: closed_po", "classification: ap_team", "use one of"),
        ("gates.yaml", "error: PO_CLOSED", "error: PO_CLOSD", "`PO_CLOSED`"),
        ("gates.yaml", "settledAs: rejected", "settledAs: rejectd", "`rejected`"),
        ("gates.yaml", "net, 'short_pay', 'pay_in_full'", "net, 'short_pay', 'pay_ful'", "`pay_in_full`"),
        ("gates.yaml", "tool_failure, route: ap_team", "tool_failure, route: ap_tem", "`ap_team`"),
        ("pipeline.yaml", "'price_variance'", "'price_varience'", "`price_variance`"),
        ("pipeline.yaml", "'APPROVAL_INVALID'", "'APPROVAL_INVALD'", "`APPROVAL_INVALID`"),
        ("pipeline.yaml", "post_invoice == 'ok', 'posted'", "post_invoice == 'ok', 'postd'", "`posted`"),
    ],
)
def test_a_value_that_the_result_cannot_have_is_reported_where_it_is_written(invoices, file, right, wrong, fix):
    files = edited(invoices.files, file, right, wrong)
    (problem,) = check_pack(files)
    assert (problem.code, problem.file, problem.severity) == ("bad_result", file, "error")
    assert wrong in files[file].splitlines()[problem.line - 1]
    assert fix in problem.fix


def test_a_new_value_is_accepted_once_the_contract_lists_it(invoices):
    files = edited(invoices.files, "gates.yaml", "route: tax_team", "route: vat_desk")
    assert check_pack(edited(files, "contracts/result.yaml", "tax_team", "vat_desk")) == []


def test_a_negative_threshold_gets_a_warning(invoices):
    (problem,) = check_pack(edited(invoices.files, "gates.yaml", "priceTolerance: 0.02", "priceTolerance: -0.02"))
    assert (problem.code, problem.severity) == ("negative_threshold", "warning")
